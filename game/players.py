"""Who can fill a seat. A computer player is a function of its own view and the legal moves."""

from collections.abc import Callable, Sequence

import msgspec

from game.chance import Chance
from game.errors import BadInput, unknown
from game.ruleset import AnyRules
from game.state import Move, View

HUMAN = "human"
LONGEST_NAME = 24

Decide = Callable[[AnyRules, View, Sequence[Move], Chance], Move]


def _random(rules: AnyRules, view: View, legal: Sequence[Move], chance: Chance) -> Move:
    return chance.pick(legal)


def _normal(rules: AnyRules, view: View, legal: Sequence[Move], chance: Chance) -> Move:
    move: Move = rules.choose(view, legal, chance)
    return move


COMPUTERS: dict[str, Decide] = {"normal": _normal, "random": _random}
PLAYERS = (HUMAN, *COMPUTERS)

_COMPUTER_NAMES = ("Abacus", "Bobbin", "Cog", "Dynamo", "Escapement", "Flywheel")


class Seat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    player: str  # HUMAN, or a key of COMPUTERS

    def __post_init__(self) -> None:
        if self.player != HUMAN and self.player not in COMPUTERS:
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
    return tuple(Seat(default_name(seat, player), player) for seat, player in enumerate(players))
