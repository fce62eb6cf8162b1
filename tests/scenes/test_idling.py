"""An idle app sleeps, and lets the screen sleep."""

import pygame

from scenes import idling, sdl
from tests.kit.games import new_match
from tests.kit.sitting import Sitting


class Phones:
    takes_input = True
    busy = False

    def poll(self):
        return self.busy


def test_the_screen_may_sleep_except_while_a_gamepad_is_being_played_with():
    sitting = Sitting(new_match("hex", "human,human"), saved=True)
    allowed = [pygame.display.get_allow_screensaver()]
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        sitting.send(kind, button=pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    sitting.tick()
    allowed.append(pygame.display.get_allow_screensaver())
    sitting.point((5, 5))
    assert [*allowed, pygame.display.get_allow_screensaver()] == [True, False, True]


def test_phones_keep_the_screen_on_until_they_are_left_alone_for_long():
    app, allowed = Sitting().app, []
    app.services.append(phones := Phones())
    for seconds, phones.busy in ((600, False), (3600, False), (1, True)):
        app.frame(seconds)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [False, True, False]


def test_waking_ends_a_wait_for_input_and_does_not_count_as_input(monkeypatch):
    app, queued = Sitting().app, []

    def wait_for_event(seconds):
        app.wake.set()
        queued.append(pygame.event.peek(idling.WAKE_UP))

    monkeypatch.setattr(sdl, "can_wait_for_events", lambda: True)
    monkeypatch.setattr(sdl, "wait_for_event", wait_for_event)
    app.frame(0)
    for _ in range(2):  # the second time it is already set, so there is no wait at all
        app.wake.wait_for_input()
    assert (queued, app.frame(0)) == ([True], False)
