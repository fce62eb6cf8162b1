"""What each unit on the board could do on its next turn, and what could be done to it.

A springboard is a tile from which a unit could enter the enemy's zone in one move. A gap is a springboard
that a unit can reach, and on which no enemy could stop it. Only enemies count as being in a unit's way, since
its friends can step aside first.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.field import NO_BOOST, Boost, Field
from game.rules.alliance.grid import COLUMNS, TILES, Tile, Tiles
from game.rules.alliance.pieces import ALLIANCE, DECKS_OF, SIDES, Card, Category, Side, Unit

# What an attack would do to its target. In a trade the attacker falls too.
Fate = Literal["trade", "falls"] | None

# These are by side, and then by tile.
ROWS_OUT = [[grid.advance(side, tile) + 1 - grid.ZONE_ROWS for tile in TILES] for side in SIDES]
APPROACHES = [grid.set_of(tile for tile in TILES if ROWS_OUT[side][tile] in (1, 2)) for side in SIDES]
_BACK_ROW = [grid.set_of(tile for tile in TILES if not grid.advance(side, tile)) for side in SIDES]


# Where a unit can stand after its move, what it can attack on that turn, and the tiles from which it can bar
# a straight run into its zone.
Sweep = tuple[Tiles, Tiles, Tiles]


class Gait(NamedTuple):
    """How the units of one category and side get about."""

    areas: list[Tiles]  # by tile: the reach on an empty board
    springboards: Tiles
    narrow: Tiles  # the springboards that have only one way in


def strength(unit: Unit) -> int:
    """A unit's printed figures and its steps added up, with one more for a skill."""
    return unit.attack + unit.defence + unit.range + grid.STEPS[unit.category] + (unit.skill is not None)


@cache
def guard_posts(side: Side, tile: Tile) -> Tiles:
    """Where an enemy must stand to get in the way of a unit that walks straight on."""
    rows = ROWS_OUT[side]
    return grid.set_of(
        post for post in TILES if abs(post % COLUMNS - tile % COLUMNS) <= min(2, rows[post] - rows[tile])
    )


@cache
def _gait(category: Category, side: Side) -> Gait:
    springboards = grid.springboards(category, side)
    narrow = (tile for tile in grid.each_of(springboards) if len(grid.ways_in(category, side, tile)) == 1)
    areas = [grid.reach(category, side, tile, grid.EVERYWHERE) for tile in TILES]
    return Gait(areas, springboards, grid.set_of(narrow))


@lru_cache(maxsize=1 << 15)
def _sweep(category: Category, range_: int, side: Side, tile: Tile, walls: Tiles) -> Sweep:
    reach, strikes, bars = grid.reach(category, side, tile, grid.EVERYWHERE & ~walls), 0, 0
    for stand in (tile,) if category == "ranged" else grid.each_of(reach):
        strikes |= grid.aim(category, range_, side, stand)
    ahead = reach & ~_BACK_ROW[side]
    for _ in range(grid.STEPS["cavalry"]):
        ahead = ahead << COLUMNS if side == ALLIANCE else ahead >> COLUMNS
        bars |= ahead
    return reach, strikes, bars


class Troop:
    """A unit on a tile, with the support that it has there. `walls` has the tiles of its enemies."""

    def __init__(self, unit: Unit, card: Card, side: Side, tile: Tile, boost: Boost, walls: Tiles) -> None:
        self.unit, self.card, self.side, self.tile, self.bit = unit, card, side, tile, 1 << tile
        self.category, self.fast = unit.category, grid.STEPS[unit.category] > 1
        self.boost, self.extra_attack, self.defence = boost, boost.attack, unit.defence + boost.defence
        self.areas, self.springboards, self.narrow = _gait(unit.category, side)
        self.reach, self.strikes, self.bars = self.sweep(tile, walls)

    def sweep(self, tile: Tile, walls: Tiles) -> Sweep:
        return _sweep(self.category, self.unit.range, self.side, tile, walls & self.areas[tile])

    def ways(self, tile: Tile, walls: Tiles) -> list[Tiles]:
        """Its paths from a tile into the enemy's zone that no wall blocks."""
        return [way for way in grid.ways_in(self.category, self.side, tile) if not way & walls]


class Forecast:
    def __init__(self, field: Field, battle: Battle, hand_sizes: Sequence[int]) -> None:
        self.field, self.held, cards = field, field.held, field.cards
        self._blows, self._answers = cards.blows, cards.answers
        self._mutual_loss, self._safe_distance = field.campaign.mutual_loss, field.campaign.safe_distance
        self.in_hand = [sum([hand_sizes[deck] for deck in decks]) for decks in DECKS_OF]
        self.blockers = self.in_hand[:]  # by side: the cards that it could deploy against the next threat
        if not battle.turn:
            self.blockers[1 - battle.first] = 0
        self.troops: dict[Tile, Troop] = {}
        self.armies: tuple[list[Troop], list[Troop]] = ([], [])
        for side, army in enumerate(self.armies):
            tiles, aura = grid.each_of(self.held[side]), 0
            for tile in tiles:
                if field.placed[tile] in cards.supports:
                    aura |= grid.AROUND[tile]
            for tile in tiles:
                card, boost = field.placed[tile], field.boost(tile) if aura >> tile & 1 else NO_BOOST
                troop = Troop(cards.units[card], card, side, tile, boost, self.held[1 - side])
                self.troops[tile] = troop
                army.append(troop)
        self._guards: dict[Troop, list[tuple[Troop, Tiles]]] = {}
        self.attacks: list[tuple[Troop, Troop, Fate]] = []  # those that would destroy their target
        self.endangered = 0  # the tiles of those targets
        for troop in self.troops.values():
            for tile in grid.each_of(troop.strikes & self.held[1 - troop.side]):
                if fate := self.fate(troop, self.troops[tile]):
                    self.attacks.append((troop, self.troops[tile], fate))
                    self.endangered |= 1 << tile

    def fate(self, attacker: Troop, target: Troop) -> Fate:
        """A quick guess at `Field.clash`, which takes a shot to be made from as far as it can be."""
        falls = self._blows[attacker.card][target.card] + attacker.extra_attack >= target.defence
        if self._answers[target.card][attacker.card] + target.extra_attack > attacker.defence and not (
            self._safe_distance and attacker.unit.range > target.unit.range
        ):
            return "trade" if falls or self._mutual_loss else None
        return "falls" if falls else None

    def guarded(self, raider: Troop, without: Card | None = None) -> tuple[Tiles, Tiles, Tiles]:
        """The tiles where a unit could be stopped: at all, by two guards, and by one that is safe itself.

        A guard stops it by destroying it, or by barring its only way in and being too tough for it.
        """
        if raider not in self._guards:
            self._guards[raider] = []
            for guard in self.armies[1 - raider.side]:
                tiles = guard.strikes if self.fate(guard, raider) else 0
                if guard.bars & raider.narrow and not self.fate(raider, guard):
                    tiles |= guard.bars & raider.narrow
                if tiles:
                    self._guards[raider].append((guard, tiles))
        once = twice = surely = 0
        for guard, tiles in self._guards[raider]:
            if guard.card != without:
                twice |= once & tiles
                once |= tiles
                if not guard.bit & self.endangered:
                    surely |= tiles
        return once, twice, surely

    def cannot_block(self, side: Side, ways: list[Tiles]) -> bool:
        """Whether a side's units and cards are too far off or too few to close all these ways in."""
        within_reach = entries = 0
        for guard in self.armies[side]:
            within_reach |= guard.reach
        for way in ways:
            if not way & within_reach:
                entries |= way & grid.ZONES[side]
        return entries.bit_count() > self.blockers[side]

    def clearable_for(self, runner: Troop) -> Tiles:
        """The tiles of the enemies that a unit's friends could destroy, to make way for it."""
        return grid.set_of(
            target.tile for troop, target, _ in self.attacks if troop.side == runner.side and troop != runner
        )


def yet_to_march(field: Field, battle: Battle, seat: int) -> Tiles:
    """The units that this seat, or an ally that follows it, may still move in this turn."""
    campaign, side = field.campaign, field.campaign.side_of(seat)
    finished = campaign.commands[0] if side == ALLIANCE and seat else ()
    return grid.set_of(
        tile
        for tile in grid.each_of(field.held[side])
        if battle.may_march(field.placed[tile]) and field.placed[tile] not in finished
    )
