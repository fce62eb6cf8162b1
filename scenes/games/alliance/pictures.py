"""What the rulebook shows."""

from collections.abc import Iterator

from game.rules.alliance.pieces import ALLIANCE, DECK_NAMES, FACTIONS, Card, Cards, Deck
from scenes.games.alliance import looks, tutorial, units
from scenes.games.alliance.diagram import Diagram
from scenes.games.alliance.units import card_key
from scenes.kit.exhibits import Exhibit, Figure, Glimpse


def exhibit(cards: Cards, card: Card, owner: Deck | None = None) -> Exhibit:
    """A card in the colours of its own faction, unless a campaign has given it another `owner`."""
    deck = FACTIONS.index(cards.units[card].faction) if owner is None else owner
    face = looks.Face(cards.units[card], deck, units.skill_icon(cards, card))
    return Exhibit(face, cards.name(card), units.explanation(cards, card), f"The {DECK_NAMES[deck]} deck")


def gallery(cards: Cards) -> Iterator[Exhibit]:
    by_deck = sorted(range(len(cards.units)), key=lambda card: FACTIONS.index(cards.units[card].faction))
    return (exhibit(cards, card) for card in by_deck)


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Units": [unit.name for unit in cards.units],
        "The backs of all three decks, or of one": ["back", *(f"back-{faction}" for faction in FACTIONS)],
        "The printed mat": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    return {
        "table": Glimpse(
            6, marks=("tile/0", "tile/36", card_key(tutorial.SOFA), "deck/0", "graveyard/0", "clock")
        ),
        "cards": [exhibit(cards, card) for card in (tutorial.CHEROKEE, tutorial.INCA, tutorial.EQUES)],
        "moves": [Exhibit(Diagram(category, ALLIANCE), "") for category in ("ranged", "scout", "cavalry")],
        "combat": Glimpse(15, (424, 272, 480, 252), (card_key(tutorial.OYO), card_key(tutorial.PRAETORIAN))),
        "support": Glimpse(23, (136, 20, 384, 252), (card_key(tutorial.CHEROKEE), card_key(tutorial.SOFA))),
        "threat": Glimpse(12, (136, 20, 480, 336), (card_key(tutorial.EQUES), card_key(tutorial.INCA))),
    }
