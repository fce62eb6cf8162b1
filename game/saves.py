"""A match as a file. The format is described in docs/saves.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec

from game import catalogue
from game.errors import BadInput, IllegalMove
from game.files import read_text, write_atomically
from game.match import AnyState, Match, Seating
from game.options import Setting
from game.players import Seat

FORMAT = 1

RULES_CHANGED = (
    "This game's moves no longer lead to its saved position, so play goes on from that position. "
    "Earlier moves cannot be taken back."
)

_Record = dict[str, Any]


class _Stamp(msgspec.Struct):
    ninefold_save: int


class Label(_Stamp):
    """What the library shows of a save, read without replaying it."""

    game: str
    seats: tuple[Seat, ...]
    finished: bool
    moves: list[msgspec.Raw]


class _Contents(_Stamp, forbid_unknown_fields=True, omit_defaults=True):
    game: str
    seats: tuple[Seat, ...]
    finished: bool
    options: dict[str, Setting]
    free_take_backs: bool
    seed: int
    cards: Any
    moves: list[Any]
    state: _Record
    origin: _Record | None = None
    earlier_moves: list[Any] = []
    draw_agreed: bool = False


@dataclass
class Save:
    """A match and the file that it is kept in."""

    match: Match
    path: Path
    notice: str | None = None  # to tell the player on opening it
    earlier_moves: Sequence[object] = ()  # moves that no longer replay, kept so that nothing is lost

    def write(self) -> None:
        match, seating = self.match, self.match.seating
        contents = _Contents(
            ninefold_save=FORMAT,
            game=seating.game,
            seats=seating.seats,
            finished=match.outcome() is not None,
            options=seating.options,
            free_take_backs=seating.free_take_backs,
            seed=seating.seed,
            cards=match.cards,
            moves=[step.move for step in match._steps],
            state=_without_cards(match._state),
            origin=None if match._origin is None else _without_cards(match._origin),
            earlier_moves=list(self.earlier_moves),
            draw_agreed=match.draw_agreed,
        )
        write_atomically(self.path, msgspec.json.encode(contents) + b"\n")


def read(path: Path) -> Save:
    text = _current_text(path)
    try:
        contents = msgspec.json.decode(text, type=_Contents)
        save = _restore(contents, path)
    except (msgspec.DecodeError, BadInput) as error:
        raise _damaged(path, error) from error
    save.match.draw_agreed = contents.draw_agreed
    return save


def read_label(path: Path) -> Label:
    text = _current_text(path)
    try:
        label = msgspec.json.decode(text, type=Label)
        catalogue.load(label.game)
    except (msgspec.DecodeError, BadInput) as error:
        raise _damaged(path, error) from error
    return label


def _damaged(path: Path, error: Exception) -> BadInput:
    return BadInput(f"{path}: this save cannot be opened: {error}")


def _current_text(path: Path) -> str:
    text = read_text(path)
    try:
        version = msgspec.json.decode(text, type=_Stamp).ninefold_save
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path}: not a Ninefold save, or a damaged one: {error}") from error
    if version > FORMAT:
        raise BadInput(f"{path}: saved by a newer Ninefold (format {version}); update to open it")
    if version < 1:
        raise BadInput(f"{path}: there is no save format {version}")
    return text


def _without_cards(state: AnyState) -> _Record:
    fields = msgspec.structs.asdict(state)
    del fields["cards"]
    return fields


def _restore(contents: _Contents, path: Path) -> Save:
    rules = catalogue.load(contents.game)
    cards = msgspec.convert(contents.cards, rules.cards_type)
    seating = Seating(
        contents.game, contents.seats, contents.seed, contents.options, contents.free_take_backs
    )
    match = Match(seating, cards)
    dealt = match._state.copy()

    def position(record: _Record) -> AnyState:
        state: AnyState = msgspec.convert({**record, "cards": cards}, rules.state_type, str_keys=True)
        _check_whole(state, dealt, len(seating.seats))
        return state

    latest = position(contents.state)
    if contents.origin is not None:
        match = Match(seating, cards, position(contents.origin))
    if _replays(match, contents.moves) and match._state == latest:
        return Save(match, path, earlier_moves=contents.earlier_moves)
    return Save(Match(seating, cards, latest), path, RULES_CHANGED, contents.earlier_moves + contents.moves)


def _replays(match: Match, moves: list[Any]) -> bool:
    any_move = reduce(or_, match.rules.state_type.move_types)
    try:
        for move in moves:
            match.play(msgspec.convert(move, any_move))
    except (msgspec.ValidationError, IllegalMove):
        return False
    return True


def _check_whole(state: AnyState, dealt: AnyState, players: int) -> None:
    """A stored position may be played from, so it must be one that the rules can work with."""
    try:
        if state._census() != dealt._census():
            raise BadInput("its position has pieces missing, or too many")
        for seat in range(players):
            state.view(seat)
        if state.outcome() is None and not (0 <= state.to_act() < players and state.legal_moves()):
            raise BadInput("nobody can move in its position")
    except (LookupError, TypeError, ArithmeticError) as error:
        raise BadInput("its position names a seat, card or place that does not exist") from error
