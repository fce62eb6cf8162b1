"""All that a phone may ask. Anything else that it sends is refused before it gets any further."""

from typing import Annotated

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


FromPhone = (
    Hello | Sit | Rename | Choose | Gesture | Undo | Hint | Rematch | Enlarge | Preview | Sharpen | Chapter
)


class Play(AtPosition, frozen=True):
    """What the server makes of a gesture. A phone cannot send one."""

    move: Move


class Gone(Request, frozen=True):
    """The server's word that a connection has closed."""


ForRoom = Hello | Sit | Rename | Choose | Play | Undo | Hint | Rematch | Gone
