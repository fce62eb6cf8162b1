"""Matches the pieces of one layout with those of the next, including hidden ones that have no lasting key."""

from collections.abc import Sequence
from math import dist

from sprites.piece import Piece


def pair_up(before: Sequence[Piece], after: Sequence[Piece]) -> dict[str, Piece]:
    """Map the key of each new piece to the old piece that becomes it, where there is one.

    Pieces are matched by key first. The rest take the nearest old piece of their kind that has the same face,
    or failing that, the nearest where either is face down.
    """
    gone = {piece.key: piece for piece in before}
    was = {piece.key: gone.pop(piece.key) for piece in after if piece.key in gone}
    for alike in (_same_face, _either_face_down):
        for piece in after:
            if piece.kind is None or piece.key in was:
                continue
            if kin := [old for old in gone.values() if old.kind == piece.kind and alike(old, piece)]:
                was[piece.key] = gone.pop(min((dist(old.at, piece.at), old.key) for old in kin)[1])
    return was


def _same_face(old: Piece, new: Piece) -> bool:
    return old.face == new.face


def _either_face_down(old: Piece, new: Piece) -> bool:
    return old.face is None or new.face is None
