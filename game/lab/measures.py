"""What a comparison measures in one finished game."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from game.lab.experiment import Result
from game.match import Match
from game.outcome import highest
from game.state import View


class Measure(NamedTuple):
    key: str  # its name in JSON
    label: str
    is_share: bool = True  # from 0 to 1; otherwise it is a mean


class Reading(NamedTuple):
    """One game's part in a measure, which is the sum of the amounts divided by the sum of the weights."""

    amount: float
    weight: float = 1  # 0 if the game does not count, as an undecided one does not for a share of the wins


Readings = Mapping[Measure, Reading]

ROUNDS = Measure("rounds", "Rounds in a game", is_share=False)
FIRST_TURN_WINS = Measure("first_turn_wins", "Wins by the first to play")
_DECISIONS = Measure("decisions", "Decisions in a game", is_share=False)
_FORCED = Measure("forced_moves", "Decisions with one legal move")
_MARGIN = Measure("winning_margin", "Winning margin in points", is_share=False)
_LEAD_CHANGES = Measure("lead_changes", "Changes of lead in a game", is_share=False)
_NO_WINNER = Measure("no_winner", "Games with no winner")
_ENDING = "ending:"


def reading_of(measure: Measure, game: Readings) -> Reading:
    """A game that ended in another way counts against an ending. It has no part in anything else it lacks."""
    return game.get(measure, Reading(0, 1 if measure.key.startswith(_ENDING) else 0))


def read(match: Match, result: Result) -> Readings:
    return dict([*_course(match, result), *_wins(result), *_ending(match, result)])


def _course(match: Match, result: Result) -> Iterator[tuple[Measure, Reading]]:
    made = match.move_count
    forced = sum(len(match.position_after(number).legal_moves()) == 1 for number in range(made))
    yield ROUNDS, Reading(result.outcome.rounds)
    yield _DECISIONS, Reading(made)
    yield _FORCED, Reading(forced, made)
    # The lead is noted whenever play comes back to the first player, since each turn may snatch it briefly.
    turns = enumerate(pairwise(match.movers), start=1)
    laps = [number for number, (last, mover) in turns if last != mover == result.starter]
    leads = [_leaders(match, match.position_after(number).view(None)) for number in laps]
    if any(leads):
        held = filter(None, [*leads, result.outcome.winners])
        yield _LEAD_CHANGES, Reading(sum(set(old).isdisjoint(new) for old, new in pairwise(held)))


def _leaders(match: Match, view: View) -> tuple[int, ...]:
    rules = match.rules
    if (declared := rules.ahead(view)) is not None:
        return declared
    scores = tuple(filter(None, (rules.score_so_far(view, seat) for seat in range(len(match.seats)))))
    ahead = highest(scores) if scores and rules.scores_add_up else ()
    return ahead if len(ahead) == 1 else ()


def _wins(result: Result) -> Iterator[tuple[Measure, Reading]]:
    """As in a tally, only decided games count, and a shared win is split equally."""
    if not result.outcome.decided:
        return
    won = result.shares_won
    yield FIRST_TURN_WINS, Reading(won[result.starter])
    for seat, part in enumerate(won):
        yield Measure(f"seat_wins:{seat}", f"Wins by seat {seat + 1}"), Reading(part)
    for side, part in result.won_by(result.sides).items():
        yield Measure(f"side_wins:{side}", f"Wins by {side}"), Reading(part)
    if len(set(result.players)) > 1:
        for player, part in result.won_by(result.players).items():
            yield Measure(f"player_wins:{player}", f"Wins by {player}"), Reading(part)


def _ending(match: Match, result: Result) -> Iterator[tuple[Measure, Reading]]:
    outcome = result.outcome
    yield _NO_WINNER, Reading(0 if outcome.decided else 1)
    if outcome.decided and match.rules.scores_add_up:
        totals = [score.total for score in outcome.scores]
        rivals = (total for seat, total in enumerate(totals) if seat not in outcome.winners)
        yield _MARGIN, Reading(totals[outcome.winners[0]] - max(rivals, default=0))
    if outcome.ending:
        code = outcome.ending.code
        yield Measure(_ENDING + code, f"Endings by {code.replace('-', ' ')}"), Reading(1)
