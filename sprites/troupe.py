"""All the sprites of a table, and which becomes which when the layout changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist

from sprites.compositor import Blit
from sprites.look import Glow
from sprites.physics import Tabletop
from sprites.piece import Piece
from sprites.sprite import Sprite
from sprites.units import Lens, Point

_DEALING_TIME = 0.7
_DEALING_GAP = 0.07
_AFTER_THE_MOVE = 0.2


class Troupe:
    def __init__(self, lens_of: Callable[[Piece], Lens]) -> None:
        self.sprites: dict[str, Sprite] = {}  # bottom first
        self._lens_of = lens_of
        self._tabletop = Tabletop()
        self._leaving: list[Sprite] = []
        self._stirring: set[Sprite] = set()

    @property
    def moving(self) -> bool:
        return bool(self._leaving or self._stirring or self._tabletop.awake)

    def arrange(self, pieces: Sequence[Piece], conceal: bool = False) -> None:
        """Start everything towards a new layout. With `conceal`, no old face is seen for another instant."""
        if conceal:
            self.settle()
        places = {key: sprite.piece for key, sprite in self.sprites.items()} | {p.key: p for p in pieces}
        gone, self.sprites = self.sprites, {}
        heirs = {piece.key: gone.pop(piece.key) for piece in pieces if piece.key in gone}
        heirs |= self._inherit([piece for piece in pieces if piece.key not in heirs], gone)
        dealt = [piece for piece in pieces if piece.key not in heirs and piece.source]
        gap = min(_DEALING_GAP, _DEALING_TIME / max(1, len(dealt)))
        moved = any(heirs[piece.key].piece.at != piece.at for piece in pieces if piece.key in heirs)
        waits = {piece.key: moved * _AFTER_THE_MOVE + turn * gap for turn, piece in enumerate(dealt)}
        for piece in pieces:
            if sprite := heirs.get(piece.key):
                self._carry_over(sprite, piece)
                sprite.become(piece, turn_over=piece.face != sprite.piece.face and not conceal)
            else:
                sprite = self._enter(piece, places.get(piece.source or ""), waits.get(piece.key, 0))
            self.sprites[piece.key] = sprite
        for sprite in gone.values():
            if conceal or not sprite.piece.look.depth:
                sprite.remove()
            else:
                self._leave(sprite, places.get(sprite.piece.sink or ""))
        self._stirring = {sprite for sprite in self.sprites.values() if sprite.moving}

    def advance(self, seconds: float) -> None:
        if not self.moving:
            return
        self._tabletop.advance(seconds)
        stirred = [s for s in self.sprites.values() if s.moving or s in self._stirring]
        for sprite in (*stirred, *self._leaving):
            sprite.advance(seconds)
        self._stirring = {sprite for sprite in stirred if sprite.moving}
        self._dismiss([sprite for sprite in self._leaving if not sprite.moving])

    def settle(self) -> None:
        for sprite in self.sprites.values():
            if sprite.moving or sprite in self._stirring:
                sprite.settle()
        self._stirring = set()
        self._dismiss(self._leaving[:])

    def blits(
        self, sharp: Callable[[Piece], float], glows: Mapping[str, Glow]
    ) -> tuple[list[Blit], list[Blit]]:
        """What is on the table, and what is in the hand above it."""
        board: list[Blit] = []
        board_glows: list[Blit] = []
        pinned: list[Blit] = []
        flying: list[Blit] = []
        held: list[Blit] = []
        for sprite in (*self.sprites.values(), *self._leaving):
            piece, lens = sprite.piece, self._lens_of(sprite.piece)
            if sprite.airborne or sprite.leaving:
                (held if sprite.held else flying).extend(sprite.blits(lens, sharp(piece)))
                continue
            drawn = sprite.blits(lens, sharp(piece), glows.get(piece.key))
            if piece.pinned:
                pinned += drawn
            elif piece.fixed:  # cells lie edge to edge, and would hide each other's glow
                board += drawn[:1]
                board_glows += drawn[1:]
            else:
                board += drawn
        return board + board_glows + pinned + flying, held

    def under(self, pixel: Point) -> Iterator[Piece]:
        """The pieces whose places lie under a pixel, top first, whether or not they have got there."""
        for sprite in reversed(self.sprites.values()):
            if sprite.piece.covers(self._lens_of(sprite.piece).point(pixel)):
                yield sprite.piece

    def _inherit(self, new: list[Piece], gone: dict[str, Sprite]) -> dict[str, Sprite]:
        """Pair new pieces with ones that have gone: first those with the same face, then those face down."""
        heirs: dict[str, Sprite] = {}
        for alike in (_same_face, _either_face_down):
            for piece in new:
                kin = [
                    key
                    for key, old in gone.items()
                    if old.piece.kind == piece.kind and alike(old.piece, piece)
                ]
                if piece.kind and kin and piece.key not in heirs:
                    heirs[piece.key] = gone.pop(min((dist(gone[key].at, piece.at), key) for key in kin)[1])
        return heirs

    def _carry_over(self, sprite: Sprite, piece: Piece) -> None:
        """Keep a sprite still in the window as it passes between the pinned plane and the board."""
        old, new = self._lens_of(sprite.piece), self._lens_of(piece)
        if old != new:
            sprite.at = new.point(old.pixel(sprite.at))
            sprite.zoom *= old.scale / new.scale

    def _seen_from(self, piece: Piece, place: Piece) -> Point:
        return self._lens_of(piece).point(self._lens_of(place).pixel(place.at))

    def _enter(self, piece: Piece, source: Piece | None, wait: float) -> Sprite:
        sprite = Sprite(piece, self._tabletop)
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


def _same_face(old: Piece, new: Piece) -> bool:
    return old.face == new.face


def _either_face_down(old: Piece, new: Piece) -> bool:
    return old.face is None or new.face is None
