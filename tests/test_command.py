import json
import os
import re

import pygame
import pytest

import game
import ninefold
from game.storage import saves
from scenes import games
from scenes.app import App
from tests.kit.games import ROOT, new_match, play_on, run_python


@pytest.fixture
def run(capsys):
    def command(*arguments):
        status = ninefold.main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def save(tmp_path):
    saves.Save(play_on(new_match("subastral", "human,human"), 6), tmp_path / "game.json").write()
    return tmp_path / "game.json"


def test_every_game_has_a_scene():
    assert set(games.REGISTRY) == set(game.rules.REGISTRY)


def test_games(run):
    listed = {each["id"]: each for each in json.loads(run("games", "--json")[1])}
    assert list(listed) == list(game.ids())
    assert (listed["subastral"]["min_players"], listed["subastral"]["max_players"]) == (2, 5)
    assert listed["hex"]["options"]["three_mines"]["choices"] == [False, True]
    assert "three_mines=false|true" in run("games")[1]


def test_simulate_and_replay_agree(run, tmp_path):
    command = ("simulate", "hex", "--seats", "random,random", "--games", 4, "--seed", 2, "--json")
    result = json.loads(run(*command, "--option", "three_mines=yes", "--save-dir", tmp_path / "kept")[1])
    replays = [json.loads(run("replay", path, "--json")[1]) for path in (tmp_path / "kept").iterdir()]
    assert result["games"] == len(replays) == 4
    assert all(each["finished"] and each["game"] == "hex" and each["moves"] > 0 for each in replays)
    assert result["wins_by_seat"] == [sum(each["winners"] == [seat] for each in replays) for seat in (0, 1)]
    assert result["wins_by_player"] == {"random": 4 - result["no_winner"]}


def test_replay_says_when_the_last_move_was_made_in_utc(run, save):
    save.write_text(json.dumps(json.loads(save.read_bytes()) | {"played": "2026-03-09T02:35:00+05:30"}))
    assert json.loads(run("replay", save, "--json")[1])["played"] == "2026-03-08T21:05:00+00:00"


def test_replay_tells_no_secrets(run, save):
    os.utime(save, (1e9, 1e9))
    status, out, _ = run("replay", save)
    assert (status, "draws a card" in out, "It is " in out) == (0, True, False)
    assert json.loads(run("replay", save, "--json")[1]) == {
        "game": "subastral",
        "moves": 6,
        "finished": False,
        "winners": [],
        "played": "2001-09-09T01:46:40+00:00",
    }


def test_a_cards_name_cannot_command_the_terminal(run, tmp_path):
    cards = game.load("hex").cards_path.read_text(encoding="utf-8").replace('name = "', 'name = "\\u001b[2J')
    (tmp_path / "cards.toml").write_text(cards, encoding="utf-8")
    flags = (
        "--seats",
        "random,random",
        "--games",
        1,
        "--cards",
        tmp_path / "cards.toml",
        "--save-dir",
        tmp_path,
    )
    run("simulate", "hex", *flags)
    out = run("replay", *tmp_path.glob("*.json"))[1]
    assert ("[2J" in out, "\x1b" in out) == (True, False)


def test_screenshot_of_a_save_by_move_seat_and_size(run, save, tmp_path):
    def shot(*flags):
        assert run("screenshot", save, "-o", tmp_path / "shot.png", *flags)[0] == 0
        return (tmp_path / "shot.png").read_bytes()

    assert len({shot(), shot("--move", 0), shot("--seat", 0), shot("--seat", 1)}) == 4
    assert shot("--move", 6) == shot()
    shot("--size", "900x700")
    assert pygame.image.load(tmp_path / "shot.png").size == (900, 700)


def test_screenshot_of_a_map_is_its_own_size(run, tmp_path):
    run("screenshot", ROOT / "maps/boards/subastral/board.tmx", "-o", tmp_path / "map.png")
    assert pygame.image.load(tmp_path / "map.png").size == (1680, 1008)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play hexx", "unknown game 'hexx'; did you mean 'hex'?"),
        ("play hex --seats human", "is for 2 players, not 1"),
        ("play hex --seats human,wizard", "unknown player 'wizard'"),
        ("play hex --option three_mine=true", "did you mean 'three_mines'?"),
        ("play hex --option first=me", "must be lot, castle or maine, not 'me'"),
        ("play hex --option first", "must be KEY=VALUE"),
        ("play subastral --option seed=1", "unknown option 'seed'"),
        ("play hex --seed x", "--seed"),
        ("simulate hex --seats human,normal --games 1", "no people"),
        ("simulate hex --seats normal,normal --games 0", "from 1 up"),
        ("simulate hex --seats random,random --games 1 --save-dir SAVE", "cannot be written"),
        ("simulate hex --seats random,random --games 1 --cards SAVE", "is not valid TOML"),
        ("open nowhere.json", "nowhere.json: cannot be read"),
        ("replay pyproject.toml", "is not JSON"),
        ("screenshot SAVE -o x.png --move 7", "--move must be 0 to 6"),
        ("screenshot SAVE -o x.png --seat 2", "--seat must be 0 to 1"),
        ("screenshot SAVE -o x.png --size big", "like 1280x720"),
        ("screenshot SAVE -o SAVE", "must end in .png"),
        ("screenshot nowhere.tmx -o x.png", "nowhere.tmx: cannot be read"),
        ("juggle", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, save, monkeypatch, command, message):
    monkeypatch.chdir(ROOT)
    status, out, err = run(*(save if word == "SAVE" else word for word in command.split()))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname == "Darwin", reason="there is always a desktop")
@pytest.mark.parametrize("command", [[], ["play", "hex"], ["open", "SAVE"]])
def test_with_no_display_the_window_commands_say_so_in_one_line(save, command):
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    done = run_python("-m", "ninefold", *(save if word == "SAVE" else word for word in command), env=env)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr


def test_play_and_open_reach_the_table_with_no_audio_device(run, save, monkeypatch):
    reached = []

    def look_and_leave(app):
        app.frame(0.1)
        app.quit()
        app.speaker.play("place")
        reached.append((app.scene.match.rules.id, app.scene.match.move_count, app.speaker.working))

    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setattr(App, "run", look_and_leave)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert run("play", "hex") == run("open", save) == (0, "", "")
    assert reached == [("hex", 0, False), ("subastral", 6, False)]


def test_the_rules_load_no_pygame():
    code = "import sys, game; [game.load(each) for each in game.ids()]; print('pygame' in sys.modules)"
    assert run_python("-c", code).stdout == "False\n"


def test_the_example_in_the_docs_runs(capsys):
    code, _ = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.S)
    exec(code, {})
    assert "game-end card" in capsys.readouterr().out
