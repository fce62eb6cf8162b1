"""How a rulebook's pictures look. They are drawn by the game's own scene, so they cannot go out of date."""

from typing import ClassVar

import pygame

import maps
from game.match import Match
from scenes import games
from scenes.board.backdrop import painted
from scenes.board.camera import Camera
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, picture
from sprites.sprite_set import SpriteSet
from sprites.type import Style, height_of
from sprites.units import Lens, Size, shifted

_LABEL = Style(13, theme.INK)
_TALLEST_EXHIBIT = 190
_GAP = 12


def look_of(game_id: str, figure: Figure, room: Size) -> Look:
    if isinstance(figure, Glimpse):
        return _Glimpsed(game_id, figure, min(1.1, room[0] / figure.area[2], room[1] / figure.area[3]))
    return _Lineup(tuple(figure), room[0])


class _Glimpsed(Look, frozen=True):
    depth: ClassVar[float] = 2

    game: str
    glimpse: Glimpse
    zoom: float

    def size(self) -> Size:
        return self.glimpse.area[2] * self.zoom, self.glimpse.area[3] * self.zoom

    def paint(self, canvas: Canvas) -> None:
        kind, board = games.scene_for(self.game), maps.of(self.game)
        assert kind.tutorial is not None
        match = Match(kind.tutorial.seating(self.game))
        for move in kind.tutorial.moves[: self.glimpse.moves]:
            match.play(move)
        scene = kind(board, [seat.name for seat in match.seats])
        view = match.view(0)
        table = board.zone("table")
        lens = Lens.aimed(self.glimpse.area[:2], (0, 0), canvas.scale * self.zoom)
        camera = Camera(table.rect, lens.pixels((0, 0, *table.size)))
        camera.follow(scene.framing(view))
        camera.settle()
        sprite_set = SpriteSet(camera)
        sprite_set.arrange(list(scene.pieces(view)))
        sprite_set.settle()
        canvas.surface.blit(painted(board, canvas.surface.size, camera.lens))
        canvas.surface.fblits(sprite_set.blits({})[0])
        for number, key in enumerate(self.glimpse.marks, start=1):
            piece = sprite_set.sprites[key].piece
            corners = (
                shifted(piece.at, *(-part * side for side in piece.look.size()))
                for part in (0.46, 0.36, 0.26)
            )
            corner = next(filter(piece.covers, corners), piece.at)
            x, y = Lens(canvas.scale).point(camera.lens_of(piece).pixel(corner))
            at = (min(max(x, 12), canvas.size[0] - 12), min(max(y, 12), canvas.size[1] - 12))
            canvas.disc(at, 11, theme.GOLD, theme.NIGHT, 2)
            canvas.text(str(number), at, Style(15, theme.INK, "bold"), "centre")
        window = Canvas(canvas.size, canvas.scale)
        window.box(window.rect, "#ffffff", 8)
        canvas.surface.blit(window.surface, special_flags=pygame.BLEND_RGBA_MIN)


class _Lineup(Look, frozen=True):
    """Exhibits side by side on a strip of table, each above its title."""

    exhibits: tuple[Exhibit, ...]
    width: float

    @property
    def _pitch(self) -> float:
        return (self.width - _GAP) / len(self.exhibits)

    def _zoom(self, look: Look) -> float:
        return min(1.6, (self._pitch - _GAP) / look.size()[0], _TALLEST_EXHIBIT / look.size()[1])

    @property
    def _strip(self) -> float:
        return max(each.look.size()[1] * self._zoom(each.look) for each in self.exhibits) + 2 * _GAP

    def size(self) -> Size:
        return self.width, self._strip + 4 + max(
            height_of(e.title, _LABEL, self._pitch - 4) for e in self.exhibits
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.box((0, 0, self.width, self._strip), theme.RAISED, 8)
        for index, each in enumerate(self.exhibits):
            left = _GAP / 2 + self._pitch * index
            shown = picture(each.look, canvas.scale * self._zoom(each.look))
            canvas.place(shown, (left + self._pitch / 2, self._strip / 2))
            canvas.paragraph(each.title, (left + 2, self._strip + 3), self._pitch - 4, _LABEL, "centre")
