import pytest
from msgspec.structs import replace

import game
from game.ai import reasons
from game.ai.effort import USUAL, Budget
from game.chance import Chance
from game.rules.subastral.moves import Play, Take
from game.rules.subastral.pieces import Card

RULES = game.load("subastral")
DESERT, SAVANNA, TAIGA, RAINFOREST, GRASSLAND, FOREST, CHAPARRAL, TUNDRA = range(8)


def hard_move(state):
    return RULES.ponder(state.view(0), state.legal_moves(), Chance(0), Budget(USUAL))


def piles(*sizes):
    """One for each (biome, size)."""
    return tuple(tuple(Card(biome, number + 1) for number in range(size)) for biome, size in sizes)


def last_round(hand, fifth, sixth):
    """The rival's last card can take any pile, and each forest is worth 4 to it but nothing to us."""
    rival_hand = (Card(CHAPARRAL, 1),)
    return replace(
        RULES.start(2, 0),
        last_round=1,
        hands=[hand, rival_hand],
        seen=[(), rival_hand],
        clouds=[*[(Card(DESERT, number),) for number in range(2, 6)], fifth, sixth],
        journals=[
            piles((RAINFOREST, 1), (SAVANNA, 6), (TAIGA, 6), (FOREST, 1)),
            piles((TAIGA, 1), (DESERT, 1), (GRASSLAND, 4), (FOREST, 3)),
        ],
    )


def test_hard_gives_up_two_points_to_take_the_pile_that_would_win_the_game_for_its_rival():
    state = last_round(
        (Card(DESERT, 4),), (Card(SAVANNA, 6),), (Card(FOREST, 4), Card(FOREST, 5), Card(FOREST, 6))
    )
    state.play(Play(Card(DESERT, 4), 4))
    assert hard_move(state) == Take(6, "journal")


def test_hard_does_not_play_the_card_that_its_rival_needs():
    forest, desert = Card(FOREST, 4), Card(DESERT, 4)
    for hand in ((forest, desert), (desert, forest)):
        state = last_round(hand, (Card(SAVANNA, 6),), (Card(DESERT, 6),))
        state.clouds[3] = (Card(FOREST, 5),)
        assert hard_move(state) == Play(desert, 4)


def test_a_hint_says_what_a_new_pile_adds_to_the_first_set():
    state = replace(last_round((Card(DESERT, 4),), (Card(TUNDRA, 6),), (Card(RAINFOREST, 4),)), last_round=5)
    state.journals[0] = piles(*[(biome, 2) for biome in range(6)])
    state.play(Play(Card(DESERT, 4), 4))
    view, legal = state.view(0), state.legal_moves()
    words = reasons.why(RULES.policy, view, legal, Take(5, "journal"), Take(6, "journal"))
    assert words.startswith("starts your seventh pile, which adds 7 to your first set")


def positions(players, seed):
    """Each position of a game among `normal` players, up to its end."""
    state, chance = RULES.start(players, seed), Chance(seed)
    while legal := state.legal_moves():
        yield state.copy()
        state.apply(RULES.choose(state.view(state.seat), legal, chance))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_playout_makes_the_policys_best_moves_but_for_the_two_features_that_it_leaves_out(players):
    weights = RULES.policy.weights | {"points_offered": 0, "points_laid_by": 0}
    policy = RULES.policy_type(weights, RULES.imagine)
    for state in (each for seed in range(3) for each in positions(players, seed)):
        if len(state.legal_moves()) == 1:
            continue
        for move in policy.quick_moves(state, state.legal_moves(), Chance(0)):
            scores = policy.scores(state.view(state.seat), state.legal_moves(), Chance(0))
            # It orders new biomes by the forecast alone, which now and then differs a little.
            leeway = policy.close_call if state.step == "order" else 1e-6
            assert scores[move] > max(scores.values()) - leeway
            state.play(move)


def test_the_search_values_a_win_above_a_loss_and_a_narrow_loss_above_a_wide_one():
    def value_with(cards):
        journals = [piles((DESERT, cards)), piles((TAIGA, 4))]
        return RULES.evaluation.value_to(0, replace(RULES.start(2, 0), step="over", journals=journals))

    wide_loss, loss, win, wide_win = map(value_with, (1, 3, 5, 7))
    assert wide_loss < loss < 0 < win < wide_win
    assert win - loss > wide_win - win + 0.1


def test_a_review_keeps_the_real_hands_and_never_reads_the_order_of_the_deck():
    for state in [*positions(3, 1)][::30]:
        world = RULES.with_fresh_luck(state, 1)
        assert world.deck != state.deck
        assert replace(world, deck=sorted(world.deck)) == replace(state, deck=sorted(state.deck))
        assert RULES.chances(replace(state, deck=state.deck[::-1]), 3, 0) == RULES.chances(state, 3, 0)


def test_a_review_plays_on_from_every_position_but_rules_nobody_out_until_the_end_is_near():
    evaluation = RULES.evaluation
    for state in [*positions(5, 2)][::12]:
        if evaluation.progress(state) < evaluation.near_the_end:
            chances = RULES.chances(state, 5, 0)
            assert min(chances) > 0
            assert chances[0] != pytest.approx(RULES.evaluate(state, 0))
