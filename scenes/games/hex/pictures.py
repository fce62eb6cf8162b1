"""What the rulebook shows."""

from collections.abc import Iterator

from game.rules.hex.pieces import DECAY, HOUSES, Cards
from scenes.games.hex import looks
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from sprites.theme import EMBLEMS


def exhibit(cards: Cards, tile: int) -> Exhibit:
    name, help_ = cards.name(tile), "Room for one mine. Its name and picture have no effect on play."
    if tile == DECAY:
        help_ = "Once it is drawn, no mine yields. Ships may cross it, but not mine it."
    return Exhibit(looks.Tile(looks.picture_of(cards, tile), None, name), name, help_, "Tiles", tile != DECAY)


def gallery(cards: Cards) -> Iterator[Exhibit]:
    return (exhibit(cards, tile) for tile in (DECAY, *cards.space_tiles()))


def picture_names(cards: Cards) -> dict[str, list[str]]:
    models = [f"{model}-{house.lower()}" for model in ("ship", "mine") for house in HOUSES]
    return {
        "Tiles": [tile.title for tile in gallery(cards)],
        "Pieces": ["spice", *models],
        "The lights on them, which keep their own colours": [f"{model}-lights" for model in models],
        "The back of every tile": ["back"],
        "The console, and the printed mats": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    return {
        "pieces": [
            *(
                Exhibit(looks.ship(seat, EMBLEMS[seat]), f"House {house}")
                for seat, house in enumerate(HOUSES)
            ),
            Exhibit(looks.mine(0, EMBLEMS[0]), "A mine"),
            Exhibit(looks.CRYSTAL, "Spice"),
            Exhibit(looks.Tile("decay"), "Decay"),
        ],
        "table": Glimpse(8, marks=("pile", "supply", "house/0", "ship/0", "cell/0,0/mine")),
        "explore": Glimpse(3, (316, 146, 588, 380)),
        "attack": Glimpse(9, (316, 146, 588, 380), ("ship/0", "cell/1,0/mine")),
    }
