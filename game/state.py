"""What a game in progress is made of: a state, the moves that change it, and what each seat learns."""

import re
from abc import abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from game.errors import IllegalMove
from game.outcome import Outcome


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Move(msgspec.Struct, frozen=True, tag_field="move", tag=_tag, forbid_unknown_fields=True):
    """One thing that a hand does at the table. Saves store the class and field names."""


# Names of fields or properties, as an event declares them. A dot reaches inside one: "world.warnings".
Fields = tuple[str, ...]


class Event(msgspec.Struct, frozen=True, kw_only=True):
    """Something that happened. It becomes a line of the log for every seat that may see it.

    An event is public unless it is given `only`. A private event may tell its seats anything that their
    views then show. A public event must declare whatever it brings out of hiding::

        class Refilled(Event, frozen=True):
            reveals: ClassVar[bool] = True
            discloses: ClassVar[Fields] = ("card",)
            cloud: int
            card: Card

    The secrecy tests hold a game to these declarations. They make one move in several worlds that a seat
    cannot tell apart, and fail if the seat sees a difference that no event declared. Declare as little as
    possible: leave out a field that the move itself names, or that follows from another declared field.

    A game in which no event sets `discloses`, `uncovers` or `secret_choice` gets a weaker test, which
    trusts its events and passes over every move that `reveals`. If your game has nothing to declare, set
    `discloses = ()` on any one event to get the full test.
    """

    # Whether it shows the mover something new, or rolls something. Undo stops there.
    reveals: ClassVar[bool] = False

    # The fields of this event that come from a hidden place or from luck, such as a card turned face up.
    discloses: ClassVar[Fields] = ()

    # The fields of the view that gain something hidden which no event carries, such as a newly dealt hand.
    uncovers: ClassVar[Fields] = ()

    # Whether the move behind it is a secret, such as a card played face down. To everyone but the mover and
    # the mover's partners, all such moves must look alike, apart from what is declared above.
    secret_choice: ClassVar[bool] = False

    only: tuple[int, ...] | None = None  # the seats that may see it; None for everyone

    def seen_by(self, seat: int | None) -> bool:
        return self.only is None or seat in self.only


class View(msgspec.Struct, frozen=True, kw_only=True):
    """All that one seat may know. Every view keeps the card data in a field named `cards`."""

    seat: int | None  # None for an onlooker
    to_act: int


M = TypeVar("M", bound=Move)
V = TypeVar("V", bound=View)

Tell = Callable[[Event], None]

tell_nobody: Tell = deque[Event](maxlen=0).append


class State(msgspec.Struct, Generic[M, V], forbid_unknown_fields=True):
    """A whole game, secrets included. Every state keeps its card data in a field named `cards`."""

    move_types: ClassVar[tuple[type[Move], ...]]

    @abstractmethod
    def to_act(self) -> int:
        """The seat that decides now."""

    @abstractmethod
    def legal_moves(self) -> Sequence[M]:
        """In a stable order; empty only once the game is over."""

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def view(self, seat: int | None) -> V: ...

    def open_view(self) -> V:
        """For the review of a finished game: every hand, and every piece that lies face down in play."""
        return self.view(self.to_act())

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def _census(self) -> Counter[Hashable]:
        """Every component, wherever it lies. No move changes the count."""

    @abstractmethod
    def _carry_out(self, move: M, tell: Tell) -> None:
        """Make a legal move, and all that follows from it up to the next decision."""

    @abstractmethod
    def _objection(self, move: M) -> str:
        """The rule against a move that is known to be illegal, from what the mover can see."""

    def why_not(self, move: M) -> str | None:
        """None for a legal move, or the rule that forbids it."""
        if self.outcome() is not None:
            return "The game is over."
        if not self._well_formed(move):
            return f"{move!r} is not a move in this game."
        return None if move in self.legal_moves() else self._objection(move)

    def play(self, move: M) -> list[Event]:
        """Check a move, make it, and say what happened."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        events: list[Event] = []
        self._carry_out(move, events.append)
        return events

    def apply(self, move: M) -> None:
        """Make a move that came from `legal_moves`, unchecked."""
        self._carry_out(move, tell_nobody)

    def _well_formed(self, move: object) -> bool:
        # Constructors check no types, so a round trip does: the rules may then trust every field.
        if type(move) not in self.move_types:
            return False
        try:
            return msgspec.convert(msgspec.to_builtins(move), type(move)) == move
        except (TypeError, ValueError, msgspec.ValidationError):
            return False


S = TypeVar("S", bound=State[Any, Any])
