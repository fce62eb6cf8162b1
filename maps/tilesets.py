"""Finds the picture for a tile's number, and flips and turns it as the number says."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from maps.board import BadMap, Stamp
from maps.geometry import Grid, HexGrid, Point

_FLIP_X, _FLIP_Y, _DIAGONAL, _TURN_120 = (1 << bit for bit in (31, 30, 29, 28))
_NUMBER = _TURN_120 - 1


@dataclass(frozen=True)
class Tile:
    picture: Stamp  # at its own size, not yet placed
    tileset: Any  # pytmx's

    def in_cell(self, gid: int, grid: Grid) -> Stamp:
        """Return the picture, positioned relative to the bottom left corner of its cell."""
        on_grid = getattr(self.tileset, "tilerendersize", "tile") == "grid"
        stamp = self._filling((grid.tile_width, grid.tile_height) if on_grid else self.picture.size, (0, 1))
        if isinstance(grid, HexGrid):
            angle = 60 if gid & _DIAGONAL else 0  # on a hexagonal map, this bit means a turn
            if gid & _TURN_120:
                angle += 120
            return stamp._replace(angle=angle)
        if not gid & _DIAGONAL:
            return stamp
        shift = (stamp.size[1] - stamp.size[0]) / 2  # its corner stays put as width and height swap
        centre = (stamp.centre[0] + shift, stamp.centre[1] + shift)
        return stamp._replace(centre=centre, angle=90, flip_x=stamp.flip_y, flip_y=not stamp.flip_x)

    def as_object(self, width: float, height: float) -> Stamp:
        """Return the picture, positioned relative to the origin of a tile object of this size."""
        return self._filling((width or self.picture.size[0], height or self.picture.size[1]), self.anchor)

    @property
    def anchor(self) -> Point:
        """Where in an object of this tile its origin lies, as fractions."""
        name = getattr(self.tileset, "objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = down = 0.5
        if "left" in name:
            across -= 0.5
        if "right" in name:
            across += 0.5
        if "top" in name:
            down -= 0.5
        if "bottom" in name:
            down += 0.5
        return across, down

    def _filling(self, box: Point, anchor: Point) -> Stamp:
        (width, height), (x, y) = self.picture.size, map(float, self.tileset.offset)
        across, down = box[0] / width, box[1] / height
        if getattr(self.tileset, "fillmode", "") == "preserve-aspect-fit":
            across = down = min(across, down)
        centre = ((0.5 - anchor[0]) * box[0] + x * across, (0.5 - anchor[1]) * box[1] + y * down)
        return self.picture._replace(centre=centre, size=(width * across, height * down))


class Tilesets:
    def __init__(self, path: Path, tilesets: list[Any], nodes: list[Element]) -> None:
        self._path = path
        tiles = [{int(tile.attrib["id"]): tile for tile in node.findall("tile")} for node in nodes]
        self._sets = sorted(zip(tilesets, tiles, strict=True), key=lambda pair: -pair[0].firstgid)

    def tile(self, gid: int) -> Tile:
        number = gid & _NUMBER
        for tileset, tiles in self._sets:
            index = number - tileset.firstgid
            if index in tiles:
                index = int(tiles[index].get("shows", index))
            if index >= 0 and (found := _cut(tileset, index) if tileset.source else _whole(tiles.get(index))):
                return Tile(found._replace(flip_x=bool(gid & _FLIP_X), flip_y=bool(gid & _FLIP_Y)), tileset)
        raise BadMap(f"{self._path}: tile {number} is in none of its tilesets; paint over it in Tiled")


def _cut(tileset: Any, index: int) -> Stamp | None:
    """A tile from a sheet."""
    width, height, margin, gap = tileset.tilewidth, tileset.tileheight, tileset.margin, tileset.spacing
    if min(width, height) < 1 or min(margin, gap) < 0:
        return None
    columns, rows = (
        (side - margin + gap) // (tile + gap)
        for side, tile in ((tileset.width, width), (tileset.height, height))
    )
    if not index < max(0, columns) * rows:
        return None
    row, column = divmod(index, columns)
    crop = (margin + column * (width + gap), margin + row * (height + gap), width, height)
    return Stamp(
        Path(tileset.source), (tileset.width, tileset.height), crop, (0, 0), (width, height), tileset.trans
    )


def _whole(tile: Element | None) -> Stamp | None:
    """A tile from a collection of images. It may name a part of its image."""
    image = None if tile is None else tile.find("image")
    if tile is None or image is None:
        return None
    natural = (int(image.attrib["width"]), int(image.attrib["height"]))
    x, y, width, height = (
        int(tile.get(key, n)) for key, n in zip(("x", "y", "width", "height"), (0, 0, *natural), strict=True)
    )
    if min(x, y) < 0 or not (0 < width <= natural[0] - x and 0 < height <= natural[1] - y):
        return None
    return Stamp(
        Path(image.attrib["source"]),
        natural,
        (x, y, width, height),
        (0, 0),
        (width, height),
        image.get("trans"),
    )
