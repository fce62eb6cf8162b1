"""What a game tells the table: where things lie, how they look, and which gesture means which move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from game.match import Seating
from game.state import Event, V
from maps import Board, Zone
from scenes.app import App
from scenes.kit.exhibits import Exhibit, Figure
from scenes.kit.gestures import Gesture
from scenes.kit.tutorial import Tutorial
from sprites import theme
from sprites.look import Look
from sprites.piece import Piece
from sprites.theme import Emblem
from sprites.units import Point


class Stat(NamedTuple):
    """A figure under a seat's name. Three or four fit."""

    icon: str
    figure: object
    meaning: str


class Cue(NamedTuple):
    sound: str
    banner: str = ""  # for the few events that change the whole game
    hold: float = 0.0  # seconds for people to take it in, before the computer or the curtain moves on


class Framing(NamedTuple):
    """For a board that grows: this point of it is shown at that point of the pinned plane."""

    centre: Point
    shown_at: Point
    zoom: float


def printed(key: str, look: Look, zone: Zone, title: str, help: str) -> Piece:
    """A place or a panel in the middle of a zone. It explains itself, and is never carried."""
    return Piece(key, look, zone.centre, fixed=True, title=title, help=help)


class GameScene(ABC, Generic[V]):
    """Positions are in the map's pixels. Its zone 'table', 1040×672, is what the window shows."""

    tutorial: ClassVar[Tutorial | None] = None

    def __init__(self, board: Board, names: Sequence[str]) -> None:
        self.board = board
        self.names = names

    @abstractmethod
    def pieces(self, view: V) -> Iterable[Piece]:
        """Everything on the table, bottom first."""

    @abstractmethod
    def gestures(self, view: V) -> Iterable[Gesture]:
        """All that the acting seat might try, legal or not: the rules sort them and give the reasons."""

    @abstractmethod
    def prompt(self, view: V) -> str:
        """What the acting seat may do. Everyone can read it."""

    @abstractmethod
    def status(self, view: V) -> str:
        """How far the game has come, in a few words."""

    @abstractmethod
    def stats(self, view: V, seat: int) -> Iterable[Stat]: ...

    @abstractmethod
    def cue(self, event: Event) -> Cue | None: ...

    def framing(self, view: V) -> Framing | None:
        return None

    @classmethod
    def prepare(cls, app: App, seating: Seating, cards: Any, deal: Callable[[Any], None]) -> None:
        """Show any screens of the game's own before the deal, then deal with these cards or amended ones."""
        deal(cards)

    @classmethod
    def gallery(cls, cards: Any) -> Iterable[Exhibit]:
        """Every different card, for the rulebook."""
        return ()

    @classmethod
    def figures(cls, cards: Any) -> Mapping[str, Figure]:
        """The rulebook's pictures. Its page shows one as ![caption](pictures/ID-NAME.jpg)."""
        return {}

    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        return theme.EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        """What a seat plays, where seats differ."""
        return ""


AnyGameScene = GameScene[Any]
