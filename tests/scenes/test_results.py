"""The results of a game, and of a games night."""

import json

import pygame
from msgspec.structs import replace

import game
from game import catalogue, deals, highlights
from game.deals import Deal
from game.guide import Feat, Guide
from game.highlights import Highlight
from game.match import Match, Seating
from game.review import TurningPoint, WinGraph
from game.storage.games_night import GamesNight
from game.storage.stored_file import StoredFile
from scenes.menus.games_night import NightPlanner
from scenes.menus.results import Results
from scenes.review.scene import Review
from scenes.table import prompts
from tests.kit.people import enrol, finish_at_the_table, finished_game, keep, played_to_the_end, seats_of
from tests.kit.sitting import Sitting


def at_the_results(match):
    sitting = Sitting(match, saved=True)
    sitting.wait_until(lambda: isinstance(sitting.scene, Results))
    return sitting


def totals_shown(sitting):
    return [look.figures for look, _ in sitting.scene.scenery() if hasattr(look, "figures")][-1]


def texts(sitting):
    looks = [look for look, _ in sitting.scene.scenery()]
    return " ".join(
        text for look in looks for text in getattr(look, "sentences", [getattr(look, "text", "")])
    )


def begin_a_night(*games):
    enrol("Ann", "Bo")
    sitting = Sitting()
    for key in ("night", "person-Ann", "person-Bo", *games, "begin"):
        sitting.use(key)
    return sitting


def test_the_totals_climb_item_by_item_and_the_winner_is_named_last():
    match = finished_game("subastral", "Ann,Bo")
    sitting, seen, scores = at_the_results(match), [], match.outcome().scores
    while sitting.scene.busy:
        assert " wins" not in texts(sitting)
        seen.append(totals_shown(sitting))
        sitting.scene.update(0.1)
    for items in range(len(scores[0].items) + 1):
        assert tuple(str(sum(points for _, points in score.items[:items])) for score in scores) in seen
    assert match.outcome().headline(["Ann", "Bo"]) in texts(sitting)


def test_enter_skips_the_count_and_it_is_not_made_twice():
    sitting = at_the_results(finished_game("subastral", "Ann,Bo"))
    for _ in range(3):  # to skip it, to see the table, and to come back
        sitting.key(pygame.K_RETURN)
    assert (type(sitting.scene), sitting.scene.busy) == (Results, False)


def test_the_final_table_is_shown_whole_however_closely_it_was_being_looked_at():
    match, pictures = finished_game("oak", "Ann,Bo"), []
    for zoom in (1, 2):
        sitting = Sitting(match)
        sitting.table.camera.zoom(zoom, (200, 200))
        sitting.wait_until(lambda sitting=sitting: isinstance(sitting.scene, Results))
        pictures.append(pygame.image.tobytes(sitting.scene._picture, "RGB"))
    assert pictures[0] == pictures[1]


def test_the_same_deal_has_the_same_hands_and_so_has_its_code():
    match = finished_game("subastral", "Ann,Bo", seed=77)
    sitting = at_the_results(match)
    sitting.use("code")
    assert deals.from_code(pygame.scrap.get_text()) == Deal.of(match.seating)
    sitting.use("same-deal")
    assert (sitting.table.match.view(0), sitting.table.match.seats) == (match.rewound(0).view(0), match.seats)


def test_the_turning_point_opens_the_review_at_its_move():
    sitting = at_the_results(finished_game("subastral", "Ann,Bo"))
    sitting.key(pygame.K_RETURN)
    move, _ = sitting.scene._turning_point
    sitting.use("turning-point")
    assert (type(sitting.scene), sitting.scene.made) == (Review, move)


def test_the_turning_point_is_the_greatest_swing_towards_the_result_before_the_last_turn():
    match = finished_game("subastral", "Ann,Bo")
    [winner] = match.outcome().winners
    last_turn = TurningPoint(match.move_count - 1, match.movers[-1], 0.5, float(match.movers[-1] == winner))
    points = [
        TurningPoint(0, winner, 0.5, 0.6),
        TurningPoint(2, 1 - winner, 0.7, 0.4),
        TurningPoint(4, winner, 0.6, 0.2),
        last_turn,
    ]
    swing = f"{match.seats[1 - winner].name}'s chances fell from 70% to 40%."
    assert highlights.turning_point(match, WinGraph({}, points)) == (2, [swing, match.log(None, 2)[0].text])


def test_the_table_does_not_name_the_winner_before_the_count():
    match = finished_game("hex", "Ann,Bo")
    sitting = Sitting(match.rewound(match.move_count - 1))
    sitting.until_a_decision()
    sitting.table.host.play_for_whoever_acts(match.moves[-1])
    assert prompts.of(sitting.table.screen, sitting.table.game, {}).text == match.outcome().reason
    sitting.wait_until(lambda: isinstance(sitting.scene, Results))
    assert " wins. " in prompts.of(sitting.table.screen, sitting.table.game, {}).text


def test_a_game_with_edited_cards_offers_no_code_for_a_deal_that_would_differ():
    cards = game.load("oak").cards
    match = Match(Seating("oak", seats_of("Ann,Bo"), 1), replace(cards, scattered=cards.scattered - 1))
    assert "code" not in {each.key for each in at_the_results(played_to_the_end(match)).scene.controls()}


def test_seats_get_different_highlights_and_a_medal_marks_a_lead(monkeypatch):
    def feats(story):
        yield [Feat(0, 9, "Most mines."), Feat(1, 8, "Many mines."), Feat(0, 2, "An early mine.")]
        yield [Feat(0, 5, "Most raids."), Feat(1, 1, "One raid."), Feat(2, 0, "No raids.")]

    monkeypatch.setattr(catalogue, "guide", lambda game_id: Guide("", "", feats=feats))
    match = finished_game("subastral", "Ann,Bo,Cy")
    assert highlights.of_each_seat(match) == [
        Highlight("Most mines.", best=True),
        Highlight("One raid.", best=False),
        Highlight(f"Made {match.movers.count(2)} moves.", best=False),
    ]


def test_a_record_is_announced_only_once_the_old_saves_have_their_scores():
    games = [finished_game("subastral", "Ann,Bo", seed) for seed in (1, 2)]
    low, high = sorted(games, key=lambda match: max(score.total for score in match.outcome().scores))
    path = keep(low)
    path.write_text(json.dumps({k: v for k, v in json.loads(path.read_text()).items() if k != "scores"}))
    sitting = at_the_results(high)
    assert "record" not in " ".join(sitting.scene._records)
    sitting.tick_until(lambda: "2-player record" in texts(sitting))


def test_a_games_night_survives_quitting_and_ends_with_a_champion():
    sitting = begin_a_night("subastral", "hex")
    sitting.use("play")
    finish_at_the_table(sitting)
    [first_winner] = sitting.table.match.outcome().winners
    for key in ("night", "play"):
        sitting.use(key)
    sitting.until_a_decision()
    sitting.make()
    again = Sitting()
    for key in ("night", "play"):
        again.use(key)
    match = again.table.match
    assert (match.rules.id, match.move_count, [seat.name for seat in match.seats]) == (
        "hex",
        1,
        ["Bo", "Ann"],
    )
    again.table.host.resign(first_winner)  # who has changed seats, so this is the other
    again.wait()
    again.use("night")
    titles = [look.title for look, _ in again.scene.scenery() if hasattr(look, "standing")]
    assert titles == [f"{('Ann', 'Bo')[first_winner]} is the champion"]
    again.use("another")
    assert isinstance(again.scene, NightPlanner)


def test_a_round_counts_even_if_the_app_closed_before_its_results():
    sitting = begin_a_night("hex", "oak")
    sitting.use("play")
    keep(played_to_the_end(sitting.table.match))
    Sitting().use("night")
    assert StoredFile(GamesNight).value.next_round == 1


def test_a_night_needs_two_games_that_suit_the_group():
    sitting = begin_a_night("hex", "oak", "computers")
    assert sitting.scene.notice == "Choose at least two games."
    sitting.use("hex")
    assert "is for 2 players, not 3" in sitting.scene.notice


def test_a_damaged_night_is_named_and_left_alone(home):
    home.mkdir()
    (home / "night.json").write_text("{")
    sitting = begin_a_night("hex", "oak")
    assert ("night.json" in sitting.scene.notice, (home / "night.json").read_text()) == (True, "{")
