"""The reasons in a hint that name cards and works. Each goes on from "This move"."""

from game.prose import counted, listed
from game.rules.kings import choices, moves, scoring
from game.rules.kings.ai.appraisal import LATER
from game.rules.kings.ai.planning import POINTS_NOW, Plan, Planner
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import Card, Cost, Effect, Pile
from game.rules.kings.view import KingsView

_STEPS_OF_A_PLAN = (moves.Play, moves.UsePower, moves.Build, moves.Record)


def for_feature(planner: Planner, move: KingsMove, name: str, has_more: bool) -> str | None:
    """How a feature favours a move: "" to pass the feature over, or None if its usual words will do."""
    view, plan, standings = planner.worth.view, _plan_behind(planner, move), planner.worth.standings
    if name in ("wins", "ends_ahead"):
        if plan.features.get(name, 0) > 0:
            return None
        return "" if name in plan.features else "does not end the game before you are far enough ahead"
    # The features are those of the whole turn. A card that is played is better explained by its own part.
    if isinstance(move, _STEPS_OF_A_PLAN) and (words := purpose(planner, move)):
        return words
    if name in LATER:
        return _for_later_turns(planner, move, plan)
    if name == "work_points" and has_more and plan.play.spending.works:
        return f"lets you build {listed(_work(view, build) for build in plan.play.spending.works)}"
    if name in ("lineage_points", "lineage_later", "ancestors") and has_more and plan.play.recorded:
        return f"lets you record {_named(view, plan.play.recorded)}"
    if name == "lore" and isinstance(move, moves.WriteLore):
        return purpose(planner, move)
    if name == "hurry" and standings.ahead < 0:
        return "puts off the end while you seem to be behind"
    if name == "shorter_game" and standings.income_lead > 0:
        return "draws out a game in which you score faster"
    if has_more and name in ("rival_loss", "takes", *POINTS_NOW) and plan.features.get(name, 0) <= 0:
        return ""
    return None


def purpose(planner: Planner, move: KingsMove) -> str:
    """What a move does for the plan that it begins."""
    view, plan = planner.worth.view, _plan_behind(planner, move)
    cards = view.cards
    match move:
        case moves.Play(card):
            return _purpose_of_playing(card, view, plan)
        case moves.UsePower(card) if power := cards.kinds[card].power:
            return _use_of(power.gain, view, plan, power_of=card)
        case moves.Build(work):
            return f"scores {counted(cards.works[work].points, 'point')}"
        case moves.Record(card):
            points = scoring.ancestor_points(cards, view.realms[view.to_act].lineage, card)
            return f"adds {counted(points, 'point')} to your Lineage"
        case moves.WriteLore(card):
            return f"gives 1 lore for the {cards.name(card)}, which comes back when you reshuffle"
        case moves.Pay(card):
            return f"pays with the {cards.name(card)}, which comes back when you reshuffle"
    return ""


def _plan_behind(planner: Planner, move: KingsMove) -> Plan:
    view = planner.worth.view
    if planner.evident_move():
        return planner.plan_for(move)
    legal = choices.legal(view.cards, view.realms, view.market, view.to_act, view.turn, view.hand)
    return planner.plans(legal).get(move) or planner.plan_for(move)


def _for_later_turns(planner: Planner, move: KingsMove, plan: Plan) -> str:
    worth = planner.worth
    if isinstance(move, moves.Take) and worth.owning(move.card) > 0:
        return f"wins you the {worth.cards.name(move.card)}, which is better than your average card"
    if isinstance(move, moves.Keep):
        return f"saves the {worth.cards.name(move.card)} for later turns"
    if not plan.removed or isinstance(move, moves.Take | moves.Pay | moves.WriteLore):
        return ""
    removed = _named(worth.view, plan.removed)
    if isinstance(move, moves.RemovePlayed | moves.RemoveUnplayed):
        return f"gives up {removed}, which your empire can do without"
    return f"lets you remove {removed}, which your empire can do without"


def _purpose_of_playing(card: Card, view: KingsView, plan: Plan) -> str:
    kind = view.cards.kinds[card]
    if words := _use_of(kind.gain, view, plan):
        return words
    if moves.UsePower(card) in plan.play.spending.powers:
        return f"lets you use the power of the {kind.name}"
    if kind.guard:
        return "guards your table"
    if card in plan.removed:
        return f"puts the {kind.name} on your table, so that it can be the one card that you remove"
    return f"gives you the bonus of the {kind.name} for the rest of this turn" if kind.bonus else ""


def _use_of(gain: Effect, view: KingsView, plan: Plan, power_of: Card | None = None) -> str:
    """What the plan does with a gain. A gain from the power of a card cannot pay for that same power."""
    if gain.draw and plan.features.get("draws"):
        return f"draws {counted(gain.draw, 'card')} before you plan the rest of the turn"
    if gain.summon and plan.features.get("summons"):
        return "summons a Family Member before you plan the rest of the turn"
    if gain.seize and plan.features.get("free_takes"):
        return "lets you take a rival's card for nothing"
    if gain.record and plan.play.recorded:
        return f"lets you record {_named(view, plan.play.recorded)}"
    if gain.advance and view.realms[view.to_act].technology + gain.advance <= len(view.cards.technology):
        return f"climbs {counted(gain.advance, 'step')} in technology"
    if gain.advance:
        return "scores for technology, with lore for each step past the top"
    if gain.lore:
        return f"gives {gain.lore} lore"

    def pays_towards(cost: Cost) -> bool:
        return bool(gain.gold) or gain.goods.lack(cost) < cost.total

    for build in plan.play.spending.works:
        if pays_towards(view.cards.works[build.work].cost):
            return f"helps to pay for {_work(view, build)}"
    for use in plan.play.spending.powers:
        if use.card != power_of and (power := view.cards.kinds[use.card].power) and pays_towards(power.pay):
            return f"helps to pay for the power of the {view.cards.name(use.card)}"
    return ""


def _work(view: KingsView, build: moves.Build) -> str:
    return f"the {view.cards.works[build.work].name}"


def _named(view: KingsView, pile: Pile) -> str:
    def named(card: Card) -> str:
        name, copies = view.cards.name(card), pile.count(card)
        return f"the {name}" if copies == 1 else f"{copies} copies of the {name}"

    return listed(map(named, dict.fromkeys(pile)))
