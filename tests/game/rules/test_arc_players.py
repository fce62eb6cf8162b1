"""ARC's computer players, on set positions."""

import re
from itertools import permutations

import pytest
from msgspec.structs import replace

from game.ai.effort import Budget, Effort
from game.ai.hints import scores_with
from game.ai.levels import Decision
from game.ai.reasons import why
from game.chance import Chance
from game.rules.arc.ai.normal import ArcPolicy
from game.rules.arc.ai.scarcity import scarcity
from game.rules.arc.moves import Aim, Finish, Order, Post
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE, Crew, Ship
from tests.kit.arc import RULES, bridge_only, maintained, normal_move, position, ship

CELLS = (BRIDGE, (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def arc(*tiles, size=9, manned=None, **fields):
    """The Bridge, these tiles and empty Housing. Crew stand on these tiles, or on so many of them."""
    crew = tuple(Crew(n, CELLS[n]) for n in range(1, 1 + (manned or len(tiles))))
    plan = ("bridge", *tiles, *["housing"] * size)[:size]
    return replace(Ship(CELLS[:size], plan, crew, supply=6, energy=6), **fields)


def hard_move(state, steps=300):
    budget = Budget(Effort(steps=steps))
    return RULES.ponder(state.view(state.to_act()), state.legal_moves(), Chance.seeded(0), budget)


def after_its_turn(state, player):
    state, phase = state.copy(), state.phase
    while (state.active, state.phase) == (0, phase):
        state.play(player(state))
    return state


def test_hard_strips_a_shield_with_a_cheap_shot_before_it_fires_a_missile():
    state = position(arc("missiles", "ion", energy=24), arc("solar", shields=1))
    assert len(after_its_turn(state, hard_move).ships[1].tiles) == 8


def test_hard_goes_hungry_for_the_shot_that_wins():
    """Level ships would go together, and the rival's supply would break the tie."""
    crew = (Crew(1, CELLS[1]), Crew(2, BRIDGE), Crew(3, BRIDGE))
    state = position(arc("railgun", size=3, crew=crew, supply=4), arc("housing", size=3, crew=crew))
    assert hard_move(state) == Order(CELLS[1])


def test_hard_damages_a_tile_on_which_a_rival_is_about_to_give_an_order():
    mine = arc("ion", energy=12, cargo=((CELLS[1], Stores(energy=3)),))
    state = position(mine, arc("missiles", "solar", manned=1))
    assert after_its_turn(state, hard_move).ships[1].damaged == (CELLS[1],)


def test_hard_posts_crew_to_raid_a_rival_who_would_then_starve():
    mine = arc("solar", "pods", manned=1, supply=16, energy=3)
    state = position(mine, arc("solar", "solar", supply=2), phase="designation")
    assert after_its_turn(state, hard_move).ships[0].aboard(CELLS[2])


def test_hard_makes_energy_for_a_weapon_that_it_could_not_otherwise_pay_for():
    """`normal` would first spend the energy on a missile."""
    mine = arc("missiles", "solar", "tractor", crew=(Crew(1, BRIDGE), Crew(2, BRIDGE)), supply=12, energy=6)
    state = position(mine, arc("solar", "pods", manned=1), phase="designation")
    assert {member.cell for member in after_its_turn(state, hard_move).ships[0].crew} == {CELLS[2], CELLS[3]}
    assert not after_its_turn(state, normal_move).ships[0].aboard(CELLS[3])


def without_cargo():
    structures = {key: replace(tile, gathers=Stores()) for key, tile in RULES.cards.structures.items()}
    return replace(RULES.cards, structures=structures)


def test_a_reserve_of_supply_counts_for_more_where_tiles_gather_no_cargo():
    policy = ArcPolicy({"supply_in_reserve": 1}, RULES.imagine)
    state = position(arc("hydroponics", supply=1), arc("solar"))

    def worth_of_farming(cards):
        return policy.scores(replace(state, cards=cards).view(0), [Order(CELLS[1])], Chance(0))[
            Order(CELLS[1])
        ]

    assert scarcity(RULES.cards) == 1
    assert worth_of_farming(without_cargo()) > worth_of_farming(RULES.cards) == 1


def test_a_second_copy_of_a_tile_does_not_take_away_the_worth_of_the_first():
    policy = ArcPolicy({"can_explore": 1}, RULES.imagine)
    forecast = policy.forecast(RULES.start(2, 0).view(0))
    assert forecast.worth(arc("hangar", "hangar"), own=True) == forecast.worth(arc("hangar"), own=True) > 0


def decisions(players, seed, cards=RULES.cards):
    """The view and the legal moves at each real choice of a game among `normal` players."""
    state = replace(RULES.start(players, seed), cards=cards)
    while legal := state.legal_moves():
        if len(legal) > 1:
            yield state.view(state.to_act()), legal
        state.apply(normal_move(state))


@pytest.mark.parametrize("cards", [RULES.cards, without_cargo()], ids=["built-in", "no cargo"])
def test_the_shortcuts_of_normal_reach_a_move_that_scores_best(cards):
    for view, legal in decisions(3, 1, cards):
        move = RULES.choose(view, legal, Chance.seeded(0))
        scores = scores_with(RULES.policy, Decision("arc", view, tuple(legal), 0), move)
        assert scores[move] == pytest.approx(max(scores.values()), abs=0.01)


def test_a_remembered_plan_gives_the_same_move_as_a_new_one():
    for view, legal in decisions(2, 2):
        newcomer = ArcPolicy(RULES.policy.weights, RULES.imagine)
        assert newcomer.choose(view, legal, Chance.seeded(0)) == RULES.choose(view, legal, Chance.seeded(0))


def test_normal_never_uses_a_weapon_that_it_is_shown_as_a_bare_tile():
    """`tools.balance` makes its peaceful player in this way."""
    state = position(arc("pods", cargo=((CELLS[1], Stores(energy=3)),)), arc("solar"))
    bare = replace(
        RULES.cards.structures["pods"], action=None, usage=Stores(), loot=Stores(), gathers=Stores()
    )
    view = replace(
        state.view(0), cards=replace(RULES.cards, structures=RULES.cards.structures | {"pods": bare})
    )
    assert RULES.choose(view, state.legal_moves(), Chance.seeded(0)) == Finish()


def test_a_hint_speaks_of_keeping_or_giving_up_a_tile_only_when_one_must_go():
    said = set()
    for view, legal in decisions(3, 5):
        for move, other in permutations([*RULES.policy.scores(view, legal, Chance.seeded(0))][:3], 2):
            if re.search("(keeps|gives up) (an?|the) ", why(RULES.policy, view, legal, move, other)):
                said.add(view.step)
    assert {"jettison"} <= said <= {"jettison", "hazard"}


def test_an_order_that_is_worse_in_every_way_still_says_what_it_does():
    state = position(arc("solar", "solar"), arc("solar"))
    view, legal = state.view(0), state.legal_moves()
    assert why(RULES.policy, view, legal, Order(CELLS[2]), Order(CELLS[1])).startswith("lets you gain")


def test_a_hint_does_not_say_that_a_post_saves_stores_because_normal_would_not_pay_for_it():
    state = position(arc("missiles", "tractor", manned=1, energy=4), arc("solar"), phase="designation")
    view, legal = state.view(0), state.legal_moves()
    assert "saves" not in why(RULES.policy, view, legal, Post(1, CELLS[2]), Finish())


def test_no_seat_is_favoured_so_a_table_turned_by_one_seat_plays_the_same_game():
    def turned(move):
        return Aim((move.seat + 1) % 4, move.cell) if isinstance(move, Aim) else move

    state = RULES.start(4, 3)
    first = (state.first + 1) % 4
    twin = replace(
        state, ships=state.ships[-1:] + state.ships[:-1], first=first, active=first, deciding=first
    )
    while legal := state.legal_moves():
        assert set(twin.legal_moves()) == set(map(turned, legal))
        move = normal_move(state)
        assert RULES.choose(twin.view(twin.to_act()), [*map(turned, legal)], Chance.seeded(0)) == turned(move)
        state.play(move)
        twin.play(turned(move))
    assert set(twin.outcome().winners) == {(seat + 1) % 4 for seat in state.outcome().winners}


def test_normal_draws_lots_between_equal_rivals():
    state = position(ship("missiles"), ship(), ship(), ship())
    state.play(Order((1, 0)))
    aims = {RULES.choose(state.view(0), state.legal_moves(), Chance.seeded(seed)) for seed in range(20)}
    assert aims == {Aim(1), Aim(2), Aim(3)}


def test_a_ship_that_must_go_first_has_no_chance_in_a_review():
    """It has no weapon, and the deck is empty."""
    state = position(arc("solar", size=2), arc("solar", size=4), phase="designation", deck=())
    assert RULES.chances(replace(state, round=14), 2, 0.95) == [0, 1]


def test_a_lost_ship_has_no_chance_and_the_winner_of_a_tie_break_has_all():
    assert RULES.chances(maintained(ship(), bridge_only(), ship()), 3, 0.1) == pytest.approx(
        [0.5, 0, 0.5], abs=0
    )
    assert RULES.chances(maintained(bridge_only(), bridge_only(2)), 2, 1) == [0, 1]
