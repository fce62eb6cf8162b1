"""What is counted from finished games: wins, bests, head-to-head records, and a games night's table."""

import json

import pytest
from msgspec.structs import replace

from game.match import Match, Seating
from game.storage import history, records, save_folder, saves
from game.storage.games_night import GamesNight
from game.storage.history import Best, HeadToHead, Standing
from game.storage.saves import Label
from tests.kit.games import ROOT, new_match
from tests.kit.people import enrol, finished_game, finished_results, keep, played_to_the_end, seats_of


def label(players, scores, game="subastral", **details):
    """A finished game that the highest score won."""
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    facts = {"game": game, "seats": seats_of(players), "finished": True, "winners": winners, "scores": scores}
    return replace(Label.of(new_match("hex", "human,human")), **facts | details)


def results(*labels):
    """Of games that are given in the order in which they were played."""
    return history.results(reversed(labels), enrol())


def broken_by_the_last(*labels):
    latest, *earlier = results(*labels)
    return records.broken_by(latest, earlier)


def test_a_seat_that_the_computer_finished_is_still_its_persons_in_history_and_in_a_rematch():
    match = Match(Seating("subastral", seats_of("Ann,Bo,easy"), 1))
    match.reseat(["hard", "human", "easy"])
    reopened = saves.read(keep(played_to_the_end(match))).match
    assert sorted(history.standings(finished_results())) == ["Ann", "Bo", "Cog (easy)"]
    assert reopened.rematch(2).seats == seats_of("Ann,Bo,easy")[1:] + seats_of("Ann")
    assert reopened.same_deal().seats == seats_of("Ann,Bo,easy")


def test_an_unnamed_person_gets_their_seat_back_too_and_a_computer_keeps_its_own():
    match = new_match("hex", "human,easy")
    match.reseat(["normal", "human"])
    match.reseat(["normal", "easy"])
    assert [seat.player for seat in match.rematch(2).seats] == ["human", "easy"]


def test_what_the_computer_wins_in_a_resigned_seat_is_not_its_persons():
    match = finished_game("subastral", "Ann,Bo,Cy")
    [winner] = match.outcome().winners
    again = match.rewound(3)
    again.resign(winner)
    for move in match.moves[3:]:
        again.play(move)
    keep(again)
    name, games = match.seats[winner].name, finished_results()
    assert history.standings(games) == dict.fromkeys(("Ann", "Bo", "Cy"), Standing(played=1, won=0))
    assert history.bests(games, name) == {}
    assert list(history.head_to_head(games, name).values()) == [HeadToHead(behind=1)] * 2
    assert again.outcome().headline(["Ann", "Bo", "Cy"], again.resigned) == f"{name}'s stand-in wins"


def test_bests_are_peoples_own_and_the_first_to_reach_a_score_holds_it():
    games = results(
        label("Ann,Bo,hard", (40, 50, 90)), label("Ann,Bo", (50, 20)), label("Ann,Bo", (3, 1), "oak")
    )
    assert history.bests(games) == {"subastral": Best(50, "Bo", 3), "oak": Best(3, "Ann", 2)}
    assert history.bests(games, "Ann")["subastral"] == Best(50, "Ann", 2)


def test_head_to_head_goes_by_who_finished_ahead_whoever_won():
    games = results(label("Ann,Bo,Cy", (5, 6, 9)), label("Bo,Ann", (1, 2)), label("Ann,Bo,Cy", (4, 4, 9)))
    assert history.head_to_head(games)["Ann", "Bo"] == HeadToHead(ahead=1, behind=1, level=1)
    assert history.head_to_head(games, "Cy") == {("Cy", "Ann"): HeadToHead(2), ("Cy", "Bo"): HeadToHead(2)}


def test_in_a_game_with_no_totals_those_who_lasted_longer_are_ahead():
    match = finished_game("geoengineering", "Ann,Bo,Cy,Di")
    outlasted = [dict(score.items)["Rivals outlasted"] for score in match.outcome().scores]
    keep(match)
    [result] = finished_results()
    assert [
        sum(each.place > other.place for other in result.entrants) for each in result.entrants
    ] == outlasted
    assert history.bests([result]) == {}


def test_a_game_counts_against_the_strongest_computer_that_was_not_a_partner():
    games = results(
        label("Ann,easy,hard", (9, 1, 2)), label("Ann,hard", (1, 2)), label("Ann,hard,easy", (1, 1, 0))
    )
    assert history.against_computers(games) == {
        "Ann": {"easy": Standing(1, 1), "normal": Standing(), "hard": Standing(2, 1)}
    }


def test_a_removed_person_is_in_no_table():
    games = history.results([label("Ann,Bo", (9, 1))], enrol().removing("Ann"))
    assert (list(history.standings(games)), history.bests(games)["subastral"].name) == (["Bo"], "Bo")


def test_records_are_of_the_same_game_and_number_of_players():
    others = [label("Ann,Bo,Cy", (99, 0, 0)), label("Ann,Bo", (0, 99), "kings")]
    assert broken_by_the_last(*others, label("Ann,Bo", (50, 30)), label("Ann,Bo", (45, 51))) == [
        "Bo's 51 is a 2-player record, beating Ann's 50.",
        "Bo wins this game for the first time, after 3 tries.",
    ]
    assert broken_by_the_last(label("Ann,Bo", (50, 30)), label("Ann,Bo", (50, 31))) == [
        "Bo's 31 is their 2-player best, up from 30."
    ]
    assert broken_by_the_last(label("Ann,Bo", (50, 30))) == []


def test_several_personal_bests_share_a_sentence_and_beating_nothing_is_not_one():
    before, after = label("Ann,Bo,Cy,Di", (50, 30, 20, 0)), label("Ann,Bo,Cy,Di", (45, 31, 22, 9))
    assert broken_by_the_last(before, after) == ["New personal bests for Bo (31) and Cy (22)."]


def test_a_count_of_battles_is_not_kept_as_a_score():
    keep(finished_game("alliance", "Ann,Bo"))
    assert history.bests(finished_results()) == {}


def test_beating_a_level_is_news_once_and_a_third_win_in_a_row_is_a_streak():
    wins = [label("Ann,normal", (5, 1)), label("Ann,easy", (5, 1)), label("Ann,hard", (5, 1))]
    assert broken_by_the_last(*wins[:2]) == []
    assert broken_by_the_last(*wins) == [
        "Ann beats the hard computer at this game for the first time.",
        "Ann has won 3 games in a row.",
    ]


def test_an_old_save_gains_its_scores_and_keeps_all_else():
    sample = ROOT / "tests/samples/format-1/saves/hex-finished.json"
    save_folder.folder().mkdir(parents=True)
    (path := save_folder.folder() / "old.json").write_bytes(sample.read_bytes())
    before = saves.read(path)
    assert saves.read_label(path).scores is None
    saves.add_scores(path)
    after = saves.read(path)
    assert saves.read_label(path).scores == tuple(score.total for score in before.match.outcome().scores)
    assert (after.match.moves, after.played, after.notice) == (before.match.moves, before.played, None)


@pytest.mark.parametrize("key", ["scores", "placings"])
def test_figures_for_the_wrong_number_of_seats_are_not_counted(key):
    path = keep(finished_game("subastral", "Ann,Bo"))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"scores": None, key: [7]}))
    assert [each.score for each in finished_results()[0].entrants] == [None, None]


def test_a_games_night_adds_up_by_player_while_the_seats_move_round():
    night = GamesNight.planned(seats_of("Ann,Bo,Cy"), ["subastral", "oak", "kings"])
    first, second, _ = (each.seed for each in night.rounds)
    assert night.with_result(label("Ann,Bo,Cy", (9, 5, 1), seed=first + 1)) == night
    night = night.with_result(label("Ann,Bo,Cy", (9, 5, 1), seed=first))
    assert night.with_result(label("Ann,Bo,Cy", (1, 5, 9), seed=first)) == night
    assert night.order_in(1) == [1, 2, 0]
    night = night.with_result(label("Bo,Cy,Ann", (2, 3, 2), "oak", seed=second))
    assert (night.standings, night.leaders, night.next_round) == ([(3, 1), (1, 0), (3, 1)], [0, 2], 2)
    assert night.ended_here().next_round is None
