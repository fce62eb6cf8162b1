import json

import pytest

from game.errors import BadInput, IllegalMove
from game.storage import history, saves
from scenes.menus.results import Results
from scenes.review.scene import Review
from tests.kit.games import new_match, play_on
from tests.kit.people import finished_results
from tests.kit.sitting import Sitting


def resign(sitting, seat, answer="Resign"):
    for control in ("menu", "players", f"resign-{seat}", answer):
        sitting.use(control)


def test_it_asks_first():
    sitting = Sitting(match := new_match("subastral", "human,human"))
    resign(sitting, 0, "Keep playing")
    assert (match.resigned, match.outcome(), match.seats[0].human) == ((), None, True)


def test_the_computer_takes_over_and_the_others_play_on():
    sitting = Sitting(match := new_match("subastral", "human,human,human"), saved=True)
    resign(sitting, 0)
    sitting.wait()
    assert (sitting.policy.awaited, match.outcome()) == (1, None)
    reopened = saves.read(sitting.table.host.autosave.path).match
    assert (reopened.resigned, reopened.seats[0].player) == ((0,), "normal")
    assert "Player 1 resigns. The computer takes over their seat." in [each.text for each in reopened.log(1)]


@pytest.mark.parametrize("moves", [0, 5])
def test_the_last_side_left_wins_and_the_game_reopens_counts_and_is_reviewed(moves):
    match = play_on(new_match("subastral", "human,human", free_take_backs=True), moves)
    sitting = Sitting(match, saved=True)
    resign(sitting, 0)
    sitting.wait()
    assert isinstance(sitting.scene, Results)
    reopened = saves.read(sitting.table.host.autosave.path).match
    assert (reopened.outcome().ending.code, reopened.outcome().winners) == ("resignation", (1,))
    assert (reopened.legal_moves(), reopened.why_not_undo()) == ((), "The game is over.")
    assert [each.won for each in history.standings(finished_results()).values()] == [1, 0]
    assert all(seat.human for seat in (*reopened.rematch(1).seats, *reopened.rewound(0).seats))
    assert (reopened.in_review(moves).outcome(), reopened.rewound(moves).outcome()) == (match.outcome(), None)
    sitting.use("review")
    sitting.wait()
    assert isinstance(sitting.scene, Review)


def test_a_side_plays_on_while_one_partner_is_left():
    match = new_match("alliance", "human,human,human")
    assert [match.winners_without(seats) for seats in ((0,), (2,), (0, 1))] == [None, (0, 1), (2,)]


def test_a_person_who_takes_their_seat_back_is_playing_again():
    match = new_match("subastral", "human,human,human")
    match.resign(0)
    with pytest.raises(IllegalMove, match="still playing"):
        match.resign(0)
    match.reseat(["human"] * 3)
    match.resign(1)
    assert (match.resigned, match.outcome()) == ((1,), None)


def test_a_save_in_which_nobodys_seat_has_resigned_is_refused(tmp_path):
    save = saves.Save(new_match("subastral", "human,human"), tmp_path / "game.json")
    save.path.write_text(json.dumps(json.loads(save.encoded()) | {"resigned": [2]}))
    with pytest.raises(BadInput, match="does not exist"):
        saves.read(save.path)


@pytest.mark.parametrize("game_id", ["geoengineering", "autumn", "arc"])
def test_somebody_who_is_out_does_not_win_when_a_survivor_resigns(game_id):
    for seed in range(50):
        match = new_match(game_id, "human,human,human", seed)
        while not (out := match.rules.knocked_out(match.view(None))) and match.outcome() is None:
            match.play(match.computer_move("random"))
        if match.outcome() is None:
            break
    quitter, survivor = (seat for seat in range(3) if seat not in out)
    match.resign(quitter)
    assert match.outcome().winners == (survivor,)
