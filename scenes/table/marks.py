"""Marks what has changed, by comparing the table's layouts from one turn to the next. Phones use it too."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from math import atan2, degrees, dist
from typing import NamedTuple

from msgspec.structs import replace

from game.recap import Stage
from game.state import View
from scenes.kit.game_scene import AnyGameScene, Cue, Marking
from scenes.kit.moments import Moment, located
from sprites import theme
from sprites.look import Look
from sprites.marks import Dot, Heading, Pin, Vacated
from sprites.pairing import pair_up
from sprites.piece import Piece
from sprites.stock import Tag
from sprites.theme import Emblem
from sprites.units import Point, between, shifted

_PINS_APART = 20  # units; of two that are closer, only the later is shown
_DOTS_APART = 11
_MOST_DOTS = 48
_WITH_A_PATH = ("path", "tracks")
_TRACKS_REACH = 52  # how far tracks go from where a piece stood, and back from its edge
_PIN_HEIGHT = 28
_PIN_OVERLAP = 20  # how far a pin reaches down over its piece
_MOST_PINS = 24  # more would say only that everything has changed
_LOWEST_LABEL = 34  # how far below the middle of a piece a moment's label may hang
_LANDING = 0.2  # seconds before a move's first effect, in which the pieces get there
_BETWEEN_EFFECTS = 0.25
_MOST_EFFECTS = 6  # of one move; the rest only leave their marks
_FINDER = Pin(Emblem("#ffffff", "magnifying-glass-bold"), 14)


class _Change(NamedTuple):
    turn: int
    emblem: Emblem
    origin: Point | None  # for a piece whose path is shown


class Layouts:
    """The table at each stage of a recap. They are kept, since most serve again after the next move."""

    def __init__(self, scene: AnyGameScene) -> None:
        self.scene = scene
        self._kept: list[tuple[View, list[Piece]]] = []

    def add_one(self, stages: Sequence[Stage]) -> bool:
        """Lay out one stage that is missing. False if there was none."""
        views = [stage.view for stage in stages]
        self._kept = [each for each in self._kept if each[0] in views]
        known = [view for view, _ in self._kept]
        missing = next((view for view in views if view not in known), None)
        if missing is not None:
            self._kept.append((missing, list(self.scene.pieces(missing))))
        return missing is not None

    def of(self, stages: Sequence[Stage]) -> list[list[Piece]]:
        while self.add_one(stages):
            pass
        return [next(pieces for view, pieces in self._kept if view == stage.view) for stage in stages]


class TimedMoment(NamedTuple):
    moment: Moment
    place: Piece
    source: Piece
    delay: float  # seconds after the move


def timed_moments(cues: Iterable[Cue], pieces: Sequence[Piece]) -> Iterator[TimedMoment]:
    """Where and when a move's effects play. `pieces` has the layout after it, and then the one before."""
    moments = [cue.moment for cue in cues if cue.moment]
    for number, moment in enumerate(moments[:_MOST_EFFECTS]):
        if place := located(moment.at, pieces):
            source = located(moment.source, pieces) or place
            yield TimedMoment(moment, place, source, place.delay + _LANDING + number * _BETWEEN_EFFECTS)


def marks(
    scene: AnyGameScene, stages: Sequence[Stage], layouts: Sequence[Sequence[Piece]], own: int | None
) -> list[Piece]:
    """The marks for a recap, which has a layout for each stage. The seat `own` knows what it did itself.

    A mark that belongs to a piece of the last layout is `part_of` it.
    """
    changes: dict[str, _Change] = {}
    gone: list[Piece] = []
    labels: list[Piece] = []
    routes: list[Piece] = []
    as_they_came: list[Piece] = []  # for counting the labels that come again
    for turn, (stage, (before, after)) in enumerate(zip(stages[1:], pairwise(layouts), strict=True)):
        was = pair_up(before, after)
        changed = [each for each in after if _has_changed(was.get(each.key), each, scene.marking(each))]
        marked = (each.key for each in after if each.key in was and scene.marking(each))
        changes = {key: changes[was[key].key] for key in marked if was[key].key in changes}
        for piece in changed:
            changes.pop(piece.key, None)
        if stage.mover is not None and stage.mover != own:
            emblem = scene.emblems[stage.mover]
            for piece in changed:
                changes[piece.key] = _Change(turn, emblem, _origin(scene, was.get(piece.key), piece))
            gone += _crosses(scene, before, {old.key for old in was.values()}, emblem)
        for cue in filter(None, map(scene.cue, stage.events)):
            if cue.clears_marks:
                labels, routes, as_they_came = [], [], []
            if cue.route and stage.mover is not None and stage.mover != own:
                routes += _route(scene, cue.route, scene.emblems[stage.mover].colour, layouts[-1])
            moment = cue.moment
            if moment and moment.stays_on_its_piece and (place := located(moment.at, layouts[-1])):
                new = replace(label(scene, moment, place), part_of=place.key)
                labels = [each for each in labels if each.at != new.at and each.part_of != place.key]
                labels.append(_clear_of(labels, new))
            elif moment and (place := located(moment.at, [*after, *before])):
                as_they_came.append(new := label(scene, moment, place))
                if moment.overhead and _is_overlaid(place, new.at, before, layouts[-1]):
                    continue
                if not moment.stacks:
                    labels = [each for each in labels if each.at != new.at or each.key == _identity(new)]
                labels = _counted(labels, new, as_they_came.count(new) if moment.stacks else 1)
    found = [*gone[-_MOST_PINS:], *routes, *_pins_and_trails(scene, changes, layouts[-1]), *labels]
    return [replace(mark, key=f"mark/{number}") for number, mark in enumerate(found)]


def finders(scene: AnyGameScene, pieces: Sequence[Piece]) -> list[Piece]:
    """Pins that point out these pieces, as when their name is pointed at in the log."""
    return [_mark(_FINDER, _on_the_edge(scene, piece, 0), piece) for piece in pieces[:_MOST_PINS]]


def label(scene: AnyGameScene, moment: Moment, place: Piece) -> Piece:
    """The mark that a big moment leaves."""
    tag = Tag(moment.label, moment.icon, moment.colour, theme.INK)
    height = place.look.size()[1]
    # Small pieces lie in tight rows, so a label that hung from one would reach the next row.
    x, y = shifted(place.at, 0, min(height / 2, _LOWEST_LABEL) if height > 1.5 * tag.size()[1] else 0)
    table, reach = scene.board.zone("table"), tag.size()[0] / 2 + 2
    if moment.overhead:
        y = max(place.at[1] - height / 2, table.y + tag.size()[1] / 2 + 2)
    if table.x <= x <= table.x + table.width:  # a board that grows has places beyond it
        x = min(max(x, table.x + reach), table.x + table.width - reach)
    return Piece("mark", tag, (x, y), pinned=place.pinned)


def _is_overlaid(place: Piece, at: Point, before: Sequence[Piece], now: Sequence[Piece]) -> bool:
    """Whether something new, such as a question, lies over a piece at this point. A label would hide it."""
    old = {piece.key for piece in before}
    over_it = takewhile(lambda piece: piece.key != place.key, reversed(now))
    return any(piece.key not in old and piece.covers(at) for piece in over_it)


def _has_changed(old: Piece | None, new: Piece, marking: Marking) -> bool:
    if marking is None:
        return False
    if old is None or old.face != new.face or (marking == "look" and old.look != new.look):
        return True
    return (marking in _WITH_A_PATH or old.key != new.key) and _has_travelled(old, new)


def _has_travelled(old: Piece, new: Piece) -> bool:
    """A piece that only shuffles along to make room has not."""
    return old.pinned != new.pinned or dist(old.at, new.at) > 0.7 * min(new.look.size())


def _origin(scene: AnyGameScene, old: Piece | None, new: Piece) -> Point | None:
    has_a_path = old and scene.marking(new) in _WITH_A_PATH and old.pinned == new.pinned
    return old.at if old and has_a_path and _has_travelled(old, new) else None


def _crosses(scene: AnyGameScene, before: Sequence[Piece], kept: set[str], emblem: Emblem) -> Iterator[Piece]:
    for piece in before:
        if piece.key not in kept and piece.title and scene.marking(piece) in _WITH_A_PATH:
            yield Piece("mark", Vacated(emblem.colour, "x-bold"), piece.at, pinned=piece.pinned)


def _pins_and_trails(
    scene: AnyGameScene, changes: dict[str, _Change], pieces: Sequence[Piece]
) -> list[Piece]:
    pins: list[Piece] = []
    trails: list[Piece] = []
    top_first = [piece for piece in reversed(pieces) if piece.key in changes]
    for piece in sorted(top_first, key=lambda piece: -changes[piece.key].turn):
        _, emblem, origin = changes[piece.key]
        at = _on_the_edge(scene, piece, 0.4)
        if origin and scene.marking(piece) == "tracks":
            trails += _tracks(origin, piece, emblem.colour, pieces)
        elif len(pins) < _MOST_PINS and all(dist(at, pin.at) > _PINS_APART for pin in pins):
            pins.append(_mark(Pin(emblem), at, piece))
            trails += _trail(origin, piece, emblem.colour, pieces) if origin else ()
    return trails + pins


def _trail(origin: Point, piece: Piece, colour: str, pieces: Sequence[Piece]) -> Iterator[Piece]:
    """Dots that grow towards the piece, from a ring where it stood unless another like it stands there."""
    if not any(each.at == origin and type(each.look) is type(piece.look) for each in pieces):
        yield _mark(Vacated(colour, "footprints"), origin, piece)
    steps = min(_MOST_DOTS, round(dist(origin, piece.at) / _DOTS_APART))
    for part in (step / steps for step in range(1, steps)):
        at = between(origin, piece.at, part)
        if not piece.covers(at) and dist(at, origin) > _PINS_APART / 2:
            yield _mark(Dot(colour, round(6 + 4 * part)), at, piece)


def _tracks(origin: Point, piece: Piece, colour: str, pieces: Sequence[Piece]) -> Iterator[Piece]:
    """The two ends of a trail, which point at each other without crossing all that lies between."""
    behind = _TRACKS_REACH + piece.look.size()[0] / 2
    for mark in _trail(origin, piece, colour, pieces):
        if dist(mark.at, origin) < _TRACKS_REACH or dist(mark.at, piece.at) < behind:
            yield mark


def _route(
    scene: AnyGameScene, points: Sequence[Point], colour: str, pieces: Sequence[Piece]
) -> Iterator[Piece]:
    """A ring, dots and an arrowhead. Only the arrowhead is drawn over pieces and signs in the way."""
    standing = [piece for piece in pieces if piece.above or scene.marking(piece)]
    trail = [Piece("mark", Vacated(colour, "footprints"), points[0])]
    for start, end in pairwise(points):
        steps = max(1, round(dist(start, end) / _DOTS_APART))
        dots = (between(start, end, step / steps) for step in range(steps))
        trail += (Piece("mark", Dot(colour, 8), at) for at in dots if dist(at, points[0]) > _PINS_APART / 2)
    yield from (mark for mark in trail if not any(piece.covers(mark.at) for piece in standing))
    start, end = points[-2:]
    angle = round(degrees(atan2(end[1] - start[1], end[0] - start[0])))
    yield Piece("mark", Heading(colour, angle), between(start, end, 0.45))


def _on_the_edge(scene: AnyGameScene, piece: Piece, across: float) -> Point:
    """A point just inside the top of a piece of any shape, so much of its width right of the middle."""
    width, height = piece.look.size()
    x, y = shifted(piece.at, across * width, min(0, _PIN_OVERLAP - height / 2))
    top = scene.board.zone("table").y
    corner = (x, max(y, top + _PIN_HEIGHT) if piece.at[1] > top else y)
    return next(filter(piece.covers, (between(corner, piece.at, step / 8) for step in range(8))), piece.at)


def _counted(labels: Sequence[Piece], new: Piece, times: int) -> list[Piece]:
    """The labels with a new one. One that has come before at the same place says how often instead."""
    key, tag = _identity(new), new.look
    assert isinstance(tag, Tag)
    counted = replace(tag, text=f"{tag.text} ×{times}") if times > 1 else tag
    if all(each.key != key for each in labels):
        return [*labels, _clear_of(labels, replace(new, key=key, look=counted))]
    return [replace(each, look=counted) if each.key == key else each for each in labels]


def _identity(label: Piece) -> str:
    return f"{label.look}{label.at}"


def _clear_of(labels: Sequence[Piece], new: Piece) -> Piece:
    width, height = new.look.size()
    for other in sorted(labels, key=lambda each: each.at[1]):
        across, down = (abs(new.at[axis] - other.at[axis]) for axis in (0, 1))
        if across < (width + other.look.size()[0]) / 2 and down < height:
            new = replace(new, at=(new.at[0], other.at[1] + height + 1))
    return new


def _mark(look: Look, at: Point, piece: Piece) -> Piece:
    return Piece("mark", look, at, pinned=piece.pinned, part_of=piece.key)
