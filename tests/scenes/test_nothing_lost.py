import json
from pathlib import Path

import pygame
import pytest

from game.storage import preferences, save_folder, saves
from scenes import launch
from scenes.menus.library import Library
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


@pytest.fixture
def save():
    saved = save_folder.new_save(play_on(new_match("hex", "human,human"), 3))
    saved.write()
    return saved


def test_two_copies_of_the_app_that_open_one_game_each_keep_their_own(save):
    one, other = saves.read(save.path), saves.read(save.path)
    moved = []
    for copy in (one, other, one, one, other):
        play_on(copy.match, 1)
        moved.append(copy.write())
    assert moved == [False, True, False, False, False]
    assert [saves.read(copy.path).match.move_count for copy in (one, other)] == [6, 5]


def test_a_game_can_be_named_and_keeps_its_name(save):
    sitting = Sitting()
    sitting.use("more-0")
    sitting.type('../Gran\'s "big" game')
    for control in ("keep", "continue-0"):
        sitting.use(control)
    sitting.make()
    assert [(each.path, each.label.name) for each in save_folder.unfinished()[0]] == [
        (save.path, '../Gran\'s "big" game')
    ]


def test_a_game_is_deleted_only_on_confirmation(save):
    sitting = Sitting()
    for control in ("more-0", "delete"):
        sitting.use(control)
    sitting.key(pygame.K_RETURN)
    assert save.path.exists()
    for control in ("delete", "Delete it"):
        sitting.use(control)
    assert (save.path.exists(), type(sitting.scene)) == (False, Library)


def test_a_save_dropped_on_the_window_opens_and_anything_else_is_named(save, tmp_path):
    sitting = Sitting()
    (tmp_path / "shopping list.txt").write_text("eggs")
    sitting.send(pygame.DROPFILE, file=str(tmp_path / "shopping list.txt"))
    sitting.tick()
    assert "shopping list.txt" in sitting.scene.text
    sitting.send(pygame.DROPFILE, file=str(save.path))
    sitting.tick()
    assert sitting.scene.match.move_count == 3


def test_settings_are_kept_between_runs_and_across_two_copies():
    sitting = Sitting()
    preferences.keep(animation_speed=2.0)
    for control in ("settings", "volume", "reduced_motion"):
        sitting.use(control)
    again = Sitting(new_match("subastral", "human,normal"))
    assert again.app.preferences == preferences.Preferences(
        volume=100, animation_speed=2, reduced_motion=True, obvious_moves=False
    )
    assert not again.table.sprite_set.moving


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "is damaged"),
        ('{"ninefold_settings": 2}', "newer Ninefold"),
        ('{"ninefold_settings": 1, "volum": 3}', "did you mean 'volume'"),
        ('{"ninefold_settings": 1, "volume": 300, "volume": 301}', "given twice"),
    ],
)
def test_a_bad_settings_file_is_named_and_left_alone(save, text, message):
    preferences.path().write_text(text)
    sitting = Sitting()
    assert str(preferences.path()) in sitting.scene.notice
    assert message in sitting.scene.notice
    for control in ("settings", "volume"):
        sitting.use(control)
    assert (sitting.app.preferences.volume, preferences.path().read_text()) == (100, text)


def test_the_sample_settings_of_every_format_open_whole():
    paths = list((Path(__file__).parent.parent / "samples").glob("format-*/settings.json"))
    assert paths
    for path in paths:
        stored, read = json.loads(path.read_bytes()), preferences.read(path)
        assert all(getattr(read, key) == value for key, value in stored.items() if key != "ninefold_settings")


def test_an_unexpected_error_keeps_the_autosave_writes_a_log_and_says_where_both_are(home, capsys):
    sitting = Sitting(new_match("hex", "human,human"), saved=True)
    sitting.make()
    sitting.table.draw = lambda: 1 / 0
    pygame.time.set_timer(pygame.QUIT, 300, loops=1)
    sitting.send(pygame.MOUSEMOTION, pos=(1, 1))
    launch._run_past_errors(sitting.app)
    ((log,), (kept,)) = (list((home / name).iterdir()) for name in ("errors", "saves"))
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in sitting.scene.text
    assert str(kept) in sitting.scene.text
    assert saves.read(kept).match.move_count == 1
    assert "Traceback" not in capsys.readouterr().err
