"""How the computer players weigh a position.

`Evaluator` combines a seat's lead, the risk that everyone loses, and whether the seat wants an early end.
`_CompanyValuer` says what each company is worth. The numbers are in `weights.toml`.
"""

from collections.abc import Sequence
from math import exp, sqrt, tanh
from typing import NamedTuple

import msgspec

from game.ai.weighing import share
from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.rules.co2 import expertise, forecast, goals, scoring
from game.rules.co2.ai import rollout
from game.rules.co2.ai.rollout import FOSSIL_PPM, MapSummary, PlanetWeights, WorkNeeded
from game.rules.co2.constants import (
    COINS_A_POINT,
    DANGER_PPM,
    GOAL_PRICE,
    NEGLECT_POINTS,
    SCIENTISTS,
    Source,
)
from game.rules.co2.pieces import Plant
from game.rules.co2.state import Co2State
from game.rules.co2.world import Company, Project
from game.state import tell_nobody


class PositionWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    planet_lost: float
    win: float
    clear_win: float
    rival_weight: float
    shortfall: float
    readiness_actions: float
    trust_exponent: float
    idle_share: float
    safe_lead: float
    early_end: float
    green_action: float


class ReviewWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    risk_per_action: float
    solo_points_per_turn: float


class CompanyWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    horizon: float
    income_per_decade: float
    lobby_card: float
    expertise_step: float
    un_goal_point: float
    unsold_goal: float
    first_12_coins: float
    first_22_coins: float
    cube: float
    first_4_cubes: float
    permit: float
    permit_per_price: float
    region_permit: float
    scientists_per_turn: float
    scientists_limit: float
    scientist_on_project: float
    summit_step: float
    open_summit_step: float
    open_summit_step_small_table: float


class ReadinessWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    value: float
    installed: float
    not_installed: float
    missing_coin: float
    missing_cube: float
    missing_expertise: float
    second_plant: float


class DraftWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    point_or_cube: float
    expertise_or_research: float
    names_a_source: float


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `weights.toml`, which explains each of them."""

    position: PositionWeights
    review: ReviewWeights
    company: CompanyWeights
    readiness: ReadinessWeights
    planet: PlanetWeights
    draft: DraftWeights


WEIGHTS = read_weights(__file__, Weights)
_POSITION, _COMPANY, _READINESS = WEIGHTS.position, WEIGHTS.company, WEIGHTS.readiness


# The whole position


class Evaluator:
    """Weighs positions for one seat.

    How much help it expects from each rival, and whether it wants an early end, are fixed when it is made.
    Every result of one decision is therefore weighed on the same scale.
    """

    def __init__(self, state: Co2State, seat: int) -> None:
        self.seat = seat
        self._last_decade = state.decade if forecast.coming_end(state) else state.schedule.decades
        self._valuer = _CompanyValuer(self._last_decade)
        self._work_cache: dict[object, WorkNeeded] = {}
        summary = rollout.summarise_map(state)
        self.values, _ = self._valuer.value_all(state, summary, _usable_projects(state, summary))
        shares = [min(1.0, max(1.0, each) / max(1.0, self.values[seat])) for each in self.values]
        self.idle_seats = {other for other, part in enumerate(shares) if part < _POSITION.idle_share}
        trust = sum([part**_POSITION.trust_exponent for part in shares])
        self._useful_share = trust / len(shares)  # the share of all actions that will be well spent
        self._rival_weight = _POSITION.rival_weight * (trust - 1) / max(1, len(shares) - 1)
        self._wish_to_end = tanh(_margin(state, _scores_now(state), seat) / _POSITION.safe_lead)

    def evaluate(self, state: Co2State) -> float:
        """The value of a position to this seat, in points."""
        if state.ending == "lost":
            return _POSITION.planet_lost
        if state.ending:
            scores = [company.points for company in state.companies]
            margin = _margin(state, scores, self.seat)
            return margin + scores[self.seat] / 2 + _POSITION.win * tanh(margin / _POSITION.clear_win)
        summary = rollout.summarise_map(state)
        projects = _usable_projects(state, summary)
        values, readiness = self._valuer.value_all(state, summary, projects)
        lead = values.pop(self.seat)
        if values:
            lead -= self._rival_weight * (max(values) + sum(values) / len(values)) / 2
        if state.decade >= self._last_decade:
            return lead
        work = self._work_needed(state, summary, projects)
        shortfall, early_end_chance = self._danger(
            state, work, _POSITION.readiness_actions * readiness[self.seat]
        )
        # An early end is no help to a seat that would lose by it.
        relief = early_end_chance * min(1.0, 1 + self._wish_to_end)
        ending = _POSITION.early_end * early_end_chance - _POSITION.green_action * work.to_green
        return lead - _POSITION.shortfall * shortfall * (1 - relief) + self._wish_to_end * ending

    def survival(self, state: Co2State) -> float:
        """The chance that the planet is saved."""
        summary = rollout.summarise_map(state)
        shortfall, early_end_chance = self._danger(
            state, self._work_needed(state, summary, _usable_projects(state, summary)), 0
        )
        later = early_end_chance + (1 - early_end_chance) * exp(-WEIGHTS.review.risk_per_action * shortfall)
        return later * rollout.chance_to_survive_supply(state, summary)

    def _danger(self, state: Co2State, work: WorkNeeded, ready: float) -> tuple[float, float]:
        """How many actions the world is short of, and the chance that this decade is the last."""
        actions, actions_a_decade = rollout.actions_left(state), state.schedule.rounds * len(state.companies)
        shortfall = work.shortfall(self._useful_share * actions, self._useful_share * actions_a_decade, ready)
        return shortfall, work.early_end_chance(actions, self._useful_share, ready)

    def _work_needed(self, state: Co2State, summary: MapSummary, projects: list[Project]) -> WorkNeeded:
        started = tuple([(project.site.region, project.installed) for project in projects])
        key = state.decade, state.been_in_danger, started, *summary.grids.values()
        if key not in self._work_cache:
            self._work_cache[key] = rollout.work_needed(state, summary, started, WEIGHTS.planet)
        return self._work_cache[key]


def evaluate(state: Co2State, seat: int) -> float:
    return Evaluator(state, seat).evaluate(state)


def chances(state: Co2State, odds: Odds, progress: float) -> list[float]:
    """Each seat's chance of winning, for a review.

    They add up to less than 1, since the planet may be lost and a solo game may fall short of its target.
    """
    seats = range(len(state.companies))
    if outcome := state.outcome():
        return [share(outcome.winners, seat) for seat in seats]
    scores = _scores_now(state)
    leader = Evaluator(state, scores.index(max(scores)))
    if len(seats) > 1:
        shares = odds.of(leader.values, progress)
    else:
        decades_left = 0 if forecast.coming_end(state) else state.schedule.decades - state.decade
        turns = decades_left * state.schedule.rounds + rollout.actions_left(state)
        shares = odds.of(
            [scores[0] + WEIGHTS.review.solo_points_per_turn * turns, state.cards.solo_target], progress
        )[:1]
    return [part * leader.survival(state) for part in shares]


def _usable_projects(state: Co2State, summary: MapSummary) -> list[Project]:
    """The projects that could still take a plant."""
    grids, built = summary.grids, state.built
    return [
        p
        for p in state.projects
        if grids[p.site.region].to_green and built[p.source] < state.cards.stack_size(p.source)
    ]


def _scores_now(state: Co2State) -> list[int]:
    """Each seat's score if the game ended now."""
    if not state.ending:
        state = state.copy()
        scoring.settle(state, state.company_goals, tell_nobody)
    return [company.points for company in state.companies]


def _margin(state: Co2State, scores: Sequence[int], seat: int) -> int:
    rivals = [score for other, score in enumerate(scores) if other != seat]
    return scores[seat] - max(rivals, default=state.cards.solo_target)


# What each company is worth: its points, and what it holds towards more

_Offers = list[tuple[Source, Plant, float]]  # each source's top plant, and the most readiness that it offers


class _CompanyValues(NamedTuple):
    """What each company is worth, and how ready it is to build. Both are listed by seat."""

    values: list[float]
    readiness: list[float]


class _CompanyValuer:
    """Values the companies. It caches what seldom changes between positions that are a few moves apart."""

    def __init__(self, last_decade: int) -> None:
        self._last_decade = last_decade
        self._incomes: dict[tuple[int, ...], list[int]] = {}
        self._claims: dict[tuple[frozenset[Source], int], int] = {}

    def value_all(self, state: Co2State, summary: MapSummary, projects: list[Project]) -> _CompanyValues:
        """Value every company. `projects` are those that could still take a plant."""
        decades, rounds, _, _ = state.schedule
        decades_left = max(0, self._last_decade - state.decade)
        turns_left = decades_left * rounds + rounds - state.round
        early = min(1.0, turns_left / _COMPANY.horizon)
        disaster_likely = decades_left > 0 and summary.pollution >= DANGER_PPM - 2 * FOSSIL_PPM
        offers = _offers(state, projects)
        readiness = [_readiness(company, offers) for company in state.companies]
        values = _values_on_board(state, early)
        for seat, income in enumerate(self._income(state)):
            company = state.companies[seat]
            own = company.points + income * (1 + _COMPANY.income_per_decade * decades_left)
            own += _stock_value(company, state.price, early)
            own += early * (_COMPANY.lobby_card * len(state.hands[seat]) + _READINESS.value * readiness[seat])
            research = min(_COMPANY.scientists_limit, _COMPANY.scientists_per_turn * turns_left)
            own += sqrt(SCIENTISTS - company.recruits) * research
            if company.has_goal:
                own += _goal_value(state, seat, decades_left / decades) + _COMPANY.unsold_goal * early
            if turns_left and seat in summary.sources:
                own += _COMPANY.un_goal_point * self._claimable(state, seat, summary.sources[seat])
            if disaster_likely and not company.cubes and seat not in summary.builders[state.warnings[0]]:
                own -= NEGLECT_POINTS / 2
            values[seat] += own
        return _CompanyValues(values, readiness)

    def _income(self, state: Co2State) -> list[int]:
        levels = tuple([level for company in state.companies for level in company.expertise.values()])
        if levels not in self._incomes:
            self._incomes[levels] = expertise.incomes(state)
        return self._incomes[levels]

    def _claimable(self, state: Co2State, seat: int, sources: frozenset[Source]) -> int:
        """The points of the best three UN goals that a seat has earned."""
        # One bit is set for each goal that has been claimed.
        claimed = sum([1 << goal for company in state.companies for goal in company.un_goals])
        key = (sources, claimed)
        if key not in self._claims:
            points = sorted([state.cards.un_goals[goal].points for goal in goals.achieved(state, seat)])
            self._claims[key] = sum(points[-3:])
        return self._claims[key]


def _stock_value(company: Company, price: int, early: float) -> float:
    coins, cubes = company.coins, company.cubes
    usable = _COMPANY.first_12_coins * min(coins, 12) + _COMPANY.first_22_coins * min(coins, 22)
    usable += _COMPANY.first_4_cubes * min(cubes, 4)
    usable += _COMPANY.expertise_step * sum(company.expertise.values())
    return (
        coins / COINS_A_POINT
        + _COMPANY.cube * cubes
        + company.permits * _permit_value(price)
        + early * usable
    )


def _permit_value(price: int) -> float:
    return _COMPANY.permit + _COMPANY.permit_per_price * price


def _goal_value(state: Co2State, seat: int, time_left: float) -> float:
    goal = state.cards.company_goals[state.company_goals[seat]]
    so_far = goals.worth(state, seat, goal)
    return max(so_far + (goal.most - so_far) * time_left, GOAL_PRICE / COINS_A_POINT)


def _values_on_board(state: Co2State, early: float) -> list[float]:
    """What each seat has on the board: its regions' permits, and scientists about to bring expertise."""
    values, permit = [0.0] * len(state.companies), _COMPANY.region_permit * _permit_value(state.price)
    for region in state.regions.values():
        if region.controller is not None:
            values[region.controller] += permit * region.permits
    for project in state.projects:
        if project.scientist is not None:
            values[project.scientist] += _COMPANY.scientist_on_project
    open_step = _COMPANY.open_summit_step if len(values) > 2 else _COMPANY.open_summit_step_small_table
    for meeting in state.meetings:
        if meeting and (missing := meeting.vacancies) < len(meeting.speakers):
            step = open_step * early / missing if missing else _COMPANY.summit_step
            for seat in set(meeting.speakers):
                if seat is not None:
                    values[seat] += step * (meeting.speakers.count(seat) + 1)
    return values


def _offers(state: Co2State, projects: list[Project]) -> _Offers:
    installed = [project.source for project in projects if project.installed]
    return [
        (source, plant, _READINESS.installed if source in installed else _READINESS.not_installed)
        for source in state.built
        if (plant := state.top_plant(source))
    ]


def _readiness(company: Company, offers: _Offers) -> float:
    """How near a company is to its next two plants, from 0 to 1."""
    coins, cubes, levels = company.coins, company.cubes, company.expertise
    first = second = 0.0
    for source, plant, stage in offers:
        lack = 1.0
        if plant.coins > coins:
            lack += _READINESS.missing_coin * (plant.coins - coins)
        if plant.cubes > cubes:
            lack += _READINESS.missing_cube * (plant.cubes - cubes)
        if plant.cubes > levels[source]:
            lack += _READINESS.missing_expertise * (plant.cubes - levels[source])
        near = stage / lack
        if near > first:
            first, second = near, first
        elif near > second:
            second = near
    return first + _READINESS.second_plant * second
