"""Many games among computer players, and what came of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from game.chance import Chance
from game.errors import BadInput
from game.match import Match, Seating
from game.options import Settings
from game.players import COMPUTERS, HUMAN, seats_for
from game.prose import listed


def play_out(match: Match) -> Match:
    while match.outcome() is None:
        match.play(match.computer_move())
    return match


def series(
    game: str, players: Sequence[str], games: int, seed: int, options: Settings, cards: object = None
) -> Iterator[Match]:
    """Finished matches, with the players moved on one seat each time."""
    if HUMAN in players:
        raise BadInput(f"a simulation has no people in it; seat {listed(COMPUTERS, 'or')} players")
    for number in range(games):
        shift = number % len(players)
        seats = seats_for([*players[shift:], *players[:shift]])
        deal = Chance.seeded(seed, number).below(1 << 48)
        yield play_out(Match(Seating(game, seats, deal, dict(options)), cards))


class Tally:
    """The results so far. A shared win is split among those who share it."""

    def __init__(self, players: Sequence[str]) -> None:
        self.games = 0
        self.no_winner = 0
        self.wins_by_seat = [0.0] * len(players)
        self.wins_by_player = dict.fromkeys(players, 0.0)
        self.rounds: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()

    def add(self, match: Match) -> None:
        outcome = match.outcome()
        assert outcome is not None
        self.games += 1
        self.rounds[outcome.rounds] += 1
        self.endings[outcome.reason] += 1
        if not outcome.decided:
            self.no_winner += 1
            return
        for seat in outcome.winners:
            self.wins_by_seat[seat] += 1 / len(outcome.winners)
            self.wins_by_player[match.seats[seat].player] += 1 / len(outcome.winners)

    def as_data(self) -> dict[str, object]:
        return {
            "games": self.games,
            "no_winner": self.no_winner,
            "wins_by_seat": self.wins_by_seat,
            "wins_by_player": self.wins_by_player,
            "rounds": {"least": min(self.rounds), "median": self._median(), "most": max(self.rounds)},
            "endings": dict(self.endings.most_common()),
        }

    def as_text(self) -> str:
        def row(label: str, count: float) -> str:
            return f"  {count:8.1f}  {count / self.games:4.0%}  {label}"

        return "\n".join(
            [
                f"Games: {self.games}",
                f"Rounds: {min(self.rounds)} to {max(self.rounds)}, median {self._median():g}",
                "Wins by seat",
                *(row(f"seat {seat + 1}", wins) for seat, wins in enumerate(self.wins_by_seat)),
                row("no winner", self.no_winner),
                "Wins by player",
                *(row(player, wins) for player, wins in self.wins_by_player.items()),
                "Endings",
                *(row(reason, count) for reason, count in self.endings.most_common()),
            ]
        )

    def _median(self) -> float:
        return median(self.rounds.elements())
