"""Scientists, on projects and at summits."""

from game.rules.co2 import events, expertise
from game.rules.co2.constants import SCIENTIST_FEE, SOURCES, Source
from game.rules.co2.moves import Assign, Attend, Recall, ScientistMove
from game.rules.co2.world import Deed, Duty, Meeting, Project, Site, World
from game.state import Tell


def moves(world: World, seat: int) -> list[ScientistMove]:
    vacant = [project.site for project in world.projects if project.scientist is None]
    found: list[ScientistMove] = [Assign(site) for site in vacant] if world.companies[seat].scientists else []
    for project in world.projects:
        if project.scientist == seat:
            found += [Assign(site, project.site) for site in vacant]
            found += ways_out(world, project)
    return found


def ways_out(world: World, project: Project) -> list[ScientistMove]:
    """The moves that take a scientist off a project: home, or to a free summit topic of its source."""
    found: list[ScientistMove] = [Recall(project.site)]
    for place, meeting in enumerate(world.meetings):
        if meeting:
            for topic, source in enumerate(world.cards.summits[meeting.summit].topics):
                if source == project.source and meeting.speakers[topic] is None:
                    found.append(Attend(project.site, place, topic))
    return found


def move(world: World, seat: int, move: ScientistMove, tell: Tell) -> None:
    if move.origin:
        _staff(world, move.origin, None)
    else:
        world.companies[seat].scientists -= 1
    match move:
        case Assign(site):
            project = _staff(world, site, seat)
            tell(events.Assigned(seat, project.source, site.region))
        case Recall():
            world.companies[seat].scientists += 1
            tell(events.Recalled(seat))
        case Attend(_, place, topic):
            _attend(world, seat, place, topic, tell)


def _staff(world: World, site: Site, seat: int | None) -> Project:
    index = [project.site for project in world.projects].index(site)
    world.projects[index] = project = world.projects[index]._replace(scientist=seat)
    return project


def recruit(world: World, seat: int, tell: Tell) -> None:
    world.companies[seat].recruits -= 1
    world.companies[seat].scientists += 1
    tell(events.Recruited(seat))


def fields_of(world: World, seat: int) -> tuple[Source, ...]:
    """The sources that a seat's scientists are working on."""
    staffed = [project.source for project in world.projects if project.scientist == seat]
    return tuple([source for source in SOURCES if source in staffed])


# Making way


def fee(project: Project, seat: int) -> int:
    return 0 if project.scientist in (None, seat) else SCIENTIST_FEE


def dismiss(world: World, seat: int, project: Project, tell: Tell) -> None:
    """Any scientist on the project must leave before anything else happens. A rival is paid for it."""
    if project.scientist is None:
        return
    if coins := fee(project, seat):
        world.companies[seat].coins -= coins
        world.companies[project.scientist].coins += coins
        tell(events.PaidOff(seat, project.scientist))
    world.do_next(Duty("leave", project.scientist, site=project.site, sources=(project.source,)))


def learns_by_leaving(world: World, owner: int) -> bool:
    """Whether a scientist who must make way earns expertise by going home. It takes a rival's action."""
    return owner != world.seat or world.builders_learn


def leave(world: World, duty: Duty, way: ScientistMove, tell: Tell) -> None:
    move(world, duty.seat, way, tell)
    if isinstance(way, Recall) and learns_by_leaving(world, duty.seat):
        expertise.advance(world, duty.seat, duty.sources[0], tell, "leaving")


# Summits


def _attend(world: World, seat: int, place: int, topic: int, tell: Tell) -> None:
    meeting = world.meetings[place]
    assert meeting
    speakers = (*meeting.speakers[:topic], seat, *meeting.speakers[topic + 1 :])
    world.meetings[place] = Meeting(meeting.summit, speakers)
    source = world.cards.summits[meeting.summit].topics[topic]
    if seat == world.seat:
        world.turn.deeds += (Deed("summit", source),)
    tell(events.Attended(seat, meeting.summit, source))


def next_meeting(world: World, pile: list[int]) -> Meeting | None:
    if not pile:
        return None
    summit = pile.pop()
    return Meeting(summit, (None,) * len(world.cards.summits[summit].topics))


def hold_summits(world: World, pile: list[int], tell: Tell) -> None:
    """Hold every summit that is full.

    Each speaker earns a step in their topic, and each company that spoke earns one more in any of the topics.
    """
    lessons = []
    for place, meeting in enumerate(world.meetings):
        if meeting is None or meeting.vacancies:
            continue
        tell(events.SummitHeld(meeting.summit))
        topics = world.cards.summits[meeting.summit].topics
        for seat in world.seats_from(world.seat):
            spoken = [topic for topic, by in zip(topics, meeting.speakers, strict=True) if by == seat]
            if spoken:
                world.companies[seat].scientists += len(spoken)
                lessons += [Duty("study", seat, sources=(topic,)) for topic in spoken]
                lessons.append(Duty("study", seat, sources=tuple(dict.fromkeys(topics))))
        world.past_summits += (meeting.summit,)
        world.meetings[place] = next_meeting(world, pile)
    world.do_next(*lessons)
