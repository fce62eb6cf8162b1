"""How games appear in the library: a box for each, and a slip for each one in progress."""

from typing import ClassVar

import game
from game import catalogue
from game.prose import counted
from game.ruleset import AnyRules
from game.storage.save_index import ListedGame
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style, height_of
from sprites.units import Size

WEIGHT_ICONS = {"light": "feather", "medium": "scales", "heavy": "barbell"}

_ROOM_FOR_ALL = 200  # a narrower box leaves out what its guide says


class Box(Look, frozen=True):
    """A game's box: its cover and title, above a side that gives its players, weight and length."""

    depth: ClassVar[float] = 7
    SIDE: ClassVar[float] = 28

    rules: AnyRules
    width: float

    def size(self) -> Size:
        return self.width, self.width * 0.6 + self.SIDE

    def paint(self, canvas: Canvas) -> None:
        width, lid = self.width, self.width * 0.6
        canvas.box(canvas.rect, ("#3d2e24", "#241a14"), 6)
        canvas.art(f"{self.rules.id}/cover", (0, 0, width, lid), 6)
        title = Style(round(11 + width / 24), "#fff6e2", "title")
        height = height_of(self.rules.title, title, width - 20)
        canvas.box((0, lid - height - 34, width, height + 34), ("#0c080600", "#0c0806e8"))
        canvas.paragraph(self.rules.title, (10, lid - height - 6), width - 20, title, "centre")
        canvas.box((0, 0, width, lid), None, 6, "#ffffff38", 1.2)
        facts, y = Style(14, theme.TEXT, "bold"), lid + self.SIDE / 2
        canvas.icon("users", (19, y), 17, theme.GOLD)
        canvas.text(self.rules.player_range, (33, y), facts)
        canvas.icon("hourglass-medium", (width - 18, y), 16, theme.GOLD)
        canvas.text(f"{self.rules.minutes} min", (width - 31, y), facts, "right")
        guide = catalogue.guide(self.rules.id)
        if guide.weight and width > _ROOM_FOR_ALL:
            canvas.icon(WEIGHT_ICONS[guide.weight], (width / 2 - 42, y), 16, theme.GOLD)
            canvas.text(guide.weight.capitalize(), (width / 2 - 29, y), facts)
        if guide.start_here and width > _ROOM_FOR_ALL:
            canvas.box((7, 7, 98, 23), theme.GOLD, 11.5, theme.INK)
            canvas.icon("flag-banner", (21, 18.5), 14, theme.INK)
            canvas.text("Start here", (32, 18.5), Style(13, theme.INK, "bold"))


class Slip(Look, frozen=True):
    """The library's entry for one unfinished game."""

    depth: ClassVar[float] = 2

    game: str
    title: str
    people: str
    progress: str

    @classmethod
    def of(cls, saved: ListedGame) -> "Slip":
        label, when = saved.label, f"{saved.played.day} {saved.played:%b, %H:%M}"
        people = ", ".join(seat.name for seat in label.seats)
        title = label.name or game.load(label.game).title
        return cls(label.game, title, people, f"{counted(label.move_count, 'move')} · {when}")

    def size(self) -> Size:
        return 296, 76

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED, 8, theme.EDGE)
        canvas.art(f"{self.game}/cover", (7, 7, 62, 62), 5)
        canvas.text(self.title, (79, 19), Style(15, face="bold"), width=210)
        canvas.text(self.people, (79, 39), Style(13), width=180)
        canvas.text(self.progress, (79, 57), Style(13, theme.QUIET), width=180)


class Masthead(Look, frozen=True):
    def size(self) -> Size:
        return 228, 60

    def paint(self, canvas: Canvas) -> None:
        canvas.art("frame/mark", (0, 6, 48, 48))
        canvas.text("Ninefold", (58, 30), Style(40, theme.GOLD, "title"))
