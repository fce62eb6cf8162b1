"""One person's costliest decisions, each on the table as they saw it, after a sheet of choice and luck."""

from functools import partial

import pygame

from game import costly_decisions
from game.costly_decisions import CostlyDecision, Findings, Sequel
from game.snapshot import Snapshot
from maps import Board
from scenes.app import App
from scenes.review import decision_wording as wording
from scenes.review.analysis import Analysis
from scenes.review.decision_looks import DecisionCard, DecisionRow, Explanation, ProgressBar, Sheet
from scenes.review.review_table import ReviewTable
from scenes.table.base_table import Action
from scenes.table.frame import SIDEBAR, Prompt
from scenes.table.highlights import Aside
from scenes.ui.backgrounds import dimmer
from scenes.ui.menu import Control, Placed, stepped
from sprites.compositor import Blit, shown
from sprites.type import Style, shortened
from sprites.units import Point, centre_of, shifted
from sprites.widgets import ButtonLook, ChoiceLook, Tone

_WIDTH = SIDEBAR - 16
_CONTROLS = 88  # the height that they take at the foot of the sidebar
_TALLEST_CARD = 340
_LARGEST_SCALE = 1.25  # of the interface, at which the sheet still fits
_THE_SHEET = 0  # the page before the first decision


class Decisions(ReviewTable):
    footer = 336
    has_log = False

    def __init__(self, app: App, analysis: Analysis, board: Board) -> None:
        super().__init__(app, analysis, focused="next")
        seats = self.match.rewound(0).seats  # in which whoever resigned is a person again
        self._people = [seat for seat, each in enumerate(seats) if each.human] or [*range(len(seats))]
        self.seat, self.page = self._people[0], _THE_SHEET
        self._worded: dict[CostlyDecision, tuple[str, str]] = {}
        self._lay_board(board)
        self._show()

    def _interface_scale(self) -> float:
        return min(super()._interface_scale(), _LARGEST_SCALE)

    # Which page is shown

    @property
    def findings(self) -> Findings | None:
        return self.analysis.study(self.seat).findings

    @property
    def _costliest(self) -> tuple[CostlyDecision, ...]:
        return self.findings.costliest if self.findings else ()

    @property
    def decision(self) -> CostlyDecision | None:
        return None if self.page == _THE_SHEET else self._costliest[self.page - 1]

    def _turn_to(self, page: int) -> None:
        if self._costliest:
            self.page = page % (len(self._costliest) + 1)
            self.focused = self.focused if self.focused == "back" else "next"
            self.app.speaker.play("flip")
            self._show()

    def _turn(self, by: int) -> None:
        self._turn_to(self.page + by)

    def _change_person(self, by: int) -> None:
        self.seat, self.page = stepped(self._people, self.seat, by), _THE_SHEET
        self.focused = self.focused if self.focused == "person" else "next"
        self._show()

    def _show(self) -> None:
        decision, name, moves = self.decision, self.match.seats[self.seat].name, self.match.moves
        then = self.match.in_review(decision.move if decision else len(moves))
        snapshot = Snapshot.of(then, self.seat, self.seat)
        if decision:
            made, better = self._lay_out(then, snapshot.view, (moves[decision.move], decision.better))
            self.gesture_input.hint, self.gesture_input.urging = better, "Better move"
            self.highlights.aside = Aside(made, "Your move", "flag") if made else None
            status = f"Decision {self.page} of {len(self._costliest)}"
            prompt = Prompt(self.seat, name, decision.reason, status, is_hint=True)
        else:
            self._lay_out(then, snapshot.view)
            self.highlights.aside = None
            prompt = Prompt(self.seat, name, "What did your choices cost, and what was luck?", "")
        self._frame.refresh(snapshot, prompt)
        self.camera.go_home()
        self.sprite_set.settle()
        self.camera.settle()

    def _look_back_at(self, made: int) -> None:
        """There is no log to ask for that."""

    @property
    def busy(self) -> bool:
        return super().busy or self.findings is None

    def update(self, seconds: float) -> None:
        self._animate(seconds)
        self.analysis.attend_to_seat(self.seat)

    # What is said

    def _both_in_words(self, decision: CostlyDecision) -> tuple[str, str]:
        """The move that was made, and the better one. If the first turned something up, the log tells it."""
        if decision not in self._worded:
            then = self.match.in_review(decision.move)
            lines = self.match.rewound(decision.move + 1).log(self.seat, since=decision.move)
            made = decision.made_in_words or (lines[0].text if lines else "")
            self._worded[decision] = (
                self._in_words(then, self.match.moves[decision.move], made),
                self._in_words(then, decision.better, decision.better_in_words),
            )
        return self._worded[decision]

    def _sequel(self, decision: CostlyDecision) -> Sequel:
        assert self.analysis.win_graph  # it is worked out before any decision
        return costly_decisions.sequel(self.analysis.win_graph, self.match.movers, decision.move)

    def _sheet(self) -> Sheet:
        seat, graph, outcome = self.seat, self.analysis.win_graph, self.match.outcome()
        name, emblem = self.match.seats[seat].name, self._frame.emblems[seat]
        if not (self.findings and graph and outcome):
            return Sheet(name, emblem, None)
        account = costly_decisions.account(graph, seat, self.findings)
        words = (
            wording.result(outcome, seat),
            wording.verdict(account),
            wording.of_the_costliest(self.findings),
        )
        return Sheet(name, emblem, account, *words)

    def _card(self) -> Placed:
        top = self._frame.below_the_seats
        size = _WIDTH, min(_TALLEST_CARD, self._frame.height - _CONTROLS - top)
        at = self._frame.width - SIDEBAR / 2, top + size[1] / 2
        if not (decision := self.decision):
            played_on = self.seat in self.match.resigned and not self.match.ended_early
            return Explanation(size, f"{wording.METHOD} {wording.STAND_IN if played_on else ''}"), at
        made, better = zip(
            self._both_in_words(decision), (decision.chance, decision.better_chance), strict=True
        )
        return DecisionCard(
            size, decision.cost, made, better, wording.of_the_sequel(self._sequel(decision))
        ), at

    # The controls

    @property
    def _sheet_at(self) -> Point:
        return self._frame.lens.point(centre_of(self.camera.viewport))

    def _rows(self) -> list[Control]:
        rows = []
        for number, each in enumerate(() if self.decision else self._costliest):
            went_well = wording.turned_out_well(self._sequel(each))
            look = DecisionRow(each.move, each.cost, self._both_in_words(each)[0], went_well)
            down = Sheet.ROWS_TOP - Sheet.SIZE[1] / 2 + (DecisionRow.SIZE[1] + 6) * (number + 0.5)
            at = shifted(self._sheet_at, 0, down)
            rows.append(Control(f"decision-{number + 1}", look, at, partial(self._turn_to, number + 1)))
        return rows

    def controls(self) -> list[Control]:
        middle, foot = self._frame.width - SIDEBAR / 2, self._frame.height
        tones: tuple[Tone, Tone] = ("plain", "strong") if self._costliest else ("off", "off")
        back = ButtonLook("Back", "caret-left", tones[0], _WIDTH / 2 - 2, 34)
        on = ButtonLook("Next", "caret-right", tones[1], _WIDTH / 2 - 2, 34)
        controls = [
            Control(
                "back", back, (middle - 57, foot - 24), partial(self._turn, -1), help="A page back (Left)"
            ),
            Control(
                "next", on, (middle + 57, foot - 24), partial(self._turn, 1), help="The next page (Right)"
            ),
        ]
        if len(self._people) > 1:
            name = shortened(self.match.seats[self.seat].name, Style(15, face="bold"), 160)
            look, about = ChoiceLook(name, _WIDTH), "Whose decisions are shown (Up, Down)"
            controls.append(
                Control("person", look, (middle, foot - 64), step=self._change_person, help=about)
            )
        return [*controls, *self._rows(), *self._toolbar()]

    def _frame_blits(self) -> list[Blit]:
        lens, placed = self._frame.lens, [self._card()]
        if not self.decision:
            placed.append((self._sheet(), self._sheet_at))
        if not self.findings:
            percent = round(100 * self.analysis.study(self.seat).progress)
            placed.append((ProgressBar((420, 16), percent), shifted(self._sheet_at, 0, 10)))
        dimming = [] if self.decision else [(dimmer(self.app.size), (0, 0))]
        return [
            *dimming,
            *self._frame.blits(),
            *(shown(look, at, lens) for look, at in placed),
            *self._lit_controls(),
        ]

    def _covered(self, pixel: Point) -> bool:
        return self.decision is None and self.camera.shows(pixel)

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {
            pygame.K_LEFT: partial(self._turn, -1),
            pygame.K_RIGHT: partial(self._turn, 1),
            pygame.K_SPACE: partial(self._turn, 1),
            pygame.K_UP: partial(self._change_person, -1),
            pygame.K_DOWN: partial(self._change_person, 1),
        }
