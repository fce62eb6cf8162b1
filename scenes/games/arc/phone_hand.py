"""The tiles that a seat holds on its phone: those that it has just drawn, and those that it has scanned."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from game.rules.arc.pieces import Tile
from game.rules.arc.view import ArcView
from scenes.games.arc import faces
from scenes.games.arc.deck_area import dock_keys
from scenes.games.arc.parts import tile_piece
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.piece import Piece, keys_in
from sprites.type import Style
from sprites.units import Size

_CAPTION = 20  # its height
_FROM_THE_TOP = ("Top of the deck", "2nd from top", "3rd from top", "4th from top")


class CaptionedTile(Look, frozen=True):
    """A tile at full size, under a few words that say why it is held."""

    depth: ClassVar[float] = 2

    face: faces.Face
    caption: str
    ink: str

    def size(self) -> Size:
        width, height = self.face.size()
        return width + 4, height + _CAPTION + 2

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.centre
        canvas.box(canvas.rect, faces.DEEP, 7)
        canvas.text(self.caption, (x, _CAPTION / 2), Style(13, self.ink, "bold"), "centre")
        canvas.place(drawing(self.face, canvas.scale), (x, y + _CAPTION / 2 - 1))


def pieces(view: ArcView) -> Iterator[Piece]:
    if view.seat is None or view.step == "over":
        return
    dock, deciding = view.ships[view.seat].dock, view.seat == view.to_act
    # The table shows the deciding seat's new tiles, so a seat that is waiting needs other keys for its own.
    keys = dock_keys(dock) if deciding else keys_in("waiting", dock)
    for key, tile in zip(keys, dock, strict=True):
        yield _held(view, key, tile, "To attach")
    if view.hazard and deciding:
        yield _held(view, "hazard", view.hazard, "Hazard!", faces.ALERT)
    for place, tile in enumerate(view.glimpse):
        yield _held(view, f"scan/{place}/{tile}", tile, _FROM_THE_TOP[place])


def _held(view: ArcView, key: str, tile: Tile, caption: str, ink: str = faces.LINE) -> Piece:
    look = CaptionedTile(faces.Face(view.cards.face(tile), faces.FULL), caption, ink)
    return replace(tile_piece(view.cards, key, tile, (0, 0), faces.FULL), look=look)
