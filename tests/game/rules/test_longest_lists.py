"""Kings, Alliance and Subastral with as many cards as they allow, and their settings at either end."""

from itertools import count

import pytest
from msgspec.structs import replace

import game
from game.chance import Chance
from game.errors import BadInput
from game.parsing import read_toml
from game.rules.alliance.moves import PutBack
from game.rules.subastral import scoring
from game.rules.subastral.moves import StartPile
from game.state import tell_nobody
from game.storage import card_files, validation
from game.storage.card_sheets.writing import as_csv
from tests.kit.games import walk
from tests.kit.longest_lists import HIGHEST, LOWEST, cards_of, data_of

each_game = pytest.mark.parametrize("game_id", LOWEST)
each_end = pytest.mark.parametrize("end", [LOWEST, HIGHEST], ids=["lowest", "highest"])


def dealt(game_id, players, options=None, seed=1, **settings):
    """The state after the deal, and the log so far."""
    rules, cards, events = game.load(game_id), cards_of(game_id, **settings), []
    chosen = {option.key: next(iter(option.choices)) for option in rules.options} | (options or {})
    state = rules.set_up(players, Chance.seeded(seed), cards, chosen, events.append)
    return state, [rules.narrate(event, cards, "ABCDE") for event in events]


def refusal(game_id, data):
    rules = game.load(game_id)
    with pytest.raises(BadInput) as refused:
        rules.cards_from(data, rules.cards_path)
    return str(refused.value)


@each_game
@each_end
def test_the_cards_come_back_from_a_sheet_and_random_games_end(game_id, end, tmp_path):
    cards = cards_of(game_id, **end[game_id])
    (tmp_path / "cards.csv").write_bytes(as_csv(cards))
    assert card_files.read(game.load(game_id), tmp_path / "cards.csv", trial_games=1) == cards


@each_game
@each_end
def test_the_computer_beats_random_play(game_id, end):
    rules, (state, _), chance = game.load(game_id), dealt(game_id, 2, **end[game_id]), Chance.seeded(1)
    components = state._census()
    seat = 0 if game_id == "alliance" else 1  # at the lowest, Rome has one unit against two stronger ones
    while state.outcome() is None:
        legal, thinks = state.legal_moves(), state.to_act() == seat
        state.play(rules.choose(state.view(seat), legal, chance) if thinks else chance.pick(legal))
    assert state._census() == components
    assert state.outcome().winners == (seat,)


@each_game
def test_a_file_without_the_settings_has_the_built_in_ones(game_id):
    rules = game.load(game_id)
    data = read_toml(rules.cards_path)
    for key in LOWEST[game_id]:
        del data[key]
    assert rules.cards_from(data, rules.cards_path) == rules.cards


@each_game
def test_a_setting_past_its_bound_is_refused_by_name(game_id):
    for end, step in ((LOWEST, -1), (HIGHEST, 1)):
        for key, bound in end[game_id].items():
            complaint = refusal(game_id, data_of(game_id) | {key: bound + step}).rpartition("cards.toml")[2]
            assert key in complaint
            assert str(bound) in complaint


@pytest.mark.parametrize(
    ("game_id", "table", "bound"),
    [
        ("kings", "kinds", "108"),
        ("kings", "works", "60"),
        ("kings", "presets", "8"),
        ("kings", "technology", "36"),
        ("alliance", "units", "14 to 30 roman units, not 31"),
        ("subastral", "biomes", "16"),
    ],
)
def test_one_card_too_many_is_refused_with_the_bound(game_id, table, bound):
    data = data_of(game_id)
    if isinstance(data[table], dict):
        data[table]["another"] = [*data[table].values()][-1]
    else:
        data[table].append(data[table][-1])
    assert bound in refusal(game_id, data).rpartition("cards.toml")[2]


def test_kings_deals_by_its_settings_and_quotes_them():
    state, _ = dealt("kings", 3, {"decks": "random"}, hand_size=7, empire_size=24, market_size=2)
    assert (len(state.hand), state.sizes(), len(state.market)) == (7, [24] * 3, 2)
    list(walk(state, 1))
    assert state.size(state.seat) < 7
    assert state.outcome().reason == "An empire could not draw 7 cards."


@pytest.mark.parametrize(("hand", "words"), [(1, "one card."), (8, "eight cards.")])
def test_subastral_deals_by_its_setting_and_quotes_it(hand, words):
    state, log = dealt("subastral", 5, starting_hand=hand)
    assert state.view(0).hand_sizes == (hand,) * 5
    assert log == [f"Everyone is dealt {words} A starts."]


def test_a_set_of_sixteen_biomes_goes_on_scoring_in_the_same_way():
    assert scoring.set_points([1] * 16) == 136


def test_the_computer_orders_sixteen_new_biomes_without_trying_every_order(monkeypatch):
    rules, (state, _), weighed = game.load("subastral"), dealt("subastral", 5), count()
    deck = list(state.deck)
    waiting = tuple(deck.pop([card.biome for card in deck].index(biome)) for biome in range(16))
    state = replace(state, deck=tuple(deck), waiting=waiting, step="order")

    def evaluate(state, seat):
        assert next(weighed) < 1000
        return 0

    monkeypatch.setattr(type(rules), "evaluate", staticmethod(evaluate))
    assert isinstance(rules.choose(state.view(0), state.legal_moves(), Chance.seeded(1)), StartPile)


def test_a_biome_that_shares_a_picture_is_told_which_signs_are_free():
    data = data_of("subastral")
    del data["biomes"][-1]["sign"]
    assert refusal("subastral", data).endswith("Island needs a picture of its own, or else a 'sign': island")


def test_cards_cannot_be_left_out_of_a_biome_that_is_not_there():
    data = data_of("subastral")
    del data["biomes"][8]
    assert "no biome has that sign" in refusal("subastral", data)


def test_alliance_opens_by_its_settings():
    settings = {"west_african_hand": 2, "native_american_hand": 5, "roman_hand": 7, "opening_units": 4}
    state, _ = dealt("alliance", 2, {"battles": 3}, stakes=2, redraws=0, **settings)
    assert state.view(None).hand_sizes == (2, 5, 7)
    steps = []
    while state.battle.step != "fight":
        steps.append(state.battle.step)
        state.play(state.legal_moves()[0])
    assert steps == ["stakes"] * 4 + ["vanguard"] * 8
    assert state.why_not(PutBack(0)) == "Nobody may swap cards in this variant."


@pytest.mark.parametrize(("redraws", "seats"), [(1, [0]), (3, [0, 0, 1])])
def test_the_first_ally_has_an_odd_redraw(redraws, seats):
    deals = (dealt("alliance", 3, seed=seed, redraws=redraws, opening_units=1)[0] for seed in range(9))
    state, swapped = next(each for each in deals if each.seat == 2), []
    while state.battle.step != "fight":
        if isinstance(move := state.legal_moves()[0], PutBack):
            swapped.append(state.seat)
        state.play(move)
    assert swapped == seats


def test_hands_smaller_than_the_opening_deploy_what_they_have():
    cards = cards_of("alliance", **LOWEST["alliance"] | {"opening_units": 6, "redraws": 6})
    rules = game.load("alliance")
    for seed in range(6):
        options = {"battles": 5, "mutual_loss": True, "safe_distance": False}
        state = rules.set_up(3, Chance.seeded(seed), cards, options, tell_nobody)
        validation.try_position(rules, state, 3, seed)
        while state.battle.step != "fight":
            state.play(state.legal_moves()[-1])
        assert len(state.battle.placed) == 3


def test_a_battle_is_drawn_after_its_own_number_of_quiet_rounds():
    state, _ = dealt("alliance", 2, quiet_rounds=4)
    while state.outcome() is None:
        state.play(state.legal_moves()[-1])
    assert state.battle.turn == 8
    assert state.outcome().reason.startswith("4 rounds passed")


def test_a_position_that_names_a_unit_which_the_cards_lack_has_the_wrong_components():
    state = game.load("alliance").start(2, 0)
    damaged = replace(state, battle=replace(state.battle, stakes=((40,), ())))
    assert damaged._census() != state._census()
