"""Checks whether an edited map can be used in place of the one that came with a game."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations

from maps.board import Board, Zone
from maps.geometry import HexGrid

_OPTIONAL = ("banner",)
_PLAYER_COUNT = re.compile(r"-of-(\d+)$")  # zones for different numbers of players are never shown together
_SMALLEST, _LARGEST = 0.5, 3  # times the built-in size
_MOST_OFF_THE_TABLE = 0.15  # of a zone, beyond what is off the built-in table
_MOST_HIDDEN = 0.3  # of the smaller of two zones


def mistakes(edited: Board, built_in: Board) -> list[str]:
    """Return a message for each way in which the edited map's grid or zones do not suit the game."""
    return [f"{edited.path}: {problem}" for problem in _problems(edited, built_in)]


def warnings(edited: Board, built_in: Board) -> list[str]:
    """Return a message for each zone that the game can use, but that players may not be able to see.

    What the built-in map does too is meant, and is passed over.
    """
    usual = {name: zone for name, zone in built_in.zones.items() if name in edited.zones}
    found = []
    if table := usual.pop("table", None):
        for name, model in usual.items():
            shown = _share_inside(edited.zones[name], edited.zones["table"])
            if shown < _share_inside(model, table) - _MOST_OFF_THE_TABLE:
                where = "partly outside" if shown else "outside"
                found.append(f"zone {name!r} is {where} the zone 'table', which is what the window shows")
    areas = [name for name, zone in usual.items() if zone.shape != "polyline" and min(zone.size) > 0]
    for one, other in combinations([name for name in areas if name not in _OPTIONAL], 2):
        apart = _overlap(usual[one], usual[other]) < _MOST_HIDDEN / 3
        counts = {count[1] for name in (one, other) if (count := _PLAYER_COUNT.search(name))}
        if apart and len(counts) < 2 and _overlap(edited.zones[one], edited.zones[other]) > _MOST_HIDDEN:
            found.append(f"zones {one!r} and {other!r} overlap, so one may hide the other")
    return [f"{edited.path}: {warning}" for warning in found]


def _overlap(one: Zone, other: Zone) -> float:
    return max(_share_inside(one, other), _share_inside(other, one))


def _share_inside(zone: Zone, outer: Zone) -> float:
    """Return how much of a zone is inside another, from 0 to 1. It works for points and lines too."""
    share = 1.0
    for start, length, low, room in zip(zone.rect[:2], zone.size, outer.rect[:2], outer.size, strict=True):
        common = min(start + length, low + room) - max(start, low)
        if common < 0:
            return 0.0
        share *= common / length if length else 1
    return share


def likeness(edited: Board, built_in: Board) -> float:
    """The share of their zones' names that two maps have in common."""
    return len(edited.zones.keys() & built_in.zones.keys()) / len(edited.zones.keys() | built_in.zones.keys())


def _problems(edited: Board, built_in: Board) -> Iterator[str]:
    if type(edited.grid) is not type(built_in.grid):
        needed = "Hexagonal" if isinstance(built_in.grid, HexGrid) else "Orthogonal"
        yield f"this game's map must have its Orientation set to {needed}"
    strays = {name.lower(): name for name in edited.zones if name not in built_in.zones}
    for name, model in built_in.zones.items():
        if name in _OPTIONAL and name not in edited.zones:
            continue
        if name not in edited.zones:
            near = get_close_matches(name, strays, n=1)
            yield f"zone {name!r} is missing; " + (
                f"did you mean to name {strays[near[0]]!r} {name!r}?"
                if near
                else "add an object with that name"
            )
        elif name in edited.doubled:
            yield f"two objects are called {name!r}; rename or delete one"
        elif problem := _wrong_shape(edited.zones[name], model):
            yield f"zone {name!r} {problem}"


def _wrong_shape(zone: Zone, model: Zone) -> str | None:
    if model.shape == "polyline":
        return None if zone.shape == "polyline" and max(zone.size) >= 1 else "is a track; draw it as a line"
    sides = zip(zone.size, model.size, strict=True)
    if all(_SMALLEST * usual <= side <= _LARGEST * usual for side, usual in sides if usual):
        return None
    usual = f"{model.width:g}×{model.height:g}"
    return f"is {zone.width:g}×{zone.height:g}; make it from half to three times {usual}"
