"""The features of each part of a turn: the card that is played, the pile that is taken, and a new pile."""

from collections.abc import Sequence

from game.ai.features import Features
from game.rules.subastral.ai.forecast import Journal, after_adding, journal_of, rounds_after_this
from game.rules.subastral.moves import Take
from game.rules.subastral.pieces import CLOUDS, Card, Cards, Pile
from game.rules.subastral.view import SubastralView

GAINS = {number: f"gains_a_{number}" for number in range(1, CLOUDS + 1)}
SPENDS = {number: f"spends_a_{number}" for number in range(1, CLOUDS + 1)}
FEW_TURNS = 3  # with as many as this to come, the present score says little


class Turn:
    """Describes the parts of one seat's turn. It works out each pile's features only once."""

    def __init__(self, view: SubastralView) -> None:
        self._view, players, biomes = view, len(view.journals), len(view.cards.biomes)
        self._turns = round(rounds_after_this(view.above_end, players, view.round, view.last_round))
        self.journal = journal_of(view.journals[view.to_act], self._turns, biomes)
        rival = (view.to_act + 1) % players
        self._next_journal = (
            journal_of(view.journals[rival], self._turns, biomes) if rival or self._turns else None
        )
        self._held = len(view.hand) - 1 if view.step == "play" else len(view.hand)  # once a card is played
        self._each_rival = 1 / (players - 1)
        self._takes: dict[Take, Features] = {}
        self.scores: dict[Take, float] = {}

    def playing(self, card: Card) -> Features:
        features: Features = {}
        if rival := self._next_journal:
            features["points_offered"] = rival.gain_from((card,)) * self._each_rival
            features["cards_offered"] = len(self._view.clouds[card.number - 1]) * self._each_rival
        if self._turns:
            features[SPENDS[card.number]] = 1
            features["points_laid_by"] = self.journal.gain_from((card,)) * self._each_rival
            features["keeps_a_twin"] = [held.number for held in self._view.hand].count(card.number) > 1
        return features

    def taking(self, take: Take) -> Features:
        if take not in self._takes:
            pile = self._view.clouds[take.cloud - 1]
            if take.to == "journal":
                features = self._to_journal(self.journal, pile)
            else:
                features = hand_features(pile, self._held, self._turns)
            if rival := self._next_journal:
                features["points_denied"] = rival.gain_from(pile) * self._each_rival
                features["cards_denied"] = len(pile) * self._each_rival
            self._takes[take] = features
        return self._takes[take]

    def starting(self, biome: int) -> Features:
        view = self._view
        started = tuple([card for card in view.waiting if card.biome == biome])
        others = tuple([card for card in view.waiting if card.biome != biome])
        journal = journal_of((*view.journals[view.to_act], started), self._turns, len(view.cards.biomes))
        left = cards_left(biome, view.cards, view.journals)
        return self._to_journal(journal, others) | {"plenty_to_come": left if self._turns else 0}

    def _to_journal(self, journal: Journal, pile: Pile) -> Features:
        before, after = self.journal.points, after_adding(journal, pile)
        if not self._turns:
            return {"final_points": after.now - before.now}
        return {
            "sets": after.sets - before.sets,
            "largest_piles": after.largest_piles - before.largest_piles,
            "points_now": after.now - before.now if self._turns < FEW_TURNS else 0,
            "cards_to_journal": len(pile),
            "new_piles": len(after.sizes) - len(journal.sizes),
            "empty_hand": self._held == 0,
            "one_card_left": self._held == 1 and self._turns > 1,
        }


def hand_features(pile: Pile, held: int, turns: int) -> Features:
    """The features of taking a pile into a hand of `held` cards, with so many turns to come."""
    if not turns:
        return {}
    gained = len(pile) + 1  # with one from the deck
    useful = max(0, min(gained, turns - held))
    features: Features = {"cards_to_hand": useful, "spare_cards": gained - useful}
    for card in pile:
        features[GAINS[card.number]] = features.get(GAINS[card.number], 0) + useful / gained
    return features


def cards_left(biome: int, cards: Cards, journals: Sequence[Sequence[Pile]]) -> int:
    """How many cards of a biome are in nobody's journal."""
    taken = sum([len(pile) for piles in journals for pile in piles if pile[0].biome == biome])
    return cards.of_biome(biome, len(journals)) - taken
