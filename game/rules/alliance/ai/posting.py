"""What is good and bad about each tile for one unit, while all the others stay where they are.

`normal.py` says what the features mean.
"""

from game.ai.features import Features
from game.rules.alliance import grid
from game.rules.alliance.ai.forecast import APPROACHES, ROWS_OUT, Forecast, Troop, guard_posts, strength
from game.rules.alliance.field import NO_BOOST, boost_from
from game.rules.alliance.grid import AROUND, Tile, Tiles
from game.rules.alliance.pieces import Card, Pile


class Matchups:
    """How a unit with a certain support compares with each enemy. `walls` has the tiles of its friends."""

    def __init__(self, forecast: Forecast, troop: Troop, walls: Tiles) -> None:
        self.troop = troop
        self.prey = self.easy_prey = 0  # the enemies that it can destroy, and those without falling too
        self.feared = 0  # the enemies that can destroy it
        self.danger = 0  # the tiles on which they could
        self.hunters: list[tuple[Troop, Tiles, Tiles, bool]] = []  # with reach, strikes, and if it is a trade
        for foe in forecast.armies[1 - troop.side]:
            if fate := forecast.fate(troop, foe):
                self.prey |= foe.bit
                if fate == "falls":
                    self.easy_prey |= foe.bit
            if fate := forecast.fate(foe, troop):
                reach, strikes, _ = foe.sweep(foe.tile, walls)
                self.hunters.append((foe, reach, strikes, fate == "trade"))
                self.feared |= foe.bit
                self.danger |= strikes
        self.guarded: Tiles | None = None  # worked out when it is first needed


class Posting:
    """One unit, lifted off the board or still in hand."""

    def __init__(self, forecast: Forecast, card: Card) -> None:
        cards, side = forecast.field.cards, forecast.field.sides[card]
        self._forecast, self._card, self._side, self._unit = forecast, card, side, cards.units[card]
        category, self._strength = self._unit.category, strength(self._unit)
        self._supporters: list[Troop] = []
        self._friends = self._aura = self._friends_strike = self._other_runners = 0
        for friend in forecast.armies[side]:
            if friend.card == card:
                continue
            self._friends |= friend.bit
            self._friends_strike |= friend.strikes
            if friend.card in cards.supports and category in cards.supports[friend.card].helps:
                self._supporters.append(friend)
                self._aura |= AROUND[friend.tile]
            if friend.bit & friend.springboards and friend.ways(friend.tile, forecast.held[1 - side]):
                self._other_runners += 1
        self._matchups: dict[Pile, Matchups] = {}
        self._unsupported = self._supported_by(())
        kind = "fast" if self._unsupported.troop.fast else "ranged" if category == "ranged" else "slow"
        self._advance, self._unwatched = f"{kind}_advance", APPROACHES[side] & ~self._friends_strike
        self._find_enemies_to_stop()

    def _find_enemies_to_stop(self) -> None:
        """Note those that the unit's friends do not stop without it."""
        forecast = self._forecast
        self._runners: list[tuple[Troop, list[Tiles]]] = []  # with the ways that are open or can be cleared
        self._raiders: list[tuple[Troop, Tiles, Tiles, Tiles, Tiles]] = []  # with springboards and guards
        self._walkers: list[tuple[Tiles, int]] = []  # the posts that would oppose each, and its rows
        for foe in forecast.armies[1 - self._side]:
            if foe.bit & foe.springboards and (
                ways := foe.ways(foe.tile, self._friends & ~forecast.clearable_for(foe))
            ):
                self._runners.append((foe, ways))
            if foe.areas[foe.tile] & foe.springboards:
                springboards = foe.sweep(foe.tile, self._friends)[0] & foe.springboards
                once, twice, surely = forecast.guarded(foe, without=self._card)
                if springboards & ~(twice & surely):
                    self._raiders.append((foe, springboards, once, twice, surely))
            rows = ROWS_OUT[foe.side][foe.tile]
            if rows > 1 and not self._friends & (posts := guard_posts(foe.side, foe.tile)):
                self._walkers.append((posts, rows - 1))

    def matchups_on(self, tile: Tile) -> Matchups:
        if not self._aura >> tile & 1:
            return self._unsupported
        return self._supported_by(tuple([each.card for each in self._supporters if each.bit & AROUND[tile]]))

    def _supported_by(self, helpers: Pile) -> Matchups:
        if helpers not in self._matchups:
            boost = boost_from(self._forecast.field.cards, helpers, self._card) if helpers else NO_BOOST
            troop = Troop(self._unit, self._card, self._side, 0, boost, 0)  # its tile is never read
            self._matchups[helpers] = Matchups(self._forecast, troop, self._friends)
        return self._matchups[helpers]

    def add_absence(self, features: Features) -> None:
        """Add the features of the board without this unit."""
        self._add_defence(features, self._unsupported, 0, 0, 0)

    def add(self, features: Features, tile: Tile) -> None:
        """Add the features of the board with this unit on a tile."""
        side, bit, matchups = self._side, 1 << tile, self.matchups_on(tile)
        troop, enemies, rows = matchups.troop, self._forecast.held[1 - side], ROWS_OUT[side][tile]
        reach, strikes, bars = troop.sweep(tile, enemies)
        features[self._advance] += rows
        features["watched"] += (strikes & self._unwatched).bit_count()
        if bit & matchups.danger:
            self._add_danger(features, matchups, tile)
        elif targets := strikes & matchups.easy_prey:
            features["safe_threats"] += targets.bit_count()
        if rows > 1 and not enemies & guard_posts(side, tile):
            features["unopposed"] += rows - 1
        if reach & troop.springboards:
            self._add_raid(features, matchups, tile, reach)
        if self._runners or self._raiders or self._walkers:
            self._add_defence(features, matchups, bit, strikes, bars)

    def _add_danger(self, features: Features, matchups: Matchups, tile: Tile) -> None:
        stands = [
            (
                foe,
                foe.bit if foe.category == "ranged" else reach & grid.aim(foe.category, 1, self._side, tile),
            )
            for foe, reach, strikes, trade in matchups.hunters
            if strikes >> tile & 1 and not trade
        ]
        features["fast_exposed"] += matchups.troop.fast
        if not stands:
            features["offers_a_trade"] += 1
            return
        features["exposed"] += self._strength
        if any(tiles & ~self._forecast.guarded(foe, without=self._card)[0] for foe, tiles in stands):
            features["unavenged"] += self._strength

    def _add_raid(self, features: Features, matchups: Matchups, tile: Tile, reach: Tiles) -> None:
        forecast, troop, enemy = self._forecast, matchups.troop, 1 - self._side
        safe = not matchups.danger >> tile & 1
        if troop.springboards >> tile & 1 and (ways := troop.ways(tile, forecast.held[enemy])):
            features["threatens_zone"] += 1
            features["second_threat"] += bool(self._other_runners)
            features["breakthrough"] += safe and forecast.cannot_block(enemy, ways)
        if safe:
            if matchups.guarded is None:
                matchups.guarded = forecast.guarded(troop)[0]
            if reach & troop.springboards & ~matchups.guarded:
                features["finds_a_gap"] += 1 / (1 + forecast.blockers[enemy])

    def _add_defence(
        self, features: Features, matchups: Matchups, bit: Tiles, strikes: Tiles, bars: Tiles
    ) -> None:
        for foe, ways in self._runners:
            if open_ways := sum([not way & (self._friends | bit) for way in ways]):
                features["runners"] += 1
                features["ways_in"] += open_ways
            elif any(not way & bit for way in ways) or any(
                hunter != foe and bit & its_strikes for hunter, _, its_strikes, _ in matchups.hunters
            ):
                features["weak_blocks"] += 1
        for foe, springboards, once, twice, surely in self._raiders:
            if bit & foe.areas[foe.tile]:
                springboards &= foe.sweep(foe.tile, self._friends | bit)[0]
            guards = strikes if foe.bit & matchups.prey else 0
            if not foe.bit & matchups.feared:
                guards |= bars & foe.narrow
            unblocked = 1 / (1 + self._forecast.blockers[self._side])
            if springboards & ~(once | guards):
                features["fast_gaps" if foe.fast else "slow_gaps"] += unblocked
            elif springboards & ~(surely if bit & matchups.danger else surely | guards):
                features["weak_guards"] += unblocked
            elif springboards & ~(twice | once & guards):
                features["lone_guards"] += unblocked
        for posts, rows in self._walkers:
            if not bit & posts:
                features["lets_past"] += rows
