"""The `normal` player. It plans a round's orders, posts its crew to suit, and weighs other choices singly."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from game.ai.weighing import best, lead
from game.chance import Chance
from game.rules.arc import allowed
from game.rules.arc.judgement import FEAR, merit, stores_worth, voyage, worth
from game.rules.arc.moves import Aim, ArcMove, Attach, Finish, Jettison, Order, Pay, Post, Remove
from game.rules.arc.pieces import Structure, Tile
from game.rules.arc.ship import BRIDGE, Cell, Ship, neighbours
from game.rules.arc.view import ArcView

_HAZARD = 0.6  # what one usually costs, in tiles
_NEAR_THE_END = 4  # tiles
_SPITE = 0.9  # harm to a rival, against the same good to oneself
_RESOLVED_FIRST = (
    "repair",
    None,
    "raid",
    "scan",
)  # so that the other orders have their stores and their news


def choose(view: ArcView, legal: Sequence[ArcMove], chance: Chance) -> ArcMove:
    captain = Captain(view)
    if view.step == "designate":
        return captain.designate(legal)
    if view.step == "order":
        return captain.order(legal)
    return best(legal, [captain.appeal(move) for move in legal], chance)


class Captain:
    def __init__(self, view: ArcView) -> None:
        self.view, self.seat, self.ship = view, view.to_act, view.ship
        self.worths = [self._worth(ship) for ship in view.ships]

    def _worth(self, ship: Ship) -> float:
        return worth(self.view.cards, ship, self.view.deck)

    # Designation

    def designate(self, legal: Sequence[ArcMove]) -> ArcMove:
        wanted, posts = self._plan(), Counter(member.cell for member in self.ship.crew)
        spare = [member.number for member in self.ship.crew if posts[member.cell] > wanted[member.cell]]
        useful = (
            m for m in legal if isinstance(m, Post) and m.crew in spare and posts[m.cell] < wanted[m.cell]
        )
        return next(useful, Finish())

    def _plan(self) -> Counter[Cell]:
        """A post for everyone, the most profitable first. Where the crew stand now only settles ties."""
        ship, wanted = self.ship, Counter[Cell]()
        if len(ship.tiles) <= _NEAR_THE_END:
            wanted[BRIDGE] = 1
        doomed = max(ship.expendable(), key=self._dispensability)
        cells = sorted(ship.cells, key=lambda cell: (not ship.aboard(cell), cell))
        while wanted.total() < len(ship.crew):
            room = [c for c in cells if wanted[c] < self._tile(c).capacity and c != doomed]
            if not room:
                break
            profits = {cell: round(max(0.0, self._profit(ship, cell)), 6) for cell in room}
            cell = max(room, key=lambda each: (profits[each], each == BRIDGE))
            wanted[cell] += 1
            if profits[cell]:
                ship = self._after_order(ship, self._tile(cell))
        return wanted

    def _dispensability(self, cell: Cell) -> float:
        """How well the ship would do without a tile, once the crew had left it."""
        return self._worth(replace(self.ship.without(cell), crew=self.ship.crew))

    @staticmethod
    def _after_order(ship: Ship, tile: Structure) -> Ship:
        ship = ship.minus(tile.usage).plus(tile.gain).plus(tile.loot)
        return replace(ship, damaged=()) if tile.action == "repair" else ship

    # Orders

    def order(self, legal: Sequence[ArcMove]) -> ArcMove:
        def priority(order: Order) -> tuple[int, float]:
            action = self._tile(order.cell).action
            rank = _RESOLVED_FIRST.index(action) if action in _RESOLVED_FIRST else len(_RESOLVED_FIRST)
            return rank, -profits[order]

        profits = {move: self._profit(self.ship, move.cell) for move in legal if isinstance(move, Order)}
        worthwhile = [order for order, profit in profits.items() if profit > 0]
        return min(worthwhile, key=priority) if worthwhile else Finish()

    def _tile(self, cell: Cell) -> Structure:
        return self.view.structure(self.seat, cell)

    def _profit(self, ship: Ship, cell: Cell) -> float:
        view, tile = self.view, self._tile(cell)
        ships = [ship if seat == self.seat else each for seat, each in enumerate(view.ships)]
        if allowed.hindrance(view.cards, ships, self.seat, cell, view.deck):
            return -inf
        return self._benefit(ship, tile) + stores_worth(self._after_order(ship, tile)) - stores_worth(ship)

    def _benefit(self, ship: Ship, tile: Structure) -> float:
        """Of a tile's action, leaving stores aside."""
        match tile.action:
            case "explore" | "salvage":
                odds = self._odds_of_a_structure()
                return 1.15 * odds - _HAZARD * (1 - odds) * (tile.action == "explore")
            case "scan":
                explorers = any(
                    self._tile(c).action == "explore" and c not in ship.damaged for c in ship.cells
                )
                return 0.8 if explorers and not self.view.glimpse and self.view.deck > tile.depth else 0.0
            case "wake":
                return voyage(len(ship.tiles)) * (3.2 - 0.42 * len(ship.crew))
            case "shield":
                return 0.7 - 0.15 * ship.shields
            case "repair" if ship.damaged:
                return 2 * (self._worth(replace(ship, damaged=())) - self._worth(ship))
            case "missile":
                return _SPITE * 1.15
            case "raid":
                return _SPITE * 0.15 * (tile.loot.supply + tile.loot.energy)
            case "disable":
                return _SPITE * 0.8
            case "seize":
                return 1.3 + _SPITE
        return 0.0

    def _odds_of_a_structure(self) -> float:
        view = self.view
        if view.glimpse and view.step == "order":
            # A hazard on top is still worth meeting if a structure is known to lie under it.
            top, *under = (tile in view.cards.structures for tile in view.glimpse)
            return 1.0 if top else 0.5 * any(under)
        return sum(n for tile, n in view.in_deck().items() if tile in view.cards.structures) / view.deck

    # Every other choice

    def appeal(self, move: ArcMove) -> float:
        match move:
            case Attach(tile, cell):
                return self._siting(tile, cell)
            case Jettison(cell):
                # Outer tiles first, so that the next loss cuts nothing off either.
                return self._worth(self.ship.without(cell)) + 0.01 * (abs(cell[0]) + abs(cell[1]))
            case Pay(cost):
                return self._worth(self.ship.minus(cost))
            case Aim():
                return self._damage_done(move)
            case Remove(place):
                return self._riddance(place)
        return 0.0

    def _siting(self, tile: Tile, cell: Cell) -> float:
        """A compact ship, with its best tiles nearest the Bridge."""
        joins = sum(near in self.ship.cells for near in neighbours(cell))
        _, value = merit(self.view.cards.structures[tile], self.view.deck > 0)
        return 0.4 * joins - abs(cell[0]) - abs(cell[1]) - 0.3 * max(map(abs, cell)) + 0.1 * value

    def _damage_done(self, aim: Aim) -> float:
        weapon, target, worths = self.view.order, self.view.ships[aim.seat], self.worths[:]
        if target.shields:
            worths[aim.seat] = self._worth(replace(target, shields=target.shields - 1))
        elif aim.cell is not None and weapon.action == "seize":
            worths[aim.seat] = self._worth(target.without(aim.cell))
            worths[self.seat] += 1 + merit(self.view.structure(aim.seat, aim.cell), self.view.deck > 0)[1]
        elif aim.cell is not None:
            worths[aim.seat] = self._worth(target.with_damage(aim.cell)) - 0.2 * len(target.aboard(aim.cell))
        elif weapon.action == "raid":
            loot = target.up_to(weapon.loot)
            worths[aim.seat] = self._worth(target.minus(loot))
            worths[self.seat] = self._worth(self.ship.plus(loot))
        else:
            worths[aim.seat] -= 1
        return lead(worths, self.seat, FEAR)

    def _riddance(self, place: int) -> float:
        """With a draw to come, clear a hazard from its way; otherwise leave the hazards to the rivals."""
        view = self.view
        draws = sum(
            not m.done and self._tile(m.cell).action in ("explore", "salvage") for m in self.ship.crew
        )
        left = view.glimpse[:place] + view.glimpse[place + 1 :]
        structures = view.cards.structures
        values = [1 + merit(structures[tile], True)[1] if tile in structures else -_HAZARD for tile in left]
        return sum(values[:draws]) - 0.5 * sum(values[draws:])
