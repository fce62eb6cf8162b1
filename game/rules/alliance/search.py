"""The `hard` player: it drafts whole turns, and tries the enemy's replies against the most promising.

A turn has far too many forms to list. A draft takes the side's cards in a random order and gives each its
best order, so that a few drafts between them find the combinations that need one unit to act before another.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.alliance import grid, tactics
from game.rules.alliance.moves import AllianceMove, Attack, Deploy, EndTurn, March
from game.rules.alliance.outlook import WON, outlook
from game.rules.alliance.pieces import DECKS_OF, VANGUARD, Card, Side
from game.rules.alliance.state import AllianceState

_STEPS = 0.7  # what it costs to weigh one position
_HEAD_START = 3  # drafts before the first reply
_WHIM = 0.8  # the most by which a draft may misjudge an order, so that drafts differ
_REPLY_SHARE = 0.6  # of a plan's merit; the rest is how it looks
_DOUBT = 0.3  # how far the merit of an untried plan may be out
_DECISIVE = 6.0  # log-odds beyond which more counts for little
_ENOUGH_REPLIES = 60


@dataclass
class _Plan:
    orders: tuple[AllianceMove, ...]
    after: AllianceState  # before the turn is ended
    looks: float
    replies: list[float] = field(default_factory=list)  # how it looks after each

    def merit(self, doubt: float) -> float:
        worst = min(self.replies, default=self.looks)
        blend = (1 - _REPLY_SHARE) * _tempered(self.looks) + _REPLY_SHARE * _tempered(worst)
        return blend + doubt / (1 + len(self.replies))


def _tempered(odds: float) -> float:
    within = max(-_DECISIVE, min(_DECISIVE, odds))
    return within + (odds - within) / 10


def choose(
    world: AllianceState, legal: Sequence[AllianceMove], chance: Chance, budget: Budget
) -> AllianceMove:
    plan = _Planner(chance, budget).best_plan(world) if world.battle.step in ("vanguard", "fight") else None
    if plan is None:
        return tactics.choose(world, legal, chance)
    return plan.orders[0] if plan.orders else EndTurn()


class _Planner:
    def __init__(self, chance: Chance, budget: Budget) -> None:
        self._chance, self._budget = chance, budget
        self._weighed: dict[object, float] = {}

    def best_plan(self, world: AllianceState) -> _Plan | None:
        plans: dict[object, _Plan] = {}
        with suppress(OutOfTime):
            for drafts in count():
                plan = self._draft(world, sober=not drafts)
                if plan.looks >= WON:
                    return plan
                plans.setdefault(_position(plan.after), plan)
                if world.battle.step == "fight" and drafts >= _HEAD_START:
                    leader = max(plans.values(), key=lambda plan: plan.merit(_DOUBT))
                    leader.replies.append(self._after_a_reply(leader, world.side))
                    if len(leader.replies) == _ENOUGH_REPLIES:
                        break
        tried = [plan for plan in plans.values() if plan.replies] or plans.values()
        return max(tried, key=lambda plan: plan.merit(-_DOUBT / 2), default=None)

    def _after_a_reply(self, plan: _Plan, side: Side) -> float:
        state = plan.after.copy()
        while state.battle.step == "fight" and state.side == side:
            state.apply(EndTurn())
        if state.battle.step != "fight":
            return self._weigh(state, side)
        return -self._draft(state, sober=not plan.replies).looks

    def _draft(self, state: AllianceState, sober: bool) -> _Plan:
        side, step = state.side, state.battle.step
        whim = 0 if sober else _WHIM * self._fraction()
        plan = _Plan((), state, self._weigh(state, side))
        for card in self._roll_call(state):
            if plan.after.battle.step != step:
                break
            if card not in state.campaign.commands[plan.after.seat]:
                plan = self._then(plan, EndTurn(), side)
            options = [*self._options(plan, card, side), *([plan] if step == "fight" else [])]
            plan = max(options, key=lambda option: option.looks + whim * self._fraction())
        return plan

    def _roll_call(self, state: AllianceState) -> list[Card]:
        """The side's cards that may yet act: the seat's before its ally's, and reserves after units."""
        battle, campaign, board = state.battle, state.campaign, state.field()
        cards = list(state.in_hand(DECKS_OF[state.side]))
        if battle.step == "fight":
            cards = cards if battle.reserves_may_deploy else []
            cards += [board.placed[tile] for tile in grid.each_of(board.held[state.side])]
        still_to_act = campaign.commands[state.seat :]
        cards = self._chance.shuffled(card for card in cards if any(card in each for each in still_to_act))
        if battle.step == "vanguard":
            del cards[VANGUARD - board.held[state.side].bit_count() :]
        own, units = campaign.commands[state.seat], set(board.placed.values())
        runners = {board.placed[tile] for tile in board.runners(state.side)}
        return sorted(cards, key=lambda card: (card not in own, card not in runners, card not in units))

    def _options(self, plan: _Plan, card: Card, side: Side) -> Iterator[_Plan]:
        """The plan with each thing added that one card could usefully do."""
        board = plan.after.field()
        if card not in board.placed.values():
            room = grid.each_of(grid.ZONES[side] & board.empty)
            for tile in [tile for tile in room if grid.advance(side, tile)] or room:
                yield self._then(plan, Deploy(card, tile), side)
            return
        yield from self._kills(plan, card, side)
        if plan.after.battle.may_march(card):
            for tile in grid.each_of(board.marches(board.tile_of(card))):
                yield (marched := self._then(plan, March(card, tile), side))
                if marched.after.battle.step == "fight":
                    yield from self._kills(marched, card, side)

    def _kills(self, plan: _Plan, card: Card, side: Side) -> Iterator[_Plan]:
        board = plan.after.field()
        tile = board.tile_of(card)
        if plan.after.battle.may_attack(card, board.unit(tile).category == "ranged"):
            for target in grid.each_of(board.targets(tile)):
                if board.clash(tile, target).target_falls:
                    yield self._then(plan, Attack(card, board.placed[target]), side)

    def _then(self, plan: _Plan, order: AllianceMove, side: Side) -> _Plan:
        state = plan.after.copy()
        state.apply(order)
        return _Plan((*plan.orders, order), state, self._weigh(state, side))

    def _weigh(self, state: AllianceState, side: Side) -> float:
        key = side, _position(state)
        self._budget.spend_or_stop(_STEPS / 4 if key in self._weighed else _STEPS)
        if key not in self._weighed:
            self._weighed[key] = outlook(state, side)
        return self._weighed[key]

    def _fraction(self) -> float:
        return self._chance.below(1000) / 1000


def _position(state: AllianceState) -> object:
    return frozenset(state.battle.placed.items()), state.battle.step, *state.hands
