"""Who may sit where, and what becomes of a seat as phones and games come and go."""

import json
import shutil

import pytest

from game.storage import known_phones, save_folder, saves
from scenes.menus import phones as phones_menu
from scenes.phones.room import MOST_TABS, Room
from scenes.ui.dialog import Dialog
from tests.kit.games import ROOT, new_match, play_on
from tests.kit.phones import LocalRoom, without_drawing
from tests.kit.sitting import Sitting


@pytest.fixture(autouse=True)
def undrawn(monkeypatch):
    without_drawing(monkeypatch)


def at_a_table(seats="human,human", game_id="subastral", **settings):
    sitting = Sitting(new_match(game_id, seats, **settings), saved=True)
    return sitting, LocalRoom(sitting)


def at_the_seating(game_id="subastral"):
    sitting = Sitting()
    sitting.use(game_id)
    return sitting, LocalRoom(sitting)


def free_seats(phone):
    return [line["seat"] for line in phone.page["seats"] if line["state"] == "free"]


def hand(phone):
    return [piece["title"] for piece in phone.page["hand"]]


def take_a_turn(phone):
    while phone.page["yourTurn"]:
        phone.make()


# Joining


def test_the_code_admits_a_phone_to_the_free_seats_and_shows_it_no_table():
    _, local = at_a_table("human,normal,human")
    local.join(0)
    stranger = local.connect(code=f" {local.room.code[:3].lower()} {local.room.code[3:]} ")
    assert free_seats(stranger) == [2]
    for seat in (0, 1, 3):
        stranger.send(type="sit", seat=seat)
        assert stranger.refusals() == ["That seat is not free."]
    for request in ({"type": "enlarge", "piece": "hand"}, {"type": "undo", "table": 1, "position": 0}):
        stranger.send(**request)
        assert len(stranger.refusals()) == 1
    assert {message["type"] for message in stranger.messages} == {"admitted", "lobby", "pictures", "refusal"}


def test_a_phone_has_one_seat_and_a_long_secret_that_is_not_written_down():
    _, local = at_a_table()
    one, other = local.connect(), local.connect()
    for seat in (0, 1):
        one.send(type="sit", seat=seat)
    assert one.refusals() == ["This phone has a seat already. Only the big screen can free it."]
    other.send(type="sit", seat=1)
    assert (one.page["seat"], other.page["seat"]) == (0, 1)
    assert len(one.secret) * 6 >= 128
    assert one.secret != other.secret
    assert one.secret not in known_phones.path().read_text()


def test_in_mid_game_a_seat_can_be_taken_only_while_the_big_screen_shows_the_code():
    sitting, local = at_a_table()
    local.room.code_is_showing = False
    late = local.join(1)
    assert "choose Phones" in late.refusals()[0]
    assert free_seats(late) == []
    for control in ("menu", "phones"):
        sitting.use(control)
    late.send(type="sit", seat=1)
    assert late.page["seat"] == 1
    assert sitting.table.match.log(None)[-1].text == "Player 2 is now playing on a phone."


def test_the_code_goes_from_the_big_screen_when_the_last_seat_is_taken():
    sitting, local = at_a_table()
    phones_menu.open_menu(sitting.app)
    for seat, scene in ((0, phones_menu.PhonesMenu), (1, type(sitting.table))):
        local.join(seat)
        sitting.tick()
        assert type(sitting.scene) is scene


def test_phones_fill_the_seating_screen_with_their_names_and_come_to_the_table():
    sitting, local = at_the_seating()
    phones = [local.join(seat, name) for seat, name in enumerate(("Ann", " Be\u0301a ", "<b>Cy</b>"))]
    phones[0].send(type="rename", name="Béa")
    assert "Another seat is called Béa" in phones[0].refusals()[0]
    phones[0].send(type="rename", name="Annie")
    assert {"free-0", "free-1", "free-2"} <= {control.key for control in sitting.scene.controls()}
    sitting.use("start")
    assert [(seat.name, seat.human) for seat in sitting.table.match.seats] == [
        (name, True) for name in ("Annie", "Béa", "<b>Cy</b>")
    ]
    assert [phone.page["seat"] for phone in phones] == [0, 1, 2]
    assert not sitting.policy.waiting


def test_a_phones_way_of_writing_a_name_is_the_same_name():
    sitting, local = at_the_seating()
    local.join(0, "O'Neil \U0001f469\u200d\U0001f52c")
    assert sitting.scene.seats[0].name == "O'Neil \U0001f469\U0001f52c"
    assert "Another seat is called" in local.join(1, "o\u2019neil  \U0001f469\U0001f52c").refusals()[0]


@pytest.mark.parametrize("name", ["x" * 25, "a\x00b", "\u202e"])
def test_a_name_that_a_seat_cannot_bear_is_refused(name):
    _, local = at_the_seating()
    assert local.join(0, name).refusals() == ["A name is 1 to 24 printable characters."]
    assert local.room.phones == {}


@pytest.mark.parametrize("decks", ["preset", "built"])
def test_a_kings_empire_is_chosen_from_the_phone_of_whoever_is_asked(decks):
    sitting, local = at_the_seating("kings")
    phones = [local.join(seat, name) for seat, name in enumerate(("Ann", "Bob"))]
    sitting.scene._settings["decks"] = decks
    sitting.use("start")
    chosen = []
    for asked, waiting, index in ((*phones, 2), (*reversed(phones), 0)):
        title = asked.page["answers"][index]["title"]
        waiting.send(type="choose", answer=index, title=title)
        assert waiting.refusals()[0].endswith("is choosing.")
        asked.send(type="choose", answer=index, title=title)
        chosen.append(title.removeprefix("Preset: "))
    assert [realm.name for realm in sitting.table.match.view(None).realms] == chosen


# Playing


def test_a_phone_cannot_move_out_of_turn_or_twice_with_one_tap():
    sitting, local = at_a_table()
    first, second = local.join_all()
    piece, target = next(first.buttons())
    second.ask("gesture", piece=piece, target=target)
    assert second.refusals() == ["It is Player 1's turn."]
    tap = json.dumps({"type": "gesture", "table": 1, "position": 0, "piece": piece, "target": target})
    for _ in range(2):
        first.send_raw(tap)
    assert "The table has changed" in first.refusals()[0]
    first.send_raw(tap)
    assert "The table has changed" in first.refusals()[0]
    assert sitting.table.match.move_count == 1


def test_an_illegal_gesture_gets_the_rule():
    sitting, local = at_a_table()
    phone, (move, *_) = local.join(0), sitting.table.match.legal_moves()
    piece, _ = phone.moves()[move]
    wrong = move.cloud % 6 + 1
    phone.ask("gesture", piece=piece, target=f"cloud/{wrong}")
    assert phone.refusals() == [sitting.table.match.why_not(type(move)(move.card, wrong))]


def test_only_its_own_move_can_be_undone_from_a_phone_and_none_of_a_phones_from_the_big_screen():
    sitting, local = at_a_table(free_take_backs=True)
    first, second = local.join_all()
    first.make()
    assert (first.page["mayUndo"], second.page["mayUndo"]) == (True, False)
    second.ask("undo")
    sitting.use("undo")
    assert "Player 1 moved last" in second.refusals()[0]
    assert sitting.table.match.move_count == 1
    first.ask("undo")
    assert sitting.table.match.move_count == 0


def test_a_hint_shows_on_the_phone_that_asked_and_nowhere_else():
    sitting, local = at_a_table()
    first, second = local.join_all()
    first.ask("hint")
    sitting.tick()
    assert tuple(first.page["hint"]["keys"]) in set(first.buttons())
    assert (second.page["hint"], sitting.table.gesture_input.hint) == (None, None)
    best = first.page["hint"]
    assert best["sentence"] not in "".join(second.frames) + sitting.table._frame._prompt.text
    first.ask("hint")
    sitting.tick()
    assert first.page["hint"]["runnerUp"]
    assert first.page["hint"]["keys"] != best["keys"]
    first.make()
    assert first.page["hint"] is None


def test_a_hint_marks_the_leaf_to_hop_to_and_not_the_squirrel_that_makes_every_hop():
    sitting = Sitting(new_match("oak", "human,human"))
    phone = LocalRoom(sitting).join_all()[sitting.table.match.to_act()]
    sitting.wait()
    marked = []
    for _ in range(2):
        phone.ask("hint")
        sitting.tick()
        marked.append(phone.page["hint"]["keys"][0])
    assert marked[0] != marked[1]


def test_the_big_screen_gives_no_hint_for_a_seat_on_a_phone_even_if_it_could_make_the_move():
    sitting = Sitting(new_match("oak", "human,human"))
    LocalRoom(sitting).join_all()
    sitting.wait()
    assert sitting.table.screen.viewer_acts
    sitting.use("hint")
    assert (sitting.table.screen.hint, sitting.table.gesture_input.hint) == (None, None)
    assert "on your phone" in sitting.table.notifications.notice


def test_at_a_mixed_table_the_curtain_is_only_for_the_person_without_a_phone():
    sitting, local = at_a_table("human,human,normal")
    phone = local.join(0)
    assert (sitting.policy.waiting, sitting.policy.viewer) == (False, None)
    take_a_turn(phone)
    sitting.wait()
    assert sitting.policy.awaited == 1
    while sitting.table.match.to_act() == 1:
        sitting.until_a_decision()
        sitting.make()
    sitting.finish_the_turn()
    assert (phone.page["yourTurn"], sitting.policy.waiting, sitting.policy.viewer) == (True, False, None)
    take_a_turn(phone)
    sitting.wait()
    assert sitting.policy.awaited == 1


def test_a_public_decision_can_be_made_from_the_big_screen_too():
    sitting, local = at_a_table(game_id="hex")
    phones, match = local.join_all(), sitting.table.match
    sitting.until_a_decision()
    sitting.make(match.legal_moves()[0])
    assert [phone.page["position"] for phone in phones] == [1, 1]


def test_the_hand_of_the_only_person_leaves_the_big_screen_when_they_take_a_phone():
    sitting, local = at_a_table("human,normal")
    assert sitting.table.screen.snapshot.view.hand
    local.join(0)
    assert not sitting.table.screen.snapshot.view.hand


def test_partners_see_each_others_cards_and_the_enemy_sees_neither():
    sitting, local = at_a_table("human,human,human", "alliance")
    held = [{piece["key"] for piece in phone.page["hand"]} for phone in local.join_all()]
    view = sitting.table.match.view(0)
    assert len(held[0] & held[1]) >= sum(map(len, view.hands)) > max(map(len, view.hands))
    assert not any(key.startswith("card/") for key in held[0] & held[2])


# Coming and going


def test_a_phone_that_comes_back_with_its_secret_needs_no_code_and_has_missed_nothing():
    sitting, local = at_a_table()
    first, second = local.join_all()
    secret = second.secret
    second.disconnect()
    local.room.code_is_showing = False
    take_a_turn(first)
    assert "Wake your phone" in sitting.table._frame._prompt.text
    again = local.connect(code="", secret=secret)
    assert again.page["yourTurn"]
    assert again.log == [line.text for line in sitting.table.match.log(1)]


def test_every_tab_of_a_phone_follows_the_game_and_the_oldest_gives_way():
    _, local = at_a_table()
    tabs = [local.join(0)]
    tabs += [local.connect(secret=tabs[0].secret) for _ in range(MOST_TABS)]
    tabs[-1].make()
    assert tabs[0].page["type"] == "dismissed"
    assert {tab.page["position"] for tab in tabs[1:]} == {1}


def test_only_the_big_screen_frees_a_seat_and_then_the_old_phone_has_nothing():
    sitting, local = at_a_table()
    old, _ = local.join_all()
    secret, cards = old.secret, hand(old)
    for control in ("menu", "phones", "free-0"):
        sitting.use(control)
    assert (old.page["type"], old.secret) == ("lobby", "")
    assert local.connect(code="", secret=secret).page["type"] == "code"
    assert sitting.policy.awaited == 0
    assert hand(local.join(0)) == cards
    sitting.tick()
    assert [line.text for line in saves.read(sitting.table.host.autosave.path).match.log(None)][-2:] == [
        "Player 1's seat was freed from its phone.",
        "Player 1 is now playing on a phone.",
    ]


def test_stopping_brings_the_curtain_back():
    sitting, local = at_a_table()
    local.join_all()
    for control in ("menu", "phones", "stop-phones"):
        sitting.use(control)
    assert (Room.of(sitting.app), sitting.policy.awaited, sitting.scene) == (None, 0, sitting.table)


def test_phones_follow_their_people_into_a_rematch_and_into_another_game():
    sitting, local = at_a_table()
    phones, match = [local.join(0, "Ann"), local.join(1, "Bob")], sitting.table.match
    phones[0].ask("rematch")
    assert phones[0].refusals() == ["This game is not over yet."]
    while not match.outcome():
        phones[match.to_act()].make()
    phones[0].ask("rematch")
    assert sitting.table.match is match
    phones[1].ask("rematch")
    assert [seat.name for seat in sitting.table.match.seats] == ["Bob", "Ann"]
    assert [phone.page["seat"] for phone in phones] == [1, 0]
    phones[1].send(type="undo", table=1, position=0)
    assert "Another game has begun" in phones[1].refusals()[0]
    for control in ("menu", "library", "autumn", "start"):
        sitting.use(control)
    assert [phone.page["seats"][phone.page["seat"]]["name"] for phone in phones] == ["Ann", "Bob"]
    assert all(seat.human for seat in sitting.table.match.seats)


def test_after_a_restart_the_app_offers_phones_again_and_each_gets_its_own_seat_with_no_scan():
    sitting, local = at_a_table()
    phones = [local.join(0, "Ann"), local.join(1, "Bob")]
    take_a_turn(phones[0])
    before = [(phone.secret, hand(phone)) for phone in phones]
    sitting.table.closed()
    again = Sitting()
    again.use("continue-0")
    assert (type(again.scene), again.scene.title, Room.of(again.app)) == (Dialog, "Use phones again?", None)
    local = LocalRoom(again)
    local.room.code_is_showing = False
    for secret, cards in reversed(before):
        assert hand(local.connect(code="STALE", secret=secret)) == cards


def test_a_name_does_not_get_a_phone_into_a_game_that_it_was_never_in():
    sitting, local = at_a_table()
    local.room.code_is_showing = False
    other = save_folder.new_save(play_on(new_match("co2", "human,human,human"), 1))
    other.write()
    for control in ("menu", "phones"):
        sitting.use(control)
    phones = local.join_all()
    phones[0].make()
    sitting.tick()
    own = sitting.table.host.autosave.path
    for path, pages in ((other.path, ["lobby", "lobby"]), (own, ["table", "table"])):
        sitting.app.go_home()
        sitting.tick()
        sitting.app.open_file(path)
        assert [phone.page["type"] for phone in phones] == pages
    assert [phone.page["seat"] for phone in phones] == [0, 1]


def test_the_person_at_the_big_screen_keeps_a_chair_in_the_next_game():
    sitting, local = at_a_table()
    local.join(1, "Ann")
    for control in ("menu", "library", "autumn"):
        sitting.use(control)
    assert [(seat.name, seat.human) for seat in sitting.scene.seats] == [("Player 1", True), ("Ann", True)]


def test_the_lobby_names_the_sides_as_they_are_for_the_players_so_far():
    _, local = at_the_seating("alliance")
    assert [line["role"] for line in local.connect().page["seats"]] == ["Alliance", "Rome", "Rome"]


def test_a_finished_game_cannot_be_reopened_from_a_phone_under_its_results():
    sitting, local = at_a_table(free_take_backs=True)
    phones, match = local.join_all(), sitting.table.match
    while not match.outcome():
        last = phones[match.to_act()]
        last.make()
    last.ask("rematch")
    sitting.wait()
    last.ask("undo")
    assert (last.refusals(), bool(match.outcome())) == (
        ["The big screen is showing the results. Close them there first."],
        True,
    )
    sitting.use("table")
    last.ask("undo")
    last.make()
    assert last.page["results"]["wantRematch"] == []


def test_the_sample_list_of_phones_still_gives_its_phone_a_seat(home):
    home.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests" / "samples" / "format-2" / "phones.json", known_phones.path())
    sitting, local = at_the_seating()
    local.connect(code="", secret="a-sample-secret")
    assert (local.room.phones, sitting.scene.seats[0].name) == ({0: True}, "Ann")


def test_a_damaged_list_of_phones_is_named_and_left_alone(home):
    home.mkdir(exist_ok=True)
    known_phones.path().write_text("{")
    _, local = at_a_table()
    assert local.join(0).page["seat"] == 0
    assert "phones.json" in local.room.problem
    assert known_phones.path().read_text() == "{"


def test_a_note_in_the_log_outlasts_the_undoing_of_the_moves_before_it():
    match = play_on(new_match("hex", "human,human", free_take_backs=True), 2)
    match.log(None)
    match.note("Ann is now playing on a phone.")
    match.undo()
    play_on(match, 3)
    assert [line.text for line in match.log(None)].count("Ann is now playing on a phone.") == 1


def test_a_phone_knows_its_person_after_a_restart_and_a_change_of_name():
    sitting, local = at_the_seating()
    secret = [local.join(seat, name) for seat, name in enumerate(("Ann", "Bo"))][1].secret
    for control in ("start", "menu", "library", "people", "person-Bo", "name"):
        sitting.use(control)
    sitting.type("b")
    sitting.use("back")
    again, local = at_the_seating("oak")
    local.connect(code="", secret=secret)
    again.tick()
    assert (local.room.phones, [seat.name for seat in again.scene.seats]) == ({1: True}, ["Ann", "Bob"])


def test_phones_follow_their_people_into_a_games_night():
    sitting, local = at_the_seating()
    phones = [local.join(seat, name) for seat, name in enumerate(("Ann", "Bo"))]
    for control in ("start", "menu", "library", "night", "oak", "hex", "begin", "play"):
        sitting.use(control)
    assert [(phone.page["type"], phone.page["seat"]) for phone in phones] == [("table", 0), ("table", 1)]


def test_a_newcomer_on_a_phone_gets_each_note_there_once():
    sitting, local = at_the_seating()
    phones, prompts = [local.join(seat, name) for seat, name in enumerate(("Ann", "Bo"))], []
    sitting.use("start")
    for _ in range(8):
        phone = phones[sitting.table.match.to_act()]
        prompts += [phone.page["prompt"]] * (phone is phones[0])
        phone.make()
    assert ["A low card leaves more piles" in prompt for prompt in prompts[:3]] == [True, False, False]
    assert sitting.table.screen.coach.note is None
