"""What a game writes to teach itself. The learner has seat 0, and every move of the lesson is fixed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.match import Seating
from game.options import Setting
from game.seats import HUMAN, seats_for
from game.state import Move


@dataclass(frozen=True)
class Step:
    text: str
    moves: tuple[Move, ...]
    about: tuple[str, ...]  # the keys of the pieces that it points at


def say(text: str, *about: str) -> Step:
    """Points, explains, and waits for Next."""
    return Step(text, (), about)


def do(text: str, *moves: Move, about: tuple[str, ...] = ()) -> Step:
    """Waits for the learner to make these moves. What each needs is pointed at."""
    return Step(text, moves, about)


def watch(*moves: Move) -> Step:
    """The table makes these moves by itself."""
    return Step("", moves, ())


@dataclass(frozen=True)
class Tutorial:
    seed: int
    steps: tuple[Step, ...]
    players: int = 2
    options: Mapping[str, Setting] = field(default_factory=dict)

    def seating(self, game_id: str) -> Seating:
        seats = seats_for([HUMAN, *["easy"] * (self.players - 1)])
        return Seating(
            game_id, seats, self.seed, dict(self.options), free_take_backs=True, guided=True
        ).checked()

    @property
    def moves(self) -> list[Move]:
        return [move for step in self.steps for move in step.moves]
