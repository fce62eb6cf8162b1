import pytest
from msgspec.structs import replace

import game
from game.chance import Chance
from game.rules.hex.events import SupplyRanOut
from game.rules.hex.moves import Expand, Explore, Exterminate, Fly, Pay, Place, RunAway, SlashAndBurn, Stay
from game.rules.hex.pieces import DECAY, House, Mine, distance, neighbours
from game.state import tell_nobody
from tests.kit.games import new_match, walk

RULES = game.load("hex")
CASTLE, MAINE = 0, 1
FAR = (9, 9)


def house(ship, mines, hold=0, stock=20):
    return House(ship, stock, tuple(Mine(*mine) for mine in mines.items()), hold)


def position(castle, maine, step="choose", also=(), **fields):
    """Castle to act, with a tile under every ship and mine, and on the cells in `also`."""
    cells = [cell for each in (castle, maine) for cell in (each.ship, *(mine.cell for mine in each.mines))]
    cells = tuple(dict.fromkeys([*cells, *also]))
    layout = {"cells": cells, "tiles": tuple(range(len(cells))), "houses": [castle, maine], "step": step}
    return replace(RULES.start(2, 0, first="castle"), **layout | fields)


def spice(state, seat):
    return [mine.spice for mine in state.houses[seat].mines]


def raid(elsewhere, **fields):
    """Castle has just attacked a mine with 4 spice."""
    state = position(
        house((0, 0), {(0, 0): 1}), house(FAR, {(1, 0): 4, FAR: elsewhere}), decayed=True, **fields
    )
    state.play(Exterminate((1, 0)))
    return state


def test_setup():
    state = RULES.start(2, 3, first="maine")
    assert len(state.pile) == 23
    assert state.cells[1] in neighbours(state.cells[0])
    assert [(each.ship, each.mines[0].cell, each.stock) for each in state.houses] == [
        (c, c, 24) for c in state.cells
    ]
    assert (state.to_act(), spice(state, MAINE), spice(state, CASTLE), state.supply) == (MAINE, [1], [0], 99)


def test_the_first_player_is_drawn_by_lot_and_a_rematch_swaps_it():
    assert {RULES.start(2, seed).to_act() for seed in range(20)} == {CASTLE, MAINE}
    for seed in range(4):
        match = new_match("hex", "human,normal", seed)
        again = match.rematch(seed)
        assert (again.to_act(), again.seats) == (1 - match.to_act(), match.seats)


def test_decay_is_any_of_the_last_nine_tiles_and_never_among_the_first_14():
    draws = {RULES.start(2, seed).pile[::-1].index(DECAY) + 1 for seed in range(300)}
    assert draws == set(range(15, 24))


@pytest.mark.parametrize(("left", "chance"), [(23, 0), (10, 0), (9, 1 / 9), (2, 1 / 2), (1, 1)])
def test_the_chance_of_decay(left, chance):
    assert replace(RULES.start(2, 0).view(None), pile=left).decay_chance == chance


@pytest.mark.parametrize(
    ("fields", "after"), [({}, [3, 1, 2]), ({"decayed": True}, [2, 0, 1]), ({"supply": 2}, [3, 1, 1])]
)
def test_exploit_feeds_the_active_houses_mines_oldest_first_until_decay(fields, after):
    state = position(house((0, 0), {(0, 0): 2, (1, 0): 0, (2, 0): 1}), house(FAR, {FAR: 5}), **fields)
    state.begin_turn(tell_nobody)
    assert (spice(state, CASTLE), spice(state, MAINE)) == (after, [5])


def test_players_are_told_when_the_supply_runs_out():
    state = position(house((0, 0), {(0, 0): 1}), house(FAR, {FAR: 1}), "expand", supply=1)
    assert SupplyRanOut() in state.play(Stay())


def test_the_payer_chooses_where_the_excise_comes_from():
    state = position(house((0, 0), {(0, 0): 2, (1, 0): 0, (2, 0): 1}, hold=3), house(FAR, {FAR: 5}), "excise")
    assert state.legal_moves() == [Pay((0, 0)), Pay((2, 0)), Pay(None)]
    assert state.why_not(Pay(FAR)) == "You can pay only from your own mines or your hold."
    state.play(Pay(None))
    assert (state.houses[CASTLE].hold, state.spent) == (2, 1)


def test_a_tile_is_drawn_seen_and_placed_and_the_ship_may_expand_to_any_empty_neighbour():
    state = position(house((0, 0), {(0, 0): 1}), house((1, 0), {(1, 0): 1}), also=[(0, 1)])
    assert state.legal_moves() == [Explore()]
    top = state.pile[-1]
    state.play(Explore())
    assert state.view(MAINE).drawn == top
    assert {move.cell for move in state.legal_moves()} == {(-1, 1), (-1, 0), (0, -1), (1, -1)}
    state.play(Place((-1, 0)))
    assert state.legal_moves() == [Expand((0, 1)), Expand((-1, 0))]
    state.play(Expand((0, 1)))
    assert state.houses[CASTLE] == house((0, 1), {(0, 0): 1, (0, 1): 0}, stock=19)
    assert state.to_act() == MAINE


def test_mines_stop_as_soon_as_decay_is_drawn_and_it_is_crossed_but_never_mined():
    state = position(house((0, 0), {(0, 0): 3}), house(FAR, {FAR: 3}), also=[(0, 1)], pile=(DECAY,))
    state.play(Explore())
    state.play(Place((1, 0)))
    assert state.legal_moves() == [Expand((0, 1)), Fly((1, 0))]
    assert state.why_not(Expand((1, 0))) == "The Decay tile cannot be mined."
    state.play(Fly((1, 0)))
    assert (len(state.houses[CASTLE].mines), spice(state, MAINE)) == (1, [3])


def test_exploring_is_skipped_with_no_tile():
    castle, maine = house((0, 0), {(0, 0): 1}), house(FAR, {FAR: 1})
    assert position(castle, maine, also=[(1, 0)], pile=()).legal_moves() == [Expand((1, 0))]


def ringed(**fields):
    return position(house((0, 0), {(0, 0): 1}), house(FAR, {FAR: 1}), also=neighbours((0, 0)), **fields)


def test_a_ship_with_a_tile_on_every_side_lays_the_new_one_on_a_nearest_free_place():
    state = ringed()
    assert state.legal_moves() == [Explore()]
    state.play(Explore())
    assert [distance((0, 0), move.cell) for move in state.legal_moves()] == [2] * 12
    assert "one of the nearest free places" in state.why_not(Place((3, 0)))
    assert not list(RULES.routines(state.view(CASTLE), state.legal_moves()))
    state.play(Place((2, 0)))
    assert state.legal_moves() == [Expand(cell) for cell in neighbours((0, 0))]


def test_with_the_house_rule_such_a_ship_draws_no_tile():
    assert not RULES.start(2, 0, no_room_no_tile=True).explores_afar
    assert ringed(explores_afar=False).legal_moves() == [Expand(cell) for cell in neighbours((0, 0))]


def test_a_ship_that_cannot_place_a_mine_flies_or_else_stays():
    maine = house((0, 1), {(-1, 0): 1})
    walled_in = position(house((0, 0), {(1, 0): 1}), maine, "expand")
    assert walled_in.legal_moves() == [Fly((1, 0))]
    no_stock = position(house((0, 0), {(1, 0): 1}, stock=0), maine, "expand", also=[(0, -1)])
    assert no_stock.legal_moves() == [Fly((1, 0)), Fly((0, -1))]
    assert position(house((0, 0), {(0, 0): 1}), maine, pile=()).legal_moves() == [
        Stay(),
        Exterminate((-1, 0)),
    ]


def test_the_enemy_ships_hex_cannot_be_attacked_nor_any_after_exploring():
    state = position(house((0, 0), {(0, 0): 1}), house((1, 0), {(1, 0): 1, (0, 1): 1}))
    assert state.legal_moves() == [Explore(), Exterminate((0, 1))]
    assert state.why_not(Exterminate((1, 0))) == "A ship cannot move onto the enemy ship's tile."
    state.play(Explore())
    state.play(Place((-1, 0)))
    assert state.why_not(Exterminate((0, 1))) == "You explored this turn, so you cannot also attack."


def test_running_away_gives_the_attacker_4_and_places_no_mine():
    state = raid(elsewhere=2)
    assert (state.to_act(), state.legal_moves()) == (MAINE, [RunAway(), SlashAndBurn()])
    state.play(RunAway())
    assert state.houses == [house((1, 0), {(0, 0): 1}, hold=4), house(FAR, {FAR: 2})]


def test_slash_and_burn_gives_0_and_costs_the_defender_1_from_elsewhere():
    state = raid(elsewhere=2)
    state.play(SlashAndBurn())
    assert state.why_not(Pay((1, 0))) == "Slash and burn cannot be paid from the attacked mine."
    state.play(Pay(FAR))
    assert state.houses == [house((1, 0), {(0, 0): 1}), house(FAR, {FAR: 1})]
    assert (state.spent, state.to_act(), state.step) == (5, MAINE, "excise")


def test_with_all_its_spice_on_the_attacked_hex_a_house_can_only_run():
    assert raid(elsewhere=0).legal_moves() == [RunAway()]


def test_with_three_mines_a_destroyed_one_returns():
    assert RULES.start(2, 0, three_mines=True).houses[CASTLE].stock == 2
    state = raid(elsewhere=2, mines_return=True)
    state.play(RunAway())
    assert state.houses[MAINE].stock == 21


@pytest.mark.parametrize(
    ("maine_spice", "decayed", "winners"), [(1, True, (MAINE,)), (0, False, (MAINE,)), (0, True, ())]
)
def test_when_castle_cannot_pay_maine_wins_if_it_can_pay_on_its_next_turn(maine_spice, decayed, winners):
    state = position(house((0, 0), {}), house(FAR, {FAR: maine_spice}), decayed=decayed)
    state.begin_turn(tell_nobody)
    assert state.outcome().winners == winners


def test_supply_board_holds_and_spent_are_always_100():
    for seed in range(20):
        state = RULES.start(2, seed)
        for _ in walk(state, seed):
            board, holds = sum(spice(state, CASTLE) + spice(state, MAINE)), sum(h.hold for h in state.houses)
            assert state.supply + board + holds + state.spent == 100


def test_the_normal_player_takes_the_raid_that_wins():
    state = position(house((0, 0), {(0, 0): 1}), house(FAR, {(1, 0): 4}), decayed=True)
    assert new_match("hex", "normal,normal", origin=state).computer_move() == Exterminate((1, 0))


def test_the_normal_player_risks_decay_rather_than_leave_its_last_mine_to_the_enemy():
    castle, maine = house((0, 0), {(0, 0): 0}), house((1, 0), {(0, 1): 5, FAR: 9})
    state = position(castle, maine, also=[(q, 7) for q in range(18)], pile=(22, DECAY, 23))
    assert state.legal_moves() == [Explore(), Exterminate((0, 1))]
    choices = {RULES.choose(state.view(CASTLE), state.legal_moves(), Chance(luck)) for luck in range(12)}
    assert choices == {Explore()}
