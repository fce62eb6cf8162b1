"""How well and how fast the computer players play.

python -m tools.benchmark.strength PART ID[,ID...] [--count N] [--think MS] [--seed N] [--jobs N]

These are also parts of the whole benchmark, which runs them with the default figures.
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

import game
from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.lab import simulation
from game.lab.workers import in_order, usable_cores
from game.match import Match
from game.outcome import Outcome
from game.trained_rules import TrainedRules
from tools.benchmark import Row, first_release

_SECONDS_TIMED = 3  # for each game's speed


class Series(NamedTuple):
    games: int = 200
    think: float = 0.05  # seconds a decision
    seed: int = 1
    jobs: int = usable_cores()

    def deal(self, number: int) -> int:
        """Each deal is played twice, with the two players in either seat."""
        return Chance.seeded(self.seed, number // 2).below(1 << 48)


_USUAL = Series()


def _points(outcome: Outcome, seat: int) -> float:
    """1 for a win and 0 for a loss. A game that decided nothing counts half."""
    return float(seat in outcome.winners) if outcome.decided else 0.5


def _error(results: Sequence[float]) -> float:
    """Half the width of the 95% interval of the mean."""
    return 1.96 * stdev(results) / sqrt(len(results))


def _head_to_head(what: str, results: Sequence[float]) -> Row:
    """It holds unless the share is measurably under half."""
    won, lost, error = results.count(1), results.count(0), _error(results)
    detail = f"{won}–{lost} in {len(results)} games, ± {100 * error:.0f}"
    return Row(what, 100 * fmean(results), round(50 - 100 * error, 1), detail, at_most=False)


def _against_the_old(game_id: str, level: str, series: Series, number: int) -> float:
    seat = number % 2
    return _points(first_release.play_against(game_id, level, series.deal(number), seat, series.think), seat)


def against_the_first_release(level: str, ids: Sequence[str], series: Series = _USUAL) -> Iterator[Row]:
    first_release.source()
    every: list[float] = []
    for game_id in ids:
        results = [*in_order(partial(_against_the_old, game_id, level, series), series.games, series.jobs)]
        every += results
        yield _head_to_head(f"{level} v the old {level}, %, {game_id}", results)
    together = _head_to_head(f"{level} v the old {level}, %, together", every)
    yield together._replace(target=55 if level == "hard" else 50)


def _among_normal(game_id: str, series: Series, number: int) -> tuple[float, float]:
    """Whether `hard` won, and the share of the seats that did."""
    players = ["hard", *["normal"] * (game.load(game_id).max_players - 1)]
    match = Match(simulation.seating(game_id, players, series.seed, {}, number))
    outcome = simulation.play_out(match, Effort(series.think)).outcome()
    assert outcome is not None
    seat = simulation.moved_on(players, number).index("hard")
    return float(seat in outcome.winners), len(outcome.winners) / len(players)


def fair_share(ids: Sequence[str], series: Series = _USUAL) -> Iterator[Row]:
    for game_id in ids:
        results = [*in_order(partial(_among_normal, game_id, series), series.games, series.jobs)]
        wins, fair = [won for won, _ in results], fmean(share for _, share in results)
        detail = f"{sum(wins):.0f} of {len(wins)} games, ± {_error(wins) / fair:.2f}"
        yield Row(f"hard's wins ÷ a fair share, {game_id}", fmean(wins) / fair, 1.5, detail, at_most=False)


def _against_the_shared_search(game_id: str, series: Series, number: int) -> float:
    rules, seat, chance = game.load(game_id), number % 2, Chance.seeded(series.seed, number, 1)
    assert isinstance(rules, TrainedRules)
    state = rules.start(2, series.deal(number))
    while (outcome := state.outcome()) is None:
        mover, legal = state.to_act(), state.legal_moves()
        ponder = rules.ponder if mover == seat else partial(TrainedRules.ponder, rules)
        budget = Budget(Effort(series.think))
        state.apply(legal[0] if len(legal) == 1 else ponder(state.view(mover), legal, chance, budget))
    return _points(outcome, seat)


def own_searches(ids: Sequence[str], series: Series = _USUAL) -> Iterator[Row]:
    """A game may keep a search of its own only if that measurably beats the shared one."""
    for game_id in ids:
        rules = game.load(game_id)
        if isinstance(rules, TrainedRules) and type(rules).ponder is not TrainedRules.ponder:
            results = [
                *in_order(partial(_against_the_shared_search, game_id, series), series.games, series.jobs)
            ]
            row = _head_to_head(f"own search v the shared, %, {game_id}", results)
            yield row._replace(target=round(100 - row.target, 1))


def _seconds_for_a_game(game_id: str, levels: Sequence[str], number: int) -> float:
    start = time.process_time()
    simulation.play_out(Match(simulation.seating(game_id, levels, 1, {}, number)))
    return time.process_time() - start


def speed(ids: Sequence[str], series: Series = _USUAL) -> Iterator[Row]:
    """Each release plays its own rules, turn about. The first game fills the caches, and is not counted."""
    ratios = []
    for game_id in ids:
        levels = ["normal"] * min(3, game.load(game_id).max_players)
        new: list[float] = []
        old: list[float] = []
        while sum(new[1:]) + sum(old[1:]) < _SECONDS_TIMED:
            new.append(_seconds_for_a_game(game_id, levels, len(new)))
            old.append(first_release.seconds_for_a_game(game_id, levels, len(old)))
        ours, theirs = 1 / fmean(new[1:]), 1 / fmean(old[1:])
        ratios.append(ours / theirs)
        detail = f"{ours:.1f} games a second against {theirs:.1f}"
        yield Row(f"normal's speed ÷ the old, {game_id}", ours / theirs, 1, detail, at_most=False)
    yield Row("normal's speed ÷ the old, median", median(ratios), 3, "", at_most=False)


PARTS: dict[str, Callable[..., Iterator[Row]]] = {
    "normal-speed": speed,
    "old-normal": partial(against_the_first_release, "normal"),
    "old-hard": partial(against_the_first_release, "hard"),
    "fair-share": fair_share,
    "own-search": own_searches,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.strength")
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("games", metavar="ID,...")
    parser.add_argument("--count", type=int, default=_USUAL.games, help="of games")
    parser.add_argument("--think", type=float, default=1000 * _USUAL.think, metavar="MS")
    parser.add_argument("--seed", type=int, default=_USUAL.seed)
    parser.add_argument("--jobs", type=int, default=_USUAL.jobs)
    args = parser.parse_args()
    series = Series(args.count, args.think / 1000, args.seed, args.jobs)
    for row in PARTS[args.part](args.games.split(","), series):
        print(row, flush=True)


if __name__ == "__main__":
    main()
