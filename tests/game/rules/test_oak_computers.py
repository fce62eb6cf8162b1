"""Oak's computer players and hints. Positions are made from a real deal, so they can be imagined."""

import pytest
from msgspec.structs import replace

import game
from game.ai import reasons
from game.ai.effort import USUAL, Budget, Effort
from game.ai.levels import Decision
from game.chance import Chance
from game.rules.oak.ai.forecast import HiddenLeaves
from game.rules.oak.ai.normal import FINER_POINTS
from game.rules.oak.ground import is_acorn
from game.rules.oak.moves import Blow, Climb, Decline, Discard, Draw, Hop, Look, Turn
from game.rules.oak.pieces import Leaf, Rescued

RULES = game.load("oak")
RED, BLUE = range(2)


def deal(pile):
    state = RULES.start(2, 4)
    state.drop_leaves(len(state.pile) - pile)
    return state


def find(state, icon, colour=None, flower=None):
    """The spot of such a leaf."""
    return next(
        spot
        for spot, stack in enumerate(state.ground)
        if len(stack) == 1
        if stack[0].leaf == Leaf(stack[0].leaf.flower if flower is None else flower, icon, colour)
    )


def mark(state, spot, **changes):
    state._lay(spot, (replace(state.ground[spot][0], **changes),))
    return spot


def choices(state):
    """Of `normal` and `hard`."""
    decision = Decision("oak", state.view(state.seat), tuple(state.legal_moves()), 1)
    return [decision.made_by(level, USUAL) for level in ("normal", "hard")]


def at_a_glance(state):
    """The move that `hard` makes if it does not search."""
    return RULES.policy.choose(state.view(state.seat), state.legal_moves(), Chance(1))


def test_with_the_last_move_hard_takes_the_find_that_wins_and_not_a_needless_rescue():
    state = deal(pile=1)
    nobodys = next(
        spot
        for spot, (green,) in enumerate(state.ground[:71])
        if green.leaf[:2] == (BLUE, "acorn")
        if green.leaf.colour > BLUE
    )
    mark(state, find(state, "acorn", BLUE), brown=True)
    state.seat, state.squirrels[BLUE] = BLUE, mark(state, nobodys, seen_by=(BLUE,))
    assert choices(state)[1] == Turn()
    state.play(Turn())
    assert state.outcome().winners == (BLUE,)


def test_hard_does_not_end_a_game_that_it_would_lose_on_finds():
    state = deal(pile=4)
    state.seat, state.squirrels[BLUE], state.finders = BLUE, find(state, "tree"), (RED,)
    state.play(Turn())
    assert choices(state)[1] == Decline()


def test_hard_ends_a_game_that_it_would_win_on_finds():
    state = deal(pile=4)
    state.seat, state.squirrels[BLUE], state.finders = BLUE, find(state, "tree"), (BLUE,)
    state.play(Turn())
    assert choices(state)[1] == Draw()


def test_among_hundreds_of_gusts_both_blow_away_the_rivals_acorn():
    state = deal(pile=10)
    acorn = mark(state, find(state, "acorn", BLUE), brown=True)
    for flower in range(6):
        mark(state, find(state, "tree", flower=flower), brown=True)
    state.squirrels[RED] = find(state, "wind")
    state.play(Turn())
    assert len(state.legal_moves()) > 400
    assert choices(state) == [Discard(acorn)] * 2


@pytest.mark.parametrize("known", [{"brown": True}, {"seen_by": (RED,)}])
def test_to_cover_ones_own_acorn_is_worse_than_leaving_the_wind_unused(known):
    state = deal(pile=10)
    acorn, wind = mark(state, find(state, "acorn", RED), **known), find(state, "wind")
    state.squirrels[RED] = wind
    state.play(Turn())
    assert Blow(wind, acorn) not in choices(state)
    assert why(state, Decline(), Blow(wind, acorn)) == "does not cover your own acorn"


def test_normal_ignores_the_finer_points_and_hard_minds_them():
    state = deal(pile=20)
    state.squirrels[RED] = find(state, "wind")
    mark(state, find(state, "acorn", BLUE), brown=True)
    state.play(Turn())
    rules = type(RULES)()
    assert rules.policy_type.features.keys() > FINER_POINTS
    rules.weights = replace(RULES.weights, moves=RULES.weights.moves | {"covers_looked_at": 100})
    looked_at = mark(state, find(state, "tree"), seen_by=(BLUE,))
    decision = state.view(RED), state.legal_moves(), Chance(1)
    assert isinstance(rules.choose(*decision), Discard)
    assert rules.ponder(*decision, Budget(Effort(steps=0))).onto == looked_at


def covered_by(seat, state, spot):
    """Has a seat turn a wind and blow it onto a leaf that blue has looked under. Then it is red's turn."""
    wind = find(state, "wind")
    state.seat, state.squirrels[seat] = seat, wind
    state.play(Turn())
    state.play(Blow(wind, mark(state, spot, seen_by=(BLUE,))))
    state.seat = RED
    return spot


def test_a_covered_leaf_is_suspected_only_if_whoever_covered_it_had_looked():
    def chance_of_reds_acorn(seat):
        state = deal(pile=20)
        spot = covered_by(seat, state, find(state, "tree"))
        view = state.view(RED)
        return HiddenLeaves(view).under(view.ground[spot][0]).acorns[RED]

    assert chance_of_reds_acorn(BLUE) > 0.8
    assert chance_of_reds_acorn(RED) < 0.1


def test_hard_does_not_spend_a_wind_on_shifting_its_own_blind_cover():
    state = deal(pile=20)
    spot = covered_by(RED, state, find(state, "tree"))
    mark(state, find(state, "tree"), seen_by=(BLUE,))
    state.squirrels[RED] = next(
        each for each in state._free_greens(None) if state.ground[each][0].leaf.icon == "wind"
    )
    state.play(Turn())
    assert getattr(choices(state)[1], "spot", None) != spot


@pytest.mark.parametrize("pile", [20, 5])
def test_the_policy_saves_its_wind_to_uncover_its_acorn_near_the_end_and_then_stands_on_it(pile):
    state = deal(pile)
    acorn = covered_by(BLUE, state, find(state, "acorn", RED))
    state.squirrels[RED] = mark(state, find(state, "wind"), seen_by=(RED,))
    assert (at_a_glance(state) == Turn()) == (pile == 5)
    if pile == 5:
        state.play(Turn())
        state.play(at_a_glance(state))
        state.play(Hop(find(state, "tree")))
        assert at_a_glance(state) == Hop(acorn)
        assert "standing on what may be your acorn" in why(state, Hop(acorn), Hop(find(state, "grey", RED)))


@pytest.mark.parametrize(("coverer", "fewest", "most"), [(BLUE, 28, 39), (RED, 0, 6)])
def test_an_imagined_leaf_is_usually_an_acorn_only_if_whoever_covered_it_had_looked(coverer, fewest, most):
    state = deal(pile=20)
    spot = covered_by(coverer, state, find(state, "tree"))
    worlds = [RULES.imagine(state.view(RED), seed) for seed in range(40)]
    assert fewest <= sum(is_acorn(world.ground[spot][0].leaf, RED) for world in worlds) <= most
    for world in worlds:
        assert (world.view(RED), world._census()) == (state.view(RED), state._census())


def test_hard_holds_its_wind_back_until_the_rival_has_no_turn_left_to_undo_it():
    state = deal(pile=2)
    mark(state, find(state, "acorn", RED), seen_by=(BLUE,))
    state.squirrels[RED] = mark(state, find(state, "wind", flower=RED), seen_by=(RED,))
    state.squirrels[BLUE] = mark(state, find(state, "wind", flower=BLUE), seen_by=(BLUE,))
    state.seat, state.finders = BLUE, (RED,) * 3
    assert at_a_glance(state) == Turn()
    assert (
        RULES.ponder(state.view(BLUE), state.legal_moves(), Chance(1), Budget(Effort(steps=1000))) == Look()
    )


def test_hard_shields_its_rescued_acorn_when_everyone_can_tell_where_it_fell():
    state = RULES.start(6, 5)
    acorn = next(each for each in state.pile if is_acorn(each, RED) and each.flower != RED)
    alike = [each for each in state.pile if each.flower == acorn.flower and each != acorn]
    state.pile = (*[each for each in state.pile if each.flower != acorn.flower], acorn, *alike)
    state.drop_leaves(len(alike))
    state.rescued = (Rescued(acorn, since=state.fallen),)
    state.drop_leaves(1)  # the last leaf with that flower
    spot = find(state, "acorn", RED, acorn.flower)
    (features,) = RULES.policy.describe(state.view(RED), [Hop(spot)], Chance(1)).values()
    assert features["shields_own"] > 0.5
    state.squirrels[RED] = mark(state, spot, seen_by=(RED,))
    assert [move == Look() for move in choices(state)] == [False, True]


def test_hard_plays_no_moves_on_until_the_end_is_near():
    def asked_for_work(pile):
        state, asked = deal(pile), []
        RULES.ponder(state.view(RED), state.legal_moves(), Chance(1), Budget(USUAL, lambda: asked.append(1)))
        return bool(asked)

    assert [asked_for_work(20), asked_for_work(3)] == [False, True]


def test_the_odds_of_an_unseen_leaf_are_those_of_the_box():
    view = RULES.start(2, 1).view(0)
    wind, tree, grey, acorns = HiddenLeaves(view).under(view.ground[0][0])
    assert [wind, tree, grey, *acorns] == pytest.approx([4 / 12, 2 / 12, 3 / 12, *[3 / 12 / 6] * 6])


def test_an_acorn_is_worth_most_hidden_and_least_in_the_pond():
    state = deal(pile=12)
    acorn = find(state, "acorn", RED)
    hidden = RULES.evaluate(state, RED)
    mark(state, acorn, brown=True)
    showing = RULES.evaluate(state, RED)
    state._discard_from(acorn, lambda event: None)
    assert hidden > showing > RULES.evaluate(state, RED)


def test_fresh_luck_changes_which_leaf_is_picked_and_not_what_any_leaf_hides():
    state = deal(pile=3)
    state.squirrels[BLUE] = find(state, "tree")
    picked = set()
    for seed in range(8):
        world = RULES.with_fresh_luck(state, seed)
        assert set(world.ground) == set(state.ground)
        assert world.view(RED).underfoot(BLUE) == state.view(RED).underfoot(BLUE)
        picked.add(world.ground[RULES.policy.quick_move(world, world.legal_moves(), Chance(1)).spot])
    assert len(picked) > 3


# Hints


def why(state, move, other):
    return reasons.why(RULES.policy, state.view(state.seat), state.legal_moves(), move, other)


def test_a_hint_names_an_acorn_only_if_the_seat_has_seen_it():
    state = deal(pile=20)
    acorn, wind = find(state, "acorn", BLUE), find(state, "wind")
    state.squirrels[RED] = wind
    state.play(Turn())
    assert "covers what may be a rival's acorn" in why(state, Blow(wind, acorn), Decline())
    mark(state, acorn, seen_by=(RED,))
    assert why(state, Blow(wind, acorn), Decline()) == "covers a blue acorn"


def test_a_hint_does_not_call_a_suspected_leaf_your_acorn():
    state = deal(pile=20)
    suspect, wind = mark(state, find(state, "tree"), seen_by=(BLUE,), covered_by=BLUE), find(state, "wind")
    state.squirrels[RED] = wind
    state.play(Turn())
    assert why(state, Decline(), Blow(wind, suspect)) == "runs less risk of covering your own acorn"


def test_a_hint_tells_a_leaf_that_was_seen_from_one_that_is_hoped_for():
    state = deal(pile=20)
    mark(state, find(state, "acorn", BLUE), brown=True)
    wind = state.squirrels[RED] = find(state, "wind")
    assert why(state, Turn(), Climb()).startswith("turns a leaf that may hide a wind")
    mark(state, wind, seen_by=(RED,))
    assert why(state, Turn(), Climb()).startswith("turns the leaf where you saw the wind")


@pytest.mark.parametrize("players", [2, 6])
def test_every_feature_that_a_move_has_goes_into_finished_words(players):
    state, chance, kinds = RULES.start(players, 1), Chance(1), set()
    while legal := state.legal_moves():
        view = state.view(state.seat)
        for move, features in RULES.policy.describe(view, legal, chance).items():
            kinds.add(type(move))
            for name, amount in features.items():
                words = RULES.policy.phrase(name, view, move, amount, 0)
                assert words == words.lower()
        state.apply(RULES.choose(view, legal, chance))
    assert kinds >= {Hop, Look, Turn, Climb, Blow, Decline}
