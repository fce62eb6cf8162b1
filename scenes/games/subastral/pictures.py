"""What the rulebook shows."""

from collections.abc import Iterator

from game.prose import counted, listed
from game.rules.subastral.events import spoken
from game.rules.subastral.pieces import CLOUDS, PLAYER_COUNTS, Card, Cards
from scenes.games.subastral import looks
from scenes.games.subastral.tutorial import RAINFOREST
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from sprites.piece import keys_in


def gallery(cards: Cards) -> Iterator[Exhibit]:
    decks = [cards.in_play(players) for players in PLAYER_COUNTS]
    for number in range(1, CLOUDS + 1):
        for index, biome in enumerate(cards.biomes):
            card = Card(index, number)
            copies = listed([deck[card] for deck in decks])
            in_all = counted(sum(biome.copies), "card")
            help_ = (
                f"{biome.note}\nThis biome has {in_all} in the box.\n"
                f"Copies of this card for {listed(PLAYER_COUNTS)} players: {copies}."
            )
            yield Exhibit(looks.Face(biome, number), cards.name(card), help_, f"Played on cloud {number}")
    ending = "When it is drawn, finish the round and play one more."
    yield Exhibit(looks.EndCard(), "Game end", ending, "The end", own=False)


def aliases(cards: Cards) -> dict[str, str]:
    """The log says 'a 5 of Taiga' for the card called 'Taiga 5'."""
    every = cards.in_play(max(PLAYER_COUNTS))
    return {spoken(cards, card).removeprefix("a "): cards.name(card) for card in every}


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Biomes": [biome.name for biome in cards.biomes],
        "The card that ends the game": ["Game end"],
        "The back of every card": ["back"],
        "Each journal's page": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    (hand,) = keys_in("hand", [Card(RAINFOREST, 6)])
    return {
        "cards": [Exhibit(looks.Face(cards.biomes[b], n), "") for b, n in ((0, 1), (2, 3), (3, 4), (7, 6))],
        "table": Glimpse(9, marks=("deck", "cloud/2/number", "sun", "journal/0", hand, "crib")),
        "take": Glimpse(5, (256, 44, 528, 254)),
        "order": Glimpse(6, (220, 50, 600, 186)),
        "journal": Glimpse(16, (0, 304, 524, 160)),
    }
