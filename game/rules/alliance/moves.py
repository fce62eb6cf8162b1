"""The moves of Alliance and Empire."""

from game.rules.alliance.grid import Tile
from game.rules.alliance.pieces import Card, Deck
from game.state import Move


class Stake(Move, frozen=True):
    """Name an enemy card as one that you hope to win."""

    card: Card


class Deploy(Move, frozen=True):
    card: Card
    tile: Tile


class PutBack(Move, frozen=True):
    """Shuffle a card of the second side's hand into its deck."""

    card: Card


class Redraw(Move, frozen=True):
    """Draw as many cards as were put back, which may be none."""


class March(Move, frozen=True):
    card: Card
    tile: Tile


class Attack(Move, frozen=True):
    card: Card
    target: Card


class EndTurn(Move, frozen=True):
    """End the turn. While the first units are deployed, West Africa uses it to leave the rest to its ally."""


class Claim(Move, frozen=True):
    card: Card
    deck: Deck


class NextBattle(Move, frozen=True):
    """Go on from a drawn battle."""


AllianceMove = Stake | Deploy | PutBack | Redraw | March | Attack | EndTurn | Claim | NextBattle
