"""Lists the deployments, marches and attacks that are open to a seat. Searches ask often, so it caches."""

from functools import lru_cache

from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.field import Field
from game.rules.alliance.grid import TILES, Tiles
from game.rules.alliance.moves import AllianceMove, Attack, Deploy, March
from game.rules.alliance.pieces import MOST_UNITS, Card, Pile, Side

_MARCHES = [[March(card, tile) for tile in TILES] for card in range(sum(MOST_UNITS))]
_DEPLOYMENTS = [[Deploy(card, tile) for tile in TILES] for card in range(sum(MOST_UNITS))]


def deployments(field: Field, side: Side, hand: Pile) -> list[AllianceMove]:
    moves: list[AllianceMove] = []
    room = grid.ZONES[side] & field.empty
    for card in hand:
        moves += _deployments(card, room)
    return moves


def marches_and_attacks(
    field: Field, battle: Battle, side: Side, army: frozenset[Card]
) -> list[AllianceMove]:
    moves: list[AllianceMove] = []
    placed, units, empty, enemies = field.placed, field.cards.units, field.empty, field.held[1 - side]
    for tile in grid.each_of(field.held[side]):
        card = placed[tile]
        if card not in army:
            continue
        unit = units[card]
        if battle.may_march(card):
            moves += _marches(card, grid.reach(unit.category, side, tile, empty) & empty)
        targets = grid.aim(unit.category, unit.range, side, tile) & enemies
        if targets and battle.may_attack(card, unit.category == "ranged"):
            moves += [Attack(card, placed[target]) for target in grid.each_of(targets)]
    return moves


@lru_cache(maxsize=1 << 13)
def _deployments(card: Card, room: Tiles) -> tuple[Deploy, ...]:
    return tuple(map(_DEPLOYMENTS[card].__getitem__, grid.each_of(room)))


@lru_cache(maxsize=1 << 14)
def _marches(card: Card, tiles: Tiles) -> tuple[March, ...]:
    return tuple(map(_MARCHES[card].__getitem__, grid.each_of(tiles)))
