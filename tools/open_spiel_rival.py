"""Plays `hard` against OpenSpiel's ISMCTSBot, with the same time for each decision.

pip install open_spiel; python -m tools.open_spiel_rival [ID ...] [--games N] [--think MS]
"""

import argparse
from collections.abc import Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import msgspec
import numpy
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import game
from game.ai.effort import Budget, Effort
from game.ai.levels import Decision
from game.chance import Chance
from game.lab import simulation
from game.lab.tally import Share
from game.match import AnyState, Match
from game.state import Move

_UCT_C = 1.4  # for returns of -1 to 1
_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)


class _Position:
    """As much of OpenSpiel's State as the bot calls. A real one would slow it by cloning through pickle."""

    def __init__(self, state: AnyState) -> None:
        self._state = state

    @cached_property
    def _moves(self) -> Sequence[Move]:
        return self._state.legal_moves()

    def get_game(self) -> Any:
        return SimpleNamespace(get_type=lambda: _TYPE)

    def clone(self) -> "_Position":
        return _Position(self._state.copy())

    def current_player(self) -> int:
        return self._state.to_act()

    def information_state_string(self) -> str:
        return repr(msgspec.structs.replace(self._state.view(self._state.to_act()), cards=None))

    def legal_actions(self, player: int | None = None) -> list[int]:
        return list(range(len(self._moves)))

    def apply_action(self, action: int) -> None:
        self._state.apply(self._moves[action])
        del self._moves

    def is_chance_node(self) -> bool:
        return False  # luck is drawn inside a move, and afresh for each imagined world

    def is_terminal(self) -> bool:
        return not self._moves

    def returns(self) -> list[float]:
        outcome = self._state.outcome()
        assert outcome is not None
        if not outcome.decided:
            return [0, 0]
        return [1 if seat in outcome.winners else -1 for seat in range(2)]


class _TimeIsUp(Exception):
    pass


def bot_move(decision: Decision, effort: Effort) -> Move:
    """Return the bot's move.

    The bot counts simulations and not time, so its resampler stops it when the budget runs out. It is always
    allowed the two simulations that it needs.
    """
    rules, chance, budget = game.load(decision.game), Chance(decision.luck), Budget(effort)
    luck = numpy.random.RandomState(chance.below(1 << 32))
    root = _Position(rules.imagine(decision.view, chance.bits()))
    bot = ISMCTSBot(root.get_game(), RandomRolloutEvaluator(1, luck), _UCT_C, 10**9, random_state=luck)

    def resample(position: _Position, player: int) -> _Position:
        if bot._root_node.total_visits > 0 and not budget.spend():
            raise _TimeIsUp
        return _Position(rules.imagine(decision.view, chance.bits()))

    bot.set_resampler(resample)
    try:
        policy = bot.run_search(root)
    except _TimeIsUp:
        policy = bot.get_final_policy(root, bot._root_node)
    actions, weights = zip(*policy, strict=True)
    return decision.legal[int(luck.choice(actions, p=weights))]


def series(game_id: str, games: int, seed: int, effort: Effort) -> Share:
    """The wins of `hard` in the decided games. The bot takes the seat that is marked as random."""
    share = Share()
    for number in range(games):
        match = Match(simulation.seating(game_id, ("hard", "random"), seed, {}, number))
        while (outcome := match.outcome()) is None:
            ours = match.seats[match.to_act()].player == "hard"
            match.play(match.computer_move(effort=effort) if ours else bot_move(match.decision(), effort))
        if outcome.decided:
            share.chances += 1
            if match.seats[outcome.winners[0]].player == "hard":
                share.wins += 1
    return share


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.open_spiel_rival")
    parser.add_argument("ids", nargs="*", metavar="ID", default=game.ids())
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--think", type=int, default=50, metavar="MS")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for game_id in args.ids:
        share = series(game_id, args.games, args.seed, Effort(seconds=args.think / 1000))
        print(f"{game_id:<16}hard won {share.wins:g} of {share.chances} decided games: {share}", flush=True)


if __name__ == "__main__":
    main()
