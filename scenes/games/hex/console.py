"""The panel that stays beside the map. It shows the pile, the supply, and each house's spice."""

from collections.abc import Iterator, Sequence

from game.prose import counted
from game.rules.hex.pieces import HOUSES
from game.rules.hex.view import HexView
from maps import Board, Zone
from scenes.games.hex import looks
from sprites.piece import Piece
from sprites.stock import Stack, Words
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import shifted

_MAX_CRYSTALS_IN_HOLD = 8
_TALLEST_PILE = 24  # more tiles than this make the pile no taller


def pieces(board: Board, view: HexView, emblems: Sequence[Emblem]) -> Iterator[Piece]:
    zone, where = board.zone, view.cards.where_decay_lies()
    stack = Stack(looks.Tile(), min(view.pile, _TALLEST_PILE), thickness=0.5)
    yield Piece("console", looks.Console(zone("console").size), zone("console").centre, pinned=True)
    yield Piece(
        "pile",
        stack if view.pile else looks.Socket("No tiles left"),
        zone("pile").centre,
        pinned=True,
        fixed=True,
        title="Draw pile",
        help=f"{counted(view.pile, 'tile')} left. {'Decay has been drawn.' if view.decayed else where}",
    )
    yield Piece(
        "odds",
        Words(_pile_summary(view), Style(13, looks.STARLIGHT), 160),
        zone("odds").centre,
        pinned=True,
        fixed=True,
        title="The chance of Decay",
        help=f"{where} Any tiles above that are safe. Once it is drawn, no mine yields again.",
    )
    yield Piece(
        "dock",
        looks.Socket("New tile"),
        zone("drawn").centre,
        pinned=True,
        fixed=True,
        title="New tile",
        help="A tile that is drawn waits here until it is placed.",
    )
    for key, icon, label, count, help_ in (
        ("supply", "sketch-logo", "Supply", view.supply, "Mines are fed from here, the oldest first."),
        ("excise", "scales", "Spent", view.spent, "Spice that is paid or burnt leaves the game."),
    ):
        bay = looks.Bay(zone(key).size, icon, label, count)
        yield Piece(key, bay, zone(key).centre, pinned=True, fixed=True, title=label, help=help_)
    for seat in range(len(HOUSES)):
        yield from _house(zone(f"house-{seat + 1}"), view, seat, emblems[seat])
    if view.drawn is not None:
        name = view.cards.name(view.drawn)
        yield Piece(
            "drawn",
            looks.Tile(looks.picture_of(view.cards, view.drawn), None, name),
            zone("drawn").centre,
            pinned=True,
            kind="tile",
            face=view.drawn,
            source="pile",
            back=looks.Tile(),
            title=name,
            help="Just drawn. It goes on a free place beside the ship, or else on one of the nearest.",
        )


def _house(zone: Zone, view: HexView, seat: int, emblem: Emblem) -> Iterator[Piece]:
    house, key = view.houses[seat], f"house/{seat}"
    yield Piece(
        key,
        looks.HousePlate(zone.size, seat, emblem, house.spice, house.hold),
        zone.centre,
        pinned=True,
        fixed=True,
        title=f"House {HOUSES[seat]}",
        help=f"{house.spice - house.hold} spice on its mines, and {house.hold} in its ship's hold, "
        "where captured spice goes and is safe.",
    )
    for index in range(min(house.hold, _MAX_CRYSTALS_IN_HOLD)):
        at = shifted(zone.at(1, 1), -18 - 10 * index, -20)
        source = f"ship/{seat}"
        yield Piece(
            f"{key}/{index}", looks.CRYSTAL, at, pinned=True, part_of=key, source=source, sink="excise"
        )


def _pile_summary(view: HexView) -> str:
    if view.decayed:
        return f"{counted(view.pile, 'tile')} left\nDecay has come"
    if not view.supply:
        return f"{counted(view.pile, 'tile')} left\nThe supply is empty"
    safe = f", {view.safe_tiles} of them safe" if view.safe_tiles else " left"
    return f"{counted(view.pile, 'tile')}{safe}\nDecay next: {view.decay_chance:.0%}"
