"""Tiles and tokens, the bays that they lie in, and the legend of their symbols."""

from dataclasses import dataclass
from math import hypot
from typing import ClassVar

from game.rules.arc.pieces import ATTACKS, Hazard, Stores, Structure
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import CardBack
from sprites.symbols import Symbols
from sprites.type import Style, width_of
from sprites.units import Point, Size, inset

FULL = 104  # the width of a tile that has all the room it wants
LINE, PALE, DEEP, ALERT = "#9fdcff", "#d6ecff", "#0a1830", "#ff8a70"
SYMBOLS = Symbols(
    {
        "energy": ("lightning", "#ffdf60"),
        "supply": ("package", "#a4e888"),
        "tile": ("square", PALE),
        "explore": ("compass", LINE),
        "salvage": ("lifebuoy", LINE),
        "scan": ("eye", LINE),
        "wake": ("user-plus", PALE),
        "shield": ("shield", LINE),
        "repair": ("wrench", PALE),
        "missile": ("rocket-launch", ALERT),
        "raid": ("hand-grabbing", ALERT),
        "disable": ("plugs", ALERT),
        "seize": ("magnet", ALERT),
        "breach": ("rocket-launch", ALERT),
        "short": ("plugs", ALERT),
        "casualty": ("user-minus", ALERT),
        "blackout": ("shield-slash", ALERT),
        "windfall": ("hand-grabbing", ALERT),
    }
)
_LEGEND = (
    "{energy} energy   {supply} supply",
    "{explore} explore",
    "{salvage} explore safely",
    "{scan} scan the deck",
    "{wake} wake crew",
    "{shield} raise a shield",
    "{repair} repair",
    "{missile} destroy a tile",
    "{raid} raid stores",
    "{disable} damage a tile",
    "{seize} seize a tile",
)

_PRINTED_FROM = 72  # a narrower tile shows no figures
_NAMED_FROM = 58  # and one narrower still is all picture
_BAND = 17
_PRINT = Style(13, "#ffffff", "bold")


def _figures(stores: Stores) -> str:
    parts = ((stores.energy, "{energy}"), (stores.supply, "{supply}"))
    return "".join(f"{amount}{symbol}" for amount, symbol in parts if amount)


def _formula(tile: Structure | Hazard, roomy: bool) -> str:
    """A tile's rule in symbols."""
    if isinstance(tile, Hazard):
        damage = "/".join([*map(_figures, tile.damage), *["{tile}"] * tile.or_tile])
        return f"−{damage}" + f"{{{tile.event}}}" * bool(tile.event)
    result = _figures(tile.gain) + (f"{{{tile.action}}}" if tile.action else "") + _figures(tile.loot)
    if tile.usage:
        return _figures(tile.usage) + (" → " if roomy else "›") + result
    return f"+{result}" if tile.gain else result


def _rim(tile: Structure | Hazard) -> str:
    if isinstance(tile, Hazard):
        return "#e8503a"
    if tile.action in ATTACKS:
        return "#d8a0a0"
    return "#a8cca8" if tile.gain else "#b4c6dc"


def socket(width: float, capacity: int, index: int) -> Point:
    """Where a crew member stands, from the centre of a tile."""
    across = ((0.27,), (0.27, -0.27), (0.3, -0.3, 0.0))[capacity - 1][index]
    printed = width >= _PRINTED_FROM
    return across * width, width / 2 - crew_size(width) / 2 - (_BAND + 3 if printed else 1)


def crew_size(width: float) -> int:
    return round(width * (0.38 if width >= _PRINTED_FROM else 0.48))


@dataclass(frozen=True)
class Face(Look):
    depth: ClassVar[float] = 2

    tile: Structure | Hazard
    width: float = FULL
    damaged: bool = False

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        width, rim = self.width, _rim(self.tile)
        edge = 2.5 if width >= _PRINTED_FROM else 1.5
        canvas.box(canvas.rect, (theme.lighter(rim, 0.3), theme.darker(rim, 0.35)), width / 13)
        canvas.art(f"arc/{self.tile.picture}", inset(canvas.rect, edge), width / 18)
        if self.damaged:
            canvas.box(canvas.rect, "#30080cb0", width / 13, ALERT, edge)
            crack = ((0.62, 0.04), (0.5, 0.3), (0.64, 0.46), (0.4, 0.66), (0.46, 0.96))
            canvas.line([(x * width, y * width) for x, y in crack], ALERT, edge * 0.7)
            canvas.icon("warning", (width * 0.27, width * 0.38), max(13, width * 0.28), "#ffd060")
        if width >= _NAMED_FROM:
            self._paint_name(canvas, edge)
        if width >= _PRINTED_FROM:
            self._paint_figures(canvas, edge)

    def _paint_name(self, canvas: Canvas, edge: float) -> None:
        tile, width = self.tile, self.width
        style = _PRINT if width >= _PRINTED_FROM else _PRINT._replace(face="text")
        canvas.box((edge, edge, width - 2 * edge, _BAND), DEEP + "e0", 3)
        title = tile.name if width_of(tile.name, style) <= width - 8 else tile.label
        canvas.text(title, (width / 2, edge + _BAND / 2), style, "centre", width + 2)

    def _paint_figures(self, canvas: Canvas, edge: float) -> None:
        tile, width = self.tile, self.width
        if formula := "Damaged" if self.damaged else _formula(tile, roomy=width >= 88):
            top = width - edge - _BAND
            canvas.box((edge, top, width - 2 * edge, _BAND), DEEP + "e0", 3)
            SYMBOLS.paint(canvas, formula, (0, top), width, _PRINT, "centre")
        capacity = tile.capacity if isinstance(tile, Structure) else 0
        for index in range(capacity):
            x, y = socket(width, capacity, index)
            at, radius = (width / 2 + x, width / 2 + y), crew_size(width) * 0.25
            canvas.disc(at, radius, DEEP + "90", "#ffffffb0")
            canvas.icon("user", at, radius * 1.1, "#ffffff90")


def back(width: float = FULL) -> CardBack:
    return CardBack("arc/back", (width, width))


@dataclass(frozen=True)
class Astronaut(Look):
    depth: ClassVar[float] = 2

    colour: str
    number: int
    width: float
    done: bool = False
    idle: bool = False

    def size(self) -> Size:
        return self.width, self.width + 2

    def paint(self, canvas: Canvas) -> None:
        radius = self.width / 2
        centre = (radius, radius)
        canvas.disc((radius, radius + 2), radius, theme.darker(self.colour, 0.55))
        canvas.disc(centre, radius, self.colour, DEEP, radius / 11)
        canvas.art("arc/crew", inset((0, 0, self.width, self.width), radius * 0.14))
        if self.done:
            canvas.disc(centre, radius, DEEP + "38")
            canvas.disc((radius, radius * 0.9), radius * 0.5, DEEP)
            canvas.icon("check-bold", (radius, radius * 0.9), radius * 0.8, "#ffffff")
        elif self.width >= crew_size(_PRINTED_FROM):
            canvas.disc((radius, radius * 0.9), radius * 0.5, DEEP)
            canvas.text(str(self.number), (radius, radius * 0.9), _PRINT, "centre")
        if self.idle:
            badge = (radius * 1.55, radius * 1.6)
            canvas.disc(badge, radius * 0.45, DEEP)
            canvas.icon("moon", badge, radius * 0.78, "#ffdf60")

    def covers(self, offset: Point) -> bool:
        return hypot(*offset) <= self.width * 0.55


@dataclass(frozen=True)
class Store(Look):
    """Where a ship's supply or energy tokens lie, and how many there are."""

    kind: str
    count: int

    def size(self) -> Size:
        return 72, 30

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, DEEP, 9, LINE + "60" if self.count else ALERT)
        if not self.count:
            canvas.icon(SYMBOLS.icons[self.kind][0], (16, 15), 18, ALERT)
        canvas.text(str(self.count), (66, 15), Style(17, "#ffffff" if self.count else ALERT, "bold"), "right")


@dataclass(frozen=True)
class Goods(Look):
    """One supply or energy token."""

    depth: ClassVar[float] = 0.5

    kind: str

    def size(self) -> Size:
        return 24, 24

    def paint(self, canvas: Canvas) -> None:
        canvas.art(f"arc/{self.kind}", canvas.rect)


@dataclass(frozen=True)
class Warhead(Look):
    depth: ClassVar[float] = 5

    def size(self) -> Size:
        return 90, 24

    def paint(self, canvas: Canvas) -> None:
        canvas.art("arc/warhead", canvas.rect)


@dataclass(frozen=True)
class Doomed(Look):
    """Laid over a tile that is about to be lost."""

    width: float
    icon: str

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#c0201888", self.width / 13, ALERT, 2.5)
        canvas.icon(self.icon, (self.width / 2, self.width * 0.42), self.width * 0.36, "#ffffff")


@dataclass(frozen=True)
class Legend(Look):
    """What the symbols on the tiles mean."""

    width: float

    def size(self) -> Size:
        return self.width, 40 + 22 * len(_LEGEND)

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, DEEP, 8, LINE + "30")
        canvas.text("Usage → event", (10, 18), Style(14, LINE, "bold"))
        for row, line in enumerate(_LEGEND):
            SYMBOLS.paint(canvas, line, (8, 34 + 22 * row), canvas.size[0], Style(14, PALE))


@dataclass(frozen=True)
class Bay(Sized):
    """A marked place for a pile."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#0a1026", 12, LINE + "50")

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 12)
