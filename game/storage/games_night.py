"""A games night: several games for one group, with a running table. It is kept in night.json."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, NamedTuple

import msgspec
from msgspec.structs import replace

from game import catalogue
from game.errors import BadInput
from game.match import fresh_seed
from game.seats import Seat
from game.storage import history
from game.storage.roster import Roster
from game.storage.saves import Label
from game.storage.stored_file import Stored


class Round(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One game of the night. Its seed is drawn in advance, and is how its save is known again."""

    game: str
    seed: int
    points: tuple[Annotated[int, msgspec.Meta(ge=0, le=99)], ...] | None = None  # by player, once it is over
    winners: tuple[int, ...] = ()

    def is_played_in(self, label: Label) -> bool:
        return (label.game, label.seed) == (self.game, self.seed)


class Standing(NamedTuple):
    points: int
    wins: int


class GamesNight(Stored, frozen=True):
    """With no rounds, no night has been planned."""

    KIND: ClassVar[str] = "night"

    players: tuple[Seat, ...] = ()
    rounds: tuple[Round, ...] = ()

    def __post_init__(self) -> None:
        for each in self.rounds:
            catalogue.load(each.game).check_players(len(self.players))
            if each.points is not None and len(each.points) != len(self.players):
                raise BadInput(f"the round of {each.game} must have points for each of its players")

    @classmethod
    def planned(cls, players: Sequence[Seat], games: Sequence[str]) -> "GamesNight":
        return cls(tuple(players), tuple(Round(game_id, fresh_seed()) for game_id in games))

    @property
    def next_round(self) -> int | None:
        """The number of the first round that is not over, counted from 0."""
        return next((number for number, each in enumerate(self.rounds) if each.points is None), None)

    def order_in(self, number: int) -> list[int]:
        """Which player has each seat in a round. Everybody moves up a seat from one round to the next."""
        return [(seat + number) % len(self.players) for seat in range(len(self.players))]

    def with_result(self, label: Label) -> "GamesNight":
        """Enter a finished game, if it is the next round. Any other game changes nothing.

        A player gets a point for each player whom they finish ahead of, and one more for winning.
        """
        number = self.next_round
        if number is None or not (label.finished and self.rounds[number].is_played_in(label)):
            return self
        if len(label.seats) != len(self.players):
            return self
        [result] = history.results([label], Roster())
        by_player = [each for _, each in sorted(zip(self.order_in(number), result.entrants, strict=True))]
        points = tuple(each.won + sum(each.place > other.place for other in by_player) for each in by_player)
        winners = tuple(player for player, each in enumerate(by_player) if each.won)
        rounds = list(self.rounds)
        rounds[number] = replace(rounds[number], points=points, winners=winners)
        return replace(self, rounds=tuple(rounds))

    def ended_here(self) -> "GamesNight":
        """Drop the rounds that have not been played."""
        return replace(self, rounds=tuple(each for each in self.rounds if each.points is not None))

    @property
    def standings(self) -> list[Standing]:
        """By player."""
        return [
            Standing(
                sum(each.points[player] for each in self.rounds if each.points),
                sum(player in each.winners for each in self.rounds),
            )
            for player in range(len(self.players))
        ]

    @property
    def leaders(self) -> list[int]:
        """The players with the most points, and of those the most wins. At the end, the champions."""
        standings = self.standings
        return [player for player, each in enumerate(standings) if each == max(standings)]
