"""The screen on which each person chooses a preset empire."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from game.errors import BadInput
from game.rules.kings import wording
from game.rules.kings.pieces import Card, Cards, Empire, Kind
from game.seats import Seat
from scenes.app import App
from scenes.games.kings import faces
from scenes.kit.question import Answer, Question, QuestionScene
from scenes.ui.emblems import emblems_of
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized, drawing
from sprites.stock import Token
from sprites.type import Style
from sprites.widgets import ButtonLook, Panel

_ROWS_TOP, _ROWS_HEIGHT, _ROW_WIDTH, _FOOT_Y = 88, 536, 1216, 654
_ROW_GAP = 8
_CARDS_SHOWN = 6
_BY_LOT = "Deal me one"


class PresetChooser(Menu, QuestionScene):
    """`earlier` has the empire of each seat before this one, or None if it is to be dealt one."""

    def __init__(
        self,
        app: App,
        cards: Cards,
        seats: Sequence[Seat],
        earlier: Sequence[Empire | None],
        done: Callable[[Empire | None], None],
    ) -> None:
        self._cards, self._seats, self._seat, self._done = cards, tuple(seats), len(earlier), done
        self._rulers = {empire.name: seats[seat].name for seat, empire in enumerate(earlier) if empire}
        self._free = [preset for preset in cards.presets if preset not in earlier]
        self._typical = [typical_cards(cards, preset) for preset in cards.presets]
        answers = [as_answer(cards, preset, preset.name) for preset in self._free]
        answers.append(Answer(_BY_LOT, "You get one that nobody has chosen."))
        self._question = Question("kings", self._seats, self._seat, "Choose your empire.", tuple(answers))
        super().__init__(app, focused=f"preset/{cards.presets.index(self._free[0])}")

    @property
    def question(self) -> Question:
        return self._question

    def answer(self, index: int) -> None:
        try:
            self._done([*self._free, None][index])
        except BadInput as error:
            self.notice = str(error)

    def scenery(self) -> list[Placed]:
        heading = f"{self._seats[self._seat].name}, choose your empire"
        note = f"Each is a deck of {self._cards.empire_size} cards."
        if _ROWS_HEIGHT / len(self._cards.presets) - _ROW_GAP > faces.SMALL[1]:
            note += " These are the cards that set it apart, and how many it has."
        return [
            (Panel((1256, 676)), (640, 350)),
            (Token(emblems_of(self._seats)[self._seat]), (50, 48)),
            words(heading, (76, 26), 1150, Style(26, theme.GOLD, "title")),
            words(note, (76, 60), 1100, Style(14, theme.QUIET)),
        ]

    def controls(self) -> list[Control]:
        controls, pitch = [], _ROWS_HEIGHT / len(self._cards.presets)
        for row, preset in enumerate(self._cards.presets):
            free = preset in self._free
            about = wording.about(self._cards, preset) if free else f"Chosen by {self._rulers[preset.name]}."
            shown = tuple((self._cards.kinds[card], preset.copies[card]) for card in self._typical[row])
            look = PresetRow((_ROW_WIDTH, pitch - _ROW_GAP), preset.name, about, shown, free)
            at = (640, _ROWS_TOP + pitch * (row + 0.5))
            controls.append(Control(f"preset/{row}", look, at, partial(self._choose, preset)))
        by_lot = partial(self.answer, len(self._free))
        return [
            *controls,
            Control("lot", ButtonLook(_BY_LOT, "dice-five", width=180), (1158, _FOOT_Y), by_lot),
            Control("back", ButtonLook("Back", "arrow-left-bold", width=110), (1000, _FOOT_Y), self.back),
        ]

    def _choose(self, preset: Empire) -> None:
        if preset in self._free:
            self.answer(self._free.index(preset))
        else:
            self.notice = f"{self._rulers[preset.name]} has already chosen {preset.name}."


def typical_cards(cards: Cards, empire: Empire) -> list[Card]:
    """The cards that set an empire apart: those of which it has most beyond the presets' average."""
    in_presets = sum((Counter(preset.copies) for preset in cards.presets), Counter[Card]())
    surplus = {card: count - in_presets[card] / len(cards.presets) for card, count in empire.copies.items()}
    typical = sorted(surplus, key=surplus.__getitem__, reverse=True)[:_CARDS_SHOWN]
    return sorted(typical, key=lambda card: cards.kinds[card].group != "figure")  # those say most about it


def as_answer(cards: Cards, empire: Empire, title: str) -> Answer:
    """An empire as a phone offers it."""
    pictures = tuple(faces.Face(cards.kinds[card]) for card in typical_cards(cards, empire)[:3])
    return Answer(title, wording.about(cards, empire), pictures)


class PresetRow(Sized, frozen=True):
    """A preset's name, how it plays and, if the row is tall enough, its typical cards with their counts."""

    depth: ClassVar[float] = 2

    name: str
    about: str
    cards: tuple[tuple[Kind, int], ...]
    free: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), middle = canvas.size, canvas.centre[1]
        canvas.box(canvas.rect, faces.PARCHMENT if self.free else theme.NIGHT, 10, faces.GILT)
        ink, has_cards = theme.INK if self.free else theme.QUIET, height > faces.SMALL[1]
        top = middle - (26 if has_cards else 13)
        canvas.text(self.name, (24, top), Style(26 if has_cards else 20, ink, "title"))
        canvas.paragraph(self.about, (24, top + 16), width * (0.38 if has_cards else 0.95), Style(18, ink))
        for place, (kind, count) in enumerate(self.cards if has_cards and self.free else ()):
            x = width - 82 - 116 * (len(self.cards) - 1 - place)
            canvas.place(drawing(faces.Face(kind, faces.SMALL), canvas.scale), (x, middle))
            canvas.text(f"×{count}", (x + 44, middle + 40), Style(16, ink, "bold"))
