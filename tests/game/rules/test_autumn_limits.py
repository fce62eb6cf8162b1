"""Autumn with as many and as few cards as it takes, and with its settings at their ends."""

from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game.rules.autumn.moves import Draw
from game.rules.autumn.pieces import KINDS
from tests.kit.variations import as_sheet, played, repeated, varied

RULES = game.load("autumn")
LISTS = (*KINDS, "catastrophe")


def with_decks(*counts, **settings):
    lists = {key: repeated(getattr(RULES.cards, key), n) for key, n in zip(LISTS, counts, strict=True)}
    return varied(RULES, **lists, **settings)


LARGEST = with_decks(24, 24, 24, 24, 24, actions_a_turn=4, cards_under_a_catastrophe=0)
SMALLEST = with_decks(5, 5, 5, 5, 4, actions_a_turn=1, cards_under_a_catastrophe=4)
UNEVEN = with_decks(24, 21, 22, 23, 5, cards_under_a_catastrophe=20, starting_food=9, starting_goods=9)


@pytest.mark.parametrize("rules", [LARGEST, SMALLEST, UNEVEN], ids=["largest", "smallest", "uneven"])
def test_every_level_plays_a_whole_game_with_cards_from_a_sheet(rules, tmp_path):
    assert rules.cards == game.load("autumn", cards=as_sheet(rules.cards, tmp_path)).cards
    *_, end = played(rules, ["hard", "normal", "easy", "random"])
    assert end.struck


def test_a_twelfth_world_is_dealt_into_the_world_deck():
    rules = with_decks(12, 11, 11, 11, 10)
    state = rules.start(2, 1)
    (added,) = (card for card in rules.cards.empire_cards if rules.cards.name(card).endswith(" 11"))
    assert added in state.decks["world"] + state.opening[:1]
    assert [len(state.decks[kind]) for kind in KINDS] == [12, 11, 11, 11]
    assert rules.cards.name(state.hidden["world"]) in {each.name for each in RULES.cards.catastrophe}


@pytest.mark.parametrize("key", LISTS)
def test_one_card_too_many_is_refused_with_the_limit(key, tmp_path):
    cards = replace(RULES.cards, **{key: repeated(getattr(RULES.cards, key), 25)})
    with pytest.raises(game.BadInput, match=f"{key}.*at most 24"):
        game.load("autumn", cards=as_sheet(cards, tmp_path))


def test_a_catastrophe_cannot_lie_on_more_cards_than_its_deck_has():
    with pytest.raises(game.BadInput, match=r"with 11 World cards.*at most 10"):
        varied(RULES, cards_under_a_catastrophe=11)


@pytest.mark.parametrize("under", [0, 10])
def test_the_catastrophe_lies_where_the_setting_says_in_the_real_deck_and_an_imagined_one(under):
    rules = varied(RULES, cards_under_a_catastrophe=under)
    state = rules.start(2, 1)
    view = state.view(state.to_act())
    for world in (state, rules.imagine(view, 1)):
        assert [world.decks[kind].index(world.hidden[kind]) for kind in KINDS] == [under] * 4
    assert view.cards_over_catastrophe("world") == 10 - under


@pytest.mark.parametrize("actions", [1, 4])
def test_a_turn_has_as_many_actions_as_the_setting_says(actions):
    state, draws = varied(LARGEST, actions_a_turn=actions).start(2, 1), Counter()
    while state.step == "pick":
        state.play(state.legal_moves()[0])
    while state.round == 1:
        draws[state.turn] += 1
        state.play(Draw("world"))
    assert draws == {0: actions, 1: actions}
