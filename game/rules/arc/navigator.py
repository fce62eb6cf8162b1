"""How `hard` ranks its moves before it tries any: by the best set of orders that each leaves open."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from game.rules.arc.captain import Captain
from game.rules.arc.forecast import SHOT, Forecast, Prospect
from game.rules.arc.moves import Aim, ArcMove, Finish, Jettison, Order, Pay, Post
from game.rules.arc.outlook import SHIELD, Outlook
from game.rules.arc.ship import BRIDGE, Cell, Ship
from game.rules.arc.view import ArcView

_BEAM = 4  # lines that are kept, for each number of crew at work
_PLANS = 16
_SURPRISE = 0.4  # missiles to allow for, though none is manned
# Stores come before their spending, a scan before the draws, and cheap attacks strip shields for dear ones.
_SEQUENCE = (
    "repair", None, "disable", "raid", "wake", "seize", "scan", "salvage", "explore", "missile", "shield",
)  # fmt: skip

Plan = Counter[Cell]  # how many stand on each tile


class _Line(NamedTuple):
    """Some orders, one after another."""

    worth: float
    end: Prospect
    filled: tuple[Cell, ...] = ()  # the vacant posts that it needs


class Navigator:
    def __init__(self, view: ArcView) -> None:
        self.view, self.seat, self.ship = view, view.to_act, view.ship
        self.outlook = Outlook(view)

    @cached_property
    def _forecast(self) -> Forecast:
        return Forecast(self.view, self.outlook)

    def ranked(self, legal: Sequence[ArcMove]) -> dict[ArcMove, float]:
        """The moves that deserve a thought, best first, with their worth in tiles."""
        if self.view.step == "designate":
            options = [(worth, move) for worth, plan in self.plans if (move := self._towards(plan))]
        elif self.view.step == "order":
            lines = self._orders_left()
            options = [(worth, Order(end.orders[0]) if end.orders else Finish()) for worth, end, _ in lines]
        else:
            options = [(self._appeal(move), move) for move in legal]
        worths: dict[ArcMove, float] = {}
        for worth, move in sorted(options, key=itemgetter(0), reverse=True):
            if move in legal:
                worths.setdefault(move, worth)
        return worths

    # Orders

    def _orders_left(self) -> list[_Line]:
        return self._lines([member.cell for member in self.ship.crew if not member.done], [], 0)

    def _lines(self, manned: list[Cell], vacant: list[Cell], hands: int) -> list[_Line]:
        """A beam search through the posts, best line first. A vacant post takes one of the free hands."""
        forecast, start = self._forecast, self._forecast.start()
        posts = [(cell, False) for cell in manned] + [(cell, True) for cell in vacant]
        # A scan shows no profit until the draws, so its lines have beams of their own.
        beams = {(0, 0, False): [_Line(forecast.worth(start), start)]}
        for cell, is_vacant in sorted(posts, key=lambda post: (self._turn_of(post[0]), post)):
            tile = self.view.structure(self.seat, cell)
            for _, now, filled in [*chain(*beams.values())] if tile.has_order else []:
                if len(filled) + is_vacant <= hands and (then := forecast.after_order(now, cell, tile)):
                    line = _Line(forecast.worth(then), then, filled + (cell,) * is_vacant)
                    beam = beams.setdefault((len(line.filled), len(then.orders), then.scanned), [])
                    if line not in beam:
                        beam[:] = sorted([*beam, line], key=itemgetter(0), reverse=True)[:_BEAM]
        return sorted(chain(*beams.values()), key=itemgetter(0), reverse=True)

    def _turn_of(self, cell: Cell) -> tuple[int, bool]:
        tile = self.view.structure(self.seat, cell)
        return _SEQUENCE.index(tile.action), bool(tile.usage)

    # Designation

    @cached_property
    def plans(self) -> list[tuple[float, Plan]]:
        """Posts for the whole crew, best first. Those who have moved stay where they are."""
        ship, losses = self.ship, self._losses
        manned = [member.cell for member in ship.crew if member.done]
        room = Counter({cell: self.view.structure(self.seat, cell).capacity for cell in ship.cells})
        lines = self._lines(manned, [*(room - Counter(manned)).elements()], len(ship.crew) - len(manned))
        shelters = sorted(ship.cells, key=lambda cell: 0 if cell == BRIDGE else 1 / (1 + losses[cell][0]))
        plans = []
        for worth, end, filled in lines[:_PLANS]:
            plan = Counter((*manned, *filled))
            idle = len(ship.crew) - plan.total()
            plan.update([cell for cell in shelters for _ in range(room[cell] - plan[cell])][:idle])
            plans.append((worth - self._wear(plan, end), plan))
        return sorted(plans, key=itemgetter(0), reverse=True)

    def _towards(self, plan: Plan) -> ArcMove | None:
        """A move that commits to this plan and not to the best one, if there is such a move."""
        best, moves = self.plans[0][1], postings(self.ship, plan)
        if plan == best or not moves:
            return moves[0] if moves else Finish()
        return next((move for move in moves if plan[move.cell] > best[move.cell]), None)

    @cached_property
    def _losses(self) -> dict[Cell, tuple[float, list[Cell]]]:
        """For each tile: what giving it up would cost beyond a bare tile, and the cells that would go."""
        kit, ship, losses = self.outlook.kit, self.ship, {}
        whole = kit(ship.tiles)
        for cell in ship.expendable():
            left = ship.without(cell)
            lost = [each for each in ship.cells if each not in left.cells]
            losses[cell] = (len(lost) - 1 + whole - kit(left.tiles), lost)
        return losses

    def _wear(self, plan: Plan, end: Prospect) -> float:
        """What will go with this round's lost tiles, when the crew stand so."""
        crew, aboard = self.outlook.crew, len(self.ship.crew)
        hand = crew(aboard + 1) - crew(aboard)
        hits = max(0.0, max(_SURPRISE, self._forecast.incoming) - end.shields)
        to_go = 1 + hits - 0.3 * min(end.draws, 2)  # a find may be given up instead
        choices = sorted(
            self._losses.values(), key=lambda loss: loss[0] + hand * sum(plan[c] for c in loss[1])
        )
        wear, posts = 0.0, dict(plan)
        for cost, lost in choices:
            if to_go <= 0:
                break
            survivors = aboard - sum(posts.pop(cell, 0) for cell in lost)
            wear += min(1.0, to_go) * (cost + crew(aboard) - crew(survivors))
            to_go, aboard = to_go - 1, survivors
        return wear

    # Every other choice

    def _appeal(self, move: ArcMove) -> float:
        match move:
            case Jettison(cell):
                # Outer tiles first, so that the next loss cuts nothing off either.
                return self.outlook.worth(self.ship.without(cell)) + 0.01 * (abs(cell[0]) + abs(cell[1]))
            case Pay(cost):
                return self.outlook.worth(self.ship.minus(cost))
            case Aim():
                return self._harm(move)
        return self._captain.appeal(move)

    @cached_property
    def _captain(self) -> Captain:
        return Captain(self.view)

    def _harm(self, aim: Aim) -> float:
        weapon, target = self.view.order, self.view.ships[aim.seat]
        worth, spite = self.outlook.worth, self.outlook.spite[aim.seat]
        if target.shields:
            return spite * SHIELD
        if weapon.action == "raid":
            loot = target.up_to(weapon.loot)
            gain = worth(self.ship.plus(loot)) - worth(self.ship)
            return gain + spite * (worth(target) - worth(target.minus(loot)))
        if aim.cell is None:
            return spite * SHOT
        if weapon.action == "seize":
            return self._forecast.prize(aim.seat, aim.cell)
        return spite * self._forecast.stun(aim.seat, aim.cell)


def postings(ship: Ship, plan: Plan) -> list[Post]:
    """The moves that carry out a plan."""
    posts = Counter(member.cell for member in ship.crew)
    surplus, spare = posts - plan, []
    for member in ship.crew:
        if surplus[member.cell] and not member.done:
            surplus[member.cell] -= 1
            spare.append(member.number)
    return [Post(number, cell) for number, cell in zip(spare, (plan - posts).elements(), strict=False)]
