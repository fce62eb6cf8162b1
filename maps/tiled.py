"""Reads a .tmx file into a Board. The only module that uses pytmx."""

import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import cos, radians, sin
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from maps import limits
from maps.board import BadMap, Board, Stamp, Zone
from maps.geometry import Grid, HexGrid, Point, SquareGrid
from maps.normalise import Layer, normalise
from maps.reading import MapFiles
from maps.tilesets import Tilesets

_SHAPES = ("polygon", "polyline", "ellipse", "point", "text", "capsule")
_DAMAGE = (ValueError, TypeError, ArithmeticError, OSError, RuntimeError, struct.error, zlib.error)


class _TiledMap(pytmx.TiledMap):  # type: ignore[misc]
    """Keeps Tiled's own tile numbers. pytmx renumbers them, and loses a hex's turn in doing so."""

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        return tiled_gid

    def reload_images(self) -> None:
        """Images are drawn later, at the size of the window."""


def load(path: Path) -> Board:
    """Read a map and the files that it names. Raises `BadMap` if any of them cannot be used."""
    board, mistakes = read(path)
    if mistakes:
        raise BadMap(*mistakes)
    return board


def read(path: Path, within: Path | None = None) -> tuple[Board, list[str]]:
    """Like `load`, but a picture that is missing or unusable is left out, and its message is returned.

    With `within`, a map that names any file outside that folder is refused before the file is looked for.
    """
    try:
        reader = _Reader(path, within)
        return reader.board(), list(reader.mistakes)
    except BadMap:
        raise
    except (KeyError, AttributeError) as error:
        raise BadMap(f"{path}: is damaged: {error} is missing; Tiled may be able to mend it") from error
    except _DAMAGE as error:
        raise BadMap(f"{path}: is damaged: {error}; Tiled may be able to mend it") from error


class _Reader:
    def __init__(self, path: Path, within: Path | None) -> None:
        self._path, self._files = path, MapFiles(within)
        self.mistakes: dict[str, None] = {}  # each once, in order
        self._plain = plain = normalise(path, self._files)
        # Only the map's own layers, tilesets and objects go to pytmx, which searches at any depth.
        root = Element("map", plain.root.attrib)
        root.extend([_pruned(node) for node in plain.root])
        self._tiled = tiled = _TiledMap(invert_y=False)
        tiled.filename = str(path)
        tiled.parse_xml(root)
        if min(tiled.width, tiled.height, tiled.tilewidth, tiled.tileheight) < 1:
            raise BadMap(f"{path}: the map and its tiles must have a width and a height")
        self._tile = cache(Tilesets(path, tiled.tilesets, plain.root.findall("tileset")).tile)
        self._grid = self._read_grid()
        self._size = self._grid.extent(tiled.width, tiled.height)

    def board(self) -> Board:
        # pytmx keeps the order within each kind of layer.
        tile_layers = (layer for layer in self._tiled.layers if isinstance(layer, pytmx.TiledTileLayer))
        object_layers = iter(self._tiled.objectgroups)
        stamps: list[Stamp] = []
        zones: list[Zone] = []
        words: list[str] = []
        for layer in self._plain.layers:
            if layer.node.tag == "layer":
                found = self._tiles(next(tile_layers), layer)
            elif layer.node.tag == "imagelayer":
                found = self._image(layer)
            else:
                things = list(zip(next(object_layers), layer.node.findall("object"), strict=True))
                zones += [self._zone(thing, node, layer) for thing, node in things if thing.name]
                if layer.node.get("draworder") != "index":
                    things.sort(key=lambda pair: pair[0].y)
                shown = [(thing, node) for thing, node in things if thing.visible and layer.visible]
                words += [text.text for _, node in shown for text in node.findall("text") if text.text]
                found = (
                    self._tile_object(thing, layer)
                    for thing, _ in shown
                    if thing.gid and self._usable(thing.gid)
                )
            for stamp in found if layer.visible else ():
                stamps.append(stamp)
                if len(stamps) > limits.TILES + limits.OBJECTS:
                    raise BadMap(f"{self._path}: draws more than the limit of {limits.TILES:,} pictures")
        if sum(abs(stamp.size[0] * stamp.size[1]) for stamp in stamps) > limits.PAINTED_PIXELS:
            raise BadMap(
                f"{self._path}: its pictures cover more than the limit of {limits.PAINTED_PIXELS:,} pixels"
            )
        doubled = frozenset(name for name, count in Counter(zone.name for zone in zones).items() if count > 1)
        by_name = {zone.name: zone for zone in zones}
        files = tuple(sorted(self._files.paths))
        warnings = tuple(
            f"{self._path}: the text {text[:40]!r} is not drawn; put it in an SVG or PNG picture"
            for text in words
        )
        background = self._plain.background
        return Board(
            self._path, files, self._size, background, self._grid, tuple(stamps), by_name, doubled, warnings
        )

    def _usable(self, gid: int) -> bool:
        """Return whether a tile can be drawn. If it cannot, the reason is noted."""
        try:
            mistake = self._files.unusable.get(self._tile(gid).picture.image)
        except BadMap as error:
            mistake = str(error)
        if mistake:
            self.mistakes[mistake] = None
        return not mistake

    def _read_grid(self) -> Grid:
        tiled = self._tiled
        if tiled.orientation == "orthogonal":
            return SquareGrid(tiled.tilewidth, tiled.tileheight)
        # Tiled rounds a hex down to even pixels.
        width, height, side = tiled.tilewidth & ~1, tiled.tileheight & ~1, int(tiled.hexsidelength)
        if min(width, height) < 2 or not 0 <= side <= max(width, height):
            raise BadMap(f"{self._path}: a {width}×{height} hex cannot have a side of {side}")
        return HexGrid(width, height, side, tiled.staggeraxis == "x", int(tiled.staggerindex != "even"))

    def _tiles(self, tiles: Any, layer: Layer) -> Iterator[Stamp]:
        grid, order = self._grid, self._tiled.renderorder if isinstance(self._grid, SquareGrid) else ""
        used = {gid for row in tiles.data for gid in row if gid}
        usable = [gid for gid in sorted(used) if self._usable(gid)]
        models = {gid: self._tile(gid).in_cell(gid, grid)._replace(tint=layer.tint) for gid in usable}
        cells = [(grid.centre((column, row)), gid) for column, row, gid in tiles if gid in models]
        across, down = (-1 if "left" in order else 1), (-1 if "up" in order else 1)
        for (x, y), gid in sorted(cells, key=lambda cell: (down * cell[0][1], across * cell[0][0])):
            yield models[gid].moved(_add((x - grid.tile_width / 2, y + grid.tile_height / 2), layer.offset))

    def _image(self, layer: Layer) -> Iterator[Stamp]:
        image = layer.node.find("image")
        if image is None or not image.get("source"):
            return
        file = (self._path.parent / image.attrib["source"]).resolve()
        size = self._files.size_or_stand_in(file)
        if file in self._files.unusable:
            self.mistakes[self._files.unusable[file]] = None
            return
        stamp = Stamp(
            file, size, (0, 0, *size), (size[0] / 2, size[1] / 2), size, image.get("trans"), tint=layer.tint
        )
        repeats = [
            range(-int(start // side) - 1, int((extent - start) // side) + 1)
            if layer.node.get(key) == "1"
            else [0]
            for key, start, side, extent in zip(
                ("repeatx", "repeaty"), layer.offset, size, self._size, strict=True
            )
        ]
        for row in repeats[1]:
            for column in repeats[0]:
                yield stamp.moved(_add((column * size[0], row * size[1]), layer.offset))

    def _tile_object(self, thing: Any, layer: Layer) -> Stamp:
        stamp = self._tile(thing.gid).as_object(abs(thing.width), abs(thing.height))
        alpha = round(layer.tint[3] * min(1.0, max(0.0, getattr(thing, "opacity", 1.0))))
        centre = _add(_placed(stamp.centre, thing), layer.offset)
        return stamp._replace(centre=centre, angle=thing.rotation, tint=(*layer.tint[:3], alpha))

    def _zone(self, thing: Any, node: Element, layer: Layer) -> Zone:
        drawn = next(
            (child for child in node if child.tag in _SHAPES), Element("tile" if thing.gid else "rectangle")
        )
        if drawn.tag in ("polygon", "polyline"):
            corners = [
                (float(x), float(y)) for x, y in (p.split(",") for p in drawn.attrib["points"].split())
            ]
        else:
            across, down = self._tile(thing.gid).anchor if thing.gid else (0, 0)
            square = ((0, 0), (1, 0), (1, 1), (0, 1))[: 1 if drawn.tag == "point" else 4]
            corners = [((x - across) * thing.width, (y - down) * thing.height) for x, y in square]
        points = tuple(_add(_placed(corner, thing), layer.offset) for corner in corners)
        xs, ys = zip(*points, strict=True)
        if not all(abs(number) <= limits.COORDINATE for number in xs + ys):
            raise BadMap(f"{self._path}: zone {thing.name!r} lies beyond the limit of {limits.COORDINATE:,}")
        bounds = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return Zone(thing.name, *bounds, points, drawn.tag, thing.type, self._plain.properties[node])


def _pruned(node: Element) -> Element:
    plain = Element(node.tag, node.attrib)
    for child in node:
        if (node.tag, child.tag) in (("layer", "data"), ("objectgroup", "object")) or (
            node.tag == "tileset" and child.tag != "tile"
        ):
            plain.append(Element(child.tag, child.attrib))
            plain[-1].text = child.text
    return plain


def _placed(point: Point, thing: Any) -> Point:
    """A point of an object, turned with it about its origin."""
    c, s = cos(radians(thing.rotation)), sin(radians(thing.rotation))
    return thing.x + point[0] * c - point[1] * s, thing.y + point[0] * s + point[1] * c


def _add(one: Point, other: Point) -> Point:
    return one[0] + other[0], one[1] + other[1]
