"""ARC's moves that make themselves, its routines and its warning."""

from msgspec.structs import replace

from game.rules.arc import RULES, pace
from game.rules.arc.moves import Aim, Finish, Jettison, Order, Starve
from game.rules.arc.ship import Crew, Ship

_ROW = ("bridge", "solar", "algae", "workshop", "hydroponics", "hangar", "missiles", "pods")
_AT = {tile: (across, 0) for across, tile in enumerate(_ROW)}


def working(*posts, energy=5, step="order", damaged=()):
    """Seat 0 of three is to act, with a ship in one row and a crew member on each tile named."""
    state = RULES.start(3, 1)
    crew = tuple(Crew(number, _AT[tile]) for number, tile in enumerate(posts, start=1))
    state.ships[0] = Ship(tuple(_AT.values()), _ROW, crew, 5, energy, damaged=tuple(map(_AT.get, damaged)))
    return replace(state, first=0, active=0, deciding=0, phase="orders", step=step, deck=("solar",) * 5)


def orders(*tiles):
    return [Order(_AT[tile]) for tile in tiles]


def obvious(state):
    return RULES.obvious_move(state.view(0), state.legal_moves())


def run(state, routine):
    assert routine in RULES.routines(state.view(0), state.legal_moves())
    made = []
    while state.to_act() == 0 and (move := routine.next_move(state.view(0), state.legal_moves())):
        state.apply(move)
        made.append(move)
    return made


def test_orders_end_themselves_when_none_can_be_given_even_with_tiles_scanned():
    assert obvious(replace(working("missiles", energy=3), scanned=(2, 0, 0))) == Finish()
    assert obvious(working("missiles", energy=4)) is None


def test_hunger_chooses_by_itself_only_among_crew_on_one_tile():
    assert obvious(working("hangar", "hangar", step="starve")) == Starve(1)
    assert obvious(working("hangar", "solar", step="starve")) is None


def test_free_income_spends_nothing_and_includes_what_it_repairs():
    state = working("hydroponics", "solar", "algae", "algae", "workshop", damaged=("solar",))
    assert run(state, pace.CollectIncome()) == orders("algae", "algae", "workshop", "solar")
    assert (state.ship.energy, state.ship.supply) == (10, 9)


def test_a_workshop_waits_while_it_may_be_needed_between_two_draws():
    assert run(working("workshop", "solar", "hangar", "hangar"), pace.CollectIncome()) == orders("solar")


def test_working_the_ship_makes_stores_first_and_stops_at_a_draw():
    state = working("hangar", "hangar", "hydroponics", "solar")
    assert run(state, pace.work_ship(state.view(0))) == orders("solar", "hydroponics", "hangar")
    assert state.step == "attach"


def test_working_the_ship_neither_fires_nor_spends_what_a_weapon_needs():
    state = working("solar", "hydroponics", "missiles", "hangar")
    assert run(state, pace.work_ship(state.view(0))) == orders("solar", "hydroponics")
    assert pace.work_ship(working("solar", "hydroponics", "missiles", energy=2).view(0)) is None


def test_firing_collects_the_income_that_pays_for_it_and_aims():
    state = working("missiles", "solar", energy=2)
    assert run(state, pace.Fire(1, Aim(2))) == [*orders("solar", "missiles"), Aim(2)]
    assert state.to_act() == 2
    assert not any(pace.attacks(working("missiles", "solar", energy=1).view(0)))


def test_a_weapon_with_two_crew_fires_once():
    assert run(working("pods", "pods"), pace.Fire(1, Aim(1))) == [*orders("pods"), Aim(1)]


def test_losing_the_whole_crew_is_warned_of_only_if_it_can_be_avoided():
    view = working("hangar", step="jettison").view(0)
    assert "all your crew" in RULES.warning(view, Jettison(_AT["solar"]))
    assert RULES.warning(view, Jettison(_AT["pods"])) is None
    assert RULES.warning(working("pods", step="jettison").view(0), Jettison(_AT["pods"])) is None
