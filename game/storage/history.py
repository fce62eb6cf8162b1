"""The results of finished games, read from their saves."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.storage import save_folder, saves


class Finished(NamedTuple):
    path: Path
    label: saves.Label
    winners: tuple[int, ...]
    played: datetime

    @property
    def names(self) -> list[str]:
        """The players' names, by seat. A computer's includes its level, so that levels are counted apart."""
        return [seat.name if seat.human else f"{seat.name} ({seat.player})" for seat in self.label.seats]

    @property
    def tied(self) -> bool:
        return 1 < len(self.winners) == len(self.label.seats)


@dataclass
class Standing:
    played: int = 0
    won: int = 0  # a shared win counts for each who shares it, unless everyone does


def finished() -> list[Finished]:
    """Return the finished games, latest first. Unreadable files are skipped, as the library reports them."""
    games = []
    for path in save_folder.files():
        with suppress(BadInput, OSError):
            label = saves.read_label(path)
            if label.finished and (winners := _winners(path, label)) is not None:
                games.append(Finished(path, label, winners, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(games, key=lambda each: each.played, reverse=True)


def _winners(path: Path, label: saves.Label) -> tuple[int, ...] | None:
    if label.winners is not None and all(0 <= seat < len(label.seats) for seat in label.winners):
        return label.winners
    outcome = saves.read(path).match.outcome()
    return outcome.winners if outcome else None


def standings(games: Iterable[Finished], player: str | None = None) -> dict[str, Standing]:
    """Count games and wins for each name, or for each game if `player` is given. The most wins come first."""
    table: defaultdict[str, Standing] = defaultdict(Standing)
    for each in games:
        for seat, name in enumerate(each.names):
            if player in (None, name):
                standing = table[each.label.game if player else name]
                standing.played += 1
                if seat in each.winners and not each.tied:
                    standing.won += 1
    return dict(sorted(table.items(), key=lambda row: (-row[1].won, -row[1].played, row[0])))
