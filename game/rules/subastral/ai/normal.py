"""What makes a move good in Subastral. A card is judged by the best pile that it lets the seat take."""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.chance import Chance
from game.prose import counted, listed, ordinal
from game.rules.subastral.ai.forecast import Journal, rounds_after_this
from game.rules.subastral.moves import Play, StartPile, SubastralMove, Take
from game.rules.subastral.pieces import CLOUDS, Card, Pile
from game.rules.subastral.state import TAKES, SubastralState
from game.rules.subastral.view import SubastralView

_GAINS = {number: f"gains_a_{number}" for number in range(1, CLOUDS + 1)}
_SPENDS = {number: f"spends_a_{number}" for number in range(1, CLOUDS + 1)}


class SubastralPolicy(Policy[SubastralState, SubastralView, SubastralMove]):
    features: ClassVar = {
        "final_points": Reason("adds {own} to your final score"),
        "sets": Reason("should be worth {gap} more in sets by the end"),
        "largest_piles": Reason("should add {gap} more to your two largest piles by the end"),
        "points_now": Reason("adds {own} to your score at once"),
        "cards_to_journal": Reason("brings more cards to your journal"),
        "new_piles": Reason("starts a pile", "keeps a later, richer place in your journal free"),
        "plenty_to_come": Reason(
            "gives this place to a biome that is still plentiful", "keeps a richer place for a commoner biome"
        ),
        "cards_to_hand": Reason("fills your hand for the turns to come"),
        "spare_cards": Reason("", "does not take more cards than you have turns to play"),
        "empty_hand": Reason("", "does not leave your hand empty"),
        "one_card_left": Reason("", "leaves you a choice of cards next turn"),
        "cards_denied": Reason("takes a larger pile out of your rivals' reach"),
        "points_denied": Reason("takes a pile that would suit the next player"),
        "cards_offered": Reason("", "does not build up a pile for your rivals"),
        "points_offered": Reason("", "gives up a card that is of less use to the next player"),
        "points_laid_by": Reason("lays out a card that your journal needs, which you may take later"),
        "keeps_a_twin": Reason("leaves you another card of the same number"),
        **{name: Reason(f"brings a {number} to your hand") for number, name in _GAINS.items()},
        **{name: Reason("", f"keeps your {number} for later") for number, name in _SPENDS.items()},
    }

    def describe(
        self, view: SubastralView, legal: Sequence[SubastralMove], chance: Chance
    ) -> dict[SubastralMove, Features]:
        turn = _Turn(view)
        described: dict[SubastralMove, Features] = {}
        for move in legal:
            match move:
                case Play(card, cloud):
                    described[move] = turn.playing(card) | turn.taking(self._best_take(turn, cloud))
                case Take():
                    described[move] = turn.taking(move)
                case StartPile(biome):
                    described[move] = turn.starting(biome)
                case _:
                    described[move] = {}
        return described

    def _best_take(self, turn: "_Turn", played_on: int) -> Take:
        for take in TAKES[played_on]:
            if take not in turn.scores:
                turn.scores[take] = weighted_sum(turn.taking(take), self.weights)
        return max(TAKES[played_on], key=turn.scores.__getitem__)

    def phrase(self, name: str, view: SubastralView, move: SubastralMove, own: float, other: float) -> str:
        """Name the pile that is meant, and what it does for the journal."""
        turn = _Turn(view)
        take = self._best_take(turn, move.cloud) if isinstance(move, Play) else move
        if isinstance(take, Take) and take.to == "journal" and own > other:
            pile, started = view.clouds[take.cloud - 1], turn.journal.places
            lets_you = isinstance(move, Play)
            if name in ("sets", "new_piles") and any(card.biome not in started for card in pile):
                place = len(started) + 1
                starts = "lets you start" if lets_you else "starts"
                return f"{starts} your {ordinal(place)} pile, which adds {place} to your first set"
            if name in ("cards_to_journal", "cards_denied"):
                cards = counted(len(pile), "card")
                return f"lets you take {cards} from cloud {take.cloud}" if lets_you else f"takes {cards}"
        if (
            (name in _GAINS.values() or name == "cards_to_hand")
            and own > other
            and isinstance(take, Take)
            and take.to == "hand"
        ):
            numbers = listed(f"a {card.number}" for card in view.clouds[take.cloud - 1])
            return f"{'lets you bring' if isinstance(move, Play) else 'brings'} {numbers} to your hand"
        return super().phrase(name, view, move, own, other)


class _Turn:
    """Describes the parts of one seat's turn. It works out each pile's features only once."""

    def __init__(self, view: SubastralView) -> None:
        self._view, players, biomes = view, len(view.journals), len(view.cards.biomes)
        self._turns = round(rounds_after_this(view.above_end, players, view.round, view.last_round))
        self.journal = Journal(view.journals[view.to_act], self._turns, biomes)
        rival = (view.to_act + 1) % players
        self._next_journal = (
            Journal(view.journals[rival], self._turns, biomes) if rival or self._turns else None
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
            features[_SPENDS[card.number]] = 1
            features["points_laid_by"] = self.journal.gain_from((card,)) * self._each_rival
            features["keeps_a_twin"] = [held.number for held in self._view.hand].count(card.number) > 1
        return features

    def taking(self, take: Take) -> Features:
        if take not in self._takes:
            pile = self._view.clouds[take.cloud - 1]
            features = self._to_journal(self.journal, pile) if take.to == "journal" else self._to_hand(pile)
            if rival := self._next_journal:
                features["points_denied"] = rival.gain_from(pile) * self._each_rival
                features["cards_denied"] = len(pile) * self._each_rival
            self._takes[take] = features
        return self._takes[take]

    def starting(self, biome: int) -> Features:
        view = self._view
        started = tuple([card for card in view.waiting if card.biome == biome])
        others = tuple([card for card in view.waiting if card.biome != biome])
        journal = Journal((*view.journals[view.to_act], started), self._turns, len(view.cards.biomes))
        taken = sum(len(pile) for piles in view.journals for pile in piles if pile[0].biome == biome)
        left = view.cards.of_biome(biome, len(view.journals)) - taken
        return self._to_journal(journal, others) | {"plenty_to_come": left if self._turns else 0}

    def _to_hand(self, pile: Pile) -> Features:
        if not self._turns:
            return {}
        gained = len(pile) + 1  # with one from the deck
        useful = max(0, min(gained, self._turns - self._held))
        features: Features = {"cards_to_hand": useful, "spare_cards": gained - useful}
        for card in pile:
            features[_GAINS[card.number]] = features.get(_GAINS[card.number], 0) + useful / gained
        return features

    def _to_journal(self, journal: Journal, pile: Pile) -> Features:
        before, after = self.journal.points, journal.after_adding(pile)
        if not self._turns:
            return {"final_points": after.now - before.now}
        return {
            "sets": after.sets - before.sets,
            "largest_piles": after.largest_piles - before.largest_piles,
            "points_now": after.now - before.now if self._turns < 3 else 0,  # until then it says little
            "cards_to_journal": len(pile),
            "new_piles": len({biome for biome, _ in pile} - journal.places.keys()),
            "empty_hand": self._held == 0,
            "one_card_left": self._held == 1 and self._turns > 1,
        }
