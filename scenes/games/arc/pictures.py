"""What the rulebook shows."""

from collections.abc import Iterator

from game.rules.arc import wording
from game.rules.arc.pieces import ATTACKS, Cards, Hazard, Structure, Tile
from scenes.games.arc import faces
from scenes.games.arc.parts import port_key, ship_key, tile_key
from scenes.kit.exhibits import Exhibit, Figure, Glimpse

_ORIGINAL = ("hangar", "missiles", "scanner", "asteroid")
_GROUPS = ("Ship and crew", "Exploring", "Energy and supply", "Weapons", "Hazards")


def gallery(cards: Cards) -> Iterator[Exhibit]:
    for key in sorted(cards.deck(), key=lambda key: _GROUPS.index(_group(cards.face(key)))):
        card = exhibit(cards, key)
        yield card._replace(help=f"{card.help}\n{cards.face(key).copies or 'None'} in the deck.")


def exhibit(cards: Cards, key: Tile) -> Exhibit:
    tile = cards.face(key)
    return Exhibit(
        faces.Face(tile), tile.name, wording.text_of(cards, tile), _group(tile), own=key not in _ORIGINAL
    )


def _group(tile: Structure | Hazard) -> str:
    if isinstance(tile, Hazard):
        return "Hazards"
    if tile.action in ATTACKS:
        return "Weapons"
    if tile.action in ("explore", "salvage", "scan"):
        return "Exploring"
    return "Energy and supply" if tile.makes_stores and tile.copies and not tile.quarters else "Ship and crew"


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Structures": [tile.name for tile in cards.structures.values()],
        "Hazards": [tile.name for tile in cards.hazards.values()],
        "Pieces, and parts of the hull": ["crew", "energy", "supply", "warhead", "prow", "engine"],
        "The back of every tile": ["back"],
        "Each ship's sheet, and the printed mats": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    def tiles(*keys: str) -> list[Exhibit]:
        return [Exhibit(faces.Face(cards.face(key)), cards.name(key)) for key in keys if key in cards.deck()]

    zones = (_own(0, 0), f"{ship_key(0)}/energy", ship_key(1), "deck", "discard", "phase/orders")
    return {
        "table": Glimpse(17, marks=zones),
        "tiles": tiles("hangar", "solar", "hydroponics", "missiles"),
        "crew": Glimpse(10, (184, 240, 486, 320), (_own(0, 1), _own(1, -1), _own(0, -1))),
        "explore": Glimpse(19, (0, 85, 680, 560), (_own(0, 1), "dock/missiles/0", port_key((1, 2)))),
        "hazards": tiles("asteroid", "storm", "radiation", "debris"),
        "loss": Glimpse(30, (184, 120, 486, 360), (_own(1, -1), _own(-1, 0), _own(-2, 0))),
    }


def _own(across: int, down: int) -> str:
    return tile_key(0, (across, down))
