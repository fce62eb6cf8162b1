"""What the rulebook shows."""

from collections.abc import Iterator

from game.rules.hex.pieces import HOUSES, Cards
from scenes.games.hex import looks
from scenes.kit.exhibits import Exhibit, Figure, Glimpse


def gallery(cards: Cards) -> Iterator[Exhibit]:
    decay = "Once it is drawn, no mine yields. Ships may cross it, but not mine it."
    yield Exhibit(looks.Tile("decay", None, "Decay"), "Decay", decay, "Tiles", own=False)
    for tile in cards.tiles:
        help_ = "Room for one mine. Its name and picture have no effect on play."
        yield Exhibit(looks.Tile(tile.picture, None, tile.name), tile.name, help_, "Tiles")


def figures(cards: Cards) -> dict[str, Figure]:
    return {
        "pieces": [
            *(Exhibit(looks.SHIPS[seat], f"House {house}") for seat, house in enumerate(HOUSES)),
            Exhibit(looks.MINES[0], "A mine"),
            Exhibit(looks.CRYSTAL, "Spice"),
            Exhibit(looks.Tile("decay"), "Decay"),
        ],
        "table": Glimpse(8, marks=("pile", "supply", "house/0", "ship/0", "cell/0,0/mine")),
        "explore": Glimpse(3, (316, 146, 588, 380)),
        "attack": Glimpse(9, (316, 146, 588, 380), ("ship/0", "cell/1,0/mine")),
    }
