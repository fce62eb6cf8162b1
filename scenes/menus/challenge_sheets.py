"""What lies over a challenge's table: its terms before play, its stars after, and its pause menu."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from game import challenges
from game.challenges import STARS, Goal, Standing
from game.prose import listed
from scenes.menus.pause import Entry, Pause
from scenes.table.challenge_table import ChallengeTable
from scenes.ui.menu import Control, Menu, Placed
from scenes.ui.stars import paint_goal_star, paint_star, progress_in
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style, height_of
from sprites.units import Size
from sprites.widgets import ButtonLook

_WIDTH, _MARGIN = 660, 32
_A_STAR = 0.35  # seconds
_VERDICTS = ("Not this time", "Solved", "Well solved", "Perfect")


class WaysOn(NamedTuple):
    """These lead to other tables, so the sheets cannot import them."""

    again: Callable[[], None]
    following: Callable[[], None] | None  # None after a game's last challenge
    to_the_list: Callable[[], None]


class _Sheet(Look, frozen=True):
    """A challenge's terms, with how an attempt stands against them, and room for buttons at the foot."""

    depth: ClassVar[float] = 6
    plain = True
    _TEXT: ClassVar[Style] = Style(16)
    _IDEA: ClassVar[Style] = Style(15, theme.INK)
    _INNER: ClassVar[float] = _WIDTH - 2 * _MARGIN

    caption: str
    title: str
    text: str
    goals: tuple[Goal, ...]
    standing: Standing
    idea: str
    big_stars: int | None = None  # how many are lit, on a sheet of results

    def size(self) -> Size:
        return _WIDTH, 100 + height_of(
            self.text, self._TEXT, self._INNER
        ) + 40 * STARS + self._idea_height() + 88

    def _idea_height(self) -> float:
        return height_of(self.idea, self._IDEA, self._INNER - 60) + 30 if self.idea else 0

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PANEL, 14, theme.EDGE)
        canvas.text(self.caption, (_MARGIN, 30), Style(14, theme.QUIET), width=self._INNER - 180)
        canvas.text(self.title, (_MARGIN, 60), Style(30, theme.GOLD, "title"))
        if self.big_stars is not None:
            for star in range(STARS):
                paint_star(canvas, (_WIDTH - _MARGIN - 138 + 56 * star, 48), 52, star < self.big_stars)
        y = canvas.paragraph(self.text, (_MARGIN, 88), self._INNER, self._TEXT) + 12
        for row, (goal, now) in enumerate(zip(self.goals, self.standing.figures, strict=True)):
            canvas.box((_MARGIN, y, self._INNER, 36), theme.NIGHT, 8)
            paint_goal_star(canvas, (_MARGIN + 22, y + 18), 24, self.standing, row)
            canvas.text(goal.text, (_MARGIN + 44, y + 18), Style(16, face="bold"))
            right = _WIDTH - _MARGIN - 14
            canvas.text(progress_in(goal, now), (right, y + 18), Style(16, theme.GOLD, "bold"), "right")
            y += 40
        if self.idea:
            canvas.box((_MARGIN, y + 8, self._INNER, self._idea_height() - 10), theme.PAPER, 8)
            canvas.icon("lightbulb", (_MARGIN + 22, y + 3 + self._idea_height() / 2), 24, theme.INK)
            canvas.paragraph(self.idea, (_MARGIN + 44, y + 18), self._INNER - 60, self._IDEA)


class _SheetMenu(Menu):
    overlay = True

    def __init__(self, table: ChallengeTable, focused: str) -> None:
        super().__init__(table.app, focused)
        self._challenge, self._standing = table.match.challenge, table.match.standing()
        self._terms = self._challenge.terms
        ids = list(challenges.files(self._challenge.rules.id))
        self._place = f"{ids.index(self._challenge.id) + 1} of {len(ids)}"

    def _buttons(self, entries: Sequence[Entry], strong: str) -> list[Control]:
        """In a row that ends at the right of the sheet."""
        [(sheet, _)] = self.scenery()
        controls: list[Control] = []
        right, y = 640 + _WIDTH / 2 - _MARGIN, 360 + sheet.size()[1] / 2 - 44
        for key, label, icon, act in reversed(entries):
            look = ButtonLook(label, icon, "strong" if key == strong else "plain")
            controls.insert(0, Control(key, look, (right - look.size()[0] / 2, y), act))
            right -= look.size()[0] + 10
        return controls


class Briefing(_SheetMenu):
    def __init__(self, table: ChallengeTable, ways_on: WaysOn, with_hint: bool) -> None:
        super().__init__(table, focused="play")
        self._ways_on, self._with_hint, self._begun = ways_on, with_hint, table.match.move_count > 0

    def scenery(self) -> list[Placed]:
        challenge, terms = self._challenge, self._terms
        rivals = f" against the {listed(dict.fromkeys(terms.rivals))} computer" if terms.rivals else ""
        replies = ", and it has the last word" if terms.replies and terms.rivals else ""
        limit = f"You have {challenge.length}{rivals}{replies}."
        text = f"{terms.twist}\n{limit} Every star needs the first goal."
        caption = f"{challenge.rules.title} · Challenge {self._place}"
        idea = terms.idea if self._with_hint else ""
        return [(_Sheet(caption, terms.title, text, terms.goals, self._standing, idea), (640, 360))]

    def controls(self) -> list[Control]:
        entries: list[Entry] = [("list", "Challenges", "list-bold", self._ways_on.to_the_list)]
        if not self._with_hint:
            entries.append(("hint", "Hint", "lightbulb", self._show_the_hint))
        if self._begun:
            entries.append(("again", "Start again", "arrow-counter-clockwise-bold", self._ways_on.again))
        return self._buttons([*entries, ("play", "Play", "play", self.back)], strong="play")

    def _show_the_hint(self) -> None:
        self._with_hint, self.focused = True, "play"


class Verdict(_SheetMenu):
    def __init__(self, table: ChallengeTable, ways_on: WaysOn) -> None:
        stars = table.match.standing().stars
        self._best_way = ("next" if ways_on.following else "list") if stars == STARS else "again"
        super().__init__(table, focused=self._best_way)
        self._ways_on, self.notice = ways_on, table.stars.problem
        self._lit = float(stars) if self.app.preferences.reduced_motion else 0.0
        self._text = _how_it_ended(table)

    @property
    def busy(self) -> bool:
        return self._lit < self._standing.stars

    def update(self, seconds: float) -> None:
        before = ceil(self._lit)
        self._lit = min(self._standing.stars, self._lit + seconds / _A_STAR)
        if ceil(self._lit) > before:
            self.app.speaker.play("coins")

    def scenery(self) -> list[Placed]:
        terms, standing = self._terms, self._standing
        caption, title = f"{terms.title} · Challenge {self._place}", _VERDICTS[standing.stars]
        sheet = _Sheet(caption, title, self._text, terms.goals, standing, terms.idea, ceil(self._lit))
        return [(sheet, (640, 360))]

    def controls(self) -> list[Control]:
        ways_on = self._ways_on
        entries: list[Entry] = [
            ("list", "Challenges", "list-bold", ways_on.to_the_list),
            ("table", "See the table", "eye", self.back),
            ("again", "Try again", "arrow-counter-clockwise-bold", ways_on.again),
        ]
        if ways_on.following:
            entries.append(("next", "Next", "arrow-right-bold", ways_on.following))
        return self._buttons(entries, strong=self._best_way)


def _how_it_ended(table: ChallengeTable) -> str:
    match, outcome = table.match, table.match.outcome()
    assert outcome is not None
    stars, names = match.standing().stars, [seat.name for seat in match.seats]
    ending = "" if match.ended_early else f"{outcome.headline(names)}. {outcome.reason} "
    if not stars:
        return f"{ending}The first goal was not met, so there are no stars."
    return f"{ending}{match.challenger.name} earns {stars} of the {STARS} stars."


class ChallengePause(Pause):
    """Seats cannot change hands in a challenge, and there is no draw to agree."""

    def __init__(self, table: ChallengeTable, ways_on: WaysOn) -> None:
        self._ways_on = ways_on
        super().__init__(table.app, table.screen)

    def _status(self) -> str:
        over = self._screen.snapshot.outcome is not None
        return "Your best stars are kept." if over else "If you leave, this attempt is not kept."

    def _entries(self) -> list[Entry]:
        resume, *others = (
            each for each in super()._entries() if each[0] not in ("players", "phones", "draw")
        )
        return [
            resume,
            ("again", "Start again", "arrow-counter-clockwise-bold", self._ways_on.again),
            ("list", "Challenges", "list-bold", self._ways_on.to_the_list),
            *others,
        ]
