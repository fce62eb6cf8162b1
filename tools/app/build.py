"""Builds the app that needs no Python, into dist/ninefold: python3 tools/start.py --app"""

import ast
import re
import shutil
import sys
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pygame
import PyInstaller.__main__

from game import first_release
from game.rules import REGISTRY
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
_LARGEST = 65_000_000
_IDENTIFIER = "org.ninefold.Ninefold"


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


def assemble(
    analyse: Callable[..., Any],
    archive: Callable[..., Any],
    program: Callable[..., Any],
    collect: Callable[..., Any],
    bundle: Callable[..., Any],
) -> None:
    """Describe the app to PyInstaller. ninefold.spec passes in the classes that only a spec is given."""
    hidden = [f"{layer}.{each}" for layer in ("game.rules", "scenes.games") for each in REGISTRY]
    optional = (file for name in ("guide", "measures") for file in ROOT.glob(f"game/rules/*/{name}.py"))
    hidden += [f"game.rules.{file.parent.name}.{file.stem}" for file in optional]
    printed = ROOT.glob("scenes/games/*/components.py")
    hidden += [f"scenes.games.{file.parent.name}.components" for file in printed]
    found = analyse(
        [str(ROOT / "ninefold.py")],
        pathex=[str(ROOT)],
        hiddenimports=[*hidden, *first_release.MOVED.values()],
        excludes=list(_UNUSED),
        datas=[(str(file), str(folder)) for file, folder in data_files()],
    )
    code, strip = archive(found.pure), sys.platform == "linux"
    icon = None if sys.platform == "linux" else str(WORK / "icon.png")
    made = [
        program(
            code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, strip=strip
        )
        for name, console in programs(sys.platform).items()
    ]
    folder = collect(*made, found.binaries, found.datas, name=FOLDER.name, strip=strip)
    texts = WORK / "licences"
    shutil.rmtree(texts, ignore_errors=True)
    licences.gather(texts, [Path(source) for _, source, kind in found.binaries if kind == "BINARY"])
    shutil.copytree(texts, FOLDER / "licences")
    if sys.platform == "darwin":
        # The licences go in before the bundle is signed, since anything added later would break its seal.
        files = [file for file in texts.rglob("*") if file.is_file()]
        inside = [(str(file.relative_to(WORK)), str(file), "DATA") for file in files]
        version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
        details = {
            "CFBundleVersion": version,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSLocalNetworkUsageDescription": "Players' phones join the game over your network.",
        }
        bundle(
            folder,
            inside,
            name="Ninefold.app",
            icon=icon,
            bundle_identifier=_IDENTIFIER,
            version=version,
            info_plist=details,
        )


def programs(system: str) -> dict[str, bool]:
    """Return the name of each program that a system gets, and whether it has a console.

    They share one folder of libraries and data, so a second program adds only its copy of the Python code.
    """
    if system == "win32":  # the commands need a console, and a player who double-clicks does not want one
        return {"ninefold": False, "ninefold-console": True}
    return {"ninefold": system != "darwin"}


def _add_launcher() -> None:
    """A Linux program holds no icon, so it goes beside it, with an entry for the desktop's menu."""
    shutil.copy(WORK / "icon.png", FOLDER / "ninefold.png")
    entry = {"Type": "Application", "Name": "Ninefold", "Exec": "ninefold", "Icon": "ninefold"}
    lines = [f"{key}={value}\n" for key, value in (entry | {"Categories": "Game;BoardGame;"}).items()]
    (FOLDER / "ninefold.desktop").write_text("".join(["[Desktop Entry]\n", *lines]), encoding="utf-8")


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    pygame.image.save(images.illustration("frame/mark", (512, 512)), WORK / "icon.png")
    box_cache.pack(
        WORK / "lids", library.places()[0], [height / SCREEN[1] for _, height in launch.USUAL_SIZES]
    )
    places = (f"--workpath={WORK}", f"--distpath={FOLDER.parent}")
    PyInstaller.__main__.run(
        [str(Path(__file__).with_name("ninefold.spec")), "--noconfirm", "--log-level=WARN", *places]
    )
    if sys.platform == "linux":
        _add_launcher()
    size = sum(file.stat().st_size for file in FOLDER.rglob("*") if file.is_file() and not file.is_symlink())
    print(f"{FOLDER}: {size / 1e6:.1f} MB")
    if size > _LARGEST:
        sys.exit(f"That is over the limit of {_LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
