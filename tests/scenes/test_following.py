"""Following a game at the big screen: marks, the log, looking back, sheets, piles and big moments."""

import pygame
import pytest
from msgspec.structs import replace

from game.match_log import Line
from game.rules.oak.moves import Hop
from game.state import NEWS
from game.turns import Steps, Turn, latest_first
from game.viewers import CurtainStep
from scenes.table.look_back import LookBack
from scenes.table.overview import Overview
from sprites.marks import Dot, Pin, Vacated
from sprites.stock import Tag
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


def at_my_turn(game_id="subastral", seats="human,easy,easy", moves=20):
    match = new_match(game_id, seats)
    while match.move_count < moves or match.to_act() or match.movers[-1] == 0:
        match.play(match.computer_move("easy"))
    return Sitting(match)


def rows(sitting):
    return [row for row, _ in sitting.scene._frame.log.page().rows]


def marks_of(sitting, kind):
    return [mark for mark in sitting.scene.marks.marks if isinstance(mark.look, kind)]


def press(sitting, *buttons):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        for button in buttons:
            sitting.send(kind, button=button)
    sitting.tick()


def touch(sitting, start, end=None):
    sitting.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=True)
    sitting.send(pygame.MOUSEMOTION, pos=end or start, touch=True)
    sitting.send(pygame.MOUSEBUTTONUP, pos=end or start, button=1, touch=True)
    sitting.tick()


# Turns

LOG = [
    Line(0, "Ada shuffles for a very long time.", False, 1, 0),
    Line(0, "Ada builds a wall.", False, 2, 0, "Ada builds", 2),
    Line(None, "Winter comes to everybody.", False, 2, 0, "Winter", NEWS),
    Line(1, "Ben draws.", False, 4, 1),
    Line(1, "It is the longest secret of them all.", True, 4, 1),
    Line(1, "Ben goes fishing.", False, 5, 1),
]


def test_a_turn_is_headed_by_its_weightiest_line_or_else_its_longest_public_one():
    turns = [(turn.headline.text, [line.text for line in turn.news]) for turn in latest_first(LOG)]
    assert turns == [("Ben goes fishing.", []), ("Ada builds", ["Winter"])]


def test_a_forced_loss_heads_a_turn_only_if_its_seat_did_nothing_else():
    match = new_match("autumn", "easy,easy,easy")
    while not match.outcome():
        match.play(match.computer_move("easy"))
    with_a_loss = [turn for turn in latest_first(match.log(None)) if any(line.forced for line in turn.lines)]
    played = [turn for turn in with_a_loss if any(" plays " in line.headline for line in turn.lines)]
    assert played
    assert not any(" loses " in turn.headline.text for turn in played)
    assert any(" loses " in turn.headline.text for turn in with_a_loss)


def test_steps_pass_over_silent_moves_and_stop_at_the_ends():
    steps = Steps(LOG, 6)
    assert [steps.move(made, 1) for made in (0, 1, 2, 4, 5, 6)] == [1, 2, 4, 5, 6, 6]
    assert [steps.turn(made, -1) for made in (6, 5, 2, 0)] == [5, 2, 0, 0]
    assert steps.caption(3) == "Ada builds a wall. Winter comes to everybody."


# Marks


def test_a_rivals_hop_leaves_tracks_and_my_own_leaves_none():
    sitting = Sitting(match := new_match("oak", "human,normal"))
    perch = sitting.table.sprite_set.sprites["squirrel/1"].piece.at
    for _ in range(2):
        sitting.table.host.play_for_whoever_acts([m for m in match.legal_moves() if isinstance(m, Hop)][-1])
    sitting.wait()
    assert not {"squirrel/0", "squirrel/1"} & {mark.part_of for mark in marks_of(sitting, Pin)}
    assert {mark.look.colour for mark in marks_of(sitting, Dot)} == {sitting.table.emblems[1].colour}
    assert [mark.at for mark in marks_of(sitting, Vacated)] == [perch]
    assert {mark.part_of for mark in marks_of(sitting, Dot)} == {"squirrel/1"}


def test_marks_last_through_my_turn_and_a_reopened_game_has_the_same():
    sitting = at_my_turn()
    at_first = {mark.part_of for mark in marks_of(sitting, Pin)}
    sitting.make()
    sitting.wait()
    assert sitting.table.match.to_act() == 0
    assert at_first & {mark.part_of for mark in marks_of(sitting, Pin)}
    kept = sitting.table.marks.marks
    assert Sitting(sitting.table.match).table.marks.marks == kept


def test_a_band_in_the_log_lies_just_over_the_turns_since_mine():
    sitting = at_my_turn()
    page = sitting.table._frame.log.page()
    band, band_top = page.divider
    under = [row.emblem for row, top in page.rows if top > band_top and row.is_headline]
    assert (band.emblem, *under) == sitting.table.emblems
    assert Sitting(new_match("subastral", "human,easy")).table._frame.log.page().divider is None


def test_no_frame_of_a_drag_lays_out_a_table_or_a_log(monkeypatch):
    sitting = at_my_turn()
    table = sitting.table
    sitting.carry(sitting.on(table.gesture_input.offer.ready[0]), (300, 300))
    for owner, name in ((table.game, "pieces"), (table.game, "piles"), (table._frame.names, "mentions")):
        monkeypatch.setattr(owner, name, lambda *_: pytest.fail("it was worked out again"))
    for x in (400, 700, 1150):
        sitting.point((x, 600))
    assert table.gesture_input.dragging


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_big_moment_plays_an_effect_unless_motion_is_reduced_and_always_leaves_its_mark(reduced_motion):
    match = new_match("subastral", "human,random")
    while match.view(0).last_round is None:
        match.play(match.legal_moves()[0])
    sitting = Sitting(match.rewound(match.move_count - 1))
    sitting.app.preferences = replace(sitting.app.preferences, reduced_motion=reduced_motion)
    sitting.table.host.play_for_whoever_acts(match.moves[-1])
    sitting.tick(8)
    assert bool(sitting.table.effects.blits()) != reduced_motion
    assert "toll" in sitting.heard
    sitting.wait()
    assert "End card drawn" in [mark.look.text for mark in marks_of(sitting, Tag)]


# The log


def test_turns_are_folded_until_tapped_and_a_finger_scrolls_the_log():
    sitting = at_my_turn(moves=60)
    log = sitting.table._frame.log
    assert all(row.is_headline or row.is_news for row in rows(sitting))
    bottom = (1200, log._layout()[-1].top + 5)
    touch(sitting, bottom)
    assert rows(sitting)[-1].text == log.lines[-1].text
    touch(sitting, (1200, 400), (1200, 505))
    assert log.newer == 5


def test_a_name_in_the_log_is_enlarged_and_found_on_the_table_by_pointer_and_by_keys():
    sitting = at_my_turn()
    table, log = sitting.table, sitting.table._frame.log
    card = table.match.events(None, table.match.move_count - 1)[-1].card  # it has just refilled a cloud
    title = table.match.cards.name(card)
    sitting.key(pygame.K_PAGEUP)
    sitting.key(pygame.K_LEFT)
    by_keys = table.notifications._subject[0], table.log_input.glows
    assert by_keys[0].title == title
    assert by_keys[1]
    assert {table.sprite_set.sprites[key].piece.title for key in by_keys[1]} == {title}
    x, y, *_ = list(log._names_in(log._layout()[-1]))[-1][1]
    sitting.point((500, 300))
    assert not table.log_input.glows
    sitting.point((x + 2, y + 5))
    assert (table.notifications._subject[0], table.log_input.glows) == by_keys


def test_enter_on_a_turn_of_the_log_looks_back_at_it_and_escape_leaves_the_log():
    sitting = at_my_turn()
    sitting.key(pygame.K_PAGEUP)
    sitting.key(pygame.K_ESCAPE)
    assert (sitting.scene, sitting.table._frame.log.chosen) == (sitting.table, None)
    sitting.key(pygame.K_PAGEUP, times=3)
    sitting.key(pygame.K_RETURN)
    assert sitting.scene.made == sitting.table.match.last_turn_ended(0)


# Looking back


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "gamepad"])
def test_a_replay_plays_the_moves_since_my_last_turn_and_comes_back(device):
    sitting = at_my_turn()
    match, moves = sitting.table.match, sitting.table.match.moves
    {
        "mouse": lambda: sitting.use("replay"),
        "finger": lambda: touch(sitting, sitting.place_of("replay")),
        "keys": lambda: sitting.key(pygame.K_r, pygame.KMOD_SHIFT),
        "gamepad": lambda: press(
            sitting, pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_LEFTSTICK
        ),
    }[device]()
    past, seen = sitting.scene, set()
    sitting.wait_until(lambda: seen.add(past.made) or sitting.scene is sitting.table)
    assert seen == set(range(match.last_turn_ended(0), match.move_count + 1))
    assert match.moves == moves


def hands_in(scene):
    return [
        each.piece
        for each in scene.sprite_set.sprites.values()
        if each.piece.face and "hand" in each.piece.key
    ]


def test_with_the_curtain_down_the_past_is_an_onlookers():
    sitting = Sitting(play_on(new_match("subastral", "human,human"), 8))
    assert sitting.policy.curtain is CurtainStep.DOWN
    sitting.key(pygame.K_BACKSPACE)
    assert isinstance(sitting.scene, LookBack)
    assert not hands_in(sitting.scene)
    assert not any(line.secret for line in sitting.scene._frame.log.lines)


def test_a_seat_that_has_no_secrets_now_does_not_show_those_that_it_had():
    match = new_match("subastral", "human,human")
    while match.view(match.to_act()).hand:
        match.play(match.legal_moves()[-1])
    sitting = Sitting(match)
    assert sitting.policy.viewer == match.to_act()
    sitting.key(pygame.K_BACKSPACE)
    sitting.key(pygame.K_HOME)
    assert (sitting.scene.made, hands_in(sitting.scene)) == (0, [])


def test_piles_are_an_onlookers_while_everybody_may_watch_a_seat(monkeypatch):
    match = new_match("subastral", "human,human")
    while match.view(match.to_act()).hand:
        match.play(match.legal_moves()[-1])
    sitting, viewers = Sitting(match), []
    assert (sitting.policy.viewer, sitting.policy.reader) == (match.to_act(), None)
    monkeypatch.setattr(type(sitting.table.game), "piles", lambda _, view: viewers.append(view.seat) or [])
    sitting.key(pygame.K_b)
    assert viewers == [None]


def test_the_key_for_a_replay_can_be_held_and_pressing_it_again_ends_the_replay():
    sitting = at_my_turn()
    for mod in (pygame.KMOD_SHIFT, pygame.KMOD_SHIFT, 0):  # it repeats, and Shift is let go first
        sitting.send(pygame.KEYDOWN, key=pygame.K_r, mod=mod)
    sitting.send(pygame.KEYUP, key=pygame.K_r, mod=0)
    sitting.tick()
    assert isinstance(sitting.scene, LookBack)
    sitting.key(pygame.K_r, pygame.KMOD_SHIFT)
    assert sitting.scene is sitting.table


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_b])
@pytest.mark.parametrize("by_key", [False, True])
def test_hiding_or_walking_away_closes_whatever_shows_my_secrets_and_lowers_the_curtain(key, by_key):
    sitting = Sitting(play_on(new_match("subastral", "human,human"), 8))
    sitting.until_a_decision()
    sitting.key(key)
    assert sitting.scene is not sitting.table
    if by_key:
        sitting.key(pygame.K_v)
    else:
        sitting.send(pygame.WINDOWFOCUSLOST)
    sitting.tick()
    assert (sitting.scene, sitting.policy.curtain) == (sitting.table, CurtainStep.DOWN)


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_b])
def test_a_peek_cannot_be_kept_open_by_looking_back_or_browsing(key):
    sitting = Sitting(play_on(new_match("subastral", "human,human"), 8))
    sitting.table.screen.peek(1 - sitting.table.match.to_act())
    assert hands_in(sitting.table)
    sitting.key(key)
    assert sitting.scene is sitting.table or not hands_in(sitting.scene)
    assert not hands_in(sitting.table)


# Sheets and piles


def test_a_seat_opens_into_its_sheet_with_everybodys_score_and_then_its_piles():
    sitting = at_my_turn()
    match = sitting.table.match
    sitting.click((1130, 125))
    overview = sitting.scene
    assert (type(overview), overview.page) == (Overview, 1)
    totals = [str(match.rules.score_so_far(match.view(None), seat).total) for seat in range(3)]
    assert [row[0] for row in overview.sheets.score_rows] == ["Largest pile", "Second pile", "Sets", "Total"]
    assert list(overview.sheets.score_rows[-1][1:]) == totals
    sitting.use("pile-0")
    assert len(overview.page.cards) == sum(match.view(None).pile_sizes(1))


def test_a_deck_opens_into_the_cards_not_yet_seen_which_keys_can_leaf_through():
    sitting = at_my_turn()
    view = sitting.table.match.view(0)
    touch(sitting, sitting.on("deck"))
    overview = sitting.scene
    in_other_hands = sum(view.hand_sizes[seat] - len(view.seen[seat]) for seat in (1, 2))
    assert len(overview.page.cards) == view.deck + in_other_hands
    first = overview._card_in_focus()
    sitting.key(pygame.K_TAB, times=[each.key for each in overview.controls()].index("page") - 3)
    sitting.key(pygame.K_RIGHT)
    assert overview._card_in_focus().title > first.title


def test_a_deck_that_can_be_drawn_from_is_drawn_from_and_does_not_open():
    match = new_match("subastral", "human,random")
    while match.to_act() or match.view(0).hand or match.view(0).step != "play":
        match.play(match.legal_moves()[-1])
    sitting, made = Sitting(match), match.move_count
    sitting.click(sitting.on("deck"))
    assert (sitting.scene, match.move_count) == (sitting.table, made + 1)


def test_notes_about_the_people_are_each_told_once():
    notes = [Line(None, f"Player {number} is now on a phone.", False, 4, weight=NEWS) for number in (1, 2)]
    turn = Turn(tuple(notes))
    assert not turn.has_details
    assert [turn.headline, *turn.news] == notes
