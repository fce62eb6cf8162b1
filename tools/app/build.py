"""Builds the app that needs no Python, into dist/ninefold: python3 tools/start.py --app"""

import ast
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame
import PyInstaller.__main__

import game
from game import first_release
from scenes import launch
from scenes.menus import box_cache, library
from scenes.rulebook import markdown
from sprites import images, type
from sprites.units import SCREEN
from tools.app import FOLDER, ROOT, licences

WORK = ROOT / "build" / "app"
SOURCES = ("game", "scenes", "sprites", "maps", "sounds")

# Pulled in by libraries for features that the app never uses.
_UNUSED = (
    *("numpy", "tkinter", "setuptools", "pkg_resources", "pyglet", "matplotlib", "sdl2", "readline", "yaml"),
    *(
        "PIL",
        "ssl",
        "_hashlib",
        "sqlite3",
        "unittest",
        "pydoc",
        "linkify_it",
        "pygame.examples",
        "pygame.tests",
    ),
)
_LARGEST = 60_000_000


def data_files() -> Iterator[tuple[Path, Path]]:
    """Each file that is not code, with the folder that it goes in."""
    for package in SOURCES:
        for file in (ROOT / package).rglob("*.*"):
            if file.suffix not in (".py", ".pyc", ".typed"):
                yield file, file.parent.relative_to(ROOT)
    yield from ((page, markdown.PACKAGED_PAGES.relative_to(ROOT)) for page in markdown.PAGES.glob("*.md"))
    yield from ((lid, box_cache.PACKED.relative_to(ROOT)) for lid in (WORK / "lids").iterdir())
    fonts = [images.package_folder(package) / "files" / file for package, file in type.FILES.values()]
    icons = [file for file in map(images.icon_file, _words()) if file.is_file()]
    site = images.package_folder("py_phosphor_icons").parent
    yield from ((file, file.parent.relative_to(site)) for file in (*fonts, *icons))


def _words() -> set[str]:
    """Every string in the source or the cards that could name an icon. There are 9,000 icons to leave out."""
    found: set[str] = set()
    for package in SOURCES:
        for file in (ROOT / package).rglob("*.py"):
            nodes = ast.walk(ast.parse(file.read_bytes()))
            found |= {
                node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
            }
        for file in (ROOT / package).rglob("*.toml"):
            found |= set(re.findall(r'"([^"]*)"', file.read_text(encoding="utf-8")))
    return {word for word in found if re.fullmatch(r"[a-z][a-z0-9-]{0,40}", word)}


def _for_this_system() -> list[str]:
    icon = f"--icon={WORK / 'icon.png'}"
    if sys.platform == "win32":  # the commands need a console, and a player who double-clicks does not
        return [icon, "--hide-console=hide-early"]
    return [icon, "--windowed"] if sys.platform == "darwin" else ["--strip"]


def _add_launcher() -> None:
    """A Linux program holds no icon, so it goes beside it, with an entry for the desktop's menu."""
    shutil.copy(WORK / "icon.png", FOLDER / "ninefold.png")
    entry = {"Type": "Application", "Name": "Ninefold", "Exec": "ninefold", "Icon": "ninefold"}
    lines = [f"{key}={value}\n" for key, value in (entry | {"Categories": "Game;BoardGame;"}).items()]
    (FOLDER / "ninefold.desktop").write_text("".join(["[Desktop Entry]\n", *lines]), encoding="utf-8")


def _binaries() -> list[Path]:
    (contents,) = ast.literal_eval((WORK / "ninefold" / "COLLECT-00.toc").read_text(encoding="utf-8"))
    return [Path(source) for _, source, kind in contents if kind == "BINARY"]


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    pygame.image.save(images.illustration("frame/mark", (512, 512)), WORK / "icon.png")
    box_cache.pack(
        WORK / "lids", library.places()[0], [height / SCREEN[1] for _, height in launch.USUAL_SIZES]
    )
    hidden = [f"{layer}.{each}" for layer in ("game.rules", "scenes.games") for each in game.ids()]
    hidden += first_release.MOVED.values()
    PyInstaller.__main__.run(
        [
            *(str(ROOT / "ninefold.py"), "--name=ninefold", "--noconfirm", "--log-level=WARN"),
            *(f"--workpath={WORK}", f"--specpath={WORK}", f"--distpath={FOLDER.parent}"),
            *_for_this_system(),
            *(f"--hidden-import={module}" for module in hidden),
            *(f"--exclude-module={module}" for module in _UNUSED),
            *(f"--add-data={file}{os.pathsep}{folder}" for file, folder in data_files()),
        ]
    )
    licences.gather(FOLDER / "licences", _binaries())
    if sys.platform == "linux":
        _add_launcher()
    elif sys.platform == "darwin":
        beside_the_bundle = FOLDER.parent / "licences"
        shutil.copytree(FOLDER / "licences", beside_the_bundle, dirs_exist_ok=True)
    size = sum(file.stat().st_size for file in FOLDER.rglob("*") if file.is_file() and not file.is_symlink())
    print(f"{FOLDER}: {size / 1e6:.1f} MB")
    if size > _LARGEST:
        sys.exit(f"That is over the limit of {_LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
