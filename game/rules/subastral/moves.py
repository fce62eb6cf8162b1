"""The moves of Subastral."""

from game.rules.subastral.pieces import Card, Destination
from game.state import Move


class Play(Move, frozen=True):
    card: Card
    cloud: int  # from 1, as printed


class Take(Move, frozen=True):
    cloud: int
    to: Destination


class StartPile(Move, frozen=True):
    """Give the journal's next place to one of several new biomes."""

    biome: int


class Draw(Move, frozen=True):
    """Draw one card. This is the whole turn of a player who has no cards."""


SubastralMove = Play | Take | StartPile | Draw
