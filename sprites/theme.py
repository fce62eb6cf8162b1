"""The frame that every game shares. Colours are '#rrggbb' or '#rrggbbaa'."""

from typing import NamedTuple

import pygame

NIGHT = "#17110e"
PANEL = "#241b16"
RAISED = "#382a21"
EDGE = "#594434"
TEXT = "#f4ead8"
QUIET = "#bfae97"
GOLD = "#f2c463"
INK = "#2a1f17"
PAPER = "#f5ecd7"
ALARM = "#8f2f26"


class Emblem(NamedTuple):
    """A seat's mark: a light colour, and a shape for those who cannot tell it."""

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
    mixed = pygame.Color(colour).lerp(towards, part)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def darker(colour: str, part: float = 0.3) -> str:
    return blend(colour, "#000000", part)


def lighter(colour: str, part: float = 0.3) -> str:
    return blend(colour, "#ffffff", part)
