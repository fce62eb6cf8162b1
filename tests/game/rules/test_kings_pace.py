"""Kings' moves that make themselves, its routines and its warning."""

import pytest
from msgspec.structs import astuple, replace

from game.rules.kings import RULES, pace
from game.rules.kings.moves import (
    Build,
    Pay,
    Play,
    Record,
    RemovePlayed,
    RemoveUnplayed,
    StopPlaying,
    Take,
    UsePower,
)
from game.rules.kings.realm import Realm


def holding(*hand, played=(), rival=(), deck=10):
    """Seat 0 is to act, and has just played the cards named. Its deck is all Quarries."""
    state = replace(
        RULES.start(2, 1),
        seat=0,
        hand=tuple(sorted(hand + played)),
        decks=[("quarry",) * deck, ("mine",) * 20],
        realms=[Realm("Ours"), Realm("Theirs", table=rival, lore=50)],
        market=("beacon", "fountain", "tomb", "gardens"),
    )
    for card in played:
        state.apply(Play(card))
    return state


def obvious(state):
    return RULES.obvious_move(state.view(0), state.legal_moves())


def offered(state, kind):
    return [each for each in RULES.routines(state.view(0), state.legal_moves()) if isinstance(each, kind)]


def by_goal(state, kind):
    """The routines of one kind, by the work or card that their last move names."""
    return {astuple(each.steps[-1])[0]: each for each in offered(state, kind)}


def run(state, routine):
    assert routine in offered(state, type(routine))
    made = []
    while state.to_act() == 0 and (move := routine.next_move(state.view(0), state.legal_moves())):
        state.apply(move)
        made.append(move)
    return made


def test_a_price_pays_itself_only_when_it_takes_the_whole_hand():
    whole, twins = holding("mine", "poet", rival=("king",)), holding("mine", "mine", "mine", rival=("king",))
    for state in (whole, twins):
        state.apply(Take(1, "king"))
    assert obvious(whole) == Pay("mine")
    assert obvious(twins) is None  # that the cards are all alike is a secret


def test_a_turn_with_nothing_left_stops_but_a_hand_is_never_removed_unconfirmed():
    assert obvious(holding(played=("mine",))) == StopPlaying()
    state = holding("mine", "poet")
    state.apply(StopPlaying())
    assert (state.legal_moves(), obvious(state)) == ([RemoveUnplayed()], None)


@pytest.mark.parametrize(
    ("played", "move"),
    [
        ("farmland poet", UsePower("poet")),
        ("farmland poet princess", UsePower("poet")),  # there is grain for both
        ("fens plant professor", UsePower("plant")),
        ("farmland historian", StopPlaying()),  # with nobody to record
        ("mine plant", StopPlaying()),  # with nothing to spend steam on
        ("forest poet princess", None),  # there is grain for only one
        ("farmland farmland poet", None),  # the Hanging Gardens cost the same grain
        ("mine plant quarry", None),  # steam would build the Grand Fountain
        ("mine railway", None),
    ],
)
def test_with_an_empty_hand_the_last_points_score_themselves_unless_there_is_a_choice(played, move):
    assert obvious(holding(played=tuple(played.split()))) == move


def test_plain_territories_have_no_power_and_draw_nothing():
    state = holding("cliffs", "forest", "harbour", "king", "mine")
    assert run(state, pace.PlayTerritories()) == [Play("forest"), Play("mine")]


def test_playing_the_hand_leaves_what_it_draws():
    state = holding("quarry", "queen")
    assert run(state, *offered(state, pace.PlayHand)) == [Play("quarry"), Play("queen")]
    assert state.hand == ("quarry", "quarry")


def test_a_work_is_built_with_the_fewest_cards_and_the_powers_that_it_needs():
    state = holding("farmland", "highlands", "mine", "plant", "quarry")
    builds = by_goal(state, pace.PrepareAndBuild)
    assert set(builds) == {"beacon", "fountain"}
    assert builds["beacon"].steps == (Play("highlands"), Play("mine"), Build("beacon"))
    assert run(state, builds["fountain"])[-2:] == [UsePower("plant"), Build("fountain")]
    assert (state.realm.works, state.hand) == (("fountain",), ("farmland", "mine"))


def test_a_power_is_paid_for_with_a_territory_before_a_family_member():
    state = holding("king", "valley", played=("poet",))
    assert run(state, *offered(state, pace.PrepareAndUse)) == [Play("valley"), UsePower("poet")]


def test_recording_plays_a_historian_before_it_pays_for_a_power():
    state = holding("duke", "historian", "king", played=("farmland",))
    assert run(state, by_goal(state, pace.PrepareAndRecord)["king"]) == [Play("historian"), Record("king")]
    assert run(state, by_goal(state, pace.PrepareAndRecord)["duke"]) == [
        UsePower("historian"),
        Record("duke"),
    ]


def test_recording_gathers_what_the_power_costs_but_never_plays_the_ancestor_for_it():
    state = holding("duke", "king", "mine", played=("historian",))
    state.update_turn(records=0)
    (routine,) = offered(state, pace.PrepareAndRecord)
    assert run(state, routine) == [Play("king"), UsePower("historian"), Record("duke")]


def test_a_card_is_played_and_used_with_the_whole_chain_that_its_power_needs():
    state = holding("mine", "plant", "poet", "professor", "quarry")
    routines = by_goal(state, pace.PlayAndUse)
    assert set(routines) == {"plant", "professor"}
    run(state, routines["professor"])
    assert (state.realm.technology, state.hand) == (3, ("poet", "quarry"))


def test_playing_to_draw_leaves_the_other_cards():
    state = holding("harbour", "mine", "queen")
    assert run(state, *offered(state, pace.PlayToDraw)) == [Play("harbour"), Play("queen")]
    assert state.hand == ("mine", "quarry", "quarry", "quarry")


def test_the_last_discard_or_a_free_take_can_play_the_card_too():
    state = holding("poet", "poet", "poet", rival=("king",))
    state.apply(Take(1, "king"))
    assert not offered(state, pace.TakeAndPlay)
    state.apply(Pay("poet"))
    assert run(state, *offered(state, pace.TakeAndPlay)) == [Pay("poet"), Play("king")]
    state = holding(played=("prince",), rival=("king",))
    assert run(state, *offered(state, pace.TakeWithSpares)) == [Take(1, "king"), Play("king")]


def test_taking_with_a_card_discards_only_that_one():
    for prize, step in (("king", "pay"), ("mine", "play")):
        state = holding("poet", "poet", "poet", rival=(prize, prize))
        assert run(state, pace.TakeWith(Take(1, prize), ("poet",), 0)) == [Take(1, prize), Pay("poet")]
        assert state.turn.step == step


@pytest.mark.parametrize(
    ("hand", "spares"),
    [
        ("farmland highlands mine poet", "farmland poet"),  # the other two build the Eternal Flame
        ("duke historian poet quarry", "quarry poet"),
        ("duke poet professor queen", "duke poet"),  # with no way to record the Duke
    ],
)
def test_a_take_can_be_paid_for_with_the_cards_that_the_turn_needs_least(hand, spares):
    state = holding(*hand.split(), rival=("king",))
    paid = [*map(Pay, spares.split())]
    assert run(state, *offered(state, pace.TakeWithSpares)) == [Take(1, "king"), *paid, Play("king")]


def test_after_one_chosen_discard_the_other_can_be_the_least_needed():
    state = holding("duke", "poet", "professor", "queen", rival=("king",))
    routine = pace.TakeWith(Take(1, "king"), ("queen", "duke"), 0)
    assert run(state, routine) == [Take(1, "king"), Pay("queen"), Pay("duke")]
    assert state.hand == ("king", "poet", "professor")


def test_the_whole_family_is_recorded_at_once_only_if_there_can_be_a_record_for_each():
    assert not offered(holding("duke", "historian", "king"), pace.RecordFamily)  # the King would have to pay
    state = holding("duke", "farmland", "historian", "king", "mine")
    run(state, *offered(state, pace.RecordFamily))
    assert (state.realm.lineage, state.hand) == (("duke", "king"), ("mine",))


def test_a_chosen_power_records_though_a_historian_would_do_it_for_nothing():
    state = holding("duke", "historian", played=("farmland", "genealogist"))
    (routine,) = (each for each in offered(state, pace.RecordWith) if not each.from_hand)
    assert run(state, routine) == [UsePower("genealogist"), Record("duke")]


@pytest.mark.parametrize(
    ("last", "played", "first"),
    [
        ("poet", "farmland", [Play("poet"), UsePower("poet")]),
        ("fens", "poet", [Play("fens"), UsePower("poet")]),
        ("fens", "quarry", []),  # it would score nothing
        ("forest", "poet princess", []),  # there would be a choice of powers
        ("queen", "poet", []),
    ],
)
def test_a_last_card_scores_before_it_is_removed_unless_that_opens_a_choice(last, played, first):
    state = holding(last, played=tuple(played.split()))
    routine = offered(state, pace.StopAndRemove)[-1]
    assert run(state, routine) == [*first, StopPlaying(), RemovePlayed(last) if first else RemoveUnplayed()]
    assert state.realms[0].removed == (last,)


def test_stopping_and_removing_is_one_gesture_once_there_is_nothing_to_choose():
    assert not offered(holding("mine", "poet"), pace.StopAndRemove)
    assert not offered(holding("mine", played=("forest", "poet", "princess")), pace.StopAndRemove)
    assert not offered(holding("king", played=("farmland", "historian")), pace.StopAndRemove)
    for removal, lost in ((RemovePlayed("fens"), "fens"), (RemoveUnplayed(), "mine")):
        state = holding("mine", played=("fens", "poet"))
        (routine,) = (each for each in offered(state, pace.StopAndRemove) if each.removal == removal)
        assert run(state, routine) == [UsePower("poet"), StopPlaying(), removal]
        assert state.realms[0].removed == (lost,)


def test_ending_the_game_while_behind_is_warned_of():
    state = holding("poet", "poet", "poet", played=("mine",), deck=2)
    assert [each.removal for each in offered(state, pace.StopAndRemove)] == [RemovePlayed("mine")]
    state.apply(StopPlaying())
    assert "behind" in RULES.warning(state.view(0), RemoveUnplayed())
    assert RULES.warning(state.view(0), RemovePlayed("mine")) is None
    state.update_realm(lore=99)
    assert RULES.warning(state.view(0), RemoveUnplayed()) is None
