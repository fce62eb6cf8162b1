"""What the parts of the table share: the names of pieces, and how to lay one on a zone."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.co2.view import Co2View
from game.rules.co2.world import Site, World
from maps import Board, Zone
from sprites.look import Look
from sprites.piece import Piece
from sprites.units import Point

SUPPLY_STEP = 2.2  # seconds: as long as a banner stays


@dataclass(frozen=True)
class Layout:
    board: Board
    names: Sequence[str]
    view: Co2View

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def owner(self) -> int:
        """Whose stock lies on the desk."""
        return self.view.to_act if self.view.seat is None else self.view.seat

    @property
    def asking(self) -> str:
        """The kind of decision that is due."""
        return self.world.due[0].kind if self.world.due else ""


def printed(key: str, look: Look, zone: Zone, title: str, help: str) -> Piece:
    return Piece(key, look, zone.centre, fixed=True, title=title, help=help)


def within(zone: Zone, point: Point) -> Point:
    return point[0] - zone.x, point[1] - zone.y


def site_key(site: Site) -> str:
    return f"site/{site.region}/{site.grant}"


def scientist_key(site: Site) -> str:
    return f"scientist/{site.region}/{site.grant}"


def permits_key(region: str | None) -> str:
    return f"permits/{region or 'hand'}"
