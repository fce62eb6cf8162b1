"""The catastrophes of Autumn Empires."""

import pytest
from msgspec.structs import replace

from game.rules.autumn import wording
from game.rules.autumn.events import Spared, narrate
from game.rules.autumn.moves import Attack, Discard, Draw, Pass
from game.rules.autumn.realm import Realm
from tests.kit.autumn import (
    CARDS,
    NAMED,
    RULES,
    edited,
    lurking,
    pay_up,
    pile,
    position,
    strike,
)

# Catastrophes

EXPOSED = "Goat Trail, Steppe, Salt, Iron, Raiders, Workshop"


@pytest.mark.parametrize(
    ("name", "takes", "choices", "guard", "stock"),
    [
        ("Famine", 2, EXPOSED, "", {"food": 5}),
        ("Great Flood", 1, "Goat Trail, Steppe", "Marble, Terraces", {}),
        ("Drought", 1, "Salt, Iron, Raiders", "River Valley, Galleys, Harbour", {}),
        ("Plague", 2, EXPOSED, "Old Ruins", {}),
        ("The Horde", 3, EXPOSED, "Misty Fens", {}),
        ("Earthquake", 1, "Salt, Iron, Workshop", "", {"goods": 4}),
        ("Civil War", 1, "Raiders, Workshop", "Old Ruins, Lost City", {}),
        ("Long Winter", 2, EXPOSED, "Timber", {}),
        ("Falling Star", 1, "Raiders", "Far Isles, High Pass, Old Forest", {}),
        ("Dark Age", 2, f"{EXPOSED}, Furs", "Militia", {}),
    ],
)
def test_each_catastrophe_takes_its_own_toll_and_can_be_softened(name, takes, choices, guard, stock):
    guarded = Realm(pile(f"{EXPOSED}, {guard}"), **stock)
    catastrophe = CARDS.catastrophe_on(NAMED[name])
    assert guarded.toll(CARDS, catastrophe, 0) == guarded.threatened(CARDS, catastrophe) - 1
    state = strike(position("Wheat", EXPOSED, rival_hand="Furs"), name)
    assert sorted(move.card for move in state.legal_moves()) == list(pile(choices))
    assert pay_up(state) == {1: takes}


def test_a_drawn_catastrophe_uses_the_action_and_leaves_the_game():
    state = strike(position("Wheat, Gold", "Fish, Salt", "Iron, Clay"), "Drought")
    assert pay_up(state) == {0: 1, 1: 1, 2: 1}
    assert (state.to_act(), state.actions, state.hands[0]) == (0, 1, ())
    assert state.struck == (("world", NAMED["Drought"]),)
    assert NAMED["Drought"] not in state.decks["world"]


@pytest.mark.parametrize(
    ("worsening", "takes"), [(CARDS.worsening, [2, 2, 2, 2]), ((0, 0, 1, 2), [2, 2, 3, 4])]
)
def test_a_catastrophe_takes_what_it_says_unless_the_card_file_worsens_it(worsening, takes):
    cards = replace(CARDS, worsening=worsening)
    states = [strike(position(EXPOSED, "Lost City", cards=cards), "Plague", earlier) for earlier in range(4)]
    assert [pay_up(state)[0] for state in states] == takes


def test_nobody_is_asked_for_more_cards_than_they_can_give():
    state = strike(
        position("Wheat, Militia", "Gold", cards=edited("Drought", one_in=None, takes=2, kinds=["resource"])),
        "Drought",
    )
    assert wording.owed(state.debts[0]) == "1 Resource card from your tableau"


@pytest.mark.parametrize(
    ("name", "tableau", "line"),
    [
        ("Plague", "Old Ruins, Wheat, Salt", "Ann is spared by Old Ruins."),
        ("Plague", "Granary, Wheat, Salt", "Ann is spared by Granary."),
        ("The Horde", "Palisade, Wheat", "Ann is spared by Palisade."),
        ("Plague", "Old Ruins", "Ann is spared, with too little for it to take."),
    ],
)
def test_the_log_says_why_a_seat_is_spared_but_not_of_one_that_will_fall(name, tableau, line):
    told = lurking(position(tableau, ""), name).play(Draw("world"))
    assert [narrate(event, CARDS, ["Ann", "Bo"]) for event in told if isinstance(event, Spared)] == [line]


def said(told):
    return [narrate(event, CARDS, ["Ann", "Bo"]) for event in told]


def test_the_log_says_what_a_catastrophe_costs_and_what_softened_it():
    state = position("Old Ruins, Steppe, Wheat, Salt, Iron, Clay", "Timber, Fish, Gold")
    told = said(lurking(state, "Plague").play(Draw("world")))
    assert told[-2:] == [
        "Plague takes 1 card from Ann, softened by Old Ruins.",
        "Plague takes 1 card from Bo.",
    ]
    assert said(state.play(Discard(NAMED["Salt"]))) == ["Ann loses Salt to Plague."]


def test_the_log_names_the_cards_behind_an_ambush_a_razing_and_income():
    state = position("Catapults, Archers", "Citadel, Wheat, Clay", food=3)
    assert said(state.play(Attack(1)))[-2:] == [
        "Bo ambushes Ann from Citadel.",
        "Bo must give up 1 card of the highest value from their tableau.",
    ]
    pay_up(state)
    assert "Bo collects 1 food and 1 good from Wheat and Clay." in said(state.play(Pass()))


def test_the_fallen_keep_no_glory_and_so_never_seem_ahead():
    state = position("Wheat", "", "Salt")
    state.realms[1] = Realm(glory=9)
    assert RULES.score_so_far(state.view(None), 1).total == 9
    assert RULES.score_so_far(strike(state, "Plague").view(None), 1).total == 0


@pytest.mark.parametrize("card", CARDS.catastrophe_cards)
@pytest.mark.parametrize("tableau", ["Star Peak", "Gold, Citadel", EXPOSED])
def test_the_losses_foretold_are_the_losses_suffered(tableau, card):
    state = lurking(position(tableau, "Wheat, Fish", hand="Furs"), CARDS.name(card), earlier=2)
    foretold = state.view(0).losses_to(card)
    state.play(Draw("world"))
    assert pay_up(state)[0] == foretold


def test_a_fallen_civilization_takes_no_turn_and_cannot_be_attacked():
    state = strike(position("", "Militia, Old Ruins", "Lost City"), "Plague")
    pay_up(state)
    assert (state.realms[0].fallen, state.to_act()) == (True, 1)
    assert state.why_not(Attack(0)) == "That civilization has already fallen."
    state.play(Pass())
    state.play(Pass())
    assert (state.round, state.to_act()) == (4, 1)


@pytest.mark.parametrize(("rival", "winners"), [("Gold", (1,)), ("", ())])
def test_the_last_one_standing_wins_at_once_and_if_all_fall_nobody_does(rival, winners):
    state = strike(position("", rival, hand="Citadel"), "Plague")
    pay_up(state)
    assert state.outcome().winners == winners


@pytest.mark.parametrize(
    ("tableau", "hand", "winners"),
    [
        ("Lost City, Far Isles", "", (0,)),
        ("Wheat", "Fish, Salt", (1,)),
        ("Old Ruins", "Fish", (0,)),
        ("Gold", "", (0, 1)),
    ],
)
def test_after_the_fourth_the_highest_score_wins_then_the_most_cards_in_hand(tableau, hand, winners):
    state = strike(position(tableau, "Cattle", hand=hand), "Civil War", earlier=3)
    assert state.outcome().winners == winners
