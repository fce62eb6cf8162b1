"""How a card shows and explains itself, wherever it lies."""

from game.rules.subastral.pieces import Card
from game.rules.subastral.view import SubastralView
from scenes.games.subastral import looks
from sprites.piece import Piece
from sprites.units import Point, Size


def card_piece(view: SubastralView, key: str, card: Card, at: Point, size: Size) -> Piece:
    biome = view.cards.biomes[card.biome]
    in_play = view.cards.of_biome(card.biome, len(view.journals))
    return Piece(
        key,
        looks.Face(biome, card.number, size),
        at,
        kind="card",
        face=card,
        source="deck",
        back=looks.back(size[0]),
        title=view.cards.name(card),
        help=f"{biome.note}\nThis game has {in_play} cards of this biome.",
        enlarged=looks.Face(biome, card.number),
    )
