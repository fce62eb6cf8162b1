"""Which gesture means which move, and what each would bring."""

from collections.abc import Iterator
from functools import lru_cache

from game.prose import counted
from game.rules.co2 import actions, forecast, moves, scientists, wording
from game.rules.co2.constants import GOAL_PRICE, REGIONS, SOURCES
from game.rules.co2.world import Duty, Meeting, Project, Site
from maps import Zone
from scenes.games.co2 import looks
from scenes.games.co2.decision_tray import TRAYS, split_key
from scenes.games.co2.layout import Layout, permits_key, scientist_key, site_key
from scenes.games.co2.oceans import un_goal_places
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece
from sprites.units import shifted

_PERMIT_SOURCES = (None, *REGIONS)
_LONG_LABEL = 210  # the width of a button that has room for one
_BUTTON_GAP = 4


def gestures(table: Layout) -> Iterator[Gesture]:
    yield from _answers(table, table.world.due[0])
    if table.decision not in TRAYS:
        yield from _actions(table)
        yield from _scientists(table)
        yield from _free_moves(table)
    if table.world.companies[table.owner].has_goal:
        yield _goal_sale(table)


def _goal_sale(table: Layout) -> Button:
    """The button that sells the company goal.

    It is not a drag, because it would often be the only drag open, and a stray click on its target would then
    make the move.
    """
    zone, label = table.board.zone("sell goal"), f"Sell: {GOAL_PRICE} coins"
    # For onlookers the button does not lie under the goal's card, so it has to say what it sells.
    if _corner_is_shared(table):
        zone, label = _half(zone, 0), "Sell goal"
    elif table.view.seat is None and zone.width >= _LONG_LABEL:
        label = f"Sell company goal: {GOAL_PRICE} coins"
    help_ = f"Give up your company goal, unseen, for {GOAL_PRICE} coins."
    return Button(moves.SellGoal(), label, zone.centre, None, help_, *zone.size)


def _corner_is_shared(table: Layout) -> bool:
    """Whether the goal's button and the decision's own both need the corner, as they can for onlookers."""
    return (
        table.decision in ("turn", "research")
        and table.world.companies[table.owner].has_goal
        and table.board.zone("sell goal") == table.board.zone("end turn")
    )


def _half(zone: Zone, index: int) -> Zone:
    width = (zone.width - _BUTTON_GAP) / 2
    return zone.part((index * (width + _BUTTON_GAP), 0, width, zone.height))


def _readout(table: Layout, text: str) -> tuple[Piece]:
    return _readout_in(table.board.zone("readout"), text)


@lru_cache(maxsize=512)
def _readout_in(zone: Zone, text: str) -> tuple[Piece]:
    """A readout at the top of a zone, which leaves room below for a tutorial's note."""
    look = looks.Readout(text, zone.width)
    return (Piece("readout", look, shifted(zone.at(0.5, 0), 0, look.size()[1] / 2)),)


def _actions(table: Layout) -> Iterator[Gesture]:
    world = table.world
    empty = [site for site in actions.SITES if not world.project_at(site)]
    taken = [project.site for project in world.projects]
    wrong_targets = [*map(site_key, empty + taken), *(f"region/{name}" for name in REGIONS)]
    grants = [(site, site_key(site), wording.gain(actions.grant(world, site))) for site in empty + taken]
    for source in SOURCES:
        for site, key, gain in grants:
            preview: tuple[Piece, ...] = _readout(table, f"Propose {source} in {site.region}.\nGain {gain}.")
            yield Drag(f"projects/{source}", key, moves.Propose(source, site), preview=preview)
        matching = [project for project in world.projects if project.source == source]
        for project in sorted(matching, key=lambda project: not project.installed):
            preview = _building(table, project)
            yield Drag(f"plants/{source}", site_key(project.site), moves.Build(project.site), preview=preview)
        if empty:  # these drags are never legal, and are listed so that the rules say why
            for target in wrong_targets:
                yield Drag(f"plants/{source}", target, moves.Build(empty[0]))
    for project in sorted(world.projects, key=lambda project: project.installed):
        gain = wording.gain(actions.BENEFITS[project.source])
        preview = _readout(
            table, f"Pay 1 permit to install {project.source}, and gain {gain}.{_fee(table, project)}"
        )
        for permit_from in _PERMIT_SOURCES:
            yield Drag(
                permits_key(permit_from),
                site_key(project.site),
                moves.Install(project.site, permit_from),
                "Install",
                preview,
            )
    for site in empty:
        yield from (
            Drag(permits_key(permit_from), site_key(site), moves.Install(site, permit_from))
            for permit_from in _PERMIT_SOURCES
        )


def _fee(table: Layout, project: Project) -> str:
    return " The rival's scientist costs 1 coin to move." if scientists.fee(project, table.owner) else ""


def _building(table: Layout, project: Project) -> tuple[Piece, ...]:
    if not (preview := forecast.preview_build(table.world, table.owner, project)):
        return ()
    text = (
        f"Pay {counted(preview.coins, 'coin')} and {counted(preview.cubes, 'cube')} "
        f"for {counted(preview.points, 'point')} and 1 expertise."
    )
    if preview.ppm_saved:
        text += f" Pollution falls by {preview.ppm_saved} ppm."
    if preview.takes_control:
        text += f" You take control of {project.site.region}."
    return _readout(table, text + _fee(table, project))


def _scientists(table: Layout) -> Iterator[Gesture]:
    world, seat = table.world, table.owner
    staff: dict[str, Site | None] = {
        f"staff/{n}/{seat}": None for n in range(world.companies[seat].scientists)
    }
    staff |= {f"{scientist_key(p.site)}/{seat}": p.site for p in world.projects if p.scientist == seat}
    # Attend needs an origin, so a drag from the stock names a site without a scientist, and is refused.
    unstaffed = next(site for site in actions.SITES if site not in staff.values())
    for key, origin in staff.items():
        for site in [project.site for project in world.projects if project.site != origin] or actions.SITES:
            yield Drag(key, site_key(site), moves.Assign(site, origin))
        if origin:
            note = "+1 expertise" if forecast.learns_by_going_home(world) else ""
            yield Drag(key, "stock", moves.Recall(origin), note)
        for place, meeting in enumerate(world.meetings):
            if meeting:
                preview = _attending(table, meeting)
                for topic in range(len(meeting.speakers)):
                    move = moves.Attend(origin or unstaffed, place, topic)
                    yield Drag(key, f"topic/{place}/{topic}", move, preview=preview)
    yield Tap("recruits", moves.Recruit(), "Recruit one")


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
        for use, gain, note in (("minor", card.minor, "Lower reward"), ("main", card.main, "Upper reward")):
            preview = _readout(table, f"Play {card.name}, and gain {wording.gain(gain, card.source)}.")
            yield Drag(f"card/{index}", f"lobby/{use}", moves.PlayLobby(index, use == "main"), note, preview)
    for index in un_goal_places(table):
        yield Drag(f"UN/{index}", "stock", moves.Claim(index), "Claim for 1 cube")


def _answers(table: Layout, duty: Duty) -> Iterator[Gesture]:
    world, corner, tray = table.world, table.board.zone("end turn"), table.board.zone("ballot")
    if _corner_is_shared(table):
        corner = _half(corner, 1)
    at, width, height = corner.centre, corner.width, corner.height
    match duty.kind:
        case "turn":
            yield Button(
                moves.EndTurn(), "End turn", at, "check-bold", width=width, height=height, greyed=True
            )
        case "research":
            yield Button(moves.Pass(), "Do neither", at, width=width, height=height)
        case "study":
            for source in SOURCES:
                level = world.companies[duty.seat].expertise[source]
                yield Tap(f"track/{source}", moves.Study(source), f"Gain 1. You have {level}")
        case "allot":
            for name in REGIONS:
                yield Tap(f"region/{name}", moves.Allot(name), "Give it a permit")
                yield Drag(permits_key("market"), f"region/{name}", moves.Allot(name))
        case "draft":
            for card in table.view.packet:
                yield Tap(f"card/{card}", moves.Keep(card), "Keep")
                yield Drag(f"card/{card}", "hand", moves.Keep(card))
        case "income":
            yield from (Tap(split_key(coins), moves.TakeIncome(coins)) for coins in range(duty.amount + 1))
        case "bid":
            stop = f"Stand on {world.bid}" if world.bidder == duty.seat else "Do not bid"
            yield Button(
                moves.Raise(), f"Bid {world.bid + 1}", tray.at(0.3, 0.6), "gavel", width=160, greyed=True
            )
            yield Button(moves.Pass(), stop, tray.at(0.7, 0.6), width=160)
        case "permit" | "fee":
            for permit_from in _PERMIT_SOURCES:
                yield Tap(permits_key(permit_from), moves.PayPermit(permit_from), "Pay one")
                yield Drag(permits_key(permit_from), "bank", moves.PayPermit(permit_from))
            if duty.kind == "fee":
                label = f"Pay {counted(duty.amount, 'coin')}"
                yield Button(moves.PayCoins(), label, tray.at(0.5, 0.6), "coins", greyed=True)
            else:
                yield Button(moves.PayCoins(), "Sell points to buy it", at, width=width, height=height)
