"""A match as a file. The format is described in docs/saves.md."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import catalogue
from game.errors import BadInput
from game.match import AnyState, Match, Note, Seating, Stored
from game.options import Setting
from game.parsing import read_text, typed
from game.seats import Seat
from game.storage import validation
from game.storage.files import read_versioned, write_atomically

FORMAT = 1
LONGEST_NAME = 40

RULES_CHANGED = (
    "This game's moves no longer lead to its saved position, so play goes on from that position. "
    "Earlier moves cannot be taken back."
)


class Contents(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A save as it is written, before anything is replayed."""

    ninefold_save: int
    game: str
    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)] = ""
    seats: tuple[Seat, ...]
    finished: bool
    winners: tuple[int, ...] | None = None  # once it is finished, for the history
    draw_agreed: bool = False
    options: dict[str, Setting]
    free_take_backs: bool
    guided: bool = False
    seed: int
    cards: Any
    moves: Annotated[list[Any], msgspec.Meta(max_length=validation.MOST_MOVES)]
    state: Stored
    origin: Stored | None = None
    earlier_moves: list[Any] = []
    notes: list[Note] = []

    def encoded(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class Label(msgspec.Struct, kw_only=True):
    """The few fields of a save that are needed to list it, which are quick to read for hundreds of files."""

    ninefold_save: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)]
    game: str
    seats: tuple[Seat, ...]
    finished: bool
    winners: tuple[int, ...] | None = None


@dataclass
class Save:
    """A match and the file that it is kept in."""

    match: Match
    path: Path
    notice: str | None = None  # to tell the player on opening it
    earlier_moves: Sequence[object] = ()  # moves that no longer replay, kept so that nothing is lost
    name: str = ""
    last_seen: object = None  # the file as it was when this copy of the app last read or wrote it

    def write(self, encoded: bytes | None = None) -> bool:
        """Write the file. Raises `BadInput` if that fails.

        If something else has changed the file since it was last seen, it is left alone: this game moves to a
        new file beside it, and the result is True.
        """
        taken = self.last_seen is not None and _fingerprint(self.path) not in (self.last_seen, None)
        if taken:
            self.path = self.path.with_stem(f"{self.path.stem[:80]}-{os.urandom(3).hex()}")
            self.last_seen = None
        write_atomically(self.path, encoded or self.encoded())
        self.last_seen = _fingerprint(self.path)
        return taken

    def encoded(self) -> bytes:
        """Return the match as it stands now, as bytes that can be written later."""
        return self._contents().encoded()

    def _contents(self) -> Contents:
        match, seating, outcome = self.match, self.match.seating, self.match.outcome()
        origin, latest = match.stored()
        return Contents(
            ninefold_save=FORMAT,
            game=seating.game,
            name=self.name,
            seats=seating.seats,
            finished=outcome is not None,
            winners=outcome.winners if outcome else None,
            draw_agreed=match.draw_agreed,
            options=seating.options,
            free_take_backs=seating.free_take_backs,
            guided=seating.guided,
            seed=seating.seed,
            cards=match.cards,
            moves=match.moves,
            state=latest,
            origin=origin,
            earlier_moves=list(self.earlier_moves),
            notes=list(match.notes),
        )


def read_contents(path: Path) -> Contents:
    contents = typed(read_versioned(path, "save", FORMAT), Contents, path)
    try:
        catalogue.load(contents.game)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    return contents


def read_label(path: Path) -> Label:
    with suppress(msgspec.DecodeError, RecursionError):  # the slow way then says what is wrong
        label = msgspec.json.decode(read_text(path), type=Label)
        if label.game in catalogue.ids():
            return label
    return msgspec.convert(read_contents(path), Label, from_attributes=True)


def read(path: Path) -> Save:
    seen = _fingerprint(path)
    contents = read_contents(path)
    try:
        match, replayed = _restore(contents)
    except BadInput as error:
        raise BadInput(f"{path}: this save cannot be opened: {error}") from error
    match.draw_agreed = contents.draw_agreed
    match.notes = tuple(Note(min(each.after_moves, match.move_count), each.text) for each in contents.notes)
    earlier = contents.earlier_moves + ([] if replayed else contents.moves)
    return Save(match, path, None if replayed else RULES_CHANGED, earlier, contents.name, seen)


def rename(path: Path, name: str) -> None:
    renamed = msgspec.structs.replace(read_contents(path), name=name.strip()[:LONGEST_NAME])
    write_atomically(path, renamed.encoded())


def _fingerprint(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _restore(contents: Contents) -> tuple[Match, bool]:
    rules, players = catalogue.load(contents.game), len(contents.seats)
    seating = Seating(
        contents.game,
        contents.seats,
        contents.seed,
        contents.options,
        contents.free_take_backs,
        contents.guided,
    )
    cards = rules.cards_from(contents.cards, "its cards")
    with validation.rule_errors_as_bad_input():
        match = dealt = Match(seating, cards)

    def position(record: Stored) -> AnyState:
        state: AnyState = typed({**record, "cards": cards}, rules.state_type, "its position")
        with validation.rule_errors_as_bad_input():
            if not dealt.has_the_pieces_of(state):
                raise BadInput("its position has pieces missing, or too many")
        return state

    latest = position(contents.state)
    if contents.origin is not None:
        match = Match(seating, cards, position(contents.origin))
    replayed = _replays(match, contents.moves) and match.stands_at(latest)
    if not replayed or contents.origin is not None or cards != rules.cards:
        validation.try_position(rules, latest, players)  # the built-in rules and cards may not have made it
    return match if replayed else Match(seating, cards, latest), replayed


def _replays(match: Match, moves: list[Any]) -> bool:
    any_move = reduce(or_, match.rules.state_type.move_types)
    try:
        with validation.rule_errors_as_bad_input():
            for move in moves:
                match.play(msgspec.convert(move, any_move, str_keys=True))
    except BadInput:
        return False
    return True
