"""The rules, in the order of a turn."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from typing import ClassVar, Self, get_args

from msgspec.structs import replace

from game.chance import Chance
from game.outcome import Ending, Outcome
from game.piles import without
from game.rules.geoengineering import events, weather
from game.rules.geoengineering.moves import GeoMove, Queue, Reveal
from game.rules.geoengineering.objections import objection
from game.rules.geoengineering.pieces import DIE_FACES, Cards, Loss, Queued, Run, Step
from game.rules.geoengineering.scoring import score
from game.rules.geoengineering.tracks import Climate
from game.rules.geoengineering.view import GeoView
from game.state import Move, State, Tell

_REVEAL = Reveal()


class GeoState(State[GeoMove, GeoView]):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(GeoMove)

    cards: Cards
    chance: Chance
    climate: Climate
    regions: list[tuple[int, ...]]  # by seat: those still habitable
    hands: list[tuple[int, ...]]  # sorted, so that a card's place says nothing of when it came
    deck: tuple[int, ...]  # top last
    queue: tuple[Queued, ...] = ()  # top first
    resolved: tuple[int, ...] = ()  # since the deck was last rebuilt
    history: tuple[int, ...] = ()  # every program that has run, in order
    last: Run | None = None
    losses: tuple[Loss, ...] = ()
    out: tuple[tuple[int, ...], ...] = ()  # the seats that went out together, check by check
    warming: int = 1
    seat: int = 0
    round: int = 0
    step: Step = "setup"
    signed_setup: bool = True  # the house rule, by which the first release's games were played

    def __post_init__(self) -> None:
        # A loaded save is checked by playing on from it. No rule reads these fields, only the log and the
        # table, so damage to them has to be caught here.
        last = (self.last,) if self.last else ()
        owned: tuple[Queued | Loss | Run, ...] = (*self.queue, *self.losses, *last)
        seats = {each.owner for each in owned if each.owner is not None}.union(*self.out)
        programs = {*self.history, *(run.program for run in last)}
        if seats.difference(range(len(self.hands))) or programs.difference(range(len(self.cards.programs))):
            raise ValueError("it names a seat or a program that does not exist")
        if self.last and not weather.could_have_run(self.cards, self.last):
            raise ValueError("the record of the last program does not fit its card")

    def to_act(self) -> int:
        return self.seat

    def legal_moves(self) -> list[GeoMove]:
        if self.step == "reveal":
            return [_REVEAL]
        if self.step == "over":
            return []
        moves: list[GeoMove] = []
        ways = self.cards.moves
        for kind in dict.fromkeys(self.hands[self.seat]):
            moves += ways[kind]
        return moves

    def _objection(self, move: GeoMove) -> str:
        return objection(self.view(self.seat), move)

    def _carry_out(self, move: GeoMove, tell: Tell) -> None:
        if isinstance(move, Reveal):
            self.step = "queue"
            self._run_top_program(tell)
            self._check_regions(self.history[-1], tell)
            if self.step == "queue" and not self.regions[self.seat]:
                self._end_turn(tell)
        elif self.step == "setup":
            self._queue(move, tell)
            self._end_setup_turn(tell)
        else:
            self._queue(move, tell)
            self._draw(self.seat, tell)
            self._end_turn(tell)

    # Setup

    def _end_setup_turn(self, tell: Tell) -> None:
        players = len(self.hands)
        self.seat = (self.seat + 1) % players
        if self.seat:
            return
        number = len(self.queue) // players
        batch = self.chance.shuffled(queued._replace(batch=number) for queued in self.queue[-players:])
        self.queue = (*self.queue[:-players], *batch)
        tell(events.Shuffled(number))
        for seat in range(players):
            self._draw(seat, tell)
        if number == self.cards.setup_rounds:
            self.round, self.step = 1, "reveal"

    # A turn

    def _run_top_program(self, tell: Tell) -> None:
        owner, kind, zone, batch = self.queue[0]
        self.queue = self.queue[1:]
        assert kind is not None
        if batch and not self.signed_setup:
            owner = None
            self._disown(Queued(None, kind, zone, batch))
        dice: list[int] = []

        def roll(_: int) -> int:
            dice.append(1 + self.chance.below(DIE_FACES))
            return dice[-1]

        program, before = self.cards.programs[kind], self.climate
        twists = weather.twists(self.cards, program, self.history)
        self.climate = weather.changed(before, weather.effects(program, twists), zone, roll)
        self.resolved += (kind,)
        self.history += (kind,)
        self.last = Run(owner, kind, zone, twists, tuple(dice), before, self.climate)
        tell(events.Ran(self.seat, self.last))

    def _disown(self, ran: Queued) -> None:
        """Whoever put the same program and zone in this batch cannot tell whether theirs has just run."""
        self.queue = tuple(ran if each._replace(owner=None) == ran else each for each in self.queue)

    def _queue(self, move: Queue, tell: Tell) -> None:
        seat = self.seat
        self.hands[seat] = without(self.hands[seat], move.program)
        self.queue += (Queued(seat, move.program, move.zone),)
        tell(events.Added(seat))
        tell(events.Chose(move.program, move.zone, only=(seat,)))

    def _draw(self, seat: int, tell: Tell) -> None:
        if not self.deck:
            self._rebuild_deck(tell)
        card, self.deck = self.deck[-1], self.deck[:-1]
        self.hands[seat] = tuple(sorted((*self.hands[seat], card)))
        tell(events.Drew(card, only=(seat,)))

    def _rebuild_deck(self, tell: Tell) -> None:
        deck = self.chance.shuffled(self.resolved)  # never empty: it holds at least this turn's program
        self.deck, self.resolved = tuple(deck), ()
        self.warming += 1
        tell(events.Rebuilt(self.warming))

    def _end_turn(self, tell: Tell) -> None:
        self.step = "reveal"
        self.climate = weather.warmed(self.climate, self.warming)
        tell(events.Warmed(self.warming))
        self._check_regions(None, tell)
        if self.step == "reveal":
            self._pass_to_next_survivor()

    def _pass_to_next_survivor(self) -> None:
        while True:
            self.seat = (self.seat + 1) % len(self.hands)
            if self.seat == 0:
                self.round += 1
            if self.regions[self.seat]:
                return

    # The end. Every game reaches it: turns empty the deck, each new deck speeds the warming, and in time one
    # turn's warming spans the whole track, on which every region has a heat limit.

    def _check_regions(self, program: int | None, tell: Tell) -> None:
        """After this program has run, or with None, after the warming."""
        if losses := weather.losses(self.cards, self.regions, self.climate):
            self._lose(losses, program, tell)

    def _lose(self, losses: list[Loss], program: int | None, tell: Tell) -> None:
        for seat, region, _ in losses:
            self.regions[seat] = without(self.regions[seat], region)
        self.losses += tuple(losses)
        tell(events.Lost(tuple(losses), program))
        for loss in losses:
            tell(events.Ruined(loss, self.climate[self.cards.regions[loss.region].limit(loss.hazard).track]))
        if out := tuple(dict.fromkeys(loss.owner for loss in losses if not self.regions[loss.owner])):
            self.out += (out,)
            tell(events.WentOut(out))
        if len([held for held in self.regions if held]) <= 1:
            self.step = "over"

    def outcome(self) -> Outcome | None:
        if self.step != "over":
            return None
        scores = tuple(score(self.regions, self.out, seat) for seat in range(len(self.hands)))
        if survivors := tuple(seat for seat, held in enumerate(self.regions) if held):
            hazard = next(loss.hazard for loss in reversed(self.losses) if loss.owner in self.out[-1])
            ending = Ending("last-survivor", f"The last rival region was lost to {hazard}.")
            return Outcome.of(ending, survivors, scores, self.round)
        ending = Ending("all-lost", "The last regions were all lost at the same moment.")
        return Outcome.of(ending, self.out[-1], scores, self.round)

    # Bookkeeping

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy(), regions=self.regions[:], hands=self.hands[:])

    def view(self, seat: int | None) -> GeoView:
        return GeoView(
            seat=seat,
            to_act=self.seat,
            cards=self.cards,
            round=self.round,
            step=self.step,
            climate=self.climate,
            warming=self.warming,
            regions=tuple(self.regions),
            losses=self.losses,
            out=self.out,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            queue=self._queue_as_known_to(seat),
            deck=len(self.deck),
            resolved=self.resolved,
            history=self.history,
            last=self.last,
            signed_setup=self.signed_setup,
        )

    def _queue_as_known_to(self, seat: int | None) -> tuple[Queued, ...]:
        def known(queued: Queued) -> Queued:
            if seat is not None and queued.owner == seat:
                return queued
            anonymous = queued.batch and not self.signed_setup
            return Queued(None if anonymous else queued.owner, None, None, queued.batch)

        queue = [known(queued) for queued in self.queue]
        shuffled = [queued for queued in queue if queued.batch]
        shuffled.sort(key=lambda queued: (queued.batch, queued.owner is None, queued.owner))
        return (*shuffled, *queue[len(shuffled) :])

    def open_view(self) -> GeoView:
        queue = tuple(queued._replace(batch=0) for queued in self.queue)
        return replace(self.view(self.seat), queue=queue, open_hands=tuple(self.hands))

    def _census(self) -> Counter[Hashable]:
        programs = chain(self.deck, self.resolved, *self.hands, (each.program for each in self.queue))
        regions = chain(*self.regions, (loss.region for loss in self.losses))
        return Counter(chain(programs, (("region", region) for region in regions)))
