"""How the tiles look, and where crew stand on them."""

from typing import ClassVar

from game.rules.arc.pieces import ATTACKS, Hazard, Stores, Structure
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import CardBack
from sprites.symbols import Symbols
from sprites.type import Style, width_of
from sprites.units import Point, Size, inset

FULL = 104  # the width of a tile that has all the room it wants
LINE, PALE, DEEP, ALERT = "#9fdcff", "#d6ecff", "#0a1830", "#ff8a70"
CARGO = "#f3d9a4"
SYMBOLS = Symbols(
    {
        "energy": ("lightning", "#ffdf60"),
        "supply": ("package", "#a4e888"),
        "tile": ("square", PALE),
        "cargo": ("stack", CARGO),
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

PRINTED_FROM = 72  # a narrower tile shows no figures
_NAMED_FROM: Size = (44, 26)  # a smaller tile shows only its picture
_SMALL_NAME = Style(13, "#ffffff")
_SMALL_BAND = 16  # the height of the name on a tile that shows no figures


def _text_style(width: float) -> Style:
    return Style(max(13, round(width / 9)), "#ffffff", "bold")


def _band(width: float) -> float:
    """The height of the name at the head of a tile, and of the figures at its foot."""
    return _text_style(width).line_height


def _figures(stores: Stores) -> str:
    parts = ((stores.energy, "{energy}"), (stores.supply, "{supply}"))
    return "".join(f"{amount}{symbol}" for amount, symbol in parts if amount)


def _formula(tile: Structure | Hazard, roomy: bool) -> str:
    """A tile's rule in symbols."""
    if isinstance(tile, Hazard):
        ways = [_figures(cost) for cost in tile.damage]
        if tile.or_tile:
            ways.append("{tile}")
        event = f"{{{tile.event}}}" if tile.event else ""
        return f"−{'/'.join(ways)}{event}"
    result = _figures(tile.gain) + (f"{{{tile.action}}}" if tile.action else "") + _figures(tile.loot)
    if not result and tile.gathers:
        return "{cargo}"
    if tile.usage:
        return _figures(tile.usage) + (" → " if roomy else "›") + result
    return f"+{result}" if tile.gain else result


def _rim(tile: Structure | Hazard) -> str:
    if isinstance(tile, Hazard):
        return "#e8503a"
    if tile.action in ATTACKS:
        return "#d8a0a0"
    return "#a8cca8" if tile.makes_stores else "#b4c6dc"


def _is_printed(size: Size) -> bool:
    return min(size) >= PRINTED_FROM


def _is_named(size: Size) -> bool:
    return size[0] >= _NAMED_FROM[0] and size[1] >= _NAMED_FROM[1]


def socket(size: Size, capacity: int, index: int) -> Point:
    """Where a crew member stands, from the centre of a tile."""
    (width, height), crew = size, crew_size(size)
    if not _is_printed(size):  # they stand in a row from the right, which leaves the left for the cargo
        return width / 2 - crew * (0.5 + 0.62 * index) - 1, (height - crew) / 2 - 2
    across = ((0.27,), (0.27, -0.27), (0.3, -0.3, 0.0))[capacity - 1][index]
    return across * width, (height - crew) / 2 - _band(width) - 3


def crew_size(size: Size) -> int:
    width, height = size
    if _is_printed(size):
        return round(width * 0.38)
    return round(min(width * 0.42, height - _SMALL_BAND if _is_named(size) else height * 0.48))


def cargo_place(size: Size, cargo: Size) -> Point:
    """Where a tile's cargo lies, from its centre: under its name, or at its foot if it shows no figures."""
    (width, height), left = size, (cargo[0] - size[0]) / 2 + 2
    if _is_printed(size):
        return left + 1, (cargo[1] - height) / 2 + _band(width) + 3
    return left, (height - cargo[1]) / 2 - 1


class Face(Look, frozen=True):
    """A tile. It is square, unless it is given a `height` to fit a ship into a low sheet."""

    depth: ClassVar[float] = 2

    tile: Structure | Hazard
    width: float = FULL
    damaged: bool = False
    height: float | None = None

    def size(self) -> Size:
        return self.width, self.height or self.width

    def paint(self, canvas: Canvas) -> None:
        size, rim = self.size(), _rim(self.tile)
        edge, side = 2.5 if _is_printed(size) else 1.5, min(size)
        canvas.box(canvas.rect, (theme.lighter(rim, 0.3), theme.darker(rim, 0.35)), side / 13)
        canvas.art(f"arc/{self.tile.picture}", inset(canvas.rect, edge), side / 18, self.tile.name)
        if self.damaged:
            canvas.box(canvas.rect, "#30080cb0", side / 13, ALERT, edge)
            crack = ((0.62, 0.04), (0.5, 0.3), (0.64, 0.46), (0.4, 0.66), (0.46, 0.96))
            canvas.line([(x * size[0], y * size[1]) for x, y in crack], ALERT, edge * 0.7)
            at = (size[0] * 0.78, size[1] * 0.38) if _is_printed(size) else (size[0] * 0.55, size[1] * 0.7)
            canvas.icon("warning", at, max(13, side * 0.24), "#ffd060")
        if _is_printed(size):
            self._paint_name(canvas, edge, _text_style(self.width), _band(self.width))
            self._paint_figures(canvas, edge)
        elif _is_named(size):
            self._paint_name(canvas, edge, _SMALL_NAME, _SMALL_BAND - edge)

    def _paint_name(self, canvas: Canvas, edge: float, style: Style, band: float) -> None:
        tile, width = self.tile, self.width
        canvas.box((edge, edge, width - 2 * edge, band), DEEP + "e0", 3)
        title = tile.name if width_of(tile.name, style) <= width - 12 else tile.label
        canvas.text(title, (width / 2, edge + band / 2), style, "centre", width - 2)

    def _paint_figures(self, canvas: Canvas, edge: float) -> None:
        tile, size = self.tile, self.size()
        width, height = size
        formula = "Damaged" if self.damaged else _formula(tile, roomy=width >= 88)
        if formula:
            top = height - edge - _band(width)
            canvas.box((edge, top, width - 2 * edge, _band(width)), DEEP + "e0", 3)
            SYMBOLS.paint(canvas, formula, (0, top), width, _text_style(width), "centre")
        capacity = tile.capacity if isinstance(tile, Structure) else 0
        for index in range(capacity):
            x, y = socket(size, capacity, index)
            at, radius = (width / 2 + x, height / 2 + y), crew_size(size) * 0.25
            canvas.disc(at, radius, DEEP + "90", "#ffffffb0")
            canvas.icon("user", at, radius * 1.1, "#ffffff90")


def back(width: float = FULL) -> CardBack:
    return CardBack("arc/back", (width, width))
