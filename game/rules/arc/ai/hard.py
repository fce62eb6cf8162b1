"""The `hard` player.

It ranks its moves by the best set of orders that each leaves open. When the best few are close, it plays each
of them on in imagined worlds.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.chance import Chance
from game.rules.arc.ai.evaluation import WEIGHTS, Evaluator
from game.rules.arc.ai.normal import NormalPlayer
from game.rules.arc.ai.rollout import RoundModel, RoundState
from game.rules.arc.moves import Aim, ArcMove, Attach, Finish, Jettison, Order, Pay, Post
from game.rules.arc.ship import BRIDGE, Cell, Ship
from game.rules.arc.state import ArcState
from game.rules.arc.view import ArcView
from game.ruleset import Rules

_CANDIDATES = 3
_CLOSE = 0.4  # a move is played on if it is within this many tiles of the best
_LAST_TILES = 3  # once a ship is down to this many tiles, playouts go on to the end
_STEPS_A_ROUND = 20  # the budget for one seat's round, most of which goes on its designation

_BEAM = 4  # lines that are kept, for each number of crew at work
_PLANS = 16
# The order in which actions are tried. Stores are gained before they are spent, a scan comes before the
# draws, and cheap attacks use up a rival's shields before the expensive ones.
_SEQUENCE = (
    "repair", None, "disable", "raid", "wake", "seize", "scan", "salvage", "explore", "missile", "shield",
)  # fmt: skip

Plan = Counter[Cell]  # how many stand on each tile


def ponder(
    rules: Rules[ArcState, ArcView, ArcMove, Any],
    view: ArcView,
    legal: Sequence[ArcMove],
    chance: Chance,
    budget: Budget,
) -> ArcMove:
    """The best move that can be found within the budget."""
    has_time = budget.spend(_STEPS_A_ROUND / 2)  # the ranking is brief, and is made in any case
    ranker = _MoveRanker(view)
    ranked = ranker.ranked(legal)
    flying = [ship for ship in view.ships if ship.crew]
    endgame = len(flying) == 2 and min(len(ship.tiles) for ship in flying) <= _LAST_TILES
    if not has_time or view.step == "attach" or (view.step in ("jettison", "starve") and not endgame):
        return next(iter(ranked))
    moves = _contenders(ranked, 3 * _CLOSE if endgame else _CLOSE)
    rounds = _LAST_TILES if endgame else 1

    def play_on(state: ArcState, _: Chance) -> float:
        while state.step != "over" and state.round < view.round + rounds:
            _play_best_ranked(state)
        return _value(state, ranker.evaluator)

    steps = _STEPS_A_ROUND * len(flying) * (1 if endgame or view.step == "designate" else 0.4)
    return Playouts(rules, play_on, steps, min_standard_errors=1).choose(view, moves, chance, budget)


def _contenders(ranked: dict[ArcMove, float], margin: float) -> list[ArcMove]:
    """The best few moves that are within a margin of the best.

    Moves of exactly equal value are usually equivalent, such as losing either of two empty Housing tiles, so
    only the first of them is kept.
    """
    by_value: dict[float, ArcMove] = {}
    for move, value in ranked.items():
        by_value.setdefault(value, move)
    return [move for value, move in by_value.items() if value > max(by_value) - margin][:_CANDIDATES]


def _play_best_ranked(state: ArcState) -> None:
    """Make the best-ranked move, or a whole designation, using only what the mover can see."""
    ranker = _MoveRanker(state.view(state.to_act()))
    if state.step == "designate":
        for move in _postings(state.ship, ranker.plans[0][1]):
            state.apply(move)
        state.apply(Finish())
    else:
        legal = state.legal_moves()
        state.apply(next(iter(ranker.ranked(legal))) if len(legal) > 1 else legal[0])


def _value(state: ArcState, evaluator: Evaluator) -> float:
    lead = evaluator.lead(state.ships)
    if outcome := state.outcome():
        lead += WEIGHTS.hard.win if evaluator.seat in outcome.winners else -WEIGHTS.hard.win
    return lead


# Ranking the moves


class _Line(NamedTuple):
    """A sequence of orders, with its value and the state that it ends in."""

    value: float
    end: RoundState
    filled: tuple[Cell, ...] = ()  # the vacant posts that it needs


class _MoveRanker:
    """Ranks the moves of the seat that is to act, without playing any of them."""

    def __init__(self, view: ArcView) -> None:
        self.view, self.seat, self.ship = view, view.to_act, view.ship
        self.evaluator = Evaluator(view)

    @cached_property
    def _model(self) -> RoundModel:
        return RoundModel(self.view, self.evaluator)

    def ranked(self, legal: Sequence[ArcMove]) -> dict[ArcMove, float]:
        """The moves that are worth considering, best first, with their value in tiles."""
        if self.view.step == "designate":
            options = [(value, move) for value, plan in self.plans if (move := self._towards(plan))]
        elif self.view.step == "attach":
            return {Attach(self.ship.dock[0], self.ship.snuggest_edge()): 0.0}
        elif self.view.step == "order":
            lines = self._orders_left()
            options = [(value, Order(end.orders[0]) if end.orders else Finish()) for value, end, _ in lines]
        else:
            options = [(self._move_value(move), move) for move in legal]
        values: dict[ArcMove, float] = {}
        for value, move in sorted(options, key=itemgetter(0), reverse=True):
            if move in legal:
                values.setdefault(move, value)
        return values

    # Orders

    def _orders_left(self) -> list[_Line]:
        return self._lines([member.cell for member in self.ship.crew if not member.done], [], 0)

    def _lines(self, manned: list[Cell], vacant: list[Cell], free_crew: int) -> list[_Line]:
        """Sequences of orders, best first, found by a beam search through the posts.

        Using a vacant post takes one of the `free_crew` who have yet to move.
        """
        model, start = self._model, self._model.start()
        posts = [(cell, False) for cell in manned] + [(cell, True) for cell in vacant]
        # A scan shows no profit until the draws, so its lines have beams of their own.
        beams = {(0, 0, False): [_Line(model.value(start), start)]}
        for cell, is_vacant in sorted(posts, key=lambda post: (self._sequence_key(post[0]), post)):
            tile = self.view.structure(self.seat, cell)
            if not tile.has_order:
                continue
            for _, now, filled in list(chain(*beams.values())):
                if is_vacant:
                    filled = (*filled, cell)
                if len(filled) > free_crew:
                    continue
                if then := model.after_order(now, cell, tile):
                    line = _Line(model.value(then), then, filled)
                    beam = beams.setdefault((len(filled), len(then.orders), then.scanned), [])
                    if line not in beam:
                        beam[:] = sorted([*beam, line], key=itemgetter(0), reverse=True)[:_BEAM]
        return sorted(chain(*beams.values()), key=itemgetter(0), reverse=True)

    def _sequence_key(self, cell: Cell) -> tuple[int, bool]:
        tile = self.view.structure(self.seat, cell)
        return _SEQUENCE.index(tile.action), bool(tile.usage)

    # Designation

    @cached_property
    def plans(self) -> list[tuple[float, Plan]]:
        """Ways to post the whole crew, best first, each with its value. Crew who have moved stay put."""
        ship, losses = self.ship, self._losses
        manned = [member.cell for member in ship.crew if member.done]
        room = Counter({cell: self.view.structure(self.seat, cell).capacity for cell in ship.cells})
        lines = self._lines(manned, [*(room - Counter(manned)).elements()], len(ship.crew) - len(manned))
        shelters = sorted(ship.cells, key=lambda cell: 0 if cell == BRIDGE else 1 / (1 + losses[cell][0]))
        plans = []
        for value, end, filled in lines[:_PLANS]:
            plan = Counter((*manned, *filled))
            idle = len(ship.crew) - plan.total()
            spaces = [cell for cell in shelters for _ in range(room[cell] - plan[cell])]
            plan.update(spaces[:idle])
            plans.append((value - self._expected_losses(plan, end), plan))
        return sorted(plans, key=itemgetter(0), reverse=True)

    def _towards(self, plan: Plan) -> ArcMove | None:
        """A move that commits to this plan and not to the best one, if there is such a move."""
        best, moves = self.plans[0][1], _postings(self.ship, plan)
        if plan == best or not moves:
            return moves[0] if moves else Finish()
        return next((move for move in moves if plan[move.cell] > best[move.cell]), None)

    @cached_property
    def _losses(self) -> dict[Cell, tuple[float, list[Cell]]]:
        """For each tile: what giving it up would cost beyond a bare tile, and the cells that would go."""
        equipment, ship, losses = self.evaluator.equipment, self.ship, {}
        whole = equipment(ship.tiles)
        for cell in ship.expendable():
            left = ship.without(cell)
            lost = [each for each in ship.cells if each not in left.cells]
            losses[cell] = (len(lost) - 1 + whole - equipment(left.tiles), lost)
        return losses

    def _expected_losses(self, plan: Plan, end: RoundState) -> float:
        """The value of the equipment and crew that this round's lost tiles will take, under a plan."""
        crew, aboard = self.evaluator.crew, len(self.ship.crew)
        one_crew = crew(aboard + 1) - crew(aboard)
        hits = max(0.0, max(WEIGHTS.hard.surprise_missiles, self._model.incoming) - end.shields)
        to_go = 1 + hits - WEIGHTS.hard.find_as_spare * min(end.draws, 2)  # a find may be given up instead
        cheapest_first = sorted(
            self._losses.values(), key=lambda loss: loss[0] + one_crew * sum(plan[c] for c in loss[1])
        )
        total, posts = 0.0, dict(plan)
        for cost, lost in cheapest_first:
            if to_go <= 0:
                break
            survivors = aboard - sum(posts.pop(cell, 0) for cell in lost)
            total += min(1.0, to_go) * (cost + crew(aboard) - crew(survivors))
            to_go, aboard = to_go - 1, survivors
        return total

    # Every other choice

    def _move_value(self, move: ArcMove) -> float:
        match move:
            case Jettison(cell):
                # Prefer to lose outer tiles, so that the next loss cuts nothing off either.
                return self.evaluator.value(self.ship.without(cell)) + 0.01 * (abs(cell[0]) + abs(cell[1]))
            case Pay(cost):
                return self.evaluator.value(self.ship.minus(cost))
            case Aim():
                return self._attack_value(move)
        return self._normal_player.move_value(move)

    @cached_property
    def _normal_player(self) -> NormalPlayer:
        return NormalPlayer(self.view)

    def _attack_value(self, aim: Aim) -> float:
        weapon, target = self.view.order, self.view.ships[aim.seat]
        value, rival_weight = self.evaluator.value, self.evaluator.rival_weights[aim.seat]
        if target.shields:
            return rival_weight * WEIGHTS.hard.shield
        if weapon.action == "raid":
            loot = target.up_to(weapon.loot)
            gain = value(self.ship.plus(loot)) - value(self.ship)
            return gain + rival_weight * (value(target) - value(target.minus(loot)))
        if aim.cell is None:
            return rival_weight * WEIGHTS.hard.missile
        if weapon.action == "seize":
            return self._model.seize_value(aim.seat, aim.cell)
        return rival_weight * self._model.disable_value(aim.seat, aim.cell)


def _postings(ship: Ship, plan: Plan) -> list[Post]:
    """The moves that carry out a plan."""
    posts = Counter(member.cell for member in ship.crew)
    surplus, spare = posts - plan, []
    for member in ship.crew:
        if surplus[member.cell] and not member.done:
            surplus[member.cell] -= 1
            spare.append(member.number)
    return [Post(number, cell) for number, cell in zip(spare, (plan - posts).elements(), strict=False)]
