"""How units move and attack in Alliance and Empire."""

import pytest
from msgspec.structs import replace

from game.rules.alliance.moves import (
    Deploy,
    EndTurn,
)
from game.rules.alliance.pieces import Offensive
from tests.kit.alliance import (
    NATIVE,
    ROMAN,
    TILE,
    WEST,
    attack,
    destinations,
    march,
    occupied,
    position,
    told,
    unit,
)

# Moving


@pytest.mark.parametrize(
    ("category", "tiles"),
    [
        ("infantry", "A3 B2 B4 C3"),
        ("heavy", "A3 B2 B4 C3"),
        ("ranged", "A3 B2 B4 C3"),
        ("scout", "A2 A3 A4 A5 B1 B4 B5 C2 C3 C4 C5 D1 D3 D5"),
        ("cavalry", "A1 A2 A3 A4 A5 B1 B2 B4 B5 B6 C1 C2 C3 C4 C5 D2 D3 D4 E3"),
    ],
)
def test_each_category_moves_its_own_way(category, tiles):
    assert destinations(position(B3=unit(WEST, category), F8=unit(ROMAN)), "B3") == tiles


def test_a_roman_scouts_straight_step_is_towards_the_alliance():
    state = position(A1=unit(WEST), C6=unit(ROMAN, "scout"))
    state.play(EndTurn())
    assert {"C5", "C7"} & set(destinations(state, "C6").split()) == {"C5"}


def test_no_unit_passes_through_another():
    state = position(A1=unit(WEST, "cavalry"), A2=unit(WEST), B2=unit(ROMAN))
    assert destinations(state, "A1") == "B1 C1 C2 D1"
    assert state.why_not(march(state, "A1", "A3")).startswith("No unit passes through another")
    assert state.why_not(march(state, "A1", "F1")) == "Cavalry moves up to 3 tiles, never diagonally."


def test_a_unit_moves_once_and_may_then_attack_once_but_never_moves_afterwards():
    state = position(C3=unit(WEST), D4=unit(WEST), C5=unit(ROMAN, defence=9), D5=unit(ROMAN, defence=9))
    state.play(march(state, "C3", "C4"))
    assert "already moved" in state.why_not(march(state, "C4", "B4"))
    state.play(attack(state, "C4", "C5"))
    state.play(attack(state, "D4", "D5"))
    assert "cannot move afterwards" in state.why_not(march(state, "D4", "E4"))
    assert state.legal_moves() == [EndTurn()]


def test_a_ranged_unit_that_moved_cannot_attack():
    state = position(C3=unit(WEST, "ranged", range_=3), C6=unit(ROMAN))
    state.play(march(state, "C3", "C4"))
    assert "cannot move and attack" in state.why_not(attack(state, "C4", "C6"))


def test_a_unit_is_deployed_on_an_empty_tile_of_its_zone_and_does_nothing_that_turn():
    state = position(hand=[unit(WEST, "scout")], A1=unit(WEST), D3=unit(ROMAN, "ranged"), D2=unit(WEST))
    (card,) = state.hands[WEST]
    assert sum(isinstance(move, Deploy) for move in state.legal_moves()) == 10
    assert "from A1 to F2" in state.why_not(Deploy(card, TILE["C3"]))
    state.play(Deploy(card, TILE["C2"]))
    for move in (march(state, "C2", "C3"), attack(state, "C2", "D3")):
        assert "deployed this turn" in state.why_not(move)
    state.play(EndTurn())
    state.play(EndTurn())
    assert state.why_not(attack(state, "C2", "D3")) is None


def test_each_ally_moves_its_own_units_and_one_with_none_is_passed_over():
    state = position(3, A3=unit(WEST), B3=unit(NATIVE), B4=unit(ROMAN))
    assert "each ally moves its own" in state.why_not(march(state, "B3", "C3"))
    state.play(EndTurn())
    assert (state.seat, destinations(state, "A3")) == (1, "")
    state.play(EndTurn())
    state.play(attack(state, "B4", "B3"))
    state.play(EndTurn())
    state.play(EndTurn())
    assert state.seat == 2


# Attacking


@pytest.mark.parametrize(
    ("category", "range_", "tiles"),
    [
        ("infantry", 1, "C5"),
        ("heavy", 1, "C5"),
        ("scout", 1, "B3 B4 B5 C3 C5 D3 D4 D5"),
        ("cavalry", 1, "B4 C3 C5 D4"),
        ("ranged", 2, "A2 A6 B3 B5 C2 C3 C5 C6 D3 D5 E2 E6"),
    ],
)
def test_each_category_attacks_its_own_tiles(category, range_, tiles):
    hit = []
    for where in sorted(TILE.keys() - {"C4"}):
        state = position(C4=unit(WEST, category, range_=range_), **{where: unit(ROMAN)})
        hit += [where] * (attack(state, "C4", where) in state.legal_moves())
    assert " ".join(hit) == tiles


@pytest.mark.parametrize(
    ("options", "range_", "left"),
    [
        ({}, 1, "C5 C6"),
        ({"safe_distance": True}, 2, "C4 C5 C6"),
        ({"safe_distance": True}, 3, "C5 C6"),
    ],
)
def test_a_shot_passes_over_units_and_is_answered_from_any_distance_but_for_a_house_rule(
    options, range_, left
):
    archer, target = unit(WEST, "ranged", 3, 1, 3), unit(ROMAN, "ranged", 5, 3, range_)
    state = position(options=options, C4=archer, C5=unit(WEST), C6=unit(ROMAN), C7=target)
    state.play(attack(state, "C4", "C7"))
    assert occupied(state) == left


@pytest.mark.parametrize(
    ("ours", "theirs", "options", "left"),
    [
        ((3, 2), (2, 3), {}, "C4"),
        ((3, 2), (3, 3), {}, ""),
        ((2, 2), (3, 3), {}, ""),
        ((2, 3), (3, 3), {}, "C4 C5"),
        ((2, 2), (3, 3), {"mutual_loss": True}, ""),
        ((2, 2), (3, 3), {"mutual_loss": False}, "C4 C5"),
        ((3, 2), (3, 3), {"mutual_loss": False}, ""),
    ],
)
def test_combat(ours, theirs, options, left):
    state = position(options=options, C4=unit(WEST, "infantry", *ours), C5=unit(ROMAN, "infantry", *theirs))
    state.play(attack(state, "C4", "C5"))
    assert occupied(state) == left


def test_damage_is_not_kept():
    state = position(B5=unit(WEST, "scout"), C4=unit(WEST), C5=unit(ROMAN, defence=3))
    state.play(attack(state, "B5", "C5"))
    state.play(attack(state, "C4", "C5"))
    assert occupied(state) == "B5 C4 C5"


def test_inspire_reaches_friendly_infantry_on_the_eight_tiles_around_and_does_not_stack():
    leader = unit(WEST, "heavy", skill="Inspire")
    others = {"D4": unit(NATIVE), "B3": unit(WEST, "cavalry"), "A3": unit(WEST), "C4": unit(ROMAN)}
    field = position(C3=leader, E3=leader, **others).field()
    assert [field.boost(TILE[where]).attack for where in others] == [1, 0, 0, 0]


def test_different_support_skills_add_up_and_count_in_combat():
    helpers = {"B6": unit(ROMAN, skill="Standard"), "D6": unit(ROMAN, skill="Shelter")}
    state = position(C4=unit(WEST, attack=3), C5=unit(ROMAN), **helpers)
    assert state.field().clash(TILE["C4"], TILE["C5"]) == (3, 4, 2, 2, False, False)


@pytest.mark.parametrize(
    ("skill", "foe", "blow"),
    [
        ("Pierce", unit(WEST, "heavy"), 4),
        ("Pierce", unit(WEST, "scout"), 2),
        ("Desertwise", unit(WEST), 3),
        ("Desertwise", unit(NATIVE), 2),
    ],
)
def test_an_offensive_skill_counts_against_its_category_or_faction_when_its_unit_attacks(skill, foe, blow):
    field = position(C4=foe, C5=unit(ROMAN, skill=skill)).field()
    assert field.clash(TILE["C5"], TILE["C4"]).attack == blow
    assert field.clash(TILE["C4"], TILE["C5"]).answer == 2


def test_an_offensive_skill_that_does_not_say_when_counts_in_striking_back_too():
    state = position(C4=unit(WEST), C5=unit(ROMAN, skill="Desertwise"))
    skill = Offensive(against="west-african", attack=1)
    state.cards = replace(state.cards, skills=state.cards.skills | {"Desertwise": skill})
    assert "back, 3 with Desertwise against 2." in told(state, attack(state, "C4", "C5"))
    assert skill.text == "+1 Attack against West African units."
