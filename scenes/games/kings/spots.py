"""Where the face-up cards lie. The layout and the gestures both go by this."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.kings import wording
from game.rules.kings.pieces import Card, Pile
from game.rules.kings.view import KingsView
from maps import Board, Zone
from scenes.games.kings import faces
from scenes.games.kings.faces import FULL, SMALL
from sprites.piece import Piece, keys_in
from sprites.units import Point, Size


class Spot(NamedTuple):
    """A face-up card's place."""

    key: str
    card: Card
    at: Point
    size: Size
    spent: bool = False


def _row(place: str, pile: Pile, zone: Zone) -> list[Spot]:
    """Each key stays the same while other cards come and go."""
    size = FULL if zone.height >= FULL[1] else SMALL
    return [
        Spot(key, card, at, size)
        for key, card, at in zip(keys_in(place, pile), pile, zone.row(len(pile), size[0], gap=5), strict=True)
    ]


class Spots:
    def __init__(self, board: Board, view: KingsView) -> None:
        self._board, self._view, self._cards = board, view, view.cards

    def zone(self, part: str, seat: int) -> Zone:
        return self._board.zone(f"{part}-{seat + 1}-of-{len(self._view.realms)}")

    def hand(self) -> list[Spot]:
        return _row("hand", self._view.hand, self._board.zone("hand"))

    def played(self, seat: int) -> list[Spot]:
        view = self._view
        spots = _row(f"played/{seat}", view.realms[seat].table, self.zone("played", seat))
        unused = Counter(view.turn.powers)
        for index, spot in reversed(list(enumerate(spots if seat == view.to_act else ()))):
            unused[spot.card] -= 1
            if self._cards.kinds[spot.card].power and unused[spot.card] < 0 and view.turn.step != "over":
                spots[index] = spot._replace(spent=True)
        return spots

    def fates(self, removed: Sequence[Spot]) -> tuple[Piece, ...]:
        """A mark on every card of the turn: whether this removal would take it."""
        return tuple(
            Piece(f"fate/{spot.key}", faces.Fate(spot.size, spot in removed), spot.at)
            for spot in (*self.played(self._view.to_act), *self.hand())
        )

    def card(self, spot: Spot, seat: int, sink: str) -> Piece:
        kind = self._cards.kinds[spot.card]
        return Piece(
            spot.key,
            faces.Face(kind, spot.size, spot.spent),
            spot.at,
            kind=f"card/{seat}",
            face=spot.card,
            source=f"deck/{seat}",
            back=faces.back(spot.size),
            sink=sink,
            loose=True,
            title=kind.name,
            help=faces.explained(kind) + "\nIts power has been used." * spot.spent,
            enlarged=faces.Face(kind),
        )

    def work(self, name: str, at: Point, size: Size) -> Piece:
        work = self._cards.works[name]
        return Piece(
            f"work/{name}",
            faces.WorkFace(work, size),
            at,
            source="works",
            back=faces.back(size),
            title=work.name,
            help=faces.priced(work),
            enlarged=faces.WorkFace(work),
        )

    def listing(self, pile: Pile) -> str:
        return wording.pile(self._cards, tuple(sorted(pile, key=self._cards.name))) or "nothing"
