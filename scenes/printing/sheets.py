"""Lays components out in grids to be cut, and tiles a board over pages."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from math import ceil, floor

import pygame
from msgspec.structs import replace
from pygame import Surface

from maps import Board, Stamp
from scenes.board.backdrop import paint_board
from scenes.kit.components import Batch, PrintedBoard
from scenes.printing.page import PIXELS_A_MM, Lettering, Page, Plate, Rule
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized, drawing
from sprites.units import Lens, Rect, Size, around, centre_of, inset

MARGIN = 7.5  # as wide as leaves room for three rows of cards on Letter paper
_BOARD_MARGIN = 10
_MARK_GAP, _MARK_END = 1, 5  # how far outside the grid a cut mark starts and ends
_LABEL_WIDTH = 30
_CROSS = 1  # the arm of the mark at each corner, which is still there when the margin has been cut off
_ROUND_THE_PIECES = 6  # units of map
_LARGEST_IMAGE = 8192  # pixels a side


def two_sided(batch: Batch) -> bool:
    return any(each.back for each in batch.components)


def of_batch(batch: Batch, paper: Size) -> Iterator[Page]:
    """Yield each sheet's front, and then its back if the batch is two-sided.

    A back is the mirror of its front, for a sheet that is turned over like the page of a book.
    """
    (wide, high), (width, height) = batch.size, paper
    # The label goes between two cut marks if it fits there, and otherwise above them.
    raised = 0 if wide >= _LABEL_WIDTH else _MARK_END
    across, down = int((width - 2 * MARGIN) // wide), int((height - 2 * (MARGIN + raised)) // high)
    left, top = (width - across * wide) / 2, (height - down * high) / 2
    copies = [each for each in batch.components for _ in range(each.copies)]
    for first in range(0, len(copies), across * down):
        front, back, here = Page(paper), Page(paper), copies[first : first + across * down]
        for index, each in enumerate(here):
            x, y = left + wide * (index % across), top + high * (index // across)
            front.plates.append(Plate(each.face, inset((x, y, wide, high), batch.border)))
            if each.back:
                back.plates.append(Plate(each.back, inset((width - x - wide, y, wide, high), batch.border)))
        xs = [left + wide * column for column in range(min(across, len(here)) + 1)]
        ys = [top + high * row for row in range(ceil(len(here) / across) + 1)]
        front.rules += [*_cut_marks(xs, ys), *_crosses(xs, ys)]
        front.lettering.append(Lettering(batch.title, (left + 2, top - raised - 1.3), 6.5))
        yield front
        if two_sided(batch):
            yield back


def _cut_marks(xs: Sequence[float], ys: Sequence[float]) -> Iterator[Rule]:
    for end, way in ((0, -1), (-1, 1)):
        near, far = way * _MARK_GAP, way * _MARK_END
        yield from (Rule((x, ys[end] + near), (x, ys[end] + far)) for x in xs)
        yield from (Rule((xs[end] + near, y), (xs[end] + far, y)) for y in ys)


def _crosses(xs: Sequence[float], ys: Sequence[float]) -> Iterator[Rule]:
    for x, y in product(xs, ys):
        yield Rule((x - _CROSS, y), (x + _CROSS, y))
        yield Rule((x, y - _CROSS), (x, y + _CROSS))


class WholeBoard:
    """A board at its printed size. It is painted once, when its first part is."""

    def __init__(self, printed: PrintedBoard, board: Board) -> None:
        self._printed, self._board = printed, board
        self._area = inset(_bounds([around(p.at, p.look.size()) for p in printed.pieces]), -_ROUND_THE_PIECES)
        self.size = printed.width, printed.width * self._area[3] / self._area[2]

    @cached_property
    def surface(self) -> Surface:
        surface = Surface([ceil(side * PIXELS_A_MM) + 1 for side in self.size])
        lens = Lens.aimed(self._area[:2], (0, 0), self.size[0] * PIXELS_A_MM / self._area[2])
        surface.fill(self._board.background or theme.NIGHT)
        stamps = tuple(_trimmed(stamp, self._area) for stamp in self._board.stamps)
        paint_board(surface, replace(self._board, stamps=stamps), lens, largest_image=_LARGEST_IMAGE)
        for piece in self._printed.pieces:
            if piece.look.cover != "none":
                drawn = drawing(piece.look, lens.scale)
                surface.blit(drawn, drawn.get_rect(center=lens.pixel(piece.at)))
        return surface


def _trimmed(stamp: Stamp, area: Rect) -> Stamp:
    """Return an upright picture's part that lies in an area. The whole may be too large to draw sharply."""
    if stamp.angle or stamp.flip_x or stamp.flip_y:
        return stamp
    (left, top, wide, high), (x, y, across, down) = around(stamp.centre, stamp.size), stamp.crop
    stretch = wide / across, high / down
    starts = [floor((area[axis] - (left, top)[axis]) / stretch[axis]) - 1 for axis in (0, 1)]
    lengths = [ceil(area[axis + 2] / stretch[axis]) + 3 for axis in (0, 1)]
    if not (part := pygame.Rect(starts, lengths).clip(0, 0, across, down)):
        return stamp
    size = part.width * stretch[0], part.height * stretch[1]
    centre = centre_of((left + part.x * stretch[0], top + part.y * stretch[1], *size))
    return stamp._replace(centre=centre, size=size, crop=(x + part.x, y + part.y, *part.size))


class _BoardPart(Sized, frozen=True):
    """One page's part of a board. Its unit is the millimetre."""

    whole: WholeBoard
    row: int
    column: int

    def paint(self, canvas: Canvas) -> None:
        corner = (self.column * self.extent[0], self.row * self.extent[1])
        canvas.surface.blit(self.whole.surface, [-round(part * PIXELS_A_MM) for part in corner])


def of_board(printed: PrintedBoard, board: Board, paper: Size) -> Iterator[Page]:
    """Yield a board in equal parts, on paper that is turned whichever way needs fewer sheets."""
    whole = WholeBoard(printed, board)

    def parts(sheet: Size) -> tuple[int, int]:
        across, down = (ceil(whole.size[axis] / (sheet[axis] - 2 * _BOARD_MARGIN)) for axis in (0, 1))
        return across, down

    sheet = min((paper, (paper[1], paper[0])), key=lambda sheet: parts(sheet)[0] * parts(sheet)[1])
    across, down = parts(sheet)
    size = whole.size[0] / across, whole.size[1] / down
    x, y, wide, high = rect = around((sheet[0] / 2, sheet[1] / 2), size)
    for row, column in product(range(down), range(across)):
        label = f"{printed.title}: row {row + 1} of {down}, column {column + 1} of {across}"
        yield Page(
            sheet,
            [Plate(_BoardPart(size, whole, row, column), rect)],
            [*_cut_marks((x, x + wide), (y, y + high))],
            [Lettering(label if across * down > 1 else printed.title, (x + 2, y - 2), 6.5)],
        )


def _bounds(rects: Sequence[Rect]) -> Rect:
    left, top = (min(rect[axis] for rect in rects) for axis in (0, 1))
    right, bottom = (max(rect[axis] + rect[axis + 2] for rect in rects) for axis in (0, 1))
    return left, top, right - left, bottom - top
