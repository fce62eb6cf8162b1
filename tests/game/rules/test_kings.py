from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game.lab.simulation import series
from game.rules.kings import moves, scoring, wording
from game.rules.kings.moves import Build, Keep, Pay, Play, Record, Take, UsePower, WriteLore
from game.rules.kings.pieces import Goods
from game.rules.kings.realm import Realm, Turn
from game.turns import latest_first
from tests.kit.games import ROOT, new_match, walk

RULES = game.load("kings")
CARDS = RULES.cards
STOP, UNPLAYED = moves.StopPlaying(), moves.RemoveUnplayed()
FILLER = ("quarry",) * 10


def holding(hand, rival="", deck=FILLER, players=2, **turn):
    """The first seat is to play, and the second has these cards on its table."""
    realms = [Realm("Mine"), Realm("Theirs", table=tuple(rival.split())), Realm("Third"), Realm("Fourth")]
    return replace(
        RULES.start(players, 0),
        first=0,
        seat=0,
        hand=tuple(sorted(hand.split())),
        decks=[deck, *[FILLER] * (players - 1)],
        realms=realms[:players],
        turn=Turn(**turn),
    )


def after(state, *steps):
    """A word is a card to play."""
    for step in steps:
        state.play(Play(step) if isinstance(step, str) else step)
    return state


def offering(state, work):
    others = tuple(each for each in CARDS.works if each != work)
    return replace(state, market=(work, *others[:3]), works=others[3:])


# The page's cases


def test_mine_and_plant_take_the_professor_further_than_he_goes_alone():
    alone = after(holding("professor"), "professor")
    assert alone.realm.technology == 1
    assert alone.why_not(UsePower("professor")) == (
        "The power of your Professor of Engineering costs 2 steam. You have no resources, so you are 2 short."
    )
    chain = ("mine", "plant", UsePower("plant"), "professor", UsePower("professor"))
    assert after(holding("mine plant professor"), *chain).realm.technology == 3


@pytest.mark.parametrize(("players", "lore"), [(2, 0), (3, 1), (4, 2)])
def test_the_cards_may_give_lore_for_an_ancestor_by_the_number_of_players(players, lore):
    start = holding("historian king", players=players)
    start.cards = replace(start.cards, ancestor_lore=(0, 1, 2))
    assert after(start, "historian", Record("king")).realms[0].lore == lore


def test_historian_and_library_with_two_unplayed_removes_one():
    state = holding("historian king library mine poet")
    after(state, "historian", Record("king"), "library", STOP, UNPLAYED)
    assert state.view(0).lost_with_the_unplayed("poet") == ("mine",)
    mine = after(state, Keep("poet")).realms[0]
    assert (mine.removed, mine.discards, mine.lineage) == (("mine",), ("poet",), ("king",))
    assert state.size(0) == len(FILLER) + 3


@pytest.mark.parametrize(
    ("sizes", "points"), [((4, 9, 12), [4, 9, -12]), ((4, 9, 9), [4, -9, -9]), ((4, 4, 4), [-4, -4, -4])]
)
def test_remaining_cards_add_but_subtract_for_all_who_have_most(sizes, points):
    state = holding("", players=3, step="over")
    state.decks = [("mine",) * (size - 2) for size in sizes]
    state.realms = [Realm("Any", table=("king",), discards=("poet",), removed=("spy",))] * 3
    assert [score.total for score in state.outcome().scores] == points


def test_a_taken_card_never_returns_to_its_first_owner():
    state = after(holding("king mine mine", rival="poet fens"), Take(1, "poet"), Pay("mine"), Pay("mine"))
    assert (state.hand, state.realm.discards) == (("king", "poet"), ("mine", "mine"))
    after(state, "king", STOP, moves.RemovePlayed("king"))
    while state.outcome() is None:
        assert "poet" not in state.empire(1)
        assert "poet" in state.empire(0) + state.realms[0].removed
        after(state, STOP, UNPLAYED)


# A turn


def test_played_cards_stay_out_until_their_owners_next_turn_and_resources_do_not():
    state = after(holding("mine king poet"), "mine", "king", STOP, moves.RemovePlayed("king"))
    assert state.realms[0] == Realm("Mine", table=("mine",), discards=("poet",), removed=("king",))
    after(state, STOP, UNPLAYED)
    assert (state.realm.table, state.realm.discards) == ((), ("poet", "mine"))
    assert (len(state.hand), state.turn, state.round) == (5, Turn(may_keep_all=True), 2)


def test_a_short_deck_is_drawn_first_and_then_the_discards_are_shuffled():
    state = holding("queen mine", deck=("king",))
    after(state, WriteLore("mine"), "queen")
    assert (state.hand, state.decks[0], state.realm.discards) == (("king", "mine"), (), ())
    assert state.view(1).turn.shown == ("king",)


def test_drawing_from_nothing_draws_nothing():
    assert after(holding("queen", deck=()), "queen").hand == ()


def stopped_with(hand, **rules):
    """A turn in which these cards were drawn, and only a Library was played."""
    state = replace(holding(""), **rules)
    state.decks[0] += tuple(hand.split()) + ("quarry",) * (5 - len(hand.split()))
    state.begin_turn(lambda event: None)
    state.hand = tuple(hand.split())
    return after(state, "library", STOP)


def test_a_library_saves_a_lone_unplayed_card():
    state = stopped_with("library mine")
    assert state.view(0).lost_with_the_unplayed() == ()
    mine = after(state, UNPLAYED).realms[0]
    assert (mine.removed, mine.discards, mine.table, state.seat) == ((), ("mine",), ("library",), 1)


@pytest.mark.parametrize(
    ("hand", "rules", "why"),
    [
        ("library", {}, "no unplayed cards"),
        ("library mine", {"always_lose": True}, "house rule"),
        ("library mine", {"turns_without_loss": 2}, "a whole round"),
    ],
)
def test_when_the_removal_must_take_a_card_the_library_can_go(hand, rules, why):
    state = stopped_with(hand, **rules)
    assert state.legal_moves() == [moves.RemovePlayed("library")]
    assert why in state.why_not(UNPLAYED)


def test_a_game_ends_though_everyone_keeps_all_that_they_can():
    state = replace(RULES.start(2, 0), hand=(), decks=[("library",) * 6] * 2)
    state.begin_turn(lambda event: None)
    kept_all = []
    while state.outcome() is None and len(kept_all) < 20:
        after(state, *["library"] * 4, STOP)
        kept_all.append(UNPLAYED in state.legal_moves())
        state.play(state.legal_moves()[-1])
    assert kept_all == [True, True, False] * 3 + [True]


def test_two_libraries_keep_two():
    state = holding("library library mine king poet")
    after(state, "library", "library", STOP, UNPLAYED)
    assert state.view(0).lost_with_the_unplayed("king") is None
    assert after(state, Keep("king"), Keep("mine")).realms[0].removed == ("poet",)


def test_with_no_card_to_remove_the_turn_just_passes():
    state = after(holding("mine"), WriteLore("mine"), STOP)
    assert (state.seat, state.realms[0].removed) == (1, ())


def test_lore_is_one_point_for_a_discard_once_a_turn():
    state = after(holding("mine king"), WriteLore("mine"))
    assert (state.realm.lore, state.realm.discards) == (1, ("mine",))
    assert state.why_not(WriteLore("king")) == "You may discard for lore only once a turn."


def test_each_copy_of_a_card_has_its_power_once():
    state = after(holding("plant plant", goods=Goods(coal=3)), "plant", "plant", *[UsePower("plant")] * 2)
    assert state.turn.goods == Goods(coal=1, steam=6)
    assert "once a turn" in state.why_not(UsePower("plant"))


def test_only_family_is_recorded_and_only_with_a_record():
    state = holding("historian king queen mine")
    assert "needs a Record" in state.why_not(Record("king"))
    assert "Only Family Members" in after(state, "historian").why_not(Record("mine"))
    assert "needs a Record" in after(state, Record("king")).why_not(Record("queen"))
    assert state.turn.goods == Goods(), "an ancestor gives no heir's ability"


def test_gold_stands_in_only_for_what_is_lacking():
    state = after(offering(holding("", goods=Goods(grain=1, stone=3, gold=2)), "obelisk"), Build("obelisk"))
    assert state.turn.goods == Goods(grain=1, gold=1)


@pytest.mark.parametrize("name", CARDS.works)
def test_each_work_costs_and_scores_what_it_says_and_is_replaced(name):
    work = CARDS.works[name]
    goods = Goods(work.cost.grain, work.cost.stone, work.cost.coal, work.cost.steam)
    poor = offering(holding("", goods=Goods(gold=sum(goods) - 1)), name)
    assert poor.why_not(Build(name)).endswith("you are 1 short.")
    state = after(offering(holding("", goods=goods), name), Build(name))
    assert (state.turn.goods, scoring.legacy(CARDS, state.realm).total) == (Goods(), work.points)
    assert len({*state.market} - {name, None}) == 4


def test_the_market_keeps_a_gap_once_the_works_run_out():
    state = replace(offering(holding("", goods=Goods(gold=9)), "obelisk"), works=())
    assert after(state, Build("obelisk")).market[0] is None


def test_steps_past_the_top_of_the_track_are_lore():
    state = holding("professor", goods=Goods(steam=2))
    state.realms[0] = Realm("Mine", technology=len(CARDS.technology) - 2)
    after(state, "professor", UsePower("professor"))
    assert (state.realm.technology, state.realm.lore) == (len(CARDS.technology), 1)


def test_ancestors_score_in_sets_of_different_kinds():
    lineage = ("king", "queen", "king", "duke", "king", "queen")
    assert (scoring.sets(lineage), scoring.lineage_points(CARDS, lineage)) == ([3, 2, 1], 9 + 5 + 2)


def test_taking_needs_the_printed_price_in_hand_unless_it_is_seized():
    state = holding("mine", rival="king fens")
    assert state.why_not(Take(1, "king")) == "Taking King costs 2 cards from your hand, and you hold 1."
    assert after(state, Take(1, "fens"), Pay("mine"), "fens").turn.goods == Goods(grain=1, coal=1)
    state = after(holding("prince", rival="king queen"), "prince", Take(1, "king"))
    assert (state.hand, state.turn.seizures) == (("king",), 0)


@pytest.mark.parametrize("guard", ["duke", "citadel"])
def test_a_guard_must_be_taken_first(guard):
    state = holding("mine mine", rival=f"fens {guard}", seizures=1)
    assert state.why_not(Take(1, "fens")) == f"That table is guarded. Take {CARDS.name(guard)} first."
    assert after(state, Take(1, guard)).why_not(Take(1, "fens")) is None


def test_a_taken_card_that_is_played_is_cleared_to_its_new_owners_discards():
    state = after(holding("prince", rival="poet"), "prince", Take(1, "poet"), "poet")
    after(state, STOP, moves.RemovePlayed("prince"))
    assert state.why_not(Take(0, "poet")) is None, "like any played card, it can be taken at its price"
    after(state, STOP, UNPLAYED)
    assert (state.realms[0].discards, "poet" in state.empire(1)) == (("poet",), False)


def test_the_game_ends_only_when_the_small_empire_must_draw():
    state = after(holding("mine", deck=FILLER[:4]), STOP, UNPLAYED)
    assert state.outcome() is None
    outcome = after(state, STOP, UNPLAYED).outcome()
    assert ([score.total for score in outcome.scores], outcome.winners, outcome.rounds) == ([4, -5], (0,), 1)


def test_a_rival_sees_neither_the_hand_nor_the_order_of_a_deck():
    one, other = holding("king", deck=("mine", "poet")), holding("poet", deck=("king", "mine"))
    assert one.view(1) == other.view(1)
    assert one.view(0) != other.view(0)


# Every card

GAINS = {
    "farmland": "grain=2", "quarry": "stone=2", "mine": "coal=2", "valley": "grain=1 stone=1",
    "highlands": "stone=1 coal=1", "fens": "grain=1 coal=1", "forest": "grain=1 lore=1", "cliffs": "stone=1",
    "goldfield": "gold=1", "harbour": "gold=1 hand=1", "king": "gold=2", "queen": "hand=2",
    "prince": "seizures=1", "princess": "", "duke": "stone=1", "dowager": "hand=1 summoned=1 keeps=1",
    "historian": "records=1", "genealogist": "hand=1 summoned=1", "herald": "hand=1", "professor": "steps=1",
    "astronomer": "steps=1", "chemist": "", "architect": "stone=1", "poet": "lore=1", "spy": "seizures=1",
    "merchant": "", "plant": "", "library": "lore=1 keeps=1", "university": "", "laboratory": "",
    "crypt": "hand=1 summoned=1", "foundry": "coal=1", "citadel": "lore=1", "press": "", "railway": "",
    "palace": "gold=1",
}  # fmt: skip
POWERS = {
    "cliffs": "grain=-1 stone=3", "goldfield": "coal=-1 gold=2", "princess": "grain=-1 steps=1",
    "historian": "grain=-1 records=1", "genealogist": "grain=-1 records=1", "professor": "steam=-2 steps=2",
    "astronomer": "stone=-2 steps=1", "chemist": "coal=-2 gold=1 steps=1", "poet": "grain=-1 lore=2",
    "plant": "coal=-1 steam=3", "crypt": "stone=-2 records=1", "foundry": "steam=-1 stone=3",
    "railway": "coal=-1 hand=3",
}  # fmt: skip
BONUSES = {
    "herald": ([Record("king")], "lore=1"),
    "architect": ([Build("obelisk")], "lore=2"),
    "spy": ([Take(1, "fens")], "gold=1"),
    "merchant": (["mine"], "gold=1"),
    "university": (["poet"], "steam=2"),
    "laboratory": (["plant", UsePower("plant")], "steps=1"),
    "press": (["poet"], "lore=1"),
    "palace": (["king"], "lore=1"),
}


def rich(card):
    hand, deck = f"{card} king mine poet plant", ("duke", *FILLER)
    state = holding(hand, "fens", deck, goods=Goods(5, 5, 5, 5), records=1, seizures=1)
    return offering(state, "obelisk")


def change(state, *steps):
    def figures():
        turn, realm = state.turn, state.realm
        allowances = {"records": turn.records, "keeps": turn.keeps, "seizures": turn.seizures}
        cards = {"hand": len(state.hand + realm.table), "summoned": "duke" not in state.decks[0]}
        return Counter(**turn.goods._asdict(), **allowances, **cards, lore=realm.lore, steps=realm.technology)

    before = figures()
    after(state, *steps)
    difference = figures()
    difference.subtract(before)
    return difference


def read(figures):
    return Counter({name: int(figure) for name, figure in (each.split("=") for each in figures.split())})


@pytest.mark.parametrize("card", CARDS.kinds)
def test_what_playing_each_card_gives(card):
    assert change(rich(card), card) == read(GAINS[card])


@pytest.mark.parametrize("card", [card for card, kind in CARDS.kinds.items() if kind.power])
def test_each_power(card):
    assert change(after(rich(card), card), UsePower(card)) == read(POWERS[card])


@pytest.mark.parametrize("card", [card for card, kind in CARDS.kinds.items() if kind.bonus])
def test_each_bonus_pays_whether_the_deed_comes_before_or_after(card):
    deed, figures = BONUSES[card]
    expected = read(figures)
    expected.update(change(rich(card), card))
    expected.update(change(rich(card), *deed))
    assert change(rich(card), card, *deed) == change(rich(card), *deed, card) == expected


def test_summoning_searches_the_discards_too_and_may_find_nobody():
    assert after(holding("genealogist king"), WriteLore("king"), "genealogist").hand == ("king",)
    assert after(holding("genealogist"), "genealogist").hand == ()


def test_heirs_ancestors_and_works_count_as_used_but_discards_do_not():
    state = offering(holding("king queen mine", goods=Goods(stone=4), records=1), "obelisk")
    steps = (Play("king"), Record("queen"), Build("obelisk"), WriteLore("mine"))
    used = [RULES.card_used(event, CARDS) for step in steps for event in state.play(step)]
    assert [*filter(None, used)] == [(0, "King"), (0, "Queen"), (0, "Obelisk")]


def test_card_text_comes_from_the_data():
    assert wording.sentences(CARDS.kinds["professor"]) == [
        "Advance 1 step in technology.",
        "Power, once a turn: pay 2 steam, and advance 2 steps in technology.",
    ]
    lines = wording.lines_in_words(CARDS.kinds["palace"])
    assert [line.wordings[0] for line in lines] == ["1{gold} gold", "1{lore} lore", "per heir"]


# Empires


@pytest.mark.parametrize("decks", ["preset", "random", "built"])
def test_everyone_gets_a_legal_empire_of_their_own(decks):
    for seed in range(10):
        state = RULES.start(4, seed, decks=decks)
        empires = [Counter(state.empire(seat)) for seat in range(4)]
        assert [CARDS.flaw(empire) for empire in empires] == [None] * 4
        assert len({tuple(sorted(empire.items())) for empire in empires}) == 4
        assert decks != "random" or all(empire >= Counter(CARDS.core) for empire in empires)


def test_lots_decide_who_starts_and_later_seats_begin_with_lore():
    states = [RULES.start(4, seed) for seed in range(20)]
    assert {state.seat for state in states} == {0, 1, 2, 3}
    for state in states:
        assert tuple(state.realms[(state.seat + n) % 4].lore for n in range(4)) == (0, 2, 4, 6)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("    1, 2, 3, 4, 5, 7,", "    1, 3, 4, 5, 6, 7,", "less than the one before"),
        ("sets = [2, ", "sets = [", "a figure in 'sets' for each"),
        ("[core]\n", "[core]\ndragon = 1\n", "no card called 'dragon'"),
        ("[presets.copies]\n", "[presets.copies]\nspy = 1\n", "this one has 37"),
        ("most = 5", "most = 1", "at most 1 copy of Farmland"),
        ("gain = { grain = 2 }", "gain = {}", "Farmland must gain something"),
        ("gain = { grain = 2 }", "gain = { wine = 2 }", "unknown key 'wine'"),
        ("pay = { grain = 1 }", "pay = {}", "at least one resource"),
        ("sets = [2, 5,", "sets = [6, 5,", "no figure in 'sets' may be less"),
        ('picture = "poet"', 'picture = "poet"\nguard = true', "Poet has room for two lines"),
        ("price = 1", "price = 3", "price"),
        ('picture = "mine"', 'picture = "moon"', "picture"),
    ],
)
def test_unsound_card_files_are_refused(tmp_path, old, new, complaint):
    text = (ROOT / "game/rules/kings/cards.toml").read_text(encoding="utf-8")
    (path := tmp_path / "cards.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(game.BadInput, match=complaint):
        RULES.read_cards(path)


# The computer


def test_normal_finds_the_mine_plant_professor_chain():
    state = holding("mine plant professor", deck=FILLER * 2)
    state.decks[1] *= 2
    state.realms[0] = Realm("Mine", technology=12)
    while state.seat == 0:
        state.play(RULES.choose(state.view(0), state.legal_moves(), state.chance.copy()))
    assert state.realms[0].technology == 15


def test_normal_beats_random():
    for match in series("kings", ["normal", "random"], 4, 1, {}):
        assert [match.seats[seat].player for seat in match.outcome().winners] == ["normal"]


def test_a_win_is_valued_above_any_position_and_a_loss_below():
    state = RULES.start(2, 3)
    during = [RULES.evaluate(state, seat) for _ in walk(state, 3) for seat in (0, 1) if not state.outcome()]
    (winner,) = state.outcome().winners
    assert RULES.evaluate(state, 1 - winner) == 0 < min(during)
    assert RULES.evaluate(state, winner) == 1 > max(during)


# Following


def logged(state, *steps):
    match = new_match("kings", "human,human", origin=state)
    for step in steps:
        match.play(Play(step) if isinstance(step, str) else step)
    return [line for line in match.log(None) if line.mover is not None]


def test_the_log_names_the_card_behind_each_gain_and_each_card_that_is_kept():
    state = holding("king library palace professor mine", may_keep_all=True)
    lines = [line.text for line in logged(state, "palace", "king", "professor", "library", STOP, UNPLAYED)]
    assert "Player 1 gains 1 lore from their Palace." in lines
    assert "Player 1 keeps Mine, thanks to their Library." in lines
    assert "Player 1 reaches technology step 1, worth 1 point, with their Professor of Engineering." in lines


@pytest.mark.parametrize(
    ("steps", "headline"),
    [
        ((Take(1, "mine"), Pay("poet"), "mine", "highlands", Build("beacon")), "builds Eternal Flame (+5)"),
        (("poet", Take(1, "mine"), Pay("highlands")), "takes Player 2's Mine"),
        (("professor", "professor"), "reaches 2 in technology"),
        (("highlands", STOP, UNPLAYED), "removes 3 cards"),
    ],
)
def test_a_turn_is_headed_by_its_main_deed(steps, headline):
    state = offering(holding("highlands poet professor professor", rival="mine"), "beacon")
    (turn,) = latest_first(logged(state, *steps))
    assert turn.headline.text == f"Player 1 {headline}"
