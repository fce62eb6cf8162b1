"""What makes a move good in CO₂, and how a hint says so. `move_features.py` works the amounts out."""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.ai.weighing import best
from game.chance import Chance
from game.prose import counted
from game.rules.co2 import moves, wording
from game.rules.co2.ai.move_features import MoveFeatures
from game.rules.co2.moves import Co2Move
from game.rules.co2.pieces import Gain
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View

_BRINGS, _TAKES_CONTROL = Reason("brings {stock}"), Reason("gives you the use of more permits in {region}")
_AT_WORK = Reason("puts a scientist on {source}, where a rival must pay to move it")
_STOCK = ("coins", "cubes", "permits", "points")  # in the order of a `Gain`
_FREE_MOVES = (moves.Assign, moves.Attend, moves.Buy, moves.Sell, moves.PlayLobby, moves.Claim)
_COINS = ("coins", "coins_for_next_plant", "coins_for_later_plants")
_CUBES = ("cubes", "cubes_for_next_plant", "cubes_for_later_plants")
_HASTENING = ("proposes_for_the_end", "installs_for_the_end", "hastens_the_end")

# What is said of a move that is better only because it does not do what the other does.
_AVOIDS = {
    **dict.fromkeys(_COINS, "leaves you more coins"),
    **dict.fromkeys(_CUBES, "leaves you more cubes"),
    **dict.fromkeys(("permits_to_trade", "permits_at_the_end"), "leaves you more permits"),
    **dict.fromkeys(("company_goal", "goal_to_come"), "keeps the points of your company goal"),
    **dict.fromkeys(("scientist_on_proposal", "scientist_on_installed"), "keeps your scientist at work"),
    **dict.fromkeys(("expertise", "income", "income_to_come"), "keeps this turn's step of expertise"),
    **dict.fromkeys(("ends_the_game", *_HASTENING), "does not hurry the end while you are behind"),
    **dict.fromkeys(("lobby_cards", "main_lobby"), "keeps a lobby card for a better moment"),
    "permits_in_regions": "keeps the permits in your regions",
    "permit_price": "leaves the price of permits where it suits you",
    "forgoes_a_rescue": "keeps your coins for a plant that the planet needs",
    "permit_to_install": "keeps a permit to install with",
    "track_bonus": "keeps the bonus that this turn's step will reach",
    "way_to_a_summit": "keeps your scientist within reach of a summit",
    "last_scientist_away": "does not leave your last scientist waiting at a summit",
    "rivals_expertise": "gives your rivals less expertise",
    "rivals_permits": "gives no permit to a rival's region",
    "plant_for_rival": "does not open a plant that a rival could build first",
    "no_plant_to_come": "does not start a project that can never take a plant",
    "benefit_on_offer": "offers less to a rival who installs",
    "fossil_bills": "leaves you fewer fossil plants to pay for",
    "needs_one_source": "keeps a card that works with any source",
    "free_move": "changes nothing, as no free move would gain anything",
}


class Co2Policy(Policy[Co2State, Co2View, Co2Move]):
    features: ClassVar = {
        **dict.fromkeys(("points", *_COINS, *_CUBES, "permits", "permits_to_trade"), _BRINGS),
        "region_permits": _TAKES_CONTROL,
        "permits_in_regions": _TAKES_CONTROL,
        "permits_at_the_end": _BRINGS,
        "permit_to_install": Reason("gets you a permit to install with"),
        "permit_price": Reason("moves the price of permits your way before the end"),
        "permits_for_goal": Reason("adds a permit for your company goal"),
        "rivals_permits": Reason("", "takes {region} and its permits from a rival"),
        "company_goal": Reason("adds {points} to your company goal"),
        "expertise": Reason("leads to more expertise{in_source}"),
        "income": Reason("raises your income from {track}"),
        "income_to_come": Reason("helps you in the race for income on {track}"),
        "rivals_income": Reason("", "cuts a rival's income from {track}"),
        "track_bonus": Reason("reaches a bonus on {track}"),
        "expertise_to_build": Reason("gains expertise{in_source} that you need for building"),
        "recruits": Reason("gets you another scientist"),
        "scientist_on_proposal": _AT_WORK,
        "scientist_on_installed": _AT_WORK,
        "way_to_a_summit": Reason("opens the way to a summit on {source}"),
        "summit_place": Reason("takes a place at a summit, for expertise once it is full"),
        "rivals_to_fill_summit": Reason("takes a place at a summit, for expertise once it is full"),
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
        **dict.fromkeys(_HASTENING, Reason("brings an early end nearer, while you are well placed")),
        "start_tile": Reason("bids little for the chance to start"),
        **dict.fromkeys(("goal_to_come", "lobby_cards", "main_lobby", "needs_one_source"), Reason("")),
        **dict.fromkeys(("last_scientist_away", "rivals_expertise", "free_move"), Reason("")),
        **dict.fromkeys(
            ("no_plant_to_come", "benefit_on_offer", "fossil_bills", "forgoes_a_rescue"), Reason("")
        ),
    }
    close_call = 0.7

    def describe(self, view: Co2View, legal: Sequence[Co2Move], chance: Chance) -> dict[Co2Move, Features]:
        return self._decision(view).describe(legal)

    def quick_move(self, state: Co2State, legal: Sequence[Co2Move], chance: Chance) -> Co2Move:
        seat = state.to_act()
        described = MoveFeatures(state, state.hands[seat], state.company_goals[seat], self.weights).describe(
            legal
        )
        return best([*described], [weighted_sum(each, self.weights) for each in described.values()], chance)

    def _decision(self, view: Co2View) -> MoveFeatures:
        assert view.goal is not None  # only an onlooker has none
        return MoveFeatures(view.world, view.hand, view.goal, self.weights)

    def phrase(self, name: str, view: Co2View, move: Co2Move, own: float, other: float) -> str:
        """Name the stock, the source and the region that are meant."""
        decision = self._decision(view)
        for plan, _ in reversed(decision.plans() if decision.awaits_action([move]) else []):
            if plan[0] == move and isinstance(action := plan[-1], moves.Build | moves.Install):
                deed = "build on" if isinstance(action, moves.Build) else "install"
                project = f"the {decision.sites[action.site].source} project in {action.site.region}"
                return f"helps you to {deed} {project} in this turn"
        features = decision.describe([move])[move]
        if isinstance(move, moves.TakeIncome):
            return (
                "takes as points what your next plants do not need"
                if name == "points"
                else "raises coins for a plant"
            )
        if own * (own - other) <= 0:
            if not isinstance(move, _FREE_MOVES):
                return _AVOIDS.get(name, "")
            # The other move can most likely still be made, so what matters is the best that this one does.
            name = max(features, key=lambda each: features[each] * self.weights[each])
            if (own := features[name]) * self.weights[name] <= 0:
                return ""
        stock = wording.gain(Gain(*[max(0, int(features.get(each, 0))) for each in _STOCK]))
        if "lobby_cards" in features and not isinstance(move, moves.PlayLobby):
            stock += ", if you then play the lobby card that fits"
        site = getattr(move, "site", None) or getattr(move, "origin", None)
        source = getattr(move, "source", None) or (site and decision.sites[site].source)
        on_one_track = isinstance(move, moves.Study | moves.Assign | moves.Recall | moves.Build)
        words = self.features[name].more if own > 0 else self.features[name].less
        if words == _BRINGS.more and isinstance(move, moves.Build):
            words = "builds a {source} plant, for {stock}"
        if "{stock}" in words and stock == wording.gain(Gain()):
            return ""
        return words.format(
            points=counted(round(own), "point"),
            stock=stock,
            source=source,
            region=site.region if site else getattr(move, "region", ""),
            in_source=f" in {source}" if on_one_track else "",
            track=f"the {source} track" if on_one_track else "an expertise track",
        )
