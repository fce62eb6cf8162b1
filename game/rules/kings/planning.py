"""The `normal` player: it tries each move, finishes the turn by habit, and weighs where that leads."""

from collections.abc import Hashable
from math import inf

from game.ai.weighing import best
from game.chance import Chance
from game.rules.kings import moves
from game.rules.kings.appraisal import Appraisal
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import Card, Effect
from game.rules.kings.state import KingsState

_TAKES_TRIED = 3
_DISCARDS_TRIED = 2
_HASTE = 0.001  # of two ways to the same end, the shorter is better


class Planner:
    """Plans the rest of a turn in one world, imagined from the acting seat's view."""

    def __init__(self, world: KingsState, appraisal: Appraisal) -> None:
        self._world, self._cards, self._appraisal = world, world.cards, appraisal
        self._known: dict[Hashable, float] = {}

    def choose(self, chance: Chance) -> KingsMove:
        tried = self.worth_trying(self._world)
        return best(tried, [self.worth(self._world, move) for move in tried], chance)

    def worth_trying(self, state: KingsState) -> list[KingsMove]:
        """All but the poorer cards to take, and the better cards to discard for lore."""
        legal, worth = state.legal_moves(), self._appraisal.worth
        takes = [move for move in legal if type(move) is moves.Take]
        lore = [move for move in legal if type(move) is moves.WriteLore]
        takes.sort(key=lambda take: self._cards.kinds[take.card].price - worth[take.card])
        lore.sort(key=lambda write: worth[write.card])
        others = [move for move in legal if type(move) not in (moves.Take, moves.WriteLore)]
        return [*others, *takes[:_TAKES_TRIED], *lore[:_DISCARDS_TRIED]]

    def worth(self, state: KingsState, move: KingsMove, depth: int = 0) -> float:
        """Where a move leads, if the best of `depth` more is made and habit does the rest."""
        appraisal = self._appraisal
        match move:
            case moves.StopPlaying():
                return appraisal.on_stopping(state)
            case moves.RemovePlayed(card):
                return appraisal.on_losing([card], tuple(state.sizes()))
            case moves.RemoveUnplayed():
                return appraisal.on_losing(appraisal.unplayed(state), tuple(state.sizes()))
            case moves.Keep(card):
                return appraisal.owning[card]
        return self._after(state.copy(), move, depth)

    def _after(self, state: KingsState, move: KingsMove, depth: int) -> float:
        """Uses up the state."""
        state.apply(move)
        if (worth := self._known.get(key := (depth, _gist(state)))) is None:
            if depth:
                worth = max([self.worth(state, reply, depth - 1) for reply in self.worth_trying(state)])
            else:
                worth = self._appraisal.on_stopping(state) if state.turn.step == "play" else -inf
                if (habit := self._habit(state)) is not None:
                    worth = max(worth, self._after(state, habit, 0))
            self._known[key] = worth
        return worth - _HASTE

    # Habit

    def _habit(self, state: KingsState) -> KingsMove | None:
        """Spend whatever scores, and play the best cards first, but hold back any that may be recorded."""
        worth, hand = self._appraisal.worth.__getitem__, state.hand
        if state.turn.step == "pay":
            return moves.Pay(min(hand, key=worth))
        if state.turn.records and (family := state.recordable()):
            return moves.Record(min(family, key=state.realm.lineage.count))
        if any(state.turn.goods) and (spending := self._spending(state)):
            return max(spending, key=lambda option: option[0])[1]
        if not hand:
            return None
        card = max(hand, key=worth)
        if card in self._cards.family and any(map(self._records, hand + state.turn.powers)):
            card = max(hand, key=lambda each: worth(each) - 9 * (each in self._cards.family))
        return moves.Play(card)

    def _spending(self, state: KingsState) -> list[tuple[float, KingsMove]]:
        cards = self._cards
        spending: list[tuple[float, KingsMove]] = [
            (cards.works[work].points, moves.Build(work)) for work in state.affordable_works()
        ]
        for card in state.usable_powers() if state.turn.powers else ():
            if (power := cards.kinds[card].power) and (gain := self._use_of(power.gain, state)):
                spending.append((gain, moves.UsePower(card)))
        return spending

    def _records(self, card: Card) -> bool:
        kind = self._cards.kinds[card]
        return bool(kind.gain.record or (kind.power and kind.power.gain.record))

    def _use_of(self, gain: Effect, state: KingsState) -> float:
        waiting = gain.record and any(card in self._cards.family for card in state.hand)
        return gain.lore + gain.advance * self._appraisal.step + 4 * waiting + gain.draw + sum(gain.goods) / 2


def _gist(state: KingsState) -> Hashable:
    """The same for moves that were made in another order and came to the same."""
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
