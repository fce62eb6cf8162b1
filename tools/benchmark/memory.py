"""How much memory the app and the lab hold, with every process that they start."""

import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice

import psutil

from tools.benchmark import Row

_GAMES = 20
_FLAT = 1.1


def megabytes(process: psutil.Process, measure: str = "pss") -> float:
    """With "pss", pages that processes share are split between them, where the system can tell."""
    total = 0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = each.memory_full_info()
            total += getattr(used, measure, used.rss)
    return total / 1e6


def of_the_app(ids: Sequence[str]) -> Iterator[Row]:
    printed = subprocess.check_output([sys.executable, "-m", __name__, *ids]).split()
    peaks = [float(each) for each in printed[-_GAMES:]]
    early, late = max(peaks[: _GAMES // 2]), max(peaks[_GAMES // 2 :])
    yield Row("memory at 1080p, MB", max(peaks), 250, f"the most in {_GAMES} games in a row, with the worker")
    yield Row(
        "memory, last ten games ÷ first ten", late / early, _FLAT, f"{late:.0f} MB against {early:.0f} MB"
    )


def of_the_lab(ids: Sequence[str]) -> Iterator[Row]:
    def peak(games: int) -> float:
        arguments = [
            "simulate",
            "subastral",
            "--seats",
            "random,random",
            "--games",
            str(games),
            "--jobs",
            "2",
        ]
        most = 0.0
        with psutil.Popen([sys.executable, "-m", "ninefold", *arguments], stdout=subprocess.DEVNULL) as lab:
            while lab.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    most = max(most, megabytes(lab, "rss"))  # forked jobs share less as they go on
                time.sleep(0.01)
        return most

    few, many = peak(100), peak(10_000)
    yield Row("lab memory, 10,000 games ÷ 100", many / few, _FLAT, f"{many:.0f} MB against {few:.0f} MB")


def _games_in_a_row(ids: Sequence[str]) -> Iterator[float]:
    """As the app would run them, with the most players, and each move drawn once at rest."""
    import game
    from game.match import Seating
    from game.seats import HUMAN, seats_for
    from scenes import launch
    from scenes.kit.question import QuestionScene
    from scenes.menus import starting
    from scenes.table.scene import Table

    app = launch.assemble(launch.open_window((1920, 1080)))
    for seed, game_id in enumerate(islice(cycle(ids), _GAMES)):
        app.frame(0)
        players = [HUMAN, *["easy"] * (game.load(game_id).max_players - 1)]
        starting.start(app, Seating(game_id, seats_for(players), seed))
        if isinstance(app.scene, QuestionScene):
            app.scene.answer(0)
        table, most = app.scene, 0.0
        assert isinstance(table, Table)
        while table.match.outcome() is None:
            if table.screen.viewer_acts:
                table.screen.play(table.match.computer_move("easy"))
            app.frame(0.05)
            table._skip_ahead()
            if table.match.move_count % 25 == 0:
                most = max(most, megabytes(psutil.Process()))
        yield most
        app.go_home()
        app.frame(0)


if __name__ == "__main__":
    print(*_games_in_a_row(sys.argv[1:]))
