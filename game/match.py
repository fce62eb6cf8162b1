"""One sitting of a game. It alone holds the real state; all else gets views, moves and lines of the log."""

import copy
import os
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Self

import msgspec

from game import catalogue
from game.ai.effort import USUAL, Effort
from game.ai.levels import Decision
from game.chance import Chance
from game.errors import BadInput, IllegalMove
from game.match_log import Line, Narrator, Note, Step, Viewer
from game.options import Setting, settle
from game.outcome import Ending, Outcome, Score
from game.seats import HUMAN, Seat
from game.state import Event, Move, State, View

AnyState = State[Any, Any]

_AGREED_DRAW = Ending("agreed-draw", "The players agreed to a draw.")
_RESIGNATION = Ending("resignation", "The game was ended by resignation.")
_STAND_IN = "normal"  # the computer player that takes over from somebody who resigns


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


class Seating(msgspec.Struct, frozen=True):
    """All that is agreed before the deal."""

    game: str
    seats: tuple[Seat, ...]
    seed: int
    options: dict[str, Setting] = {}
    free_take_backs: bool = False
    guided: bool = False  # a first game, while its tutorial lasts
    open_hands: bool = False  # people at a shared screen see each other's hands, so there is no curtain

    def checked(self) -> "Seating":
        """The same with every option settled, if the game can be played so."""
        rules = catalogue.load(self.game)
        rules.check_players(len(self.seats))
        return msgspec.structs.replace(self, options=settle(rules.options, self.options))


Stored = dict[str, Any]  # a position's fields, less its cards


class Match:
    effort: Effort | None = None  # if given, what the computer spends on each move, in place of a time

    def __init__(self, seating: Seating, cards: object = None, origin: AnyState | None = None) -> None:
        """Deal a game, with its own cards unless others are given, or take it up from `origin`."""
        self.rules = rules = catalogue.load(seating.game)
        self.seating = seating.checked()
        self.seats = seating.seats
        self.cards = rules.cards if cards is None else cards
        self.draw_agreed = False
        self.resigned: tuple[int, ...] = ()
        self._origin = origin
        self._opening: list[Event] = []
        self._state: AnyState
        if origin is None:
            chance, tell = Chance.seeded(seating.seed), self._opening.append
            self._state = rules.set_up(len(self.seats), chance, self.cards, self.seating.options, tell)
        else:
            self._state = origin.copy()
        self._steps: list[Step] = []
        self._undone: list[Step] = []
        self._settled = 0  # how many moves can no longer be taken back
        self._in_review = False
        self._narrator = Narrator(rules, self.cards, self.seats, self._opening)
        self.notes: tuple[Note, ...] = ()

    # What can be seen

    def to_act(self) -> int:
        return self._state.to_act()

    def legal_moves(self) -> Sequence[Move]:
        return () if self.ended_early else self._state.legal_moves()

    def why_not(self, move: Move) -> str | None:
        return "The game is over." if self.ended_early else self._state.why_not(move)

    def outcome(self) -> Outcome | None:
        if self.draw_agreed:
            return Outcome.of(_AGREED_DRAW, (), (Score(()),) * len(self.seats), rounds=0)
        return self._conceded or self._state.outcome()

    @property
    def ended_early(self) -> bool:
        """Whether the players ended the game, by a draw or by resigning, before the rules did."""
        return self.draw_agreed or self._conceded is not None

    def view(self, viewer: Viewer) -> View:
        self._check(viewer)
        view: View = self._state.open_view() if viewer == "open" else self._state.view(viewer)
        return view

    def _check(self, viewer: Viewer) -> None:
        if viewer == "open" and not (self._in_review or self.outcome()):
            raise BadInput("a game in progress cannot be laid open")

    @property
    def move_count(self) -> int:
        return len(self._steps)

    def events(self, viewer: Viewer, since: int) -> list[Event]:
        """What has been seen to happen after the first `since` moves."""
        self._check(viewer)
        happened = (event for step in self._steps[since:] for event in step.events)
        return [event for event in happened if viewer == "open" or event.seen_by(viewer)]

    def learned_a_secret(self, seat: int, since: int) -> bool:
        """Whether a seat has been shown something after the first `since` moves that onlookers have not."""
        events = self.events(seat, since)
        # A private event with nothing revealed only repeats what the mover chose.
        if any(event.only is not None for event in events) and any(event.reveals for event in events):
            return True
        for name in {name for event in events for name in event.uncovers}:
            field, before = attrgetter(name), self._steps[since].before
            own, public = field(self.view(seat)), field(self.view(None))
            if own not in (public, field(before.view(seat))) and public == field(before.view(None)):
                return True
        return False

    def log(self, viewer: Viewer, since: int | None = None) -> list[Line]:
        """The same in words; from the very start unless `since` is given."""
        self._check(viewer)
        if since is None:
            return self._narrator.whole_log(self._steps, self.notes, viewer)
        return self._narrator.lines_since(since, self._steps, self.notes, viewer)

    def cards_used(self) -> frozenset[tuple[int, str]]:
        """Each seat with each card that it used. Some were secret, so it is empty until the game is over."""
        events = (event for step in self._steps for event in step.events) if self.outcome() else ()
        return frozenset(filter(None, (self.rules.card_used(event, self.cards) for event in events)))

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self._steps]

    @property
    def movers(self) -> list[int]:
        """The seat that made each move."""
        return [step.seat for step in self._steps]

    @property
    def turn_takers(self) -> list[int]:
        """The seat in whose turn each move was made."""
        return [step.before.whose_turn() for step in self._steps]

    def last_turn_ended(self, seat: int) -> int | None:
        """How many moves had been made when this seat's last turn ended. A turn in hand does not count."""
        made, takers = len(self._steps), self.turn_takers
        while made and takers[made - 1] == seat:
            made -= 1
        own = (n for n in range(made, 0, -1) if takers[n - 1] == seat)
        return next((n for n in own if not self._steps[n - 1].move.out_of_turn), None)

    def next_choice(self, made: int) -> int:
        """How many moves there are after one more than `made`, with those of its seat that follow on."""
        steps, after = self._steps, made + 1
        while after < len(steps) and steps[after].follows_on and steps[after].seat == steps[made].seat:
            after += 1
        return after

    # Playing

    def play(self, move: Move, follows_on: bool = False) -> None:
        """A move that `follows_on` was not chosen by itself, so it is taken back with the one before it."""
        self._step(move, follows_on)
        self._undone.clear()

    @property
    def may_agree_draw(self) -> bool:
        """Only people agree to things."""
        return self.rules.draw_by_agreement and all(s.human for s in self.seats) and self.outcome() is None

    def agree_draw(self) -> None:
        self.draw_agreed = self.draw_agreed or self.may_agree_draw

    def resign(self, seat: int) -> None:
        """Hand a person's seat to the computer. The game ends if that leaves only one side, or none."""
        if self.outcome() is not None or not self.seats[seat].human:
            raise IllegalMove("Only a person who is still playing can resign.")
        self.reseat([_STAND_IN if n == seat else each.player for n, each in enumerate(self.seats)])
        self.resigned += (seat,)
        takeover = "" if self._conceded else " The computer takes over their seat."
        self.note(f"{self.seats[seat].name} resigns.{takeover}")

    @property
    def _conceded(self) -> Outcome | None:
        """The outcome, if resignations have ended the game before the rules did."""
        if not self.resigned or self._state.outcome():
            return None
        if (winners := self.winners_without(self.resigned)) is None:
            return None
        return Outcome.of(_RESIGNATION, winners, (Score(()),) * len(self.seats), rounds=0)

    def winners_without(self, resigned: Sequence[int]) -> tuple[int, ...] | None:
        """Who wins if these seats have resigned, or None if there would still be rivals to play on."""
        gone = {*resigned, *self.rules.knocked_out(self.view(None))}
        left = tuple(seat for seat in range(len(self.seats)) if seat not in gone)
        one_side = all(self.rules.shares_secrets(self.view(left[0]), other) for other in left[1:])
        return left if one_side else None

    def decision(self) -> Decision:
        """The acting seat's, as a computer player is given it."""
        seat = self.to_act()
        luck = Chance.seeded(self.seating.seed, seat + 1, self.move_count).counter
        return Decision(self.rules.id, self.view(seat), tuple(self.legal_moves()), luck)

    def computer_move(self, level: str | None = None, effort: Effort = USUAL) -> Move:
        """What the acting seat's computer, or one of this level, plays."""
        return self.decision().made_by(level or self.seats[self.to_act()].player, effort)

    def reseat(self, players: Sequence[str]) -> None:
        self.set_seats([seat.played_by(player) for seat, player in zip(self.seats, players, strict=True)])
        if not self._conceded:  # a person who takes their seat back is playing again
            self.resigned = tuple(seat for seat in self.resigned if not self.seats[seat].human)

    @property
    def _seats_before_resigning(self) -> tuple[Seat, ...]:
        seats = enumerate(self.seats)
        return tuple(each.played_by(HUMAN) if seat in self.resigned else each for seat, each in seats)

    def rename(self, seat: int, name: str) -> None:
        seats = list(self.seats)
        seats[seat] = Seat(name, seats[seat].player, newcomer=seats[seat].newcomer)
        self.set_seats(seats)

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self.seats = tuple(seats)
        self.seating = msgspec.structs.replace(self.seating, seats=self.seats)
        self._narrator = Narrator(self.rules, self.cards, self.seats, self._opening)

    def note(self, text: str) -> None:
        """Add a line to everybody's log."""
        self.notes += (Note(self.move_count, text),)

    def end_guidance(self) -> None:
        self.seating = msgspec.structs.replace(self.seating, guided=False)

    def _step(self, move: Move, follows_on: bool) -> None:
        if self.ended_early:
            raise IllegalMove("The game is over.")
        before, made = self._state.copy(), len(self._steps)
        seat, events = before.to_act(), self._state.play(move)
        if any(event.reveals for event in events):
            self._settled = made + 1
        elif made and self._steps[-1].seat != seat:
            self._settled = made
        self._steps.append(Step(before, seat, move, events, self._settled, follows_on))

    # Taking back

    @property
    def last_person_to_move(self) -> int | None:
        """The seat whose move `undo` would take back."""
        last = self._last_human_move()
        return None if last is None else self._steps[last].seat

    def why_not_undo(self, asked_by: Callable[[int], bool] = lambda seat: True) -> str | None:
        """`asked_by` says whether a seat is among those asking. Nobody may take back another's move."""
        last = self._last_human_move()
        if self.ended_early:
            return "The game is over."
        if last is None:
            return "There is no move of yours to take back."
        if not asked_by(self._steps[last].seat):
            return f"{self.seats[self._steps[last].seat].name} moved last, so only they can take a move back."
        if self.seating.free_take_backs:
            return None
        if self.outcome() is not None:
            return "The game is over."
        if last >= self._settled:
            return None
        if any(event.reveals for event in self._steps[last].events):
            return "That move revealed or rolled something, so it stands."
        return "Someone else has moved since, so that move stands."

    def undo(self) -> None:
        """Take back the last move that a person made, with any computer moves after it."""
        last = self._last_human_move()
        if last is None or self.why_not_undo():
            return
        earliest = 0 if self.seating.free_take_backs else self._settled
        steps = self._steps
        while last > earliest and steps[last].follows_on and steps[last - 1].seat == steps[last].seat:
            last -= 1
        self._state = self._steps[last].before.copy()
        self._undone += reversed(self._steps[last:])
        del self._steps[last:]
        self.notes = tuple(Note(min(note.after_moves, last), note.text) for note in self.notes)

    def take_back_to(self, move_count: int) -> None:
        """Go back to just after so many moves, whoever made the later ones. It is for lessons."""
        if move_count < len(self._steps):
            self._state, self._undone = self._steps[move_count].before.copy(), []
            del self._steps[move_count:]

    def why_not_redo(self, asked_by: Callable[[int], bool] = lambda seat: True) -> str | None:
        if self._undone and not self.ended_early and asked_by(self.to_act()):
            return None
        return "No move has been taken back."

    def redo(self) -> None:
        """Make again what one undo took back."""
        while not self.why_not_redo():
            step = self._undone.pop()
            self._step(step.move, step.follows_on)
            more = self._undone and self._undone[-1].follows_on and self._undone[-1].seat == step.seat
            if self.seats[self.to_act()].human and not more:
                break

    def _last_human_move(self) -> int | None:
        steps = self._steps
        return next((n for n in reversed(range(len(steps))) if self.seats[steps[n].seat].human), None)

    # For saves and reviews

    def stored(self) -> tuple[Stored | None, Stored]:
        """The position that it was taken up from, if it was not dealt; and the latest. Not for scenes."""
        return None if self._origin is None else _stored(self._origin), _stored(self._state)

    def stands_at(self, position: AnyState) -> bool:
        return self._state == position

    def has_the_pieces_of(self, position: AnyState) -> bool:
        return self._state._census() == position._census()

    def position_after(self, move_count: int) -> AnyState:
        """Secrets and all, so only once the game is over."""
        self._check("open")
        return self.rewound(move_count)._state

    # Other matches

    def rewound(self, move_count: int) -> Self:
        """This match as it stood after so many moves."""
        earlier = copy.copy(self)
        later = self._steps[move_count:]
        earlier._state = (later[0].before if later else self._state).copy()
        earlier._steps, earlier._undone = self._steps[:move_count], []
        earlier._settled = earlier._steps[-1].settled if earlier._steps else 0
        earlier.draw_agreed = earlier._in_review = False
        earlier.seats = self._seats_before_resigning
        earlier.seating = msgspec.structs.replace(self.seating, seats=earlier.seats)
        earlier.resigned = ()
        earlier._narrator = self._narrator.for_an_earlier_position()
        earlier.notes = tuple(note for note in self.notes if note.after_moves <= move_count)
        return earlier

    def in_review(self, move_count: int) -> "Match":
        """The same, for a game that is over, which may then be laid open."""
        self._check("open")
        earlier = self.rewound(move_count)
        earlier.draw_agreed, earlier._in_review = self.draw_agreed and move_count >= self.move_count, True
        if move_count >= self.move_count:
            earlier.resigned = self.resigned
        return earlier

    def rematch(self, seed: int) -> "Match":
        """The same people again, with someone else starting."""
        seats = self._seats_for_another_game
        if self.rules.first_seat_starts:
            seats = seats[1:] + seats[:1]
        options = dict(self.rules.rematch_settings(self.view(None), self.seating.options))
        seating = msgspec.structs.replace(self.seating, seats=seats, seed=seed, options=options, guided=False)
        return Match(seating, self.cards)

    def same_deal(self) -> "Match":
        """The same people again, in the same seats and with the same cards to come."""
        seating = msgspec.structs.replace(self.seating, seats=self._seats_for_another_game, guided=False)
        return Match(seating, self.cards)

    @property
    def _seats_for_another_game(self) -> tuple[Seat, ...]:
        """Each person has their seat back from the computer, and is no longer new to the game."""
        seats = (each.played_by(HUMAN) if each.owner else each for each in self._seats_before_resigning)
        return tuple(msgspec.structs.replace(each, newcomer=False) for each in seats)


def _stored(position: AnyState) -> Stored:
    fields = msgspec.structs.asdict(position)
    del fields["cards"]
    return fields
