"""What can happen, and how the log says it. Nothing in this game is one house's secret."""

from collections.abc import Sequence
from typing import ClassVar

from game.rules.hex.pieces import DECAY, HOUSES, Cards, Cell
from game.state import NEWS, Event, Fields, Headline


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
    cell: Cell


class Moved(Event, frozen=True):
    seat: int
    tile: int
    mined: bool
    out_of_mines: bool


class Stayed(Event, frozen=True):
    seat: int


class Attacked(Event, frozen=True):
    seat: int
    tile: int
    cell: Cell
    origin: Cell  # where the ship came from


class Retreated(Event, frozen=True):
    seat: int
    spice: int
    burnt: bool
    cell: Cell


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
        case Moved(seat, tile, mined=True):
            return f"{names[seat]} builds a mine on {cards.name(tile)}."
        case Moved(seat, tile) if tile == DECAY:
            return f"{names[seat]} flies to Decay, which cannot be mined."
        case Moved(seat, tile, out_of_mines=out_of_mines):
            lack = "no mine left to build" if out_of_mines else "no empty tile to mine"
            return f"{names[seat]} flies to {cards.name(tile)}, with {lack}."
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


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    match event:
        case Drew(seat, tile) if tile == DECAY:
            return Headline("Decay: no mine yields again", NEWS)
        case SupplyRanOut():
            return Headline("The supply runs out", NEWS)
        case Defaulted(seat):
            return Headline(f"{names[seat]} cannot pay", NEWS)
        case Retreated(seat, spice, True) if spice:
            return Headline(f"{names[seat]} burns {spice} spice", NEWS)
        case Retreated(seat, spice) if spice:
            return Headline(f"{names[1 - seat]} captures {spice} spice", NEWS)
        case Attacked(seat, tile):
            return Headline(f"{names[seat]} raids {cards.name(tile)}", 3)
        case Moved(seat, tile, mined):
            return Headline(f"{names[seat]} {'builds on' if mined else 'flies to'} {cards.name(tile)}", 3)
        case Stayed(seat):
            return Headline(f"{names[seat]} is walled in", 3)
        case Drew(seat):
            return Headline(f"{names[seat]} explores", 2)
        case PaidExcise(seat):
            return Headline(f"{names[seat]} pays the excise")
    return None
