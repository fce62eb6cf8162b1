import shutil

import pygame

import game
from game.lab.simulation import play_out
from game.storage import save_folder, saves
from scenes.menus import box_cache, library
from scenes.menus.library import Library
from scenes.menus.results import Results
from sprites import cache, look
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


def test_seating_sets_names_players_and_options():
    sitting = Sitting()
    for control in ("subastral", "count", "player-2", "take_backs", "name-0"):
        sitting.use(control)
    sitting.type("Zoë Ωx")
    sitting.key(pygame.K_BACKSPACE)
    sitting.use("start")
    match = sitting.table.match
    assert [(seat.name, seat.player) for seat in match.seats[:2]] == [
        ("Zoë Ω", "human"),
        ("Bobbin", "normal"),
    ]
    assert (len(match.seats), match.seats[2].player, match.seating.free_take_backs) == (3, "hard", True)


def test_two_players_cannot_share_a_name():
    sitting = Sitting()
    sitting.use("hex")
    sitting.use("name-0")
    sitting.type("Bobbin")
    sitting.use("start")
    assert "Two players are called Bobbin" in sitting.scene.notice


def test_a_game_can_be_started_and_left_by_keys_alone():
    sitting = Sitting()
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN):
        sitting.key(key)
    assert sitting.table.match.rules.id == "hex"
    for key in (pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_UP, pygame.K_UP):
        sitting.key(key)
    sitting.key(pygame.K_TAB, pygame.KMOD_SHIFT, times=2)
    sitting.key(pygame.K_RETURN)
    assert isinstance(sitting.scene, Library)


def test_any_of_several_games_can_be_continued_past_a_damaged_one():
    for moves in range(1, 9):
        save_folder.new_save(play_on(new_match("hex", "human,human"), moves)).write()
    (save_folder.folder() / "torn.json").write_text("{")
    sitting, seen = Sitting(), set()
    assert "torn.json" in sitting.scene.notice
    for page, row in [(0, row) for row in range(6)] + [(1, 0), (1, 1)]:
        if page:
            sitting.use("page")
        sitting.use(f"continue-{row}")
        seen.add(sitting.table.match.move_count)
        sitting.use("menu")
        sitting.use("library")
    assert seen == set(range(1, 9))


def test_the_results_can_be_put_aside_and_lead_to_a_rematch():
    match = play_out(new_match("subastral", "random,random"))
    sitting = Sitting(match)
    sitting.wait()
    sitting.use("table")
    sitting.use("main")
    assert isinstance(sitting.scene, Results)
    sitting.use("rematch")
    assert (sitting.table.match.seats, sitting.table.match.move_count) == (match.seats[::-1], 0)


def test_people_can_agree_a_draw_where_the_rules_allow_it():
    sitting = Sitting(new_match("alliance", "human,human"), saved=True)
    for control in ("menu", "draw"):
        sitting.use(control)
    assert sitting.table.match.outcome() is None
    sitting.use("draw")
    sitting.wait()
    assert isinstance(sitting.scene, Results)
    assert saves.read(sitting.table.host.autosave.path).match.outcome().winners == ()
    assert not new_match("alliance", "human,normal").may_agree_draw
    assert not new_match("hex", "human,human").may_agree_draw


def test_the_library_is_the_same_from_kept_boxes_and_from_damaged_ones(home):
    def shown():
        cache.forget(look.drawing, look._shadowed)
        return Sitting().pixels()

    fresh = shown()
    kept = sorted((home / "cache").iterdir())
    assert len(kept) == len(game.ids())
    assert (shown() == fresh) is True
    kept[0].write_bytes(kept[0].read_bytes()[:5000])
    kept[1].write_bytes(b"drawn at another size\n" + kept[2].read_bytes().partition(b"\n")[2])
    assert (shown() == fresh) is True


def test_an_empty_chair_seats_one_more_player():
    sitting = Sitting()
    for key in ("oak", "empty-5", "empty-3", "start"):
        sitting.use(key)
    assert [seat.player for seat in sitting.table.match.seats] == ["human", "normal", "normal", "normal"]


def test_the_library_is_the_same_from_packed_boxes_and_then_keeps_none(home, tmp_path, monkeypatch):
    cache.forget(look.drawing, look._shadowed)
    drawn = Sitting().pixels()
    shutil.rmtree(home / "cache")
    monkeypatch.setattr(box_cache, "PACKED", tmp_path / "packed")
    box_cache.pack(box_cache.PACKED, library.places()[0], [1])
    cache.forget(look.drawing, look._shadowed)
    assert (Sitting().pixels() == drawn) is True
    assert not (home / "cache").exists()


def test_the_wheel_turns_the_pages_of_the_games_in_progress():
    for _ in range(7):
        save_folder.new_save(new_match("hex", "human,easy")).write()
    sitting = Sitting()
    sitting.send(pygame.MOUSEWHEEL, y=-1, precise_y=-0.25)
    sitting.tick()
    assert [each.look.label for each in sitting.scene.controls() if each.key == "page"] == ["Page 2 of 2"]
