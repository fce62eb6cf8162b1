"""A quick, sensible policy for the playouts of `hard`. A seat acts only on the leaves that it has seen."""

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

_TOO_FEW_TO_LOOK = 3  # with no more leaves than this in the pile, there is no time to look first


def known_rival_acorns(ground: Sequence[Stack], seat: int, players: int) -> list[int]:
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


def quick_move(state: OakState, chance: Chance) -> OakMove:
    """A move for the seat that is to act, chosen by rules of thumb."""
    targets = known_rival_acorns(state.ground, state.seat, len(state.squirrels))
    if state.turned is None:
        return _act(state, bool(targets), chance)
    if state.step == "tree":
        return Draw()
    if state.step == "grey":
        return next((Raid(spot) for spot in targets if Raid(spot) in state.legal_moves()), Decline())
    for spot in targets:
        if state.ground[spot][-1].brown:
            return Discard(spot)
    for spot in targets:
        if spot not in state.squirrels:
            return Blow(state.turned, spot)
    return Decline()


def _act(state: OakState, hunting: bool, chance: Chance) -> OakMove:
    """A look, move or turn. `hunting` says whether the seat knows of a rival's acorn to attack."""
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

    def priority(green: Fallen) -> int:
        if in_danger and green.leaf.flower == seat:
            return 3
        if seat not in green.seen_by:
            return 1
        return 2 if hunting and green.leaf.icon == "wind" else 0

    if spots := free_greens(state.ground, state.squirrels, flower):
        return Hop(best(spots, [priority(state.ground[each][0]) for each in spots], chance))
    return Pass() if spot is None else Climb()
