"""How many inputs and curtains a game takes at one shared screen, with the table's aids off and on.

`normal` players play each game once. People then make the same moves at a real table, once for each setting.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.errors import IllegalMove
from game.match import Match, Seating
from game.routine import Routine
from game.rules.co2 import market
from game.seats import HUMAN, seats_for
from game.state import Move
from game.viewers import CurtainStep
from scenes.app import App
from scenes.menus import starting
from tools.benchmark import Row

SEEDS = (1, 2, 3)

# The least that each count must fall, as a percentage. No game's inputs may rise.
_FEWER_INPUTS = {"hex": 35, "geoengineering": 35, "arc": 35, "kings": 35}
_FEWER_CURTAINS = {"oak": 75, "co2": 20}

_A_LONG_WAIT = 60.0  # seconds of the table's time, in which any animation or pause ends
_MOST_IDLE_STEPS = 100


@dataclass
class Counts:
    gestures: int = 0  # including a repeat after a warning
    presses: int = 0  # of the curtain's main button
    curtains: int = 0
    stand_ins: int = 0  # recorded moves that were made in place of a different obvious move

    @property
    def inputs(self) -> int:
        return self.gestures + self.presses


def inputs_and_curtains(ids: Sequence[str]) -> Iterator[Row]:
    for game_id in ids:
        off, on, without_done = Counts(), Counts(), Counts()
        for seed in SEEDS:
            recorded = record(game_id, seed)
            replay(recorded, off, aids=False)
            replay(recorded, on, aids=True)
            replay(recorded, without_done, aids=True, wait_for_done=False)
        detail = (
            f"{off.inputs} to {on.inputs}, of which gestures {off.gestures} to {on.gestures}; "
            f"curtains {off.curtains} to {on.curtains}; {on.stand_ins} stand-ins; "
            f"{without_done.inputs} with drawn cards shown next turn"
        )
        target = _FEWER_INPUTS.get(game_id, 0)
        yield Row(f"% fewer inputs, {game_id}", _fall(off.inputs, on.inputs), target, detail, at_most=False)
        if target := _FEWER_CURTAINS.get(game_id, 0):
            fall, detail = _fall(off.curtains, on.curtains), f"{off.curtains} to {on.curtains}"
            yield Row(f"% fewer curtains, {game_id}", fall, target, detail, at_most=False)


def _fall(before: int, after: int) -> float:
    return 100 * (before - after) / before


def record(game_id: str, seed: int) -> Match:
    """A finished game with a person in every seat, whose moves were all chosen by `normal`."""
    players = 2 if game_id == "hex" else 3
    match = Match(Seating(game_id, seats_for([HUMAN] * players), seed))
    while match.outcome() is None:
        match.play(match.computer_move("normal"))
    return match


def replay(recorded: Match, counts: Counts, aids: bool, wait_for_done: bool = True) -> None:
    """Play a recorded game at a table, and add what it took to `counts`."""
    as_released = patch.object(recorded.rules, "acts_in_the_open", _open_in_the_first_release(recorded))
    with nullcontext() if aids else as_released, closing(App(pygame.Surface((1280, 720)))) as app:
        app.preferences = replace(app.preferences, wait_for_done=wait_for_done)
        _Replay(app, recorded, counts, aids).play_to_the_end()


def _open_in_the_first_release(match: Match) -> Callable[[Any], bool]:
    """`acts_in_the_open` as it was before the aids, which is the baseline for curtains."""

    def in_co2(view: Any) -> bool:
        world = view.world
        if world.ending:
            return False
        duty = world.due[0]
        if duty.kind == "permit":
            return bool(market.permit_sources(world, duty.seat))
        if duty.kind in ("leave", "study", "allot"):
            return bool(duty.seat != world.seat)
        return duty.kind in ("income", "bid", "fee")

    by_game = {"co2": in_co2, "geoengineering": lambda view: view.step == "reveal"}
    return by_game.get(match.rules.id, lambda view: False)


class _Replay:
    def __init__(self, app: App, recorded: Match, counts: Counts, aids: bool) -> None:
        self._recorded, self._moves, self._counts, self._aids = recorded, recorded.moves, counts, aids
        app.preferences = replace(app.preferences, obvious_moves=aids, reduced_motion=True)
        self._match = Match(recorded.seating)
        self._table = starting.new_table(app, self._match)
        app.push(self._table)

    def play_to_the_end(self) -> None:
        match, was_down, idle = self._match, False, 0
        while match.outcome() is None:
            is_down = self._table.screen.policy.curtain is CurtainStep.DOWN
            if is_down and not was_down:
                self._counts.curtains += 1
            was_down, made = is_down, match.move_count
            self._step()
            idle = idle + 1 if match.move_count == made else 0
            if idle > _MOST_IDLE_STEPS:
                raise AssertionError(f"{match.rules.id} is stuck after move {made}")
        if not match.stands_at(self._recorded.position_after(len(self._moves))):
            raise AssertionError(f"{match.rules.id} did not end as it was recorded")

    def _step(self) -> None:
        """Make one move, press one button, or let time pass."""
        table, move = self._table, self._moves[self._match.move_count]
        if obvious := table.host.obvious_move:
            # Where the choice makes no difference, the recorded move stands in, so the game stays the same.
            if obvious != move:
                self._counts.stand_ins += 1
            table.host.play_for_whoever_acts(move, follows_on=True)
        elif table.screen.viewer_acts:
            self._make(self._fitting_routine() or move)
        elif not table.busy and (main := next((c for c in table.controls() if c.key == "main"), None)):
            assert main.act is not None
            self._counts.presses += 1
            main.act()
        else:
            table.notifications.skip()
            table.update(_A_LONG_WAIT)

    def _make(self, move: Move) -> None:
        offer = self._table.gesture_input.offer
        gestures = (g for piece in offer.ready for g in (offer.meaning(piece, None), *offer.drags(piece)))
        if not any(gesture and gesture.move == move and offer.allows(gesture) for gesture in gestures):
            raise AssertionError(f"{self._match.rules.id} has no gesture for {move}")
        self._counts.gestures += 1
        try:
            self._table.screen.play(move)
        except IllegalMove:  # a warning; any other refusal is raised again
            self._counts.gestures += 1
            self._table.screen.play(move)

    def _fitting_routine(self) -> Routine | None:
        """The longest routine that makes just the next recorded moves, in any order, with the same result."""
        offered = self._table.screen.snapshot.legal_moves if self._aids else ()
        lengths = {each: self._moves_covered(each) for each in offered if isinstance(each, Routine)}
        return max((each for each in lengths if lengths[each]), key=lengths.__getitem__, default=None)

    def _moves_covered(self, routine: Routine) -> int:
        start, seat = self._match.move_count, self._match.to_act()
        trial = self._match.rewound(start)
        while trial.outcome() is None and trial.to_act() == seat:
            if (move := routine.next_move(trial.view(seat), trial.legal_moves())) is None:
                break
            trial.play(move)
        end = trial.move_count
        same_moves = Counter(trial.moves[start:]) == Counter(self._moves[start:end])
        return end - start if same_moves and trial.stands_at(self._recorded.position_after(end)) else 0
