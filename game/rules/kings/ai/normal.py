"""What makes a move good in The Last Age of Kings. A move is judged by the turn that it can lead to."""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason
from game.ai.policy import Policy
from game.chance import Chance
from game.rules.kings.ai import phrases
from game.rules.kings.ai.appraisal import LATER
from game.rules.kings.ai.planning import Planner
from game.rules.kings.moves import KingsMove
from game.rules.kings.state import KingsState
from game.rules.kings.view import KingsView

_SMALLER = Reason("leaves you fewer cards, so that the best come round sooner", "keeps more of your cards")


class KingsPolicy(Policy[KingsState, KingsView, KingsMove]):
    """The features of a move are those of the best plan for the rest of the turn that begins with it."""

    features: ClassVar = {
        "wins": Reason("lets you end the game as its winner"),
        "ends_ahead": Reason("brings on the end while you are ahead"),
        "work_points": Reason("lets you score {gap} more for great works"),
        "lore": Reason("leads to {gap} more lore this turn"),
        "technology_points": Reason("lets you score {gap} more for technology"),
        "technology_later": Reason("takes you nearer to the richer steps of technology"),
        "steps": Reason("lets you climb further in technology"),
        "lineage_points": Reason("lets you score {gap} more for ancestors"),
        "lineage_later": Reason("adds to a set of ancestors that can still grow"),
        "ancestors": Reason("lets you record another ancestor"),
        "draws": Reason("lets you draw more cards"),
        "summons": Reason("lets you summon a Family Member"),
        "summons_to_record": Reason("lets you summon a Family Member whom you can record"),
        "free_takes": Reason("leads to another take that costs nothing"),
        "takes": Reason("adds a card to your empire", "spends nothing on a take"),
        "rival_loss": Reason("takes a card that a rival needs"),
        "exposed": Reason("", "leaves less on your table for rivals to take"),
        "exposed_behind_a_guard": Reason("", "leaves less behind your guard for rivals to take"),
        "cards_lost": _SMALLER,
        "cards_lost_to_few_rivals": _SMALLER,
        "card_points": Reason("should score more for your cards, as only the largest empire subtracts them"),
        "hurry": Reason("brings the end nearer while you seem to be ahead"),
        "shorter_game": Reason("shortens a game in which your rivals score faster"),
        **dict.fromkeys(LATER, Reason("")),  # put into words by the cards that are gained and lost
    }
    close_call = 0.8

    def describe(
        self, view: KingsView, legal: Sequence[KingsMove], chance: Chance
    ) -> dict[KingsMove, Features]:
        planner = Planner(view, self.weights, thorough=False)
        evident = planner.evident_move()
        if evident is not None and evident in legal:
            return {evident: {}}
        plans = {} if evident else planner.plans(legal)
        if described := {move: planner.features(plans[move]) for move in legal if move in plans}:
            return described
        # Only a hint asks about other moves. An evident move has no features, so these count from its plan.
        usual = planner.features(planner.plan_for(evident)) if evident else {}
        described = {move: planner.features(planner.plan_for(move)) for move in legal}
        return {
            move: {name: features.get(name, 0) - usual.get(name, 0) for name in features | usual}
            for move, features in described.items()
        }

    def choose(self, view: KingsView, legal: Sequence[KingsMove], chance: Chance) -> KingsMove:
        """The `normal` player plans at a glance. Ties go to the order in which a person plays a turn."""
        scores = self._scores(view, legal, thorough=False)
        return max(scores, key=scores.__getitem__)

    def scores(self, view: KingsView, legal: Sequence[KingsMove], chance: Chance) -> dict[KingsMove, float]:
        """A search starts from thorough plans."""
        return self._scores(view, legal, thorough=True)

    def phrase(self, name: str, view: KingsView, move: KingsMove, own: float, other: float) -> str:
        words = phrases.for_feature(Planner(view, self.weights, thorough=False), move, name, own > other)
        return super().phrase(name, view, move, own, other) if words is None else words

    def purpose(self, view: KingsView, move: KingsMove) -> str:
        return phrases.purpose(Planner(view, self.weights, thorough=False), move)

    def _scores(self, view: KingsView, legal: Sequence[KingsMove], thorough: bool) -> dict[KingsMove, float]:
        planner = Planner(view, self.weights, thorough)
        if (evident := planner.evident_move()) is not None and evident in legal:
            return {evident: 0}
        scores = {move: plan.score for move, plan in planner.plans(legal).items() if move in legal}
        return scores or {move: planner.plan_for(move).score for move in legal}
