"""What the rulebook shows."""

from collections.abc import Iterator

from game.rules.autumn import wording
from game.rules.autumn.pieces import KINDS, Card, Cards
from scenes.games.autumn.cards import FULL, CatastropheFace, Face
from scenes.kit.exhibits import Exhibit, Figure, Glimpse

_SAMPLES = (5, 4, 6, 6)  # of each kind in turn: between them, they bear every sort of mark


def exhibit(cards: Cards, card: Card) -> Exhibit:
    if card in cards.catastrophe_cards:
        catastrophe = cards.catastrophe_on(card)
        help_ = wording.catastrophe_explained(catastrophe)
        return Exhibit(CatastropheFace(catastrophe, FULL), catastrophe.name, help_, "Catastrophes")
    design, kind = cards.designs[card], cards.kind_of[card]
    return Exhibit(Face(design, kind), design.name, wording.explained(cards, card), f"{kind.title()} cards")


def gallery(cards: Cards) -> Iterator[Exhibit]:
    return (exhibit(cards, card) for card in (*cards.empire_cards, *cards.catastrophe_cards))


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Cards": [design.name for design in cards.designs],
        "Catastrophes": [catastrophe.name for catastrophe in cards.catastrophe],
        "The backs of all decks, or of one": ["back", *(f"back-{kind}" for kind in (*KINDS, "catastrophe"))],
        "Each empire's field, and the printed mats": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    decks = zip(cards.of_kind.values(), _SAMPLES, strict=True)
    samples = (cards.designs[deck[place % len(deck)]] for deck, place in decks)
    return {
        "table": Glimpse(
            10,
            marks=(
                "deck/world",
                "time",
                "omen/0",
                "realm/1",
                "army/0",
                "food/0",
                "hand/1/resource/0",
                "hand",
            ),
        ),
        "cards": [
            Exhibit(Face(design, kind), kind.title()) for kind, design in zip(KINDS, samples, strict=True)
        ],
        "decks": Glimpse(6, (0, 0, 464, 168), ("deck/military", "deck/expansion")),
        "attack": Glimpse(10, (0, 170, 630, 274), ("army/0", "shield/1", "food/0")),
        "catastrophe": Glimpse(19, (460, 0, 580, 168), ("struck/51", "time")),
    }
