"""How the computer weighs a position: by how likely each acorn is to be visible at the end."""

from collections.abc import Iterable, Sequence

from game.ai.weighing import lead, payoff
from game.rules.oak.ground import showing_acorns
from game.rules.oak.pieces import Fallen, Stack
from game.rules.oak.state import OakState

# What an acorn is worth to its owner, by where it is.
HIDDEN = 1.0
SHOWING = 0.7  # any wind can take it
COVERED = 0.2
LOST = -0.1  # it loses ties too

FIND = 0.2  # for turning up any acorn, which may settle a tie

_WITHIN_REACH = 0.15  # for a showing acorn whose squirrel is placed to rescue it
_WIN = 100.0
_FEAR = 0.7  # of the best rival; any of the rest may yet be the best


def worth(fallen: Fallen, on_top: bool) -> float:
    return COVERED if not on_top else SHOWING if fallen.brown else HIDDEN


def standings(ground: Sequence[Stack], discards: Iterable[Fallen], acorns: int, players: int) -> list[float]:
    """By seat. An acorn that is not known to be anywhere else counts as hidden."""
    totals = [acorns * HIDDEN] * players
    placed = [
        (each, worth(each, each is stack[-1]))
        for stack in ground
        for each in stack
        if each.leaf.icon == "acorn"
    ]
    for fallen, value in (*placed, *((each, LOST) for each in discards if each.leaf.icon == "acorn")):
        if (owner := fallen.leaf.colour) is not None and owner < players:
            totals[owner] += value - HIDDEN
    return totals


def evaluate(state: OakState, seat: int) -> float:
    if outcome := state.outcome():
        margin = lead([score.total for score in outcome.scores], seat, _FEAR)
        return margin + payoff(outcome.winners, seat, _WIN)
    totals = standings(state.ground, state.discards, state.cards.acorns, len(state.squirrels))
    for finder in state.finders:
        totals[finder] += FIND
    for owner, spot in enumerate(state.squirrels):
        if spot is not None and state.ground[spot][-1].leaf.flower == owner:
            totals[owner] += _WITHIN_REACH * bool(showing_acorns(state.ground, owner))
    if state.step == "wind":
        rivals = [rival for rival in range(len(totals)) if rival != state.seat]
        if exposed := [rival for rival in rivals if showing_acorns(state.ground, rival)]:
            totals[max(exposed, key=totals.__getitem__)] += LOST - SHOWING
    return lead(totals, seat, _FEAR)
