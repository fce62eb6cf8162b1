"""Which gesture means which move, and what each would bring."""

from collections.abc import Iterator
from functools import lru_cache

from game.prose import counted
from game.rules.co2 import actions, forecast, moves, scientists, wording
from game.rules.co2.figures import GOAL_PRICE, REGIONS, SOURCES
from game.rules.co2.world import Duty, Meeting, Project, Site
from maps import Zone
from scenes.games.co2 import dials
from scenes.games.co2.ballot import TRAYS, split_key
from scenes.games.co2.layout import Layout, permits_key, scientist_key, site_key
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece
from sprites.units import shifted

_PURSES = (None, *REGIONS)


def gestures(table: Layout) -> Iterator[Gesture]:
    yield from _answers(table, table.world.due[0])
    if table.asking not in TRAYS:
        yield from _actions(table)
        yield from _scientists(table)
        yield from _free_moves(table)
    if table.world.companies[table.owner].has_goal:
        yield _goal_sale(table)


def _goal_sale(table: Layout) -> Button:
    """Not a drag: it is often the only one open, and then a stray click on its target would make it."""
    zone = table.board.zone("sell goal")
    help_ = f"Give up your company goal, unseen, for {GOAL_PRICE} coins."
    return Button(moves.SellGoal(), f"Sell: {GOAL_PRICE} coins", zone.centre, None, help_, *zone.size)


def _readout(table: Layout, text: str) -> tuple[Piece]:
    return _hung_in(table.board.zone("readout"), text)


@lru_cache(maxsize=512)
def _hung_in(zone: Zone, text: str) -> tuple[Piece]:
    """From the top, which leaves room below for a lesson's note."""
    look = dials.Readout(text, zone.width)
    return (Piece("readout", look, shifted(zone.at(0.5, 0), 0, look.size()[1] / 2)),)


def _actions(table: Layout) -> Iterator[Gesture]:
    world = table.world
    empty = [site for site in actions.SITES if not world.project_at(site)]
    taken = [project.site for project in world.projects]
    astray = [*map(site_key, empty + taken), *(f"region/{name}" for name in REGIONS)]
    grants = [(site, site_key(site), wording.gain(actions.grant(world, site))) for site in empty + taken]
    for source in SOURCES:
        for site, key, gain in grants:
            preview: tuple[Piece, ...] = _readout(table, f"Propose {source} in {site.region}.\nGain {gain}.")
            yield Drag(f"projects/{source}", key, moves.Propose(source, site), preview=preview)
        matching = [project for project in world.projects if project.source == source]
        for project in sorted(matching, key=lambda project: not project.installed):
            preview = _building(table, project)
            yield Drag(f"plants/{source}", site_key(project.site), moves.Build(project.site), preview=preview)
        for target in astray if empty else ():  # never legal, and so refused with the rule
            yield Drag(f"plants/{source}", target, moves.Build(empty[0]))
    for project in sorted(world.projects, key=lambda project: project.installed):
        gain = wording.gain(actions.BENEFITS[project.source])
        preview = _readout(
            table, f"Pay 1 permit to install {project.source}, and gain {gain}.{_fee(table, project)}"
        )
        for purse in _PURSES:
            yield Drag(
                permits_key(purse), site_key(project.site), moves.Install(project.site, purse), "", preview
            )
    for site in empty:
        yield from (Drag(permits_key(purse), site_key(site), moves.Install(site, purse)) for purse in _PURSES)


def _fee(table: Layout, project: Project) -> str:
    return " The rival's scientist costs 1 coin to move." if scientists.fee(project, table.owner) else ""


def _building(table: Layout, project: Project) -> tuple[Piece, ...]:
    if not (prospect := forecast.of_building(table.world, table.owner, project)):
        return ()
    text = (
        f"Pay {counted(prospect.coins, 'coin')} and {counted(prospect.cubes, 'cube')} "
        f"for {counted(prospect.points, 'point')} and 1 expertise."
    )
    if prospect.ppm_saved:
        text += f" Pollution falls by {prospect.ppm_saved} ppm."
    if prospect.takes_control:
        text += f" You take control of {project.site.region}."
    return _readout(table, text + _fee(table, project))


def _scientists(table: Layout) -> Iterator[Gesture]:
    world, seat = table.world, table.owner
    staff: dict[str, Site | None] = {
        f"staff/{n}/{seat}": None for n in range(world.companies[seat].scientists)
    }
    staff |= {f"{scientist_key(p.site)}/{seat}": p.site for p in world.projects if p.scientist == seat}
    unstaffed = next(site for site in actions.SITES if site not in staff.values())  # stands for the hand
    for key, origin in staff.items():
        for site in [project.site for project in world.projects if project.site != origin] or actions.SITES:
            yield Drag(key, site_key(site), moves.Assign(site, origin))
        if origin:
            yield Drag(key, "stock", moves.Recall(origin), "+1 expertise" if table.asking == "leave" else "")
        for place, meeting in enumerate(world.meetings):
            if meeting:
                preview = _attending(table, meeting)
                for topic in range(len(meeting.speakers)):
                    move = moves.Attend(origin or unstaffed, place, topic)
                    yield Drag(key, f"topic/{place}/{topic}", move, preview=preview)
    yield Tap("recruits", moves.Recruit())


def _attending(table: Layout, meeting: Meeting) -> tuple[Piece]:
    if missing := forecast.speakers_awaited(meeting):
        wait = f"The scientist cannot leave until the summit finds {counted(missing, 'more speaker')}."
    else:
        wait = "That fills the summit, which is held as this turn ends."
    return _readout(table, f"{wait} It gives 1 expertise in this topic, and your company 1 more.")


def _free_moves(table: Layout) -> Iterator[Gesture]:
    world = table.world
    price = counted(world.price, "coin")
    yield Drag(permits_key("market"), "stock", moves.Buy(), f"Buy for {price}")
    yield Drag(permits_key(None), "market", moves.Sell(), f"Sell for {price}")
    for index in table.view.hand:
        card = world.cards.lobbies[index]
        for use, gain in (("minor", card.minor), ("main", card.main)):
            preview = _readout(table, f"Play {card.name}, and gain {wording.gain(gain, card.source)}.")
            yield Drag(f"card/{index}", f"lobby/{use}", moves.PlayLobby(index, use == "main"), "", preview)
    for index in world.un_goals:
        yield Drag(f"UN/{index}", "stock", moves.Claim(index), "Claim for 1 cube")


def _answers(table: Layout, duty: Duty) -> Iterator[Gesture]:
    world, corner, ballot = table.world, table.board.zone("end turn"), table.board.zone("ballot")
    at, width, height = corner.centre, corner.width, corner.height
    match duty.kind:
        case "turn":
            yield Button(
                moves.EndTurn(), "End turn", at, "check-bold", width=width, height=height, greyed=True
            )
        case "research":
            yield Button(moves.Pass(), "Do neither", at, width=width, height=height)
        case "study":
            yield from (Tap(f"track/{source}", moves.Study(source)) for source in SOURCES)
        case "allot":
            for name in REGIONS:
                yield Tap(f"region/{name}", moves.Allot(name))
                yield Drag(permits_key("market"), f"region/{name}", moves.Allot(name))
        case "draft":
            for card in table.view.packet:
                yield Tap(f"card/{card}", moves.Keep(card))
                yield Drag(f"card/{card}", "hand", moves.Keep(card))
        case "income":
            yield from (Tap(split_key(coins), moves.TakeIncome(coins)) for coins in range(duty.amount + 1))
        case "bid":
            stop = f"Stand on {world.bid}" if world.bidder == duty.seat else "Do not bid"
            yield Button(
                moves.Raise(), f"Bid {world.bid + 1}", ballot.at(0.3, 0.6), "gavel", width=160, greyed=True
            )
            yield Button(moves.Pass(), stop, ballot.at(0.7, 0.6), width=160)
        case "permit" | "fee":
            for purse in _PURSES:
                yield Tap(permits_key(purse), moves.PayPermit(purse))
                yield Drag(permits_key(purse), "bank", moves.PayPermit(purse))
            if duty.kind == "fee":
                label = f"Pay {counted(duty.amount, 'coin')}"
                yield Button(moves.PayCoins(), label, ballot.at(0.5, 0.6), "coins", greyed=True)
            else:
                yield Button(moves.PayCoins(), "Sell points to buy it", at, width=width, height=height)
