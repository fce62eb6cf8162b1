"""What tells who will win a game of ARC: how long each ship can last, and what it has to last longer with."""

from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from game.rules.arc.ai.holdings import LONG_GAME, income, rounds_to_come, useful
from game.rules.arc.ship import Ship
from game.rules.arc.state import ArcState

_FULL_DECK = 25  # with fewer tiles than this left, a way to explore is of less use
_RESERVE = 3  # supply


class ArcEvaluation(Evaluation[ArcState]):
    features: ClassVar = {
        "tiles": "the tiles that will be left after this round's maintenance",
        "tiles_in_a_duel": "those tiles again if there is only one rival, since several turn on a leader",
        "last_tiles": "having few tiles, which counts for more the fewer they are",
        "crew": "the crew, each counting for less than the last",
        "crew_in_a_duel": "the crew again, if there is only one rival",
        "first_two_crew": "having a second crew member, or a first",
        "crew_without_room": "the crew who will not fit once two more tiles have gone",
        "stores": "the supply and energy after maintenance, each counting for less than the last",
        "cargo": "the cargo on its tiles, counted in the same way",
        "supply_in_reserve": "the first few of that supply",
        "income": "the stores that its tiles make in a round",
        "shields": "the shields that are up",
        "damage": "the tiles that are damaged",
        "can_explore": "having a way to draw tiles, while the deck lasts",
        "can_shoot": "the kinds of tile that make a rival give one up",
        "can_steal": "the kinds of tile that raid a rival, or seize a tile",
        "can_seize": "having a way to seize a rival's tile",
        "can_shield": "having a way to raise shields",
        "orders_to_give": "the crew who have yet to act in this round",
        "aiming": "having paid for an attack that is not yet aimed",
        "facing_a_hazard": "having drawn a hazard that is not yet paid for",
    }

    def describe(self, state: ArcState) -> dict[Result, Features]:
        lives = _lives(state)
        rounds = _rounds_to_come(state, lives)
        # A ship with no crew can win only a tie-break, when no other outlasts the round.
        any_lasts = max(lives) > 0
        return {
            (seat,): _describe_ship(state, seat, ship, lives[seat], rounds)
            for seat, ship in enumerate(state.ships)
            if ship.out_in is None and (ship.crew or not any_lasts)
        }

    def progress(self, state: ArcState) -> float:
        return state.round / (state.round + 0.5 + _rounds_to_come(state, _lives(state)))


def _has_had_its_turn(state: ArcState, seat: int) -> bool:
    """In the present phase."""
    players = len(state.ships)
    return (seat - state.first) % players < (state.active - state.first) % players


def _lives(state: ArcState) -> list[int]:
    """By seat, the tiles that will be left once those that it owes in this round have gone."""
    lives = []
    for seat, ship in enumerate(state.ships):
        deciding = seat == state.deciding
        if state.phase == "maintenance":
            owed = 0 if _has_had_its_turn(state, seat) or (deciding and state.step == "starve") else 1
        else:
            owed = 2 if deciding and state.step == "jettison" else 1
        lives.append(max(0, len(ship.tiles) + len(ship.dock) - owed) if ship.crew else 0)
    return lives


def _rounds_to_come(state: ArcState, lives: list[int]) -> float:
    """The game lasts as long as the runner-up does."""
    return rounds_to_come(sorted(lives)[-2] + 1, len(state.deck))


def _describe_ship(state: ArcState, seat: int, ship: Ship, life: int, rounds: float) -> Features:
    cards, maintained = state.cards, state.phase == "maintenance" and _has_had_its_turn(state, seat)
    crew, supply, energy = len(ship.crew), ship.supply, ship.energy
    may_work = state.phase != "maintenance" and not (
        state.phase == "orders" and _has_had_its_turn(state, seat)
    )
    if not maintained:
        if supply < cards.supply_eaten_a_round and not may_work:
            crew = max(0, crew - 1)
        supply, energy = max(0, supply - cards.supply_eaten_a_round), energy + cards.energy_gained_a_round
    if not life and state.phase == "maintenance":
        crew, supply, energy = state.standings[seat]
    actions = [cards.structures[key].action for key in {*ship.tiles, *ship.dock}]
    cargo = sum([each.supply + each.energy for _, each in ship.cargo])
    berths = sorted([cards.structures[key].capacity for key in ship.tiles], reverse=True)
    acting = seat == state.active and state.phase == "orders"
    duel = sum([bool(each.crew) for each in state.ships]) <= 2
    # A lead says less the longer there is to lose it in, and equipment earns more.
    certainty = 1 / (1 + rounds) ** 0.5
    later = certainty * rounds / LONG_GAME
    return {
        "tiles": certainty * life,
        "tiles_in_a_duel": certainty * life * duel,
        "last_tiles": 1 / (1 + life),
        "crew": certainty * crew**0.5,
        "crew_in_a_duel": certainty * crew**0.5 * duel,
        "first_two_crew": min(crew, 2),
        "crew_without_room": certainty * max(0, crew - sum(berths[: max(1, life - 1)])),
        "stores": certainty * (useful(supply) + useful(energy)),
        "cargo": certainty * useful(cargo),
        "supply_in_reserve": certainty * min(supply, _RESERVE),
        "income": later * sum([income(cards.structures[key]) for key in ship.tiles]),
        "shields": certainty * ship.shields,
        "damage": certainty * len(ship.damaged),
        "can_explore": certainty * ("explore" in actions) * min(1, len(state.deck) / _FULL_DECK),
        "can_shoot": certainty * actions.count("missile") ** 0.5,
        "can_steal": later * (actions.count("raid") + actions.count("seize")),
        "can_seize": later * actions.count("seize"),
        "can_shield": later * ("shield" in actions),
        "orders_to_give": certainty * may_work * sum([not (acting and member.done) for member in ship.crew]),
        "aiming": certainty * (acting and state.step == "aim"),
        "facing_a_hazard": certainty * (acting and state.step == "hazard"),
    }
