"""How the computer weighs a position: each company's likely score, and the risk that nobody has one."""

from collections.abc import Sequence
from math import exp, log1p, sqrt

from game.rules.co2 import expertise, goals
from game.rules.co2.figures import (
    COINS_A_POINT,
    DANGER_PPM,
    DEMAND,
    FATAL_PPM,
    GOAL_PRICE,
    NEGLECT_POINTS,
    SCIENTISTS,
    SOURCES,
    Source,
)
from game.rules.co2.state import Co2State
from game.rules.co2.world import Green, World

WIN = 1000

_RIVALS = 0.5  # how much a rival's point counts against one's own
_FOSSIL_PPM = 30  # on average
_MARGIN_PPM = 25  # for bad luck in the fossil pile
_PACE = 0.45  # the share of all actions that can be expected to go towards plants
_DREAD = 4.0  # points for each action that the world is short of
_PLANT = 9.0  # what the chance to build is worth, over the plant's cost
_STAGES = (
    0.3,
    0.55,
    0.8,
)  # how much of that a source offers with no project, a proposed one, an installed one
_LOBBY = 1.6
_STEP = 0.55  # of expertise


def evaluate(state: Co2State, seat: int) -> float:
    if outcome := state.outcome():
        totals = [score.total for score in outcome.scores]
        if state.ending == "lost":
            return -2 * WIN
        return lead(totals, seat) + (WIN / len(outcome.winners) if seat in outcome.winners else -WIN)
    return estimate(state, seat)


def estimate(state: Co2State, seat: int) -> float:
    """For a game that is not over."""
    stages, incomes = _stages(state), expertise.incomes(state)
    built: list[list[Source]] = [[] for _ in incomes]
    for region in state.regions.values():
        for plant in region.plants:
            if isinstance(plant, Green):
                built[plant.owner].append(plant.source)
    worth = [_standing(state, each, incomes[each], stages, built[each]) for each in range(len(incomes))]
    return lead(worth, seat) - _DREAD * _shortfall(state)


def lead(worth: Sequence[float], seat: int) -> float:
    rivals = [each for other, each in enumerate(worth) if other != seat] or [0]
    return worth[seat] - _RIVALS * (max(rivals) + sum(rivals) / len(rivals)) / 2


def _actions_left(world: World) -> int:
    """Everyone's, in this decade."""
    players = len(world.companies)
    if world.due[-1].kind in ("open turn", "open decade"):
        return world.schedule.rounds * players
    done = (world.round - 1) * players + (world.seat - world.first) % players + world.turn.acted
    return world.schedule.rounds * players - done


def _stages(world: World) -> dict[Source, float]:
    stages = dict.fromkeys(SOURCES, _STAGES[0])
    for project in world.projects:
        stage = _STAGES[1 + project.installed]
        if stage > stages[project.source] and not world.regions[project.site.region].all_green:
            stages[project.source] = stage
    return stages


def _standing(
    state: Co2State, seat: int, income: int, stages: dict[Source, float], built: list[Source]
) -> float:
    company, (decades, rounds, _, _) = state.companies[seat], state.schedule
    decades_left = decades - state.decade
    turns_left = decades_left * rounds + rounds - state.round
    early = min(1.0, turns_left / 3)  # stock is worth more than its final price while it can still be used
    coins, cubes = company.coins, company.cubes
    worth = company.points + income * (1 + 0.6 * decades_left)
    worth += coins / COINS_A_POINT + early * (0.35 * min(coins, 12) + 0.2 * min(coins, 22))
    worth += 0.3 * cubes + early * 0.9 * min(cubes, 4)
    permits = company.permits + sum([r.permits for r in state.regions.values() if r.controller == seat]) * 0.7
    worth += permits * (0.6 + 0.4 * state.price) + early * 0.8 * min(permits, 1)
    worth += early * (_LOBBY * len(state.hands[seat]) + _STEP * sum(company.expertise.values()))
    worth += _science(state, seat, turns_left) + early * _readiness(state, seat, stages)
    if company.has_goal:
        goal = state.cards.company_goals[state.company_goals[seat]]
        so_far = goals.worth(state, seat, goal)
        hoped = so_far + (goal.most - so_far) * 0.7 * decades_left / decades
        worth += max(hoped, GOAL_PRICE / COINS_A_POINT) + 2 * early
    if len(built) > 1 and turns_left:
        worth += 0.5 * sum(sorted([state.cards.un_goals[i].points for i in goals.achieved(state, seat)])[-3:])
    if decades_left and not cubes and state.pollution >= DANGER_PPM - 2 * _FOSSIL_PPM:
        worth -= 0 if state.regions[state.warnings[0]].sources_of(seat) else NEGLECT_POINTS / 2
    return worth + early * len(set(built))


def _science(world: World, seat: int, turns_left: int) -> float:
    """Scientists are worth the expertise that they are about to bring."""
    company = world.companies[seat]
    worth = sqrt(SCIENTISTS - company.recruits) * min(7.0, 0.6 * turns_left)
    for meeting in world.meetings:
        if meeting and seat in meeting.speakers:
            steps, missing = meeting.speakers.count(seat) + 1, meeting.speakers.count(None)
            worth += steps * (min(1.0, turns_left / 3) * 0.9 / missing if missing else 1.6)
    return worth + 0.3 * sum([project.scientist == seat for project in world.projects])


def _readiness(world: World, seat: int, stages: dict[Source, float]) -> float:
    """How near a company is to its next plants."""
    company, chances = world.companies[seat], [0.0, 0.0]
    for source in SOURCES:
        if plant := world.top_plant(source):
            lack = (
                0.2 * max(0, plant.coins - company.coins)
                + 0.4 * max(0, plant.cubes - company.cubes)
                + 0.6 * max(0, plant.cubes - company.expertise[source])
            )
            chances.append(stages[source] / (1 + lack))
    chances.sort()
    return _PLANT * (chances[-1] + 0.4 * chances[-2])


def _shortfall(world: World) -> float:
    """How many actions short the world is of staying under 500 ppm, over the supplies to come."""
    decades, rounds, _, _ = world.schedule
    regions = [(len(region.plants), DEMAND[name]) for name, region in world.regions.items()]
    started = sorted([1 + project.installed for project in world.projects], reverse=True)
    level, actions, shortfall = world.pollution + _MARGIN_PPM, _actions_left(world), 0.0
    for decade in range(world.decade + 1, decades + 1):
        fossils = sum([max(0, min(decade, demand) - plants) for plants, demand in regions])
        plants = (level - FATAL_PPM) / _FOSSIL_PPM + fossils
        soon = max(0, min(int(plants) + 1, actions // 2, 3))
        work = 3 * plants - 0.7 * sum(started[:soon])
        shortfall += 2 * log1p(exp((work - _PACE * actions) / 2)) / (decade - world.decade)
        actions += rounds * len(world.companies)
    return shortfall
