"""All that the room tells the server. Each update is for one connection, and holds only what it may see."""

from typing import Literal, NamedTuple

from game.ai.hints import Hint
from game.recap import Stage
from game.snapshot import Snapshot
from game.state import View
from maps import Board
from scenes.kit.question import Question
from sprites.own_art import OwnArt

SeatState = Literal["free", "yours", "phone", "closed"]


class SeatLine(NamedTuple):
    seat: int
    name: str
    state: SeatState
    detail: str


class LobbyPage(NamedTuple):
    """Choosing a seat, or waiting for a game."""

    game: str | None
    seats: tuple[SeatLine, ...]
    text: str
    may_rename: bool = False
    players: int = 0  # not counting a seat that is only on offer


class QuestionPage(NamedTuple):
    question: Question
    art: OwnArt  # no table has been set yet, to bring the pictures of its cards


class TableSetting(NamedTuple):
    """What stays the same all through a game. It is sent once, before the pages that go with it."""

    game: str
    board: Board
    cards: object


class LookingBack(NamedTuple):
    """What goes with a table of the past. Each stop is a number of moves, or None at either end."""

    caption: str
    stops: dict[str, int | None]  # a turn "earlier", a move "back", a move "on" and a turn "later"


class TablePage(NamedTuple):
    table: int  # which of the evening's games this is
    snapshot: Snapshot
    hint: Hint | None
    paused: bool
    want_rematch: tuple[int, ...]  # the seats that have asked for one
    note: str = ""  # for a newcomer, on a kind of decision that they have not met before
    looking_back: LookingBack | None = None


Page = LobbyPage | QuestionPage | TablePage


class Recap(NamedTuple):
    """The answer to `requests.Marks`. `public` is an onlooker's view of the last stage."""

    stages: list[Stage]
    own: int | None  # the seat whose own moves go unmarked
    public: View


class Standings(NamedTuple):
    """The answer to `requests.Sheets`. `public` is an onlooker's view of the same position."""

    snapshot: Snapshot
    public: View


class Admitted(NamedTuple):
    admitted: bool


class Secret(NamedTuple):
    """For the phone to keep. An empty one takes the old one away."""

    secret: str


class Refusal(NamedTuple):
    text: str


class Replaced(NamedTuple):
    """The same phone has opened too many other tabs."""

    most_tabs: int


Update = Page | Recap | Standings | Admitted | Secret | Refusal | Replaced

Batch = tuple[TableSetting | None, list[tuple[int, Update]]]  # each update with its connection's number
