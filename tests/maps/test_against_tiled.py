"""Tiled itself is the reference for how a map looks, and for how one is saved."""

import gzip
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

import maps
from scenes import own_files
from scenes.commands import screenshot
from tests.kit.games import every_game
from tests.kit.tmx import COLLECTION, TALL, D, H, R, V, layer, sheet, write_map

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")

EXAMPLES = Path("/usr/share/doc/tiled/examples")  # Debian's package has them, with the longer ones gzipped
FLIPS = [1 | flags for flags in (0, H, V, H | V, D, D | H, D | V, D | H | V)]
MIXED = [1, 2, 3, 4, 4, 0, 2, 1, 3, 3, 1, 2]
OBJECTS = f"""<objectgroup><object gid="2" x="9" y="30" width="32" height="16"/>
 <object gid="{TALL | H}" x="30" y="12" width="16" height="28" rotation="90"/><object gid="3" x="0" y="16" visible="0"/>
 </objectgroup>"""


def tiled(program, *arguments):
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": os.environ["NINEFOLD_HOME"]}
    subprocess.run([program, *map(str, arguments)], env=env, check=True, capture_output=True, timeout=100)


def mismatch(path, folder):
    """The share of pixels that clearly differ from Tiled's, once both are softened by a pixel."""
    # Its rasterizer does not open templates, and it outlines zones, which are no part of the picture.
    plain = folder / "plain.tmx"
    tiled("tiled", "--detach-templates", "--export-map", "tmx", path, plain)
    tree = ElementTree.parse(plain)
    for group in tree.iter("objectgroup"):
        group[:] = [each for each in group if each.get("gid")]
    tree.write(plain)
    tiled("tmxrasterizer", plain, folder / "theirs.png")
    screenshot.of_map(path, folder / "ours.png", None)
    ours, theirs = (pygame.image.load(folder / name) for name in ("ours.png", "theirs.png"))
    assert theirs.get_rect().contains(ours.get_rect())  # it grows to take in an offset layer
    softened = []
    for picture in (ours, theirs):
        ground = pygame.Surface(ours.size, depth=32)
        ground.fill("grey40")
        ground.blit(picture)
        softened.append(pygame.transform.smoothscale_by(ground, 0.5))
    alike = pygame.mask.from_threshold(softened[0], "black", (40, 40, 40, 255), softened[1]).count()
    return 1 - alike / (softened[0].width * softened[0].height)


EXACT = {
    **{name: (layer(MIXED, name), None, {}) for name in ("csv", "base64", "zlib", "gzip", "xml")},
    "flips": (layer(FLIPS), None, {}),
    "tall tiles, flipped": (
        layer([0] * 4 + [TALL, 0, TALL | D, 0, 0, TALL | V]),
        sheet() + COLLECTION.format(""),
        {},
    ),
    "render order": (layer([TALL] * 12), COLLECTION.format(""), {"renderorder": "left-up"}),
    "tile offset": (layer(MIXED), sheet(inside='<tileoffset x="4" y="-2"/>'), {}),
    "clear colour": (layer(MIXED), sheet(trans='trans="ff00ff"'), {}),
    "tile objects": (OBJECTS, sheet() + COLLECTION.format(""), {}),
    "object alignment": (
        OBJECTS,
        sheet(more='objectalignment="center"') + COLLECTION.format('objectalignment="topright"'),
        {},
    ),
    "order of kinds": (
        OBJECTS
        + layer([1, 0, 0, 0, 0, 4])
        + '<imagelayer><image source="tall.png"/></imagelayer>'
        + layer([0] * 4 + [3]),
        sheet() + COLLECTION.format(""),
        {},
    ),
    "groups": (
        '<group offsetx="6" opacity="0.8"><group offsety="4">'
        + layer(MIXED, more='opacity="0.6"')
        + "</group></group>"
        '<group visible="0">' + layer([2] * 12) + "</group><imagelayer/>",
        None,
        {},
    ),
    "tint": (layer(MIXED, more='tintcolor="#40ff80"'), None, {}),
    **{
        f"hexes {axis} {index}": (
            layer(MIXED),
            None,
            {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": axis, "staggerindex": index},
        )
        for axis in "xy"
        for index in ("odd", "even")
    },
}


@pytest.mark.parametrize("case", EXACT)
def test_each_feature_is_drawn_as_tiled_draws_it(tmp_path, case):
    body, tilesets, attributes = EXACT[case]
    # Only a stretched object may differ at all: Tiled does not smooth it.
    assert mismatch(write_map(tmp_path, body, tilesets, **attributes), tmp_path) <= 0.003 * (
        "<object" in body
    )


def test_turned_hexes(tmp_path):
    def hexes(*gids):
        body = layer([0, 0, 0, 0, 0, gids[0], 0, gids[1], gids[2]])
        return write_map(
            tmp_path, body, orientation="hexagonal", hexsidelength=8, staggeraxis="x", staggerindex="odd"
        )

    assert [stamp.angle for stamp in maps.load(hexes(1 | D, 1 | R, 1 | D | R)).stamps] == [60, 120, 180]
    assert mismatch(hexes(1 | D, 2 | R | H, 3 | D | R), tmp_path) < 0.06  # their edges are smoothed otherwise


@every_game
def test_a_shipped_map_looks_as_in_tiled_and_works_once_tiled_has_saved_it(rules, tmp_path):
    built_in = maps.of(rules.id)
    assert mismatch(built_in.path, tmp_path) < 0.01
    tiled("tiled", "--export-map", "tmx", built_in.path, tmp_path / "again.tmx")
    again = own_files.read_board(tmp_path / "again.tmx", rules.id)
    assert [stamp.image for stamp in again.stamps] == [stamp.image for stamp in built_in.stamps]
    for name, zone in built_in.zones.items():
        assert again.zones[name].rect == pytest.approx(zone.rect, abs=0.01)


@pytest.mark.skipif(not (EXAMPLES / "desert.tmx").is_file(), reason="Tiled's example maps are not installed")
@pytest.mark.parametrize(
    "name",
    ["orthogonal-outside", "hexagonal-mini", "test_hexagonal_tile_60x60x30", "sticker-knight/map/sandbox"],
)
def test_tileds_own_examples(tmp_path, name):
    examples = shutil.copytree(EXAMPLES, tmp_path / "examples")
    for packed in examples.rglob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    assert mismatch(examples / f"{name}.tmx", tmp_path) < 0.01
