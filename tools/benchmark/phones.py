"""What six connected phones cost the big screen: its frames, its idling and its memory."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle, islice
from statistics import quantiles

import psutil
import pygame

import game
import maps
from game.match import Match, Seating
from game.seats import HUMAN, seats_for
from game.storage import known_phones, save_folder
from scenes.app import App
from scenes.menus import starting
from scenes.menus.library import Library
from scenes.phones import addresses
from scenes.phones.room import Room
from scenes.table.scene import Table
from tools.benchmark import Row, frames, memory
from tools.benchmark.frames import FRAME, FULL_HD, floor, new_app, timed

_GAMES = 20
_PATIENCE = 20  # seconds to wait for a phone to move


@contextmanager
def _with_phones(app: App, seats: int) -> Iterator[tuple[Callable[[], None], psutil.Process]]:
    """Gives a way to have the acting phone move, and the phones' process, which is no part of the app."""
    known_phones.path().unlink(missing_ok=True)
    room = Room(app, addresses.listen(addresses.Address("127.0.0.1", 0)))
    room.code_is_showing = True
    command = [sys.executable, "-m", "tools.benchmark.phone_bots", room.link]
    with closing(app), subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as bots:

        def move() -> None:
            assert bots.stdin is not None
            bots.stdin.write(b"\n")

        try:
            while len(room.phones) < seats:
                app.frame(FRAME)
                time.sleep(FRAME)
            time.sleep(4)  # for the first tables to be drawn
            yield move, psutil.Process(bots.pid)
        finally:
            bots.kill()


def _sit_down(app: App, game_id: str, seed: int = 1) -> Table:
    match = Match(Seating(game_id, seats_for([HUMAN] * game.load(game_id).max_players), seed))
    return starting.sit_down(app, maps.of(game_id), save_folder.new_save(match))


def whole_games(ids: Sequence[str]) -> Iterator[Row]:
    for game_id in ids:
        app = new_app(FULL_HD)
        baseline, table, costs = floor(app), _sit_down(app, game_id), list[float]()
        with _with_phones(app, len(table.match.seats)) as (move, _):
            while table.match.outcome() is None:
                made, asked = table.match.move_count, time.monotonic()
                app.wake.clear()
                move()
                while table.match.move_count == made:
                    if not app.wake.wait(_PATIENCE) or time.monotonic() > asked + _PATIENCE:
                        raise RuntimeError(f"no phone made move {made + 1} of {game_id}")
                    app.wake.clear()
                    costs.append(timed(lambda app=app: app.frame(FRAME)))  # type: ignore[misc]
                while table.sprite_set.moving or table.camera.moving:
                    costs.append(timed(lambda app=app: app.frame(FRAME)))  # type: ignore[misc]
        slow = quantiles(costs, n=100)[-1]
        detail = f"{slow * 1e3:.1f} ms against {baseline * 1e3:.1f} ms; {len(costs)} frames"
        yield Row(f"game with phones p99 ÷ blit, {game_id}", slow / baseline, 8, detail)


def dragging(ids: Sequence[str]) -> Iterator[Row]:
    """The acting seat plays at the big screen, and the others are on phones."""
    for game_id in ids:
        app, table = frames.at_busiest_table(game_id, FULL_HD)
        acting, baseline = table.match.to_act(), floor(app)
        with _with_phones(app, len(table.match.seats)):
            room = Room.of(app)
            assert room is not None
            room.code_is_showing = False
            room.free(acting)
            table.pose_for(acting)
            slow = frames.slow_frame_of_a_drag(app, table)
        detail = f"{slow * 1e3:.1f} ms against {baseline * 1e3:.1f} ms"
        yield Row(f"drag with phones p95 ÷ blit, {game_id}", slow / baseline, 3, detail)


def idling(ids: Sequence[str]) -> Iterator[Row]:
    app = new_app(FULL_HD)
    table = _sit_down(app, "geoengineering")
    with _with_phones(app, len(table.match.seats)) as (_, bots):
        processes = [each for each in (psutil.Process(), *psutil.Process().children()) if each != bots]

        def run_for(seconds: float) -> float:
            app.running = True
            pygame.time.set_timer(pygame.QUIT, int(seconds * 1000), loops=1)
            start = sum(sum(each.cpu_times()[:2]) for each in processes)
            app.run()
            return float(sum(sum(each.cpu_times()[:2]) for each in processes) - start)

        run_for(4)
        # Each run starts alert for more input, so the longer one's extra seconds are the idle ones.
        short = run_for(3)
        share = (run_for(33) - short) / 30
    yield Row("idle with phones, % of a core", 100 * share, 1, "over 30 s, with the server's process")


def memory_over_games(ids: Sequence[str]) -> Iterator[Row]:
    app, peaks = new_app(FULL_HD), list[float]()
    app.push(Library(app))
    _sit_down(app, "geoengineering")
    with _with_phones(app, 6) as (_, bots):
        for seed, game_id in enumerate(islice(cycle(ids), _GAMES)):
            table, most = _sit_down(app, game_id, seed), 0.0
            while table.match.outcome() is None:
                table.host.play_for_whoever_acts(table.match.computer_move("easy"))
                app.frame(0.05)
                table.sprite_set.settle()
                if table.match.move_count % 25 == 0:
                    most = max(most, memory.megabytes(psutil.Process()) - memory.megabytes(bots))
            peaks.append(most)
    early, late = max(peaks[: _GAMES // 2]), max(peaks[_GAMES // 2 :])
    yield Row(
        "memory with phones, last ten ÷ first", late / early, 1.1, f"{late:.0f} MB against {early:.0f} MB"
    )
