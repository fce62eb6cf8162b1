"""How the computer players weigh a ship. The unit is one tile, which is one more round of life.

`evaluate` and `ship_value` serve the `normal` player and the review. `Evaluator` serves the `hard` player,
and also allows for how long the game has to run. The numbers are in `weights.toml`.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

import msgspec

from game.ai.weighing import lead, payoff
from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.rules.arc.pieces import Action, Cards, Structure, Tile
from game.rules.arc.ship import BRIDGE, Ship
from game.rules.arc.state import ArcState
from game.rules.arc.view import ArcView

_Tier = tuple[float, int]  # the value of each unit, and the most units that count


class NormalWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    win: float
    best_rival_weight: float
    long_game: float
    crew: tuple[float, ...]
    crew_member: float
    shield: float
    supply: tuple[_Tier, _Tier, _Tier]
    energy: tuple[_Tier, _Tier, _Tier]
    store: float
    loot: float
    cargo: float
    gathering: float
    uses_to_come: float
    spare_tile: float
    damaged: float
    quarters: float
    actions: dict[Action, float]


class OrderWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tile: float
    hazard: float
    rival_harm: float
    scan: float
    wake: float
    wake_per_crew: float
    shield: float
    shield_per_shield: float
    repair: float
    raid: float
    disable: float
    seize: float
    disabled_worker: float
    known_second_tile: float
    left_to_rivals: float


class HardWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    win: float
    lost_ship: float
    crew: float
    first_four_crew: float
    crew_member: float
    first_two_crew: float
    shield: float
    cargo: float
    gathering: float
    first_supply: float
    supply: tuple[_Tier, ...]
    first_energy: float
    energy: float
    stores_at_the_end: float
    stores_in_a_long_game: float
    repair: float
    spare_tile: float
    close_race: float
    missile: float
    lost_order: float
    hazard: float
    surprise_missiles: float
    find: float
    find_as_spare: float
    short_circuit: float
    repair_per_worker: float
    lost_order_earnings: float
    disabled_earnings: float
    rounds_per_tile: float
    deck_per_extra_round: float
    long_game: float
    longest_game: float
    full_deck: float
    earnings: dict[str, float]


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `weights.toml`, which explains each of them."""

    normal: NormalWeights
    orders: OrderWeights
    hard: HardWeights


WEIGHTS = read_weights(__file__, Weights)
_NORMAL, _HARD = WEIGHTS.normal, WEIGHTS.hard


# For the `normal` player and the review


def evaluate(state: ArcState, seat: int) -> float:
    """The seat's lead over its rivals, in tiles."""
    if outcome := state.outcome():
        return payoff(outcome.winners, seat, _NORMAL.win)
    if not state.ships[seat].crew:
        return -_NORMAL.win
    values = [ship_value(state.cards, ship, len(state.deck)) for ship in state.ships]
    return lead(values, seat, _NORMAL.best_rival_weight)


def chances(state: ArcState, odds: Odds, progress: float) -> list[float]:
    """Each seat's chance of winning, for a review.

    An ARC that is out has none, unless it was among the last to be lost and won the tie-break.
    """
    seats = range(len(state.ships))
    outcome = state.outcome()
    contenders = outcome.winners if outcome else [seat for seat in seats if not state.ships[seat].out_in]
    shares = odds.of([evaluate(state, seat) for seat in contenders], progress)
    by_seat = dict(zip(contenders, shares, strict=True))
    return [by_seat.get(seat, 0.0) for seat in seats]


def ship_value(cards: Cards, ship: Ship, deck: int) -> float:
    if not ship.crew:
        return 0.0
    tiles = len(ship.tiles) + len(ship.dock)
    # If the Bridge must go last, the last rounds are only flown with someone on it.
    manned_bridge = 1.0 if tiles > 3 or not ship.bridge_last or ship.aboard(BRIDGE) else 0.0
    crew = len(ship.crew)
    earnings = time_left(tiles) * (_NORMAL.crew[crew] + _equipment(cards, ship, deck))
    earnings += _NORMAL.crew_member * crew + _NORMAL.cargo * _cargo(ship)
    return tiles + manned_bridge + earnings + stores_value(cards, ship) + _NORMAL.shield * ship.shields


def time_left(tiles: int) -> float:
    """How much time a ship of so many tiles has left to use its crew and equipment, from 0 to 1."""
    return min(1.0, tiles / _NORMAL.long_game)


def stores_value(cards: Cards, ship: Ship) -> float:
    """The value of a ship's supply and energy."""
    return _tiered_stores(ship.supply, ship.energy, len(ship.tiles), cards.supply_eaten_a_round)


@lru_cache(maxsize=4096)
def _tiered_stores(supply: int, energy: int, rounds_left: int, eaten: int) -> float:
    """The first few stores count most, and so does the supply that will feed the rounds that are left."""
    first, (ration_value, most_rations), rest = _NORMAL.supply
    rations = (ration_value, min(rounds_left, most_rations))
    tiers = [(value, rounds * eaten) for value, rounds in (first, rations, rest)]
    return _tiered(supply, tiers) + _tiered(energy, _NORMAL.energy)


def _tiered(amount: int, tiers: Sequence[_Tier], total: float = 0.0) -> float:
    """Add to `total` what an amount is worth in each tier."""
    for value, limit in tiers:
        total += value * min(amount, limit)
    return total


def _equipment(cards: Cards, ship: Ship, deck: int) -> float:
    """What a ship's tiles will earn. The best tile for each purpose counts most."""
    best: dict[str, float] = {}
    total = 0.0
    for cell, tile in zip(ship.cells, ship.tiles, strict=True):
        purpose, value = tile_value(cards.structures[tile], deck > 0)
        if cell in ship.damaged:
            value *= _NORMAL.damaged
        total += value
        if value > best.get(purpose, 0.0):
            best[purpose] = value
    spare = _NORMAL.spare_tile
    return _NORMAL.uses_to_come * (spare * total + (1 - spare) * sum(best.values()))


@lru_cache(maxsize=256)
def tile_value(tile: Structure, tiles_to_find: bool) -> tuple[str, float]:
    """What a tile is for, and the usual profit on a round of its orders."""
    if not tile.has_order:
        return "quarters", _NORMAL.quarters
    purpose = _purpose(tile)
    if purpose in ("explore", "salvage", "scan") and not tiles_to_find:
        return purpose, 0.0
    stores = tile.gain.total + _NORMAL.loot * tile.loot.total - tile.usage.total
    stores += _NORMAL.gathering * tile.gathers.total
    benefit = _NORMAL.actions[tile.action] if tile.action else 0.0
    return purpose, max(0.0, benefit + _NORMAL.store * stores) * tile.capacity**0.5


def _purpose(tile: Structure) -> str:
    """A tile's action, or else the store that it makes most of."""
    energy, supply = tile.gain.energy + tile.gathers.energy, tile.gain.supply + tile.gathers.supply
    return tile.action or ("energy" if energy > supply else "supply")


def _cargo(ship: Ship) -> int:
    return sum([cargo.total for _, cargo in ship.cargo])


# For the `hard` player


class Evaluator:
    """Weighs ships for the seat that is to act, by the tiles that they should have left at the end.

    The values are fixed when it is made, so that every result of one decision is weighed on the same scale.
    """

    def __init__(self, view: ArcView) -> None:
        self.cards, self.seat = view.cards, view.to_act
        rivals = {seat: ship for seat, ship in enumerate(view.ships) if seat != self.seat and ship.crew}
        longest = max((len(ship.tiles) for ship in rivals.values()), default=0)
        rounds = (min(len(view.ship.tiles), longest) - 1) * (
            _HARD.rounds_per_tile + view.deck / _HARD.deck_per_extra_round
        )
        # The time left is counted in long games.
        self.time_left = max(0.0, min(_HARD.longest_game, rounds / _HARD.long_game))
        self.exploring = min(self.time_left, view.deck / _HARD.full_deck)
        # Stores count for less as the end nears, since any that are left then are wasted.
        self.stores_scale = _HARD.stores_at_the_end + _HARD.stores_in_a_long_game * self.time_left
        self.repair_cost = _HARD.repair * self.stores_scale
        values = {seat: self.value(ship) for seat, ship in rivals.items()}
        highest = max(values.values(), default=0.0)
        threats = {seat: exp((value - highest) / _HARD.close_race) for seat, value in values.items()}
        # How much harm to each rival counts, against the same gain to oneself.
        self.rival_weights = {seat: threat / sum(threats.values()) for seat, threat in threats.items()}

    def lead(self, ships: Sequence[Ship]) -> float:
        rivals = sum(
            rival_weights * self.value(ships[seat]) for seat, rival_weights in self.rival_weights.items()
        )
        return self.value(ships[self.seat]) - rivals

    def value(self, ship: Ship) -> float:
        if not ship.crew:
            return _HARD.lost_ship
        tiles = ship.tiles + ship.dock
        hull = len(tiles) + self.equipment(tiles) + _HARD.shield * ship.shields
        hull += _HARD.cargo * self.stores_scale * _cargo(ship)
        if ship.damaged:
            hull -= self.repair_cost
        return hull + self.crew(len(ship.crew)) + self.stores(ship.supply, ship.energy)

    def crew(self, count: int) -> float:
        if count <= 0:
            return _HARD.lost_ship
        earnings = self.time_left * _HARD.crew * (count + _HARD.first_four_crew * min(count, 4))
        return earnings + _HARD.crew_member * count + _HARD.first_two_crew * min(count, 2)

    def stores(self, supply: int, energy: int) -> float:
        return self.stores_scale * _stores(supply, energy)

    def equipment(self, tiles: Sequence[Tile]) -> float:
        """What some tiles will earn through their orders, beyond the round of life that each gives."""
        best: dict[str, float] = {}
        total = 0.0
        for tile in tiles:
            purpose, value = _earnings(self.cards.structures[tile])
            value *= self.exploring if purpose in ("explore", "salvage", "scan") else self.time_left
            total += value
            if value > best.get(purpose, 0.0):
                best[purpose] = value
        return _HARD.spare_tile * total + (1 - _HARD.spare_tile) * sum(best.values())


@lru_cache(maxsize=1024)
def _stores(supply: int, energy: int) -> float:
    """The value of some stores in a long game. The first few count most."""
    value = _HARD.first_supply * (min(supply, 1) + min(supply, 3))
    value = _tiered(supply, _HARD.supply, value)
    value += _HARD.first_energy * min(energy, 4)
    return value + _HARD.energy * (min(energy, 10) + min(energy, 16))


@lru_cache(maxsize=256)
def _earnings(tile: Structure) -> tuple[str, float]:
    """What a tile is for, and what it earns in a long game."""
    if tile.makes_stores:
        purpose = _purpose(tile)
        surplus = max(0, tile.gain.total + _HARD.gathering * tile.gathers.total - tile.usage.total)
        return purpose, _HARD.earnings[purpose] * surplus / 2 * tile.capacity**0.5
    if tile.action == "raid":
        purpose = "raid supply" if tile.loot.supply else "raid energy"
        return purpose, _HARD.earnings[purpose]
    if tile.action is None or tile.action == "repair":
        return "shelter", 0.0
    return tile.action, _HARD.earnings[tile.action]
