"""The board of the big screen while hands are on phones."""

from msgspec.structs import replace

from maps import Board, Zone


def board_for_onlookers(board: Board) -> Board:
    """The same board with its zones rearranged.

    The companies' panels take the places of the hand and the goal. The goal is sold from the corner, which it
    shares with the button that ends a turn.
    """
    zones = {
        "hand": _joined(board.zone("hand"), board.zone("goal")),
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
