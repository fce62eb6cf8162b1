"""Running totals of a series. They take no more room for more games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import median

from game.lab.experiment import Result
from game.outcome import Ending
from game.prose import plain

_Z = 1.96  # for 95% intervals


@dataclass
class Share:
    """A number of wins out of a number of chances to win."""

    wins: float = 0.0
    chances: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.chances if self.chances else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the rate, which stays sensible near 0 and 1 and for few games."""
        if not self.chances:
            return 0.0, 1.0
        n, rate = self.chances, min(1.0, self.rate)
        middle, spread = rate + _Z**2 / (2 * n), _Z * sqrt(rate * (1 - rate) / n + _Z**2 / (4 * n * n))
        return max(0.0, (middle - spread) / (1 + _Z**2 / n)), min(1.0, (middle + spread) / (1 + _Z**2 / n))

    def __str__(self) -> str:
        return "{:.0%} ({:.0%}–{:.0%})".format(self.rate, *self.interval)


class Tally:
    """The totals of a series. Win rates count only decided games, and a shared win is split equally."""

    def __init__(self, players: Sequence[str], cards: Iterable[str] = ()) -> None:
        self.games = 0
        self.no_winner = 0
        self.by_seat = [Share() for _ in players]
        self.by_turn = [Share() for _ in players]  # counted from the seat that starts, often drawn by lot
        self.by_player = {player: Share() for player in players}
        self.by_side: defaultdict[str, Share] = defaultdict(Share)  # of the games that each was in
        self.sides_a_game = 0
        self.rounds: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()  # by sentence
        self.ending_codes: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        self.winners_points: Counter[str] = Counter()
        self.winners = 0
        self.card_uses = Counter(dict.fromkeys(cards, 0))
        self.by_card: defaultdict[str, Share] = defaultdict(Share)

    def add(self, result: Result) -> None:
        outcome = result.outcome
        self.games += 1
        self.rounds[outcome.rounds] += 1
        ending = outcome.ending or Ending("other", outcome.reason)
        self.endings[ending.sentence] += 1
        self.ending_codes[ending.code] += 1
        self.card_uses.update(sorted(card for _, card in result.used))
        for score in outcome.scores:
            self.points.update(dict(score.items))
        if not outcome.decided:
            self.no_winner += 1
            return
        won = dict.fromkeys(outcome.winners, 1 / len(outcome.winners))
        for share in (*self.by_seat, *self.by_turn, *self.by_player.values()):
            share.chances += 1
        for seat, part in won.items():
            self.by_seat[seat].wins += part
            self.by_turn[(seat - result.starter) % len(self.by_turn)].wins += part
            self.by_player[result.players[seat]].wins += part
            self.winners_points.update(dict(outcome.scores[seat].items))
            self.winners += 1
        self.sides_a_game = len(set(result.sides))
        for side, part in result.won_by(result.sides).items():
            self.by_side[side].chances += 1
            self.by_side[side].wins += part
        for seat, card in sorted(result.used):
            self.by_card[card].chances += 1
            self.by_card[card].wins += won.get(seat, 0)

    @property
    def median_rounds(self) -> float:
        return median(self.rounds.elements()) if self.games else 0

    def as_data(self) -> dict[str, object]:
        least, most = min(self.rounds, default=0), max(self.rounds, default=0)
        return {
            "games": self.games,
            "no_winner": self.no_winner,
            "wins_by_seat": [share.wins for share in self.by_seat],
            "wins_by_turn": [share.wins for share in self.by_turn],
            "wins_by_player": {player: share.wins for player, share in self.by_player.items()},
            "wins_by_side": {
                side: {"decided": share.chances, "wins": share.wins}
                for side, share in sorted(self.by_side.items())
            },
            "rounds": {"least": least, "median": self.median_rounds, "most": most},
            "endings": dict(sorted(self.endings.items())),
            "ending_codes": dict(sorted(self.ending_codes.items())),
            "cards": {
                card: {"used": uses, "decided": self.by_card[card].chances, "wins": self.by_card[card].wins}
                for card, uses in sorted(self.card_uses.items())
            },
        }

    def as_text(self) -> str:
        least, most = min(self.rounds, default=0), max(self.rounds, default=0)
        return "\n".join(
            [
                f"Games: {self.games}, of which {self.no_winner} had no winner",
                f"Rounds: {least} to {most}, median {self.median_rounds:g}",
                "Wins by seat, of the decided games, with 95% intervals",
                *(f"  seat {seat:<8}{share}" for seat, share in enumerate(self.by_seat, start=1)),
                "Wins by turn order, counted round from the seat that started",
                *(f"  turn {turn:<8}{share}" for turn, share in enumerate(self.by_turn, start=1)),
                "Wins by player",
                *(f"  {player:<12} {share}" for player, share in self.by_player.items()),
                *(["Wins by side, of the decided games that each was in"] if self.by_side else []),
                *(f"  {plain(side):<24} {share}" for side, share in sorted(self.by_side.items())),
                "Endings",
                *(f"  {count:6}  {plain(reason)}" for reason, count in sorted(self.endings.items())),
            ]
        )
