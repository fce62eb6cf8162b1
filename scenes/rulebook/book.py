"""The open rulebook: its contents down the side, and two pages to read."""

from functools import partial
from typing import ClassVar

import pygame

from game.ruleset import AnyRules
from scenes import games
from scenes.app import App
from scenes.rulebook import differences, gallery, markdown
from scenes.rulebook.markdown import OWN, Chapter, Paragraph, plain
from scenes.rulebook.prose import BROWN, Prose
from scenes.rulebook.typesetting import HEIGHT, LEFTS, TOP, WIDTH, Typesetter
from scenes.ui.boxes import Box
from scenes.ui.menu import Control, Menu, Placed
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, ChoiceLook, Panel

SUMMARY = "At a glance"

_COLOPHON = (
    "The words of this book, the art and the sounds are the Ninefold project's own. The type is Spectral, by "
    "Production Type, and Fira Sans, by Carrois Apostrophe for Mozilla. The icons are from Phosphor."
)
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_MIDDLE = (LEFTS[0] + LEFTS[1] + WIDTH) / 2


class _Paper(Look, frozen=True):
    depth: ClassVar[float] = 5

    def size(self) -> Size:
        return 1010, 644

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, (theme.PAPER, "#efe4ca"), 8)
        for half, shade in ((14, "08"), (8, "0c"), (3, "14"), (0.5, "40")):
            canvas.box((canvas.centre[0] - half, 0, 2 * half, canvas.size[1]), theme.INK + shade)


class _Tab(Look, frozen=True):
    title: str
    height: float
    current: bool

    def size(self) -> Size:
        return 216, self.height

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PAPER if self.current else theme.RAISED, 6)
        style = Style(14, theme.INK, "bold") if self.current else Style(14)
        canvas.text(self.title, (10, self.height / 2), style, width=200)


class Rulebook(Menu):
    overlay = True

    def __init__(self, app: App, rules: AnyRules, cards: object) -> None:
        super().__init__(app, focused="page")
        self._rules, self._size = rules, round(16 * max(1, app.preferences.interface_scale))
        scene = games.scene_for(rules.id)
        self.book = book = Typesetter(rules.id, scene.figures(rules.cards))
        for chapter in differences.chapters(rules.cards, cards):
            book.add(chapter, self._size)
            book.fill_facing_page(Box(rules, WIDTH))
        summary = [Paragraph(plain(f"{head}. ", "bold") + plain(text)) for head, text in rules.summary]
        book.add(Chapter(SUMMARY, [Paragraph(plain(rules.blurb, "italic")), *summary]), 18)
        book.fill_facing_page(Box(rules, WIDTH))
        for chapter in markdown.chapters(rules.id):
            colophon = [Paragraph(plain(_COLOPHON))] if chapter.title == "Credits" else []
            book.add(Chapter(chapter.title, chapter.blocks + colophon), self._size)
        book.close_spread()
        gallery.add(book, scene.gallery(cards))
        self.spread, self._card = 0, 0
        self._turn_to(0)

    def scenery(self) -> list[Placed]:
        spread = self.book.spreads[self.spread]
        placed: list[Placed] = [
            (Panel((1268, 712)), (640, 360)),
            (Box(self._rules, 216), (128, 94)),
            (_Paper(), (_MIDDLE, 336)),
            *spread.placed,
        ]
        if spread.exhibits:
            key = self._hovered or self.focused or ""
            self._card = int(key.removeprefix("card-")) if key.startswith("card-") else self._card
            placed += gallery.close_up(spread.exhibits[self._card][0], self._size)
        if spread.marks_own:
            legend = Prose(
                plain(f"{OWN} Ninefold's or a designer's own, and not the original's."), Style(13, BROWN), 320
            )
            placed.append((legend, (LEFTS[1] + 160, TOP + HEIGHT + 14)))
        return placed

    def controls(self) -> list[Control]:
        contents, spreads = self.book.contents, self.book.spreads
        pitch = min(34, 470 // len(contents))
        pager = ChoiceLook(f"Page {self.spread + 1} of {len(spreads)}", 240)
        return [
            *(
                Control(
                    title,
                    _Tab(title, pitch - 3, title == self._chapter),
                    (128, 186 + pitch * (row + 0.5)),
                    partial(self._turn_to, spread, title),
                )
                for row, (title, spread) in enumerate(contents.items())
            ),
            *(
                Control(f"card-{index}", look, at)
                for index, (_, look, at) in enumerate(spreads[self.spread].exhibits)
            ),
            Control("page", pager, (_MIDDLE, 687), step=self._turn),
            Control(
                "controls",
                ButtonLook("Controls", "game-controller", width=216),
                (128, 687),
                self.app.show_help,
            ),
            Control("close", ButtonLook("Close", tone="strong", width=130), (1197, 687), self.back),
        ]

    def key(self, key: int, mods: int) -> None:
        if key in _TURNS:
            self._turn(_TURNS[key])
        else:
            super().key(key, mods)

    def leaf_through(self, pages: int) -> None:
        self._turn_to(min(max(0, self.spread + pages), len(self.book.spreads) - 1))

    def _turn(self, by: int) -> None:
        self._turn_to((self.spread + by) % len(self.book.spreads))

    def _turn_to(self, spread: int, chapter: str | None = None) -> None:
        starts = self.book.contents
        begun = [title for title in starts if starts[title] <= spread]
        self._chapter = chapter or next((title for title in begun if starts[title] == spread), begun[-1])
        self.spread, self._card, self._hovered = spread, 0, None
        if (self.focused or "").startswith("card-"):
            self.focused = "page"
