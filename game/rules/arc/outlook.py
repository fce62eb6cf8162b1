"""How `hard` weighs ships: in the tiles that will be left at the end, given how long the game has to run.

The figures began as a regression of that margin over two-player games, and were then tuned in play.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from game.rules.arc.pieces import Structure, Tile
from game.rules.arc.ship import Ship
from game.rules.arc.view import ArcView

SHIELD = 0.55

_LOST = -12.0  # a ship with nobody aboard
_HAND = 2.7  # a crew member, on a long voyage
_SPARE = 0.3  # how much a second tile for the same purpose adds
_CLOSE_RACE = 3.0  # the lead that makes one rival e times the threat that another is
_EARNINGS = {  # on a long voyage
    "explore": 0.35,
    "salvage": 0.3,
    "scan": 0.3,
    "wake": 1.25,
    "shield": 0.35,
    "missile": 0.5,
    "seize": 1.45,
    "disable": 0.3,
    "raid supply": 1.4,
    "raid energy": 0.55,
    "energy": 0.5,
    "supply": 0.65,
    "repair": 0.85,
}


class Outlook:
    """One seat's prices. They are fixed for a decision, so that all it might lead to is weighed alike."""

    def __init__(self, view: ArcView) -> None:
        self.cards, self.seat = view.cards, view.to_act
        rivals = {seat: ship for seat, ship in enumerate(view.ships) if seat != self.seat and ship.crew}
        longest = max((len(ship.tiles) for ship in rivals.values()), default=0)
        rounds = (min(len(view.ship.tiles), longest) - 1) * (0.7 + view.deck / 100)
        self.voyage = max(0.0, min(1.2, rounds / 10))  # 1 for a long one
        self.exploring = min(self.voyage, view.deck / 25)
        self.thrift = 0.42 + 0.58 * self.voyage  # stores that are left at the end are wasted
        self.repair = 0.3 * self.thrift
        worths = {seat: self.worth(ship) for seat, ship in rivals.items()}
        threats = {seat: exp((worth - max(worths.values())) / _CLOSE_RACE) for seat, worth in worths.items()}
        # Harm to each rival, against the same good to oneself.
        self.spite = {seat: threat / sum(threats.values()) for seat, threat in threats.items()}

    def lead(self, ships: Sequence[Ship]) -> float:
        rivals = sum(spite * self.worth(ships[seat]) for seat, spite in self.spite.items())
        return self.worth(ships[self.seat]) - rivals

    def worth(self, ship: Ship) -> float:
        if not ship.crew:
            return _LOST
        tiles = ship.tiles + ship.dock
        hull = len(tiles) + self.kit(tiles) + SHIELD * ship.shields - self.repair * bool(ship.damaged)
        return hull + self.crew(len(ship.crew)) + self.stores(ship.supply, ship.energy)

    def crew(self, count: int) -> float:
        if count <= 0:
            return _LOST
        return self.voyage * _HAND * (count + 0.25 * min(count, 4)) + 0.1 * count + 0.5 * min(count, 2)

    def stores(self, supply: int, energy: int) -> float:
        return self.thrift * _stores(supply, energy)

    def kit(self, tiles: Sequence[Tile]) -> float:
        """What the tiles will earn, over and above being tiles."""
        best: dict[str, float] = {}
        total = 0.0
        for tile in tiles:
            purpose, value = _earnings(self.cards.structures[tile])
            value *= self.exploring if purpose in ("explore", "salvage", "scan") else self.voyage
            total += value
            if value > best.get(purpose, 0.0):
                best[purpose] = value
        return _SPARE * total + (1 - _SPARE) * sum(best.values())


@lru_cache(maxsize=1024)
def _stores(supply: int, energy: int) -> float:
    """The first few count most."""
    food = 0.23 * (min(supply, 1) + min(supply, 3)) + 0.07 * min(supply, 6) + 0.1 * min(supply, 14)
    return food + 0.06 * min(energy, 4) + 0.07 * (min(energy, 10) + min(energy, 16))


@lru_cache(maxsize=256)
def _earnings(tile: Structure) -> tuple[str, float]:
    """What a tile is for, and what it earns on a long voyage."""
    gain, usage = tile.gain, tile.usage
    if gain:
        purpose: str = tile.action or ("energy" if gain.energy > gain.supply else "supply")
        surplus = max(0, gain.supply + gain.energy - usage.supply - usage.energy)
        return purpose, _EARNINGS[purpose] * surplus / 2 * tile.capacity**0.5
    if tile.action == "raid":
        purpose = "raid supply" if tile.loot.supply else "raid energy"
        return purpose, _EARNINGS[purpose]
    if tile.action is None or tile.action == "repair":
        return "shelter", 0.0
    return tile.action, _EARNINGS[tile.action]
