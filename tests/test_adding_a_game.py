"""Follows docs/adding-a-game.md with the package in tests/example, and with the first release's example."""

import os
import re
import shlex
import shutil
import subprocess
import sys

from tests.kit.games import ROOT
from tests.kit.packages import EXAMPLE, install_example

SOURCE = (
    "ninefold.py",
    "game_packages.py",
    "pyproject.toml",
    "game",
    "scenes",
    "sprites",
    "maps",
    "sounds",
    "tools",
    "docs/games",
)
SUITE = ("tests/conftest.py", "tests/kit", "tests/every_game")
REGISTRIES = ("game/rules/__init__.py", "scenes/games/__init__.py")


def copy_with(example, project):
    for name in (*SOURCE, *SUITE):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, project / name)
    shutil.copytree(ROOT / "tests" / example, project, dirs_exist_ok=True)
    for registry in (project / name for name in REGISTRIES):
        text = registry.read_text(encoding="utf-8")
        registry.write_text(text.replace("\n)\n", '\n    "example",\n)\n', 1), encoding="utf-8")


def commands_in_the_guide():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    (block,) = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    return block.replace("ID", "example").splitlines()


def run(command, project, *installed):
    python, *arguments = shlex.split(command)
    assert python == "python"
    # The project must come before any Ninefold that is installed, and this run's options are not for it.
    path = os.pathsep.join(map(str, (project, *installed)))
    env = {**os.environ, "PYTHONPATH": path, "PYTEST_ADDOPTS": "--color=no -p no:cacheprovider"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=project, env=env, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def passed(report):
    return int(re.findall(r"(\d+) passed", report)[-1])


def test_the_example_installed_as_a_package_passes_the_shared_suite_and_its_own(tmp_path):
    site = tmp_path / "site"
    install_example(site)
    *_, shared_suite = [run(command, ROOT, site) for command in commands_in_the_guide()]
    assert passed(shared_suite) >= 50
    assert passed(run(f"python -m pytest {shlex.quote(str(EXAMPLE / 'tests'))}", ROOT, site)) >= 5


def test_the_first_releases_example_copied_into_the_project_passes_the_shared_suite_and_its_own(tmp_path):
    """It is kept exactly as it was, since games were written like it."""
    project = tmp_path / "project"
    copy_with("samples/first-release/example-game", project)
    *_, shared_suite = [run(command, project) for command in commands_in_the_guide()]
    assert passed(shared_suite) >= 50
    assert passed(run("python -m pytest tests/game/rules/test_example.py", project)) >= 5
