"""Proves that a side cannot keep the enemy out of its zone for one more turn.

The defenders get the benefit of every doubt: their units pass through each other and through any enemy that
might fall, and any help that might arrive does. So a checkmate is never declared wrongly, though a lost
battle may last a turn more. The proof uses only what everyone can see, so its failure gives no card away.
"""

from functools import reduce
from operator import or_
from typing import NamedTuple

from game.rules.alliance import grid
from game.rules.alliance.field import Field, boost_from
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.pieces import Card, Pile, Side


class Reserve(NamedTuple):
    size: int  # the cards that the side may deploy this turn
    among: Pile  # all that they might be


def is_checkmate(field: Field, side: Side, reserve: Reserve) -> bool:
    """Whether a side that is about to take its turn can neither destroy, block nor outrun the enemy."""
    enemy = 1 - side
    if not field.runners(enemy) or field.runners(side):
        return False
    roaming = {tile: _reach(field, tile, walls=0) for tile in grid.each_of(field.held[side])}
    victims = {tile: _victims(field, tile, roaming, reserve) for tile in roaming}
    walls = field.held[enemy] & ~grid.set_of(victim for each in victims.values() for _, victim in each)
    reaches = {tile: _reach(field, tile, walls) for tile in roaming}
    if any(reach & grid.ZONES[enemy] for reach in reaches.values()):
        return False
    # A way in is closed by standing on its path, or by destroying the unit at its start.
    ways = [
        path | 1 << tile
        for tile in grid.each_of(field.held[enemy])
        for path in grid.ways_in(field.unit(tile).category, enemy, tile)
        if not path & field.held[enemy]
    ]
    paths = reduce(or_, ways) & ~field.held[enemy]
    choices = [_blocks(grid.ZONES[side] & paths)] * reserve.size
    for tile, reach in reaches.items():
        # An attack closes the ways through the tile where the attacker stands, and those of its victim.
        kills = []
        for stand, victim in victims[tile]:
            if reach >> stand & 1:
                kills.append(((1 << stand) & paths) | (1 << victim))
        choices.append(_blocks(reach & paths) + kills)
    return not _can_close(ways, choices)


def _reach(field: Field, tile: Tile, walls: Tiles) -> Tiles:
    return grid.reach(field.unit(tile).category, field.side(tile), tile, grid.EVERYWHERE & ~walls)


def _blocks(tiles: Tiles) -> list[Tiles]:
    return [1 << tile for tile in grid.each_of(tiles)]


def _victims(
    field: Field, tile: Tile, roaming: dict[Tile, Tiles], reserve: Reserve
) -> list[tuple[Tile, Tile]]:
    """Each enemy that a unit might destroy, as (where it would stand, where the enemy is)."""
    cards, card, unit, side = field.cards, field.placed[tile], field.unit(tile), field.side(tile)
    friends = [each for each in roaming if each != tile and field.placed[each] in cards.supports]
    victims = []
    stands = (tile,) if unit.category == "ranged" else grid.each_of(roaming[tile])
    for stand in stands:
        if not (targets := grid.aim(unit.category, unit.range, side, stand) & field.held[1 - side]):
            continue
        helpers = [field.placed[each] for each in friends if roaming[each] & grid.AROUND[stand]]
        if grid.AROUND[stand] & grid.ZONES[side]:
            helpers += reserve.among
        help_ = boost_from(cards, helpers, card).attack if helpers else 0
        for target in grid.each_of(targets):
            falls = cards.blows[card][field.placed[target]] + help_ >= field.unit(target).defence
            if falls or (field.campaign.mutual_loss and _might_strike_back(field, target, card, stand)):
                victims.append((stand, target))
    return victims


def _might_strike_back(field: Field, target: Tile, card: Card, stand: Tile) -> bool:
    answer = field.cards.answers[field.placed[target]][card] + field.boost(target).attack
    return answer > field.cards.units[card].defence and field.can_strike_back(target, stand)


def _can_close(ways: list[Tiles], choices: list[list[Tiles]]) -> bool:
    """Whether every way in can be closed by choosing one action from each list.

    An action is given as the tiles that it occupies or clears.
    """
    # A set of ways is an integer with a bit for each. `closed` has every set that can be closed so far.
    every, closed = (1 << len(ways)) - 1, {0}
    for actions in choices:
        effects = {grid.set_of(n for n, way in enumerate(ways) if way & action) for action in set(actions)}
        closed |= {so_far | effect for so_far in closed for effect in effects}
        if every in closed:
            return True
    return False
