"""How the `hard` player of ARC searches.

One draw swings a round by more than most choices do, so the few playouts that there is time for would mostly
measure luck. Until the end is near, it plays each choice out just once, with every draw counted at its
average. It then weighs the ships by the trained weights of moves.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, log

from game.ai.effort import Budget
from game.ai.search import Search
from game.chance import Chance
from game.rules.arc.ai.forecast import CLEAR_LEAD, Forecast
from game.rules.arc.ai.holdings import DRAWS
from game.rules.arc.ai.normal import ArcPolicy, plain_move
from game.rules.arc.ai.plan_search import best_plans
from game.rules.arc.moves import ArcMove, Finish, Order, Post
from game.rules.arc.ship import Cell, Ship
from game.rules.arc.state import ArcState
from game.rules.arc.view import ArcView

# This takes over near the end. A seat's turn comes in each of the three phases, so its playouts, which a
# review also uses, otherwise last for about one round of the game.
SEARCH = Search(candidates=4, widest_gap=12, rounds=3, to_the_end_from=0.85, steps=15)

_CANDIDATES = 6  # moves, at any step but a designation
_PLANS = 14  # at a designation, besides the policy's
_STEPS_TO_LIST = 10  # what finding the lines to play out costs from the budget
_STEPS_A_SHIP = 3  # what one ship's round costs from the budget
_DECIDED = 100  # tiles; more than any lead

Line = list[ArcMove]  # moves that the seat would make one after another


def look_ahead(
    policy: ArcPolicy, view: ArcView, legal: Sequence[ArcMove], chance: Chance, budget: Budget
) -> ArcMove:
    """Return the move that leaves the best lead when the round ends. At worst it is the policy's."""
    best = policy.choose(view, legal, chance)
    if plain_move(view, legal) or not budget.spend(_STEPS_TO_LIST):
        return best
    lines = [line for line in _lines(policy, view, legal, best, chance) if line[0] in legal]
    if len(lines) < 2:
        return best
    world, forecast, luck = policy.imagine(view, chance.bits()), policy.forecast(view), chance.bits()
    most = -float("inf")
    for line in lines:
        if not budget.spend(_STEPS_A_SHIP * (len(forecast.rivals) + 1)):
            break
        lead = _lead_after(line, world.copy(), policy, forecast, Chance(luck))
        if lead > most + 1e-9:
            best, most = line[0], lead
    return best


def _lines(
    policy: ArcPolicy, view: ArcView, legal: Sequence[ArcMove], best: ArcMove, chance: Chance
) -> list[Line]:
    """What is worth playing out, with the policy's own choice first."""
    if view.step == "designate":
        usual = sorted(policy.plan(view).cells)
        plans = [cells for cells in best_plans(policy.forecast(view), _PLANS) if cells != usual]
        first = best.cell if isinstance(best, Post) else None
        return [[best], *(_postings(view.ship, cells, first) for cells in plans[:_PLANS])]
    scores = policy.scores(view, legal, chance)
    moves = legal if view.step == "order" else sorted(scores, key=scores.__getitem__, reverse=True)
    return [[best], *([move] for move in moves[:_CANDIDATES] if move != best)]


def _postings(ship: Ship, cells: list[Cell], first: Cell | None) -> Line:
    """A whole designation that fills these posts, beginning with one of them if it is vacant."""
    vacant = Counter(cells) - Counter(member.cell for member in ship.crew)
    surplus, spare = Counter(member.cell for member in ship.crew) - Counter(cells), []
    for member in ship.crew:
        if surplus[member.cell] and not member.done:
            surplus[member.cell] -= 1
            spare.append(member.number)
    return [*map(Post, spare, sorted(vacant.elements(), key=lambda cell: cell != first)), Finish()]


def _lead_after(line: Line, state: ArcState, policy: ArcPolicy, forecast: Forecast, luck: Chance) -> float:
    """Play a line, and then the rest of the round. Return how far the seat is ahead, in tiles."""
    seat, draws, planned = state.to_act(), [0.0] * len(state.ships), iter(line)
    # What is given up at maintenance is first missed in the next round.
    last_round = state.round + 1 if state.phase == "maintenance" else state.round
    while state.round <= last_round and state.step != "over":
        move = next(planned, None) or policy.quick_move(state, state.legal_moves(), luck)
        if isinstance(move, Order) and _looks_at_the_deck(state, move):
            draws[state.active] += _average_draw(state, move, policy)
        else:
            state.apply(move)
    if outcome := state.outcome():
        return _DECIDED if seat in outcome.winners else -_DECIDED
    if not state.ships[seat].crew:
        return -_DECIDED
    flying = {each: ship for each, ship in enumerate(state.ships) if ship.crew}
    worth = {each: forecast.worth(ship, own=each == seat) + draws[each] for each, ship in flying.items()}
    own = worth.pop(seat)
    return own - CLEAR_LEAD * log(sum([exp(each / CLEAR_LEAD) for each in worth.values()]))


def _looks_at_the_deck(state: ArcState, order: Order) -> bool:
    return state.cards.structures[state.ship.tile_at(order.cell)].action in (*DRAWS, "scan")


def _average_draw(state: ArcState, order: Order, policy: ArcPolicy) -> float:
    """Pay for an order that draws or scans, but leave the deck alone. Return what it is usually worth."""
    job = policy.forecast(state.view(state.active)).job_of(order)
    member = next(member for member in state.ship.aboard(order.cell) if not member.done)
    state.ship = state.ship.posted(member.number, order.cell).after_order(order.cell, job.tile)
    return job.effect_worth
