"""The end of a game: the final table, with the scores counted up beside it, and what there is to remember."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import floor
from typing import NamedTuple

import pygame

from game import highlights
from game.deals import Deal
from game.highlights import Highlight
from game.storage import history, records, roster
from game.storage.games_night import GamesNight
from game.storage.saves import Label
from game.storage.stored_file import StoredFile
from scenes.input import focus
from scenes.menus.score_sheet import ScoreSheet
from scenes.review.analysis import Analysis
from scenes.table.scene import Table
from scenes.ui.backgrounds import tabletop
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit, centred
from sprites.frame_pacer import FRAME_PACER
from sprites.look import Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, first_lines, wrapped
from sprites.units import Point, centre_of
from sprites.widgets import ButtonLook, Notice, Panel

_PICTURE = (24, 108, 640, 402)
_LEFT, _WIDTH, _TOP, _BOTTOM = 684, 572, 24, 644  # of the column with the sheet
_HIGHLIGHT = 46
_REMARK_LINES = 3
_AN_ITEM = 0.8  # seconds, of which its figures climb for the first half
_NOT_SAVED = Notice("This game is not saved, so it is not in History yet. Still trying.", 600)
_RESIGNED = Highlight("Resigned.", best=False)


class WaysOn(NamedTuple):
    """What can follow a game. These lead to other tables, so the results cannot import them."""

    rematch: Callable[[], None]
    same_deal: Callable[[], None]
    review: Callable[[Analysis, int], None]  # at so many moves
    decisions: Callable[[Analysis], None]


class _HighlightLook(Sized, frozen=True):
    name: str
    emblem: Emblem
    highlight: Highlight

    def paint(self, canvas: Canvas) -> None:
        width, middle = canvas.size[0], canvas.centre[1]
        canvas.box(canvas.rect, theme.PANEL, 8, theme.EDGE)
        paint_emblem(canvas, self.emblem, (22, middle), 13)
        canvas.text(self.name, (44, middle - 9), Style(13, self.emblem.colour, "bold"), width=width - 90)
        canvas.text(self.highlight.sentence, (44, middle + 9), Style(15), width=width - 84)
        if self.highlight.best:
            canvas.icon("medal", (width - 22, middle), 22, theme.GOLD)


class _Remark(Sized, frozen=True):
    """As many of some sentences as there is room for, beside an icon."""

    icon: str
    sentences: tuple[str, ...]
    gold: bool

    def paint(self, canvas: Canvas) -> None:
        ink = theme.INK if self.gold else theme.TEXT
        canvas.box(canvas.rect, ("#f7d58a", "#e6b450") if self.gold else theme.RAISED, 8, theme.EDGE)
        canvas.icon(self.icon, (24, canvas.centre[1]), 24, theme.INK if self.gold else theme.GOLD)
        style = Style(14, ink, "bold" if self.gold else "text")
        width, (text, *others) = canvas.size[0] - 58, self.sentences
        for sentence in others:
            if len(wrapped(f"{text} {sentence}", style, width)) > _REMARK_LINES:
                break
            text += f" {sentence}"
        lines = first_lines(text, style, width, _REMARK_LINES)
        for row, line in enumerate(lines):
            canvas.text(
                line, (46, canvas.centre[1] + (row - (len(lines) - 1) / 2) * style.line_height), style
            )


class Results(Menu):
    overlay = True  # so that the table keeps its pictures, though it is hidden

    def __init__(self, table: Table, ways_on: WaysOn, count_up: bool) -> None:
        super().__init__(table.app, focused="table")
        match, outcome = table.match, table.match.outcome()
        assert outcome is not None
        self._table, self._match, self._outcome, self._ways_on = table, match, outcome, ways_on
        self._autosave = table.host.autosave
        self._autosave.save_now()
        self._label, self._code, self._copied = Label.of(match), Deal.of(match.seating).code, False
        self._highlights = [
            _RESIGNED if seat in match.resigned else each
            for seat, each in enumerate(highlights.of_each_seat(match))
        ]
        room = (_WIDTH, _BOTTOM - _TOP - 8 - _HIGHLIGHT * len(match.seats))
        totalled = match.rules.scores_add_up and not match.ended_early
        names = [seat.name for seat in match.seats]
        self._headline = outcome.headline(names, match.resigned)
        self._sheet = ScoreSheet(outcome, names, table.emblems, totalled, room)
        counting = count_up and not self.app.preferences.reduced_motion
        self._items_counted = 0.0 if counting else float(self._sheet.items)
        self._picture: pygame.Surface | None = None  # of the table, once all of that has been painted
        self._turning_point: tuple[int, list[str]] | None = None
        self._analysis = Analysis(match, self.app.worker)
        self._charting = not match.ended_early  # or else the game did not turn on a move
        self._records: list[str] = []
        self._enter_in_the_games_night()
        self._find_the_turning_point()
        self.app.saves.refresh()
        self._find_records()

    # What is found out about the game

    def _enter_in_the_games_night(self) -> None:
        night = StoredFile(GamesNight)
        night.change(lambda before: before.with_result(self._label))
        self._in_a_games_night = any(each.is_played_in(self._label) for each in night.value.rounds)
        if self._in_a_games_night:
            self.focused, self.notice = "night", night.problem

    def _find_records(self) -> None:
        saves, own_file = self.app.saves, self._autosave.file_name
        if saves.scanning:
            return
        played = next((each.label.played for each in saves.finished if each.file_name == own_file), None)
        earlier = [
            each.label
            for each in saves.finished
            if each.file_name != own_file and (played is None or each.label.played <= played)
        ]
        saves.add_scores(self._label.game)
        latest, *before = history.results([self._label, *earlier], roster.open_file().value)
        if any(each.scores is None and each.game == latest.game for each in earlier):
            latest = latest.without_scores()  # until those are known, no score can be called a record
        self._records = records.broken_by(latest, before)

    def poll(self) -> bool:
        if changed := self.app.saves.poll():
            self._find_records()
        return self._find_the_turning_point() or changed

    def _find_the_turning_point(self) -> bool:
        """Returns whether it has just been found. The worker draws the graph, so the results never wait."""
        if not self._charting:
            return False
        self._analysis.attend_to_the_graph()
        if graph := self._analysis.win_graph:
            self._turning_point, self._charting = highlights.turning_point(self._match, graph), False
        return not self._charting

    def closed(self) -> None:
        if self._charting:
            self._analysis.stop()

    # Counting up

    @property
    def busy(self) -> bool:
        return self._items_counted < self._sheet.items

    def update(self, seconds: float) -> None:
        if self.busy:
            before = self._items_counted
            self._items_counted += seconds * self.app.preferences.animation_speed / _AN_ITEM
            if not self.busy:
                self.app.speaker.play("coins")
            elif not before or floor(before) != floor(self._items_counted):
                self.app.speaker.play("pencil")

    def _finish_counting(self) -> None:
        self._items_counted = self._sheet.items

    def pressed(self, pixel: Point, button: int) -> None:
        super().pressed(pixel, button)
        self._finish_counting()

    def key(self, key: int, mods: int) -> None:
        if self.busy and key in focus.CONFIRM:
            self._finish_counting()
        else:
            super().key(key, mods)

    # What is shown

    def background(self) -> pygame.Surface:
        return tabletop(self.app.size)

    def resized(self) -> None:
        self._picture = None

    def draw(self) -> list[Blit]:
        lens, (background, *blits) = self.lens, super().draw()
        picture = self._picture or self._picture_of_the_table()
        self._picture = self._picture or (None if FRAME_PACER.needs_another_frame else picture)
        return [background, blits[0], centred(picture, lens.pixel(centre_of(_PICTURE))), *blits[1:]]

    def _picture_of_the_table(self) -> pygame.Surface:
        camera, whole = self._table.camera, pygame.Surface(self.app.size)
        if camera.zoomed or camera.scrolls:
            camera.show_all()
        whole.fblits(self._table.draw())
        board = whole.subsurface(whole.get_rect().clip(camera.viewport))
        size = board.get_rect().fit(pygame.Rect(self.lens.pixels(_PICTURE))).size
        return pygame.transform.smoothscale(board, size)

    def scenery(self) -> list[Placed]:
        title = "The scores are counted…" if self.busy else self._headline
        whole, part = divmod(self._items_counted, 1)
        counted = (
            min(whole + min(1.0, 2 * part), self._sheet.items - 0.001) if self.busy else self._sheet.items
        )
        placed: list[Placed] = [
            (Panel((_PICTURE[2] + 10, _PICTURE[3] + 10)), centre_of(_PICTURE)),  # `draw` lays the table on it
            words(title, (24, 16), 640, _largest_to_fit(title, 640)),
            *self._sheet.placed((_LEFT, _TOP), counted),
        ]
        if not self._autosave.working:
            placed.append((_NOT_SAVED, (centre_of(_PICTURE)[0], _PICTURE[1] + 30)))
        if self.busy:
            return placed
        placed.append(words(self._outcome.reason, (24, 63), 640, Style(15, theme.TEXT, "italic")))
        for seat, (each, emblem) in enumerate(zip(self._match.seats, self._table.emblems, strict=True)):
            look = _HighlightLook((_WIDTH, _HIGHLIGHT - 4), each.name, emblem, self._highlights[seat])
            y = _TOP + self._sheet.height + 10 + _HIGHLIGHT * (seat + 0.5)
            placed.append((look, (_LEFT + _WIDTH / 2, y)))
        if self._records:
            placed.append((_Remark((650, 58), "trophy", tuple(self._records), gold=True), (344, 551)))
        return placed

    def controls(self) -> list[Control]:
        app, ways_on = self.app, self._ways_on
        again = [
            ("same-deal", "Same deal", "repeat-bold", ways_on.same_deal),
            ("rematch", "Rematch", "arrows-clockwise-bold", ways_on.rematch),
        ]
        entries: list[tuple[str, str, str, Callable[[], None]]] = [
            ("table", "See the table", "eye", self.back),
            ("review", "Review", "chart-line-up-bold", partial(ways_on.review, self._analysis, 0)),
            ("decisions", "Decisions", "scales", partial(ways_on.decisions, self._analysis)),
            *(
                [("night", "Games night", "moon-stars", app.open_games_night)]
                if self._in_a_games_night
                else again
            ),
            ("library", "Library", "squares-four", lambda: app.after_asking(app.go_home)),
        ]
        controls = [
            Control(
                key,
                ButtonLook(label, icon, "strong" if key in ("rematch", "night") else "plain", 150),
                (94 + 158 * place, 680),
                act,
            )
            for place, (key, label, icon, act) in enumerate(entries)
        ]
        if self._match.cards == self._match.rules.cards:  # a code is always dealt with the built-in cards
            code = ButtonLook(f"{'Copied' if self._copied else 'Deal code'}: {self._code}", "copy", height=36)
            at = (_LEFT + _WIDTH - code.size()[0] / 2, 680)
            controls.append(Control("code", code, at, self._copy_the_code))
        if self._turning_point and not self.busy:
            move, (swing, *deeds) = self._turning_point
            look = _Remark((650, 58), "lightning", (f"The turning point: {swing}", *deeds), gold=False)
            at = (344, 615 if self._records else 551)
            controls.append(Control("turning-point", look, at, partial(ways_on.review, self._analysis, move)))
        return controls

    def _copy_the_code(self) -> None:
        with suppress(pygame.error):  # another program has locked the clipboard
            pygame.scrap.put_text(self._code)
            self._copied = True


def _largest_to_fit(title: str, width: float) -> Style:
    """The smallest style has room for two lines."""
    styles = [Style(size, theme.GOLD, "title") for size in (38, 30, 24, 18)]
    return next((style for style in styles if len(wrapped(title, style, width)) == 1), styles[-1])
