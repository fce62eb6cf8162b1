"""Starts the built app, on any system, and tries what packaging could break: python -m tools.app.smoke"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pygame

from game.storage import saves
from scenes.phones.server import files
from tools.app import FOLDER

_MAP = """<map orientation="orthogonal" width="1" height="1" tilewidth="64" tileheight="64">
<imagelayer><image source="art.svg"/></imagelayer></map>"""
_ART = """<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
<rect width="64" height="64" fill="darkgreen"/><text y="60">Hi</text></svg>"""
_PATIENCE = 120  # seconds


def _programs() -> tuple[Path, Path]:
    """Return the program that a player opens, and the one for commands."""
    if sys.platform == "win32":
        return FOLDER / "ninefold.exe", FOLDER / "ninefold-console.exe"
    inside_the_bundle = FOLDER.parent / "Ninefold.app" / "Contents" / "MacOS"
    program = (inside_the_bundle if sys.platform == "darwin" else FOLDER) / "ninefold"
    return program, program


def _wait_for(what: str, done: Callable[[], object], patience: float = _PATIENCE) -> None:
    deadline = time.monotonic() + patience
    while not done():
        if time.monotonic() >= deadline:
            sys.exit(f"The app failed at {what}.")
        time.sleep(0.2)
    print(f"ok: {what}", flush=True)


def _command(place: Path, *arguments: str) -> None:
    subprocess.run([_programs()[1], *arguments], cwd=place, check=True, timeout=_PATIENCE)


@contextmanager
def _running(program: Path, *arguments: str, output: Path | None = None) -> Iterator[None]:
    with ExitStack() as stack:
        stdout = stack.enter_context(output.open("wb")) if output else None
        app = stack.enter_context(subprocess.Popen([program, *arguments], stdout=stdout))
        stack.callback(app.terminate)
        yield


def _commands(place: Path) -> None:
    (place / "map.tmx").write_text(_MAP, encoding="utf-8")
    (place / "art.svg").write_text(_ART, encoding="utf-8")
    _command(place, "check", "map.tmx")
    _command(place, "screenshot", "map.tmx", "-o", "map.png")
    corner = pygame.image.load(place / "map.png").get_at((2, 2))
    _wait_for("a player's SVG", lambda: corner == pygame.Color("darkgreen"), patience=0)
    _command(place, "simulate", "subastral", "--seats", "normal,easy", "--games", "4", "--jobs", "2")
    _command(place, "export", "hex", "-o", "hex.pdf")
    _command(place, "export", "oak", "-o", "oak.csv")
    _command(place, "export", "oak", "--cards", "oak.csv", "-o", "oak.ninefold")
    _command(place, "import", "oak.ninefold")


def _a_window(place: Path) -> None:
    kept = place / "home" / "saves"
    with _running(_programs()[0], "play", "subastral", "--seats", "hard,human", "--seed", "1"):
        _wait_for(
            "a hard player's move", lambda: any(saves.read_contents(f).moves for f in kept.glob("*.json"))
        )


def _phones(place: Path) -> None:
    output = place / "address.txt"
    arguments = ("play", "subastral", "--seats", "human,human", "--phones", "--listen", "127.0.0.1:0")

    def ports() -> list[str]:
        return re.findall(r"http://127\.0\.0\.1:(\d+)", output.read_text(errors="replace"))

    with _running(_programs()[1], *arguments, output=output):
        _wait_for("an address for phones", ports)
        server = HTTPConnection("127.0.0.1", int(ports()[0]), timeout=_PATIENCE)
        for path, (content, _) in files.served().items():
            server.request("GET", path)
            if server.getresponse().read() != content:
                sys.exit(f"The app does not give phones {path}.")
        print("ok: the phones' page, with its scripts, icons and fonts")


def main() -> None:
    # On Windows, a worker may hold a file for a moment after the app has been ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        place = Path(scratch)
        os.environ["NINEFOLD_HOME"] = str(place / "home")
        _commands(place)
        _a_window(place)
        _phones(place)


if __name__ == "__main__":
    main()
