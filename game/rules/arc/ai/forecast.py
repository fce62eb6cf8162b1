"""What the deciding seat can expect from an order, an attack or the loss of a tile, as features of moves."""

from collections.abc import Sequence
from math import exp

import msgspec

from game.ai.features import Features, weighted_sum
from game.rules.arc import choices
from game.rules.arc.ai.holdings import (
    DRAWS,
    LONG_GAME,
    Prices,
    add,
    of_crew,
    of_energy,
    of_supply,
    of_tile,
    rounds_to_come,
)
from game.rules.arc.moves import Aim, Order
from game.rules.arc.pieces import ATTACKS, Action, Stores, Structure, Tile
from game.rules.arc.ship import Cell, Ship
from game.rules.arc.view import ArcView

_LONGEST_GAME = 12  # rounds; nothing is planned further ahead
_DRAWS_A_ROUND = 1.2  # by each ship
_SHIELD_LEFT_UP = 0.5  # of one that is just raised, since rivals can plan to break it with a cheap attack
CLEAR_LEAD = 3  # a rival who leads another by this many tiles is e (2.7) times the threat
_NOTHING = Stores()


class Job(msgspec.Struct):
    """The order that a crew member could give on one tile."""

    cell: Cell
    tile: Structure
    supply: int = 0  # the change, counting cargo, usage, gain and loot
    energy: int = 0
    supply_needed: int = 0  # in the stores beforehand
    energy_needed: int = 0
    effect: Features = {}  # all but the stores
    effect_worth: float = 0


class Forecast:
    """Describes the choices of one decision. It works out each fact about the rivals or the deck once."""

    def __init__(self, view: ArcView, prices: Prices) -> None:
        self.view, self.ship, self.prices, self.weights = view, view.ship, prices, prices.weights
        seats = [*range(view.to_act + 1, len(view.ships)), *range(view.to_act)]
        self.rivals = {seat: view.ships[seat] for seat in seats if view.ships[seat].crew}
        longest = max([len(rival.tiles) for rival in self.rivals.values()], default=0)
        tiles = min(len(self.ship.tiles), longest)
        self.rounds = min(_LONGEST_GAME, round(rounds_to_come(tiles, view.deck)))
        self._rounds_of_draws = min(self.rounds + 1, round(view.deck / _DRAWS_A_ROUND / (len(seats) + 1)))
        self._shares: dict[int, float] = {}
        self._unseen_draws: dict[bool, Features] = {}

    # Stores and crew

    def spending(self, supply: int, energy: int, gained_supply: int, gained_energy: int) -> Features:
        """The features of a change to these stores."""
        features: Features = {}
        if gained_supply:
            mouths = len(self.ship.crew), self.view.cards.supply_eaten_a_round
            features = of_supply(supply + gained_supply, self.rounds, *mouths)
            add(features, of_supply(supply, self.rounds, *mouths), -1)
        if gained_energy:
            features |= of_energy(energy + gained_energy, self.rounds)
            add(features, of_energy(energy, self.rounds), -1)
        return features

    def profits(self, jobs: Sequence[Job], supply: int, energy: int) -> list[float]:
        """What each job's features are worth with these stores, or 0 if it cannot or should not be done."""
        prices, rounds = self.prices, self.rounds
        crew, eaten = len(self.ship.crew), self.view.cards.supply_eaten_a_round
        for_supply = prices[of_supply, supply, rounds, crew, eaten]
        for_energy = prices[of_energy, energy, rounds]
        profits = []
        for job in jobs:
            profit = 0.0
            if supply >= job.supply_needed and energy >= job.energy_needed:
                profit = job.effect_worth
                if job.supply:
                    profit += prices[of_supply, supply + job.supply, rounds, crew, eaten] - for_supply
                if job.energy:
                    profit += prices[of_energy, energy + job.energy, rounds] - for_energy
            profits.append(profit if profit > 0 else 0.0)
        return profits

    def doing(self, job: Job, supply: int, energy: int) -> Features:
        return add(self.spending(supply, energy, job.supply, job.energy), job.effect)

    def crew_change(self, before: int, after: int) -> Features:
        return add(of_crew(after, self.rounds), of_crew(before, self.rounds), -1)

    def crew_member_worth(self, crew: int) -> float:
        return self.prices[of_crew, crew, self.rounds] - self.prices[of_crew, crew - 1, self.rounds]

    # Orders

    def job(self, cell: Cell, tile: Structure, cargo: Stores, earlier: Sequence[Action | None] = ()) -> Job:
        """The order on a tile, after orders with these actions. One that cannot be given does nothing."""
        if not tile.has_order or (cell in self.ship.damaged and "repair" not in earlier):
            return Job(cell, tile)
        usage, gain = tile.usage, tile.gain
        supply, energy = usage.supply - cargo.supply, usage.energy - cargo.energy
        job = Job(cell, tile, gain.supply - supply, gain.energy - energy, supply, energy)
        if tile.action is None:
            return job
        effect = None
        if tile.action not in ATTACKS:
            effect = self._effect(tile, earlier)
        elif aim := self._likely_aim(tile, attacks := sum([action in ATTACKS for action in earlier])):
            effect, loot = self.attack(tile, aim, attacks)
            job.supply, job.energy = job.supply + loot.supply, job.energy + loot.energy
        if effect is None:
            return Job(cell, tile)
        job.effect, job.effect_worth = effect, weighted_sum(effect, self.weights)
        return job

    def job_of(self, order: Order) -> Job:
        tile = self.view.cards.structures[self.ship.tile_at(order.cell)]
        return self.job(order.cell, tile, self.ship.cargo_at(order.cell))

    def _effect(self, tile: Structure, earlier: Sequence[Action | None]) -> Features | None:
        view, ship, cards = self.view, self.ship, self.view.cards
        draws, repeats = earlier.count("explore") + earlier.count("salvage"), earlier.count(tile.action)
        match tile.action:
            case "repair" if repeats or not ship.damaged:
                return {}
            case "repair":
                worth = sum([self._tile_worth(ship, ship.tile_at(cell)) for cell in ship.damaged])
                return {"repairs": len(ship.damaged), "equipment_repaired": worth}
            case "explore" | "salvage" if draws < view.deck:
                return self._draw(draws, exposed=tile.action == "explore")
            case "scan" if view.deck:
                hazards = 1 - self._draw(len(view.glimpse), exposed=False)["finds"]
                return {"scans": hazards * min(2, draws + self.draws_waiting())}
            case "wake" if (crew := len(ship.crew) + repeats) < cards.most_crew:
                has_quarters = any(cards.structures[key].quarters for key in ship.tiles)
                return self.crew_change(crew, crew + 1) if has_quarters else None
            case "shield" if (shields := ship.shields + repeats) < cards.most_shields:
                return {"shields": 1, "second_shields": shields > 0}
        return None

    def draws_waiting(self) -> int:
        """How many crew have yet to draw a tile, in orders that are under way."""
        view = self.view
        waiting = [member for member in self.ship.crew if not member.done and view.phase == "orders"]
        return sum([view.structure(view.to_act, member.cell).action in DRAWS for member in waiting])

    def _draw(self, place: int, exposed: bool) -> Features:
        view = self.view
        if place < len(view.glimpse) and (view.phase == "orders" or view.to_act == view.first):
            seen = view.glimpse[place]
            return self._drawing({seen: 1} if seen in view.cards.hazards else {}, exposed)
        if exposed not in self._unseen_draws:
            hazards, gone = view.cards.hazards, view.discard
            odds = {key: (hazard.copies - gone.count(key)) / view.deck for key, hazard in hazards.items()}
            self._unseen_draws[exposed] = self._drawing(odds, exposed)
        return self._unseen_draws[exposed]

    def _drawing(self, odds_of_hazards: dict[Tile, float], exposed: bool) -> Features:
        hazards = sum(odds_of_hazards.values())
        features = {"finds": 1 - hazards, "finds_for_later": (1 - hazards) * self.rounds / LONG_GAME}
        if exposed:
            tiles = casualties = 0.0
            for key, odds in odds_of_hazards.items():
                if odds:
                    hazard = self.view.cards.hazards[key]
                    tiles += odds * ((hazard.event == "breach") + (not choices.can_pay(self.ship, hazard)))
                    casualties += odds * (hazard.event == "casualty")
            features["hazards"], features["tiles_at_risk"] = hazards, tiles
            features["crew_at_risk"] = casualties * self.crew_member_worth(len(self.ship.crew))
        return features

    # Attacks

    def _threats(self) -> dict[int, float]:
        """Each rival's share of the chance that a rival wins, greatest first. Harm to it counts so much."""
        if not self._shares:
            odds = {}
            for seat, ship in self.rivals.items():
                strength = len(ship.tiles) + self._stores_worth(ship, ship.supply, ship.energy)
                odds[seat] = exp(strength / CLEAR_LEAD)
            total = sum(odds.values())
            for seat in sorted(odds, key=odds.__getitem__, reverse=True):
                self._shares[seat] = odds[seat] / total
        return self._shares

    def _stores_worth(self, ship: Ship, supply: int, energy: int, eaten: int = 0) -> float:
        prices, rounds = self.prices, self.rounds
        return prices[of_supply, supply, rounds, len(ship.crew), eaten] + prices[of_energy, energy, rounds]

    def _gives_orders_later(self, seat: int) -> bool:
        view = self.view
        return (seat - view.first) % len(view.ships) > (view.to_act - view.first) % len(view.ships)

    def _likely_aim(self, weapon: Structure, earlier: int) -> Aim | None:
        """The greatest threat among the rivals who are open to a weapon, and the best tile to hit there."""
        seats = [*self._threats()]
        if weapon.loot:
            seats.sort(key=lambda seat: -self.rivals[seat].up_to(weapon.loot).total)
        seats.sort(key=lambda seat: self.rivals[seat].shields > earlier)
        for seat in seats:
            rival = self.rivals[seat]
            for cell in (None,) if weapon.aims_at_a_ship else self._best_targets(seat):
                if choices.can_hit(weapon, rival, cell):
                    return Aim(seat, cell)
        return None

    def _best_targets(self, seat: int) -> list[Cell]:
        worth = self._tile_worths(self.rivals[seat])
        if self._gives_orders_later(seat):
            for member in self.rivals[seat].crew:
                worth[member.cell] += self.weights["rival_orders"]
        return sorted(worth, key=worth.__getitem__, reverse=True)

    def attack(self, weapon: Structure, aim: Aim, earlier: int = 0) -> tuple[Features, Stores]:
        """The harm that an attack does after so many earlier ones, and the stores that it surely brings."""
        rival, threat = self.rivals[aim.seat], self._threats()[aim.seat]
        if rival.shields > earlier:
            return {"shields_broken": threat}, _NOTHING
        if weapon.action == "raid":
            loot = rival.up_to(weapon.loot)
            eaten = 0 if self._gives_orders_later(aim.seat) else self.view.cards.supply_eaten_a_round
            before = self._stores_worth(rival, rival.supply, rival.energy, eaten)
            after = self._stores_worth(rival, rival.supply - loot.supply, rival.energy - loot.energy, eaten)
            return {"rival_stores": threat * (before - after)}, loot
        tiles_left = len(rival.tiles) - (earlier - rival.shields) - 1
        if aim.cell is None:
            empty = tiles_left - len({member.cell for member in rival.crew})
            return {
                "rival_tiles": threat,
                "rival_crew": threat * self.crew_member_worth(max(2, len(rival.crew))) * (empty < 1),
                "knockouts": threat * (tiles_left == 1),
                "plunder": len(rival.cargo) / len(rival.tiles),
            }, _NOTHING
        key = rival.tile_at(aim.cell)
        equipment = threat * self._tile_worth(rival, key)
        if weapon.action == "disable":
            stopped = len(rival.aboard(aim.cell)) if self._gives_orders_later(aim.seat) else 0
            return {"rival_orders": threat * stopped, "equipment_damaged": equipment}, _NOTHING
        return {
            "tiles": 1,
            "rival_tiles": threat,
            "knockouts": threat * (tiles_left == 1),
            "equipment_seized": equipment,
            **self.equipment(key, spare=key in self.ship.tiles),
        }, rival.cargo_at(aim.cell)

    # Tiles

    def equipment(self, key: Tile, spare: bool) -> Features:
        return of_tile(self.view.cards.structures[key], spare, self.rounds, self._rounds_of_draws)

    def _tile_worth(self, ship: Ship, key: Tile) -> float:
        tile, spare = self.view.cards.structures[key], ship.tiles.count(key) > 1
        return self.prices[of_tile, tile, spare, self.rounds, self._rounds_of_draws]

    def _tile_worths(self, ship: Ship) -> dict[Cell, float]:
        """What the ship would miss if it lost any one tile."""
        structures, tiles = self.view.cards.structures, ship.tiles
        rounds, draws = self.rounds, self._rounds_of_draws
        worth = [self.prices[of_tile, structures[key], tiles.count(key) > 1, rounds, draws] for key in tiles]
        return dict(zip(ship.cells, worth, strict=True))

    def worth(self, ship: Ship, own: bool) -> float:
        """What all that the seat's `own` ship has is worth as a round begins, or all that a rival's has."""
        structures, equipment = self.view.cards.structures, {}
        for place, (cell, key) in enumerate(zip(ship.cells, ship.tiles, strict=True)):
            spare = key in ship.tiles[:place]
            equipment[cell] = self.prices[of_tile, structures[key], spare, self.rounds, self._rounds_of_draws]
        features = {
            "tiles" if own else "rival_tiles": len(ship.tiles),
            "cargo": sum([cargo.total for _, cargo in ship.cargo]),
            "shields": _SHIELD_LEFT_UP * ship.shields,
            "second_shields": _SHIELD_LEFT_UP * max(0, ship.shields - 1),
            "repairs": -len(ship.damaged),
            "equipment_repaired": -sum([equipment[cell] for cell in ship.damaged]),
        }
        stores = self._stores_worth(ship, ship.supply, ship.energy)
        return weighted_sum(features, self.weights) + sum(equipment.values()) + stores

    def cheapest_first(self) -> list[Cell]:
        """The tiles that may be given up, by what their equipment, cargo and place are worth."""
        worth, for_distance = self._tile_worths(self.ship), self.weights["outer_tile"]
        for_cargo = self.weights["cargo"]
        if self.view.to_act != self.view.active:
            for_cargo -= self.weights["cargo_to_attacker"]
        for cell in worth:
            worth[cell] -= for_distance * (abs(cell[0]) + abs(cell[1]))
        for cell, cargo in self.ship.cargo:
            worth[cell] += for_cargo * (cargo.supply + cargo.energy)
        return sorted(self.ship.expendable(), key=worth.__getitem__)

    def losing(self, cell: Cell) -> Features:
        """The features of giving up a tile, with all that it holds on and any crew who cannot leave first."""
        ship = self.ship
        lost = (cell, *ship.adrift_without(cell))
        features: Features = {"tiles": -len(lost), "cargo": 0, "outer_tile": abs(cell[0]) + abs(cell[1])}
        kept = [*ship.tiles]
        for each in lost:
            kept.remove(key := ship.tile_at(each))
            add(features, self.equipment(key, spare=key in kept), -1)
            features["cargo"] -= ship.cargo_at(each).total
        if self.view.to_act != self.view.active:
            features["cargo_to_attacker"] = -features["cargo"]
        crew = sum([member.cell not in lost or self.view.step == "designate" for member in ship.crew])
        if crew < len(ship.crew):
            features |= self.crew_change(len(ship.crew), crew)
        if len(kept) <= crew:  # the crew must fit in what is left after the next loss
            room = sum(sorted([self.view.cards.structures[key].capacity for key in kept])[1:])
            features["crew_without_room"] = max(0, crew - room)
        return features
