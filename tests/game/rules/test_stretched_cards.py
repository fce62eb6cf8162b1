"""CO₂, Geoengineering and Oak, played with their lists at their limits and their settings at the extremes."""

import pytest

import game
from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.errors import BadInput
from game.options import settle
from game.rules.geoengineering.events import Dealt
from game.rules.oak.moves import Hop, Look, Turn
from game.state import tell_nobody
from game.storage import card_files
from game.storage.card_sheets import writing
from tests.kit.stretched_cards import GAMES, built_in, cards_of, grown, largest, smallest

at_the_bounds = pytest.mark.parametrize("stretch", [smallest, largest])
three_games = pytest.mark.parametrize("game_id", GAMES)


def dealt(game_id, data, players, seed=1, **options):
    rules = game.load(game_id)
    settings = settle(rules.options, options)
    return rules.set_up(players, Chance.seeded(seed), cards_of(game_id, data), settings, tell_nobody)


@three_games
@at_the_bounds
@pytest.mark.parametrize("crowded", [False, True])
def test_a_whole_game_keeps_its_components_and_the_computers_move_legally(game_id, stretch, crowded):
    rules, chance = game.load(game_id), Chance.seeded(2)
    players = rules.max_players if crowded else 2
    state = dealt(game_id, stretch(game_id), players, **({"draft": True} if game_id == "co2" else {}))
    components, moves = state._census(), 0
    while legal := state.legal_moves():
        move = chance.pick(legal)
        if moves % 13 == 0 and len(legal) > 1:
            view = state.view(state.to_act())
            assert rules.imagine(view, moves).view(view.seat) == view
            move = rules.choose(view, legal, chance)
            if moves % 39 == 0:
                move = rules.ponder(view, legal, chance, Budget(Effort(steps=60)))
        for event in state.play(move):
            assert rules.narrate(event, state.cards, list("ABCDEF"))
        moves += 1
    assert state._census() == components
    assert len(state.outcome().scores) == players


@three_games
@at_the_bounds
def test_a_spreadsheet_holds_the_same_cards(game_id, stretch, tmp_path):
    cards = cards_of(game_id, stretch(game_id))
    (path := tmp_path / "cards.csv").write_bytes(writing.as_csv(cards))
    assert card_files.read(game.load(game_id), path, trial_games=0) == cards


@three_games
def test_a_file_without_the_settings_is_the_built_in_game(game_id):
    added = ("hand_size", "starting_", "rounds_a_decade", "regions_each", "setup_rounds", "actions_a_turn")
    older = {key: value for key, value in built_in(game_id).items() if not key.startswith(added)}
    assert older != built_in(game_id)
    assert cards_of(game_id, older) == game.load(game_id).cards


@pytest.mark.parametrize(
    ("game_id", "key", "change", "message"),
    [
        ("co2", "lobbies", lambda cards: grown(cards, 100), "at most 99"),
        ("co2", "lobbies", lambda cards: cards[:9], "at least 10"),
        ("co2", "un_goals", lambda cards: grown(cards, 61), "at most 60"),
        ("co2", "hand_size", lambda _: 9, "at most 8"),
        ("co2", "starting_permits", lambda _: 4, "at most 3"),
        ("co2", "rounds_a_decade", lambda _: [0] * 5, "at least 1"),
        ("geoengineering", "programs", lambda cards: grown(cards, 61), "at most 60"),
        ("geoengineering", "regions", lambda cards: grown(cards, 49), "room for 16 regions, not 17"),
        ("geoengineering", "hand_size", lambda _: 10, "at most 9"),
        ("oak", "under_each_flower", lambda icons: icons | {"wind": 9}, "between 6 and 24, not 25"),
        ("oak", "scattered", lambda _: 144, "at most 143"),
        ("oak", "actions_a_turn", lambda _: 4, "at most 3"),
    ],
)
def test_passing_a_bound_gets_a_message_that_names_it(game_id, key, change, message):
    data = largest(game_id)
    with pytest.raises(BadInput, match=message):
        cards_of(game_id, data | {key: change(data[key])})


def test_co2_deals_what_its_settings_say():
    state = dealt("co2", largest("co2") | {"starting_coins": [7, 8, 9, 0, 0]}, 3)
    in_turn_order = [state.companies[seat] for seat in state.seats_from(state.first)]
    assert [company.coins for company in in_turn_order] == [7, 8, 9]
    assert {(c.permits, c.cubes, c.scientists, c.recruits) for c in in_turn_order} == {(3, 3, 4, 0)}
    assert [len(hand) for hand in state.hands] == [8, 8, 8]
    assert (state.price, state.schedule.rounds, state.cubes) == (8, 12, 16)
    state.built["solar"] = 9
    assert state.top_plant("solar").points == 25


def test_geoengineering_deals_what_its_settings_say():
    state = dealt("geoengineering", largest("geoengineering"), 3)
    while state.step == "setup":
        state.apply(state.legal_moves()[0])
    assert [len(hand) for hand in state.hands] == [9, 9, 9]
    assert [len(held) for held in state.regions] == [8, 8, 8]
    assert (len(state.queue), state.warming) == (9, 3)


@pytest.mark.parametrize(("players", "each"), [(3, 8), (4, 6), (5, 5)])
def test_co2_drafts_as_many_lobbies_as_go_round(players, each):
    rules, state = game.load("co2"), dealt("co2", built_in("co2") | {"hand_size": 8}, players, draft=True)
    while any(state.packets):
        view = state.view(state.to_act())
        assert rules.imagine(view, 0).view(view.seat) == view
        state.apply(state.legal_moves()[0])
    assert [len(hand) for hand in state.hands] == [each] * players


@pytest.mark.parametrize(("players", "each"), [(3, 8), (5, 4)])
def test_geoengineering_deals_as_many_regions_as_go_round(players, each):
    state = dealt("geoengineering", built_in("geoengineering") | {"regions_each": 8}, players)
    assert [len(held) for held in state.regions] == [each] * players
    said = game.load("geoengineering").narrate(Dealt(), state.cards, "ABCDE"[:players])
    assert said == f"Everyone is dealt {each} regions and 6 programs."


def test_an_oak_turn_has_as_many_actions_as_the_setting_says():
    state = dealt("oak", largest("oak"), 2)
    wind = next(spot for spot, stack in enumerate(state.ground) if stack[0].leaf.icon == "wind")
    for move in (Hop(wind), Look(), Turn()):
        state.play(move)
        assert state.to_act() == 0
    state.play(state.legal_moves()[-1])  # the wind is part of the third action
    assert (state.to_act(), state.actions_taken, state.round) == (1, 0, 1)
