"""Autumn's forced discards, its decisions in the open, and its warning."""

import pytest

from game.rules.autumn.moves import Discard, Pass, Recycle
from game.rules.autumn.realm import Debt
from tests.kit.autumn import NAMED, RULES, position


def owing(debt, tableau, hand="", **fields):
    """The second seat has this tableau and hand."""
    return position("Archers", tableau, rival_hand=hand, step="discard", debts=(debt,), **fields)


def obvious(state):
    return RULES.obvious_move(state.view(state.to_act()), state.legal_moves())


@pytest.mark.parametrize(
    ("debt", "tableau", "hand", "forced"),
    [
        (Debt(1, 1, "beaten"), "Wheat", "Gold", True),
        (Debt(1, 2, "beaten"), "Wheat, Timber", "Gold", True),
        (Debt(1, 1, "beaten"), "Wheat, Timber", "", False),
        (Debt(1, 1, "beaten", place="hand"), "Wheat, Timber", "Gold", True),
        (Debt(1, 1, "beaten", place="hand"), "Wheat", "Gold, Timber", False),
        (Debt(1, 1, "catastrophe", place="either"), "Wheat", "Gold", False),
        (Debt(1, 1, "catastrophe", dearest=True), "Goat Trail, Cattle", "", True),
        (Debt(1, 1, "catastrophe", place="either", dearest=True), "Goat Trail", "Cattle", False),
    ],
)
def test_a_card_that_everyone_can_see_must_go_discards_itself(debt, tableau, hand, forced):
    assert isinstance(obvious(owing(debt, tableau, hand)), Discard) == forced


def test_a_discard_needs_the_curtain_only_if_it_may_come_from_the_hand():
    def in_the_open(debt):
        return RULES.acts_in_the_open(owing(debt, "Wheat, Timber", "Gold").view(None))

    assert in_the_open(Debt(1, 1, "beaten"))
    assert in_the_open(Debt(1, 1, "catastrophe", ("world",), "either"))
    assert not in_the_open(Debt(1, 1, "beaten", place="hand"))
    assert not in_the_open(Debt(1, 1, "catastrophe", place="either"))


@pytest.mark.parametrize(("actions", "expected"), [(1, False), (0, True)])
def test_an_attacker_with_an_action_left_keeps_their_hand_out(actions, expected):
    state = owing(Debt(0, 1, "repulsed"), "Wheat", actions=actions)
    assert RULES.acts_in_the_open(state.view(None)) == expected


@pytest.mark.parametrize(
    ("tableau", "hand", "actions", "warned"),
    [
        ("Wheat", "", 2, True),
        ("Wheat", "Gold", 1, True),
        ("Wheat", "Gold", 2, False),
        ("Wheat, Timber", "", 1, False),
        ("Timber", "Wheat", 1, False),
    ],
)
def test_leaving_the_tableau_empty_is_warned_of(tableau, hand, actions, warned):
    view = position(tableau, "Archers", hand=hand, actions=actions).view(0)
    assert bool(RULES.warning(view, Recycle(NAMED["Wheat"]))) == warned
    assert RULES.warning(view, Pass()) is None
