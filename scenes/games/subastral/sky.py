"""The row of clouds, from the deck to the sun."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.subastral.pieces import CLOUDS
from game.rules.subastral.view import SubastralView
from maps import Board, Zone
from scenes.games.subastral import looks
from scenes.games.subastral.cards import card_piece
from scenes.games.subastral.looks import ASPECT, CARD, FULL, HALF
from scenes.kit.game_scene import printed
from sprites.piece import Piece, keys_in
from sprites.stock import Area, Stack, Tag, Words
from sprites.type import Style
from sprites.units import Point, shifted

_CLOUD_BELOW_CARDS = 44
_MOST_BIOMES_IN_A_TITLE = 2
_UNDER_A_BUTTON = 24  # room for the second button that an end cloud may have at its top


def pieces(board: Board, view: SubastralView) -> Iterator[Piece]:
    yield from _deck_and_sun(board, view)
    for cloud in range(1, CLOUDS + 1):
        yield from _cloud(board, view, cloud)


def _deck_and_sun(board: Board, view: SubastralView) -> Iterator[Piece]:
    deck, sun = board.zone("deck"), board.zone("sun")
    ended = view.last_round is not None
    depth = "The game-end card is out." if ended else f"{view.above_end} of them lie above the game-end card."
    yield printed(
        "deck",
        Stack(looks.back(), view.deck) if view.deck else Area(deck.size),
        deck,
        "Deck",
        f"{counted(view.deck, 'card')}. {depth}",
    )
    if not ended:
        count = Tag(f"End in {counted(view.above_end, 'card')}")
        help_ = "When they are gone, the game-end card turns up: finish that round, and play one more."
        yield Piece("deck/count", count, shifted(deck.at(0.5, 0), 0, -16), title="Cards to go", help=help_)
    help_ = "A pile taken from the deck's side of your card goes to your hand, with one more card."
    yield Piece("deck/side", Tag("← to hand"), shifted(deck.at(0.5, 1), 0, 36), title="Left", help=help_)
    help_ = "A pile taken from the sun's side of your card goes to your journal."
    yield printed("sun", Area(sun.size, 50), sun, "Sun", help_)
    at = (sun.centre[0], deck.y + deck.height + 36)
    yield Piece("sun/side", Tag("to journal →"), at, title="Right", help=help_)
    if ended:
        help_ = f"The game ends with round {view.last_round}."
        at = shifted(sun.at(0.5, 0), 0, -44)
        yield Piece("end", looks.EndCard(), at, angle=4, source="deck", title="Game end", help=help_)


def _cloud(board: Board, view: SubastralView, cloud: int) -> Iterator[Piece]:
    zone, key = board.zone(f"cloud-{cloud}"), f"cloud/{cloud}"
    pile = view.clouds[cloud - 1]
    help_ = f"Every {cloud} is played here. It holds {listed(map(view.cards.name, pile)) or 'nothing'}."
    area, title = Area(zone.size, 14), _cloud_title(view, cloud)
    yield Piece(key, area, zone.centre, fixed=True, together=True, title=title, help=help_)
    number = Words(str(cloud), Style(28, "#3a4a7c", "title"), 40)
    yield Piece(f"{key}/number", number, shifted(zone.at(0.5, 1), 0, -23), part_of=key, fixed=True)
    places, width = _fanned(zone, len(pile), _UNDER_A_BUTTON if cloud in (1, CLOUDS) else 4)
    for name, card, at in zip(keys_in(key, pile), pile, places, strict=True):
        yield replace(card_piece(view, name, card, at, looks.of_width(width)), part_of=key, loose=True)
    if view.step == "take" and cloud == view.played_on:
        help_ = "This turn's card went here. Any pile but this one may be taken."
        at = shifted(zone.at(0.5, 1), 0, 9)
        yield Piece("played", Tag("Played here"), at, fixed=True, title=f"Cloud {cloud}", help=help_)


def _cloud_title(view: SubastralView, cloud: int) -> str:
    """While a pile is being chosen it says what the pile holds, since a phone lists the clouds by title."""
    pile = view.clouds[cloud - 1]
    if view.step != "take" or not pile:
        return f"Cloud {cloud}"
    biomes = Counter(view.cards.biomes[card.biome].name for card in pile)
    if len(biomes) > _MOST_BIOMES_IN_A_TITLE:
        return f"Cloud {cloud}: {len(pile)} cards of {len(biomes)} biomes"
    held = (name if count == 1 else f"{name} ×{count}" for name, count in biomes.items())
    return f"Cloud {cloud}: {', '.join(held)}"


def _fanned(zone: Zone, count: int, headroom: float) -> tuple[list[Point], float]:
    """Places for a cloud's cards, each showing its top edge, and their width. A tall pile is split in two."""
    room = zone.height - _CLOUD_BELOW_CARDS - headroom
    if CARD[1] + 23 * (count - 1) <= room:
        columns, width, strip = 1, FULL, 23
    else:
        columns, width, strip = 2, HALF, 19
    rows = ceil(count / columns)
    lowest = zone.y + zone.height - _CLOUD_BELOW_CARDS - width * ASPECT / 2
    step = min(strip, (room - width * ASPECT) / max(1, rows - 1))
    places = []
    for index in range(count):
        column, row = divmod(index, rows)
        x = zone.centre[0] + (column - (columns - 1) / 2) * (width + 2)
        places.append((x, lowest - (rows - 1 - row) * step))
    return places, width
