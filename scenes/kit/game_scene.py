"""What a game tells the table: where things lie, how they look, and which gesture means which move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self

from game.match import Seating
from game.options import Setting
from game.seats import Seat
from game.state import Event, V
from maps import Board, Zone
from scenes.app import App
from scenes.kit.exhibits import Exhibit, Figure
from scenes.kit.gestures import Gesture
from scenes.kit.moments import Moment
from scenes.kit.piles import OpenPile
from scenes.kit.tutorial import Tutorial
from scenes.ui.emblems import emblems_of
from sprites import theme
from sprites.look import Look
from sprites.piece import Piece
from sprites.theme import Emblem
from sprites.units import Point, holds

BANNER_TIME = 2.2  # seconds for which each banner is shown

# When a piece is marked as changed. "arrival": it is new, turned over, or in another place under another key.
# "look": also when it looks different. "path": also when it moves, with a trail, or leaves the table.
# "tracks": as "path", but a piece that moves has only the ends of its trail, and no pin.
Marking = Literal["arrival", "look", "path", "tracks"] | None


class Stat(NamedTuple):
    """A figure under a seat's name in the sidebar. Three or four fit, and hovering gives their meanings."""

    icon: str
    figure: object
    meaning: str


class Cue(NamedTuple):
    """What is heard, and perhaps announced, when an event happens."""

    sound: str  # the name of a file in sounds/clips
    banner: str = ""  # for the few events that change the whole game
    hold: float = 0.0  # seconds for people to take it in, before the computer or the curtain moves on
    moment: Moment | None = None  # for a big moment: its effect, and the mark that it leaves
    route: tuple[Point, ...] = ()  # where a piece stood and then each step that it took, to be marked
    clears_marks: bool = False  # the table is laid afresh, so earlier moments and routes are not marked
    waits_for_banner: bool = False  # whether the sound and the effect wait while earlier banners are shown


class Framing(NamedTuple):
    """For a board that grows: this point of it is shown at that point of the pinned plane."""

    centre: Point
    shown_at: Point
    zoom: float


def printed(key: str, look: Look, zone: Zone, title: str, help: str) -> Piece:
    """A place or a panel in the middle of a zone. It is never carried. Hovering shows its help."""
    return Piece(key, look, zone.centre, fixed=True, title=title, help=help)


class GameScene(ABC, Generic[V]):
    """Turns a game's view into a table. Subclass it, and offer the subclass as your package's `SCENE`.

    A scene holds no rule and no state: the same view must always give the same answers. The view may be a
    seat's, an onlooker's (its `seat` is None), or the open view of a review.

    Positions are in the map's pixels. The window shows the part of the map inside the zone named `table`.
    `self.board` has the zones, and `self.names` and `self.emblems` have each seat's name and emblem.
    """

    tutorial: ClassVar[Tutorial | None] = None
    # Whether people bring their own colours and emblems to the table. Set it if every piece takes them from
    # `self.emblems`. An `__init__` or a `for_onlookers` of your own must then pass `emblems` on.
    personal_emblems: ClassVar[bool] = False

    def __init__(self, board: Board, names: Sequence[str], emblems: Sequence[Emblem] = ()) -> None:
        self.board = board
        self.names = names
        self.emblems = tuple(emblems or (self.emblem(seat, len(names)) for seat in range(len(names))))

    @classmethod
    def for_seats(cls, board: Board, seats: Sequence[Seat]) -> Self:
        """The scene for a table at which these seats play."""
        names = [seat.name for seat in seats]
        return cls(board, names, emblems_of(seats)) if cls.personal_emblems else cls(board, names)

    @classmethod
    def emblems_for(cls, seats: Sequence[Seat]) -> tuple[Emblem, ...]:
        """The emblem that each of these seats has at the table."""
        if cls.personal_emblems:
            return emblems_of(seats)
        return tuple(cls.emblem(seat, len(seats)) for seat in range(len(seats)))

    @abstractmethod
    def pieces(self, view: V) -> Iterable[Piece]:
        """Everything on the table, bottom first.

        The table animates from one layout to the next by the pieces' keys. Name a hidden piece by its place
        alone, since a key that followed the card would give the card away.
        """

    @abstractmethod
    def gestures(self, view: V) -> Iterable[Gesture]:
        """All that the acting seat might try, each with the move that it means.

        Every legal move needs a gesture. List likely illegal ones too: the table asks the rules which are
        legal, makes those glow, and shows the rules' reason when one of the others is tried.
        """

    @abstractmethod
    def prompt(self, view: V) -> str:
        """One line that tells the acting seat what it may do.

        It is shown only with the view that it was made from, so it may name that seat's secrets.
        """

    @abstractmethod
    def status(self, view: V) -> str:
        """How far the game has come, in a few words, such as 'Round 3'."""

    @abstractmethod
    def stats(self, view: V, seat: int) -> Iterable[Stat]:
        """The figures to show under one seat's name. The seat need not be the viewer's."""

    @abstractmethod
    def cue(self, event: Event) -> Cue | None:
        """The sound and any banner for an event, or None if it passes in silence."""

    def marking(self, piece: Piece) -> Marking:
        """Which changes to a piece stay marked until the viewer's next turn is over, if any.

        Unless this is overridden, print and fixed pieces with no `kind` are never marked, a piece with a
        `kind` (such as a card) is marked where it arrives, and any other shows its path.
        """
        if not piece.look.depth or (piece.fixed and not piece.kind):
            return None
        return "arrival" if piece.kind else "path"

    def piles(self, view: V) -> Iterable[OpenPile]:
        """Every pile that the viewer may look through. This is called only when somebody asks."""
        return ()

    def facts(self, view: V, seat: int) -> Iterable[Stat]:
        """All that is public about a seat, for its sheet. `view` is an onlooker's. About twelve fit.

        Unless this is overridden, they are the seat's `stats`.
        """
        return self.stats(view, seat)

    @classmethod
    def aliases(cls, cards: Any) -> Mapping[str, str]:
        """The log's words for a card or a place, each with its title, where the two differ.

        Titles in the `gallery` and on the table are found in the log with no help.
        """
        return {}

    def framing(self, view: V) -> Framing | None:
        """For a board that grows: where the camera rests. With None it shows the zone `table`."""
        return None

    def hand(self, view: V) -> Iterable[Piece]:
        """The pieces that a phone shows large along its bottom edge, from left to right.

        One with the key of a piece on the table is the same piece, with the same gestures. It may
        have another look, such as the full card where the table has a crowded one. Its position is unused.

        Unless this is overridden, the hand is the pieces with depth and a title in the zone `curtain`.
        """
        zone = self.board.zones.get("curtain")
        held = (piece for piece in self.pieces(view) if piece.look.depth and piece.title and not piece.fixed)
        return [piece for piece in held if zone and holds(zone.rect, piece.at)]

    def for_onlookers(self) -> "GameScene[V]":
        """The scene for the big screen while hands are on phones, laid out to use the room that a hand takes.

        It is given views that hold no secrets. A public decision can still be made at the big screen, so its
        gestures must fit its pieces. Unless this is overridden, the layout stays as it is.
        """
        return self

    def onlooker_prompt(self, view: V) -> str:
        """What the acting seat is doing, for everybody else. It follows their name: 'is choosing a card.'"""
        return "is playing…"

    @classmethod
    def prepare(cls, app: App, seating: Seating, cards: Any, deal: Callable[[Any], None]) -> None:
        """Show any screens of the game's own before the deal, then call `deal` with the cards to play with.

        Kings overrides this to let people build their decks. If `deal` is never called, no game starts.
        """
        deal(cards)

    @classmethod
    def kept_choice(cls, options: Mapping[str, Setting]) -> str:
        """What `prepare` keeps in `LastSeatings` so as not to ask again, such as "empires", if anything.

        The seating screen then has a button that forgets it.
        """
        return ""

    @classmethod
    def gallery(cls, cards: Any) -> Iterable[Exhibit]:
        """Every different card, for the last pages of the rulebook."""
        return ()

    @classmethod
    def picture_names(cls, cards: Any) -> Mapping[str, Iterable[str]]:
        """What a designer may call their own pictures, under headings, for `customise` and `check` to tell.

        List each `title` that is given to `Canvas.art`, the name of any art that is drawn without one, and
        'mat' if a look calls `Canvas.mat`. If none are listed, they are the files in the art folder.
        """
        return {}

    @classmethod
    def figures(cls, cards: Any) -> Mapping[str, Figure]:
        """The rulebook's pictures, by name. Its page shows one as ![caption](pictures/ID-NAME.jpg)."""
        return {}

    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        """A seat's colour and shape. The usual ones serve up to six seats."""
        return theme.EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        """What a seat plays, such as 'Rome', in a game where seats differ."""
        return ""


AnyGameScene = GameScene[Any]
