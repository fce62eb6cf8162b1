"""What `hard` expects from a round's orders. It reckons in averages, so no luck clouds a comparison."""

from collections.abc import Iterable
from functools import cached_property

import msgspec
from msgspec.structs import replace

from game.rules.arc import allowed
from game.rules.arc.outlook import SHIELD, Outlook
from game.rules.arc.pieces import ATTACKS, MOST_CREW, MOST_SHIELDS, Hazard, Structure
from game.rules.arc.ship import BRIDGE, Cell
from game.rules.arc.view import ArcView

SHOT = 1.1  # the tile that a missile costs its target

_DRAWS = ("explore", "salvage")
_LOST_ORDER = 0.7
_CAUTION = 1.2  # a hazard also upsets the orders that were to follow


class Prospect(msgspec.Struct):
    """How things stand after some orders, for this ship and for its chief rival."""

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
    stuns: int = 0  # and tiles that it has had damaged
    profit: float = 0.0  # from draws, hits and stuns
    orders: tuple[Cell, ...] = ()


class Forecast:
    """Rivals are taken to use the posts that they stand on, even if they have yet to designate."""

    def __init__(self, view: ArcView, outlook: Outlook) -> None:
        self.view, self.outlook, self.ship = view, outlook, view.ship
        self.target = max(outlook.spite, key=outlook.spite.__getitem__, default=view.to_act)
        self.rival, self.spite = view.ships[self.target], outlook.spite.get(self.target, 0.0)
        self._sooner = [seat for seat in outlook.spite if view.step == "designate" and not self._later(seat)]
        self._before, self._after = self._posts(self._sooner), self._posts(filter(self._later, outlook.spite))
        self._raids_after = self._raids(self._after)
        coming = self._posts([self.target]) if self._later(self.target) else []
        self._their_gain = sum(t.gain.supply for t in coming), sum(t.gain.energy for t in coming)
        self._risks: dict[tuple[int, int], float] = {}

    # The rivals' orders

    def _later(self, seat: int) -> bool:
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
        """Each rival has as many ships to aim at as this one has rivals."""
        return sum(attacks) / max(1, len(self.outlook.spite))

    def _raids(self, posts: list[Structure]) -> tuple[int, int]:
        supply, energy = self._share(t.loot.supply for t in posts), self._share(t.loot.energy for t in posts)
        return round(supply), round(energy)

    @cached_property
    def incoming(self) -> float:
        """The missiles to expect in the rest of this round."""
        return self._share(tile.action == "missile" for tile in self._before + self._after)

    def start(self) -> Prospect:
        """When this ship's orders begin."""
        ship, rival = self.ship, self.rival
        supply, energy = (0, 0) if ship.shields else self._raids(self._before)
        supply, energy = min(supply, ship.supply), min(energy, ship.energy)
        ours = ship.supply - supply, ship.energy - energy, len(ship.crew), ship.shields, bool(ship.damaged)
        if self.target in self._sooner:
            rival = replace(rival, supply=rival.supply + supply, energy=rival.energy + energy)
            for tile in sorted(self._posts([self.target]), key=lambda tile: not tile.gain):
                if rival.affords(tile.usage):
                    shields = min(MOST_SHIELDS, rival.shields + (tile.action == "shield"))
                    rival = replace(rival.minus(tile.usage).plus(tile.gain), shields=shields)
        return Prospect(*ours, rival.supply, rival.energy, rival.shields)

    # This ship's orders

    def after_order(self, now: Prospect, cell: Cell, tile: Structure) -> Prospect | None:
        """None if the order could not be given."""
        supply, energy = now.supply - tile.usage.supply, now.energy - tile.usage.energy
        if supply < 0 or energy < 0 or (now.damaged and cell in self.ship.damaged):
            return None
        supply, energy = supply + tile.gain.supply, energy + tile.gain.energy
        then = replace(now, supply=supply, energy=energy, orders=(*now.orders, cell))
        match tile.action:
            case None:
                pass
            case "repair" if now.damaged or tile.gain:
                then.damaged = False
            case "explore" | "salvage" if now.draws < self.view.deck:
                then.profit += self._draw(then, exposed=tile.action == "explore")
                then.draws += 1
            case "scan" if self.view.deck:
                then.scanned = True
            case "wake" if now.crew < MOST_CREW and self._has_quarters:
                then.crew += 1
            case "shield" if now.shields < MOST_SHIELDS:
                then.shields += 1
            case action if action in ATTACKS:
                self._attack(then, tile)
            case _:
                return None
        return then

    @cached_property
    def _has_quarters(self) -> bool:
        return any(self.view.cards.structures[tile].quarters for tile in self.ship.tiles)

    def worth(self, end: Prospect) -> float:
        """Once the later rivals have raided, and maintenance is done."""
        supply, energy = (0, 0) if end.shields else self._raids_after
        supply, energy = min(supply, end.supply), min(energy, end.energy)
        ours = self._maintained(end.supply - supply, end.energy - energy, end.crew)
        supply += end.their_supply + self._their_gain[0]
        energy += end.their_energy + self._their_gain[1]
        theirs = self._maintained(supply, energy, len(self.rival.crew)) + SHIELD * end.their_shields
        upkeep = SHIELD * end.shields - self.outlook.repair * end.damaged
        return end.profit + ours + upkeep - self.spite * theirs

    def _maintained(self, supply: int, energy: int, crew: int) -> float:
        return self.outlook.crew(crew - (not supply)) + self.outlook.stores(max(0, supply - 1), energy + 1)

    # Attacks

    def _attack(self, then: Prospect, weapon: Structure) -> None:
        if then.their_shields:
            then.their_shields -= 1
        elif weapon.action == "raid":
            supply = min(then.their_supply, weapon.loot.supply)
            energy = min(then.their_energy, weapon.loot.energy)
            then.supply, then.their_supply = then.supply + supply, then.their_supply - supply
            then.energy, then.their_energy = then.energy + energy, then.their_energy - energy
        elif weapon.action == "disable":
            then.profit += self.spite * self._best_stun / 2**then.stuns
            then.stuns += 1
        else:
            then.profit += self._shot(then.hits) if weapon.action == "missile" else self._best_prize
            then.hits += 1

    def _shot(self, hits: int) -> float:
        """A ship with no empty tiles for both this hit and its maintenance loses crew too."""
        rival, crew = self.rival, self.outlook.crew
        empty = len(rival.cells) - len({BRIDGE, *(member.cell for member in rival.crew)})
        casualty = crew(len(rival.crew)) - crew(max(1, len(rival.crew) - 1)) if empty < hits + 2 else 0.0
        return self.spite * (SHOT + casualty)

    @cached_property
    def _best_prize(self) -> float:
        return max((self.prize(self.target, cell) for cell in allowed.seizable(self.rival)), default=0.0)

    def prize(self, seat: int, cell: Cell) -> float:
        kit, ours, theirs = self.outlook.kit, self.ship.tiles, self.view.ships[seat]
        gain = 1 + kit((*ours, theirs.tile_at(cell))) - kit(ours)
        return gain + self.outlook.spite.get(seat, 0.0) * (
            1 + kit(theirs.tiles) - kit(theirs.without(cell).tiles)
        )

    @cached_property
    def _best_stun(self) -> float:
        return max((self.stun(self.target, cell) for cell in self.rival.cells if cell != BRIDGE), default=0.0)

    def stun(self, seat: int, cell: Cell) -> float:
        """What damage to a tile costs its owner: a repair, and the orders that were to be given there."""
        ship, later = self.view.ships[seat], self._later(seat)
        mending = any(post.action == "repair" and (post.gain or later) for post in self._posts([seat]))
        if mending or cell in ship.damaged or not self.view.structure(seat, cell).has_order:
            return 0.0
        hands, kit = len(ship.aboard(cell)), self.outlook.kit([ship.tile_at(cell)])
        repair = 0.0 if ship.damaged else self.outlook.repair * (1 + 0.1 * hands)
        return repair + later * hands * _LOST_ORDER * (1 + 0.4 * kit) + 0.05 * kit

    # The exploration deck

    def _draw(self, now: Prospect, exposed: bool) -> float:
        view, find = self.view, 1 + 0.2 * self.outlook.voyage
        place = now.draws + sum(tile.action in _DRAWS for tile in self._before)
        if place < len(view.glimpse) and not now.scanned:
            hazard = view.cards.hazards.get(view.glimpse[place])
            return -exposed * self._harm(hazard, now) if hazard else find
        odds = 1 - sum(self._hazards.values()) / view.deck
        if now.scanned and now.draws < 2:  # the scan has cleared one hazard from the way
            odds += odds ** (now.draws + 1) * (1 - odds)
        return odds * find - (1 - odds) * (self._risk(now) if exposed and self._hazards else 0.0)

    @cached_property
    def _hazards(self) -> dict[Hazard, int]:
        deck = self.view.in_deck()
        return {hazard: deck[tile] for tile, hazard in self.view.cards.hazards.items() if deck[tile]}

    def _risk(self, now: Prospect) -> float:
        """The mean harm of the hazards that are left."""
        stores = now.supply, now.energy
        if stores not in self._risks:
            total = sum(copies * self._harm(hazard, now) for hazard, copies in self._hazards.items())
            self._risks[stores] = total / sum(self._hazards.values())
        return self._risks[stores]

    def _harm(self, hazard: Hazard, now: Prospect) -> float:
        outlook, crew = self.outlook, len(self.ship.crew)
        left = [(now.supply - cost.supply, now.energy - cost.energy) for cost in hazard.damage]
        held = outlook.stores(now.supply, now.energy)
        harm = min((held - outlook.stores(*stores) for stores in left if min(stores) >= 0), default=1.0)
        match hazard.event:
            case "breach":
                harm += 1
            case "short":
                harm += 1.5 * outlook.repair
            case "casualty":
                harm += outlook.crew(crew) - outlook.crew(crew - 1)
            case "blackout":
                harm += SHIELD * self.ship.shields
        return _CAUTION * harm
