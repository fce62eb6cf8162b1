import json
import os

import msgspec
import pytest

import game
from game.lab.simulation import play_out
from game.match import Match, Seating
from game.seats import Seat
from game.storage import save_folder, saves
from tests.kit.games import new_match, play_on


@pytest.fixture
def save():
    saved = save_folder.new_save(play_on(new_match("subastral", "human,normal"), 9))
    saved.write()
    return saved


def edit(save, change):
    data = json.loads(save.path.read_bytes())
    change(data)
    save.path.write_text(json.dumps(data))


def test_names_stay_text(tmp_path):
    seats = (Seat('Zoë "{0}" <b>', "human"), Seat("../%s\\Ωмега", "normal"))
    saves.Save(play_on(Match(Seating("hex", seats, 1)), 2), tmp_path / "a.json").write()
    loaded = saves.read(tmp_path / "a.json").match
    assert loaded.seats == seats
    assert any(line.text.startswith(seats[loaded.to_act()].name) for line in loaded.log(None))


def test_a_save_keeps_the_cards_that_it_was_started_with(tmp_path):
    cards = game.load("hex").cards
    renamed = msgspec.structs.replace(cards, tiles=(cards.tiles[0],) * 24)
    saves.Save(Match(new_match("hex", "human,human").seating, renamed), tmp_path / "a.json").write()
    assert saves.read(tmp_path / "a.json").match.view(0).cards == renamed


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data["moves"].insert(0, {"move": "draw"}),
        lambda data: data["moves"].append({"move": "juggle"}),
        lambda data: data["moves"].pop(),
        lambda data: data.update(seed=99),
    ],
    ids=["illegal", "unknown", "leads-elsewhere", "another-deal"],
)
def test_when_the_moves_no_longer_replay_the_stored_state_wins(save, change):
    edit(save, change)
    old_moves = json.loads(save.path.read_bytes())["moves"]
    loaded = saves.read(save.path)
    assert (loaded.match._state, loaded.notice) == (save.match._state, saves.RULES_CHANGED)
    assert loaded.match.why_not_undo()
    play_on(loaded.match, 3)
    loaded.write()
    again = saves.read(save.path)
    assert (again.match._state, again.notice, again.match.move_count) == (loaded.match._state, None, 3)
    assert again.earlier_moves == old_moves


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(ninefold_save=saves.FORMAT + 1), "saved by a newer Ninefold"),
        (lambda data: data.update(game="chess"), "the game 'chess', which is not installed"),
        (lambda data: data.update(sead=1), "unknown key 'sead'; did you mean 'seed'"),
        (lambda data: data["seats"].pop(), "is for 2 to 5 players, not 1"),
        (lambda data: data["state"]["deck"].pop(), "pieces missing"),
        (lambda data: data["state"].update(seat=7), "nobody can move"),
        (lambda data: data["state"].update(step="take", played_on=9), "does not exist"),
        (lambda data: data["state"]["seen"][1].append([40, 1]), "seen 2.*of at most 15"),
        (lambda data: data.clear(), "not a Ninefold save"),
    ],
)
def test_a_damaged_save_is_named_with_its_cause(save, change, message):
    edit(save, change)
    with pytest.raises(game.BadInput, match=message) as refusal:
        saves.read(save.path)
    assert str(save.path) in str(refusal.value)


def test_a_position_for_another_number_of_players_is_refused():
    save = save_folder.new_save(play_on(new_match("alliance", "human,human,human"), 12))
    save.write()
    edit(save, lambda data: data["state"]["campaign"].update(players=2))
    with pytest.raises(game.BadInput, match="this save cannot be opened"):
        saves.read(save.path)


@pytest.mark.parametrize(("far", "message"), [(10**9, "of at most 49"), (5, "pieces missing")])
def test_a_hex_that_is_not_under_its_ship_and_mine_is_refused(far, message):
    save = save_folder.new_save(new_match("hex", "human,human"))
    save.write()
    edit(save, lambda data: data["state"].update(cells=[[0, 0], [far, 0]]))
    with pytest.raises(game.BadInput, match=message):
        saves.read(save.path)


def test_a_write_that_fails_leaves_the_last_save_whole(save, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    before = save.path.read_bytes()
    play_on(save.match, 1)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(game.BadInput, match="No space left"):
        save.write()
    assert [path.read_bytes() for path in save.path.parent.iterdir()] == [before]


def test_the_shelf_lists_unfinished_games_latest_first_whatever_else_is_there(save):
    later = save_folder.new_save(play_on(new_match("hex", "human,human"), 1))
    later.write()
    os.utime(later.path, (1e9, 1e9))
    save_folder.new_save(play_out(new_match("hex", "random,random"))).write()
    (save_folder.folder() / "broken.json").write_text("{")
    games, (problem,) = save_folder.unfinished()
    assert [each.path for each in games] == [later.path, save.path]
    assert "broken.json" in problem


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 100_000, "limit of 32"),
        ("[" * 40 + "]" * 40, "limit of 32"),
        (" " * 2_000_001, "limit of 2,000 kB"),
    ],
    ids=["very-deep", "deep", "large"],
)
def test_a_file_beyond_the_limits_is_refused(save, text, message):
    save.path.write_text(text)
    with pytest.raises(game.BadInput, match=message):
        saves.read(save.path)


def test_too_many_moves_are_refused_before_any_is_replayed(save):
    edit(save, lambda data: data.update(moves=[{}] * 20_001))
    with pytest.raises(game.BadInput, match="moves: expected a list of length at most 20000"):
        saves.read(save.path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_as_an_editor_writes_it_is_the_same_game(save, encoding):
    text = json.dumps(json.loads(save.path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    copy = save.path.with_name("partie d'été.json")
    copy.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert (saves.read(copy).match._state, saves.read(copy).notice) == (save.match._state, None)
