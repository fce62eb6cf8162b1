"""What saves a person clicks in ARC: moves that make themselves, routines, and a warning.

None of it reads the scanned tiles, which are the game's only secret.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from game.routine import Routine
from game.rules.arc import choices
from game.rules.arc.moves import Aim, ArcMove, Attach, Finish, Jettison, Order, Post
from game.rules.arc.pieces import ATTACKS, Structure
from game.rules.arc.ship import Cell, Crew, Ship
from game.rules.arc.view import ArcView
from game.state import Move

Store = Literal["energy", "supply"]


class AttachAll(Routine, frozen=True):
    """Attach each waiting tile where it keeps the ship most compact."""

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        return Attach(view.ship.dock[0], view.ship.snuggest_edge()) if view.step == "attach" else None


class Gather(Routine, frozen=True):
    """Make these moves, which `gather` listed, and end the designation."""

    store: Store
    posts: tuple[Post, ...]

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        if view.step != "designate":
            return None
        return next((post for post in self.posts if post in legal), Finish())


class CollectIncome(Routine, frozen=True):
    """Give every order that gains stores and costs nothing."""

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        return next(map(Order, free_income(view)), None)


class Explore(Routine, frozen=True):
    """Collect the free income, have one crew member draw a tile, and attach a structure at this edge."""

    crew: int
    edge: Cell

    def next_move(self, view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
        if view.step == "attach":
            return Attach(view.ship.dock[0], self.edge)
        return _income_then_order(view, self.crew)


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
        return _income_then_order(view, self.crew)


def _income_then_order(view: ArcView, crew: int) -> Order | None:
    """The next order of the free income, or else this crew member's. Once they have acted there is none."""
    posts = [member.cell for member in _waiting(view) if member.number == crew]
    return Order([*free_income(view), *posts][0]) if posts else None


def obvious_move(view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
    """The only move, or the choice of who starves.

    That makes no difference, since crew are alike and may all move before anything else happens to the ship.
    """
    if view.step == "scan":  # even a single tile must be looked at
        return None
    return legal[0] if len(legal) == 1 or view.step == "starve" else None


def routines(view: ArcView) -> Iterator[Routine]:
    if view.step == "attach" and len(view.ship.dock) > 1:
        yield AttachAll()
    yield from gatherings(view)
    if free_income(view):
        yield CollectIncome()
    if work := work_ship(view):
        yield work
    yield from attacks(view)
    if member := explorer(view):
        yield from (Explore(member.number, edge) for edge in view.ship.free_edges())


def warning(view: ArcView, move: Move) -> str | None:
    """Giving up the tile that the whole crew depends on puts a ship out."""
    ship = view.ship
    if not isinstance(move, Jettison) or ship.without(move.cell).crew:
        return None
    if any(ship.without(cell).crew for cell in ship.expendable()):
        return "You would lose all your crew with that tile, and be out of the game."
    return None


def gatherings(view: ArcView) -> list[Gather]:
    return [routine for routine in (gather(view, "energy"), gather(view, "supply")) if routine]


def gather(view: ArcView, store: Store) -> Gather | None:
    """The routine that sends spare crew to gain the most of one store, and then of both, for nothing.

    Spare crew have not moved, and are idle or stand on such a tile already. Nobody leaves any other work.
    """
    if view.step != "designate":
        return None
    ship, idle = view.ship, view.idle_crew()
    tiles = {cell: view.structure(view.to_act, cell) for cell in ship.cells}
    income = {cell: _free_stores(ship, cell, tile) for cell, tile in tiles.items()}
    free = [cell for cell in tiles if income[cell]]
    repairing = [cell for cell in free if ship.damaged and tiles[cell].action == "repair"]
    spare = [
        member
        for member in ship.crew
        if not member.done and (member.cell in free or member.number in idle) and member.cell not in repairing
    ]
    vacant = [cell for cell in free if all(m in spare for m in ship.aboard(cell))]
    wanted = {c: getattr(ship.after_order(c, tiles[c]), store) - getattr(ship, store) for c in vacant}
    richest = sorted(vacant, key=lambda c: (-wanted[c], -income[c], not ship.aboard(c)))[: len(spare)]
    staying = [ship.aboard(cell)[-1] for cell in richest if ship.aboard(cell)]
    movers = [member.number for member in spare if member not in staying]
    posts = tuple(map(Post, movers, [cell for cell in richest if not ship.aboard(cell)]))
    return Gather(store, posts) if posts and any(wanted[cell] > 0 for cell in richest) else None


def free_income(view: ArcView) -> list[Cell]:
    """The tile of each crew member who can gain stores for nothing now."""
    return [member.cell for member in _after_free_income(view)[0]]


def _after_free_income(view: ArcView) -> tuple[list[Crew], Ship]:
    """Who would collect the free income, and the ship once they have."""
    collectors, ship = [], view.ship
    for member in _waiting(view):
        tile = view.structure(view.to_act, member.cell)
        if _free_stores(ship, member.cell, tile):
            collectors.append(member)
            ship = _after_order(ship, member, tile)
    return collectors, ship


def work_plan(view: ArcView) -> list[Crew]:
    """Who would act, in order, if the whole crew were told to work.

    The plan is the free income, then the other orders that make stores, then waking and shields, then one
    scan or draw, whose result needs an answer. It never fires a weapon, and while a weapon waits it stops
    after making stores. It also stops before spending what another waiting crew member could have used.
    """
    plan, ship = _after_free_income(view)
    tiles = {member: view.structure(view.to_act, member.cell) for member in _waiting(view)}
    others = [member for member in tiles if member not in plan]
    others.sort(key=lambda member: _place_in_the_plan(tiles[member]))
    while able := [member for member in others if _can_act(view, ship, member)]:
        member, *rest = able
        tile = tiles[member]
        if tile.action in ATTACKS:
            break
        ship = _after_order(ship, member, tile)
        if not all(ship.unloaded(other.cell).affords(tiles[other].usage) for other in rest):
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
    for member, weapon in _able_after_free_income(view):
        if weapon.action in ATTACKS:
            aims = list(choices.aims(view.ships, view.to_act, weapon))
            if len(aims) > 1 or free_income(view):  # otherwise the order alone does it all
                yield from (Fire(member.number, aim) for aim in aims)


def explorer(view: ArcView) -> Crew | None:
    """Who would draw the next tile, once the free income is in. A draw that risks nothing goes first."""
    able = {tile.action: member for member, tile in _able_after_free_income(view)}
    return able.get("salvage") or able.get("explore")


def _able_after_free_income(view: ArcView) -> Iterator[tuple[Crew, Structure]]:
    """The next to act on each tile whose order could be given after the free income, with that tile."""
    _, ship = _after_free_income(view)
    next_to_act: dict[Cell, Crew] = {}
    for member in _waiting(view):
        next_to_act.setdefault(member.cell, member)
    for cell, member in next_to_act.items():
        if _can_act(view, ship, member):
            yield member, view.structure(view.to_act, cell)


def _waiting(view: ArcView) -> list[Crew]:
    """The crew who have not yet acted, while an order may be given."""
    return [member for member in view.ship.crew if not member.done] if view.step == "order" else []


def _free_stores(ship: Ship, cell: Cell, tile: Structure) -> int:
    """How many stores an order here would bring, if that is what it is for and its cargo pays any usage."""
    cargo, usage = ship.cargo_at(cell), tile.usage
    paid_for = cargo.supply >= usage.supply and cargo.energy >= usage.energy
    if not (tile.makes_stores and paid_for) or cell in ship.damaged:
        return 0
    return tile.gain.total + cargo.total - usage.total


def _place_in_the_plan(tile: Structure) -> int:
    if tile.action in (None, "repair"):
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
    ship = ship.posted(member.number, member.cell).after_order(member.cell, tile)
    return replace(ship, damaged=()) if tile.action == "repair" else ship
