from game.state import Move
from ninefold_example.rules.pieces import Card


class Play(Move, frozen=True):
    card: Card
