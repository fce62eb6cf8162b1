"""What an order does. Each rule returns the step that follows it, which is "order" once all is resolved."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.rules.arc import allowed, events
from game.rules.arc.moves import Aim
from game.rules.arc.pieces import MOST_CREW, Step, Tile
from game.rules.arc.ship import BRIDGE, Cell
from game.state import Tell

if TYPE_CHECKING:
    from game.rules.arc.state import ArcState


def give(state: "ArcState", cell: Cell, tell: Tell) -> Step:
    """A crew member pays their tile's usage, and resolves its event."""
    state.working = next(member.number for member in state.ship.aboard(cell) if not member.done)
    order = state.order
    state.ship = state.ship.posted(state.working, cell).minus(order.usage).plus(order.gain)
    tell(events.Ordered(state.active, state.ship.tile_at(cell)))
    match order.action:
        case "explore" | "salvage":
            return _explore(state, order.action == "explore", tell)
        case "scan":
            return _scan(state, order.depth, tell)
        case "missile" | "raid" | "disable" | "seize":
            aim, *others = allowed.aims(state.ships, state.active, order)
            return "aim" if others else attack(state, aim, tell)
        case "wake":
            _wake(state, tell)
        case "shield":
            state.ship = replace(state.ship, shields=state.ship.shields + 1)
            tell(events.Shielded(state.active))
        case "repair" if state.ship.damaged:
            tell(events.Repaired(state.active, len(state.ship.damaged)))
            state.ship = replace(state.ship, damaged=())
    return "order"


def _wake(state: "ArcState", tell: Tell) -> None:
    ship, bunk = state.ship, state.ship.free_bunk(state.cards)
    assert bunk is not None
    state.ship = ship.posted(next(n for n in range(1, MOST_CREW + 1) if not ship.member(n)), bunk)
    tell(events.Woke(state.active))


# The exploration deck


def _explore(state: "ArcState", exposed: bool, tell: Tell) -> Step:
    tile = _take(state, 0)
    tell(events.Drew(state.active, tile, harmful=exposed and tile in state.cards.hazards))
    if tile in state.cards.structures:
        state.ship = replace(state.ship, dock=(tile,), finds=state.ship.finds + 1)
        return "attach"
    if exposed:
        state.hazard = tile
        return "hazard"
    state.discard += (tile,)
    return "order"


def _scan(state: "ArcState", depth: int, tell: Tell) -> Step:
    seen, known = state.deck[:depth], list(state.scanned)
    known[state.active] = max(known[state.active], len(seen))
    state.scanned = tuple(known)
    tell(events.Scanned(state.active, len(seen)))
    tell(events.Saw(state.active, seen, only=(state.active,)))
    return "scan"


def remove(state: "ArcState", place: int, tell: Tell) -> Step:
    tell(events.Removed(state.active, state.deck[place]))
    state.discard += (_take(state, place),)
    return "order"


def _take(state: "ArcState", place: int) -> Tile:
    """Whoever had scanned this tile still knows the others that they saw."""
    tile, state.deck = state.deck[place], state.deck[:place] + state.deck[place + 1 :]
    state.scanned = tuple([known - (place < known) for known in state.scanned])
    return tile


def suffer(state: "ArcState", tell: Tell) -> Step:
    """The event that follows a hazard's damage. Whoever drew it may have gone with a tile by now."""
    hazard, ship = state.peril, state.ship
    finder = ship.member(state.working)
    match hazard.event:
        case "breach" if ship.crew:
            return "jettison"
        case "short" if finder and finder.cell != BRIDGE:
            _damage(state, state.active, finder.cell, tell)
        case "casualty" if finder:
            state.ship = ship.less_crew(finder.number)
            tell(events.LostCrew(state.active, hunger=False))
        case "blackout" if ship.shields:
            state.ship = replace(ship, shields=0)
            tell(events.LostShields(state.active))
        case "windfall":
            for seat, rival in enumerate(state.ships):
                if seat != state.active and rival.crew:
                    state.ships[seat] = rival.plus(hazard.spoils)
                    tell(events.Gained(seat, hazard.spoils))
    return "order"


# Rivals


def attack(state: "ArcState", aim: Aim, tell: Tell) -> Step:
    weapon, rival, target = state.order, aim.seat, state.ships[aim.seat]
    state.ship = replace(state.ship, attacks=state.ship.attacks + 1)
    if target.shields:
        state.ships[rival] = replace(target, shields=target.shields - 1)
        tell(events.Deflected(rival))
    elif weapon.action == "missile":
        state.deciding = rival
        tell(events.Struck(rival))
        return "jettison"
    elif aim.cell is None:
        loot = target.up_to(weapon.loot)
        state.ships[rival], state.ship = target.minus(loot), state.ship.plus(loot)
        tell(events.Raided(state.active, rival, loot))
    elif weapon.action == "seize":
        tile = target.tile_at(aim.cell)
        state.ships[rival], state.ship = target.without(aim.cell), replace(state.ship, dock=(tile,))
        tell(events.Seized(state.active, rival, tile))
        return "attach"
    else:
        _damage(state, rival, aim.cell, tell)
    return "order"


def _damage(state: "ArcState", seat: int, cell: Cell, tell: Tell) -> None:
    state.ships[seat] = state.ships[seat].with_damage(cell)
    tell(events.Damaged(seat, state.ships[seat].tile_at(cell)))
