"""What an order does. Each rule returns the step that follows it, which is "order" once all is resolved."""

from msgspec.structs import replace

from game.rules.arc import choices, events
from game.rules.arc.moves import Aim
from game.rules.arc.pieces import Step, Stores, Tile
from game.rules.arc.position import Position
from game.rules.arc.ship import BRIDGE, Cell
from game.state import Tell


def give(position: Position, cell: Cell, tell: Tell) -> Step:
    """A crew member takes their tile's cargo, pays its usage, and resolves its event."""
    position.working = next(member.number for member in position.ship.aboard(cell) if not member.done)
    order, tile, cargo = position.order, position.ship.tile_at(cell), position.ship.cargo_at(cell)
    position.ship = position.ship.posted(position.working, cell).after_order(cell, order)
    tell(events.Ordered(position.active, tile, cargo))
    match order.action:
        case "explore" | "salvage":
            return _explore(position, order.action == "explore", tell)
        case "scan":
            return _scan(position, order.depth, tell)
        case "missile" | "raid" | "disable" | "seize":
            aim, *others = choices.aims(position.ships, position.active, order)
            return "aim" if others else attack(position, aim, tell)
        case "wake":
            _wake(position, tell)
        case "shield":
            position.ship = replace(position.ship, shields=position.ship.shields + 1)
            tell(events.Shielded(position.active))
        case "repair" if position.ship.damaged:
            tell(events.Repaired(position.active, len(position.ship.damaged)))
            position.ship = replace(position.ship, damaged=())
    return "order"


def _wake(position: Position, tell: Tell) -> None:
    ship, bunk = position.ship, position.ship.free_bunk(position.cards)
    assert bunk is not None
    number = next(n for n in range(1, position.cards.most_crew + 1) if not ship.member(n))
    position.ship = ship.posted(number, bunk)
    tell(events.Woke(position.active))


# The exploration deck


def _explore(position: Position, exposed: bool, tell: Tell) -> Step:
    tile = _take(position, 0)
    tell(events.Drew(position.active, tile, harmful=exposed and tile in position.cards.hazards))
    if tile in position.cards.structures:
        position.ship = replace(position.ship, dock=(tile,), finds=position.ship.finds + 1)
        return "attach"
    if exposed:
        position.hazard = tile
        return "hazard"
    position.discard += (tile,)
    return "order"


def _scan(position: Position, depth: int, tell: Tell) -> Step:
    seen, known = position.deck[:depth], list(position.scanned)
    known[position.active] = max(known[position.active], len(seen))
    position.scanned = tuple(known)
    tell(events.Scanned(position.active, len(seen)))
    tell(events.Saw(position.active, seen, only=(position.active,)))
    return "scan"


def remove(position: Position, place: int, tell: Tell) -> Step:
    tell(events.Removed(position.active, position.deck[place]))
    position.discard += (_take(position, place),)
    return "order"


def _take(position: Position, place: int) -> Tile:
    """Take a tile out of the deck. Anyone who had scanned it still knows the other tiles that they saw."""
    tile, position.deck = position.deck[place], position.deck[:place] + position.deck[place + 1 :]
    position.scanned = tuple([known - 1 if place < known else known for known in position.scanned])
    return tile


def suffer(position: Position, tell: Tell) -> Step:
    """Resolve the event that follows a hazard's damage.

    The crew member who drew the hazard may already have been lost, with a tile that was given up to pay for
    it.
    """
    hazard, ship, cause = position.current_hazard, position.ship, position.hazard
    assert cause is not None
    finder = ship.member(position.working)
    match hazard.event:
        case "breach" if ship.crew:
            return "jettison"
        case "short" if finder and finder.cell != BRIDGE:
            _damage(position, position.active, finder.cell, cause, tell)
        case "casualty" if finder:
            position.ship = ship.less_crew(finder.number)
            tell(events.LostCrew(position.active, cause))
        case "blackout" if ship.shields:
            position.ship = replace(ship, shields=0)
            tell(events.LostShields(position.active, cause))
        case "windfall":
            for seat, rival in enumerate(position.ships):
                if seat != position.active and rival.crew:
                    position.ships[seat] = rival.plus(hazard.spoils)
                    tell(events.Gained(seat, hazard.spoils, cause))
    return "order"


# Rivals


def attack(position: Position, aim: Aim, tell: Tell) -> Step:
    weapon, rival, target = position.order, aim.seat, position.ships[aim.seat]
    position.ship = replace(position.ship, attacks=position.ship.attacks + 1)
    if target.shields:
        position.ships[rival] = replace(target, shields=target.shields - 1)
        tell(events.Deflected(rival, position.attack))
    elif weapon.action == "missile":
        position.deciding = rival
        tell(events.Struck(rival, position.attack))
        return "jettison"
    elif aim.cell is None:
        loot = target.up_to(weapon.loot)
        position.ships[rival], position.ship = target.minus(loot), position.ship.plus(loot)
        tell(events.Raided(position.active, rival, loot))
    elif weapon.action == "seize":
        tile = target.tile_at(aim.cell)
        position.ships[rival], position.ship = target.without(aim.cell), replace(position.ship, dock=(tile,))
        tell(events.Seized(position.active, rival, tile, aim.cell))
        plunder(position, rival, target.cargo_at(aim.cell), tell)
        return "attach"
    else:
        _damage(position, rival, aim.cell, position.attack, tell)
    return "order"


def plunder(position: Position, rival: int, cargo: Stores, tell: Tell) -> None:
    """The attacker takes the cargo that went with a rival's tiles."""
    if cargo:
        position.ships[position.active] = position.ships[position.active].plus(cargo)
        tell(events.Plundered(position.active, rival, cargo))


def _damage(position: Position, seat: int, cell: Cell, cause: events.Cause, tell: Tell) -> None:
    position.ships[seat] = position.ships[seat].with_damage(cell)
    tell(events.Damaged(seat, position.ships[seat].tile_at(cell), cell, cause))
