"""The seats' sheets and the piles, for a phone that has asked to see them."""

import game
from game.state import View
from scenes.kit.piles import OpenPile
from scenes.phones import requests
from scenes.phones.server.layout import Json, Layout, for_touch
from scenes.phones.server.pages import figure
from scenes.phones.updates import Standings
from scenes.table.sheets import Sheets

_CARDS_AT_A_TIME = 12  # drawing them holds up every other phone
_CARD_ROOM = (104, 140)  # CSS pixels, as in page/following.css


def of_every_seat(standings: Standings, layout: Layout) -> Json:
    sheets = Sheets(game.load(layout.shared.setting.game), layout.scene, *standings)
    seats = [
        {
            "about": sheets.about(seat),
            "total": sheets.total(seat),
            "facts": [figure(fact, layout.shared.pictures) for fact in sheets.facts(seat)],
        }
        for seat in sheets.seats
    ]
    return {
        "type": "sheets",
        "seats": seats,
        "leaders": sheets.leaders,
        "scoreHeading": sheets.score_heading,
        "scoreCaveat": sheets.score_caveat,
        "scoreRows": sheets.score_rows,
        "piles": [_entry(pile) for pile in sheets.piles],
    }


def enlarged(key: str, view: View, layout: Layout) -> Json:
    """A piece's close-up, with any piles that it opens."""
    piece = layout.piece(key)
    return {
        "type": "enlarged",
        "piece": key,
        "picture": layout.enlarged((piece.enlarged or piece.look) if piece else None),
        "piles": [_entry(pile) for pile in layout.scene.piles(view) if piece and pile.piece == piece.handle],
    }


def cards_of(request: requests.Pile, view: View, layout: Layout) -> Json:
    pile = _find(request, view, layout)
    counted, end = pile.counted(), request.start + _CARDS_AT_A_TIME
    cards = []
    for card, copies in counted[request.start : end]:
        fit = min(room / side for room, side in zip(_CARD_ROOM, card.look.size(), strict=True))
        cards.append({"title": card.title, "copies": copies, "picture": layout.sized(card.look, fit)})
    return _entry(pile) | {
        "type": "pile",
        "remark": for_touch(pile.remark),
        "start": request.start,
        "next": end if end < len(counted) else None,
        "cards": cards,
    }


def one_card(request: requests.Card, view: View, layout: Layout) -> Json | None:
    counted = _find(request, view, layout).counted()
    if request.number >= len(counted):
        return None
    look, title, help_, *_ = counted[request.number][0]
    return {"type": "card", "title": title, "help": for_touch(help_), "picture": layout.enlarged(look)}


def _find(request: requests.Pile | requests.Card, view: View, layout: Layout) -> OpenPile:
    """A pile that has gone since it was listed is empty."""
    piles = {(pile.seat, pile.title): pile for pile in layout.scene.piles(view)}
    return piles.get((request.seat, request.title), OpenPile(request.title, (), seat=request.seat))


def _entry(pile: OpenPile) -> Json:
    return {"seat": pile.seat, "title": pile.title, "count": len(pile.cards)}
