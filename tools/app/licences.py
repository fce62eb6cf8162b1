"""Gathers the licences of all that the app carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.app import ROOT


def gather(folder: Path, binaries: Iterable[Path]) -> None:
    """`binaries` are where the bundled libraries came from."""
    shutil.copytree(Path(__file__).with_name("native-licences"), folder / "inside-pygame-ce")
    # py-phosphor-icons carries only its packager's notice, so this is the one from @phosphor-icons/core.
    shutil.copytree(Path(__file__).with_name("other-licences"), folder, dirs_exist_ok=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    _of_packages(project["dependencies"], folder)
    _of_package(metadata.distribution("pyinstaller"), folder)  # its bootloader starts the app
    (folder / "python").mkdir()
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(file for each in places for file in each.glob("LICENSE*.txt")), folder / "python")
    if shutil.which("dpkg"):
        _of_system(binaries, folder / "system")


def _of_packages(requirements: Iterable[str], folder: Path) -> None:
    for requirement in requirements:
        if "extra ==" in requirement:
            continue
        try:
            package = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
        except metadata.PackageNotFoundError:  # it is for another platform
            continue
        if not (folder / package.name).exists():
            _of_package(package, folder)
            _of_packages(package.requires or (), folder)


def _of_package(package: metadata.Distribution, folder: Path) -> None:
    (folder / package.name).mkdir()
    for file in package.files or ():
        # A bill of materials (.cyclonedx.json) names the authors and licences of the Rust libraries in resvg.
        wanted = re.match(r"licen[cs]e|copying|notice|lgpl|metadata$|.*\.cyclonedx\.json$", file.name, re.I)
        if wanted and file.suffix not in (".py", ".pyc", ".svg"):
            target = folder / package.name / file.name
            if target.exists():  # that of a library inside the package
                target = target.with_name(f"{file.parent.name}-{file.name}")
            shutil.copy(str(file.locate()), target)


def _of_system(binaries: Iterable[Path], folder: Path) -> None:
    """On Linux, PyInstaller takes a few libraries from the machine that builds it."""
    patterns = [f"*/{each.resolve().name}" for each in binaries if each.parts[1] in ("lib", "usr")]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True, check=False)
    folder.mkdir()
    for package in {line.partition(":")[0] for line in owners.stdout.splitlines()}:
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            shutil.copy(notice, folder / f"{package}.txt")
    for text in Path("/usr/share/common-licenses").glob("*GPL-[23]*"):  # which those notices point to
        shutil.copy(text, folder)
