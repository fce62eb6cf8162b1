"""A match as a file. The format is described in docs/saves.md."""

import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from game import catalogue
from game.errors import BadInput
from game.match import AnyState, Match, Seating, Stored
from game.match_log import Note
from game.options import Setting, as_saved
from game.outcome import Outcome
from game.parsing import read_text, typed
from game.ruleset import AnyRules
from game.seats import Seat
from game.storage import save_dates, validation
from game.storage.files import Fingerprint, fingerprint, read_versioned, write_atomically

FORMAT = 2
LONGEST_NAME = 40

RULES_CHANGED = (
    "This game's moves no longer lead to its saved position, so play goes on from that position. "
    "Earlier moves cannot be taken back."
)

Date = Annotated[datetime, msgspec.Meta(tz=True)]
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]

# The files that this program wrote last, so that a list of games can show them without searching for them.
lately_written: deque[Path] = deque(maxlen=8)
# Held from reading a file until it has been written again, as saves are written from several threads.
_REWRITING = threading.Lock()


class Contents(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A save as it is written, before anything is replayed."""

    ninefold_save: int
    game: str
    name: Name = ""
    started: Date | None = None  # neither date is in a save of format 1, or in one from the lab
    played: Date | None = None
    seats: tuple[Seat, ...]
    finished: bool
    winners: tuple[int, ...] | None = None  # once it is finished, for the history
    scores: tuple[int, ...] | None = None  # likewise the totals, which are empty if the game has none
    placings: tuple[int, ...] = ()  # in their stead, a figure that is higher for a seat that did better
    draw_agreed: bool = False
    resigned: tuple[int, ...] = ()
    options: dict[str, Setting]
    free_take_backs: bool
    guided: bool = False
    open_hands: bool = False
    seed: int
    cards: Any
    moves: Annotated[list[Any], msgspec.Meta(max_length=validation.MOST_MOVES)]
    state: Stored
    origin: Stored | None = None
    earlier_moves: list[Any] = []
    notes: list[Note] = []

    def __post_init__(self) -> None:
        save_dates.check("started", self.started)
        save_dates.check("played", self.played)
        if not all(0 <= seat < len(self.seats) for seat in self.resigned):
            raise ValueError("a seat that does not exist has resigned")

    def encoded(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class Label(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What a list of games shows of a save."""

    game: str
    name: str
    seats: tuple[Seat, ...]
    finished: bool
    winners: tuple[int, ...] | None
    move_count: int
    played: datetime
    dated: bool  # if not, `played` is the file's own date
    seed: int
    resigned: tuple[int, ...]
    scores: tuple[int, ...] | None  # None if the save does not say
    placings: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> "Label":
        """The label that a match would have if it were saved now."""
        outcome = match.outcome()
        return cls(
            game=match.rules.id,
            name="",
            seats=match.seats,
            finished=outcome is not None,
            winners=outcome.winners if outcome else None,
            move_count=match.move_count,
            played=save_dates.now(),
            dated=True,
            seed=match.seating.seed,
            resigned=match.resigned,
            scores=_totals(match.rules, outcome),
            placings=_placings(match.rules, outcome),
        )

    @property
    def tied(self) -> bool:
        """Whether all of several players share the win."""
        return 1 < len(self.winners or ()) == len(self.seats)


class _Outline(msgspec.Struct, kw_only=True):
    """The fields that a label is made from, which are far quicker to read than the whole."""

    ninefold_save: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)]
    game: str
    name: Name = ""
    played: Date | None = None
    seats: tuple[Seat, ...]
    finished: bool
    winners: tuple[int, ...] | None = None
    scores: tuple[int, ...] | None = None
    placings: tuple[int, ...] = ()
    resigned: tuple[int, ...] = ()
    seed: int
    moves: list[msgspec.Raw]

    def __post_init__(self) -> None:
        save_dates.check("played", self.played)


class _Seen(NamedTuple):
    fingerprint: Fingerprint | None
    encoded: bytes


@dataclass
class Save:
    """A match and the file that it is kept in."""

    match: Match
    path: Path
    notice: str | None = None  # to tell the player on opening it
    earlier_moves: Sequence[object] = ()  # moves that no longer replay, kept so that nothing is lost
    name: str = ""
    last_seen: _Seen | None = None  # the file as it was when this copy of the app last read or wrote it
    started: datetime | None = None
    played: datetime | None = None  # when the last move was made
    _found_whole: Fingerprint | None = field(default=None, init=False)
    _moved: bool = field(default=False, init=False)
    _copies: dict[Path, "Save"] = field(default_factory=dict, init=False)  # by folder

    def write(self, encoded: bytes | None = None) -> bool:
        """Write the file. Raises `BadInput` if that fails.

        If something else has changed the game in the file since it was last seen, the file is left alone:
        this game moves to a new file beside it, and the result is True. A file that was only touched, copied
        back, laid out differently or given a name still holds the same game.
        """
        encoded = encoded or self.encoded()
        with _REWRITING:
            if self.last_seen and fingerprint(self.path) not in (self.last_seen.fingerprint, None):
                ours, theirs = msgspec.json.decode(self.last_seen.encoded), _as_stored(self.path)
                if theirs is None or _play_in(theirs) != _play_in(ours):
                    self.path, self.last_seen, self._moved = _beside(self.path), None, True
                elif theirs.get("name") != ours.get("name"):
                    self.name = theirs.get("name", "")
                    encoded = msgspec.json.encode(msgspec.json.decode(encoded) | {"name": self.name}) + b"\n"
            write_atomically(self.path, encoded)
            self.last_seen = _Seen(fingerprint(self.path), encoded)
        lately_written.append(self.path)
        moved, self._moved = self._moved, False
        return moved

    def write_copy_in(self, folder: Path) -> Path:
        """Write the match in another folder, over no file but its own earlier copy. Raises `BadInput`."""
        if folder not in self._copies:
            path = (folder / self.path.name).with_suffix(".json")
            self._copies[folder] = Save(self.match, _beside(path) if os.path.lexists(path) else path)
        self._copies[folder].write(self.encoded())
        return self._copies[folder].path

    def is_on_disk(self) -> bool:
        """Whether the file still holds every move that was last written or read, if perhaps more besides."""
        seen = fingerprint(self.path)
        if self.last_seen is None or seen is None:
            return False
        if seen in (self.last_seen.fingerprint, self._found_whole):
            return True
        with suppress(BadInput):
            ours, theirs = msgspec.json.decode(self.last_seen.encoded), _as_stored(self.path)
            if theirs and _carries_on(theirs, ours):
                self._found_whole = seen
        return seen == self._found_whole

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
            started=self.started,
            played=self.played,
            seats=seating.seats,
            finished=outcome is not None,
            winners=outcome.winners if outcome else None,
            scores=_totals(match.rules, outcome),
            placings=_placings(match.rules, outcome),
            draw_agreed=match.draw_agreed,
            resigned=match.resigned,
            options=seating.options,
            free_take_backs=seating.free_take_backs,
            guided=seating.guided,
            open_hands=seating.open_hands,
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
    if not catalogue.is_installed(contents.game):
        raise BadInput(f"{path}: is a save of the game {contents.game[:40]!r}, which is not installed")
    try:
        catalogue.load(contents.game)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    return contents


def read_label(path: Path) -> Label:
    """Raises `BadInput` if the file is not a save. One that is finished is only skimmed."""
    found = _skim_if_finished(path) or read_contents(path)
    winners = found.winners if found.finished else None
    if found.finished and (winners is None or not all(0 <= seat < len(found.seats) for seat in winners)):
        outcome = read(path).match.outcome()
        winners = outcome.winners if outcome else None
    return Label(
        game=found.game,
        name=found.name,
        seats=found.seats,
        finished=found.finished,
        winners=winners,
        move_count=len(found.moves),
        played=found.played or save_dates.of_file(path),
        dated=found.played is not None,
        seed=found.seed % 2**64,  # all of it that counts, and all that the index can hold
        resigned=found.resigned,
        scores=found.scores if len(found.scores or ()) in (0, len(found.seats)) else None,
        placings=found.placings if len(found.placings) == len(found.seats) else (),
    )


def _totals(rules: AnyRules, outcome: Outcome | None) -> tuple[int, ...] | None:
    if outcome is None:
        return None
    scored = rules.scores_add_up and any(score.items for score in outcome.scores)
    kept = scored and catalogue.guide(rules.id).keeps_scores
    return tuple(score.total for score in outcome.scores) if kept else ()


def _placings(rules: AnyRules, outcome: Outcome | None) -> tuple[int, ...]:
    if outcome is None or not (item := catalogue.guide(rules.id).placed_by):
        return ()
    return tuple(dict(score.items).get(item, 0) for score in outcome.scores)


def _skim_if_finished(path: Path) -> _Outline | None:
    with suppress(msgspec.DecodeError, RecursionError):  # the slow way then says what is wrong
        outline = msgspec.json.decode(read_text(path), type=_Outline)
        if outline.finished and outline.game in catalogue.ids():
            return outline
    return None


def read(path: Path) -> Save:
    seen = fingerprint(path)
    contents = _dated(read_contents(path), path)
    try:
        match, replayed = _restore(contents)
    except BadInput as error:
        raise BadInput(f"{path}: this save cannot be opened: {error}") from error
    match.draw_agreed = contents.draw_agreed
    match.resigned = contents.resigned
    match.notes = tuple(Note(min(each.after_moves, match.move_count), each.text) for each in contents.notes)
    earlier = contents.earlier_moves + ([] if replayed else contents.moves)
    notice, last_seen = None if replayed else RULES_CHANGED, _Seen(seen, _encoded(contents, path))
    return Save(match, path, notice, earlier, contents.name, last_seen, contents.started, contents.played)


def rename(path: Path, name: str) -> None:
    """Name a game, which leaves its dates as they are."""
    with _REWRITING:
        contents = msgspec.structs.replace(
            _dated(read_contents(path), path), name=name.strip()[:LONGEST_NAME]
        )
        write_atomically(path, _encoded(contents, path))
    lately_written.append(path)


def add_dates(path: Path) -> None:
    """Write its file's date into a save that holds none, so that copying the file cannot redate the game."""
    _complete(path, lambda contents: contents if contents.played is None else None)


def add_scores(path: Path) -> None:
    """Write the totals into a finished save that holds none. They are read off its last position."""

    def with_scores(contents: Contents) -> Contents:
        rules = catalogue.load(contents.game)
        state = {**contents.state, "cards": rules.cards_from(contents.cards, "its cards")}
        with validation.rule_errors_as_bad_input():
            outcome = typed(state, rules.state_type, "its position").outcome()
        scores, placings = _totals(rules, outcome) or (), _placings(rules, outcome)
        return msgspec.structs.replace(contents, scores=scores, placings=placings)

    _complete(path, lambda contents: with_scores(contents) if contents.finished else None)


def _complete(path: Path, completed: Callable[[Contents], Contents | None]) -> None:
    """Rewrite a save with its dates and whatever `completed` adds, unless that gives None."""
    with _REWRITING:
        seen = fingerprint(path)
        if contents := completed(read_contents(path)):
            encoded, modified = _encoded(_dated(contents, path), path), save_dates.of_file(path)
            if fingerprint(path) == seen:  # another copy of the app may be playing it
                write_atomically(path, encoded, modified.timestamp())


def _dated(contents: Contents, path: Path) -> Contents:
    played = contents.played or save_dates.of_file(path)
    started = contents.started or played
    return msgspec.structs.replace(contents, ninefold_save=FORMAT, started=started, played=played)


def _encoded(contents: Contents, path: Path) -> bytes:
    """For contents that came from a file, which may hold text that cannot be written again."""
    try:
        return contents.encoded()
    except UnicodeError as error:
        raise BadInput(f"{path}: holds half of a Unicode character") from error


def _beside(path: Path) -> Path:
    return path.with_stem(f"{path.stem[:80]}-{os.urandom(3).hex()}")


def _as_stored(path: Path) -> dict[str, Any] | None:
    """Return a save's keys and values, or None if it is damaged. Raises `BadInput` if it cannot be opened."""
    try:
        return dict(msgspec.json.decode(_encoded(read_contents(path), path)))
    except BadInput as error:
        if isinstance(error.__cause__, OSError):  # a passing lock is no reason to move to another file
            raise
        return None


def _play_in(stored: dict[str, Any]) -> dict[str, Any]:
    about_the_file = ("ninefold_save", "name", "started", "played", "scores", "placings")
    return {key: value for key, value in stored.items() if key not in about_the_file}


def _carries_on(later: dict[str, Any], earlier: dict[str, Any]) -> bool:
    same_deal = all(
        later.get(key) == earlier.get(key) for key in ("game", "seed", "options", "cards", "origin")
    )
    same_moves = later["moves"][: len(earlier["moves"])] == earlier["moves"]
    return same_deal and same_moves and (later["finished"] or not earlier["finished"])


def _restore(contents: Contents) -> tuple[Match, bool]:
    rules, players = catalogue.load(contents.game), len(contents.seats)
    seating = Seating(
        contents.game,
        contents.seats,
        contents.seed,
        as_saved(rules.options, contents.options),
        contents.free_take_backs,
        contents.guided,
        contents.open_hands,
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
