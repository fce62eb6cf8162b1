"""Hex's moves that make themselves, its routines and its warning."""

from msgspec.structs import replace

from game.chance import Chance
from game.rules.hex import RULES
from game.rules.hex.moves import Expand, Pay, Place, RunAway, SlashAndBurn
from game.rules.hex.pace import PayToBurn, PlaceAndBuild
from game.rules.hex.pieces import DECAY, House, Mine

_ROW = tuple((across, 0) for across in range(6))


def position(castle, maine, **fields):
    state = RULES.start(2, 1, first="castle")
    return replace(state, cells=_ROW, tiles=tuple(range(6)), houses=[castle, maine], **fields)


def attacked(spice, hold=0, **fields):
    """Castle's ship is on a mine of Maine's, which has another with 1 spice."""
    maine = House((5, 0), 5, (Mine((1, 0), spice), Mine((5, 0), 1)), hold)
    return position(House((1, 0), 5, (Mine((0, 0), 2),)), maine, step="retreat", **fields)


def obvious(state):
    return RULES.obvious_move(state.view(state.to_act()), state.legal_moves())


def offered(state):
    return list(RULES.routines(state.view(state.to_act()), state.legal_moves()))


def run(state, routine):
    seat, made = state.to_act(), []
    while state.to_act() == seat and (move := routine.next_move(state.view(seat), state.legal_moves())):
        state.apply(move)
        made.append(move)
    return made


def test_only_an_empty_mine_is_run_from_by_itself():
    assert obvious(attacked(0)) == RunAway()
    assert obvious(attacked(1)) is None


def test_the_excise_pays_itself_once_the_enemy_can_reach_no_spice():
    def paying(enemy_spice, **fields):
        castle = House((0, 0), 5, (Mine((0, 0), 2), Mine((1, 0), 2)), hold=1)
        return obvious(position(castle, House((5, 0), 5, (), enemy_spice), **fields))

    assert paying(3, decayed=True) == Pay(None)
    assert paying(4, decayed=True) is None
    assert paying(3) is None


def test_a_tile_is_laid_and_built_on_in_one_gesture_unless_it_is_decay():
    state = position(House((0, 0), 5, ()), House((5, 0), 5, (), 3), step="explore", drawn=9)
    assert not offered(replace(state, drawn=DECAY))
    assert not offered(replace(state, cells=((0, 0), (5, 0))))  # the ship would follow by itself
    assert PlaceAndBuild((0, 1)) in offered(state)
    assert run(state, PlaceAndBuild((0, 1))) == [Place((0, 1)), Expand((0, 1))]


def test_paying_to_burn_does_not_go_on_to_pay_the_excise():
    state = attacked(3, hold=2)
    assert offered(state) == [PayToBurn((5, 0)), PayToBurn(None)]
    assert run(state, PayToBurn(None)) == [SlashAndBurn(), Pay(None)]
    assert (state.step, state.houses[1].hold) == ("excise", 1)


def test_burning_with_the_last_spice_is_warned_of_once_the_mines_have_failed():
    state = attacked(3, decayed=True)
    assert "would lose" in RULES.warning(state.view(1), SlashAndBurn())
    assert not offered(state)
    assert RULES.warning(state.view(1), RunAway()) is None
    assert RULES.warning(attacked(3).view(1), SlashAndBurn()) is None
    run(state, PayToBurn((5, 0)))
    assert state.outcome().winners == (0,)


def test_burning_the_last_mine_with_the_last_spice_is_warned_of_while_mines_yield():
    castle, maine = House((1, 0), 5, (Mine((0, 0), 0),)), House((5, 0), 5, (Mine((1, 0), 1),), hold=1)
    state = position(castle, maine, step="retreat")
    assert "would lose" in RULES.warning(state.view(1), SlashAndBurn())
    assert RULES.choose(state.view(1), state.legal_moves(), Chance(0)) == RunAway()
    run(state, PayToBurn(None))
    assert state.outcome().winners == (0,)
