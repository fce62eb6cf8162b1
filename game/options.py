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
    key: str
    label: str
    help: str
    choices: dict[Setting, str]  # each value with its label; the first is the default

    @property
    def default(self) -> Setting:
        return next(iter(self.choices))

    @property
    def spellings(self) -> dict[str, Setting]:
        """Each choice, by the word for it on a command line."""
        return {str(choice).lower(): choice for choice in self.choices}

    def read(self, given: object) -> Setting:
        """The choice that is meant by a value, or by its spelling on a command line."""
        word = str(given).strip().lower()
        if isinstance(self.default, bool):
            word = _SPELLINGS.get(word, word)
        if word not in self.spellings:
            raise BadInput(f"option {self.key!r} must be {listed(self.spellings, 'or')}, not {given!r}")
        return self.spellings[word]


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Setting]:
    """A value for every option: the one given, or else its default."""
    keys = [option.key for option in options]
    for key in given:
        if key not in keys:
            raise unknown("option", key, keys)
    return {option.key: option.read(given.get(option.key, option.default)) for option in options}
