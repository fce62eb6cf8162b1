"""What the parts of the table share: the names of pieces, and how to lay one on a zone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.rules.co2.view import Co2View
from game.rules.co2.world import Site, World
from maps import Board, Zone
from scenes.games.co2 import tiles
from scenes.kit.game_scene import BANNER_TIME, printed
from sprites.piece import Piece

SUPPLY_STEP = BANNER_TIME

_MOST_COINS = 12  # that are drawn
_TALLEST = 4  # counters; any more add no height


@dataclass(frozen=True)
class Layout:
    board: Board
    names: Sequence[str]
    view: Co2View
    laid: dict[object, tuple[object, list[Piece]]] = field(default_factory=dict)  # from one view to the next

    def unless_changed(self, part: object, facts: object, pieces: Iterator[Piece]) -> list[Piece]:
        """There are hundreds of pieces and a move changes few, so a part is kept while its facts hold."""
        if part not in self.laid or self.laid[part][0] != facts:
            self.laid[part] = facts, list(pieces)
        return self.laid[part][1]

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


@lru_cache(maxsize=256)
def pile(
    key: str, zone: Zone, thing: str, count: int, title: str, help: str, unit: str = ""
) -> Sequence[Piece]:
    """A tray and its counters, each of which flies to wherever it is next."""
    pieces = [printed(key, tiles.Tray(zone.size, thing, f"{count}{unit}"), zone, title, help)]
    look = tiles.Counter((zone.height - 2, zone.height - 2), thing)
    for index in range(min(count, _MOST_COINS) if thing == "coin" else count):
        at = (zone.x + zone.height / 2, zone.centre[1] - 0.8 * min(index, _TALLEST))
        pieces.append(Piece(f"{key}/{index}", look, at, part_of=key, kind=thing, face=thing))
    return pieces


def site_key(site: Site) -> str:
    return f"site/{site.region}/{site.grant}"


def scientist_key(site: Site) -> str:
    return f"scientist/{site.region}/{site.grant}"


def permits_key(region: str | None) -> str:
    return f"permits/{region or 'hand'}"
