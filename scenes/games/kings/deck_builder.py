"""The deck-building screen."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame

from game.errors import BadInput
from game.prose import counted
from game.rules.kings.pieces import GROUPS, LONGEST_EMPIRE_NAME, Card, Cards, Empire
from game.seats import Seat
from game.storage import kings_decks, save_folder
from scenes.app import App
from scenes.games.kings import faces
from scenes.games.kings.preset_chooser import as_answer
from scenes.games.kings.sample_hand import SampleHand, Totals
from scenes.input import focus
from scenes.kit.question import Question, QuestionScene
from scenes.ui.emblems import emblems_of
from scenes.ui.menu import Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.stock import Scaled, Tag, Token, Words
from sprites.type import Style
from sprites.units import Point, shifted
from sprites.widgets import ButtonLook, ChoiceLook, FieldLook, Panel, Tone

_COLUMNS, _PITCH, _FIRST_CARD = 12, (86, 146), (67, 236)
_A_PAGE = 3 * _COLUMNS
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_TOOLS_Y, _FOOT_Y, _DETAIL_X = 108, 650, 1166
_UNNAMED = "My empire"
_CHANGE_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_BACKSPACE, pygame.K_DELETE), -1),
}


class _Source(NamedTuple):
    """A deck to start from."""

    empire: Empire
    path: Path | None = None  # if it is a kept one

    @property
    def label(self) -> str:
        return f"{'Kept' if self.path else 'Preset'}: {self.empire.name}"


class DeckBuilder(Menu, QuestionScene):
    def __init__(
        self, app: App, cards: Cards, seats: Sequence[Seat], seat: int, done: Callable[[Empire], None]
    ) -> None:
        super().__init__(app, focused="load")
        self._cards, self._seat, self._player, self._done = cards, seat, seats[seat].name, done
        self._seats = tuple(seats)
        self._name, self._copies = Field(LONGEST_EMPIRE_NAME), Counter[Card]()
        self._kinds = sorted(cards.kinds, key=lambda card: list(GROUPS).index(cards.kinds[card].group))
        self._shown, self._page, self._pages = self._kinds[0], 0, ceil(len(self._kinds) / _A_PAGE)
        self._source, self._deleting = 0, False
        self._read_kept()

    def _read_kept(self) -> None:
        decks, errors = kings_decks.read_all(self._cards)
        self._sources = [
            *(_Source(deck, path) for path, deck in decks.items()),
            *map(_Source, self._cards.presets),
        ]
        answers = tuple(as_answer(self._cards, source.empire, source.label) for source in self._sources)
        text = "Choose your empire, or build one at the big screen."
        self._question = Question("kings", self._seats, self._seat, text, answers)
        self._source = min(self._source, len(self._sources) - 1)
        if errors:
            self.notice = errors[0]
            if len(errors) > 1:
                self.notice += f" {counted(len(errors) - 1, 'other file')} cannot be used either."

    def uncovered(self) -> None:
        self._read_kept()

    # A phone can choose any deck that is ready made

    @property
    def question(self) -> Question:
        return self._question

    def answer(self, index: int) -> None:
        self._play_with(self._sources[index].empire)

    # What is shown

    def scenery(self) -> list[Placed]:
        cards, copies, flaw = self._cards, self._copies, self._cards.flaw(self._copies)
        size = cards.empire_size
        limits = (
            f"Exactly {size} cards, with at least {cards.least_of_each_group} of each group. "
            "Under each card are your copies and the most allowed. The + and − keys change them too."
        )
        placed: list[Placed] = [
            (Panel((1256, 676)), (640, 350)),
            (Token(emblems_of(self._seats)[self._seat]), (44, 44)),
            words(f"{self._player}, build your empire", (68, 26), 1150, Style(26, theme.GOLD, "title")),
            words(limits, (68, 60), 1100, Style(14, theme.QUIET)),
            (
                _count_tag(f"{copies.total()} of {size} cards", "cards", copies.total() == size),
                (120, 156),
            ),
            (
                Words(flaw or "This empire is ready.", Style(15, theme.QUIET if flaw else theme.GOLD), 560),
                (460, _FOOT_Y + 22),
            ),
            (Totals.of(cards, copies, 870), (460, _FOOT_Y - 11)),
        ]
        for column, (group, names) in enumerate(GROUPS.items()):
            count = cards.in_group(copies, group)
            tag = _count_tag(
                counted(count, *names), faces.GROUP_MARKS[group][0], count >= cards.least_of_each_group
            )
            placed.append((tag, (330 + 205 * column, 156)))
        for card, at in self._grid():
            style = Style(13, theme.GOLD, "bold") if copies[card] else Style(13, theme.QUIET)
            placed.append((Words(f"{copies[card]}/{cards.kinds[card].most}", style, 40), shifted(at, 0, 69)))
        kind = cards.kinds[self._shown]
        return [
            *placed,
            (Scaled(faces.Face(kind), 1.5), (_DETAIL_X, 254)),
            words(faces.explained(kind), (_DETAIL_X - 82, 374), 168, Style(14)),
        ]

    def _grid(self) -> list[tuple[Card, Point]]:
        return [
            (card, shifted(_FIRST_CARD, _PITCH[0] * (index % _COLUMNS), _PITCH[1] * (index // _COLUMNS)))
            for index, card in enumerate(self._kinds[self._page * _A_PAGE :][:_A_PAGE])
        ]

    def controls(self) -> list[Control]:
        source, y, ready = self._sources[self._source], _TOOLS_Y, not self._cards.flaw(self._copies)
        delete = ButtonLook("Sure?" if self._deleting else "Delete", "trash", _tone(bool(source.path)), 104)
        keep = ButtonLook(
            "Replace kept deck" if self._kept_with_same_name() else "Keep this deck",
            "floppy-disk",
            _tone(ready),
            204,
        )
        name = FieldLook(self._name.text, _UNNAMED, 290, self.focused == "name")
        play = ButtonLook("Play with this deck", "play", "strong" if ready else "off", 220, 46)
        sample = ButtonLook(
            "Sample hand", "cards", _tone(self._copies.total() >= self._cards.hand_size), 168, 34
        )
        controls = [
            Control("source", ChoiceLook(source.label, 330), (191, y), step=self._step_source),
            Control("load", ButtonLook("Load", "download-simple", width=100), (416, y), self._load),
            Control("delete", delete, (526, y), self._delete),
            Control("clear", ButtonLook("Clear", "broom", width=100), (636, y), self._copies.clear),
            Control("name", name, (894, y), field=self._name),
            Control("keep", keep, (1150, y), self._keep),
            Control("sample", sample, (_DETAIL_X, 597), self._sample),
            Control("play", play, (1142, _FOOT_Y), self._play),
            Control("back", ButtonLook("Back", "arrow-left-bold", width=110), (965, _FOOT_Y), self.back),
        ]
        if self._pages > 1:
            page = ChoiceLook(f"Page {self._page + 1} of {self._pages}", 204)
            controls.append(Control("page", page, (1150, 46), step=self._turn_page))
        for card, at in self._grid():
            more, fewer = partial(self._change, card, 1), partial(self._change, card, -1)
            minus = ButtonLook("", "minus-bold", _tone(self._copies[card] > 0), 26, 26)
            plus = ButtonLook("", "plus-bold", _tone(not self._cards.why_not_add(self._copies, card)), 26, 26)
            face = faces.Face if self._copies[card] or not self._copies else faces.UnchosenFace
            controls += [
                Control(f"card/{card}", face(self._cards.kinds[card], faces.SMALL), at, more),
                Control(f"fewer/{card}", minus, shifted(at, -27, 69), fewer),
                Control(f"more/{card}", plus, shifted(at, 27, 69), more),
            ]
        return controls

    # What the controls do

    def _change(self, card: Card, by: int) -> None:
        self.notice = self._cards.why_not_add(self._copies, card) if by > 0 else None
        if not self.notice:
            self._copies[card] += by
            if self._copies[card] <= 0:
                del self._copies[card]

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages
        self._shown, self.focused, self._hovered = self._grid()[0][0], "page", None

    def _step_source(self, by: int) -> None:
        self._source = (self._source + by) % len(self._sources)

    def _load(self) -> None:
        empire, path = self._sources[self._source]
        self._copies = Counter(empire.copies)
        # A name that the player typed outlasts the loading of a preset.
        if path or self._name.text in ("", *(source.empire.name for source in self._sources)):
            self._name.text = empire.name

    def _delete(self) -> None:
        path = self._sources[self._source].path
        if path is None:
            self.notice = "Only a kept deck can be deleted. Presets come with the game."
        elif self._deleting:
            self._deleting = False
            self._attempt(partial(save_folder.delete, path), self._read_kept)
        else:
            self._deleting = True

    def _sample(self) -> None:
        if self._copies.total() < self._cards.hand_size:
            self.notice = f"A hand is {self._cards.hand_size} cards, so add at least that many first."
        else:
            self.app.push(SampleHand(self.app, self._cards, self._copies))

    def _empire(self) -> Empire:
        return Empire(self._name.text.strip() or _UNNAMED, dict(sorted(self._copies.items())))

    def _kept_with_same_name(self) -> Path | None:
        """The file of the kept deck that has the same name as this one, if there is one."""
        name = self._empire().name
        return next((path for empire, path in self._sources if path and empire.name == name), None)

    def _keep(self) -> None:
        def show_it() -> None:
            self._read_kept()
            self._source = [source.path for source in self._sources].index(self._kept_with_same_name())

        self._attempt(
            partial(kings_decks.keep, self._empire(), self._cards, self._kept_with_same_name()), show_it
        )

    def _play(self) -> None:
        self._play_with(self._empire())

    def _play_with(self, empire: Empire) -> None:
        """A deck that was kept under other cards, such as for a smaller empire, may not be legal now."""
        self.notice = self._cards.flaw(empire.copies)
        if not self.notice:
            self._attempt(partial(self._done, empire))

    def _attempt(self, *steps: Callable[[], object]) -> None:
        try:
            for step in steps:
                step()
        except BadInput as error:
            self.notice = str(error)

    # Input

    def moved(self, pixel: Point) -> None:
        super().moved(pixel)
        self._after_focus_moved()

    def key(self, key: int, mods: int) -> None:
        control = "name" if self.focused == "name" else self._hovered or self.focused or ""
        card = control.partition("/")[2]
        if self.edit(key, mods):
            return
        if card and key in _CHANGE_KEYS:
            self._change(card, _CHANGE_KEYS[key])
        elif key in _PAGE_KEYS and self._pages > 1:
            self._turn_page(_PAGE_KEYS[key])
        elif key in focus.ARROWS and control not in ("", "source", "page"):
            self._move_focus(control, key)
        else:
            super().key(key, mods)
        self._after_focus_moved()

    def _move_focus(self, start: str, arrow: int) -> None:
        """Move the focus with an arrow key.

        It skips the small buttons, since the + and − keys do their work.
        """
        places = {control.key: control.at for control in self.controls()}
        stops = {key: at for key, at in places.items() if not key.startswith(("fewer/", "more/"))}
        self.focused, self._hovered = focus.towards(stops, places[start], arrow) or start, None

    def _after_focus_moved(self) -> None:
        """Show the card that is pointed at, and forget a deletion that was not confirmed."""
        key = self._hovered or self.focused or ""
        self._shown = key.partition("/")[2] or self._shown
        self._deleting = self._deleting and key == "delete"


def _tone(usable: bool) -> Tone:
    return "plain" if usable else "off"


def _count_tag(text: str, icon: str, enough: bool) -> Tag:
    return Tag(text, "check-bold", theme.GOLD, theme.INK, 15) if enough else Tag(text, icon, type_size=15)
