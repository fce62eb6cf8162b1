"""ARC's moves that make themselves, its routines and its warning."""

from msgspec.structs import replace

from game.rules.arc import RULES, pace
from game.rules.arc.moves import Aim, Attach, Finish, Jettison, Order, Post, Starve
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import Crew, Ship

_ROW = ("bridge", "solar", "algae", "workshop", "reactor", "hangar", "missiles", "pods")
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


def test_hunger_chooses_by_itself():
    assert obvious(working("hangar", "solar", step="starve")) == Starve(1)


def test_free_income_spends_nothing_and_includes_what_it_repairs():
    state = working("reactor", "solar", "algae", "algae", "workshop", damaged=("solar",))
    assert run(state, pace.CollectIncome()) == orders("algae", "algae", "workshop", "solar")
    assert (state.ship.energy, state.ship.supply) == (8, 6)


def loaded(state, **cargo):
    state.ship = replace(state.ship, cargo=tuple((_AT[tile], stores) for tile, stores in cargo.items()))
    return state


def test_an_order_is_free_income_only_if_its_cargo_pays_for_it():
    incomes = [pace.free_income(loaded(working("reactor"), reactor=Stores(supply=n)).view(0)) for n in (1, 2)]
    assert incomes == [[], [_AT["reactor"]]]


def test_exploring_at_an_edge_collects_the_income_draws_once_and_attaches_there():
    state = working("hangar", "hangar", "solar", energy=0)
    assert run(state, pace.Explore(1, (3, 1))) == [*orders("solar", "hangar"), Attach("solar", (3, 1))]


def test_exploring_at_an_edge_leaves_a_hazard_to_the_player():
    state = replace(working("hangar"), deck=("asteroid",))
    assert (run(state, pace.Explore(1, (3, 1))), state.step) == (orders("hangar"), "hazard")


def test_gathering_sends_only_spare_crew_to_the_richest_tiles_and_ends_the_designation():
    state = replace(working("missiles", "solar", "algae", step="designate"), phase="designation")
    view = loaded(state, algae=Stores(supply=2), workshop=Stores(energy=3)).view(0)
    assert run(state, pace.gather(view, "energy")) == [Post(2, _AT["workshop"]), Finish()]


def test_gathering_goes_for_the_store_that_is_asked_for():
    state = replace(working("bridge", step="designate"), phase="designation")
    view = loaded(state, solar=Stores(energy=3), algae=Stores(supply=2)).view(0)
    posts = {each.store: each.posts for each in pace.gatherings(view)}
    assert posts == {"energy": (Post(1, _AT["solar"]),), "supply": (Post(1, _AT["algae"]),)}


def test_gathering_leaves_a_repairer_at_work():
    state = working("workshop", step="designate", damaged=("pods",))
    assert not pace.gatherings(loaded(state, solar=Stores(energy=3)).view(0))


def test_attaching_all_keeps_a_ship_within_four_tiles_each_way():
    state = replace(RULES.start(2, 1), first=0, active=0, deciding=0)
    assert len(run(state, pace.AttachAll())) == 4
    assert [len(set(axis)) for axis in zip(*state.ships[0].cells, strict=True)] == [4, 4]


def test_working_the_ship_makes_stores_first_and_stops_at_a_draw():
    state = working("hangar", "hangar", "reactor", "solar")
    assert run(state, pace.work_ship(state.view(0))) == orders("solar", "reactor", "hangar")
    assert state.step == "attach"


def test_working_the_ship_neither_fires_nor_spends_what_a_weapon_needs():
    state = working("solar", "reactor", "missiles", "hangar")
    assert run(state, pace.work_ship(state.view(0))) == orders("solar", "reactor")
    assert pace.work_ship(working("solar", "hangar", "missiles", energy=3).view(0)) is None


def test_firing_collects_the_income_that_pays_for_it_and_aims():
    state = working("missiles", "solar", energy=3)
    assert run(state, pace.Fire(1, Aim(2))) == [*orders("solar", "missiles"), Aim(2)]
    assert state.to_act() == 2
    assert not any(pace.attacks(working("missiles", "solar", energy=2).view(0)))


def test_a_weapon_with_two_crew_fires_once():
    assert run(working("pods", "pods"), pace.Fire(1, Aim(1))) == [*orders("pods"), Aim(1)]


def test_losing_the_whole_crew_is_warned_of_only_if_it_can_be_avoided():
    view = working("hangar", step="jettison").view(0)
    assert "all your crew" in RULES.warning(view, Jettison(_AT["solar"]))
    assert RULES.warning(view, Jettison(_AT["pods"])) is None
    assert RULES.warning(working("pods", step="jettison").view(0), Jettison(_AT["pods"])) is None
