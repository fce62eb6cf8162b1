"""What the `hard` player of Alliance and Empire finds, and how allies share their chances."""

import pytest
from msgspec.structs import replace

import game
from game.ai.effort import USUAL, Effort
from game.ai.levels import Decision
from game.lab.simulation import play_out
from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.campaign import Result
from tests.kit.games import new_match

RULES = game.load("alliance")
TILE = {grid.tile_name(tile): tile for tile in grid.TILES}
CARD = {unit.picture: card for card, unit in enumerate(RULES.cards.units)}


def position(players, **placed):
    """The Alliance to act, with these units on these tiles and no cards in hand."""
    state = RULES.start(players, 0)
    board = {TILE[where]: CARD[picture] for where, picture in placed.items()}
    state.battle = Battle(step="fight", turn=2, quiet_from=2, placed=board)
    state.seat, state.hands = 0, [(), (), ()]
    state.decks = [
        tuple(card for card in state.campaign.army(deck) if card not in board.values()) for deck in range(3)
    ]
    return state


def after_a_turn(before, level):
    state = before.copy()
    while state.side == before.side and not state.outcome():
        decision = Decision("alliance", state.view(state.seat), tuple(state.legal_moves()), luck=0)
        state.play(decision.made_by(level, USUAL))
    return state


def winners(state):
    return state.outcome() and state.outcome().winners


def test_hard_passes_up_a_kill_for_a_checkmate():
    state = position(3, C5="mandinka", C4="muscogee", A4="aquilifer", B4="scorpio")
    assert winners(after_a_turn(state, "normal")) is None
    assert winners(after_a_turn(state, "hard")) == (0, 1)


def test_hard_ignores_a_threat_that_its_ally_can_destroy():
    state = position(3, D5="jeli", B3="cherokee", A6="hastatus", C4="eques")
    assert winners(after_a_turn(state, "normal")) is None
    assert winners(after_a_turn(state, "hard")) == (0, 1)


def test_hard_falls_back_before_a_rider_can_get_round_it():
    state = position(3, C3="benin", B3="tlingit", A6="aquilifer", A5="eques")
    assert winners(after_a_turn(after_a_turn(state, "normal"), "hard")) == (2,)
    assert winners(after_a_turn(after_a_turn(state, "hard"), "hard")) is None


@pytest.mark.parametrize("players", [2, 3])
def test_hard_clears_the_way_with_one_unit_and_walks_in_with_another(players):
    state = position(players, E5="mandinka", C6="mohawk", C7="centurion", F8="triarius")
    assert not state.field().runners(0)
    assert after_a_turn(state, "hard").campaign.results[0].ending == "infiltration"


def test_hard_allies_play_a_whole_campaign_with_mutual_loss():
    match = new_match("alliance", "hard,hard,random", battles=3, mutual_loss=True)
    assert play_out(match, Effort(steps=40)).outcome().winners == (0, 1)


def test_allies_each_have_the_whole_of_their_sides_chance():
    placed = {"A3": "sofa", "C3": "mohawk", "E3": "benin", "F8": "hastatus"}
    alliance, rome = RULES.chances(position(2, **placed), 2, 0.5)
    assert alliance > 0.5
    assert alliance + rome == pytest.approx(1)
    assert RULES.chances(position(3, **placed), 3, 0.5) == pytest.approx([alliance, alliance, rome])


@pytest.mark.parametrize(("step", "within"), [("prize", 0), ("vanguard", 0.05)])
def test_winning_the_first_of_three_battles_is_worth_three_chances_in_four(step, within):
    state = RULES.start(2, 0, battles=3)
    state.campaign = replace(state.campaign, results=(Result(0, "rout", 5),))
    state.battle.step = step
    assert RULES.chances(state, 2, 0.4) == pytest.approx([0.75, 0.25], abs=within)


def test_following_every_hint_does_not_lose_a_battle_at_set_up():
    """With this deal the first release's hints were mated after one turn."""
    match = new_match("alliance", "hard,normal,normal", seed=52485019700175)
    while match.outcome() is None and match.view(None).battle.round < 3:
        match.play(match.computer_move(effort=Effort(steps=40)))
    assert match.outcome() is None
