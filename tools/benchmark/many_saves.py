"""What a folder of 5,000 games costs: at launch, on each return to the library, and in its frames."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles

import msgspec
import pygame

import maps
from game.lab import simulation
from game.match import Match, Seating
from game.seats import HUMAN, seats_for
from game.storage import save_folder, saves
from scenes.app import App
from scenes.menus import starting
from scenes.menus.library import Library
from scenes.ui.menu import Menu
from tools.app import FOLDER
from tools.benchmark import Row, middle_pair
from tools.benchmark.frames import FRAME, FULL_HD, floor, new_app, timed
from tools.benchmark.starting import until_drawn

_GAMES = 5000
_UNFINISHED_EVERY = 6
_LAUNCHES, _ROUNDS, _RETURNS, _FRAMES = 5, 3, 5, 300


def with_a_full_folder(ids: Sequence[str]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        with _as_home(full):
            _fill(ids)
        yield from _launches(full, empty)
        taken, bare = middle_pair([(_a_return(full), _a_return(empty)) for _ in range(_ROUNDS)])
        yield Row(f"return, {_GAMES} games ÷ none", taken / bare, 1.5, _against(taken, bare))
        with _as_home(full):
            yield from _frames()


@contextmanager
def _as_home(folder: str) -> Iterator[None]:
    before, os.environ["NINEFOLD_HOME"] = os.environ["NINEFOLD_HOME"], folder
    try:
        yield
    finally:
        os.environ["NINEFOLD_HOME"] = before


def _against(taken: float, baseline: float) -> str:
    return f"{taken * 1e3:.1f} ms against {baseline * 1e3:.1f} ms"


def _fill(ids: Sequence[str]) -> None:
    """Write a finished and an unfinished save of each game, many times over with different dates."""
    kinds = []
    for game_id in ids:
        match = next(simulation.series(game_id, ["random"] * 2, 1, 1, {}))
        pair = (match, match.rewound(match.move_count // 2))
        kinds.append(
            [msgspec.json.decode(save_folder.new_save(each).encoded(), type=saves.Contents) for each in pair]
        )
    save_folder.folder().mkdir()
    for number in range(_GAMES):
        finished, unfinished = kinds[number // _UNFINISHED_EVERY % len(kinds)]
        contents = finished if number % _UNFINISHED_EVERY else unfinished
        assert contents.played is not None
        date = contents.played - timedelta(hours=number + 1)
        dated = msgspec.structs.replace(contents, started=date, played=date)
        (save_folder.folder() / f"{contents.game}-{number}.json").write_bytes(dated.encoded())
    time.sleep(2)  # a file that has only just been written is not indexed


def _launches(full: str, empty: str) -> Iterator[Row]:
    command = [str(FOLDER / "ninefold")] if FOLDER.exists() else [sys.executable, "-m", "ninefold"]
    how = "packaged" if FOLDER.exists() else "from source"

    def launch(home: str, indexed: bool = True) -> float:
        if not indexed:
            Path(home, "cache", "saves.index").unlink(missing_ok=True)
        return until_drawn(command, os.environ | {"NINEFOLD_HOME": home})

    def row(indexed: bool) -> Row:
        what = "" if indexed else ", no index"
        taken, bare = middle_pair([(launch(full, indexed), launch(empty)) for _ in range(_LAUNCHES)])
        return Row(
            f"launch, {_GAMES} games{what} ÷ none", taken / bare, 1.5, f"{_against(taken, bare)}, {how}"
        )

    for home in (full, empty):  # so that each has its boxes drawn
        launch(home)
    yield row(indexed=False)
    Path(full, "cache", "saves.index").unlink(missing_ok=True)
    with _as_home(full):
        cold, warm = timed(save_folder.unfinished), timed(save_folder.unfinished)
    indexed = row(indexed=True)
    yield indexed._replace(detail=f"{indexed.detail}; listed in {warm:.2f} s, or {cold:.2f} s with no index")


def _run_for(app: App, seconds: float) -> None:
    for _ in range(int(seconds / FRAME)):
        app.frame(FRAME)
        time.sleep(FRAME)


def _in_the_library() -> App:
    app = new_app(FULL_HD)
    app.push(Library(app))
    _run_for(app, 1)
    return app


def _a_return(home: str) -> float:
    """From leaving a game in which a move was made, until the library is drawn with that game in it."""
    with _as_home(home), closing(_in_the_library()) as app:
        costs = []
        for seed in range(_RETURNS):
            save = save_folder.new_save(Match(Seating("hex", seats_for([HUMAN, HUMAN]), seed)))
            starting.sit_down(app, maps.of("hex"), save).host.play_for_whoever_acts(
                save.match.legal_moves()[0]
            )
            _run_for(app, 0.3)
            costs.append(timed(app.go_home) + timed(lambda: app.frame(FRAME)))
            _run_for(app, 0.5)
            save.path.unlink()
        return median(costs)


def _frames() -> Iterator[Row]:
    """The pointer sweeps over each screen from the moment that it opens, so the scan is under way too."""
    with closing(_in_the_library()) as app:
        baseline = floor(app)
        library = app.scene
        assert isinstance(library, Menu)
        open_history = next(each.act for each in library.controls() if each.key == "history")
        assert open_history is not None
        for name, enter in (("library", app.go_home), ("history", open_history)):
            enter()
            costs = []
            for frame in range(_FRAMES):
                pixel = (frame * 13 % FULL_HD[0], 150 + frame * 7 % 850)
                pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
                costs.append(timed(lambda: app.frame(FRAME)))
                time.sleep(max(0, FRAME - costs[-1]))
            slow = quantiles(costs, n=20)[-1]
            yield Row(f"{name} p95 ÷ blit, {_GAMES} games", slow / baseline, 3, _against(slow, baseline))
