"""Draws each distinct look once, as an image for phones to keep."""

import base64
import hashlib
import io
import struct
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Literal

import pygame
from pygame import Surface

from maps import Board
from scenes.board.backdrop import painted
from sprites.canvas import Canvas
from sprites.look import Look, drawing, picture
from sprites.outline import Glow, Outline, light
from sprites.units import Lens, Rect, Size

_NAME_LENGTH = 12

# Pixels to a unit. A table is drawn at the first of these scales that is enough for the phone, so that
# phones which are much alike share their pictures.
_TABLE_SCALES = (0.5, 0.8, 1.25, 2.0)
CLOSE_SCALE = 3.0
_SHARPEST_GLOW = 0.8  # a glow is soft
_GLOW_BOLDNESS = 1.8  # the desktop's rim would be too thin on so small a table
_WIDEST_BACKDROP = 2600  # pixels
_MOST_BYTES_KEPT = 12_000_000


def table_scale(needed: float) -> float:
    return next((scale for scale in _TABLE_SCALES if scale >= needed), _TABLE_SCALES[-1])


class Picture:
    """Its name is a digest of its bytes, so the name says nothing of what anybody else has been shown."""

    def __init__(self, data: bytes, kind: str, size: Size) -> None:
        # A browser loads these by itself. A blob has to pass between its processes, which is slower.
        self.data_url = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        self.size = size  # in units, with any shadow or glow, which reaches equally far on all sides
        self.name = hashlib.blake2b(data, digest_size=_NAME_LENGTH // 2).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and (self.name, self.size) == (other.name, other.size)


class Pictures:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Picture] = OrderedDict()
        self._bytes = 0

    def on_the_table(self, look: Look, scale: float) -> Picture | None:
        """With its shadow. None for a look that is seen only when it glows."""
        if look.cover == "none":
            return None
        return self._get(("table", scale, look), scale, lambda: picture(look, scale))

    def close_up(self, look: Look, scale: float = CLOSE_SCALE) -> Picture:
        return self._get((scale, look), scale, lambda: drawing(look, scale))

    def glow(self, look: Look, glow: Glow, scale: float) -> Picture:
        scale = min(scale, _SHARPEST_GLOW)

        def draw() -> Surface:
            canvas = Canvas(look.size(), scale)
            look.paint_outline(canvas)
            return light(Outline.of(canvas.surface, scale), scale * _GLOW_BOLDNESS, glow)

        return self._get((glow, scale, look), scale, draw)

    def backdrop(self, board: Board, area: Rect, scale: float) -> Picture:
        """Part of a map. It is drawn once for a game, so the caller keeps it."""
        scale = min(scale, _WIDEST_BACKDROP / max(area[2:]))
        size = (round(area[2] * scale), round(area[3] * scale))
        return _picture_of(painted(board, size, Lens.aimed(area[:2], (0, 0), scale)), scale, "jpeg")

    def _get(self, key: Hashable, scale: float, draw: Callable[[], Surface]) -> Picture:
        if (found := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return found
        found = self._kept[key] = _picture_of(draw(), scale, "png")
        self._bytes += len(found.data_url)
        while self._bytes > _MOST_BYTES_KEPT:
            self._bytes -= len(self._kept.popitem(last=False)[1].data_url)
        return found


def _picture_of(surface: Surface, scale: float, kind: Literal["png", "jpeg"]) -> Picture:
    data = _png(surface) if kind == "png" else _jpeg(surface)
    return Picture(data, kind, (round(surface.width / scale, 1), round(surface.height / scale, 1)))


def _jpeg(surface: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "picture.jpg")
    return file.getvalue()


def _png(surface: Surface) -> bytes:
    """pygame's own writer cannot be told to compress lightly, and would be most of the wait after a tap."""
    pixels, stride = pygame.image.tobytes(surface, "RGBA"), 4 * surface.width
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", *surface.size, 8, 6, 0, 0, 0)  # 8 bits a channel, with alpha
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 1), b"IEND")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
