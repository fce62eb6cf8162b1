"""Reads a .tmx file into a Board. The only module that uses pytmx."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import cos, radians, sin
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from maps.board import BadMap, Board, Stamp, Zone
from maps.geometry import Grid, HexGrid, Point, SquareGrid
from maps.normalise import FLAGS, Layer, PlainMap, normalise

_FLIP_X, _FLIP_Y, _DIAGONAL, _TURN_120 = (1 << bit for bit in (31, 30, 29, 28))
_LARGEST = 1_000_000  # cells in a layer


class _TiledMap(pytmx.TiledMap):  # type: ignore[misc]
    """Keeps Tiled's own tile numbers. pytmx renumbers them, and loses a hex's turn in doing so."""

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        return tiled_gid

    def reload_images(self) -> None:
        """Images are drawn later, at the size of the window."""


def load(path: Path) -> Board:
    try:
        plain = normalise(path)
        tiled = _TiledMap(invert_y=False)
        tiled.filename = str(path)
        tiled.parse_xml(plain.root)
        return _Reader(path, plain, tiled).board()
    except BadMap:
        raise
    except (KeyError, AttributeError) as error:
        raise BadMap(f"{path}: damaged map: {error} is missing") from error
    except (ValueError, TypeError, OSError, EOFError, RecursionError, struct.error, zlib.error) as error:
        raise BadMap(f"{path}: damaged map: {error}") from error


@dataclass
class _Reader:
    path: Path
    plain: PlainMap
    tiled: Any

    def board(self) -> Board:
        tiled = self.tiled
        if min(tiled.width, tiled.height, tiled.tilewidth, tiled.tileheight) < 1:
            raise BadMap(f"{self.path}: the map and its tiles must have a width and a height")
        if tiled.width * tiled.height > _LARGEST:
            raise BadMap(f"{self.path}: {tiled.width}×{tiled.height} is over the limit of {_LARGEST:,} tiles")
        grid = self._grid()
        # pytmx keeps the order within each kind of layer.
        tile_layers = iter(layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer))
        object_layers = iter(tiled.objectgroups)
        stamps: list[Stamp] = []
        zones: dict[str, Zone] = {}
        for layer in self.plain.layers:
            if layer.node.tag == "layer":
                found = list(self._tiles(next(tile_layers), grid))
            elif layer.node.tag == "imagelayer":
                found = list(self._image(layer.node))
            else:
                objects = list(zip(next(object_layers), layer.node.findall("object"), strict=True))
                zones |= {each.name: self._zone(each, node, layer) for each, node in objects if each.name}
                if layer.node.get("draworder") != "index":
                    objects.sort(key=lambda pair: pair[0].y)
                found = [self._tile_object(each) for each, _ in objects if each.gid and each.visible]
            if layer.visible:
                stamps += [
                    replace(s, centre=_add(s.centre, layer.offset), opacity=layer.opacity) for s in found
                ]
        colour = tiled.background_color and "#" + tiled.background_color[-6:]
        return Board(self.path, grid.extent(tiled.width, tiled.height), colour, grid, tuple(stamps), zones)

    def _grid(self) -> Grid:
        tiled = self.tiled
        if tiled.orientation == "orthogonal":
            return SquareGrid(tiled.tilewidth, tiled.tileheight)
        # Tiled rounds a hex down to even pixels.
        width, height, side = tiled.tilewidth & ~1, tiled.tileheight & ~1, int(tiled.hexsidelength)
        return HexGrid(width, height, side, tiled.staggeraxis == "x", int(tiled.staggerindex == "odd"))

    def _tile(self, gid: int) -> Stamp:
        """A tile with its bottom left corner at the origin."""
        number = gid & ~FLAGS
        owners = [each for each in self.tiled.tilesets if each.firstgid <= number]
        tileset = max(owners, key=lambda each: each.firstgid, default=None)
        crop = None
        if tileset and tileset.source and number - tileset.firstgid < tileset.tilecount:
            source, width, height = tileset.source, tileset.tilewidth, tileset.tileheight
            row, column = divmod(number - tileset.firstgid, max(1, tileset.columns))
            left = tileset.margin + column * (width + tileset.spacing)
            crop = (left, tileset.margin + row * (height + tileset.spacing), width, height)
        elif tileset and (known := self.tiled.gidmap.get(number)):
            tile = self.tiled.tile_properties[known[0][0]]
            source, width, height = tile["source"], int(tile["width"]), int(tile["height"])
        else:
            raise BadMap(f"{self.path}: tile {number} is in none of its tilesets")
        centre = (width / 2 + float(tileset.offset[0]), -height / 2 + float(tileset.offset[1]))
        return Stamp(Path(source), crop, centre, (width, height), bool(gid & _FLIP_X), bool(gid & _FLIP_Y))

    def _tiles(self, layer: Any, grid: Grid) -> Iterator[Stamp]:
        if [len(row) for row in layer.data] != [layer.width] * layer.height:
            raise BadMap(
                f"{self.path}: layer {layer.name!r} does not hold {layer.width}×{layer.height} tiles"
            )
        models = {gid: _turned(self._tile(gid), gid, grid) for row in layer.data for gid in set(row) if gid}
        cells = [(grid.centre((column, row)), gid) for column, row, gid in layer if gid]
        for (x, y), gid in sorted(cells, key=lambda cell: cell[0][1]):
            corner = (x - grid.tile_width / 2, y + grid.tile_height / 2)
            yield replace(models[gid], centre=_add(corner, models[gid].centre))

    def _image(self, layer: Element) -> Iterator[Stamp]:
        image = layer.find("image")
        if image is not None and image.get("source"):
            width, height = float(image.attrib["width"]), float(image.attrib["height"])
            yield Stamp(
                self.path.parent / image.attrib["source"], None, (width / 2, height / 2), (width, height)
            )

    def _tile_object(self, thing: Any) -> Stamp:
        tile = self._tile(thing.gid)
        width, height = thing.width or tile.size[0], thing.height or tile.size[1]
        centre = _placed(
            (tile.centre[0] * width / tile.size[0], tile.centre[1] * height / tile.size[1]), thing
        )
        return replace(tile, centre=centre, size=(width, height), angle=thing.rotation)

    def _zone(self, thing: Any, node: Element, layer: Layer) -> Zone:
        line = next((child for child in node if child.tag in ("polygon", "polyline")), None)
        if line is not None:
            corners = [(float(x), float(y)) for x, y in (p.split(",") for p in line.attrib["points"].split())]
        else:
            top = -thing.height if thing.gid else 0  # a tile object hangs from its bottom corner
            corners = [
                (0, top),
                (thing.width, top),
                (thing.width, top + thing.height),
                (0, top + thing.height),
            ]
        points = tuple(_add(_placed(corner, thing), layer.offset) for corner in corners)
        xs, ys = zip(*points, strict=True)
        bounds = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return Zone(thing.name, *bounds, points, thing.type, self.plain.properties[node])


def _turned(tile: Stamp, gid: int, grid: Grid) -> Stamp:
    if isinstance(grid, HexGrid):
        return replace(tile, angle=60 * bool(gid & _DIAGONAL) + 120 * bool(gid & _TURN_120))
    if not gid & _DIAGONAL:
        return tile
    shift = (tile.size[1] - tile.size[0]) / 2  # its corner stays put as width and height swap
    centre = _add(tile.centre, (shift, shift))
    return replace(tile, centre=centre, angle=90, flip_x=tile.flip_y, flip_y=not tile.flip_x)


def _placed(point: Point, thing: Any) -> Point:
    """A point of an object, turned with it about its origin."""
    c, s = cos(radians(thing.rotation)), sin(radians(thing.rotation))
    return thing.x + point[0] * c - point[1] * s, thing.y + point[0] * s + point[1] * c


def _add(one: Point, other: Point) -> Point:
    return one[0] + other[0], one[1] + other[1]
