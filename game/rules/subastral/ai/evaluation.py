"""What tells who will win a game of Subastral: the journals, where they are heading, and the hands."""

from math import exp, log, sqrt
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from game.rules.subastral.ai.forecast import after_adding, journal_of, rounds_after_this
from game.rules.subastral.pieces import CLOUDS
from game.rules.subastral.state import SubastralState

_FOR_WINNING = 0.5  # in log odds, on top of the margin, so that a search prefers a sure win to a wide one


class SubastralEvaluation(Evaluation[SubastralState]):
    features: ClassVar = {
        "score": "the score if the game ended now",
        "sets": "the points that sets are heading for",
        "largest_piles": "the points that the two largest piles are heading for",
        "cards_in_journal": "the cards in the journal",
        "piles": "the piles that have been started",
        "cards_to_play": "the cards in hand that there are turns left to play",
        "ones": "the 1s among those, which can send any pile to the journal",
        "low_cards": "the 2s and 3s among those, which can send most piles there",
        "sixes": "the 6s among those, which can bring any pile to the hand",
        "empty_hand": "having no cards, with turns still to play",
        "one_card_left": "having only one card, with more turns than that to play",
        "plenty_to_come": "the cards still to be had of the biomes in the last places of the journal",
        "turns_in_hand": "having yet to move in this round",
        "pile_on_offer": "the points of the best pile that the seat to move can take into its journal",
    }
    near_the_end = 0.93
    rounds_ahead = 3

    def describe(self, state: SubastralState) -> dict[Result, Features]:
        players, rounds = len(state.hands), _rounds_after_this(state)
        left = [state.cards.of_biome(biome, players) for biome in range(len(state.cards.biomes))]
        for piles in state.journals:
            for pile in piles:
                left[pile[0].biome] -= len(pile)
        return {(seat,): _seat_features(state, seat, rounds, left) for seat in range(players)}

    def progress(self, state: SubastralState) -> float:
        return (state.round - 1 + state.seat / len(state.hands)) / (state.round + _rounds_after_this(state))

    def value_to(self, seat: int, state: SubastralState) -> float:
        """Return the logarithm of the seat's odds. A finished game is judged by its margins too.

        A few playouts say little if each is only won or lost, and most are lost at a full table.
        """
        if outcome := state.outcome():
            point = self.weights["score"][-1] + self.weights["sets"][-1]  # what one is worth at the end
            standings = [point * score.total for score in outcome.scores]
            standings[seat] += _FOR_WINNING if seat in outcome.winners else -_FOR_WINNING
        else:
            standings = [*self.log_odds(state).values()]
        own, best_rival = standings.pop(seat), max(standings)
        return own - best_rival - log(sum([exp(each - best_rival) for each in standings]))


def _rounds_after_this(state: SubastralState) -> float:
    return rounds_after_this(state.above_end, len(state.hands), state.round, state.last_round)


def _seat_features(state: SubastralState, seat: int, rounds: float, left: list[int]) -> Features:
    """`left` has the cards of each biome that are in nobody's journal."""
    moving = seat == state.seat
    numbers, waiting = [card.number for card in state.hands[seat]], state.waiting if moving else ()
    yet_to_move = seat >= state.seat and not waiting
    if moving and state.played_on and not waiting:
        numbers.append(state.played_on)  # the turn is judged as if its card were still to play
    turns = round(rounds) + 1 if yet_to_move else round(rounds)
    journal = journal_of(state.journals[seat], turns, len(left))
    points = after_adding(journal, waiting)
    certainty = 1 / sqrt(1 + rounds)  # a lead says less, the longer there is to lose it in
    usable = min(1, turns / len(numbers)) if numbers else 0
    usual = sum(left) / len(left)
    features: Features = {
        "score": certainty * points.now,
        "sets": certainty * points.sets,
        "largest_piles": certainty * points.largest_piles,
        "cards_in_journal": sum(journal.sizes) + len(waiting),
        "piles": len(journal.sizes),
        "cards_to_play": min(len(numbers), turns),
        "ones": usable * numbers.count(1),
        "low_cards": usable * (numbers.count(2) + numbers.count(3)),
        "sixes": usable * numbers.count(CLOUDS),
        "empty_hand": turns > 0 and not numbers,
        "one_card_left": turns > 1 and len(numbers) == 1,
        "plenty_to_come": sum([(left[biome] - usual) * place for biome, place in journal.places.items()]),
        "turns_in_hand": yet_to_move,
    }
    if moving and yet_to_move and numbers:
        leftmost = state.played_on or min(numbers)
        within_reach = state.clouds[leftmost:] or state.clouds[:1]
        features["pile_on_offer"] = certainty * max(map(journal.gain_from, within_reach))
    return features
