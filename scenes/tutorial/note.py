"""Shows the coach's note on the table, near what it speaks of and clear of it."""

from collections.abc import Callable
from itertools import product
from math import dist
from typing import ClassVar

from pygame import FRect

from scenes.board.camera import Camera
from scenes.kit.gestures import Gesture, Offer, pieces_of
from scenes.kit.tutorial import Step
from scenes.tutorial.coach import Coach
from scenes.ui.menu import Control
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit, shown
from sprites.look import Look
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.type import Style, height_of
from sprites.units import Lens, Point, Size, around, between, shifted
from sprites.widgets import ButtonLook

_WIDTH = 340
_TEXT = Style(16, theme.INK)
_CLEARANCE = 26
_FOR_CROSSING = 70  # how much further away a note will go, to keep its thread off a piece
_A_MAT = 60_000  # square units: only what lies on so large a piece matters
_PITCH = 30  # of the places that are tried


class _Note(Look, frozen=True):
    depth: ClassVar[float] = 8

    text: str
    progress: str

    def size(self) -> Size:
        return _WIDTH, height_of(self.text, _TEXT, _WIDTH - 32) + 68

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PAPER, 12, theme.GOLD, 3)
        canvas.paragraph(self.text, (16, 13), _WIDTH - 32, _TEXT)
        y = canvas.size[1] - 28
        canvas.icon("graduation-cap", (28, y), 19, "#7d5209")  # the button that steps back may lie over it
        canvas.text(self.progress, (48, y), Style(14, "#6b4a10", "bold"))


class _Strip(Look, frozen=True):
    """A newcomer's note as one long line, for a table that has no other room."""

    depth: ClassVar[float] = 8
    _BESIDE_THE_TEXT: ClassVar[float] = 276  # its icon and its buttons

    text: str
    width: float

    def size(self) -> Size:
        return self.width, max(42, self._text_height() + 12)

    def paint(self, canvas: Canvas) -> None:
        y = canvas.centre[1]
        canvas.box(canvas.rect, theme.PAPER, 12, theme.GOLD, 3)
        canvas.icon("graduation-cap", (24, y), 19, "#7d5209")
        canvas.paragraph(
            self.text, (44, y - self._text_height() / 2), self.width - self._BESIDE_THE_TEXT, _TEXT
        )

    def _text_height(self) -> float:
        return height_of(self.text, _TEXT, self.width - self._BESIDE_THE_TEXT)


class _Thread(Look, frozen=True):
    """From one corner to the opposite one, which has a bead."""

    reach: Point

    def size(self) -> Size:
        return abs(self.reach[0]) + 20, abs(self.reach[1]) + 20

    def paint(self, canvas: Canvas) -> None:
        start, end = (shifted(canvas.centre, way * self.reach[0], way * self.reach[1]) for way in (-0.5, 0.5))
        canvas.line((start, end), theme.NIGHT, 6)
        canvas.disc(end, 6, theme.GOLD, theme.NIGHT, 1.5)
        canvas.line((start, end), theme.GOLD, 3)


class LessonNote:
    def __init__(
        self,
        coach: Coach,
        sprite_set: SpriteSet,
        camera: Camera,
        read_on: Callable[[], None],
        read_back: Callable[[], None],
        end_lesson: Callable[[], None],
    ) -> None:
        self._coach, self._sprite_set, self._camera = coach, sprite_set, camera
        self._read_on, self._read_back, self._end_lesson = read_on, read_back, end_lesson
        self._lens = Lens(1)  # the frame's
        self.blits: list[Blit] = []
        self.controls: list[Control] = []
        self.main: Control | None = None
        self.marked: list[str] = []  # the keys of the pieces that it speaks of
        self.area: FRect | None = None  # in the frame's units
        self._step: Step | None = None
        self._laid_for: object = None

    @property
    def due(self) -> bool:
        step = self._coach.note
        return bool(step and step.text) and self._laid_for != self._camera.lens

    def covers(self, pixel: Point) -> bool:
        return self.area is not None and self.area.collidepoint(self._lens.point(pixel))

    def withdraw(self) -> None:
        self.blits, self.controls, self.main, self._laid_for = [], [], None, None
        self.marked = []
        self.area = self.area if self._step is self._coach.note else None

    def follow(self, frame_lens: Lens, asked_for: Gesture | None, offer: Offer) -> None:
        """A new note waits until the pieces have come to rest, so that it hides nothing that happens."""
        step, self._lens = self._coach.note, frame_lens
        if step and self.due and not self._camera.moving and (self.area or not self._sprite_set.moving):
            # A lesson allows only what it asks for, but a newcomer may make any move while a note is up.
            playable, kinds = [] if self._coach.step else _allowed(offer), self._coach.new_kinds[:1]
            new = [each for each in playable if type(each.move) in kinds]
            self._lay_out(step, [asked_for] if asked_for else new, playable)

    def _pieces_of(self, gestures: list[Gesture]) -> list[Piece]:
        sprites = self._sprite_set.sprites
        keys = dict.fromkeys(key for gesture in gestures for key in pieces_of(gesture))
        return [sprites[key].piece for key in keys if key in sprites]

    def _lay_out(self, step: Step, gestures: list[Gesture], playable: list[Gesture]) -> None:
        progress = "{} of {}".format(*self._coach.progress) if self._coach.step else "New"
        note: Look = _Note(step.text, progress)
        lens, sprites = self._lens, self._sprite_set.sprites
        named = [sprites[key].piece for key in step.about if key in sprites]
        pieces = [*self._pieces_of(gestures), *named]
        subjects = [self._bounds(piece) for piece in pieces]
        in_play = [self._bounds(piece) for piece in self._pieces_of(playable)]
        if (
            self.area is None
            or self.area.collidelist(subjects + in_play) >= 0
            or self.area.size != note.size()
        ):
            self.area = self._place(note.size(), subjects, in_play)
        if hidden := _worst_overlap(self.area, in_play):
            strip = _Strip(step.text, self._room().width)
            along_an_edge = self._place(strip.size(), subjects, in_play)
            if _worst_overlap(along_an_edge, in_play) < hidden:
                note, self.area = strip, along_an_edge
        area, self._step, self._laid_for = self.area.clamp(self._room()), step, self._camera.lens
        self.area, self.blits = area, []
        self.marked = [piece.key for piece in named]
        pointed_at = list(zip(pieces, subjects, strict=True))
        if self._coach.step is None:  # any of them would do, so the thread goes to the nearest
            pointed_at.sort(key=lambda each: dist(each[1].center, area.center))
        for piece, bounds in pointed_at[:1]:
            inward = (
                between(_nearest(bounds, area.center), bounds.center, part / 10) for part in range(1, 10)
            )
            end = next((point for point in inward if self._touches(piece, point)), bounds.center)
            start = _nearest(area.inflate(-40, -40), end)
            thread = _Thread((round(end[0] - start[0]), round(end[1] - start[1])))
            self.blits.append(shown(thread, shifted(start, thread.reach[0] / 2, thread.reach[1] / 2), lens))
        self.blits.append(shown(note, area.center, lens))
        self._add_controls(area, waits_for_a_move=bool(step.moves))

    def _add_controls(self, area: FRect, waits_for_a_move: bool) -> None:
        y, coach = max(area.bottom - 28, area.centery), self._coach
        if coach.step:
            last = coach.progress[0] == coach.progress[1]
            onward, leave = "Finish" if last else "Next", None if last else "End the lesson"
        else:
            onward, leave = "Next" if len(coach.new_kinds) > 1 else "Got it", "No more notes"
        main = Control(
            "next", ButtonLook(onward, None, "strong", 84, 32), (area.right - 56, y), self._read_on
        )
        self.main = None if waits_for_a_move else main
        self.controls = [] if waits_for_a_move else [main]
        if leave:
            at = (area.right - (73 if waits_for_a_move else 165), y)
            self.controls.append(
                Control("end-lesson", ButtonLook(leave, width=118, height=28), at, self._end_lesson)
            )
        if coach.can_step_back:
            back, about = ButtonLook("", "arrow-left-bold", width=30, height=28), "Back a step (Undo)"
            self.controls.append(Control("step-back", back, (area.left + 28, y), self._read_back, help=about))

    def _touches(self, piece: Piece, point: Point) -> bool:
        return piece.covers(self._camera.lens_of(piece).point(self._lens.pixel(point)))

    def _bounds(self, piece: Piece) -> FRect:
        width, height = _solid_size(piece.look)
        size = (height, width) if 45 < piece.angle % 180 < 135 else (width, height)
        return FRect(self._lens.units(self._camera.lens_of(piece).pixels(around(piece.at, size))))

    def _room(self) -> FRect:
        return FRect(self._lens.units(self._camera.viewport)).inflate(-16, -16)

    def _place(self, size: Size, subjects: list[FRect], in_play: list[FRect]) -> FRect:
        """Off its subjects, then off what can be played, over and across few other pieces, and close by."""
        room = self._room()
        keep_clear = [bounds.inflate(2 * _CLEARANCE, 2 * _CLEARANCE) for bounds in subjects]
        pieces = (sprite.piece for sprite in self._sprite_set.sprites.values())
        things = (self._bounds(each) for each in pieces if each.look.depth or (each.pinned and each.title))
        others = [each for each in things if each.width * each.height < _A_MAT]
        goal = subjects[0].center if subjects else room.center
        in_the_way = [each for each in others if subjects and not each.collidepoint(goal)]

        def cost(area: FRect) -> float:
            hidden = (
                _overlap(area, keep_clear) * 50 + _overlap(area, subjects) * 500 + _overlap(area, others) / 60
            )
            hidden += _overlap(area, in_play) * 50
            start = _nearest(area, goal)
            crossed = sum(bool(each.clipline(start, goal)) for each in in_the_way)
            return hidden + _FOR_CROSSING * crossed + dist(start, goal) + 0.2 * dist(area.center, goal)

        lefts = range(int(room.left), int(room.right - size[0]) + _PITCH, _PITCH)
        tops = range(int(room.top), int(room.bottom - size[1]) + _PITCH, _PITCH)
        return min((FRect(corner, size).clamp(room) for corner in product(lefts, tops)), key=cost)


def _allowed(offer: Offer) -> list[Gesture]:
    every = (each for piece in offer.ready for each in (offer.meaning(piece, None), *offer.drags(piece)))
    return [each for each in every if each and offer.allows(each)]


def _solid_size(look: Look) -> Size:
    """Its size without any bare margin, such as a round piece has for its glow."""
    (width, height), parts = look.size(), (1, 0.9, 0.8, 0.7, 0.6)
    across = next((part for part in parts if look.covers((0.49 * part * width, 0))), 1)
    down = next((part for part in parts if look.covers((0, 0.49 * part * height))), 1)
    return across * width, down * height


def _overlap(area: FRect, rects: list[FRect]) -> float:
    parts = (area.clip(rects[index]) for index in area.collidelistall(rects))
    return sum(part.width * part.height for part in parts)


def _worst_overlap(area: FRect, rects: list[FRect]) -> float:
    return max((_overlap(area, [each]) for each in rects), default=0)


def _nearest(rect: FRect, point: Point) -> Point:
    return min(max(point[0], rect.left), rect.right), min(max(point[1], rect.top), rect.bottom)
