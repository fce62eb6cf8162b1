"""How true the chances of winning in a review are.

python -m tools.benchmark.chances ID[,ID...] [--count N] [--jobs N]
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

import game
from game.lab import simulation
from game.lab.workers import in_order, usable_cores
from game.match import Match
from tools.benchmark import Row

_POSITIONS_A_GAME = 8
_GAMES = 240
_SEED = 2
_LEAST_IN_A_BAND = 200  # forecasts; with fewer, the share that were won is mostly luck


class _Forecast(NamedTuple):
    chance: float
    equal_chance: float
    won: bool


def _forecasts(game_id: str, number: int) -> list[_Forecast]:
    """Games are spread over the player counts. One in three has an easy player, as people's skill varies."""
    rules = game.load(game_id)
    counts = range(rules.min_players, rules.max_players + 1)
    players = ["normal"] * counts[number // 3 % len(counts)]
    if number % 3 == 0:
        players[0] = "easy"
    match = simulation.play_out(Match(simulation.seating(game_id, players, _SEED, {}, number)))
    outcome = match.outcome()
    assert outcome is not None
    # Partners win together, so in their game equal chances are for the sides.
    view = match.view(0)
    sides = len(players) - sum(rules.shares_secrets(view, other) for other in range(1, len(players)))
    forecasts = []
    for part in range(_POSITIONS_A_GAME):
        progress = (part + 0.5) / _POSITIONS_A_GAME
        chances = rules.chances(
            match.position_after(int(progress * match.move_count)), len(players), progress
        )
        equal = 1 / max(2, sides)
        forecasts += [
            _Forecast(chance, equal, seat in outcome.winners) for seat, chance in enumerate(chances)
        ]
    return forecasts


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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.chances")
    parser.add_argument("games", metavar="ID,...")
    parser.add_argument("--count", type=int, default=_GAMES, help="of games")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    for row in calibration(args.games.split(","), args.count, args.jobs):
        print(row, flush=True)


if __name__ == "__main__":
    main()
