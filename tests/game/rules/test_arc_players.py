"""ARC's computer players, on set positions."""

import pytest
from msgspec.structs import replace

from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.rules.arc.moves import Aim, Finish, Order
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE, Crew, Ship
from tests.game.rules.test_arc import RULES, bridge_only, maintained, normal_move, position, ship

CELLS = (BRIDGE, (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def arc(*tiles, size=9, manned=None, **fields):
    """The Bridge, these tiles and empty Housing. Crew stand on these tiles, or on so many of them."""
    crew = tuple(Crew(n, CELLS[n]) for n in range(1, 1 + (manned or len(tiles))))
    plan = ("bridge", *tiles, *["housing"] * size)[:size]
    return replace(Ship(CELLS[:size], plan, crew, supply=6, energy=6), **fields)


def hard_move(state, steps=300):
    budget = Budget(Effort(steps=steps))
    return RULES.ponder(state.view(state.to_act()), state.legal_moves(), Chance.seeded(0), budget)


def after_its_turn(state, player):
    state, phase = state.copy(), state.phase
    while (state.active, state.phase) == (0, phase):
        state.play(player(state))
    return state


def test_hard_strips_a_shield_with_a_cheap_shot_before_it_fires_a_missile():
    state = position(arc("missiles", "ion", energy=24), arc("solar", shields=1))
    assert [len(after_its_turn(state, p).ships[1].tiles) for p in (normal_move, hard_move)] == [9, 8]


def test_hard_goes_hungry_for_the_shot_that_wins():
    """Level ships would go together, and the rival's supply would break the tie."""
    crew = (Crew(1, CELLS[1]), Crew(2, BRIDGE), Crew(3, BRIDGE))
    state = position(arc("railgun", size=3, crew=crew, supply=4), arc("housing", size=3, crew=crew))
    assert (normal_move(state), hard_move(state)) == (Finish(), Order(CELLS[1]))


def test_given_time_hard_sees_that_a_damaged_workshop_cannot_mend_itself():
    state = position(arc("ion", energy=3, cargo=((CELLS[1], Stores(energy=2)),)), arc("workshop", "solar"))
    assert hard_move(state, steps=0) == Finish()
    assert after_its_turn(state, hard_move).ships[1].damaged == (CELLS[1],)


def test_hard_posts_crew_to_raid_a_rival_who_would_then_starve():
    mine = arc("solar", "pods", manned=1, supply=16, energy=3)
    state = position(mine, arc("solar", "solar", supply=2), phase="designation")
    raiders = [after_its_turn(state, p).ships[0].aboard(CELLS[2]) for p in (normal_move, hard_move)]
    assert [*map(len, raiders)] == [0, 1]


def test_no_seat_is_favoured_so_a_table_turned_by_one_seat_plays_the_same_game():
    def turned(move):
        return Aim((move.seat + 1) % 4, move.cell) if isinstance(move, Aim) else move

    state = RULES.start(4, 3)
    first = (state.first + 1) % 4
    twin = replace(
        state, ships=state.ships[-1:] + state.ships[:-1], first=first, active=first, deciding=first
    )
    while legal := state.legal_moves():
        assert set(twin.legal_moves()) == set(map(turned, legal))
        move = normal_move(state)
        assert RULES.choose(twin.view(twin.to_act()), [*map(turned, legal)], Chance.seeded(0)) == turned(move)
        state.play(move)
        twin.play(turned(move))
    assert set(twin.outcome().winners) == {(seat + 1) % 4 for seat in state.outcome().winners}


def test_normal_draws_lots_between_equal_rivals():
    state = position(ship("missiles"), ship(), ship(), ship())
    state.play(Order((1, 0)))
    aims = {RULES.choose(state.view(0), state.legal_moves(), Chance.seeded(seed)) for seed in range(20)}
    assert aims == {Aim(1), Aim(2), Aim(3)}


def test_a_lost_ship_has_no_chance_and_the_winner_of_a_tie_break_has_all():
    assert RULES.chances(maintained(ship(), bridge_only(), ship()), 3, 0.1) == pytest.approx(
        [0.5, 0, 0.5], abs=0
    )
    assert RULES.chances(maintained(bridge_only(), bridge_only(2)), 2, 1) == [0, 1]
