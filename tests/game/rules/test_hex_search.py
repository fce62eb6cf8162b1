import pytest
from msgspec.structs import replace

from game.ai.effort import USUAL, Budget
from game.chance import Chance
from game.rules.hex.ai import rollout
from game.rules.hex.ai.normal import worth_trying
from game.rules.hex.ai.rollout import FastState
from game.rules.hex.moves import Exterminate, Fly, Place, RunAway, SlashAndBurn
from game.rules.hex.pieces import DECAY
from tests.game.rules.test_hex import RULES, house, position


def hard(state, luck=0):
    return RULES.ponder(state.view(state.to_act()), state.legal_moves(), Chance(luck), Budget(USUAL))


def normal(state):
    return RULES.choose(state.view(state.to_act()), state.legal_moves(), Chance(0))


def by_habit(state):
    if state.step == "retreat":
        loot = state.houses[1 - state.active].mine_at(state.houses[state.active].ship).spice
        return [SlashAndBurn() if loot and SlashAndBurn() in state.legal_moves() else RunAway()]
    return state.legal_moves() if state.step == "explore" else worth_trying(state, state.legal_moves())


def turn_ends(state):
    for move in by_habit(state):
        following = state.copy()
        following.apply(move)
        yield from [following] if following.turn > state.turn else turn_ends(following)


def essence(drawn):
    """After decay, its place in the pile no longer matters."""
    return drawn if drawn.board.decay is None else drawn._replace(board=drawn.board._replace(under_decay=-1))


@pytest.mark.parametrize("options", [{}, {"three_mines": True}, {"no_room_no_tile": True}])
def test_the_fast_model_offers_only_turns_that_the_rules_allow_and_ends_them_alike(options):
    for seed in range(12):
        state, chance = RULES.start(2, seed, **options), Chance(seed)
        while state.outcome() is None:
            ends, start = list(turn_ends(state)), FastState.of(state)
            start = start._replace(mover=rollout.after_paying(start.mover, start.opponent.ship))
            real = [essence(FastState.of(end)) for end in ends]
            modelled = [essence(rollout.after_turn(start, turn)) for turn in rollout.candidate_turns(start)]
            assert all(each in real for each in modelled)
            assert {each.opponent.ship for each in modelled} == {each.opponent.ship for each in real}
            state = chance.pick(ends)


def endgame(castle, maine, also):
    state = position(castle, maine, also=also, decayed=True, pile=())
    out_of_reach = [(q, 7) for q in range(-9, DECAY - 8 - len(state.cells))]
    return replace(state, cells=(*state.cells, *out_of_reach), tiles=tuple(range(DECAY + 1)))


def test_hard_passes_up_a_small_raid_to_cross_the_map_for_the_one_that_wins():
    castle = house((0, 0), {}, hold=7, stock=0)
    maine = house((9, 9), {(-1, 0): 1, (5, 0): 14}, hold=2, stock=0)
    state = endgame(castle, maine, also=[(1, 0), (2, 0), (3, 0), (4, 0)])
    assert (normal(state), hard(state)) == (Exterminate((-1, 0)), Fly((1, 0)))
    while state.outcome() is None:
        state.play(hard(state))
    assert state.outcome().winners == (0,)


def test_hard_varies_its_opening():
    state = RULES.start(2, 0)
    while not isinstance(state.legal_moves()[0], Place):
        state.play(state.legal_moves()[0])
    assert len({hard(state, luck) for luck in range(6)}) > 1
