"""Caches the library's boxes on disk, since loading the games and drawing them would be half of a launch."""

import sys
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import ClassVar

from pygame import Surface

import game
from game import catalogue
from game.rules import REGISTRY
from game.storage.files import home
from scenes.ui import boxes
from sprites import images, lettering
from sprites.canvas import Canvas
from sprites.frame_pacer import FRAME_PACER, DrawingJob
from sprites.look import Look, drawing, picture
from sprites.units import Size

PACKED = images.ART / "lids"  # only in the packaged app, which has them for the sizes that it opens at


def pack(folder: Path, width: float, scales: Iterable[float]) -> None:
    for game_id, scale in product(REGISTRY, scales):
        box = drawing(boxes.Box(game.load(game_id), width), scale)
        _write_box(box, folder / f"{game_id}-{box.width}.box", b"")


def unpack_ahead(looks: Sequence[Look], scale: float) -> None:
    """Have the other thread read packed boxes, from the last one back, while this one starts at the first."""
    for look in reversed(looks):
        if isinstance(look, CachedBox) and _packed_file(look.game, round(look.width * scale)).exists():
            FRAME_PACER.result_if_ready(DrawingJob(partial(picture, look, scale)))


def _packed_file(game_id: str, pixels_wide: int) -> Path:
    return PACKED / f"{game_id}-{pixels_wide}.box"


def _write_box(box: Surface, file: Path, label: bytes) -> None:
    """Write a box's pixels with zlib. A PNG would take four times as long to read back."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(label + b"\n" + zlib.compress(box.get_buffer().raw, 1))


def _read_box(onto: Surface, file: Path, label: bytes) -> bool:
    with suppress(OSError, ValueError, zlib.error):  # it is missing, or damaged
        kept, _, pixels = file.read_bytes().partition(b"\n")
        if kept == label:
            onto.get_buffer().write(zlib.decompress(pixels, bufsize=4 * onto.width * onto.height))
            return True
    return False


class CachedBox(Look, frozen=True):
    depth: ClassVar[float] = boxes.Box.depth

    game: str
    width: float

    def size(self) -> Size:
        return self.width, self.width * 0.6 + boxes.Box.SIDE

    def paint(self, canvas: Canvas) -> None:
        if _read_box(canvas.surface, _packed_file(self.game, canvas.surface.width), b""):
            return
        file, label = home() / "cache" / f"{self.game}.box", self._label(canvas)
        if not _read_box(canvas.surface, file, label):
            canvas.surface.blit(drawing(boxes.Box(game.load(self.game), self.width), canvas.scale))
            with suppress(OSError):
                _write_box(canvas.surface, file, label)

    def _label(self, canvas: Canvas) -> bytes:
        """Return a stamp that changes with the size of the box or its type, or a file that it is drawn from.

        The executable is among those files, because it holds the code in the packaged app.
        """
        rules = catalogue.rules_folder(self.game)
        code = (rules / "__init__.py", rules / "guide.py", Path(boxes.__file__), Path(sys.executable))
        sources = (images.art_file(f"{self.game}/cover.svg"), *code)
        changed = [each.stat().st_mtime_ns for each in sources if each.is_file()]
        return repr((canvas.surface.size, lettering.least_size(), changed)).encode()
