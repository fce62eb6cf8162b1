"""The console round the map: pollution, time, expertise, summits, UN goals and scores."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.co2 import expertise, forecast, goals, wording
from game.rules.co2.constants import DEMAND, MAJORITY_POINTS, PPM, REGIONS, SOURCES, TRACK_LENGTH, Source
from game.rules.co2.world import Meeting
from maps import Zone
from scenes.games.co2 import looks, palette, tiles
from scenes.games.co2.layout import SUPPLY_STEP, Layout
from scenes.games.co2.regions import scientist
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.stock import Area, Badge, Token, Words
from sprites.theme import EMBLEMS
from sprites.units import Point, holds, inset, shifted

LAP = 50  # points

_DISC = 12  # the diameter of a score disc
# Where a score disc may lie, best first: above or below the figures, then shoulder to shoulder.
_DISC_OFFSETS = tuple((aside * _DISC, down) for aside in (0, 1, -1, 2, -2, 3, -3) for down in (-11.5, 11.5))
# For so many discs on one space of an expertise track: their diameter, and their places in its lane.
_SHARED_SPACES: dict[int, tuple[int, tuple[Point, ...]]] = {
    1: (19, ((0, 0),)),
    2: (14, ((-4, -6), (4, 6))),
    3: (11, ((0, -5), (-5.5, 5), (5.5, 5))),
    4: (11, ((-5.5, -6), (5.5, -6), (-5.5, 6), (5.5, 6))),
    5: (10, ((-6, -8), (6, -8), (0, 0), (-6, 8), (6, 8))),
}


def pieces(table: Layout) -> Iterator[Piece]:
    yield from _pollution(table)
    yield from _calendar(table)
    for source in SOURCES:
        levels = [company.expertise[source] for company in table.world.companies]
        yield from table.cached(source, levels, _expertise(table, source))
    for place, meeting in enumerate(table.world.meetings):
        if meeting:
            yield from _summit(table, place, meeting)
    yield from _un_goals(table)
    yield _discards(table)
    yield from _scores(table)


def _pollution(table: Layout) -> Iterator[Piece]:
    world, zone, track = table.world, table.board.zone("gauge"), table.board.track("pollution")
    start, ahead = track.along(0), forecast.next_supply(world)
    length = track.along(1)[0] - start[0]
    help_ = "The sum of all fossil plants. If a Supply phase ends at 500 ppm or more, everyone loses."
    if ahead and ahead.regions:
        help_ += f"\nStill without a plant for decade {ahead.decade}: {listed(ahead.regions)}."
    gauge = looks.Gauge(
        zone.size, zone.offset(start), length, world.pollution, ahead, forecast.coming_end(world)
    )
    yield printed("gauge", gauge, zone, "Pollution", help_)
    level = 0
    for space in range(max(DEMAND.values())):
        for name in REGIONS:
            plants = world.regions[name].plants
            if space < len(plants) and isinstance(fuel := plants[space], str):
                level += PPM[fuel]
                fresh = name in world.just_supplied and space == len(plants) - 1
                if level <= looks.GAUGE_END:
                    yield Piece(
                        f"smog/{name}/{space}",
                        tiles.Smog((length * PPM[fuel] / looks.GAUGE_END, 10), fuel),
                        track.step(level - PPM[fuel] / 2, 0, looks.GAUGE_END),
                        part_of="gauge",
                        fixed=True,
                        source=f"region/{name}",
                        delay=SUPPLY_STEP * world.just_supplied.index(name) + 0.7 if fresh else 0,
                    )


def _calendar(table: Layout) -> Iterator[Piece]:
    world, zone = table.world, table.board.zone("calendar")
    labels: list[tuple[str, Point]] = []
    markers = []
    rows = (("decade", world.decade, world.schedule.decades), ("round", world.round, world.schedule.rounds))
    for name, now, last in rows:
        places = [table.board.track(name).step(step, 1, max(6, last)) for step in range(1, last + 1)]
        labels.append((name.capitalize(), (31, zone.offset(places[0])[1])))
        labels += [(str(step), zone.offset(at)) for step, at in enumerate(places, 1)]
        marker = tiles.Pointer((23, 20), palette.AMBER)
        markers.append(Piece(f"calendar/{name}", marker, places[now - 1], part_of="calendar", fixed=True))
    help_ = (
        f"{table.names[world.first]} is the start player. The game ends with the last decade, or sooner if a "
        "decade closes with two regions all green, or with pollution back below 350 ppm."
    )
    yield printed("calendar", looks.Plate(zone.size, labels=tuple(labels)), zone, "Decades and rounds", help_)
    yield from markers
    if len(world.companies) > 1:
        at, title = table.board.zone("start player").centre, f"{table.names[world.first]} starts each round"
        yield Piece("start/label", Words("1st", palette.FAINT, 22), shifted(at, -20, 0), part_of="start")
        yield Piece("start", Token(EMBLEMS[world.first], 18), at, face=world.first, title=title, help=help_)


def _expertise(table: Layout, source: Source) -> Iterator[Piece]:
    world, zone, key = table.world, table.board.zone(f"{source} expertise"), f"track/{source}"
    technology, track = world.cards.technologies[source], table.board.track(f"{source} track")
    spaces = [track.step(level, 1, TRACK_LENGTH) for level in range(1, TRACK_LENGTH + 1)]
    levels = [company.expertise[source] for company in world.companies]
    by_seat = "".join(
        f"\n{name}: expertise {level}, income {paid}"
        for name, level, paid in zip(table.names, levels, expertise.payouts(world, source), strict=True)
        if level
    )
    paid = "First place is" if world.schedule.places_paid == 1 else "First and second place are"
    printed_on: dict[int, looks.Mark] = {technology.plants[0].cubes: "licence", **dict(technology.bonuses)}
    marks = tuple(map(printed_on.get, range(1, TRACK_LENGTH + 1)))
    look = looks.ExpertiseTrack(
        zone.size, source, technology.incomes, marks, tuple(x - zone.x for x, _ in spaces)
    )
    yield printed(
        key, look, zone, f"Expertise in {source}", f"{paid} paid the number on their space.{by_seat}"
    )
    for level, at in enumerate(spaces, 1):
        facts = [f"Income {technology.incomes[level - 1]}. {paid} paid."]
        if bonus := technology.bonus_at(level):
            facts.append(f"Reaching it gives {wording.bonus(bonus)}.")
        if any(plant.cubes == level for plant in technology.plants):
            facts.append(f"It is the licence for plants that cost {counted(level, 'cube')}.")
        title, help_ = f"{source.capitalize()} {level}", " ".join(facts) + by_seat
        area = Area((22, zone.height))
        yield Piece(f"{key}/space/{level}", area, at, part_of=key, fixed=True, title=title, help=help_)
    for level in sorted(set(levels) - {0}):
        lane = (spaces[level - 1][0], zone.y + zone.height - looks.LANE[1] / 2 - 1)
        yield from _discs(key, [seat for seat, reached in enumerate(levels) if reached == level], lane)


def _discs(track: str, seats: list[int], lane: Point) -> Iterator[Piece]:
    diameter, offsets = _SHARED_SPACES[len(seats)]
    if len(seats) > 1:
        yield Piece(
            f"{track}/huddle/{lane[0]}", looks.DiscBackdrop(looks.LANE), lane, part_of=track, fixed=True
        )
    for seat, offset in zip(seats, offsets, strict=True):
        disc = Badge((diameter, diameter), EMBLEMS[seat])
        yield Piece(f"{track}/disc/{seat}", disc, shifted(lane, *offset), part_of=track, fixed=True)


def _summit(table: Layout, place: int, meeting: Meeting) -> Iterator[Piece]:
    zone, summit = table.board.zone(f"summit {place + 1}"), table.world.cards.summits[meeting.summit]
    title = f"{summit.city} summit"
    help_ = wording.summit(summit)
    yield printed(f"summit/{meeting.summit}", tiles.SummitTile(zone.size, summit), zone, title, help_)
    for topic, speaker in enumerate(meeting.speakers):
        key = f"topic/{place}/{topic}"
        at = shifted(zone.centre, *tiles.topic_offset(zone.size, len(summit.topics), topic))
        yield Piece(
            key, Area((28, 28), 14), at, fixed=True, title=f"{title}: {summit.topics[topic]}", help=help_
        )
        if speaker is not None:
            yield scientist(table, key, speaker, shifted(at, 8, 0), f"at {summit.city}")


def _un_goals(table: Layout) -> Iterator[Piece]:
    world, zone = table.world, table.board.zone("UN heading")
    rule = "Drag it to the stock to claim it, for 1 cube, instead of playing a lobby card."
    help_ = f"Each needs plants of its sources. Whoever claims most scores {MAJORITY_POINTS} more at the end."
    yield printed("UN", looks.Plate(zone.size, "UN goals"), zone, "UN goals", help_)
    for place, index in enumerate(world.un_goals, 1):
        zone, goal = table.board.zone(f"UN goal {place}"), world.cards.un_goals[index]
        seat = goals.holder(world, index)
        status = rule if seat is None else f"{table.names[seat]} has claimed it."
        yield Piece(
            f"UN/{index}",
            tiles.UnCard(zone.size, goal, None if seat is None else EMBLEMS[seat]),
            zone.centre,
            face=seat,
            title=f"UN goal: {goal.name}",
            help=f"{wording.un_goal(goal)} {status}",
        )


def _discards(table: Layout) -> Piece:
    zone, world = table.board.zone("lobby discards"), table.world
    played = [world.cards.lobbies[index].name for index in world.played_lobbies]
    look = looks.Discards(zone.size, len(played))
    return printed("discards", look, zone, "Lobby cards played", f"{listed(played) or 'None yet'}.")


def _scores(table: Layout) -> Iterator[Piece]:
    world, zone, track = table.world, table.board.zone("scores"), table.board.track("score")
    labels = tuple(
        ("·" if points % 10 else str(points), zone.offset(track.step(points, 0, LAP)))
        for points in range(LAP + 1)
        if points % 10 not in (1, 9)
    )
    help_ = f"At each {LAP} points a disc starts again, and a second marks the laps on the pollution track."
    if len(world.companies) == 1:
        help_ += f" The score to beat is {world.cards.solo_target}."
    yield printed("scores", looks.Plate(zone.size, labels=labels), zone, "Score track", help_)
    taken: list[Point] = []
    for seat, company in enumerate(world.companies):
        laps, rest = divmod(max(0, company.points), LAP)
        taken.append(_free_place(zone, track.step(rest, 0, LAP), taken))
        facts = [f"{account}: {points}" for account, points in company.ledger.items() if points]
        facts.append(f"Holds {counted(table.view.hand_sizes[seat], 'lobby card')}.")
        facts.append("Still has a company goal." if company.has_goal else "Has sold the company goal.")
        disc = Piece(
            f"score/{seat}",
            Badge((_DISC, _DISC), EMBLEMS[seat]),
            taken[-1],
            title=f"{table.names[seat]}: {counted(company.points, 'point')}",
            help="\n".join(facts),
        )
        yield disc
        if laps:
            at = table.board.track("pollution").step(laps * LAP, 0, looks.GAUGE_END)
            yield replace(
                disc, key=f"laps/{seat}", at=shifted(at, _DISC * (seat - (len(table.names) - 1) / 2), 0)
            )


def _free_place(panel: Zone, space: Point, taken: list[Point]) -> Point:
    """The best place near a space of the score track where a disc overlaps no other."""
    places = (shifted(space, *offset) for offset in _DISC_OFFSETS)
    free = (at for at in places if all(dist(at, other) >= _DISC - 0.01 for other in taken))
    return next((at for at in free if holds(inset(panel.rect, _DISC / 2), at)), space)
