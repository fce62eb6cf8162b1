"""Make it yours, in the window. Tried with Subastral."""

import os
import shutil

import pygame
import pytest

import game
from game.errors import BadInput
from game.storage import variants
from scenes import own_files, printing
from scenes.menus.seating import SeatingMenu
from scenes.menus.studio import comparison, screen, transfers, waiting
from scenes.menus.studio.screen import Studio
from scenes.sharing.task import Task
from scenes.ui.dialog import Dialog
from tests.kit.games import ROOT
from tests.kit.sitting import Sitting

SAMPLE = ROOT / "tests" / "samples" / "variant-1" / "plum-desk.ninefold"


class InThisProcess(Task):
    """Starting a process takes a second, so only the tests that are about that start one."""

    def __init__(self, work):
        self.done, self.finished = 1, True
        try:
            self._outcome = work(lambda done: None)
        except BadInput as error:
            self._outcome = error

    def close(self):
        pass


@pytest.fixture
def sitting(monkeypatch, tmp_path):
    monkeypatch.setattr(waiting, "Task", InThisProcess)
    monkeypatch.setattr(screen, "_LOOK_EVERY", 0)
    for place in ("downloads", "desktop"):
        monkeypatch.setattr(f"platformdirs.user_{place}_path", lambda place=place: tmp_path / place)
    return Sitting()


def use(sitting, *keys):
    for key in keys:
        sitting.use(key)


def shown(sitting):
    return "\n".join(getattr(look, "text", "") for look, _ in sitting.scene.scenery())


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))


def drop(sitting, path):
    sitting.send(pygame.DROPFILE, file=str(path))
    sitting.tick()


def names():
    return [variant.name for variant in variants.of("subastral")]


def test_a_variant_is_made_edited_and_chosen_at_the_seating(sitting, opened):
    use(sitting, "subastral", "own", "new")
    sitting.type("Veldt: 2")
    sitting.key(pygame.K_RETURN)
    assert "cannot have ':'" in sitting.scene.notice
    sitting.key(pygame.K_BACKSPACE, times=3)
    sitting.key(pygame.K_RETURN, times=2)
    variant = variants.find("subastral", "Veldt")
    assert opened == [variant.folder]
    edit(variant.cards_path, '"savanna"', '"savana"')
    sitting.tick()
    assert "did you mean 'savanna'?" in shown(sitting)
    edit(variant.cards_path, '"Savanna"\npicture = "savana"', '"Veldt"\npicture = "savanna"')
    sitting.tick()
    assert 'name is "Veldt", and was "Savanna"' in shown(sitting)
    use(sitting, "back", "variant")
    assert (variants.in_use("subastral"), "Veldt is in use" in shown(sitting)) == (None, False)
    use(sitting, "variant")
    assert "Veldt is in use" in shown(sitting)
    use(sitting, "start")
    assert sitting.table.match.cards.biomes[1].name == "Veldt"


def test_a_variant_is_copied_renamed_and_deleted_only_after_asking(sitting):
    own_files.copy_out("subastral")
    edit(variants.my_own("subastral").cards_path, "Savanna", "Veldt")
    use(sitting, "subastral", "own", "new", "done", "rename")
    sitting.type("my OWN")
    use(sitting, "done")
    assert "already a variant called 'My own'" in sitting.scene.notice
    sitting.type("ward")
    sitting.key(pygame.K_RETURN)
    assert (names(), own_files.cards("subastral").biomes[1].name) == (["My own", "my OWNward"], "Veldt")
    use(sitting, "delete")
    sitting.key(pygame.K_RETURN)
    assert len(names()) == 2
    use(sitting, "delete", "Delete it")
    assert (names(), variants.in_use("subastral")) == (["My own"], None)


def test_a_sheet_goes_out_comes_back_and_is_shared_by_touch(sitting, home):
    def tap(*keys):
        for key in keys:
            sitting.click_in_series(sitting.place_of(key), 1, touch=True)

    tap("subastral", "own", "sheet", "Close")
    edit(sheet := home / "exports" / "subastral" / "My Subastral.csv", "Savanna", "Veldt")
    tap("import", "file-0", "Use it now")
    assert isinstance(sitting.scene, Studio)
    tap("share", "Close", "variant-0", "sheet")
    assert sitting.scene.title == "My Subastral 2.csv is ready"
    for file in (sheet, sheet.with_suffix(".ninefold")):
        assert game.load("subastral", file).cards.biomes[1].name == "Veldt"


def test_a_dropped_file_is_installed_and_a_second_asks_first(sitting):
    drop(sitting, SAMPLE)
    use(sitting, "Use it now")
    assert isinstance(sitting.scene, SeatingMenu)
    edit((cards := variants.in_use("subastral").cards_path), "Veldt", "Pampas")
    drop(sitting, SAMPLE)
    assert sitting.scene.title == "Replace Plum Desk?"
    sitting.key(pygame.K_RETURN)
    use(sitting, "Later")
    assert (names(), b"Pampas" in cards.read_bytes()) == (["Plum Desk", "Plum Desk 2"], True)
    drop(sitting, SAMPLE)
    use(sitting, "Replace it")
    assert b"Veldt" in cards.read_bytes()


def test_a_typed_path_is_imported_and_a_damaged_file_is_named(sitting, tmp_path):
    (path := tmp_path / "half.ninefold").write_bytes(SAMPLE.read_bytes()[:500])
    use(sitting, "subastral", "own", "import")
    sitting.type(f'"{path}"')
    sitting.key(pygame.K_RETURN)
    assert sitting.scene.text.startswith("half.ninefold: is damaged")
    shutil.copy(SAMPLE, path)
    use(sitting, "Try again")
    assert names() == ["Plum Desk"]


def start_comparing(sitting, monkeypatch, games):
    monkeypatch.setattr(waiting, "Task", Task)
    monkeypatch.setattr(comparison, "GAMES", (1, games))
    own_files.copy_out("subastral")
    edit(variants.my_own("subastral").cards_path, "under_end = 12", "under_end = 30")
    use(sitting, "subastral", "own", "compare", "start")
    return sitting.scene.task


def test_a_comparison_is_played_in_another_process_and_shown(sitting, monkeypatch, opened):
    task = start_comparing(sitting, monkeypatch, 12)
    assert task.process.pid != os.getpid()
    sitting.tick_until(lambda: task.finished)
    assert " fell from " in shown(sitting)
    use(sitting, "charts")
    assert "under_end is 30, and was 12" in opened[0].read_text(encoding="utf-8")


@pytest.mark.parametrize("stop", ["cancel", "quit"])
def test_a_comparison_stops_when_it_is_cancelled_or_the_app_closes(sitting, monkeypatch, home, stop):
    task = start_comparing(sitting, monkeypatch, 1_000_000)
    if stop == "cancel":
        sitting.tick_until(lambda: task.done > 0)
        sitting.key(pygame.K_ESCAPE)
        assert isinstance(sitting.scene, Studio)
    else:
        sitting.app.close()
    task.process.join(60)
    assert (task.process.exitcode, (home / "exports").exists()) == (0, False)


def test_a_process_that_dies_is_told_of(sitting, monkeypatch):
    start_comparing(sitting, monkeypatch, 1_000_000).process.kill()
    sitting.tick_until(lambda: isinstance(sitting.scene, Dialog))
    assert "process died" in sitting.scene.text


def test_printing_asks_for_the_paper_unless_the_game_is_on_sale(sitting, monkeypatch):
    use(sitting, "subastral", "own", "print")
    assert "is on sale" in shown(sitting)
    monkeypatch.setattr(printing, "as_pdf", lambda rules, cards, board, paper, progress: paper.encode())
    sitting.app.push(Studio(sitting.app, game.load("hex")))
    use(sitting, "print", "Letter")
    sitting.tick()
    assert [file.read_text() for file in (transfers.exports_folder() / "hex").glob("*.pdf")] == ["letter"]
