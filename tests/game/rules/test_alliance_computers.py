"""What the computer players of Alliance and Empire find and say, and how allies share their chances."""

import pytest
from msgspec.structs import replace

import game
from game.ai.effort import USUAL, Effort
from game.ai.hints import hints, sentence_for
from game.ai.levels import Decision
from game.lab.simulation import play_out, series
from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.campaign import Result
from game.rules.alliance.events import Fought
from game.rules.alliance.moves import Attack, EndTurn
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
    assert winners(after_a_turn(state, "hard")) == (0, 1)


def test_hard_ignores_a_threat_that_its_ally_can_destroy():
    state = position(3, D5="jeli", B3="cherokee", A6="hastatus", C4="eques")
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


@pytest.mark.parametrize("effort", [Effort(steps=40), USUAL], ids=["hasty", "usual"])
def test_following_every_hint_does_not_lose_a_battle_at_set_up(effort):
    """With this deal the first release's hints were mated after one turn."""
    match = new_match("alliance", "human,normal,normal", seed=52485019700175)
    while match.outcome() is None and match.view(None).battle.round < 3:
        if match.to_act() == 0:
            match.play(hints(match.decision(), effort, None, lambda: False)[0].move)
        else:
            match.play(match.computer_move())
    assert match.outcome() is None


def test_normal_fights_on_either_side_and_seldom_lets_a_battle_be_drawn():
    matches = list(series("alliance", ["normal", "normal"], 20, 1, {}))
    attackers = [
        {event.seat for event in match.events("open", since=0) if isinstance(event, Fought)}
        for match in matches
    ]
    assert all(sum(seat in each for each in attackers) >= 15 for seat in (0, 1))
    assert sum(not match.outcome().winners for match in matches) <= 1


def test_normal_risks_an_advance_only_once_a_draw_is_near():
    state = position(2, C3="sofa", C6="praetorian")
    assert TILE["C4"] not in after_a_turn(state, "normal").battle.placed
    state.battle.turn += 16
    assert TILE["C4"] in after_a_turn(state, "normal").battle.placed


def reason_for(state, move):
    decision = Decision("alliance", state.view(state.seat), tuple(state.legal_moves()), luck=0)
    return sentence_for(decision, move, EndTurn())


def test_a_hint_names_the_enemy_that_falls_and_does_not_hide_a_trade():
    state = position(2, A3="sofa", A4="hastatus", E5="oyo", E6="praetorian", F8="triarius")
    assert reason_for(state, Attack(CARD["sofa"], CARD["hastatus"])).startswith(
        "This move destroys the Hastatus"
    )
    assert "trades your Oyo Rider for" in reason_for(state, Attack(CARD["oyo"], CARD["praetorian"]))


def test_hard_never_makes_an_attack_that_would_do_nothing():
    state = position(2, C3="benin", C4="triarius", F2="sofa", F7="hastatus")
    state.battle.marched = (CARD["benin"],)
    view, legal = state.view(0), tuple(state.legal_moves())
    futile = Attack(CARD["benin"], CARD["triarius"])
    assert futile in legal
    assert all(Decision("alliance", view, legal, luck).made_by("hard", USUAL) != futile for luck in range(20))
