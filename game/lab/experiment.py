"""A series of games among computer players, and the result of each."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game import catalogue
from game.ai.effort import USUAL, Effort
from game.lab import own_players, simulation
from game.lab.workers import in_order
from game.match import Match, Seating
from game.options import Settings
from game.outcome import Outcome
from game.state import Move
from game.storage import saves
from game.storage.variants import BUILT_IN


class Result(NamedTuple):
    players: tuple[str, ...]  # by seat
    outcome: Outcome
    used: frozenset[tuple[int, str]]  # each seat with the name of each card that it used
    starter: int = 0
    sides: tuple[str, ...] = ()  # by seat, in a game that has factions or presets

    @classmethod
    def of(cls, match: Match, players: Sequence[str] = ()) -> "Result":
        """`players` is needed only if a programmer's own took part, since a seat does not record those."""
        answers = (match.rules.starter(match.rewound(made).view(None)) for made in range(match.move_count))
        starter = next((seat for seat in answers if seat is not None), 0)
        outcome = match.outcome()
        assert outcome is not None
        players = players or [seat.player for seat in match.seats]
        sides = tuple(match.rules.side_names(match.view(None)))
        return cls(tuple(players), outcome, match.cards_used(), starter, sides)

    @property
    def shares_won(self) -> list[float]:
        """By seat. A shared win is split equally."""
        winners = self.outcome.winners
        return [1 / len(winners) if seat in winners else 0 for seat in range(len(self.players))]

    def won_by(self, names: Sequence[str]) -> dict[str, float]:
        """The share of the win that went to each name, where `names` is listed by seat."""
        won = dict.fromkeys(names, 0.0)
        for name, part in zip(names, self.shares_won, strict=False):
            won[name] += part
        return won


@dataclass(frozen=True)
class Experiment:
    game: str
    players: tuple[str, ...]
    games: int
    seed: int
    options: Settings = field(default_factory=dict)
    cards: object = None
    save_dir: Path | None = None
    effort: Effort = USUAL
    cards_name: str = BUILT_IN  # the file that `cards` came from

    def seating(self, number: int) -> Seating:
        return simulation.seating(self.game, self.players, self.seed, self.options, number)

    def players_in(self, number: int) -> list[str]:
        return simulation.moved_on(self.players, number)

    def played_out(self, number: int) -> Match:
        match = Match(self.seating(number), self.cards)
        while match.outcome() is None:
            match.play(self.move_in(match, number))
        return match

    def move_in(self, match: Match, number: int) -> Move:
        if own_players.is_own(player := self.players_in(number)[match.to_act()]):
            which_game = f"game {number + 1} with seed {self.seed}, whose deal has seed {match.seating.seed}"
            return own_players.move_of(player, match, which_game)
        return match.computer_move(effort=self.effort)

    def play(self, number: int) -> Result:
        match = self.played_out(number)
        if self.save_dir:
            saves.Save(match, self.save_dir / f"{self.game}-{match.seating.seed}.json").write()
        return Result.of(match, self.players_in(number))

    def card_names(self) -> list[str]:
        rules = catalogue.load(self.game)
        return list(rules.card_names(rules.cards if self.cards is None else self.cards))

    def results(self, jobs: int) -> Generator[Result, None, None]:
        """Each game depends only on its number, so the results are the same with any number of jobs."""
        self.seating(0)  # so that a bad one is refused before any process starts
        return in_order(self.play, self.games, jobs)
