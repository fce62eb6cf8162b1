"""What makes a move good in Oak Acres, and how a hint says it. `choices.py` works out the amounts."""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason
from game.ai.policy import Policy
from game.chance import Chance
from game.rules.oak import moves
from game.rules.oak.ai.choices import Choices
from game.rules.oak.ground import lifted
from game.rules.oak.moves import OakMove
from game.rules.oak.pieces import COLOURS, Fallen, underside
from game.rules.oak.state import OakState
from game.rules.oak.view import OakView

# The game is so lucky that a search adds little. To keep the levels apart, `normal` ignores these features:
# it does not read its rivals' looks, save up what it has seen, or stand guard.
FINER_POINTS = frozenset(
    {
        "sinks_looked_at",
        "covers_looked_at",
        "uncovers_looked_at",
        "spends_a_seen_wind",
        "shows_a_seen_acorn",
        "on_guard",
        "shields_own",
    }
)

# By feature, what an unseen leaf is hoped to hide. Features with the same words are said only once.
_GOOD_FINDS = ("find", "close_find", "bares_rival", "strands_rival", "sees_a_rivals_acorn")
_HOPED_FOR = {
    "wind": "a wind",
    "sees_a_wind": "a wind",
    "grey": "a useful grey squirrel",
    "tree": "a tree",
    **dict.fromkeys(_GOOD_FINDS, "an acorn worth finding"),
}


class OakPolicy(Policy[OakState, OakView, OakMove]):
    """`phrase` puts the leaf that is meant in place of each word in capitals."""

    features: ClassVar = {
        # Using a wind or a grey squirrel
        "sinks_rival": Reason("puts ACORN in the pond"),
        "sinks_own": Reason("", "runs less risk of putting your own acorn in the pond"),
        "covers_rival": Reason("covers ACORN"),
        "covers_own": Reason("", "runs less risk of covering your own acorn"),
        "uncovers_rival": Reason("", "runs less risk of uncovering a rival's acorn"),
        "uncovers_own": Reason("uncovers ACORN"),
        "sinks_covered_rival": Reason("puts a rival's covered acorn in the pond for good"),
        "sinks_covered_own": Reason("", "keeps your covered acorn out of the pond"),
        "sinks_looked_at": Reason("raids a leaf that a rival looked under and chose not to turn"),
        "covers_looked_at": Reason("covers a leaf that a rival looked under and chose not to turn"),
        "uncovers_looked_at": Reason("uncovers a leaf that a rival looked under and then covered"),
        # Using a tree
        "draws": Reason("brings new leaves into play", "leaves more time to play"),
        "hurries_ahead": Reason("brings the end nearer while you seem to be ahead"),
        "hurries_behind": Reason("", "does not hurry the end while you seem to be behind"),
        "ends_ahead": Reason("ends the game while you seem to be ahead"),
        "ends_behind": Reason("", "does not end the game before you are ahead"),
        # Turning a leaf, now or later. The first three are what the icon's best use would be worth.
        "wind": Reason("LEAF, which you can put to use"),
        "grey": Reason("LEAF, which you can put to use"),
        "tree": Reason("LEAF, to bring more leaves down"),
        "find": Reason("LEAF, since turning up acorns breaks ties"),
        "close_find": Reason("LEAF, since turning up acorns breaks ties"),
        "bares_rival": Reason("LEAF, to leave it open to the wind"),
        "strands_rival": Reason("LEAF, to leave it open to the wind"),
        "bares_own": Reason("", "runs less risk of turning up your own acorn"),
        "puts_off": Reason("", "saves a turn by trying this leaf now"),
        # Secrets
        "looks": Reason("lets you see this leaf before you turn it", "saves the turn that a look would take"),
        "sees_a_wind": Reason("LEAF"),
        "sees_a_rivals_acorn": Reason("LEAF"),
        "spends_a_seen_wind": Reason("", "keeps the wind that you saw for later"),
        "shows_a_seen_acorn": Reason("", "keeps quiet about the rival's acorn that you saw"),
        # Where the squirrel ends up
        "turns": Reason("uses this leaf on your way back to the tree"),
        "climbs": Reason("frees you to go to any flower", "does not spend a turn on climbing"),
        "waits": Reason("keeps you where you are", "makes more of your turn than standing still would"),
        "reaches_a_seen_leaf": Reason("frees you to hop to a useful leaf that you saw under another flower"),
        "rescues": Reason("rescues your acorn before a wind can take it"),
        "nears_a_rescue": Reason("PLACE, on the way to rescuing your acorn"),
        "on_guard": Reason("PLACE, ready in case your acorn needs rescuing"),
        "shields_own": Reason("has you standing on ACORN, where nobody can touch it"),
    }
    close_call = 0.01

    def describe(self, view: OakView, legal: Sequence[OakMove], chance: Chance) -> dict[OakMove, Features]:
        choices = Choices(view, self.weights)
        considered = [move for move in choices.worth_considering() if move in legal]
        return {move: choices.features(move) for move in considered or legal}

    def phrase(self, name: str, view: OakView, move: OakMove, own: float, other: float) -> str:
        words = super().phrase(name, view, move, own, other)
        if name in ("puts_off", "looks", "bares_own") and isinstance(move, moves.Hop):
            return ""  # a hop has these only for the action after it
        if name in ("puts_off", "looks") and own < other and not _turns_unseen(view, move):
            return ""
        if name == "uncovers_own" and other < own <= 0:
            return "does not cover your own acorn" if other == -1 else self.features["covers_own"].less
        if name.endswith("_looked_at") and own <= 0:
            return ""  # it only leaves undone what the other move does
        if name == "shields_own" and own > other:
            return words.replace("ACORN", _shielded_words(view, move))
        if "LEAF" in words:
            return _about_the_leaf(words, view, move, _HOPED_FOR[name], likelier=other > 0)
        if "ACORN" in words:
            return words.replace("ACORN", _acorn_words(view, move, name))
        return words.replace("PLACE", _place_words(view, move))


def _turns_unseen(view: OakView, move: OakMove) -> bool:
    green = view.underfoot(view.to_act)
    return isinstance(move, moves.Turn) and green is not None and green.leaf.icon == "unknown"


def _leaf_reached(view: OakView, move: OakMove) -> Fallen:
    """The leaf that a hop goes to, or that any other action is made on."""
    green = view.ground[move.spot][-1] if isinstance(move, moves.Hop) else view.underfoot(view.to_act)
    assert green is not None
    return green


def _about_the_leaf(words: str, view: OakView, move: OakMove, hoped_for: str, likelier: bool) -> str:
    """What a hop, a look or a turning does. The rest of `words` is said only of a leaf that has been seen."""
    green = _leaf_reached(view, move)
    verb = {moves.Hop: "goes to", moves.Look: "looks under"}.get(type(move), "turns")
    if green.leaf.icon != "unknown":
        return words.replace("LEAF", f"{verb} the leaf where you saw {underside(green.leaf)}")
    return f"{verb} a leaf that {'is likelier to' if likelier else 'may'} hide {hoped_for}"


def _acorn_words(view: OakView, move: OakMove, name: str) -> str:
    """The acorn that a wind or a grey squirrel acts on, as far as it is known."""
    assert isinstance(move, moves.Blow | moves.Discard | moves.Raid)
    leaf = view.ground[move.onto if isinstance(move, moves.Blow) else move.spot][-1].leaf
    if name == "uncovers_own" and not isinstance(move, moves.Raid):
        left, _ = lifted(view.ground[move.spot], move.whole)
        return "your acorn" if left[-1].leaf.icon == "acorn" else "what may be your acorn"
    return underside(leaf) if leaf.icon == "acorn" else "what may be a rival's acorn"


def _shielded_words(view: OakView, move: OakMove) -> str:
    known = _leaf_reached(view, move).leaf.icon == "acorn"
    return "your own acorn" if known else "what may be your acorn"


def _place_words(view: OakView, move: OakMove) -> str:
    if isinstance(move, moves.Turn | moves.Climb):
        return "takes you back to the tree"
    verb = "keeps" if view.underfoot(view.to_act) else "puts"
    return f"{verb} you on your own {COLOURS[view.to_act]} flower"
