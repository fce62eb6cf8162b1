"""The desk under the zones: the queue, the program that ran last, its dice, and the deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.prose import counted, listed
from game.rules.geoengineering import weather, wording
from game.rules.geoengineering.pieces import Program, Run
from game.rules.geoengineering.tracks import ZONES
from game.rules.geoengineering.view import GeoView
from maps import Board
from scenes.games.geoengineering.cards import BACK, IN_QUEUE, SmallProgram, tip_picture
from scenes.games.geoengineering.palette import GAUGES, QUIET
from scenes.games.geoengineering.panels import NoDice, Report
from scenes.games.geoengineering.world import World, marker_delay
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.dice import Die
from sprites.piece import Piece
from sprites.stock import Area, Badge, Slot, Stack, Tag, Words
from sprites.type import Style
from sprites.units import Point, Size, shifted

_RESOLVED = (74, 100)
_DICE_PLACES = ((0.29, 0.28, -9), (0.7, 0.7, 12), (0.73, 0.27, 5), (0.27, 0.73, -4))  # across, down, angle
_LABEL = Style(13, QUIET)


def queue_key(view: GeoView, index: int) -> str:
    """The key of a card in the queue.

    It is the card's number in the order of running, so it stays the same as the card moves up and is turned
    over.
    """
    return f"program/{len(view.history) + index}"


def program_help(program: Program) -> str:
    return f"{program.family.title()} program, {program.copies} in the game. {wording.rules_of(program)}"


@dataclass(frozen=True)
class Console:
    board: Board
    names: Sequence[str]
    world: World
    queue_card: Size = IN_QUEUE

    def pieces(self, view: GeoView) -> Iterator[Piece]:
        yield from self._deck(view)
        yield from self._resolved(view)
        if view.last:
            yield from self._last_run(view, view.last)
        else:
            screen = self.board.zone("report")
            waiting = "Nothing has run yet."
            if view.step == "setup":
                programs = counted(view.cards.setup_rounds, "secret program")
                waiting += f" The queue starts with {programs} from everyone."
            yield Piece("report", Words(waiting, Style(15, QUIET), screen.width - 30), screen.centre)
        yield from self._queue(view)

    def _emblem(self, owner: int | None) -> theme.Emblem | None:
        return None if owner is None else self.world.emblems[owner]

    def _deck(self, view: GeoView) -> Iterator[Piece]:
        zone = self.board.zone("deck")
        help_ = (
            f"{counted(view.deck, 'program')}. When it runs out, the programs that have run become a "
            f"new one, and warming grows from {view.warming} a turn to {view.warming + 1}."
        )
        look = Stack(BACK, view.deck) if view.deck else Area(IN_QUEUE)
        yield Piece("deck", look, zone.at(0.5, 0.46), fixed=True, title="Deck", help=help_)
        yield Piece("deck/count", Tag(str(view.deck)), zone.at(0.5, 0.98), part_of="deck", fixed=True)

    # What has run

    def _resolved(self, view: GeoView) -> Iterator[Piece]:
        zone, tray = self.board.zone("resolved"), self.board.zone("dice")
        runs = Counter(view.cards.programs[kind].name for kind in view.history)
        so_far = (
            listed(name if n == 1 else f"{name} ×{n}" for name, n in sorted(runs.items())) or "Nothing yet"
        )
        yield printed("resolved", Area(zone.size), zone, "Already run", f"{so_far}.")
        yield Piece("resolved/label", Words("Already run", _LABEL, 56), zone.centre, part_of="resolved")
        help_ = "A program's dice land here. Each has the colour and badge of the gauge that it moves."
        yield printed("tray", Area(tray.size), tray, "Dice tray", help_)
        if not (view.last and view.last.dice):
            yield Piece("tray/label", NoDice(), tray.centre, part_of="tray", fixed=True)
        shown = view.resolved[-2:]
        for index, kind in enumerate(shown):
            age = len(shown) - index  # 1 for the program that ran last
            yield Piece(
                queue_key(view, -age),
                SmallProgram(view.cards.programs[kind], None, _RESOLVED),
                zone.centre,
                angle=(len(view.history) - age) % 3 * 2 - 2,
                part_of="resolved",
                fixed=True,
                face=kind,
                sink="resolved" if len(view.resolved) > 1 else "deck",
            )

    def _last_run(self, view: GeoView, run: Run) -> Iterator[Piece]:
        screen, tray = self.board.zone("report"), self.board.zone("dice")
        program = view.cards.programs[run.program]
        number = len(view.history)
        lines = tuple((zone, wording.readout(view.cards, run, zone)) for zone in reversed(ZONES))
        whose = "It was shuffled in setup" if run.owner is None else f"{self.names[run.owner]} queued it"
        help_ = f"{whose}. {program_help(program)}\n{program.note}".strip()
        if weather.stopped_short(view.cards, run):
            help_ += "\nMax or min: that marker stopped at the end of its track."
        aim = f"Aimed at {run.zone.title()}" if run.zone else "No zone to choose"
        if run.twists == 1:
            aim += ", with twist"
        elif run.twists > 1:
            aim += f", twist ×{run.twists}"
        yield Piece(
            f"report/{number}",
            Report(screen.size, program.name, lines, aim, self._emblem(run.owner)),
            screen.centre,
            fixed=True,
            title=wording.aimed(program, run.zone),
            help=help_,
            enlarged=tip_picture(program),
            delay=marker_delay(view),
        )
        for index, (gauge, value) in enumerate(view.dice()):
            die, (across, down, angle) = Die(value, GAUGES[gauge].colour), _DICE_PLACES[index]
            key, at = f"die/{number}/{index}", tray.at(across, down)
            yield Piece(
                key,
                die,
                at,
                angle=angle,
                title=f"Rolled {value}",
                help=f"For the {gauge} of {program.name}.",
                loose=True,
                source="queue",
                delay=0.15,
                spin=-540,
                tumble=die.other_faces,
            )
            corner = shifted(at, -16, 18 if down > 0.5 else -18)
            yield Piece(
                f"{key}/gauge",
                Badge((16, 16), GAUGES[gauge]),
                corner,
                part_of=key,
                fixed=True,
                delay=marker_delay(view),
            )

    # What is to come

    def _queue(self, view: GeoView) -> Iterator[Piece]:
        zone = self.board.zone("queue")
        help_ = (
            "Each turn, the program on the left is turned over and run, and a new one joins on the right. "
            "Those of a player who is out still run."
        )
        if view.step == "queue":
            wait = counted(view.wait, "turn")
            help_ += f"\nOne queued now runs in {wait}, after warming of {view.warming_ahead}."
        yield printed("queue", Area(zone.size), zone, "The queue", help_)
        slots = view.cards.setup_rounds * len(view.regions)
        places = [shifted(at, 0, -8) for at in zone.row(slots, self.queue_card[0] + 14, gap=80)]
        for index in reversed(range(len(view.queue), slots)):
            yield Piece(
                f"queue/slot/{index}", Slot(self.queue_card, "#7fb4d0"), places[index], part_of="queue"
            )
        if not view.queue:
            yield Piece("queue/label", Words("The queue", _LABEL, 90), zone.at(0.5, 0.91), part_of="queue")
        for index in reversed(range(len(view.queue))):
            yield self._queued(view, index, places[index])
        for batch, group in groupby(range(len(view.queue)), key=lambda index: view.queue[index].batch):
            indices = list(group)
            if batch:
                yield self._place_label(indices, places)
            else:
                yield from (self._place_label([index], places) for index in indices)

    def _place_label(self, indices: list[int], places: list[Point]) -> Piece:
        """The place of one card, or the places of a shuffled batch."""
        first, last = indices[0], indices[-1]
        if first != last:
            text = f"{first + 1}–{last + 1} shuffled"
        else:
            text = "next" if first == 0 else str(first + 1)
        width, height = self.queue_card
        covered = max(0, width - (places[1][0] - places[0][0])) if first else 0  # by the card before
        at = ((places[first][0] + places[last][0] + covered) / 2, places[first][1] + height / 2 + 11)
        style = _LABEL if first else _LABEL._replace(colour="#ffffff")  # the first card's glow falls on it
        return Piece(f"queue/place/{first}", Words(text, style, 110), at, part_of="queue", fixed=True)

    def _batch_help(self, view: GeoView, batch: int, first: int, last: int) -> str:
        if not view.signed_setup:
            return "Nobody is told whose it is, even when it is turned over."
        owners = [each.owner for each in view.queue if each.batch == batch and each.owner is not None]
        return f"Places {first} to {last} hold one program each from {listed(self.names[o] for o in owners)}."

    def _queued(self, view: GeoView, index: int, at: Point) -> Piece:
        owner, kind, zone, batch = view.queue[index]
        first, last = view.places(index)
        key = queue_key(view, index)
        when = f"It is number {first} in the queue, and only number 1 can be run."
        if first == 1:
            when = "It runs next."
        if first != last or (owner is None and kind is None):
            help_ = f"It was shuffled in setup. {self._batch_help(view, batch, first, last)}"
            look = SmallProgram(None, None, self.queue_card)
            return Piece(key, look, at, kind="program", source="hand", title="A secret program", help=help_)
        name = "Somebody" if owner is None else self.names[owner]
        if kind is None:
            title = f"{name}'s secret program"
            look = SmallProgram(None, self._emblem(owner), self.queue_card)
            return Piece(key, look, at, kind="program", source="hand", title=title, help=when)
        program = view.cards.programs[kind]
        secret = f"{name} queued it." if view.open_hands else "Only you know it."
        return Piece(
            key,
            SmallProgram(program, self._emblem(owner), self.queue_card),
            at,
            kind="program",
            face=kind,
            source="hand",
            title=wording.aimed(program, zone),
            help=f"{secret} {when}\n{program_help(program)}",
            enlarged=tip_picture(program),
            preview=self.world.preview(view, kind, zone, index),
        )
