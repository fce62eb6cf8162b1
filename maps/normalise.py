"""Rewrites a map's XML into the plain form that pytmx reads rightly.

pytmx ignores templates and `class`, reorders layers by kind, and passes nothing from a group to its layers.
It fails on fractional offsets, XML tile data and many custom properties, and unpacks data of any size.
All of that is settled here.
"""

import base64
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from maps import limits
from maps.board import WHITE, BadMap, Colour
from maps.geometry import Point
from maps.reading import MapFiles

_LAYERS = ("layer", "imagelayer", "objectgroup", "group")
# pytmx makes every attribute a field of its own objects, so it is given only those that are used.
_KEPT = {
    "map": "orientation renderorder width height tilewidth tileheight hexsidelength staggeraxis staggerindex",
    "tileset": "firstgid name tilewidth tileheight spacing margin objectalignment tilerendersize fillmode",
    "layer": "name width height",
    "objectgroup": "name draworder",
    "object": "name type x y width height rotation gid visible opacity",
}
# Tilesets that only templates use are numbered from here, far above the map's own.
_TEMPLATE_GIDS, _GIDS_A_TILESET = 1 << 27, 1 << 17
_LENGTHS = (
    "x",
    "y",
    "width",
    "height",
    "offsetx",
    "offsety",
    "rotation",
    "tilewidth",
    "tileheight",
    "opacity",
)


@dataclass(frozen=True)
class Layer:
    """A layer, with what it inherits from its groups worked in."""

    node: Element
    offset: Point = (0.0, 0.0)
    tint: Colour = WHITE  # its opacity too
    visible: bool = True


@dataclass
class PlainMap:
    root: Element  # the map, with embedded tilesets and no groups
    background: str | None
    layers: list[Layer] = field(default_factory=list)  # bottom first
    properties: dict[Element, dict[str, str]] = field(default_factory=dict)  # of each object


def colour_of(text: str) -> Colour:
    """Tiled writes '#rrggbb' or '#aarrggbb', and sometimes leaves out the '#'."""
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


def normalise(path: Path, files: MapFiles) -> PlainMap:
    root = files.xml(path)
    _refuse_unreadable(root, path)
    background = root.get("backgroundcolor")
    plain = PlainMap(Element("map", root.attrib), background and "#" + bytes(colour_of(background)[:3]).hex())
    tilesets = root.findall("tileset")
    first_gids = {
        _beside(path, t.attrib["source"]): int(t.attrib["firstgid"]) for t in tilesets if t.get("source")
    }
    if len(tilesets) > limits.FILES:
        raise BadMap(f"{path}: has more than the limit of {limits.FILES} tilesets")
    plain.root.extend([_embedded(tileset, path, files) for tileset in tilesets])
    _flatten(Layer(root), plain, path)
    mistakes: list[str] = []
    for layer in plain.root.findall("layer"):
        with _noting(mistakes):
            _check_tiles(layer, path)
    for node in plain.root.findall("objectgroup/object"):
        if "template" in node.attrib:
            with _noting(mistakes):
                _apply_template(node, _beside(path, node.attrib["template"]), plain, first_gids, files)
        node.set("type", node.get("class", node.get("type", "")))
        plain.properties[node] = _properties(node)
    for node in list(plain.root.iter()):
        with _noting(mistakes):
            _check_lengths(node, path)
        node[:] = [child for child in node if child.tag != "properties"]
        if node.tag in _KEPT:
            node.attrib = {key: node.attrib[key] for key in _KEPT[node.tag].split() if key in node.attrib}
    if mistakes:
        raise BadMap(*dict.fromkeys(mistakes))
    return plain


@contextmanager
def _noting(mistakes: list[str]) -> Iterator[None]:
    try:
        yield
    except BadMap as error:
        mistakes += error.args


def _beside(path: Path, name: str) -> Path:
    return (path.parent / name).resolve()


def _refuse_unreadable(root: Element, path: Path) -> None:
    if root.tag != "map":
        raise BadMap(f"{path}: is not a Tiled map")
    cures = []
    if (kind := root.attrib["orientation"]) not in ("orthogonal", "hexagonal"):
        cures.append(f"{kind} maps are not read; in Map Properties, set Orientation to Orthogonal")
    if root.get("infinite", "0") != "0":
        cures.append("infinite maps are not read; in Map Properties, untick Infinite")
    if any(data.get("compression") == "zstd" for data in root.iter("data")):
        cures.append("Zstandard is not read; in Map Properties, set Tile Layer Format to CSV")
    cures += [
        f"blend modes are not drawn; in the layer {node.get('name', '')!r}, set Blend Mode to Normal"
        for node in root.iter()
        if node.tag in _LAYERS and node.get("mode", "normal") != "normal"
    ]
    if cures:
        raise BadMap(*(f"{path}: {cure}" for cure in cures))
    sizes = [int(each.attrib["width"]) * int(each.attrib["height"]) for each in root.iter("layer")]
    if max(int(root.attrib["width"]) * int(root.attrib["height"]), sum(map(abs, sizes))) > limits.TILES:
        raise BadMap(f"{path}: has more than the limit of {limits.TILES:,} tiles over all its layers")
    if sum(1 for _ in root.iter("object")) > limits.OBJECTS:
        raise BadMap(f"{path}: has more than the limit of {limits.OBJECTS:,} objects")


def _check_lengths(node: Element, path: Path) -> None:
    for key in _LENGTHS:
        try:
            within = abs(float(node.get(key, "0"))) <= limits.COORDINATE
            cure = "" if within else f"the limit is {limits.COORDINATE:,}"
        except ValueError:
            cure = "write a plain number, such as -12.5"
        if cure:
            where = f"{node.tag} {node.get('name', '')!r}"
            raise BadMap(f"{path}: the {key} of {where} is {node.get(key)!r}; {cure}")


def _embedded(tileset: Element, home: Path, files: MapFiles) -> Element:
    first_gid = tileset.attrib["firstgid"]
    if source := tileset.get("source"):
        home = _beside(home, source)
        if home in files.paths and home not in files.unusable:  # the map names it twice
            files.count_bytes(home)
        try:
            tileset = files.xml(home)
        except BadMap as error:  # a sheet with room for any tile stands in, to find out whether it is used
            files.unusable[home] = str(error)
            tileset = Element("tileset", tilewidth="1", tileheight="1")
            tileset.append(Element("image", source=str(home)))
    plain = Element("tileset", tileset.attrib, firstgid=first_gid)
    plain.extend([child for child in tileset if child.tag in ("image", "tile", "tileoffset")])
    for tile in plain.findall("tile"):
        if (frame := tile.find("animation/frame")) is not None:
            tile.set("shows", frame.attrib["tileid"])  # an animated tile stands still on its first frame
        tile[:] = tile.findall("image")  # pytmx would take collision shapes for a layer
    for image in plain.iter("image"):
        file = _beside(home, image.attrib["source"])
        width, height = files.size_or_stand_in(file)
        image.attrib.update(source=str(file), width=str(width), height=str(height))
    return plain


def _flatten(group: Layer, plain: PlainMap, path: Path) -> None:
    for node in group.node:
        if node.tag not in _LAYERS:
            continue
        _check_lengths(node, path)
        red, green, blue, alpha = colour_of(node.get("tintcolor", "ffffff"))
        own = (red, green, blue, alpha * min(1.0, max(0.0, float(node.get("opacity", "1")))))
        red, green, blue, alpha = (round(a * b / 255) for a, b in zip(group.tint, own, strict=True))
        offset = (
            group.offset[0] + float(node.get("offsetx", 0)),
            group.offset[1] + float(node.get("offsety", 0)),
        )
        layer = Layer(node, offset, (red, green, blue, alpha), group.visible and node.get("visible") != "0")
        if node.tag == "group":
            _flatten(layer, plain, path)
            continue
        plain.layers.append(layer)
        if node.tag != "imagelayer":  # pytmx can hand back a tile's image for one of these
            plain.root.append(node)


def _check_tiles(layer: Element, path: Path) -> None:
    """A layer holds exactly its own size in tiles. Packed data is unpacked no further than that."""
    width, height = int(layer.attrib["width"]), int(layer.attrib["height"])
    data = layer.find("data")
    if data is None:
        raise BadMap(f"{path}: layer {layer.get('name')!r} has no tile data")
    if not data.get("encoding"):
        data.text = ",".join(tile.get("gid", "0") for tile in data)
        data[:], data.attrib = [], {"encoding": "csv"}
    if data.get("encoding") == "csv":
        count = (data.text or "").count(",") + 1.0
    else:
        packed = base64.b64decode(data.text or "")
        if data.attrib.pop("compression", None):
            packed = zlib.decompressobj(wbits=47).decompress(packed, 4 * abs(width * height) + 4)  # or gzip
            data.text = base64.b64encode(packed).decode()
        count = len(packed) / 4
    if count != width * height or width < 1:
        raise BadMap(f"{path}: layer {layer.get('name')!r} does not hold {width}×{height} tiles")


def _apply_template(
    node: Element, path: Path, plain: PlainMap, first_gids: dict[Path, int], files: MapFiles
) -> None:
    template = files.xml(path)
    model, tileset = template.find("object"), template.find("tileset")
    if model is None or sum(1 for _ in model.iter()) > limits.OBJECTS // 25:
        raise BadMap(f"{path}: a template must hold one plain object")
    inherited = dict(model.attrib)
    if tileset is not None and "gid" in inherited:
        source = _beside(path, tileset.attrib["source"])
        if source not in first_gids:  # Tiled leaves out of a map the tilesets that only its templates use
            first_gids[source] = _TEMPLATE_GIDS + len(first_gids) * _GIDS_A_TILESET
            named = Element("tileset", firstgid=str(first_gids[source]), source=str(source))
            plain.root.append(_embedded(named, path, files))
        inherited["gid"] = str(int(inherited["gid"]) + first_gids[source] - int(tileset.attrib["firstgid"]))
    node.attrib = inherited | node.attrib
    own = {child.tag for child in node} - {"properties"}
    node[:0] = [deepcopy(child) for child in model if child.tag not in own]


def _properties(node: Element, prefix: str = "") -> dict[str, str]:
    """Return an object's custom properties as text. Nested ones are named like 'cost.coins' and 'steps.0'."""
    found: dict[str, str] = {}
    for index, each in enumerate([*node.iterfind("properties/property"), *node.iterfind("item")]):
        name = prefix + each.get("name", str(index))
        if each.get("type") in ("class", "list"):
            found |= _properties(each, name + ".")
        else:
            found[name] = each.get("value", each.text or "")
    return found
