"""The `hard` player. Where the navigator finds little between its best moves, it plays each of them on."""

from collections.abc import Sequence
from typing import Any

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.chance import Chance
from game.rules.arc.moves import ArcMove, Finish
from game.rules.arc.navigator import Navigator, postings
from game.rules.arc.outlook import Outlook
from game.rules.arc.state import ArcState
from game.rules.arc.view import ArcView
from game.ruleset import Rules

_CANDIDATES = 3
_CLOSE = 0.4  # tiles behind the best move
_LAST_TILES = 3  # with no more than these, a ship is near enough its end to play that out
_VICTORY = 10.0  # in tiles
_STEPS_A_ROUND = 20  # for each seat, most of them for its designation


def choose(
    rules: Rules[ArcState, ArcView, ArcMove, Any],
    view: ArcView,
    legal: Sequence[ArcMove],
    chance: Chance,
    budget: Budget,
) -> ArcMove:
    has_time = budget.spend(_STEPS_A_ROUND / 2)  # the ranking is brief, and is made in any case
    navigator = Navigator(view)
    ranked = navigator.ranked(legal)
    flying = [ship for ship in view.ships if ship.crew]
    ending = len(flying) == 2 and min(len(ship.tiles) for ship in flying) <= _LAST_TILES
    if not has_time or view.step == "attach" or (view.step in ("jettison", "starve") and not ending):
        return next(iter(ranked))
    moves = _contenders(ranked, 3 * _CLOSE if ending else _CLOSE)
    rounds = _LAST_TILES if ending else 1

    def play_on(state: ArcState, _: Chance) -> float:
        while state.step != "over" and state.round < view.round + rounds:
            _navigate(state)
        return _worth(state, navigator.outlook)

    steps = _STEPS_A_ROUND * len(flying) * (1 if ending or view.step == "designate" else 0.4)
    return Playouts(rules, play_on, steps, min_standard_errors=1).choose(view, moves, chance, budget)


def _contenders(ranked: dict[ArcMove, float], margin: float) -> list[ArcMove]:
    """Moves of just the same worth are mostly twins, such as two empty Housing tiles, so one does for all."""
    by_worth: dict[float, ArcMove] = {}
    for move, worth in ranked.items():
        by_worth.setdefault(worth, move)
    return [move for worth, move in by_worth.items() if worth > max(by_worth) - margin][:_CANDIDATES]


def _navigate(state: ArcState) -> None:
    """One decision, or a whole designation, from what the seat that makes it can see."""
    navigator = Navigator(state.view(state.to_act()))
    if state.step == "designate":
        for move in postings(state.ship, navigator.plans[0][1]):
            state.apply(move)
        state.apply(Finish())
    else:
        legal = state.legal_moves()
        state.apply(next(iter(navigator.ranked(legal))) if len(legal) > 1 else legal[0])


def _worth(state: ArcState, outlook: Outlook) -> float:
    if outcome := state.outcome():
        return outlook.lead(state.ships) + (_VICTORY if outlook.seat in outcome.winners else -_VICTORY)
    return outlook.lead(state.ships)
