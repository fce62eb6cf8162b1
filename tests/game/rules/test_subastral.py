from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game.lab.simulation import series
from game.rules.subastral import scoring
from game.rules.subastral.moves import Draw, Play, StartPile, Take
from game.rules.subastral.pieces import Card
from tests.kit.games import ROOT, new_match, walk

RULES = game.load("subastral")
DESERT, SAVANNA, TAIGA, RAINFOREST = range(4)


def having_played(number, clouds=(), players=2, **fields):
    """The first seat has played one of its three cards. `clouds` maps numbers to piles."""
    state = replace(RULES.start(players, 0), **fields)
    state.hands[0] = (Card(DESERT, number), Card(SAVANNA, 3), Card(TAIGA, 3))
    for cloud, pile in dict(clouds).items():
        state.clouds[cloud - 1] = pile
    state.play(Play(Card(DESERT, number), number))
    return state


def journal(state):
    return [(pile[0].biome, len(pile)) for pile in state.journals[0]]


def take_a_turn(state):
    seat = state.to_act()
    while state.outcome() is None and state.to_act() == seat:
        state.play(state.legal_moves()[0])


def test_there_are_103_cards_in_three_rarities_each_biome_with_all_six_numbers():
    cards = RULES.cards.in_play(5)
    assert (cards.total(), len(+cards)) == (103, 8 * 6)
    assert sorted(Counter(card.biome for card in cards.elements()).values()) == [8, 8, 13, 13, 13, 16, 16, 16]
    assert [RULES.cards.in_play(players).total() for players in (2, 3, 4)] == [60, 80, 94]
    assert [RULES.cards.of_biome(DESERT, players) for players in (2, 3, 4, 5)] == [9, 12, 14, 16]


def test_setup_deals_three_each_and_eight_to_the_clouds():
    for seed in range(30):
        state = RULES.start(4, seed)
        assert [len(hand) for hand in state.hands] == [3] * 4
        assert sorted(map(len, state.clouds)) == [1, 1, 1, 1, 2, 2]
        assert all(pile[1].number == cloud for cloud, pile in enumerate(state.clouds, 1) if len(pile) == 2)


@pytest.mark.parametrize(
    ("sizes", "piles", "sets", "total"),
    [
        ([3, 2, 2, 1, 5, 4], 49, [6, 3, 1], 77),
        ([1, 4, 4, 4], 20, [4], 30),
        ([1] * 8, 3, [8], 39),
        ([2], 2, [1, 1], 4),
        ([], 0, [], 0),
    ],
)
def test_scoring(sizes, piles, sets, total):
    assert (sum(scoring.pile_points(sizes)), scoring.sets(sizes)) == (piles, sets)
    assert scoring.score(sizes).total == total


def test_sets_of_1_to_8():
    assert [scoring.set_points([1] * length) for length in range(1, 9)] == [1, 3, 6, 10, 15, 21, 28, 36]


def test_a_card_goes_on_its_own_cloud():
    state = RULES.start(2, 0)
    state.hands[0] = (Card(TAIGA, 4),)
    assert state.why_not(Play(Card(TAIGA, 4), 2)) == "A 4 goes on cloud 4, not on cloud 2."


def test_play_a_4_and_take_two_cards_from_cloud_2_and_the_hand_grows_by_2():
    state = having_played(4, {2: (Card(TAIGA, 1), Card(TAIGA, 2))})
    refill = state.deck[-2]
    state.play(Take(2, "hand"))
    assert (len(state.hands[0]), journal(state), state.clouds[1]) == (5, [], (refill,))


def test_play_a_4_and_take_cloud_5_and_the_hand_shrinks_by_1():
    state = having_played(4, {5: (Card(TAIGA, 1), Card(TAIGA, 2))})
    state.play(Take(5, "journal"))
    assert (len(state.hands[0]), journal(state), state.to_act()) == (2, [(TAIGA, 2)], 1)


@pytest.mark.parametrize(
    ("number", "to_hand", "to_journal"),
    [(4, {1, 2, 3}, {5, 6}), (2, {1}, {3, 4, 5, 6}), (1, {6}, {2, 3, 4, 5, 6}), (6, {1, 2, 3, 4, 5}, {1})],
)
def test_left_is_for_the_hand_right_for_the_journal_and_the_ends_join(number, to_hand, to_journal):
    state = having_played(number)
    assert set(state.legal_moves()) == {Take(c, "hand") for c in to_hand} | {
        Take(c, "journal") for c in to_journal
    }
    assert state.why_not(Take(number, "hand")) == "You cannot take the pile that you just played on."


def test_the_player_orders_new_biomes_before_the_cloud_is_refilled():
    pile = (Card(TAIGA, 5), Card(DESERT, 5), Card(RAINFOREST, 5), Card(SAVANNA, 5), Card(TAIGA, 1))
    state = having_played(4, {5: pile}, journals=[((Card(DESERT, 1),),), ()])
    state.play(Take(5, "journal"))
    assert state.legal_moves() == [StartPile(TAIGA), StartPile(RAINFOREST), StartPile(SAVANNA)]
    state.play(StartPile(SAVANNA))
    assert state.clouds[4] == ()
    state.play(StartPile(TAIGA))
    assert journal(state) == [(DESERT, 2), (SAVANNA, 1), (TAIGA, 2), (RAINFOREST, 1)]
    assert (len(state.clouds[4]), state.to_act()) == (1, 1)


def test_a_player_with_no_cards_draws_one_and_that_is_their_turn():
    state = RULES.start(2, 0)
    assert "you hold 3 cards" in state.why_not(Draw())
    state.hands[0], top = (), state.deck[-1]
    assert state.legal_moves() == [Draw()]
    state.play(Draw())
    assert (state.hands[0], state.to_act()) == ((top,), 1)


@pytest.mark.parametrize(("drawer", "then"), [(0, [1, 2, 0, 1, 2]), (1, [2, 0, 1, 2]), (2, [0, 1, 2])])
def test_after_the_game_end_card_the_round_is_finished_and_one_more_is_played(drawer, then):
    state = replace(RULES.start(3, 0), seat=drawer)
    state.deck = state.deck[: state.under_end]
    take_a_turn(state)
    assert all(state.clouds)
    turns = []
    while state.outcome() is None:
        turns.append(state.to_act())
        take_a_turn(state)
    assert turns == then


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_deck_lasts_even_if_every_last_turn_draws_two(players):
    state = RULES.start(players, 0)
    state.deck = state.deck[: state.under_end]
    while state.outcome() is None:
        state.play(max(state.legal_moves(), key=lambda move: getattr(move, "to", "") == "hand"))
    assert (state.deck, all(state.clouds)) == ((), True)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_sensible_play_takes_10_to_18_turns_a_player(players):
    assert all(
        10 <= match.outcome().rounds <= 18 for match in series("subastral", ["normal"] * players, 3, 0, {})
    )


def test_players_who_tie_share_the_win():
    pile = ((Card(DESERT, 1),),)
    assert replace(RULES.start(3, 0), step="over", journals=[pile, (), pile]).outcome().winners == (0, 2)


def test_others_remember_the_cards_seen_to_go_into_a_hand_but_not_the_one_drawn():
    state = RULES.start(2, 0)
    for move in walk(state, 3):
        if isinstance(move, Take) and move.to == "hand" and state.to_act() == 0:
            taken = state.clouds[move.cloud - 1]
            events = state.play(move)
            break
    worlds = [Counter(RULES.imagine(state.view(1), seed).hands[0]) for seed in range(20)]
    assert all(Counter(taken) <= hand for hand in worlds)
    assert any(hand != Counter(state.hands[0]) for hand in worlds)
    assert [type(event).__name__ for event in events if not event.seen_by(1)] == ["Saw"]


def test_the_normal_player_ends_on_its_best_score():
    state = having_played(1, {2: (Card(TAIGA, 2),), 3: (Card(DESERT, 3),) * 2}, last_round=1)
    state.journals[0] = ((Card(SAVANNA, 1),), (Card(DESERT, 1),))
    state.clouds[3:] = [(Card(SAVANNA, 4),)] * 3
    assert new_match("subastral", "normal,normal", origin=state).computer_move() == Take(3, "journal")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("under_end = 8", "under_end = 7", "needs an under_end from 8 to 46, not 7"),
        ("tundra = [5, 6]", "tundra = [1, 6]", "must keep at least one Arctic tundra 1"),
        ("players = 5", "players = 6", "one deal each for 2, 3, 4 and 5"),
        ("note =", "notes =", "unknown key 'notes'; did you mean 'note'"),
    ],
)
def test_cards_that_would_break_a_game_are_refused(tmp_path, old, new, message):
    text = (ROOT / "game/rules/subastral/cards.toml").read_text(encoding="utf-8")
    (tmp_path / "cards.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(game.BadInput, match=message):
        RULES.read_cards(tmp_path / "cards.toml")
