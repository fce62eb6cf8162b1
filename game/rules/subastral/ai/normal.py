"""What makes a move good in Subastral. A card is judged by the best pile that it lets the seat take."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.chance import Chance
from game.prose import counted, listed, ordinal
from game.rules.subastral.ai.move_features import GAINS, SPENDS, Turn
from game.rules.subastral.ai.playout import QuickPlayer
from game.rules.subastral.moves import Play, StartPile, SubastralMove, Take
from game.rules.subastral.state import TAKES, SubastralState
from game.rules.subastral.view import SubastralView


class SubastralPolicy(Policy[SubastralState, SubastralView, SubastralMove]):
    features: ClassVar = {
        "final_points": Reason("adds {own} to your final score"),
        "sets": Reason("should be worth {gap} more in sets by the end"),
        "largest_piles": Reason("should score {gap} more for your two largest piles by the end"),
        "points_now": Reason("adds {own} to your score at once"),
        "cards_to_journal": Reason("brings more cards to your journal"),
        "new_piles": Reason("starts a pile", "keeps a later, richer place in your journal free"),
        "plenty_to_come": Reason(
            "gives this place to a biome that is still plentiful",
            "saves a higher-scoring place for a biome with more cards to come",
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
        **{name: Reason(f"brings a {number} to your hand") for number, name in GAINS.items()},
        **{name: Reason("", f"keeps your {number} for later") for number, name in SPENDS.items()},
    }

    def describe(
        self, view: SubastralView, legal: Sequence[SubastralMove], chance: Chance
    ) -> dict[SubastralMove, Features]:
        turn = Turn(view)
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

    def _best_take(self, turn: Turn, played_on: int) -> Take:
        for take in TAKES[played_on]:
            if take not in turn.scores:
                turn.scores[take] = weighted_sum(turn.taking(take), self.weights)
        return max(TAKES[played_on], key=turn.scores.__getitem__)

    @cached_property
    def _quick_player(self) -> QuickPlayer:
        return QuickPlayer(self.weights)

    def quick_moves(
        self, state: SubastralState, legal: Sequence[SubastralMove], chance: Chance
    ) -> Sequence[SubastralMove]:
        return self._quick_player.moves(state)

    def phrase(self, name: str, view: SubastralView, move: SubastralMove, own: float, other: float) -> str:
        """Name the pile that is meant, and what it does for the journal."""
        turn = Turn(view)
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
                if lets_you:
                    return f"lets you take {cards} from cloud {take.cloud}"
                return f"brings {cards} to your journal"
        if (
            (name in GAINS.values() or name == "cards_to_hand")
            and own > other
            and isinstance(take, Take)
            and take.to == "hand"
        ):
            numbers = listed(f"a {card.number}" for card in view.clouds[take.cloud - 1])
            return f"{'lets you bring' if isinstance(move, Play) else 'brings'} {numbers} to your hand"
        return super().phrase(name, view, move, own, other)
