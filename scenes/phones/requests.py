"""All that a phone may ask. Anything else that it sends is refused before it gets any further."""

from typing import Annotated, Literal

import msgspec

from game.state import Move

MOST_PICTURES_KEPT = 900

_Word = Annotated[str, msgspec.Meta(max_length=64)]
_Key = Annotated[str, msgspec.Meta(max_length=400)]
_Number = Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)]


class Request(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Screen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How much detail a phone can show, in its screen's own pixels."""

    density: Annotated[float, msgspec.Meta(gt=0, le=100)] = 3  # to each CSS pixel
    table_width: _Number = 1170  # across the whole table, at the closest that it has been zoomed


class Hello(Request, frozen=True):
    """The first message. The code admits a new phone, and the secret one that has taken a seat."""

    code: _Word = ""
    secret: _Word = ""
    pictures: Annotated[list[_Word], msgspec.Meta(max_length=2 * MOST_PICTURES_KEPT)] = []  # that it has
    screen: Screen = Screen()


class Sit(Request, frozen=True):
    seat: _Number
    name: _Word = ""


class Rename(Request, frozen=True):
    name: _Word


class Choose(Request, frozen=True):
    """Answers a game's question before the deal. The title guards against a list that has changed."""

    answer: _Number
    title: _Key


class AtPosition(Request, frozen=True):
    """Something that was chosen while looking at one position of one game."""

    table: _Number
    position: _Number


class Gesture(AtPosition, frozen=True):
    piece: _Key
    target: _Key | None = None


class Undo(AtPosition, frozen=True):
    pass


class Hint(AtPosition, frozen=True):
    pass


class Rematch(AtPosition, frozen=True):
    pass


# The room answers these, since they need the match's past or an onlooker's view.


class LookBack(Request, frozen=True):
    """Show the table after so many moves, or as this seat's last turn left it, or as it is now."""

    to: _Number | Literal["last-turn", "now"]


class Marks(Request, frozen=True):
    """What has changed on the table that is being shown, and who is ahead."""


class Sheets(Request, frozen=True):
    """Every seat's sheet, and the list of piles."""


Following = LookBack | Marks | Sheets


# The server answers these by itself, from the view that it already has.


class Enlarge(Request, frozen=True):
    piece: _Key


class Preview(Request, frozen=True):
    piece: _Key
    target: _Key | None = None


class Sharpen(Request, frozen=True):
    screen: Screen


class Chapter(Request, frozen=True):
    number: _Number


class Effects(Request, frozen=True):
    """The big moments of the move that has just been shown."""


class Log(Request, frozen=True):
    """Some turns of the log: the latest, or those before this line."""

    before: _Number | None = None


class Name(Request, frozen=True):
    """What a name in the log stands for."""

    name: _Key


class Pile(Request, frozen=True):
    """Some of a pile's cards, from the one numbered `start`."""

    seat: _Number | None
    title: _Key
    start: _Number = 0


class Card(Request, frozen=True):
    """One of a pile's cards, enlarged."""

    seat: _Number | None
    title: _Key
    number: _Number


Drawing = Enlarge | Preview | Chapter | Effects | Log | Name | Pile | Card
FromPhone = Hello | Sit | Rename | Choose | Gesture | Undo | Hint | Rematch | Following | Sharpen | Drawing


class Play(AtPosition, frozen=True):
    """What the server makes of a gesture. A phone cannot send one."""

    move: Move


class Gone(Request, frozen=True):
    """The server's word that a connection has closed."""


ForRoom = Hello | Sit | Rename | Choose | Play | Undo | Hint | Rematch | Following | Gone
