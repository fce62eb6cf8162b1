"""The overlay with a sheet for each seat, and a browser for each pile."""

from collections.abc import Callable
from functools import partial
from math import ceil

from scenes.app import App
from scenes.kit.exhibits import Exhibit
from scenes.kit.piles import OpenPile
from scenes.table.overview_looks import CountedCard, FactList, PageTab, PileFan, ScoreTable
from scenes.table.panels import Tip
from scenes.table.peeking import PEEK_KEY
from scenes.table.sheets import Sheets
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.stock import Badge
from sprites.type import Style, shortened
from sprites.widgets import ButtonLook, ChoiceLook, Panel

Page = int | OpenPile  # a seat, or a pile

_LEFT, _RIGHT, _TOP = 290, 1216, 138  # of the page
_TITLE, _HEADING, _REMARK = (
    Style(28, theme.GOLD, "title"),
    Style(16, theme.GOLD, "bold"),
    Style(15, theme.QUIET),
)
_COLUMNS, _ROWS = 6, 3
_CELL = (110, 160)
_FACTS_WIDTH = 330
_FANS_TOP = 520


class Overview(Menu):
    overlay = True

    def __init__(self, app: App, sheets: Sheets, page: Page, still_allowed: Callable[[], bool]) -> None:
        """It closes by itself once `still_allowed` is false, as when the screen passes to somebody else."""
        super().__init__(app)
        self.sheets, self._still_allowed = sheets, still_allowed
        self._tabs: list[Page] = [*sheets.seats, *sheets.piles_of(None)]
        self._turn_to(page)

    def _turn_to(self, page: Page) -> None:
        self.page, self._leaf = page, 0
        self._cards = page.counted() if isinstance(page, OpenPile) else []
        self.focused = f"tab-{self._tabs.index(page)}" if page in self._tabs else "card-0"
        self._lay_out()

    def _lay_out(self) -> None:
        page = self.page
        scenery, controls = self._pile(page) if isinstance(page, OpenPile) else self._sheet(page)
        close = Control("close", ButtonLook("Close", tone="strong", width=110), (_RIGHT - 55, 66), self.back)
        self._scenery = [(Panel((1200, 672)), (640, 360)), *scenery]
        self._controls = [*self._tab_controls(), *controls, close]

    def scenery(self) -> list[Placed]:
        if not (card := self._card_in_focus()):
            return self._scenery
        tip = Tip(card.title, card.help, card.look)
        return [
            *self._scenery,
            (tip, (_RIGHT - tip.size()[0] / 2, min(_TOP, 690 - tip.size()[1]) + tip.size()[1] / 2)),
        ]

    def controls(self) -> list[Control]:
        return self._controls

    def poll(self) -> bool:
        if self._still_allowed():
            return False
        self.back()
        return True

    def lost_focus(self) -> None:
        self.back()
        self.app.scene.lost_focus()

    def key(self, key: int, mods: int) -> None:
        if key == PEEK_KEY:  # it hides a hand from here too
            self.lost_focus()
        else:
            super().key(key, mods)

    def _tab_controls(self) -> list[Control]:
        sheets, controls = self.sheets, []
        pitch = min(46, 620 / len(self._tabs))
        open_tab = (
            self.page.seat if isinstance(self.page, OpenPile) and self.page.seat is not None else self.page
        )
        for number, page in enumerate(self._tabs):
            size, is_open = (210, pitch - 5), page == open_tab
            if isinstance(page, OpenPile):
                look = PageTab(size, page.title, None, str(len(page.cards)), is_open)
            else:
                name, ahead = sheets.names[page], page in sheets.leaders
                look = PageTab(size, name, sheets.emblems[page], sheets.total(page), is_open, ahead)
            at = (163, 44 + pitch * (number + 0.5) + (12 if isinstance(page, OpenPile) else 0))
            controls.append(Control(f"tab-{number}", look, at, partial(self._turn_to, page)))
        return controls

    # A seat's sheet

    def _sheet(self, seat: int) -> tuple[list[Placed], list[Control]]:
        sheets, piles = self.sheets, self.sheets.piles_of(seat)
        room = (_FANS_TOP - 14 if piles else 680) - _TOP - 28
        facts = FactList(_FACTS_WIDTH, room, sheets.facts(seat))
        scenery: list[Placed] = [
            (Badge((44, 44), sheets.emblems[seat]), (_LEFT + 22, 68)),
            words(shortened(sheets.names[seat], _TITLE, 700), (_LEFT + 56, 48), 720, _TITLE),
            words(shortened(sheets.about(seat), _REMARK, 900), (_LEFT, 102), 920, _REMARK),
            words("What everybody knows", (_LEFT, _TOP), _FACTS_WIDTH, _HEADING),
            (facts, (_LEFT + _FACTS_WIDTH / 2, _TOP + 28 + facts.size()[1] / 2)),
        ]
        if rows := sheets.score_rows:
            left = _LEFT + _FACTS_WIDTH + 26
            table = ScoreTable(_RIGHT - left, room - 44, sheets.emblems, rows, sheets.has_total, seat)
            scenery += [
                words(sheets.score_heading, (left, _TOP), table.width, _HEADING),
                (table, (left + table.width / 2, _TOP + 28 + table.size()[1] / 2)),
                words(sheets.score_caveat, (left, _TOP + 34 + table.size()[1]), table.width, _REMARK),
            ]
        pitch = min(310, (_RIGHT - _LEFT + 10) / max(1, len(piles)))
        return scenery, [
            Control(
                f"pile-{number}",
                PileFan.of(pile, (pitch - 10, 156)),
                (_LEFT + pitch * (number + 0.5) - 5, _FANS_TOP + 78),
                partial(self._turn_to, pile),
            )
            for number, pile in enumerate(piles)
        ]

    # A pile

    def _pile(self, pile: OpenPile) -> tuple[list[Placed], list[Control]]:
        owner = "" if pile.seat is None else f"{self.sheets.names[pile.seat]}: "
        scenery = [
            words(shortened(owner + pile.title, _TITLE, 780), (_LEFT, 44), 800, _TITLE),
            words(pile.remark, (_LEFT, 90), _RIGHT - _LEFT, _REMARK),
        ]
        controls = []
        for number, (card, copies) in enumerate(self._on_this_leaf()):
            row, column = divmod(number, _COLUMNS)
            at = (_LEFT + _CELL[0] * (column + 0.5), _TOP + (_CELL[1] + 4) * (row + 0.5))
            look = CountedCard((_CELL[0] - 6, _CELL[1]), card.look, card.title, copies)
            controls.append(Control(f"card-{number}", look, at))
        if self._leaves > 1:
            pages = ChoiceLook(f"Page {self._leaf + 1} of {self._leaves}", 200)
            controls.append(
                Control("page", pages, (_LEFT + _CELL[0] * _COLUMNS / 2, 662), step=self._turn_leaf)
            )
        return scenery, controls

    @property
    def _leaves(self) -> int:
        return ceil(len(self._cards) / (_COLUMNS * _ROWS))

    def _on_this_leaf(self) -> list[tuple[Exhibit, int]]:
        return self._cards[self._leaf * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]

    def _turn_leaf(self, by: int) -> None:
        self._leaf = (self._leaf + by) % self._leaves
        self._lay_out()

    def _card_in_focus(self) -> Exhibit | None:
        cards = {f"card-{number}": card for number, (card, _) in enumerate(self._on_this_leaf())}
        return cards.get(self._hovered or "") or cards.get(self.focused or "") or cards.get("card-0")
