"""One package a game. Each offers `RULES`."""

REGISTRY = (
    "hex",
    "subastral",
)
