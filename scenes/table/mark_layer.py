"""What lies over the pieces to help people follow: the marks of what changed, and the effects of moments."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from game.recap import Stage
from game.state import View
from scenes.board.camera import Camera
from scenes.kit.game_scene import AnyGameScene, Cue
from scenes.kit.moments import Moment, located
from scenes.table.marks import marks
from sprites import effects
from sprites.compositor import Blit, centred
from sprites.frame_pacer import FRAME_PACER
from sprites.look import picture
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.units import shifted

_LANDING = 0.2  # seconds before the first effect, in which the pieces get there
_BETWEEN_EFFECTS = 0.25
_MOST_EFFECTS = 6  # of one move; the rest only leave their marks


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
        self._layouts: list[tuple[View, list[Piece]]] = []  # most serve again after the next move
        self._places: dict[str, Piece] = {}
        self._drawn: tuple[object, list[Blit]] = (None, [])

    def follow(
        self, scene: AnyGameScene, reader: int | None, own: int | None, recap: Callable[[], Sequence[Stage]]
    ) -> None:
        """Call this after each new layout. `recap` must give only what `reader` may see."""
        if self._whose != (scene, reader):  # the last reader's marks must go at once
            self._whose, self.marks, self._layouts = (scene, reader), [], []
        self._own, self._recap, self._stages = own, recap, ()
        self._keep(self.marks)

    def blits(self) -> list[Blit]:
        if self._whose and self._recap and not self._sprite_set.moving:
            self._work_out_marks(self._whose[0], self._recap)
        camera = self._camera
        if self._drawn[0] != (lenses := (camera.frame, camera.lens)):
            self._drawn = lenses, [blit_of(mark, camera) for mark in self.marks]
        return self._drawn[1]

    def _work_out_marks(self, scene: AnyGameScene, recap: Callable[[], Sequence[Stage]]) -> None:
        """Lay out one more stage each time that the frame has room, and then compare them."""
        while FRAME_PACER.allows():
            self._stages = self._stages or recap()
            views = [stage.view for stage in self._stages]
            self._layouts = [each for each in self._layouts if each[0] in views]
            known = [view for view, _ in self._layouts]
            if missing := next((view for view in views if view not in known), None):
                self._layouts.append((missing, list(scene.pieces(missing))))
                continue
            layouts = [self._layouts[known.index(view)][1] for view in views]
            self._recap, self._places = None, {piece.key: piece for piece in layouts[-1]}
            self._keep(marks(scene, self._stages, layouts, self._own))
            return

    def _keep(self, candidates: Iterable[Piece]) -> None:
        """Keep the marks whose pieces still lie where they did when the marks were made."""
        self.marks = [each for each in candidates if each.part_of is None or self._in_place(each.part_of)]
        self._drawn = (None, [])

    def _in_place(self, key: str) -> bool:
        sprite = self._sprite_set.sprites.get(key)
        return sprite is not None and sprite.piece.at == self._places[key].at


@dataclass
class _Playing:
    moment: Moment
    place: Piece
    source: Piece
    elapsed: float  # negative while it waits its turn


class EffectLayer:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._playing: list[_Playing] = []

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def play(self, cues: Iterable[Cue], pieces: Sequence[Piece]) -> None:
        """`pieces` has the layout after the move, followed by the one before it."""
        moments = [cue.moment for cue in cues if cue.moment]
        for number, moment in enumerate(moments[:_MOST_EFFECTS]):
            if place := located(moment.at, pieces):
                source = located(moment.source, pieces) or place
                self._playing.append(_Playing(moment, place, source, -_LANDING - number * _BETWEEN_EFFECTS))

    def advance(self, seconds: float) -> None:
        for each in self._playing:
            each.elapsed += seconds
        self._playing = [each for each in self._playing if each.elapsed < effects.SECONDS]

    def stop(self) -> None:
        self._playing = []

    def blits(self) -> list[Blit]:
        return [blit for each in self._playing if each.elapsed > 0 for blit in self._sparks(each)]

    def _sparks(self, playing: _Playing) -> list[Blit]:
        camera, moment, scale = self._camera, playing.moment, self._camera.frame.scale
        at, start = (camera.lens_of(each).pixel(each.at) for each in (playing.place, playing.source))
        source = ((start[0] - at[0]) / scale, (start[1] - at[1]) / scale)
        sparks = effects.sparks(moment.effect, moment.colour, playing.elapsed / effects.SECONDS, source)
        return [centred(picture(spark, scale), shifted(at, x * scale, y * scale)) for spark, (x, y) in sparks]
