"""What spares people inputs and curtains at the table. No rule or computer player uses it."""

from collections.abc import Sequence

from game.rules.co2 import market
from game.rules.co2.moves import Co2Move, EndTurn, SellGoal
from game.rules.co2.view import Co2View
from game.rules.co2.world import Duty


def acts_in_the_open(view: Co2View) -> bool:
    """True unless the seat is drafting, may still play a lobby card, or may have to sell its goal.

    The company goal never changes, so a peek at it is enough for any other decision.
    """
    world = view.world
    if world.ending:
        return False
    duty = world.due[0]
    if duty.kind == "draft":
        return False
    if duty.kind == "permit":
        return bool(market.permit_sources(world, duty.seat))
    in_own_turn = Duty("turn", duty.seat) in world.due
    return not (in_own_turn and view.hand_sizes[duty.seat] and not world.turn.used_card)


def obvious_move(view: Co2View, legal: Sequence[Co2Move]) -> Co2Move | None:
    """End a turn that has nothing left in it.

    The company goal can be sold at any later decision too, so that chance holds the turn open only in a
    decade's last round, after which the game may end. Any lobby card can be played for its minor use, so the
    others learn nothing about a hand from a turn that ends itself.
    """
    world = view.world
    if EndTurn() not in legal:
        return None
    can_wait = (SellGoal(),) if world.round < world.schedule.rounds else ()
    return EndTurn() if all(move in (EndTurn(), *can_wait) for move in legal) else None
