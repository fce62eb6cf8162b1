"""What can be told from the leaves on the ground, in a state or a view alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.oak.pieces import Fallen, Leaf, Stack


def is_acorn(leaf: Leaf, colour: int) -> bool:
    return leaf.colour == colour and leaf.icon == "acorn"


def browns(stack: Stack) -> Stack:
    """The brown leaves of a stack. Only its bottom leaf can be green."""
    return stack if not stack or stack[0].brown else stack[1:]


def ways_to_lift(stack: Stack) -> tuple[bool, ...]:
    """The values of `whole` with which the wind can blow from a stack."""
    count = len(browns(stack))
    if count > 1:
        return (False, True)
    return (False,) if count else ()


def lifted(stack: Stack, whole: bool) -> tuple[Stack, Stack]:
    """Splits a stack into what the wind leaves and what it takes: the top leaf, or all the brown ones."""
    count = len(browns(stack)) if whole else 1
    return stack[:-count], stack[-count:]


def free_greens(ground: Sequence[Stack], squirrels: Sequence[int | None], flower: int | None) -> list[int]:
    """The spots with an uncovered green leaf and no squirrel. A `flower` of None stands for any flower."""
    return [
        spot
        for spot, stack in enumerate(ground)
        if stack
        and not (top := stack[-1]).brown
        and (flower is None or top.leaf.flower == flower)
        and spot not in squirrels
    ]


def showing_acorns(ground: Sequence[Stack], colour: int) -> list[int]:
    """The spots where an acorn of this colour is turned up and uncovered."""
    return [
        spot
        for spot, stack in enumerate(ground)
        if stack and (top := stack[-1]).brown and is_acorn(top.leaf, colour)
    ]


class Tally(NamedTuple):
    """Where one colour's acorns are known to be."""

    showing: int
    covered: int
    lost: int


def tally(ground: Sequence[Stack], discards: Iterable[Fallen], colour: int) -> Tally:
    covered = sum(is_acorn(each.leaf, colour) for stack in ground for each in stack[:-1])
    lost = sum(is_acorn(each.leaf, colour) for each in discards)
    return Tally(len(showing_acorns(ground, colour)), covered, lost)
