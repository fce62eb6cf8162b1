"""How a card shows and explains itself, wherever it lies."""

from game.rules.subastral.pieces import Card
from game.rules.subastral.view import SubastralView
from scenes.games.subastral import looks
from scenes.kit.exhibits import Exhibit
from sprites.piece import Piece
from sprites.units import Point, Size


def exhibit(view: SubastralView, card: Card) -> Exhibit:
    biome = view.cards.biomes[card.biome]
    in_play = view.cards.of_biome(card.biome, len(view.journals))
    help_ = f"{biome.note}\nThis game has {in_play} cards of this biome."
    return Exhibit(looks.Face(biome, card.number), view.cards.name(card), help_)


def card_piece(view: SubastralView, key: str, card: Card, at: Point, size: Size) -> Piece:
    full_size, title, help_, *_ = exhibit(view, card)
    return Piece(
        key,
        looks.Face(view.cards.biomes[card.biome], card.number, size),
        at,
        kind="card",
        face=card,
        source="deck",
        back=looks.back(size[0]),
        title=title,
        help=help_,
        enlarged=full_size,
    )
