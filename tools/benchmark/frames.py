"""What a frame costs, in a real window."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import cos, sin
from statistics import median, quantiles

import pygame

import game
import maps
from game.errors import BadInput
from game.match import Match, Seating
from game.seats import HUMAN, seats_for
from scenes import games, launch
from scenes.app import App
from scenes.kit.gestures import Offer
from scenes.menus import starting
from scenes.table.scene import Table
from sprites.cache import clear_all
from sprites.frame_pacer import FRAME_PACER
from sprites.units import Point, centre_of
from tools.benchmark import Row, middle_pair

Pixels = tuple[int, int]

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
FRAME = 1 / 60
_DRAGS = 3


@cache
def window() -> pygame.Window:
    return launch.open_window(FULL_HD)


def new_app(size: Pixels) -> App:
    window().size, window().position = size, (0, 0)
    time.sleep(0.2)
    pygame.event.clear()
    if window().size != size:
        raise BadInput(f"this needs a screen of at least {size[0]}×{size[1]}")
    FRAME_PACER.start()
    return App(window())


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def floor(app: App) -> float:
    """One full-screen blit and flip."""
    picture = pygame.Surface(app.size)
    picture.fill("#203a31")

    def blit_and_flip() -> None:
        app.screen.blit(picture)
        window().flip()

    return median(timed(blit_and_flip) for _ in range(120))


@cache
def busiest(game_id: str) -> Match:
    """In a game of the most players, the position with the most pieces in which one can be dragged."""
    rules = game.load(game_id)
    match = Match(Seating(game_id, seats_for(["normal"] * rules.max_players), 1))
    people = Match(Seating(game_id, seats_for([HUMAN] * rules.max_players), 1))
    scene = games.scene_for(game_id)(maps.of(game_id), [seat.name for seat in match.seats])
    counts = []
    while match.outcome() is None:
        view = match.view(match.to_act())
        offer = Offer(scene.gestures(view), match.legal_moves())
        counts.append(len(list(scene.pieces(view))) * any(map(offer.drags, offer.ready)))
        move = match.computer_move()
        match.play(move)
        people.play(move)
    return people.rewound(counts.index(max(counts)))


def at_busiest_table(game_id: str, size: Pixels) -> tuple[App, Table]:
    app, match = new_app(size), busiest(game_id)
    table = starting.new_table(app, match)
    table.pose_for(match.to_act())
    app.push(table)
    return app, table


def _pick_up(app: App, table: Table) -> None:
    offer = table.gesture_input.offer
    for sprite in reversed(table.sprite_set.sprites.values()):
        if offer.drags(sprite.piece.handle):
            x, y = table.camera.lens_of(sprite.piece).pixel(sprite.at)
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x + 40, y)))
            app.frame(FRAME)
            if table.gesture_input.dragging:
                return
    raise RuntimeError("nothing could be picked up")


def _sweep(table: Table, frame: int) -> Point:
    """Loops over the whole board, about one every two seconds."""
    (x, y), (width, height) = centre_of(table.camera.viewport), table.camera.viewport[2:]
    return x + 0.42 * width * cos(frame / 19), y + 0.42 * height * sin(frame / 13)


def dragging(ids: Sequence[str], size: Pixels = FULL_HD) -> Iterator[Row]:
    for game_id in ids:
        slow, baseline = middle_pair([_one_drag(game_id, size) for _ in range(_DRAGS)])
        detail = f"{slow * 1e3:.1f} ms against {baseline * 1e3:.1f} ms"
        yield Row(f"drag p95 ÷ blit, {size[1]}p, {game_id}", slow / baseline, 3, detail)


def _one_drag(game_id: str, size: Pixels) -> tuple[float, float]:
    """Its 95th-percentile frame, and the baseline. No picture is left over from the drag before."""
    clear_all()
    app, table = at_busiest_table(game_id, size)
    baseline = floor(app)
    return slow_frame_of_a_drag(app, table), baseline


def slow_frame_of_a_drag(app: App, table: Table) -> float:
    app.frame(FRAME)
    _pick_up(app, table)
    costs = []
    for frame in range(600):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=_sweep(table, frame)))
        costs.append(timed(lambda: app.frame(FRAME)))
    if not table.gesture_input.dragging:
        raise RuntimeError("the piece was dropped; leave the window alone while this runs")
    return quantiles(costs, n=20)[-1]


def idling(ids: Sequence[str]) -> Iterator[Row]:
    app, table = at_busiest_table(ids[-1], FULL_HD)

    def run_for(seconds: float) -> float:
        app.running = True
        pygame.time.set_timer(pygame.QUIT, int(seconds * 1000), loops=1)
        start = time.process_time()
        app.run()
        return time.process_time() - start

    short = run_for(4) and run_for(3)
    drawn: list[None] = []
    draw = table.draw
    table.draw = lambda: drawn.append(None) or draw()  # type: ignore[method-assign,func-returns-value]
    # Each run starts alert for more input, so the longer one's extra seconds are the idle ones.
    share = (run_for(13) - short) / 10
    yield Row("idle table, % of a core", 100 * share, 0.5, "over 10 s")
    yield Row("idle table, frames drawn", len(drawn) - 1, 0, "in 13 s, besides the one on quitting")
