"""How the computer weighs a ship. The unit is one tile, which is one more round of life."""

from functools import lru_cache

from game.ai.weighing import lead, payoff
from game.rules.arc.pieces import Cards, Stores, Structure
from game.rules.arc.ship import BRIDGE, Ship
from game.rules.arc.state import ArcState

_WIN = 100.0
FEAR = 2 / 3  # how much of a lead is measured against the best rival

_CREW = (0.0, 3.0, 4.8, 6.2, 7.3, 8.2, 8.9)  # by their number, with a long voyage ahead
_LONG_VOYAGE = 9  # tiles
_SHIELD = 0.6
_USUAL_PRICE = 0.17  # of a supply or an energy
_USES_TO_COME = 2.0  # of the best tile for each purpose
_SPARE = 0.3  # how much of that a second tile for the same purpose adds
_DAMAGED = 0.5
_USUAL_BENEFIT = {
    None: 0.0,
    "explore": 0.6,
    "salvage": 0.8,
    "scan": 0.4,
    "wake": 0.9,
    "shield": _SHIELD,
    "repair": 0.05,
    "missile": 1.1,
    "raid": 0.0,
    "disable": 0.55,
    "seize": 2.0,
}


def evaluate(state: ArcState, seat: int) -> float:
    if outcome := state.outcome():
        return payoff(outcome.winners, seat, _WIN)
    if not state.ships[seat].crew:
        return -_WIN
    worths = [worth(state.cards, ship, len(state.deck)) for ship in state.ships]
    return lead(worths, seat, FEAR)


def worth(cards: Cards, ship: Ship, deck: int) -> float:
    if not ship.crew:
        return 0.0
    tiles = len(ship.tiles) + len(ship.dock)
    # The last tile to go is the Bridge, so the last rounds are only flown with someone on it.
    helm = 1.0 if tiles > 3 or ship.aboard(BRIDGE) else 0.0
    hands = voyage(tiles) * (_CREW[len(ship.crew)] + _equipment(cards, ship, deck)) + 0.1 * len(ship.crew)
    return tiles + helm + hands + stores_worth(ship) + _SHIELD * ship.shields


def voyage(tiles: int) -> float:
    """From 0 to 1: how much time is left for crew and equipment to earn their keep."""
    return min(1.0, tiles / _LONG_VOYAGE)


def stores_worth(ship: Ship) -> float:
    """The first few count most, and so does supply for the rounds to come."""
    rations = min(len(ship.tiles), 8)
    supply = 0.5 * min(ship.supply, 2) + 0.12 * min(ship.supply, rations) + 0.07 * min(ship.supply, 16)
    energy = 0.08 * min(ship.energy, 3) + 0.09 * min(ship.energy, 10) + 0.08 * min(ship.energy, 20)
    return supply + energy


def _equipment(cards: Cards, ship: Ship, deck: int) -> float:
    best: dict[str, float] = {}
    total = 0.0
    for cell, tile in zip(ship.cells, ship.tiles, strict=True):
        purpose, value = merit(cards.structures[tile], deck > 0)
        if cell in ship.damaged:
            value *= _DAMAGED
        total += value
        if value > best.get(purpose, 0.0):
            best[purpose] = value
    return _USES_TO_COME * (_SPARE * total + (1 - _SPARE) * sum(best.values()))


@lru_cache(maxsize=256)
def merit(tile: Structure, tiles_to_find: bool) -> tuple[str, float]:
    """What a tile is for, and the usual profit on a round of its orders."""
    if not tile.has_order:
        return "quarters", 0.03
    purpose = tile.action or ("energy" if tile.gain.energy > tile.gain.supply else "supply")
    if purpose in ("explore", "salvage", "scan") and not tiles_to_find:
        return purpose, 0.0
    goods = _amount(tile.gain) + 1.6 * _amount(tile.loot) - _amount(tile.usage)
    return purpose, max(0.0, _USUAL_BENEFIT[tile.action] + _USUAL_PRICE * goods) * tile.capacity**0.5


def _amount(stores: Stores) -> int:
    return stores.supply + stores.energy
