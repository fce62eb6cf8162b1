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

PRINTED_FROM = 72  # a narrower tile shows no figures
_NAMED_FROM = 68  # a narrower tile shows only its picture


def _text_style(width: float) -> Style:
    return Style(max(13, round(width / 9)), "#ffffff", "bold" if width >= PRINTED_FROM else "text")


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
    printed = width >= PRINTED_FROM
    return across * width, width / 2 - crew_size(width) / 2 - (_band(width) + 3 if printed else 1)


def crew_size(width: float) -> int:
    return round(width * (0.38 if width >= PRINTED_FROM else 0.48))


class Face(Look, frozen=True):
    depth: ClassVar[float] = 2

    tile: Structure | Hazard
    width: float = FULL
    damaged: bool = False

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        width, rim = self.width, _rim(self.tile)
        edge = 2.5 if width >= PRINTED_FROM else 1.5
        canvas.box(canvas.rect, (theme.lighter(rim, 0.3), theme.darker(rim, 0.35)), width / 13)
        canvas.art(f"arc/{self.tile.picture}", inset(canvas.rect, edge), width / 18)
        if self.damaged:
            canvas.box(canvas.rect, "#30080cb0", width / 13, ALERT, edge)
            crack = ((0.62, 0.04), (0.5, 0.3), (0.64, 0.46), (0.4, 0.66), (0.46, 0.96))
            canvas.line([(x * width, y * width) for x, y in crack], ALERT, edge * 0.7)
            canvas.icon("warning", (width * 0.27, width * 0.38), max(13, width * 0.28), "#ffd060")
        if width >= _NAMED_FROM:
            self._paint_name(canvas, edge)
        if width >= PRINTED_FROM:
            self._paint_figures(canvas, edge)

    def _paint_name(self, canvas: Canvas, edge: float) -> None:
        tile, width, style = self.tile, self.width, _text_style(self.width)
        canvas.box((edge, edge, width - 2 * edge, _band(width)), DEEP + "e0", 3)
        title = tile.name if width_of(tile.name, style) <= width - 12 else tile.label
        canvas.text(title, (width / 2, edge + _band(width) / 2), style, "centre", width - 6)

    def _paint_figures(self, canvas: Canvas, edge: float) -> None:
        tile, width = self.tile, self.width
        formula = "Damaged" if self.damaged else _formula(tile, roomy=width >= 88)
        if formula:
            top = width - edge - _band(width)
            canvas.box((edge, top, width - 2 * edge, _band(width)), DEEP + "e0", 3)
            SYMBOLS.paint(canvas, formula, (0, top), width, _text_style(width), "centre")
        capacity = tile.capacity if isinstance(tile, Structure) else 0
        for index in range(capacity):
            x, y = socket(width, capacity, index)
            at, radius = (width / 2 + x, width / 2 + y), crew_size(width) * 0.25
            canvas.disc(at, radius, DEEP + "90", "#ffffffb0")
            canvas.icon("user", at, radius * 1.1, "#ffffff90")


def back(width: float = FULL) -> CardBack:
    return CardBack("arc/back", (width, width))
