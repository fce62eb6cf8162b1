"""The legal moves, worked out from public facts alone. The state, the refusals and the scene all use this."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from game.rules.arc.moves import Aim, ArcMove, Jettison, Pay, Post, Swap
from game.rules.arc.pieces import ATTACKS, Cards, Hazard, Structure
from game.rules.arc.ship import BRIDGE, Cell, Crew, Ship

Hindrance = Literal[
    "no order", "damaged", "usage", "no cargo", "no tiles", "full crew", "no bunk", "full shields", "sound",
    "no target",
]  # fmt: skip


def designations(cards: Cards, ship: Ship) -> list[ArcMove]:
    free = [member for member in ship.crew if not member.done]
    if not free:
        return []
    return [*_designations(tuple(free), tuple(ship.with_room(cards)))]


@lru_cache(maxsize=16)  # a position's moves are listed once to choose from, and again to check the choice
def _designations(free: tuple[Crew, ...], room: tuple[Cell, ...]) -> list[ArcMove]:
    crowded = [member for member in free if member.cell not in room]
    moves: list[ArcMove] = []
    for number, post, _ in free:
        moves += [Post(number, cell) for cell in room if cell != post]
        if crowded:
            moves += [Swap(number, other) for other, cell, _ in crowded if cell != post]
    return moves


def ready_posts(cards: Cards, ships: Sequence[Ship], seat: int, deck: int) -> list[Cell]:
    """The tiles on which a crew member can act now."""
    posts = dict.fromkeys(member.cell for member in ships[seat].crew if not member.done)
    return [cell for cell in posts if hindrance(cards, ships, seat, cell, deck) is None]


def hindrance(cards: Cards, ships: Sequence[Ship], seat: int, cell: Cell, deck: int) -> Hindrance | None:
    """What would stop a crew member on this tile from acting."""
    ship = ships[seat]
    tile = cards.structures[ship.tile_at(cell)]
    if not tile.has_order:
        return "no order"
    if cell in ship.damaged:
        return "damaged"
    if not (ship.affords(tile.usage) or ship.unloaded(cell).affords(tile.usage)):
        return "usage"
    match tile.action:
        case None if not (tile.gain or ship.cargo_at(cell)):
            return "no cargo"
        case "explore" | "salvage" | "scan" if not deck:
            return "no tiles"
        case "wake" if len(ship.crew) >= cards.most_crew:
            return "full crew"
        case "wake" if ship.free_bunk(cards) is None:
            return "no bunk"
        case "shield" if ship.shields >= cards.most_shields:
            return "full shields"
        case "repair" if not (ship.damaged or tile.gain or ship.cargo_at(cell)):
            return "sound"
        case action if action in ATTACKS and not any(aims(ships, seat, tile)):
            return "no target"
    return None


def aims(ships: Sequence[Ship], seat: int, weapon: Structure) -> Iterator[Aim]:
    """Every target of a weapon. A ship with nobody aboard cannot be attacked."""
    for rival, ship in enumerate(ships):
        if rival != seat and ship.crew:
            for cell in (None,) if weapon.aims_at_a_ship else ship.cells:
                if can_hit(weapon, ship, cell):
                    yield Aim(rival, cell)


def can_hit(weapon: Structure, ship: Ship, cell: Cell | None) -> bool:
    """Whether a weapon may be aimed at a whole ship, or at this tile of it."""
    if cell is None:
        return weapon.action == "missile" or bool(ship.up_to(weapon.loot))
    if weapon.action == "disable":
        return cell != BRIDGE and cell not in ship.damaged
    return cell != BRIDGE and not ship.aboard(cell) and not ship.adrift_without(cell)


def can_pay(ship: Ship, hazard: Hazard) -> bool:
    return any(map(ship.affords, hazard.damage))


def tile_will_do(ship: Ship, hazard: Hazard) -> bool:
    """Whether a tile may be given up in place of a hazard's damage."""
    return hazard.or_tile or not can_pay(ship, hazard)


def payments(ship: Ship, hazard: Hazard) -> list[ArcMove]:
    moves: list[ArcMove] = [Pay(cost) for cost in hazard.damage if ship.affords(cost)]
    return [*moves, *map(Jettison, ship.expendable())] if tile_will_do(ship, hazard) else moves
