"""The big screen while hands are on phones: the realms grow taller, and the turn gets one narrow strip."""

from msgspec.structs import replace

from maps import Board, Zone

_STRIP_HEIGHT, _MARGIN, _GAP = 44, 8, 4
# Where each part of the turn starts and ends, as fractions of the strip's width. The table of sets shares
# its place with the two buttons, which are there only while a decision can be made at the big screen.
_STRIP = {
    "purse": (0, 0.57),
    "hand": (0.57, 0.7),
    "stop": (0.7, 0.845),
    "remove": (0.845, 1),
    "crib": (0.7, 1),
}
_GROWING = ("realm", "played", "tally")
_MOVING = ("name", "deck", "discards", "lineage")  # these keep their size


def board_for_onlookers(board: Board, players: int) -> Board | None:
    """The same board with its zones rearranged, or None if a player's own board has no room to gain."""
    table, seats = board.zone("table"), range(1, players + 1)
    realms = [board.zone(f"realm-{seat}-of-{players}") for seat in seats]
    top, bottom = min(realm.y for realm in realms), max(realm.y + realm.height for realm in realms)
    strip = table.part(
        (_MARGIN, table.height - _STRIP_HEIGHT - _GAP, table.width - 2 * _MARGIN, _STRIP_HEIGHT)
    )
    stretch = (strip.y - _GAP - top) / (bottom - top)
    if stretch <= 1 or board.zone("hand").centre[1] < bottom:
        return None
    zones = dict(board.zones)
    for name, (start, end) in _STRIP.items():
        left, width = strip.x + start * strip.width, (end - start) * strip.width - _GAP
        zones[name] = Zone(name, left + _GAP / 2, strip.y, width, strip.height)
    for seat in seats:
        for part in (*_GROWING, *_MOVING):
            zone = board.zone(f"{part}-{seat}-of-{players}")
            middle = top + (zone.centre[1] - top) * stretch
            height = zone.height * stretch if part in _GROWING else zone.height
            zones[zone.name] = replace(zone, y=middle - height / 2, height=height)
    return replace(board, zones=zones)
