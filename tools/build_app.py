"""Builds the app that needs no Python, into dist/ninefold: python -m tools.build_app"""

import ast
import os
import re
import shutil
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import pygame
import PyInstaller.__main__

import game
from sprites import images, type

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "app"
SOURCES = ("game", "scenes", "sprites", "maps", "sounds")

# Pulled in by libraries for features that the app never uses.
_UNUSED = (
    "numpy",
    "tkinter",
    "setuptools",
    "pkg_resources",
    "pyglet",
    "matplotlib",
    "sdl2",
    "readline",
    "yaml",
)


def data_files() -> Iterator[tuple[Path, Path]]:
    """Each file that is not code, with the folder that it goes in."""
    for package in SOURCES:
        for file in (ROOT / package).rglob("*.*"):
            if file.suffix not in (".py", ".pyc", ".typed"):
                yield file, file.parent.relative_to(ROOT)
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


def copy_licences(requirer: str, folder: Path) -> None:
    for requirement in metadata.requires(requirer) or ():
        name = re.split(r"[^\w.-]", requirement)[0]
        if "extra ==" in requirement or (folder / name).exists():
            continue
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:  # it is for another platform
            continue
        (folder / name).mkdir(parents=True)
        for file in package.files or ():
            if re.match(r"licen[cs]e|copying|lgpl|metadata$", file.name, re.I) and file.suffix != ".pyc":
                shutil.copy(str(file.locate()), folder / name / file.name)
        copy_licences(name, folder)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    pygame.image.save(images.illustration("frame/mark", (256, 256)), WORK / "icon.png")
    hidden = [f"{layer}.{each}" for layer in ("game.rules", "scenes.games") for each in game.ids()]
    PyInstaller.__main__.run(
        [
            *(str(ROOT / "ninefold.py"), "--name=ninefold", "--noconfirm", "--log-level=WARN"),
            *(f"--workpath={WORK}", f"--specpath={WORK}", f"--distpath={ROOT / 'dist'}"),
            *(["--strip"] if sys.platform == "linux" else [f"--icon={WORK / 'icon.png'}"]),
            *(f"--hidden-import={module}" for module in hidden),
            *(f"--exclude-module={module}" for module in _UNUSED),
            *(f"--add-data={file}{os.pathsep}{folder}" for file, folder in data_files()),
        ]
    )
    app = ROOT / "dist" / "ninefold"
    copy_licences("ninefold", app / "licences")
    size = sum(file.stat().st_size for file in app.rglob("*") if file.is_file() and not file.is_symlink())
    print(f"{app}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
