"""The area beside the ships: the deck, whatever has just come from it, and the discard pile."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, sqrt

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.arc import wording
from game.rules.arc.view import ArcView
from maps import Board, Zone
from scenes.games.arc import faces, looks
from scenes.games.arc.parts import tile_piece
from scenes.kit.game_scene import printed
from sprites.piece import Piece, keys_in
from sprites.stock import Stack, Tag, Words
from sprites.type import Style
from sprites.units import Point, shifted

_CAPTION = 24
_DISCARD_WIDTH = 30  # the width of a discarded tile
_TALLEST_DECK = 80  # more tiles than this make the deck no taller
_LONGEST_COLUMN = 4
_GOLDEN_ANGLE = 2.39996


def dock_keys(dock: Sequence[str]) -> list[str]:
    """A name for each tile that does not change when others are attached."""
    return keys_in("dock", dock)


def pieces(view: ArcView, board: Board, names: Sequence[str]) -> Iterator[Piece]:
    yield from _deck(view, board.zone("deck"))
    yield from _discard_pile(view, board.zone("discard"))
    tray = board.zone("tray")
    if view.step == "scan":
        yield from _scan(view, tray)
        return
    yield from _scanned_tiles(view, board.zone("memory"), names)
    if view.step == "attach":
        yield _caption("To attach", tray)
        places, width = _in_tray(tray, len(view.ship.dock))
        for key, tile, at in zip(dock_keys(view.ship.dock), view.ship.dock, places, strict=True):
            yield tile_piece(view.cards, key, tile, at, width)
    elif view.hazard:
        yield from _hazard(view, view.hazard, tray)
    else:
        legend = looks.Legend(tray.width)
        help_ = (
            "The foot of a tile shows its usage, which each order costs, and then its event, which the order "
            "does. Rings show its capacity: how many crew it holds. The count under its name is its "
            "cargo, which grows each round until an order there takes it."
        )
        yield Piece("legend", legend, tray.centre, title="Symbols", help=help_)


def _deck(view: ArcView, zone: Zone) -> Iterator[Piece]:
    hazards = view.hazards_in_deck()
    drawn = min(view.deck, _TALLEST_DECK)
    look = Stack(faces.back(zone.width), drawn) if view.deck else looks.Bay(zone.size)
    help_ = (
        f"{counted(view.deck - hazards, 'structure')} and {counted(hazards, 'hazard')}. It is never rebuilt. "
        "To draw from it, put crew in a Hangar."
    )
    yield printed("deck", look, zone, "Exploration deck", help_)
    count = f"{view.deck} left, {counted(hazards, 'hazard')}" if view.deck else "The deck is empty"
    at = shifted(zone.at(0.5, 1), 0, 14)
    yield Piece("deck/count", Tag(count, fill=faces.DEEP, ink=faces.PALE), at, part_of="deck", fixed=True)


def _scanned_tiles(view: ArcView, zone: Zone, names: Sequence[str]) -> Iterator[Piece]:
    """The top of the deck, as far as anyone has scanned it."""
    for place, at in enumerate(zone.row(max(view.scanned), zone.height - 4, gap=4)):
        readers = listed(name for name, known in zip(names, view.scanned, strict=True) if place < known)
        piece = _from_the_top(view, place, at, zone.height - 4)
        yield replace(
            piece, help=f"Tile {place + 1} from the top, scanned by {readers}.\n{piece.help}".strip()
        )


def _scan(view: ArcView, tray: Zone) -> Iterator[Piece]:
    yield _caption("Top of the deck", tray)
    places, width = _in_tray(tray, view.on_the_scanner)
    for place, at in enumerate(places):
        yield _from_the_top(view, place, at, width)


def _from_the_top(view: ArcView, place: int, at: Point, width: float) -> Piece:
    if place < len(view.glimpse):
        return tile_piece(view.cards, f"scan/{place}/{view.glimpse[place]}", view.glimpse[place], at, width)
    return Piece(f"scan/{place}", faces.back(width), at, kind="tile", source="deck", title="A scanned tile")


def _hazard(view: ArcView, tile: str, tray: Zone) -> Iterator[Piece]:
    yield Piece("hazard/bay", looks.Bay(tray.size), tray.centre)
    yield _caption("Hazard!", tray, faces.ALERT)
    top = shifted(tray.at(0.5, 0), 0, _CAPTION + 6)  # clear of the caption when it glows
    yield tile_piece(view.cards, "hazard", tile, shifted(top, 0, faces.FULL / 2), faces.FULL)
    # Each way to pay has its own line, so that no figure is parted from its store.
    text = (
        wording.text_of(view.cards, view.current_hazard)
        .replace(": ", ":\n")
        .replace(" or ", "\nor ")
        .replace(". ", ".\n")
    )
    words = Words(text, Style(14, faces.PALE), tray.width - 24)
    yield Piece("hazard/text", words, shifted(top, 0, faces.FULL + 6 + words.size()[1] / 2))


def _discard_pile(view: ArcView, zone: Zone) -> Iterator[Piece]:
    help_ = f"{counted(len(view.discard), 'tile')}, gone for good. Drop here what you give up."
    yield printed("discard", looks.Bay(zone.size), zone, "Discard pile", help_)
    for index, tile in enumerate(view.discard):
        reach, turn = sqrt((index % 32 + 0.5) / 32), index * _GOLDEN_ANGLE
        at = zone.at(0.5 + 0.36 * reach * cos(turn), 0.42 + 0.27 * reach * sin(turn))
        piece = tile_piece(view.cards, f"discard/{index}", tile, at, _DISCARD_WIDTH)
        yield replace(piece, angle=index * 47 % 90 - 45, spin=400, part_of="discard", fixed=True)
    label = Tag(f"Discard: {len(view.discard)}", "trash", faces.DEEP, faces.PALE)
    yield Piece("discard/label", label, shifted(zone.at(0.5, 1), 0, -12), part_of="discard", fixed=True)


def _caption(text: str, tray: Zone, colour: str = faces.LINE) -> Piece:
    words = Words(text, Style(15, colour, "bold"), tray.width)
    return Piece("tray/caption", words, shifted(tray.at(0.5, 0), 0, _CAPTION / 2))


def _in_tray(tray: Zone, count: int) -> tuple[list[Point], float]:
    """Places for tiles down the tray, and their width. Too many for one column make two."""
    columns = 1 if count <= _LONGEST_COLUMN else 2
    rows = ceil(count / columns)
    pitch = min(faces.FULL + 4, (tray.height - _CAPTION) // rows)
    if columns > 1:
        pitch = min(pitch, tray.width // columns)
    first = shifted(tray.at(0.5, 0), -pitch * (columns - 1) / 2, _CAPTION + pitch / 2)
    return [shifted(first, pitch * (n // rows), pitch * (n % rows)) for n in range(count)], pitch - 4
