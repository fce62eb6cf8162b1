"""How a battle and a campaign of Alliance and Empire are won."""

import pytest
from msgspec.structs import replace

from game.chance import Chance
from game.rules.alliance import events
from game.rules.alliance.battle import Battle
from game.rules.alliance.campaign import Result
from game.rules.alliance.moves import (
    Claim,
    Deploy,
    EndTurn,
    NextBattle,
)
from game.rules.alliance.pieces import ALLIANCE, ROME
from game.state import tell_nobody
from tests.kit.alliance import (
    NATIVE,
    ROMAN,
    RULES,
    TILE,
    WEST,
    attack,
    can_be_saved,
    march,
    pass_until_the_end,
    position,
    unit,
)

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
