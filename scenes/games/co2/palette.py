"""The table's colours and symbols."""

from game.rules.co2.constants import Fuel, Source
from game.rules.co2.pieces import Gain
from sprites import theme
from sprites.canvas import Canvas
from sprites.symbols import Symbols
from sprites.type import Style
from sprites.units import Point

GLASS, PLATE, RIM = "#0b1a22", "#1a313c", "#3c6574"
BRIGHT, DIM = "#e8f4f4", "#a9c4cc"
AMBER, RED, MINT, VIOLET = "#ffc65c", "#ff8f7c", "#8fe6b8", "#7b4cc0"

SMALL, LABEL, FAINT = Style(13, BRIGHT), Style(13, BRIGHT, "bold"), Style(13, DIM)

SOURCE_MARKS: dict[Source, tuple[str, str]] = {  # a light colour, and an icon
    "forestation": ("#74d07c", "tree"),
    "solar": ("#ffd254", "sun"),
    "fusion": ("#c4a4ff", "atom-bold"),
    "biomass": ("#e8a874", "plant"),
    "recycling": ("#64d4e4", "recycle-bold"),
}
FUEL_COLOURS: dict[Fuel, str] = {"coal": "#77706e", "oil": "#b06a48", "gas": "#8494b0"}

ICONS = {
    "coin": ("coins", AMBER),
    "cube": ("cube", "#ffffff"),
    "permit": ("seal", "#cfa8ff"),
    "point": ("star", AMBER),
    "expertise": ("graduation-cap", MINT),
    "scientist": ("flask", MINT),
}
SYMBOLS = Symbols(ICONS)


def in_symbols(gain: Gain) -> str:
    things = {
        "coin": gain.coins,
        "cube": gain.cubes,
        "permit": gain.permits,
        "point": gain.points,
        "expertise": gain.expertise,
        "scientist": int(gain.research),
    }
    return " ".join(f"{number}{{{thing}}}" for thing, number in things.items() if number)


def paint_source(canvas: Canvas, source: Source, at: Point, radius: float) -> None:
    colour, icon = SOURCE_MARKS[source]
    canvas.disc(at, radius, colour)
    canvas.icon(icon, at, radius * 1.5, theme.darker(colour, 0.82))
