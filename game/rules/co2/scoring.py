"""The endings, the final scoring, and who wins."""

from collections.abc import Sequence

from game.outcome import Ending, Outcome, Score, leaders
from game.rules.co2 import events, expertise, goals, market
from game.rules.co2.constants import (
    COINS_A_POINT,
    DANGER_PPM,
    GOAL_PRICE,
    GREEN_REGIONS_TO_END,
    MAJORITY_POINTS,
    SOURCES,
)
from game.rules.co2.world import ACCOUNTS, Account, Company, EndCondition, World
from game.state import Tell, tell_nobody

LEAST_FOR_A_GOAL = GOAL_PRICE // COINS_A_POINT  # what it brings if it is sold

_CODES: dict[EndCondition, str] = {
    "time": "last-decade",
    "green": "two-green-regions",
    "safe": "pollution-fell",
    "lost": "planet-lost",
}


def end_condition(world: World) -> EndCondition | None:
    """Why the game ends with this Operations phase, if it does."""
    if sum(region.all_green for region in world.regions.values()) >= GREEN_REGIONS_TO_END:
        return "green"
    if world.been_in_danger and world.pollution < DANGER_PPM:
        return "safe"
    return "time" if world.decade == world.schedule.decades else None


def settle(world: World, company_goals: Sequence[int], tell: Tell) -> None:
    """Do the final scoring: company goals, the sale of permits, income, coins and the two majorities."""
    for seat, income in enumerate(expertise.incomes(world)):
        company = world.companies[seat]
        if company.has_goal:  # first, since a goal may count the permits that are about to be sold
            _score_goal(world, seat, company_goals[seat], tell)
        _sell_permits(world, seat, tell)
        if income:
            expertise.take_income(world, seat, 0, income, tell)
        company.ledger["Coins"] = company.coins // COINS_A_POINT
    _reward_most(world, "Most cubes", [company.cubes for company in world.companies])
    _reward_most(world, "Most UN goals", [len(company.un_goals) for company in world.companies])


def score_so_far(world: World, seat: int) -> Score:
    """A seat's score if the game ended now. A company goal is secret, so it counts as its least."""
    if not world.ending:
        world = world.detached()
        for company in world.companies:
            if company.has_goal:
                company.ledger["Company goal"], company.has_goal = LEAST_FOR_A_GOAL, False
        settle(world, (), tell_nobody)
    return _score_sheet(world.companies[seat])


def _score_goal(world: World, seat: int, goal: int, tell: Tell) -> None:
    points = goals.worth(world, seat, world.cards.company_goals[goal])
    if points < LEAST_FOR_A_GOAL:
        goals.sell(world, seat, tell)
    else:
        world.companies[seat].ledger["Company goal"] = points
        tell(events.ScoredGoal(seat, goal, points))


def _sell_permits(world: World, seat: int, tell: Tell) -> None:
    permits, company = market.spendable(world, seat), world.companies[seat]
    for region in world.regions.values():
        if region.controller == seat:
            region.permits = 0
    company.permits = 0
    company.coins += permits * world.price
    world.bank += permits
    if permits:
        tell(events.CashedIn(seat, permits, world.price))


def _reward_most(world: World, account: Account, counts: list[int]) -> None:
    for company, count in zip(world.companies, counts, strict=True):
        if 0 < count == max(counts):
            company.ledger[account] = MAJORITY_POINTS


def _measures(world: World) -> dict[str, list[int]]:
    """Points, then each tie-break in its turn."""
    companies, seats = world.companies, range(len(world.companies))
    controllers = [region.controller for region in world.regions.values()]
    return {
        "points": [company.points for company in companies],
        "green plants": [len(world.plants_of(seat)) for seat in seats],
        **{f"expertise in {source}": [each.expertise[source] for each in companies] for source in SOURCES},
        "regions controlled": [controllers.count(seat) for seat in seats],
    }


def outcome(world: World, ended: EndCondition) -> Outcome:
    scores = tuple(_score_sheet(company) for company in world.companies)
    winners, decider = leaders(range(len(scores)), _measures(world))
    code, sentence = _CODES[ended], events.ENDINGS[ended]
    tie_break = None
    if ended == "lost":
        winners = ()
    elif len(scores) == 1:
        sentence += f" The score to beat was {world.cards.solo_target}."
        if scores[0].total <= world.cards.solo_target:
            winners = ()
    elif decider and decider.measure != "points":
        code += "-tie-break"
        sentence += f" Points are level, so most {decider.measure} decides."
        tie_break = decider
    return Outcome.of(Ending(code, sentence), winners, scores, world.decade, tie_break)


def _score_sheet(company: Company) -> Score:
    return Score(tuple((account, company.ledger[account]) for account in ACCOUNTS))
