import pygame
import pytest
from msgspec.structs import replace

import game
from game.match import Match
from game.rules.oak.moves import Hop, Look
from game.rules.subastral.moves import Take
from game.storage import saves
from game.viewers import CurtainStep
from tests.kit.games import all_of, every_game, new_match, play_on
from tests.kit.sitting import Sitting


def hand_on_screen(sitting):
    sprites = [*sitting.table.sprite_set.sprites.values(), *sitting.table.sprite_set._leaving]
    turning = [s for s in sprites if s._flight and hasattr(s._flight.turning_from, "biome")]
    return [s for s in sprites if s.piece.key.startswith("hand/") and (s.piece.face or s in turning)]


def secret_lines(sitting):
    return [line for line in sitting.table._frame.log.lines if line.secret]


def take_to_hand(sitting):
    """The highest card always has a cloud to its left."""
    sitting.until_a_decision()
    sitting.make(sitting.table.match.legal_moves()[-1])
    sitting.make(next(m for m in sitting.table.match.legal_moves() if isinstance(m, Take) and m.to == "hand"))


def test_a_game_between_people_opens_and_resumes_behind_the_curtain():
    for moves in (0, 3):
        match = play_on(new_match("subastral", "human,human"), moves)
        sitting = Sitting(match)
        assert (sitting.policy.awaited, hand_on_screen(sitting), secret_lines(sitting)) == (
            match.to_act(),
            [],
            [],
        )
        sitting.until_a_decision()
        assert hand_on_screen(sitting)


def test_a_drawn_card_stays_until_its_owner_is_done_and_then_it_is_gone_at_once():
    sitting = Sitting(new_match("subastral", "human,human"))
    take_to_hand(sitting)
    sitting.wait()
    assert (sitting.policy.viewer, len(secret_lines(sitting)), sitting.table._frame._lit) == (0, 1, 0)
    assert sitting.table._frame.log.lines[-2].text == "Player 1 draws a card."
    assert len(hand_on_screen(sitting)) == len(sitting.table.match.view(0).hand)
    sitting.use("main")
    assert (hand_on_screen(sitting), secret_lines(sitting)) == ([], [])
    assert sitting.table.notifications.banner == "Everyone may look"
    sitting.wait_until(lambda: sitting.policy.awaited == 1)
    assert sitting.table.notifications.banner is None
    curtain = sitting.table.curtain.look
    assert curtain.name == "Player 2"
    assert "Player 1 draws a card." in [line.text for line in curtain.news]
    assert not any(line.secret for line in curtain.news)


def test_a_drawn_card_can_be_left_for_the_next_turn():
    sitting = Sitting(match := new_match("subastral", "human,human"))
    sitting.app.prefer(wait_for_done=False)
    sitting.table.uncovered()
    take_to_hand(sitting)
    assert match.learned_a_secret(0, 0)
    assert (hand_on_screen(sitting), secret_lines(sitting)) == ([], [])
    sitting.wait_until(lambda: sitting.policy.awaited == 1)


def test_hasty_clicks_and_a_held_enter_key_do_not_lift_it():
    sitting = Sitting(new_match("subastral", "human,human"))
    take_to_hand(sitting)
    sitting.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    sitting.tick()
    sitting.wait_until(lambda: sitting.policy.awaited == 1)
    sitting.use("main")
    for _ in range(30):
        sitting.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        sitting.tick()
    assert sitting.policy.awaited == 1


def test_undo_from_behind_the_curtain_does_not_show_the_last_hand():
    sitting = Sitting(new_match("subastral", "human,human", free_take_backs=True))
    take_to_hand(sitting)
    sitting.finish_the_turn()
    sitting.use("undo")
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (0, [])


def test_a_hand_is_put_away_while_the_computer_plays_between_two_people():
    sitting = Sitting(new_match("subastral", "human,normal,human"))
    take_to_hand(sitting)
    sitting.use("main")
    sitting.wait_until(lambda: sitting.table.match.move_count > 2)
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (None, [])
    sitting.wait()
    assert sitting.policy.awaited == 2


def test_it_is_skipped_with_nothing_to_hide_or_nobody_to_hide_it_from():
    for match in (new_match("hex", "human,human"), new_match("subastral", "normal,human,normal")):
        sitting = Sitting(match)
        while match.move_count < 14:
            sitting.wait_until(lambda: sitting.table.screen.viewer_acts, seconds=20)  # noqa: B023
            assert not sitting.policy.waiting
            sitting.wait()
            sitting.make()


def test_someone_with_no_secrets_gets_the_curtain_only_when_they_draw_one():
    state = game.load("subastral").start(2, 1)
    state = replace(state, deck=state.deck + state.hands[0], hands=[(), state.hands[1]])
    sitting = Sitting(new_match("subastral", "human,human", origin=state))
    assert sitting.table.screen.viewer_acts
    sitting.make()
    assert (hand_on_screen(sitting), secret_lines(sitting)) == ([], [])
    sitting.wait()
    assert (sitting.policy.awaited, hand_on_screen(sitting), secret_lines(sitting)) == (0, [], [])
    sitting.wait()
    sitting.use("main")
    sitting.wait()
    assert len(hand_on_screen(sitting)) == 1
    sitting.use("main")
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (1, [])


def test_partners_who_share_their_hands_pass_straight_on():
    match = new_match("alliance", "human,human,human")
    sitting, passes = Sitting(match), 0
    while not passes:
        sitting.until_a_decision()
        mover = match.to_act()
        sitting.make(match.legal_moves()[-1])
        if (mover, match.to_act()) == (0, 1):
            assert sitting.table.screen.viewer_acts
            passes += 1


def reseat(sitting, seat, steps):
    for control in ("menu", "players", *[f"player-{seat}"] * steps, "done", "resume"):
        sitting.use(control)


def test_the_computer_takes_over_a_seat_and_the_one_who_stays_gets_the_curtain_once():
    match = new_match("subastral", "human,human")
    sitting = Sitting(match, saved=True)
    sitting.until_a_decision()
    reseat(sitting, 0, steps=2)
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (1, [])
    assert [seat.player for seat in saves.read(sitting.table.host.autosave.path).match.seats] == [
        "normal",
        "human",
    ]
    take_to_hand(sitting)
    sitting.wait()
    assert (sitting.table.screen.viewer_acts, match.view(1).round) == (True, 2)


def test_a_person_who_takes_over_from_the_computer_gets_the_curtain():
    sitting = Sitting(new_match("subastral", "human,normal"))
    reseat(sitting, 1, steps=3)
    take_to_hand(sitting)
    sitting.finish_the_turn()
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (1, [])
    assert "A person takes over Bobbin's seat." in [line.text for line in sitting.table._frame.log.lines]


def test_a_move_for_all_to_watch_comes_before_the_curtain():
    match = play_on(new_match("geoengineering", "human,human"), 4)
    sitting = Sitting(match)
    assert (sitting.policy.viewer, sitting.policy.awaited, hand_on_screen(sitting)) == (None, None, [])
    sitting.make()
    sitting.wait_until(lambda: sitting.policy.awaited is not None)
    assert (sitting.policy.awaited, hand_on_screen(sitting), sitting.table.sprite_set.moving) == (
        0,
        [],
        False,
    )
    curtain = sitting.table.curtain.look
    assert curtain.has_the_screen
    assert "Player 2 queues a program." in [line.text for line in curtain.news]


@every_game
def test_every_public_event_plays_once_and_in_order_while_everybody_is_looking(rules, monkeypatch):
    match = new_match(rules.id, all_of("human", max(2, min(3, rules.max_players))))
    sitting, seen = Sitting(match, obvious_moves=True), []
    screen = sitting.table.screen
    draw = screen._draw_snapshot

    def watching():
        if sitting.policy.awaited is None and not rules.holds_secrets(screen.snapshot.view):
            seen.extend([] if sitting.policy.hand_is_out else screen.snapshot.events)
        draw()

    monkeypatch.setattr(screen, "_draw_snapshot", watching)
    while match.move_count < 24 or sitting.policy.hand_is_out:
        sitting.until_a_decision()
        if match.outcome():
            break
        screen.play(match.computer_move("normal"))
    sitting.wait()
    assert [event for event in seen if event.only is None] == match.events(None, 0)


def test_the_public_result_of_a_turn_waits_while_the_drawn_card_is_read():
    match = play_on(new_match("geoengineering", "human,human"), 5)
    sitting = Sitting(match)
    sitting.until_a_decision()

    def markers():
        sprites = sitting.table.sprite_set.sprites
        return [sprite.piece.at for key, sprite in sprites.items() if key.startswith("marker")]

    before = markers()
    sitting.make()
    sitting.wait()
    assert (markers(), len(secret_lines(sitting)) > 1) == (before, True)
    assert "The world warms by 1." not in [line.text for line in sitting.table._frame.log.lines]
    sitting.use("main")
    assert markers() == before
    sitting.wait()
    assert markers() != before


def test_a_secret_choice_needs_no_done_and_does_not_leave_the_pointer_on_it(monkeypatch):
    sitting, parked = Sitting(new_match("geoengineering", "human,human")), []
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda *pixel: parked.append(pixel))
    sitting.until_a_decision()
    sitting.make()
    assert [sitting.table.camera.shows(pixel) for pixel in parked] == [False]
    sitting.wait()
    assert sitting.policy.awaited == 1


@pytest.mark.parametrize("forced_move_follows", [False, True])
def test_a_secret_from_a_move_in_the_open_is_shown_behind_the_curtain(forced_move_follows, monkeypatch):
    match = new_match("oak", "human,human")
    monkeypatch.setattr(match.rules, "acts_in_the_open", lambda view: True)
    monkeypatch.setattr(match.rules, "obvious_move", lambda view, legal: None)
    for move in (Hop(0), Hop(1)):
        match.play(move)
    sitting = Sitting(match, obvious_moves=True)
    monkeypatch.setattr(match, "to_act", lambda: 0)  # as if a look did not end the turn
    if forced_move_follows:
        monkeypatch.setattr(match.rules, "obvious_move", lambda view, legal: legal[0])
    sitting.table.screen.play(Look())
    sitting.wait()
    assert (sitting.policy.awaited, sitting.policy.viewer, secret_lines(sitting)) == (0, None, [])
    sitting.use("main")
    sitting.wait()
    step = CurtainStep.READING if forced_move_follows else CurtainStep.UP
    assert (sitting.policy.curtain, len(secret_lines(sitting)), match.move_count) == (step, 1, 3)


HIDING = {
    "key": lambda sitting: sitting.key(pygame.K_v),
    "button": lambda sitting: sitting.use("hide"),
    "pause": lambda sitting: sitting.key(pygame.K_ESCAPE),
    "focus": lambda sitting: (sitting.send(pygame.WINDOWFOCUSLOST), sitting.tick()),
}


@pytest.mark.parametrize("hide", HIDING.values(), ids=HIDING)
def test_a_hand_is_hidden_at_once_and_comes_back_as_it_was(hide):
    sitting = Sitting(new_match("subastral", "human,human"))
    take_to_hand(sitting)
    hide(sitting)
    assert (sitting.policy.awaited, hand_on_screen(sitting), secret_lines(sitting)) == (0, [], [])
    if sitting.scene is not sitting.table:
        sitting.use("resume")
    sitting.wait()
    sitting.use("main")
    assert (sitting.policy.curtain, sitting.policy.viewer) == (CurtainStep.READING, 0)


def test_somebody_who_plays_alone_keeps_their_hand_through_a_pause():
    sitting = Sitting(new_match("subastral", "human,normal"))
    for way in ("focus", "key", "pause"):
        HIDING[way](sitting)
    assert hand_on_screen(sitting)


def hold_to_peek(sitting, device, down):
    """For the second seat."""
    if device in ("mouse", "finger"):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        sitting.send(
            kind, pos=sitting.place_of("peek-1") if down else (0, 0), button=1, touch=device == "finger"
        )
        return
    if down:
        sitting.key(pygame.K_p, times=2)
    if device == "keys":
        sitting.send(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_v, mod=0)
    else:
        for button in (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_Y):
            sitting.send(pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP, button=button)


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "gamepad"])
def test_somebody_off_turn_can_hold_to_peek_and_the_computer_waits(device):
    match = new_match("subastral", "normal,human,human")
    sitting = Sitting(match)
    sitting.table.screen.hold(1)
    hold_to_peek(sitting, device, down=True)
    sitting.tick(18)
    sitting.wait()
    assert (sitting.policy.viewer, bool(hand_on_screen(sitting)), match.move_count) == (1, True, 0)
    hold_to_peek(sitting, device, down=False)
    sitting.tick()
    assert (sitting.policy.viewer, hand_on_screen(sitting)) == (None, [])
    sitting.wait()
    assert sitting.policy.awaited == 1


def test_a_stray_click_on_an_eye_shows_nothing_and_a_seat_on_a_phone_has_none():
    sitting = Sitting(new_match("subastral", "human,human,human"))
    sitting.table.leave_to_phones({2: True})
    assert [control.key for control in sitting.table.peeking.controls] == ["peek-0", "peek-1"]
    sitting.use("peek-1")
    sitting.tick(10)
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (0, [])
    assert "Keep holding" in sitting.table.notifications.notice


def test_open_hands_need_no_curtain_and_are_kept_in_the_save():
    sitting = Sitting()
    for control in ("subastral", "open_hands", "start"):
        sitting.use(control)
    assert saves.read(save_of(sitting)).match.seating.open_hands
    match = Match(replace(new_match("subastral", "human,human,normal").seating, open_hands=True))
    sitting, viewers = Sitting(match), []
    for _ in range(6):
        sitting.wait()
        assert sitting.policy.viewer == match.to_act()
        viewers.append(sitting.policy.viewer)
        sitting.make(match.legal_moves()[-1])
    assert viewers == [0, 0, 1, 1, 0, 0]


def save_of(sitting):
    sitting.table.host.autosave.keep()
    return sitting.table.host.autosave.path
