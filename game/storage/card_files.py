"""Players' edited cards, in a cards.toml, a CSV file or a .ninefold variant."""

from collections.abc import Iterator
from pathlib import Path

from game import catalogue
from game.errors import BadInput, Mistakes
from game.parsing import read_toml, read_toml_past_mistakes
from game.prose import listed
from game.ruleset import AnyRules
from game.storage import validation, variants
from game.storage.files import fingerprint
from game.storage.variants import Variant

SHEETS = (".csv", ".tsv")
SHARED = ".ninefold"
SUFFIXES = (".toml", *SHEETS, SHARED)

WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_LEAST_LIKENESS = 0.3

# The readers of sheets and of shared variants are imported where they are used, to keep the launch quick.


def read(rules: AnyRules, path: Path, trial_games: int = 3) -> object:
    """Read a card file, and check that random games with it reach an end. Raises `BadInput` if not."""
    refuse_workbook(path)
    if path.suffix.lower() == SHARED:
        from game.storage import variant_files

        with variant_files.unpacked(path) as variant:
            check_game(variant, rules)
            return of_variant(variant, trial_games)
    cards = _read_sheet(rules, path) if path.suffix.lower() in SHEETS else rules.read_cards(path)
    try:
        validation.try_cards(rules, cards, trial_games)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    return cards


def of_variant(variant: Variant, trial_games: int = 3) -> object:
    rules, path = catalogue.load(variant.game), variant.cards_path
    return read(rules, path, trial_games) if path else rules.cards


def named(rules: AnyRules, name: str) -> object:
    """Read what --cards names: a file, one of the player's variants, or the word built-in."""
    source = source_of(rules, name)
    if isinstance(source, Variant):
        return of_variant(source)
    return read(rules, source) if source else rules.cards


def source_of(rules: AnyRules, name: str) -> Path | Variant | None:
    """Return what --cards names, or None for the built-in cards. A variant may be given by its folder."""
    if name == variants.BUILT_IN:
        return None
    path = Path(name)
    in_folder = Variant(rules.id, variants.name_from(path.absolute().name), path)
    if variant := variants.find(rules.id, name) or (in_folder.exists and in_folder):
        return path if path.is_file() else variant
    if not path.suffix and len(path.parts) == 1 and not fingerprint(path):
        known = listed([variants.BUILT_IN, *(repr(each.name) for each in variants.of(rules.id))], "or")
        raise BadInput(f"{name}: is neither a file nor a variant of {rules.title}; choose {known}")
    return path


def check_game(variant: Variant, rules: AnyRules) -> None:
    if variant.game != rules.id:
        title = catalogue.load(variant.game).title
        raise BadInput(f"{variant.folder}: is a variant of {title}, not of {rules.title}")


def refuse_workbook(path: Path) -> None:
    if path.suffix.lower() in WORKBOOKS:
        raise BadInput(f"{path}: is a whole workbook; save or download its sheet as CSV, in UTF-8")


def game_by_folder(path: Path) -> str | None:
    """Return the game whose folder a file is in, as games/ID/FILE or variants/ID/NAME/FILE."""
    folders = path.resolve().parent.parts
    name = folders[-2] if len(folders) > 2 and folders[-3] == "variants" else None
    return next((each for each in (name, folders[-1]) if each in catalogue.ids()), None)


def game_of(path: Path) -> AnyRules:
    """Return the game that a card file is for, going by its folder's name or else by its keys."""
    if game_id := game_by_folder(path):
        return catalogue.load(game_id)
    if path.suffix.lower() in SHEETS:
        keys, mistakes = _keys_of_sheet(path), list[str]()
    else:
        data, mistakes = read_toml_past_mistakes(path)
        keys = set(_keys(data))
    if nearest := _game_with(keys):
        return nearest
    raise Mistakes(*mistakes, f"{path}: is not like any game's cards; say which it is for with --game")


def _read_sheet(rules: AnyRules, path: Path) -> object:
    from game.storage.card_sheets import reading

    try:
        return reading.read(rules, path)
    except Mistakes as error:
        if (nearest := _game_with(_keys_of_sheet(path))) and nearest.id != rules.id:
            raise BadInput(f"{path}: holds cards for {nearest.title}, not for {rules.title}") from error
        raise


def _game_with(keys: set[str]) -> AnyRules | None:
    def likeness(rules: AnyRules) -> float:
        usual = set(_keys(read_toml(rules.cards_path)))
        return len(keys & usual) / len(keys | usual)

    nearest = max(map(catalogue.load, catalogue.ids()), key=likeness)
    return nearest if likeness(nearest) >= _LEAST_LIKENESS else None


def _keys_of_sheet(path: Path) -> set[str]:
    from game.storage.card_sheets import rows

    return rows.keys(rows.read(path))


def _keys(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from (key.casefold() for key in data)
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from _keys(each)
