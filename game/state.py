"""What a game in progress is made of: a state, the moves that change it, and what each seat learns."""

import re
from abc import abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import msgspec

from game.errors import IllegalMove
from game.outcome import Outcome


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Move(msgspec.Struct, frozen=True, tag_field="move", tag=_tag, forbid_unknown_fields=True):
    """One decision by a player, such as playing a card. An action with several steps is several moves.

    Subclass it with `frozen=True` for each kind of move, and list the subclasses in `State.move_types`.
    Fields must be hashable and must survive JSON. Saves store the names of the class and its fields, so
    renaming either breaks old saves.

        class PlayCard(Move, frozen=True):  # saved as {"move": "play-card", "card": 3}
            card: int
    """

    # True for a move that is forced on a seat in anybody's turn, such as a discard after an attack. What the
    # table shows of all that happened "since your last turn" then goes back past it, and the log heads a
    # turn with it only if the seat did nothing else.
    out_of_turn: ClassVar[bool] = False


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


NEWS = 100  # the weight of a headline that is always shown, under the turn's own


class Headline(NamedTuple):
    """An event in a few words, to stand for a whole turn in the log. About 32 letters fit on its line.

    Of a turn's headlines the one with the most `weight` is shown, and the rest of the turn is folded under
    it. Weights start at 1. Give `NEWS` to what nobody may miss, such as the start of the last round.

        Headline(f"{names[seat]} takes the trick", weight=2)
    """

    text: str
    weight: int = 1


class View(msgspec.Struct, frozen=True, kw_only=True):
    """Everything that one seat may know. Scenes and computer players are given this, never the real state.

    Subclass it with `frozen=True, kw_only=True`, and keep the card data in a field named `cards`. Build a
    view up from what the seat is allowed to see, rather than copying the state and blanking out its secrets.
    It must share nothing mutable with the state, and must hold all that `Rules.imagine` needs.
    """

    seat: int | None  # None for an onlooker
    to_act: int


M = TypeVar("M", bound=Move)
V = TypeVar("V", bound=View)

Tell = Callable[[Event], None]

tell_nobody: Tell = deque[Event](maxlen=0).append


class State(msgspec.Struct, Generic[M, V], forbid_unknown_fields=True):
    """A whole game in progress, secrets included. Playing a move changes it in place.

    Subclass it with your move and view types, list every kind of move in `move_types`, and keep the card data
    in a field named `cards`. A state is saved as JSON, and must come back equal.

    A game implements the abstract methods, including the three whose names start with an underscore. It
    inherits `why_not`, `play` and `apply`, which are built on them.

        while state.outcome() is None:
            state.play(state.legal_moves()[0])
    """

    move_types: ClassVar[tuple[type[Move], ...]]

    @abstractmethod
    def to_act(self) -> int:
        """Return the seat that decides now, counting from 0. It need not be the seat whose turn it is."""

    def whose_turn(self) -> int:
        """Return the seat whose turn is under way. Unless this is overridden, it is the seat to act.

        Override it if a rival can be asked something in the middle of a turn, such as how to retreat. The log
        and the marks then keep that turn in one piece.
        """
        return self.to_act()

    @abstractmethod
    def legal_moves(self) -> Sequence[M]:
        """Return every move that the seat to act may make. There are none only once the game is over.

        The order must be the same on every run, so it must never depend on the order of a set.
        """

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """Return the result of the game, or None while it is still being played."""

    @abstractmethod
    def view(self, seat: int | None) -> V:
        """Return everything that a seat may know. A `seat` of None gives an onlooker's view."""

    def open_view(self) -> V:
        """Return a view that shows every hand, and every piece that lies face down in play.

        The review of a finished game shows it. The default is the view of the seat to act, which is enough
        for a game with no secrets.
        """
        return self.view(self.to_act())

    @abstractmethod
    def copy(self) -> Self:
        """Return an independent copy, so that a move on either leaves the other unchanged.

        Copy every mutable part, including any `Chance`. Immutable parts, such as the card data and piles that
        are tuples, can be shared. Searches call this very often.
        """

    @abstractmethod
    def _census(self) -> Counter[Hashable]:
        """Count every component, wherever it lies. No move may change the counts.

        The shared tests use this to catch a lost or duplicated card, and opening a save uses it to catch a
        damaged position.
        """

    @abstractmethod
    def _carry_out(self, move: M, tell: Tell) -> None:
        """Make a legal move, and everything that follows from it up to the next decision.

        Call `tell` with each event as it happens. The move is known to be legal, so there is no need to check
        it.
        """

    @abstractmethod
    def _objection(self, move: M) -> str:
        """Return the rule against a move that is known to be illegal, as a sentence with a full stop.

        Work it out from the mover's view, or a refusal could give a secret away. The move's fields have the
        right types but may hold any value, such as an index that is out of range.
        """

    def why_not(self, move: M) -> str | None:
        """Return None for a legal move, or else a sentence that gives the rule against it.

        Anything that is not a well-formed move of this game also gets a sentence, and not an exception.
        """
        if self.outcome() is not None:
            return "The game is over."
        if not self._well_formed(move):
            return f"{move!r} is not a move in this game."
        return None if move in self.legal_moves() else self._objection(move)

    def play(self, move: M) -> list[Event]:
        """Check a move, make it, and return the events that it caused.

        Raises `IllegalMove`, and changes nothing, if the move is not legal. The events include private ones,
        so filter them with `Event.seen_by` before showing them to anyone.
        """
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        events: list[Event] = []
        self._carry_out(move, events.append)
        return events

    def apply(self, move: M) -> None:
        """Make a move without checking it or collecting its events. This is the fast path for searches.

        The move must come from `legal_moves`. Any other may raise an arbitrary error or corrupt the state.
        """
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
