from collections import Counter
from statistics import median

import msgspec
import pytest
from msgspec.structs import replace

import game
from game.ai.effort import USUAL
from game.ai.levels import Decision
from game.chance import Chance
from game.lab.simulation import series
from game.rules.autumn import wording
from game.rules.autumn.events import Spared
from game.rules.autumn.moves import Attack, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from game.rules.autumn.pieces import CATASTROPHE_CARDS, EMPIRE_CARDS, KIND_OF, KINDS, Strike
from game.rules.autumn.realm import Realm
from tests.kit.games import ROOT

RULES = game.load("autumn")
CARDS = RULES.cards
NAMED = {CARDS.name(card): card for card in (*EMPIRE_CARDS, *CATASTROPHE_CARDS)}


def pile(names):
    return tuple(sorted(NAMED[name] for name in names.split(", ") if name))


def position(*tableaux, hand="", rival_hand="", food=0, goods=0, **fields):
    """Round 3, the first seat to act. Every other card is in its deck, with the catastrophe at the bottom."""
    state = RULES.start(len(tableaux), 0)
    realms = [Realm(pile(names)) for names in tableaux]
    realms[0] = replace(realms[0], food=food, goods=goods)
    hands = [pile(hand), pile(rival_hand), (), ()][: len(realms)]
    out = {card for held in (*hands, *(realm.tableau for realm in realms)) for card in held}
    decks = {
        kind: (state.hidden[kind], *(c for c in EMPIRE_CARDS if KIND_OF[c] == kind and c not in out))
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


def picked(players, seed):
    state = RULES.start(players, seed)
    while state.step == "pick":
        state.play(state.legal_moves()[0])
    return state


# The box and the opening


def test_there_are_54_cards_each_with_its_own_picture_and_an_instruction():
    assert (Counter(KIND_OF), len(CARDS.catastrophe)) == (dict.fromkeys(KINDS, 11), 10)
    pictures = {card.picture for card in CARDS.designs + CARDS.catastrophe}
    assert len(pictures) == 54
    assert all((ROOT / f"sprites/art/autumn/{picture}.svg").exists() for picture in pictures)
    assert all(wording.printed(design) for design in CARDS.designs)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_setup_every_deck_has_one_catastrophe_third_from_the_bottom(players):
    state = picked(players, 1)
    for deck in state.decks.values():
        assert [card in CATASTROPHE_CARDS for card in deck] == [False] * 2 + [True] + [False] * 8
    assert [len(realm.tableau) for realm in state.realms] == [1] * players
    assert (len(state.gone), len(state.unused)) == (4 - players, 6)


def test_the_opening_offers_one_card_of_each_kind_and_a_pick_is_secret():
    state = RULES.start(3, 1)
    first, second, third = state.order
    assert [KIND_OF[move.card] for move in state.legal_moves()] == list(KINDS)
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
    assert "first 2 rounds" in position("Militia", "Gold", round=2).why_not(Attack(1))


def test_a_turn_is_two_actions_and_passing_ends_it():
    state = position("Gold", "Wheat", "Fish")
    state.play(Draw("world"))
    assert state.to_act() == 0
    state.play(Draw("world"))
    assert (state.to_act(), len(state.hands[0])) == (1, 2)
    state.play(Pass())
    assert state.to_act() == 2


@pytest.mark.parametrize("name", ["Wheat", "Timber"])
def test_a_recycled_card_goes_into_its_deck_and_the_catastrophe_is_shuffled_too(name):
    places = set()
    for seed in range(60):
        state = position("Wheat", "Gold", hand="Timber", chance=RULES.start(2, seed).chance)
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
    assert Realm(pile("Elephants, Aqueduct, Militia, Palisade, Lost City")).defence(CARDS) == 2 + 3


def test_an_army_that_cannot_be_fed_after_a_victory_loses_a_card():
    state = position("Elephants, Militia", "Wheat, Gold", food=3)
    state.play(Attack(1))
    assert (pay_up(state), stores(state)) == ({1: 1, 0: 1}, (0, 0))


def test_stolen_food_comes_too_late_to_feed_the_army():
    state = position("Horse Lords", "Wheat, Gold")
    state.realms[1] = replace(state.realms[1], food=2)
    state.play(Attack(1))
    assert (pay_up(state), stores(state)) == ({1: 1, 0: 1}, (2, 0))


def test_a_rival_with_no_cards_owes_nothing_and_stands_until_a_catastrophe():
    state = position("Militia", "", food=1)
    state.play(Attack(1))
    assert (state.step, state.realms[1].fallen) == ("act", False)


# The cards' instructions

# Played beside three Worlds and a Resource, with 5 goods: food, goods, kinds drawn, actions left.
PLAYED = {
    "Goat Trail": (0, 5, "world", 2),
    "River Valley": (2, 5, "", 1),
    "Old Forest": (0, 6, "", 1),
    "Far Isles": (0, 5, "", 1),
    "Spice Road": (0, 5, "resource", 1),
    "Lost City": (0, 5, "", 1),
    "Wheat": (4, 5, "", 1),
    "Timber": (0, 9, "", 1),
    "Marble": (0, 8, "", 1),
    "Iron": (0, 7, "military", 1),
    "Fish": (6, 5, "", 1),
    "Cattle": (3, 5, "", 1),
    "Gold": (0, 6, "", 1),
    "Salt": (1, 7, "", 2),
    "Herbs": (1, 5, "", 1),
    "Clay": (0, 7, "", 1),
    "Furs": (1, 8, "", 1),
    "Militia": (0, 5, "", 2),
    "Spearmen": (0, 4, "", 1),
    "Shield Wall": (0, 2, "", 1),
    "Scouts": (0, 5, "world", 1),
    "Sellswords": (0, 2, "", 2),
    "Granary": (2, 3, "", 1),
    "Harbour": (3, 3, "world", 1),
    "Palisade": (0, 4, "", 2),
    "Foundry": (0, 2, "military", 1),
    "Guildhall": (0, 2, "", 1),
}
RECYCLED = {
    "Old Ruins": (0, 3, "expansion"),
    "Cattle": (0, 0, "resource resource"),
    "Gold": (0, 0, "expansion expansion"),
    "Elephants": (4, 0, "military"),
    "Sellswords": (0, 2, ""),
    "Stone Walls": (0, 3, ""),
}
EXPLORING = {"Old Forest": (0, 1), "Open Steppe": (2, 0), "Clay": (0, 1), "Galleys": (1, 0)}
EACH_TURN = {"Terraces": (1, 0), "Aqueduct": (2, 0), "Workshop": (0, 1), "Foundry": (0, 1)}
# Beating a rival who has 3 food and 1 goods, with 2 food: the stores of each, and the rival's discards.
VICTORIOUS = {
    "Raiders": ((1, 1), (3, 0), 1),
    "Horse Lords": ((2, 0), (1, 1), 1),
    "Catapults": ((0, 0), (3, 1), 2),
}
# The attacker's discards, and the defender's stores.
BEATEN = {"High Pass": (1, (0, 0)), "Archers": (1, (0, 0)), "Citadel": (1, (0, 0)), "Misty Fens": (0, (2, 2))}
SEERS = ("Star Peak", "Watchtower")
SHELTERS = ("Herbs", "Granary")


def drawn(state):
    return " ".join(KIND_OF[card] for card in state.hands[0])


def test_every_effect_is_among_the_cases():
    cases = {
        "play": [*PLAYED, *SEERS],
        "recycle": RECYCLED,
        "explore": EXPLORING,
        "turn": EACH_TURN,
        "victory": VICTORIOUS,
        "beaten": BEATEN,
        "catastrophe": SHELTERS,
    }
    assert [d.name for d in CARDS.designs for effect in d.effects if d.name not in cases[effect.when]] == []


@pytest.mark.parametrize("name", PLAYED)
def test_playing(name):
    resource = "Gold" if name == "Wheat" else "Wheat"
    state = position(f"High Pass, Old Ruins, Star Peak, {resource}", "Citadel", hand=name, goods=5)
    state.play(Play(NAMED[name]))
    assert (*stores(state), drawn(state), state.actions) == PLAYED[name]
    assert NAMED[name] in state.realms[0].tableau


@pytest.mark.parametrize("name", RECYCLED)
def test_recycling_from_tableau_or_hand(name):
    for state in (position(name, "Wheat"), position("", "Wheat", hand=name)):
        state.play(Recycle(NAMED[name]))
        assert (*stores(state), drawn(state)) == RECYCLED[name]


def test_a_forced_discard_is_not_recycling():
    state = position("Militia", "Gold", food=1)
    state.play(Attack(1))
    assert (pay_up(state), stores(state, 1)) == ({1: 1}, (0, 0))


@pytest.mark.parametrize("name", EXPLORING)
def test_exploring(name):
    state = position(name, "Wheat", hand="High Pass, Militia")
    state.play(Play(NAMED["Militia"]))
    state.play(Play(NAMED["High Pass"]))
    assert stores(state) == EXPLORING[name]


@pytest.mark.parametrize("name", EACH_TURN)
def test_income(name):
    state = position("Wheat", name)
    state.play(Pass())
    assert stores(state, 1) == EACH_TURN[name]


@pytest.mark.parametrize("name", VICTORIOUS)
def test_victory(name):
    state = position(name, "Wheat, Gold, Fish", food=2)
    state.realms[1] = replace(state.realms[1], food=3, goods=1)
    state.play(Attack(1))
    assert (stores(state), stores(state, 1), pay_up(state)[1]) == VICTORIOUS[name]


@pytest.mark.parametrize("name", BEATEN)
def test_being_beaten(name):
    state = position("Elephants, Spearmen", name, food=4)
    state.play(Attack(1))
    assert (pay_up(state)[0], stores(state, 1)) == BEATEN[name]


@pytest.mark.parametrize("name", SEERS)
def test_foresight_is_for_its_owner_alone(name):
    state = position("Wheat", "Gold", hand=name, goods=1)
    state.play(Play(NAMED[name]))
    assert (state.view(0).omens, state.view(1).omens) == (state.hidden, {})
    assert RULES.imagine(state.view(0), 5).hidden == state.hidden


@pytest.mark.parametrize("name", SHELTERS)
def test_shelter(name):
    state = strike(position(f"{name}, Wheat, Gold", "Fish, Salt, Iron"), "Great Flood")
    assert pay_up(state) == {0: 1, 1: 2}


def test_an_instruction_that_draws_can_turn_up_a_catastrophe():
    state = lurking(position("Wheat", "Gold, Fish", hand="Goat Trail"), "Plague")
    state.play(Play(NAMED["Goat Trail"]))
    assert (pay_up(state), state.actions) == ({0: 1, 1: 1}, 2)


@pytest.mark.parametrize(
    ("move", "name", "used"), [(Play, "Timber", True), (Recycle, "Cattle", True), (Recycle, "Timber", False)]
)
def test_a_card_is_used_by_playing_it_or_by_recycling_it_for_its_instruction(move, name, used):
    state = position("Wheat", "Gold", rival_hand=name, turn=1)
    uses = [RULES.card_used(event, CARDS) for event in state.play(move(NAMED[name]))]
    assert [use for use in uses if use] == [(1, name)] * used


def test_card_text_is_made_from_the_data():
    assert wording.printed(CARDS.designs[NAMED["Cattle"]]) == "Play: +3{food}\nRecycle: draw\xa02{resource}"
    assert wording.catastrophe_explained(CARDS.catastrophe_on(NAMED["Drought"]), extra=1) == (
        "Everyone discards 3 Resource or Expansion cards from their tableau: "
        "one fewer for every Water card that they have."
    )


# Catastrophes

EXPOSED = "Goat Trail, Salt, Iron, Raiders, Workshop"


@pytest.mark.parametrize(
    ("name", "takes", "choices", "guard", "stock"),
    [
        ("Famine", 1, EXPOSED, "", {"food": 4}),
        ("Great Flood", 2, "Goat Trail, Salt, Iron", "Marble", {}),
        ("Drought", 2, "Salt, Iron, Workshop", "Clay", {}),
        ("Plague", 1, EXPOSED, "Old Ruins", {}),
        ("The Horde", 1, EXPOSED, "Stone Walls", {}),
        ("Earthquake", 1, "Workshop", "Terraces", {"goods": 3}),
        ("Civil War", 1, "Raiders", "Terraces, Harbour, Militia", {}),
        ("Long Winter", 1, EXPOSED, "Timber", {}),
        ("Falling Star", 1, "Raiders", "Far Isles, High Pass", {}),
        ("Dark Age", 2, f"{EXPOSED}, Furs", "Militia, Scouts", {}),
    ],
)
def test_each_catastrophe_takes_its_own_toll_and_can_be_softened(name, takes, choices, guard, stock):
    state = strike(position(f"Wheat, Gold, {guard}", EXPOSED, rival_hand="Furs", **stock), name)
    while state.to_act() == 0 and state.step == "discard":
        state.play(state.legal_moves()[0])
    assert len(state.realms[0].tableau) == 2 + len(pile(guard)) - (takes - 1)
    assert sorted(move.card for move in state.legal_moves()) == list(pile(choices))
    assert pay_up(state) == {1: takes}


def test_a_drawn_catastrophe_uses_the_action_and_leaves_the_game():
    state = strike(position("Wheat, Gold", "Fish, Salt", "Iron, Clay"), "Plague")
    assert pay_up(state) == {0: 1, 1: 1, 2: 1}
    assert (state.to_act(), state.actions, state.hands[0]) == (0, 1, ())
    assert state.struck == (("world", NAMED["Plague"]),)
    assert NAMED["Plague"] not in state.decks["world"]


@pytest.mark.parametrize(("earlier", "takes"), [(0, 1), (1, 1), (2, 2), (3, 3)])
def test_later_catastrophes_are_worse(earlier, takes):
    assert pay_up(strike(position(EXPOSED, "Lost City"), "Plague", earlier))[0] == takes


def test_nobody_is_asked_for_more_cards_than_they_can_give():
    state = strike(position("Wheat, Militia", "Gold"), "Great Flood")
    assert wording.owed(state.debts[0]) == "1 World or Resource card from your tableau"


def test_only_those_who_will_still_stand_are_said_to_be_spared():
    state = lurking(position("Militia", "", "Far Isles, Wheat, Fish"), "Great Flood")
    assert [event.seat for event in state.play(Draw("world")) if isinstance(event, Spared)] == [0]


@pytest.mark.parametrize("card", CATASTROPHE_CARDS)
@pytest.mark.parametrize("tableau", ["Star Peak", "Gold, Citadel", EXPOSED])
def test_the_losses_foretold_are_the_losses_suffered(tableau, card):
    state = lurking(position(tableau, "Wheat, Fish", hand="Furs"), CARDS.name(card), earlier=2)
    foretold = state.view(0).losses_to(card)
    state.play(Draw("world"))
    assert pay_up(state)[0] == foretold


def test_a_fallen_civilization_takes_no_turn_and_cannot_be_attacked():
    state = strike(position("Wheat", "Militia, Old Ruins", "Lost City"), "Plague")
    pay_up(state)
    assert (state.realms[0].fallen, state.to_act()) == (True, 1)
    assert state.why_not(Attack(0)) == "That civilization has already fallen."
    state.play(Pass())
    state.play(Pass())
    assert (state.round, state.to_act()) == (4, 1)


@pytest.mark.parametrize(("rival", "winners"), [("Gold, Fish", (1,)), ("Gold", ())])
def test_the_last_one_standing_wins_at_once_and_if_all_fall_nobody_does(rival, winners):
    state = strike(position("Wheat", rival, hand="Citadel"), "Plague")
    pay_up(state)
    assert state.outcome().winners == winners


@pytest.mark.parametrize(
    ("tableau", "hand", "winners"),
    [("Gold", "", (0,)), ("Wheat", "Fish, Salt", (1,)), ("Marble", "Fish", (0,)), ("Marble", "", (0, 1))],
)
def test_after_the_fourth_the_highest_value_wins_then_the_most_cards_in_hand(tableau, hand, winners):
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
    state = lurking(position("Goat Trail, Far Isles", "High Pass, Spice Road", lowest=0), "Plague")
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
        ("world", {"defensive": True}, "cannot be Defensive"),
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


def test_evaluation_puts_a_win_far_above_a_lead_and_a_lead_above_a_loss():
    ahead = position("Lost City, Gold", "Wheat, Fish")
    over = strike(ahead.copy(), "Civil War", earlier=3)
    worth = [RULES.evaluate(state, seat) for state, seat in ((over, 0), (ahead, 0), (ahead, 1), (over, 1))]
    assert worth[0] - 50 > worth[1] > 0 > worth[2] > worth[3] + 50


def test_normal_beats_random():
    matches = list(series("autumn", ["normal", "random"], 20, 1, {}))
    winners = Counter(match.seats[seat].player for match in matches for seat in match.outcome().winners)
    assert winners["normal"] >= 0.8 * winners.total() > 0


@pytest.mark.parametrize("players", [2, 4])
def test_games_among_normal_players_are_of_middling_length_and_mostly_see_war(players):
    matches = list(series("autumn", ["normal"] * players, 7, 1, {}))
    assert 8 <= median(match.outcome().rounds for match in matches) <= 20
    assert sum(any(" attacks " in line.text for line in match.log(None)) for match in matches) > 3


def after_a_turn(state, level, luck):
    while state.step == "act" and state.turn == 0:
        decision = Decision("autumn", state.view(0), tuple(state.legal_moves()), luck)
        state.play(decision.made_by(level, USUAL))
    pay_up(state)
    return state


def near_the_end(hand, above):
    """The first seat leads, and the unshuffled World deck hides the last catastrophe under so many cards."""
    strong = "Far Isles, Lost City, Star Peak, Marble, Herbs, Granary, Aqueduct, Guildhall"
    weaker = "River Valley, Misty Fens, High Pass, Gold, Wheat, Fish, Terraces, Workshop, Harbour"
    state = lurking(position(strong, weaker, hand=hand, goods=5), "Civil War", earlier=3)
    *worlds, catastrophe = state.decks["world"]
    state.decks["world"] = (*worlds[:2], catastrophe, *worlds[2 : 2 + above])
    return replace(state, shuffled=(), gone=tuple(worlds[2 + above :]))


@pytest.mark.parametrize("luck", range(3))
@pytest.mark.parametrize(("hand", "above"), [("Citadel", 1), ("Citadel, Goat Trail", 2)])
def test_hard_spends_its_whole_turn_to_end_a_game_that_it_leads(hand, above, luck):
    assert after_a_turn(near_the_end(hand, above), "normal", luck).outcome() is None
    assert after_a_turn(near_the_end(hand, above), "hard", luck).outcome().winners == (0,)


def test_the_fallen_have_no_chance_and_a_winner_has_it_all():
    state = strike(position("Wheat", "Militia, Old Ruins", "Lost City, Gold, Citadel"), "Plague")
    fallen, weak, strong = RULES.chances(state, 3, 0.5)
    assert (fallen, weak + strong) == (0, pytest.approx(1))
    assert 0 < weak < strong
    over = strike(position("Wheat, Gold", "Fish"), "Civil War", earlier=3)
    assert RULES.chances(over, 2, 1) == [1, 0]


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
