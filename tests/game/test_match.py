import pytest

import game
from game.chance import Chance
from game.lab.simulation import play_out, series
from game.rules.hex.moves import Explore
from game.seats import Seat
from tests.kit.games import new_match, play_on


def test_chance_is_splitmix64_on_every_platform():
    chance = Chance.seeded(1234567)
    assert [chance.bits(), chance.bits()] == [6457827717110365317, 3203168211198807973]


def test_a_shuffle_favours_no_order():
    chance, counts = Chance.seeded(0), {}
    for _ in range(6000):
        chance.shuffle(cards := [1, 2, 3])
        counts[tuple(cards)] = counts.get(tuple(cards), 0) + 1
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_undo_and_redo_of_ones_own_move():
    match = new_match("subastral", "human,human")
    before = match.view(0), match.log(0)
    after = play_on(match, 1).view(0), match.log(0)
    match.undo()
    assert (match.view(0), match.log(0)) == before
    match.redo()
    assert (match.view(0), match.log(0)) == after
    assert match.why_not_redo()


def test_a_new_move_forgets_what_was_undone():
    match = play_on(new_match("subastral", "human,human"), 1)
    match.undo()
    match.play(match.legal_moves()[-1])
    assert match.why_not_redo() == "No move has been taken back."


def test_undo_stops_at_a_tile_that_was_revealed():
    match = play_on(new_match("hex", "human,human"), 4)  # pay, draw, place, expand
    for _ in range(4):
        match.undo()
    assert match.move_count == 2
    assert match.why_not_undo() == "That move revealed or rolled something, so it stands."


def test_undo_stops_at_someone_elses_move():
    match = play_on(new_match("hex", "human,human"), 5)
    for _ in range(3):
        match.undo()
    assert (match.move_count, match.why_not_undo()) == (
        4,
        "Someone else has moved since, so that move stands.",
    )
    against_computer = play_on(new_match("hex", "human,normal", first="castle"), 5)
    assert against_computer.why_not_undo() == "Someone else has moved since, so that move stands."


def test_free_take_backs_pass_reveals_and_the_computers_moves():
    match = play_on(new_match("hex", "human,normal", free_take_backs=True, first="castle"), 8)
    latest = match.view(0)
    match.undo()
    assert (match.move_count, match.to_act()) == (3, 0)
    match.redo()
    assert match.view(0) == latest
    for _ in range(3):
        match.undo()
    assert match.legal_moves() == [Explore()]


def test_the_log_shows_a_drawn_card_to_its_owner_alone():
    match = play_out(new_match("subastral", "random,random"))
    secrets = {seat: [line for line in match.log(seat) if line.secret] for seat in (0, 1, None)}
    assert secrets[None] == []
    assert {line.seat for line in secrets[0]} == {0}
    assert {line.seat for line in secrets[1]} == {1}


def test_a_rematch_moves_everyone_up_a_seat():
    match = new_match("subastral", "human,normal,random")
    assert [seat.player for seat in match.rematch(1).seats] == ["normal", "random", "human"]


@pytest.mark.parametrize("name", ["", "  ", "two\nlines", "\x1b[31m", "x" * 25])
def test_a_name_is_short_printable_text(name):
    with pytest.raises(game.BadInput, match="printable"):
        Seat(name, "human")


@pytest.mark.parametrize(
    ("winners", "seats", "decided"), [((), 2, False), ((0, 1), 2, False), ((0, 1), 3, True), ((0,), 1, True)]
)
def test_a_game_is_decided_unless_nobody_or_all_of_several_win(winners, seats, decided):
    assert game.Outcome(winners, "", (game.Score(()),) * seats, 1).decided is decided


@pytest.mark.parametrize("game_id", ["hex", "subastral"])
def test_normal_beats_random(game_id):
    matches = series(game_id, ["normal", "random"], 10, 0, {})
    assert (
        sum(match.seats[seat].player == "normal" for match in matches for seat in match.outcome().winners)
        >= 8
    )
