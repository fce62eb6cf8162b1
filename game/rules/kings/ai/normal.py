"""The `normal` player, which tries each move, finishes the turn greedily, and weighs where that leads."""

from collections.abc import Hashable, Sequence
from math import inf
from typing import Any

from game.ai.weighing import best
from game.chance import Chance
from game.rules.kings import moves
from game.rules.kings.ai.evaluation import WEIGHTS, TurnEvaluator
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import Card, Effect
from game.rules.kings.state import KingsState
from game.rules.kings.view import KingsView
from game.ruleset import Rules

_TAKES_TRIED = 3
_DISCARDS_TRIED = 2
_MOVE_COST = 0.001  # of two ways to the same result, this makes the shorter one better
_HOLD_BACK = 9  # taken off a Family Member's value, so that it is played after the cards that could record it


def choose(
    rules: Rules[KingsState, KingsView, KingsMove, Any],
    view: KingsView,
    legal: Sequence[KingsMove],
    chance: Chance,
) -> KingsMove:
    """The move that leads to the best end of the turn, in one imagined world."""
    if len(legal) == 1:
        return legal[0]
    world = rules.imagine(view, chance.bits())
    return Planner(world, TurnEvaluator(world, WEIGHTS.normal)).choose(chance)


class Planner:
    """Plans the rest of a turn in one world, imagined from the acting seat's view."""

    def __init__(self, world: KingsState, evaluator: TurnEvaluator) -> None:
        self._world, self._cards, self._evaluator = world, world.cards, evaluator
        self._cache: dict[Hashable, float] = {}

    def choose(self, chance: Chance) -> KingsMove:
        tried = self.candidates(self._world)
        return best(tried, [self.value(self._world, move) for move in tried], chance)

    def candidates(self, state: KingsState) -> list[KingsMove]:
        """The legal moves, without the poorer cards to take or the better cards to discard for lore."""
        legal, value = state.legal_moves(), self._evaluator.value
        takes = [move for move in legal if type(move) is moves.Take]
        lore = [move for move in legal if type(move) is moves.WriteLore]
        takes.sort(key=lambda take: self._cards.kinds[take.card].price - value[take.card])
        lore.sort(key=lambda write: value[write.card])
        others = [move for move in legal if type(move) not in (moves.Take, moves.WriteLore)]
        return [*others, *takes[:_TAKES_TRIED], *lore[:_DISCARDS_TRIED]]

    def value(self, state: KingsState, move: KingsMove, depth: int = 0) -> float:
        """The value of a move, if `depth` more moves are searched and the rest of the turn is greedy."""
        evaluator = self._evaluator
        match move:
            case moves.StopPlaying():
                return evaluator.value_of_stopping(state)
            case moves.RemovePlayed(card):
                return evaluator.value_of_removing([card], tuple(state.sizes()))
            case moves.RemoveUnplayed():
                return evaluator.value_of_removing(evaluator.unplayed(state), tuple(state.sizes()))
            case moves.Keep(card):
                return evaluator.value_of_owning[card]
        return self._after(state.copy(), move, depth)

    def _after(self, state: KingsState, move: KingsMove, depth: int) -> float:
        """The value of a move, as for `value`. This changes the state, so pass it a copy."""
        state.apply(move)
        key = (depth, _position_key(state))
        value = self._cache.get(key)
        if value is None:
            if depth:
                value = max([self.value(state, reply, depth - 1) for reply in self.candidates(state)])
            else:
                value = self._evaluator.value_of_stopping(state) if state.turn.step == "play" else -inf
                if (greedy := self._greedy_move(state)) is not None:
                    value = max(value, self._after(state, greedy, 0))
            self._cache[key] = value
        return value - _MOVE_COST

    # Finishing the turn greedily

    def _greedy_move(self, state: KingsState) -> KingsMove | None:
        """The move to make without searching, or None to stop playing.

        It spends whatever scores and plays the best cards first, but holds back any that may yet be recorded.
        """
        value, hand = self._evaluator.value.__getitem__, state.hand
        if state.turn.step == "pay":
            return moves.Pay(min(hand, key=value))
        if state.turn.records and (family := state.recordable()):
            return moves.Record(min(family, key=state.realm.lineage.count))
        if any(state.turn.goods) and (spending := self._spending(state)):
            return max(spending, key=lambda option: option[0])[1]
        if not hand:
            return None
        card = max(hand, key=value)
        if card in self._cards.family and any(map(self._gives_record, hand + state.turn.powers)):
            heirs = self._cards.family
            card = max(hand, key=lambda each: value(each) - _HOLD_BACK if each in heirs else value(each))
        return moves.Play(card)

    def _spending(self, state: KingsState) -> list[tuple[float, KingsMove]]:
        cards = self._cards
        spending: list[tuple[float, KingsMove]] = [
            (cards.works[work].points, moves.Build(work)) for work in state.affordable_works()
        ]
        if not state.turn.powers:
            return spending
        for card in state.usable_powers():
            if (power := cards.kinds[card].power) and (gain := self._power_value(power.gain, state)):
                spending.append((gain, moves.UsePower(card)))
        return spending

    def _gives_record(self, card: Card) -> bool:
        kind = self._cards.kinds[card]
        return bool(kind.gain.record or (kind.power and kind.power.gain.record))

    def _power_value(self, gain: Effect, state: KingsState) -> float:
        value = gain.lore + gain.advance * self._evaluator.step
        if gain.record and any(card in self._cards.family for card in state.hand):
            value += WEIGHTS.waiting_record
        return value + gain.draw + sum(gain.goods) / 2


def _position_key(state: KingsState) -> Hashable:
    """A cache key that is the same for positions which the same moves reach in a different order."""
    turn, realm = state.turn, state.realm
    return (
        (state.hand, len(state.decks[state.seat]), *sorted(realm.table)),
        (
            turn.goods,
            turn.records,
            turn.seizures,
            turn.wrote_lore,
            turn.taking,
            turn.owed,
            *sorted(turn.powers),
        ),
        (realm.lore, realm.technology, realm.works, realm.lineage, *sorted(realm.discards)),
        *[other.table for other in state.realms if other is not realm],
    )
