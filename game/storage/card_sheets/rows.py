"""Finds the rows of cards and settings in a CSV file, each under its headings."""

import csv
import io
import unicodedata
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.parsing import LARGEST_TOML, read_text
from game.storage.card_sheets import cells

MOST_ROWS, MOST_COLUMNS = 2000, 500

_DELIMITERS = ",;\t"
_NOTE = "#"  # starts a row, or the heading of a column, that is the designer's own


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    label: str  # its cell under [table] or [setting]
    headings: list[str]  # none for a row above the first headings
    cells: list[str]

    def filled(self) -> list[tuple[int, str, str]]:
        """Return the column, heading and text of each cell that says something about the card."""
        headings = chain(self.headings, repeat(""))
        return [
            (column, heading, cell)
            for column, (heading, cell) in enumerate(zip(headings, self.cells, strict=False))
            if cell.strip() and not _starts_a_block(heading) and not heading.startswith(_NOTE)
        ]


def read(path: Path) -> list[Row]:
    """Raises `BadInput` if the file cannot be read, or has no headings."""
    text = unicodedata.normalize("NFC", read_text(path, LARGEST_TOML))
    if not text.strip():
        raise BadInput(f"{path}: is empty")
    for delimiter in _DELIMITERS:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            grid = list(reader)
        except csv.Error as error:
            raise BadInput(f"{path}: line {reader.line_num} is not valid CSV: {error}") from error
        for row in grid:
            starts = [column for column, cell in enumerate(row) if _starts_a_block(cell)]
            if starts and len(row) > 1:
                return _within_limits(_under_headings(grid, starts[0]), path)
    raise BadInput(
        f"{path}: has no row of headings with {cells.TABLE} in it; start from what 'ninefold export' writes"
    )


def keys(every_row: list[Row]) -> set[str]:
    """Return the words that a cards.toml of the same cards would have as its keys, in small letters."""
    names = [row.label for row in every_row if row.headings]
    for row in every_row:
        names += [cell if heading.casefold() == cells.KEY else heading for _, heading, cell in row.filled()]
    steps = (step.strip().casefold() for name in names for step in cells.steps_of(name))
    return {step for step in steps if not step.isdigit() and step != cells.VALUE}


def letters(column: int) -> str:
    """Return a column's name in a spreadsheet: A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _within_limits(rows: list[Row], path: Path) -> list[Row]:
    if len(rows) > MOST_ROWS:
        raise BadInput(f"{path}: has more than the limit of {MOST_ROWS:,} rows of cards and settings")
    if any(len(row.headings) > MOST_COLUMNS for row in rows):
        raise BadInput(f"{path}: has more than the limit of {MOST_COLUMNS} columns")
    return rows


def _under_headings(grid: list[list[str]], label_column: int) -> list[Row]:
    rows: list[Row] = []
    headings: list[str] = []
    for number, row in enumerate(grid, start=1):
        label = cells.text_of(row[label_column]) if label_column < len(row) else ""
        if _starts_a_block(label):
            headings = [cell.strip() for cell in row]
            while not headings[-1]:
                headings.pop()
        elif not label.startswith(_NOTE) and (label or Row(number, label, headings, row).filled()):
            rows.append(Row(number, label, headings, row))
    return rows


def _starts_a_block(cell: str) -> bool:
    return cell.strip().casefold() in (cells.TABLE, cells.SETTING)
