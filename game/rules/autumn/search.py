"""The `hard` player: it plays its best-looking moves on to the end of the turn, and weighs its prospects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.chance import Chance
from game.rules.autumn.dealing import imagine
from game.rules.autumn.judgement import settle
from game.rules.autumn.moves import Attack, AutumnMove, Recycle
from game.rules.autumn.prospects import Prospects
from game.rules.autumn.realm import battle
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView
from game.ruleset import Rules

_GLANCES = 3  # worlds in which every move is tried, to find the few worth playing on
_CANDIDATES = 5
_STEPS_TO_TRY = 0.8  # one move
_STEPS_TO_CHOOSE = 4.5  # a further action in a playout


def ponder(
    rules: Rules[AutumnState, AutumnView, AutumnMove, Any],
    view: AutumnView,
    legal: Sequence[AutumnMove],
    chance: Chance,
    budget: Budget,
) -> AutumnMove:
    search = _Search(view, Prospects(view.cards, tuple(view.omens.values())))
    moves = search.by_promise(_sensible(view, legal), chance, budget)[:_CANDIDATES]
    further_actions = view.actions - (view.step == "act")
    steps = _STEPS_TO_TRY + _STEPS_TO_CHOOSE * further_actions
    return Playouts(rules, search.finish_turn, steps, min_standard_errors=0).choose(
        view, moves, chance, budget
    )


def _sensible(view: AutumnView, legal: Sequence[AutumnMove]) -> list[AutumnMove]:
    """All but attacks that cannot win, and recycling for no reward."""

    def pays(move: AutumnMove) -> bool:
        match move:
            case Attack(rival):
                return battle(view.cards, view.realms[view.turn], view.realms[rival]).takes > 0
            case Recycle(card):
                return bool(view.cards.effects["recycle"][card])
        return True

    return [*filter(pays, legal)]


@dataclass(frozen=True)
class _Search:
    view: AutumnView
    prospects: Prospects

    def by_promise(self, moves: list[AutumnMove], chance: Chance, budget: Budget) -> list[AutumnMove]:
        promise = dict.fromkeys(moves, 0.0)
        for _ in range(_GLANCES):
            if len(moves) == 1 or not budget.spend(_STEPS_TO_TRY * len(moves)):
                break
            world = imagine(self.view, chance)
            for move in moves:
                promise[move] += self._chance_after(world, move, chance)
        return sorted(moves, key=lambda move: -promise[move])

    def finish_turn(self, state: AutumnState, chance: Chance) -> float:
        _reach_an_action(state, chance)
        while state.step == "act" and (state.round, state.turn) == (self.view.round, self.view.turn):
            state.apply(self._next_action(state, chance))
            settle(state)
        return self.prospects.chances(state)[self.view.to_act]

    def _next_action(self, state: AutumnState, chance: Chance) -> AutumnMove:
        """It is chosen in a world dealt afresh, or the mover would know the top of every deck."""
        view = state.view(state.turn)
        guess = imagine(view, chance)
        return max(_sensible(view, state.legal_moves()), key=lambda m: self._chance_after(guess, m, chance))

    def _chance_after(self, world: AutumnState, move: AutumnMove, chance: Chance) -> float:
        after = world.copy()
        after.apply(move)
        _reach_an_action(after, chance)
        return self.prospects.chances(after)[world.to_act()]


def _reach_an_action(state: AutumnState, chance: Chance) -> None:
    while state.step == "pick":
        state.apply(chance.pick(state.legal_moves()))
    settle(state)
