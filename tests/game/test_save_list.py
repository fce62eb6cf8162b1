import json
import os
import shutil
import threading
import time

import pytest

from game.lab.simulation import play_out
from game.storage import save_folder, save_index, save_list, saves
from tests.kit.games import new_match, play_on

COUNT = save_list.MOST_READ_AT_ONCE + 10


@pytest.fixture
def folder(monkeypatch):
    """A folder that is large enough to be indexed, on a disk whose clock is taken to be exact."""
    monkeypatch.setattr(save_index, "_CLOCK_TICK_NS", 0)
    save = save_folder.new_save(play_on(new_match("hex", "human,human"), 2))
    save.name = "first"
    save_folder.folder().mkdir(parents=True)
    for number in range(COUNT):
        (save_folder.folder() / f"{number}.json").write_bytes(save.encoded())
    time.sleep(0.02)
    return save_folder.folder()


@pytest.fixture
def files_read(monkeypatch):
    names, read_label = [], saves.read_label
    monkeypatch.setattr(saves, "read_label", lambda path: names.append(path.name) or read_label(path))
    return names


def listed(games=None):
    games = games or save_folder.new_list()
    games.wait()
    return {each.file_name: each.label.name for each in games.unfinished}


def test_a_later_run_reads_only_what_has_changed(folder, files_read):
    listed()
    assert len(files_read) == COUNT
    files_read.clear()
    saves.rename(folder / "7.json", "other")
    assert (listed()["7.json"], set(files_read)) == ("other", {"7.json"})


@pytest.mark.parametrize("same_run", [True, False])
def test_files_that_are_added_changed_copied_or_removed_are_listed_as_they_are(folder, same_run):
    games = save_folder.new_list()
    expected = listed(games)
    before = (folder / "1.json").stat()
    (folder / "1.json").write_bytes((folder / "1.json").read_bytes().replace(b'"first"', b'"later"'))
    if os.name == "posix":  # which notes the change even if the size and the date are as they were
        os.utime(folder / "1.json", ns=(before.st_atime_ns, before.st_mtime_ns))
    shutil.copy2(folder / "1.json", folder / "2.json")
    shutil.copy2(folder / "1.json", folder / "copy.json")
    (folder / "3.json").unlink()
    (folder / "4.json").write_text("{")
    (folder / "5.json").write_bytes(
        save_folder.new_save(play_out(new_match("hex", "random,random"))).encoded()
    )
    games = games if same_run else save_folder.new_list()
    games.refresh()
    expected |= dict.fromkeys(["1.json", "2.json", "copy.json"], "later")
    assert listed(games) == {k: v for k, v in expected.items() if k not in ("3.json", "4.json", "5.json")}
    assert [each.file_name for each in games.finished] == ["5.json"]
    assert ["4.json" in problem for problem in games.problems] == [True]


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:500], lambda b: b.replace(b"first", b"wrong")],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_index_changes_nothing(folder, home, damage):
    expected, index = listed(), home / "cache" / "saves.index"
    index.write_bytes(damage(index.read_bytes()))
    assert listed() == expected


def test_a_file_that_has_only_just_changed_is_not_trusted_to_stay_so(folder, files_read, monkeypatch):
    monkeypatch.setattr(save_index, "_CLOCK_TICK_NS", 10**12)
    assert listed() == listed()
    assert len(files_read) == 2 * COUNT


def test_the_game_just_played_is_listed_without_looking_at_the_others(folder, monkeypatch):
    games = save_folder.new_list()
    games.wait()
    (save := save_folder.new_save(play_on(new_match("hex", "human,human"), 1))).write()
    monkeypatch.setattr(save_index, "scan", None)
    games.refresh()
    assert (games.unfinished[0].path, len(games.unfinished)) == (save.path, COUNT + 1)


def test_a_scan_that_a_change_overtook_is_never_shown(folder, monkeypatch):
    scanned, may_end, scan = threading.Event(), threading.Event(), save_index.scan

    def slow_scan(*arguments):
        entries = scan(*arguments)
        scanned.set()
        may_end.wait(60)
        return entries

    monkeypatch.setattr(save_index, "scan", slow_scan)
    games = save_folder.new_list()
    games.wait(0)
    scanned.wait(60)
    (folder / "0.json").unlink()
    games.refresh()
    may_end.set()
    while games.scanning:
        games.poll()
        assert "0.json" not in [each.file_name for each in games.unfinished]
    assert len(games.unfinished) == COUNT - 1


def test_old_saves_in_a_large_folder_are_dated_too(folder):
    stored = json.loads((folder / "0.json").read_bytes())
    (folder / "0.json").write_text(
        json.dumps({k: v for k, v in stored.items() if k not in ("started", "played")})
    )
    os.utime(folder / "0.json", (1e9, 1e9))
    listed(games := save_folder.new_list())
    games._dating.join()
    assert saves.read_contents(folder / "0.json").played.timestamp() == 1e9
