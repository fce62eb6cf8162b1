"""Each source's expertise: a slim track on the table, which opens into a chart when it is pointed at."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.rules.co2 import expertise
from game.rules.co2.constants import SOURCES, TRACK_LENGTH, Source
from game.rules.co2.pieces import Bonus
from scenes.games.co2 import palette
from scenes.games.co2.layout import Layout
from scenes.games.co2.palette import FAINT, GLASS, LABEL, SOURCE_MARKS, paint_source
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.piece import Piece
from sprites.stock import Badge, paint_emblem
from sprites.theme import Emblem
from sprites.units import Point, Size, around

Mark = Bonus | Literal["licence"]

_MARKS: dict[str, tuple[str, str]] = {
    **{source: (icon, colour) for source, (colour, icon) in SOURCE_MARKS.items()},
    "cube": palette.ICONS["cube"],
    "permit": palette.ICONS["permit"],
    "any": palette.ICONS["expertise"],
    "licence": ("hammer", palette.BRIGHT),
}
_BONUSES = (
    "An icon is a bonus for reaching its space: a cube, a permit for any region, or a step on the track "
    "shown. The cap is a step on any track."
)
_LONE_DISC, _SHARED_DISC = 17, 13
_CELL, _CHART_HEADING = 19, 58


def _shade(source: Source, income: int) -> str:
    """A space is brighter the more income it earns."""
    return theme.blend(GLASS, SOURCE_MARKS[source][0], 0.04 * income + 0.08)


def _paint_mark(canvas: Canvas, mark: Mark | None, at: Point, size: float) -> None:
    if mark:
        icon, ink = _MARKS[mark]
        canvas.icon(icon, at, size, ink)


class SlimTrack(Sized, frozen=True):
    source: Source
    incomes: tuple[int, ...]
    marks: tuple[Mark | None, ...]
    spaces: tuple[float, ...]  # where each lies, from the left edge

    def paint(self, canvas: Canvas) -> None:
        middle, pitch = canvas.centre[1], abs(self.spaces[1] - self.spaces[0])
        canvas.box(canvas.rect, GLASS, 7)
        if self.spaces[0] > 32:  # a track that lies apart from its source's plants needs a label
            paint_source(canvas, self.source, (14, middle), 10.5)
        for x, income, mark in zip(self.spaces, self.incomes, self.marks, strict=True):
            canvas.box(around((x, middle), (pitch - 1.5, canvas.size[1] - 7)), _shade(self.source, income), 4)
            _paint_mark(canvas, mark, (x, middle), 11)


class Chart(Look, frozen=True):
    """The income and bonus of every space, over a lane for each company."""

    source: Source
    incomes: tuple[int, ...]
    marks: tuple[Mark | None, ...]
    levels: tuple[int, ...]  # by seat
    emblems: tuple[Emblem, ...]

    def size(self) -> Size:
        return _CELL * TRACK_LENGTH, _CHART_HEADING + _CELL * len(self.levels) + 3

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS, 6)
        canvas.text("Income and bonus on each space", (canvas.centre[0], 10), FAINT, "centre")
        for space, (income, mark) in enumerate(zip(self.incomes, self.marks, strict=True)):
            x = _CELL * (space + 0.5)
            canvas.box(
                (_CELL * space + 1, 20, _CELL - 2, canvas.size[1] - 22), _shade(self.source, income), 3
            )
            canvas.text(str(income), (x, 30), LABEL, "centre")
            _paint_mark(canvas, mark, (x, 47), 14)
        for seat, level in enumerate(self.levels):
            if level:
                x, y = _CELL * (level - 0.5), _CHART_HEADING + _CELL * (seat + 0.5)
                canvas.box((1, y - 2, x, 4), self.emblems[seat].colour, 2)
                paint_emblem(canvas, self.emblems[seat], (x, y), 8.5)


def pieces(table: Layout) -> Iterator[Piece]:
    for source in SOURCES:
        levels = tuple(company.expertise[source] for company in table.world.companies)
        facts = (levels, table.world.built[source])
        yield from table.cached(source, facts, _track(table, source, levels))


def _track(table: Layout, source: Source, levels: tuple[int, ...]) -> Iterator[Piece]:
    world, zone, key = table.world, table.board.zone(f"{source} expertise"), f"track/{source}"
    technology, line = world.cards.technologies[source], table.board.track(f"{source} track")
    spaces = [line.step(level, 1, TRACK_LENGTH) for level in range(1, TRACK_LENGTH + 1)]
    plant = world.top_plant(source)
    printed_on: dict[int, Mark] = {plant.cubes: "licence"} if plant else {}
    printed_on.update(technology.bonuses)
    marks = tuple(map(printed_on.get, range(1, TRACK_LENGTH + 1)))
    look = SlimTrack(zone.size, source, technology.incomes, marks, tuple(x - zone.x for x, _ in spaces))
    track = printed(key, look, zone, f"Expertise in {source}", _explanation(table, source, levels))
    yield replace(track, enlarged=Chart(source, technology.incomes, marks, levels, table.emblems))
    for level in sorted(set(levels) - {0}):
        seats = [seat for seat, reached in enumerate(levels) if reached == level]
        diameter = _LONE_DISC if len(seats) == 1 else _SHARED_DISC
        # Discs that share a space lie one above another, and overlap only if they must.
        pitch = min(diameter, (zone.height + 4 - diameter) / max(1, len(seats) - 1))
        x, y = spaces[level - 1]
        for place, seat in enumerate(seats):
            at = (x, y + pitch * (place - (len(seats) - 1) / 2))
            yield Piece(
                f"{key}/disc/{seat}",
                Badge((diameter, diameter), table.emblems[seat]),
                at,
                part_of=key,
                fixed=True,
            )


def _explanation(table: Layout, source: Source, levels: tuple[int, ...]) -> str:
    world = table.world
    paid = "First place earns" if world.schedule.places_paid == 1 else "First and second place earn"
    lines = [f"{paid} the income on their space."]
    if plant := world.top_plant(source):
        lines.append(f"The next plant needs {plant.cubes} (the hammer).")
    for name, level, income in zip(table.names, levels, expertise.payouts(world, source), strict=True):
        if level:
            lines.append(f"{name}: expertise {level}, income {income}")
    lines.append(_BONUSES)
    return "\n".join(lines)
