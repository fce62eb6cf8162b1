"""What CO2's challenges can measure."""

from game.attempt import Attempt, Measures, Turn
from game.rules.co2 import events
from game.rules.co2.view import Co2View
from game.rules.co2.world import Company


def _company(attempt: Attempt[Co2View]) -> Company:
    return attempt.view.world.companies[attempt.seat]


def _turn(view: Co2View) -> Turn:
    """The Supply phase counts as the end of the turn before it, so that a challenge can end after one."""
    world = view.world
    if any(duty.kind == "open turn" for duty in world.due):
        return Turn(world.seat, (world.decade - 1) * world.schedule.rounds)
    return Turn(world.seat, (world.decade - 1) * world.schedule.rounds + world.round)


MEASURES = Measures[Co2View](
    {
        "pollution": lambda attempt: attempt.view.world.pollution,
        "projects-installed": lambda attempt: len(attempt.own(events.Installed)),
        "company-goal-kept": lambda attempt: not attempt.own(events.SoldGoal),
        "plants-built": lambda attempt: len(attempt.own(events.Built)),
        "regions-taken": lambda attempt: len(attempt.own(events.TookControl)),
        "un-goals-claimed": lambda attempt: len(attempt.own(events.Claimed)),
        "summits-held": lambda attempt: len(attempt.every(events.SummitHeld)),
        "expertise-gained": lambda attempt: len(attempt.own(events.Learned)),
        "points": lambda attempt: _company(attempt).points,
        "coins": lambda attempt: _company(attempt).coins,
    },
    turn=_turn,
)
