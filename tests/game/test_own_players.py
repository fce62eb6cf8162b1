"""Computer players from Python, and programmers' own in the lab."""

import json
import re
import sys

import pytest

import game
import ninefold
from game.lab import own_players
from game.storage import saves
from tests.kit.games import ROOT


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    own_players.imported.cache_clear()
    for module in tmp_path.glob("*.py"):
        sys.modules.pop(module.stem, None)


def moves_of(rules, level, seed):
    state, player, moves = rules.start(2, seed=3), game.computer(rules, level, seed=seed), []
    while state.outcome() is None:
        moves.append(player(state.view(state.to_act()), state.legal_moves()))
        state.play(moves[-1])
    return moves


def test_a_computer_player_repeats_itself_for_one_seed():
    rules = game.load("subastral")
    assert moves_of(rules, "easy", 1) == moves_of(rules, "easy", 1) != moves_of(rules, "easy", 2)
    with pytest.raises(game.BadInput, match="did you mean 'hard'"):
        game.computer(rules, "Hard")
    state = rules.start(2, seed=3)
    with pytest.raises(game.BadInput, match="view of seat 0"):
        game.computer(rules)(state.view(1), state.legal_moves())


def test_edited_cards_are_played_with_and_the_built_in_ones_are_left_alone(tmp_path):
    built_in = game.load("subastral")
    text = built_in.cards_path.read_text(encoding="utf-8")
    (path := tmp_path / "mine.toml").write_text(
        text.replace("under_end = 8", "under_end = 40", 1), encoding="utf-8"
    )
    edited = game.load("subastral", cards=str(path))
    assert len(moves_of(edited, "normal", 1)) < 0.7 * len(moves_of(game.load("subastral"), "normal", 1))
    with pytest.raises(game.BadInput, match="missing"):
        game.load("subastral", cards=tmp_path / "missing.toml")


def test_the_manuals_player_plays(folder, capsys):
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    (folder / "eager.py").write_text(re.findall(r"```python\n(.*?)```", page, re.S)[1])
    (command,) = re.findall(r"```sh\nninefold (.*?)\n```", page)
    assert ninefold.main([*command.split(), "--json", "--save-dir", "kept", "--jobs", "2"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert list(found["wins_by_player"]) == ["normal", "eager:choose"]
    assert sum(found["wins_by_player"].values()) + found["no_winner"] == 10
    kept = saves.read(next((folder / "kept").glob("*.json"))).match
    assert {seat.player for seat in kept.seats} == {"normal"}


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "def Pick(view, legal):\n    print('hm')\n    return 1 / 0",
            r"failed at move 1 .* seed 7.*ZeroDivisionError.*Mine.py:3",
        ),
        (
            "def Pick(view, legal):\n    return [3]",
            r"returned \[3\] at move 1 .* seed 7.*not one of the legal",
        ),
        ("def Pick(view, legal):\n    raise SystemExit", "failed at move 1"),
        ("def pick(view, legal): ...", "cannot be imported: AttributeError"),
        ("def Pick(:", "cannot be imported: SyntaxError"),
        ("Pick = 3", "must be a function"),
    ],
)
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_player_that_goes_wrong_is_named(folder, capsys, code, message, jobs):
    (folder / "Mine.py").write_text(code)
    command = f"simulate subastral --seats Mine:Pick,random --games 2 --seed 7 --jobs {jobs}"
    assert ninefold.main(command.split()) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert re.search(f"ninefold: the player Mine:Pick {message}", err)
