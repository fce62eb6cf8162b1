import shutil

import pygame
import pytest

from game.lab.simulation import play_out
from game.storage import history, save_folder, save_list, saves
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


def fill(match, count):
    save_folder.folder().mkdir(parents=True, exist_ok=True)
    for _ in range(count):
        save = save_folder.new_save(match)
        save.path.write_bytes(save.encoded())


def look(sitting, key):
    return next((each.look for each in sitting.scene.controls() if each.key == key), None)


@pytest.mark.parametrize("count", [13, 61])
def test_continue_keeps_its_page_after_a_dialog_for_as_long_as_there_is_one(count):
    fill(play_on(new_match("hex", "human,human"), 1), count)
    sitting, last = Sitting(), count // 6 + 1
    sitting.tick_until(lambda: look(sitting, "page"))
    sitting.scene.leaf_through(-1)
    for control in ("more-0", "cancel", "more-0"):
        sitting.use(control)
    sitting.type("Sunday")
    sitting.use("keep")
    assert (look(sitting, "page").label, look(sitting, "continue-0").title) == (
        f"Page {last} of {last}",
        "Sunday",
    )
    for control in ("more-0", "delete", "Delete it"):
        sitting.use(control)
    assert look(sitting, "page").label == f"Page {last - 1} of {last - 1}"


def test_the_open_library_follows_files_that_come_and_change(monkeypatch):
    monkeypatch.setattr(save_list, "_LOOK_EVERY", 0)
    sitting = Sitting()
    fill(play_on(new_match("hex", "human,human"), 1), 1)
    sitting.tick()
    assert look(sitting, "continue-0").progress.startswith("1 move")
    save = saves.read(*save_folder.files())
    play_on(save.match, 1)
    save.path.write_bytes(save.encoded())
    sitting.tick()
    assert look(sitting, "continue-0").progress.startswith("2 moves")


def test_history_counts_only_what_is_there_and_not_for_every_frame(monkeypatch):
    match = play_out(new_match("hex", "random,random"))
    fill(match, 63)
    sitting = Sitting()
    sitting.scene._saves.wait()
    fill(match, 7)
    sitting.use("history")
    sitting.tick_until(lambda: look(sitting, "page"))
    assert look(sitting, "page").label == "Page 1 of 10"
    with monkeypatch.context() as patch:
        patch.setattr(history, "standings", None)
        sitting.send(pygame.MOUSEMOTION, pos=(800, 200))
        sitting.tick()
    shutil.rmtree(save_folder.folder())
    sitting.use("page")
    assert look(sitting, "review-0") is None
