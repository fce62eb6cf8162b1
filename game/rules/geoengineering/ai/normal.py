"""The `normal` player. It queues the program that does best after a few random guesses at the queue."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.geoengineering import sampling
from game.rules.geoengineering.ai.evaluation import WEIGHTS, Evaluator
from game.rules.geoengineering.ai.rollout import Forecast, luck_for
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.view import GeoView

_WORLDS = 36  # this is divided by the number of players, since more of them make the queue longer
_REGION_WEIGHTS = WEIGHTS.normal.for_regions()


def choose(view: GeoView, legal: Sequence[GeoMove], chance: Chance) -> GeoMove:
    """The move with the best mean chance of winning.

    No choice can alter what is already queued, so each guess at the queue is run once for all the choices.
    """
    choices = [move for move in legal if isinstance(move, Queue)]
    if len(choices) <= 1:
        return legal[0]
    forecast, unseen = Forecast(view), sampling.unseen(view)
    evaluator = Evaluator(view, forecast, _REGION_WEIGHTS)

    def random_guess(_: int) -> Queue:
        return sampling.with_random_zone(view, chance.pick(unseen), chance)

    worth = [0.0] * len(choices)
    for world in range(_WORLDS // len(view.regions)):
        position = forecast.after_queue(sampling.fill_in_queue(view, random_guess, chance), chance)
        if not forecast.is_still_playing(view.to_act, position):
            # This guess ends the game for the seat whatever it chooses, so judge from the present instead.
            position = forecast.now
        luck = luck_for(world, chance)
        for index, move in enumerate(choices):
            worth[index] += evaluator.chance_after(position, move, luck)
    return best(choices, worth, chance)
