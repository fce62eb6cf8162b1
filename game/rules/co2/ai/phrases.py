"""Puts the features of CO₂'s moves into a hint's words, with the stock, source and region that are meant."""

from game.ai.features import Features, Reason
from game.prose import counted
from game.rules.co2 import moves, wording
from game.rules.co2.ai.move_features import MoveFeatures
from game.rules.co2.constants import Source
from game.rules.co2.moves import Co2Move
from game.rules.co2.pieces import Gain

COINS = ("coins", "coins_for_next_plant", "coins_for_later_plants")
CUBES = ("cubes", "cubes_for_next_plant", "cubes_for_later_plants")
HASTENING = ("proposes_for_the_end", "installs_for_the_end", "hastens_the_end")

_A_STEP = ("expertise", "income", "income_to_come", "rivals_income", "track_bonus", "expertise_to_build")
_CONTROL = ("region_permits", "permits_in_regions", "rivals_permits")
_LOBBY_CARDS = ("lobby_cards", "main_lobby")
_GOAL = ("company_goal", "goal_to_come")
_AT_A_SUMMIT = ("summit_place", "rivals_to_fill_summit", "can_fill_summit")
_FREE_MOVES = (moves.Assign, moves.Attend, moves.Buy, moves.Sell, moves.PlayLobby, moves.Claim)

# What is said of a move that is better only because it does not do what the other does.
_AVOIDS = {
    **dict.fromkeys(COINS, "leaves you more coins"),
    **dict.fromkeys(CUBES, "leaves you more cubes"),
    **dict.fromkeys(("permits", "permits_to_trade"), "leaves you more permits in stock"),
    **dict.fromkeys(("region_permits", "permits_in_regions"), "keeps the permits in your regions"),
    **dict.fromkeys(("scientist_on_proposal", "scientist_on_installed"), "keeps your scientist at work"),
    **dict.fromkeys(("ends_the_game", *HASTENING), "does not hurry the end while you are behind"),
    **dict.fromkeys(_LOBBY_CARDS, "keeps a lobby card for a better moment"),
    "permit_price": "leaves the price of permits where it suits you",
    "forgoes_a_rescue": "keeps your coins for a plant that the planet needs",
    "permit_to_install": "keeps a permit to install with",
    "way_to_a_summit": "keeps your scientist within reach of a summit",
    "last_scientist_away": "does not leave your last scientist waiting at a summit",
    "rivals_expertise": "gives your rivals less expertise",
    "rivals_permits": "gives no permit to a rival's region",
    "plant_for_rival": "does not open a plant that a rival could build first",
    "fossil_bills": "leaves you fewer fossil plants to pay for",
}


def phrase(decision: MoveFeatures, move: Co2Move, name: str, reason: Reason, own: float, other: float) -> str:
    """Return how a feature favours a move, as `Policy.phrase` does. `reason` has its usual words."""
    if words := _plan_behind(decision, move):
        return words
    if isinstance(move, moves.TakeIncome):
        return _of_income(decision, move, name)
    if own == 0 or (own > 0) != (own > other):
        # The move has none of the feature, or less of it. A free move does not rule the other move out.
        if isinstance(move, _FREE_MOVES):
            return ""
        if name in (*COINS, *CUBES, *_LOBBY_CARDS) and isinstance(move, moves.Propose | moves.Install):
            return ""  # what these bring says more
        if name in _A_STEP and isinstance(move, moves.EndTurn):
            return "keeps your scientist at work"
        return _of_keeping_the_goal(decision, move, name) if name in _GOAL else _AVOIDS.get(name, "")
    return _filled_in(decision, move, name, reason.more if own > 0 else reason.less, own)


def purpose(decision: MoveFeatures, move: Co2Move) -> str:
    """Return what a move is for, whatever it is compared with; or no words."""
    match move:
        case moves.TakeIncome(coins):
            return f"takes your income as {wording.gain(Gain(coins, points=decision.duty.amount - coins))}"
        case moves.Assign(site):
            return f"puts a scientist to work on {decision.sites[site].source}"
        case moves.Attend():
            return "takes a place at a summit, for expertise once it is full"
        case moves.Study(source):
            return f"takes you to {decision.company.expertise[source] + 1} expertise in {source}"
        case moves.Propose() | moves.Install() | moves.Build() | moves.Claim() | moves.PlayLobby():
            return _plan_behind(decision, move) or _filled_in(decision, move, "points", "brings {stock}", 0)
        case moves.Buy() | moves.Sell():
            return _plan_behind(decision, move) or _filled_in(decision, move, "coins", "brings {stock}", 0)
    return ""


def _of_income(decision: MoveFeatures, income: moves.TakeIncome, name: str) -> str:
    if name in COINS:
        return f"gives you {counted(income.coins, 'coin')} to spend in the turns to come"
    return f"scores {counted(decision.duty.amount - income.coins, 'point')} from your income"


def _of_keeping_the_goal(decision: MoveFeatures, move: Co2Move, name: str) -> str:
    """The other move sells the company goal, or is the first step of a plan that does."""
    if name == "company_goal" and decision.goal.counts == "tracks led":
        return ""  # it may only take a scientist off a track
    if isinstance(move, moves.Propose | moves.Install | moves.Build):
        return "can be made without selling your company goal"
    return "does not sell your company goal, which scores at the end"


def _plan_behind(decision: MoveFeatures, move: Co2Move) -> str:
    """The action that a free move helps to pay for, if there is one."""
    for plan, _ in reversed(decision.plans() if decision.awaits_action([move]) else []):
        if plan[0] == move and isinstance(action := plan[-1], moves.Build | moves.Install):
            deed = "build on" if isinstance(action, moves.Build) else "install"
            project = f"the {decision.sites[action.site].source} project in {action.site.region}"
            return f"helps you to {deed} {project} in this turn"
    return ""


def _filled_in(decision: MoveFeatures, move: Co2Move, name: str, words: str, amount: float) -> str:
    features = decision.describe([move])[move]
    site = getattr(move, "site", None) or getattr(move, "origin", None)
    source = getattr(move, "source", None) or (site and decision.sites[site].source)
    stock, track = _stock(move, features), _track(decision, move, source)
    if isinstance(move, moves.Raise):
        words = "bids to start, so that you can build before a rival does"
    elif isinstance(move, moves.Build) and "{stock}" in words:
        words = "builds a {source} plant, for {stock}"
    elif isinstance(move, moves.Build) and name in _CONTROL:
        words = "takes control of {region} and its permits"
    elif "fills_summit" in features and name in (*_A_STEP, "fills_summit"):
        words = "fills the summit, which earns you expertise"
    elif name in _AT_A_SUMMIT and features.get("can_fill_summit"):
        words = "joins a summit that your other scientists can fill, for expertise"
    elif name == "recruits" and isinstance(move, moves.Attend | moves.Buy | moves.Sell):
        words = "lets you play a lobby card for another scientist"
    elif name in _A_STEP and not track:
        words = "leads to more expertise"
    if "{stock}" in words and not stock:
        return ""
    region = site.region if site else getattr(move, "region", "")
    points = counted(round(amount), "point")
    return words.format(points=points, stock=stock, source=source, region=region, track=track)


def _stock(move: Co2Move, features: Features) -> str:
    """What a move adds to the company's stock, after what it costs; or no words."""
    amounts = [max(0, int(features.get(each, 0))) for each in ("coins", "cubes", "permits", "points")]
    coins, cubes, permits, points = amounts
    gain = Gain(coins=coins, cubes=cubes, permits=permits, points=points)
    if gain == Gain() or isinstance(move, moves.Keep):
        return ""
    if "lobby_cards" in features and not isinstance(move, moves.PlayLobby):
        return f"{wording.gain(gain)}, if you then play the lobby card that fits"
    return wording.gain(gain)


def _track(decision: MoveFeatures, move: Co2Move, source: Source | None) -> Source | None:
    """The track on which a move leads to a step, if that is its own source's."""
    if isinstance(move, moves.Assign) and source:
        return source if decision.step(*decision.fields_after(move)) == decision.step(source) else None
    return source if isinstance(move, moves.Study | moves.Recall | moves.Build) else None
