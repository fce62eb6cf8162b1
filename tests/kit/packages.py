"""Lays packages out in a folder as `pip install --target` would, which needs no build tool or network."""

import shutil
import tomllib

from tests.kit.games import ROOT

EXAMPLE = ROOT / "tests" / "example"


def register(site, name, entry_points):
    info = site / f"{name.replace('-', '_')}-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    lines = []
    for group, entries in entry_points.items():
        lines += [f"[{group}]", *(f"{key} = {value}" for key, value in entries.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))


def install_example(site):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    register(site, project["name"], project["entry-points"])
    return shutil.copytree(EXAMPLE / "ninefold_example", site / "ninefold_example")
