import json
import os
import shutil
from datetime import UTC, datetime

import pytest

import game
from game.host import Host
from game.lab.experiment import Experiment
from game.storage import history, save_folder, saves
from tests.kit.games import ROOT, HastyWorker, new_match, play_on

SAMPLES = ROOT / "tests" / "samples"
LONG_AGO = datetime.fromtimestamp(1e9, UTC)


@pytest.fixture
def save():
    saved = save_folder.new_save(play_on(new_match("hex", "human,human"), 3))
    saved.started = saved.played = LONG_AGO
    saved.write()
    return saved


def old_save(name):
    save_folder.folder().mkdir(parents=True, exist_ok=True)
    path = shutil.copyfile(SAMPLES / "format-1" / "saves" / name, save_folder.folder() / name)
    os.utime(path, (1e9, 1e9))
    return path


def test_only_play_changes_when_a_game_was_last_played(save):
    saves.rename(save.path, "Sunday")
    opened = saves.read(save.path)
    host = Host(opened.match, opened, HastyWorker())
    host.rename(0, "Ann")
    host.note("Ann is now playing on a phone.")
    assert saves.read(host.autosave.path).played == LONG_AGO
    before = datetime.now(UTC)
    host.play_for_whoever_acts(host.match.legal_moves()[0])
    again = saves.read(host.autosave.path)
    assert (again.started, again.played >= before) == (LONG_AGO, True)


def test_old_saves_take_their_files_dates_once_and_keep_them_on_a_new_computer(tmp_path, monkeypatch):
    paths = [old_save("hex.json"), old_save("hex-finished.json")]
    stored = [json.loads(path.read_bytes()) for path in paths]
    save_folder.unfinished()
    dates = {"ninefold_save": 2, "started": "2001-09-09T01:46:40Z", "played": "2001-09-09T01:46:40Z"}
    assert [json.loads(path.read_bytes()) for path in paths] == [each | dates for each in stored]
    shutil.copytree(save_folder.folder(), tmp_path / "new" / "saves", copy_function=shutil.copyfile)
    monkeypatch.setenv("NINEFOLD_HOME", str(tmp_path / "new"))
    assert [each.played for each in (*save_folder.unfinished()[0], *history.finished())] == [LONG_AGO] * 2


def test_naming_an_old_save_does_not_redate_it():
    saves.rename(path := old_save("hex.json"), "Sunday")
    assert saves.read(path).played == LONG_AGO


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("format-*/saves/*.json")), ids=lambda path: path.stem)
def test_a_sample_replays_move_for_move_and_reading_it_changes_nothing(path):
    before, opened = path.read_bytes(), saves.read(path)
    stored, written = json.loads(before), json.loads(opened.encoded())
    assert (opened.notice, path.read_bytes()) == (None, before)
    kept = stored.keys() & {"moves", "name", "notes", "started", "played", "winners"}
    assert {key: written[key] for key in kept} == {key: stored[key] for key in kept}


def test_the_labs_saves_are_the_same_bytes_every_time(tmp_path):
    for folder in "ab":
        Experiment("hex", ("random",) * 2, 1, seed=5, save_dir=tmp_path / folder).play(0)
    (one,), (other,) = ([path.read_bytes() for path in (tmp_path / folder).iterdir()] for folder in "ab")
    assert one == other


@pytest.mark.parametrize("date", ["yesterday", "2026-03-01T10:00:00", "0001-01-01T00:00:00+05:00", 7])
def test_a_date_that_cannot_be_used_is_named(save, date):
    save.path.write_text(json.dumps(json.loads(save.path.read_bytes()) | {"played": date}))
    with pytest.raises(game.BadInput, match="played"):
        saves.read(save.path)


@pytest.mark.parametrize(
    "disturb",
    [
        lambda path: os.utime(path, (1e9, 1e9)),
        lambda path: shutil.copyfile(path, path.with_suffix(".synced")).replace(path),
        lambda path: path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True)),
    ],
    ids=["touched", "copied-back", "laid-out"],
)
def test_a_file_that_still_holds_the_same_game_is_not_split_in_two(save, disturb):
    for playing in (save, None):  # one that wrote the file, and one that only read it
        playing = playing or saves.read(save.path)
        disturb(save.path)
        play_on(playing.match, 1)
        assert playing.write() is False
    assert [saves.read(path).match.move_count for path in save_folder.files()] == [5]


def test_a_game_that_is_dated_and_named_while_it_is_open_stays_one_game():
    opened = saves.read(path := old_save("hex.json"))
    saves.add_dates(path)
    saves.rename(path, "Sunday")
    play_on(opened.match, 1)
    opened.write()
    (again,) = map(saves.read, save_folder.files())
    assert (again.name, again.match.moves) == ("Sunday", opened.match.moves)
