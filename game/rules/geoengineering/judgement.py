"""How the computer weighs a position: by whose regions will have room to spare once the queue has run."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from game.ai.weighing import best, lead, payoff, share
from game.chance import Chance
from game.rules.geoengineering import guesswork
from game.rules.geoengineering.forecast import NO_PUSH, Forecast, luck_for
from game.rules.geoengineering.health import FITTED, RULE_OF_THUMB, Appraisal
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.view import GeoView

_WIN = 100.0

_FINISHED = 2  # a game that is won counts for this much more than one that looks certain
_WORLDS = 36  # shared out among the players, since more of them make each forecast longer
_RUNS_OF_THE_QUEUE = 12


def evaluate(state: GeoState, seat: int) -> float:
    """A seat's chance of winning, less its best rival's, in per cent."""
    if outcome := state.outcome():
        return _FINISHED * _WIN * payoff(outcome.winners, seat, 1)
    if not state.regions[seat]:
        return -_FINISHED * _WIN
    return _WIN * lead(prospects(state), seat, best_rival_weight=1)


def prospects(state: GeoState) -> list[float]:
    """Each seat's chance of winning, to one who can see the queue but not the dice to come."""
    if outcome := state.outcome():
        return [share(outcome.winners, seat) for seat in range(len(state.regions))]
    view, dice = state.view(None), Chance(0)
    forecast, still = Forecast(view), replace(view, warming=0)  # the forecast does all the warming
    appraisal = Appraisal(still, Forecast(still), FITTED)
    outlooks = [forecast.after_queue(state.queue, dice) for _ in range(_RUNS_OF_THE_QUEUE)]
    runs = [appraisal.chances(outlook, NO_PUSH) for outlook in outlooks]
    return [fmean(chances) for chances in zip(*runs, strict=True)]


def choose(view: GeoView, legal: Sequence[Queue], chance: Chance) -> GeoMove:
    """No choice can alter what is already queued, so each guess at the queue is run once for them all."""
    forecast, unseen = Forecast(view), guesswork.unseen(view)
    appraisal = Appraisal(view, forecast, RULE_OF_THUMB)

    def anything(_: int) -> Queue:
        return guesswork.aimed_anywhere(view, chance.pick(unseen), chance)

    worth = [0.0] * len(legal)
    for world in range(_WORLDS // len(view.regions)):
        outlook = forecast.after_queue(guesswork.queue(view, anything, chance), chance)
        if not forecast.is_open_to(view.to_act, outlook):
            outlook = forecast.now  # the forecast may be wrong, and there is nothing else to go on
        luck = luck_for(world, chance)
        for index, move in enumerate(legal):
            worth[index] += appraisal.chance_after(outlook, move, luck)
    return best(legal, worth, chance)
