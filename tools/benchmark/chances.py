"""How true the chances of winning in a review are.

python -m tools.benchmark.chances ID[,ID...] [--count N] [--jobs N] [--ceiling]
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from msgspec.structs import replace

import game
from game.chance import Chance
from game.lab import simulation
from game.lab.workers import in_order, usable_cores
from game.match import AnyState, Match
from game.trained_rules import TrainedRules
from tools.benchmark import Row

_POSITIONS_A_GAME = 8
_GAMES = 240
_SEED, _CEILING_SEED = 2, 3
_LEAST_IN_A_BAND = 200  # forecasts; with fewer, the share that were won is mostly luck


class _Forecast(NamedTuple):
    chance: float
    equal_chance: float
    won: bool


def _played(game_id: str, seed: int, number: int) -> Match:
    """Games are spread over the player counts. One in three has an easy player, as people's skill varies."""
    rules = game.load(game_id)
    counts = range(rules.min_players, rules.max_players + 1)
    players = ["normal"] * counts[number // 3 % len(counts)]
    if number % 3 == 0:
        players[0] = "easy"
    return simulation.play_out(Match(simulation.seating(game_id, players, seed, {}, number)))


def _positions(match: Match) -> Iterator[tuple[AnyState, float]]:
    """Positions that are spread evenly through a finished game, each with the share of its moves made."""
    for part in range(_POSITIONS_A_GAME):
        progress = (part + 0.5) / _POSITIONS_A_GAME
        yield match.position_after(int(progress * match.move_count)), progress


def _equal_chance(match: Match) -> float:
    """Partners win together, so in their game equal chances are for the sides."""
    view, players = match.view(0), len(match.seats)
    sides = players - sum(match.rules.shares_secrets(view, other) for other in range(1, players))
    return 1 / max(2, sides)


def _wins(match: Match) -> list[bool]:
    """Whether each seat won a finished game."""
    outcome = match.outcome()
    assert outcome is not None
    return [seat in outcome.winners for seat in range(len(match.seats))]


def _forecasts(game_id: str, number: int) -> list[_Forecast]:
    match = _played(game_id, _SEED, number)
    equal, wins = _equal_chance(match), _wins(match)
    return [
        _Forecast(chance, equal, won)
        for position, progress in _positions(match)
        for chance, won in zip(match.rules.chances(position, len(wins), progress), wins, strict=True)
    ]


def _bands(forecasts: Sequence[_Forecast]) -> dict[int, list[_Forecast]]:
    """The forecasts by their chance, to the nearest 10%."""
    bands: dict[int, list[_Forecast]] = {}
    for forecast in sorted(forecasts):
        bands.setdefault(10 * round(10 * forecast.chance), []).append(forecast)
    return bands


def _won(forecasts: Sequence[_Forecast]) -> float:
    return 100 * fmean(each.won for each in forecasts)


def calibration(ids: Sequence[str], games: int = _GAMES, jobs: int = usable_cores()) -> Iterator[Row]:
    every: list[_Forecast] = []
    for game_id in ids:
        forecasts = [each for found in in_order(partial(_forecasts, game_id), games, jobs) for each in found]
        every += forecasts
        brier = fmean((each.chance - each.won) ** 2 for each in forecasts)
        equal = fmean((each.equal_chance - each.won) ** 2 for each in forecasts)
        won = ", ".join(f"{said}: {_won(band):.0f}" for said, band in _bands(forecasts).items())
        detail = f"{brier:.3f} against {equal:.3f}; won at {won}"
        yield Row(f"Brier score's gain, %, {game_id}", 100 * (1 - brier / equal), 20, detail, at_most=False)
    for said, band in _bands(every).items():
        if len(band) >= _LEAST_IN_A_BAND:
            miss = abs(_won(band) - 100 * fmean(each.chance for each in band))
            yield Row(f"points off at about {said}%", miss, 5, f"{_won(band):.0f}% of {len(band)} were won")


class _Errors(NamedTuple):
    """Sums of squared errors, over the seats and positions of one game."""

    perfect: float
    graph: float
    equal: float


def _played_again(match: Match, position: AnyState, luck: Chance) -> Match:
    """Finish the game from one of its positions, with the same players and fresh luck."""
    assert isinstance(match.rules, TrainedRules)
    origin = match.rules.with_fresh_luck(position, luck.bits())
    return simulation.play_out(Match(replace(match.seating, seed=luck.below(1 << 48)), origin=origin))


def _errors_in_replays(game_id: str, number: int) -> _Errors:
    """Half the squared difference of two results is, on average, the squared error of the true chance."""
    match, luck = _played(game_id, _CEILING_SEED, number), Chance.seeded(_CEILING_SEED, number, 1)
    equal_chance = _equal_chance(match)
    perfect = graph = equal = 0.0
    for position, progress in _positions(match):
        chances = match.rules.chances(position, len(match.seats), progress)
        first, second = (_wins(_played_again(match, position, luck)) for _ in range(2))
        for chance, won, won_again in zip(chances, first, second, strict=True):
            perfect += (won - won_again) ** 2 / 2
            graph += ((chance - won) ** 2 + (chance - won_again) ** 2) / 2
            equal += ((equal_chance - won) ** 2 + (equal_chance - won_again) ** 2) / 2
    return _Errors(perfect, graph, equal)


def ceiling(ids: Sequence[str], games: int = _GAMES, jobs: int = usable_cores()) -> Iterator[Row]:
    """The gain of a forecaster who knows the true chances, and so also knows which seat is the easy one."""
    for game_id in ids:
        errors = [*in_order(partial(_errors_in_replays, game_id), games, jobs)]
        perfect, graph, equal = map(fmean, zip(*errors, strict=True))
        spread = pstdev(each.perfect - perfect / equal * each.equal for each in errors) / equal
        detail = f"± {196 * spread / sqrt(games):.1f}; the graph gains {100 * (1 - graph / equal):.1f} there"
        yield Row(f"the best possible gain, %, {game_id}", 100 * (1 - perfect / equal), 20, detail, False)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.chances")
    parser.add_argument("games", metavar="ID,...")
    parser.add_argument("--count", type=int, default=_GAMES, help="of games")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--ceiling", action="store_true", help="find the gain of a perfect forecaster")
    args = parser.parse_args()
    measure = ceiling if args.ceiling else calibration
    for row in measure(args.games.split(","), args.count, args.jobs):
        print(row, flush=True)


if __name__ == "__main__":
    main()
