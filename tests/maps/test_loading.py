import base64
import re
import zlib

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maps
from game.errors import BadInput
from scenes.commands import screenshot
from tests.kit.tmx import COLLECTION, TALL, H, layer, sheet, write_map

ZONES = """<group offsetx="100.5"><objectgroup offsety="10" visible="0">
<object name="box" class="slot" x="0" y="0" width="20" height="10" rotation="90"><properties>
 <property name="name" value="shadowed"/><property name="x" type="int" value="3"/><property name="note">two
lines</property>
 <property name="cost" type="class" propertytype="Cost"><properties><property name="coins" value="2"/></properties></property>
 <property name="steps" type="list"><item type="int" value="5"/></property></properties></object>
<object name="dot" type="old" x="1" y="2"><point/></object>
<object name="egg" x="0" y="0" width="8" height="4"><ellipse/></object>
<object name="sign" x="0" y="0" width="8" height="4"><text>Hello</text></object>
<object name="road" x="5" y="5" rotation="180"><polyline points="0,0 10,0 10,4"/></object>
<object name="pawn" gid="1" x="0" y="16" width="16" height="16"/>
</objectgroup></group>"""


def test_zones_of_every_shape_with_their_groups_offsets_and_any_property(tmp_path):
    board = maps.load(write_map(tmp_path, ZONES))
    box, dot = board.zone("box"), board.zone("dot")
    assert box.rect == pytest.approx((90.5, 10, 10, 20))
    assert box.properties == {
        "name": "shadowed",
        "x": "3",
        "note": "two\nlines",
        "cost.coins": "2",
        "steps.0": "5",
    }
    assert (box.kind, dot.kind, dot.points) == ("slot", "old", ((101.5, 12),))
    assert [z.shape for z in board.zones.values()] == [
        "rectangle",
        "point",
        "ellipse",
        "text",
        "polyline",
        "tile",
    ]
    assert board.track("road").along(1) == pytest.approx((95.5, 11))
    assert (board.zone("pawn").rect, board.stamps) == ((100.5, 10, 16, 16), ())


def test_external_tilesets_and_templates_are_found_from_their_own_folders(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/set.tsx").write_text(sheet(first="", image="../sheet.png"))
    (tmp_path / "parts/pawn.tx").write_text(
        '<template><tileset firstgid="1" source="set.tsx"/><object name="pawn" gid="2" width="16" height="16">'
        '<properties><property name="a" value="1"/><property name="b" value="1"/></properties></object></template>'
    )
    body = '<objectgroup><object template="parts/pawn.tx" x="0" y="16" width="32"><properties>'
    body += '<property name="b" value="2"/></properties></object></objectgroup>'
    board = maps.load(write_map(tmp_path, body, '<tileset firstgid="7" source="parts/set.tsx"/>'))
    assert [(stamp.crop, stamp.size) for stamp in board.stamps] == [((19, 1, 16, 16), (32, 16))]
    assert board.zone("pawn").properties == {"a": "1", "b": "2"}


def test_a_template_brings_a_tileset_that_the_map_does_not_name(tmp_path):
    (tmp_path / "set.tsx").write_text(sheet(first=""))
    template = f'<template><tileset firstgid="1" source="set.tsx"/><object gid="{2 | H}"/></template>'
    (tmp_path / "pawn.tx").write_text(template)
    body = '<objectgroup><object template="pawn.tx"/><object template="pawn.tx"/></objectgroup>' + layer(
        [TALL]
    )
    stamps = maps.load(write_map(tmp_path, body, COLLECTION.format(""))).stamps
    pawn = ("sheet.png", (19, 1, 16, 16), True)
    assert [(s.image.name, s.crop, s.flip_x) for s in stamps] == [
        pawn,
        pawn,
        ("tall.png", (0, 0, 16, 28), False),
    ]


def test_a_tileset_may_be_named_twice_and_one_that_is_not_used_may_be_missing(tmp_path):
    (tmp_path / "set.tsx").write_text(sheet(first=""))
    tilesets = '<tileset firstgid="1" source="set.tsx"/><tileset firstgid="5" source="set.tsx"/>'
    tilesets += '<tileset firstgid="9" source="gone.tsx"/>' + sheet('firstgid="20"', "gone.png")
    first, second = maps.load(write_map(tmp_path, layer([2, 6]), tilesets)).stamps
    assert first.crop == second.crop == (19, 1, 16, 16)
    with pytest.raises(maps.BadMap, match=r"gone.tsx: cannot be read.*\n.*gone.png: cannot be read"):
        maps.load(write_map(tmp_path, layer([9, 10, 20]), tilesets))


def test_a_repeated_image_spans_the_map(tmp_path):
    body = '<imagelayer repeatx="1" offsetx="20"><image source="tall.png"/></imagelayer>'
    lefts = {stamp.centre[0] - 8 for stamp in maps.load(write_map(tmp_path, body)).stamps}
    assert lefts >= {-12, 4, 20, 36, 52}


def test_a_repainted_image_is_taken_at_its_true_size(tmp_path):
    path = write_map(tmp_path, layer([TALL]), COLLECTION.format(""))
    pygame.image.save(pygame.Surface((40, 50)), tmp_path / "tall.png")
    assert maps.load(path).stamps[0].size == (40, 50)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_as_notepad_saves_it_in_a_folder_with_accents(tmp_path, encoding):
    (folder := tmp_path / "Zoë's maps").mkdir()
    path = write_map(folder, layer([1, 2]) + ZONES)
    before = maps.load(path)
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert maps.load(path) == before


BOMB = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()


@pytest.mark.parametrize(
    ("body", "attributes", "message"),
    [
        ("", {"orientation": "isometric"}, "set Orientation to Orthogonal"),
        ("", {"infinite": 1}, "untick Infinite"),
        (layer([1], "zlib").replace("zlib", "zstd"), {}, "set Tile Layer Format to CSV"),
        (layer([1], more='mode="multiply"'), {}, "set Blend Mode to Normal"),
        (layer([1]).replace("1,0,", ""), {}, "does not hold 4×3 tiles"),
        (layer([5]), {}, "tile 5 is in none of its tilesets"),
        ('<imagelayer><image source="gone.png"/></imagelayer>', {}, "gone.png: cannot be read"),
        ('<imagelayer><image source="map.tmx"/></imagelayer>', {}, "is not an image"),
        ('<objectgroup><object x="nan"/></objectgroup>', {}, "the x of object"),
        (
            '<objectgroup><object name="a" y="1,5"/></objectgroup>',
            {},
            "y of object 'a' is '1,5'; write a plain",
        ),
        ("", {"orientation": "isometric", "infinite": 1}, "Orthogonal\n.*untick Infinite"),
        ("", {"width": 10**6}, "limit of 100,000 tiles"),
        ("<group>" * 40 + "</group>" * 40, {}, "nested deeper than the limit of 32"),
        ("<objectgroup>" + "<object/>" * 5001 + "</objectgroup>", {}, "limit of 5,000 objects"),
        (re.sub(r'(?<=zlib">)[^<]+', BOMB, layer([], "zlib")), {}, "does not hold 4×3 tiles"),
        (" " * 4_000_000, {}, "over the limit of 4 MB"),
        ("<oops>", {}, "mismatched tag: line 3"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_cure(tmp_path, body, attributes, message):
    with pytest.raises(maps.BadMap, match=message):
        maps.load(write_map(tmp_path, body, **attributes))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"type": "map"}', "Save As and choose the XML format"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
    ],
)
def test_json_and_entities_are_refused(tmp_path, text, message):
    (tmp_path / "map.tmj").write_text(text)
    with pytest.raises(maps.BadMap, match=message):
        maps.load(tmp_path / "map.tmj")


def test_an_enormous_image_is_refused_from_its_header(tmp_path):
    path = write_map(tmp_path, layer([1]))
    png = (tmp_path / "sheet.png").read_bytes()
    (tmp_path / "sheet.png").write_bytes(png[:16] + (60_000).to_bytes(4) * 2 + png[24:])
    with pytest.raises(maps.BadMap, match="60000×60000 is over the limit"):
        maps.load(path)


ODD = ["", "0", "-1", "1.5", "99999", "1e400", "nan", "x", "4294967297", ".", "é", "1,2", "map.tmx"]


@settings(max_examples=200)
@given(st.data())
def test_a_mangled_map_is_drawn_or_refused(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp() / "mangled"
    folder.mkdir(exist_ok=True)
    body = (
        layer([1, TALL], "gzip")
        + layer([2], more='opacity="1" tintcolor="#ffffff"')
        + ZONES.replace('"0">', '"1">')
    )
    body += '<imagelayer repeatx="1" offsetx="0"><image source="tall.png" trans="ffffff"/></imagelayer>'
    orientation = data.draw(st.sampled_from(["orthogonal", "hexagonal"]))
    tilesets = sheet(inside='<tileoffset x="0" y="0"/>') + COLLECTION.format("")
    path = write_map(
        folder, body, tilesets, orientation=orientation, hexsidelength=8, backgroundcolor="#102030"
    )
    text = path.read_text(encoding="utf-8")
    for _ in range(data.draw(st.integers(1, 2))):
        found = data.draw(st.sampled_from(list(re.finditer(r' (\w+)="[^"]*"', text))[2:]))
        value = data.draw(st.sampled_from([None, *ODD]))
        text = (
            text[: found.start()] + ("" if value is None else f' {found[1]}="{value}"') + text[found.end() :]
        )
    path.write_text(text, encoding="utf-8")
    try:
        screenshot.of_map(path, folder / "map.png", (200, 200))
    except BadInput as refusal:
        assert str(folder) in str(refusal)  # noqa: PT017
    else:
        assert pygame.image.load(folder / "map.png").size == (200, 200)
