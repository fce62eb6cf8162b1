"""The `hard` player. It drafts whole turns, and tries the enemy's replies against the most promising.

There are far too many possible turns to list. A draft takes the seat's cards in a random order and gives each
one of its best moves, so that a few drafts between them find the combinations in which one unit must act
before another.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from game.ai.effort import Budget, OutOfTime
from game.ai.evaluation import Evaluation
from game.ai.policy import Policy
from game.ai.search import Search
from game.chance import Chance
from game.rules.alliance.moves import AllianceMove, Attack, Deploy, EndTurn, March
from game.rules.alliance.pieces import Card, Side
from game.rules.alliance.state import AllianceState
from game.rules.alliance.view import AllianceView

SEARCH = Search(candidates=6, widest_gap=30, rounds=1, steps=10, close_call_chance=0.002, policy_error=20)

_STEPS = 0.7  # what it costs from the budget to weigh one card's moves
_DRAFTS_BEFORE_REPLIES = 3
_DRAFTS_A_REPLY = 2
_MOST_NOISE = 40.0  # the largest random bonus that a draft may give a move; most give far less
_REPLY_SHARE = 0.6  # the share of a plan's score that comes from its worst reply, and not from its own value
_EXPLORATION = 0.3  # the bonus for a plan with no replies yet; it shrinks as replies are tried
_WON = 10.0  # the log-odds that stand for a battle that is over
_ENOUGH_REPLIES = 40


@dataclass
class _Plan:
    first_move: AllianceMove
    after: AllianceState  # when the side's turn has ended
    value: float
    replies: list[float] = field(default_factory=list)  # its value after each reply that has been tried

    def score(self, exploration: float) -> float:
        worst = min(self.replies, default=self.value)
        return (1 - _REPLY_SHARE) * self.value + _REPLY_SHARE * worst + exploration / (1 + len(self.replies))


@dataclass
class Planner:
    policy: Policy[AllianceState, AllianceView, AllianceMove]
    evaluation: Evaluation[AllianceState]
    chance: Chance
    budget: Budget

    def choose(self, view: AllianceView, legal: Sequence[AllianceMove]) -> AllianceMove:
        """Return the first move of the best turn that is found within the budget."""
        world = self.policy.imagine(view, self.chance.bits())
        plans: dict[object, _Plan] = {}
        with suppress(OutOfTime):
            for drafts in count():
                plan = self._draft(world, varied=drafts > 0)
                if plan.value >= _WON:
                    return plan.first_move
                plans.setdefault(frozenset(plan.after.battle.placed.items()), plan)
                if drafts >= _DRAFTS_BEFORE_REPLIES and drafts % _DRAFTS_A_REPLY:
                    leader = max(plans.values(), key=lambda plan: plan.score(_EXPLORATION))
                    if leader.after.battle.step != "fight" or len(leader.replies) == _ENOUGH_REPLIES:
                        return leader.first_move
                    leader.replies.append(-self._draft(leader.after, varied=bool(leader.replies)).value)
        if not plans:
            return self.policy.choose(view, legal, self.chance)
        tried = [plan for plan in plans.values() if plan.replies] or plans.values()
        return max(tried, key=lambda plan: plan.score(-_EXPLORATION / 2)).first_move

    def _draft(self, start: AllianceState, varied: bool) -> _Plan:
        """Unless it is `varied`, this is the turn that `normal` would make."""
        state, side, moves = start.copy(), start.side, []
        while state.battle.step == "fight" and state.side == side:
            legal = state.legal_moves()
            if varied:
                moves += self._varied_orders(state, legal)
                if state.battle.step != "fight":
                    break
                move: AllianceMove = EndTurn()
            else:
                self.budget.spend_or_stop(_STEPS * 2)
                move = self.policy.quick_move(state, legal, self.chance)
            moves.append(move)
            state.apply(move)
        return _Plan(moves[0], state, self._value(state, side))

    def _varied_orders(self, state: AllianceState, legal: Sequence[AllianceMove]) -> list[AllianceMove]:
        """Give each of the seat's cards its orders, with the cards in hand last. Returns the moves made."""
        noise, moves = _MOST_NOISE * self._fraction() ** 5, []
        cards = {move.card: isinstance(move, Deploy) for move in legal if not isinstance(move, EndTurn)}
        for card in sorted(self.chance.shuffled(cards), key=cards.__getitem__):
            while own := _moves_of(card, legal):
                self.budget.spend_or_stop(_STEPS)
                scores = self.policy.scores(state.view(state.seat), [*own, EndTurn()], self.chance)
                scores[EndTurn()] = 0  # which stands for leaving this card as it is
                move = max(scores, key=lambda move: scores[move] + noise * self._fraction())
                if isinstance(move, EndTurn):
                    break
                moves.append(move)
                state.apply(move)
                if state.battle.step != "fight":
                    return moves
                legal = state.legal_moves()
        return moves

    def _value(self, state: AllianceState, side: Side) -> float:
        """The logarithm of a side's odds in this battle."""
        if state.battle.step != "fight":
            winner = state.campaign.results[-1].winner
            return 0 if winner is None else _WON if winner == side else -_WON
        log_odds, seats_of = self.evaluation.log_odds(state), state.campaign.seats_of
        if len(log_odds) == 1:
            return _WON if seats_of(side) in log_odds else -_WON
        return max(1 - _WON, min(_WON - 1, log_odds[seats_of(side)] - log_odds[seats_of(1 - side)]))

    def _fraction(self) -> float:
        return self.chance.below(1000) / 1000


def _moves_of(card: Card, legal: Sequence[AllianceMove]) -> list[AllianceMove]:
    return [move for move in legal if isinstance(move, (March, Attack, Deploy)) and move.card == card]
