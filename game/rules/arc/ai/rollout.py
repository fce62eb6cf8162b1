"""A cut-down model of one round's orders, which the `hard` player uses to rank its moves.

It works with averages in place of draws, so that luck does not affect a comparison.
"""

from collections.abc import Iterable
from functools import cached_property

import msgspec
from msgspec.structs import replace

from game.rules.arc import choices
from game.rules.arc.ai.evaluation import WEIGHTS, Evaluator
from game.rules.arc.pieces import ATTACKS, Hazard, Stores, Structure
from game.rules.arc.ship import BRIDGE, Cell
from game.rules.arc.view import ArcView

_HARD = WEIGHTS.hard
_DRAWS = ("explore", "salvage")


class RoundState(msgspec.Struct):
    """The model's state after some orders, for this ship and for its strongest rival."""

    supply: int
    energy: int
    crew: int
    shields: int
    damaged: bool
    their_supply: int
    their_energy: int
    their_shields: int
    draws: int = 0
    scanned: bool = False
    hits: int = 0  # tiles that the rival has lost
    disabled: int = 0  # tiles of the rival that have been damaged
    profit: float = 0.0  # from draws, hits and disabled tiles
    orders: tuple[Cell, ...] = ()


class RoundModel:
    """Predicts what the orders of the seat that is to act would bring.

    It assumes that rivals will use the tiles that their crew stand on now, even if they have yet to
    designate.
    """

    def __init__(self, view: ArcView, evaluator: Evaluator) -> None:
        self.view, self.evaluator, self.ship = view, evaluator, view.ship
        self.target = max(
            evaluator.rival_weights, key=evaluator.rival_weights.__getitem__, default=view.to_act
        )
        self.rival, self.rival_weight = view.ships[self.target], evaluator.rival_weights.get(self.target, 0.0)
        self._sooner = [
            seat for seat in evaluator.rival_weights if view.step == "designate" and not self._later(seat)
        ]
        self._before = self._posts(self._sooner)
        self._after = self._posts(filter(self._later, evaluator.rival_weights))
        self._raids_after = self._raids(self._after)
        coming = self._posts([self.target]) if self._later(self.target) else []
        self._their_gain = sum(t.gain.supply for t in coming), sum(t.gain.energy for t in coming)
        self._risks: dict[tuple[int, int], float] = {}

    # The rivals' orders

    def _later(self, seat: int) -> bool:
        """Whether a seat comes after this one in the round's order of play."""
        view = self.view
        return (seat - view.first) % len(view.ships) > (view.to_act - view.first) % len(view.ships)

    def _posts(self, seats: Iterable[int]) -> list[Structure]:
        return [
            self.view.structure(seat, member.cell)
            for seat in seats
            for member in self.view.ships[seat].crew
            if member.cell not in self.view.ships[seat].damaged
        ]

    def _share(self, attacks: Iterable[int]) -> float:
        """The part of some attacks that this ship should expect, if rivals spread them evenly."""
        return sum(attacks) / max(1, len(self.evaluator.rival_weights))

    def _raids(self, posts: list[Structure]) -> tuple[int, int]:
        supply, energy = self._share(t.loot.supply for t in posts), self._share(t.loot.energy for t in posts)
        return round(supply), round(energy)

    @cached_property
    def incoming(self) -> float:
        """The missiles to expect in the rest of this round."""
        return self._share(tile.action == "missile" for tile in self._before + self._after)

    def start(self) -> RoundState:
        """The model's state when this ship's orders begin."""
        ship, rival = self.ship, self.rival
        supply, energy = (0, 0) if ship.shields else self._raids(self._before)
        supply, energy = min(supply, ship.supply), min(energy, ship.energy)
        if self.target in self._sooner:
            rival = replace(rival, supply=rival.supply + supply, energy=rival.energy + energy)
            for tile in sorted(self._posts([self.target]), key=lambda tile: not tile.gain):
                if rival.affords(tile.usage):
                    rival = rival.minus(tile.usage).plus(tile.gain)
                    if tile.action == "shield":
                        rival = replace(rival, shields=min(self.view.cards.most_shields, rival.shields + 1))
        return RoundState(
            supply=ship.supply - supply,
            energy=ship.energy - energy,
            crew=len(ship.crew),
            shields=ship.shields,
            damaged=bool(ship.damaged),
            their_supply=rival.supply,
            their_energy=rival.energy,
            their_shields=rival.shields,
        )

    # This ship's orders

    def after_order(self, now: RoundState, cell: Cell, tile: Structure) -> RoundState | None:
        """The model's state after one more order, or None if that order could not be given."""
        cargo = Stores() if cell in now.orders else self.ship.cargo_at(cell)
        supply = now.supply + cargo.supply - tile.usage.supply
        energy = now.energy + cargo.energy - tile.usage.energy
        if supply < 0 or energy < 0 or (now.damaged and cell in self.ship.damaged):
            return None
        supply, energy = supply + tile.gain.supply, energy + tile.gain.energy
        then = replace(now, supply=supply, energy=energy, orders=(*now.orders, cell))
        match tile.action:
            case None if tile.gain or cargo:
                pass
            case "repair" if now.damaged or tile.gain or cargo:
                then.damaged = False
            case "explore" | "salvage" if now.draws < self.view.deck:
                then.profit += self._draw(then, exposed=tile.action == "explore")
                then.draws += 1
            case "scan" if self.view.deck:
                then.scanned = True
            case "wake" if now.crew < self.view.cards.most_crew and self._has_quarters:
                then.crew += 1
            case "shield" if now.shields < self.view.cards.most_shields:
                then.shields += 1
            case action if action in ATTACKS:
                self._attack(then, tile)
            case _:
                return None
        return then

    @cached_property
    def _has_quarters(self) -> bool:
        return any(self.view.cards.structures[tile].quarters for tile in self.ship.tiles)

    def value(self, end: RoundState) -> float:
        """The value of a state, once the later rivals have raided and maintenance is done."""
        supply, energy = (0, 0) if end.shields else self._raids_after
        supply, energy = min(supply, end.supply), min(energy, end.energy)
        ours = self._maintained(end.supply - supply, end.energy - energy, end.crew)
        supply += end.their_supply + self._their_gain[0]
        energy += end.their_energy + self._their_gain[1]
        theirs = self._maintained(supply, energy, len(self.rival.crew)) + _HARD.shield * end.their_shields
        upkeep = _HARD.shield * end.shields
        if end.damaged:
            upkeep -= self.evaluator.repair_cost
        return end.profit + ours + upkeep - self.rival_weight * theirs

    def _maintained(self, supply: int, energy: int, crew: int) -> float:
        cards = self.view.cards
        if supply >= cards.supply_eaten_a_round:
            supply -= cards.supply_eaten_a_round
        else:
            crew -= 1
        return self.evaluator.crew(crew) + self.evaluator.stores(supply, energy + cards.energy_gained_a_round)

    # Attacks

    def _attack(self, then: RoundState, weapon: Structure) -> None:
        if then.their_shields:
            then.their_shields -= 1
        elif weapon.action == "raid":
            supply = min(then.their_supply, weapon.loot.supply)
            energy = min(then.their_energy, weapon.loot.energy)
            then.supply, then.their_supply = then.supply + supply, then.their_supply - supply
            then.energy, then.their_energy = then.energy + energy, then.their_energy - energy
        elif weapon.action == "disable":
            then.profit += self.rival_weight * self._best_disable / 2**then.disabled
            then.disabled += 1
        else:
            then.profit += self._missile_value(then.hits) if weapon.action == "missile" else self._best_seize
            then.hits += 1

    def _missile_value(self, hits: int) -> float:
        """The value of a missile hit.

        The rival also loses crew if it has too few empty tiles for both this hit and its maintenance.
        """
        rival, crew = self.rival, self.evaluator.crew
        empty = len(rival.cells) - len({BRIDGE, *(member.cell for member in rival.crew)})
        casualty = crew(len(rival.crew)) - crew(max(1, len(rival.crew) - 1)) if empty < hits + 2 else 0.0
        return self.rival_weight * (_HARD.missile + casualty)

    @cached_property
    def _best_seize(self) -> float:
        return max(
            (self.seize_value(self.target, cell) for cell in choices.seizable(self.rival)), default=0.0
        )

    def seize_value(self, seat: int, cell: Cell) -> float:
        """The value of seizing a rival's tile: this ship's gain, and the rival's loss."""
        equipment, ours, theirs = self.evaluator.equipment, self.ship.tiles, self.view.ships[seat]
        gain = 1 + equipment((*ours, theirs.tile_at(cell))) - equipment(ours)
        loss = 1 + equipment(theirs.tiles) - equipment(theirs.without(cell).tiles)
        return gain + self.evaluator.rival_weights.get(seat, 0.0) * loss

    @cached_property
    def _best_disable(self) -> float:
        return max(
            (self.disable_value(self.target, cell) for cell in self.rival.cells if cell != BRIDGE),
            default=0.0,
        )

    def disable_value(self, seat: int, cell: Cell) -> float:
        """What damage to a tile costs its owner: a repair, and the orders that were to be given there."""
        ship, later = self.view.ships[seat], self._later(seat)
        repairing = any(post.action == "repair" and (post.gain or later) for post in self._posts([seat]))
        if repairing or cell in ship.damaged or not self.view.structure(seat, cell).has_order:
            return 0.0
        workers, equipment = len(ship.aboard(cell)), self.evaluator.equipment([ship.tile_at(cell)])
        repair = 0.0 if ship.damaged else self.evaluator.repair_cost * (1 + _HARD.repair_per_worker * workers)
        lost_orders = (
            workers * _HARD.lost_order * (1 + _HARD.lost_order_earnings * equipment) if later else 0.0
        )
        return repair + lost_orders + _HARD.disabled_earnings * equipment

    # The exploration deck

    def _draw(self, now: RoundState, exposed: bool) -> float:
        view, find = self.view, 1 + _HARD.find * self.evaluator.time_left
        place = now.draws + sum(tile.action in _DRAWS for tile in self._before)
        if place < len(view.glimpse) and not now.scanned:
            hazard = view.cards.hazards.get(view.glimpse[place])
            if not hazard:
                return find
            return -self._harm(hazard, now) if exposed else 0.0
        odds = 1 - sum(self._hazards.values()) / view.deck
        if now.scanned and now.draws < 2:  # the scan has cleared one hazard from the way
            odds += odds ** (now.draws + 1) * (1 - odds)
        return odds * find - (1 - odds) * (self._risk(now) if exposed and self._hazards else 0.0)

    @cached_property
    def _hazards(self) -> dict[Hazard, int]:
        deck = self.view.in_deck()
        return {hazard: deck[tile] for tile, hazard in self.view.cards.hazards.items() if deck[tile]}

    def _risk(self, now: RoundState) -> float:
        """The mean harm of the hazards that are left."""
        stores = now.supply, now.energy
        if stores not in self._risks:
            total = sum(copies * self._harm(hazard, now) for hazard, copies in self._hazards.items())
            self._risks[stores] = total / sum(self._hazards.values())
        return self._risks[stores]

    def _harm(self, hazard: Hazard, now: RoundState) -> float:
        evaluator, crew = self.evaluator, len(self.ship.crew)
        left = [(now.supply - cost.supply, now.energy - cost.energy) for cost in hazard.damage]
        held = evaluator.stores(now.supply, now.energy)
        harm = min((held - evaluator.stores(*stores) for stores in left if min(stores) >= 0), default=1.0)
        match hazard.event:
            case "breach":
                harm += 1
            case "short":
                harm += _HARD.short_circuit * evaluator.repair_cost
            case "casualty":
                harm += evaluator.crew(crew) - evaluator.crew(crew - 1)
            case "blackout":
                harm += _HARD.shield * self.ship.shields
        return _HARD.hazard * harm
