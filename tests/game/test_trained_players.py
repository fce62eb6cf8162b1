"""The shared parts of computer players that are built from named features."""

from types import SimpleNamespace

import pytest

from game.ai import reasons
from game.ai.evaluation import Evaluation
from game.ai.features import Reason
from game.ai.policy import Policy
from game.ai.search import Race, play_on
from game.chance import Chance
from game.state import Move


class Shopping(Policy):
    """A move is its own features: (coins, cards, risk)."""

    features = {  # noqa: RUF012
        "coins": Reason("wins {gap} more in coins"),
        "cards": Reason("draws {own} cards"),
        "risk": Reason("", "is safer"),
    }

    def describe(self, view, legal, chance):
        return {move: dict(zip(self.features, move, strict=False)) for move in legal}


SHOPPING = Shopping({"coins": 1, "cards": 2, "risk": -3}, imagine=None)


def test_the_policy_makes_the_move_whose_features_are_worth_most():
    assert SHOPPING.choose(None, [(5, 0, 0), (1, 3, 0), (9, 0, 1)], Chance(0)) == (1, 3, 0)


@pytest.mark.parametrize(
    ("move", "other", "words"),
    [
        ((9, 2, 0), (2, 1, 0), "wins 7 more in coins"),
        ((3, 2, 0), (0, 0, 0), "draws 2 cards, and wins 3 more in coins"),
        ((2.4, 0, 0), (0, 0, 0), "wins about 2 more in coins"),
        ((0, 0, 0), (2, 0, 1), "is safer"),
        ((0, 0, 0), (2, 0, 0), ""),
    ],
)
def test_a_reason_names_the_features_that_favour_a_move_most(move, other, words):
    assert reasons.why(SHOPPING, None, [move, other], move, other) == words


def test_a_second_reason_that_begins_as_the_first_does_gives_way_to_another(monkeypatch):
    alike = {"coins": Reason("brings you more coins"), "cards": Reason("brings you more cards")}
    monkeypatch.setattr(Shopping, "features", Shopping.features | alike)
    move, other = (3, 2, 0), (0, 0, 0.8)
    assert reasons.why(SHOPPING, None, [move, other], move, other) == "brings you more cards, and is safer"


def test_the_purpose_of_a_move_is_said_only_when_no_feature_sets_it_apart(monkeypatch):
    monkeypatch.setattr(SHOPPING, "purpose", lambda view, move: "fills the basket")
    legal = richer, poorer = (3, 0, 0), (1, 0, 0)
    assert reasons.why(SHOPPING, None, legal, richer, poorer) == "wins 2 more in coins"
    assert reasons.why(SHOPPING, None, legal, poorer, richer) == "fills the basket"


def test_the_next_best_move_is_a_real_alternative():
    best, twin, lesser = (5, 0, 0), (5, 0, 0, "elsewhere"), (3, 0, 0)
    assert reasons.next_best(SHOPPING, None, [best, twin, (1, 0, 0), lesser], best) == lesser
    assert reasons.next_best(SHOPPING, None, [best, twin], best) == twin
    assert reasons.next_best(SHOPPING, None, [best], best) is None


class Partners(Evaluation):
    features = {"lead": "a lead"}  # noqa: RUF012

    def describe(self, state):
        return {(0, 1): {"lead": 1}, (2,): {}, (): {}}

    def progress(self, state):
        return state.progress


@pytest.mark.parametrize(("progress", "chance"), [(0, 1 / 3), (0.5, 0.576), (0.75, 0.787), (1, 0.909)])
def test_partners_share_a_chance_and_a_lead_counts_for_more_as_the_game_goes_on(progress, chance):
    evaluation, state = (
        Partners({"lead": (0, 1, 3)}),
        SimpleNamespace(progress=progress, outcome=lambda: None),
    )
    chances = [evaluation.chance_of(seat, state) for seat in range(4)]
    assert chances == pytest.approx([chance, chance, (1 - chance) / 2, 0], abs=1e-3)


def test_a_race_keeps_its_first_guess_through_noise_but_not_against_steady_evidence():
    noisy, steady = (Race({"guess": 0.03, "other": 0.0}, guess_error=0.02) for _ in range(2))
    for winner in ("other", "guess", "other", "guess", "other"):
        noisy.add_world([float(move == winner) for move in noisy.moves])
    assert noisy.moves == ["guess", "other"]
    for world in range(10):
        if len(steady.moves) > 1:
            steady.add_world([world / 20 + (0.1 if move == "other" else 0) for move in steady.moves])
    assert steady.moves == ["other"]


def test_a_race_soon_sees_a_win_that_its_first_guess_missed():
    race = Race({"guess": 0.06, "win": 0.0}, guess_error=0.02)
    for _ in range(3):
        race.add_world([float(move == "win") for move in race.moves])
    assert race.moves[0] == "win"


class Turns:
    """A game in which the seats take these turns, with nothing to choose."""

    def __init__(self, turns):
        self.turns = turns

    def whose_turn(self):
        return int(self.turns[:1] or 0)

    def legal_moves(self):
        return [Move()] if self.turns else []

    def apply(self, move):
        self.turns = self.turns[1:]


@pytest.mark.parametrize(
    ("turns", "rounds", "left"),
    [("0112012012", 0, "112012012"), ("0112012012", 1, "012012"), ("0112012012", 2, "012"),
     ("0112012012", None, ""), ("121212", 1, "1212")],
)  # fmt: skip
def test_a_playout_stops_when_the_turn_comes_round_even_if_its_seat_is_out(turns, rounds, left):
    state = Turns(turns)
    play_on(state, None, Chance(0), turn_of=0, rounds=rounds)
    assert state.turns == left
