"""How the tiles, ships, mines and console look."""

from math import cos, pi, sin
from typing import ClassVar

import pygame

from game.rules.hex.pieces import DECAY, HOUSES, Cards
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import Model, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, width_of
from sprites.units import Point, Size, inset

STARLIGHT = "#dfe4ff"
DIM = "#aab2dc"
SPICE_PINK = "#ffb0d9"
BLIGHT = "#c4e07c"

_RADIUS = 56
_NAME_WIDTH, _LARGEST_NAME = 90, 18  # the room for a name at the top of a tile


def _corners(centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + radius * sin(k * pi / 3), centre[1] - radius * cos(k * pi / 3)) for k in range(6)]


def _within_a_cell(offset: Point) -> bool:
    x, y = abs(offset[0]), abs(offset[1])
    return x <= 52 and y <= 60 - x * 30 / 52


def picture_of(cards: Cards, tile: int) -> str:
    return "decay" if tile == DECAY else cards.space_tile(tile).picture


def name_fits(name: str, type_size: float) -> bool:
    return type_size <= _LARGEST_NAME and width_of(name, Style(type_size, STARLIGHT)) <= _NAME_WIDTH


class NameTag(Look, frozen=True):
    """A tile's name, where it is too large to be printed on the tile."""

    name: str
    type_size: float

    def size(self) -> Size:
        return width_of(
            self.name, Style(self.type_size, STARLIGHT)
        ) + self.type_size / 2, 1.2 * self.type_size

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#12152fe6", self.type_size / 4)
        canvas.text(self.name, canvas.centre, Style(self.type_size, "#ffffff"), "centre")

    def covers(self, offset: Point) -> bool:
        """It may lie over another tile, which must still be the one that is clicked."""
        return False


class FreePlace(Look, frozen=True):
    """Where a tile may be laid. It is seen only when it glows."""

    cover = "none"

    def size(self) -> Size:
        return 62, 72

    def paint(self, canvas: Canvas) -> None:
        pass

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.polygon(_corners(canvas.centre, 34), "#ffffff")

    def covers(self, offset: Point) -> bool:
        """A tile may be dropped anywhere in the cell, although the mark is smaller."""
        return _within_a_cell(offset)


class Hexagon(Look, frozen=True):
    def size(self) -> Size:
        return 100, 120

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.polygon(_corners(canvas.centre, _RADIUS - 1), "#ffffff")

    def covers(self, offset: Point) -> bool:
        return _within_a_cell(offset)


class Socket(Hexagon, frozen=True):
    """A recess in the console, for a tile."""

    label: str

    def paint(self, canvas: Canvas) -> None:
        canvas.polygon(_corners(canvas.centre, _RADIUS - 2), "#00000040", "#7f8cd860", 1.5)
        canvas.text(self.label, canvas.centre, Style(13, DIM), "centre")


class Tile(Hexagon, frozen=True):
    depth: ClassVar[float] = 2.5

    picture: str = "back"
    owner: Emblem | None = None
    name: str = ""
    name_size: float = 13
    visited: bool = False  # dimmed, so that the ship on it stands out
    title: str = ""  # its name even when that is not printed, since a designer's picture goes by it

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.centre
        rim = "#6873b0" if self.owner is None else self.owner.colour
        canvas.polygon(_corners((x, y + 2), _RADIUS), theme.darker(rim, 0.55))
        canvas.art(
            f"hex/{self.picture}", (x - 49, y - 58.5, 98, 114), title=self.title or self.name or self.picture
        )
        corners = _corners((x, y - 1.5), _RADIUS - 1.5)
        if self.visited:
            canvas.polygon(corners, "#090b1ca0")
        if self.name:
            left, right, foot = corners[5], corners[1], y - 17
            cap = [(left[0], foot), left, corners[0], right, (right[0], foot)]
            canvas.polygon(cap, (theme.darker(rim, 0.45), theme.darker(rim, 0.72)))
            canvas.line([cap[0], cap[-1]], rim + "90", 0.8)
            icon = "star-four" if self.owner is None else self.owner.icon
            canvas.icon(icon, (x, y - 43), 10, theme.lighter(rim, 0.4))
            canvas.text(self.name, (x, y - 26), Style(self.name_size, "#ffffff"), "centre", _NAME_WIDTH)
        canvas.polygon(corners, None, rim, 1.5 if self.owner is None else 3)


class HouseModel(Model, frozen=True):
    """A ship or a mine. Its house's grey hull is dyed in its player's colour, under the lights."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        canvas.art(self.art, canvas.rect)
        canvas.surface.fill(self.colour, special_flags=pygame.BLEND_RGB_MULT)
        canvas.art(f"{self.art}-lights", canvas.rect)


def ship(seat: int, emblem: Emblem) -> HouseModel:
    return HouseModel((66, 38), f"hex/ship-{HOUSES[seat].lower()}", emblem.colour)


def mine(seat: int, emblem: Emblem) -> HouseModel:
    return HouseModel((28.5, 30), f"hex/mine-{HOUSES[seat].lower()}", emblem.colour)


CRYSTAL = Model((13.5, 18), "hex/spice")


class Console(Sized, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, ("#1b2044", "#12152f"), 12, "#3b4480")
        canvas.mat(inset(canvas.rect, 1), 11, "#12152fc4")


class Bay(Sized, frozen=True):
    """A recess in the console, with a count and what it counts."""

    icon: str
    label: str
    count: int

    def paint(self, canvas: Canvas) -> None:
        x, height = canvas.centre[0], canvas.size[1]
        canvas.box(canvas.rect, "#0b0d20", 9, "#3b4480")
        canvas.icon(self.icon, (x, 26), 28, SPICE_PINK)
        canvas.text(str(self.count), (x, height - 38), Style(20, STARLIGHT, "bold"), "centre")
        canvas.text(self.label, (x, height - 16), Style(13, DIM), "centre")


class HousePlate(Sized, frozen=True):
    seat: int
    emblem: Emblem
    spice: int
    hold: int

    def paint(self, canvas: Canvas) -> None:
        emblem, (width, height) = self.emblem, canvas.size
        canvas.box(canvas.rect, (theme.darker(emblem.colour, 0.72), "#0b0d20"), 9, emblem.colour, 1.5)
        paint_emblem(canvas, emblem, (20, 20), 11)
        canvas.text(f"House {HOUSES[self.seat]}", (37, 20), Style(17, emblem.colour, "title"))
        canvas.text(str(self.spice), (48, 48), Style(26, SPICE_PINK, "bold"), "right")
        canvas.text("spice in all", (55, 51), Style(14, STARLIGHT))
        canvas.box((7, height - 33, width - 14, 26), "#00000070", 6)
        canvas.text(f"Hold {self.hold}", (14, height - 20), Style(13, DIM))
