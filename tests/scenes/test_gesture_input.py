"""The shared table under a hand, tried with Subastral."""

import pygame
import pytest

from game.rules.arc.moves import Finish
from game.rules.subastral.moves import Take
from game.storage import save_folder, saves
from scenes.menus.pause import Pause
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


@pytest.fixture
def sitting():
    sitting = Sitting(new_match("subastral", "human,normal"), saved=True)
    sitting.wait()
    return sitting


@pytest.fixture
def drag(sitting):
    return sitting.gestures()[sitting.table.match.legal_moves()[0]][0]


def assert_put_back(sitting, drag):
    sitting.wait_until(lambda: not sitting.table.sprite_set.moving, seconds=1)
    sprite = sitting.table.sprite_set.sprites[drag.piece]
    assert (sprite.at, sprite.held, sitting.table.gesture_input.held) == (sprite.piece.at, False, None)
    assert sitting.table.match.move_count == 0


def test_what_can_be_picked_up_glows_and_then_its_target_does(sitting, drag):
    assert {key.partition("/")[0] for key in sitting.table.highlights.glows()} == {"hand"}
    sitting.carry(sitting.on(drag.piece), (500, 480))
    assert sitting.table.highlights.glows() == {drag.target: "target"}


def test_a_held_card_lifts_trails_and_tilts(sitting, drag):
    start = sitting.on(drag.piece)
    sitting.carry(start, (start[0] + 400, start[1]))
    sprite = sitting.table.sprite_set.sprites[drag.piece]
    assert 0 < sprite.at[0] - sprite.piece.at[0] < 400
    assert (sprite.zoom > 1, sprite.angle > 1) == (True, True)
    sitting.tick(20)
    assert (sprite.at[0] - sprite.piece.at[0], sprite.angle) == pytest.approx((400, 0), abs=1)


def test_a_dropped_card_nudges_the_pile_that_it_lands_on(sitting, drag):
    below = [s for s in sitting.table.sprite_set.sprites.values() if s.piece.part_of == drag.target][-1]
    end = sitting.over(drag)
    sitting.carry(sitting.on(drag.piece), end)
    sitting.tick(10)
    sitting.release(end)
    sitting.tick()
    assert below.at[0] != below.piece.at[0] or below.at[1] != below.piece.at[1]
    sitting.wait()
    assert below.at == below.piece.at


def test_a_wrong_drop_springs_back_with_the_rules_reason(sitting, drag):
    number = drag.move.cloud
    wrong = number % 6 + 1
    sitting.drag(sitting.on(drag.piece), sitting.table.gesture_input._pixel(f"cloud/{wrong}"))
    assert sitting.table.notifications.notice == f"A {number} goes on cloud {number}, not on cloud {wrong}."
    assert sitting.heard[-1] == "refusal"
    assert_put_back(sitting, drag)


def test_touching_a_piece_out_of_its_time_gives_the_reason(sitting):
    sitting.click(sitting.on("cloud/3"))
    assert sitting.table.notifications.notice == "Play a card from your hand onto its cloud first."


@pytest.mark.parametrize("outside", [(-300, 200), (5000, 5000), (1150, 300)])
def test_a_drop_outside_the_board_or_the_window_plays_nothing(sitting, drag, outside):
    sitting.carry(sitting.on(drag.piece), sitting.over(drag))
    sitting.tick(10)
    sitting.release(outside)
    assert_put_back(sitting, drag)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda sitting: sitting.send(pygame.WINDOWFOCUSLOST),
        lambda sitting: sitting.resize((1500, 900)),
        lambda sitting: sitting.key(pygame.K_ESCAPE),
        lambda sitting: sitting.press((9, 9), button=3),
    ],
    ids=["focus-lost", "resized", "escape", "right-click"],
)
def test_a_drag_that_is_interrupted_is_put_back(sitting, drag, mishap):
    end = sitting.over(drag)
    sitting.carry(sitting.on(drag.piece), end)
    mishap(sitting)
    sitting.release(end)
    assert_put_back(sitting, drag)
    sitting.make()
    assert sitting.table.match.move_count == 1


def test_when_one_piece_can_move_a_click_on_its_target_is_enough():
    sitting = Sitting(play_on(new_match("hex", "human,human"), 2))
    place = sitting.gestures()[sitting.table.match.legal_moves()[0]][0]
    assert sitting.table.highlights.glows()[place.target] == "target"
    sitting.click(sitting.over(place))
    assert sitting.table.match._steps[-1].move == place.move


def test_input_during_the_deal_is_not_lost():
    sitting = Sitting(new_match("subastral", "human,normal"))
    assert sitting.table.sprite_set.moving
    sitting.make()
    sitting.make()
    assert sitting.table.match.move_count == 2


def test_fast_repeated_clicks_make_one_move(sitting):
    sitting.make()
    button = sitting.on(next(f"button/{move}" for move in sitting.table.match.legal_moves()))
    for _ in range(8):
        sitting.press(button)
        sitting.send(pygame.MOUSEBUTTONUP, pos=button, button=1)
    sitting.tick()
    assert [type(step.move) for step in sitting.table.match._steps if step.seat == 0][1:] == [Take]


def test_a_double_click_does_not_end_the_next_persons_turn_too():
    match = new_match("arc", "human,human")
    while Finish() not in match.legal_moves():
        play_on(match, 1)
    sitting, made = Sitting(match), match.move_count
    sitting.double_click(sitting.on(f"button/{Finish()}"))
    assert (match.move_count, Finish() in match.legal_moves()) == (made + 1, True)


def test_a_double_click_that_places_a_tile_does_not_send_the_ship_there_too():
    match = play_on(new_match("hex", "human,human"), 2)
    sitting = Sitting(match)
    sitting.double_click(sitting.over(sitting.gestures()[match.legal_moves()[0]][0]))
    assert match.move_count == 3


def test_hovering_enlarges_and_explains(sitting, drag):
    sitting.point(sitting.on(drag.piece))
    unexplained = sitting.pixels()
    sitting.tick(12)
    tip, _ = sitting.table.notifications._subject
    assert tip.title == sitting.table.match.cards.name(drag.move.card)
    assert tip.size()[1] > 2 * tip.subject.size()[1]
    assert (sitting.pixels() != unexplained) is True


def test_zoom_keeps_the_point_under_the_pointer_and_play_goes_on_zoomed(sitting, drag):
    camera, pixel = sitting.table.camera, (400, 450)
    point = camera.lens.point(pixel)
    sitting.point(pixel)
    sitting.send(pygame.MOUSEWHEEL, y=1)
    sitting.tick(20)
    assert camera.lens.scale > 1.1
    assert camera.lens.pixel(point) == pytest.approx(pixel)
    before = camera.lens.x
    sitting.drag((20, 600), (40, 600))
    assert camera.lens.x == pytest.approx(before + 20)
    sitting.by_mouse(drag)
    assert sitting.table.match.move_count == 1
    sitting.key(pygame.K_0)
    sitting.wait()
    assert camera.lens == camera.frame


def test_undo_and_redo_by_key_and_button_are_saved(sitting):
    def moves_on_disk():
        return saves.read(save_folder.unfinished()[0][0].path).match.move_count

    sitting.make()
    assert moves_on_disk() == 1
    sitting.key(pygame.K_z, pygame.KMOD_LCTRL)
    assert moves_on_disk() == 0
    sitting.use("redo")
    sitting.make()
    sitting.use("undo")
    assert moves_on_disk() == 2
    assert "revealed" in sitting.table.notifications.notice


def test_play_goes_on_when_the_game_cannot_be_saved(sitting, home):
    home.write_text("a file in the way")
    sitting.make()
    assert "not being saved" in sitting.table.notifications.notice
    home.unlink()
    sitting.make()
    assert sitting.table.host.autosave.working


def test_the_computer_waits_while_the_game_is_paused(sitting):
    while sitting.table.screen.viewer_acts:
        sitting.make()
    made = sitting.table.match.move_count
    sitting.key(pygame.K_ESCAPE)
    sitting.tick(80)
    assert (type(sitting.scene), sitting.table.match.move_count) == (Pause, made)
    sitting.use("resume")
    sitting.until_a_decision()
    assert sitting.table.match.move_count > made


def test_the_only_piece_that_can_move_goes_on_a_click_and_not_on_a_press_that_becomes_a_drag():
    match = play_on(new_match("hex", "human,human"), 2)
    sitting = Sitting(match)
    drag = next(iter(sitting.gestures().values()))[0]
    place = sitting.over(drag)
    sitting.drag(place, (700, 690))
    assert match.move_count == 2
    sitting.click(place)
    assert match.moves[2:] == [drag.move]


def test_dragging_what_is_only_clicked_says_so():
    sitting = Sitting(match := play_on(new_match("hex", "human,human"), 1))
    sitting.drag(sitting.on("pile"), (700, 690))
    assert (match.move_count, sitting.table.notifications.notice) == (
        1,
        "This is not dragged. Just click it.",
    )


def test_a_click_on_what_cannot_be_used_says_what_it_is():
    sitting = Sitting(new_match("hex", "human,human"))
    sitting.click(sitting.on("supply"))
    assert (sitting.table.notifications._subject[0].title, sitting.table.notifications._tip_in <= 0) == (
        "Supply",
        True,
    )
