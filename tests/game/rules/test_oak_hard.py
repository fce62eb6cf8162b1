"""What `hard` sees that `normal` misses. Positions are made from a real deal, so they can be imagined."""

from msgspec.structs import replace

import game
from game.ai.effort import USUAL
from game.ai.levels import Decision
from game.chance import Chance
from game.rules.oak.ai.rollout import quick_move
from game.rules.oak.moves import Decline, Discard, Draw, Rescue, Turn
from game.rules.oak.pieces import Leaf
from tests.kit.games import walk

RULES = game.load("oak")
RED, BLUE = range(2)


def deal(pile):
    state = RULES.start(2, 4)
    state.drop_leaves(len(state.pile) - pile)
    return state


def find(state, icon, colour=None, flower=None):
    """The spot of such a leaf."""
    return next(
        spot
        for spot, stack in enumerate(state.ground)
        if stack and stack[0].leaf == Leaf(stack[0].leaf.flower if flower is None else flower, icon, colour)
    )


def mark(state, spot, **changes):
    state._lay(spot, (replace(state.ground[spot][0], **changes),))
    return spot


def choices(state):
    """Of `normal` and `hard`."""
    decision = Decision("oak", state.view(state.seat), tuple(state.legal_moves()), 1)
    return [decision.made_by(level, USUAL) for level in ("normal", "hard")]


def test_it_does_not_turn_up_a_rivals_acorn_that_would_be_rescued_at_once():
    state = deal(pile=20)
    acorn = mark(state, find(state, "acorn", BLUE), seen_by=(RED,))
    state.squirrels = [acorn, find(state, "wind", flower=BLUE)]
    normal, hard = choices(state)
    assert normal == Turn() != hard


def test_with_the_last_move_it_takes_the_find_that_wins_and_not_a_needless_rescue():
    state = deal(pile=1)
    nobodys = next(
        spot
        for spot, (green,) in enumerate(state.ground[:71])
        if green.leaf[:2] == (BLUE, "acorn")
        if green.leaf.colour > BLUE
    )
    own = mark(state, find(state, "acorn", BLUE), brown=True)
    state.seat, state.squirrels[BLUE] = BLUE, mark(state, nobodys, seen_by=(BLUE,))
    assert choices(state) == [Rescue(own), Turn()]
    state.play(Turn())
    assert state.outcome().winners == (BLUE,)


def test_it_does_not_end_a_game_that_it_would_lose_on_finds():
    state = deal(pile=4)
    state.seat, state.squirrels[BLUE], state.finders = BLUE, find(state, "tree"), (RED,)
    state.play(Turn())
    assert choices(state) == [Draw(), Decline()]


def test_it_ends_a_game_that_it_would_win_on_finds():
    state = deal(pile=4)
    state.seat, state.squirrels[BLUE], state.finders = BLUE, find(state, "tree"), (BLUE,)
    state.play(Turn())
    assert choices(state)[1] == Draw()


def test_among_hundreds_of_gusts_it_blows_away_the_rivals_acorn():
    state = deal(pile=10)
    acorn = mark(state, find(state, "acorn", BLUE), brown=True)
    for flower in range(6):
        mark(state, find(state, "tree", flower=flower), brown=True)
    state.squirrels[RED] = find(state, "wind")
    state.play(Turn())
    assert len(state.legal_moves()) > 400
    assert choices(state)[1] == Discard(acorn)


def test_its_playouts_make_legal_moves_that_do_not_depend_on_unseen_leaves():
    for players in (2, 6):
        state = RULES.start(players, players)
        for number, _ in enumerate(walk(state, players)):
            twin = RULES.imagine(state.view(state.seat), number)
            assert quick_move(state, Chance(1)) == quick_move(twin, Chance(1)) in state.legal_moves()
