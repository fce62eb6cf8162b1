"""Play that cannot be saved is tried again, is never called saved, and is not dropped without asking."""

import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.lab.simulation import play_out
from game.storage import autosave, other_places, save_folder, saves
from scenes import launch
from scenes.menus.library import Library
from scenes.menus.unsaved_game import UnsavedGame
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


@pytest.fixture(autouse=True)
def disk(monkeypatch, home, tmp_path):
    """The player's own folder can be made full, and the autosave's clock moves only when it is told to."""
    state, open_file = SimpleNamespace(full=False, now=0.0, elsewhere=tmp_path / "Documents"), Path.open

    def open_unless_full(path, mode="r", *rest, **more):
        if state.full and "x" in mode and path.is_relative_to(home):
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_file(path, mode, *rest, **more)

    state.elsewhere.mkdir()
    monkeypatch.setattr(Path, "open", open_unless_full)
    monkeypatch.setattr(autosave, "monotonic", lambda: state.now)
    monkeypatch.setattr(other_places, "suggested", lambda: [state.elsewhere])
    return state


@pytest.fixture
def sitting():
    each = Sitting(new_match("subastral", "human,human"), saved=True)
    move(each)
    return each


@pytest.fixture
def unsaved(sitting, disk):
    disk.full = True
    move(sitting)
    return sitting


def move(sitting):
    sitting.table.host.play_for_whoever_acts(sitting.table.match.legal_moves()[0])
    sitting.tick(2)


def let_time_pass(sitting, disk):
    disk.now += 5
    sitting.tick()
    sitting.tick()


def moves_in(folder):
    return sorted(saves.read(path).match.move_count for path in folder.glob("*.json"))


def said(sitting):
    return " ".join(getattr(look, "text", "") for look, _ in sitting.scene.scenery())


def marked(sitting):
    table = sitting.table
    return bool(table._save_watch.blits(table._frame.lens, table.camera.viewport))


@pytest.mark.parametrize("menus", [(), ("menu",), ("menu", "settings"), ("guide",)])
def test_a_failed_save_is_tried_again_by_itself(unsaved, disk, menus):
    for control in menus:
        unsaved.use(control)
    let_time_pass(unsaved, disk)
    assert (moves_in(save_folder.folder()), marked(unsaved)) == ([1], True)
    disk.full = False
    let_time_pass(unsaved, disk)
    assert (moves_in(save_folder.folder()), marked(unsaved)) == ([2], False)
    assert unsaved.table.notifications.notice is None


@pytest.mark.parametrize("full", [False, True])
def test_an_idle_table_draws_no_frames_to_watch_its_file(sitting, disk, full):
    disk.full = full
    move(sitting)
    sitting.wait()
    sitting.tick(2)
    sitting.table.draw = lambda: pytest.fail("a frame was drawn")
    for _ in range(3):
        let_time_pass(sitting, disk)


def test_a_brief_lock_loses_nothing_and_troubles_nobody(sitting, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 2, Path.replace

    def locked(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", locked)
    move(sitting)
    assert (moves_in(save_folder.folder()), sitting.table.notifications.notice) == ([2], None)


def test_a_deleted_folder_is_written_again(sitting, disk, home):
    shutil.rmtree(home)
    let_time_pass(sitting, disk)
    assert moves_in(save_folder.folder()) == [1]


def test_pause_says_saved_only_while_it_is_so(sitting, disk, home):
    shutil.rmtree(home)
    disk.full = True
    sitting.use("menu")
    assert "not saved" in said(sitting)
    disk.full = False
    let_time_pass(sitting, disk)
    assert ("Every move is saved" in said(sitting), moves_in(save_folder.folder())) == (True, [1])


def test_a_file_put_back_to_an_earlier_move_is_left_and_the_game_is_saved_beside_it(sitting, disk):
    (path,) = save_folder.files()
    earlier = path.read_bytes()
    move(sitting)
    path.write_bytes(earlier)
    let_time_pass(sitting, disk)
    assert moves_in(save_folder.folder()) == [1, 2]


def test_an_idle_table_makes_no_copy_of_a_game_that_goes_on_in_another_window(sitting, disk):
    other = saves.read(*save_folder.files())
    play_on(other.match, 2)
    other.write()
    let_time_pass(sitting, disk)
    assert moves_in(save_folder.folder()) == [3]


def test_the_score_sheet_warns_and_every_way_on_from_it_asks(disk):
    disk.full = True
    sitting = Sitting(play_out(new_match("subastral", "random,random")), saved=True)
    sitting.wait()
    table = sitting.table
    assert "not saved" in said(sitting)
    for control in ("rematch", "library"):
        sitting.use(control)
        sitting.use("stay")
    table.rematch()  # as when the phones ask
    assert (type(sitting.scene), sitting.table) == (UnsavedGame, table)
    sitting.use("stay")
    sitting.use("review")
    sitting.key(pygame.K_HOME)
    for control in ("branch", "stay", "close"):
        sitting.use(control)
    disk.full = False
    let_time_pass(sitting, disk)
    assert "not saved" not in said(sitting)
    sitting.use("rematch")
    assert sitting.table is not table


def by_the_close_button(sitting, _):
    sitting.send(pygame.WINDOWCLOSE)
    sitting.send(pygame.QUIT)
    sitting.tick()


def by_opening_another(sitting, tmp_path):
    saves.Save(new_match("hex", "human,human"), tmp_path / "another.json").write()
    sitting.send(pygame.DROPFILE, file=str(tmp_path / "another.json"))
    sitting.tick()


WAYS_OUT = {
    "library": lambda sitting, _: [sitting.use(each) for each in ("menu", "library")],
    "quit": lambda sitting, _: [sitting.use(each) for each in ("menu", "quit")],
    "close-button": by_the_close_button,
    "another-game": by_opening_another,
}


def has_left(sitting, table):
    return not sitting.app.running or sitting.table is not table


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_asks_and_offers_another_place(unsaved, disk, tmp_path, way):
    table = unsaved.table
    WAYS_OUT[way](unsaved, tmp_path)
    assert "No space left" in unsaved.scene.text
    assert [type(scene) for scene in unsaved.app.scenes].count(UnsavedGame) == 1
    unsaved.use("copy")
    assert (moves_in(disk.elsewhere), has_left(unsaved, table)) == ([2], False)
    move(unsaved)  # as a phone can
    unsaved.use("go-on")
    assert (moves_in(disk.elsewhere), has_left(unsaved, table)) == ([3], True)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_tries_once_more_and_then_has_nothing_to_ask(unsaved, disk, tmp_path, way):
    table, disk.full = unsaved.table, False
    WAYS_OUT[way](unsaved, tmp_path)
    assert (moves_in(save_folder.folder()), has_left(unsaved, table)) == ([2], True)


def test_only_an_outright_choice_drops_the_play(unsaved):
    for key in (pygame.K_RETURN, pygame.K_ESCAPE):
        by_the_close_button(unsaved, None)
        unsaved.key(key)
        assert (unsaved.app.running, unsaved.scene) == (True, unsaved.table)
    for control in ("menu", "library", "drop"):
        unsaved.use(control)
    assert (type(unsaved.scene), unsaved.app.services) == (Library, [])


def test_a_folder_that_cannot_be_used_is_named_and_the_question_stays(unsaved, disk):
    by_the_close_button(unsaved, None)
    disk.elsewhere.rmdir()
    unsaved.use("copy")
    assert (f"{disk.elsewhere}: there is no such folder" in unsaved.scene.notice, unsaved.app.running) == (
        True,
        True,
    )


def test_a_copy_overwrites_nothing(unsaved, disk):
    (taken := disk.elsewhere / unsaved.table.host.autosave.file_name).write_text("mine")
    copy = unsaved.table.host.autosave.save_copy_in(disk.elsewhere)
    assert (taken.read_text(), saves.read(copy).match.move_count) == ("mine", 2)


def test_an_unexpected_error_puts_unsaved_play_in_another_place_and_says_where(unsaved, disk):
    unsaved.table.draw = lambda: 1 / 0
    unsaved.send(pygame.MOUSEMOTION, pos=(1, 1))
    run = unsaved.app.run
    unsaved.app.run = lambda: run() if unsaved.table else unsaved.app.quit()
    launch._run_past_errors(unsaved.app)
    assert moves_in(disk.elsewhere) == [2]
    assert f"saved in {disk.elsewhere}{os.sep}" in unsaved.scene.text
