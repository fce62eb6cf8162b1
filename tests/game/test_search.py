"""Budgets, and the shared ways to spend one."""

from types import SimpleNamespace

import pytest

from game.ai import effort
from game.ai.effort import Budget, Effort
from game.ai.playouts import Playouts
from game.ai.tree_search import TreeSearch
from game.ai.win_chances import Odds
from game.chance import Chance


def test_a_budget_of_steps_lets_work_begin_while_any_are_left():
    budget = Budget(Effort(steps=10))
    assert [budget.spend(4) for _ in range(4)] == [True, True, True, False]


def test_a_clock_takes_the_place_of_steps(monkeypatch):
    readings = iter([10.0, 10.04, 10.06])
    monkeypatch.setattr(effort, "time", SimpleNamespace(thread_time=lambda: next(readings)))
    budget = Budget(Effort(seconds=0.05, steps=0))
    assert [budget.spend(), budget.spend()] == [True, False]


class Lottery:
    """A world in which a move is worth its own number, and luck worth a thousand times as much."""

    def __init__(self, seed):
        self.seed, self.worth = seed, seed % 1000

    def copy(self):
        return Lottery(self.seed)

    def apply(self, move):
        self.worth += move


@pytest.mark.parametrize(("steps", "chosen"), [(0, 1), (2, 1), (9, 3)])
def test_playouts_see_through_luck_that_all_moves_share_and_keep_the_first_until_they_do(steps, chosen):
    rules = SimpleNamespace(imagine=lambda view, seed: Lottery(seed))
    playouts = Playouts(rules, lambda state, chance: state.worth + chance.below(1000))
    assert playouts.choose(None, [1, 3, 2], Chance.seeded(1), Budget(Effort(steps=steps))) == chosen


def test_the_same_lead_tells_more_late_in_a_game():
    odds = Odds(early=10, late=1)
    assert odds.of([1, 0], 1) == pytest.approx([0.731, 0.269], abs=1e-3)
    assert odds.of([1, 0], 0) == pytest.approx([0.525, 0.475], abs=1e-3)
    assert odds.of([1e9, -1e9], 0.5) == [1, 0]


class Trap:
    """Seat 0 picks "greedy" for 5, which seat 1 can turn to -9, or "safe" for 1."""

    def __init__(self):
        self.made = []

    def to_act(self):
        return len(self.made)

    def legal_moves(self):
        return {(): ["greedy", "safe"], ("greedy",): ["miss", "punish"]}.get(tuple(self.made), [])

    def apply(self, move):
        self.made.append(move)

    def worth(self, seat):
        return {"greedy": 5, "miss": 5, "punish": -9, "safe": 1}[self.made[-1]] * (-1 if seat else 1)


def test_tree_search_expects_a_rival_to_find_its_best_reply():
    search = TreeSearch(lambda view, seed: Trap(), Trap.worth, exploration=3)
    assert search.choose(None, ["greedy", "safe"], Chance.seeded(1), Budget(Effort(steps=60))) == "safe"
