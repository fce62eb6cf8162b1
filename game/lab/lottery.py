"""Games in which cards are handed out by lot, so that who had a card says nothing of who could afford it."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from game import catalogue
from game.chance import Chance
from game.errors import BadInput, unknown
from game.lab.experiment import Experiment
from game.lab.workers import in_order
from game.lots import Lots, Pool
from game.match import AnyState, Match
from game.outcome import Outcome
from game.prose import listed
from game.state import tell_nobody

Entry = tuple[int, Any]  # the number of a pool, and one of its cards


class Holding(NamedTuple):
    """What one seat was given, and how it fared."""

    cards: tuple[Entry, ...]
    result: float


@dataclass(frozen=True)
class Lottery:
    """Each deal is played once for each seat, and the same packets of cards move on a seat each time.

    So the luck of the seat, such as its turn or its ready-made deck, falls on every packet alike. Where each
    side has cards of its own, they cannot move on, and a deal is played once.
    """

    experiment: Experiment
    only: tuple[str, ...] = ()  # the names of the cards to measure, if not all

    @property
    def lots(self) -> Lots[Any, Any]:
        game = self.experiment.game
        if not find_spec(module := f"{catalogue.rules_module(game)}.lots"):
            raise BadInput(
                f"{catalogue.load(game).title} has no cards that can be given to a seat by lot, so there are "
                "none to rank; 'ninefold compare' tells what a change to it does"
            )
        found: Lots[Any, Any] = import_module(module).LOTS
        return found

    @cached_property
    def _whole_pools(self) -> Sequence[Pool[Any]]:
        return self.lots.pools(self.opening(0))

    @cached_property
    def pools(self) -> list[Pool[Any]]:
        """Those that are measured. Raises `BadInput` if lots cannot be drawn from them."""
        whole, seats = self._whole_pools, len(self.experiment.players)
        if seats < 2:
            raise BadInput("a card is measured against rivals, so it takes at least two seats")
        names = [name for pool in whole for name in pool.cards.values()]
        for name in self.only:
            if name.casefold() not in map(str.casefold, names):
                raise unknown("card", name, names)
        narrowed = [self._narrowed(pool) for pool in whole]
        for pool in narrowed:
            if 0 < len(pool.cards) < (least := seats if pool.owner is None else 2):
                raise BadInput(
                    f"it takes at least {least} of the {pool.name} to draw lots, and not only "
                    f"{listed(pool.cards.values())}"
                )
        return [pool for pool in narrowed if pool.cards]

    def _narrowed(self, pool: Pool[Any]) -> Pool[Any]:
        wanted = {name.casefold() for name in self.only}
        cards = {card: name for card, name in pool.cards.items() if not wanted or name.casefold() in wanted}
        if pool.owner is None:
            each = min(pool.each, len(cards) // len(self.experiment.players))
        else:
            each = pool.each * len(cards) // len(pool.cards)
        return pool._replace(cards=cards, each=max(1, each))

    @cached_property
    def holders(self) -> list[int]:
        """The seats that are set against each other."""
        owners = {pool.owner for pool in self._whole_pools if pool.owner is not None}
        return sorted(owners or range(len(self.experiment.players)))

    @property
    def games_a_deal(self) -> int:
        return len(self.holders) if self.pools[0].owner is None else 1

    @property
    def games(self) -> int:
        """Those that were asked for, and any more that finish the last deal."""
        return self.experiment.games + -self.experiment.games % self.games_a_deal

    def results(self, jobs: int) -> Generator[list[Holding], None, None]:
        return in_order(self.play, self.games, jobs)

    def play(self, number: int) -> list[Holding]:
        """The holdings are in the same order in every game of a deal, whichever seat had each."""
        deal, moved = divmod(number, self.games_a_deal)
        state, seats = self.opening(deal), self.seats_in_order(moved)
        given = self.hand_out(state, deal, seats)
        match = Match(self.experiment.seating(deal), self.experiment.cards, origin=state)
        while (outcome := match.outcome()) is None:
            match.play(self.experiment.move_in(match, deal))
        results = self.results_of(outcome, seats)
        return [Holding(tuple(given[seat]), result) for seat, result in zip(seats, results, strict=True)]

    def seats_in_order(self, moved: int) -> list[int]:
        return self.holders[moved:] + self.holders[:moved]

    def hand_out(self, state: AnyState, deal: int, seats: Sequence[int]) -> dict[int, list[Entry]]:
        """Give the deal's packets to these seats in turn, and return what each got."""
        given: dict[int, list[Entry]] = {seat: [] for seat in seats}
        for place, pool in enumerate(self.pools):
            chance = Chance.seeded(self.experiment.seed, deal, place)
            cards = chance.shuffled(pool.cards)
            packets: list[list[Any]] = [[] for _ in self.experiment.players]
            for seat in seats if pool.owner is None else [pool.owner]:
                packets[seat] = [cards.pop() for _ in range(pool.each)]
                given[seat] += [(place, card) for card in packets[seat]]
            self.lots.give(state, pool, packets, chance)
        return given

    def opening(self, deal: int) -> AnyState:
        seating, rules = self.experiment.seating(deal), catalogue.load(self.experiment.game)
        cards, chance = self.experiment.cards or rules.cards, Chance.seeded(seating.seed)
        state: AnyState = rules.set_up(len(seating.seats), chance, cards, seating.options, tell_nobody)
        while not self.lots.is_due(state):
            state.apply(self.experiment.move_in(Match(seating, cards, origin=state), deal))
        return state

    def results_of(self, outcome: Outcome, seats: Sequence[int]) -> list[float]:
        if self.lots.in_points:
            return [outcome.scores[seat].total for seat in seats]
        # Cards are valued by the lead over a rival, which a win moves twice: the rivals also lose it. The
        # scale allows for that, so that a strength is in points of the seat's own win rate.
        win = 100 * (len(seats) - 1) / len(seats)
        winners = [seat for seat in seats if seat in outcome.winners]
        return [win / len(winners) if seat in winners else 0 for seat in seats]
