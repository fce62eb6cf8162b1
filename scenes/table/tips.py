"""What a piece says when it is pointed at."""

from scenes.board.camera import Camera
from scenes.table.notifications import Subject
from scenes.table.panels import Tip
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.units import Point

_TOO_WIDE_TO_ENLARGE = 200


def of_piece(piece: Piece, sprite_set: SpriteSet, camera: Camera) -> Subject | None:
    if not piece.title:
        piece = sprite_set.sprites[piece.handle].piece
    if not piece.title:
        return None
    gains = piece.look.depth and piece.look.size()[0] < _TOO_WIDE_TO_ENLARGE
    tip = Tip(piece.title, piece.help, piece.enlarged or (piece.look if gains else None))
    return tip, camera.bounds(piece)


def at(pixel: Point, sprite_set: SpriteSet, camera: Camera) -> Subject | None:
    return next(
        filter(None, (of_piece(piece, sprite_set, camera) for piece in sprite_set.under(pixel))), None
    )
