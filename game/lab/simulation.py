"""Games among computer players."""

from collections.abc import Iterator, Sequence

from game.ai.effort import USUAL, Effort
from game.ai.levels import LEVELS
from game.chance import Chance
from game.errors import BadInput
from game.lab import own_players
from game.match import Match, Seating
from game.options import Settings
from game.prose import listed
from game.seats import HUMAN


def seating(game: str, players: Sequence[str], seed: int, options: Settings, number: int) -> Seating:
    """Return the seating for game `number` of a series, in which the players move on one seat each game."""
    if HUMAN in players:
        raise BadInput(f"a simulation has no people in it; seat {listed(LEVELS, 'or')} players")
    seats = (own_players.seat_for(*each) for each in enumerate(moved_on(players, number)))
    deal = Chance.seeded(seed, number).below(1 << 48)
    return Seating(game, tuple(seats), deal, dict(options)).checked()


def moved_on(players: Sequence[str], number: int) -> list[str]:
    """Who sits in each seat in game `number` of a series."""
    shift = number % len(players)
    return [*players[shift:], *players[:shift]]


def play_out(match: Match, effort: Effort = USUAL) -> Match:
    while match.outcome() is None:
        match.play(match.computer_move(effort=effort))
    return match


def series(game: str, players: Sequence[str], games: int, seed: int, options: Settings) -> Iterator[Match]:
    return (play_out(Match(seating(game, players, seed, options, number))) for number in range(games))
