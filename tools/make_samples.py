"""Writes what a player of a game would have on disk into tests/samples: python -m tools.make_samples ID

A sample that exists is never written again. A board is kept once, not with each format of save.
"""

import argparse
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import game
import maps
from game.lab import simulation
from game.match import Match
from game.storage import saves
from tools import recordings

_STARTED, _PLAYED = datetime(2026, 3, 1, 19, 30, tzinfo=UTC), datetime(2026, 3, 8, 21, 5, tzinfo=UTC)


def _folder(game_id: str) -> Path:
    return recordings.folder(game_id, "samples") / f"format-{saves.FORMAT}"


def write_save(game_id: str) -> None:
    """Write a sample save from the middle of a game."""
    players = ["normal"] * game.load(game_id).max_players
    match = simulation.play_out(Match(simulation.seating(game_id, players, 1, {}, 0)))
    path = _folder(game_id) / "saves" / f"{game_id}.json"
    if not path.exists():
        saves.Save(match.rewound(match.move_count // 2), path, started=_STARTED, played=_PLAYED).write()


def write_board_and_cards(game_id: str) -> None:
    if any(_folder(game_id).parent.glob(f"format-*/games/{game_id}.zip")):
        return
    board, folder = maps.of(game_id), _folder(game_id) / "games"
    files = {file.relative_to(board.path.parent).as_posix(): file for file in board.files}
    folder.mkdir(parents=True, exist_ok=True)
    with ZipFile(folder / f"{game_id}.zip", "w") as archive:
        for name, file in sorted({**files, "cards.toml": game.load(game_id).cards_path}.items()):
            archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_samples")
    parser.add_argument("game", metavar="ID", choices=game.ids())
    game_id = parser.parse_args().game
    write_save(game_id)
    write_board_and_cards(game_id)


if __name__ == "__main__":
    main()
