"""One match being played: whose move it is, the computer's turns, saving, and the screens that watch it.

Every screen goes through the host. A move names the seat that makes it and the position that its screen last
saw, so a move from the wrong seat, or one that was chosen before something else happened, is refused.
"""

from collections.abc import Sequence
from typing import Protocol

from game.ai.hints import Hint
from game.ai.thinking import Thinking
from game.ai.worker import Worker
from game.errors import IllegalMove
from game.match import Match
from game.routine import Routine
from game.snapshot import Snapshot
from game.state import Move
from game.storage.autosave import Autosave
from game.storage.saves import Save
from game.viewers import MoveMade, ViewerPolicy

_STALE = "The table has changed since you chose that. Have another look."


class Screen(Protocol):
    """Something that shows the match to people."""

    @property
    def policy(self) -> ViewerPolicy: ...

    @property
    def holds_play(self) -> bool:
        """Whether the computer must wait, as it does while a curtain is down."""

    @property
    def hint(self) -> Hint | None:
        """The hint that it is showing."""

    def show(self, snapshot: Snapshot) -> None: ...

    def show_hint(self, hint: Hint) -> None: ...

    def warn(self, text: str) -> None:
        """Tell people of trouble with saving."""


class Host:
    def __init__(self, match: Match, save: Save | None, worker: Worker) -> None:
        self.match = match
        # It goes up with every change. The count of moves would not do, since an undo brings that back.
        self.position = 0
        self.autosave = Autosave(save, self._warn_screens)
        self._thinking = Thinking(match, worker)
        self._screens: list[Screen] = []
        self._wants_hint: Screen | None = None
        self.makes_obvious_moves = False  # for people; it is a setting
        self._just_undone = False  # if so, an obvious move waits, or it could never be taken back
        self._obvious: tuple[int, Move | None] | None = None  # with the position that it was found for
        self._warned_of: Move | None = None

    # Screens

    def subscribe(self, screen: Screen) -> None:
        """The screen is shown the match now, and again after every change."""
        self._screens.append(screen)
        self.refresh(screen)

    def unsubscribe(self, screen: Screen) -> None:
        self._screens.remove(screen)
        if screen is self._wants_hint:
            self._stop_thinking()

    def refresh(self, screen: Screen) -> None:
        """Show one screen the match again, as when its policy has turned to another viewer."""
        screen.show(self._snapshot(screen.policy))

    def replay(self, screen: Screen, since: int) -> None:
        """Show one screen the moves that it missed after the first `since`, as far as its policy has come."""
        shown = self._shown_by(screen.policy)
        events = shown.events(screen.policy.reader, since)
        screen.show(self._snapshot(screen.policy)._replace(mover=shown.movers[since], events=events))

    def _shown_by(self, policy: ViewerPolicy) -> Match:
        return self.match if policy.moves_shown is None else self.match.rewound(policy.moves_shown)

    def _snapshot(self, policy: ViewerPolicy, mover: int | None = None, moves_made: int = 1) -> Snapshot:
        match, shown = self.match, self._shown_by(policy)
        if shown is not match:
            mover = None  # the move will be replayed
        return Snapshot.of(shown, policy.viewer, policy.reader)._replace(
            seats=match.seats,
            resigned=match.resigned,
            position=self.position,
            legal_moves=self._moves_on_offer() if self._may_act(policy) else (),
            mover=mover,
            events=() if mover is None else match.events(policy.reader, match.move_count - moves_made),
            moving_by_itself=self._may_act(policy) and self.obvious_move is not None,
            why_not_undo=match.why_not_undo(policy.plays),
            why_not_redo=match.why_not_redo(policy.plays),
        )

    def _moves_on_offer(self) -> Sequence[Move]:
        match, legal = self.match, self.match.legal_moves()
        return [*legal, *match.rules.routines(match.view(match.to_act()), legal)]

    def _may_act(self, policy: ViewerPolicy) -> bool:
        seat = self.match.to_act()
        return self.match.outcome() is None and self.match.seats[seat].human and policy.lets_act(seat)

    def _warn_screens(self, text: str) -> None:
        for screen in self._screens:
            screen.warn(text)

    # People's moves

    def why_not(self, seat: int, move: Move, position: int) -> str | None:
        """None if `play` would accept the move, or else the reason that it would give."""
        match = self.match
        if position != self.position:
            return _STALE
        # The rules are asked last, as their reasons are worked out from the acting seat's secrets.
        if match.outcome() is None and seat != match.to_act():
            return f"It is {match.seats[match.to_act()].name}'s turn."
        if match.outcome() is None and not match.seats[seat].human:
            return "The computer is playing this seat."
        if isinstance(move, Routine):
            return None if move in self._moves_on_offer() else "There is nothing for that to do just now."
        return match.why_not(move)

    def play(self, seat: int, move: Move, position: int) -> None:
        """Make a person's move. Raises `IllegalMove`, and changes nothing, if it is refused.

        A move that throws the game away is refused once, with a warning.
        """
        if reason := self.why_not(seat, move, position):
            raise IllegalMove(reason)
        if move != self._warned_of and (warning := self.match.rules.warning(self.match.view(seat), move)):
            self._warned_of = move
            raise IllegalMove(f"{warning} If you mean it, do it again.")
        self.play_for_whoever_acts(move)

    def undo(self, seat: int, position: int) -> None:
        """Take back this seat's last move. Raises `IllegalMove` if it cannot be."""
        self._check_position(position)
        if reason := self.match.why_not_undo(asked_by=lambda mover: mover == seat):
            raise IllegalMove(reason)
        self.match.undo()
        self._just_undone = True
        self._after_undo_or_reseat()

    def redo(self, seat: int, position: int) -> None:
        """Make again the move that this seat took back. Raises `IllegalMove` if there is none."""
        self._check_position(position)
        if reason := self.match.why_not_redo(asked_by=lambda mover: mover == seat):
            raise IllegalMove(reason)
        self.match.redo()
        self._after_undo_or_reseat()

    def _check_position(self, position: int) -> None:
        if position != self.position:
            raise IllegalMove(_STALE)

    def ask_for_hint(self, screen: Screen) -> None:
        """If the decision is this screen's own, a later `poll` shows it, and only it, a move and the reason.

        A screen that is showing the best move is given the runner-up, and then the best again.
        """
        if self.may_have_a_hint(screen):
            self._wants_hint = screen

    def may_have_a_hint(self, screen: Screen) -> bool:
        """The big screen can make some moves for a seat that is on a phone, but gets no hint for it."""
        return self._may_act(screen.policy) and screen.policy.plays(self.match.to_act())

    def _give_hint(self, screen: Screen) -> None:
        match, seat = self.match, self.match.to_act()
        if not self.may_have_a_hint(screen):  # the hand has been hidden since it asked
            self._wants_hint = None
            return
        in_public = screen.policy.viewer != seat and match.rules.holds_secrets(match.view(seat))
        if hints := self._thinking.hints(in_public):
            self._wants_hint = None
            screen.show_hint(hints[-1] if screen.hint == hints[0] else hints[0])

    # What is decided for the whole table

    def play_for_whoever_acts(self, move: Move, follows_on: bool = False) -> None:
        """Make a move that no screen chose: the computer's, an obvious one, or one from a lesson's script."""
        match, mover, before = self.match, self.match.to_act(), self.match.move_count
        self.autosave.finish()  # so that the disk is never two moves behind
        if isinstance(move, Routine):
            self._play_routine(move)
        else:
            match.play(move, follows_on)
        self._just_undone = False
        told_a_secret = match.learned_a_secret(mover, before)
        forced_move_follows = told_a_secret and match.to_act() == mover and bool(self._find_obvious_move())
        made = MoveMade(mover, before, not follows_on, told_a_secret, forced_move_follows)
        for screen in self._screens:
            screen.policy.after_move(made)
        self.announce_change(mover, match.move_count - before)

    def _play_routine(self, routine: Routine) -> None:
        match, seat, before = self.match, self.match.to_act(), self.match.move_count
        while match.outcome() is None and match.to_act() == seat:
            if (move := routine.next_move(match.view(seat), match.legal_moves())) is None:
                break
            match.play(move, follows_on=match.move_count > before)

    def reseat(self, players: Sequence[str]) -> None:
        """Pass seats between people and computer players. The log says so, as it could be used to peek."""
        before = self.match.seats
        self.match.reseat(players)
        for was, now in zip(before, self.match.seats, strict=True):
            if was.human != now.human:
                self.match.note(
                    f"{'A person' if now.human else 'The computer'} takes over {now.name}'s seat."
                )
        self._after_undo_or_reseat()

    def resign(self, seat: int) -> None:
        """Raises `IllegalMove` if the game is over, or if the computer plays this seat."""
        self.match.resign(seat)
        self._after_undo_or_reseat()

    def rename(self, seat: int, name: str) -> None:
        self.match.rename(seat, name)
        self._show_again()

    def note(self, text: str) -> None:
        """Put a line about the people at the table in everybody's log."""
        self.match.note(text)
        self._show_again()

    def _show_again(self) -> None:
        """The position is the same, so a move that is on its way still stands."""
        for screen in self._screens:
            self.refresh(screen)
        self.autosave.keep()

    def agree_draw(self) -> None:
        self.match.agree_draw()
        self._after_undo_or_reseat()

    def announce_change(self, mover: int | None = None, moves_made: int = 1) -> None:
        """Show every screen the match as it now stands, and save it."""
        self.position += 1
        self._warned_of = None
        self._stop_thinking()
        for screen in self._screens:
            screen.show(self._snapshot(screen.policy, mover, moves_made))
        self.autosave.keep()

    def _after_undo_or_reseat(self) -> None:
        for screen in self._screens:
            screen.policy.after_undo_or_reseat()
        self.announce_change()

    # Work that goes on in the background

    @property
    def computer_to_act(self) -> bool:
        if self.match.seats[self.match.to_act()].human or self.match.outcome() is not None:
            return False
        return not any(screen.holds_play for screen in self._screens)

    @property
    def obvious_move(self) -> Move | None:
        """The move that will make itself for the acting person, if there is one."""
        if (
            not self.makes_obvious_moves
            or self._just_undone
            or any(each.holds_play for each in self._screens)
        ):
            return None
        if self._obvious is None or self._obvious[0] != self.position:  # this is asked in every frame
            self._obvious = self.position, self._find_obvious_move()
        return self._obvious[1]

    def _find_obvious_move(self) -> Move | None:
        match, seat = self.match, self.match.to_act()
        if not (self.makes_obvious_moves and match.seats[seat].human and match.outcome() is None):
            return None
        move: Move | None = match.rules.obvious_move(match.view(seat), match.legal_moves())
        return move

    @property
    def busy(self) -> bool:
        """Whether `poll` has anything to wait for."""
        return bool(self.autosave.busy or self._wants_hint or self.computer_to_act or self.obvious_move)

    def poll(self) -> None:
        """Move the saving and the thinking along, without waiting for either."""
        self.autosave.poll()
        if self._wants_hint:
            self._give_hint(self._wants_hint)
        if self.computer_to_act:
            self._thinking.begin()

    def play_what_is_due(self) -> None:
        """Make an obvious move, or the computer's if it is ready. The caller sets the pace."""
        if move := self.obvious_move:
            self.play_for_whoever_acts(move, follows_on=True)
        elif self.computer_to_act and (move := self._thinking.take()):
            self.play_for_whoever_acts(move)

    def close(self) -> None:
        self._stop_thinking()
        self.autosave.finish()

    def _stop_thinking(self) -> None:
        self._thinking.stop()
        self._wants_hint = None
