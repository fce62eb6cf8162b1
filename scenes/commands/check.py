"""`ninefold check`: reads a file just as the app would, and says what it is."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

import game
import maps
from game import challenges
from game.errors import BadInput, Mistakes
from game.parsing import read_json
from game.prose import counted, listed
from game.ruleset import AnyRules
from game.storage import card_files, preferences, saves, stored_file, validation, variant_files, variants
from game.storage.challenge_stars import SpareStars, Stars
from game.storage.games_night import GamesNight
from game.storage.last_seatings import LastSeatings
from game.storage.roster import Roster
from maps import Board, fit
from scenes import own_files
from scenes.sharing import importing
from sprites.type import missing_letters

MAP_SUFFIXES = (".tmx", ".tmj")

_PARTS_OF_A_MAP = (".tsx", ".tx", ".tsj", ".tj", ".svg", ".png", ".jpg", ".jpeg")
_LEAST_LIKENESS = 0.4
_TRIAL_GAMES = 12
_STORED: dict[type[stored_file.Stored], str] = {
    Roster: "a sound list of people",
    LastSeatings: "sound seatings",
    GamesNight: "a sound games night",
    Stars: "sound stars",
    SpareStars: "sound stars",
}


class Verdict(NamedTuple):
    """What a usable file is, and what its author may not have meant."""

    description: str
    warnings: tuple[str, ...] = ()


def check(path: Path, game_id: str | None) -> Verdict:
    """Describe a usable file. For any other, raise `BadInput` saying all that there is to correct."""
    rules = game.load(game_id) if game_id else None
    if path.suffix.lower() in MAP_SUFFIXES:
        return _check_map(path, game_id)
    if path.suffix.lower() == ".toml" and path.resolve().parent.name == "challenges":
        rules = rules or game.load(path.resolve().parents[1].name)
        challenge = challenges.read(rules.id, path)
        try:
            validation.try_position(rules, challenge.position(), challenge.players)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from error
        return Verdict(f"a sound challenge for {rules.title}, of {challenge.length}")
    if folder := _pictures_folder_of(path):
        return _check_pictures(folder, rules)
    card_files.refuse_workbook(path)
    if path.suffix.lower() == variant_files.SUFFIX:
        return _check_variant(path, rules)
    if path.suffix.lower() in card_files.SUFFIXES:
        rules = rules or card_files.game_of(path)
        cards = card_files.read(rules, path, _TRIAL_GAMES)
        of_pictures = _picture_warnings(path.parent / variants.PICTURES, rules, cards)
        return Verdict(f"sound cards for {rules.title}", (*_undrawable_text(cards, path), *of_pictures))
    try:
        data = read_json(path)
    except BadInput as error:
        if path.suffix.lower() == ".json" or not path.is_file():
            raise
        raise BadInput(f"{path}: {_wrong_ending(path)}") from error
    keys = data if isinstance(data, dict) else {}
    if "ninefold_settings" in keys:
        preferences.read(path)
        return Verdict("sound settings")
    for model, description in _STORED.items():
        if f"ninefold_{model.KIND}" in keys:
            stored_file.read(path, model)
            return Verdict(description)
    if "tiledversion" in keys:
        return _check_map(path, game_id)  # refused, with the setting to change in Tiled
    save = saves.read(path)
    found = f"a sound save of {save.match.rules.title}, {counted(save.match.move_count, 'move')} in"
    return Verdict(f"{found}. {save.notice}" if save.notice else found)


def _wrong_ending(path: Path) -> str:
    if path.suffix.lower() in _PARTS_OF_A_MAP:
        return f"a {path.suffix} file is only a part of a map; check the .tmx file that uses it"
    ending = f"its name ends in {path.suffix!r}" if path.suffix else "its name has no ending"
    if Path(path.stem).suffix.lower() in (*card_files.SUFFIXES, ".json", *MAP_SUFFIXES):
        return f"{ending}; save it as plain text, with the name {path.stem!r}"
    return f"{ending}, but cards end in .toml, a map in .tmx, and a save or the settings in .json"


def _check_variant(path: Path, rules: AnyRules | None) -> Verdict:
    with variant_files.unpacked(path) as variant:
        rules = rules or game.load(variant.game)
        card_files.check_game(variant, rules)
        cards = card_files.of_variant(variant, _TRIAL_GAMES)
        of_the_art = [
            *importing.try_board(variant),
            *own_files.unused_pictures(variant.pictures_folder, rules.id, cards),
        ]
    shown = (each.replace(str(variant.folder), str(path)) for each in of_the_art)
    warnings = (*_undrawable_text(cards, path), *shown)
    return Verdict(f"a sound variant of {rules.title}, called {variant.name!r}", warnings)


def _pictures_folder_of(path: Path) -> Path | None:
    """Return the folder of a designer's pictures that this is, or is in."""
    folders = (path, *path.parents, *path.absolute().parents) if path.exists() else ()
    return next((each for each in folders if each.name == variants.PICTURES), None)


def _check_pictures(folder: Path, rules: AnyRules | None) -> Verdict:
    cards_path = variants.Variant("", "", folder.parent).cards_path
    if rules is None and cards_path:
        rules = card_files.game_of(cards_path)
    elif rules is None and (game_id := card_files.game_by_folder(folder)):
        rules = game.load(game_id)
    elif rules is None:
        raise BadInput(f"{folder}: say which game these pictures are for with --game")
    cards = card_files.read(rules, cards_path, trial_games=0) if cards_path else rules.cards
    warnings = _picture_warnings(folder, rules, cards)
    return Verdict(f"sound pictures for {rules.title}", tuple(warnings))


def _picture_warnings(folder: Path, rules: AnyRules, cards: object) -> list[str]:
    """Raises `BadInput`, with the warnings too, if a picture cannot be drawn."""
    warnings = own_files.unused_pictures(folder, rules.id, cards)
    try:
        own_files.sound_pictures(folder)
    except Mistakes as error:
        raise Mistakes(*error.args, *(f"warning: {warning}" for warning in warnings)) from error
    return warnings


def _check_map(path: Path, game_id: str | None) -> Verdict:
    board, mistakes = own_files.read_with_pictures(path)
    game_id = game_id or _game_of_map(board)
    warnings = (*board.warnings, *(fit.warnings(board, maps.model_for(game_id, board)) if game_id else ()))
    try:
        own_files.accepted(board, mistakes, game_id)
    except Mistakes as error:
        raise Mistakes(*error.args, *(f"warning: {warning}" for warning in warnings)) from error
    if game_id is None:
        return Verdict("a sound map, but for none of the games", warnings)
    return Verdict(f"a sound map for {game.load(game_id).title}", warnings)


def _game_of_map(board: Board) -> str | None:
    """Return the id of the game that a map is for, going by its folder's name or else by its zones."""
    if game_id := card_files.game_by_folder(board.path):
        return game_id
    nearest = max(game.ids(), key=lambda each: fit.likeness(board, maps.model_for(each, board)))
    return nearest if fit.likeness(board, maps.model_for(nearest, board)) >= _LEAST_LIKENESS else None


def _undrawable_text(cards: object, path: Path) -> Iterator[str]:
    for text in dict.fromkeys(_texts(msgspec.to_builtins(cards))):
        if missing := missing_letters(text):
            letters = listed(f"{letter!r} (U+{ord(letter):04X})" for letter in missing[:3])
            yield f"{path}: {text!r} cannot be drawn on every computer: the app's fonts lack {letters}"


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)
