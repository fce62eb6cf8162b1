"""Hints and a review's advice say why, in every game, and from no more than their reader may know."""

from game import costly_decisions
from game.ai.effort import Effort
from game.costly_decisions import Study
from game.host import Host
from game.lab.simulation import play_out
from game.review import FinishedGame
from game.viewers import FixedSeat, PassAndPlay
from tests.kit.games import PatientWorker, all_of, every_game, new_match, positions

pytestmark = every_game


class Asker:
    hint, holds_play = None, False

    def __init__(self, policy):
        self.policy = policy

    def show_hint(self, hint):
        self.hint = hint


def two_hints(rules, players, world, policy_for):
    match = new_match(rules.id, all_of("human", players), origin=world)
    match.effort = Effort(steps=30)
    host, asker, given = Host(match, None, PatientWorker()), Asker(policy_for(match)), []
    for _ in range(2):
        host.ask_for_hint(asker)
        host.poll()
        given.append(asker.hint)
    return given


def on_a_phone(match):
    return FixedSeat(match.to_act())


def test_a_hint_and_its_words_are_the_same_whatever_the_seat_cannot_know(rules):
    differed = False
    for number, (players, state, _) in enumerate(positions(rules, every=29)):
        twin, legal = rules.imagine(state.view(state.to_act()), number), state.legal_moves()
        differed |= twin != state
        best, second = given = two_hints(rules, players, state, on_a_phone)
        assert given == two_hints(rules, players, twin, on_a_phone)
        assert {best.move, second.move} <= set(legal)
        assert (best.move != second.move) == second.runner_up == (len(legal) > 1)
        assert (best.sentence == "This is your only move.") == (len(legal) == 1)
        for hint in given:
            assert hint.sentence.endswith(".")
            assert not set("{}_") & set(hint.sentence)
    assert differed


def test_the_words_of_a_hint_that_everybody_reads_do_not_depend_on_the_seats_own_secrets(rules):
    for number, (players, state, _) in enumerate(positions(rules, every=19)):
        if players > 1 and rules.acts_in_the_open(state.view(None)):
            twin = rules.imagine(state.view(None), 100 + number)
            if all(rules.holds_secrets(world.view(state.to_act())) for world in (state, twin)):
                own, other = (two_hints(rules, players, world, PassAndPlay) for world in (state, twin))
                assert own == other or [hint.move for hint in own] != [hint.move for hint in other]


def test_a_study_ends_with_findings_that_are_the_same_each_time(rules, monkeypatch):
    heat = costly_decisions._Heat
    monkeypatch.setattr(costly_decisions, "_HEATS", (heat(2, 2, 0.5, 2), heat(1, 1, 0.5, 2)))
    monkeypatch.setattr(costly_decisions, "_STEPS", 0)
    match = play_out(new_match(rules.id, all_of("random", rules.min_players)))
    studies = [Study(FinishedGame.of(match), match.cards, 0)]
    while studies[-1].findings is None:
        studies.append(studies[-1].advanced(lambda: False))
    progress = [study.progress for study in studies]
    assert (progress, progress[-1]) == (sorted(progress), 1)
    assert 0 < studies[-1].findings.decisions <= match.movers.count(0)
    assert studies[-2].advanced(lambda: False) == studies[-1]
