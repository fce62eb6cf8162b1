"""The strip along the top: pollution, the coming disasters, and the time."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import listed
from game.rules.co2 import forecast, wording
from game.rules.co2.constants import DANGER_PPM, DEMAND, FATAL_PPM, PPM, REGIONS
from game.rules.co2.forecast import SupplyForecast
from game.rules.co2.world import EndCondition
from scenes.games.co2 import cards, models, palette, tiles
from scenes.games.co2.layout import SUPPLY_STEP, Layout
from scenes.games.co2.palette import AMBER, DIM, FAINT, GLASS, LABEL, MINT, RED, RIM, SMALL
from scenes.games.co2.regions import name_plate
from scenes.kit.game_scene import printed
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.piece import Piece
from sprites.stock import Token
from sprites.type import Style
from sprites.units import Point, shifted

GAUGE_END = 550  # ppm

_END_WARNINGS: dict[EndCondition, tuple[str, str]] = {
    "time": ("This is the last decade. No energy supply is left to come.", DIM),
    "green": ("Two regions are all green, so the game ends with this decade.", AMBER),
    "safe": (f"Pollution is back below {DANGER_PPM} ppm, so the game ends with this decade.", AMBER),
    "lost": ("The planet is lost.", RED),
}


class Gauge(Sized, frozen=True):
    """The pollution track, with the range that the next supply could add."""

    start: Point
    length: float
    level: int
    forecast: SupplyForecast | None
    ending: EndCondition | None

    def _x(self, ppm: int) -> float:
        return self.start[0] + self.length * min(ppm, GAUGE_END) / GAUGE_END

    def _band(self, canvas: Canvas, low: int, high: int, colour: str, height: float = 10) -> None:
        if self._x(high) > self._x(low):
            canvas.box(
                (self._x(low), self.start[1] - height / 2, self._x(high) - self._x(low), height), colour
            )

    def paint(self, canvas: Canvas) -> None:
        y, level = self.start[1], self.level
        canvas.box(canvas.rect, GLASS + "e6", 9, RIM)
        if level < DANGER_PPM:
            colour = MINT
        elif level < FATAL_PPM - 60:
            colour = AMBER
        else:
            colour = RED
        canvas.text(str(level), (60, 18), Style(24, colour, "bold"), "right")
        canvas.text("ppm", (64, 22), SMALL)
        canvas.text(f"{max(0, FATAL_PPM - level)} to spare", (52, 36), FAINT, "centre")
        self._band(canvas, 0, DANGER_PPM, "#1c5c48")
        self._band(canvas, DANGER_PPM, FATAL_PPM, "#745414")
        self._band(canvas, FATAL_PPM, GAUGE_END, "#a02c24")
        for ppm in range(0, DANGER_PPM, 100):
            canvas.text(str(ppm), (self._x(ppm), y + 12), FAINT, "centre")
        for ppm, words, ink in ((DANGER_PPM, "disasters", AMBER), (FATAL_PPM, "all lose", RED)):
            canvas.box((self._x(ppm) - 1, y - 7, 2, 13), ink)
            canvas.text(f"{ppm} {words}", (self._x(ppm) - 11, y + 12), Style(13, ink, "bold"))
        if ahead := self.forecast:
            self._band(canvas, level, level + ahead.most, "#ffffff60", 6)
            self._band(canvas, level, level + ahead.least, "#ffffff", 6)
        words, ink = self._warning()
        canvas.text(words, (self.start[0], 11), Style(13, ink, "bold"))

    def _warning(self) -> tuple[str, str]:
        ahead = self.forecast
        if not ahead:
            return _END_WARNINGS[self.ending or "time"]
        if not ahead.regions:
            return f"Decade {ahead.decade} will need no fossil plants.", MINT
        low, high = self.level + ahead.least, self.level + ahead.most
        words = f"Decade {ahead.decade} will add {ahead.least}–{ahead.most} ppm, making {low}–{high}."
        if high < FATAL_PPM:
            return words, palette.BRIGHT
        return f"{words} That {'loses' if low >= FATAL_PPM else 'could lose'} the planet: build!", RED


class Calendar(Sized, frozen=True):
    decade: tuple[int, int]  # this one, and the last
    round: tuple[int, int]

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.centre[1]
        canvas.box(canvas.rect, GLASS + "e6", 9, RIM)
        canvas.text("Decade {} of {}".format(*self.decade), (9, middle - 10), Style(16, AMBER, "title"))
        canvas.text("Round {} of {}".format(*self.round), (9, middle + 11), LABEL)


def pieces(table: Layout) -> Iterator[Piece]:
    yield from _pollution(table)
    yield from _events(table)
    yield from _calendar(table)


def _pollution(table: Layout) -> Iterator[Piece]:
    world, zone, track = table.world, table.board.zone("gauge"), table.board.track("pollution")
    start, ahead = track.along(0), forecast.next_supply(world)
    length = track.along(1)[0] - start[0]
    help_ = "The sum of all fossil plants. If a Supply phase ends at 500 ppm or more, everyone loses."
    if ahead and ahead.regions:
        help_ += f"\nStill without a plant for decade {ahead.decade}: {listed(ahead.regions)}."
    gauge = Gauge(zone.size, zone.offset(start), length, world.pollution, ahead, forecast.coming_end(world))
    yield printed("gauge", gauge, zone, "Pollution", help_)
    level = 0
    for space in range(max(DEMAND.values())):
        for name in REGIONS:
            plants = world.regions[name].plants
            if space < len(plants) and isinstance(fuel := plants[space], str):
                level += PPM[fuel]
                fresh = name in world.just_supplied and space == len(plants) - 1
                if level <= GAUGE_END:
                    yield Piece(
                        f"smog/{name}/{space}",
                        tiles.Smog((length * PPM[fuel] / GAUGE_END, 10), fuel),
                        track.step(level - PPM[fuel] / 2, 0, GAUGE_END),
                        part_of="gauge",
                        fixed=True,
                        source=f"region/{name}",
                        delay=SUPPLY_STEP * world.just_supplied.index(name) + 0.7 if fresh else 0,
                    )


def _events(table: Layout) -> Iterator[Piece]:
    world = table.world
    for place, name in enumerate(forecast.coming_events(world), 1):
        zone, disaster = table.board.zone(f"event {place}"), world.cards.disasters[name]
        card = Piece(
            f"event/{name}",
            cards.EventCard(zone.size, disaster, name, place == 1),
            zone.centre,
            delay=SUPPLY_STEP * len(world.just_supplied),
            title=f"{disaster.name} in {name}",
            help=wording.disaster("the next" if place == 1 else "the following"),
        )
        yield card
        if place == 1:
            at = shifted(name_plate(table.board, name).at(0, 0.5), -14, 0)
            omen = models.Omen((26, 26), disaster)
            yield replace(card, key="omen", look=omen, at=at, enlarged=card.look)


def _calendar(table: Layout) -> Iterator[Piece]:
    world, zone = table.world, table.board.zone("calendar")
    help_ = (
        f"{table.names[world.first]} is the start player. The game ends with the last decade, or sooner if a "
        "decade closes with two regions all green, or with pollution back below 350 ppm."
    )
    look = Calendar(zone.size, (world.decade, world.schedule.decades), (world.round, world.schedule.rounds))
    yield printed("calendar", look, zone, "Decades and rounds", help_)
    if len(world.companies) > 1:
        at, title = table.board.zone("start player").centre, f"{table.names[world.first]} starts each round"
        yield Piece(
            "start", Token(table.emblems[world.first], 18), at, face=world.first, title=title, help=help_
        )
