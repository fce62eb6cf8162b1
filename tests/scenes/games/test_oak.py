from itertools import combinations
from math import dist

import pygame
import pytest
from msgspec.structs import replace

import game
import maps
from game.match import Match, Seating
from game.rules.oak import events
from game.rules.oak.ground import tally
from game.rules.oak.moves import Blow, Climb, Draw, Hop, Look, Raid, Rescue, Turn
from game.rules.oak.pieces import Fallen, Leaf
from game.seats import seats_for
from scenes.games.oak import layout, looks
from scenes.games.oak.scene import OakScene
from scenes.games.oak.tutorial import TUTORIAL
from scenes.kit.gestures import Drag, Offer
from scenes.table.marks import label
from sprites.scatter import scatter
from sprites.units import around, holds
from tests.kit.games import new_match, walk
from tests.kit.sitting import Sitting
from tests.kit.stretched_cards import cards_of, largest

RULES = game.load("oak")


def scene():
    return OakScene(maps.of("oak"), "ABCDEF")


def pieces_of(sitting):
    return {key: sprite.piece for key, sprite in sitting.table.sprite_set.sprites.items()}


def test_all_72_leaves_could_lie_without_overlapping():
    view = RULES.start(2, 0).view(None)
    for number in range(0, 1000, 50):
        places = layout.places(maps.of("oak"), replace(view, scatter=number))
        assert len(places) == 72
        assert min(dist(*pair) for pair in combinations(places, 2)) >= looks.LEAF


def test_a_squirrel_on_any_leaf_is_in_the_window_and_clear_of_the_counts():
    board, view = maps.of("oak"), RULES.start(2, 0).view(None)
    for number in range(0, 300, 50):
        for spot in range(72):
            laid = layout.Layout(board, "AB", replace(view, scatter=number, squirrels=(spot, None))).pieces()
            boxes = {piece.key: pygame.FRect(around(piece.at, piece.look.size())) for piece in laid}
            squirrel = boxes["squirrel/0"]
            assert pygame.FRect(board.zone("table").rect).contains(squirrel.inflate(-2, -2))
            assert not squirrel.inflate(6, 6).collidelistall([boxes["pile/count"], boxes["discards/count"]])


def test_the_same_view_is_always_laid_out_the_same_way():
    view = RULES.start(3, 4).view(None)
    first = list(scene().pieces(view))
    scatter.cache_clear()
    assert list(scene().pieces(view)) == first


def test_a_leaf_moves_only_when_the_rules_move_it():
    state, table, seen = RULES.start(4, 2), scene(), {}
    for _ in walk(state, 2):
        view = state.view(None)
        places = {piece.key: piece.at for piece in table.pieces(view)}
        for spot, stack in enumerate(view.ground):
            for fallen in stack:
                assert (
                    seen.setdefault(spot, places[f"leaf/{fallen.number}"]) == places[f"leaf/{fallen.number}"]
                )


def windy_table():
    state = RULES.start(2, 1)
    state._lay(0, (Fallen(Leaf(0, "wind"), 0),))
    state._lay(1, tuple(Fallen(Leaf(0, "tree"), number, brown=True) for number in (1, 40)))
    state.squirrels[0] = 0
    sitting = Sitting(new_match("oak", "human,human", origin=state))
    sitting.wait()
    sitting.make(Turn())
    sitting.wait()
    return sitting


def test_a_stack_is_blown_whole_by_its_label():
    sitting = windy_table()
    sitting.drag(sitting.on("sheaf/1"), sitting.on("leaf/5"))
    assert sitting.table.match._steps[-1].move == Blow(1, 5, whole=True)


def test_a_blown_leaf_jostles_its_neighbours_which_then_settle_back():
    sitting = windy_table()
    places = layout.places(maps.of("oak"), sitting.table.match.view(None))
    target, neighbour = min(combinations(range(2, 36), 2), key=lambda pair: dist(*(places[n] for n in pair)))
    sitting.make(Blow(0, target))
    sprite, strayed = sitting.table.sprite_set.sprites[f"leaf/{neighbour}"], []
    while sitting.table.sprite_set.moving:
        sitting.table.sprite_set.advance(1 / 60)
        strayed.append(dist(sprite.at, places[neighbour]))
    assert max(strayed) > 2
    assert strayed[-1] == 0


def test_a_look_on_a_shared_screen_waits_behind_the_curtain_and_is_put_away_again():
    sitting = Sitting(new_match("oak", "human,human"))
    for move in (Hop(0), Hop(1), Look()):
        sitting.until_a_decision()
        sitting.make(move)
    sitting.wait()

    def shown():
        pieces = pieces_of(sitting)
        return "glimpse" in pieces, pieces["leaf/0"].look.leaf.icon != "unknown"

    assert (sitting.policy.awaited, shown()) == (0, (False, False))
    sitting.use("main")
    assert shown() == (True, True)
    sitting.use("main")
    sitting.wait()
    assert (sitting.policy.viewer, shown()) == (None, (False, False))
    sitting.make(Climb())
    sitting.wait()
    # The looker's next turn needs no curtain, and a peek reminds them of what they saw.
    assert sitting.table.screen.viewer_acts
    assert (sitting.table.match.to_act(), sitting.policy.viewer, shown()) == (0, None, (False, False))
    sitting.table.screen.peek(0)
    assert shown() == (False, True)
    sitting.table.screen.hide()
    assert shown() == (False, False)


def test_no_glow_washes_over_what_stands_on_the_board():
    pieces = pieces_of(windy_table())
    assert all(pieces[key].above for key in ("squirrel/0", "tree/red", "discards/count", "sheaf/1", "call"))
    assert not any(pieces[key].above for key in ("tree", "leaf/0"))


def test_only_the_icon_that_is_due_is_said_to_act():
    pieces = pieces_of(windy_table())
    assert "may blow" in pieces["leaf/0"].help
    assert "does nothing more" in pieces["leaf/40"].help


def standing_on(leaf):
    state = RULES.start(2, 1)
    state._lay(0, (Fallen(leaf, 0),))
    state.squirrels[0] = 0
    return state


@pytest.mark.parametrize(
    ("leaf", "meaning"),
    [
        (Leaf(1, "acorn", 0), "Yours!"),
        (Leaf(1, "acorn", 1), "scores for B"),
        (Leaf(1, "acorn", 2), "scores for nobody"),
        (Leaf(1, "grey", 2), "turn one yellow sunflower"),
    ],
)
def test_a_look_says_what_the_icon_means(leaf, meaning):
    state = standing_on(leaf)
    state.play(Look())
    glimpse = list(scene().pieces(state.view(0)))[-1]
    assert glimpse.above
    assert meaning in glimpse.look.meaning


def test_a_trees_leaves_are_drawn_by_a_button_or_the_pile():
    state = standing_on(Leaf(1, "tree"))
    state.pile = state.pile[:2]
    state.play(Turn())
    draws = [each for each in scene().gestures(state.view(0)) if each.move == Draw()]
    assert [getattr(each, "label", each.piece) for each in draws] == ["pile", "Draw 2"]


def test_a_rescue_is_suggested_only_while_there_is_a_leaf_to_make_it_from():
    state = standing_on(Leaf(1, "wind"))
    state.ground[1] = (Fallen(Leaf(1, "acorn", 0), 1, brown=True),)
    assert "rescue" in scene().prompt(state.view(0))
    state.ground = [() if stack and stack[0].leaf.flower == 0 else stack for stack in state.ground]
    assert "rescue" not in scene().prompt(state.view(0))


def test_a_look_is_shown_inside_the_window_from_every_spot():
    table = maps.of("oak").zone("table").rect
    for spot in range(72):
        state = RULES.start(2, 1)
        state._lay(spot, (Fallen(Leaf(0, "wind"), 71),))
        state.squirrels[0] = spot
        state.play(Look())
        glimpse = list(scene().pieces(state.view(0)))[-1]
        x, y, width, height = around(glimpse.at, glimpse.look.size())
        assert holds(table, (x, y))
        assert holds(table, (x + width, y + height))


def test_the_lesson_has_the_learner_make_every_kind_of_move():
    made = {type(move) for step in TUTORIAL.steps if step.text for move in step.moves}
    assert made == {Hop, Look, Climb, Rescue, Turn, Blow, Raid, Draw}


def test_what_the_lessons_notes_say_is_true_of_its_deal():
    match, told = Match(TUTORIAL.seating("oak")), {}
    for step in TUTORIAL.steps:
        told[step.text] = " ".join(line.text for line in match.log(0)[-4:])
        for move in step.moves:
            match.play(move)
    claims = {
        "A wind, which": "It hides the wind",
        "One of Bobbin's acorns": "It hides a blue acorn",
        "it is your acorn": "turns up a red acorn",
        "with a yellow flower": "outlined in yellow",
        "ate a purple acorn": "turns up a purple acorn, and eats it",
        "A leaf also falls": "draws 3 leaves",
    }
    for claim, line in claims.items():
        assert line in next(log for note, log in told.items() if claim in note)
    end = match._state
    assert [tally(end.ground, end.discards, seat) for seat in (0, 1)] == [(0, 1, 0)] * 2  # a cover each


def test_a_covered_acorn_is_counted_only_for_a_seat_that_knows_of_it():
    state = RULES.start(2, 1)
    state.ground[0] = (Fallen(Leaf(2, "acorn", 1), 0, seen_by=(0,)), Fallen(Leaf(2, "wind"), 40, brown=True))
    figures = [[stat.figure for stat in scene().stats(state.view(viewer), 1)] for viewer in (0, 1)]
    assert figures == [[2, 1, 0, 0], [3, 0, 0, 0]]


def test_a_leaf_blown_onto_the_tree_is_refused_with_the_rule():
    state = standing_on(Leaf(1, "wind"))
    state.play(Turn())
    offer = Offer(scene().gestures(state.view(0)), state.legal_moves())
    assert "must land on another leaf" in state.why_not(offer.meaning("leaf/0", "tree").move)


@pytest.mark.parametrize("leaf", [Leaf(1, "wind"), Leaf(1, "tree"), Leaf(1, "grey", 2)])
def test_a_click_on_the_tree_says_which_icon_is_waiting(leaf):
    state = standing_on(leaf)
    state.play(Turn())
    offer = Offer(scene().gestures(state.view(0)), state.legal_moves())
    assert "You have turned up" in state.why_not(offer.meaning("tree", None).move)


def test_a_second_look_under_a_leaf_is_not_suggested():
    state = standing_on(Leaf(1, "wind"))
    assert scene().prompt(state.view(0)).startswith("Look under")
    for move in (Look(), Hop(1)):
        state.play(move)
    assert scene().prompt(state.view(0)).startswith("You have seen under your leaf")


def test_a_covered_leaf_still_says_who_looked_under_it_but_not_what_they_saw():
    state = RULES.start(2, 1)
    state._lay(0, (Fallen(Leaf(2, "acorn", 0), 0, seen_by=(1,)), Fallen(Leaf(2, "wind"), 40, brown=True)))
    tip = next(piece.help for piece in scene().pieces(state.view(0)) if piece.key == "leaf/40")
    assert tip.endswith("yellow sunflower, looked at by B.")


def test_a_climb_is_hinted_as_the_drag_that_the_lesson_asks_for():
    state = standing_on(Leaf(1, "wind"))
    hint = Offer(scene().gestures(state.view(0)), state.legal_moves()).for_move(Climb())
    assert hint == Drag("squirrel/0", "tree", Climb())


def test_on_a_crowded_ground_a_look_in_the_middle_of_a_turn_stays_secret():
    cards = cards_of("oak", largest("oak"))
    sitting = Sitting(Match(Seating("oak", seats_for(["human", "human"]), 1, {}), cards))

    def icon_shown():
        return pieces_of(sitting)["leaf/0"].look.look.leaf.icon != "unknown"

    for move in (Hop(0), Look()):
        sitting.make(move)
        sitting.wait()
    assert (sitting.policy.awaited, icon_shown()) == (0, False)
    sitting.until_a_decision()
    assert (sitting.table.match.to_act(), icon_shown()) == (0, True)
    sitting.make(Climb())
    sitting.wait()
    assert (sitting.table.match.to_act(), icon_shown()) == (1, False)


@pytest.mark.parametrize("event", [events.LostAcorn(0), events.RescuedAcorn(0)])
def test_the_label_about_an_acorn_is_on_the_table_and_clear_of_the_count(event):
    scene = OakScene(maps.of("oak"), "AB")
    pieces, moment = (
        {each.key: each for each in scene.pieces(RULES.start(2, 1).view(None))},
        scene.cue(event).moment,
    )
    mark, count = (
        pygame.FRect(around(each.at, each.look.size()))
        for each in (label(scene, moment, pieces[moment.at]), pieces[f"{moment.at}/count"])
    )
    assert mark.top >= scene.board.zone("table").y
    assert not mark.colliderect(count)
