"""Draws a table or a map to a file, with no display."""

import io
from pathlib import Path

import pygame

from game.errors import BadInput
from game.match import Match
from game.storage.files import write_atomically
from scenes import own_files
from scenes.app import App
from scenes.board.backdrop import paint_board
from scenes.error_translation import as_bad_input
from scenes.menus import starting
from sprites import images
from sprites.units import Lens

Pixels = tuple[int, int]

_MOST_PIXELS = 8192 * 8192


def of_match(match: Match, output: Path, move: int | None, seat: int | None, size: Pixels | None) -> None:
    if move is not None and move > match.move_count:
        raise BadInput(f"--move must be 0 to {match.move_count} for this save, not {move}")
    if seat is not None and seat >= len(match.seats):
        raise BadInput(f"--seat must be 0 to {len(match.seats) - 1} for this save, not {seat}")
    with as_bad_input():
        _write(
            table_picture(match if move is None else match.rewound(move), seat, size or (1280, 720)), output
        )


def table_picture(match: Match, seat: int | None, size: Pixels) -> pygame.Surface:
    app = App(pygame.Surface(size))
    table = starting.new_table(app, match, board=own_files.board(match.rules.id))
    table.pose_for(seat)
    app.push(table)
    app.paint()
    return app.screen


def of_map(path: Path, output: Path, size: Pixels | None) -> None:
    with as_bad_input():
        board = own_files.read_board(path, None)
        width, height = size or board.size
        if width * height > _MOST_PIXELS:
            raise BadInput(f"{path}: {width}×{height} pixels is too large to draw; give a --size")
        surface = images.blank((width, height))
        lens = Lens.fitting((0, 0, *board.size), (0, 0, width, height))
        paint_board(surface, board, lens)
    _write(surface, output)


def _write(surface: pygame.Surface, output: Path) -> None:
    if output.suffix.lower() != ".png":
        raise BadInput(f"{output}: a screenshot is a PNG, so its name must end in .png")
    encoded = io.BytesIO()
    pygame.image.save(surface, encoded, "screenshot.png")
    write_atomically(output, encoded.getvalue())
