"""What makes a move good in ARC. Most decisions have one natural next step, and only that is described."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import ClassVar

from msgspec.structs import replace

from game.ai.features import Features, weighted_sum
from game.ai.policy import Policy
from game.ai.weighing import best
from game.chance import Chance
from game.rules.arc.ai import phrases
from game.rules.arc.ai.designation import Plan
from game.rules.arc.ai.forecast import Forecast, Job
from game.rules.arc.ai.holdings import Prices, add
from game.rules.arc.ai.scarcity import scaled, scarcity
from game.rules.arc.moves import Aim, ArcMove, Attach, Finish, Jettison, Order, Pay, Remove
from game.rules.arc.pieces import ATTACKS, Cards
from game.rules.arc.ship import Crew
from game.rules.arc.state import ArcState
from game.rules.arc.view import ArcView

# Stores are gained before they are spent. Draws come last, as they do when a person works the whole ship.
SEQUENCE = (
    "repair", None, "raid", "disable", "seize", "missile", "wake", "shield", "scan", "salvage", "explore",
)  # fmt: skip
_PLANS_KEPT = 12  # enough for the rivals' answers to each move that a search tries
_TILES_WEIGHED = 3  # of those that could be given up


class ArcPolicy(Policy[ArcState, ArcView, ArcMove]):
    features: ClassVar = phrases.REASONS
    close_call = 0.1  # of about a tile

    def __init__(self, weights: Mapping[str, float], imagine: Callable[[ArcView, int], ArcState]) -> None:
        super().__init__(weights, imagine)
        self._prices: dict[float, Prices] = {}  # by the scarcity of stores
        self._latest: tuple[Cards, Prices] | None = None  # cards cannot be a key, and seldom change
        self._plans: list[tuple[ArcView, Plan]] = []

    def describe(self, view: ArcView, legal: Sequence[ArcMove], chance: Chance) -> dict[ArcMove, Features]:
        describe = self._describe_posts if view.step == "designate" else self._describe_others
        described = describe(view, legal)
        if (scarce := scarcity(view.cards)) == 1:
            return described
        return {move: scaled(features, scarce) for move, features in described.items()}

    def _describe_others(self, view: ArcView, legal: Sequence[ArcMove]) -> dict[ArcMove, Features]:
        forecast = self.forecast(view)
        moves = [move] if (move := plain_move(view, legal)) else _candidates(forecast, legal, _TILES_WEIGHED)
        described: dict[ArcMove, Features] = {}
        for each in moves:
            if (features := _features(forecast, each)) not in described.values() or isinstance(each, Aim):
                described[each] = features
        if len(described) == 1 < len(legal):
            next(iter(described.values()))["next_step"] = 1
        return described

    def choose(self, view: ArcView, legal: Sequence[ArcMove], chance: Chance) -> ArcMove:
        """The best move that `describe` gives, found without describing those that cannot be it."""
        if view.step == "designate":
            move = self.plan(view).next_step(view.ship)[0] if len(legal) > 1 else legal[0]
            return move if move in legal else super().choose(view, legal, chance)
        if plain := plain_move(view, legal):
            return plain
        forecast = self.forecast(view)
        if view.step == "order":
            if profits := _profits(forecast, legal):
                return max(_next_orders(forecast, profits), key=lambda order: profits[order][1])
            if Finish() in legal:
                return Finish()
        if len(moves := _candidates(forecast, legal, tiles=1)) == 1:
            return moves[0]
        worth = [weighted_sum(_features(forecast, move), forecast.weights) for move in moves]
        return best(moves, worth, chance)

    def phrase(self, name: str, view: ArcView, move: ArcMove, own: float, other: float) -> str:
        if words := self.purpose(view, move):
            return words
        if _is_posting(view) and name not in ("crew_at_risk", "next_step") and not self._job_of(view, move):
            return ""  # `hard` may have a plan that pays for the job, so nothing need be saved
        if own > max(0, other) and (words := phrases.of_gain(name, view, move, own)):
            return words
        return super().phrase(name, view, move, own, other) if phrases.suits(name, move) else ""

    def purpose(self, view: ArcView, move: ArcMove) -> str:
        job = self._job_of(view, move)
        return phrases.of_job(view, move, job) if job else ""

    def _job_of(self, view: ArcView, move: ArcMove) -> Job | None:
        if isinstance(move, Order):
            return self.forecast(view).job_of(move)
        return self.plan(view).affordable_job_of(view.ship, move) if _is_posting(view) else None

    def _describe_posts(self, view: ArcView, legal: Sequence[ArcMove]) -> dict[ArcMove, Features]:
        """The plan's next move. If its job is the first to give way, also those that could replace it."""
        if all(member.done for member in view.ship.crew):
            return {move: {} for move in legal}
        plan = self.plan(view)
        move, choice, gives_way = plan.next_step(view.ship)
        described: dict[ArcMove, Features] = {}
        if move in legal:
            described[move] = plan.features(choice, choice.job)
        if gives_way or not described:
            for post, job in plan.alternatives(view.ship, move, choice):
                if post in legal and (features := plan.features(choice, job)) not in described.values():
                    described[post] = features
        if [*described] == [move]:
            described[move]["next_step"] = 1
        return described or {each: plan.features(choice, plan.job_of(view.ship, each)) for each in legal}

    def forecast(self, view: ArcView) -> Forecast:
        """Its weights allow for the scarcity of stores, which comes to the same as scaling the features."""
        latest = self._latest
        if latest is None or latest[0] is not view.cards:
            if (scarce := scarcity(view.cards)) not in self._prices:
                self._prices[scarce] = Prices(scaled(self.weights, scarce))
            latest = self._latest = view.cards, self._prices[scarce]
        return Forecast(view, latest[1])

    def plan(self, view: ArcView) -> Plan:
        """A plan does not depend on where its crew stand, so one serves for a whole designation."""
        unposted = _with_crew_unposted(view)
        if not (plan := next((plan for planned, plan in self._plans if planned == unposted), None)):
            plan = Plan(self.forecast(unposted))
            self._plans = [(unposted, plan), *self._plans[:_PLANS_KEPT]]
        posted = [member.cell for member in view.ship.crew if member.done]
        return plan if plan.includes(posted) else Plan(self.forecast(unposted), posted)


def _is_posting(view: ArcView) -> bool:
    return view.step == "designate" and not all(member.done for member in view.ship.crew)


def _with_crew_unposted(view: ArcView) -> ArcView:
    """The view with all the deciding seat's crew on one tile, which no move of a designation changes."""
    ships, ship = [*view.ships], view.ship
    ships[view.to_act] = replace(ship, crew=(Crew(0, ship.cells[0]),) * len(ship.crew))
    return replace(view, ships=tuple(ships))


def plain_move(view: ArcView, legal: Sequence[ArcMove]) -> ArcMove | None:
    """The move to make where nothing need be weighed, such as an order that gains stores for nothing."""
    ship = view.ship
    if view.step == "order":
        for move in legal:
            if isinstance(move, Order):
                tile = view.cards.structures[ship.tile_at(move.cell)]
                if (tile.makes_stores or tile.action == "repair") and not tile.usage:
                    return move
    elif view.step == "attach" and (snuggest := Attach(ship.dock[0], ship.snuggest_edge())) in legal:
        return snuggest
    return legal[0] if view.step in ("attach", "starve") else None


def _candidates(forecast: Forecast, legal: Sequence[ArcMove], tiles: int) -> Sequence[ArcMove]:
    """The moves that are worth weighing, with at most so many `tiles` of a roomy ship to give up."""
    view = forecast.view
    match view.step:
        case "order" if len(profits := _profits(forecast, legal)) > 1:
            return _next_orders(forecast, profits)
        case "jettison" | "hazard":
            return _losses(forecast, legal, tiles)
        case "aim" if not view.order.aims_at_a_ship:
            unlike = {(aim.seat, *_likeness(view, aim)): aim for aim in legal if isinstance(aim, Aim)}
            return [*unlike.values()]
    return legal


def _likeness(view: ArcView, aim: Aim) -> tuple[object, ...]:
    rival = view.ships[aim.seat]
    if aim.cell is None or rival.shields:
        return ()
    return rival.tile_at(aim.cell), len(rival.aboard(aim.cell)), rival.cargo_at(aim.cell)


def _profits(forecast: Forecast, legal: Sequence[ArcMove]) -> dict[Order, tuple[Job, float]]:
    """The orders that are worth giving, each with its job and what that is worth."""
    orders = [move for move in legal if isinstance(move, Order)]
    jobs = [forecast.job_of(order) for order in orders]
    profits = forecast.profits(jobs, forecast.ship.supply, forecast.ship.energy)
    return {order: (job, profit) for order, job, profit in zip(orders, jobs, profits, strict=True) if profit}


def _next_orders(forecast: Forecast, profits: dict[Order, tuple[Job, float]]) -> list[Order]:
    """The first in sequence; or all, if they compete for stores or one must be spent on a shield."""
    if len(profits) == 1:
        return [*profits]
    view, ship, jobs = forecast.view, forecast.ship, [job for job, _ in profits.values()]
    supply = ship.supply - view.cards.supply_eaten_a_round - sum([max(0, job.supply_needed) for job in jobs])
    energy = ship.energy - sum([max(0, job.energy_needed) for job in jobs])
    weapons = sum([job.tile.action in ATTACKS for job in jobs])
    if min(supply, energy) < 0 or (weapons > 1 and any(rival.shields for rival in forecast.rivals.values())):
        return [*profits]
    return [Order(min(jobs, key=lambda job: SEQUENCE.index(job.tile.action)).cell)]


def _losses(forecast: Forecast, legal: Sequence[ArcMove], tiles: int) -> Sequence[ArcMove]:
    """Any payments, and the cheapest few tiles that take nothing with them, and never all the crew."""
    ship = forecast.ship
    payments: list[ArcMove] = [move for move in legal if isinstance(move, Pay)]
    allowed = {move.cell for move in legal if isinstance(move, Jettison)}
    if not allowed:
        return payments
    cells = [cell for cell in forecast.cheapest_first() if cell in allowed]
    manned = {member.cell for member in ship.crew}
    loose = (cell for cell in cells if cell not in manned and not ship.adrift_without(cell))
    roomy = len(ship.tiles) > len(ship.crew) + 1
    weighed = [*islice(loose, tiles if roomy else None)]
    weighed = weighed or [cell for cell in cells if not manned <= {cell, *ship.adrift_without(cell)}]
    # Of empty tiles that are alike, only the cheapest is kept.
    unlike = {
        cell if cell in manned else (ship.tile_at(cell), ship.cargo_at(cell)): Jettison(cell)
        for cell in reversed(weighed)
    }
    return [*payments, *unlike.values()] or legal


def _features(forecast: Forecast, move: ArcMove) -> Features:
    ship = forecast.ship
    match move:
        case Order():
            return forecast.doing(forecast.job_of(move), ship.supply, ship.energy)
        case Jettison(cell):
            return forecast.losing(cell)
        case Pay(cost):
            return forecast.spending(ship.supply, ship.energy, -cost.supply, -cost.energy)
        case Aim():
            harm, loot = forecast.attack(forecast.view.order, move)
            return add(forecast.spending(ship.supply, ship.energy, loot.supply, loot.energy), harm)
        case Remove(place):
            return _removing(forecast, place)
    return {}


def _removing(forecast: Forecast, place: int) -> Features:
    """The scanned tiles that are left go first to this ship's own draws, and then probably to a rival."""
    view, draws = forecast.view, forecast.draws_waiting()
    features: Features = {}
    for depth, key in enumerate(view.glimpse[:place] + view.glimpse[place + 1 :]):
        if depth >= draws:
            add(features, {"finds_left_to_rivals": key in view.cards.structures})
        elif key in view.cards.structures:
            add(features, {"finds": 1, **forecast.equipment(key, spare=key in forecast.ship.tiles)})
        else:
            add(features, {"hazards": 1})
    return features
