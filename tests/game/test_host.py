"""One match, played through the host by several screens with no window."""

import pytest

from game import IllegalMove
from game.host import Host
from game.storage import save_folder, saves
from game.viewers import CurtainStep, FixedSeat, Onlooker, PassAndPlay
from tests.kit.games import HastyWorker, new_match


class Listener:
    holds_play = False
    hint = None

    def __init__(self, host, policy):
        self.host, self.policy, self.snapshots, self.hints = host, policy, [], []
        host.subscribe(self)

    @property
    def latest(self):
        return self.snapshots[-1]

    def show(self, snapshot):
        self.snapshots.append(snapshot)
        self.hint = None

    def show_hint(self, hint):
        self.hint = hint
        self.hints.append(hint)

    def warn(self, text):
        raise AssertionError(text)

    def play(self, index=0):
        self.host.play(self.policy.viewer, self.latest.legal_moves[index], self.latest.position)


def table_of(seats="human,human", **settings):
    match = new_match("subastral", seats, **settings)
    host = Host(match, save_folder.new_save(match), HastyWorker())
    return host, [Listener(host, policy) for policy in (FixedSeat(0), FixedSeat(1), Onlooker())]


def test_two_screens_and_an_onlooker_follow_a_whole_match_and_each_is_told_only_its_own():
    host, screens = table_of("human,human,normal")
    while not host.match.outcome():
        acting = [screen for screen in screens if screen.latest.legal_moves]
        assert [screen.policy.viewer for screen in acting] == [[0], [1], []][host.match.to_act()]
        if acting:
            acting[0].play(-1)
        else:
            host.poll()
            host.play_what_is_due()
    for screen in screens:
        seat = screen.policy.viewer
        assert [each.position for each in screen.snapshots] == list(range(host.match.move_count + 1))
        assert {each.view.seat for each in screen.snapshots} == {seat}
        assert [event for each in screen.snapshots for event in each.events] == host.match.events(seat, 0)
        assert screen.latest.outcome == host.match.outcome()
        private = {event.only for each in screen.snapshots for event in each.events} - {None}
        assert private == (set() if seat is None else {(seat,)})
    assert not any(each.view.hand for each in screens[2].snapshots)
    assert not any(line.secret for line in screens[2].latest.log)
    host.close()
    assert saves.read(host.autosave.path).match.moves == host.match.moves


def test_a_move_from_the_wrong_seat_is_refused_without_a_word_about_the_acting_hand():
    host, (first, second, _) = table_of()
    held, not_held = first.latest.legal_moves[0], new_match("subastral", "human,human", 9).legal_moves()[0]
    assert not_held not in first.latest.legal_moves
    for move in (held, not_held):
        with pytest.raises(IllegalMove, match=r"^It is Player 1's turn\.$"):
            host.play(1, move, second.latest.position)
    assert (host.match.move_count, len(first.snapshots)) == (0, 1)


def test_nobody_can_move_for_the_computer():
    host, _ = table_of("normal,human")
    with pytest.raises(IllegalMove, match="computer"):
        host.play(0, host.match.legal_moves()[0], host.position)


def test_a_move_for_an_old_position_is_refused_even_when_an_undo_has_brought_the_move_count_back():
    host, (first, _, _) = table_of()
    old = first.latest
    first.play()
    with pytest.raises(IllegalMove, match="table has changed"):
        host.play(0, first.latest.legal_moves[0], old.position)
    host.undo(0, first.latest.position)
    with pytest.raises(IllegalMove, match="table has changed"):
        host.play(0, old.legal_moves[0], old.position)
    assert host.match.move_count == 0


def test_undo_and_redo_name_their_seat_and_position_too():
    host, (first, second, _) = table_of(free_take_backs=True)
    first.play()
    assert (first.latest.why_not_undo, bool(second.latest.why_not_undo)) == (None, True)
    with pytest.raises(IllegalMove, match="Player 1 moved last"):
        host.undo(1, host.position)
    with pytest.raises(IllegalMove, match="table has changed"):
        host.undo(0, host.position - 1)
    host.undo(0, host.position)
    with pytest.raises(IllegalMove, match="No move has been taken back"):
        host.redo(1, host.position)
    host.redo(0, host.position)
    assert host.match.move_count == 1


def test_a_hint_goes_only_to_the_screen_that_asked_on_its_own_turn():
    host, screens = table_of()
    for screen in reversed(screens):
        host.ask_for_hint(screen)
        host.poll()
    assert [len(screen.hints) for screen in screens] == [1, 0, 0]
    assert screens[0].hints[0].move in screens[0].latest.legal_moves


def test_asking_again_gives_the_runner_up_and_then_the_best_again():
    host, (screen, _, _) = table_of()
    for _ in range(3):
        host.ask_for_hint(screen)
        host.poll()
    best, second, third = screen.hints
    assert (best.runner_up, second.runner_up, third) == (False, True, best)
    assert second.move in set(screen.latest.legal_moves) - {best.move}
    assert second.sentence.startswith("This move is second best")


def test_a_hint_is_dropped_if_the_hand_is_hidden_before_it_is_ready():
    host, _ = table_of()
    shared = Listener(host, PassAndPlay(host.match))
    shared.policy.lift()
    host.ask_for_hint(shared)
    assert host.busy
    shared.policy.hide()
    host.poll()
    shared.policy.lift()
    host.poll()
    assert shared.hints == []


def test_the_computer_waits_for_a_screen_that_holds_play():
    host, (first, _, _) = table_of("normal,human")
    for first.holds_play, made in ((True, 0), (False, 1)):
        host.poll()
        host.play_what_is_due()
        assert host.match.move_count == made


def hex_with_obvious_moves():
    host = Host(new_match("hex", "human,human", first="castle"), None, HastyWorker())
    host.makes_obvious_moves = True
    return host, Listener(host, FixedSeat(0))


def test_a_forced_move_makes_itself_unless_the_setting_is_off_or_a_screen_holds_play():
    host, screen = hex_with_obvious_moves()
    (forced,) = host.match.legal_moves()
    assert screen.latest.moving_by_itself
    for host.makes_obvious_moves, screen.holds_play, made in (
        (False, False, []),
        (True, True, []),
        (True, False, [forced]),
    ):
        host.play_what_is_due()
        assert host.match.moves == made


def test_a_forced_move_that_is_taken_back_waits_to_be_made():
    host, screen = hex_with_obvious_moves()
    host.play_what_is_due()
    host.undo(0, host.position)
    host.play_what_is_due()
    assert (host.match.moves, screen.latest.moving_by_itself, host.busy) == ([], False, False)


def test_a_move_that_follows_on_is_taken_back_with_the_one_that_was_chosen_but_never_past_a_reveal():
    match = new_match("hex", "human,human", first="castle")
    for follows_on in (False, True, True):  # pay, draw a tile, and place it
        match.play(match.legal_moves()[0], follows_on)
    match.undo()
    assert match.move_count == 2
    free = new_match("hex", "human,human", first="castle", free_take_backs=True)
    for follows_on in (False, True, True):
        free.play(free.legal_moves()[0], follows_on)
    free.undo()
    assert free.move_count == 0


def test_a_move_that_throws_the_game_away_is_refused_once(monkeypatch):
    host, (first, _, _) = table_of()
    monkeypatch.setattr(host.match.rules, "warning", lambda view, move: "That loses.")
    with pytest.raises(IllegalMove, match=r"That loses\. If you mean it, do it again\."):
        first.play()
    assert host.match.move_count == 0
    first.play()
    with pytest.raises(IllegalMove, match="That loses"):
        first.play()


def test_pass_and_play_is_told_a_hand_only_once_the_curtain_is_lifted():
    host, _ = table_of()
    shared = Listener(host, PassAndPlay(host.match))
    assert (shared.policy.curtain, shared.latest.view.hand, shared.latest.legal_moves) == (
        CurtainStep.DOWN,
        (),
        (),
    )
    shared.policy.lift()
    host.refresh(shared)
    assert (shared.policy.curtain, shared.latest.view) == (CurtainStep.UP, host.match.view(0))
