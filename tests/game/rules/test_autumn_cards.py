"""What each card of Autumn Empires does."""

import pytest
from msgspec.structs import replace

from game.rules.autumn import wording
from game.rules.autumn.moves import Attack, Pass, Play, Recycle
from game.rules.autumn.realm import Realm
from tests.kit.autumn import (
    CARDS,
    NAMED,
    RULES,
    edited,
    lurking,
    pay_up,
    picked,
    pile,
    position,
    stores,
    strike,
)

# The cards' instructions

# Played beside three Worlds and a Resource, with 5 goods: food, goods, kinds drawn, actions left.
PLAYED = {
    "Goat Trail": (0, 5, "world", 2),
    "Steppe": (0, 5, "military", 1),
    "Far Isles": (0, 5, "", 1),
    "Star Peak": (0, 5, "world world", 1),
    "Spice Road": (0, 5, "resource resource", 1),
    "Lost City": (0, 5, "", 1),
    "Wheat": (2, 5, "", 1),
    "Timber": (0, 7, "", 1),
    "Marble": (0, 8, "", 1),
    "Iron": (0, 7, "military military", 1),
    "Fish": (3, 5, "", 1),
    "Cattle": (3, 5, "", 1),
    "Salt": (0, 6, "resource", 2),
    "Clay": (0, 6, "", 1),
    "Furs": (0, 8, "", 1),
    "Militia": (0, 5, "", 2),
    "Spearmen": (0, 4, "", 1),
    "Shield Wall": (0, 3, "", 1),
    "Scouts": (0, 5, "world world", 1),
    "Sellswords": (0, 2, "", 2),
    "Harbour": (0, 3, "world world", 1),
    "Palisade": (0, 4, "", 2),
    "Workshop": (0, 3, "expansion", 1),
    "Watchtower": (0, 4, "expansion expansion", 1),
}
# Food, goods, kinds drawn, actions left.
RECYCLED = {
    "River Valley": (0, 0, "resource resource resource", 1),
    "Old Forest": (0, 4, "", 2),
    "Old Ruins": (0, 0, "expansion expansion expansion", 1),
    "Far Isles": (5, 0, "", 2),
    "Misty Fens": (5, 0, "", 2),
    "Lost City": (0, 3, "", 2),
    "Timber": (0, 4, "", 2),
    "Cattle": (5, 0, "", 2),
    "Gold": (0, 0, "expansion expansion", 1),
    "Herbs": (4, 0, "", 2),
    "Spearmen": (0, 2, "", 2),
    "Shield Wall": (0, 3, "", 2),
    "Terraces": (4, 0, "", 2),
    "Stone Walls": (0, 3, "", 2),
    "Guildhall": (0, 3, "", 2),
}
EXPLORING = {"Steppe": (2, 0), "High Pass": (0, 1)}
EACH_TURN = {
    "River Valley": (1, 0),
    "Wheat": (1, 0),
    "Clay": (0, 1),
    "Terraces": (2, 0),
    "Aqueduct": (2, 0),
    "Workshop": (0, 1),
    "Foundry": (0, 1),
}
# Beating a rival who has 1 good, with 3 food: the stores of each, the glory, and the tableaux' sizes.
VICTORIOUS = {
    "Spearmen": ((2, 0), (0, 1), 1, [1, 2]),
    "Archers": ((2, 0), (0, 1), 1, [1, 2]),
    "Shield Wall": ((2, 0), (0, 1), 1, [1, 2]),
    "Raiders": ((1, 1), (0, 0), 2, [1, 2]),
    "Horse Lords": ((1, 0), (0, 1), 0, [2, 2]),
    "Galleys": ((1, 0), (0, 1), 0, [2, 2]),
    "Catapults": ((1, 0), (0, 1), 2, [1, 2]),
    "Elephants": ((0, 0), (0, 1), 2, [2, 2]),
    "Sellswords": ((1, 0), (0, 1), 4, [1, 2]),
    "Militia, Foundry": ((2, 0), (0, 1), 2, [2, 2]),
}
AMBUSHERS = ("Citadel",)
SEERS = ("Star Peak", "Watchtower")
SHELTERS = ("Herbs", "Granary")
# The bonus of each card when it joins THRIVING, with 7 food and 5 goods.
THRIVING = "Goat Trail, River Valley, Star Peak, Wheat, Clay, Salt, Iron, Militia, Scouts, Palisade"
BONUSES = {
    "Old Ruins": 4,
    "Far Isles": 4,
    "Spice Road": 2,
    "Lost City": 4,
    "Marble": 1,
    "Fish": 3,
    "Gold": 2,
    "Furs": 5,
    "Granary": 1,
    "Harbour": 1,
    "Aqueduct": 4,
    "Guildhall": 4,
}


def drawn(state):
    return " ".join(CARDS.kind_of[card] for card in state.hands[0])


def test_every_effect_is_among_the_cases():
    cases = {
        "play": PLAYED,
        "recycle": RECYCLED,
        "explore": EXPLORING,
        "turn": EACH_TURN,
        "victory": ", ".join(VICTORIOUS).split(", "),
        "beaten": AMBUSHERS,
        "score": BONUSES,
        "catastrophe": SHELTERS,
    }
    assert [d.name for d in CARDS.designs for effect in d.effects if d.name not in cases[effect.when]] == []


@pytest.mark.parametrize("name", PLAYED)
def test_playing(name):
    resource = "Gold" if name == "Wheat" else "Wheat"
    state = position(f"Old Forest, Old Ruins, Misty Fens, {resource}", "Citadel", hand=name, goods=5)
    state.play(Play(NAMED[name]))
    assert (*stores(state), drawn(state), state.actions) == PLAYED[name]
    assert NAMED[name] in state.realms[0].tableau


@pytest.mark.parametrize("name", RECYCLED)
def test_recycling_from_tableau_or_hand(name):
    for state in (position(name, "Wheat"), position("", "Wheat", hand=name)):
        state.play(Recycle(NAMED[name]))
        assert (*stores(state), drawn(state), state.actions) == RECYCLED[name]


def test_a_forced_discard_is_not_recycling():
    state = position("Militia", "Timber", food=1)
    state.play(Attack(1))
    assert (pay_up(state), stores(state, 1)) == ({1: 1}, (0, 0))


@pytest.mark.parametrize("name", EXPLORING)
def test_exploring(name):
    state = position(name, "Wheat", hand="Old Forest, Militia")
    state.play(Play(NAMED["Militia"]))
    state.play(Play(NAMED["Old Forest"]))
    assert stores(state) == EXPLORING[name]


@pytest.mark.parametrize("name", EACH_TURN)
def test_income(name):
    state = position("Wheat", name)
    state.play(Pass())
    assert stores(state, 1) == EACH_TURN[name]


@pytest.mark.parametrize("name", VICTORIOUS)
def test_victory(name):
    state = position(name, "Wheat, Gold, Fish", food=3)
    state.realms[1] = replace(state.realms[1], goods=1)
    state.play(Attack(1))
    pay_up(state)
    sizes = [len(realm.tableau) for realm in state.realms]
    assert (stores(state), stores(state, 1), state.realms[0].glory, sizes) == VICTORIOUS[name]


def test_a_breach_takes_more_cards():
    cards = edited("Raiders", effects=[{"when": "victory", "do": "breach"}])
    state = position("Raiders", "Wheat, Gold, Fish", food=2, cards=cards)
    state.play(Attack(1))
    assert pay_up(state) == {1: 2}


def test_glory_outlasts_the_card_that_won_it_and_can_decide_the_game():
    state = position("Wheat", "Cattle")
    state.realms[0] = replace(state.realms[0], glory=2)
    outcome = strike(state, "Civil War", earlier=3).outcome()
    assert (outcome.winners, outcome.scores[0].items[-1]) == ((0,), ("Glory", 2))


@pytest.mark.parametrize("name", AMBUSHERS)
def test_an_ambush_costs_the_victor_a_military_card(name):
    state = position("Catapults, Spearmen", name, food=4)
    state.play(Attack(1))
    assert pay_up(state) == {1: 1, 0: 1}


@pytest.mark.parametrize("name", BONUSES)
def test_a_bonus_adds_to_the_score(name):
    realm = Realm(pile(f"{THRIVING}, {name}"), food=7, goods=5)
    assert realm.score(CARDS) - realm.value(CARDS) == BONUSES[name]


@pytest.mark.parametrize("name", SEERS)
def test_foresight_is_for_its_owner_alone(name):
    state = position("Wheat", "Gold", hand=name, goods=2)
    state.play(Play(NAMED[name]))
    assert (state.view(0).omens, state.view(1).omens) == (state.hidden, {})
    assert RULES.imagine(state.view(0), 5).hidden == state.hidden


@pytest.mark.parametrize("name", SHELTERS)
def test_shelter(name):
    state = strike(position(f"{name}, Wheat, Gold", "Fish, Salt, Iron"), "Famine")
    assert pay_up(state) == {1: 1}


def test_an_instruction_that_draws_can_turn_up_a_catastrophe():
    state = lurking(position("Wheat, Iron", "Gold, Fish, Salt", hand="Goat Trail"), "Plague")
    state.play(Play(NAMED["Goat Trail"]))
    assert (pay_up(state), state.actions) == ({0: 1, 1: 1}, 2)


@pytest.mark.parametrize(("lost_draws", "hand"), [(False, "expansion"), (True, "")])
def test_draws_that_follow_a_catastrophe_wait_for_it_unless_the_house_rule_loses_them(lost_draws, hand):
    lost_draws = picked(2, 0, lost_draws=lost_draws).lost_draws
    state = position("Gold, Wheat", "Fish, Salt, Iron", lost_draws=lost_draws)
    lurking(state, "Plague", "expansion").play(Recycle(NAMED["Gold"]))
    assert drawn(state) == ""
    assert RULES.imagine(state.view(1), 0).draws_due == state.draws_due
    assert (pay_up(state), drawn(state), state.actions) == ({1: 1}, hand, 1)


def test_a_civilization_that_falls_makes_none_of_the_draws_that_were_due():
    state = lurking(position("Gold", "Fish", "Salt"), "Plague", "expansion")
    state.play(Recycle(NAMED["Gold"]))
    assert (state.realms[0].fallen, state.hands[0], state.draws_due, state.turn) == (True, (), (), 1)


@pytest.mark.parametrize(
    ("move", "name", "used"), [(Play, "Timber", True), (Recycle, "Cattle", True), (Recycle, "Clay", False)]
)
def test_a_card_is_used_by_playing_it_or_by_recycling_it_for_its_instruction(move, name, used):
    state = position("Wheat", "Gold", rival_hand=name, turn=1)
    uses = [RULES.card_used(event, CARDS) for event in state.play(move(NAMED[name]))]
    assert [use for use in uses if use] == [(1, name)] * used


def test_card_text_is_made_from_the_data():
    cattle = CARDS.designs[NAMED["Cattle"]]
    assert wording.printed(cattle) == "Play: +3{food}\nFree recycle: +5{food}"
    assert wording.abilities(cattle) == "Free recycle: +5{food}"
    assert wording.abilities_in_brief(cattle) == ["{recycle}+5{food}"]
    assert wording.catastrophe_explained(CARDS.catastrophe_on(NAMED["Drought"])) == (
        "Everyone discards one in every 2 Resource or Military cards in their tableau: "
        "one fewer for every 3 Water cards that they have."
    )
