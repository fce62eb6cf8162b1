"""What the rules of Alliance say for those who follow a battle: routes, headlines, the lead and the end."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.rules.alliance import events, grid
from game.rules.alliance.campaign import Result
from game.rules.alliance.moves import EndTurn
from game.rules.alliance.pieces import ALLIANCE
from tests.kit.alliance import ROMAN, RULES, TILE, WEST, attack, march, position, told, unit
from tests.kit.games import positions


def names_of(route):
    return " ".join(map(grid.tile_name, route))


def test_a_riders_route_goes_round_what_is_in_its_way():
    state = position(C3=unit(WEST, "cavalry"), C4=unit(ROMAN))
    (marched,) = state.play(march(state, "C3", "D5"))
    assert names_of(marched.route) == "C3 D3 D4 D5"


def test_every_route_is_made_of_legal_steps_over_empty_tiles():
    turning = 0
    for _, state, _ in positions(RULES, every=40):
        field = state.field()
        for start in field.placed:
            category, side = field.unit(start).category, field.side(start)
            for end in grid.each_of(field.marches(start)):
                route = field.route(start, end)
                assert (route[0], route[-1]) == (start, end)
                assert len(route) <= grid.STEPS[category] + 1
                for at, onto in pairwise(route):
                    assert (grid.step(category, side, 1 << at) & field.empty) >> onto & 1
                turning += len({onto - at for at, onto in pairwise(route)}) > 1
    assert turning


def test_a_kill_heads_a_turn_rather_than_the_move_before_it():
    state = position(C2=unit(WEST, "cavalry"), C6=unit(ROMAN), F8=unit(ROMAN))
    happened = state.play(march(state, "C2", "C5")) + state.play(attack(state, "C5", "C6"))
    headlines = [RULES.headline(event, state.cards, ["A", "B"]) for event in happened]
    assert max(headlines, key=lambda each: each.weight).text == "Sofa Spearman destroys Hastatus"


def test_the_log_says_when_a_house_rule_spares_an_attacker():
    state = position(options={"mutual_loss": False}, C4=unit(WEST), C5=unit(ROMAN, attack=3, defence=3))
    assert told(state, attack(state, "C4", "C5")).endswith("A house rule spares Sofa Spearman.")


@pytest.mark.parametrize(
    ("allies_lost", "romans_lost", "ahead"), [(0, 0, ()), (1, 1, (2,)), (1, 2, (0, 1)), (2, 3, ())]
)
def test_the_side_that_has_lost_the_smaller_share_is_ahead(allies_lost, romans_lost, ahead):
    state = position(3)
    state.battle.graveyard = state.decks[WEST][:allies_lost] + state.decks[ROMAN][:romans_lost]
    assert RULES.ahead(state.view(None)) == ahead


def test_a_battle_won_counts_for_more_than_any_losses():
    state = position(options={"battles": 3})
    state.battle.graveyard = state.decks[WEST][:4]
    state.campaign = replace(state.campaign, results=(Result(ALLIANCE, "rout", 5),))
    assert RULES.ahead(state.view(None)) == (0,)
    assert [RULES.score_so_far(state.view(None), seat).total for seat in (0, 1)] == [1, 0]


def about_to_mate(**setting):
    """Rome may not deploy yet, so the card in its hand is no help."""
    hand = [unit(WEST), unit(ROMAN)]
    state = position(turn=0, hand=hand, C5=unit(WEST, "cavalry"), F8=unit(ROMAN), **setting)
    state.battle.stakes = ((state.battle.placed[TILE["F8"]],), ())
    return state


def test_a_checkmate_tells_of_the_breakthrough_and_turns_up_both_hands():
    state = about_to_mate()
    held = state.hands[WEST] + state.hands[ROMAN]
    happened = state.play(EndTurn())
    (broke,) = (event for event in happened if isinstance(event, events.BrokeThrough))
    assert names_of(broke.route) == "C5 C6 C7"
    assert state.view(None).breakthrough() == broke.route
    assert state.view(None).battle.left_in_hand == held
    assert any(event.reveals for event in happened)


def test_cards_that_do_not_ask_for_it_keep_the_hands_hidden():
    state = about_to_mate()
    state.cards = replace(state.cards, show_hands=False)
    assert "hand" not in told(state, EndTurn())
    assert (state.battle.left_in_hand, sum(map(len, state.decks))) == ((), 30)
