from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

import game
from game.chance import Chance
from game.errors import BadInput
from game.rules.oak import events
from game.rules.oak.ground import free_greens
from game.rules.oak.moves import Blow, Climb, Decline, Discard, Draw, Hop, Look, Pass, Raid, Rescue, Turn
from game.rules.oak.pieces import Fallen, Leaf
from tests.kit.games import ROOT, walk

RULES = game.load("oak")
RED, BLUE, YELLOW, PURPLE = range(4)


def green(flower, icon="wind", colour=None):
    return Fallen(Leaf(flower, icon, colour), 0)


def brown(icon="tree", colour=None):
    return Fallen(Leaf(PURPLE, icon, colour), 0, brown=True)


def position(*stacks, squirrels=(None, None), pile=20, **options):
    """These leaves on spots 0, 1, 2 and so on. A list is a stack, bottom first."""
    state, numbers = RULES.start(len(squirrels), 0, **options), iter(range(RULES.cards.leaves))
    stacks = [each if isinstance(each, list) else [each] for each in stacks]
    ground = [tuple(replace(each, number=next(numbers)) for each in stack) for stack in stacks]
    ground += [()] * (RULES.cards.leaves - len(stacks))
    return replace(state, ground=ground, squirrels=list(squirrels), pile=state.pile[:pile])


def play(state, *moves):
    return [event for move in moves for event in state.play(move)]


def on_the_ground(state):
    return sum(map(len, state.ground))


def icons(stack):
    return [each.leaf.icon for each in stack]


def all_leaves(state):
    return [*state.pile, *(each.leaf for stack in (*state.ground, state.discards) for each in stack)]


def check_is_a_real_set(leaves):
    assert Counter(leaf.icon for leaf in leaves) == {"acorn": 18, "grey": 18, "wind": 24, "tree": 12}
    for six in range(6):
        under = Counter(leaf.icon for leaf in leaves if leaf.flower == six)
        assert under == {"acorn": 3, "grey": 3, "wind": 4, "tree": 2}
        for icon in ("acorn", "grey"):
            assert len({leaf.flower for leaf in leaves if (leaf.icon, leaf.colour) == (icon, six)}) == 3


# Setup


def test_36_leaves_are_scattered_and_36_are_the_pile():
    state = RULES.start(6, 1)
    assert (on_the_ground(state), len(state.pile), state.squirrels) == (36, 36, [None] * 6)
    assert not any(each.brown for stack in state.ground for each in stack)


def test_each_colours_acorns_and_greys_lie_under_three_flowers_drawn_by_lot():
    sets = [all_leaves(RULES.start(2, seed)) for seed in range(20)]
    for leaves in sets:
        check_is_a_real_set(leaves)
    assert len({leaf for leaves in sets for leaf in leaves if leaf.icon == "acorn"}) == 36


def test_table_pile_and_discards_are_always_72():
    state = RULES.start(5, 3)
    for _ in walk(state, 3):
        assert on_the_ground(state) + len(state.pile) + len(state.discards) == 72


@pytest.mark.parametrize("players", range(2, 7))
def test_the_index_of_green_leaves_keeps_up_with_the_ground(players):
    state = RULES.start(players, players)
    for _ in walk(state, players):
        for flower in (None, *range(6)):
            assert state._free_greens(flower) == free_greens(state.ground, state.squirrels, flower)


def test_a_copy_does_not_share_the_index_of_green_leaves():
    state = position(green(RED, "acorn", BLUE), green(RED), squirrels=(0, None))
    before = state.legal_moves()
    play(state.copy(), Turn(), Hop(1))
    assert state.legal_moves() == before
    play(state, Climb())
    assert state.legal_moves() == [Hop(0), Hop(1)]


def test_two_leaves_with_one_number_do_not_pass_for_a_whole_set():
    state = RULES.start(2, 1)
    whole = state._census()
    state.ground[1] = (replace(state.ground[1][0], number=0),)
    assert state._census() != whole


# Moving


def test_from_the_tree_any_exposed_green_leaf_without_a_squirrel():
    state = position(green(RED), green(BLUE), brown(), [green(RED), brown()], green(RED), squirrels=(None, 4))
    assert state.legal_moves() == [Hop(0), Hop(1)]
    assert "only one squirrel" in state.why_not(Hop(4))


def test_from_a_red_flower_only_red_flowers_the_tree_or_ones_own_red_acorn():
    acorns = brown("acorn", RED), brown("acorn", BLUE), [brown("acorn", RED), brown()]
    state = position(green(RED), green(RED), green(BLUE), *acorns, squirrels=(0, None))
    assert set(state.legal_moves()) == {Look(), Turn(), Hop(1), Climb(), Rescue(3)}
    assert "only to red ones" in state.why_not(Hop(2))


@pytest.mark.parametrize("spot", [None, 0])
def test_an_acorn_is_not_rescued_from_the_tree_or_another_flower(spot):
    state = position(green(BLUE), brown("acorn", RED), squirrels=(spot, None))
    assert "only from a leaf with a red flower" in state.why_not(Rescue(1))


def test_a_rescued_acorn_is_shuffled_into_the_pile_and_one_more_leaf_falls():
    state = position(green(RED), [green(BLUE), brown("acorn", RED)], squirrels=(0, None))
    before = state.pile
    state.play(Rescue(1))
    assert Counter(state.pile) == Counter([*before, Leaf(PURPLE, "acorn", RED)])
    assert state.pile[:20] != before
    assert state.squirrels == [None, None]
    state.play(Hop(1))
    assert len(state.pile) == 19
    play(state, Hop(0), Look())
    assert len(state.pile) == 18


def test_only_a_player_with_no_move_passes():
    assert position(green(RED), brown(), squirrels=(None, 0)).legal_moves() == [Pass()]
    assert "no legal move" in position(green(RED)).why_not(Pass())


# Looking


def test_a_look_is_for_that_player_alone_and_lasts_while_the_leaf_lies_there():
    state = position(green(RED, "acorn", BLUE), green(BLUE), squirrels=(0, 1))
    play(state, Look(), Look(), Climb(), Turn(), Blow(1, 0))
    assert state.view(0).ground[0][0].leaf == Leaf(RED, "acorn", BLUE)
    assert state.view(1).ground[0][0].leaf == state.view(None).ground[0][0].leaf == Leaf(RED)
    assert [RULES.holds_secrets(state.view(seat)) for seat in (0, 1)] == [True, False]


def test_after_a_look_nothing_that_another_seat_learns_depends_on_the_icon():
    worlds = [position(leaf, squirrels=(0, None)) for leaf in (green(RED), green(RED, "acorn", BLUE))]
    told = [[event for event in world.play(Look()) if event.seen_by(1)] for world in worlds]
    assert told[0] == told[1]
    assert worlds[0].view(1) == worlds[1].view(1)


# Turning


def test_a_turned_acorn_stays_and_the_squirrel_goes_back_to_the_tree():
    state = position(green(RED, "acorn", BLUE), squirrels=(0, None))
    state.play(Turn())
    assert (state.ground[0][0].brown, state.squirrels[0], state.to_act()) == (True, None, 1)


def windy():
    stack = [green(BLUE), brown("acorn", BLUE), brown()]
    state = position(green(RED), stack, green(YELLOW), green(RED), squirrels=(0, 3))
    state.play(Turn())
    return state


def test_the_wind_blows_any_brown_leaf_onto_any_other_but_one_with_a_squirrel():
    state = windy()
    blows = {Blow(0, 1), Blow(0, 2), *(Blow(1, onto, whole) for onto in (0, 2) for whole in (False, True))}
    assert set(state.legal_moves()) == {*blows, Discard(0), Discard(1), Discard(1, True), Decline()}
    assert state.why_not(Blow(0, 3)) == "A leaf with a squirrel on it cannot be covered."
    assert state.why_not(Blow(2, 0)) == "The wind blows only brown leaves."


def test_the_wind_takes_the_top_of_a_stack():
    state = windy()
    state.play(Blow(1, 2))
    assert (icons(state.ground[1]), icons(state.ground[2])) == (["wind", "acorn"], ["wind", "tree"])


def test_the_wind_takes_all_of_a_stacks_brown_leaves_in_order():
    state = windy()
    state.play(Blow(1, 2, whole=True))
    assert icons(state.ground[2]) == ["wind", "acorn", "tree"]


def test_a_stack_blown_away_loses_its_acorn_and_puts_its_green_leaf_back_in_play():
    state = windy()
    assert events.LostAcorn(BLUE) in state.play(Discard(1, whole=True))
    assert icons(state.discards) == ["acorn", "tree"]
    state.play(Climb())
    assert Hop(1) in state.legal_moves()


@pytest.mark.parametrize(("pile", "drawn"), [(20, 3), (2, 2)])
def test_a_tree_draws_three_leaves_or_what_is_left(pile, drawn):
    state = position(green(RED, "tree"), squirrels=(0, None), pile=pile)
    play(state, Turn(), Draw())
    assert (on_the_ground(state), len(state.pile)) == (1 + drawn, pile - drawn)


@pytest.mark.parametrize("leaf", [green(RED), green(RED, "tree"), green(RED, "grey", BLUE)])
def test_an_icon_may_be_left_unused(leaf):
    state = position(leaf, green(BLUE), squirrels=(0, None))
    play(state, Turn(), Decline())
    assert (state.to_act(), len(state.pile), state.ground[1][0].brown) == (1, 20, False)
    assert icons(state.discards) == ["grey"] * (leaf.leaf.icon == "grey")


def raiding(prey):
    others = green(BLUE), green(YELLOW), [green(BLUE), brown()], brown("acorn", BLUE)
    state = position(green(RED, "grey", BLUE), prey, *others, squirrels=(0, 2))
    state.play(Turn())
    return state


def test_a_grey_squirrel_turns_a_free_green_leaf_of_its_colour_and_is_discarded_with_any_acorn():
    state = raiding(green(BLUE, "acorn", RED))
    assert state.legal_moves() == [Raid(1), Decline()]
    assert "cannot be turned by anyone else" in state.why_not(Raid(2))
    state.play(Raid(1))
    assert (icons(state.discards), state.ground[0], state.ground[1]) == (["grey", "acorn"], (), ())


@pytest.mark.parametrize("prey", [green(BLUE), green(BLUE, "tree"), green(BLUE, "grey", YELLOW)])
def test_a_leaf_turned_by_a_grey_squirrel_does_not_act(prey):
    state = raiding(prey)
    state.play(Raid(1))
    assert (state.to_act(), len(state.pile), state.ground[1][0].brown) == (1, 20, True)


def test_a_grey_squirrel_with_nothing_to_turn_is_just_discarded():
    state = raiding(green(RED))
    assert (state.to_act(), icons(state.discards)) == (1, ["grey"])


@pytest.mark.parametrize(
    ("leaf", "moves", "name"),
    [
        (green(BLUE), [Turn(), Blow(0, 1)], "Wind"),
        (green(BLUE), [Turn(), Discard(0)], "Wind"),
        (green(BLUE, "tree"), [Turn(), Draw()], "Tree"),
        (green(BLUE, "grey", RED), [Turn(), Raid(1)], "Grey squirrel"),
        (green(BLUE), [Rescue(2)], "Acorn"),
        (green(BLUE), [Turn(), Decline()], None),
    ],
)
def test_a_leaf_counts_as_used_by_whoever_takes_its_action(leaf, moves, name):
    state = position(leaf, green(RED, "tree"), brown("acorn", BLUE), squirrels=(None, 0))
    state.seat = BLUE
    used = [RULES.card_used(event, RULES.cards) for event in play(state, *moves)]
    assert list(filter(None, used)) == ([(BLUE, name)] if name else [])


def test_a_tree_turned_when_the_pile_is_empty_ends_the_turn():
    state = position(green(RED, "tree"), squirrels=(0, None), pile=0, finish_round=True)
    assert events.Unused(RED, "tree", by_choice=False) in state.play(Turn())
    assert (state.to_act(), state.step) == (BLUE, "act")


# The end


def test_one_leaf_falls_a_round_so_a_game_of_looking_lasts_36():
    state = RULES.start(2, 1)
    told = play(state, Hop(0), Hop(1), *[Look()] * 70)
    assert state.outcome().rounds == 36
    assert told.count(events.LastRound()) == 1


def test_a_tree_that_empties_the_pile_ends_the_game_at_once():
    state = position(green(RED, "tree"), squirrels=(0, None), pile=3)
    assert events.LastRound() not in play(state, Turn(), Draw())
    assert state.outcome().rounds == 1


def test_with_the_house_rule_the_last_round_is_finished_even_with_a_rescue():
    leaves = green(RED, "tree"), green(BLUE), brown("acorn", BLUE)
    state = position(*leaves, squirrels=(0, 1), pile=2, finish_round=True)
    assert events.LastRound() in play(state, Turn(), Draw())
    assert state.outcome() is None
    state.play(Rescue(2))
    assert (state.outcome().rounds, state.pile) == (1, ())


def ending(*stacks, discards=(), finders=()):
    state = position(green(YELLOW), green(YELLOW), *stacks, squirrels=(0, 1), pile=0, finish_round=True)
    state.discards, state.finders = discards, finders
    play(state, Look(), Look())
    return state.outcome()


def test_a_covered_acorn_does_not_score_but_one_under_an_uncovered_green_leaf_does():
    red = green(BLUE, "acorn", RED), brown("acorn", RED), [brown("acorn", RED), brown()]
    blue = [green(RED, "acorn", BLUE), brown()], [brown("acorn", BLUE), brown("acorn", BLUE)]
    outcome = ending(*red, *blue, *[brown("acorn", YELLOW)] * 3)
    assert ([score.total for score in outcome.scores], outcome.winners) == ([2, 1], (0,))


def test_a_tie_goes_to_whoever_lost_fewest_acorns_then_found_most_and_only_then_is_shared():
    level = brown("acorn", RED), brown("acorn", BLUE)
    assert ending(*level, discards=(brown("acorn", RED),), finders=(RED,)).winners == (BLUE,)
    assert ending(*level, discards=level, finders=(BLUE, RED, RED)).winners == (RED,)
    assert ending(*level, discards=level, finders=(BLUE, RED)).winners == (RED, BLUE)


@pytest.mark.parametrize(
    ("finders", "reason"),
    [
        (
            (BLUE, RED, RED),
            "Acorns visible and discarded are level, so most acorns turned up decides, 2 to 1.",
        ),
        ((BLUE, RED), "The leaders are level on acorns visible, discarded and turned up."),
    ],
)
def test_the_reason_gives_the_finds_which_the_score_sheet_cannot(finders, reason):
    assert ending(brown("acorn", RED), brown("acorn", BLUE), finders=finders).reason == reason


def test_finds_do_not_make_up_for_an_acorn():
    assert ending(brown("acorn", RED), finders=(BLUE,) * 9).winners == (RED,)


@pytest.mark.parametrize(
    ("leaf", "moves", "finds"),
    [
        *((green(RED, "acorn", colour), [Turn()], 1) for colour in (RED, BLUE, PURPLE)),
        (green(RED, "acorn", RED), [Look()], 0),
        (green(RED, "grey", BLUE), [Turn(), Raid(1)], 0),
    ],
)
def test_a_find_is_an_acorn_of_any_colour_that_one_turns_up_oneself(leaf, moves, finds):
    state = position(leaf, green(BLUE, "acorn", YELLOW), squirrels=(0, None))
    play(state, *moves)
    assert [state.view(None).finds(seat) for seat in (RED, BLUE)] == [finds, 0]


# What a seat remembers


def test_imagined_leaves_are_a_real_set_with_rescued_acorns_where_they_could_be():
    checked = 0
    for seed in range(4):
        state, chance = RULES.start(6, seed), Chance.seeded(seed)
        while state.outcome() is None:
            view = state.view(state.to_act())
            for acorn, since in view.astray():
                twin = RULES.imagine(view, checked := checked + 1)
                check_is_a_real_set(all_leaves(twin))
                later = [each.leaf for stack in twin.ground for each in stack if each.number >= since]
                assert acorn in (*twin.pile, *later)
            state.apply(RULES.choose(view, state.legal_moves(), chance))
    assert checked


# The computer


def choice(state):
    return RULES.choose(state.view(state.to_act()), state.legal_moves(), Chance.seeded(0))


def test_the_computer_goes_by_its_own_flower_to_rescue_an_acorn():
    state = position(green(BLUE), green(YELLOW), green(RED), brown("acorn", RED))
    assert choice(state) == Hop(2)
    play(state, Hop(2), Hop(0))
    assert choice(state) == Rescue(3)


def test_the_computer_blows_away_a_rivals_acorn():
    acorns = (brown("acorn", colour) for colour in (RED, BLUE, YELLOW))
    state = position(green(RED), *acorns, squirrels=(0, None))
    state.play(Turn())
    assert choice(state) == Discard(2)


def test_the_computer_does_not_turn_up_an_acorn_that_it_knows_is_its_own():
    state = position(green(BLUE, "acorn", RED), green(BLUE), green(RED), squirrels=(0, 2))
    play(state, Look(), Look())
    assert choice(state) != Turn()


# The card file


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("wind = 4", "wind = 17", "add up to between 6 and 24, not 25"),
        ("falls = 1", "falls = 0", "falls"),
        ("scattered = 36", "scattered = 72", "scattered"),
    ],
)
def test_cards_that_could_not_be_played_are_refused(tmp_path, old, new, said):
    path = tmp_path / "cards.toml"
    path.write_text((ROOT / "game/rules/oak/cards.toml").read_text(encoding="utf-8").replace(old, new))
    with pytest.raises(BadInput, match=said):
        RULES.read_cards(path)


@pytest.mark.parametrize(("acorn", "grey", "wind"), [(6, 6, 0), (1, 0, 11)])
@pytest.mark.parametrize("scattered", [1, 71])
def test_the_oddest_cards_that_load_can_be_played(acorn, grey, wind, scattered):
    icons = {"acorn": acorn, "grey": grey, "wind": wind, "tree": 0}
    data = msgspec.to_builtins(RULES.cards) | {"scattered": scattered, "under_each_flower": icons}
    chance = Chance.seeded(1)
    cards = msgspec.convert(data, RULES.cards_type)
    state = RULES.set_up(3, Chance.seeded(2), cards, {"finish_round": False}, lambda _: None)
    while state.outcome() is None:
        state.apply(choice(state) if chance.below(2) else chance.pick(state.legal_moves()))
    assert on_the_ground(state) + len(state.discards) == 72


# What a view tells the table


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_view_knows_whether_a_hop_or_a_rescue_is_legal(players):
    rescues = 0
    for seed in range(5):
        state = RULES.start(players, seed)
        for _ in walk(state, seed):
            if state.step == "act":
                view, kinds = state.view(state.seat), set(map(type, state.legal_moves()))
                assert (view.can_hop, view.can_rescue) == (Hop in kinds, Rescue in kinds)
                rescues += view.can_rescue
    assert rescues


def test_moving_onto_an_acorn_is_a_rescue_only_once_it_is_turned_up():
    view = position(green(RED, "acorn", RED), brown("acorn", RED), [brown("acorn", RED), brown()]).open_view()
    assert [view.move_onto(spot) for spot in range(3)] == [Hop(0), Rescue(1), Hop(2)]


def test_an_acorn_that_the_end_does_not_show_is_known_to_be_covered():
    state = position(
        brown("acorn", RED), [green(BLUE, "acorn", RED), brown()], [green(RED, "acorn", RED), brown()]
    )
    assert state.view(0).acorns(RED) == (1, 0, 0)
    state.step = "over"
    assert state.view(0).acorns(RED) == (1, 2, 0)
