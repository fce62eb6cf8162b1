"""All the sprites of a table: setting them off for a new layout, drawing them, and finding them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

import pygame
from msgspec.structs import replace

from sprites.compositor import Blit
from sprites.frame_pacer import FRAME_PACER
from sprites.outline import Glow
from sprites.pairing import pair_up
from sprites.physics import PhysicsWorld
from sprites.piece import Piece
from sprites.sprite import Sprite
from sprites.units import Lens, Point

_DEALING_TIME = 0.7
_DEALING_GAP = 0.07
_AFTER_THE_MOVE = 0.2


class CameraLike(Protocol):
    """What a `SpriteSet` needs from a camera."""

    @property
    def frame(self) -> Lens:
        """The lens for pinned pieces, which does not zoom or pan."""

    @property
    def lens(self) -> Lens:
        """The lens for pieces on the board."""

    @property
    def sharp(self) -> float:
        """The scale at which to draw the board's pieces. It lags behind the lens during a zoom."""

    def lens_of(self, piece: Piece) -> Lens: ...


def _differs(piece: Piece, old: Piece | None) -> bool:
    return old is None or (old is not piece and (old.at, old.look) != (piece.at, piece.look))


class SpriteSet:
    def __init__(self, camera: CameraLike) -> None:
        self.sprites: dict[str, Sprite] = {}  # bottom first
        self.changed: list[Piece] = []  # those that the last layout added, moved or altered
        self._camera = camera
        self._physics = PhysicsWorld()
        self._leaving: list[Sprite] = []
        self._animating: set[Sprite] = set()
        # Most frames move one piece in a hundred, so what is known of the rest is kept.
        self._resting: tuple[object, list[Blit]] = (None, [])
        self._still: tuple[object, dict[Sprite, tuple[Piece, Glow | None, list[Blit]]]] = (None, {})
        self._pieces: list[Piece] = []
        self._bounds: list[pygame.FRect] = []  # of each piece

    @property
    def moving(self) -> bool:
        return bool(self._leaving or self._animating or self._physics.awake)

    def arrange(self, pieces: Sequence[Piece], conceal: bool = False) -> None:
        """Start moving every sprite towards a new layout. With `conceal`, old faces vanish at once."""
        if conceal:
            self.settle()
            self.forget_pictures()
        old, self.sprites = self.sprites, {}
        places = {key: sprite.piece for key, sprite in old.items()} | {piece.key: piece for piece in pieces}
        was = pair_up([sprite.piece for sprite in old.values()], pieces)
        self.changed = [piece for piece in pieces if _differs(piece, was.get(piece.key))]
        dealt = [piece for piece in pieces if piece.key not in was and piece.source]
        gap = min(_DEALING_GAP, _DEALING_TIME / max(1, len(dealt)))
        moved = any(was[piece.key].at != piece.at for piece in pieces if piece.key in was)
        first_wait = _AFTER_THE_MOVE if moved else 0.0
        waits = {piece.key: first_wait + turn * gap for turn, piece in enumerate(dealt)}
        for piece in pieces:
            if piece.key in was:
                sprite = old.pop(was[piece.key].key)
                if piece.pinned != sprite.piece.pinned:
                    self._carry_over(sprite, piece)
                sprite.become(piece, turn_over=piece.face != sprite.piece.face and not conceal)
            else:
                sprite = self._enter(piece, places.get(piece.source or ""), waits.get(piece.key, 0))
            self.sprites[piece.key] = sprite
        for sprite in old.values():
            if conceal or not sprite.piece.look.depth:
                sprite.remove()
            else:
                self._leave(sprite, places.get(sprite.piece.sink or ""))
        self._animating = {sprite for sprite in self.sprites.values() if sprite.moving}
        self._resting = (None, [])
        self._pieces = [sprite.piece for sprite in self.sprites.values()]
        self._bounds = [sprite.bounds for sprite in self.sprites.values()]

    def forget_pictures(self) -> None:
        """Have every piece drawn afresh in the next frame."""
        for sprite in self.sprites.values():
            sprite.forget_its_picture()
        self._still, self._resting = (None, {}), (None, [])

    def advance(self, seconds: float) -> None:
        self._physics.advance(seconds)
        active = self._active_sprites()
        for sprite in (*active, *self._leaving):
            sprite.advance(seconds)
        if not all(sprite.held for sprite in active):
            self._resting = (None, [])
        self._animating = {sprite for sprite in active if sprite.moving}
        self._dismiss([sprite for sprite in self._leaving if not sprite.moving])

    def settle(self) -> None:
        for sprite in self._active_sprites():
            sprite.settle()
        self._animating, self._resting = set(), (None, [])
        self._dismiss(self._leaving[:])

    def blits(self, glows: Mapping[str, Glow]) -> tuple[list[Blit], list[Blit]]:
        """Return two lists of pictures: what is on or over the table, and what the player is carrying."""
        aloft = [sprite for sprite in self._active_sprites() if sprite.airborne]
        scene = (aloft, glows, self._camera.frame, self._camera.lens, self._camera.sharp)
        if self._resting[0] != scene:
            refusals = FRAME_PACER.refusals
            lying = self._lying(glows)
            self._resting = (scene if FRAME_PACER.refusals == refusals else None, lying)
        flying = [blit for s in (*aloft, *self._leaving) if not s.held for blit in self._draw(s)]
        return self._resting[1] + flying, [blit for s in aloft if s.held for blit in self._draw(s)]

    def under(self, pixel: Point) -> Iterator[Piece]:
        """The pieces whose places lie under a pixel, top first, whether or not they have got there."""
        points = {False: self._camera.lens.point(pixel), True: self._camera.frame.point(pixel)}  # by plane
        near = {n for at in points.values() for n in pygame.FRect(at, (1, 1)).collidelistall(self._bounds)}
        pieces = (self._pieces[index] for index in sorted(near, reverse=True))
        return (piece for piece in pieces if piece.covers(points[piece.pinned]))

    def _active_sprites(self) -> list[Sprite]:
        """Return the sprites that are moving or have only just stopped, bottom first."""
        awake, animating = self._physics.awake, self._animating
        return [s for s in self.sprites.values() if s in animating or s.body in awake] if self.moving else []

    def _lying(self, glows: Mapping[str, Glow]) -> list[Blit]:
        board: list[Blit] = []
        board_glows: list[Blit] = []
        above: list[Blit] = []
        pinned: list[Blit] = []
        camera, active = self._camera, set(self._active_sprites())
        if self._still[0] != (lenses := (camera.frame, camera.lens, camera.sharp)):
            self._still = (lenses, {})
        known, still = self._still[1], {}
        for key, sprite in self.sprites.items():
            piece, glow, was = sprite.piece, glows.get(key), known.get(sprite)
            if was and was[0] is piece and was[1] == glow and sprite not in active:
                still[sprite], drawn = was, was[2]
            else:
                refusals = FRAME_PACER.refusals
                drawn = [] if sprite.airborne else self._draw(sprite, glow)
                if sprite not in active and refusals == FRAME_PACER.refusals:
                    still[sprite] = piece, glow, drawn
            if piece.pinned:
                pinned += drawn
            elif piece.above:
                above += drawn
            elif piece.fixed and len(drawn) > 1:  # cells lie edge to edge, and would hide each other's glow
                board.append(drawn[0])
                board_glows += drawn[1:]
            else:
                board += drawn
        self._still = (lenses, still)
        return board + board_glows + above + pinned

    def _draw(self, sprite: Sprite, glow: Glow | None = None) -> list[Blit]:
        camera = self._camera
        if sprite.piece.pinned:
            return sprite.blits(camera.frame, camera.frame.scale, glow)
        return sprite.blits(camera.lens, camera.sharp, glow)

    def _carry_over(self, sprite: Sprite, piece: Piece) -> None:
        """Keep a sprite still in the window as it passes between the pinned plane and the board."""
        old, new = self._camera.lens_of(sprite.piece), self._camera.lens_of(piece)
        if old != new:
            sprite.at = new.point(old.pixel(sprite.at))
            sprite.zoom *= old.scale / new.scale

    def _seen_from(self, piece: Piece, place: Piece) -> Point:
        return self._camera.lens_of(piece).point(self._camera.lens_of(place).pixel(place.at))

    def _enter(self, piece: Piece, source: Piece | None, wait: float) -> Sprite:
        sprite = Sprite(piece, self._physics)
        if piece.look.depth:
            if source:
                sprite.at, sprite.angle = self._seen_from(piece, source), source.angle
            else:
                sprite.zoom = 0.2
            sprite.fly(piece.delay + wait, piece.back if source else None, unseen_until_off=True)
        return sprite

    def _leave(self, sprite: Sprite, sink: Piece | None) -> None:
        sprite.piece = replace(sprite.piece, at=self._seen_from(sprite.piece, sink) if sink else sprite.at)
        sprite.leaving = True
        sprite.fly()
        self._leaving.append(sprite)

    def _dismiss(self, sprites: list[Sprite]) -> None:
        for sprite in sprites:
            sprite.remove()
            self._leaving.remove(sprite)
