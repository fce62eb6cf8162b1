"""The policy's moves, worked out quickly enough for playouts.

It chooses a whole turn at once, and adds up the policy's weights without making a view or naming features.
It leaves out `points_offered` and `points_laid_by`, which are slow to work out and seldom change the choice.
"""

from collections.abc import Mapping
from functools import lru_cache

from game.ai.features import weighted_sum
from game.rules.subastral.ai.forecast import Journal, after_adding, journal_of, rounds_after_this
from game.rules.subastral.ai.move_features import FEW_TURNS, SPENDS, cards_left, hand_features
from game.rules.subastral.moves import Play, StartPile, SubastralMove, Take
from game.rules.subastral.pieces import Pile
from game.rules.subastral.state import TAKES, SubastralState

_REMEMBERED = 2_000  # worths of each kind, since the playouts of one search keep meeting the same piles


class QuickPlayer:
    """Plays by these weights of moves. It reads no hand but that of the seat to act."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self._in_hand = lru_cache(_REMEMBERED)(self._worth_in_hand)
        self._in_journal = lru_cache(_REMEMBERED)(self._worth_in_journal)
        self._denied = lru_cache(_REMEMBERED)(self._worth_of_denying)

    def moves(self, state: SubastralState) -> tuple[SubastralMove, ...]:
        """Return the next move of a seat that has a choice. A card comes with the pile that it is to take."""
        seat, players = state.seat, len(state.hands)
        turns = round(rounds_after_this(state.above_end, players, state.round, state.last_round))
        journal = journal_of(state.journals[seat], turns, len(state.cards.biomes))
        if state.step == "order":
            return (self._new_pile(state, journal),)
        rivals_move_again = turns > 0 or seat < players - 1
        each_rival = 1 / (players - 1) if rivals_move_again else 0
        if state.played_on:
            takes = self._takes(state, journal, each_rival, state.played_on, state.played_on)
            return (max(TAKES[state.played_on], key=takes.__getitem__),)
        return self._card_and_pile(state, journal, each_rival)

    def _card_and_pile(self, state: SubastralState, journal: Journal, each_rival: float) -> tuple[Play, Take]:
        weights, hand = self._weights, state.hands[state.seat]
        numbers = [card.number for card in hand]  # in order, as hands are sorted
        takes = self._takes(state, journal, each_rival, numbers[0], numbers[-1])
        worths = {}
        for number in dict.fromkeys(numbers):
            take = max(TAKES[number], key=takes.__getitem__)
            worth = takes[take] + weights["cards_offered"] * len(state.clouds[number - 1]) * each_rival
            if journal.turns:
                worth += weights[SPENDS[number]]
                if numbers.count(number) > 1:
                    worth += weights["keeps_a_twin"]
            worths[number, take] = worth
        number, take = max(worths, key=worths.__getitem__)
        return Play(hand[numbers.index(number)], number), take

    def _takes(
        self, state: SubastralState, journal: Journal, each_rival: float, lowest: int, highest: int
    ) -> dict[Take, float]:
        """The worth of each pile that these two numbers can take. A number between them reaches no other."""
        turns, held = journal.turns, len(state.hands[state.seat])
        if state.step == "play":
            held -= 1
        running_short = 0.0
        if held == 0 and turns > 0:
            running_short = self._weights["empty_hand"]
        elif held == 1 and turns > 1:
            running_short = self._weights["one_card_left"]
        rival = journal_of(state.journals[(state.seat + 1) % len(state.hands)], turns, journal.biomes)
        worths = {}
        for take in {*TAKES[lowest], *TAKES[highest]}:
            pile = state.clouds[take.cloud - 1]
            if take.to == "hand":
                worth = self._in_hand(pile, held, turns)
            else:
                worth = self._in_journal(journal, pile) + running_short
            worths[take] = worth + each_rival * self._denied(rival, pile)
        return worths

    def _new_pile(self, state: SubastralState, journal: Journal) -> StartPile:
        """Start a pile of the size that the best order has next."""
        size = after_adding(journal, state.waiting).sizes[len(journal.sizes)]
        waiting = [card.biome for card in state.waiting]
        biomes = [biome for biome in dict.fromkeys(waiting) if waiting.count(biome) == size]
        plenty = self._weights["plenty_to_come"]
        return StartPile(
            max(biomes, key=lambda biome: plenty * cards_left(biome, state.cards, state.journals))
        )

    def _worth_in_hand(self, pile: Pile, held: int, turns: int) -> float:
        return weighted_sum(hand_features(pile, held, turns), self._weights)

    def _worth_in_journal(self, journal: Journal, pile: Pile) -> float:
        weights, before, after = self._weights, journal.points, after_adding(journal, pile)
        if not journal.turns:
            return weights["final_points"] * (after.now - before.now)
        return (
            weights["sets"] * (after.sets - before.sets)
            + weights["largest_piles"] * (after.largest_piles - before.largest_piles)
            + weights["points_now"] * (after.now - before.now if journal.turns < FEW_TURNS else 0)
            + weights["cards_to_journal"] * len(pile)
            + weights["new_piles"] * (len(after.sizes) - len(before.sizes))
        )

    def _worth_of_denying(self, rival: Journal, pile: Pile) -> float:
        weights = self._weights
        return weights["points_denied"] * rival.gain_from(pile) + weights["cards_denied"] * len(pile)
