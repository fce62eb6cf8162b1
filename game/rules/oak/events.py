"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, listed, with_article
from game.rules.oak.pieces import COLOURS, Cards, Leaf, Step, underside
from game.state import NEWS, Event, Fields, Headline


class Scattered(Event, frozen=True):
    count: int


class Looked(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    flower: int


class Saw(Event, frozen=True):
    """What a look showed, for the looker only."""

    leaf: Leaf


class Hopped(Event, frozen=True):
    seat: int
    flower: int


class Climbed(Event, frozen=True):
    seat: int


class RescuedAcorn(Event, frozen=True):
    reveals: ClassVar[bool] = True
    uncovers: ClassVar[Fields] = ("next_flower",)
    seat: int


class Passed(Event, frozen=True):
    seat: int


class Turned(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("leaf",)
    seat: int
    leaf: Leaf


class Blew(Event, frozen=True):
    seat: int
    leaves: tuple[Leaf, ...]
    onto: Leaf | None  # as everyone knows it; None for the discards
    onto_number: int | None = None  # which of the fallen leaves that is


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("flowers",)
    uncovers: ClassVar[Fields] = ("next_flower",)
    seat: int
    flowers: tuple[int, ...]


class Raided(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("leaf",)
    seat: int
    leaf: Leaf


class Unused(Event, frozen=True):
    seat: int
    step: Step
    by_choice: bool


class LostAcorn(Event, frozen=True):
    seat: int


class Fell(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("flowers",)
    uncovers: ClassVar[Fields] = ("next_flower",)
    seat: ClassVar[None] = None
    round: int
    flowers: tuple[int, ...]


class LastRound(Event, frozen=True):
    seat: ClassVar[None] = None


class Revealed(Event, frozen=True):
    reveals: ClassVar[bool] = True
    uncovers: ClassVar[Fields] = ("ground",)
    seat: ClassVar[None] = None


def _leaves(flowers: Sequence[int]) -> str:
    return f"{counted(len(flowers), 'leaf', 'leaves')} ({listed(COLOURS[each] for each in flowers)})"


def _blown(leaves: Sequence[Leaf], onto: Leaf | None, cards: Cards) -> str:
    what = "a brown leaf" if len(leaves) == 1 else f"{len(leaves)} brown leaves"
    if acorns := [underside(leaf) for leaf in leaves if leaf.icon == "acorn"]:
        what = acorns[0] if len(leaves) == 1 else f"{what}, with {listed(acorns)},"
    if onto is None:
        return f"{what} away"
    if onto.icon == "unknown":
        return f"{what} onto {with_article(cards.flower(onto.flower))}"
    return f"{what} onto {underside(onto) if onto.icon == 'acorn' else 'another brown leaf'}"


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    match event:
        case Looked(seat, flower):
            return Headline(f"{names[seat]} looks under {COLOURS[flower]}")
        case Hopped(seat, flower):
            return Headline(f"{names[seat]} hops to {COLOURS[flower]}")
        case Climbed(seat):
            return Headline(f"{names[seat]} climbs the tree")
        case Passed(seat):
            return Headline(f"{names[seat]} passes")
        case RescuedAcorn(seat):
            return Headline(f"{names[seat]} rescues an acorn")
        case Turned(seat, leaf):
            found = "a grey squirrel" if leaf.icon == "grey" else underside(leaf)
            return Headline(f"{names[seat]} finds {found}")
        case Drew(seat, flowers):
            return Headline(f"{names[seat]} draws {counted(len(flowers), 'leaf', 'leaves')}", 2)
        case Blew(seat, _, onto) if onto and onto.icon == "acorn":
            return Headline(f"{names[seat]} covers {underside(onto)}", 2)
        case Blew(seat, leaves, onto):
            what = counted(len(leaves), "leaf", "leaves")
            return Headline(f"{names[seat]} blows {what}{'' if onto else ' away'}", 2)
        case LostAcorn(seat):
            return Headline(f"{names[seat]} loses an acorn", NEWS)
        case LastRound():
            return Headline("The last round begins", NEWS)
    return None


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Scattered(count):
            return f"The oak drops {counted(count, 'leaf', 'leaves')}. {names[0]} starts."
        case Looked(seat, flower):
            return f"{names[seat]} looks under {with_article(cards.flower(flower))}."
        case Saw(leaf):
            return f"It hides {underside(leaf)}."
        case Hopped(seat, flower):
            return f"{names[seat]} hops to {with_article(cards.flower(flower))}."
        case Climbed(seat):
            return f"{names[seat]} climbs the tree."
        case RescuedAcorn(seat):
            return f"{names[seat]} rescues an acorn, shuffles it into the pile, and climbs the tree."
        case Passed(seat):
            return f"{names[seat]} has no leaf to hop to, and passes."
        case Turned(seat, leaf):
            return f"{names[seat]} turns up {underside(leaf)}."
        case Blew(seat, leaves, onto):
            return f"{names[seat]} blows {_blown(leaves, onto, cards)}."
        case Drew(seat, flowers):
            return f"{names[seat]} draws {_leaves(flowers)}."
        case Raided(_, leaf) if leaf.icon == "acorn":
            return f"The grey squirrel turns up {underside(leaf)}, and eats it."
        case Raided(_, leaf):
            return f"The grey squirrel finds no acorn, only {underside(leaf)}."
        case Unused(seat, step, True):
            choices = {"wind": "blows no leaves", "tree": "draws no leaves"}
            return f"{names[seat]} {choices.get(step, 'shoos the grey squirrel away')}."
        case Unused(_, step):
            return "The pile has no leaves to draw." if step == "tree" else "It finds no leaf to turn."
        case LostAcorn(seat):
            return f"{names[seat]} loses an acorn to the pond."
        case Fell(number, flowers):
            return f"Round {number} ends, and the oak drops {_leaves(flowers)}."
        case LastRound():
            return "This round empties the pile, so it is the last."
        case Revealed():
            return "Every uncovered green leaf is turned over."
    raise TypeError(event)
