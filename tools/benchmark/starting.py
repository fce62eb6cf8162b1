"""How long it takes to get to the library, and from there to a table. Each is timed in a fresh process."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence

import mss
import pygame

from game.errors import BadInput
from scenes import launch
from scenes.ui.menu import Menu
from tools.app import FOLDER
from tools.benchmark import Row, middle_pair

_LAUNCHES, _SITTINGS = 7, 5
_BEFORE_THE_DEAL = {"kings": ("lot",)}  # the controls that answer what a game asks after Start
_TO_CHOOSE = 1.0  # seconds that a player takes over each of the two screens

_BARE = """
import pygame, time
pygame.display.init()
window = pygame.Window("Bare", {size})
window.get_surface().fill("#806040")
window.flip()
time.sleep(60)
"""


def until_drawn(command: Sequence[str], environment: Mapping[str, str] | None = None) -> float:
    """From starting it until the middle of the screen changes."""
    with mss.MSS() as screen:
        whole = screen.monitors[1]
        middle = (
            whole["width"] // 2,
            whole["height"] // 2,
            whole["width"] // 2 + 4,
            whole["height"] // 2 + 4,
        )
        before, start = screen.grab(middle).rgb, time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as program:
            while screen.grab(middle).rgb in (before, bytes(len(before))) and program.poll() is None:
                time.sleep(0.002)
            taken, failed = time.perf_counter() - start, program.poll() is not None
            time.sleep(0.2)
            program.kill()
    if failed:
        raise BadInput(f"{command[0]} ended before it drew anything")
    time.sleep(0.2)
    return taken


def _bare() -> float:
    """Run by this Python, in a window of the size that the app opens at."""
    launch.choose_desktop()
    pygame.display.init()
    script = _BARE.format(size=launch.opening_size())
    return until_drawn([sys.executable, "-c", script])


def launching(ids: Sequence[str]) -> Iterator[Row]:
    if not FOLDER.exists():
        raise BadInput("build the app first, with: python3 tools/start.py --app")
    taken, bare = middle_pair([(_first_launch(), _bare()) for _ in range(_LAUNCHES)])
    yield Row("launch to library ÷ bare window", taken / bare, 2.5, f"{taken:.2f} s against {bare:.2f} s")


def _first_launch() -> float:
    with tempfile.TemporaryDirectory() as home:
        return until_drawn([str(FOLDER / "ninefold")], os.environ | {"NINEFOLD_HOME": home})


def sitting_down(ids: Sequence[str]) -> Iterator[Row]:
    for game_id in ids:
        command = [sys.executable, "-m", __name__, game_id]
        tries = [(float(subprocess.check_output(command).split()[-1]), _bare()) for _ in range(_SITTINGS)]
        taken, bare = middle_pair(tries)
        yield Row(
            f"library to table ÷ bare window, {game_id}",
            taken / bare,
            3,
            f"{taken:.2f} s against {bare:.2f} s",
        )


def _waits_to_the_table(game_id: str) -> float:
    """The wait after choosing a box, and the waits after Start and after any question before the deal."""
    import scenes.menus.starting  # noqa: F401  (the app loads it as soon as the library is drawn)

    app, waited = launch.assemble(launch.open_window((1920, 1080))), 0.0
    for key in (game_id, "start", *_BEFORE_THE_DEAL.get(game_id, ())):
        pygame.time.set_timer(pygame.QUIT, int(1000 * _TO_CHOOSE), loops=1)
        app.running = True
        app.run()
        assert isinstance(app.scene, Menu)
        pixel = app.scene.lens.pixel(next(each.at for each in app.scene.controls() if each.key == key))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=pixel, button=1))
        start = time.perf_counter()
        app.frame(0)
        waited += time.perf_counter() - start
    return waited


if __name__ == "__main__":
    print(_waits_to_the_table(sys.argv[1]))
