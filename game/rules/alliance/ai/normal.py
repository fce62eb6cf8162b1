"""What makes a move good in Alliance and Empire. A march is judged with the best attack that it leads to."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.chance import Chance
from game.prose import listed
from game.rules.alliance import grid
from game.rules.alliance.ai.forecast import Troop, strength
from game.rules.alliance.ai.orders import Described, Orders
from game.rules.alliance.legal_moves import deployments
from game.rules.alliance.moves import (
    AllianceMove,
    Attack,
    Claim,
    Deploy,
    EndTurn,
    March,
    PutBack,
    Redraw,
    Stake,
)
from game.rules.alliance.pieces import Card
from game.rules.alliance.state import AllianceState
from game.rules.alliance.view import AllianceView

_ORDERS = (March, Attack, Deploy)
_KILL = Reason("")  # a hint always names the attack itself
_ADVANCE = Reason("brings your {unit} nearer to the enemy's zone")
_SAFER = Reason("", "denies the enemy a free chance to destroy your {unit}")

# What a hint may add about an attack, after "and so".
_RESULTS_OF_AN_ATTACK = (
    "clears_the_way",
    "rescues",
    "removes_a_guard",
    "runners",
    "ways_in",
    "weak_blocks",
    "breakthrough",
)

# What ending the turn avoids, by the feature that spoils the next best move.
_AVOIDS = {
    **dict.fromkeys(("exposed", "fast_exposed", "unavenged"), "putting a unit in danger"),
    **dict.fromkeys(("runners", "ways_in", "weak_blocks"), "opening a way into your zone"),
    **dict.fromkeys(("fast_gaps", "slow_gaps", "weak_guards", "lone_guards"), "weakening your guard"),
    **dict.fromkeys(
        ("slow_advance", "ranged_advance", "fast_advance", "presses_on", "unopposed"), "giving up ground"
    ),
    **dict.fromkeys(("threatens_zone", "breakthrough", "safe_threats", "finds_a_gap"), "giving up a threat"),
    "lets_past": "letting an enemy walk past",
}


class AlliancePolicy(Policy[AllianceState, AllianceView, AllianceMove]):
    """A feature of an order is what the order changes, so ending the turn is worth 0."""

    features: ClassVar = {
        "wins": Reason("wins the battle"),
        "clears_the_way": Reason("clears the way for another unit to enter the enemy's zone this turn"),
        "allows_a_rush": Reason("", "leaves you an answer to a rush by the enemy's Cavalry"),
        "orders": Reason(""),
        # Attacks. The attacker's own fall counts against the first three.
        "strength_won": _KILL,
        "fast_units_won": _KILL,
        "share_of_army_won": _KILL,
        "rescues": Reason("takes another of your units out of danger"),
        "removes_a_guard": Reason("opens a gap for another of your units"),
        # Keeping the enemy out
        "runners": Reason("", "stops an enemy unit from entering your zone next turn"),
        "ways_in": Reason("", "closes a way by which the enemy could enter your zone next turn"),
        "weak_blocks": Reason("", "keeps the enemy from clearing a way into your zone"),
        "fast_gaps": Reason("", "guards a gap that an enemy Scout or rider could slip through"),
        "slow_gaps": Reason("", "guards a gap that an enemy could walk through"),
        "weak_guards": Reason("", "secures a gap whose guards were all in danger"),
        "lone_guards": Reason("", "covers a gap that had only one guard"),
        "lets_past": Reason("", "heads off an enemy that had nobody in its way"),
        "watched": Reason("lets your {unit} cover more of the ground in front of your zone"),
        # The unit's safety
        "exposed": _SAFER,
        "fast_exposed": Reason("", "takes your {unit} out of danger"),
        "unavenged": _SAFER,
        "offers_a_trade": Reason(""),
        # Its threats
        "safe_threats": Reason("lets your {unit} threaten {prey} from a safe tile"),
        "threatens_zone": Reason("threatens to enter the enemy's zone next turn"),
        "second_threat": Reason("threatens to enter the enemy's zone with a second unit"),
        "breakthrough": Reason("threatens to enter the enemy's zone, in a way that looks unstoppable"),
        "finds_a_gap": Reason("brings your {unit} within reach of a gap in the enemy's line"),
        "unopposed": Reason("puts your {unit} where no enemy is in its way"),
        "slow_advance": _ADVANCE,
        "ranged_advance": _ADVANCE,
        "fast_advance": _ADVANCE,
        "presses_on": Reason("brings your {unit} forward, as the battle is drifting towards a draw"),
        # Cards
        "deploys": Reason("brings your {unit} into the battle, ready to act next turn"),
        "strong_vanguard": Reason("opens with a stronger card, the {unit}"),
        "better_card": Reason("picks a stronger card, the {unit}"),
        "faster_card": Reason("picks a faster card, the {unit}"),
        "deck_size": Reason("", "puts the {unit} in your smaller deck, so that it is drawn more often"),
    }
    close_call = 0.8

    def describe(self, view: AllianceView, legal: Sequence[AllianceMove], chance: Chance) -> Described:
        if view.battle.step == "vanguard":
            return self._vanguard(view, legal)
        if view.battle.step != "fight":
            return {move: _card_features(view, move) for move in legal}
        orders, described, gains = Orders(view, self.weights), Described(), False
        by_card: dict[Card, list[AllianceMove]] = defaultdict(list)
        for move in legal:
            if isinstance(move, _ORDERS):
                by_card[move.card].append(move)
        for cards in orders.by_urgency(by_card):
            for card in cards:
                describing = orders.of_a_unit if card in orders.troops else orders.deploying
                own = describing(by_card[card])
                described |= own
                gains = gains or any(weighted_sum(features, self.weights) > 0 for features in own.values())
            if gains:
                break
        if not gains and isinstance(legal[-1], EndTurn):
            described[legal[-1]] = {}
        return described or {legal[0]: {}}

    def _vanguard(self, view: AllianceView, legal: Sequence[AllianceMove]) -> Described:
        orders = Orders(view, self.weights)

        def best_first(described: Described) -> list[Deploy]:
            deploys = [move for move in described if isinstance(move, Deploy)]
            return sorted(deploys, key=lambda move: -weighted_sum(described[move], self.weights))

        described = orders.deploying(legal)
        if view.acting_side != view.battle.first:
            described = _checked_for_a_rush(view, described, best_first(described))
        if EndTurn() in legal:
            # The ally would fill every place that is left, so passing is as good as the last of its cards.
            allied = orders.deploying(
                deployments(view.field(), view.acting_side, view.hands[view.to_act + 1])
            )
            by_card: dict[Card, Features] = {}
            for move in best_first(allied):
                by_card.setdefault(move.card, allied[move])
            described[EndTurn()] = [*by_card.values()][view.vanguard_wanted - 1]
        return described

    def phrase(self, name: str, view: AllianceView, move: AllianceMove, own: float, other: float) -> str:
        """The next best move is often another unit's, so an order is praised only for what it does itself."""
        reason = self.features[name]
        match move:
            case EndTurn() if view.battle.step == "vanguard":
                return "leaves the first units to your ally, whose cards suit the places better"
            case EndTurn() if name in _AVOIDS:
                return f"avoids {_AVOIDS[name]}"
            case Redraw():
                return "keeps the cards in your hand, which new ones are unlikely to better"
            case PutBack(card) if own > max(0, other):
                better = "stronger" if name == "better_card" else "faster"
                return f"may well draw a {better} card than the {view.cards.name(card)}"
            case Stake(card) | Claim(card):
                return (reason.more if own > other else reason.less).format(unit=view.cards.name(card))
            case Deploy() if name == "allows_a_rush":
                return reason.less
            case Deploy() | March() | Attack():
                return self._praise(view, move, name)
        return ""

    def purpose(self, view: AllianceView, move: AllianceMove) -> str:
        if isinstance(move, _ORDERS):
            return self._praise(view, move, None)
        if view.battle.step == "fight" and move in self.describe(
            view, self.imagine(view, 0).legal_moves(), Chance(0)
        ):
            return "holds your position, as no order that is left would clearly improve it"
        return ""

    def _praise(self, view: AllianceView, move: Deploy | March | Attack, name: str | None) -> str:
        """What an order does for the feature `name`, or with None the best thing that it does."""
        orders = Orders(view, self.weights)
        features, victim = orders.of_one(move)
        merits = self._merits(features)
        if "wins" in merits:
            return merits["wins"]
        if victim:
            results = [f", and so {words}" for each, words in merits.items() if each in _RESULTS_OF_AN_ATTACK]
            return _attack_in_words(view, move, victim) + "".join(results[:1])
        if name is None:
            # Only a comparison with another card can show that a card is the stronger.
            name = next((each for each in merits if each != "strong_vanguard"), None)
        if name is None or name not in merits or isinstance(move, Attack):
            return ""
        prey = listed(f"the {each}" for each in orders.threatened_from(move.card, move.tile))
        return merits[name].format(unit=view.cards.name(move.card), prey=prey)

    def _merits(self, features: Features) -> dict[str, str]:
        """The words for each feature that is in an order's favour, the greatest first."""
        merits = {}
        for name in sorted(features, key=lambda name: -features[name] * self.weights[name]):
            words = self.features[name].more if features[name] > 0 else self.features[name].less
            if words and features[name] * self.weights[name] > 0:
                merits[name] = words
        if "exposed" in merits:
            merits.pop("fast_exposed", None)  # it would say the same again
        return merits


def _checked_for_a_rush(view: AllianceView, described: Described, best_first: list[Deploy]) -> Described:
    """A rush is slow to prove, so this stops at two safe deployments that differ, and leaves out the rest."""
    checked: Described = {}
    safe: list[Features] = []
    for move in best_first:
        checked[move] = described[move]
        if view.rush_allowed_by(move) is not None:
            checked[move]["allows_a_rush"] = 1
        elif checked[move] not in safe:
            safe.append(checked[move])
        if len(safe) == 2:
            break
    return checked


def _attack_in_words(view: AllianceView, move: Deploy | March | Attack, victim: Troop) -> str:
    field, unit, foe = view.field(), view.cards.name(move.card), victim.unit.name
    if isinstance(move, March):
        trade = view.attacks_after_marching(move.card, move.tile)[victim.tile].attacker_falls
        return f"lets you trade your {unit} for the {foe}" if trade else f"lets your {unit} destroy the {foe}"
    trade = field.clash(field.tile_of(move.card), victim.tile).attacker_falls
    return f"trades your {unit} for the {foe}" if trade else f"destroys the {foe}"


def _card_features(view: AllianceView, move: AllianceMove) -> Features:
    def merits(*cards: Card) -> tuple[float, float]:
        units = [view.cards.units[card] for card in cards]
        return fmean(map(strength, units)), fmean(grid.STEPS[unit.category] > 1 for unit in units)

    match move:
        case Stake(card):
            strong, fast = merits(card)
            return {"better_card": strong, "faster_card": fast}
        case Claim(card, deck):
            return _card_features(view, Stake(card)) | {"deck_size": len(view.campaign.army(deck))}
        case PutBack(card):
            own, drawn = merits(card), merits(card, *view.unseen(view.campaign.owners[card]))
            return {"better_card": drawn[0] - own[0], "faster_card": drawn[1] - own[1]}
    return {}
