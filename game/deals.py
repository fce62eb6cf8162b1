"""The deal of the day, and the short codes that give a friend the same deal."""

import zlib
from contextlib import suppress
from datetime import date, datetime
from math import ceil
from typing import NamedTuple
from unicodedata import normalize

from game import catalogue
from game.errors import BadInput
from game.match import Seating
from game.options import Setting, settle
from game.ruleset import AnyRules

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which leaves out look-alikes
_LOOK_ALIKES = str.maketrans("OIL", "011")
_PREFIX = 3  # letters of the game's id
_LONGEST_GROUP = 5  # digits between hyphens
_CHECK = len(_DIGITS) ** 2  # the last two digits, which catch a slip in typing
_SEEDS = 2**64  # all that `Chance` tells apart


class Deal(NamedTuple):
    """All that decides how the cards fall, apart from the card data itself."""

    game: str
    players: int
    options: dict[str, Setting]
    seed: int

    @classmethod
    def of(cls, seating: Seating) -> "Deal":
        return cls(seating.game, len(seating.seats), seating.options, seating.seed)

    @property
    def code(self) -> str:
        """A code such as 'OAK-3PZ1-Q8X4', which `from_code` turns back into this deal."""
        rules = catalogue.load(self.game)
        number = self.seed % _SEEDS * rules.max_players + self.players - 1
        settings = settle(rules.options, self.options)
        for option in rules.options:
            number = number * len(option.choices) + list(option.choices).index(settings[option.key])
        number, digits = number * _CHECK + _checksum(rules, number), ""
        while number:
            number, digit = divmod(number, len(_DIGITS))
            digits = _DIGITS[digit] + digits
        length = ceil(len(digits) / ceil(len(digits) / _LONGEST_GROUP))
        groups = [digits[start : start + length] for start in range(0, len(digits), length)]
        return "-".join([_prefix(self.game), *groups])


def from_code(typed: str) -> Deal:
    """Return the deal that a code stands for. Raises `BadInput`, with a sentence, if there is none."""
    code = _letters_and_digits(typed).translate(_LOOK_ALIKES)
    games = [each for each in catalogue.ids() if code.startswith(_prefix(each).translate(_LOOK_ALIKES))]
    if not games:
        raise BadInput("A code begins with three letters of its game, such as HEX or OAK.")
    for rules in map(catalogue.load, games):
        with suppress(ValueError):  # a letter that no code has, or a number of players that cannot be
            if deal := _decoded(rules, code[len(_prefix(rules.id)) :]):
                return deal
    raise BadInput("That code has a mistake in it, or comes from another version of Ninefold.")


def seed_of_the_day(day: date) -> int:
    """The date as a number, such as 20270131, so that every copy of the app agrees on it with no network."""
    return int(f"{day:%Y%m%d}")


def day_of(seed: int) -> date | None:
    """Return the day whose deal has this seed, if there is one."""
    with suppress(ValueError):
        if len(str(seed)) == len("YYYYMMDD") and str(seed).startswith("2"):
            return datetime.strptime(str(seed), "%Y%m%d").date()
    return None


def _decoded(rules: AnyRules, digits: str) -> Deal | None:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    number, checksum = divmod(number, _CHECK)
    if checksum != _checksum(rules, number):
        return None
    options = {}
    for option in reversed(rules.options):
        number, choice = divmod(number, len(option.choices))
        options[option.key] = list(option.choices)[choice]
    seed, others = divmod(number, rules.max_players)
    rules.check_players(others + 1)
    return Deal(rules.id, others + 1, options, seed)


def _checksum(rules: AnyRules, number: int) -> int:
    """It covers the game's options too, so a release in which they differ refuses the code."""
    options = [(option.key, *option.choices) for option in rules.options]
    return zlib.crc32(repr((rules.id, rules.max_players, options, number)).encode()) % _CHECK


def _prefix(game_id: str) -> str:
    return _letters_and_digits(game_id)[:_PREFIX]


def _letters_and_digits(text: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKC", text).upper()))
