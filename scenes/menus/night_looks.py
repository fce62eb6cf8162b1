"""How a games night looks: a game to choose, the running table, and the champion."""

from math import cos, sin, tau
from typing import ClassVar

import game
from game.prose import counted
from game.storage.games_night import GamesNight, Standing
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized, drawing
from sprites.stock import Token, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size

_BROWN = "#7d5209"


class GameTile(Sized, frozen=True):
    game: str
    number: int | None  # its place in the night, if it has been chosen
    why_not: str

    def paint(self, canvas: Canvas) -> None:
        (width, height), rules = canvas.size, game.load(self.game)
        canvas.art(f"{self.game}/cover", canvas.rect, 8)
        canvas.box((0, height - 76, width, 76), ("#0c080600", "#0c0806f4"), 8)
        canvas.text(rules.title, (10, height - 34), Style(17, "#fff6e2", "title"), width=width - 16)
        canvas.text(f"{rules.minutes} min", (10, height - 14), Style(13, theme.QUIET, "bold"))
        if self.why_not:
            canvas.box(canvas.rect, theme.NIGHT + "c4", 8)
            canvas.text(self.why_not, (width / 2, height / 3), Style(17, face="bold"), "centre")
        elif self.number:
            canvas.box(canvas.rect, None, 8, theme.GOLD, 4)
            canvas.disc((26, 26), 18, theme.GOLD, theme.INK, 1.5)
            canvas.text(str(self.number), (26, 26), Style(20, theme.INK, "bold"), "centre")


class RunningTable(Look, frozen=True):
    """A row for each player, the leader first, and a column for each game."""

    depth: ClassVar[float] = 4
    _HEAD: ClassVar[float] = 84
    _NAMES: ClassVar[float] = 220
    _TOTAL: ClassVar[float] = 84

    night: GamesNight
    names: tuple[str, ...]
    emblems: tuple[Emblem, ...]

    def size(self) -> Size:
        return 800, self._HEAD + 66 * len(self.names) + 8

    def paint(self, canvas: Canvas) -> None:
        night, width = self.night, canvas.size[0]
        column = (width - self._NAMES - self._TOTAL) / len(night.rounds)
        canvas.box(canvas.rect, (theme.PAPER, "#e8dcc0"), 10)
        standings, cover = night.standings, min(column - 6, 100)
        for number, each in enumerate(night.rounds):
            left = self._NAMES + (number + 0.5) * column - cover / 2
            canvas.art(f"{each.game}/cover", (left, 14, cover, 58), 6)
            if number == night.next_round:
                canvas.box((left - 2, 12, cover + 4, 62), None, 8, _BROWN, 3)
        canvas.text("Points", (width - self._TOTAL / 2 - 6, 56), Style(18, theme.INK, "title"), "centre")
        in_order = sorted(range(len(self.names)), key=standings.__getitem__, reverse=True)
        for row, player in enumerate(in_order):
            y = self._HEAD + 66 * (row + 0.5)
            canvas.box((14, y - 33, width - 28, 1), "#2a1f1728")
            if standings[player].points and player in night.leaders:
                canvas.box((8, y - 29, width - 16, 58), "#f3d488", 8)
            canvas.disc((42, y), 20.5, theme.INK)
            paint_emblem(canvas, self.emblems[player], (42, y), 19)
            canvas.text(self.names[player], (72, y), Style(20, theme.INK, "bold"), width=self._NAMES - 74)
            total = str(standings[player].points)
            canvas.text(total, (width - self._TOTAL / 2 - 6, y), Style(28, theme.INK, "bold"), "centre")
            for number, each in enumerate(night.rounds):
                x, points = self._NAMES + (number + 0.5) * column, each.points
                canvas.text(
                    str(points[player]) if points else "·", (x, y + 2), Style(20, theme.INK), "centre"
                )
                if player in each.winners:
                    canvas.icon("crown-simple", (x, y - 17), 16, _BROWN)


class Champion(Sized, frozen=True):
    title: str
    emblems: tuple[Emblem, ...]
    standing: Standing

    def paint(self, canvas: Canvas) -> None:
        width, x, y = canvas.size[0], canvas.centre[0], 170
        for ray in range(16):
            angles = (tau * (ray + side) / 16 for side in (-0.22, 0.22))
            canvas.polygon(
                [(x, y), *((x + 165 * cos(a), y + 165 * sin(a)) for a in angles)], theme.GOLD + "22"
            )
        diameter = min(130, 300 / len(self.emblems))
        for place, emblem in enumerate(self.emblems):
            at = (x + (place - (len(self.emblems) - 1) / 2) * (diameter + 4), y + 16)
            canvas.place(drawing(Token(emblem, diameter), canvas.scale), at)
        canvas.icon("crown-simple", (x, y - diameter / 2 - 22), 78, theme.GOLD)
        title = Style(30 if len(self.title) < 40 else 18, theme.GOLD, "title")
        below = canvas.paragraph(self.title, (0, 334), width, title, "centre")
        points, wins = counted(self.standing.points, "point"), counted(self.standing.wins, "win")
        canvas.text(f"{points} · {wins}", (x, below + 14), Style(17), "centre")
