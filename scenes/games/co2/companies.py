"""A panel for each company: its plants, its income, its regions and the backs of its cards."""

from collections.abc import Iterator, Sequence

from game.prose import counted, listed
from game.rules.co2 import expertise
from game.rules.co2.constants import Source
from maps import Zone
from scenes.games.co2 import cards, models, palette
from scenes.games.co2.layout import Layout
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized, drawing
from sprites.piece import Piece
from sprites.stock import CardBack, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style

_NARROWEST = 100
_GAP, _PADDING, _HEADING, _LINE = 4, 7, 24, 16
_PLANT, _CARD = 38, (16, 22)


class CompanyPanel(Sized, frozen=True):
    emblem: Emblem
    name: str
    acting: bool
    plants: tuple[Source, ...]
    facts: tuple[tuple[str, str], ...]  # each with its icon

    def paint(self, canvas: Canvas) -> None:
        width, colour = canvas.size[0], self.emblem.colour
        rim, thickness = (colour, 2) if self.acting else (colour + "50", 1)
        canvas.box(canvas.rect, (theme.blend(palette.GLASS, colour, 0.16), palette.GLASS), 8, rim, thickness)
        paint_emblem(canvas, self.emblem, (_PADDING + 8, 14), 8)
        canvas.text(self.name, (_PADDING + 20, 14), Style(14, colour, "bold"), width=width - 32)
        pitch = min(_PLANT, (width - 8 - _PLANT) / max(1, len(self.plants) - 1))
        for place, source in enumerate(self.plants):
            model = drawing(models.GreenPlant((_PLANT, _PLANT), source), canvas.scale)
            canvas.place(model, (4 + _PLANT / 2 + pitch * place, _HEADING + _PLANT / 2))
        if not self.plants:
            canvas.text("No plants yet", (_PADDING, _HEADING + _PLANT / 2), palette.FAINT)
        for row, (icon, words) in enumerate(self.facts):
            y = _HEADING + _PLANT + 2 + _LINE * (row + 0.5)
            canvas.icon(icon, (_PADDING + 8, y), 14, palette.DIM)
            canvas.text(words, (_PADDING + 20, y), palette.SMALL)


def seats_that_fit(table: Layout, width: float) -> Sequence[int]:
    """Every seat if there is room, or else the rivals of the near company, or else none."""
    seats = range(len(table.names))
    rivals = [seat for seat in seats if seat != table.owner]
    return next((each for each in (seats, rivals) if len(each) * _NARROWEST <= width), ())


def pieces(table: Layout, area: Zone, seats: Sequence[int]) -> Iterator[Piece]:
    world, incomes = table.world, expertise.incomes(table.world)
    width = (area.width + _GAP) / len(seats)
    for place, seat in enumerate(seats):
        zone = area.part((place * width, 0, width - _GAP, area.height))
        company, plants = world.companies[seat], tuple(sorted(world.plants_of(seat)))
        regions = [name for name, region in world.regions.items() if region.controller == seat]
        facts = (
            ("graduation-cap", f"Income {incomes[seat]}"),
            ("flag", counted(len(regions), "region")),
            ("globe", counted(len(company.un_goals), "UN goal")),
        )
        acting = seat == table.view.to_act and not world.ending
        look = CompanyPanel(zone.size, table.emblems[seat], table.names[seat], acting, plants, facts)
        shown = (zone, look, regions, table.view.hand_sizes[seat], company.has_goal)
        yield from table.cached(("company", seat), shown, _company(table, seat, zone, look, regions))


def _company(
    table: Layout, seat: int, zone: Zone, look: CompanyPanel, regions: Sequence[str]
) -> Iterator[Piece]:
    key, name, count = f"company/{seat}", table.names[seat], table.view.hand_sizes[seat]
    has_goal = table.world.companies[seat].has_goal
    help_ = (
        f"It has built {counted(len(look.plants), 'plant')}, controls {listed(regions) or 'no region'}, "
        f"and holds {counted(count, 'lobby card')}. "
    ) + ("It still has its company goal." if has_goal else "It has sold its company goal.")
    yield printed(key, look, zone, f"{name}'s company", help_)
    (width, height), (left, foot) = _CARD, zone.at(0, 1)
    y = foot - 4 - height / 2
    pitch = min(width + 2, (zone.width - 2 * _PADDING - 2 * width - _GAP) / max(1, count - 1))
    back = CardBack(cards.BACK_ART, _CARD)
    for index in range(count):
        at = (left + _PADDING + width / 2 + pitch * index, y)
        yield Piece(f"{key}/lobby/{index}", back, at, part_of=key, fixed=True, sink="discards")
    if has_goal:
        at = (left + zone.width - _PADDING - width / 2, y)
        yield Piece(f"{key}/goal", cards.HiddenGoal(_CARD), at, part_of=key, fixed=True, sink="coins")
