from game.rules.example.pieces import Card
from game.state import Move


class Play(Move, frozen=True):
    card: Card
