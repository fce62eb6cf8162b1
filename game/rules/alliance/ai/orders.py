"""The features of a seat's deployments, marches and attacks. `normal.py` says what they mean."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from game.ai.features import Features, weighted_sum
from game.rules.alliance import grid
from game.rules.alliance.ai.forecast import ROWS_OUT, Forecast, Troop, strength, yet_to_march
from game.rules.alliance.ai.posting import Posting
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.moves import AllianceMove, Attack, Deploy, March
from game.rules.alliance.pieces import ROME, Card
from game.rules.alliance.view import AllianceView

Described = dict[AllianceMove, Features]


class Orders:
    """Describes one seat's deployments, marches and attacks. It weighs up each unit only once."""

    def __init__(self, view: AllianceView, weights: Mapping[str, float]) -> None:
        self._view, self._weights, self._side, self._field = view, weights, view.acting_side, view.field()
        self.forecast = Forecast(self._field, view.battle, view.hand_sizes)
        self.troops = {troop.card: troop for troop in self.forecast.troops.values()}
        # How far the quiet rounds have gone towards a draw, in tenths.
        self._stand_off = 10 * (view.battle.quiet_turns // 2) // view.cards.quiet_rounds
        self._lifted: dict[Card, tuple[Posting, Features]] = {}
        self._after_kills: dict[tuple[Card, Card], tuple[Posting, Features]] = {}
        poised = [
            troop
            for troop in self.troops.values()
            if troop.bit & troop.springboards
            and troop.ways(troop.tile, self._field.held[1 - troop.side] & ~self.forecast.endangered)
        ]
        ready = yet_to_march(self._field, view.battle, view.to_act) if poised else 0
        self._poised = [troop for troop in poised if troop.bit & ready]
        self._zone_at_stake = bool(self._poised) or any(troop.side != self._side for troop in poised)

    def by_urgency(self, cards: Collection[Card]) -> list[list[Card]]:
        """The cards in groups. A group is weighed up only if those before it have nothing to gain.

        If a zone could be entered, they are all one group. Otherwise the units that can destroy an enemy come
        first, and then the rest singly.
        """
        line = self._in_line(cards)
        if self._zone_at_stake:
            return [line]
        attackers = {troop.card for troop, _, _ in self.forecast.attacks}
        others = [[card] for card in line if card not in attackers]
        return [[card for card in line if card in attackers], *others]

    def _in_line(self, cards: Collection[Card]) -> list[Card]:
        """The units from front to back, and then the strongest card in hand, which stands for them all.

        The line goes on from the last order, since those before it have just been found to be well placed.
        """
        battle, army = self._view.battle, self.forecast.armies[self._side]
        line = [troop.card for troop in (army if self._side == ROME else reversed(army))]
        if battle.arrived:
            start = len(line)
        else:
            start = next((line.index(card) for card in reversed(battle.marched) if card in line), 0)
        if hand := [card for card in cards if card not in self.troops]:
            line.append(max(hand, key=lambda card: strength(self._view.cards.units[card])))
        return [card for card in line[start:] + line[:start] if card in cards]

    def of_one(self, move: Deploy | March | Attack) -> tuple[Features, Troop | None]:
        """The features of an order, and the enemy that it destroys or would go on to destroy."""
        if isinstance(move, Deploy):
            return self.deploying([move])[move], None
        if isinstance(move, March):
            return self.marching(move.card, move.tile)
        features = self.attacking(move.card, move.target)
        return (features, self.troops[move.target]) if features else ({}, None)

    def of_a_unit(self, moves: Sequence[AllianceMove]) -> Described:
        """An attack that would do nothing is left out."""
        described: Described = {}
        for move in moves:
            if isinstance(move, March):
                described[move] = self.marching(move.card, move.tile)[0]
            elif isinstance(move, Attack) and (features := self.attacking(move.card, move.target)):
                described[move] = features
        return described

    def deploying(self, moves: Sequence[AllianceMove]) -> Described:
        """The back row is left out, unless the front row is full."""
        deploys = [move for move in moves if isinstance(move, Deploy)]
        described: Described = {}
        for move in [move for move in deploys if grid.advance(self._side, move.tile)] or deploys:
            posting, leaving = self._lift(move.card)
            features = described[move] = leaving.copy()
            posting.add(features, move.tile)
        return described

    def marching(self, card: Card, tile: Tile) -> tuple[Features, Troop | None]:
        """The features of a march, and the enemy that it would go on to destroy."""
        if self._poised and grid.infiltrates(self._side, tile):
            return {"wins": 1}, None
        troop, (posting, leaving) = self.troops[card], self._lift(card)
        features, victim = leaving.copy(), None
        posting.add(features, tile)
        if self._stand_off:
            features["presses_on"] = self._stand_off * (
                ROWS_OUT[self._side][tile] - ROWS_OUT[self._side][troop.tile]
            )
        if self._poised:
            features["clears_the_way"] = self._clears_the_way(troop, troop.bit | 1 << tile)
        targets = grid.aim(troop.category, 1, self._side, tile) & self._field.held[1 - self._side]
        if targets and troop.category != "ranged":
            matchups = posting.matchups_on(tile)
            for target in grid.each_of(targets & matchups.prey):
                foe = self.forecast.troops[target]
                attack = self._killing(troop, tile, foe, survives=bool(foe.bit & matchups.easy_prey))
                if weighted_sum(attack, self._weights) > weighted_sum(features, self._weights):
                    features, victim = attack, foe
        return features, victim

    def attacking(self, card: Card, target: Card) -> Features | None:
        """None if the attack would do nothing."""
        troop, foe = self.troops[card], self.troops[target]
        clash = self._field.clash(troop.tile, foe.tile)
        return self._killing(troop, troop.tile, foe, not clash.attacker_falls) if clash.target_falls else None

    def threatened_from(self, card: Card, tile: Tile) -> list[str]:
        """The names of the enemies that a unit on a tile could destroy without loss on its next turn."""
        matchups = self._lift(card)[0].matchups_on(tile)
        _, strikes, _ = matchups.troop.sweep(tile, self._field.held[1 - self._side])
        return [self._field.unit(each).name for each in grid.each_of(strikes & matchups.easy_prey)]

    def _lift(self, card: Card) -> tuple[Posting, Features]:
        """A unit's posting, and the features of giving up its present place."""
        if card not in self._lifted:
            posting, now = Posting(self.forecast, card), defaultdict[str, float](float)
            if card in self.troops:
                posting.add(now, self.troops[card].tile)
            else:
                posting.add_absence(now)
            leaving = defaultdict(float, {name: -amount for name, amount in now.items()})
            if card in self.troops:
                leaving["orders"] = 1
            elif self._view.battle.step == "fight":
                leaving["deploys"] = 1
            else:
                leaving["strong_vanguard"] = strength(self._view.cards.units[card])
            self._lifted[card] = posting, leaving
        return self._lifted[card]

    def _killing(self, troop: Troop, tile: Tile, foe: Troop, survives: bool) -> Features:
        if (troop.card, foe.card) not in self._after_kills:
            self._after_kills[troop.card, foe.card] = self._without(foe, troop)
        posting, gains = self._after_kills[troop.card, foe.card]
        features, changed = gains.copy(), troop.bit | foe.bit
        if survives:
            posting.add(features, tile)
            changed ^= 1 << tile
        else:
            posting.add_absence(features)
            self._add_fall(features, troop, -1)
        features["clears_the_way"] = self._clears_the_way(troop, changed)
        return features

    def _without(self, foe: Troop, attacker: Troop) -> tuple[Posting, Features]:
        """The attacker's posting once an enemy is gone, and what that gains wherever the attacker stands."""
        before, features = self.forecast, self._lift(attacker.card)[1].copy()
        after = Forecast(self._field.without((foe.tile,)), self._view.battle, self._view.hand_sizes)
        self._add_fall(features, foe, 1)
        for was, friend in zip(before.armies[self._side], after.armies[self._side], strict=True):
            if was == attacker:
                continue
            if friend.bit & before.endangered & ~after.endangered:
                features["rescues"] += strength(friend.unit)
            springboards = friend.reach & friend.springboards
            if springboards and springboards & ~after.guarded(friend)[0]:
                was_guarded = not was.reach & was.springboards & ~before.guarded(was)[0]
                features["removes_a_guard"] += was_guarded / (1 + before.blockers[foe.side])
        return Posting(after, attacker.card), features

    def _add_fall(self, features: Features, troop: Troop, sign: int) -> None:
        army = len(self.forecast.armies[troop.side]) + self.forecast.in_hand[troop.side]
        features["strength_won"] += sign * strength(troop.unit)
        features["fast_units_won"] += sign * troop.fast
        features["share_of_army_won"] += sign / army
        features["wins"] += sign * (army == 1)

    def _clears_the_way(self, troop: Troop, changed: Tiles) -> int:
        """1 if filling or emptying these tiles lets another unit walk in, and -1 if it stops one."""
        occupied = ~self._field.empty
        before, after = (
            any(each.ways(each.tile, walls) for each in self._poised if each != troop)
            for walls in (occupied, occupied ^ changed)
        )
        return after - before
