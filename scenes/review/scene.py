"""A finished game on its table, to step through, with the graph of its chances beside it."""

from collections.abc import Callable
from functools import partial

import pygame

from game.match import Match
from game.match_log import Viewer
from game.review import Advice
from game.snapshot import Snapshot
from maps import Board
from scenes.app import App
from scenes.review.analysis import Analysis
from scenes.review.decisions import Decisions
from scenes.review.graph import Graph, Needle
from scenes.review.review_table import ReviewTable
from scenes.table.base_table import Action
from scenes.table.frame import SIDEBAR, Prompt, Tool
from scenes.table.notifications import Subject
from scenes.table.panels import Tip
from scenes.ui.menu import Control, stepped
from sprites.compositor import Blit, shown
from sprites.type import Style, shortened
from sprites.units import Point, around
from sprites.widgets import ButtonLook, ChoiceLook

_BETWEEN_MOVES = 0.45  # seconds
_GRAPH = (SIDEBAR - 16, 144)
_LONGEST_REMARKS = 190  # letters
_FOLLOWING = -1  # in place of a seat: the viewer of whoever moves


class Review(ReviewTable):
    footer = 256  # the graph and the controls lie under the log, so that the board keeps its full size

    def __init__(self, app: App, analysis: Analysis, board: Board, play_on: Callable[[Match], None]) -> None:
        super().__init__(app, analysis, focused="play")
        self.made = 0  # how many moves have been, in the position shown
        self.playing = False
        self._play_on = play_on
        self._viewer: Viewer = _FOLLOWING
        self._scrubbing = self._stepped = False
        self._wait = 0.0
        self._lay_board(board)
        self.go_to(0)

    # Which position is shown

    def go_to(self, made: int) -> None:
        """One move on is played out; any other is a cut."""
        was, self.made = self.made, min(max(made, 0), self.match.move_count)
        before = self._laid_out()
        self._show()
        if self.made == was + 1:
            events = self.match.in_review(self.made).events(None, was)
            self._play_cues(list(filter(None, map(self.game.cue, events))), before)
        else:
            self.sprite_set.settle()
            self.camera.settle()
        self._wait = _BETWEEN_MOVES
        self.playing &= self.made < self.match.move_count

    def _show(self) -> None:
        then = self.match.in_review(self.made)
        viewer = then.to_act() if self._viewer == _FOLLOWING else self._viewer
        snapshot, self._news = Snapshot.of(then, viewer, viewer), self._findings()
        advice = self.analysis.advice(self.made)
        considering = (self.made or self._stepped) and not self.playing
        advised = advice if advice and considering and viewer in ("open", then.to_act()) else None
        marked = self._lay_out(then, snapshot.view, [advised.move] if advised else [])
        self.gesture_input.hint, self.gesture_input.urging = (
            next(iter(marked), None),
            "The computer picks this",
        )
        self._frame.refresh(snapshot, self._commentary(then, advised))

    def _findings(self) -> object:
        return self.analysis.win_graph, None if self.playing else self.analysis.advice(self.made)

    def _commentary(self, then: Match, advised: Advice | None) -> Prompt:
        status = f"Move {self.made} of {self.match.move_count}"
        if outcome := then.outcome():
            headline = outcome.headline(self.game.names, self.match.resigned)
            return Prompt(None, "Game over", f"{headline}. {outcome.reason}", status)
        seat, remarks = then.to_act(), ["moves next."]
        if not (self.made or self.playing or self._stepped):
            return Prompt(
                None, "Review", "Step through the game with the arrows, or drag along the graph.", status
            )
        if point := self.analysis.turning_point(self.made):
            remarks.append(f"Turning point: from {point.before:.0%} to {point.after:.0%} in this turn.")
        if advised and advised.move == self.match.moves[self.made]:
            remarks += ["A hard computer would play the same move.", advised.reason]
        elif advised:
            # The bar has two lines, and a move that is marked on the table needs no words.
            words = self._in_words(then, advised.move, advised.words)
            if self.gesture_input.hint and len("".join([*remarks, words, advised.reason])) > _LONGEST_REMARKS:
                words = ""
            instead = f"this instead: {words}" if words else "the marked move instead."
            remarks += [f"A hard computer would play {instead}", advised.reason]
        return Prompt(seat, then.seats[seat].name, " ".join(remarks).strip(), status)

    def _step(self, by: int) -> None:
        self.playing, self._stepped = False, True
        self.go_to(self.made + by)

    def _look_back_at(self, made: int) -> None:
        self._step(made - self.made)

    def _leap(self, way: int) -> None:
        """To the next turning point that way, or else to that end of the game."""
        points = (
            [each.move for each in self.analysis.win_graph.turning_points] if self.analysis.win_graph else []
        )
        ahead = [
            move - self.made for move in (0, *points, self.match.move_count) if (move - self.made) * way > 0
        ]
        self._step(min(ahead, key=abs, default=0))

    def _toggle_playing(self) -> None:
        self.playing = not self.playing
        self.go_to(0 if self.playing and self.made == self.match.move_count else self.made)

    def _change_viewer(self, by: int) -> None:
        choices: list[Viewer] = [_FOLLOWING, "open", *range(len(self.match.seats))]
        self._viewer = stepped(choices, self._viewer, by)
        self.go_to(self.made)

    def _branch(self) -> None:
        if self.made < self.match.move_count:
            self._play_on(self.match.rewound(self.made))
        else:
            self.warn("The game is over here. Step back to where you would like to play on from.")

    def _open_the_decisions(self) -> None:
        self.playing = False
        self.app.push(Decisions(self.app, self.analysis, self.board))

    @property
    def busy(self) -> bool:
        return (
            super().busy or self.playing or self.analysis.working(self.made) or self._news != self._findings()
        )

    def update(self, seconds: float) -> None:
        seconds = self._animate(seconds)
        self.analysis.attend_to_move(self.match.move_count if self.playing else self.made)
        if self.sprite_set.moving:
            return
        self._wait -= seconds
        if self.playing and self._wait <= 0:
            self.go_to(self.made + 1)
        elif self._news != self._findings():
            self._show()

    # The graph and the controls

    def _graph(self) -> tuple[Graph, Point]:
        frame, win_graph = self._frame, self.analysis.win_graph
        chances = tuple(win_graph.chances.items()) if win_graph else ()
        points = tuple(each.move for each in win_graph.turning_points) if win_graph else ()
        at = (frame.width - SIDEBAR / 2, frame.height - self.footer + _GRAPH[1] / 2 - 2)
        return Graph(_GRAPH, self.match.move_count, frame.emblems, chances, points), at

    def controls(self) -> list[Control]:
        middle, foot = self._frame.width - SIDEBAR / 2, self._frame.height
        transport = {
            "earlier": Tool(
                "skip-back", "The turning point before, or the start (Up)", partial(self._leap, -1)
            ),
            "back": Tool("caret-left", "A move back (Left)", partial(self._step, -1)),
            "play": Tool("pause" if self.playing else "play", "Play or pause (Space)", self._toggle_playing),
            "on": Tool("caret-right", "A move on (Right)", partial(self._step, 1)),
            "later": Tool(
                "skip-forward", "The next turning point, or the end (Down)", partial(self._leap, 1)
            ),
        }
        controls = [
            Control(
                key,
                ButtonLook("", tool.icon, width=42, height=32),
                (middle + 45.5 * (n - 2), foot - 94),
                tool.act,
                help=tool.help,
            )
            for n, (key, tool) in enumerate(transport.items())
        ]
        branch = ButtonLook("Play on from here", None, "strong", 134, 28)
        decisions = ButtonLook("Decisions", None, "strong", _GRAPH[0] - 138, 28)
        viewer = ChoiceLook(self._viewer_label(), _GRAPH[0])
        return [
            *controls,
            Control(
                "viewer",
                viewer,
                (middle, foot - 56),
                step=self._change_viewer,
                help="Whose secrets are shown",
            ),
            Control(
                "branch",
                branch,
                (middle - 45, foot - 20),
                self._branch,
                help="Start a new game from this move. This one is kept.",
            ),
            Control(
                "decisions",
                decisions,
                (middle + 69, foot - 20),
                self._open_the_decisions,
                help="Each person's costliest decisions, and what was luck",
            ),
            *self._toolbar(),
        ]

    def _viewer_label(self) -> str:
        if isinstance(self._viewer, int) and self._viewer != _FOLLOWING:
            return f"{shortened(self.match.seats[self._viewer].name, Style(15, face='bold'), 96)}'s view"
        return "Everything open" if self._viewer == "open" else "The mover's view"

    def _frame_blits(self) -> list[Blit]:
        frame, (graph, (x, y)) = self._frame, self._graph()
        needle = (x - graph.size()[0] / 2 + graph.across(self.made), y)
        blits = [
            *frame.blits(),
            shown(graph, (x, y), frame.lens),
            shown(Needle(_GRAPH[1]), needle, frame.lens),
        ]
        return blits + self._lit_controls()

    # Input

    def _move_under(self, pixel: Point, anywhere: bool = False) -> int | None:
        (graph, (x, y)), (across, down) = self._graph(), self._frame.lens.point(pixel)
        over = anywhere or graph.covers((across - x, down - y))
        return graph.move_at(across - x + graph.size()[0] / 2) if over else None

    def _subject_at(self, pixel: Point) -> Subject | None:
        if (move := self._move_under(pixel)) is None or not (win_graph := self.analysis.win_graph):
            return super()._subject_at(pixel)
        chances = win_graph.chances[max(made for made in win_graph.chances if made <= move)]
        lines = [f"{seat.name}: {chance:.0%}" for seat, chance in zip(self.match.seats, chances, strict=True)]
        tip = Tip(f"Chances at move {move}", "\n".join([*lines, "An estimate. Click or drag to go there."]))
        return tip, self._frame.lens.pixels(around(self._graph()[1], _GRAPH))

    def pressed(self, pixel: Point, button: int) -> None:
        self._scrubbing = button == pygame.BUTTON_LEFT and self._move_under(pixel) is not None
        if self._scrubbing:
            self.moved(pixel)
        else:
            super().pressed(pixel, button)

    def moved(self, pixel: Point) -> None:
        super().moved(pixel)
        if self._scrubbing and (move := self._move_under(pixel, anywhere=True)) is not None:
            self.notifications.hush()
            if move != self.made or self.playing:
                self._step(move - self.made)

    def released(self, pixel: Point, button: int) -> None:
        super().released(pixel, button)
        self._scrubbing = False

    def interrupted(self) -> None:
        super().interrupted()
        self._scrubbing = False

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {
            pygame.K_LEFT: partial(self._step, -1),
            pygame.K_RIGHT: partial(self._step, 1),
            pygame.K_UP: partial(self._leap, -1),
            pygame.K_DOWN: partial(self._leap, 1),
            pygame.K_HOME: partial(self._step, -self.made),
            pygame.K_END: partial(self._step, self.match.move_count),
            pygame.K_SPACE: self._toggle_playing,
        }
