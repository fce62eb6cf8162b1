"""A game's optional rules."""

from collections.abc import Mapping, Sequence

import msgspec

from game.errors import BadInput, unknown
from game.prose import listed

Setting = bool | int | str
Settings = Mapping[str, Setting]

ON_OR_OFF: dict[Setting, str] = {False: "Off", True: "On"}

_SPELLINGS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}


class Option(msgspec.Struct, frozen=True):
    """An optional rule, which players set before a game. List each one in `Rules.options`.

    The chosen value reaches `Rules.set_up` as `settings[key]`. Saves store the key and the value, so keep
    both once the game is released. The seating menu shows the `label` and the `help`.

        Option("short", "Short game", "Play five rounds instead of eight.", ON_OR_OFF)
    """

    key: str
    label: str
    help: str
    choices: dict[Setting, str]  # each value with its label; the first is the default

    @property
    def default(self) -> Setting:
        """The value that is used unless another is chosen, which is the first of the `choices`."""
        return next(iter(self.choices))

    @property
    def spellings(self) -> dict[str, Setting]:
        """A mapping from the word for each choice on a command line to the choice itself."""
        return {str(choice).lower(): choice for choice in self.choices}

    def read(self, given: object) -> Setting:
        """Return the choice that a value, or its spelling on a command line, stands for.

        Case is ignored, and a true-or-false option also takes yes, no, on, off, 1 and 0. Raises `BadInput`
        for anything that is not one of the choices.
        """
        word = str(given).strip().lower()
        if isinstance(self.default, bool):
            word = _SPELLINGS.get(word, word)
        if word not in self.spellings:
            raise BadInput(f"option {self.key!r} must be {listed(self.spellings, 'or')}, not {given!r}")
        return self.spellings[word]


class HouseRule(Option, frozen=True):
    """A departure from the game's original text. It is off unless the players turn it on.

    List it in `Rules.options`. The seating menu offers house rules on a page of their own, and the game's
    rulebook must name each one. To change a rule that has been released, keep the old rule as a house rule
    with `on_in_old_saves`. A save from before the change lacks the key, so it is opened with the house rule
    on, and replays as it was played.

        HouseRule("truce", "Opening truce", "Nobody may attack in the first round.", on_in_old_saves=True)
    """

    choices: dict[Setting, str] = msgspec.field(default_factory=ON_OR_OFF.copy)
    on_in_old_saves: bool = False


def as_saved(options: Sequence[Option], saved: Settings) -> dict[str, Setting]:
    """Return a save's options, together with the house rules that were not yet optional when it was made."""
    played_with = [each.key for each in options if isinstance(each, HouseRule) and each.on_in_old_saves]
    return {**dict.fromkeys(played_with, True), **saved}


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Setting]:
    """Return a value for every option: the one given, or else its default.

    Raises `BadInput` for an unknown key, or for a value that is not one of its option's choices.
    """
    keys = [option.key for option in options]
    for key in given:
        if key not in keys:
            raise unknown("option", key, keys)
    return {option.key: option.read(given.get(option.key, option.default)) for option in options}
