"""The library's boxes, kept on disk as last drawn. Loading the games and drawing them is half of a launch."""

import sys
from contextlib import suppress
from dataclasses import dataclass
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


@dataclass(frozen=True)
class KeptBox(Look):
    depth: ClassVar[float] = boxes.Box.depth

    game: str
    width: float

    def size(self) -> Size:
        return self.width, self.width * 0.6 + boxes.Box.SIDE

    def paint(self, canvas: Canvas) -> None:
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
