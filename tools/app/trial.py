"""Tries the built app as a player would, on Linux: xvfb-run -a python -m tools.app.trial

It runs a copy from another folder, with no Python on the PATH, and clicks with xdotool. What the window shows
is compared with what the source draws.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import mss
import psutil
import pygame

import game
from game.storage import saves
from scenes import launch
from scenes.app import App
from sprites.frame_pacer import FRAME_PACER
from tools.app import FOLDER

_SIZE = (1280, 720)
_MOST_DIFFERENT = 0.002  # of the pixels


def _wait_for(what: str, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not done():
        if time.monotonic() > deadline:
            sys.exit(f"The app never showed {what}.")
        time.sleep(0.1)
    print(f"ok: {what}", flush=True)


def _xdotool(*arguments: object) -> str:
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, check=False)
    return done.stdout.strip()


@contextmanager
def _running(place: Path, *arguments: str) -> Iterator[psutil.Process]:
    shutil.rmtree(place / "home", ignore_errors=True)
    env = {key: os.environ[key] for key in ("DISPLAY", "XAUTHORITY") if key in os.environ}
    env |= {"PATH": str(place / "nothing"), "NINEFOLD_HOME": str(place / "home")}
    command = [str(place / "app" / "ninefold"), *arguments]
    with subprocess.Popen(command, cwd=place, env=env, stderr=subprocess.PIPE, text=True) as app:
        try:
            _wait_for("a window", lambda: _xdotool("search", "--onlyvisible", "--name", "Ninefold"))
            window = _xdotool("search", "--onlyvisible", "--name", "Ninefold")
            _xdotool("windowsize", window, *_SIZE, "windowmove", window, 0, 0, "windowfocus", window)
            _xdotool("mousemove", 1, 1)
            yield psutil.Process(app.pid)
        finally:
            app.terminate()
        complaints = app.communicate(timeout=30)[1]  # which waits for every process that shares its stderr
    if complaints:
        sys.exit(f"The app complained: {complaints}")


def _shows(twin: App) -> bool:
    with mss.MSS() as screen:
        seen = pygame.image.frombytes(screen.grab((0, 0, *_SIZE)).rgb, _SIZE, "RGB").convert(twin.screen)
    same = pygame.mask.from_threshold(seen, 0, (12, 12, 12, 255), twin.screen).count()
    return 1 - same / (_SIZE[0] * _SIZE[1]) <= _MOST_DIFFERENT


def _follow(twin: App, what: str) -> None:
    twin.frame(0)
    while twin.scene.busy:
        twin.scene.update(0.05)
    twin.paint()
    _wait_for(what, lambda: _shows(twin))


def _click(twin: App, key: str, what: str) -> None:
    """In the app, and in its twin that runs from the source."""
    scene = twin.scene
    x, y = next(each.at for each in scene.controls() if each.key == key)  # type: ignore[attr-defined]
    _xdotool("mousemove", round(x), round(y), "sleep", 0.05, "click", 1, "mousemove", 1, 1)
    scene.pressed((x, y), 1)
    twin.scene.released((x, y), 1)
    twin.scene.moved((1, 1))
    _follow(twin, what)


def _every_game(place: Path) -> None:
    for game_id in game.ids():
        os.environ["NINEFOLD_HOME"] = str(place / f"twin-{game_id}")  # as empty as the app's own
        twin = launch.assemble(launch.open_window(_SIZE))
        FRAME_PACER.on = False
        with _running(place):
            _follow(twin, "the library")
            _click(twin, game_id, f"{game_id}: the seating")
            _click(twin, "learn", f"{game_id}: the table")
            _click(twin, "guide", f"{game_id}: the rulebook")
            _click(twin, "page", f"{game_id}: its next page")


def _a_hard_player(place: Path) -> None:
    """Were the worker to fail, the app would say so on stderr."""
    with _running(place, "play", "subastral", "--seats", "hard,human", "--seed", "1") as app:
        kept = place / "home" / "saves"
        _wait_for(
            "a hard player's move", lambda: any(saves.read_contents(f).moves for f in kept.glob("*.json"))
        )
        _wait_for(
            "a worker", lambda: any("--multiprocessing-fork" in each.cmdline() for each in app.children())
        )


def main() -> None:
    # An X server resets when its last client leaves, and turns away an app that starts at that moment.
    # The screen grabber stays connected, so that the server never does.
    with mss.MSS(), tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch)
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        shutil.copytree(FOLDER, place / "app", symlinks=True)
        _every_game(place)
        _a_hard_player(place)


if __name__ == "__main__":
    main()
