"""The rules of Alliance and Empire. Rows 1 and 2 are the Alliance's zone, and 7 and 8 Rome's."""

import json
from itertools import product
from pathlib import Path

import pytest

from game.chance import Chance
from game.errors import BadInput
from game.lab.simulation import series
from game.rules.alliance import events
from game.rules.alliance.battle import Battle
from game.rules.alliance.moves import (
    Deploy,
    EndTurn,
    March,
    PutBack,
    Redraw,
    Stake,
)
from game.rules.alliance.pieces import ALLIANCE, ROME, Offensive
from game.storage import saves
from tests.kit.alliance import (
    NATIVE,
    ROMAN,
    RULES,
    TILE,
    WEST,
    attack,
    can_be_saved,
    march,
    occupied,
    opening,
    position,
    told,
    unit,
    until,
)
from tests.kit.games import new_match

# Before the battle


def test_the_alliance_draws_three_from_each_deck_of_nine_and_rome_nine_of_fourteen():
    view = RULES.start(2, 1).view(0)
    assert (view.hand_sizes, view.deck_sizes) == ((3, 3, 9), (6, 6, 5))


def test_allies_see_each_others_hands_and_rome_sees_neither():
    state = RULES.start(3, 1)
    assert [[len(hand) for hand in state.view(seat).hands] for seat in range(3)] == [[3, 3, 0]] * 2 + [
        [0, 0, 9]
    ]
    assert [RULES.shares_secrets(state.view(0), other) for other in (1, 2)] == [True, False]


@pytest.mark.parametrize("first", [ALLIANCE, ROME])
def test_stakes_then_three_units_each_then_the_second_sides_redraw(first):
    state, order = opening(2, first, battles=3), []
    while state.battle.step != "fight":
        order.append((type(state.legal_moves()[0]), state.side))
        state.play(state.legal_moves()[0])
    sides = [first] * 3 + [1 - first] * 3
    assert order == [(kind, side) for kind in (Stake, Deploy) for side in sides] + [(PutBack, 1 - first)] * 2
    assert state.side == first
    assert [len(hand) for hand in state.view(1).hands] == [0, 0, 6]


def test_stakes_are_any_three_different_cards_of_the_other_side():
    state = opening(2, ROME, battles=3)
    assert len(state.legal_moves()) == 18
    state.play(Stake(0))
    assert state.why_not(Stake(0)) == "You have already named Sofa Spearman."
    assert state.why_not(Stake(20)) == "Your stakes must be cards of the other side's decks."


def test_a_single_battle_has_no_stakes():
    assert RULES.start(2, 1).battle.step == "vanguard"


def test_a_redrawn_card_comes_from_the_deck_that_took_one_back_and_only_its_side_sees_it():
    state = until(opening(2, ROME), "redraw")
    before = state.view(0)
    state.play(PutBack(state.hands[NATIVE][0]))
    assert state.view(0).deck_sizes == (6, 7, 5)
    (saw,) = [event for event in state.play(Redraw()) if isinstance(event, events.Saw)]
    assert (state.view(0).hand_sizes, saw.only) == (before.hand_sizes, (0,))


def test_allies_share_the_three_places_and_redraw_one_card_each():
    state = until(opening(3, ROME), "vanguard")
    while state.seat == 2:
        state.play(state.legal_moves()[0])
    assert "ally's hand" in state.why_not(Deploy(state.hands[NATIVE][0], TILE["A1"]))
    state.play(state.legal_moves()[0])
    state.play(EndTurn())
    assert state.why_not(EndTurn()) == "Your side must have 3 units on the board before you go on."
    until(state, "redraw")
    assert [len(hand) for hand in state.hands] == [2, 1, 6]
    for seat in (0, 1):
        assert (state.seat, state.battle.step) == (seat, "redraw")
        state.play(PutBack(state.hands[seat][0]))
    assert (state.seat, state.battle.step) == (2, "fight")


def test_the_first_three_act_at_once_and_the_rest_wait_for_their_sides_second_turn():
    state = until(opening(2, ALLIANCE), "fight")
    for deploys in (False, False, True, True):
        kinds = {type(move) for move in state.legal_moves()}
        assert (March in kinds, Deploy in kinds) == (True, deploys)
        state.play(EndTurn())


# The cards, and the computer


def test_any_unit_can_destroy_any_cavalry_so_a_rush_can_be_answered():
    cards = RULES.cards
    toughest = max(each.defence for each in cards.units if each.category == "cavalry")
    assert min(each.attack for each in cards.units) >= toughest
    assert not any(
        skill.raises == "defence" and "cavalry" in skill.helps for skill in cards.supports.values()
    )


def test_a_unit_deployed_opposite_a_rider_answers_every_rush():
    state, units = RULES.start(2, 0), RULES.cards.units
    riders = [card for card in state.campaign.army(WEST, NATIVE) if units[card].category == "cavalry"]
    for rider, guard in product(riders, state.campaign.army(ROMAN)):
        for end in ("C5", "B4", "C4", "D4"):
            placed = {TILE[end]: rider, TILE["C7"]: guard}
            state.battle, state.seat = Battle(step="fight", turn=1, placed=placed), 1
            assert can_be_saved(state, ROME, set()), (rider, guard, end)


def test_every_offensive_skill_decides_some_fight():
    units, sides = RULES.cards.units, RULES.start(2, 0).campaign.sides
    for card, each in enumerate(units):
        if isinstance(RULES.cards.skill(card), Offensive):
            foes = [foe for foe in range(len(units)) if sides[foe] != sides[card]]
            blows = RULES.cards.blows[card]
            assert any(each.attack < units[foe].defence <= blows[foe] for foe in foes), each.name


def test_a_card_counts_as_used_when_it_is_deployed_and_not_again_when_it_acts():
    state = position(3, hand=[unit(NATIVE)], C3=unit(NATIVE), C5=unit(ROMAN, defence=9))
    told = state.play(EndTurn())
    told += state.play(Deploy(state.hands[NATIVE][0], TILE["A1"]))
    told += state.play(march(state, "C3", "C4"))
    told += state.play(attack(state, "C4", "C5"))
    uses = [RULES.card_used(event, state.cards) for event in told]
    assert [use for use in uses if use] == [(1, "Cherokee Captain")]


def test_a_skills_text_comes_from_its_figures():
    skills = RULES.cards.skills
    assert skills["Inspire"].text == "+1 Attack to friendly Infantry units on the 8 tiles around it."
    assert skills["Defiance"].text == "+1 Attack when it attacks Roman units."


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('skill = "Charge"', 'skill = "Spike"', "not among the skills"),
        ('faction = "roman"', 'faction = "west-african"', "must be 14 to 30 roman units, not 13"),
        ('category = "ranged"', 'category = "heavy"', "only a ranged unit"),
        ('name = "Jeli"', 'name = "Agojie"', "a name of its own"),
        ("defence = 4", "defence = 0", "defence"),
        ("by = 1", "by = 1, radius = 2", "radius"),
    ],
)
def test_a_bad_card_file_is_refused(tmp_path, old, new, complaint):
    text = Path(events.__file__).with_name("cards.toml").read_text(encoding="utf-8")
    (tmp_path / "cards.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadInput, match=complaint):
        RULES.read_cards(tmp_path / "cards.toml")


@pytest.mark.parametrize(
    ("record", "key", "value"),
    [
        ("campaign", "owners", [WEST] * 9 + [NATIVE] * 8 + [ROMAN] * 15),
        ("campaign", "owners", [WEST] * 9 + [NATIVE] * 9 + [ROMAN] * 15),
        ("battle", "farthest", [1, 8]),
        ("battle", "left_in_hand", [0]),
        ("battle", "stakes", [[32], []]),
    ],
)
def test_a_save_that_the_table_could_not_show_is_refused(tmp_path, record, key, value):
    path = tmp_path / "game.json"
    saves.Save(new_match("alliance", "random,random"), path).write()
    stored = json.loads(path.read_bytes())
    stored["state"][record][key] = value
    path.write_text(json.dumps(stored), encoding="utf-8")
    with pytest.raises(BadInput, match="its position"):
        saves.read(path)


def computers_turn(state):
    while state.seat == 0 and not state.outcome():
        state.play(RULES.choose(state.view(0), state.legal_moves(), Chance.seeded(0)))
    return state


def test_the_computer_clears_the_way_and_walks_in():
    state = position(C6=unit(WEST), B6=unit(WEST, "ranged"), B7=unit(ROMAN, defence=9), C7=unit(ROMAN))
    assert computers_turn(state).campaign.results[0].ending == "infiltration"


def test_the_computer_closes_every_way_into_its_zone():
    state = position(hand=[unit(WEST)] * 3, C4=unit(ROMAN, "cavalry"))
    assert occupied(computers_turn(state)) == "B2 C2 C4 D2"


def test_the_sides_chances_add_up_and_a_unit_that_can_walk_in_makes_a_win_certain():
    ahead = position(A1=unit(WEST), B1=unit(WEST), F8=unit(ROMAN))
    about_to_win = position(C6=unit(WEST), F8=unit(ROMAN))
    won = about_to_win.copy()
    won.play(march(won, "C6", "C7"))
    values = [RULES.evaluate(state, 0) for state in (ahead, about_to_win, won)]
    assert 0 < values[0] < values[1] == values[2] == 1
    romes = [RULES.evaluate(state, 1) for state in (ahead, about_to_win, won)]
    assert romes == pytest.approx([1 - value for value in values])


def test_normal_beats_random():
    matches = series("alliance", ["normal", "random"], 10, 1, {})
    winners = [match.seats[seat].player for match in matches for seat in match.outcome().winners]
    assert winners.count("normal") >= 9


# The log


@pytest.mark.parametrize(
    ("placed", "figures"),
    [
        ({"C4": unit(WEST), "C5": unit(ROMAN)}, ", 2 against 2."),
        ({"C4": unit(WEST, skill="Pierce"), "C5": unit(ROMAN)}, ", 2 against 2."),
        (
            {"C4": unit(WEST, skill="Charge"), "B4": unit(WEST, skill="Inspire"), "C5": unit(ROMAN)},
            ", 5 with Charge and Agojie's Inspire against 2.",
        ),
        (
            {"C4": unit(WEST), "C5": unit(ROMAN), "C6": unit(ROMAN, skill="Standard")},
            ", 2 against 3 with Princeps's Standard, to no effect.",
        ),
        ({"C4": unit(WEST), "C5": unit(ROMAN, attack=3, skill="Desertwise")}, "back, 3 against 2."),
        (
            {"C4": unit(WEST), "B4": unit(WEST, skill="Shelter"), "C5": unit(ROMAN, attack=3)},
            "2 against 2. Sofa Spearman is spared by Agojie's Shelter.",
        ),
    ],
)
def test_the_log_says_what_raised_a_figure(placed, figures):
    state = position(**placed)
    assert figures in told(state, attack(state, "C4", "C5"))


@pytest.mark.parametrize(
    ("battles", "words"), [(1, "Hands are drawn."), (3, "Hands are drawn for battle 1.")]
)
def test_only_a_campaign_numbers_its_battles(battles, words):
    state, events = RULES.start(2, 0, battles=battles), []
    state.begin_battle(events.append)
    assert RULES.narrate(events[0], state.cards, ["A", "B"]).startswith(words)
