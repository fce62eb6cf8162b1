"""Checks whether an edited map can be used in place of the one that came with a game."""

from collections.abc import Iterator
from difflib import get_close_matches

from maps.board import BadMap, Board, Zone
from maps.geometry import HexGrid

_OPTIONAL = ("banner",)
_SMALLEST, _LARGEST = 0.5, 3  # times the built-in size


def check_fit(edited: Board, built_in: Board) -> None:
    """Raise `BadMap`, naming up to three problems, if the edited map's grid or zones do not suit the game."""
    problems = list(_problems(edited, built_in))
    if problems:
        more = f" (and {len(problems) - 3} more)" if problems[3:] else ""
        raise BadMap(f"{edited.path}: {'. Also, '.join(problems[:3])}{more}")


def likeness(edited: Board, built_in: Board) -> float:
    """The share of their zones' names that two maps have in common."""
    return len(edited.zones.keys() & built_in.zones.keys()) / len(edited.zones.keys() | built_in.zones.keys())


def _problems(edited: Board, built_in: Board) -> Iterator[str]:
    if type(edited.grid) is not type(built_in.grid):
        needed = "Hexagonal" if isinstance(built_in.grid, HexGrid) else "Orthogonal"
        yield f"this game's map must have its Orientation set to {needed}"
    strays = [name for name in edited.zones if name not in built_in.zones]
    for name, model in built_in.zones.items():
        if name in _OPTIONAL and name not in edited.zones:
            continue
        if name not in edited.zones:
            near = get_close_matches(name, strays, n=1)
            yield f"zone {name!r} is missing; " + (
                f"is {near[0]!r} a slip for it?" if near else "add an object so named"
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
