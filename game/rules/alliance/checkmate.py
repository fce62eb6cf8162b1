"""Proving that a side cannot keep the enemy out of its zone for one more turn.

Every doubt goes to the defenders: their units pass through each other and through any enemy that might fall,
and any help that might arrive does. So a checkmate is never wrong, though a lost battle may last a turn more.
The proof uses only what everyone can see, so its failure gives no card away.
"""

from typing import NamedTuple

from game.rules.alliance import grid
from game.rules.alliance.field import Field, boost_from
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.pieces import Pile, Side


class Reserve(NamedTuple):
    size: int  # the cards that the side may deploy this turn
    among: Pile  # all that they might be


def is_checkmate(field: Field, side: Side, reserve: Reserve) -> bool:
    """Whether a side that is about to take its turn can neither destroy, block nor outrun the enemy."""
    enemy = 1 - side
    if not field.runners(enemy):
        return False
    defenders = grid.each_of(field.held[side])
    standing = field.held[enemy]
    for tile in defenders:
        for stand in grid.each_of(_reach(field, tile, walls=0)):
            standing &= ~_victims(field, tile, stand, reserve)
    reaches = {tile: _reach(field, tile, standing) for tile in defenders}
    if any(reach & grid.ZONES[enemy] for reach in reaches.values()):
        return False
    # A way in is closed by standing on its path, or by destroying the unit at its start.
    ways = [
        path | 1 << tile
        for tile in grid.each_of(field.held[enemy])
        for path in grid.ways_in(field.unit(tile).category, enemy, tile)
        if not path & field.held[enemy]
    ]
    choices = [_deeds(field, tile, reach, reserve) for tile, reach in reaches.items()]
    choices += [[1 << tile for tile in grid.each_of(grid.ZONES[side])]] * reserve.size
    return not _can_close(ways, choices)


def _reach(field: Field, tile: Tile, walls: Tiles) -> Tiles:
    return grid.reach(field.unit(tile).category, field.side(tile), tile, grid.EVERYWHERE & ~walls)


def _victims(field: Field, tile: Tile, stand: Tile, reserve: Reserve) -> Tiles:
    """The enemies that a unit might destroy after moving to `stand`."""
    cards, card, unit, side = field.cards, field.placed[tile], field.unit(tile), field.side(tile)
    targets = grid.aim(unit.category, unit.range, side, stand) & field.held[1 - side]
    if not targets or (unit.category == "ranged" and stand != tile):
        return 0
    friends = grid.each_of(field.held[side] & ~(1 << tile))
    helpers = [field.placed[each] for each in friends if _reach(field, each, walls=0) & grid.AROUND[stand]]
    if reserve.size and grid.AROUND[stand] & grid.ZONES[side]:
        helpers += reserve.among
    help_, victims = boost_from(cards, helpers, card).attack, 0
    for target in grid.each_of(targets):
        foe = field.placed[target]
        answer = cards.blows[foe][card] + field.boost(target).attack
        both_fall = answer > unit.defence and grid.distance(stand, target) <= cards.units[foe].range
        if cards.blows[card][foe] + help_ >= cards.units[foe].defence or (field.mutual_loss and both_fall):
            victims |= 1 << target
    return victims


def _deeds(field: Field, tile: Tile, reach: Tiles, reserve: Reserve) -> list[Tiles]:
    """All that a unit might do with its turn: a tile to stand on, with that of an enemy to destroy."""
    deeds = []
    for stand in grid.each_of(reach):
        victims = grid.each_of(_victims(field, tile, stand, reserve))
        blocked = 1 << stand & ~field.held[1 - field.side(tile)]
        deeds += [blocked, *(blocked | 1 << victim for victim in victims)]
    return deeds


def _can_close(ways: list[Tiles], choices: list[list[Tiles]]) -> bool:
    """Whether one deed from each list of choices can close every way."""
    every, closed = (1 << len(ways)) - 1, {0}
    for deeds in choices:
        effects = {grid.set_of(n for n, way in enumerate(ways) if way & deed) for deed in set(deeds)}
        closed = {so_far | effect for so_far in closed for effect in effects}
        if every in closed:
            return True
    return False
