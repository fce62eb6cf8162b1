"""Proves that the second side's first units cannot stop a rush by the first side's Cavalry.

A rider can threaten the zone on the battle's first turn, and the second side must answer before it may deploy
any more. The first side runs no such risk, as it meets a rush on its second turn, with its whole hand.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, permutations
from operator import or_

from game.rules.alliance import grid
from game.rules.alliance.checkmate import Reserve, is_checkmate
from game.rules.alliance.field import Field
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.pieces import Card, Pile, Side

_NO_RESERVE = Reserve(0, ())
_LARGEST_VANGUARD = (
    3  # with more units a side there are too many orders of moves to try, so nothing is proved
)


def winning_rush(field: Field, side: Side, hand: Pile = ()) -> Tile | None:
    """The tile of a rider whose rush wins, however the second side deploys the rest from `hand`.

    Only the front row is tried for the cards to come, since a unit behind it meets a rider a step later.
    """
    riders = [tile for tile in grid.each_of(field.held[1 - side]) if field.unit(tile).category == "cavalry"]
    if not riders or field.cards.opening_units > _LARGEST_VANGUARD:
        return None
    # The tiles opposite the riders come first, as a guard there usually ends the search.
    front_row = sorted(
        (tile for tile in grid.each_of(grid.ZONES[side] & field.empty) if grid.advance(side, tile)),
        key=lambda tile: min(abs(tile % grid.COLUMNS - rider % grid.COLUMNS) for rider in riders),
    )
    rushes = list({frozenset(each.placed.items()): each for each in _rushes(field, riders)}.values())
    wanted = min(field.cards.opening_units - field.held[side].bit_count(), len(hand))
    for tiles in combinations(front_row, wanted):
        for cards in permutations(hand, wanted):
            if (rush := _unanswerable(rushes, side, dict(zip(tiles, cards, strict=True)))) is None:
                return None
            # A rush that beats one vanguard usually beats the next, so it is tried first.
            rushes.remove(rush)
            rushes.insert(0, rush)
    return next(rider for rider in riders if rider not in rushes[0].placed)


def _rushes(field: Field, riders: list[Tile]) -> Iterator[Field]:
    """The field after each way in which some of the riders can move to threaten the zone, in any order."""
    for start in riders:
        for end in grid.each_of(field.marches(start) & grid.springboards("cavalry", field.side(start))):
            moved = field.after_march(start, end)
            yield moved
            yield from _rushes(moved, [rider for rider in riders if rider != start])


def _unanswerable(rushes: list[Field], side: Side, arrivals: dict[Tile, Card]) -> Field | None:
    """One of the rushes that wins, although these cards have joined the defence."""
    # The first is the likeliest to win, and a proof of checkmate is the quickest way to show that it does.
    if rushes and is_checkmate(rushes[0].after_deploying(arrivals), side, _NO_RESERVE):
        return rushes[0]
    for rush in rushes:
        field = rush.after_deploying(arrivals)
        if not _can_answer(field, side, field.held[side]):
            return rush
    return None


def _can_answer(field: Field, side: Side, ready: Tiles) -> bool:
    """Whether the units on the `ready` tiles can close every way into their zone, acting one by one."""
    paths = reduce(or_, (way for tile in field.runners(1 - side) for way in field.open_ways(tile)), 0)
    if not paths:
        return True
    for tile in grid.each_of(ready):
        if any(
            _can_answer(after, side, ready ^ 1 << tile) for after in _kills_and_blocks(field, tile, paths)
        ):
            return True
    # Any other move helps only by making way for a friend, or by supporting one.
    return ready.bit_count() > 1 and any(
        _can_answer(field.after_march(tile, end), side, ready ^ 1 << tile)
        for tile in grid.each_of(ready)
        for end in grid.each_of(field.marches(tile) & ~paths)
    )


def _kills_and_blocks(field: Field, tile: Tile, paths: Tiles) -> Iterator[Field]:
    """The field after each way in which one unit can destroy an enemy, or step onto one of the paths."""
    yield from _kills(field, tile)
    for end in grid.each_of(field.marches(tile)):
        moved = field.after_march(tile, end)
        if field.unit(tile).category != "ranged":
            yield from _kills(moved, end)
        if paths >> end & 1:
            yield moved


def _kills(field: Field, tile: Tile) -> Iterator[Field]:
    for target in grid.each_of(field.targets(tile)):
        if (clash := field.clash(tile, target)).target_falls:
            yield field.without((target, tile) if clash.attacker_falls else (target,))
