"""One package a game. Each offers `RULES`."""

REGISTRY = (
    "hex",
    "subastral",
    "alliance",
    "oak",
    "geoengineering",
    "autumn",
    "arc",
    "kings",
    "co2",
)
