"""Challenges: a set position or deal, a twist, and three goals that earn a star each.

Each is a TOML file in its game's `challenges` folder. The format is described in docs/adding-a-game.md.
"""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from game import catalogue
from game.attempt import AnyAttempt, Attempt, Measure, Measures
from game.card_data import Record
from game.chance import Chance
from game.errors import BadInput, unknown
from game.options import Setting, settle
from game.parsing import read_toml, typed, with_whole_numbers
from game.prose import counted
from game.ruleset import AnyRules
from game.state import Event, Move, State, tell_nobody

STARS = 3
NONE = "none"  # in a position, since TOML has no word for it

AnyState = State[Any, Any]
_Sentences = Annotated[str, Meta(min_length=1, max_length=220)]


class Goal(Record, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=48)]
    measure: str
    at_least: int | None = None
    at_most: int | None = None

    def __post_init__(self) -> None:
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError("a goal needs either at_least or at_most, and not both")

    def shortfall(self, figure: int) -> int:
        """How far a figure is from meeting the goal, which is 0 if it does."""
        if self.at_least is not None:
            return max(0, self.at_least - figure)
        return max(0, figure - (self.at_most or 0))


class Terms(Record, frozen=True, kw_only=True):
    """What a challenge's file holds."""

    title: Annotated[str, Meta(min_length=1, max_length=24)]
    twist: _Sentences
    idea: _Sentences  # what it teaches, which is also its hint
    rivals: tuple[Literal["easy", "normal", "hard"], ...]
    seat: int = 0
    seed: int = 1
    options: dict[str, Setting] = msgspec.field(default_factory=dict)
    turns: Annotated[int, Meta(ge=1, le=20)]
    replies: bool = False  # whether the rivals answer the last turn before the goals are judged
    barred: tuple[str, ...] = ()  # kinds of move that the challenger may not make
    goals: Annotated[tuple[Goal, ...], Meta(min_length=STARS, max_length=STARS)]
    position: dict[str, Any] = msgspec.field(default_factory=dict)  # where the state differs from the deal


class Standing(NamedTuple):
    """How an attempt would be judged if it ended now."""

    figures: tuple[int, ...]  # by goal
    starred: tuple[bool, ...]  # likewise; no goal earns its star unless the first is met
    to_hold: tuple[bool, ...]  # likewise; a goal that was met from the start is not safe until the end
    clock: str  # such as 'Turn 2 of 3'
    over: bool

    @property
    def stars(self) -> int:
        return sum(self.starred)


class Challenge:
    """A challenge that has been checked against its game. Making one raises `BadInput` if it does not fit."""

    def __init__(self, game_id: str, challenge_id: str, terms: Terms) -> None:
        self.rules, self.id, self.terms = catalogue.load(game_id), challenge_id, terms
        self.players = len(terms.rivals) + 1
        self.rules.check_players(self.players)
        if terms.seat not in range(self.players):
            raise BadInput(f"seat must be from 0 to {self.players - 1}, not {terms.seat}")
        self._turn_of = measures_of(game_id).turn
        self._measures = [self.measure(goal.measure) for goal in terms.goals]
        self._barred = tuple(_kind_of_move(self.rules, name) for name in terms.barred)
        self._position = self._set_up()
        if self._position.outcome() or self._position.to_act() != terms.seat:
            raise BadInput(f"its position must begin with a decision of the challenger's seat, {terms.seat}")
        self.standing(self.start)  # a measure that cannot be taken is then found before play

    def _set_up(self) -> AnyState:
        rules, terms = self.rules, self.terms
        settings = settle(rules.options, terms.options)
        dealt: AnyState = rules.set_up(
            self.players, Chance.seeded(terms.seed), rules.cards, settings, tell_nobody
        )
        fields = {**msgspec.structs.asdict(dealt), **_with_nones(terms.position)}
        position: AnyState = typed(fields, rules.state_type, "position")
        if position._census().total() != dealt._census().total():
            raise BadInput("its position has pieces missing, or too many, for the game's present cards")
        return position

    def measure(self, name: str) -> Measure[Any]:
        """Return one of the game's own measures, or one that every game has."""
        known: dict[str, Measure[Any]] = {
            "won": lambda attempt: attempt.outcome is not None and attempt.outcome.winners == (attempt.seat,),
            "turns": lambda attempt: min(attempt.turns_begun, self.terms.turns),
            "score": lambda attempt: self._score(attempt, attempt.seat),
            "lead": self._lead,
            **measures_of(self.rules.id).named,
        }
        if name not in known:
            raise unknown("measure", name, known)
        return known[name]

    def _score(self, attempt: AnyAttempt, seat: int) -> int:
        outcome = attempt.outcome
        score = outcome.scores[seat] if outcome else self.rules.score_so_far(attempt.view, seat)
        if score is None:
            raise BadInput(f"{self.rules.title} keeps no score during play, so a goal cannot measure one")
        return score.total

    def _lead(self, attempt: AnyAttempt) -> int:
        scores = [self._score(attempt, seat) for seat in range(self.players)]
        return scores.pop(attempt.seat) - max(scores, default=0)

    def position(self) -> AnyState:
        """Return a copy of the state that it starts from."""
        return self._position.copy()

    @cached_property
    def start(self) -> AnyAttempt:
        view = self._position.view(self.terms.seat)
        turn = self._turn_of(view)
        return Attempt(self.terms.seat, view, turn, turns_begun=int(turn.is_for(self.terms.seat)))

    def after(self, attempt: AnyAttempt, events: list[Event], state: AnyState) -> AnyAttempt:
        """Return the attempt after a move that caused these events and led to this state."""
        view = state.view(attempt.seat)
        return attempt.after(events, view, self._turn_of(view), state.outcome())

    def legal_moves(self, state: AnyState) -> list[Move]:
        """Those of the seat to act. A barred move is allowed when there is no other."""
        legal = list(state.legal_moves())
        if self._barred and state.to_act() == self.terms.seat:
            return [move for move in legal if not isinstance(move, self._barred)] or legal
        return legal

    def is_over(self, attempt: AnyAttempt) -> bool:
        if attempt.outcome or attempt.turns_begun > self.terms.turns:
            return True
        last_turn_played = attempt.turns_begun == self.terms.turns and not attempt.turn.is_for(attempt.seat)
        return last_turn_played and not self.terms.replies

    def standing(self, attempt: AnyAttempt) -> Standing:
        turn = max(1, min(attempt.turns_begun, self.terms.turns))
        figures, over = self._figures(attempt), self.is_over(attempt)
        met = self._met(figures)
        to_hold = tuple(each and not over for each in self._met(self._figures(self.start)))
        clock = f"{self._unit.capitalize()} {turn} of {self.terms.turns}"
        return Standing(figures, tuple(each and met[0] for each in met), to_hold, clock, over)

    def _figures(self, attempt: AnyAttempt) -> tuple[int, ...]:
        return tuple(int(measure(attempt)) for measure in self._measures)

    def _met(self, figures: tuple[int, ...]) -> list[bool]:
        return [not goal.shortfall(figure) for goal, figure in zip(self.terms.goals, figures, strict=True)]

    @property
    def _unit(self) -> str:
        return "round" if self.start.turn.seat is None else "turn"

    @property
    def length(self) -> str:
        """In words, such as '3 turns'."""
        return counted(self.terms.turns, self._unit)


def folder(game_id: str) -> Path:
    """It is found without loading the game, since the library asks about every one."""
    return catalogue.rules_folder(game_id) / "challenges"


@cache
def files(game_id: str) -> Mapping[str, Path]:
    """Return a game's challenge files by id, in order. The id of `2-mate-in-one.toml` is `mate-in-one`."""
    return {_id_of(path): path for path in sorted(folder(game_id).glob("*.toml"))}


def _id_of(path: Path) -> str:
    return re.sub(r"^\d+-", "", path.stem)


def read(game_id: str, path: Path) -> Challenge:
    """Raises `BadInput`, with a message that names the file and the mistake."""
    terms = typed(with_whole_numbers(read_toml(path)), Terms, path)
    try:
        return Challenge(game_id, _id_of(path), terms)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    except (LookupError, TypeError, ValueError) as error:  # the rules trust their state
        raise BadInput(f"{path}: its position names a seat, card or place that does not exist") from error


@cache
def load(game_id: str, challenge_id: str) -> Challenge:
    """Return one of the challenges that come with a game. Raises `BadInput` if there is no such one."""
    if challenge_id not in (known := files(game_id)):
        raise unknown("challenge", challenge_id, known)
    return read(game_id, known[challenge_id])


@cache
def measures_of(game_id: str) -> Measures[Any]:
    module = f"{catalogue.rules_module(game_id)}.measures"
    found: Measures[Any] = import_module(module).MEASURES if find_spec(module) else Measures()
    return found


def _kind_of_move(rules: AnyRules, name: str) -> type[Move]:
    kinds: dict[str, type[Move]] = {
        str(kind.__struct_config__.tag): kind for kind in rules.state_type.move_types
    }
    if name not in kinds:
        raise unknown("kind of move", name, kinds)
    return kinds[name]


def _with_nones(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _with_nones(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_nones(each) for each in data]
    return None if data == NONE else data
