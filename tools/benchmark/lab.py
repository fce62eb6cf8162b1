"""How soon `ninefold compare` detects a change, and whether `ninefold strength` finds planted cards."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count
from statistics import fmean

import game
from game.lab import differences
from game.lab.commands import usual_players
from game.lab.comparison import Comparison
from game.lab.experiment import Experiment
from game.lab.measures import FIRST_TURN_WINS, Readings
from tools import planted_cards
from tools.benchmark import Row

_CORES = 2
_DEALS = 150  # of each version, that are really played
_CHANGE = 0.1
_POWER = 0.8
_TRIALS = 200
_STEP = 50  # games
_PLANTED_GAMES = 1200


def detecting_a_change(ids: Sequence[str]) -> Iterator[Row]:
    for game_id in ids:
        a = Experiment(game_id, usual_players(game.load(game_id)), _DEALS, seed=1)
        start = time.perf_counter()
        played = [each for pair in Comparison(a, replace(a, seed=2)).results(_CORES) for each in pair]
        rate = len(played) / (time.perf_counter() - start)
        needed, found = games_needed(played)
        detail = f"{needed} games of each version find it {found:.0%} of the time; {rate:.1f} games a second"
        yield Row(f"seconds to detect 10 points, {game_id}", 2 * needed / rate, 60, detail)


def games_needed(played: Sequence[Readings]) -> tuple[int, float]:
    """The fewest games of each version that reach the power wanted, and the power that they have."""
    # A rough look skips the numbers that are plainly too few. Only the full trials can accept one.
    games = next(each for each in count(_STEP, _STEP) if power(played, each, _TRIALS // 10) >= _POWER - 0.2)
    while (found := power(played, games, _TRIALS)) < _POWER:
        games += _STEP
    return games, found


def power(played: Sequence[Readings], games: int, trials: int, change: float = _CHANGE) -> float:
    """How often the real test calls the first player's wins changed, between two series drawn from `played`.

    The two are drawn apart, as if the change left nothing of a deal's luck for the pairing to cancel.
    """
    draw, weights, found = random.Random(games), [*accumulate(favouring_the_first(played, change))], 0
    for _ in range(trials):
        a, b = draw.choices(played, k=games), draw.choices(played, cum_weights=weights, k=games)
        verdicts = {each.measure: each.verdict for each in differences.between([*zip(a, b, strict=True)])}
        found += verdicts[FIRST_TURN_WINS] == "changed"
    return found / trials


def favouring_the_first(played: Sequence[Readings], change: float) -> list[float]:
    """A weight for each game, under which the first player's share of the wins is higher by `change`."""
    shares = [each[FIRST_TURN_WINS].amount for each in played if FIRST_TURN_WINS in each]
    mean = fmean(shares)
    tilt = change / (fmean(share**2 for share in shares) - mean * (mean + change))
    return [
        (1 + tilt * each[FIRST_TURN_WINS].amount) / (1 + tilt * mean) if FIRST_TURN_WINS in each else 1
        for each in played
    ]


def finding_planted_cards(ids: Sequence[str]) -> Iterator[Row]:
    for game_id in (each for each in ids if each in planted_cards.PLANTS):
        ranking = planted_cards.ranking(game_id, ["normal"] * 2, _PLANTED_GAMES, seed=1, jobs=_CORES)
        ranked = planted_cards.in_order(ranking)
        for name, target in ((planted_cards.ABSURD, 1), (planted_cards.USELESS, 2 * len(ranked) // 3 + 1)):
            found = ranked[name]
            detail = f"of {len(ranked)}, at {found.strength:+.1f} ({found.low:+.1f} to {found.high:+.1f})"
            place = [*ranked].index(name) + 1
            yield Row(f"place of the {name.lower()} card, {game_id}", place, target, detail, target == 1)
