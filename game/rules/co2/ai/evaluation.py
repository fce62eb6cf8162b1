"""What tells who will win a game of CO₂: the scores, the means to build more, and the planet's danger."""

from math import sqrt
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features, stage_shares
from game.rules.co2 import goals, market, scoring
from game.rules.co2.ai.estimates import Estimates, logistic, nearness, profit
from game.rules.co2.constants import COINS_A_POINT, SCIENTISTS
from game.rules.co2.state import Co2State
from game.rules.co2.world import World

_CERTAIN = 5  # standard deviations, beyond which the planet's fate is no surer


class Co2Evaluation(Evaluation[Co2State]):
    features: ClassVar = {
        "score": "the score if the game ended now",
        "coins_for_next_plant": "the coins that go towards one more plant",
        "coins_for_later_plants": "the coins that go towards a second",
        "cubes_for_next_plant": "the cubes that go towards one more plant",
        "cubes_for_later_plants": "the cubes that go towards a second",
        "permits_to_trade": "the permits in stock that there is time to use",
        "permits_in_regions": "the same in the regions that the company controls",
        "permit_to_install": "having a permit to install with",
        "nearness_to_a_plant": "the profit of the nearest plant, for each turn that it will take",
        "plant_in_reach": "the profit of a plant that the company can build before any rival",
        "turn_in_hand": "the turns that are left to play",
        "income_to_come": "the likely income of the decades to come",
        "expertise": "the steps on all tracks, while there is time to use them",
        "scientists": "the scientists who have been recruited, while there is time to use them",
        "scientists_at_work": "the scientists on projects",
        "summits_to_come": "the scientists at summits, by how nearly full those are",
        "lobby_cards": "the lobby cards that there is time to play",
        "goal_to_come": "what the company goal could still gain",
        "un_goals_open": "the points of UN goals that have only to be claimed",
        "un_goals_near": "the points of UN goals that need one more source, while there is time to build it",
        "price_may_change": "what the company's permits would fetch today, by how long it is until the end",
        "alone": "playing alone, against the target",
        "planet_at_stake": "that the planet can still be lost",
        "planet_shortfall": "how far the world is from building enough, in the worst Supply phase",
        "planet_short_of_coins": "the same, by the companies' coins alone",
        "planet_in_danger": "the chance that the world falls short, by that measure",
    }
    near_the_end = 0.94

    def describe(self, state: Co2State) -> dict[Result, Features]:
        estimates = Estimates(state)
        if estimates.doomed():
            return {(): {}}
        companies = _companies(state, estimates)
        if len(companies) == 1:
            companies[0]["score"] -= state.cards.solo_target
            companies[0]["alone"] = estimates.turns[0]
        certainty = _certainty(estimates)
        described: dict[Result, Features] = {
            (seat,): {name: certainty * amount for name, amount in features.items()}
            for seat, features in enumerate(companies)
        }
        planet = _planet(estimates)
        if len(companies) == 1:
            described[()] = planet
        elif planet:
            # The loss is weighed against the leader's win, so it is no less likely when everybody is rich.
            described[()] = max(described.values(), key=lambda each: each["score"]) | planet
        return described

    def progress(self, state: Co2State) -> float:
        return _progress(Estimates(state))

    def worth_of_a_point(self, world: World) -> float:
        """Return what one more point adds to the logarithm of a seat's odds. The game may be over."""
        if world.ending:
            return self.weights["score"][-1]
        estimates = Estimates(world)
        by_stage = zip(stage_shares(_progress(estimates)), self.weights["score"], strict=True)
        return _certainty(estimates) * sum([share * weight for share, weight in by_stage])


def _progress(estimates: Estimates) -> float:
    return 1 - sum(estimates.turns) / (estimates.game_length * len(estimates.seats))


def _certainty(estimates: Estimates) -> float:
    """A lead says less the longer there is to lose it in."""
    return 1 / sqrt(1 + sum(estimates.turns) / len(estimates.seats))


def _companies(state: Co2State, estimates: Estimates) -> list[Features]:
    incomes, likely_incomes = estimates.incomes()
    at_work = [project.scientist for project in state.projects]
    companies = []
    for seat, score in enumerate(estimates.scores(incomes)):
        company, turns, built = state.companies[seat], estimates.turns[seat], set(state.plants_of(seat))
        # What is due counts as had, so that a seat seems no poorer in the middle of a turn.
        due = [duty for duty in state.due if duty.seat == seat]
        kinds = [duty.kind for duty in due]
        income = sum([duty.amount for duty in due if duty.kind == "income"])
        time_left, means = turns / estimates.game_length, (turns, company.coins + income, company.cubes)
        may_claim = turns > 0 or (seat == state.seat and not state.turn.used_card)
        plants = [
            nearness(plant, estimates.steps_first[source], *means, company.expertise[source])
            for source, plant in estimates.plants.items()
        ]
        features = estimates.stock(seat, turns, coins=income) | {
            "nearness_to_a_plant": max(plants, default=0),
            "score": score + income / COINS_A_POINT,
            "turn_in_hand": turns - sum(estimates.turns) / len(incomes),
            "income_to_come": likely_incomes[seat] * estimates.decades_left,
            "expertise": (sum(company.expertise.values()) + kinds.count("study")) * min(1, turns / 4),
            "scientists": (SCIENTISTS - company.recruits + kinds.count("research")) ** 0.5 * time_left,
            "scientists_at_work": at_work.count(seat) * min(1, turns / 2),
            "summits_to_come": _summits_to_come(state, seat) * min(1, turns / 2),
            "lobby_cards": min(len(state.hands[seat]), turns),
            "un_goals_open": estimates.un_goals_open(built) * may_claim,
            "un_goals_near": estimates.un_goals_near(built) * min(1, turns / 4),
            "price_may_change": state.price * market.spendable(state, seat) * time_left,
        }
        if company.has_goal:
            goal = state.cards.company_goals[state.company_goals[seat]]
            worth = max(scoring.LEAST_FOR_A_GOAL, goals.worth(state, seat, goal))
            features["score"] += worth - scoring.LEAST_FOR_A_GOAL
            features["goal_to_come"] = (goal.most - worth) * time_left
        companies.append(features)
    on_offer = [project.source for project in estimates.projects if project.installed]
    for seat in dict.fromkeys(estimates.queue) if on_offer else ():
        offers = [
            (estimates.readiness(seat, each) * profit(estimates.plants[each]), each) for each in on_offer
        ]
        if offers and (best := max(offers))[0] > 0:
            companies[seat]["plant_in_reach"] = best[0]
            on_offer.remove(best[1])
    return companies


def _summits_to_come(state: Co2State, seat: int) -> float:
    """The steps that a seat's summits will give it. A summit counts for less the more places it has free."""
    steps = 0.0
    for meeting in state.meetings:
        if meeting and seat in meeting.speakers:
            steps += (meeting.speakers.count(seat) + 1) / (1 + meeting.vacancies) ** 2
    return steps


def _planet(estimates: Estimates) -> Features:
    if not (supplies := estimates.supplies()):
        return {}
    shortfall = max([supply.shortfall for supply in supplies])
    short_of_coins = max([supply.short_of_coins for supply in supplies])
    return {
        "planet_at_stake": 1,
        "planet_shortfall": max(-_CERTAIN, min(_CERTAIN, shortfall)),
        "planet_short_of_coins": max(-_CERTAIN, min(_CERTAIN, short_of_coins)),
        "planet_in_danger": logistic(shortfall),
    }
