"""The `normal` player. It looks a few turns ahead by minimax, in one imagined order of the draw pile."""

from collections.abc import Sequence
from math import inf

from game.ai.lookahead import Lookahead
from game.chance import Chance
from game.rules.hex.moves import HexMove, Pay, Place
from game.rules.hex.pieces import Cards, distance
from game.rules.hex.state import HexState
from game.rules.hex.view import HexView
from game.ruleset import Rules

_TURNS_AHEAD = 3


def choose(
    rules: Rules[HexState, HexView, HexMove, Cards], view: HexView, legal: Sequence[HexMove], chance: Chance
) -> HexMove:
    """The move that leaves the best position after `_TURNS_AHEAD` turns."""
    lookahead = Lookahead(
        rules,
        far_enough=lambda state: state.turn >= view.turn + _TURNS_AHEAD,
        worth_trying=lambda state: worth_trying(state, state.legal_moves()),
    )
    return lookahead.choose(view, worth_trying(rules.imagine(view, 0), legal), chance)


def worth_trying(state: HexState, legal: Sequence[HexMove], payments: int = 1) -> Sequence[HexMove]:
    """The legal moves, with the ways to pay cut down to the best `payments` of them.

    It is best to pay from the mine nearest to the enemy's ship, whose spice is the likeliest to be raided.
    The hold is safe, so it comes last. A tile that must go out of the ship's reach is tried in one place.
    """
    if isinstance(first := next(iter(legal), None), Place):
        return legal if distance(first.cell, state.houses[state.active].ship) == 1 else [first]
    sources = [move for move in legal if isinstance(move, Pay)]
    if not sources:
        return legal
    raider = state.houses[1 - state.to_act()].ship
    sources.sort(key=lambda pay: inf if pay.mine is None else distance(pay.mine, raider))
    return sources[:payments]
