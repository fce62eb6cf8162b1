"""What the table shows of the decision in hand: what glows, what would come of it, and notes on targets."""

from typing import NamedTuple

from scenes.board import placement
from scenes.board.camera import Camera
from scenes.kit.gestures import Drag, Gesture, pieces_of
from scenes.table.frame import Frame
from scenes.table.gesture_input import GestureInput
from sprites import theme
from sprites.compositor import Blit, centred
from sprites.look import picture
from sprites.outline import Glow
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.stock import Tag
from sprites.units import Rect, inset

_MARKED: Glow = "held"
_ON_THE_RIM = 4  # units by which a note overlaps the edge of its piece, to show whose it is


class Aside(NamedTuple):
    """A second move that is pointed out beside the hint, in a colour of its own."""

    gesture: Gesture
    words: str
    icon: str


class Highlights:
    def __init__(self, gesture_input: GestureInput, sprite_set: SpriteSet) -> None:
        self._gesture_input, self._sprite_set = gesture_input, sprite_set
        self.marked: list[str] = []  # what a tutorial speaks of
        self.aside: Aside | None = None
        self._tags: tuple[object, list[Blit]] = (None, [])

    def of_interest(self) -> list[Piece]:
        """What a table that scrolls should keep in sight, with the most important first."""
        gesture_input, sprites = self._gesture_input, self._sprite_set.sprites
        hinted = pieces_of(gesture_input.hint) if gesture_input.hint else ()
        keys = (gesture_input.focused, *hinted, *self.marked)
        if wanted := [sprites[key].piece for key in keys if key in sprites]:
            return wanted
        return sorted(self._sprite_set.changed, key=lambda piece: not (piece.look.depth and piece.title))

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
        if self.aside:
            glows |= {key: "aside" for key in pieces_of(self.aside.gesture) if key not in glows}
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
            if not any(drag.preview for drag in offer.drags(held)):  # finding what is aimed at takes time
                return sprites[held].piece.preview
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
        urging = self._gesture_input.urging
        if isinstance(hint, Drag) and held in (None, hint.piece):
            notes |= {hint.piece: f"{urging}…", hint.target: f"…here. {hint.note}".strip(". ")}
        elif hint and not held:
            notes[hint.piece] = urging
        return notes

    def _labels(self) -> list[tuple[str, Tag]]:
        """Each note as it looks, with the key of its piece."""
        hint = self._gesture_input.hint
        labels = [
            (
                key,
                Tag(note, "lightbulb", theme.GOLD, theme.INK, 15)
                if hint and key in pieces_of(hint)
                else Tag(note),
            )
            for key, note in self.notes().items()
        ]
        if self.aside:
            gesture, words, icon = self.aside
            notes = (f"{words}…", "…here") if isinstance(gesture, Drag) else (words,)
            for key, note in zip(pieces_of(gesture), notes, strict=True):
                labels.append((key, Tag(note, icon, theme.ASIDE, theme.INK, 15)))
        return labels

    def tags(self, camera: Camera, frame: Frame) -> list[Blit]:
        """The notes, drawn at the edges of their pieces, and clear of each other as far as they can be."""
        labels, sprites = self._labels(), self._sprite_set.sprites
        places = {key: camera.bounds(sprites[key].piece) for key, _ in labels}
        if self._tags[0] == (setting := (labels, places, frame.lens)):
            return self._tags[1]
        scale, blits = frame.lens.scale, []
        faces = {key: inset(place, _ON_THE_RIM * scale) for key, place in places.items()}
        taken: list[Rect] = []
        for key, tag in labels:
            drawn = picture(tag, scale)
            centres = placement.beside(faces[key], drawn.size, 0)
            points_out_a_move = tag.icon is not None
            subjects = [faces[key], *taken, *(faces.values() if points_out_a_move else ())]
            place = placement.clearest(drawn.size, centres, camera.viewport, subjects, [*faces.values()])
            if place.colliderect(places[key]):  # the piece may have been scrolled out of sight
                taken.append((*place.topleft, *place.size))
                blits.append(centred(drawn, place.center))
        self._tags = setting, blits
        return blits
