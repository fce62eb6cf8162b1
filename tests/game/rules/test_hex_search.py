"""Hex's computer players, and the fast model in which they look ahead."""

import pytest
from msgspec.structs import replace

from game.ai import reasons
from game.ai.effort import USUAL, Budget
from game.chance import Chance
from game.rules.hex.ai.fast_model import FastState, after_turn, candidate_turns, cell_number, turns_with
from game.rules.hex.moves import Explore, Exterminate, Fly, Pay, Place, RunAway, SlashAndBurn
from game.rules.hex.pieces import DECAY, distance
from tests.game.rules.test_hex import FAR, RULES, house, position, raid
from tests.kit.games import walk

EVERY_OPTION = pytest.mark.parametrize("options", [{}, {"three_mines": True}, {"no_room_no_tile": True}])


def hard(state, luck=0):
    return RULES.ponder(state.view(state.to_act()), state.legal_moves(), Chance(luck), Budget(USUAL))


def normal(state, luck=0):
    return RULES.choose(state.view(state.to_act()), state.legal_moves(), Chance(luck))


def fast(state):
    return FastState.of(state.view(None))


def by_habit(state):
    legal, view = state.legal_moves(), state.view(state.to_act())
    if state.step == "retreat":
        left = view.houses[view.to_act].spice - view.attacked.spice
        will_yield = view.supply and not view.decayed and len(view.houses[view.to_act].mines) > 1
        return [SlashAndBurn() if view.attacked.spice and left > (0 if will_yield else 1) else RunAway()]
    if isinstance(legal[0], Pay):
        raider = view.houses[1 - view.to_act].ship
        return [min(legal, key=lambda pay: distance(pay.mine, raider) if pay.mine else 99)]
    return legal


def turn_ends(state, turn):
    for move in by_habit(state):
        following = state.copy()
        following.apply(move)
        yield from [following] if following.turn > turn else turn_ends(following, turn)


def essence(position):
    """The model only guesses when Decay comes, and does not play the last harvest of a finished game."""
    if position.mover.spice < 0:
        return position.opponent.ship, position.opponent_can_pay()
    return replace(position, board=replace(position.board, draws_to_decay=0))


@EVERY_OPTION
def test_the_fast_model_offers_only_turns_that_the_rules_allow_and_ends_them_alike(options):
    for seed in range(12):
        state, chance = RULES.start(2, seed, **options), Chance(seed)
        while state.outcome() is None:
            ends, start = list(turn_ends(state, state.turn)), fast(state)
            if not state.decayed:
                draws = len(state.pile) - state.pile.index(DECAY)
                start = replace(start, board=replace(start.board, draws_to_decay=draws))
            turns = candidate_turns(start)
            real = [essence(fast(end)) for end in ends]
            assert all(essence(after_turn(start, turn)) in real for turn in turns)
            assert {ship for _, ship in turns} == {cell_number(end.houses[state.active].ship) for end in ends}
            state = chance.pick(ends)


@EVERY_OPTION
def test_the_fast_model_knows_where_a_ship_can_go_once_its_tile_is_drawn(options):
    for seed in range(12):
        state = RULES.start(2, seed, **options)
        for _ in walk(state, seed):
            if state.step == "explore":
                start = fast(state)
                for place in state.legal_moves():
                    placed = state.copy()
                    placed.apply(place)
                    here = state.houses[state.active].ship
                    real = {cell_number(getattr(move, "cell", here)) for move in placed.legal_moves()}
                    assert {ship for _, ship in turns_with(place, start, candidate_turns(start))} == real


def test_the_search_judges_a_position_as_the_evaluation_does():
    for seed in range(4):
        state = RULES.start(2, seed)
        for _ in walk(state, seed):
            if state.outcome() is None:
                odds, seat = RULES.evaluation.log_odds(state), state.to_act()
                assert RULES.evaluation.lead(fast(state)) == pytest.approx(odds[seat,] - odds[1 - seat,])


def endgame(castle, maine, also):
    state = position(castle, maine, also=also, decayed=True, pile=())
    out_of_reach = [(q, 7) for q in range(-9, DECAY - 8 - len(state.cells))]
    return replace(state, cells=(*state.cells, *out_of_reach), tiles=tuple(range(DECAY + 1)))


def test_hard_passes_up_a_small_raid_to_cross_the_map_for_the_one_that_wins():
    castle = house((0, 0), {}, hold=7, stock=0)
    maine = house((9, 9), {(-1, 0): 1, (5, 0): 14}, hold=2, stock=0)
    state = endgame(castle, maine, also=[(1, 0), (2, 0), (3, 0), (4, 0)])
    assert hard(state) == Fly((1, 0))
    while state.outcome() is None:
        state.play(hard(state))
    assert state.outcome().winners == (0,)


@pytest.mark.parametrize("player", [normal, hard])
def test_a_computer_varies_its_opening(player):
    state = RULES.start(2, 0)
    while not isinstance(state.legal_moves()[0], Place):
        state.play(state.legal_moves()[0])
    assert len({player(state, luck) for luck in range(6)}) > 1


def test_normal_burns_a_rich_mine_unless_that_takes_its_last_spice():
    assert normal(raid(elsewhere=9)) == SlashAndBurn()
    assert normal(raid(elsewhere=1)) == RunAway()


def test_normal_pays_from_the_mine_in_danger_or_else_the_obvious_way():
    castle = house((0, 0), {(0, 0): 2, (4, 0): 2}, hold=1)
    assert normal(position(castle, house((5, 0), {}, hold=3), step="excise", decayed=False)) == Pay((4, 0))
    assert normal(position(castle, house(FAR, {}, hold=3), step="excise", decayed=True, pile=())) == Pay(None)


def test_a_hint_does_not_say_that_a_raid_builds_anything():
    state = position(house((0, 0), {(0, 0): 1}), house((2, 0), {(1, 0): 0, (2, 0): 1}))
    view, legal, attack = state.view(0), state.legal_moves(), Exterminate((1, 0))
    assert not RULES.policy.phrase("new_mine_exposed", view, attack, 0, 3)
    assert "destroys" in reasons.why(RULES.policy, view, legal, attack, Explore())
    assert "lets you build a mine" in reasons.why(RULES.policy, view, legal, Explore(), attack)
