"""The features of what a company can gain in any move: stock, expertise, and the rewards of its cards."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from game.ai.features import Features, weighted_sum
from game.rules.co2 import goals, scoring
from game.rules.co2.ai.estimates import Estimates, nearness, step_on
from game.rules.co2.constants import SCIENTISTS, SOURCES, TRACK_LENGTH, Source
from game.rules.co2.pieces import DeedKind, Gain, Measure
from game.rules.co2.world import Site, World


def added(total: Features, *parts: Features) -> Features:
    total = total.copy()
    for part in parts:
        for name, amount in part.items():
            total[name] = total[name] + amount if name in total else amount
    return total


def change(before: Features, after: Features) -> Features:
    if before is after:
        return {}
    return {name: gap for name in before | after if (gap := after.get(name, 0) - before.get(name, 0))}


class Gains:
    """Made for one decision, and remembers what it works out. Given a choice, the weights pick the best."""

    def __init__(self, world: World, hand: Sequence[int], goal: int, weights: Mapping[str, float]) -> None:
        self.world, self.hand, self.weights, self.duty = world, hand, weights, world.due[0]
        self.seat = seat = self.duty.seat
        self.company, self.goal = world.companies[seat], world.cards.company_goals[goal]
        self.estimates = estimates = Estimates(world)
        self.turns = estimates.turns[seat]  # after this one
        if seat == world.seat and not world.turn.acted and not estimates.supplying:
            self.turns -= 1
        self.soon, self.time_left = min(1, self.turns / 4), self.turns / estimates.game_length
        self.each_rival = 1 / max(1, len(world.companies) - 1)
        self._stock = estimates.stock(seat, self.turns)
        self._uses: dict[tuple[float, ...], Features] = {(0, 0, 0, 0): {}}
        self._steps: dict[Source, tuple[float, Features]] = {}

    def worth(self, features: Features) -> float:
        return weighted_sum(features, self.weights)

    def with_uses(self, features: Features) -> Features:
        """Add what a change of stock does for the turns to come."""
        get = features.get
        more = get("coins", 0), get("cubes", 0), get("permits", 0), get("region_permits", 0)
        if more not in self._uses:
            stock = self.estimates.stock(self.seat, self.turns, *more)
            self._uses[more] = uses = {
                name: stock[name] - had for name, had in self._stock.items() if stock[name] != had
            }
            if permits := more[2] + more[3]:
                uses["permits_at_the_end"] = permits * self.world.price
                uses["permits_for_goal"] = self.towards_goal("permits", permits)
        return features | self._uses[more]

    def gaining(self, gain: Gain, source: Source | None = None) -> Features:
        cubes = min(gain.cubes, self.world.cubes)
        features: Features = {
            "coins": gain.coins,
            "cubes": cubes,
            "permits": gain.permits,
            "points": gain.points,
        }
        if gain.research and self.company.recruits:
            features["recruits"] = self.time_left / (SCIENTISTS - self.company.recruits)
        if gain.expertise:
            return added(features, *[self.step(*[source] if source else SOURCES)] * gain.expertise)
        return features

    # Cards

    def playing(self, index: int, main: bool) -> Features:
        card, could_wait = self.world.cards.lobbies[index], min(1, self.turns / (len(self.hand) + 3))
        features = self.gaining(card.main if main else card.minor, card.source)
        features["lobby_cards"] = -could_wait
        if not main:
            features["main_lobby"] = -could_wait * (card.main.coins + card.main.points)
        return features

    def keeping(self, index: int) -> Features:
        """What a drafted card will bring. One that needs a certain source gets its main use less often."""
        card = self.world.cards.lobbies[index]
        main, minor = self.gaining(card.main, card.source), self.gaining(card.minor)
        if not card.source:
            return main
        return {name: (main.get(name, 0) + minor.get(name, 0)) / 2 for name in main | minor}

    def lobbying(self, deed: DeedKind, source: Source | None = None, site: Site | None = None) -> Features:
        """The best main use of a lobby card that a deed would allow."""
        if self.world.turn.used_card or self.duty.kind != "turn" or not self.hand:
            return {}
        cards = self.world.cards.lobbies
        uses = [
            self.playing(card, True) for card in self.hand if goals.follows(cards[card], deed, source, site)
        ]
        return max(uses, key=self.worth) if uses else {}

    @cached_property
    def goal_worth(self) -> int:
        return max(scoring.LEAST_FOR_A_GOAL, goals.worth(self.world, self.seat, self.goal))

    def towards_goal(self, measure: Measure, count: float = 1) -> float:
        if measure != self.goal.counts or not self.company.has_goal:
            return 0
        return min(self.goal.each * count, self.goal.most - self.goal_worth)

    # Expertise

    def step(self, *sources: Source) -> Features:
        """One step on the best of these tracks."""
        best: Features = {}
        most = float("-inf")
        for source in sources:
            if source not in self._steps:
                features = self._step_in(source)
                self._steps[source] = self.worth(features), features
            if self._steps[source][0] > most:
                most, best = self._steps[source]
        return best

    def _step_in(self, source: Source) -> Features:
        estimates, company = self.estimates, self.company
        if (level := company.expertise[source]) == TRACK_LENGTH:
            return {}
        technology, paydays = self.world.cards.technologies[source], min(2, 1 + estimates.decades_left)
        step = step_on(
            technology.incomes, estimates.schedule.places_paid, estimates.levels(source), self.seat
        )
        features = {
            "expertise": self.soon,
            "income": step.income * paydays,
            "rivals_income": step.rivals_income * paydays * self.each_rival,
            "income_to_come": step.likely_income * (estimates.decades_left + self.soon),
        }
        if technology.bonus_at(level + 1) not in (None, "permit"):
            features["track_bonus"] = 1
        if (plant := estimates.plants.get(source)) and level < plant.cubes:
            means = plant, estimates.steps_first[source], self.turns, company.coins, company.cubes
            features["expertise_to_build"] = nearness(*means, level + 1) - nearness(*means, level)
        if step.takes_the_lead:
            features["company_goal"] = self.towards_goal("tracks led")
        return features
