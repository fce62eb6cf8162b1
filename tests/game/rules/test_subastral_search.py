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
