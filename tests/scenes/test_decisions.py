"""Stepping through a person's costliest decisions, and reading a hint's reason at the table."""

import pygame
import pytest

from game import costly_decisions
from game.costly_decisions import Account, Findings, Sequel
from game.outcome import Outcome
from game.rules.arc.moves import Finish
from scenes.menus.results import Results
from scenes.review import decision_wording as wording
from scenes.review.decisions import Decisions
from scenes.review.scene import Review
from tests.kit.games import PatientWorker, new_match
from tests.kit.last_turn import LOSING, WINNING, thrown_away
from tests.kit.sitting import Sitting


@pytest.fixture
def sitting(monkeypatch):
    monkeypatch.setattr(costly_decisions, "_STEPS", 0)
    each = Sitting(thrown_away())
    each.app.worker = PatientWorker()
    each.wait()
    each.wait()
    each.use("decisions")
    each.wait()
    return each


def test_the_mouse_chooses_a_person_and_opens_their_decision_with_both_moves_marked(sitting):
    scene = sitting.scene
    assert (type(scene), scene.seat, scene._sheet().result) == (Decisions, 0, "You won")
    sitting.use("person")
    sitting.wait()
    assert scene._sheet().of_the_rows == "Of your 2 decisions, only one clearly cost you anything."
    sitting.use("decision-1")
    assert (scene.gesture_input.hint.move, scene.highlights.aside.gesture.move) == (WINNING, LOSING)
    assert len(scene.highlights.tags(scene.camera, scene._frame)) == 4
    assert scene._frame._prompt.text == "The better move adds 12 to your final score."
    card, _ = scene._card()
    assert (card.made, card.better) == (
        ("Player 2 plays a 6 of Taiga.", 0),
        ("Player 2 plays a 1 of Taiga.", 100),
    )
    sitting.use("next")
    assert (scene.decision, scene.gesture_input.hint, scene.highlights.aside) == (None, None, None)


def test_the_move_that_was_made_glows_in_a_colour_of_its_own(sitting):
    sitting.use("person")
    sitting.wait()
    sitting.use("decision-1")
    highlights = sitting.scene.highlights
    assert highlights.glows()[highlights.aside.gesture.piece] == "aside"


def test_a_move_that_is_a_button_is_named_by_its_label_and_not_by_what_follows_it():
    match = new_match("arc", "human,normal")
    while match.outcome() is None:
        match.play(match.computer_move("normal"))
    number = next(
        number
        for number, move in enumerate(match.moves)
        if move == Finish() and not match.movers[number] and match.in_review(number).view(0).step == "order"
    )
    sitting = Sitting(match)
    sitting.wait()
    sitting.use("review")
    words = sitting.scene._in_words(match.in_review(number), Finish(), "Round 1, maintenance.")
    assert words == f"{match.seats[0].name} chooses “End orders”."


def test_a_move_that_the_log_cannot_foretell_is_named_by_its_piece(sitting):
    words = sitting.scene._in_words(sitting.scene.match.in_review(0), WINNING, "")
    assert words.startswith("Player 2 chooses “")
    assert "Taiga" in words


def test_the_keys_do_the_same_and_the_review_keeps_what_was_found(sitting):
    sitting.key(pygame.K_DOWN)
    sitting.wait()
    sitting.key(pygame.K_TAB, times=2)
    assert sitting.scene.focused == "decision-1"
    sitting.key(pygame.K_RETURN)
    assert sitting.scene.decision.cost == 100
    sitting.key(pygame.K_LEFT)
    assert sitting.scene.decision is None
    sitting.key(pygame.K_ESCAPE)
    assert isinstance(sitting.scene, Results)
    sitting.use("review")
    assert isinstance(sitting.scene, Review)
    sitting.use("decisions")
    assert sitting.scene.analysis.study(1).findings.cost == 100


def test_somebody_who_resigned_before_any_move_has_a_sheet_too():
    match = new_match("subastral", "normal,human")
    match.resign(1)
    sitting = Sitting(match)
    sitting.wait()
    sitting.use("decisions")
    sitting.wait()
    sheet = sitting.scene._sheet()
    assert (sitting.scene.seat, sheet.of_the_rows) == (1, "You had no decision to make in this game.")


def test_the_words_fit_every_kind_of_result_and_are_kind():
    results = [wording.result(Outcome(winners, "", (), 1), 0) for winners in ((0,), (0, 1), (1,), ())]
    assert results == ["You won", "You shared the win", "You did not win", "Nobody won"]
    assert wording.of_the_costliest(Findings((), 30, 0)).startswith("Well played.")
    assert wording.verdict(Account(50, -12, 62, 100)).endswith("went your way by 62 points.")
    assert wording.verdict(Account(50, -12, -38, 0)).endswith("went against you by 38 points.")
    assert wording.of_the_sequel(Sequel(40, 55, False)).startswith("It turned out well anyway")
    assert wording.of_the_sequel(Sequel(40, 0, True)).endswith("from 40% to 0% by the end.")


def test_a_hint_gives_way_to_the_runner_up_and_goes_when_the_hand_is_hidden():
    sitting = Sitting(new_match("subastral", "human,human"))
    sitting.until_a_decision()
    table, seen = sitting.table, []
    for _ in range(3):
        sitting.key(pygame.K_h)
        seen.append((table._frame._prompt.text, table.highlights.notes()[table.gesture_input.hint.piece]))
    assert [note for _, note in seen] == ["Try this…", "Or this…", "Try this…"]
    assert seen[0] == seen[2] != seen[1]
    sitting.key(pygame.K_v)
    assert (table._frame._prompt.is_hint, table.gesture_input.hint) == (False, None)
