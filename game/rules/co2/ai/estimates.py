"""What a glance at the table tells: the turns that are left, what each company could do, and the planet."""

from functools import cached_property, lru_cache
from math import exp, sqrt
from typing import NamedTuple

from game.ai.features import Features
from game.rules.co2 import constants, scoring
from game.rules.co2.constants import COINS_A_POINT, DEMAND, PPM, REGIONS, SOURCES, Fuel, RegionName, Source
from game.rules.co2.pieces import Plant, UnGoal
from game.rules.co2.world import Green, World

FOSSIL_PPM, _FOSSIL_SPREAD = 30, 8  # what a fossil plant adds on average, and its standard deviation
_COINS_A_TURN = 5  # what a company usually gains from grants, benefits, cards, sales and income together
_ACTIONS_A_PLANT = 3  # propose, install and build


def logistic(amount: float) -> float:
    return 1 / (1 + exp(-max(-30, amount)))


def profit(plant: Plant) -> float:
    """What a plant adds to a final score."""
    return plant.points - plant.coins / COINS_A_POINT


def nearness(plant: Plant, steps_first: int, turns: int, coins: float, cubes: float, level: int) -> float:
    """A plant's profit, divided among the turns that it is likely to take. It is 0 if time would run out."""
    gathering = (
        max(0, plant.coins - coins) / _COINS_A_TURN + max(0, plant.cubes - cubes) / constants.GRANT_CUBES
    )
    studying = max(0, plant.cubes - level)
    if turns <= steps_first or turns <= gathering or turns <= studying:
        return 0
    return profit(plant) / (1 + gathering + (steps_first + studying) / 2)


@lru_cache(maxsize=20_000)
def _track(incomes: tuple[int, ...], places: int, levels: tuple[int, ...]) -> tuple[list[int], list[float]]:
    """What a track pays each seat now, and what it is likely to pay, since a close race can go either way."""
    paid, likely = [], []
    for seat, level in enumerate(levels):
        to_match = sorted({0, *levels[:seat], *levels[seat + 1 :]})[-places:][0]
        paid.append(incomes[level - 1] if level and level >= to_match else 0)
        likely.append(sum(incomes[max(0, level - 2) : level + 1]) / 3 / (1 + exp(0.6 * (to_match - level))))
    return paid, likely


class Step(NamedTuple):
    """What one step on a track changes."""

    income: int
    rivals_income: int
    likely_income: float
    takes_the_lead: bool


@lru_cache(maxsize=20_000)
def step_on(incomes: tuple[int, ...], places: int, levels: tuple[int, ...], seat: int) -> Step:
    paid, likely = _track(incomes, places, levels)
    now_paid, now_likely = _track(incomes, places, (*levels[:seat], levels[seat] + 1, *levels[seat + 1 :]))
    rise, leads = now_paid[seat] - paid[seat], levels[seat] + 1 == max(1, *levels)
    return Step(rise, sum(now_paid) - sum(paid) - rise, now_likely[seat] - likely[seat], leads)


class Map(NamedTuple):
    """What the plants on the map add up to."""

    pollution: int
    unmet: list[dict[RegionName, int]]  # by decade: the fossil plants to come by then, if nothing is built
    cleans: dict[RegionName, int]  # the ppm of the fossil plant that one more plant would close
    to_green: dict[RegionName, int]  # how many more plants would make each region all green
    to_end: dict[RegionName, float]  # how many would end the game early, if the first were built there
    ends_the_game: bool
    owners: list[int]  # of each green plant


@lru_cache(maxsize=256)
def _map_of(rows: tuple[tuple[Fuel | Green, ...], ...], decades: int, been_in_danger: bool) -> Map:
    fossils = {
        name: [PPM[plant] for plant in row if isinstance(plant, str)]
        for name, row in zip(REGIONS, rows, strict=True)
    }
    filled = dict(zip(REGIONS, map(len, rows), strict=True))
    pollution = sum(map(sum, fossils.values()))
    unmet = [
        {name: max(0, min(decade, DEMAND[name]) - filled[name]) for name in REGIONS}
        for decade in range(decades + 1)
    ]
    cleans = {name: sum(fossils[name][:1]) if filled[name] == DEMAND[name] else 0 for name in REGIONS}
    to_green = {name: DEMAND[name] - filled[name] + len(fossils[name]) for name in REGIONS}
    *nearest, last = sorted(to_green.values())[: constants.GREEN_REGIONS_TO_END]
    to_end: dict[RegionName, float] = {name: sum(nearest) + max(last, to_green[name]) for name in REGIONS}
    excess = pollution - constants.DANGER_PPM + 1
    for name in REGIONS:
        if been_in_danger and cleans[name]:
            left = excess - cleans[name]
            to_end[name] = min(to_end[name], 1 + max(1, left / FOSSIL_PPM) if left > 0 else 1)
    owners = [plant.owner for row in rows for plant in row if isinstance(plant, Green)]
    return Map(
        pollution, unmet, cleans, to_green, to_end, not last or (been_in_danger and excess <= 0), owners
    )


class Supply(NamedTuple):
    """A Supply phase that could lose the planet."""

    decade: int
    spaces: dict[RegionName, int]  # how many plants would help in each region
    ppm_saved: dict[RegionName, int]  # by the first of them
    plants_needed: float
    luck: float  # how far the fossil pile may put that figure out
    short_of_coins: float  # to build them all, in standard deviations
    shortfall: float  # the same, of coins or of actions
    urgency: float  # from 0 to 1


class Estimates:
    """Made once for a position, from what lies face up."""

    def __init__(self, world: World) -> None:
        self.world, self.schedule, self.seats = world, world.schedule, range(len(world.companies))
        decades, rounds, _, _ = self.schedule
        self.game_length = decades * rounds
        self.map = _map_of(
            tuple([world.regions[name].plants for name in REGIONS]), decades, world.been_in_danger
        )
        self.supplying = world.due[-1].kind in ("open turn", "open decade")
        self.decades_left = 0 if self.map.ends_the_game and not self.supplying else decades - world.decade

        self.queue = order = world.seats_from(world.first)  # who acts next, in this round and the next
        if not self.supplying:
            acted = world.turn.acted and world.due[0].kind != "leave"  # an action waits for the scientist
            self.queue = order[order.index(world.seat) + acted :]
        self.actions = [rounds - world.round + (seat in self.queue) for seat in self.seats]  # in this decade
        self.turns = [actions + self.decades_left * rounds for actions in self.actions]
        if world.round < rounds:
            self.queue = self.queue + order
        elif self.decades_left:
            self.queue = self.queue + order[1:] + order[:1]

        self.plants: dict[Source, Plant] = {}
        self._price = self._cubes = 1  # of the dearest
        for source, stack in world.cards.stacks[len(order)].items():
            if world.built[source] < len(stack):
                self.plants[source] = plant = stack[world.built[source]]
                self._price, self._cubes = max(self._price, plant.coins), max(self._cubes, plant.cubes)
        self.projects = []  # those that could still take a plant
        self.steps_first = dict.fromkeys(self.plants, 2)  # the actions that come before building each plant
        for project in world.projects:
            if project.source in self.plants and self.map.to_green[project.site.region]:
                self.projects.append(project)
                if self.steps_first[project.source]:
                    self.steps_first[project.source] = 0 if project.installed else 1
        self._region_permits = [0] * len(order)
        for region in world.regions.values():
            if region.controller is not None:
                self._region_permits[region.controller] += region.permits

    def levels(self, source: Source) -> tuple[int, ...]:
        return tuple([company.expertise[source] for company in self.world.companies])

    def incomes(self) -> tuple[list[int], list[float]]:
        """Each seat's income now, and what it is likely to be."""
        technologies, places = self.world.cards.technologies, self.schedule.places_paid
        tracks = [_track(technologies[source].incomes, places, self.levels(source)) for source in SOURCES]
        paid, likely = zip(*tracks, strict=True)
        return [*map(sum, zip(*paid, strict=True))], [*map(sum, zip(*likely, strict=True))]

    def scores(self, incomes: list[int]) -> list[float]:
        """Each seat's score if the game ended now. It is a quick form of `scoring.score_so_far`."""
        world, scores = self.world, list[float]()
        most_cubes = max([company.cubes for company in world.companies])
        most_goals = max([len(company.un_goals) for company in world.companies])
        for company, income, in_regions in zip(world.companies, incomes, self._region_permits, strict=True):
            coins = company.coins + world.price * (company.permits + in_regions)
            majorities = (0 < company.cubes == most_cubes) + (0 < len(company.un_goals) == most_goals)
            bonuses = constants.MAJORITY_POINTS * majorities + scoring.LEAST_FOR_A_GOAL * company.has_goal
            scores.append(company.points + income + coins / COINS_A_POINT + bonuses)
        return scores

    def stock(
        self,
        seat: int,
        turns: int,
        coins: float = 0,
        cubes: float = 0,
        permits: float = 0,
        in_regions: float = 0,
    ) -> Features:
        """The uses that a seat with so many turns left would have for its stock, with this much more."""
        company, price, needed = self.world.companies[seat], self._price, self._cubes
        coins, cubes = coins + company.coins, cubes + company.cubes
        permits, in_regions = permits + company.permits, in_regions + self._region_permits[seat]
        soon, later = (1, 1) if turns > 6 else (min(1, turns / 2), max(0, (turns - 2) / 5))
        affordable = soon if turns > 6 else soon * max(0, min(1, (coins - price) / _COINS_A_TURN + turns))
        return {
            "coins_for_next_plant": affordable * min(coins, price),
            "coins_for_later_plants": later * min(coins - price, price) if coins > price else 0,
            "cubes_for_next_plant": soon * min(cubes, needed),
            "cubes_for_later_plants": later * min(cubes - needed, needed) if cubes > needed else 0,
            "permits_to_trade": min(permits, turns),
            "permits_in_regions": min(in_regions, turns / 2),
            "permit_to_install": soon if permits + in_regions else 0,
        }

    def readiness(self, seat: int, source: Source) -> float:
        """1 if a seat could build this plant in its next turn, and a half if it must sell its goal first."""
        company, plant = self.world.companies[seat], self.plants[source]
        if company.cubes < plant.cubes or company.expertise[source] < plant.cubes:
            return 0
        short = plant.coins - company.coins - (self.world.price if company.permits else 0)
        return 1 if short <= 0 else 0.5 * (company.has_goal and short <= constants.GOAL_PRICE)

    def un_goals_open(self, built: set[Source]) -> int:
        """The points of the best two unclaimed UN goals that these sources earn."""
        if len(built) < 2:
            return 0
        return sum(sorted([goal.points for goal in self._unclaimed if built.issuperset(goal.sources)])[-2:])

    def un_goals_near(self, built: set[Source]) -> int:
        """The points of the best two unclaimed UN goals that need one more source than these."""
        near = [goal.points for goal in self._unclaimed if len(set(goal.sources) - built) == 1]
        return sum(sorted(near)[-2:])

    @cached_property
    def _unclaimed(self) -> list[UnGoal]:
        claimed = [goal for company in self.world.companies for goal in company.un_goals]
        return [self.world.cards.un_goals[goal] for goal in self.world.un_goals if goal not in claimed]

    def doomed(self) -> bool:
        """Whether nobody can act before a Supply phase in which even the cleanest fuel loses the planet."""
        if not self.supplying and (any(self.actions) or not self.decades_left):
            return False
        fossils = sum(self.map.unmet[self.world.decade + (not self.supplying)].values())
        return self.map.pollution + min(PPM.values()) * fossils >= constants.FATAL_PPM

    def supplies(self) -> list[Supply]:
        """The Supply phases that could lose the planet, the next first."""
        world, pollution, cleans, found = self.world, self.map.pollution, self.map.cleans, []
        built = [self.map.owners.count(seat) for seat in self.seats]
        # Less is expected of a company that has built far less than the keenest.
        keenness = [min(1, (plants + 3) / (max(built) + 1)) for plants in built]
        for ahead in range(0 if self.supplying else 1, self.decades_left + 1):
            unmet = self.map.unmet[world.decade + ahead]
            if pollution + max(PPM.values()) * (fossils := sum(unmet.values())) < constants.FATAL_PPM:
                continue
            spaces = {name: self.map.to_green[name] if cleans[name] else unmet[name] for name in REGIONS}
            saved = {name: FOSSIL_PPM if unmet[name] else cleans[name] for name in REGIONS}
            actions = by_coins = 0.0
            for seat in self.seats if ahead else ():
                turns = keenness[seat] * (self.actions[seat] + (ahead - 1) * self.schedule.rounds)
                coins = world.companies[seat].coins + _COINS_A_TURN * turns
                actions += turns
                by_coins += max(0, min(turns, coins / self._price - 0.5))  # some are always left over
            done = sorted(
                [1 + each.installed for each in self.projects if saved[each.site.region]], reverse=True
            )
            by_actions = min(actions, (actions + sum(done[: int(actions + 1) // 2])) / _ACTIONS_A_PLANT)
            needed = (pollution - constants.FATAL_PPM + 5) / FOSSIL_PPM + fossils  # pollution goes in tens
            luck = sqrt(max(0.05, fossils)) * _FOSSIL_SPREAD / FOSSIL_PPM
            likely = min(by_actions, by_coins)
            spread = sqrt(luck**2 + likely / 4)
            shortfall = (needed - likely) / spread
            urgency = logistic(1.5 * shortfall + 1) / max(1, ahead)
            found.append(
                Supply(
                    world.decade + ahead,
                    spaces,
                    saved,
                    needed,
                    luck,
                    (needed - by_coins) / spread,
                    shortfall,
                    urgency,
                )
            )
        return found
