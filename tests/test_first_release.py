"""Every name, flag and JSON key that the first release's manual gave still works."""

import json
from importlib import import_module

import pytest

import game
import ninefold
from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.first_release import MOVED

NAMES = {
    "game": "ids load Rules State Outcome Score BadInput IllegalMove",
    "game.card_data": "Record",
    "game.chance": "Chance",
    "game.effort": "Budget OutOfTime",
    "game.lookahead": "Lookahead",
    "game.odds": "Odds",
    "game.options": "Option Settings",
    "game.outcome": "Outcome Score highest leaders",
    "game.piles": "adding dealt dealt_in_order without",
    "game.playouts": "Playouts",
    "game.prose": "counted listed with_article",
    "game.rules": "REGISTRY",
    "game.ruleset": "Rules",
    "game.state": "Event Move State Tell View",
    "game.tree_search": "TreeSearch",
    "game.weighing": "best lead payoff",
    "maps.board": "Board Zone",
    "ninefold": "main",
    "scenes.games": "REGISTRY",
    "scenes.rulebook.exhibits": "Exhibit Figure Glimpse",
    "scenes.table.game_scene": "Cue Framing GameScene Stat printed",
    "scenes.table.gestures": "Button Drag Gesture Tap",
    "scenes.tutorial.script": "Tutorial do say watch",
    "sprites.dice": "Die",
    "sprites.look": "Look Sized",
    "sprites.piece": "Piece",
    "sprites.stock": "Area Badge CardBack Model Picture Ring Scaled Slot Stack Tag Token Words",
    **{f"tools.{tool}": "" for tool in ("fit_odds", "make_pictures", "make_samples", "make_sounds")},
}


@pytest.mark.parametrize("path", NAMES)
def test_the_names_import(path):
    module = import_module(path)
    assert [name for name in NAMES[path].split() if not hasattr(module, name)] == []


@pytest.mark.parametrize("path", MOVED)
def test_an_old_path_gives_the_very_module_that_took_its_place(path):
    assert import_module(path) is import_module(MOVED[path])


def test_renamed_arguments_still_answer_to_their_old_names():
    from game import weighing
    from game.playouts import Playouts
    from game.tree_search import TreeSearch

    assert weighing.lead([10, 4, 8], 0, fear=0.5) == 3
    rules = game.load("subastral")
    state = rules.start(2, 1)
    searches = (
        Playouts(rules, lambda world, chance: rules.evaluate(world, 0), doubt=2),
        TreeSearch(rules.imagine, rules.evaluate, curiosity=3),
    )
    assert (searches[0].min_standard_errors, searches[1].exploration) == (2, 3)
    for search in searches:
        move = search.choose(state.view(0), state.legal_moves(), Chance(1), Budget(Effort(steps=20)))
        assert move in state.legal_moves()


def test_an_outcome_can_still_be_made_from_a_reason_alone():
    outcome = game.Outcome((0,), "It ended.", (game.Score((("Points", 2),)),), 3)
    assert (outcome.reason, outcome.rounds, outcome.ending) == ("It ended.", 3, None)


def test_the_commands_take_the_same_flags_and_give_the_same_keys(tmp_path, monkeypatch, capsys):
    def answer(command):
        assert ninefold.main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.toml").write_bytes(game.load("alliance").cards_path.read_bytes())
    listed = {each["id"]: each for each in answer("games")}
    series = answer(
        "simulate alliance --seats random,random --games 1 --seed 1 --option mutual_loss=false --jobs 1 "
        "--think 1 --cards cards.toml --save-dir kept --report report.html"
    )
    (save,) = (tmp_path / "kept").iterdir()
    for found, keys in (
        (listed["hex"], "id title min_players max_players options"),
        (listed["hex"]["options"]["three_mines"], "default choices help"),
        (series, "seed games no_winner wins_by_seat wins_by_player wins_by_turn cards rounds endings"),
        (series["cards"]["Legionary"], "used decided wins"),
        (series["rounds"], "least median most"),
        (answer(f"replay kept/{save.name}"), "game moves finished winners"),
    ):
        assert found.keys() >= set(keys.split())
