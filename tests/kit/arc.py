"""Positions of ARC, for the tests of its rules."""

from msgspec.structs import replace

import game
from game.chance import Chance
from game.rules.arc.moves import Finish, Jettison, Order
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE, Crew, Ship

RULES = game.load("arc")
EAST, WEST, FAR_EAST = (1, 0), (-1, 0), (2, 0)
ANY_TILE = [Jettison(WEST), Jettison(BRIDGE), Jettison(EAST)]
ONE_ENERGY, ONE_SUPPLY = Stores(energy=1), Stores(supply=1)


def ship(tile="solar", posts=(EAST,), **fields):
    """Housing, the Bridge and one more tile, in a row. A spare hand on the Bridge keeps its orders open."""
    crew = tuple(Crew(number, cell) for number, cell in enumerate((*posts, BRIDGE), start=1))
    plain = Ship((WEST, BRIDGE, EAST), ("housing", "bridge", tile), crew, supply=12, energy=12)
    plain = replace(plain, bridge_last=False)
    return replace(plain, **fields)


def long_ship(posts=(FAR_EAST,), **fields):
    """The same, with a Reactor that hangs on by the Solar Array."""
    tiles = ("housing", "bridge", "solar", "reactor")
    return ship(posts=posts, cells=(WEST, BRIDGE, EAST, FAR_EAST), tiles=tiles, **fields)


def bridge_only(crew=1, **fields):
    return ship(posts=(BRIDGE,) * (crew - 1), cells=(BRIDGE,), tiles=("bridge",), **fields)


def position(*ships, phase="orders", deck=("algae", "cryo", "tug", "ion")):
    """The first seat is about to begin this phase."""
    ships = [*ships, ship()] if len(ships) == 1 else list(ships)
    step = {"designation": "designate", "orders": "order"}[phase]
    start = RULES.start(len(ships), 0)
    return replace(start, ships=ships, deck=deck, first=0, active=0, deciding=0, phase=phase, step=step)


def at_maintenance(*ships):
    state = position(*ships)
    while state.phase == "orders":
        state.play(Finish())
    return state


def ordered(tile, *rivals, deck=("algae", "cryo", "tug", "ion"), **fields):
    state = position(ship(tile, **fields), *rivals, deck=deck)
    state.play(Order(EAST))
    return state


def meeting(hazard, *rivals, **fields):
    """The hazard has been drawn, and the Hangar's 1 energy paid."""
    return ordered("hangar", *rivals, deck=(hazard, "algae"), **fields)


def stores(state, seat=0):
    return state.ships[seat].energy, state.ships[seat].supply


def paid(hazard, *rivals):
    state = meeting(hazard, *rivals)
    state.play(state.legal_moves()[0])
    return state


def maintained(*ships):
    state = at_maintenance(*ships)
    while state.legal_moves() and state.phase == "maintenance":
        state.play(state.legal_moves()[0])
    return state


def normal_move(state):
    return RULES.choose(state.view(state.to_act()), state.legal_moves(), Chance.seeded(0))
