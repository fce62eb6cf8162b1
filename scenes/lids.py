"""The library's boxes, kept ready drawn. Loading the games and drawing them would be half of a launch."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import ClassVar

import pygame

import game
from game.files import home
from scenes import boxes
from sprites import images
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.units import Size

PACKED = images.ART / "lids"  # only in the packaged app, which has them for the sizes that it opens at


def pack(folder: Path, width: float, scales: Iterable[float]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for game_id, scale in product(game.ids(), scales):
        box = drawing(boxes.Box(game.load(game_id), width), scale)
        pygame.image.save(box, folder / f"{game_id}-{box.width}.png")


@dataclass(frozen=True)
class KeptBox(Look):
    depth: ClassVar[float] = boxes.Box.depth

    game: str
    width: float

    def size(self) -> Size:
        return self.width, self.width * 0.6 + boxes.Box.SIDE

    def paint(self, canvas: Canvas) -> None:
        if (packed := PACKED / f"{self.game}-{canvas.surface.width}.png").is_file():
            canvas.surface.blit(pygame.image.load(packed))
        else:
            self._paint_as_last_time(canvas)

    def _paint_as_last_time(self, canvas: Canvas) -> None:
        file, label, size = home() / "cache" / f"{self.game}.box", self._label(canvas), canvas.surface.size
        with suppress(OSError, ValueError):  # it is missing, or was cut short
            kept, _, pixels = file.read_bytes().partition(b"\n")
            if kept == label:
                canvas.surface.blit(pygame.image.frombuffer(pixels, size, "BGRA"))
                return
        canvas.surface.blit(drawing(boxes.Box(game.load(self.game), self.width), canvas.scale))
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(label + b"\n" + pygame.image.tobytes(canvas.surface, "BGRA"))

    def _label(self, canvas: Canvas) -> bytes:
        """It changes with what the box is drawn from. In the packaged app, code is in the program."""
        rules = Path(game.__file__).with_name("rules") / self.game / "__init__.py"
        sources = (images.ART / self.game / "cover.svg", rules, Path(boxes.__file__), Path(sys.executable))
        return repr(
            (canvas.surface.size, [each.stat().st_mtime_ns for each in sources if each.is_file()])
        ).encode()
