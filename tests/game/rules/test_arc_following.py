"""What ARC's log says of causes, what heads a turn, and who is ahead."""

import pytest
from msgspec.structs import replace

from game.rules.arc import RULES
from game.rules.arc.moves import Aim, Finish, Jettison, Order, Pay, Post
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import Crew, Ship

NAMES = ("Ada", "Ben", "Cy")
_ROW = ("bridge", "solar", "missiles", "ion", "hangar")
SOLAR, MISSILES, ION, HANGAR = ((across, 0) for across in range(1, 5))
_SHIP = Ship(
    ((0, 0), SOLAR, MISSILES, ION, HANGAR),
    _ROW,
    tuple(Crew(number, cell) for number, cell in enumerate((SOLAR, MISSILES, ION, HANGAR), start=1)),
    supply=9,
    energy=9,
    bridge_last=False,
)


def position(phase="orders", step="order", top="solar", shields=0):
    ships = [replace(_SHIP, shields=shields)] * 3
    start = RULES.start(3, 1)
    return replace(start, ships=ships, first=0, active=0, deciding=0, phase=phase, step=step, deck=(top,) * 3)


def told(state, *moves):
    return [event for move in moves for event in state.play(move)]


@pytest.mark.parametrize(
    ("setting", "moves", "line"),
    [
        ({}, [Order(MISSILES), Aim(1)], "Ben is hit by Ada's Missile Battery, and must give up a tile."),
        (
            {},
            [Order(MISSILES), Aim(1), Jettison(HANGAR)],
            "Ben gives up the Hangar to Ada's Missile Battery. Lost with it: 1 crew.",
        ),
        ({}, [Order(ION), Aim(2, SOLAR)], "Cy's Solar Array is damaged by Ada's Ion Cannon."),
        ({"shields": 1}, [Order(ION), Aim(2, SOLAR)], "Cy's shield stops Ada's Ion Cannon, and is spent."),
        (
            {"top": "radiation"},
            [Order(HANGAR), Pay(Stores(supply=1))],
            "Ada loses a crew member to the Radiation Burst.",
        ),
        (
            {"top": "asteroid"},
            [Order(HANGAR), Jettison(HANGAR)],
            "Ada gives up the Hangar to the Asteroid. Lost with it: 1 crew.",
        ),
        (
            {"phase": "maintenance", "step": "jettison"},
            [Jettison((0, 0))],
            "Ada gives up the Bridge for maintenance.",
        ),
    ],
)
def test_the_log_gives_the_cause(setting, moves, line):
    assert line in [RULES.narrate(event, RULES.cards, NAMES) for event in told(position(**setting), *moves)]


@pytest.mark.parametrize(
    ("step", "moves", "words"),
    [
        ("order", [Order(SOLAR), Order(ION), Aim(2, SOLAR), Order(MISSILES), Aim(1)], "Ada fires on Ben"),
        ("order", [Order(SOLAR), Order(HANGAR)], "Ada finds the Solar Array"),
        ("designate", [Post(2, HANGAR), Post(1, MISSILES), Finish()], "Ada crews the Missile Battery"),
        ("designate", [Finish()], "Ada moves no crew"),
    ],
)
def test_a_turn_is_headed_by_what_matters_most_to_the_others(step, moves, words):
    events = told(position("orders" if step == "order" else "designation", step), *moves)
    headlines = filter(None, (RULES.headline(event, RULES.cards, NAMES) for event in events))
    assert max(headlines, key=lambda each: each.weight).text == words


def test_most_tiles_are_ahead_and_then_most_crew():
    state = position()
    assert RULES.ahead(state.view(None)) == ()
    state.ships[0] = _SHIP.without((0, 0))
    state.ships[1] = _SHIP.less_crew(1)
    assert RULES.ahead(state.view(None)) == (2,)
    state.ships[1] = replace(state.ships[1], dock=("solar",))
    assert RULES.ahead(state.view(None)) == (1,)


def test_doing_maintenance_first_does_not_put_a_ship_behind():
    state = position("maintenance", "jettison")
    for _ in range(3):
        state.play(Jettison((0, 0)))
        assert RULES.ahead(state.view(None)) == ()
