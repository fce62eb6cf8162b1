"""The list of people, and the small files that are kept like it."""

import json
import shutil

import pytest

import game
from game.errors import BadInput
from game.match import Match, Seating
from game.options import ON_OR_OFF, Option
from game.seats import Seat
from game.storage import roster, save_folder, stored_file
from game.storage.games_night import GamesNight
from game.storage.last_seatings import LastSeatings, Setup
from game.storage.roster import Roster
from game.storage.stored_file import StoredFile
from tests.kit.games import ROOT
from tests.kit.people import enrol, seats_of

SAMPLES = ROOT / "tests" / "samples" / "format-2"
MODELS = [Roster, LastSeatings, GamesNight]


def names(people):
    return [person.name for person in people.listed]


def renamed(people, name, to):
    person = people.named(name)
    return people.editing(person.id, to, person.colour, person.icon)


def test_each_new_person_gets_a_colour_and_an_emblem_of_their_own():
    people = enrol(*"ABCDEFGH").listed
    assert len({each.colour for each in people}) == len({each.icon for each in people}) == 8


def test_a_name_is_the_same_person_in_any_case_or_spacing():
    assert names(enrol("Zoë Lee", "ZOË  LEE", "zoe\u0308 lee")) == ["Zoë Lee"]


def test_names_in_old_saves_join_but_not_the_names_that_the_app_gave():
    seats = (Seat("Ann", "human"), Seat("Player 2", "human"), Seat("Deep Blue", "hard"), Seat("ann", "human"))
    save_folder.new_save(Match(Seating("oak", seats, 1))).write()
    roster.open_file(save_folder.unfinished()[0])
    assert [person.ids for person in roster.open_file().value.people] == [("Ann", "ann")]


def test_a_name_that_is_given_up_can_be_a_new_persons_and_the_old_games_stay_with_the_old():
    people = renamed(enrol("Ann"), "Ann", "Gran").adding("Ann")
    old, new = people.up_to_date([Seat("Ann", "human"), people.named("Ann").seat])
    assert (old.name, new.name) == ("Gran", "Ann")
    assert people.joined_by([Seat("Ann", "human")]) == people


@pytest.mark.parametrize(("name", "reason"), [("bo", "merge"), ("", "needs"), ("Cog", "no name")])
def test_a_name_that_cannot_be_theirs_is_refused(name, reason):
    with pytest.raises(BadInput, match=reason):
        renamed(enrol("Ann", "Bo"), "Ann", name)


def test_merged_people_are_one_but_still_two_seats_of_a_game_that_they_both_played():
    seats = seats_of("Ann,Annie,Bo")
    people = enrol().merging("Annie", into="Ann")
    assert names(people.joined_by(seats)) == ["Ann", "Bo"]
    assert [seat.name for seat in people.up_to_date(seats[1:])] == ["Ann", "Bo"]
    assert people.up_to_date(seats) == seats


def test_somebody_removed_is_not_brought_back_by_their_saves_but_is_by_their_name():
    seats = seats_of("Ann,Bo")
    people = enrol().removing("Ann")
    assert names(people.joined_by(seats)) == ["Bo"]
    assert people.adding("ann").named("Ann").seat == seats[0]


def test_two_copies_of_the_app_keep_each_others_people():
    one, other = roster.open_file(), roster.open_file()
    one.change(lambda people: people.adding("Ann"))
    other.change(lambda people: people.adding("Bo"))
    assert names(roster.open_file().value) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("game_id", "people", "expected"),
    [
        ("oak", None, "Ann,easy,Bo,Cy"),
        ("alliance", None, "Ann,Bo,Cy"),
        ("hex", None, "Ann,Bo"),
        ("oak", 3, "Ann,easy,Bo,Cy"),
        ("oak", 4, "Ann,Bo,Cy,human"),
        ("oak", 1, "Ann,normal"),
    ],
)
def test_the_last_group_is_fitted_to_the_next_game(game_id, people, expected):
    last = LastSeatings().remembering("subastral", Setup(seats_of("Ann,easy,Bo,Cy")))
    seats = last.seats_for(game.load(game_id), enrol(), people)
    assert ",".join(seat.person or seat.player for seat in seats) == expected


@pytest.mark.parametrize(
    ("since", "people", "expected"),
    [
        ("Bo,Ann", None, "Ann,Bo,Cy,Di"),
        ("Ann,hard", None, "Ann,Bo,Cy,Di"),
        ("Bo,Ann", 2, "Bo,Ann"),
        ("Ann,Ed", None, "Ann,Ed"),
    ],
)
def test_a_game_keeps_its_own_group_until_somebody_new_has_played(since, people, expected):
    last = LastSeatings().remembering("oak", Setup(seats_of("Ann,Bo,Cy,Di")))
    seats = last.remembering("hex", Setup(seats_of(since))).seats_for(game.load("oak"), enrol(), people)
    assert ",".join(seat.person or seat.player for seat in seats) == expected


def test_a_remembered_option_that_is_no_longer_a_choice_has_its_default():
    options = [Option(key, key, "", ON_OR_OFF) for key in ("kept", "changed", "new")]
    last = LastSeatings().remembering("hex", Setup((), {"kept": True, "changed": "twice", "gone": True}))
    assert last.settings_for("hex", options) == {"kept": True, "changed": False, "new": False}


def test_the_samples_open_whole(home):
    home.mkdir()
    for model in MODELS:
        shutil.copy(SAMPLES / f"{model.KIND}.json", home)
    people, last, night = (StoredFile(model).value for model in MODELS)
    assert (names(people), people.with_id("Annie").icon) == (["Annabel", "Zoë"], "cat")
    assert [seat.name for seat in last.seats_for(game.load("subastral"), people)] == ["Annabel", "Zoë", "Cog"]
    assert (night.next_round, night.leaders) == (1, [1])


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[:90], "cut off"),
        (lambda text: text.replace('": 1,', '": 2,', 1), "newer"),
        (lambda text: text.replace('"blue"', '"plaid"'), "plaid"),
    ],
)
def test_a_damaged_file_is_named_and_never_written_over(home, model, damage, reason):
    home.mkdir()
    damaged = damage((SAMPLES / f"{model.KIND}.json").read_text())
    (home / f"{model.KIND}.json").write_text(damaged)
    file = StoredFile(model)
    file.change(lambda _: stored_sample(model))
    assert f"{model.KIND}.json" in file.problem
    assert reason in file.problem
    assert (file.value, file.path.read_text()) == (stored_sample(model), damaged)


def stored_sample(model):
    return stored_file.read(SAMPLES / f"{model.KIND}.json", model)


def test_a_list_with_one_name_twice_is_refused(home):
    people = json.loads((SAMPLES / "people.json").read_text())
    people["people"][1]["name"] = "annabel"
    home.mkdir()
    (home / "people.json").write_text(json.dumps(people))
    assert "two people have the name" in roster.open_file().problem
