"""Fits a game's `odds`, which turn its `evaluate` into the chances of winning that a review shows.

It is for a game with its own `evaluate`. One with named features gets its chances from `tools.train`.

python -m tools.fit_odds ID [--games N]
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

import game
from game.ai.win_chances import Odds
from game.lab import simulation
from game.match import AnyState, Match
from game.ruleset import AnyRules
from game.trained_rules import TrainedRules

_POSITIONS_A_GAME = 8
_LEADS = [round(0.05 * 1.5**power, 2) for power in range(24)]


class _Sample(NamedTuple):
    state: AnyState
    progress: float
    won: list[bool]  # by seat


def _samples(rules: AnyRules, games: int, seed: int) -> Iterator[_Sample]:
    """Yield positions from games at every player count. Some have an easy player, as skill varies."""
    counts = range(rules.min_players, rules.max_players + 1)
    for number in range(games):
        players = ["normal"] * counts[number // 3 % len(counts)]
        if number % 3 == 0:
            players[0] = "easy"
        match = simulation.play_out(Match(simulation.seating(rules.id, players, seed, {}, number)))
        outcome = match.outcome()
        assert outcome is not None
        won = [seat in outcome.winners for seat in range(len(players))]
        for part in range(_POSITIONS_A_GAME):
            progress = (part + 0.5) / _POSITIONS_A_GAME
            yield _Sample(match.position_after(int(progress * match.move_count)), progress, won)


def _brier(rules: AnyRules, odds: Odds, samples: Sequence[_Sample]) -> float:
    """The mean squared error of the chances."""
    type(rules).odds = odds
    return fmean(
        (chance - win) ** 2
        for state, progress, won in samples
        for chance, win in zip(rules.chances(state, len(won), progress), won, strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_odds")
    parser.add_argument("game", metavar="ID", choices=game.ids())
    parser.add_argument("--games", type=int, default=60, help="to fit on; as many again are to test on")
    args = parser.parse_args()
    rules = game.load(args.game)
    if isinstance(rules, TrainedRules):
        print(f"{rules.title} has no odds to fit. `python -m tools.train {rules.id}` fits its chances.")
        return
    shipped = rules.odds
    fit = list(_samples(rules, args.games, seed=1))
    test = list(_samples(rules, args.games, seed=2))
    level = min(_LEADS, key=lambda lead: _brier(rules, Odds(lead, lead), fit))
    near = [lead for lead in _LEADS if level / 6 <= lead <= level * 6]
    pairs = (Odds(early, late) for early, late in product(near, near) if early >= level >= late)
    fitted = min(pairs, key=lambda odds: _brier(rules, odds, fit))
    for name, odds in (("shipped", shipped), ("fitted", fitted), ("all equal", Odds(1e9, 1e9))):
        print(f"{name:<10}Brier score {_brier(rules, odds, test):.3f} on games not fitted on, with {odds}")


if __name__ == "__main__":
    main()
