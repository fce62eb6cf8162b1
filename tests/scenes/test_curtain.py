import pygame
from msgspec.structs import replace

import game
from game.rules.subastral.moves import Take
from game.storage import saves
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


def hand_on_screen(sitting):
    sprites = [*sitting.table.sprite_set.sprites.values(), *sitting.table.sprite_set._leaving]
    turning = [s for s in sprites if s._flight and hasattr(s._flight.turning_from, "biome")]
    return [s for s in sprites if s.piece.key.startswith("hand/") and (s.piece.face or s in turning)]


def secret_lines(sitting):
    return [line for line in sitting.table._frame._lines if line.secret]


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


def test_a_person_sees_the_card_they_drew_and_then_it_is_gone_at_once():
    sitting = Sitting(new_match("subastral", "human,human"))
    take_to_hand(sitting)
    assert (sitting.policy.viewer, len(secret_lines(sitting))) == (0, 1)
    sitting.wait_until(lambda: sitting.policy.awaited == 1)
    assert (hand_on_screen(sitting), secret_lines(sitting)) == ([], [])
    curtain = sitting.table.curtain.look
    assert curtain.name == "Player 2"
    assert "Player 1 draws a card." in [line.text for line in curtain.news]
    assert not any(line.secret for line in curtain.news)


def test_hasty_clicks_and_a_held_enter_key_do_not_lift_it():
    sitting = Sitting(new_match("subastral", "human,human"))
    take_to_hand(sitting)
    sitting.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    sitting.tick()
    sitting.use("main")
    for _ in range(30):
        sitting.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        sitting.tick()
    assert sitting.policy.awaited == 1


def test_undo_from_behind_the_curtain_does_not_show_the_last_hand():
    sitting = Sitting(new_match("subastral", "human,human", free_take_backs=True))
    take_to_hand(sitting)
    sitting.wait()
    sitting.use("undo")
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (0, [])


def test_a_hand_is_put_away_while_the_computer_plays_between_two_people():
    sitting = Sitting(new_match("subastral", "human,normal,human"))
    take_to_hand(sitting)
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
    sitting.wait()
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (1, [])


def test_a_move_for_all_to_watch_comes_before_the_curtain():
    match = play_on(new_match("geoengineering", "human,human"), 4)
    sitting = Sitting(match)
    assert (sitting.policy.viewer, sitting.policy.awaited, hand_on_screen(sitting)) == (None, None, [])
    sitting.make()
    assert (sitting.policy.awaited, hand_on_screen(sitting)) == (0, [])
