"""The tray that is laid over the map for a decision about income or the auction."""

from collections.abc import Iterator
from math import ceil

from game.prose import counted
from maps import Zone
from scenes.games.co2 import looks, palette
from scenes.games.co2.layout import Layout
from scenes.games.co2.tiles import Tile
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.canvas import Canvas
from sprites.piece import Piece
from sprites.type import Style
from sprites.units import Point

_QUESTIONS = {
    "income": "{name}, how will you split your income?",
    "bid": "{name}, the start player's tile is for sale",
    "fee": "{name}, pay for the start player's tile",
}
TRAYS = (*_QUESTIONS, "draft")  # the decisions that are made on a tray in the middle of the map

_HEADING, _CAPTION, _MARGIN = 24, 52, 6
_MOST_IN_ONE_ROW = 11
_ROOM_FOR_TWO_ROWS = 100
_WIDEST = 70


class Split(Tile, frozen=True):
    """One way to take an income, as a domino: coins over points."""

    coins: int
    points: int

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, ("#1c4484", "#1c3c70"), 6)
        canvas.box((0, 0, width, height / 2), ("#ffdc88", "#e8b040"), 6)
        canvas.box((0, height / 2 - 6, width, 6), "#e8b040")
        halves = (("coin", self.coins, theme.INK, 0.25), ("point", self.points, "#ffffff", 0.75))
        for thing, count, ink, down in halves:
            x, y = width / 2, height * down
            if height > 60:
                canvas.text(str(count), (x, y - 8), Style(19, ink, "bold"), "centre")
                canvas.icon(palette.ICONS[thing][0], (x, y + 10), 16, ink)
            else:
                canvas.text(str(count), (x, y), Style(14, ink, "bold"), "centre")


def split_key(coins: int) -> str:
    return f"income/{coins}"


def pieces(table: Layout) -> Iterator[Piece]:
    if table.decision not in _QUESTIONS or table.owner != table.view.to_act:
        return
    zone = table.board.zone("ballot")
    question = _QUESTIONS[table.decision].format(name=table.names[table.owner])
    captions, splits = _income(zone, table.world.due[0].amount) if table.decision == "income" else ((), [])
    plate = looks.Plate(zone.size, question, captions, palette.GLASS, palette.AMBER)
    help_ = "Each tile shows coins above, and points below." if splits else question
    yield printed("ballot", plate, zone, f"{table.names[table.owner]}'s decision", help_)
    yield from splits


def _income(zone: Zone, income: int) -> tuple[tuple[tuple[str, Point], ...], list[Piece]]:
    """The captions and the splits. The tray's tip opens on the right, so only captions go there."""
    rows = 2 if income >= _MOST_IN_ONE_ROW and zone.height > _ROOM_FOR_TWO_ROWS else 1
    columns, depth = ceil((income + 1) / rows), (zone.height - _HEADING - _MARGIN) / rows
    pitch = min(_WIDEST, (zone.width - _CAPTION - 2 * _MARGIN) / columns)
    left, size = (zone.width - _CAPTION - pitch * columns) / 2, (pitch - min(9, pitch / 5), depth - 8)
    captions = tuple(
        (words, (left + pitch * columns + _CAPTION / 2, _HEADING + depth * (row + part)))
        for row in range(rows)
        for words, part in (("coins", 0.28), ("points", 0.72))
    )
    splits = []
    for coins in range(income + 1):
        row, column = divmod(coins, columns)
        at = (zone.x + left + pitch * (column + 0.5), zone.y + _HEADING + depth * (row + 0.5))
        # A phone's button breaks the line only after the comma.
        shares = (counted(coins, "coin"), counted(income - coins, "point"))
        title = ", ".join(share.replace(" ", "\xa0") for share in shares)
        splits.append(
            Piece(split_key(coins), Split(size, coins, income - coins), at, fixed=True, title=title)
        )
    return captions, splits
