"""`ninefold check`: reads a file just as the app would, and says what it is."""

from pathlib import Path

import game
import maps
from game.parsing import read_json
from game.prose import counted
from game.storage import card_files, preferences, saves
from maps.fit import likeness
from scenes import own_files
from scenes.error_translation import as_bad_input

MAP_SUFFIXES = (".tmx", ".tmj")

_LEAST_LIKENESS = 0.4
_TRIAL_GAMES = 12


def check(path: Path, game_id: str | None) -> str:
    """Return a description of a usable file. For any other, raise `BadInput` saying what to correct."""
    rules = game.load(game_id) if game_id else None
    if path.suffix.lower() in MAP_SUFFIXES:
        game_id = game_id or _game_of_map(path)
        own_files.read_board(path, game_id)
        return (
            f"a sound map for {game.load(game_id).title}"
            if game_id
            else "a sound map, but for none of the games"
        )
    if path.suffix.lower() == ".toml":
        rules = rules or card_files.game_of(path)
        card_files.read(rules, path, _TRIAL_GAMES)
        return f"sound cards for {rules.title}"
    data = read_json(path)
    keys = data if isinstance(data, dict) else {}
    if "ninefold_settings" in keys:
        preferences.read(path)
        return "sound settings"
    if "tiledversion" in keys:
        return _game_of_map(path) or ""  # refused, with the setting to change in Tiled
    save = saves.read(path)
    found = f"a sound save of {save.match.rules.title}, {counted(save.match.move_count, 'move')} in"
    return f"{found}. {save.notice}" if save.notice else found


def _game_of_map(path: Path) -> str | None:
    """Return the id of the game that a map is for, going by its folder's name or else by its zones."""
    with as_bad_input():
        board = maps.load(path)
    if path.resolve().parent.name in game.ids():
        return path.resolve().parent.name
    nearest = max(game.ids(), key=lambda each: likeness(board, maps.of(each)))
    return nearest if likeness(board, maps.of(nearest)) >= _LEAST_LIKENESS else None
