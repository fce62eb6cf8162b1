"""The colours and seat emblems that every game shares. A colour is '#rrggbb' or '#rrggbbaa'."""

from typing import NamedTuple

import pygame

NIGHT = "#17110e"
PANEL = "#241b16"
RAISED = "#382a21"
EDGE = "#594434"
TEXT = "#f4ead8"
QUIET = "#bfae97"
GOLD = "#f2c463"
ASIDE = "#f0a08f"  # a second move that is pointed out beside a hint, which is gold
INK = "#2a1f17"
PAPER = "#f5ecd7"
ALARM = "#8f2f26"


class Emblem(NamedTuple):
    """A seat's mark: a light colour, and an icon for players who cannot tell the colours apart."""

    colour: str
    icon: str


EMBLEMS = (
    Emblem("#f09a52", "diamond"),
    Emblem("#6db9ee", "circle"),
    Emblem("#e9df78", "triangle"),
    Emblem("#d895d0", "star"),
    Emblem("#62c9a4", "square"),
    Emblem("#e6e2dc", "moon"),
)


def blend(colour: str, towards: str, part: float) -> str:
    """Return the colour that is `part` of the way from `colour` to `towards`, as '#rrggbb'.

    Any opacity is dropped. Raises `ValueError` unless `part` is from 0 to 1.
    """
    mixed = pygame.Color(colour).lerp(towards, part)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def darker(colour: str, part: float = 0.3) -> str:
    """Return a colour blended `part` of the way to black, without its opacity."""
    return blend(colour, "#000000", part)


def lighter(colour: str, part: float = 0.3) -> str:
    """Return a colour blended `part` of the way to white, without its opacity."""
    return blend(colour, "#ffffff", part)
