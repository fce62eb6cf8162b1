"""Autumn's computer players, their hints, and the chances in a review."""

from collections import Counter
from statistics import median

import pytest
from msgspec.structs import replace

from game.ai.effort import USUAL
from game.ai.levels import Decision
from game.chance import Chance
from game.lab.simulation import series
from game.rules.autumn.moves import Attack, Draw, Play, Recycle
from tests.kit.autumn import NAMED, RULES, edited, lurking, pay_up, position, strike
from tools.balance.autumn import DUELS


def test_evaluation_puts_a_win_above_a_lead_and_a_lead_above_a_loss():
    ahead = position("Lost City, Gold, Citadel", "Wheat, Fish")
    over = strike(ahead.copy(), "Civil War", earlier=3)
    worth = [RULES.evaluate(state, seat) for state, seat in ((over, 0), (ahead, 0), (ahead, 1), (over, 1))]
    assert 1 == worth[0] > worth[1] > 0.5 > worth[2] > worth[3] == 0


def test_normal_beats_random():
    matches = list(series("autumn", ["normal", "random"], 20, 1, {}))
    winners = Counter(match.seats[seat].player for match in matches for seat in match.outcome().winners)
    assert winners["normal"] >= 0.8 * winners.total() > 0


@pytest.mark.parametrize("players", [2, 4])
def test_games_among_normal_players_are_of_middling_length_and_mostly_see_war(players):
    matches = list(series("autumn", ["normal"] * players, 7, 1, {}))
    assert 8 <= median(match.outcome().rounds for match in matches) <= 20
    assert sum(any(" attacks " in line.text for line in match.log(None)) for match in matches) > 3


@pytest.mark.parametrize(("style", "shunned"), [("never-attacks", Attack), ("never-defends", Play)])
def test_the_styles_that_measure_war_shun_what_normal_would_do(style, shunned):
    state = position("Horse Lords, Wheat", "Cattle, Gold", food=9)
    if shunned is Play:
        state = position("Wheat, Fish", "Elephants", hand="Citadel", goods=5)
    player, opponent = DUELS[style]
    moves = [each(state.view(0), state.legal_moves(), Chance.seeded(1)) for each in (player, opponent)]
    assert [isinstance(move, shunned) for move in moves] == [False, True]


def after_a_turn(state, level, luck):
    while state.step == "act" and state.turn == 0:
        decision = Decision("autumn", state.view(0), tuple(state.legal_moves()), luck)
        state.play(decision.made_by(level, USUAL))
    pay_up(state)
    return state


def near_the_end(hand, above):
    """The unshuffled World deck hides the last catastrophe under so many cards.

    The first seat leads, but its rival has the army and the food to win if the game goes on.
    """
    strong = "Far Isles, Lost City, Star Peak, Marble, Herbs, Granary, Aqueduct, Guildhall"
    weaker = "Elephants, Catapults, Sellswords, Raiders"
    state = lurking(position(strong, weaker, hand=hand, goods=5), "Civil War", earlier=3)
    state.realms[1] = replace(state.realms[1], food=30)
    *worlds, catastrophe = state.decks["world"]
    state.decks["world"] = (*worlds[:2], catastrophe, *worlds[2 : 2 + above])
    return replace(state, shuffled=(), gone=tuple(worlds[2 + above :]))


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("luck", range(3))
@pytest.mark.parametrize(("hand", "above"), [("Citadel", 1), ("Citadel, Goat Trail", 2)])
def test_a_player_spends_its_whole_turn_to_end_a_game_that_it_leads(hand, above, luck, level):
    assert after_a_turn(near_the_end(hand, above), level, luck).outcome().winners == (0,)


def test_hard_looks_far_enough_ahead_to_overrule_normal_in_a_secret_pick():
    def overrules(seed):
        state = RULES.start(4, seed)
        state.play(state.legal_moves()[0])
        decision = Decision("autumn", state.view(state.to_act()), tuple(state.legal_moves()), seed)
        return decision.made_by("hard", USUAL) != decision.made_by("normal", USUAL)

    assert any(map(overrules, range(20)))


def amount_of(feature, move, state):
    return RULES.policy.describe(state.view(0), [move], Chance.seeded(1))[move][feature]


def test_another_card_counts_for_less_in_a_hand_that_there_is_no_time_to_play():
    def with_a_full_hand_against_an_empty_one(above):
        hands = ("Wheat, Fish, Cattle, Clay", "")
        full, empty = (amount_of("cards_in_hand", Draw("resource"), near_the_end(h, above)) for h in hands)
        return full / empty

    assert with_a_full_hand_against_an_empty_one(1) < with_a_full_hand_against_an_empty_one(6) < 1


def test_another_card_counts_for_less_without_the_goods_to_play_it():
    poor, rich = (position("Steppe, Militia", "Fish", goods=goods) for goods in (0, 5))
    move = Draw("expansion")
    assert amount_of("cards_in_hand", move, poor) < amount_of("cards_in_hand", move, rich)


def test_an_army_counts_for_less_with_cards_whose_victories_pay_less():
    state = position("Wheat, Fish", "Gold", hand="Militia")
    tamer, move = replace(state, cards=edited("Elephants", effects=[])), Play(NAMED["Militia"])
    assert amount_of("army", move, tamer) < amount_of("army", move, state)


def test_a_small_tableau_is_more_urgent_if_a_catastrophe_could_empty_it():
    state = position("Wheat", "Gold", hand="Fish")
    harsher = replace(state, cards=replace(state.cards, worsening=(1, 1, 1, 1)))
    move = Play(NAMED["Fish"])
    assert amount_of("small_tableau", move, harsher) < amount_of("small_tableau", move, state) < 0


def test_fresh_luck_changes_the_decks_and_nothing_that_a_review_shows():
    state = near_the_end("Citadel, Goat Trail", above=2)
    worlds = [RULES.with_fresh_luck(state, seed) for seed in range(8)]
    assert all(world.open_view() == state.open_view() for world in worlds)
    assert all(world._census() == state._census() for world in worlds)
    assert {world.decks["world"].index(world.hidden["world"]) for world in worlds} == {2}
    assert len({world.decks["resource"] for world in worlds}) > 1


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Recycle(NAMED["Cattle"]), "brings you 5 food without using up an action"),
        (Play(NAMED["Militia"]), "adds 2 to your score without using up an action"),
    ],
)
def test_a_hint_says_what_a_free_action_brings(move, words):
    state = position("Wheat, Fish", "Gold", hand="Cattle, Militia")
    assert RULES.policy.phrase("free_action", state.view(0), move, 1, 0) == words


@pytest.mark.parametrize("spent", ["points", "goods", "victories_ahead"])
def test_a_hint_does_not_praise_a_draw_for_keeping_what_no_draw_spends(spent):
    assert RULES.policy.phrase(spent, position("Wheat", "Gold").view(0), Draw("world"), 0, -2) == ""


def test_the_fallen_have_no_chance_and_a_winner_has_it_all():
    state = strike(position("", "Militia, Old Ruins", "Lost City, Gold, Citadel"), "Plague")
    fallen, weak, strong = RULES.chances(state, 3, 0.5)
    assert (fallen, weak + strong) == (0, pytest.approx(1))
    assert 0 < weak < strong
    over = strike(position("Wheat, Gold", "Fish"), "Civil War", earlier=3)
    assert RULES.chances(over, 2, 1) == [1, 0]
