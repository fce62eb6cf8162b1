"""Every frame of a whole game, in a real window: a person who drags, against a computer that thinks."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from statistics import quantiles

import pygame

import maps
from game.match import Match, Seating
from game.players import HUMAN, seats_for
from scenes.app import App
from scenes.table import thinking
from scenes.table.gestures import Drag, Gesture
from scenes.table.scene import Table, sit_down
from sprites.units import Point, between
from tools.benchmark import Row
from tools.benchmark.frames import FRAME, FULL_HD, Pixels, floor, new_app, timed

_FRAMES_A_REACH = 15  # a quarter of a second, to a piece or from it to its target
_A_TURN = 0.2  # seconds of thought; a longer one would only add cheap frames


def frames(ids: Sequence[str], size: Pixels = FULL_HD) -> Iterator[Row]:
    thinking._A_TURN = _A_TURN
    for game_id in ids:
        app = new_app(size)
        baseline = floor(app)
        with closing(app.worker):
            costs = [timed(lambda app=app: app.frame(FRAME)) for _ in playing(app, game_id)]  # type: ignore[misc]
        slow = quantiles(costs, n=100)[-1]
        detail = f"{slow * 1e3:.1f} ms against {baseline * 1e3:.1f} ms; {len(costs)} frames"
        yield Row(f"game p99 ÷ blit, {size[1]}p, {game_id}", slow / baseline, 8, detail)


def playing(app: App, game_id: str) -> Iterator[None]:
    """Yields before each frame, from the deal to the score sheet."""
    match = Match(Seating(game_id, seats_for([HUMAN, "hard"]), 1))
    sit_down(app, maps.of(game_id), match)
    table, pointer = app.scene, (0.0, 0.0)
    assert isinstance(table, Table)
    while app.scene is table:
        if table.director.viewer_acts and not table.troupe.moving:
            pointer = yield from _make(
                table, table.handling.offer.for_move(match.computer_move("normal")), pointer
            )
        app.worker.poll()
        if app.worker.busy:
            time.sleep(FRAME)  # other frames follow each other at once, but thinking takes real time
        yield None


def _make(table: Table, gesture: Gesture, pointer: Point) -> Generator[None, None, Point]:
    def pixel(key: str) -> Point:
        piece = table.troupe.sprites[key].piece
        return table.camera.lens_of(piece).pixel(piece.at)

    def reach(start: Point, end: Point) -> Iterator[None]:
        for frame in range(_FRAMES_A_REACH):
            pygame.event.post(
                pygame.Event(pygame.MOUSEMOTION, pos=between(start, end, (frame + 1) / _FRAMES_A_REACH))
            )
            yield None

    start = end = pixel(gesture.piece)
    made = table.match.move_count
    yield from reach(pointer, start)
    if isinstance(gesture, Drag):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        yield from reach(start, end := pixel(gesture.target))
    # The move is made in the next frame, even if another piece hid the middle of this one.
    if table.match.move_count == made:
        table.poll = lambda: _drop(table, gesture)  # type: ignore[method-assign]
    return end


def _drop(table: Table, gesture: Gesture) -> bool:
    del table.poll
    table.director.play(gesture.move)
    return True
