"""What everyone knows of the campaign: who owns which cards, and how each battle ended."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec

from game.outcome import Ending, Outcome, Score
from game.rules.alliance.pieces import (
    ALLIANCE,
    DECKS_OF,
    FEWEST_UNITS,
    MOST_UNITS,
    ROME,
    SIDE_NAMES,
    SIDE_OF,
    SIDES,
    Card,
    Deck,
    Pile,
    Side,
)

# How one battle ended. In a game of a single battle, this is also the code of the game's ending.
BattleEnding = Literal["infiltration", "rout", "checkmate", "ruin", "stalemate"]

_Owners = Annotated[tuple[Deck, ...], msgspec.Meta(min_length=sum(FEWEST_UNITS), max_length=sum(MOST_UNITS))]


class Result(msgspec.Struct, frozen=True):
    winner: Side | None
    ending: BattleEnding
    rounds: int
    quiet_rounds: int = 10  # how many it took to draw the battle

    @property
    def reason(self) -> str:
        if self.winner is None:
            if self.ending == "ruin":
                return "Both armies were destroyed together."
            return f"{self.quiet_rounds} rounds passed with no loss, no deployment and no new advance."
        winner, loser = SIDE_NAMES[self.winner], SIDE_NAMES[1 - self.winner]
        if self.ending == "checkmate":
            return f"Checkmate: nothing could keep {winner} out of {loser}'s zone."
        if self.ending == "rout":
            return f"Every unit of {loser} was destroyed."
        return f"A unit of {winner} entered {loser}'s zone."


class Campaign(msgspec.Struct, frozen=True, dict=True):
    players: int
    battles: int
    mutual_loss: bool  # whether a target strikes back at an attack that falls short
    owners: _Owners  # by card
    results: tuple[Result, ...] = ()
    safe_distance: bool = True  # a house rule, which is on in any save that does not mention it

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """The side that each card belongs to."""
        return tuple(SIDE_OF[deck] for deck in self.owners)

    @cached_property
    def commands(self) -> tuple[frozenset[Card], ...]:
        """For each seat, the cards that it plays."""
        return tuple(frozenset(self.army(*self.decks_of(seat))) for seat in range(self.players))

    def side_of(self, seat: int) -> Side:
        return ROME if seat == self.players - 1 else ALLIANCE

    def seats_of(self, side: Side) -> tuple[int, ...]:
        """A side's seats, in the order that they act.

        The first makes any choice that falls to the whole side.
        """
        return (self.players - 1,) if side == ROME else tuple(range(self.players - 1))

    def ally_after(self, seat: int) -> int | None:
        return seat + 1 if seat + 1 in self.seats_of(self.side_of(seat)) else None

    def decks_of(self, seat: int) -> tuple[Deck, ...]:
        return (seat,) if self.players == 3 else DECKS_OF[seat]

    def share(self, seat: int, of: int) -> int:
        """A seat's share of what its side is allowed. Of two allies, the first has any odd one."""
        seats = self.seats_of(self.side_of(seat))
        each, odd = divmod(of, len(seats))
        return each + odd if seat == seats[0] else each

    def army(self, *decks: Deck) -> Pile:
        """Every card that belongs to these decks, wherever it is now."""
        return tuple([card for card, deck in enumerate(self.owners) if deck in decks])

    def wins(self, side: Side) -> int:
        return sum(result.winner == side for result in self.results)

    @property
    def battles_left(self) -> int:
        return self.battles - len(self.results)

    @property
    def settled(self) -> bool:
        """Whether the campaign is over: no battle is left, or one side can no longer be caught."""
        return not self.battles_left or abs(self.wins(ALLIANCE) - self.wins(ROME)) > self.battles_left

    def outcome(self) -> Outcome:
        scores = tuple(self.score(self.side_of(seat)) for seat in range(self.players))
        rounds = round(sum(result.rounds for result in self.results) / len(self.results))
        leader = max(SIDES, key=self.wins)
        won, lost = self.wins(leader), self.wins(1 - leader)
        last = self.results[-1]
        if self.battles == 1:
            ending = Ending(last.ending, last.reason)
        elif won > lost:
            verdict = f"The campaign goes to {SIDE_NAMES[leader]}, {won}–{lost}."
            ending = Ending("campaign-won", f"{last.reason} {verdict}")
        else:
            ending = Ending("campaign-drawn", f"{last.reason} The campaign is drawn, {won}–{lost}.")
        return Outcome.of(ending, self.seats_of(leader) if won > lost else (), scores, rounds)

    def score(self, side: Side) -> Score:
        if self.battles == 1:
            return Score((("Battle won", self.wins(side)),))
        results = enumerate(self.results, start=1)
        return Score(tuple((f"Battle {number}", int(result.winner == side)) for number, result in results))
