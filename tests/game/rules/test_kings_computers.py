import pytest
from msgspec.structs import replace

import game
from game import review
from game.ai import hints
from game.ai.effort import Effort
from game.ai.features import weighted_sum
from game.ai.levels import Decision
from game.chance import Chance
from game.rules.kings.ai.planning import Planner
from game.rules.kings.moves import Play, RemovePlayed, StopPlaying, Take, UsePower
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


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_small_works_are_passed_over_to_save_for_a_great_one(level):
    start = position("farmland king quarry quarry valley", market=("obelisk", "gardens", "aqueduct", "tomb"))
    assert turn_of(level, start).realms[0].works == ("tomb",)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_powers_are_chained(level):
    assert turn_of(level, position("mine plant professor")).realms[0].technology == 3


def test_normal_plays_a_whole_hand_in_the_order_of_play_all():
    start = position("architect farmland king quarry quarry")
    state = start.copy()
    while state.hand:
        state.apply(RULES.choose(state.view(0), state.legal_moves(), Chance(0)))
    assert state.realm.table == start.hand


def test_hard_takes_a_guard_to_reach_the_card_behind_it():
    start = position("mine plant prince prince", rival="citadel professor")
    assert turn_of("hard", start).realms[0].technology == 3


def test_hard_ends_the_game_by_a_take_only_when_that_wins_it():
    ahead, behind = (position("fens fens mine", rival="king", sizes=(8, 4), lore=lore) for lore in (17, 13))
    assert turn_of("hard", ahead).outcome().winners == (0,)
    assert turn_of("hard", behind).outcome() is None


def test_on_the_last_turn_hard_gives_up_lore_to_have_the_smaller_empire():
    start = position("poet poet poet poet poet", sizes=(3, 4))
    assert turn_of("hard", start).outcome().winners == (0,)


@pytest.mark.parametrize("decks", ["preset", "random"])
def test_a_plan_is_worth_exactly_what_its_features_are(decks):
    """Plans are scored by a quicker sum than the one that the trainer and the hints go by."""
    state, weights, chance = RULES.start(2, 1, decks=decks), RULES.policy.weights, Chance(0)
    while legal := state.legal_moves():
        view = state.view(state.to_act())
        planner = Planner(view, weights, thorough=False)
        for plan in planner.plans(legal).values():
            assert weighted_sum(planner.features(plan), weights) == pytest.approx(plan.score)
        state.apply(RULES.choose(view, legal, chance))


def hint_for(state, move, other):
    return hints.sentence_for(Decision("kings", state.view(0), tuple(state.legal_moves()), 0), move, other)


def test_a_hint_names_the_work_that_a_card_pays_for_even_if_the_next_best_card_does_too():
    start = position("farmland king quarry quarry valley")
    assert hint_for(start, Play("valley"), Play("king")) == "This move helps to pay for the Tomb of Kings."


def test_a_hint_names_the_work_that_a_take_makes_possible():
    start = position("chemist farmland quarry quarry", rival="quarry", market=("pyramid",))
    assert "lets you build the Pyramid" in hint_for(start, Take(1, "quarry"), Play("farmland"))


def test_no_hint_says_that_a_power_pays_for_itself():
    state, chance, said = RULES.start(3, 3), Chance.seeded(3), []
    while legal := state.legal_moves():
        view = state.view(state.to_act())
        for move in legal:
            if isinstance(move, UsePower):
                said.append(words := RULES.policy.purpose(view, move))
                assert not words.endswith(f"the power of the {view.cards.name(move.card)}")
        state.apply(RULES.choose(view, legal, chance))
    assert any("helps to pay" in words for words in said)


def test_a_review_tells_of_the_card_that_is_removed_and_not_only_of_the_discards():
    state = position("farmland king quarry")
    for move in (Play("farmland"), StopPlaying()):
        state.play(move)
    decision = Decision("kings", state.view(0), tuple(state.legal_moves()), 0)
    assert "Ann removes Farmland" in review.described(
        decision, RemovePlayed("farmland"), state.cards, ["Ann", "Bo"]
    )
