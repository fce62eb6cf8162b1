from functools import partial

import game
import maps
from game.rules.subastral import scoring
from game.rules.subastral.moves import Play, StartPile, Take
from scenes.games.subastral.scene import SubastralScene
from scenes.games.subastral.tutorial import TUTORIAL
from tests.kit.lessons import view_at_note

RULES = game.load("subastral")


view_at = partial(view_at_note, "subastral")


def test_the_learner_plays_orders_and_takes_in_every_direction():
    made = [move for step in TUTORIAL.steps if step.text for move in step.moves]
    assert {type(move) for move in made} == {Play, Take, StartPile}
    assert {move.to for move in made if isinstance(move, Take)} == {"hand", "journal"}
    assert (made[-2].cloud, made[-1]) == (6, Take(1, "journal"))


def test_the_figures_in_the_notes_are_true():
    assert len(view_at("a pile of three").clouds[4]) == 3
    assert scoring.pile_points(view_at("make 6 points").pile_sizes(0))[0] == 6
    assert view_at("tie for the other star").pile_sizes(0) == [1, 1, 2]
    assert scoring.sets(view_at("Your set of 3").pile_sizes(0)) == [3]
    assert len(view_at("just one card left").hand) == 1
    sizes = view_at("The game is yours").pile_sizes(0)
    assert (scoring.sets(sizes), scoring.score(sizes).total) == ([3, 1], 15)  # as in the rulebook's picture


def test_a_card_dropped_straight_into_the_journal_is_sent_to_its_cloud():
    state, scene = RULES.start(2, 0), SubastralScene(maps.of("subastral"), ["A", "B"])
    drop = next(each for each in scene.gestures(state.view(0)) if getattr(each, "target", "") == "journal/0")
    assert state.why_not(drop.move).endswith(f"on cloud {drop.move.card.number}.")


def test_only_the_open_view_shows_other_hands():
    state = RULES.start(3, 0)
    assert state.open_view().open_hands == tuple(state.hands)
    assert not any(state.view(seat).open_hands for seat in (None, 0, 1, 2))
