"""Every frame of a whole game, in a real window: a person who drags, against a computer that thinks."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import product
from statistics import quantiles

import pygame

import maps
from game.ai import thinking
from game.match import Match, Seating
from game.seats import HUMAN, seats_for
from game.storage import save_folder
from scenes.app import App
from scenes.kit.gestures import Drag, Gesture
from scenes.menus import starting
from scenes.table.scene import Table
from sprites.units import Point, between, shifted
from tools.benchmark import Row
from tools.benchmark.frames import FRAME, FULL_HD, Pixels, floor, new_app, timed

_FRAMES_A_REACH = 15  # a quarter of a second, to a piece or from it to its target
_PARTS = (0, -0.2, 0.2, -0.35, 0.35, -0.47, 0.47)  # of a piece, from its middle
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
    starting.sit_down(app, maps.of(game_id), save_folder.new_save(match))
    table, pointer = app.scene, (0.0, 0.0)
    assert isinstance(table, Table)
    while app.scene is table:
        if table.screen.viewer_acts and not (table.sprite_set.moving or table.camera.moving):
            pointer = yield from _make(
                table, table.gesture_input.offer.for_move(match.computer_move("normal")), pointer
            )
        app.worker.poll()
        if app.worker.busy:
            time.sleep(FRAME)  # other frames follow each other at once, but thinking takes real time
        yield None


def _make(table: Table, gesture: Gesture, pointer: Point) -> Generator[None, None, Point]:
    def reach(start: Point, end: Point) -> Iterator[None]:
        for frame in range(_FRAMES_A_REACH):
            part = (frame + 1) / _FRAMES_A_REACH
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=between(start, end, part)))
            yield None

    def button(kind: int, pixel: Point) -> None:
        pygame.event.post(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))

    made, offer = table.match.move_count, table.gesture_input.offer
    start = end = _pixel(table, gesture.piece, lambda handle: handle in offer)
    yield from reach(pointer, start)
    button(pygame.MOUSEBUTTONDOWN, start)
    if isinstance(gesture, Drag):
        end = _pixel(table, gesture.target, lambda handle: offer.allows(offer.meaning(gesture.piece, handle)))
        yield from reach(start, end)
    elif not offer.sole_tap(gesture.piece):  # the first click only chooses it
        button(pygame.MOUSEBUTTONUP, start)
        button(pygame.MOUSEBUTTONDOWN, start)
    button(pygame.MOUSEBUTTONUP, end)
    yield None
    if table.match.move_count == made:
        raise RuntimeError(f"{gesture.move} was not made; leave the window alone while this runs")
    return end


def _pixel(table: Table, handle: str, counts: Callable[[str], bool]) -> Point:
    """One on the piece, at which no other that counts lies over it."""
    for piece in (
        sprite.piece for sprite in table.sprite_set.sprites.values() if sprite.piece.handle == handle
    ):
        width, height = piece.look.size()
        for across, down in product(_PARTS, repeat=2):
            pixel = table.camera.lens_of(piece).pixel(shifted(piece.at, across * width, down * height))
            if next(filter(counts, (each.handle for each in table.sprite_set.under(pixel))), None) == handle:
                return pixel
    raise RuntimeError(f"no part of {handle} can be reached")
