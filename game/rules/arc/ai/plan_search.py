"""Finds the designations that `hard` plays out.

`normal` gives one crew member after another the best job that is left, so it misses jobs that pay only
together, such as making energy for a costly weapon. This is a beam search, which weighs whole sets of jobs.
"""

from collections import Counter
from operator import attrgetter
from typing import NamedTuple

from game.rules.arc.ai.designation import safest_first
from game.rules.arc.ai.forecast import Forecast, Job
from game.rules.arc.ai.normal import SEQUENCE
from game.rules.arc.pieces import Action, Stores
from game.rules.arc.ship import Cell


class _Draft(NamedTuple):
    """Some orders, one after another, and the stores that they leave."""

    worth: float
    supply: int
    energy: int
    cells: tuple[Cell, ...] = ()  # the vacant posts that they need
    actions: tuple[Action, ...] = ()


def best_plans(forecast: Forecast, width: int) -> list[list[Cell]]:
    """Posts for the whole crew, best first and each in sorted order. Crew who have moved stay where they are.

    It keeps `width` drafts for each number of vacant posts that they fill.
    """
    ship, view = forecast.ship, forecast.view
    posted = [member.cell for member in ship.crew if member.done]
    free = len(ship.crew) - len(posted)
    tiles = {
        cell: view.structure(view.to_act, cell) for cell in safest_first(ship, forecast.cheapest_first())
    }
    working = [cell for cell, tile in tiles.items() if tile.has_order]
    drafts = [_Draft(0, ship.supply, ship.energy)]
    for cell in sorted(
        working, key=lambda cell: (SEQUENCE.index(tiles[cell].action), bool(tiles[cell].usage))
    ):
        for place in range(tiles[cell].capacity):
            cargo = Stores() if place else ship.cargo_at(cell)  # the first order takes it all
            vacant = place >= posted.count(cell)
            able = drafts
            if vacant:  # it takes a free crew member, and a tile's places are filled in turn
                before = place - posted.count(cell)
                able = [
                    each for each in drafts if len(each.cells) < free and each.cells.count(cell) == before
                ]
            jobs = {
                earlier: forecast.job(cell, tiles[cell], cargo, earlier)
                for earlier in {draft.actions for draft in able}
            }
            longer = [_with_job(draft, jobs[draft.actions], forecast, vacant) for draft in able]
            drafts = _best([*drafts, *filter(None, longer)], width)
    room = Counter({cell: tile.capacity for cell, tile in tiles.items()}) - Counter(posted)
    plans: list[list[Cell]] = []
    for draft in drafts:
        idle = [*(room - Counter(draft.cells)).elements()][: free - len(draft.cells)]
        if (plan := sorted((*posted, *draft.cells, *idle))) not in plans:
            plans.append(plan)
    return plans


def _with_job(draft: _Draft, job: Job, forecast: Forecast, vacant: bool) -> _Draft | None:
    """The draft with one more order, or None if that cannot or should not be given."""
    if not (profit := forecast.profits([job], draft.supply, draft.energy)[0]):
        return None
    return _Draft(
        draft.worth + profit,
        draft.supply + job.supply,
        draft.energy + job.energy,
        (*draft.cells, job.cell) if vacant else draft.cells,
        (*draft.actions, job.tile.action) if job.tile.action else draft.actions,
    )


def _best(drafts: list[_Draft], width: int) -> list[_Draft]:
    """The best of each size, best first. Those that come to the same, as with twin tiles, count as one."""
    kept: dict[tuple[object, ...], _Draft] = {}
    sizes: Counter[int] = Counter()
    for draft in sorted(drafts, key=attrgetter("worth"), reverse=True):
        size = len(draft.cells)
        if (
            sizes[size] < width
            and (likeness := (size, draft.supply, draft.energy, draft.actions)) not in kept
        ):
            kept[likeness] = draft
            sizes[size] += 1
    return [*kept.values()]
