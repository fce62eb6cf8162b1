"""What is printed, to play on a real table."""

from math import dist

from game.prose import counted, figure
from game.rules.geoengineering.pieces import PLAYER_COUNTS, Cards, Program
from game.rules.geoengineering.tracks import TRACKS, ZONES
from maps import Board
from scenes.games.geoengineering import pictures
from scenes.games.geoengineering.cards import back
from scenes.games.geoengineering.gauges import Flag, GaugeIcon, Scale
from scenes.games.geoengineering.palette import GAUGES, LIGHT, QUIET
from scenes.kit.components import (
    CARD,
    WIDE_CARD,
    Batch,
    Chit,
    Component,
    Mat,
    PrintedBoard,
    PrintSet,
    card,
    chit,
    inside,
    mats,
)
from sprites.piece import Piece
from sprites.stock import Words
from sprites.theme import EMBLEMS, Emblem
from sprites.type import Style
from sprites.units import shifted

_SLIP = (32, 32)
_SLIPS_A_ZONE = 16
_ZONE_EMBLEMS = (Emblem("#7fd0a8", "tree-palm"), Emblem("#f0d48a", "cactus"), Emblem("#86d0ff", "tree"))
_WARMING_STEPS = 8
_TURN = (
    "1. Run the program at the front of the queue.   2. Queue one of yours.   3. Draw.   4. Warm the world.\n"
    "Every temperature rises by the figure under the marker. Move it on each time that the deck is remade."
)


def _dice(program: Program) -> int:
    twist = program.twist.effects * program.twist.most if program.twist else ()
    return sum(abs(effect.dice) for effect in (*program.effects, *twist))


def _tracks(board: Board) -> PrintedBoard:
    pieces = []
    for zone in ZONES:
        label = board.zone(f"{zone}-name")
        pieces.append(Piece(zone, Words(zone.title(), Style(18, LIGHT, "title"), label.width), label.centre))
    for zone, gauge in TRACKS:
        line = board.track(f"{zone}-{gauge}")
        scale, middle = Scale(gauge, dist(line.along(0), line.along(1))), line.along(0.5)
        head = shifted(middle, -scale.size()[0] / 2 - 14, 0)
        pieces += [
            Piece(f"{zone}/{gauge}", scale, middle),
            Piece(f"{zone}/{gauge}/icon", GaugeIcon(gauge), head),
        ]
    return PrintedBoard("Board", 334, pieces)


def components(cards: Cards, board: Board) -> PrintSet:
    programs = [card(pictures.program_exhibit(p), back(inside(CARD)), p.copies) for p in cards.programs]
    nobody, wide_back = Emblem(QUIET, "globe-hemisphere-west"), back(inside(WIDE_CARD))
    regions = [card(pictures.region_exhibit(r, nobody), wide_back, size=WIDE_CARD) for r in cards.regions]
    slips = [
        Component(zone.title(), Chit(emblem, zone.title()), _SLIPS_A_ZONE, back(inside(_SLIP)))
        for zone, emblem in zip(ZONES, _ZONE_EMBLEMS, strict=True)
    ]
    flags = cards.regions_each * max(len(region.limits) for region in cards.regions)
    markers = [
        *(Component("Flag", Flag(emblem), flags) for emblem in EMBLEMS[: max(PLAYER_COUNTS)]),
        *(chit("Now", emblem, len(ZONES)) for emblem in GAUGES.values()),
        chit("Warming", GAUGES["temperature"]),
    ]
    starts = "; ".join(
        f"{figure(start.temperature)}, {start.rain} and {start.storm} for {start.players} players"
        for start in cards.starts
    )
    dice = max(map(_dice, cards.programs))
    bring = [counted(dice, "six-sided die", "six-sided dice")] if dice else []
    bring += [f"{cards.setup_rounds * max(PLAYER_COUNTS)} paper clips that look alike", "a pencil and paper"]
    warming = tuple(
        f"+{step}" for step in range(cards.starting_warming, cards.starting_warming + _WARMING_STEPS)
    )
    return PrintSet(
        [
            Batch("Programs", CARD, programs),
            Batch("Regions", WIDE_CARD, regions),
            Batch("Zone slips", _SLIP, slips),
            Batch("Flags and markers", (12, 12), markers, border=0.5),
            mats(Mat("Warming", GAUGES["temperature"], _TURN, warming)),
        ],
        notes=[
            f"Put a Now marker on each track. Temperature, rain and storm start at {starts}.",
            "Keep your regions face up in front of you, and put one of your flags at each of their limits.",
            "To queue a program, take one slip of each zone. Clip the one that you choose to the program's "
            "face, where nobody can see it, and put the other two in a face-down heap. Do this even if the "
            "program gives no choice. Sort the heap when the slips run short.",
            "Keep the programs that have run face up, with the latest on top, since twists depend on them. "
            "Write them down before you shuffle them into a new deck.",
        ],
        bring=", ".join(bring),
        board=_tracks(board),
    )
