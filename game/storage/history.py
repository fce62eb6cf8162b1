"""The results of finished games, read from their saves."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.storage import save_folder
from game.storage.save_index import ListedGame


@dataclass
class Standing:
    played: int = 0
    won: int = 0  # a shared win counts for each who shares it, unless everyone does


def finished() -> list[ListedGame]:
    """Return the finished games, latest first. Unreadable files are skipped, as the library reports them."""
    games = save_folder.new_list()
    games.wait()
    return games.finished


def standings(games: Iterable[ListedGame], player: str | None = None) -> dict[str, Standing]:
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
