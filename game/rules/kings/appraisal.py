"""What the ways of ending one turn are worth to the seat whose turn it is."""

from collections.abc import Sequence

from game.rules.kings import judgement, scoring
from game.rules.kings.pieces import Card, Pile
from game.rules.kings.state import KingsState
from game.rules.kings.weights import Weights

_Sizes = tuple[int, ...]


class Appraisal:
    """Prices are fixed at the start, from what all can see, so one appraisal serves every imagined world."""

    def __init__(self, start: KingsState, weights: Weights) -> None:
        self._start, self._seat, self._weights = start, start.seat, weights
        self._rivals = [seat for seat in range(len(start.realms)) if seat != start.seat]
        self._outlooks = [judgement.Outlook(start, seat, weights) for seat in range(len(start.realms))]
        self._turns_left = judgement.turns_left(start.sizes(), weights)
        outlook = self._outlooks[start.seat]
        within_reach = {*start.empire(start.seat), *(card for realm in start.realms for card in realm.table)}
        self.step = outlook.step
        self.worth = {card: outlook.worth(card) for card in within_reach}
        self.owning = {card: outlook.owning(card) - weights.bulk for card in within_reach}
        self._holdings: dict[tuple[Pile, ...], tuple[float, _Sizes]] = {}
        self._leads: dict[tuple[_Sizes, int], float] = {}

    def on_stopping(self, state: KingsState) -> float:
        """With the better of the two removals made."""
        realms, realm = state.realms, state.realm
        # Within a turn, only taking and recording change who owns what.
        key = (realm.lineage, *[realms[rival].table for rival in self._rivals])
        if key not in self._holdings:
            self._holdings[key] = self._owned(state) + self._ancestors(realm.lineage), tuple(state.sizes())
        points, sizes = self._holdings[key]
        points += realm.lore + self.step * realm.technology
        if built := realm.works[len(self._start.realm.works) :]:
            points += scoring.work_points(state.cards, built)
        unplayed = self.unplayed(state)
        if not realm.table:
            return points + self.on_losing(unplayed, sizes)
        one_played = self._lead(sizes, 1) - min(map(self.owning.__getitem__, realm.table))
        return points + (max(one_played, self.on_losing(unplayed, sizes)) if unplayed else one_played)

    def on_losing(self, pile: Sequence[Card], sizes: _Sizes) -> float:
        return self._lead(sizes, len(pile)) - sum(map(self.owning.__getitem__, pile))

    def unplayed(self, state: KingsState) -> Sequence[Card]:
        """Those that would be removed, once the best are kept."""
        if not state.turn.keeps:
            return state.hand
        return sorted(state.hand, key=self.owning.__getitem__, reverse=True)[state.turn.keeps :]

    def _owned(self, state: KingsState) -> float:
        """The seat's own cards, less those that it leaves to its rivals."""
        left = [
            self._outlooks[rival].owning(card) for rival in self._rivals for card in state.realms[rival].table
        ]
        own = sum(map(self.owning.__getitem__, state.empire(self._seat)))
        return own - self._weights.harm * sum(left) / len(self._rivals)

    def _ancestors(self, after: Pile) -> float:
        """What the new ones score now, and a share of what they will score once their sets grow."""
        cards, before = self._start.cards, self._start.realm.lineage
        if after == before:
            return 0
        now = scoring.lineage_points(cards, after) - scoring.lineage_points(cards, before)
        later = (len(after) - len(before)) * cards.sets[-1] / len(cards.sets)
        return self._weights.set_now * now + self._weights.set_later * later

    def _lead(self, sizes: _Sizes, lost: int) -> float:
        if (sizes, lost) not in self._leads:
            after, weights = list(sizes), self._weights
            after[self._seat] -= lost
            sooner = weights.time * (self._turns_left - judgement.turns_left(after, weights))
            scores = [outlook.score - sooner * outlook.a_turn for outlook in self._outlooks]
            self._leads[sizes, lost] = judgement.lead(scores, after, self._seat, weights)
        return self._leads[sizes, lost]
