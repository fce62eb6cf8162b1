"""The board: its tiles, the units on it, and the signs that say what they can do."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.alliance import grid
from game.rules.alliance.field import Clash, Field
from game.rules.alliance.grid import COLUMNS, ROWS, TILES, Tile, tile_name
from game.rules.alliance.pieces import ALLIANCE, SIDE_NAMES, SIDES, Card, Side
from game.rules.alliance.view import AllianceView
from game.rules.alliance.wording import answer_figures, blow_figures
from maps import Board
from scenes.games.alliance import looks, signs, units
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Tag, Words
from sprites.type import Style
from sprites.units import Point, between, shifted

_LABEL = Style(13, theme.PAPER, "bold")
_LABEL_PITCH = 22
_BEFORE_THE_CHARGE = 0.3  # seconds, so that the unit lands with the effect of its breakthrough


def tile_key(tile: Tile) -> str:
    return f"tile/{tile}"


def verdict(clash: Clash) -> str:
    if clash.attacker_falls:
        return "Both fall"
    return "Destroys it" if clash.target_falls else "No effect"


class Battlefield:
    """Lays out the board. It lies sideways to suit the window, with the Alliance's rows on the left."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._tile = (board.grid.tile_width, board.grid.tile_height)
        self._first = board.grid.cell_at(board.zone("field").at(0.5 / ROWS, 0.5 / COLUMNS))
        left, top = self._first
        self._centres = [board.grid.centre((left + tile // COLUMNS, top + tile % COLUMNS)) for tile in TILES]
        self._ground, self._edges = [*map(self._tile_piece, TILES)], [*self.labels()]

    def centre(self, tile: Tile) -> Point:
        return self._centres[tile]

    def brow(self, tile: Tile) -> Point:
        """The place for a label on a tile, which leaves a unit's face, name and figures in sight."""
        return shifted(self._centres[tile], 0, -0.4 * self._tile[1])

    def pieces(self, view: AllianceView) -> Iterator[Piece]:
        """After a checkmate, the unit that could not be stopped is shown riding in."""
        field, charge = view.field(), view.breakthrough()
        alerts = [*self._alerts(view, field, charge)]
        if charge:
            field = field.after_march(charge[0], charge[-1])
        yield from (self._tile_with_auras(view, field, tile) for tile in TILES)
        yield from self._edges
        yield from (self._farthest(view, side) for side in SIDES)
        for tile, card in field.placed.items():
            yield from self._aura(view, card, tile, bright=False)
        yield from self._tabs(view, field, alerts, charge)
        if charge:
            yield self._arrow(charge)
        for tile in field.placed:
            counter = self._counter(view, field, tile)
            yield replace(counter, delay=_BEFORE_THE_CHARGE) if tile in charge else counter
        yield from alerts

    def _alerts(self, view: AllianceView, field: Field, charge: tuple[Tile, ...]) -> Iterator[Piece]:
        if view.battle.step == "fight":
            for side in SIDES:
                yield from self._warnings(view, field, side)
        elif charge:  # the other ways in show why this one could not simply be blocked
            others = self._warnings(view, field, field.side(charge[0]))
            yield from (sign for sign in others if self._tile_at(sign.at) not in charge)

    def _arrow(self, route: tuple[Tile, ...]) -> Piece:
        zone = self._board.zone("field")
        points = tuple(zone.offset(self._centres[tile]) for tile in route)
        help_ = "The move that could not be stopped."
        return Piece("charge", signs.Charge(zone.size, points), zone.centre, title="Breakthrough", help=help_)

    def _tile_at(self, point: Point) -> Tile:
        across, down = self._board.grid.cell_at(point)
        return (across - self._first[0]) * COLUMNS + down - self._first[1]

    def _tile_piece(self, tile: Tile) -> Piece:
        piece = Piece(tile_key(tile), signs.TileArea(self._tile, 6), self._centres[tile], fixed=True)
        for side in SIDES:
            if grid.ZONES[side] >> tile & 1:
                help_ = f"This is where {SIDE_NAMES[side]} deploys. An enemy that enters wins the battle."
                return replace(piece, title=f"{tile_name(tile)}, in {SIDE_NAMES[side]}'s zone", help=help_)
        help_ = "Open ground, with room for one unit. Woods, hills and the river are only scenery."
        return replace(piece, title=tile_name(tile), help=help_)

    def _tile_with_auras(self, view: AllianceView, field: Field, tile: Tile) -> Piece:
        """A tile, whose help also explains each support skill that reaches it."""
        piece, supports = self._ground[tile], view.cards.supports
        outlines = "".join(
            f"\nIn the outline of {view.cards.name(card)}: {supports[card].text}"
            for at, card in field.placed.items()
            if card in supports and grid.AROUND[tile] >> at & 1
        )
        return replace(piece, help=piece.help + outlines) if outlines else piece

    def labels(self) -> Iterator[Piece]:
        top, left = self._board.zone("row-names").centre[1], self._board.zone("column-names").centre[0]
        for tile in TILES[::COLUMNS]:
            yield Piece(f"row/{tile}", Words(tile_name(tile)[1], _LABEL, 14), (self._centres[tile][0], top))
        for tile in TILES[:COLUMNS]:
            yield Piece(
                f"column/{tile}", Words(tile_name(tile)[0], _LABEL, 14), (left, self._centres[tile][1])
            )

    def _farthest(self, view: AllianceView, side: Side) -> Piece:
        tile = next(tile for tile in TILES if grid.advance(side, tile) == view.battle.farthest[side])
        ahead = 22 if side == ALLIANCE else -22
        at = (self._centres[tile][0] + ahead, self._board.zone("row-names").centre[1])
        return Piece(
            f"farthest/{side}",
            signs.Mark(looks.SIDE_EMBLEMS[side].icon, looks.WHITE, looks.SIDE_COLOURS[side], 18),
            at,
            title="Farthest advance",
            help=f"No unit of {SIDE_NAMES[side]} has passed this line. Doing so resets the quiet rounds.",
        )

    def _counter(self, view: AllianceView, field: Field, tile: Tile) -> Piece:
        card, boost = field.placed[tile], field.boost(tile)
        mark, doing = _progress(view, card)
        deck, icon = view.campaign.owners[card], units.skill_icon(view.cards, card)
        look = looks.Counter(field.unit(tile), deck, icon, boost, mark, view.is_spent(card))
        return replace(
            units.card_piece(view, card, look, self._centres[tile]),
            # The log finds a piece by the part of its title before any comma.
            title=f"{field.unit(tile).name}, on {tile_name(tile)}",
            help=doing + units.explanation(view.cards, card, boost),
            preview=(*self._aura(view, card, tile), *self._move_and_attack_marks(view, field, tile)),
        )

    def _aura(self, view: AllianceView, card: Card, tile: Tile, bright: bool = True) -> Iterator[Piece]:
        if card in view.cards.supports:
            reached = grid.each_of(grid.AROUND[tile] | 1 << tile)
            first, last = self._centres[reached[0]], self._centres[reached[-1]]
            extent = (last[0] - first[0] + self._tile[0] - 2, last[1] - first[1] + self._tile[1] - 2)
            look = signs.Aura(extent, view.campaign.sides[card], bright)
            yield Piece(f"aura/{card}", look, between(first, last, 0.5))

    def _tabs(
        self, view: AllianceView, field: Field, alerts: list[Piece], charge: tuple[Tile, ...]
    ) -> Iterator[Piece]:
        """A label for each aura, on its top or bottom edge, on a tile where nothing else lies."""
        taken = {*field.placed, *charge, *(self._tile_at(alert.at) for alert in alerts)}
        for tile, card in field.placed.items():
            if card not in view.cards.supports:
                continue
            reached = grid.each_of(grid.AROUND[tile])
            edges = {reached[0] % COLUMNS: -1, reached[-1] % COLUMNS: 1}
            free = [each for each in reached if each % COLUMNS in edges and each not in taken]
            if not free:
                continue
            spot = min(free, key=lambda each: abs(each // COLUMNS - tile // COLUMNS))
            taken.add(spot)
            look = signs.AuraTab(
                view.campaign.sides[card], field.unit(tile).skill or "", view.cards.supports[card]
            )
            at = shifted(
                self._centres[spot], 0, edges[spot % COLUMNS] * (self._tile[1] - look.size()[1] - 2) / 2
            )
            yield Piece(f"tab/{card}", look, at, part_of=tile_key(spot), fixed=True, above=True)

    def _move_and_attack_marks(self, view: AllianceView, field: Field, tile: Tile) -> Iterator[Piece]:
        """Where a unit could go, and what it attacks from where it stands."""
        if view.battle.may_march(field.placed[tile]):
            for onto in grid.each_of(field.marches(tile)):
                yield Piece(f"step/{onto}", signs.Mark("footprints", theme.NIGHT), self._centres[onto])
        for aimed in grid.each_of(field.aim(tile) & ~field.held[field.side(tile)]):
            sight = signs.Mark("crosshair-bold", looks.WHITE, looks.DANGER, 20)
            yield Piece(f"aim/{aimed}", sight, shifted(self._centres[aimed], 0, -0.35 * self._tile[1]))

    def _warnings(self, view: AllianceView, field: Field, side: Side) -> Iterator[Piece]:
        """Marks a side's threats to enter the other's zone: gold for the viewer's side, or else red."""
        ours = view.own_side == side
        icon, dark, light = (
            ("flag", theme.INK, theme.GOLD) if ours else ("warning", looks.DANGER, theme.PAPER)
        )
        for tile in field.runners(side):
            rise = 0.42 if tile % COLUMNS else 0.34  # clear of the numbers over the board
            yield Piece(
                f"runner/{tile}",
                signs.Mark(icon, light, dark, 26),
                shifted(self._centres[tile], 0, -rise * self._tile[1]),
                part_of=units.card_key(field.placed[tile]),
                fixed=True,
                title="Threat",
                help=f"{field.unit(tile).name} can reach {SIDE_NAMES[1 - side]}'s zone in one move.",
            )
        for tile in grid.each_of(field.entry_tiles(side)):
            help_ = f"A unit of {SIDE_NAMES[side]} can enter here with its next move, and win the battle."
            look = signs.Mark(icon, dark, light, 36)
            at = self._centres[tile]
            yield Piece(
                f"door/{tile}", look, at, part_of=tile_key(tile), fixed=True, title="Open", help=help_
            )

    # While a piece is aimed at a tile or an enemy

    def after_deploying(self, view: AllianceView, card: Card, tile: Tile) -> tuple[Piece, ...]:
        return tuple(self._aura(view, card, tile))

    def before_attacking(self, field: Field, start: Tile, target: Tile) -> tuple[Piece, ...]:
        """The figures behind the verdict, which the counters do not show once an offensive skill counts."""
        card, foe, clash = field.placed[start], field.placed[target], field.clash(start, target)
        attack, defence = blow_figures(field.cards, card, foe, clash)
        lines = [f"Attack {attack} against Defence {defence}"]
        if clash.attacker_falls:
            answer, guard = answer_figures(field.cards, card, foe, clash)
            lines.append(f"Struck back, {answer} against {guard}")
        tags = [Tag(line, None, theme.GOLD, theme.INK) for line in lines]
        at = self._place_for_figures(field, start, target, max(tag.size()[0] for tag in tags))
        return tuple(
            Piece(f"figures/{row}", tag, shifted(at, 0, _LABEL_PITCH * row)) for row, tag in enumerate(tags)
        )

    def _place_for_figures(self, field: Field, start: Tile, target: Tile, width: float) -> Point:
        """Above or below the target, clear of both fighters, and over as few other units as can be."""
        zone = self._board.zone("field")
        x = min(max(self._centres[target][0], zone.x + width / 2), zone.x + zone.width - width / 2)
        in_the_way = [
            tile for tile in field.placed if abs(self._centres[tile][0] - x) < (width + self._tile[0]) / 2
        ]

        def cost(column: int) -> tuple[bool, int]:
            covered = [tile for tile in in_the_way if tile % COLUMNS == column]
            return start in covered or target in covered, 2 * abs(column - target % COLUMNS) + len(covered)

        return x, self._under_the_verdict(min(range(COLUMNS), key=cost))[1]

    def _under_the_verdict(self, tile: Tile) -> Point:
        """The table puts the verdict on an attack at the top of its target, so other labels start here."""
        return shifted(self._centres[tile], 0, -7)

    def after_marching(self, view: AllianceView, card: Card, end: Tile) -> tuple[Piece, ...]:
        """Previews a march: the unit's aura from the new tile, and what each attack from there would do."""
        tags = (
            Piece(
                f"then/{target}",
                Tag(verdict(clash), None, theme.GOLD, theme.INK),
                self._under_the_verdict(target),
            )
            for target, clash in view.attacks_after_marching(card, end).items()
        )
        return *self._aura(view, card, end), *tags


def _progress(view: AllianceView, card: Card) -> tuple[str | None, str]:
    """The icon and the words for what a unit has done this turn."""
    if card in view.battle.arrived:
        return "hourglass", "Just deployed: it acts from its next turn.\n"
    if card in view.battle.attacked:
        return "check-bold", "It has attacked this turn.\n"
    if card in view.battle.marched:
        return "footprints", "It has moved this turn.\n"
    return None, ""
