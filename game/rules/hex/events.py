"""What can happen, and how the log says it. Nothing in this game is one house's secret."""

from collections.abc import Sequence
from typing import ClassVar

from game.rules.hex.pieces import DECAY, HOUSES, Cards
from game.state import Event, Fields


class Starts(Event, frozen=True):
    seat: int


class Exploited(Event, frozen=True):
    seat: int
    spice: int


class SupplyRanOut(Event, frozen=True):
    pass


class PaidExcise(Event, frozen=True):
    seat: int
    tile: int | None  # None for the hold


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("tile",)
    seat: int
    tile: int


class Placed(Event, frozen=True):
    seat: int
    tile: int


class Moved(Event, frozen=True):
    seat: int
    tile: int
    mined: bool


class Stayed(Event, frozen=True):
    seat: int


class Attacked(Event, frozen=True):
    seat: int
    tile: int


class Retreated(Event, frozen=True):
    seat: int
    spice: int
    burnt: bool


class Defaulted(Event, frozen=True):
    seat: int


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Starts(seat):
            return f"{names[seat]} starts, for House {HOUSES[seat]}."
        case Exploited(seat, spice):
            return f"{names[seat]} mines {spice} spice."
        case SupplyRanOut():
            return "The supply has run out. No mine will yield again."
        case PaidExcise(seat, tile):
            return f"{names[seat]} pays the excise from {'the hold' if tile is None else cards.name(tile)}."
        case Drew(seat, tile) if tile == DECAY:
            return f"{names[seat]} draws Decay. No mine will yield again."
        case Drew(seat, tile):
            return f"{names[seat]} discovers {cards.name(tile)}."
        case Placed(seat, tile):
            return f"{names[seat]} places {cards.name(tile)}."
        case Moved(seat, tile, mined):
            return f"{names[seat]} {'builds a mine on' if mined else 'flies to'} {cards.name(tile)}."
        case Stayed(seat):
            return f"{names[seat]} has nowhere to fly, and stays."
        case Attacked(seat, tile):
            return f"{names[seat]} attacks the mine on {cards.name(tile)}."
        case Retreated(seat, 0, True):
            return f"{names[seat]} pays 1 to slash and burn the empty mine."
        case Retreated(seat, spice, True):
            return f"{names[seat]} pays 1 to slash and burn: {spice} spice is destroyed with the mine."
        case Retreated(seat, 0, False):
            return f"{names[seat]} abandons the empty mine."
        case Retreated(seat, spice, False):
            return f"{names[seat]} runs away, and {names[1 - seat]} captures {spice} spice."
        case Defaulted(seat):
            return f"{names[seat]} has no spice for the excise."
    raise TypeError(event)
