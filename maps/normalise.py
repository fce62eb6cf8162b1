"""Rewrites a map's XML into the plain form that pytmx reads rightly.

pytmx ignores templates and `class`, reorders layers by kind, and passes nothing from a group to its layers.
It also fails on fractional offsets and on many custom properties. All of those are settled here.
"""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from maps.board import BadMap
from maps.geometry import Point

FLAGS = 0xF0000000  # the top bits of a tile's number say how it is flipped and turned


@dataclass(frozen=True)
class Layer:
    """A layer, with what it inherits from its groups worked in."""

    node: Element
    offset: Point = (0.0, 0.0)
    opacity: float = 1.0
    visible: bool = True


@dataclass
class PlainMap:
    root: Element  # the map, with embedded tilesets and no groups
    layers: list[Layer] = field(default_factory=list)  # bottom first
    properties: dict[Element, dict[str, str]] = field(default_factory=dict)  # of each object


def normalise(path: Path) -> PlainMap:
    root = _parse(path)
    _refuse_unreadable(root, path)
    plain = PlainMap(Element("map", root.attrib))
    first_gids = {}
    for tileset in root.findall("tileset"):
        if source := tileset.get("source"):
            first_gids[(path.parent / source).resolve()] = int(tileset.attrib["firstgid"])
        plain.root.append(_embedded(tileset, path))
    _flatten(Layer(root), plain)
    for node in plain.root.iter("object"):
        if "template" in node.attrib:
            _apply_template(node, path.parent / node.attrib.pop("template"), first_gids)
        node.set("type", node.attrib.pop("class", node.get("type", "")))
        found = node.iterfind("properties/property")
        plain.properties[node] = {each.attrib["name"]: each.get("value", each.text or "") for each in found}
    for node in list(plain.root.iter()):
        node[:] = [child for child in node if child.tag != "properties"]
    return plain


def _parse(path: Path) -> Element:
    if path.suffix.lower() in (".json", ".tmj", ".tsj", ".tj"):
        raise BadMap(f"{path}: JSON is not read; in Tiled, use Save As and choose the XML format")
    try:
        return ElementTree.parse(path).getroot()
    except OSError as error:
        raise BadMap(f"{path}: cannot be read: {error.strerror}") from error
    except ElementTree.ParseError as error:
        raise BadMap(f"{path}: not a Tiled file: {error}") from error


def _refuse_unreadable(root: Element, path: Path) -> None:
    if root.tag != "map":
        raise BadMap(f"{path}: not a Tiled map")
    cure = None
    if root.get("orientation") not in ("orthogonal", "hexagonal"):
        cure = "set Orientation to Orthogonal or Hexagonal"
    elif root.get("infinite") == "1":
        cure = "untick Infinite"
    elif any(data.get("compression") == "zstd" or not data.get("encoding") for data in root.iter("data")):
        cure = "set Tile Layer Format to CSV"
    if cure:
        raise BadMap(f"{path}: this kind of map is not read; in Tiled's Map Properties, {cure}")


def _embedded(tileset: Element, home: Path) -> Element:
    first_gid = tileset.attrib["firstgid"]
    if source := tileset.get("source"):
        home = home.parent / source
        tileset = _parse(home)
    tileset.set("firstgid", first_gid)
    for image in tileset.iter("image"):
        image.set("source", str((home.parent / image.attrib["source"]).resolve()))
    for tile in tileset.findall("tile"):
        tile[:] = tile.findall("image")  # pytmx would take collision shapes for a layer
    return tileset


def _flatten(group: Layer, plain: PlainMap) -> None:
    for node in group.node:
        if node.tag not in ("layer", "imagelayer", "objectgroup", "group"):
            continue
        across, down = (float(node.attrib.pop(key, "0")) for key in ("offsetx", "offsety"))
        layer = Layer(
            node,
            (group.offset[0] + across, group.offset[1] + down),
            group.opacity * float(node.get("opacity", "1")),
            group.visible and node.get("visible") != "0",
        )
        if node.tag == "group":
            _flatten(layer, plain)
            continue
        plain.layers.append(layer)
        if node.tag != "imagelayer":  # pytmx can hand back a tile's image for one of these
            plain.root.append(node)


def _apply_template(node: Element, path: Path, first_gids: dict[Path, int]) -> None:
    template = _parse(path)
    model, tileset = template.find("object"), template.find("tileset")
    if model is None:
        raise BadMap(f"{path}: this template holds no object")
    if tileset is not None and "gid" in model.attrib:
        source = (path.parent / tileset.attrib["source"]).resolve()
        if source not in first_gids:
            raise BadMap(f"{path}: its tileset {source.name} is not one of the map's")
        shift = first_gids[source] - int(tileset.attrib["firstgid"])
        model.set("gid", str(int(model.attrib["gid"]) + shift))
    node.attrib = model.attrib | node.attrib
    own = {child.tag for child in node} - {"properties"}
    node[:0] = [child for child in model if child.tag not in own]
