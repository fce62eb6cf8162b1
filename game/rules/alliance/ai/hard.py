"""The `hard` player. It drafts whole turns, and tries the enemy's replies against the most promising.

There are far too many possible turns to list. A draft takes the side's cards in a random order and gives each
its best move, so that a few drafts between them find the combinations in which one unit must act before
another.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.alliance import grid
from game.rules.alliance.ai import normal
from game.rules.alliance.ai.evaluation import WEIGHTS, win_log_odds
from game.rules.alliance.moves import AllianceMove, Attack, Deploy, EndTurn, March
from game.rules.alliance.pieces import DECKS_OF, Card, Side
from game.rules.alliance.state import AllianceState

_STEPS = 0.7  # what it costs from the budget to weigh one position
_DRAFTS_BEFORE_REPLIES = 3
_MAX_NOISE = 0.8  # the largest random bonus that a draft may give a move, so that drafts differ
_REPLY_SHARE = 0.6  # the share of a plan's score that comes from its worst reply, and not from its own value
_EXPLORATION = 0.3  # the bonus for a plan with no replies yet; it shrinks as replies are tried
_DECISIVE = 6.0  # beyond these log-odds, a further lead counts for little
_ENOUGH_REPLIES = 60


@dataclass
class _Plan:
    moves: tuple[AllianceMove, ...]
    after: AllianceState  # before the turn is ended
    value: float
    replies: list[float] = field(default_factory=list)  # its value after each reply that has been tried

    def score(self, exploration: float) -> float:
        worst = min(self.replies, default=self.value)
        blend = (1 - _REPLY_SHARE) * _damped(self.value) + _REPLY_SHARE * _damped(worst)
        return blend + exploration / (1 + len(self.replies))


def _damped(odds: float) -> float:
    """The log-odds, with anything beyond `_DECISIVE` counting for a tenth."""
    within = max(-_DECISIVE, min(_DECISIVE, odds))
    return within + (odds - within) / 10


def ponder(
    world: AllianceState, legal: Sequence[AllianceMove], chance: Chance, budget: Budget
) -> AllianceMove:
    """The first move of the best turn found within the budget. `world` is an imagined state."""
    plan = _Planner(chance, budget).best_plan(world) if world.battle.step in ("vanguard", "fight") else None
    if plan is None or (plan.moves and normal.allows_a_rush(world, plan.moves[0])):
        return normal.choose(world, legal, chance)
    return plan.moves[0] if plan.moves else EndTurn()


class _Planner:
    def __init__(self, chance: Chance, budget: Budget) -> None:
        self._chance, self._budget = chance, budget
        self._cache: dict[object, float] = {}

    def best_plan(self, world: AllianceState) -> _Plan | None:
        plans: dict[object, _Plan] = {}
        with suppress(OutOfTime):
            for drafts in count():
                plan = self._draft(world, noisy=drafts > 0)
                if plan.value >= WEIGHTS.hard.win:
                    return plan
                plans.setdefault(_position_key(plan.after), plan)
                if world.battle.step == "fight" and drafts >= _DRAFTS_BEFORE_REPLIES:
                    leader = max(plans.values(), key=lambda plan: plan.score(_EXPLORATION))
                    leader.replies.append(self._after_a_reply(leader, world.side))
                    if len(leader.replies) == _ENOUGH_REPLIES:
                        break
        tried = [plan for plan in plans.values() if plan.replies] or plans.values()
        return max(tried, key=lambda plan: plan.score(-_EXPLORATION / 2), default=None)

    def _after_a_reply(self, plan: _Plan, side: Side) -> float:
        state = plan.after.copy()
        while state.battle.step == "fight" and state.side == side:
            state.apply(EndTurn())
        if state.battle.step != "fight":
            return self._evaluate(state, side)
        return -self._draft(state, noisy=bool(plan.replies)).value

    def _draft(self, state: AllianceState, noisy: bool) -> _Plan:
        side, step = state.side, state.battle.step
        noise = _MAX_NOISE * self._random_fraction() if noisy else 0
        plan = _Plan((), state, self._evaluate(state, side))
        for card in self._cards_to_act(state):
            if plan.after.battle.step != step:
                break
            if card not in state.campaign.commands[plan.after.seat]:
                plan = self._extended(plan, EndTurn(), side)
            options = list(self._options(plan, card, side))
            if step == "fight":
                options.append(plan)  # the card may also do nothing
            plan = max(options, key=lambda option: option.value + noise * self._random_fraction())
        return plan

    def _cards_to_act(self, state: AllianceState) -> list[Card]:
        """The side's cards that may yet act, shuffled.

        The seat's own come before its ally's. Within each, units that can win come first and reserves last.
        """
        battle, campaign, board = state.battle, state.campaign, state.field()
        cards = list(state.in_hand(DECKS_OF[state.side]))
        if battle.step == "fight":
            cards = cards if battle.reserves_may_deploy else []
            cards += [board.placed[tile] for tile in grid.each_of(board.held[state.side])]
        still_to_act = campaign.commands[state.seat :]
        cards = self._chance.shuffled(card for card in cards if any(card in each for each in still_to_act))
        if battle.step == "vanguard":
            del cards[state.cards.opening_units - board.held[state.side].bit_count() :]
        own, units = campaign.commands[state.seat], set(board.placed.values())
        runners = {board.placed[tile] for tile in board.runners(state.side)}
        return sorted(cards, key=lambda card: (card not in own, card not in runners, card not in units))

    def _options(self, plan: _Plan, card: Card, side: Side) -> Iterator[_Plan]:
        """The plan with each thing added that one card could usefully do."""
        board = plan.after.field()
        if card not in board.placed.values():
            room = grid.each_of(grid.ZONES[side] & board.empty)
            front_row = [tile for tile in room if grid.advance(side, tile)]
            for tile in front_row or room:
                yield self._extended(plan, Deploy(card, tile), side)
            return
        yield from self._kills(plan, card, side)
        if plan.after.battle.may_march(card):
            for tile in grid.each_of(board.marches(board.tile_of(card))):
                marched = self._extended(plan, March(card, tile), side)
                yield marched
                if marched.after.battle.step == "fight":
                    yield from self._kills(marched, card, side)

    def _kills(self, plan: _Plan, card: Card, side: Side) -> Iterator[_Plan]:
        board = plan.after.field()
        tile = board.tile_of(card)
        if plan.after.battle.may_attack(card, board.unit(tile).category == "ranged"):
            for target in grid.each_of(board.targets(tile)):
                if board.clash(tile, target).target_falls:
                    yield self._extended(plan, Attack(card, board.placed[target]), side)

    def _extended(self, plan: _Plan, move: AllianceMove, side: Side) -> _Plan:
        state = plan.after.copy()
        state.apply(move)
        return _Plan((*plan.moves, move), state, self._evaluate(state, side))

    def _evaluate(self, state: AllianceState, side: Side) -> float:
        key = side, _position_key(state)
        self._budget.spend_or_stop(_STEPS / 4 if key in self._cache else _STEPS)
        if key not in self._cache:
            self._cache[key] = win_log_odds(state, side)
        return self._cache[key]

    def _random_fraction(self) -> float:
        return self._chance.below(1000) / 1000


def _position_key(state: AllianceState) -> object:
    return frozenset(state.battle.placed.items()), state.battle.step, *state.hands
