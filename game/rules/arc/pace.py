"""What saves a person clicks in ARC: moves that make themselves, routines, and a warning.

None of it reads the scanned tiles, which are the game's only secret.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.routine import Routine
from game.rules.arc import choices
from game.rules.arc.moves import Aim, ArcMove, Jettison, Order
from game.rules.arc.pieces import ATTACKS, Structure
from game.rules.arc.ship import Cell, Crew, Ship
from game.rules.arc.view import ArcView
from game.state import Move


class CollectIncome(Routine, frozen=True):
    """Give every order that gains stores and costs nothing."""

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        return next(map(Order, free_income(view)), None)


class WorkShip(Routine, frozen=True):
    """Give the orders that `work_plan` listed, to these crew members in turn."""

    crew: tuple[int, ...]

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        waiting = {member.number: Order(member.cell) for member in _waiting(view)}
        return next((waiting[number] for number in self.crew if waiting.get(number) in legal), None)


class Fire(Routine, frozen=True):
    """Collect the free income, give one crew member's order to attack, and aim it."""

    crew: int
    aim: Aim

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        if view.step == "aim":
            return self.aim
        gunner = next((member for member in _waiting(view) if member.number == self.crew), None)
        if gunner is None:
            return None
        return CollectIncome().next_move(view, legal) or Order(gunner.cell)


def obvious_move(view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
    """The only move, or the loss of one of several crew members who all stand on one tile."""
    if view.step == "scan":  # even a single tile must be looked at
        return None
    if view.step == "starve" and len({member.cell for member in view.ship.crew}) == 1:
        return legal[0]
    return legal[0] if len(legal) == 1 else None


def routines(view: ArcView) -> Iterator[Routine]:
    if free_income(view):
        yield CollectIncome()
    if work := work_ship(view):
        yield work
    yield from attacks(view)


def warning(view: ArcView, move: Move) -> str | None:
    """Giving up the tile that the whole crew depends on puts a ship out."""
    ship = view.ship
    if not isinstance(move, Jettison) or ship.without(move.cell).crew:
        return None
    if any(ship.without(cell).crew for cell in ship.expendable()):
        return "You would lose all your crew with that tile, and be out of the game."
    return None


def free_income(view: ArcView) -> list[Cell]:
    """The tile of each crew member who can gain stores for nothing now.

    A repair is held back while two crew wait to explore from one tile, since a hazard that the first draws
    may damage it.
    """
    waiting = [(member.cell, view.structure(view.to_act, member.cell)) for member in _waiting(view)]
    explorers = [cell for cell, tile in waiting if tile.action == "explore"]
    hold_repairs = len(set(explorers)) < len(explorers)
    return [
        cell
        for cell, tile in waiting
        if _is_free_income(tile) and not view.hindrance(cell) and not (tile.action and hold_repairs)
    ]


def work_plan(view: ArcView) -> list[Crew]:
    """Who would act, in order, if the whole crew were told to work.

    The plan is the free income, then the other orders that make stores, then waking and shields, then one
    scan or draw, whose result needs an answer. It never fires a weapon, and while a weapon waits it stops
    after making stores. It also stops before spending what another waiting crew member could have used.
    """
    free, ship = free_income(view), view.ship
    tiles = {member: view.structure(view.to_act, member.cell) for member in _waiting(view)}
    plan = [member for member in tiles if member.cell in free]
    for member in plan:
        ship = _after_order(ship, member, tiles[member])
    others = [member for member, tile in tiles.items() if member not in plan and not _is_free_income(tile)]
    others.sort(key=lambda member: _place_in_the_plan(tiles[member]))
    while able := [member for member in others if _can_act(view, ship, member)]:
        member, *rest = able
        tile = tiles[member]
        if tile.action in ATTACKS:
            break
        ship = _after_order(ship, member, tile)
        if not all(ship.affords(tiles[other].usage) for other in rest):
            break
        plan.append(member)
        others.remove(member)
        if tile.action in ("scan", "explore", "salvage"):
            break
    return plan


def work_ship(view: ArcView) -> WorkShip | None:
    """The routine for `work_plan`, if it does more than one order, and more than `CollectIncome`."""
    plan = work_plan(view)
    if len(plan) > max(1, len(free_income(view))):
        return WorkShip(tuple(member.number for member in plan))
    return None


def attacks(view: ArcView) -> Iterator[Fire]:
    """Each weapon that can be fired once the free income is in, at each of its targets."""
    free, ship, next_to_act = free_income(view), view.ship, dict[Cell, Crew]()
    for member in _waiting(view):
        next_to_act.setdefault(member.cell, member)
        if member.cell in free:
            ship = _after_order(ship, member, view.structure(view.to_act, member.cell))
    for cell, member in next_to_act.items():
        weapon = view.structure(view.to_act, cell)
        if weapon.action in ATTACKS and _can_act(view, ship, member):
            aims = list(choices.aims(view.ships, view.to_act, weapon))
            if free or len(aims) > 1:  # otherwise the order alone does it all
                yield from (Fire(member.number, aim) for aim in aims)


def _waiting(view: ArcView) -> list[Crew]:
    """The crew who have not yet acted, while an order may be given."""
    return [member for member in view.ship.crew if not member.done] if view.step == "order" else []


def _is_free_income(tile: Structure) -> bool:
    return bool(tile.gain) and not tile.usage


def _place_in_the_plan(tile: Structure) -> int:
    if tile.gain or tile.action == "repair":
        return 0
    if tile.action in ATTACKS:
        return 1
    return {"wake": 2, "shield": 2, "scan": 3}.get(tile.action or "", 4)


def _can_act(view: ArcView, ship: Ship, member: Crew) -> bool:
    """Whether a crew member could act if the deciding seat's ship were this one."""
    ships = [ship if seat == view.to_act else each for seat, each in enumerate(view.ships)]
    return choices.hindrance(view.cards, ships, view.to_act, member.cell, view.deck) is None


def _after_order(ship: Ship, member: Crew, tile: Structure) -> Ship:
    """The ship with an order's cost, gain and repair."""
    ship = ship.posted(member.number, member.cell).minus(tile.usage).plus(tile.gain)
    return replace(ship, damaged=()) if tile.action == "repair" else ship
