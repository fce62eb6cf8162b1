"""What a ship holds, as features of moves: crew, stores and equipment.

A move is described by how it changes them. Most are of more use while there are `rounds` to come. The
constants here give the features their shape, and what each is worth is left to the trained weights.
"""

from collections.abc import Mapping
from math import exp, sqrt
from typing import Any

from game.ai.features import Features, weighted_sum
from game.rules.arc.pieces import ATTACKS, Structure

LONG_GAME = 10  # rounds to come
DRAWS = ("explore", "salvage")

_ROUNDS_A_TILE = 0.7  # once the deck is empty, since weapons take tiles too
_DECK_FOR_ANOTHER_ROUND = 100  # a deck of this size would make each tile last one round more
_PLENTY = 14  # with this much of a store, one more is of about a third of the use
_RESERVE = 3  # of a store, which covers most hazards


def rounds_to_come(tiles: int, deck: int) -> float:
    """How many rounds a ship of so many tiles usually flies after this one."""
    return max(0, tiles - 1) * (_ROUNDS_A_TILE + deck / _DECK_FOR_ANOTHER_ROUND)


def useful(store: int) -> float:
    """An amount of supply or energy, with each further one counting for less."""
    return _PLENTY * (1 - exp(-store / _PLENTY))


def income(tile: Structure) -> int:
    """The stores that a tile makes in a round, if that is what it is for."""
    return max(0, tile.gain.total + tile.gathers.total - tile.usage.total) if tile.makes_stores else 0


def of_crew(crew: int, rounds: int) -> Features:
    return {
        "crew": crew,
        "crew_for_later": 2 * sqrt(max(0, crew)) * rounds / LONG_GAME,
        "first_two_crew": min(crew, 2),
        "last_crew": crew > 0,
    }


def of_supply(supply: int, rounds: int, crew: int, eaten: int) -> Features:
    """With the crew who will be left after maintenance, since one starves if there is too little."""
    return {
        "supply": useful(supply),
        "supply_for_later": useful(supply) * rounds / LONG_GAME,
        "supply_in_reserve": min(supply, eaten + min(rounds, _RESERVE)),
        **of_crew(crew if supply >= eaten else crew - 1, rounds),
    }


def of_energy(energy: int, rounds: int) -> Features:
    return {
        "energy": useful(energy),
        "energy_for_later": useful(energy) * rounds / LONG_GAME,
        "energy_in_reserve": min(energy, _RESERVE),
    }


def of_tile(tile: Structure, spare: bool, rounds: int, rounds_of_draws: int) -> Features:
    """What a tile is good for, beyond the round of life that any tile gives.

    It is `spare` if the ship has another like it.
    """
    uses = rounds_of_draws if tile.action in (*DRAWS, "scan") else rounds + 1
    uses_to_come = uses / LONG_GAME
    if spare:
        if tile.action in (None, "repair"):
            return {"spare_income": uses_to_come * income(tile)}
        return {"spare_weapons" if tile.action in ATTACKS else "spare_tools": uses_to_come}
    if tile.action is None:
        return {"income": uses_to_come * income(tile)}
    return {
        "income": uses_to_come * income(tile),
        f"can_{tile.action}": uses_to_come,
        "running_costs": uses_to_come * max(0, tile.usage.total - tile.gathers.total),
    }


def add(total: Features, features: Features, times: float = 1) -> Features:
    """Add some features to `total`, and return it."""
    for name, amount in features.items():
        total[name] = total.get(name, 0) + times * amount
    return total


class Prices(dict[tuple[Any, ...], float]):
    """What holdings are worth under some weights, each worked out once: `prices[of_energy, 4, rounds]`."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = weights

    def __missing__(self, key: tuple[Any, ...]) -> float:
        features_of, *amounts = key
        self[key] = price = weighted_sum(features_of(*amounts), self.weights)
        return price
