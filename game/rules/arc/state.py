"""The rules, in the order of a round."""

from typing import ClassVar, get_args

from game.outcome import Outcome
from game.rules.arc import choices, ending, events, orders
from game.rules.arc.moves import (
    Aim,
    ArcMove,
    Attach,
    Finish,
    Jettison,
    Order,
    Pay,
    Post,
    Remove,
    Starve,
    Swap,
)
from game.rules.arc.objections import objection
from game.rules.arc.pieces import Phase, Step, Stores, Tile
from game.rules.arc.position import Position
from game.rules.arc.ship import Cell, Ship
from game.rules.arc.view import Standing
from game.state import Move, Tell

_FIRST_STEP: dict[Phase, Step] = {
    "launch": "attach",
    "designation": "designate",
    "orders": "order",
    "maintenance": "jettison",
}


class ArcState(Position):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(ArcMove)

    def legal_moves(self) -> list[ArcMove]:
        ship = self.ship
        match self.step:
            case "designate":
                return [*choices.designations(self.cards, ship), Finish()]
            case "order":
                posts = choices.ready_posts(self.cards, self.ships, self.active, len(self.deck))
                return [*map(Order, posts), Finish()]
            case "jettison":
                return [Jettison(cell) for cell in ship.expendable()]
            case "attach":
                edges = ship.free_edges()
                return [Attach(tile, cell) for tile in dict.fromkeys(ship.dock) for cell in edges]
            case "aim":
                return [*choices.aims(self.ships, self.active, self.order)]
            case "scan":
                return [Remove(place) for place in range(min(self.order.depth, len(self.deck)))]
            case "hazard":
                return choices.payments(ship, self.current_hazard)
            case "starve":
                return [Starve(member.number) for member in ship.crew]
            case "over":
                return []

    def _objection(self, move: ArcMove) -> str:
        return objection(self.view(self.deciding), move)

    def _carry_out(self, move: ArcMove, tell: Tell) -> None:
        match move:
            case Post(crew, cell):
                self._post(crew, cell, tell)
            case Swap(crew, other):
                here, there = self._member(crew).cell, self._member(other).cell
                self._post(crew, there, tell)
                self._post(other, here, tell)
            case Finish():
                if self.step == "designate" and not any(member.done for member in self.ship.crew):
                    tell(events.KeptCrew(self.active))
                self._end_turn(tell)
            case Order(cell):
                self._advance(orders.give(self, cell, tell), tell)
            case Attach(tile, cell):
                self._attach(tile, cell, tell)
            case Jettison(cell):
                self._jettison(cell, tell)
            case Aim():
                self._advance(orders.attack(self, move, tell), tell)
            case Remove(place):
                self._advance(orders.remove(self, place, tell), tell)
            case Pay(cost):
                assert self.hazard is not None
                self.ship = self.ship.minus(cost)
                tell(events.Paid(self.active, cost, self.hazard))
                self._advance(orders.suffer(self, tell), tell)
            case Starve(crew):
                self.ship = self.ship.less_crew(crew)
                tell(events.LostCrew(self.active, hazard=None))
                self._recharge(False, tell)

    # Designation

    def _post(self, crew: int, cell: Cell, tell: Tell) -> None:
        self.ship = self.ship.posted(crew, cell)
        tell(events.Posted(self.active, crew, self.ship.tile_at(cell)))

    # Orders

    def _attach(self, tile: Tile, cell: Cell, tell: Tell) -> None:
        self.ship = self.ship.attached(tile, cell)
        tell(events.Attached(self.active, tile))
        if self.phase == "orders":
            self._advance("order", tell)
        elif not self.ship.dock:
            self._end_turn(tell)

    def _advance(self, step: Step, tell: Tell) -> None:
        """Move to the next step of an order. The step "order" means that this order is resolved."""
        self.step = step
        if step != "order":
            return
        if self.hazard:
            self.discard += (self.hazard,)
        self.deciding, self.working, self.hazard = self.active, None, None
        if not self._has_orders_left(self.ship):
            self._end_turn(tell)

    def _has_orders_left(self, ship: Ship) -> bool:
        return any(
            not member.done and self.cards.structures[ship.tile_at(member.cell)].has_order
            for member in ship.crew
        )

    # Losing a tile, to a missile, a hazard or maintenance

    def _jettison(self, cell: Cell, tell: Tell) -> None:
        before = self.ship
        tile, adrift = before.tile_at(cell), tuple(map(before.tile_at, before.adrift_without(cell)))
        self.ship = before.without(cell)
        self.discard += (tile, *adrift)
        was_hit, crew = self.deciding != self.active, len(before.crew) - len(self.ship.crew)
        cause = self.attack if was_hit else self.hazard
        tell(events.Jettisoned(self.deciding, tile, cell, adrift, crew, cause))
        if was_hit:
            orders.plunder(self, self.deciding, before.cargo_lost_with(cell), tell)
        if self.phase == "maintenance":
            self._feed_crew(tell)
        elif self.step == "hazard":
            self._advance(orders.suffer(self, tell), tell)
        else:
            self._advance("order", tell)

    # The rest of maintenance

    def _feed_crew(self, tell: Tell) -> None:
        ration = Stores(supply=self.cards.supply_eaten_a_round)
        if self.ship.affords(ration):
            self.ship = self.ship.minus(ration)
            self._recharge(True, tell)
        elif self.ship.crew:
            self.step = "starve"
        else:
            self._recharge(False, tell)

    def _recharge(self, fed: bool, tell: Tell) -> None:
        self.ship = self.ship.plus(Stores(energy=self.cards.energy_gained_a_round))
        tell(events.Maintained(self.active, fed))
        self._end_turn(tell)

    # From seat to seat, and phase to phase

    def _end_turn(self, tell: Tell) -> None:
        self.ship = self.ship.rested()
        self._next_seat((self.active - self.first) % len(self.ships) + 1, tell)

    def _next_seat(self, place: int, tell: Tell) -> None:
        """Give the turn to the first seat, from this place in the order of play, that has a decision.

        If there is none, the next phase begins.
        """
        for later in range(place, len(self.ships)):
            seat = (self.first + later) % len(self.ships)
            ship = self.ships[seat]
            has_decision = self._has_orders_left(ship) if self.phase == "orders" else bool(ship.crew)
            if has_decision:
                self.active = self.deciding = seat
                self.step = _FIRST_STEP[self.phase]
                return
            if ship.crew:
                tell(events.Idle(seat))
        match self.phase:
            case "launch":
                self._begin("designation", tell)
            case "designation":
                self._begin("orders", tell)
            case "orders":
                self._take_standings()
                self._begin("maintenance", tell)
            case "maintenance":
                self._end_round(tell)

    def _take_standings(self) -> None:
        self.standings = tuple(
            self.standings[seat] if ship.out_in else Standing(len(ship.crew), ship.supply, ship.energy)
            for seat, ship in enumerate(self.ships)
        )

    def _begin(self, phase: Phase, tell: Tell) -> None:
        self.phase = phase
        if phase == "designation":
            self.ships = [ship.gathered(self.cards) for ship in self.ships]
        tell(events.PhaseBegan(self.first, self.round, phase))
        self._next_seat(0, tell)

    # The end. The game always ends, because every round discards a tile and none ever comes back.

    def _end_round(self, tell: Tell) -> None:
        for seat, ship in enumerate(self.ships):
            if ship.out_in is None and not ship.crew:  # a ship with no tiles has no crew either
                self.discard += ship.tiles
                self.ships[seat] = ship.lost_in(self.round)
                tell(events.Eliminated(seat, len(ship.tiles)))
        flying = [seat for seat, ship in enumerate(self.ships) if ship.crew]
        if len(flying) < 2:
            self.step = "over"
            self.active = self.deciding = ending.outcome(self.ships, self.standings, self.round).winners[0]
            return
        self.first = next((seat for seat in flying if seat > self.first), flying[0])
        self.round += 1
        self._begin("designation", tell)

    def outcome(self) -> Outcome | None:
        return ending.outcome(self.ships, self.standings, self.round) if self.step == "over" else None
