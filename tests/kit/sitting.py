"""Someone at the app, who works it only through pygame's event queue."""

import time
from contextlib import contextmanager
from functools import cache

import pygame
from msgspec.structs import replace

import game
from game.routine import Routine
from game.storage import save_folder
from game.viewers import CurtainStep
from scenes import launch
from scenes.kit.gestures import Drag
from scenes.kit.question import QuestionScene
from scenes.menus import starting
from scenes.table.base_table import BaseTable
from scenes.table.scene import Table
from scenes.ui.menu import game_key
from sprites.cache import forget_everything
from sprites.frame_pacer import FRAME_PACER
from tests.kit.economies import keep_more_pictures
from tests.kit.games import HastyWorker

FRAME = 1 / 20

# Fractions of a piece's size, from its centre: the middle first, then whatever may peek out.
_PROBES = sorted(
    ((x / 20, y / 20) for x in (-9, -7, -4, 0, 4, 7, 9) for y in (-9, -7, -4, 0, 4, 7, 9)),
    key=lambda probe: abs(probe[0]) + abs(probe[1]),
)


@cache
def _window():
    return launch.open_window((1280, 720))


class Sitting:
    def __init__(
        self, match=None, size=(1280, 720), saved=False, real_worker=False, paced=False, obvious_moves=False
    ):
        """Most tests make every move themselves, so by default none makes itself."""
        self.window = _window()
        self.window.size = size
        pygame.event.clear()
        self.app = launch.assemble(self.window)
        FRAME_PACER.on = paced
        if paced:  # as in the real app, nothing is drawn yet and pictures are soon dropped
            forget_everything()
        else:
            keep_more_pictures()
        self.app.preferences = replace(self.app.preferences, obvious_moves=obvious_moves)
        if not real_worker:
            self.app.worker = HastyWorker()
        self.heard = []
        self.app.speaker.play = self.heard.append
        if match:
            self.app.push(starting.new_table(self.app, match, save_folder.new_save(match) if saved else None))
        self.tick()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table(self):
        return self.app.find(Table)

    @property
    def policy(self):
        return self.table.screen.policy

    def pixels(self):
        return pygame.image.tobytes(self.app.screen, "RGB")

    @contextmanager
    def looking(self, looks):
        """Unless it `looks`, input is taken and time passes as usual, but no frame is drawn."""
        if not looks:
            self.app.paint = lambda: False
        try:
            yield
        finally:
            vars(self.app).pop("paint", None)

    # Time

    def tick(self, frames=1):
        for _ in range(frames):
            self.app.frame(FRAME)
        if self.table and not FRAME_PACER.on:
            self.table.host.autosave.finish()  # so that a test can read the save at once

    def wait_until(self, done, seconds=120):
        """Time passes unpainted, which is far quicker."""
        for _ in range(int(seconds / FRAME)):
            if done():
                self.app.paint()
                return
            self.scene.update(FRAME)
        raise AssertionError("it never happened")

    def tick_until(self, done):
        """For what another thread is doing, which takes real time."""
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline
            self.tick()
            time.sleep(0.01)

    def wait(self):
        self.wait_until(lambda: not self.scene.busy)

    # Input

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def point(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.tick()

    def press(self, pixel, button=1):
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)

    def release(self, pixel, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.tick()

    def click(self, pixel):
        self.press(pixel)
        self.release(pixel)

    def double_click(self, pixel, times=2, touch=False):
        """Click several times in quick succession, which SDL reports by numbering the presses."""
        for clicks in range(1, times + 1):
            self.click_in_series(pixel, clicks, touch)

    def click_in_series(self, pixel, clicks, touch=False):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=pixel, button=1, clicks=clicks, touch=touch)
        self.tick()

    def carry(self, start, end):
        self.press(start)
        self.send(pygame.MOUSEMOTION, pos=(start[0] + 9, start[1] + 9))
        self.point(end)

    def drag(self, start, end):
        self.carry(start, end)
        self.release(end)

    def key(self, key, mod=0, times=1):
        for _ in range(times):
            self.send(pygame.KEYDOWN, key=key, mod=mod)
            self.send(pygame.KEYUP, key=key, mod=mod)
        self.tick()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.tick()

    def resize(self, size):
        self.window.size = size
        self.tick()

    def use(self, key):
        """Click a menu's control, or one of the frame's."""
        self.click(self.place_of(key))

    def start(self):
        """Start the game at the seating, and give the first answer to anything that it asks."""
        self.use("start")
        while isinstance(self.scene, QuestionScene):
            self.scene.answer(0)

    def place_of(self, key):
        key = game_key(key) if key in game.ids() else key
        control = next(each for each in self.scene.controls() if each.key == key)
        lens = self.scene._frame.lens if isinstance(self.scene, BaseTable) else self.scene.lens
        return lens.pixel(control.at)

    # Finding things on the table

    def _probes(self, handle):
        table = self.table
        for sprite in reversed(table.sprite_set.sprites.values()):
            if sprite.piece.handle == handle:
                (x, y), (width, height) = sprite.piece.at, sprite.piece.look.size()
                lens = table.camera.lens_of(sprite.piece)
                pixels = (lens.pixel((x + across * width, y + down * height)) for across, down in _PROBES)
                yield from filter(table.camera.shows, pixels)

    def on(self, handle):
        """A pixel at which a press takes hold of this."""
        offer = self.table.gesture_input.offer
        for pixel in self._probes(handle):
            if (
                next((p.handle for p in self.table.sprite_set.under(pixel) if p.handle in offer), handle)
                == handle
            ):
                return pixel
        raise AssertionError(f"no part of {handle!r} can be reached")

    def over(self, drag):
        """A pixel at which a drop means this drag."""
        offer = self.table.gesture_input.offer
        for pixel in self._probes(drag.target):
            meanings = (
                offer.meaning(drag.piece, piece.handle) for piece in self.table.sprite_set.under(pixel)
            )
            if next(filter(offer.allows, meanings), None) == drag:
                return pixel
        raise AssertionError(f"no part of {drag.target!r} takes {drag.piece!r}")

    def gestures(self, routines=False):
        """Each legal move's gestures, and if asked, each routine's too."""
        offer, found = self.table.gesture_input.offer, {}
        for piece in offer.ready:
            for gesture in (offer.meaning(piece, None), *offer.drags(piece)):
                if offer.allows(gesture) and (routines or not isinstance(gesture.move, Routine)):
                    found.setdefault(gesture.move, []).append(gesture)
        return found

    # Making moves

    def by_mouse(self, gesture, dragging=True):
        start = self.on(gesture.piece)
        if not isinstance(gesture, Drag):
            twice = not self.table.gesture_input.offer.sole_tap(gesture.piece)
            for _ in range(1 + twice):
                self.click(start)
        elif dragging or self.table.gesture_input.offer.sole_tap(gesture.piece):
            self.drag(start, self.over(gesture))
        else:
            end = self.over(gesture)
            self.click(start)
            self.click(end)

    def by_keys(self, gesture):
        gesture_input = self.table.gesture_input
        at_once = gesture_input.offer.sole_tap(gesture.piece)
        self._tab_to(gesture.piece)
        self.key(pygame.K_RETURN)
        if not at_once:
            self._tab_to(gesture.target if isinstance(gesture, Drag) else gesture.piece)
            self.key(pygame.K_RETURN)

    def _tab_to(self, key):
        gesture_input = self.table.gesture_input
        self.key(pygame.K_TAB)
        stops = list(dict.fromkeys(gesture_input._choices()))
        self.key(pygame.K_TAB, times=(stops.index(key) - stops.index(gesture_input.focused)) % len(stops))
        assert gesture_input.focused == key

    def make(self, move=None):
        self.by_mouse(self.gestures(routines=True)[move or self.table.match.legal_moves()[0]][0])

    def finish_the_turn(self):
        """Be done with any secret that the last move showed, and wait for whatever follows."""
        if self.policy.curtain is CurtainStep.READING:
            self.use("main")
        self.wait()

    def until_a_decision(self, by_keys=False):
        """Wait, lift curtains and be done with secrets, until there is a move to make or the game ends."""
        table = self.table
        while not (table.screen.viewer_acts or table.match.outcome()):
            self.wait_until(lambda: table.screen.viewer_acts or not self.scene.busy or table.match.outcome())
            if self.policy.moving_on:  # the game is over, and its last moves are being shown
                continue
            if self.policy.waiting and by_keys:
                self.key(pygame.K_RETURN)
            elif self.policy.waiting:
                self.use("main")
        self.wait_until(lambda: not table.camera.moving)
