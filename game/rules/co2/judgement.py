"""How the computer weighs a position: its lead, the risk that nobody wins, and whether to hasten the end."""

from collections.abc import Sequence
from math import exp, tanh

from game.ai.weighing import share
from game.ai.win_chances import Odds
from game.rules.co2 import forecast, planet, scoring, survey
from game.rules.co2.figures import PLANTS_A_SOURCE
from game.rules.co2.planet import Outlook
from game.rules.co2.standing import Assessor
from game.rules.co2.state import Co2State
from game.rules.co2.survey import Survey
from game.rules.co2.world import Project
from game.state import tell_nobody

_LOST = -1200.0  # worse than any defeat, but not so much worse as to prefer defeat to a small risk
_WIN = 400
_CLEAR_WIN = 8  # points; a smaller margin may be undone by a rival's secret goal

_RIVALS = 0.9  # how much an able rival's worth counts against one's own
_DREAD = 22.0  # for each action that the world is short of
_READY = 0.9  # actions saved by being able to build
_DOUBT = 5  # how fast trust in a company falls as it drops behind
_IDLE = 0.65  # the share of one's own worth below which a company is not counted on at all
_SAFE_LEAD = 30  # points
_CLOSING = 15.0  # an early end, with a safe lead
_GREENING = 0.7  # each action towards two green regions, likewise

_RISK = 0.085  # for a review: of losing the planet, for each action short
_SOLO_PACE = 7.3  # points a turn


class Judge:
    """One seat's opinion. Whom it trusts and whether it wants the end are settled before any move."""

    def __init__(self, state: Co2State, seat: int) -> None:
        self.seat = seat
        self._last_decade = state.decade if forecast.coming_end(state) else state.schedule.decades
        self._assessor = Assessor(self._last_decade)
        self._outlooks: dict[object, Outlook] = {}
        land = survey.of(state)
        self.worth, _ = self._assessor.standings(state, land, _usable(state, land))
        shares = [min(1.0, max(1.0, each) / max(1.0, self.worth[seat])) for each in self.worth]
        self.idlers = {other for other, part in enumerate(shares) if part < _IDLE}
        trust = sum([part**_DOUBT for part in shares])
        self._keenness = trust / len(shares)  # the share of all actions that will be well spent
        self._rivalry = _RIVALS * (trust - 1) / max(1, len(shares) - 1)
        self._haste = tanh(_margin(state, _scores_now(state), seat) / _SAFE_LEAD)

    def of(self, state: Co2State) -> float:
        if state.ending == "lost":
            return _LOST
        if state.ending:
            scores = [company.points for company in state.companies]
            margin = _margin(state, scores, self.seat)
            return margin + scores[self.seat] / 2 + _WIN * tanh(margin / _CLEAR_WIN)
        land = survey.of(state)
        projects = _usable(state, land)
        worth, readiness = self._assessor.standings(state, land, projects)
        lead = worth.pop(self.seat)
        if worth:
            lead -= self._rivalry * (max(worth) + sum(worth) / len(worth)) / 2
        if state.decade >= self._last_decade:
            return lead
        outlook = self._outlook(state, land, projects)
        shortfall, closing = self._danger(state, outlook, _READY * readiness[self.seat])
        relief = closing * min(1.0, 1 + self._haste)  # an end that one would lose by is no way out
        ending = _CLOSING * closing - _GREENING * outlook.to_green
        return lead - _DREAD * shortfall * (1 - relief) + self._haste * ending

    def survival(self, state: Co2State) -> float:
        """The chance that the planet is saved."""
        land = survey.of(state)
        shortfall, closing = self._danger(state, self._outlook(state, land, _usable(state, land)), 0)
        later = closing + (1 - closing) * exp(-_RISK * shortfall)
        return later * planet.through_this_supply(state, land)

    def _danger(self, state: Co2State, outlook: Outlook, ready: float) -> tuple[float, float]:
        actions, a_decade = planet.actions_left(state), state.schedule.rounds * len(state.companies)
        shortfall = outlook.shortfall(self._keenness * actions, self._keenness * a_decade, ready)
        return shortfall, outlook.closing(actions, self._keenness, ready)

    def _outlook(self, state: Co2State, land: Survey, projects: list[Project]) -> Outlook:
        started = tuple([(project.site.region, project.installed) for project in projects])
        key = state.decade, state.been_in_danger, started, *land.grids.values()
        if key not in self._outlooks:
            self._outlooks[key] = planet.outlook(state, land, started)
        return self._outlooks[key]


def evaluate(state: Co2State, seat: int) -> float:
    return Judge(state, seat).of(state)


def chances(state: Co2State, odds: Odds, progress: float) -> list[float]:
    """They add up to less than 1 by the chance that the planet is lost, or that a solo game falls short."""
    seats = range(len(state.companies))
    if outcome := state.outcome():
        return [share(outcome.winners, seat) for seat in seats]
    scores = _scores_now(state)
    leader = Judge(state, scores.index(max(scores)))
    if len(seats) > 1:
        shares = odds.of(leader.worth, progress)
    else:
        decades_left = 0 if forecast.coming_end(state) else state.schedule.decades - state.decade
        turns = decades_left * state.schedule.rounds + planet.actions_left(state)
        shares = odds.of([scores[0] + _SOLO_PACE * turns, state.cards.solo_target], progress)[:1]
    return [part * leader.survival(state) for part in shares]


def _usable(state: Co2State, land: Survey) -> list[Project]:
    """The projects that could still take a plant."""
    grids, built = land.grids, state.built
    return [p for p in state.projects if grids[p.site.region].to_green and built[p.source] < PLANTS_A_SOURCE]


def _scores_now(state: Co2State) -> list[int]:
    """If the game ended here."""
    if not state.ending:
        state = state.copy()
        scoring.settle(state, state.company_goals, tell_nobody)
    return [company.points for company in state.companies]


def _margin(state: Co2State, scores: Sequence[int], seat: int) -> int:
    rivals = [score for other, score in enumerate(scores) if other != seat]
    return scores[seat] - max(rivals, default=state.cards.solo_target)
