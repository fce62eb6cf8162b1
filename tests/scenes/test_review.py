"""Reviews of finished games, and the history of results."""

import json
from datetime import timedelta

import pygame
import pytest

from game import review
from game.errors import BadInput
from game.lab.simulation import play_out
from game.match import Match, Seating
from game.review import FinishedGame
from game.rules.alliance import RULES
from game.seats import Seat
from game.storage import history, save_folder, saves
from scenes.menus.history import History
from scenes.review.scene import Review
from scenes.table.scene import Table
from tests.kit.games import new_match, play_on
from tests.kit.people import finished_results
from tests.kit.sitting import Sitting


def finished(game_id="subastral", names=("Ann", "Bo"), seed=1, people=True):
    """The first seat plays well, and the others at random."""
    seats = tuple(Seat(name, "random" if seat else "normal") for seat, name in enumerate(names))
    match = play_out(Match(Seating(game_id, seats, seed)))
    match.reseat(["human", *(["human"] * (len(names) - 1) if people else ["normal"])])
    return match


@pytest.fixture
def sitting():
    each = Sitting(finished(people=False), saved=True)
    each.wait()
    each.table.host.autosave.keep()
    each.table.host.autosave.finish()
    each.use("review")
    each.wait()
    return each


def shown(sitting):
    return [
        sprite.piece
        for sprite in sitting.scene.sprite_set.sprites.values()
        if "button" not in sprite.piece.key
    ]


def seen_by(sitting, viewer):
    scene = sitting.scene
    return list(scene.game.pieces(scene.match.in_review(scene.made).view(viewer)))


def test_a_game_in_progress_cannot_be_reviewed_or_laid_open():
    match = play_on(new_match("subastral", "human,human"), 5)
    for peek in (lambda: match.view("open"), lambda: match.log("open"), lambda: match.in_review(2)):
        with pytest.raises(BadInput, match="in progress"):
            peek()
    with pytest.raises(BadInput, match="once it is over"):
        FinishedGame.of(match)
    with pytest.raises(BadInput, match="in progress cannot be laid open"):
        match.position_after(0)
    with pytest.raises(BadInput, match="in progress"):
        finished().in_review(4).rewound(4).view("open")


def test_stepping_scrubbing_and_playing(sitting):
    scene, total = sitting.scene, sitting.scene.match.move_count
    sitting.key(pygame.K_RIGHT, times=3)
    sitting.use("back")
    assert scene.made == 2
    graph, (x, y) = scene._graph()
    left = x - graph.size()[0] / 2
    sitting.drag((left + graph.across(5), y), (left + graph.across(total - 3), y - 200))
    assert scene.made == total - 3
    sitting.key(pygame.K_SPACE)
    sitting.wait()
    assert (scene.made, scene.playing) == (total, False)
    assert scene.match.move_count == total


def test_it_is_seen_by_the_mover_or_laid_open_or_by_one_seat(sitting):
    sitting.key(pygame.K_RIGHT, times=2)
    for viewer in (sitting.scene.match.movers[2], "open", 0, 1):
        sitting.wait()
        assert shown(sitting) == seen_by(sitting, viewer)
        sitting.use("viewer")
    assert seen_by(sitting, 0) != seen_by(sitting, 1)


def test_the_graph_ends_with_the_winner_and_its_turning_points_can_be_leapt_to(sitting):
    scene = sitting.scene
    win_graph = scene.analysis.win_graph
    assert win_graph.chances[scene.match.move_count] == (1, 0)
    assert win_graph.chances[0] == pytest.approx((0.5, 0.5), abs=0.15)
    point = next(each for each in win_graph.turning_points if each.move)
    sitting.key(pygame.K_DOWN)
    sitting.wait()
    assert scene.made == point.move
    assert f"from {point.before:.0%} to {point.after:.0%}" in scene._frame._prompt.text
    assert scene.gesture_input.hint.move == scene.analysis.advice(point.move).move


def test_the_turning_points_are_the_turns_with_the_widest_swings_at_the_move_that_did_most():
    first = [0.5, 0.5, 0.52, 0.5, 0.2, 0.2, 0.25, 0.9, 1]
    every, movers = [(each, 1 - each) for each in first], [0, 0, 1, 1, 1, 0, 0, 0]
    points = review._turning_points(every.__getitem__, movers, [(0, 2), (2, 5), (5, 8)])
    assert [(each.move, each.seat) for each in points] == [(3, 1), (6, 0)]


def test_setting_out_an_army_is_never_a_turning_point(monkeypatch):
    start = RULES.start(2, 1)
    match = play_on(new_match("alliance", "random,random", origin=start.copy()), 20)
    monkeypatch.setattr(type(match.rules), "chances", lambda _, state, *__: [state.seat, 1 - state.seat])
    game = FinishedGame(match.seating, start, match.moves, match.movers, (0,))
    points = game.win_graph(lambda: False).turning_points
    assert {match.rewound(point.move).view(None).battle.step for point in points} == {"fight"}


def test_advice_never_tells_of_an_imagined_card():
    match = play_on(new_match("hex", "human,human"), 1)
    made = match.legal_moves()[0]
    told = review.advice(match.decision(), made, match.cards, ["Ann", "Bo"], lambda: True)
    assert (type(told.move).__name__, told.words) == ("Explore", "")
    match = match.rewound(0)
    assert "pays the excise" in review.described(
        match.decision(), match.legal_moves()[0], match.cards, ["Ann", "Bo"]
    )


def test_playing_on_starts_a_new_game_and_leaves_the_old_one_whole(sitting):
    old = sitting.scene.match
    sitting.key(pygame.K_RIGHT, times=6)
    while old.movers[sitting.scene.made]:
        sitting.key(pygame.K_RIGHT)
    made = sitting.scene.made
    sitting.use("branch")
    assert isinstance(sitting.scene, Table)
    sitting.make()
    kept = sorted(
        (saves.read(path).match for path in save_folder.files()), key=lambda match: match.move_count
    )
    assert [match.move_count for match in kept] == [made + 1, old.move_count]
    assert kept[0].moves[:made] == old.moves[:made]


def shelve(match, age):
    save = save_folder.new_save(match)
    save.played -= timedelta(days=age)
    save.write()
    return save.path


def test_the_history_counts_by_name_and_by_game_and_leaves_out_games_in_progress():
    shelve(finished("subastral", ("Ann", "Bo")), 1)
    shelve(finished("subastral", ("Bo", "Ann", "Cy"), seed=2), 2)
    path = shelve(finished("kings", ("Ann", "Cy"), people=False), 3)
    path.write_text(json.dumps({k: v for k, v in json.loads(path.read_text()).items() if k != "winners"}))
    shelve(new_match("hex", "human,human"), 4)
    (save_folder.folder() / "damaged.json").write_text("{")
    games = finished_results()
    counts = {name: (each.played, each.won) for name, each in history.standings(games).items()}
    assert counts == {"Ann": (3, 2), "Bo": (2, 1), "Cy": (1, 0), "Cy (normal)": (1, 0)}
    counts = {name: (each.played, each.won) for name, each in history.standings(games, "Ann").items()}
    assert counts == {"subastral": (2, 1), "kings": (1, 1)}


def test_a_win_that_everyone_shares_is_nobodys():
    path = shelve(finished("hex"), 1)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"winners": [0, 1]}))
    assert [each.won for each in history.standings(finished_results()).values()] == [0, 0]


def test_the_history_filters_opens_a_review_and_deletes():
    shelve(finished("subastral", ("Bo", "Cy")), 1)
    shelve(finished("hex", ("Ann", "Bo")), 2)
    sitting = Sitting()
    for control in ("history", "player", "review-0"):
        sitting.use(control)
    assert (type(sitting.scene), sitting.scene.match.rules.id) == (Review, "hex")
    for control in ("close", "delete-0", "Delete it", "player"):
        sitting.use(control)
    assert isinstance(sitting.scene, History)
    assert [each.label.game for each in history.finished()] == ["subastral"]
