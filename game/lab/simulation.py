"""Games among computer players."""

from collections.abc import Iterator, Sequence

from game.ai.effort import USUAL, Effort
from game.ai.levels import LEVELS
from game.chance import Chance
from game.errors import BadInput
from game.match import Match, Seating
from game.options import Settings
from game.prose import listed
from game.seats import HUMAN, seats_for


def seating(game: str, players: Sequence[str], seed: int, options: Settings, number: int) -> Seating:
    """Return the seating for game `number` of a series, in which the players move on one seat each game."""
    if HUMAN in players:
        raise BadInput(f"a simulation has no people in it; seat {listed(LEVELS, 'or')} players")
    shift = number % len(players)
    deal = Chance.seeded(seed, number).below(1 << 48)
    return Seating(game, seats_for([*players[shift:], *players[:shift]]), deal, dict(options)).checked()


def play_out(match: Match, effort: Effort = USUAL) -> Match:
    while match.outcome() is None:
        match.play(match.computer_move(effort=effort))
    return match


def series(game: str, players: Sequence[str], games: int, seed: int, options: Settings) -> Iterator[Match]:
    return (play_out(Match(seating(game, players, seed, options, number))) for number in range(games))
