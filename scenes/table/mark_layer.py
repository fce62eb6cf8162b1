"""What lies over the pieces to help people follow: the marks of what changed, and the effects of moments."""

from collections.abc import Callable, Iterable, Sequence

from game.recap import Stage
from scenes.board.camera import Camera
from scenes.kit.game_scene import AnyGameScene, Cue
from scenes.table.marks import Layouts, TimedMoment, marks, timed_moments
from sprites import effects
from sprites.compositor import Blit, centred
from sprites.frame_pacer import FRAME_PACER
from sprites.look import picture
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.units import shifted


def blit_of(mark: Piece, camera: Camera) -> Blit:
    """A mark goes with the board, but keeps its size however far that is zoomed."""
    return centred(picture(mark.look, camera.frame.scale), camera.lens_of(mark).pixel(mark.at))


class MarkLayer:
    """The marks are worked out once the pieces have come to rest, over as many frames as that takes."""

    def __init__(self, sprite_set: SpriteSet, camera: Camera) -> None:
        self._sprite_set, self._camera = sprite_set, camera
        self.marks: list[Piece] = []
        self._whose: tuple[AnyGameScene, int | None] | None = None  # the scene and the reader
        self._own: int | None = None
        self._recap: Callable[[], Sequence[Stage]] | None = None  # until the marks have been made from it
        self._stages: Sequence[Stage] = ()
        self._layouts: Layouts | None = None
        self._places: dict[str, Piece] = {}
        self._drawn: tuple[object, list[Blit]] = (None, [])

    def follow(
        self, scene: AnyGameScene, reader: int | None, own: int | None, recap: Callable[[], Sequence[Stage]]
    ) -> None:
        """Call this after each new layout. `recap` must give only what `reader` may see."""
        if self._whose != (scene, reader):  # the last reader's marks must go at once
            self._whose, self.marks, self._layouts = (scene, reader), [], Layouts(scene)
        self._own, self._recap, self._stages = own, recap, ()
        self._keep(self.marks)

    def blits(self) -> list[Blit]:
        if self._layouts and self._recap and not self._sprite_set.moving:
            self._work_out_marks(self._layouts, self._recap)
        camera = self._camera
        if self._drawn[0] != (lenses := (camera.frame, camera.lens)):
            self._drawn = lenses, [blit_of(mark, camera) for mark in self.marks]
        return self._drawn[1]

    def _work_out_marks(self, kept: Layouts, recap: Callable[[], Sequence[Stage]]) -> None:
        """Lay out one more stage each time that the frame has room, and then compare them."""
        while FRAME_PACER.allows():
            self._stages = self._stages or recap()
            if kept.add_one(self._stages):
                continue
            layouts = kept.of(self._stages)
            self._recap, self._places = None, {piece.key: piece for piece in layouts[-1]}
            self._keep(marks(kept.scene, self._stages, layouts, self._own))
            return

    def _keep(self, candidates: Iterable[Piece]) -> None:
        """Keep the marks whose pieces still lie where they did when the marks were made."""
        self.marks = [each for each in candidates if each.part_of is None or self._in_place(each.part_of)]
        self._drawn = (None, [])

    def _in_place(self, key: str) -> bool:
        sprite = self._sprite_set.sprites.get(key)
        return sprite is not None and sprite.piece.at == self._places[key].at


class EffectLayer:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._playing: list[TimedMoment] = []  # a delay counts down, and is negative once it has begun

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def play(self, cues: Iterable[Cue], pieces: Sequence[Piece]) -> None:
        """`pieces` has the layout after the move, followed by the one before it."""
        self._playing += timed_moments(cues, pieces)

    def advance(self, seconds: float) -> None:
        later = (each._replace(delay=each.delay - seconds) for each in self._playing)
        self._playing = [each for each in later if -each.delay < effects.SECONDS]

    def stop(self) -> None:
        self._playing = []

    def blits(self) -> list[Blit]:
        return [blit for each in self._playing if each.delay < 0 for blit in self._sparks(each)]

    def _sparks(self, playing: TimedMoment) -> list[Blit]:
        camera, moment, scale = self._camera, playing.moment, self._camera.frame.scale
        at, start = (camera.lens_of(each).pixel(each.at) for each in (playing.place, playing.source))
        source = ((start[0] - at[0]) / scale, (start[1] - at[1]) / scale)
        sparks = effects.sparks(moment.effect, moment.colour, -playing.delay / effects.SECONDS, source)
        return [centred(picture(spark, scale), shifted(at, x * scale, y * scale)) for spark, (x, y) in sparks]
