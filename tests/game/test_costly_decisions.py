"""What hints say, which decisions a review names as costly, and what it puts down to luck."""

import pytest

import game
from game import costly_decisions, review
from game.ai import hints, judges
from game.ai.effort import Effort
from game.chance import Chance
from game.costly_decisions import Account, Findings, Sequel, Study
from game.lab.simulation import play_out
from game.review import FinishedGame, WinGraph
from game.rules.subastral.moves import Take
from game.storage import saves
from tests.kit.games import ROOT, new_match
from tests.kit.last_turn import LOSING, WINNING, last_turn, played, thrown_away, won

RULES = game.load("subastral")


def never():
    return False


def findings(match, seat):
    study = Study(FinishedGame.of(match), match.cards, seat)
    while study.findings is None:
        study = study.advanced(never)
    return study.findings


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr(costly_decisions, "_STEPS", 0)


def test_a_hint_names_what_sets_its_move_apart_and_the_runner_up_claims_nothing_that_it_lacks():
    assert hints.hints(last_turn().decision(), Effort(), None, never) == (
        (WINNING, "This move adds 12 to your final score.", False),
        (LOSING, "This move is second best.", True),
    )


def test_a_hint_that_no_feature_explains_still_says_something_true(monkeypatch):
    decision = last_turn().decision()
    assert hints.sentence_for(decision, LOSING, WINNING).startswith(
        "This move comes out best when the computer looks"
    )
    alike = played(last_turn(), WINNING).decision()
    assert hints.sentence_for(alike, Take(2, "journal"), Take(3, "journal")).startswith(
        "There is little between"
    )
    monkeypatch.setattr(RULES.policy, "phrase", lambda *_: "")
    assert hints.sentence_for(decision, WINNING, LOSING).endswith("for no single reason.")


def test_the_reviews_advice_is_set_against_the_move_that_was_made():
    match = last_turn()
    assert review.advice(match.decision(), LOSING, match.cards, ["Ann", "Bo"], never) == (
        WINNING,
        "Bo plays a 1 of Taiga.",
        "This move adds 12 to your final score.",
    )


def test_a_seat_with_one_turn_left_that_cannot_catch_up_has_no_chance_at_all():
    match = played(last_turn(savannas=2), WINNING, Take(4, "journal"))  # the best that it can do
    assert [score.total for score in match.outcome().scores] == [14, 12]
    assert RULES.evaluate(match.position_after(0), 1) > 0.01  # so only playing it out can tell
    assert FinishedGame.of(match).win_graph(never).chances[0] == (1, 0)
    assert FinishedGame.of(won()).win_graph(never).chances[0] == (0, 1)


def test_a_shared_win_counts_in_full_for_each_winner(quickly):
    match = played(last_turn(savannas=3), WINNING, Take(4, "journal"))
    graph = FinishedGame.of(match).win_graph(never)
    assert [*graph.chances.values()] == [(1, 1), (1, 1)]
    assert costly_decisions.account(graph, 1, findings(match, 1)) == Account(100, 0, 0, 100)


def test_the_graph_asks_only_about_the_starts_of_turns_and_nothing_slow_once_it_is_called_off(monkeypatch):
    finished, asked = FinishedGame.of(play_out(new_match("subastral", "random,random"))), []
    monkeypatch.setattr(type(RULES), "chances", lambda _, state, *__: asked.append(state.step) or [0.5, 0.5])
    hasty = finished.win_graph(lambda: True)
    assert asked == []
    assert finished.win_graph(never).chances.keys() == hasty.chances.keys()
    # The last turn leaps from even to the result, so it is the one turning point to look inside.
    assert asked.count("play") == len(hasty.chances) - 1 >= len(asked) - 3


def test_a_win_that_was_thrown_away_costs_everything_and_none_of_it_is_luck(quickly):
    match = thrown_away()
    found = findings(match, 1)
    [costliest] = found.costliest
    assert (costliest.move, costliest.better, costliest.chance, costliest.cost) == (0, WINNING, 0, 100)
    assert costliest.reason == "The better move adds 12 to your final score."
    assert (found.decisions, found.cost) == (2, 100)
    graph = FinishedGame.of(match).win_graph(never)
    assert costly_decisions.account(graph, 1, found) == Account(start=100, choices=-100, luck=0, result=0)
    assert costly_decisions.account(graph, 0, findings(match, 0)) == Account(0, 0, luck=100, result=100)


@pytest.mark.parametrize(("movers", "named"), [([1, 1, 1], [0]), ([1, 0, 1], [0, 2])])
def test_a_move_that_was_passed_over_twice_in_one_turn_is_named_and_counted_once(movers, named):
    match = thrown_away()
    study = Study(FinishedGame.of(match)._replace(moves=[LOSING] * 3, movers=movers), match.cards, 1)
    trial = costly_decisions._Trial(WINNING, chance=0.1, gain=0.2, is_clear=True)
    finalists = [costly_decisions._Suspect(move, last_turn().decision(), (trial,)) for move in (0, 2)]
    found = study._concluded(finalists).findings
    assert ([each.move for each in found.costliest], found.cost) == (named, 20 * len(named))


def test_the_best_moves_cost_nothing(quickly):
    assert findings(won(), 1) == Findings((), decisions=2, cost=0)


def test_a_game_with_no_features_is_judged_against_its_normal_player(quickly, monkeypatch):
    monkeypatch.setattr(costly_decisions, "judge_for", judges._PlainJudge)
    assert [(each.better, each.cost) for each in findings(thrown_away(), 1).costliest] == [(WINNING, 100)]


def test_moves_that_differ_only_by_noise_are_not_named(monkeypatch):
    def noise(judge, world, move, luck, progress):
        return Chance.seeded(luck, *repr(move).encode()).below(1000) / 1000

    monkeypatch.setattr(judges._TrainedJudge, "chance_after", noise)
    monkeypatch.setattr(costly_decisions, "_MOST_WORLDS", 30)
    assert findings(play_out(new_match("subastral", "random,random")), 0).costliest == ()


def test_the_findings_are_the_same_whatever_the_seat_could_not_see(quickly):
    match = play_out(new_match("subastral", "random,random", seed=3))
    made, seat = match.move_count // 2, match.movers[match.move_count // 2]
    real = match.position_after(made)
    twin, move = RULES.imagine(real.view(seat), 1), match.moves[made]
    assert twin != real
    studies = []
    for start in (real, twin):
        study = Study(FinishedGame(match.seating, start, [move], [seat], ()), match.cards, seat)
        studies.append(study.advanced(never).advanced(never)._replace(game=None))
    assert studies[0] == studies[1]
    assert studies[0].heat == 1 or studies[0].findings


def test_what_came_of_a_decision_runs_to_the_seats_next_turn_or_to_the_end():
    graph = WinGraph({0: (0.4, 0.6), 2: (0.3, 0.7), 3: (0.55, 0.45), 4: (1, 1)}, [])
    movers = [0, 0, 1, 0]
    assert costly_decisions.sequel(graph, movers, 1) == Sequel(40, 55, at_the_end=False)
    assert costly_decisions.sequel(graph, movers, 2) == Sequel(70, 100, at_the_end=True)


def test_a_save_from_the_first_release_can_be_studied(monkeypatch):
    monkeypatch.setattr(costly_decisions, "_STEPS", 0)
    match = saves.read(ROOT / "tests/samples/format-1/saves/hex-finished.json").match
    assert 0 < findings(match, 0).decisions <= match.movers.count(0)
