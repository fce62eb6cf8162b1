"""The window fits the screen, and opens where it was left."""

import pygame
import pytest
from pygame import Rect

from game.storage import window_place
from game.storage.window_place import WindowPlace
from scenes import launch, sdl, window_placement
from scenes.sdl import Borders
from scenes.table.base_table import BaseTable
from scenes.window_placement import WindowPlacement, first_place, fitted
from tests.kit.games import all_of, every_game, new_match
from tests.kit.sitting import Sitting

FRAME = Borders(top=31, left=1, bottom=1, right=1)
SCREENS = [Rect(0, 0, 800, 552), Rect(0, 0, 1366, 728), Rect(0, 25, 1440, 805), Rect(64, 32, 1856, 1048)]


def framed(place):
    return Rect(place.x - 1, place.y - 31, place.width + 2, place.height + 32)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_window_and_its_frame_fit_the_usable_screen(screen):
    assert screen.contains(framed(first_place(screen)))
    for place in (Rect(0, 0, 3840, 2160), Rect(-5000, 90, 900, 500), Rect(700, 500, 1, 1)):
        assert screen.contains(framed(fitted(place, [screen], FRAME)))
        assert fitted(place, [screen], FRAME).width >= window_placement.SMALLEST[0]


def test_a_place_on_a_second_screen_is_kept_only_while_that_screen_is_there():
    laptop, monitor, place = Rect(0, 0, 1366, 728), Rect(1366, 0, 1920, 1080), Rect(1500, 100, 1000, 600)
    assert fitted(place, [laptop, monitor], FRAME) == place
    assert laptop.contains(fitted(place, [laptop], FRAME))


@pytest.fixture
def opened():
    windows = []

    def open_window():
        placement = WindowPlacement()
        windows.append(launch.open_window(placement=placement))
        return placement, windows[-1]

    yield open_window
    for window in windows:
        window.destroy()


def test_the_window_opens_where_it_was_left_and_is_written_only_at_the_end(opened):
    placement, window = opened()
    window.size, window.position = (700, 500), (40, 60)
    placement.follow(window)
    assert not window_place.path().exists()
    placement.keep()
    _, again = opened()
    assert (again.size, again.position) == ((700, 500), (40, 60))


def test_maximising_or_full_screen_does_not_lose_the_ordinary_size(opened, monkeypatch):
    window_place.keep(WindowPlace(40, 60, 700, 500))
    placement, window = opened()
    window.size = (1024, 768)
    for state in ("is_maximised", "is_minimised_or_full_screen"):
        with monkeypatch.context() as patch:
            patch.setattr(sdl, state, lambda window: True)
            placement.follow(window)
    placement.keep()
    assert window_place.load() == WindowPlace(40, 60, 700, 500, maximised=True)


@pytest.mark.parametrize(
    "content",
    [
        *(b"", b"\xff\x00", b"[]", b'{"x": 0, "y": 0, "width": -5, "height": 1e99}'),
        b'{"x": 90000, "y": -90000, "width": 90000, "height": 2}',
    ],
)
def test_a_damaged_or_distant_place_does_no_harm(opened, home, content):
    home.mkdir()
    window_place.path().write_bytes(content)
    _, window = opened()
    assert sdl.usable_screens()[0].contains(Rect(window.position, window.size))
    assert window.size[1] >= window_placement.SMALLEST[1]


@every_game
def test_every_control_and_move_is_inside_the_window_on_the_smallest_screen(rules):
    match = new_match(rules.id, all_of("human", rules.max_players))
    sitting = Sitting(match, size=first_place(SCREENS[0]).size)
    sitting.until_a_decision()
    sitting.make()
    assert match.move_count
    for key in (pygame.K_0, pygame.K_F1, pygame.K_F1, pygame.K_ESCAPE):
        sitting.key(key)
        scene = sitting.scene
        lens = scene._frame.lens if isinstance(scene, BaseTable) else scene.lens
        for control in scene.controls():
            area = Rect(0, 0, *(side * lens.scale for side in control.look.size()))
            assert sitting.app.screen.get_rect().contains(area.move_to(center=lens.pixel(control.at)))
