"""The climate console's colours, each with the icon that goes with it."""

from game.rules.geoengineering.pieces import Family
from game.rules.geoengineering.tracks import Gauge, Hazard
from sprites.symbols import Symbols
from sprites.theme import Emblem

DARK = "#0a1820"
LIGHT = "#eaf6f4"
QUIET = "#a9c6cc"

GAUGES: dict[Gauge, Emblem] = {
    "temperature": Emblem("#ffab85", "thermometer-simple"),
    "rain": Emblem("#86d0ff", "drop"),
    "storm": Emblem("#d2b8ff", "lightning"),
}

HAZARDS: dict[Hazard, Emblem] = {
    "heat": Emblem("#ffab85", "fire"),
    "cold": Emblem("#c4f0ff", "snowflake-bold"),
    "drought": Emblem("#f0d48a", "cactus"),
    "flood": Emblem("#86d0ff", "waves-bold"),
    "storm": GAUGES["storm"],
}

# Dark enough for white print.
FAMILIES: dict[Family, Emblem] = {
    "sky": Emblem("#2a66a8", "cloud"),
    "space": Emblem("#563c94", "planet"),
    "sea": Emblem("#0f6e72", "anchor-bold"),
    "land": Emblem("#86521e", "mountains"),
}

SYMBOLS = Symbols(
    {"die": ("dice-five", "#ffffff"), **{name: (e.icon, e.colour) for name, e in GAUGES.items()}}
)
