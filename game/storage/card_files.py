"""Players' edited cards.toml files."""

from collections.abc import Iterator
from pathlib import Path

from game import catalogue
from game.errors import BadInput, Mistakes
from game.parsing import read_toml, read_toml_past_mistakes
from game.ruleset import AnyRules
from game.storage import validation

_LEAST_LIKENESS = 0.3


def read(rules: AnyRules, path: Path, trial_games: int = 3) -> object:
    """Read a card file, and check that random games with it reach an end. Raises `BadInput` if not."""
    cards = rules.read_cards(path)
    try:
        validation.try_cards(rules, cards, trial_games)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    return cards


def game_of(path: Path) -> AnyRules:
    """Return the game that a card file is for, going by its folder's name or else by its keys."""
    if path.resolve().parent.name in catalogue.ids():
        return catalogue.load(path.resolve().parent.name)
    data, mistakes = read_toml_past_mistakes(path)
    keys = set(_keys(data))

    def likeness(rules: AnyRules) -> float:
        usual = set(_keys(read_toml(rules.cards_path)))
        return len(keys & usual) / len(keys | usual)

    nearest = max(map(catalogue.load, catalogue.ids()), key=likeness)
    if likeness(nearest) < _LEAST_LIKENESS:
        raise Mistakes(*mistakes, f"{path}: is not like any game's cards; say which it is for with --game")
    return nearest


def _keys(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from _keys(each)
