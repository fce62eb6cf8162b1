"""Who can fill a seat."""

import re
from collections.abc import Sequence
from typing import Literal, get_args
from unicodedata import normalize

import msgspec

from game.ai.levels import LEVELS
from game.errors import BadInput, unknown

HUMAN = "human"
PLAYERS = (HUMAN, *LEVELS)
LONGEST_NAME = 24

_COMPUTER_NAMES = ("Abacus", "Bobbin", "Cog", "Dynamo", "Escapement", "Flywheel")
_JOINERS = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f"))  # phones put them in emoji and names
_LOOK_ALIKES = str.maketrans({"\u2019": "'", "\ufe0f": ""})  # a phone's apostrophe, and "draw it in colour"

Colour = Literal["orange", "blue", "yellow", "violet", "green", "white", "red", "lime"]
Icon = Literal[
    "diamond",
    "circle",
    "triangle",
    "star",
    "square",
    "moon",
    "heart",
    "lightning",
    "cat",
    "dog",
    "bird",
    "fish",
    "butterfly",
    "flower",
    "rocket",
    "ghost",
]
COLOURS: tuple[Colour, ...] = get_args(Colour)
ICONS: tuple[Icon, ...] = get_args(Icon)


class Seat(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Who plays a seat. Making one raises `BadInput` for an unknown player or an unusable name."""

    name: str
    player: str  # HUMAN, or one of LEVELS
    person: str = ""  # the id of whoever the seat belongs to, even while the computer plays it for them
    colour: Colour | None = None
    icon: Icon | None = None
    newcomer: bool = False  # if so, they get a note on each kind of decision when they first meet it

    def __post_init__(self) -> None:
        if self.player != HUMAN and self.player not in LEVELS:
            raise unknown("player", self.player, PLAYERS)
        check_name(self.name)

    @property
    def human(self) -> bool:
        """Whether a person is making the seat's moves."""
        return self.player == HUMAN

    @property
    def owner(self) -> str:
        """The id of its person, which is their name if the seat has no id. Empty for a computer's seat."""
        return self.person or (self.name if self.human and self.name not in _COMPUTER_NAMES else "")

    def played_by(self, player: str) -> "Seat":
        """Return the seat with somebody else making its moves. It still belongs to the same person."""
        if player == self.player:
            return self
        return msgspec.structs.replace(self, player=player, person=self.owner)


def check_name(name: str) -> None:
    """Raise `BadInput` unless a seat can bear this name."""
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
        raise BadInput(f"a name is 1 to {LONGEST_NAME} printable characters, not {name!r}")


def tidy_name(typed: str) -> str:
    """Return a name without the stray spaces and invisible marks that keyboards add."""
    return normalize("NFC", " ".join(typed.translate(_JOINERS).split()))


def name_key(name: str) -> str:
    """Return what every way of typing one name has in common, whatever its letter case or spacing."""
    return tidy_name(name.translate(_LOOK_ALIKES)).casefold()


def is_default_name(name: str) -> bool:
    """Return whether the app gives this name to a seat that nobody has named."""
    return name in _COMPUTER_NAMES or re.fullmatch(r"Player \d+", name) is not None


def described(player: str) -> str:
    return "Person" if player == HUMAN else f"Computer: {player}"


def default_name(seat: int, player: str) -> str:
    return f"Player {seat + 1}" if player == HUMAN else _COMPUTER_NAMES[seat % len(_COMPUTER_NAMES)]


def seats_for(players: Sequence[str]) -> tuple[Seat, ...]:
    """Return a seat with a default name for each player, such as "human" or "hard"."""
    return tuple(Seat(default_name(seat, player), player) for seat, player in enumerate(players))
