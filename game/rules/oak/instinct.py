"""Quick, sensible play for `hard`'s playouts. A seat acts only on the leaves that it has seen."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.oak.ground import free_greens, showing_acorns
from game.rules.oak.moves import (
    Blow,
    Climb,
    Decline,
    Discard,
    Draw,
    Hop,
    Look,
    OakMove,
    Pass,
    Raid,
    Rescue,
    Turn,
)
from game.rules.oak.pieces import Fallen, Stack
from game.rules.oak.state import OakState

_TOO_FEW_TO_LOOK = 3  # leaves in the pile


def prey(ground: Sequence[Stack], seat: int, players: int) -> list[int]:
    """The spots of rivals' uncovered acorns that this seat knows of."""
    return [
        spot
        for spot, stack in enumerate(ground)
        if stack
        and (top := stack[-1]).leaf.icon == "acorn"
        and (top.brown or seat in top.seen_by)
        and top.leaf.colour != seat
        and top.leaf.colour in range(players)
    ]


def move(state: OakState, chance: Chance) -> OakMove:
    targets = prey(state.ground, state.seat, len(state.squirrels))
    if state.turned is None:
        return _act(state, bool(targets), chance)
    if state.step == "tree":
        return Draw()
    if state.step == "grey":
        return next((Raid(spot) for spot in targets if Raid(spot) in state.legal_moves()), Decline())
    showing = [Discard(spot) for spot in targets if state.ground[spot][-1].brown]
    hidden = [Blow(state.turned, spot) for spot in targets if spot not in state.squirrels]
    return (showing or hidden or [Decline()])[0]


def _act(state: OakState, hunting: bool, chance: Chance) -> OakMove:
    seat, spot, flower = state.seat, state.squirrels[state.seat], None
    in_danger = showing_acorns(state.ground, seat)
    if spot is not None:
        (green,) = state.ground[spot]
        flower, icon, colour = green.leaf
        if in_danger and flower == seat:
            return Rescue(in_danger[0])
        if seat not in green.seen_by:
            return Turn() if hunting or in_danger or len(state.pile) <= _TOO_FEW_TO_LOOK else Look()
        if (icon == "wind" and hunting) or (icon == "acorn" and colour not in range(len(state.squirrels))):
            return Turn()
        if in_danger:
            return Climb()

    def appeal(green: Fallen) -> int:
        if in_danger and green.leaf.flower == seat:
            return 3
        return 2 * (hunting and green.leaf.icon == "wind") if seat in green.seen_by else 1

    if spots := free_greens(state.ground, state.squirrels, flower):
        return Hop(best(spots, [appeal(state.ground[each][0]) for each in spots], chance))
    return Pass() if spot is None else Climb()
