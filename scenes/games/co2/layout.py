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
from sprites.theme import Emblem

SUPPLY_STEP = BANNER_TIME

_MOST_COINS = 12  # no more than this many coins are drawn in a pile
_TALLEST = 4  # a pile grows no taller after this many counters


@dataclass(frozen=True)
class Layout:
    board: Board
    names: Sequence[str]
    emblems: tuple[Emblem, ...]
    view: Co2View
    cache: dict[object, tuple[object, list[Piece]]] = field(default_factory=dict)  # kept between views

    def cached(self, part: object, facts: object, pieces: Iterator[Piece]) -> list[Piece]:
        """The pieces of one part of the table, laid out again only if its `facts` have changed.

        There are hundreds of pieces and a move changes few of them. `pieces` is a generator, so it costs
        nothing unless it is needed.
        """
        if part not in self.cache or self.cache[part][0] != facts:
            self.cache[part] = facts, list(pieces)
        return self.cache[part][1]

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def owner(self) -> int:
        """The seat whose stock and cards are shown at the near side of the table."""
        return self.view.to_act if self.view.seat is None else self.view.seat

    @property
    def who_has(self) -> str:
        """'you have', or for an onlooker the owner's name, as in 'Ann has'."""
        return f"{self.names[self.owner]} has" if self.view.seat is None else "you have"

    @property
    def decision(self) -> str:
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
