"""Where the face-up cards lie. The layout and the gestures both go by this."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.kings import wording
from game.rules.kings.pieces import Card, Pile
from game.rules.kings.view import KingsView
from maps import Board, Zone
from scenes.games.kings import faces
from scenes.games.kings.faces import FULL, SHORT, SMALL, SQUAT
from sprites.piece import Piece, keys_in
from sprites.units import Point, Size, shifted

SIZES = (FULL, SHORT, SMALL, *SQUAT)  # largest first
_INDENT = 4


class Spot(NamedTuple):
    """A face-up card's place."""

    key: str
    card: Card
    at: Point
    size: Size
    spent: bool = False


def _spots(place: str, pile: Pile, zone: Zone) -> list[Spot]:
    """A place for each card of a pile. Each key stays the same while other cards come and go."""
    places, size = zone.spread(len(pile), SIZES)
    return [
        Spot(key, card, at, size) for key, card, at in zip(keys_in(place, pile), pile, places, strict=True)
    ]


class Spots:
    def __init__(self, board: Board, view: KingsView) -> None:
        self._board, self._view, self._cards = board, view, view.cards

    def zone(self, part: str, seat: int) -> Zone:
        return self._board.zone(f"{part}-{seat + 1}-of-{len(self._view.realms)}")

    def hand(self) -> list[Spot]:
        return _spots("hand", self._view.hand, self._board.zone("hand"))

    def played(self, seat: int) -> list[Spot]:
        """They lie from the left, so that they stay where they are as more are played."""
        zone = self.zone("played", seat)
        spots = _spots(f"played/{seat}", self._view.realms[seat].table, zone)
        margin = min((spot.at[0] - spot.size[0] / 2 - zone.x for spot in spots), default=0)
        return [
            spot._replace(at=shifted(spot.at, min(0, _INDENT - margin), 0), spent=spent)
            for spot, spent in zip(spots, self._view.spent(seat), strict=True)
        ]

    def prize(self) -> Spot:
        """The rival's card that is being paid for."""
        assert self._view.turn.taking
        rival, card = self._view.turn.taking
        return next(spot for spot in reversed(self.played(rival)) if spot.card == card)

    def marks_for_the_unplayed(self) -> tuple[Piece, ...]:
        """The marks for removing all the unplayed cards. There are none while some are yet to be kept."""
        lost = self._view.lost_with_the_unplayed()
        if lost is None or not self._view.hand:
            return ()
        return self.removal_marks(self.hand() if lost else ())

    def removal_marks(self, removed: Sequence[Spot]) -> tuple[Piece, ...]:
        """A mark for every played or held card, showing whether this removal would take it."""
        return tuple(
            Piece(
                f"fate/{spot.key}",
                faces.FateMark(spot.size, "removed" if spot in removed else "stays"),
                spot.at,
            )
            for spot in (*self.played(self._view.to_act), *self.hand())
        )

    def discard_marks(self, discards: Pile, first: Spot | None = None) -> tuple[Piece, ...]:
        """A mark on each card in the hand that would pay for a take. Of twins, `first` is marked first."""
        unmarked, marks = sorted(self.hand(), key=lambda spot: spot != first), []
        for card in discards:
            spot = next(spot for spot in unmarked if spot.card == card)
            unmarked.remove(spot)
            marks.append(Piece(f"fate/{spot.key}", faces.FateMark(spot.size, "discard"), spot.at))
        return tuple(marks)

    def card(self, spot: Spot, seat: int, sink: str) -> Piece:
        kind = self._cards.kinds[spot.card]
        help_ = faces.explained(kind)
        if spot.spent:
            help_ += "\nIts power has been used."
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
            help=help_,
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
