"""The interface scale, large text for a TV, and notes that keep clear of what they are about."""

import pygame
import pytest
from pygame import FRect

from game.storage import preferences
from game.storage.preferences import Preferences
from scenes.board import placement
from scenes.kit.game_scene import Cue
from scenes.kit.gestures import pieces_of
from sprites import lettering
from sprites.canvas import Canvas
from sprites.piece import Piece
from sprites.stock import Area
from sprites.type import Style
from tests.kit.games import all_of, new_match
from tests.kit.sitting import Sitting
from tools import legibility


@pytest.fixture(autouse=True)
def _usual_type_afterwards():
    yield
    lettering.set_least_size(0)


@pytest.fixture
def enlarged():
    sitting = Sitting(new_match("subastral", "human,normal"))
    sitting.app.prefer(interface_scale=1.3)
    sitting.until_a_decision()
    sitting.wait()
    return sitting


def area(blit):
    return FRect(blit[1], blit[0].size)


def sizes(match, view, size=(1280, 720), **settings):
    def draw():
        return legibility.picture(match, 20, view, size, Preferences(**settings))

    return {text.pixels for text in legibility.measure(draw)}


@pytest.fixture(scope="module")
def finished():
    return legibility.finished_game("subastral", 2, 1)


def test_the_measure_gives_true_figures_for_what_can_be_seen():
    def draw():
        canvas = Canvas((200, 90), 2)
        canvas.box(canvas.rect, "#ffffff")
        canvas.text("Black", (5, 15), Style(13, "#000000"))
        canvas.text("Grey", (5, 45), Style(10, "#777777"))
        canvas.text("Covered", (5, 75), Style(13, "#000000"))
        canvas.box((0, 60, 200, 30), "#ffffff")
        return canvas.surface

    found = {text.words: (text.pixels, round(text.contrast, 2)) for text in legibility.measure(draw)}
    assert found == {"Black": (26, 21), "Grey": (20, 4.48)}


@pytest.mark.parametrize(
    ("view", "size", "settings", "least"),
    [
        ("review", (1280, 720), {}, 13),
        ("player", (1280, 720), {"interface_scale": 1.3}, 16),
        ("onlooker", (1920, 1080), {"tv_text": True}, 24),
    ],
)
def test_the_smallest_text_at_a_table(finished, view, size, settings, least):
    assert min(sizes(finished, view, size, **settings)) == least


def test_text_for_a_tv_is_taller_and_keeps_to_its_line():
    def inked():
        canvas = Canvas((300, 30), 1.5)
        canvas.text("Highly readable words", (5, 15), Style(13))
        return canvas.surface.get_bounding_rect()

    usual = inked()
    lettering.set_least_size(24)
    assert inked().height >= usual.height + 4
    assert abs(inked().width - usual.width) <= 3


def test_the_tv_setting_redraws_the_table_at_once_and_is_kept():
    sitting = Sitting(new_match("subastral", "human,normal"))
    sitting.until_a_decision()
    sitting.wait()
    board, pictures = pygame.Rect(sitting.table.camera.viewport), []
    for _ in range(3):
        pictures.append(pygame.image.tobytes(sitting.app.screen.subsurface(board), "RGB"))
        for control in ("menu", "settings", "tv_text", "close", "resume"):
            sitting.use(control)
        sitting.wait()
    assert (pictures[0] == pictures[1], pictures[0] == pictures[2]) == (False, True)
    assert preferences.load()[0].tv_text


def test_the_pointer_at_an_edge_scrolls_an_enlarged_table_to_its_corner_and_no_further(enlarged):
    camera = enlarged.table.camera
    left, top, width, height = camera.viewport
    assert camera.lens.scale == 1.3
    enlarged.point((left + 2, top + 2))
    enlarged.wait()
    assert FRect(camera.lens.pixels(camera.table)).topleft == pytest.approx((left, top), abs=0.1)
    enlarged.point((left + width - 2, top + height - 2))
    enlarged.wait()
    corner = FRect(camera.lens.pixels(camera.table)).bottomright
    assert corner == pytest.approx((left + width, top + height), abs=0.1)


def test_scrolling_moves_one_picture_of_the_board_which_always_fills_the_window(enlarged):
    table, pictures = enlarged.table, set()
    for step in (-7.3, 11.1, 50.7, 999, -999):
        table.camera.scroll(step, step)
        backdrop = table.draw()[0]
        assert area(backdrop).contains((0, 0, 1280, 720))
        pictures.add(backdrop[0])
    assert len(pictures) == 1


def test_an_enlarged_table_follows_the_keys(enlarged):
    table, frames = enlarged.table, set()
    for key in (pygame.K_TAB, *[pygame.K_UP] * 6, *[pygame.K_LEFT] * 6):
        enlarged.key(key, pygame.KMOD_SHIFT)
        enlarged.wait()
        assert table.camera.shows(table.gesture_input._pixel(table.gesture_input.focused))
        frames.add(table.camera.frame)
    assert len(frames) > 1


def test_zooming_out_shows_all_of_an_enlarged_table_and_zooming_in_goes_back(enlarged):
    camera = enlarged.table.camera
    enlarged.key(pygame.K_MINUS)
    assert FRect(camera.viewport).inflate(1, 1).contains(camera.lens.pixels(camera.table))
    enlarged.key(pygame.K_PLUS)
    assert camera.lens.scale == 1.3


def test_a_place_is_the_first_that_is_clear_and_lies_in_the_room():
    room, subject = (0, 0, 400, 300), (150, 0, 100, 60)
    centres = placement.beside(subject, (80, 20), 5)
    assert placement.clearest((80, 20), centres, room, [subject]) == FRect(160, 65, 80, 20)
    assert placement.clearest((80, 20), centres, room, [subject], [(0, 61, 400, 99)]).left == 255


@pytest.mark.parametrize("game_id", ["subastral", "autumn", "co2"])
def test_a_hint_covers_neither_its_piece_nor_its_target(game_id):
    sitting = Sitting(new_match(game_id, all_of("human", 3)))
    sitting.until_a_decision()
    table = sitting.table
    for move in table.match.legal_moves():
        table.gesture_input.suggest(move)
        tags = table.highlights.tags(table.camera, table._frame)
        assert tags
        for key in pieces_of(table.gesture_input.hint):
            face = FRect(table.camera.bounds(table.sprite_set.sprites[key].piece)).inflate(-10, -10)
            assert face.collidelist([area(tag) for tag in tags]) < 0


def test_a_banner_leaves_its_usual_place_only_for_what_has_changed():
    table = Sitting(new_match("subastral", "human,normal")).table
    usual, places = table._banner_at(), []
    piece = Piece("new", Area((80, 80)), table.camera.lens.point(usual))
    for _ in range(2):
        table.sprite_set.arrange([piece])
        table.notifications.announce([Cue("toll", "Something has happened")])
        places.append(area(table.draw()[-1]))
    assert not places[0].collidepoint(usual)
    assert places[1].center == pytest.approx(usual, abs=1)
