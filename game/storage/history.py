"""The results of finished games, read from their saves, and the tables that are made from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.seats import Seat
from game.storage import save_folder
from game.storage.roster import Roster
from game.storage.save_index import ListedGame
from game.storage.saves import Label

LADDER = ("easy", "normal", "hard")  # the computer players that progress is measured against


class Entrant(NamedTuple):
    """How one seat did in a finished game."""

    name: str  # a person's present name. A computer's includes its level, so that levels are counted apart.
    level: str | None  # None for a person, even one whose seat the computer finished
    counted: bool  # false for somebody who has been removed from the list of people
    won: bool  # a shared win counts for each who shares it, unless everyone does
    resigned: bool  # if so, whatever the computer went on to win or score is not theirs
    score: int | None
    place: tuple[bool, bool, int]  # it is greater for a seat that finished ahead of another


class Result(NamedTuple):
    game: str
    entrants: tuple[Entrant, ...]

    @property
    def people(self) -> list[Entrant]:
        return [each for each in self.entrants if each.level is None and each.counted]

    def without_scores(self) -> "Result":
        return Result(self.game, tuple(each._replace(score=None) for each in self.entrants))

    def strongest_rival(self, person: Entrant) -> str | None:
        """Return the highest level on the ladder that played here, and did not share this person's win."""
        levels = {each.level for each in self.entrants if not (each.won and person.won)}
        return next((level for level in reversed(LADDER) if level in levels), None)


@dataclass
class Standing:
    played: int = 0
    won: int = 0

    def add(self, entrant: Entrant) -> None:
        self.played += 1
        self.won += entrant.won


class Best(NamedTuple):
    score: int
    name: str
    players: int


@dataclass
class HeadToHead:
    """How often one person has finished ahead of another, behind them, and level with them."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def played(self) -> int:
        return self.ahead + self.behind + self.level


def finished() -> list[ListedGame]:
    """Return the finished games, latest first. Unreadable files are skipped, as the library reports them."""
    games = save_folder.new_list()
    games.wait()
    return games.finished


def results(labels: Iterable[Label], roster: Roster) -> list[Result]:
    """Return the result of each finished game, with its people as they are known now."""

    @cache
    def known_as(seat: Seat) -> tuple[str, str | None, bool]:
        if not seat.owner and not seat.human:
            return f"{seat.name} ({seat.player})", seat.player, True
        person = roster.with_id(seat.owner)
        return (person.name, None, not person.removed) if person else (seat.name, None, True)

    def entrants(label: Label) -> Iterator[Entrant]:
        winners = () if label.tied else label.winners or ()
        for number, seat in enumerate(label.seats):
            resigned = number in label.resigned
            won = number in winners and not resigned
            counts = label.winners and not resigned  # a score means little in a game that everybody lost
            score = label.scores[number] if counts and label.scores else None
            placing = label.placings[number] if counts and label.placings else score or 0
            yield Entrant(*known_as(seat), won, resigned, score, (won, not resigned, placing))

    return [Result(label.game, tuple(entrants(label))) for label in labels]


def who_has_played(game_id: str, games: Iterable[ListedGame], roster: Roster) -> set[str]:
    """Return the names of the people who have finished a game of this kind."""
    labels = {each.label.seats: each.label for each in games if each.label.game == game_id}
    return {each.name for result in results(labels.values(), roster) for each in result.people}


def standings(games: Iterable[Result], player: str | None = None) -> dict[str, Standing]:
    """Count games and wins for each name, or for each game if `player` is given. The most wins come first."""
    table: defaultdict[str, Standing] = defaultdict(Standing)
    for result in games:
        for each in result.entrants:
            if each.counted and player in (None, each.name):
                table[result.game if player else each.name].add(each)
    return dict(sorted(table.items(), key=lambda row: (-row[1].won, -row[1].played, row[0])))


def bests(games: Sequence[Result], player: str | None = None, by_person: bool = False) -> dict[str, Best]:
    """Return the best score of any person, or of `player`, for each game or for each person.

    `games` has the latest first. Of equal scores, the earliest counts.
    """
    table: dict[str, Best] = {}
    for result in reversed(games):
        for each in result.people:
            if each.score is not None and player in (None, each.name):
                key = each.name if by_person else result.game
                if key not in table or each.score > table[key].score:
                    table[key] = Best(each.score, each.name, len(result.entrants))
    return table


def head_to_head(games: Iterable[Result], player: str | None = None) -> dict[tuple[str, str], HeadToHead]:
    """Return the record of each pair of people, or of `player` against each other. The longest is first."""
    table: defaultdict[tuple[str, str], HeadToHead] = defaultdict(HeadToHead)
    for result in games:
        in_order = sorted(result.people, key=lambda each: (each.name != player, each.name))
        for one, other in combinations(in_order, 2):
            if player in (None, one.name) and one.name != other.name:
                record = table[one.name, other.name]
                record.ahead += one.place > other.place
                record.behind += one.place < other.place
                record.level += one.place == other.place
    return dict(sorted(table.items(), key=lambda row: (-row[1].played, row[0])))


def against_computers(games: Iterable[Result], player: str | None = None) -> dict[str, dict[str, Standing]]:
    """Count each person's games and wins against each level, or `player`'s in each game."""
    table: defaultdict[str, dict[str, Standing]] = defaultdict(lambda: {each: Standing() for each in LADDER})
    for result in games:
        for each in result.people:
            if player in (None, each.name) and (level := result.strongest_rival(each)):
                table[result.game if player else each.name][level].add(each)
    return dict(sorted(table.items()))
