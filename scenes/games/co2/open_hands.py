"""The other companies' cards, face up, for the review of a finished game."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.co2.view import Secrets
from maps import Zone
from scenes.games.co2 import cards, looks, palette, player_area
from scenes.games.co2.decision_tray import TRAYS
from scenes.games.co2.layout import Layout
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.stock import Token

_MARGIN = 26  # for the emblem


def pieces(table: Layout) -> Iterator[Piece]:
    others = [(seat, held) for seat, held in enumerate(table.view.laid_open) if seat != table.owner]
    if not others:
        return
    area = table.board.zone("open hands aside" if table.decision in TRAYS else "open hands")
    columns, rows = (1, 1) if len(others) == 1 else (2, (len(others) + 1) // 2)
    width, height = area.width / columns, area.height / rows
    for place, (seat, held) in enumerate(others):
        row, column = divmod(place, columns)
        zone = replace(
            area, x=area.x + column * width, y=area.y + row * height, width=width - 2, height=height - 2
        )
        yield from _hand(table, seat, held, zone)


def _hand(table: Layout, seat: int, held: Secrets, zone: Zone) -> Iterator[Piece]:
    key, title = f"open/{seat}", f"{table.names[seat]}'s cards"
    yield printed(
        key, looks.Plate(zone.size, fill=palette.GLASS + "d8"), zone, title, "Point at one to read it."
    )
    yield Piece(
        f"{key}/emblem", Token(table.emblems[seat], 18), (zone.x + _MARGIN / 2, zone.centre[1]), part_of=key
    )
    faces = [player_area.lobby(table, index, zone.centre) for index in (*held.hand, *held.packet)]
    if table.world.companies[seat].has_goal:
        faces.append(replace(player_area.goal(table, seat, held.goal, zone.centre), key=f"{key}/goal"))
    pitch = (zone.width - _MARGIN - 2) / (table.world.cards.hand_size + 1)  # and one place for the goal
    size = (min(pitch - 3, 56), min(zone.height - 4, 56))
    for place, face in enumerate(faces):
        at = (zone.x + _MARGIN + pitch * (place + 0.5), zone.centre[1])
        assert isinstance(face.look, cards.LobbyCard | cards.GoalCard)
        yield replace(
            face, look=cards.CardPicture(size, face.look), at=at, enlarged=face.look, loose=False, fixed=True
        )
