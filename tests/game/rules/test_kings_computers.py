from msgspec.structs import replace

import game
from game.ai.effort import Effort
from game.ai.levels import Decision
from game.chance import Chance
from game.rules.kings.realm import Realm

RULES = game.load("kings")
FILLER = ("forest",) * 20
DEAR = ("tomb", "tower", "wheel", "airship")


def position(hand, rival="", market=DEAR, sizes=(20, 20), lore=0):
    """The first seat is to play, and the second has these cards on its table."""
    return replace(
        RULES.start(2, 0),
        first=0,
        seat=0,
        hand=tuple(sorted(hand.split())),
        decks=[FILLER[:size] for size in sizes],
        realms=[Realm("Mine", lore=lore), Realm("Theirs", table=tuple(rival.split()))],
        market=market,
        works=(),
    )


def turn_of(level, start):
    state, chance = start.copy(), Chance.seeded(1)
    while state.seat == 0:
        decision = Decision("kings", state.view(0), tuple(state.legal_moves()), chance.bits())
        state.play(decision.made_by(level, Effort()))
    return state


def test_hard_passes_over_small_works_to_save_for_a_great_one():
    start = position("farmland king quarry quarry valley", market=("obelisk", "gardens", "aqueduct", "tomb"))
    assert turn_of("hard", start).realms[0].works == ("tomb",)
    assert "tomb" not in turn_of("normal", start).realms[0].works


def test_hard_takes_a_guard_to_reach_the_card_behind_it():
    start = position("mine plant prince prince", rival="citadel professor")
    assert [turn_of(level, start).realms[0].technology for level in ("hard", "normal")] == [3, 0]


def test_hard_ends_the_game_by_a_take_only_when_that_wins_it():
    ahead, behind = (position("fens fens mine", rival="king", sizes=(8, 4), lore=lore) for lore in (17, 13))
    assert turn_of("hard", ahead).outcome().winners == (0,)
    assert turn_of("hard", behind).outcome() is None
    assert turn_of("normal", ahead).outcome() is None


def test_on_the_last_turn_hard_gives_up_lore_to_have_the_smaller_empire():
    start = position("poet poet poet poet poet", sizes=(3, 4))
    assert turn_of("hard", start).outcome().winners == (0,)
