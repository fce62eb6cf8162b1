"""A match that is an attempt at a challenge. It ends when the challenge's turns have been played."""

from collections.abc import Sequence

from game.ai.effort import USUAL
from game.attempt import AnyAttempt
from game.challenges import Challenge, Standing
from game.errors import IllegalMove
from game.match import Match, Seating
from game.outcome import Ending, Outcome, Score
from game.seats import Seat, default_name
from game.state import Move

BARRED = "This challenge does not allow that."

_OUT_OF_TURNS = Ending("challenge-over", "The challenge's last turn has been played.")


class ChallengeMatch(Match):
    """The rivals' luck comes from the seed, and their thinking is counted in steps.

    So the same moves always get the same answers, on any machine.
    """

    effort = USUAL

    def __init__(self, challenge: Challenge, challenger: Seat) -> None:
        terms = challenge.terms
        seats = [Seat(default_name(number, level), level) for number, level in enumerate(terms.rivals, 1)]
        seats.insert(terms.seat, challenger)
        seating = Seating(challenge.rules.id, tuple(seats), terms.seed, terms.options)
        super().__init__(seating, origin=challenge.position())
        self.challenge = challenge
        # By moves made. After an undo, the last few no longer count.
        self._attempts: tuple[AnyAttempt, ...] = (challenge.start,)
        self.note(terms.twist)

    @property
    def challenger(self) -> Seat:
        return self.seats[self.challenge.terms.seat]

    def standing(self, moves_made: int | None = None) -> Standing:
        """As it is now, or as it was after so many moves."""
        return self.challenge.standing(self._attempts[self.move_count if moves_made is None else moves_made])

    @property
    def ended_early(self) -> bool:
        attempt = self._attempts[self.move_count]
        return attempt.outcome is None and self.challenge.is_over(attempt)

    def outcome(self) -> Outcome | None:
        if not self.ended_early:
            return super().outcome()
        winners = (self.challenge.terms.seat,) if self.standing().stars else ()
        return Outcome.of(_OUT_OF_TURNS, winners, (Score(()),) * len(self.seats), self.challenge.terms.turns)

    def legal_moves(self) -> Sequence[Move]:
        return () if self.ended_early else self.challenge.legal_moves(self._state)

    def why_not(self, move: Move) -> str | None:
        return super().why_not(move) or (None if move in self.legal_moves() else BARRED)

    def _step(self, move: Move, follows_on: bool) -> None:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        so_far = self._attempts[: self.move_count + 1]
        super()._step(move, follows_on)
        self._attempts = (*so_far, self.challenge.after(so_far[-1], self._steps[-1].events, self._state))
