from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from game.chance import Chance
from game.rules.autumn import wording
from game.rules.autumn.moves import Attack, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from game.rules.autumn.pieces import KINDS
from game.rules.autumn.realm import Realm
from tests.kit.autumn import (
    CARDS,
    NAMED,
    RULES,
    edited,
    lurking,
    pay_up,
    picked,
    pile,
    position,
    stores,
)
from tests.kit.games import ROOT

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
