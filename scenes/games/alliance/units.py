"""How a unit shows and explains itself, wherever it lies."""

from game.rules.alliance.field import Boost
from game.rules.alliance.pieces import DECK_NAMES, FACTIONS, Card, Cards, Offensive, Support
from game.rules.alliance.view import AllianceView
from game.rules.alliance.wording import attack_rule, march_rule
from scenes.games.alliance import looks
from sprites.look import Look
from sprites.piece import Piece
from sprites.units import Point

_SKILL_ICONS: dict[type, str] = {Offensive: "lightning", Support: "broadcast-bold"}
_NO_BOOST = Boost()


def card_key(card: Card) -> str:
    return f"card/{card}"


def deck_key(deck: int) -> str:
    return f"deck/{deck}"


def skill_icon(cards: Cards, card: Card) -> str | None:
    return _SKILL_ICONS.get(type(cards.skill(card)))


def face(view: AllianceView, card: Card) -> looks.Face:
    return looks.Face(view.cards.units[card], view.campaign.owners[card], skill_icon(view.cards, card))


def explanation(cards: Cards, card: Card, boost: Boost = _NO_BOOST) -> str:
    unit, skill = cards.units[card], cards.skill(card)
    attack, defence = (
        f"{printed} + {gain} from support" if gain else str(printed)
        for printed, gain in zip((unit.attack, unit.defence), boost, strict=True)
    )
    lines = [
        f"{DECK_NAMES[FACTIONS.index(unit.faction)]} {unit.category.title()}. "
        f"Attack {attack}, Defence {defence}, Range {unit.range}.",
        f"{march_rule(unit.category)} {attack_rule(unit.category)}",
    ]
    if skill:
        lines.append(f"{unit.skill}: {skill.text}")
    lines.append(unit.note)
    return "\n".join(lines)


def reference(view: AllianceView, key: str, card: Card, look: Look, at: Point) -> Piece:
    """A picture of a card, which says nothing of where the card itself is."""
    title, help_ = view.cards.name(card), explanation(view.cards, card)
    return Piece(key, look, at, title=title, help=help_, enlarged=face(view, card))


def card_piece(view: AllianceView, card: Card, look: Look, at: Point) -> Piece:
    """The card itself, face up."""
    deck = view.campaign.owners[card]
    return Piece(
        card_key(card),
        look,
        at,
        title=view.cards.name(card),
        help=explanation(view.cards, card),
        enlarged=face(view, card),
        kind=f"card of {deck}",
        face=card,
        source=deck_key(deck),
        sink=deck_key(deck),
        back=looks.back(deck, looks.CARD[0]),
    )
