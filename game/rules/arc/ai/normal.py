"""The `normal` player.

It plans a round's orders and posts its crew to suit them. It weighs every other choice one move at a time.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import inf

from msgspec.structs import replace

from game.ai.weighing import best, lead
from game.chance import Chance
from game.rules.arc import choices
from game.rules.arc.ai.evaluation import WEIGHTS, ship_value, stores_value, tile_value, time_left
from game.rules.arc.moves import Aim, ArcMove, Attach, Finish, Jettison, Order, Pay, Post, Remove
from game.rules.arc.pieces import Structure
from game.rules.arc.ship import BRIDGE, Cell, Ship
from game.rules.arc.view import ArcView

_ORDERS = WEIGHTS.orders
_NEAR_THE_END = 4  # with this many tiles or fewer, someone is kept on a Bridge that must go last
# These actions come first, so that later orders can use the stores and the information that they bring.
_RESOLVED_FIRST = ("repair", None, "raid", "scan")


def choose(view: ArcView, legal: Sequence[ArcMove], chance: Chance) -> ArcMove:
    """The move that looks best, without playing any further."""
    player = NormalPlayer(view)
    if view.step == "designate":
        return player.designate()
    if view.step == "attach":
        return Attach(view.ship.dock[0], view.ship.snuggest_edge())
    if view.step == "order":
        return player.order(legal)
    return best(legal, [player.move_value(move) for move in legal], chance)


class NormalPlayer:
    """Makes one decision for the seat that is to act."""

    def __init__(self, view: ArcView) -> None:
        self.view, self.seat, self.ship = view, view.to_act, view.ship

    def _value(self, ship: Ship) -> float:
        return ship_value(self.view.cards, ship, self.view.deck)

    # Designation

    def designate(self) -> ArcMove:
        wanted, posts = self._plan(), Counter(member.cell for member in self.ship.crew)
        spare = [each for each in self.ship.crew if not each.done and posts[each.cell] > wanted[each.cell]]
        vacant = [cell for cell in self.ship.cells if posts[cell] < wanted[cell]]
        if spare and vacant:
            # It posts its workers first, and then those who gather stores, as a person would.
            member = min(spare, key=lambda member: self._tile(member.cell).makes_stores)
            return Post(member.number, min(vacant, key=lambda cell: self._tile(cell).makes_stores))
        return Finish()

    def _plan(self) -> Counter[Cell]:
        """How many crew to put on each tile, filling the most profitable first.

        Where the crew stand now matters only between tiles of equal profit.
        """
        ship, wanted = self.ship, Counter[Cell]()
        if ship.bridge_last and len(ship.tiles) <= _NEAR_THE_END:
            wanted[BRIDGE] = 1
        next_to_lose = max(ship.expendable(), key=self._value_without)
        cells = sorted(ship.cells, key=lambda cell: (not ship.aboard(cell), cell))
        while wanted.total() < len(ship.crew):
            room = [c for c in cells if wanted[c] < self._tile(c).capacity and c != next_to_lose]
            if not room:
                break
            profits = {cell: round(max(0.0, self._profit(ship, cell)), 6) for cell in room}
            cell = max(room, key=lambda each: (profits[each], each == BRIDGE))
            wanted[cell] += 1
            if profits[cell]:
                ship = self._after_order(ship, cell)
        return wanted

    def _value_without(self, cell: Cell) -> float:
        """How well the ship would do without a tile, once the crew had left it."""
        return self._value(replace(self.ship.without(cell), crew=self.ship.crew))

    def _after_order(self, ship: Ship, cell: Cell) -> Ship:
        tile = self._tile(cell)
        ship = ship.after_order(cell, tile).plus(tile.loot)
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
        if choices.hindrance(view.cards, ships, self.seat, cell, view.deck):
            return -inf
        stores_after = stores_value(view.cards, self._after_order(ship, cell))
        return self._benefit(ship, tile) + stores_after - stores_value(view.cards, ship)

    def _benefit(self, ship: Ship, tile: Structure) -> float:
        """The value of a tile's action, apart from the stores that it uses and gains."""
        match tile.action:
            case "explore" | "salvage":
                odds = self._odds_of_a_structure
                benefit = _ORDERS.tile * odds
                if tile.action == "explore":
                    benefit -= _ORDERS.hazard * (1 - odds)
                return benefit
            case "scan":
                explorers = any(
                    self._tile(c).action == "explore" and c not in ship.damaged for c in ship.cells
                )
                return (
                    _ORDERS.scan
                    if explorers and not self.view.glimpse and self.view.deck > tile.depth
                    else 0.0
                )
            case "wake":
                return time_left(len(ship.tiles)) * (_ORDERS.wake - _ORDERS.wake_per_crew * len(ship.crew))
            case "shield":
                return _ORDERS.shield - _ORDERS.shield_per_shield * ship.shields
            case "repair" if ship.damaged:
                return _ORDERS.repair * (self._value(replace(ship, damaged=())) - self._value(ship))
            case "missile":
                return _ORDERS.rival_harm * _ORDERS.tile
            case "raid":
                return _ORDERS.rival_harm * _ORDERS.raid * tile.loot.total
            case "disable":
                return _ORDERS.rival_harm * _ORDERS.disable
            case "seize":
                return _ORDERS.seize + _ORDERS.rival_harm
        return 0.0

    @cached_property
    def _odds_of_a_structure(self) -> float:
        view = self.view
        if view.glimpse and view.step == "order":
            # A hazard on top is still worth meeting if a structure is known to lie under it.
            top, *under = (tile in view.cards.structures for tile in view.glimpse)
            if top:
                return 1.0
            return _ORDERS.known_second_tile if any(under) else 0.0
        return sum(n for tile, n in view.in_deck().items() if tile in view.cards.structures) / view.deck

    # Every other choice

    def move_value(self, move: ArcMove) -> float:
        match move:
            case Jettison(cell):
                # Prefer to lose outer tiles, so that the next loss cuts nothing off either.
                return self._value(self.ship.without(cell)) + 0.01 * (abs(cell[0]) + abs(cell[1]))
            case Pay(cost):
                return self._value(self.ship.minus(cost))
            case Aim():
                return self._attack_value(move)
            case Remove(place):
                return self._discard_value(place)
        return 0.0

    def _attack_value(self, aim: Aim) -> float:
        weapon, target = self.view.order, self.view.ships[aim.seat]
        values = [self._value(ship) for ship in self.view.ships]
        if target.shields:
            values[aim.seat] = self._value(replace(target, shields=target.shields - 1))
        elif aim.cell is not None and weapon.action == "seize":
            values[aim.seat] = self._value(target.without(aim.cell))
            _, seized = tile_value(self.view.structure(aim.seat, aim.cell), self.view.deck > 0)
            values[self.seat] += 1 + seized
        elif aim.cell is not None:
            idled = _ORDERS.disabled_worker * len(target.aboard(aim.cell))
            values[aim.seat] = self._value(target.with_damage(aim.cell)) - idled
        elif weapon.action == "raid":
            loot = target.up_to(weapon.loot)
            values[aim.seat] = self._value(target.minus(loot))
            values[self.seat] = self._value(self.ship.plus(loot))
        else:
            values[aim.seat] -= 1
        return lead(values, self.seat, WEIGHTS.normal.best_rival_weight)

    def _discard_value(self, place: int) -> float:
        """The value of discarding a scanned tile.

        If this ship has draws to come, it wants structures on top. Otherwise it leaves the hazards for its
        rivals.
        """
        view = self.view
        waiting = [self._tile(member.cell) for member in self.ship.crew if not member.done]
        draws = sum(tile.action in ("explore", "salvage") for tile in waiting)
        left = view.glimpse[:place] + view.glimpse[place + 1 :]
        structures = view.cards.structures
        values = [
            1 + tile_value(structures[tile], True)[1] if tile in structures else -_ORDERS.hazard
            for tile in left
        ]
        return sum(values[:draws]) - _ORDERS.left_to_rivals * sum(values[draws:])
