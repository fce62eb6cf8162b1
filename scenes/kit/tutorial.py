"""What a game writes to teach itself. The learner has seat 0, and every move of the lesson is fixed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.match import Seating
from game.options import Setting
from game.routine import Routine
from game.seats import HUMAN, seats_for
from game.state import Move


@dataclass(frozen=True)
class Step:
    """One step of a tutorial. Make it with `say`, `do` or `watch`."""

    text: str
    moves: tuple[Move, ...]
    about: tuple[str, ...]  # the keys of the pieces that it points at
    routine: Routine | None = None  # the one gesture that makes all its moves


def say(text: str, *about: str) -> Step:
    """Return a step that shows a note and waits for the learner to press Next.

    `about` gives the keys of the pieces that the note points at. A note has at most 220 characters.
    """
    return Step(text, (), about)


def do(text: str, *moves: Move, about: tuple[str, ...] = (), routine: Routine | None = None) -> Step:
    """Return a step that shows a note and waits for the learner to make these moves, in order.

    The pieces that each move needs are pointed at, and `about` gives the keys of others. Any other move is
    refused, even a legal one. With a `routine`, that is asked for instead, and must make just these moves.
    No move makes itself during a lesson, so `watch` those that otherwise would.
    """
    return Step(text, moves, about, routine)


def watch(*moves: Move) -> Step:
    """Return a step in which the table makes these moves by itself, with no note.

    Use it for the other seats' moves, since no computer player chooses a move during the lesson.
    """
    return Step("", moves, ())


@dataclass(frozen=True)
class Tutorial:
    """A guided first game, which a scene offers as its `tutorial`.

    The `seed`, `players` and `options` fix the deal, and the steps must give every seat's moves from there,
    in order. `game.load(ID).start(players, seed)` shows what a seed deals. End on a `say` before the game is
    over; the learner then plays on against `easy` computer players.

        Tutorial(
            seed=3,
            steps=(
                say("Take the most tricks to win.", "tricks"),
                do("Lead your highest card.", Play(Card(0, 6))),
                watch(Play(Card(0, 2))),
                say("You took the trick. Now play on by yourself."),
            ),
        )
    """

    seed: int
    steps: tuple[Step, ...]
    players: int = 2
    options: Mapping[str, Setting] = field(default_factory=dict)
    # The steps for a lesson that was saved before the game's rules changed. Such a save has the cards that it
    # began with, and the house rules that are `on_in_old_saves`. Without these it goes on unguided.
    in_old_saves: tuple[Step, ...] = ()

    def seating(self, game_id: str) -> Seating:
        """Return the lesson's seating. Raises `BadInput` if its players or options do not suit the game."""
        seats = seats_for([HUMAN, *["easy"] * (self.players - 1)])
        return Seating(
            game_id, seats, self.seed, dict(self.options), free_take_backs=True, guided=True
        ).checked()

    @property
    def moves(self) -> list[Move]:
        """Every move of the lesson, in order."""
        return [move for step in self.steps for move in step.moves]
