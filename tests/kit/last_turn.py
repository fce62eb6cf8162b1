"""The last turn of a game of Subastral, in which it is plain what each move is worth."""

from msgspec.structs import replace

import game
from game.rules.subastral.moves import Play, Take
from game.rules.subastral.pieces import Card
from tests.kit.games import new_match

DESERT, SAVANNA, TAIGA = range(3)
WINNING, LOSING = Play(Card(TAIGA, 1), 1), Play(Card(TAIGA, 6), 6)


def last_turn(savannas=4):
    """The second seat has 4 points against 14. Only its 1 can reach cloud 4, whose savannas make it 16."""
    one_desert = (Card(DESERT, 2),)
    state = replace(game.load("subastral").start(2, 0), seat=1, round=12, last_round=12)
    state.deck = state.deck[: state.under_end - 1]
    state.journals = [(one_desert * 3, (Card(TAIGA, 2),) * 2), (one_desert * 2,)]
    state.clouds = [one_desert] * 3 + [(Card(SAVANNA, 3),) * savannas] + [one_desert] * 2
    state.hands[1] = (WINNING.card, LOSING.card)
    return new_match("subastral", "human,human", origin=state)


def played(match, *moves):
    for move in moves:
        match.play(move)
    return match


def thrown_away():
    """The second seat loses, by a poor card and then a poor pile, of which only the card mattered."""
    return played(last_turn(), LOSING, Take(2, "hand"))


def won():
    return played(last_turn(), WINNING, Take(4, "journal"))
