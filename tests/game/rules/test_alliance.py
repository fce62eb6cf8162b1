"""The rules of Alliance and Empire. Rows 1 and 2 are the Alliance's zone, and 7 and 8 Rome's."""

import json
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.chance import Chance
from game.errors import BadInput
from game.lab.simulation import series
from game.rules.alliance import events, grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.campaign import Result
from game.rules.alliance.moves import (
    Attack,
    Claim,
    Deploy,
    EndTurn,
    March,
    NextBattle,
    PutBack,
    Redraw,
    Stake,
)
from game.rules.alliance.pieces import ALLIANCE, DECKS, ROME, Offensive
from game.state import tell_nobody
from game.storage import saves
from tests.kit.games import new_match

RULES = game.load("alliance")
TILE = {grid.tile_name(tile): tile for tile in grid.TILES}
WEST, NATIVE, ROMAN = DECKS


def unit(deck, category="infantry", attack=2, defence=2, range_=1, skill=None):
    return deck, {"category": category, "attack": attack, "defence": defence, "range": range_, "skill": skill}


def position(players=2, hand=(), turn=2, options=None, **placed):
    """The Alliance to act, with these units on these tiles, and the others in the decks plain Infantry."""
    state = RULES.start(players, 0, **(options or {}))
    units = [replace(each, **unit(0)[1]) for each in state.cards.units]
    decks, hands, board = [list(state.campaign.army(deck)) for deck in DECKS], [(), (), ()], {}
    for where, (deck, figures) in (*placed.items(), *((None, held) for held in hand)):
        card = decks[deck].pop(0)
        units[card] = replace(units[card], **figures)
        if where:
            board[TILE[where]] = card
        else:
            hands[deck] += (card,)
    state.cards = replace(state.cards, units=tuple(units))
    state.decks, state.hands, state.seat = list(map(tuple, decks)), hands, 0
    state.battle = Battle(step="fight", turn=turn, quiet_from=turn, placed=board)
    return state


def on(state, where):
    return state.battle.placed[TILE[where]]


def march(state, start, end):
    return March(on(state, start), TILE[end])


def attack(state, start, end):
    return Attack(on(state, start), on(state, end))


def told(state, move):
    return " ".join(RULES.narrate(event, state.cards, ["A", "B"]) for event in state.play(move))


def occupied(state):
    return " ".join(sorted(map(grid.tile_name, state.battle.placed)))


def destinations(state, where):
    moves = [m for m in state.legal_moves() if isinstance(m, March) and m.card == on(state, where)]
    return " ".join(sorted(grid.tile_name(move.tile) for move in moves))


def until(state, step):
    while state.battle.step != step:
        state.play(state.legal_moves()[0])
    return state


def opening(players, first, **options):
    states = (RULES.start(players, seed, **options) for seed in range(20))
    return next(state for state in states if state.battle.first == first)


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


# Winning


def test_entering_the_enemys_zone_wins_at_once_for_both_allies():
    state = position(3, C6=unit(WEST), A8=unit(ROMAN))
    state.play(march(state, "C6", "C7"))
    outcome = state.outcome()
    assert (outcome.winners, outcome.rounds) == ((0, 1), 2)
    assert outcome.reason == "A unit of the Alliance entered Rome's zone."


@pytest.mark.parametrize(
    ("answer", "hand", "result"),
    [
        (2, [], (Result(ALLIANCE, "rout", 2),)),
        (2, [unit(ROMAN)], ()),
        (3, [], (Result(None, "ruin", 2),)),
        (3, [unit(ROMAN)], (Result(ROME, "rout", 2),)),
    ],
)
def test_a_side_with_nothing_on_the_board_or_in_hand_has_lost(answer, hand, result):
    state = position(hand=hand, C4=unit(WEST), C5=unit(ROMAN, attack=answer))
    state.play(attack(state, "C4", "C5"))
    assert state.campaign.results == result


RIDER, WALKER = unit(WEST, "cavalry"), unit(WEST, defence=3)


@pytest.mark.parametrize(
    ("mate", "setting"),
    [
        pytest.param(True, {"C6": WALKER, "F7": unit(ROMAN)}, id="out of reach"),
        pytest.param(False, {"C6": WALKER, "D7": unit(ROMAN)}, id="blocked"),
        pytest.param(False, {"C6": WALKER, "hand": [unit(ROMAN)]}, id="blocked from the hand"),
        pytest.param(True, {"C5": RIDER, "hand": [unit(ROMAN)] * 2}, id="three doors, two cards"),
        pytest.param(False, {"C5": RIDER, "hand": [unit(ROMAN)] * 3}, id="three doors, three cards"),
        pytest.param(False, {"C5": RIDER, "C7": unit(ROMAN)}, id="destroyed"),
        pytest.param(True, {"C5": RIDER, "C7": unit(ROMAN, attack=1)}, id="too weak"),
        pytest.param(
            False,
            {"C5": RIDER, "C7": unit(ROMAN, attack=1), "F6": unit(ROMAN, "cavalry", 1, skill="Inspire")},
            id="inspired",
        ),
        pytest.param(True, {"A5": RIDER, "F5": RIDER, "C5": unit(ROMAN, "scout")}, id="two riders"),
        pytest.param(False, {"C6": WALKER, "F3": unit(ROMAN)}, id="outrun"),
    ],
)  # fmt: skip
def test_checkmate_is_called_only_when_nothing_can_destroy_block_or_win_first(mate, setting):
    state = position(**setting)
    told = state.play(EndTurn())
    assert state.campaign.results == (Result(ALLIANCE, "checkmate", 2),) * mate
    assert any(isinstance(event, events.Threatened) for event in told)  # so that the log names the unit


def test_a_hand_that_may_not_be_deployed_yet_does_not_save_its_side():
    state = position(turn=0, hand=[unit(ROMAN)] * 6, C5=RIDER, F8=unit(ROMAN))
    state.play(EndTurn())
    assert state.outcome().winners == (0,)


def can_be_saved(state, side, seen):
    """Whether any way of playing this turn wins, draws, or leaves the enemy no way in."""
    if state.campaign.results:
        return state.campaign.results[0].winner != 1 - side
    if not state.field().runners(1 - side):
        return True
    battle = state.battle
    key = (frozenset(battle.placed.items()), frozenset(battle.marched), frozenset(battle.attacked))
    if key not in seen:
        seen.add(key)
        for move in state.legal_moves()[:-1]:
            after = state.copy()
            after.apply(move)
            if can_be_saved(after, side, seen):
                return True
    return False


def test_no_checkmate_is_ever_refuted_by_trying_every_turn():
    chance, mates = Chance.seeded(1), 0
    middle = [name for name in TILE if name[1] in "456"]
    for number in range(250):
        state = RULES.start(2, number, mutual_loss=number % 2 == 0, safe_distance=number % 3 == 0)
        chance.shuffle(middle)
        cards = [*state.hands[WEST][:2], *state.hands[NATIVE][:1], *state.hands[ROMAN][:9:4]]
        placed = {TILE[where]: card for where, card in zip(middle, cards, strict=False)}
        state.hands = [(), (), state.hands[ROMAN][1:2] if number % 5 == 0 else ()]
        state.battle, state.seat = Battle(step="fight", turn=2, placed=placed), 0
        defence = state.copy()
        defence.seat, defence.battle.turn = 1, 3
        state.play(EndTurn())
        if state.outcome():
            mates += 1
            assert not can_be_saved(defence, ROME, set()), number
    assert mates > 20


def pass_until_the_end(state):
    turns = 0
    while state.battle.step == "fight":
        state.play(EndTurn())
        turns += 1
    return turns


def test_ten_quiet_rounds_are_a_draw():
    state = position(A1=unit(WEST), F8=unit(ROMAN))
    assert pass_until_the_end(state) == 20
    assert (state.outcome().winners, state.outcome().rounds) == ((), 11)


@pytest.mark.parametrize(
    ("deed", "turns_left"),
    [
        (lambda state: march(state, "A2", "A3"), 21),
        (lambda state: march(state, "A2", "B2"), 2),
        (lambda state: Deploy(state.hands[WEST][0], 0), 21),
        (lambda state: attack(state, "D2", "D4"), 21),
        (lambda state: attack(state, "D2", "F4"), 2),
    ],
    ids=["new advance", "sidestep", "deployment", "loss", "failed attack"],
)
def test_what_starts_the_quiet_rounds_again(deed, turns_left):
    romans = {"D4": unit(ROMAN), "F4": unit(ROMAN, defence=9)}
    state = position(hand=[unit(WEST)], A2=unit(WEST), D2=unit(WEST, "ranged", range_=2), **romans)
    state.battle.turn += 18
    state.play(deed(state))
    assert pass_until_the_end(state) == turns_left


def test_there_is_no_checkmate_when_the_draw_would_come_first():
    state = position(C6=WALKER, F7=unit(ROMAN))
    state.battle.turn += 18
    assert pass_until_the_end(state) == 2
    assert state.outcome().winners == ()


# The campaign


def won_battle(*earlier, battles=3):
    state = position(3, options={"battles": battles}, C6=unit(WEST), A8=unit(ROMAN))
    state.campaign = replace(state.campaign, results=tuple(Result(side, "rout", 4) for side in earlier))
    state.battle.stakes = ((18, 19, 20), (0, 1, 2))
    state.play(march(state, "C6", "C7"))
    return state


def test_the_winner_takes_one_named_card_into_a_deck_of_its_choice():
    state = won_battle()
    assert state.legal_moves() == [Claim(card, deck) for card in (18, 19, 20) for deck in (WEST, NATIVE)]
    state.play(Claim(19, NATIVE))
    assert state.view(0).deck_sizes == (6, 7, 4)
    assert 19 in state.decks[NATIVE] + state.hands[NATIVE]
    assert (state.battle.step, state.battle.placed, state.campaign.sides[19]) == ("stakes", {}, ALLIANCE)


def test_most_battles_take_the_campaign_as_soon_as_the_lead_is_safe():
    outcome = won_battle(ALLIANCE).outcome()
    assert (outcome.winners, [score.total for score in outcome.scores]) == ((0, 1), [2, 2, 0])
    assert outcome.reason.endswith("The campaign goes to the Alliance, 2–0.")
    assert won_battle(ALLIANCE, battles=5).outcome() is None
    assert won_battle(ROME, None).outcome().winners == ()


def test_nobody_takes_a_card_after_a_drawn_battle():
    state = position(options={"battles": 3}, A1=unit(WEST), F8=unit(ROMAN))
    pass_until_the_end(state)
    assert state.legal_moves() == [NextBattle()]
    state.play(NextBattle())
    assert state.view(0).deck_sizes == (6, 6, 5)


def test_a_side_that_cannot_fill_its_hand_draws_what_it_has():
    state = RULES.start(2, 1)
    state.campaign = replace(state.campaign, owners=(WEST,) * 15 + (NATIVE,) * 9 + (ROMAN,) * 8)
    state.begin_battle(tell_nobody)
    assert (state.view(1).hand_sizes, state.view(1).deck_sizes[ROMAN]) == ((3, 3, 8), 0)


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
