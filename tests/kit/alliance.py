"""Positions of Alliance and Empire, for the tests of its rules."""

from msgspec.structs import replace

import game
from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.moves import (
    Attack,
    EndTurn,
    March,
)
from game.rules.alliance.pieces import DECKS

RULES = game.load("alliance")
TILE = {grid.tile_name(tile): tile for tile in grid.TILES}
WEST, NATIVE, ROMAN = DECKS


def unit(deck, category="infantry", attack=2, defence=2, range_=1, skill=None):
    return deck, {"category": category, "attack": attack, "defence": defence, "range": range_, "skill": skill}


def position(players=2, hand=(), turn=2, options=None, **placed):
    """The Alliance to act, with these units on these tiles, and the others in the decks plain Infantry."""
    state = RULES.start(players, 0, **(options or {}))
    units = [replace(each, **unit(0)[1]) for each in state.cards.units]
    decks, hands, board = [list(state.campaign.army(deck)) for deck in DECKS], [(), (), ()], {}
    for where, (deck, figures) in (*placed.items(), *((None, held) for held in hand)):
        card = decks[deck].pop(0)
        units[card] = replace(units[card], **figures)
        if where:
            board[TILE[where]] = card
        else:
            hands[deck] += (card,)
    state.cards = replace(state.cards, units=tuple(units))
    state.decks, state.hands, state.seat = list(map(tuple, decks)), hands, 0
    state.battle = Battle(step="fight", turn=turn, quiet_from=turn, placed=board)
    return state


def on(state, where):
    return state.battle.placed[TILE[where]]


def march(state, start, end):
    return March(on(state, start), TILE[end])


def attack(state, start, end):
    return Attack(on(state, start), on(state, end))


def told(state, move):
    return " ".join(RULES.narrate(event, state.cards, ["A", "B"]) for event in state.play(move))


def occupied(state):
    return " ".join(sorted(map(grid.tile_name, state.battle.placed)))


def destinations(state, where):
    moves = [m for m in state.legal_moves() if isinstance(m, March) and m.card == on(state, where)]
    return " ".join(sorted(grid.tile_name(move.tile) for move in moves))


def until(state, step):
    while state.battle.step != step:
        state.play(state.legal_moves()[0])
    return state


def opening(players, first, **options):
    states = (RULES.start(players, seed, **options) for seed in range(20))
    return next(state for state in states if state.battle.first == first)


def can_be_saved(state, side, seen):
    """Whether any way of playing this turn wins, draws, or leaves the enemy no way in."""
    if state.campaign.results:
        return state.campaign.results[0].winner != 1 - side
    if not state.field().runners(1 - side):
        return True
    battle = state.battle
    key = (frozenset(battle.placed.items()), frozenset(battle.marched), frozenset(battle.attacked))
    if key not in seen:
        seen.add(key)
        for move in state.legal_moves()[:-1]:
            after = state.copy()
            after.apply(move)
            if can_be_saved(after, side, seen):
                return True
    return False


def pass_until_the_end(state):
    turns = 0
    while state.battle.step == "fight":
        state.play(EndTurn())
        turns += 1
    return turns
