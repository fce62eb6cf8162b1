"""Positions of Autumn Empires, for the tests of its rules."""

from collections import Counter

import msgspec
from msgspec.structs import replace

import game
from game.rules.autumn.moves import Draw
from game.rules.autumn.pieces import KINDS, Strike
from game.rules.autumn.realm import Realm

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
