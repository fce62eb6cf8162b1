"""The tables on the left of History: wins, best scores, head to head, and progress against the computer."""

from collections.abc import Callable, Sequence

import game
from game.storage import history
from game.storage.history import LADDER, Result, Standing
from game.storage.roster import Roster
from scenes.ui.emblems import emblem_of
from scenes.ui.ledger import Cell, Ledger, Row
from sprites import theme
from sprites.theme import Emblem

_WIDTH = 470
_COMPUTER, _GUEST = Emblem(theme.QUIET, "robot"), Emblem(theme.QUIET, "user")


class Tables:
    """Of the games that have been chosen. With a `player`, the tables are about that person alone."""

    def __init__(
        self, results: Sequence[Result], roster: Roster, player: str | None, game_id: str | None
    ) -> None:
        self._results, self._roster, self._player, self._game = results, roster, player, game_id

    def wins(self) -> Ledger:
        rows = (
            self._row(key, str(each.played), str(each.won), f"{each.won / each.played:.0%}")
            for key, each in history.standings(self._results, self._player).items()
        )
        return Ledger(_WIDTH, self._subject, (("Played", 64), ("Won", 60), ("Share", 64)), tuple(rows))

    def bests(self) -> Ledger:
        """Each person's best if one game is chosen, and otherwise the best at each game."""
        by_person = self._game is not None and self._player is None
        table = history.bests(self._results, self._player, by_person)
        if by_person:
            in_order = sorted(table.values(), reverse=True)
            rows = [
                Row(self._emblem(each.name), each.name, _cells(each.score, each.players)) for each in in_order
            ]
            return Ledger(_WIDTH, "Player", (("Best", 70), ("Players", 70)), tuple(rows))
        rows = [
            Row(key, game.load(key).title, _cells(table[key].score, table[key].name, table[key].players))
            for key in game.ids()
            if key in table
        ]
        return Ledger(_WIDTH, "Game", (("Best", 50), ("By", 110), ("Players", 60)), tuple(rows))

    def head_to_head(self) -> Ledger:
        rows = []
        for (one, other), record in history.head_to_head(self._results, self._player).items():
            ahead, behind = record.ahead, record.behind
            if self._player is None and behind > ahead:  # whoever leads is named first
                one, other, ahead, behind = other, one, behind, ahead
            cells = (Cell(str(ahead), ahead > behind), *_cells(behind, record.level))
            label = f"v {other}" if self._player else f"{one} v {other}"
            rows.append(Row(self._emblem(other if self._player else one), label, cells))
        return Ledger(_WIDTH, "Finished", (("Ahead", 62), ("Behind", 62), ("Level", 56)), tuple(rows))

    def against_computers(self) -> Ledger:
        rows = (
            self._row(key)._replace(cells=tuple(_progress(levels[level]) for level in LADDER))
            for key, levels in history.against_computers(self._results, self._player).items()
        )
        columns = tuple((level.capitalize(), 76) for level in LADDER)
        return Ledger(_WIDTH, "Games won against", columns, tuple(rows))

    @property
    def _subject(self) -> str:
        return "Game" if self._player else "Player"

    def _row(self, key: str, *figures: str) -> Row:
        """`key` is a game's id if a player has been chosen, and otherwise a name."""
        if self._player:
            return Row(key, game.load(key).title, _cells(*figures))
        return Row(self._emblem(key), key, _cells(*figures))

    def _emblem(self, name: str) -> Emblem:
        if person := self._roster.named(name):
            return emblem_of(person.colour, person.icon)
        return _COMPUTER if name.endswith(")") else _GUEST


# Each tab's label, its table, and what stands in for a table that is empty.
TABS: dict[str, tuple[Callable[[Tables], Ledger], str]] = {
    "Wins": (Tables.wins, ""),
    "Bests": (Tables.bests, "No person has finished a game that has a score."),
    "Head to head": (Tables.head_to_head, "No two people have finished a game together."),
    "Computers": (Tables.against_computers, "No person has finished a game against the computer."),
}


def _cells(*figures: object) -> tuple[Cell, ...]:
    return tuple(Cell(str(each)) for each in figures)


def _progress(standing: Standing) -> Cell:
    return Cell(f"{standing.won} of {standing.played}" if standing.played else "–", lit=standing.won > 0)
