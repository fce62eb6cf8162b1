"""The options that every game has, and the `Seating` that a set of choices makes."""

from collections.abc import Sequence

from game import catalogue
from game.match import Seating
from game.options import Option, Settings
from game.ruleset import AnyRules
from game.seats import Seat

_TAKE_BACKS = Option(
    "take_backs",
    "Take-backs",
    "Fair undo stops at a reveal, a roll or another's move. Free goes all the way.",
    {False: "Fair", True: "Free"},
)
_OPEN_HANDS = Option(
    "open_hands",
    "Hands",
    "Open hands need no curtain, for children and teaching. Computers never look.",
    {False: "Secret", True: "Open"},
)


def every_option(rules: AnyRules) -> list[Option]:
    """Return the game's own options, and then the shared ones that apply to it."""
    no_secrets = catalogue.guide(rules.id).secrets == "none"
    return [*rules.options, _TAKE_BACKS, *([] if no_secrets else [_OPEN_HANDS])]


def seating(rules: AnyRules, seats: Sequence[Seat], seed: int, settings: Settings) -> Seating:
    """`settings` has a value for each of `every_option`."""
    own = {option.key: settings[option.key] for option in rules.options}
    take_backs, open_hands = bool(settings[_TAKE_BACKS.key]), bool(settings.get(_OPEN_HANDS.key))
    return Seating(rules.id, tuple(seats), seed, own, take_backs, open_hands=open_hands)
