"""Face-up cards as pieces, and the room that each gets."""

from math import ceil

from game.rules.autumn import wording
from game.rules.autumn.pieces import Card
from game.rules.autumn.realm import Realm
from game.rules.autumn.view import AutumnView
from maps import Zone
from scenes.games.autumn.cards import FULL, Back, Face
from sprites.piece import Piece
from sprites.units import Point, Size

_GAP = 2
_NARROWEST = 107  # that shows the longest name
_WIDEST = 146  # for a card that is too short to be upright
_SHORTEST = 23


def spread(zone: Zone, count: int) -> tuple[list[Point], Size]:
    """The centres and the size of so many cards that share a zone. They take all the room that they can use.

    Cards get shorter before they get narrower, so that their names are the last thing to go.
    """
    across = max(1, int((zone.width + _GAP) // (_NARROWEST + _GAP)))
    most_rows = max(1, int((zone.height + _GAP) // (_SHORTEST + _GAP)))
    rows = min(max(1, ceil(count / across)), most_rows)
    columns = max(1, ceil(count / rows))
    height = min(FULL[1], (zone.height + _GAP) // rows - _GAP)
    width = min(FULL[0] if height > FULL[0] else _WIDEST, (zone.width + _GAP) // columns - _GAP)
    return zone.spread(count, [(max(_SHORTEST, width), max(_SHORTEST, height))], _GAP)


def card_piece(view: AutumnView, card: Card, at: Point, size: Size, owner: Realm | None = None) -> Piece:
    """`owner` is the realm whose tableau the card is in, if it has been played."""
    design, kind = view.cards.designs[card], view.cards.kind_of[card]
    bonus, help_ = 0, wording.explained(view.cards, card)
    if owner and view.cards.effects["score"][card]:
        bonus = owner.bonus(view.cards, card)
        help_ += f"\nIts bonus stands at {bonus}."
    return Piece(
        f"card/{card}",
        Face(design, kind, size, owner is not None, bonus),
        at,
        loose=True,
        kind=kind,
        face=card,
        source=f"deck/{kind}",
        sink=f"deck/{kind}",
        back=Back(kind, size),
        title=design.name,
        help=help_,
        enlarged=Face(design, kind),
    )
