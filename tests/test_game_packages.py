"""Games installed as packages, sound and broken. test_adding_a_game.py runs the shared suite on one."""

import json
import sys

import pytest

import game
import game_packages
import maps
import ninefold
from game import catalogue
from game.rules import REGISTRY
from game.storage import saves
from game.storage.games_night import GamesNight
from game.storage.stored_file import StoredFile
from scenes import launch, printing
from scenes.menus.challenges import ChallengeMenu
from scenes.menus.games_night import NightPlanner
from scenes.menus.seating import SeatingMenu
from tests.kit.games import new_match, run_python
from tests.kit.packages import install_example, register
from tests.kit.sitting import Sitting


def start_afresh():
    for cached in (game_packages.installed, catalogue._tried_packages, catalogue.guide, maps.of):
        cached.cache_clear()
    catalogue._left_out.clear()
    for module in [each for each in sys.modules if each.startswith("ninefold_example")]:
        del sys.modules[module]


@pytest.fixture
def example(tmp_path, monkeypatch):
    folder = install_example(tmp_path / "site")
    monkeypatch.syspath_prepend(folder.parent)
    start_afresh()
    yield folder
    start_afresh()


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("__init__.py", "import not_here", "ModuleNotFoundError: No module named 'not_here'"),
        ("rules/__init__.py", "raise SystemExit('no')", "SystemExit: no"),
        ("rules/__init__.py", "RULES = 3", "must be a Rules whose id is 'example'"),
        ("rules/guide.py", "def", "SyntaxError"),
        ("scene/looks.py", "1 / 0", "ZeroDivisionError"),
        ("board/board.tmx", None, "it has no board/board.tmx"),
    ],
)
def test_a_broken_package_is_named_and_left_out(example, file, text, cause):
    (example / file).write_text(text) if text else (example / file).unlink()
    launch._try_packages()
    (problem,) = catalogue.problems()
    assert problem.startswith("the package ninefold-example is left out: ")
    assert cause in problem
    assert game.ids() == REGISTRY
    with pytest.raises(game.BadInput, match="ninefold-example is left out"):
        game.load("example")


@pytest.mark.parametrize(
    ("game_id", "cause"),
    [
        ("hex", "belongs to a built-in game"),
        ("example", "belongs to the package ninefold-example"),
        ("My-Game", "is not a lower-case Python name"),
    ],
)
def test_an_id_that_cannot_be_had_stops_no_other_game(example, game_id, cause, capsys):
    register(example.parent, "other", {"ninefold.games": {game_id: "ninefold_example"}})
    assert ninefold.main(["games", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [each["id"] for each in json.loads(out)] == [*REGISTRY, "example"]
    assert err == f"ninefold: the package other is left out: its id {game_id!r} {cause}\n"
    assert maps.of("hex").path.is_relative_to(maps.BUILT_IN)


@pytest.mark.parametrize("game_id", ["people", "back", "quit"])
def test_an_id_that_is_also_a_buttons_key_is_kept_apart_from_it(example, game_id):
    rules = example / "rules" / "__init__.py"
    rules.write_text(rules.read_text(encoding="utf-8").replace('"example"', f'"{game_id}"'), encoding="utf-8")
    (entry_points,) = example.parent.glob("*/entry_points.txt")
    entry_points.write_text(f"[ninefold.games]\n{game_id} = ninefold_example")
    sitting = Sitting()
    app, library = sitting.app, sitting.scene
    for menu in (library, NightPlanner(app, StoredFile(GamesNight)), ChallengeMenu(app, game_id)):
        keys = [control.key for control in menu.controls()]
        assert len(set(keys)) == len(keys)
    sitting.use(game_id)
    assert isinstance(sitting.scene, SeatingMenu)


def test_a_save_waits_untouched_while_its_game_is_not_installed(example, tmp_path):
    path = tmp_path / "save.json"
    saves.Save(new_match("example", "human,human"), path).write()
    before = path.read_bytes()
    sys.path.remove(str(example.parent))
    start_afresh()
    with pytest.raises(game.BadInput, match="the game 'example', which is not installed"):
        saves.read(path)
    assert path.read_bytes() == before
    sys.path.append(str(example.parent))
    start_afresh()
    assert saves.read(path).match.rules.title == "Small Tricks"


def test_a_package_brings_its_guide_and_what_to_print(example):
    rules = game.load("example")
    assert catalogue.guide("example").secrets == "hands"
    (cards,) = printing.print_set(rules, rules.cards, maps.of("example")).batches
    assert cards.total == len(rules.cards.deck())


def test_with_no_such_package_the_slow_search_is_not_even_imported():
    code = "import sys, game; game.ids(); print('importlib.metadata' in sys.modules)"
    assert run_python("-c", code).stdout == "False\n"
