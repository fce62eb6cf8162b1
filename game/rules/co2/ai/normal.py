"""What makes a move good in CO₂. `move_features.py` works the amounts out, and `phrases.py` words them."""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.ai.weighing import best
from game.chance import Chance
from game.rules.co2.ai import phrases
from game.rules.co2.ai.move_features import MoveFeatures
from game.rules.co2.ai.phrases import COINS, CUBES, HASTENING
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View

_BRINGS = Reason("brings {stock}")
_IN_A_REGION = Reason("gives you the use of more permits in {region}")
_AT_WORK = Reason("puts a scientist on {source}, where a rival must pay to move it")
_AT_A_SUMMIT = Reason("takes a place at a summit, for expertise once it is full")
_FOR_INCOME = Reason("helps you in the race for income on the {track} track")


class Co2Policy(Policy[Co2State, Co2View, Co2Move]):
    features: ClassVar = {
        **dict.fromkeys(("points", *COINS, *CUBES, "permits", "permits_to_trade"), _BRINGS),
        "region_permits": _IN_A_REGION,
        "permits_in_regions": _IN_A_REGION,
        "permits_at_the_end": _BRINGS,
        "permit_to_install": Reason("gets you a permit to install with"),
        "permit_price": Reason("moves the price of permits your way before the end"),
        "permits_for_goal": Reason("helps your company goal, which counts permits"),
        "rivals_permits": Reason("", "takes {region} and its permits from a rival"),
        "company_goal": Reason("adds {points} to your company goal"),
        "expertise": Reason("leads to more expertise in {track}"),
        "income": _FOR_INCOME,
        "income_to_come": _FOR_INCOME,
        "rivals_income": Reason("", "cuts a rival's income from the {track} track"),
        "track_bonus": Reason("reaches a bonus on the {track} track"),
        "expertise_to_build": Reason("gains expertise in {track} that you need for building"),
        "recruits": Reason("gets you another scientist"),
        "scientist_on_proposal": _AT_WORK,
        "scientist_on_installed": _AT_WORK,
        "way_to_a_summit": Reason("opens the way to a summit on {source}"),
        "summit_place": _AT_A_SUMMIT,
        "rivals_to_fill_summit": _AT_A_SUMMIT,
        "can_fill_summit": Reason("joins a summit that your other scientists can fill"),
        "fills_summit": Reason("fills the summit"),
        "proposes_own_plant": Reason("starts a {source} plant that you can work towards"),
        "proposes_for_planet": Reason("starts a plant in {region}, where the planet needs one"),
        "installs": Reason("makes the {source} project in {region} ready for a plant"),
        "installs_own_plant": Reason("prepares a {source} plant that you may be first to afford"),
        "installs_for_planet": Reason("prepares a plant in {region}, where the planet needs one"),
        "builds": _BRINGS,
        "plant_for_rival": Reason("", "builds the {source} plant before a rival can"),
        "un_goals_opened": Reason("earns you a UN goal to claim"),
        "new_source": Reason("gives you your first {source} plant, towards the UN goals"),
        "builds_for_planet": Reason("keeps pollution down while the planet is in danger"),
        "prepares_a_rescue": Reason("prepares a plant that may save the planet in the next Supply phase"),
        "averts_the_loss": Reason("may save the planet in the next Supply phase"),
        "ends_the_game": Reason("ends the game with this decade, while you lead"),
        **dict.fromkeys(HASTENING, Reason("brings an early end nearer, while you are well placed")),
        **dict.fromkeys(("goal_to_come", "lobby_cards", "main_lobby"), Reason("")),
        **dict.fromkeys(("last_scientist_away", "rivals_expertise", "free_move"), Reason("")),
        **dict.fromkeys(
            ("no_plant_to_come", "benefit_on_offer", "fossil_bills", "forgoes_a_rescue"), Reason("")
        ),
    }
    close_call = 0.6

    def describe(self, view: Co2View, legal: Sequence[Co2Move], chance: Chance) -> dict[Co2Move, Features]:
        return self._decision(view).describe(legal)

    def quick_move(self, state: Co2State, legal: Sequence[Co2Move], chance: Chance) -> Co2Move:
        """Choose as `choose` does, without the cost of making a view."""
        seat = state.to_act()
        decision = MoveFeatures(state, state.hands[seat], state.company_goals[seat], self.weights)
        described = decision.describe(legal)
        return best([*described], [weighted_sum(each, self.weights) for each in described.values()], chance)

    def _decision(self, view: Co2View) -> MoveFeatures:
        assert view.goal is not None  # only an onlooker has none
        return MoveFeatures(view.world, view.hand, view.goal, self.weights)

    def phrase(self, name: str, view: Co2View, move: Co2Move, own: float, other: float) -> str:
        return phrases.phrase(self._decision(view), move, name, self.features[name], own, other)

    def purpose(self, view: Co2View, move: Co2Move) -> str:
        return phrases.purpose(self._decision(view), move)
