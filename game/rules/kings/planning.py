"""The `normal` player: it tries each move, finishes the turn by habit, and weighs where that leads."""

from collections.abc import Sequence
from math import inf

from game.chance import Chance
from game.lookahead import best
from game.rules.kings import judgement, moves, scoring
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import Card, Effect
from game.rules.kings.state import KingsState

_TAKES_TRIED = 3
_DISCARDS_TRIED = 2
_HASTE = 0.001  # of two ways to the same end, the shorter is better


class Planner:
    def __init__(self, world: KingsState) -> None:
        """`world` is imagined from the acting seat's view."""
        self._world, self._cards, self._seat = world, world.cards, world.seat
        outlooks = [judgement.Outlook(world, seat) for seat in range(len(world.realms))]
        self._outlook = outlooks[world.seat]
        self._prospects = judgement.prospects(world, outlooks)
        self._leads: dict[tuple[int, ...], float] = {}
        self._owning = {card: self._outlook.owning(card) for card in self._within_reach()}

    def choose(self, legal: Sequence[KingsMove], chance: Chance) -> KingsMove:
        tried = self._worth_trying(legal)
        return best(tried, [self._worth(move) for move in tried], chance)

    def _worth_trying(self, legal: Sequence[KingsMove]) -> list[KingsMove]:
        """All but the poorer cards to take, and the better cards to discard for lore."""
        takes = [move for move in legal if isinstance(move, moves.Take)]
        lore = [move for move in legal if isinstance(move, moves.WriteLore)]
        takes.sort(key=lambda take: self._cards.kinds[take.card].price - self._outlook.worth(take.card))
        lore.sort(key=lambda write: self._outlook.worth(write.card))
        others = [move for move in legal if not isinstance(move, moves.Take | moves.WriteLore)]
        return [*others, *takes[:_TAKES_TRIED], *lore[:_DISCARDS_TRIED]]

    def _within_reach(self) -> dict[Card, None]:
        tables = (card for realm in self._world.realms for card in realm.table)
        return dict.fromkeys((*self._world.empire(self._seat), *tables))

    def _worth(self, move: KingsMove) -> float:
        state = self._world
        match move:
            case moves.StopPlaying():
                return self._on_stopping(state)
            case moves.RemovePlayed(card):
                return self._on_losing([card], state.sizes())
            case moves.RemoveUnplayed():
                return self._on_losing(self._unplayed(state), state.sizes())
            case moves.Keep(card):
                return self._owning[card]
        state = state.copy()
        state.apply(move)
        worth, length = -inf, 1
        while True:
            if state.turn.step == "play":
                worth = max(worth, self._on_stopping(state) - _HASTE * length)
            if (habit := self._habit(state)) is None:
                return worth
            state.apply(habit)
            length += 1

    # Weighing a turn

    def _on_stopping(self, state: KingsState) -> float:
        realm, before, sizes = state.realm, self._world.realm, state.sizes()
        points = realm.lore + self._outlook.step * realm.technology
        if realm.works != before.works:
            points += scoring.work_points(self._cards, realm.works[len(before.works) :])
        if realm.lineage != before.lineage:
            points += self._ancestors(before.lineage, realm.lineage)
        removals = [[min(realm.table, key=self._owning.__getitem__)]] if realm.table else []
        if (unplayed := self._unplayed(state)) or not removals:
            removals.append(unplayed)
        owned = sum(map(self._owning.__getitem__, state.empire(self._seat)))
        return points + owned + max([self._on_losing(pile, sizes) for pile in removals])

    def _ancestors(self, before: tuple[Card, ...], after: tuple[Card, ...]) -> float:
        """What they score now, and a share of what they will score once their sets grow."""
        cards = self._cards
        now = scoring.lineage_points(cards, after) - scoring.lineage_points(cards, before)
        return 0.6 * now + 0.5 * (len(after) - len(before)) * cards.sets[-1] / len(cards.sets)

    def _unplayed(self, state: KingsState) -> list[Card]:
        return sorted(state.hand, key=self._owning.__getitem__, reverse=True)[state.turn.keeps :]

    def _on_losing(self, pile: Sequence[Card], sizes: list[int]) -> float:
        after = (*sizes[: self._seat], sizes[self._seat] - len(pile), *sizes[self._seat + 1 :])
        if after not in self._leads:
            self._leads[after] = judgement.lead(self._prospects, after, self._seat)
        return self._leads[after] - sum(map(self._owning.__getitem__, pile))

    # Habit

    def _habit(self, state: KingsState) -> KingsMove | None:
        """Spend whatever scores, play the best cards first, and write the worst into lore."""
        cards, worth = self._cards, self._outlook.worth
        if state.turn.step == "pay":
            return moves.Pay(min(state.hand, key=worth))
        if family := state.recordable():
            return moves.Record(min(family, key=state.realm.lineage.count))
        spending: list[tuple[float, KingsMove]] = [
            (cards.works[work].points, moves.Build(work)) for work in state.affordable_works()
        ]
        for card in state.usable_powers():
            if (power := cards.kinds[card].power) and (gain := self._use_of(power.gain, state)):
                spending.append((gain, moves.UsePower(card)))
        if spending:
            return max(spending, key=lambda option: option[0])[1]
        if state.hand:
            return moves.Play(
                max(state.hand, key=lambda card: worth(card) - 9 * self._may_record(card, state))
            )
        return None

    def _may_record(self, card: Card, state: KingsState) -> bool:
        kinds = self._cards.kinds
        return card in self._cards.family and any(
            kinds[each].gain.record or ((power := kinds[each].power) and power.gain.record)
            for each in state.hand + state.turn.powers
        )

    def _use_of(self, gain: Effect, state: KingsState) -> float:
        waiting = gain.record and any(card in self._cards.family for card in state.hand)
        return gain.lore + gain.advance * self._outlook.step + 4 * waiting + gain.draw + sum(gain.goods) / 2
