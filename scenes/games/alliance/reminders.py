"""Where the reminders of each category's rules lie, and what they say."""

from collections.abc import Iterator

from game.rules.alliance.pieces import ALLIANCE, Side
from game.rules.alliance.wording import attack_rule, march_rule
from maps import Zone
from scenes.games.alliance import looks, signs
from scenes.games.alliance.diagram import Diagram
from sprites.look import Look
from sprites.piece import Piece
from sprites.units import Point


def pieces(zone: Zone, side: Side | None) -> Iterator[Piece]:
    """A diagram for each category. They lie where the hand was, once it is empty."""
    diagrams = [Diagram(category, side or ALLIANCE) for category in looks.CATEGORY_ICONS]
    for look, at in zip(diagrams, zone.row(len(diagrams), diagrams[0].size()[0], gap=18), strict=True):
        yield _reminder(f"crib/{look.category}", look, at, look)


def legend(zone: Zone, side: Side | None) -> Iterator[Piece]:
    count = len(looks.CATEGORY_ICONS)
    for row, (category, icon) in enumerate(looks.CATEGORY_ICONS.items()):
        look = signs.Legend((zone.width, zone.height / count), category.title(), icon)
        at = zone.at(0.5, (row + 0.5) / count)
        yield _reminder(f"key/{category}", look, at, Diagram(category, side or ALLIANCE))


def _reminder(key: str, look: Look, at: Point, diagram: Diagram) -> Piece:
    rules = f"{march_rule(diagram.category)} {attack_rule(diagram.category)}"
    help_ = f"{rules}\nIt moves to the outlined tiles, and attacks the crossed ones."
    return Piece(key, look, at, title=diagram.category.title(), help=help_, enlarged=diagram)
