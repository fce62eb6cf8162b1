"""The big screen while hands are on phones: where the cards lay, there is a panel for each company."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.co2 import expertise, goals
from game.rules.co2.world import Green
from maps import Board, Zone
from scenes.games.co2 import cards, palette
from scenes.games.co2.layout import Layout
from scenes.kit.game_scene import printed
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.piece import Piece
from sprites.stock import CardBack, paint_emblem
from sprites.theme import EMBLEMS, Emblem
from sprites.type import Style, shortened

_GAP, _PADDING, _HEADING = 4, 7, 26
_FACTS_WIDTH, _LINE = 104, 17
_WIDE = 190  # a panel this wide has its cards beside its facts, and a narrower one has them underneath


class CompanyPanel(Sized, frozen=True):
    emblem: Emblem
    name: str
    acting: bool
    facts: tuple[tuple[str, str], ...]  # each with its icon

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour = canvas.size, self.emblem.colour
        rim, thickness = (colour, 2) if self.acting else (colour + "50", 1)
        canvas.box(canvas.rect, palette.PLATE, 7, rim, thickness)
        paint_emblem(canvas, self.emblem, (_PADDING + 8, 15), 8)
        style = Style(14, colour, "bold")
        canvas.text(shortened(self.name, style, width - 32), (_PADDING + 20, 15), style)
        line = (height - _HEADING - _PADDING) / len(self.facts) if width >= _WIDE else _LINE
        for row, (icon, words) in enumerate(self.facts):
            y = _HEADING + line * (row + 0.5)
            canvas.icon(icon, (_PADDING + 8, y), 14, palette.DIM)
            canvas.text(words, (_PADDING + 20, y), Style(13, palette.BRIGHT))


def board_for_onlookers(board: Board) -> Board:
    """The same board with its zones rearranged.

    The panels take the places of the hand and the goal, and the turn's checklist takes that of the lobbies.
    The goal is sold from the corner, which it shares with the button that ends a turn.
    """
    zones = {
        "hand": _joined(board.zone("hand"), board.zone("goal")),
        "turn": _joined(board.zone("turn"), board.zone("main lobby"), board.zone("minor lobby")),
        "sell goal": board.zone("end turn"),
    }
    return replace(board, zones={**board.zones, **zones})


def _joined(first: Zone, *others: Zone) -> Zone:
    """The first zone, grown to hold the others. It stays as it is if a player's board has them far apart."""
    zones = (first, *others)
    left, top = min(zone.x for zone in zones), min(zone.y for zone in zones)
    width = max(zone.x + zone.width for zone in zones) - left
    height = max(zone.y + zone.height for zone in zones) - top
    if width * height > 1.2 * sum(zone.width * zone.height for zone in zones):
        return first
    return Zone(first.name, left, top, width, height)


def pieces(table: Layout) -> Iterator[Piece]:
    area, world = table.board.zone("hand"), table.world
    width = (area.width + _GAP) / len(world.companies)
    builders = [
        plant.owner
        for region in world.regions.values()
        for plant in region.plants
        if isinstance(plant, Green)
    ]
    claimants = [goals.holder(world, index) for index in world.un_goals]
    for seat, income in enumerate(expertise.incomes(world)):
        zone = area.part((seat * width, 0, width - _GAP, area.height))
        regions = [name for name, region in world.regions.items() if region.controller == seat]
        facts = (
            ("graduation-cap", f"Income {income}"),
            ("lightning", counted(builders.count(seat), "plant")),
            ("globe", counted(len(regions), "region")),
            ("flag", counted(claimants.count(seat), "UN goal")),
        )
        acting = seat == table.view.to_act and not world.ending
        held = (table.view.hand_sizes[seat], world.companies[seat].has_goal)
        look = CompanyPanel(zone.size, EMBLEMS[seat], table.names[seat], acting, facts)
        panel = _company(table, seat, zone, look, regions)
        yield from table.cached(("company", seat), (look, held, regions), panel)


def _company(
    table: Layout, seat: int, zone: Zone, look: CompanyPanel, regions: Sequence[str]
) -> Iterator[Piece]:
    key, name, count = f"company/{seat}", table.names[seat], table.view.hand_sizes[seat]
    has_goal = table.world.companies[seat].has_goal
    help_ = f"It controls {listed(regions) or 'no region'}, and holds {counted(count, 'lobby card')}. " + (
        "It still has its company goal." if has_goal else "It has sold its company goal."
    )
    yield printed(key, look, zone, f"{name}'s company", help_)
    left, top = (_FACTS_WIDTH, _HEADING) if zone.width >= _WIDE else (0, _HEADING + 4 * _LINE + 2)
    shelf = zone.part((left + _PADDING, top, zone.width - left - 2 * _PADDING, zone.height - top - _PADDING))
    width = max(12, min(shelf.height * cards.CARD[0] / cards.CARD[1], shelf.width / 3.5))
    # The goal lies apart at the right, and is shorter than a lobby card, as it is at full size.
    lobbies = shelf.part((0, 0, max(width, shelf.width - width - _GAP), shelf.height))
    back = CardBack(cards.BACK_ART, (width, width * cards.CARD[1] / cards.CARD[0]))
    for index, at in enumerate(lobbies.row(count, width, 2)):
        yield Piece(f"{key}/lobby/{index}", back, at, part_of=key, fixed=True, sink="discards")
    if has_goal:
        look_of_goal = cards.HiddenGoal((width, width * cards.GOAL[1] / cards.GOAL[0]))
        at = (shelf.x + shelf.width - width / 2, shelf.centre[1])
        yield Piece(f"{key}/goal", look_of_goal, at, part_of=key, fixed=True, sink="coins")
