"""What the table shows of the decision in hand: what glows, what would come of it, and notes on targets."""

import pygame

from scenes.board.camera import Camera
from scenes.kit.gestures import Drag, pieces_of
from scenes.table.frame import BAR, SIDEBAR, Frame
from scenes.table.gesture_input import GestureInput
from sprites import theme
from sprites.compositor import Blit, shown
from sprites.outline import Glow
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.stock import Tag
from sprites.units import Size, shifted

_MARKED: Glow = "held"
_WIDE, _TALL = 130, 220


class Highlights:
    def __init__(self, gesture_input: GestureInput, sprite_set: SpriteSet) -> None:
        self._gesture_input, self._sprite_set = gesture_input, sprite_set
        self.marked: list[str] = []  # what a tutorial speaks of
        self.urging = "Try this"  # the words on a hint

    def glows(self) -> dict[str, Glow]:
        gesture_input = self._gesture_input
        offer, held, hint = gesture_input.offer, gesture_input.held, gesture_input.hint
        glows: dict[str, Glow] = {drag.target: "target" for drag in offer.drags(held or offer.implied or "")}
        if held:
            if not gesture_input.dragging:
                glows[held] = "held"
        elif hint:
            glows = {hint.piece: "held"}
            if isinstance(hint, Drag):
                glows[hint.target] = "target"
        else:
            glows |= dict.fromkeys(offer.ready, "ready")
        if not held:
            glows = dict.fromkeys(self.marked, _MARKED) | glows
        if (chosen := gesture_input.focused or gesture_input.pointed_at()) and chosen != held:
            glows[chosen] = "focus"
        return glows

    def previews(self) -> tuple[Piece, ...]:
        """What would come of the gesture that is being considered."""
        gesture_input, sprites = self._gesture_input, self._sprite_set.sprites
        offer, held, focused = gesture_input.offer, gesture_input.held, gesture_input.focused
        if held:
            aimed = offer.meaning(held, focused or gesture_input.pointed_at() or "")
            outcome = aimed.preview if isinstance(aimed, Drag) and offer.allows(aimed) else ()
            return sprites[held].piece.preview + outcome
        if gesture_input.by_keys:
            return sprites[focused].piece.preview if focused in sprites else ()
        implied = offer.meaning(offer.implied or "", gesture_input.pointed_at() or "")
        if isinstance(implied, Drag) and implied.preview:
            return implied.preview
        top = next(
            (p for p in gesture_input.beneath_the_pointer() if p.title or p.preview or p.part_of), None
        )
        return top.preview or sprites[top.handle].piece.preview if top else ()

    def notes(self) -> dict[str, str]:
        """A few words to show on each of these pieces."""
        offer, held, hint = self._gesture_input.offer, self._gesture_input.held, self._gesture_input.hint
        notes = {drag.target: drag.note for drag in offer.drags(held or offer.implied or "") if drag.note}
        if isinstance(hint, Drag) and held in (None, hint.piece):
            notes |= {hint.piece: f"{self.urging}…", hint.target: f"…here. {hint.note}".strip(". ")}
        elif hint and not held:
            notes[hint.piece] = self.urging
        return notes

    def tags(self, camera: Camera, frame: Frame) -> list[Blit]:
        """The notes, drawn. A hint's are kept on the board, and clear of each other."""
        lens, blits, hint = frame.lens, list[Blit](), self._gesture_input.hint
        for key, note in self.notes().items():
            piece = self._sprite_set.sprites[key].piece
            hinted = hint is not None and key in pieces_of(hint)
            tag = Tag(note, "lightbulb", theme.GOLD, theme.INK, 15) if hinted else Tag(note)
            top = shifted(piece.at, 0, -_rise(piece.look.size(), hinted))
            (x, y), reach = lens.point(camera.lens_of(piece).pixel(top)), tag.size()[0] / 2 + 2
            x = min(max(x, reach), frame.width - SIDEBAR - reach) if hinted else x
            y = max(y, BAR + 12)
            blit = shown(tag, (x, y), lens)
            if hinted and any(_area(blit).colliderect(_area(other)) for other in blits):
                blit = shown(tag, (x, y + 2 * tag.size()[1]), lens)
            blits.append(blit)
        return blits


def _rise(size: Size, hinted: bool) -> float:
    """From a piece's middle to its note. A panel's stands on its top edge, clear of its heading."""
    width, height = size
    if hinted and height < _TALL:
        return height / 2 + 10
    return height / 2 + 4 if width > _WIDE and height < _TALL else height * 0.36


def _area(blit: Blit) -> pygame.Rect:
    return blit[0].get_rect(topleft=blit[1])
