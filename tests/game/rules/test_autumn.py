from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

import game
from game.chance import Chance
from game.rules.autumn import wording
from game.rules.autumn.events import Spared, narrate
from game.rules.autumn.moves import Attack, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from game.rules.autumn.pieces import KINDS, Strike
from game.rules.autumn.realm import Realm
from tests.kit.games import ROOT

RULES = game.load("autumn")
CARDS = RULES.cards
NAMED = {CARDS.name(card): card for card in (*CARDS.empire_cards, *CARDS.catastrophe_cards)}


def pile(names):
    return tuple(sorted(NAMED[name] for name in names.split(", ") if name))


def edited(name, **changes):
    """The cards, with one of them changed as a player might change it."""
    data = msgspec.to_builtins(CARDS)
    (card,) = [card for kind in (*KINDS, "catastrophe") for card in data[kind] if card["name"] == name]
    card |= changes
    return msgspec.convert(data, RULES.cards_type)


def position(*tableaux, hand="", rival_hand="", food=0, goods=0, **fields):
    """Round 3, the first seat to act. Every other card is in its deck, with the catastrophe at the bottom."""
    state = RULES.start(len(tableaux), 0)
    realms = [Realm(pile(names)) for names in tableaux]
    realms[0] = replace(realms[0], food=food, goods=goods)
    hands = [pile(hand), pile(rival_hand), (), ()][: len(realms)]
    out = {card for held in (*hands, *(realm.tableau for realm in realms)) for card in held}
    decks = {
        kind: (
            state.hidden[kind],
            *(c for c in CARDS.empire_cards if CARDS.kind_of[c] == kind and c not in out),
        )
        for kind in KINDS
    }
    now = {"step": "act", "round": 3, "turn": 0, "order": tuple(range(len(realms))), "lowest": 99}
    return replace(state, realms=realms, hands=hands, decks=decks, opening=(), shuffled=KINDS, **now | fields)


def lurking(state, name, deck="world", earlier=0):
    """Put a catastrophe on top of a deck, after so many others have hit."""
    state.decks[deck] = (*state.decks[deck][1:], NAMED[name])
    state.hidden[deck] = NAMED[name]
    for kind in [kind for kind in KINDS if kind != deck][:earlier]:
        state.decks[kind] = state.decks[kind][1:]
        state.struck += (Strike(kind, state.hidden.pop(kind)),)
    return state


def strike(state, name, earlier=0):
    lurking(state, name, earlier=earlier).play(Draw("world"))
    return state


def pay_up(state):
    """Make every discard that is owed, and count them by seat."""
    paid = Counter()
    while state.step == "discard":
        paid[state.to_act()] += 1
        state.play(state.legal_moves()[0])
    return paid


def stores(state, seat=0):
    return state.realms[seat].food, state.realms[seat].goods


def picked(players, seed, **options):
    state = RULES.start(players, seed, **options)
    while state.step == "pick":
        state.play(state.legal_moves()[0])
    return state


# The box and the opening


def test_there_are_54_cards_each_with_its_own_picture_and_an_instruction():
    assert (Counter(CARDS.kind_of), len(CARDS.catastrophe)) == (dict.fromkeys(KINDS, 11), 10)
    pictures = {card.picture for card in CARDS.designs + CARDS.catastrophe}
    assert len(pictures) == 54
    assert all((ROOT / f"sprites/art/autumn/{picture}.svg").exists() for picture in pictures)
    assert all(wording.printed(design) for design in CARDS.designs)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_setup_every_deck_has_one_catastrophe_third_from_the_bottom(players):
    state = picked(players, 1)
    for deck in state.decks.values():
        assert [card in CARDS.catastrophe_cards for card in deck] == [False] * 2 + [True] + [False] * 8
    assert [len(realm.tableau) for realm in state.realms] == [1] * players
    assert (len(state.gone), len(state.unused)) == (4 - players, 6)


def test_the_opening_offers_one_card_of_each_kind_and_a_pick_is_secret():
    state = RULES.start(3, 1)
    first, second, third = state.order
    assert [CARDS.kind_of[move.card] for move in state.legal_moves()] == list(KINDS)
    twin = state.copy()
    state.play(Pick(state.opening[0]))
    twin.play(Pick(twin.opening[3]))
    assert (state.view(third), state.view(None)) == (twin.view(third), twin.view(None))
    assert (len(state.view(first).offered), len(state.view(second).offered)) == (4, 3)
    assert len({RULES.start(3, seed).order for seed in range(40)}) == 6


def test_the_lowest_value_goes_first_with_ties_by_lot_and_play_goes_clockwise():
    tied_starters = set()
    for seed in range(60):
        state = picked(4, seed)
        values = [realm.value(CARDS) for realm in state.realms]
        lowest = [seat for seat in range(4) if values[seat] == min(values)]
        assert state.to_act() in lowest
        assert state.order == tuple((state.to_act() + n) % 4 for n in range(4))
        if len(lowest) == 2:
            tied_starters.add(lowest.index(state.to_act()))
    assert tied_starters == {0, 1}


def test_each_player_starts_with_a_good_more_than_the_one_before():
    state = picked(4, 1)
    assert [state.realms[seat].goods for seat in state.order[1:]] == [2, 3, 4]


# Actions


@pytest.mark.parametrize(
    ("tableau", "decks"),
    [
        ("", "world"),
        ("Far Isles", "world resource"),
        ("Citadel", "world resource"),
        ("Wheat", "world military"),
        ("Militia", "world"),
        ("Far Isles, Militia", "world resource expansion"),
        ("Far Isles, Wheat, Militia", "world resource military expansion"),
    ],
)
def test_the_tableau_opens_decks_and_the_hand_opens_none(tableau, decks):
    state = position(tableau, "Gold", hand="Old Ruins, Timber, Raiders, Granary")
    assert [move.deck for move in state.legal_moves() if isinstance(move, Draw)] == decks.split()


def test_refusals_name_the_rule_and_the_figures():
    state = position("Far Isles", "Gold", hand="Citadel, Lost City", goods=4)
    state.decks["resource"] = ()
    assert "need a Resource card" in state.why_not(Draw("military"))
    assert state.why_not(Draw("resource")) == "The Resource deck is empty."
    assert "costs 5 goods, and you have 4" in state.why_not(Play(NAMED["Citadel"]))
    assert "needs 3 Worlds in your tableau, and you have 1" in state.why_not(Play(NAMED["Lost City"]))
    assert "need a Military card" in state.why_not(Attack(1))


@pytest.mark.parametrize(("truce", "first_round"), [(False, 1), (True, 3)])
def test_attacks_are_allowed_from_the_first_round_unless_there_is_a_truce(truce, first_round):
    truce = picked(2, 0, truce=truce).truce
    states = [position("Militia", "Gold", round=round_, truce=truce) for round_ in (1, 2, 3)]
    assert [Attack(1) in state.legal_moves() for state in states].index(True) + 1 == first_round
    assert all("first 2 rounds" in state.why_not(Attack(1)) for state in states[: first_round - 1])


def test_a_turn_is_two_actions_and_passing_ends_it():
    state = position("Gold", "Wheat", "Fish")
    state.play(Draw("world"))
    assert state.to_act() == 0
    state.play(Draw("world"))
    assert (state.to_act(), len(state.hands[0])) == (1, 2)
    state.play(Pass())
    assert state.to_act() == 2


@pytest.mark.parametrize("name", ["Wheat", "Clay"])
def test_a_recycled_card_goes_into_its_deck_and_the_catastrophe_is_shuffled_too(name):
    places = set()
    for seed in range(60):
        state = position("Wheat", "Gold", hand="Clay", chance=RULES.start(2, seed).chance)
        state.play(Recycle(NAMED[name]))
        assert NAMED[name] in state.decks["resource"]
        assert (len(state.hands[0] + state.realms[0].tableau), state.actions) == (1, 1)
        places.add(state.decks["resource"].index(state.hidden["resource"]))
    assert places == set(range(10))


@pytest.mark.parametrize(("place", "choices"), [("tableau", "Wheat, Stone Walls"), ("hand", "Gold, Fish")])
def test_7_beats_5_and_the_defender_picks_a_card_from_the_place_named(place, choices):
    state = position("Spearmen, Archers", "Wheat, Stone Walls", rival_hand="Gold, Fish", food=5)
    state.play(Attack(1))
    assert (state.to_act(), stores(state)) == (0, (3, 0))
    state.play(Demand(place))
    assert state.legal_moves() == [Discard(card) for card in pile(choices)]
    assert pay_up(state) == {1: 1}
    assert (state.to_act(), state.actions) == (0, 1)


def test_5_against_5_does_nothing():
    state = position("Shield Wall", "Stone Walls", food=3)
    before = state.realms[:]
    state.play(Attack(1))
    assert (state.realms, state.step, state.actions) == (before, "act", 1)


def test_losing_with_three_military_cards_discards_two_of_the_attackers_choice():
    state = position("Wheat, Militia, Scouts, Archers", "Citadel, Palisade")
    state.play(Attack(1))
    assert state.legal_moves() == [Discard(card) for card in pile("Militia, Scouts, Archers")]
    assert pay_up(state) == {0: 2}


def test_only_defensive_cards_defend():
    assert Realm(pile("Elephants, Aqueduct, Militia, Palisade, Misty Fens")).defence(CARDS) == 2 + 3 + 3


@pytest.mark.parametrize(
    ("food", "loyal", "left"),
    [(3, "Catapults, Militia", 0), (2, "Catapults", 0), (1, "Militia", 0), (0, "", 0)],
)
def test_the_highest_cards_eat_first_and_the_unfed_desert(food, loyal, left):
    state = position("Catapults, Militia", "Wheat, Gold", food=food)
    state.play(Attack(1))
    assert (pay_up(state), state.realms[0].tableau, state.realms[0].food) == ({1: 1}, pile(loyal), left)


def test_a_deserter_takes_no_spoils():
    state = position("Elephants", "Wheat", food=1)
    state.play(Attack(1))
    assert state.realms[0].glory == 0
    assert (pay_up(state), state.realms[0].tableau, stores(state)) == ({1: 1}, (), (1, 0))


def test_a_hungry_card_that_does_not_desert_costs_a_card_of_the_owners_choice_and_says_so():
    cards = edited("Catapults", deserts=False)
    state = position("Catapults", "Wheat, Gold", food=1, cards=cards)
    state.play(Attack(1))
    assert (pay_up(state), stores(state)) == ({1: 1, 0: 1}, (0, 0))
    assert "or lose\xa01{military}" in wording.printed(cards.designs[NAMED["Catapults"]])


def test_stolen_food_comes_too_late_to_feed_the_army():
    cards = edited("Archers", effects=[{"when": "victory", "do": "plunder-food", "amount": 2}])
    state = position("Archers, Militia", "Wheat, Gold", food=1, cards=cards)
    state.realms[1] = replace(state.realms[1], food=2)
    state.play(Attack(1))
    assert (state.realms[0].tableau, stores(state)) == (pile("Archers"), (2, 0))


def test_whatever_costs_a_winner_a_card_is_printed_on_the_card_that_causes_it():
    for design in CARDS.designs:
        assert ("or deserts" in wording.printed(design)) == bool(design.eats)
        assert ("attacker loses" in wording.printed(design)) == bool(design.effects_on("beaten"))


@pytest.mark.parametrize(("place", "prize"), [("tableau", "Wheat"), ("hand", "Citadel")])
def test_an_annexed_card_joins_the_victors_tableau_unplayed_and_shuffles_nothing(place, prize):
    state = position("Horse Lords", "Wheat", rival_hand="Citadel", food=2)
    decks = state.decks.copy()
    for move in (Attack(1), Demand(place), Discard(NAMED[prize])):
        state.play(move)
    assert (state.realms[0].tableau, stores(state), state.decks) == (
        pile(f"Horse Lords, {prize}"),
        (0, 0),
        decks,
    )


def test_razing_takes_the_card_of_the_highest_value():
    state = position("Catapults", "Wheat, Gold, Cattle, Lost City", food=2)
    state.play(Attack(1))
    assert state.legal_moves() == [Discard(card) for card in pile("Cattle, Gold")]


def test_a_rival_with_no_cards_owes_nothing_and_stands_until_a_catastrophe():
    state = position("Militia", "", food=1)
    state.play(Attack(1))
    assert (state.step, state.realms[1].fallen) == ("act", False)


# The cards' instructions

# Played beside three Worlds and a Resource, with 5 goods: food, goods, kinds drawn, actions left.
PLAYED = {
    "Goat Trail": (0, 5, "world", 2),
    "Steppe": (0, 5, "military", 1),
    "Far Isles": (0, 5, "", 1),
    "Star Peak": (0, 5, "world world", 1),
    "Spice Road": (0, 5, "resource resource", 1),
    "Lost City": (0, 5, "", 1),
    "Wheat": (2, 5, "", 1),
    "Timber": (0, 7, "", 1),
    "Marble": (0, 8, "", 1),
    "Iron": (0, 7, "military military", 1),
    "Fish": (3, 5, "", 1),
    "Cattle": (3, 5, "", 1),
    "Salt": (0, 6, "resource", 2),
    "Clay": (0, 6, "", 1),
    "Furs": (0, 8, "", 1),
    "Militia": (0, 5, "", 2),
    "Spearmen": (0, 4, "", 1),
    "Shield Wall": (0, 3, "", 1),
    "Scouts": (0, 5, "world world", 1),
    "Sellswords": (0, 2, "", 2),
    "Harbour": (0, 3, "world world", 1),
    "Palisade": (0, 4, "", 2),
    "Workshop": (0, 3, "expansion", 1),
    "Watchtower": (0, 4, "expansion expansion", 1),
}
# Food, goods, kinds drawn, actions left.
RECYCLED = {
    "River Valley": (0, 0, "resource resource resource", 1),
    "Old Forest": (0, 4, "", 2),
    "Old Ruins": (0, 0, "expansion expansion expansion", 1),
    "Far Isles": (5, 0, "", 2),
    "Misty Fens": (5, 0, "", 2),
    "Lost City": (0, 3, "", 2),
    "Timber": (0, 4, "", 2),
    "Cattle": (5, 0, "", 2),
    "Gold": (0, 0, "expansion expansion", 1),
    "Herbs": (4, 0, "", 2),
    "Spearmen": (0, 2, "", 2),
    "Shield Wall": (0, 3, "", 2),
    "Terraces": (4, 0, "", 2),
    "Stone Walls": (0, 3, "", 2),
    "Guildhall": (0, 3, "", 2),
}
EXPLORING = {"Steppe": (2, 0), "High Pass": (0, 1)}
EACH_TURN = {
    "River Valley": (1, 0),
    "Wheat": (1, 0),
    "Clay": (0, 1),
    "Terraces": (2, 0),
    "Aqueduct": (2, 0),
    "Workshop": (0, 1),
    "Foundry": (0, 1),
}
# Beating a rival who has 1 good, with 3 food: the stores of each, the glory, and the tableaux' sizes.
VICTORIOUS = {
    "Spearmen": ((2, 0), (0, 1), 1, [1, 2]),
    "Archers": ((2, 0), (0, 1), 1, [1, 2]),
    "Shield Wall": ((2, 0), (0, 1), 1, [1, 2]),
    "Raiders": ((1, 1), (0, 0), 2, [1, 2]),
    "Horse Lords": ((1, 0), (0, 1), 0, [2, 2]),
    "Galleys": ((1, 0), (0, 1), 0, [2, 2]),
    "Catapults": ((1, 0), (0, 1), 2, [1, 2]),
    "Elephants": ((0, 0), (0, 1), 2, [2, 2]),
    "Sellswords": ((1, 0), (0, 1), 4, [1, 2]),
    "Militia, Foundry": ((2, 0), (0, 1), 2, [2, 2]),
}
AMBUSHERS = ("Citadel",)
SEERS = ("Star Peak", "Watchtower")
SHELTERS = ("Herbs", "Granary")
# The bonus of each card when it joins THRIVING, with 7 food and 5 goods.
THRIVING = "Goat Trail, River Valley, Star Peak, Wheat, Clay, Salt, Iron, Militia, Scouts, Palisade"
BONUSES = {
    "Old Ruins": 4,
    "Far Isles": 4,
    "Spice Road": 2,
    "Lost City": 4,
    "Marble": 1,
    "Fish": 3,
    "Gold": 2,
    "Furs": 5,
    "Granary": 1,
    "Harbour": 1,
    "Aqueduct": 4,
    "Guildhall": 4,
}


def drawn(state):
    return " ".join(CARDS.kind_of[card] for card in state.hands[0])


def test_every_effect_is_among_the_cases():
    cases = {
        "play": PLAYED,
        "recycle": RECYCLED,
        "explore": EXPLORING,
        "turn": EACH_TURN,
        "victory": ", ".join(VICTORIOUS).split(", "),
        "beaten": AMBUSHERS,
        "score": BONUSES,
        "catastrophe": SHELTERS,
    }
    assert [d.name for d in CARDS.designs for effect in d.effects if d.name not in cases[effect.when]] == []


@pytest.mark.parametrize("name", PLAYED)
def test_playing(name):
    resource = "Gold" if name == "Wheat" else "Wheat"
    state = position(f"Old Forest, Old Ruins, Misty Fens, {resource}", "Citadel", hand=name, goods=5)
    state.play(Play(NAMED[name]))
    assert (*stores(state), drawn(state), state.actions) == PLAYED[name]
    assert NAMED[name] in state.realms[0].tableau


@pytest.mark.parametrize("name", RECYCLED)
def test_recycling_from_tableau_or_hand(name):
    for state in (position(name, "Wheat"), position("", "Wheat", hand=name)):
        state.play(Recycle(NAMED[name]))
        assert (*stores(state), drawn(state), state.actions) == RECYCLED[name]


def test_a_forced_discard_is_not_recycling():
    state = position("Militia", "Timber", food=1)
    state.play(Attack(1))
    assert (pay_up(state), stores(state, 1)) == ({1: 1}, (0, 0))


@pytest.mark.parametrize("name", EXPLORING)
def test_exploring(name):
    state = position(name, "Wheat", hand="Old Forest, Militia")
    state.play(Play(NAMED["Militia"]))
    state.play(Play(NAMED["Old Forest"]))
    assert stores(state) == EXPLORING[name]


@pytest.mark.parametrize("name", EACH_TURN)
def test_income(name):
    state = position("Wheat", name)
    state.play(Pass())
    assert stores(state, 1) == EACH_TURN[name]


@pytest.mark.parametrize("name", VICTORIOUS)
def test_victory(name):
    state = position(name, "Wheat, Gold, Fish", food=3)
    state.realms[1] = replace(state.realms[1], goods=1)
    state.play(Attack(1))
    pay_up(state)
    sizes = [len(realm.tableau) for realm in state.realms]
    assert (stores(state), stores(state, 1), state.realms[0].glory, sizes) == VICTORIOUS[name]


def test_a_breach_takes_more_cards():
    cards = edited("Raiders", effects=[{"when": "victory", "do": "breach"}])
    state = position("Raiders", "Wheat, Gold, Fish", food=2, cards=cards)
    state.play(Attack(1))
    assert pay_up(state) == {1: 2}


def test_glory_outlasts_the_card_that_won_it_and_can_decide_the_game():
    state = position("Wheat", "Cattle")
    state.realms[0] = replace(state.realms[0], glory=2)
    outcome = strike(state, "Civil War", earlier=3).outcome()
    assert (outcome.winners, outcome.scores[0].items[-1]) == ((0,), ("Glory", 2))


@pytest.mark.parametrize("name", AMBUSHERS)
def test_an_ambush_costs_the_victor_a_military_card(name):
    state = position("Catapults, Spearmen", name, food=4)
    state.play(Attack(1))
    assert pay_up(state) == {1: 1, 0: 1}


@pytest.mark.parametrize("name", BONUSES)
def test_a_bonus_adds_to_the_score(name):
    realm = Realm(pile(f"{THRIVING}, {name}"), food=7, goods=5)
    assert realm.score(CARDS) - realm.value(CARDS) == BONUSES[name]


@pytest.mark.parametrize("name", SEERS)
def test_foresight_is_for_its_owner_alone(name):
    state = position("Wheat", "Gold", hand=name, goods=2)
    state.play(Play(NAMED[name]))
    assert (state.view(0).omens, state.view(1).omens) == (state.hidden, {})
    assert RULES.imagine(state.view(0), 5).hidden == state.hidden


@pytest.mark.parametrize("name", SHELTERS)
def test_shelter(name):
    state = strike(position(f"{name}, Wheat, Gold", "Fish, Salt, Iron"), "Famine")
    assert pay_up(state) == {1: 1}


def test_an_instruction_that_draws_can_turn_up_a_catastrophe():
    state = lurking(position("Wheat, Iron", "Gold, Fish, Salt", hand="Goat Trail"), "Plague")
    state.play(Play(NAMED["Goat Trail"]))
    assert (pay_up(state), state.actions) == ({0: 1, 1: 1}, 2)


@pytest.mark.parametrize(("lost_draws", "hand"), [(False, "expansion"), (True, "")])
def test_draws_that_follow_a_catastrophe_wait_for_it_unless_the_house_rule_loses_them(lost_draws, hand):
    lost_draws = picked(2, 0, lost_draws=lost_draws).lost_draws
    state = position("Gold, Wheat", "Fish, Salt, Iron", lost_draws=lost_draws)
    lurking(state, "Plague", "expansion").play(Recycle(NAMED["Gold"]))
    assert drawn(state) == ""
    assert RULES.imagine(state.view(1), 0).draws_due == state.draws_due
    assert (pay_up(state), drawn(state), state.actions) == ({1: 1}, hand, 1)


def test_a_civilization_that_falls_makes_none_of_the_draws_that_were_due():
    state = lurking(position("Gold", "Fish", "Salt"), "Plague", "expansion")
    state.play(Recycle(NAMED["Gold"]))
    assert (state.realms[0].fallen, state.hands[0], state.draws_due, state.turn) == (True, (), (), 1)


@pytest.mark.parametrize(
    ("move", "name", "used"), [(Play, "Timber", True), (Recycle, "Cattle", True), (Recycle, "Clay", False)]
)
def test_a_card_is_used_by_playing_it_or_by_recycling_it_for_its_instruction(move, name, used):
    state = position("Wheat", "Gold", rival_hand=name, turn=1)
    uses = [RULES.card_used(event, CARDS) for event in state.play(move(NAMED[name]))]
    assert [use for use in uses if use] == [(1, name)] * used


def test_card_text_is_made_from_the_data():
    cattle = CARDS.designs[NAMED["Cattle"]]
    assert wording.printed(cattle) == "Play: +3{food}\nFree recycle: +5{food}"
    assert wording.abilities(cattle) == "Free recycle: +5{food}"
    assert wording.abilities_in_brief(cattle) == ["{recycle}+5{food}"]
    assert wording.catastrophe_explained(CARDS.catastrophe_on(NAMED["Drought"])) == (
        "Everyone discards one in every 2 Resource or Military cards in their tableau: "
        "one fewer for every 3 Water cards that they have."
    )


# Catastrophes

EXPOSED = "Goat Trail, Steppe, Salt, Iron, Raiders, Workshop"


@pytest.mark.parametrize(
    ("name", "takes", "choices", "guard", "stock"),
    [
        ("Famine", 2, EXPOSED, "", {"food": 5}),
        ("Great Flood", 1, "Goat Trail, Steppe", "Marble, Terraces", {}),
        ("Drought", 1, "Salt, Iron, Raiders", "River Valley, Galleys, Harbour", {}),
        ("Plague", 2, EXPOSED, "Old Ruins", {}),
        ("The Horde", 3, EXPOSED, "Misty Fens", {}),
        ("Earthquake", 1, "Salt, Iron, Workshop", "", {"goods": 4}),
        ("Civil War", 1, "Raiders, Workshop", "Old Ruins, Lost City", {}),
        ("Long Winter", 2, EXPOSED, "Timber", {}),
        ("Falling Star", 1, "Raiders", "Far Isles, High Pass, Old Forest", {}),
        ("Dark Age", 2, f"{EXPOSED}, Furs", "Militia", {}),
    ],
)
def test_each_catastrophe_takes_its_own_toll_and_can_be_softened(name, takes, choices, guard, stock):
    guarded = Realm(pile(f"{EXPOSED}, {guard}"), **stock)
    catastrophe = CARDS.catastrophe_on(NAMED[name])
    assert guarded.toll(CARDS, catastrophe, 0) == guarded.threatened(CARDS, catastrophe) - 1
    state = strike(position("Wheat", EXPOSED, rival_hand="Furs"), name)
    assert sorted(move.card for move in state.legal_moves()) == list(pile(choices))
    assert pay_up(state) == {1: takes}


def test_a_drawn_catastrophe_uses_the_action_and_leaves_the_game():
    state = strike(position("Wheat, Gold", "Fish, Salt", "Iron, Clay"), "Drought")
    assert pay_up(state) == {0: 1, 1: 1, 2: 1}
    assert (state.to_act(), state.actions, state.hands[0]) == (0, 1, ())
    assert state.struck == (("world", NAMED["Drought"]),)
    assert NAMED["Drought"] not in state.decks["world"]


@pytest.mark.parametrize(
    ("worsening", "takes"), [(CARDS.worsening, [2, 2, 2, 2]), ((0, 0, 1, 2), [2, 2, 3, 4])]
)
def test_a_catastrophe_takes_what_it_says_unless_the_card_file_worsens_it(worsening, takes):
    cards = replace(CARDS, worsening=worsening)
    states = [strike(position(EXPOSED, "Lost City", cards=cards), "Plague", earlier) for earlier in range(4)]
    assert [pay_up(state)[0] for state in states] == takes


def test_nobody_is_asked_for_more_cards_than_they_can_give():
    state = strike(
        position("Wheat, Militia", "Gold", cards=edited("Drought", one_in=None, takes=2, kinds=["resource"])),
        "Drought",
    )
    assert wording.owed(state.debts[0]) == "1 Resource card from your tableau"


@pytest.mark.parametrize(
    ("name", "tableau", "line"),
    [
        ("Plague", "Old Ruins, Wheat, Salt", "Ann is spared by Old Ruins."),
        ("Plague", "Granary, Wheat, Salt", "Ann is spared by Granary."),
        ("The Horde", "Palisade, Wheat", "Ann is spared by Palisade."),
        ("Plague", "Old Ruins", "Ann is spared, with too little for it to take."),
    ],
)
def test_the_log_says_why_a_seat_is_spared_but_not_of_one_that_will_fall(name, tableau, line):
    told = lurking(position(tableau, ""), name).play(Draw("world"))
    assert [narrate(event, CARDS, ["Ann", "Bo"]) for event in told if isinstance(event, Spared)] == [line]


def said(told):
    return [narrate(event, CARDS, ["Ann", "Bo"]) for event in told]


def test_the_log_says_what_a_catastrophe_costs_and_what_softened_it():
    state = position("Old Ruins, Steppe, Wheat, Salt, Iron, Clay", "Timber, Fish, Gold")
    told = said(lurking(state, "Plague").play(Draw("world")))
    assert told[-2:] == [
        "Plague takes 1 card from Ann, softened by Old Ruins.",
        "Plague takes 1 card from Bo.",
    ]
    assert said(state.play(Discard(NAMED["Salt"]))) == ["Ann loses Salt to Plague."]


def test_the_log_names_the_cards_behind_an_ambush_a_razing_and_income():
    state = position("Catapults, Archers", "Citadel, Wheat, Clay", food=3)
    assert said(state.play(Attack(1)))[-2:] == [
        "Bo ambushes Ann from Citadel.",
        "Bo must give up 1 card of the highest value from their tableau.",
    ]
    pay_up(state)
    assert "Bo collects 1 food and 1 good from Wheat and Clay." in said(state.play(Pass()))


def test_the_fallen_keep_no_glory_and_so_never_seem_ahead():
    state = position("Wheat", "", "Salt")
    state.realms[1] = Realm(glory=9)
    assert RULES.score_so_far(state.view(None), 1).total == 9
    assert RULES.score_so_far(strike(state, "Plague").view(None), 1).total == 0


@pytest.mark.parametrize("card", CARDS.catastrophe_cards)
@pytest.mark.parametrize("tableau", ["Star Peak", "Gold, Citadel", EXPOSED])
def test_the_losses_foretold_are_the_losses_suffered(tableau, card):
    state = lurking(position(tableau, "Wheat, Fish", hand="Furs"), CARDS.name(card), earlier=2)
    foretold = state.view(0).losses_to(card)
    state.play(Draw("world"))
    assert pay_up(state)[0] == foretold


def test_a_fallen_civilization_takes_no_turn_and_cannot_be_attacked():
    state = strike(position("", "Militia, Old Ruins", "Lost City"), "Plague")
    pay_up(state)
    assert (state.realms[0].fallen, state.to_act()) == (True, 1)
    assert state.why_not(Attack(0)) == "That civilization has already fallen."
    state.play(Pass())
    state.play(Pass())
    assert (state.round, state.to_act()) == (4, 1)


@pytest.mark.parametrize(("rival", "winners"), [("Gold", (1,)), ("", ())])
def test_the_last_one_standing_wins_at_once_and_if_all_fall_nobody_does(rival, winners):
    state = strike(position("", rival, hand="Citadel"), "Plague")
    pay_up(state)
    assert state.outcome().winners == winners


@pytest.mark.parametrize(
    ("tableau", "hand", "winners"),
    [
        ("Lost City, Far Isles", "", (0,)),
        ("Wheat", "Fish, Salt", (1,)),
        ("Old Ruins", "Fish", (0,)),
        ("Gold", "", (0, 1)),
    ],
)
def test_after_the_fourth_the_highest_score_wins_then_the_most_cards_in_hand(tableau, hand, winners):
    state = strike(position(tableau, "Cattle", hand=hand), "Civil War", earlier=3)
    assert state.outcome().winners == winners


# Time


def test_time_takes_the_top_card_of_the_thinnest_deck_that_hides_a_catastrophe():
    state = position("Wheat, Gold, Fish", "Militia, Scouts", lowest=42)
    state.decks["resource"] = state.decks["resource"][1:]
    del state.hidden["resource"]
    top = state.decks["military"][-1]
    state.play(Pass())
    state.play(Pass())
    assert (state.gone, state.lowest) == ((top,), 41)


def test_time_takes_nothing_only_when_the_decks_reach_a_new_low():
    state = picked(4, 2)
    for move in (Draw("world"), *[Pass()] * 4):
        state.play(move)
    assert (state.gone, state.lowest) == ((), 43)
    for move in (Recycle(*state.hands[state.turn]), Draw("world"), *[Pass()] * 3):
        state.play(move)
    assert (len(state.gone), state.lowest) == (1, 42)


def test_a_catastrophe_that_time_turns_up_hits_before_the_next_round():
    state = lurking(position("Goat Trail, Far Isles", "Steppe, Spice Road", lowest=0), "Great Flood")
    state.play(Pass())
    state.play(Pass())
    assert (state.round, pay_up(state)) == (3, {0: 1, 1: 1})
    assert (state.round, state.to_act(), state.actions) == (4, 0, 2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_in_which_everyone_always_passes_ends(players):
    state = picked(players, 3)
    for _ in range(44 * players):
        if state.outcome() is None:
            state.play(Pass())
            pay_up(state)
    assert state.outcome()


# Card files, and the computer


@pytest.mark.parametrize(
    ("kind", "change", "complaint"),
    [
        ("world", {"deserts": True}, "cannot desert"),
        ("world", {"swift_recycle": True}, "needs a recycle effect"),
        ("world", {"swift_recycle": True, "effects": [{"when": "recycle", "do": "food"}]}, "endless"),
        ("world", {"effects": [{"when": "score", "do": "bonus"}]}, "needs 'per'"),
        ("world", {"effects": [{"when": "play", "do": "food", "every": 2}]}, "only 'bonus'"),
        ("military", {"effects": [{"when": "victory", "do": "annex", "amount": 2}]}, "no amount"),
        ("catastrophe", {"takes": 1}, "not both"),
        ("resource", {"eats": 1}, "cannot eat"),
        ("resource", {"effects": []}, "needs an instruction"),
        ("world", {"name": "Gold"}, "two cards are named Gold"),
        ("world", {"effects": [{"when": "beaten", "do": "draw", "deck": "world"}]}, "can only be done on"),
        ("world", {"effects": [{"when": "play", "do": "draw"}]}, "needs a deck"),
        ("world", {"effects": [{"when": "turn", "do": "food", "per": "world"}]}, "'per' a kind"),
        ("catastrophe", {"every": 0}, "every"),
    ],
)
def test_a_card_file_that_could_not_be_played_is_refused(kind, change, complaint):
    data = msgspec.toml.decode((ROOT / "game/rules/autumn/cards.toml").read_bytes())
    data[kind][0] |= change
    with pytest.raises(msgspec.ValidationError, match=complaint):
        msgspec.convert(data, RULES.cards_type)


def test_an_imagined_catastrophe_stays_third_from_the_bottom_until_its_deck_is_shuffled():
    view = replace(picked(2, 1), shuffled=("world",)).view(0)
    worlds = [RULES.imagine(view, seed) for seed in range(20)]
    assert {world.decks["military"].index(world.hidden["military"]) for world in worlds} == {2}
    assert len({world.decks["world"].index(world.hidden["world"]) for world in worlds}) > 5


def test_a_trait_names_the_catastrophe_that_it_softens():
    assert "It has Height, which softens Great Flood." in wording.explained(CARDS, NAMED["Marble"])


def test_the_mover_s_view_knows_its_legal_actions():
    compared = 0
    for seed in range(20):
        state, chance = picked(3, seed), Chance.seeded(seed)
        while legal := state.legal_moves():
            if state.step == "act":
                assert state.view(state.turn).legal_actions() == legal
                compared += 1
            state.apply(chance.pick(legal))
    assert compared > 100
