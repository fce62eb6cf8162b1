"""Who can fill a seat."""

from collections.abc import Sequence

import msgspec

from game.ai.levels import LEVELS
from game.errors import BadInput, unknown

HUMAN = "human"
PLAYERS = (HUMAN, *LEVELS)
LONGEST_NAME = 24

_COMPUTER_NAMES = ("Abacus", "Bobbin", "Cog", "Dynamo", "Escapement", "Flywheel")


class Seat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Who plays a seat. Making one raises `BadInput` for an unknown player or an unusable name."""

    name: str
    player: str  # HUMAN, or one of LEVELS

    def __post_init__(self) -> None:
        if self.player != HUMAN and self.player not in LEVELS:
            raise unknown("player", self.player, PLAYERS)
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= LONGEST_NAME):
            raise BadInput(f"a name is 1 to {LONGEST_NAME} printable characters, not {self.name!r}")

    @property
    def human(self) -> bool:
        return self.player == HUMAN


def described(player: str) -> str:
    return "Person" if player == HUMAN else f"Computer: {player}"


def default_name(seat: int, player: str) -> str:
    return f"Player {seat + 1}" if player == HUMAN else _COMPUTER_NAMES[seat % len(_COMPUTER_NAMES)]


def seats_for(players: Sequence[str]) -> tuple[Seat, ...]:
    """Return a seat with a default name for each player, such as "human" or "hard"."""
    return tuple(Seat(default_name(seat, player), player) for seat, player in enumerate(players))
