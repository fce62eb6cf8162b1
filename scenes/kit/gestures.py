"""The ways to mean a move, and which of them are open now."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.state import Move
from sprites.piece import Piece
from sprites.units import Point
from sprites.widgets import ButtonLook, Tone


class Drag(Struct, frozen=True):
    """Carrying one piece to another means a move. Both are named by their keys.

    A player can also click the piece and then the target, or do the same by keys. To make a place on the map
    a target, lay an `Area` piece on its zone.
    """

    piece: str
    target: str
    move: Move
    note: str = ""  # shown on the target while the piece is held
    preview: tuple[Piece, ...] = ()  # laid over the table while the piece is aimed at the target


class Tap(Struct, frozen=True):
    """Clicking a piece means a move. If the piece can also be dragged elsewhere, it takes a second click."""

    piece: str
    move: Move
    note: str = ""  # what it does, such as 'Draw a card', for the button that a phone lists


class Button(Struct, frozen=True):
    """A button on the table, for a choice that no piece stands for."""

    move: Move
    label: str
    at: Point
    icon: str | None = None
    help: str = ""
    width: float | None = None
    height: float = 36
    pinned: bool = False
    greyed: bool = False  # while its move is illegal it is greyed, instead of left out
    preview: tuple[Piece, ...] = ()

    @property
    def piece(self) -> str:
        return f"button/{self.move}"

    def as_piece(self, legal: bool) -> Piece:
        tone: Tone = "plain" if legal else "off"
        look = ButtonLook(self.label, self.icon, tone, self.width, self.height)
        title = self.label if self.help else ""
        return Piece(
            self.piece,
            look,
            self.at,
            pinned=self.pinned,
            fixed=True,
            above=True,
            title=title,
            help=self.help,
            preview=self.preview,
        )


Gesture = Drag | Tap | Button


def pieces_of(gesture: Gesture) -> tuple[str, ...]:
    """The keys of the piece that a gesture takes hold of, and of its target if it has one."""
    return (gesture.piece, gesture.target) if isinstance(gesture, Drag) else (gesture.piece,)


class Offer:
    """One decision's gestures. Where one gesture has several meanings, the legal one counts."""

    def __init__(self, gestures: Iterable[Gesture] = (), legal: Sequence[Move] = ()) -> None:
        self._legal = set(legal)
        self._meanings: dict[str, dict[str | None, Gesture]] = {}  # by piece, then target
        self.buttons: list[Piece] = []
        for gesture in gestures:
            if isinstance(gesture, Button):
                if not (gesture.greyed or self.allows(gesture)):
                    continue
                self.buttons.append(gesture.as_piece(self.allows(gesture)))
            meanings = self._meanings.setdefault(gesture.piece, {})
            target = gesture.target if isinstance(gesture, Drag) else None
            if target not in meanings or (self.allows(gesture) and not self.allows(meanings[target])):
                meanings[target] = gesture
        self._drags = {
            piece: [each for each in meanings.values() if isinstance(each, Drag) and self.allows(each)]
            for piece, meanings in self._meanings.items()
        }
        self.ready = [piece for piece, each in self._meanings.items() if any(map(self.allows, each.values()))]

        # When only one piece can go anywhere, its targets may be clicked without picking it up.
        movable = [piece for piece in self.ready if self.drags(piece) and not self.sole_tap(piece)]
        self.implied = movable[0] if len(movable) == 1 else None

    def __contains__(self, piece: str) -> bool:
        return piece in self._meanings

    def allows(self, gesture: Gesture | None) -> bool:
        return gesture is not None and gesture.move in self._legal

    def meaning(self, piece: str, target: str | None) -> Gesture | None:
        """What it means to take a piece to a target, or with None, to tap it."""
        return self._meanings.get(piece, {}).get(target)

    def likeliest(self, piece: str) -> Gesture:
        """What is probably meant by touching a piece: the first thing that its scene listed."""
        return next(iter(self._meanings[piece].values()))

    def can_be_dragged(self, piece: str) -> bool:
        return any(target is not None for target in self._meanings.get(piece, ()))

    def drags(self, piece: str) -> list[Drag]:
        """The legal ones."""
        return self._drags.get(piece, [])

    def for_move(self, move: Move) -> Gesture:
        return next(
            each for meanings in self._meanings.values() for each in meanings.values() if each.move == move
        )

    def is_target(self, piece: str) -> bool:
        return any(self.allows(meanings.get(piece)) for meanings in self._meanings.values())

    def sole_tap(self, piece: str) -> Gesture | None:
        """A piece's tap, if that is legal and dragging it could mean nothing else."""
        tap = self.meaning(piece, None)
        if tap and self.allows(tap) and all(drag.move == tap.move for drag in self.drags(piece)):
            return tap
        return None
