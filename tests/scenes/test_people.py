"""Seating people, keeping the list of them, and choosing a game for them."""

import shutil
from datetime import date

import pygame
import pytest

from game import deals
from game.deals import Deal
from game.storage import roster, save_folder
from scenes.commands.check import check
from scenes.menus.game_facts import GameCard
from scenes.menus.library import Library
from scenes.ui.emblems import emblem_of, emblems_of
from tests.kit.games import ROOT, run_python
from tests.kit.people import enrol, finish_at_the_table, finished_game, keep, seats_of
from tests.kit.sitting import Sitting


def use(sitting, *keys):
    for key in keys:
        sitting.use(key)
    return sitting


def write(sitting, key, text):
    sitting.use(key)
    sitting.key(pygame.K_a, pygame.KMOD_LCTRL)
    sitting.type(text)


def who(seats):
    return ",".join(seat.name if seat.person else seat.player for seat in seats)


def listed():
    return [person.name for person in roster.open_file().value.listed]


def keys(sitting):
    return {control.key for control in sitting.scene.controls()}


def test_a_returning_group_of_four_makes_its_first_move_in_four_clicks():
    first = use(Sitting(), "subastral", "count", "count", "take_backs")
    for seat, name in enumerate(("Ann", "Bo", "Cy", "Di")):
        write(first, f"name-{seat}", name)
    first.use("start")
    again = use(Sitting(), "subastral", "start")
    again.wait()
    again.use("main")  # which lifts the curtain
    again.wait()
    again.make()  # with one drag
    match = again.table.match
    assert (who(match.seats), match.seating.free_take_backs, match.move_count) == ("Ann,Bo,Cy,Di", True, 1)


def test_a_returning_group_keeps_its_empires_until_it_asks_to_choose_again():
    def empires(sitting):
        return [realm.name for realm in sitting.table.match.view(None).realms]

    first = use(Sitting(), "kings", "count", "count")
    for seat, name in enumerate(("Ann", "Bo", "Cy", "Di")):
        write(first, f"name-{seat}", name)
    assert "choose" not in keys(first)
    chosen = empires(use(first, "start", "preset/2", "preset/0", "preset/3"))
    assert empires(use(Sitting(), "kings", "start")) == chosen
    assert empires(use(Sitting(), "kings", "choose", "preset/0", "preset/2", "preset/3"))[:2] == chosen[1::-1]


def test_tab_goes_from_one_name_to_the_next():
    sitting = use(Sitting(), "subastral", "name-0")
    sitting.type("Mum")
    sitting.key(pygame.K_TAB)
    sitting.type("Dad")
    assert who(sitting.scene.seats) == "Mum,Dad"


def tap(sitting, key):
    sitting.click_in_series(sitting.place_of(key), 1, touch=True)


def by_gamepad(sitting, key):
    """RB goes from one control to the next, and A uses it."""
    order = [None, *(control.key for control in sitting.scene.controls())]
    steps = (order.index(key) - order.index(sitting.scene.focused)) % (len(order) - 1)
    for button in [pygame.CONTROLLER_BUTTON_RIGHTSHOULDER] * steps + [pygame.CONTROLLER_BUTTON_A]:
        sitting.send(pygame.CONTROLLERBUTTONDOWN, button=button)
        sitting.send(pygame.CONTROLLERBUTTONUP, button=button)
    sitting.tick()


@pytest.mark.parametrize("work", [tap, by_gamepad])
def test_an_evening_needs_only_a_finger_or_a_gamepad(work):
    enrol("Ann")
    sitting = Sitting()

    def go_through(*controls):
        for key in controls:
            work(sitting, key)

    go_through("night", "people")
    x, y = sitting.place_of("new")
    if work is tap:
        sitting.click_in_series((x + 175, y), 1, touch=True)  # on its pencil
    else:
        go_through("new")
    go_through("letter-1", "letter-14", "done", "add", "cat", "back")
    go_through("person-Ann", "person-Bo", "hex", "oak", "begin", "play")
    finish_at_the_table(sitting)
    sitting.wait()
    go_through("night", "back", "history", "Head to head")
    assert [row.label for row in sitting.scene._table.rows] in (["Ann v Bo"], ["Bo v Ann"])
    go_through("back", "subastral", "person-Ann", "deal", "start")
    seating = sitting.table.match.seating
    assert (who(seating.seats), seating.seats[1].icon) == ("normal,Bo", "cat")
    assert deals.day_of(seating.seed)


def test_enter_goes_from_one_name_to_the_next_and_then_to_the_start():
    sitting = use(Sitting(), "subastral", "empty-2")
    assert sitting.scene.focused == "name-2"
    sitting.use("name-0")
    for name in ("Ann", "Bo", "Cy"):
        sitting.type(name)
        sitting.key(pygame.K_RETURN)
    sitting.key(pygame.K_RETURN)
    assert who(sitting.table.match.seats) == "Ann,Bo,Cy"


@pytest.mark.parametrize(
    ("typed", "kept", "typed_later"),
    [
        ("Zoe\u0308", "Zoë", "ZOË"),
        ("  Mary   Ann ", "Mary Ann", "mary ann"),
        ("Mum \u2764\ufe0f", "Mum \u2764\ufe0f", "mum \u2764"),
        ("<b>Bo</b> & {0} %s", "<b>Bo</b> & {0} %s", "<B>BO</B> & {0} %S"),
        ("Wolfgang Maximilian Wunderwald", "Wolfgang Maximilian Wund", "wolfgang maximilian wunderwald"),
    ],
)
def test_a_name_is_kept_as_typed_and_cannot_sit_twice_in_another_spelling(typed, kept, typed_later):
    sitting = use(Sitting(), "people")
    sitting.type(typed)
    sitting.key(pygame.K_RETURN)
    use(sitting, "back", "hex", f"person-{kept}")
    write(sitting, "name-1", typed_later)
    assert f"Two players are called {kept}." in use(sitting, "start").scene.notice
    assert listed() == [kept]


def test_a_click_seats_a_person_and_another_frees_their_seat():
    enrol("Ann", "Bo", "Cy", "Di")
    sitting = use(Sitting(), "alliance", "person-Cy")
    assert who(sitting.scene.seats) == "Cy,normal"
    use(sitting, "person-Ann", "person-Bo", "person-Di")
    assert (who(sitting.scene.seats), "seats only 3" in sitting.scene.notice) == ("Cy,Ann,Bo", True)
    assert who(use(sitting, "person-Cy", "person-Ann").scene.seats) == "normal,Bo"
    assert who(use(sitting, "person-Bo").scene.seats) == "normal,human"


def test_a_name_in_a_computers_seat_makes_it_a_persons_and_comes_back_after_a_computer():
    sitting = use(Sitting(), "hex")
    write(sitting, "name-1", " Bo ")
    assert who(sitting.scene.seats) == "human,Bo"
    assert who(use(sitting, "player-1").scene.seats) == "human,easy"
    sitting.key(pygame.K_LEFT)
    assert (who(sitting.scene.seats), listed()) == ("human,Bo", [])
    assert (who(use(sitting, "start").table.match.seats), listed()) == ("human,Bo", ["Bo"])


def test_hands_are_an_option_only_where_there_are_secrets():
    sitting = use(Sitting(), "hex")
    assert "open_hands" not in keys(sitting)
    assert "open_hands" in keys(use(sitting, "back", "subastral"))


def test_people_bring_their_emblems_to_the_table_and_no_two_seats_look_alike():
    ann, bo, computer = seats_of("Ann,Bo,easy")
    twin = enrol().editing("Bo", "Bo", "yellow", ann.icon).named("Bo").seat
    emblems = emblems_of([twin, ann, computer])
    assert emblems[0] == emblem_of("yellow", ann.icon)
    assert emblems[1].colour == emblem_of(ann.colour, ann.icon).colour
    assert len({each.colour for each in emblems}) == len({each.icon for each in emblems}) == 3
    assert emblems_of([bo, ann]) == (emblem_of(bo.colour, bo.icon), emblem_of(ann.colour, ann.icon))


def test_a_journal_in_subastral_bears_its_owners_emblem():
    match = finished_game("subastral", "Ann,Bo").rewound(0)
    match.set_seats(match.seats[::-1])
    scene = Sitting(match).table.game
    for each in (scene, scene.for_onlookers()):
        page = next(piece.look for piece in each.pieces(match.view(None)) if piece.key == "journal/0")
        assert page.emblem == emblem_of("blue", "circle")


def test_a_new_name_and_emblem_follow_a_person_into_a_saved_game_and_the_history():
    keep(finished_game("hex", "Ann,Bo").rewound(4))
    keep(finished_game("hex", "Ann,Bo"))
    sitting = use(Sitting(), "people", "cat", "red")
    write(sitting, "name", "Gran")
    use(sitting, "back", "history")
    assert {row.label for row in sitting.scene._table.rows} == {"Gran", "Bo"}
    seat = use(sitting, "back", "continue-0").table.match.seats[0]
    assert (seat.name, seat.colour, seat.icon) == ("Gran", "red", "cat")


def test_people_are_added_merged_and_removed():
    keep(finished_game("hex", "Ann,Bo"))
    keep(finished_game("hex", "Annie,Bo"))
    sitting = use(Sitting(), "people")
    write(sitting, "new", "bo")
    assert "on the list already" in use(sitting, "add").scene.notice
    write(sitting, "new", "Cy")
    use(sitting, "add", "person-Annie", "merge", "person-Ann", "Merge them")
    assert (listed(), sitting.scene._standing.played) == (["Ann", "Bo", "Cy"], 2)
    use(sitting, "person-Bo", "remove", "Remove them", "back", "people")
    assert (listed(), len(save_folder.files())) == (["Ann", "Cy"], 2)


def test_every_one_of_many_people_can_be_reached():
    enrol(*(f"P{number}" for number in range(20)))
    sitting = use(Sitting(), "hex", "page", "page", "person-P19")
    assert who(sitting.scene.seats) == "P19,normal"


@pytest.mark.parametrize("file", ["people.json", "seatings.json"])
def test_a_damaged_file_is_named_and_the_game_is_played_and_saved_all_the_same(home, file):
    keep(finished_game("hex", "Ann,Bo"))
    (home / file).write_text("{")
    sitting = use(Sitting(), "hex")
    assert file in sitting.scene.notice
    use(sitting, "person-Bo", "start").until_a_decision()
    sitting.make()
    assert (who(save_folder.unfinished()[0][0].label.seats), (home / file).read_text()) == ("Bo,normal", "{")


def test_the_library_shades_what_does_not_suit_and_seats_as_many_as_it_was_told():
    sitting = use(Sitting(), *["how-many"] * 5, *["how-long"] * 2)
    suitable = [
        each for each in ("hex", "subastral", "oak", "co2") if not sitting.scene._why_unsuitable(each)
    ]
    assert suitable == ["subastral", "oak"]
    assert who(use(sitting, "oak").scene.seats) == ",".join(["human"] * 5)


def test_resting_on_a_box_shows_its_card_until_the_pointer_leaves():
    sitting = Sitting()
    for key, cards in (("arc", [GameCard("arc")]), ("history", [])):
        sitting.point(sitting.place_of(key))
        sitting.wait()
        assert [look for look, _ in sitting.scene._over_the_controls()] == cards
    assert isinstance(sitting.scene, Library)


def test_the_library_loads_no_game_and_its_first_frame_loads_nothing_about_people(home):
    script = (
        "import sys; from scenes import launch; app = launch.assemble(launch.open_window((1280, 720)));"
        "app.present(); early = [m for m in sys.modules if m.endswith(('guide', 'roster', 'stored_file'))];"
        "app.frame(0); print(early + [m for m in sys.modules if m.startswith('game.rules.')])"
    )
    run_python("-c", script)  # the first launch from source draws the boxes
    assert run_python("-c", script).stdout.splitlines()[-1] == "[]"


def test_the_deal_of_the_day_is_the_same_in_another_home(home):
    seating = use(Sitting(), "subastral", "deal", "start").table.match.seating
    shutil.rmtree(home)
    assert use(Sitting(), "subastral", "deal", "start").table.match.seating == seating
    assert deals.day_of(seating.seed) <= date.today()


def test_a_friends_code_opens_its_game_with_its_deal_and_is_not_dealt_to_another_number():
    deal = Deal("subastral", 3, {}, 12345)
    sitting = use(Sitting(), "hex", "code")
    sitting.type(deal.code[:-1])
    assert "has a mistake" in use(sitting, "use").scene.notice
    sitting.type(deal.code[-1])
    assert "is for 3 players" in use(sitting, "use", "count", "start").scene.notice
    assert Deal.of(use(sitting, "count", "count", "count", "start").table.match.seating) == deal


def test_check_knows_the_new_files():
    for kind in ("people", "seatings", "night"):
        assert "sound" in check(ROOT / "tests" / "samples" / "format-2" / f"{kind}.json", None).description
