"""What each company is worth: its points, and what it holds towards more.

The weights were tuned together by self-play, with able and with careless partners. They price what a thing
does for the race and for the planet, so they are well above what it would fetch at the end.
"""

from math import sqrt
from typing import NamedTuple

from game.rules.co2 import expertise, goals
from game.rules.co2.figures import (
    COINS_A_POINT,
    DANGER_PPM,
    GOAL_PRICE,
    NEGLECT_POINTS,
    SCIENTISTS,
    Source,
)
from game.rules.co2.pieces import Plant
from game.rules.co2.planet import FOSSIL_PPM
from game.rules.co2.state import Co2State
from game.rules.co2.survey import Survey
from game.rules.co2.world import Company, Project

_HORIZON = 4  # turns from the end, when stock begins to lose its use
_PLANT = 12.0  # being able to build
_INSTALLED, _NOT_INSTALLED = 0.8, 0.4  # how much of that a source offers, by its best project
_LOBBY = 3.2
_STEP = 5.0  # of expertise
_UN_GOAL = 0.65  # a point that has only to be claimed

_Offers = list[tuple[Source, Plant, float]]


class Standings(NamedTuple):
    """By seat."""

    worth: list[float]
    readiness: list[float]


class Assessor:
    """For positions a few moves apart, in which most sums come out as they did before."""

    def __init__(self, last_decade: int) -> None:
        self._last_decade = last_decade
        self._incomes: dict[tuple[int, ...], list[int]] = {}
        self._claims: dict[tuple[frozenset[Source], int], int] = {}

    def standings(self, state: Co2State, survey: Survey, projects: list[Project]) -> Standings:
        """`projects` are those that could take a plant."""
        decades, rounds, _, _ = state.schedule
        decades_left = max(0, self._last_decade - state.decade)
        turns_left = decades_left * rounds + rounds - state.round
        early = min(1.0, turns_left / _HORIZON)
        offers = _offers(state, projects)
        readiness = [_readiness(company, offers) for company in state.companies]
        worth = _at_work(state, early)
        for seat, income in enumerate(self._income(state)):
            company = state.companies[seat]
            own = company.points + income * (1 + 0.1 * decades_left) + _stock(company, state.price, early)
            own += early * (_LOBBY * len(state.hands[seat]) + _PLANT * readiness[seat])
            own += sqrt(SCIENTISTS - company.recruits) * min(12.0, 0.6 * turns_left)
            if company.has_goal:
                own += _goal(state, seat, decades_left / decades) + 4 * early
            if turns_left and seat in survey.sources:
                own += _UN_GOAL * self._claimable(state, seat, survey.sources[seat])
            if decades_left and not company.cubes and survey.pollution >= DANGER_PPM - 2 * FOSSIL_PPM:
                own -= 0 if seat in survey.builders[state.warnings[0]] else NEGLECT_POINTS / 2
            worth[seat] += own
        return Standings(worth, readiness)

    def _income(self, state: Co2State) -> list[int]:
        levels = tuple([level for company in state.companies for level in company.expertise.values()])
        if levels not in self._incomes:
            self._incomes[levels] = expertise.incomes(state)
        return self._incomes[levels]

    def _claimable(self, state: Co2State, seat: int, sources: frozenset[Source]) -> int:
        """The points of the best three UN goals that a seat has earned."""
        key = sources, sum([1 << goal for company in state.companies for goal in company.un_goals])
        if key not in self._claims:
            points = sorted([state.cards.un_goals[goal].points for goal in goals.achieved(state, seat)])
            self._claims[key] = sum(points[-3:])
        return self._claims[key]


def _stock(company: Company, price: int, early: float) -> float:
    coins, cubes = company.coins, company.cubes
    usable = 0.2 * min(coins, 12) + 0.7 * min(coins, 22) + 1.4 * min(cubes, 4)
    usable += _STEP * sum(company.expertise.values())
    return coins / COINS_A_POINT + 1.5 * cubes + company.permits * _permit(price) + early * usable


def _permit(price: int) -> float:
    return 2.4 + 0.2 * price


def _goal(state: Co2State, seat: int, time_left: float) -> float:
    goal = state.cards.company_goals[state.company_goals[seat]]
    so_far = goals.worth(state, seat, goal)
    return max(so_far + (goal.most - so_far) * time_left, GOAL_PRICE / COINS_A_POINT)


def _at_work(state: Co2State, early: float) -> list[float]:
    """What each seat has on the board: its regions' permits, and scientists about to bring expertise."""
    worth, permit = [0.0] * len(state.companies), 0.6 * _permit(state.price)
    for region in state.regions.values():
        if region.controller is not None:
            worth[region.controller] += permit * region.permits
    for project in state.projects:
        if project.scientist is not None:
            worth[project.scientist] += 2
    hope = 2.7 if len(worth) > 2 else 0.7  # a summit fills sooner at a larger table
    for meeting in state.meetings:
        if meeting and (missing := meeting.vacancies) < len(meeting.speakers):
            step = hope * early / missing if missing else 5.5
            for seat in set(meeting.speakers):
                if seat is not None:
                    worth[seat] += step * (meeting.speakers.count(seat) + 1)
    return worth


def _offers(state: Co2State, projects: list[Project]) -> _Offers:
    installed = [project.source for project in projects if project.installed]
    return [
        (source, plant, _INSTALLED if source in installed else _NOT_INSTALLED)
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
            lack += 0.1 * (plant.coins - coins)
        if plant.cubes > cubes:
            lack += 1.4 * (plant.cubes - cubes)
        if plant.cubes > levels[source]:
            lack += 0.7 * (plant.cubes - levels[source])
        if (near := stage / lack) > second:
            first, second = (near, first) if near > first else (first, near)
    return first + 0.25 * second
