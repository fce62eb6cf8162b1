"""What belongs to no region and lies out at sea: the permit market, the summits and the UN."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from game.prose import counted
from game.rules.co2 import goals, wording
from game.rules.co2.constants import MAJORITY_POINTS
from game.rules.co2.world import Meeting
from maps import Zone
from scenes.games.co2 import models, tiles
from scenes.games.co2.layout import Layout, permits_key, pile
from scenes.games.co2.regions import scientist
from scenes.kit.game_scene import printed
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.piece import Piece
from sprites.stock import Area
from sprites.units import Size, shifted

_UN_CARD = (112, 26)
_OFFER_HEIGHT = 24


class GoalSheet(Look, frozen=True):
    """Every UN goal of the game, in two columns."""

    cards: tuple[tiles.UnCard, ...]

    def size(self) -> Size:
        return 2 * (_UN_CARD[0] + 2), ceil(len(self.cards) / 2) * (_UN_CARD[1] + 3)

    def paint(self, canvas: Canvas) -> None:
        for place, card in enumerate(self.cards):
            row, column = divmod(place, 2)
            at = ((column + 0.5) * (_UN_CARD[0] + 2), (row + 0.5) * (_UN_CARD[1] + 3))
            canvas.place(drawing(card, canvas.scale), at)


def pieces(table: Layout) -> Iterator[Piece]:
    yield from _market(table)
    for place, meeting in enumerate(table.world.meetings):
        if meeting:
            yield from table.cached(("summit", place), meeting, _summit(table, place, meeting))
    yield from _un_goals(table)


def _market(table: Layout) -> Iterator[Piece]:
    world, zone = table.world, table.board.zone
    help_ = (
        f"Once a turn, buy or sell a permit for {counted(world.price, 'coin')}. A sale lowers the price. "
        "When the market runs out it takes 2 from the bank, the price rises, and nobody sells for the rest "
        "of the turn."
    )
    stopped = world.turn.market_stopped and table.decision == "turn"
    ship = models.MarketShip(zone("market").size, world.price, stopped)
    yield printed("market", ship, zone("market"), "Permit market", help_)
    title, help_ = f"{counted(world.market, 'permit')} for sale", f"Drag one to the stock. {help_}"
    yield from pile(permits_key("market"), zone("market pile"), "permit", world.market, title, help_)
    help_ = "Spent permits come here, and refill the market."
    yield from pile("bank", zone("bank"), "permit", world.bank, "The bank", help_, " in bank")
    help_ = "When it is empty, nobody gains cubes."
    yield from pile("cube supply", zone("cube supply"), "cube", world.cubes, "Cube supply", help_)


def _summit(table: Layout, place: int, meeting: Meeting) -> Iterator[Piece]:
    zone, summit = table.board.zone(f"summit {place + 1}"), table.world.cards.summits[meeting.summit]
    title, help_ = f"{summit.city} summit", wording.summit(summit)
    yield printed(f"summit/{meeting.summit}", models.SummitHall(zone.size, summit), zone, title, help_)
    for topic, speaker in enumerate(meeting.speakers):
        key = f"topic/{place}/{topic}"
        at = shifted(zone.centre, *models.topic_offset(zone.size, len(summit.topics), topic))
        seat = Area((26, 26), 13)
        yield Piece(key, seat, at, fixed=True, title=f"{title}: {summit.topics[topic]}", help=help_)
        if speaker is not None:
            yield scientist(table, key, speaker, shifted(at, 6, 0), f"at {summit.city}")


def un_goal_places(table: Layout) -> dict[int, Zone]:
    """Where each UN goal that is out on the table lies.

    Only those that the near company has the plants for are out. A board drawn for the first release has a
    zone for every goal instead.
    """
    if (offers := table.board.zones.get("UN offers")) is None:
        return {goal: table.board.zone(f"UN goal {n}") for n, goal in enumerate(table.world.un_goals, 1)}
    achieved = goals.achieved(table.world, table.owner)
    pitch = min(_OFFER_HEIGHT + 3, (offers.height - _OFFER_HEIGHT) / max(1, len(achieved) - 1))
    top = offers.height - _OFFER_HEIGHT - pitch * (len(achieved) - 1)
    return {
        goal: offers.part((0, top + pitch * n, offers.width, _OFFER_HEIGHT))
        for n, goal in enumerate(achieved)
    }


def _un_goals(table: Layout) -> Iterator[Piece]:
    world, zone = table.world, table.board.zone("UN heading")
    holders = {index: goals.holder(world, index) for index in world.un_goals}
    cards = {
        index: tiles.UnCard(
            _UN_CARD, world.cards.un_goals[index], None if seat is None else table.emblems[seat]
        )
        for index, seat in holders.items()
    }
    help_ = (
        "Each needs a plant of every source on it, costs 1 cube, and scores its number. It comes out beside "
        f"the UN once it can be claimed. Whoever claims most scores {MAJORITY_POINTS} more at the end."
    )
    building = models.Assembly(zone.size, list(holders.values()).count(None))
    yield replace(printed("UN", building, zone, "UN goals", help_), enlarged=GoalSheet(tuple(cards.values())))
    rule = "Drag it to the stock to claim it, for 1 cube, instead of playing a lobby card."
    for index, place in un_goal_places(table).items():
        card, seat = cards[index], holders[index]
        status = rule if seat is None else f"{table.names[seat]} has claimed it."
        yield Piece(
            f"UN/{index}",
            replace(card, extent=place.size),
            place.centre,
            face=seat,
            source="UN",
            sink="UN",
            title=f"UN goal: {card.goal.name}",
            help=f"{wording.un_goal(card.goal)} {status}",
        )
