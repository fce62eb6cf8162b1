"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, listed, tallied
from game.rules.arc.pieces import Cards, Phase, Stores, Tile
from game.state import Event, Fields


class Deed(Event, frozen=True):
    """Something that one seat does or suffers."""

    seat: int


class Launched(Deed, frozen=True):
    tiles: tuple[Tile, ...]


class PhaseBegan(Deed, frozen=True):
    round: int
    phase: Phase


class Attached(Deed, frozen=True):
    tile: Tile


class Posted(Deed, frozen=True):
    crew: int
    tile: Tile


class Idle(Deed, frozen=True):
    """Nobody stands on a tile that takes orders."""


class Ordered(Deed, frozen=True):
    tile: Tile
    cargo: Stores = Stores()


class Plundered(Deed, frozen=True):
    """An attacker takes the cargo of the tiles that a rival has lost."""

    rival: int
    cargo: Stores


class Drew(Deed, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("tile",)
    tile: Tile
    harmful: bool


class Scanned(Deed, frozen=True):
    reveals: ClassVar[bool] = True
    count: int


class Saw(Deed, frozen=True):
    """The scanned tiles, for the scanner's owner only."""

    tiles: tuple[Tile, ...]


class Removed(Deed, frozen=True):
    discloses: ClassVar[Fields] = ("tile",)
    tile: Tile


class Woke(Deed, frozen=True):
    pass


class Shielded(Deed, frozen=True):
    pass


class Repaired(Deed, frozen=True):
    count: int


class Deflected(Deed, frozen=True):
    pass


class Struck(Deed, frozen=True):
    pass


class Raided(Deed, frozen=True):
    rival: int
    loot: Stores


class Seized(Deed, frozen=True):
    rival: int
    tile: Tile


class Damaged(Deed, frozen=True):
    tile: Tile


class Paid(Deed, frozen=True):
    cost: Stores


class Gained(Deed, frozen=True):
    stores: Stores


class LostShields(Deed, frozen=True):
    pass


class LostCrew(Deed, frozen=True):
    hunger: bool


class Jettisoned(Deed, frozen=True):
    tile: Tile
    adrift: tuple[Tile, ...]
    crew: int


class Maintained(Deed, frozen=True):
    fed: bool


class Eliminated(Deed, frozen=True):
    pass


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    assert isinstance(event, Deed)
    name = names[event.seat]
    match event:
        case Launched(_, tiles):
            return f"{name} draws {listed(tallied(map(cards.name, tiles)))}."
        case PhaseBegan(_, _, "launch"):
            return f"{name} is drawn to go first."
        case PhaseBegan(_, number, phase):
            return f"Round {number}, {phase}. {name} is first."
        case Attached(_, tile):
            return f"{name} attaches the {cards.name(tile)}."
        case Posted(_, crew, tile):
            return f"{name} moves crew {crew} to the {cards.name(tile)}."
        case Idle():
            return f"{name} has no crew on a tile that takes orders."
        case Ordered(_, tile, cargo):
            used = cards.structures[tile]
            usage = f" for {used.usage}" if used.usage else ""
            gain = f", and gains {used.gain}" if used.gain else ""
            unloading = f" Its cargo brings {cargo}." if cargo else ""
            return f"{name} uses the {used.name}{usage}{gain}.{unloading}"
        case Plundered(_, rival, cargo):
            return f"{name} takes {names[rival]}'s lost cargo: {cargo}."
        case Drew(_, tile, harmful):
            if tile in cards.structures:
                return f"{name} finds a structure: {cards.name(tile)}."
            return f"{name} {'meets' if harmful else 'steers clear of'} a hazard: {cards.name(tile)}."
        case Scanned(_, count):
            return f"{name} looks at the top {counted(count, 'tile')}."
        case Saw(_, tiles):
            return f"From the top: {listed(map(cards.name, tiles))}."
        case Removed(_, tile):
            return f"{name} discards the {cards.name(tile)} from the deck."
        case Woke():
            return f"{name} wakes a new crew member."
        case Shielded():
            return f"{name} raises a shield."
        case Repaired(_, count):
            return f"{name} repairs {counted(count, 'tile')}."
        case Deflected():
            return f"{name}'s shield stops the attack, and is spent."
        case Struck():
            return f"{name} is hit, and must give up a tile."
        case Raided(_, rival, loot):
            return f"{name} takes {loot} from {names[rival]}."
        case Seized(_, rival, tile):
            return f"{name} tears the {cards.name(tile)} from {names[rival]}'s ARC."
        case Damaged(_, tile):
            return f"{name}'s {cards.name(tile)} is damaged."
        case Paid(_, cost):
            return f"{name} pays {cost}."
        case Gained(_, stores):
            return f"{name} gains {stores}."
        case LostShields():
            return f"{name}'s shields fail."
        case LostCrew(hunger=True):
            return f"{name} has no supply, and loses a crew member."
        case LostCrew():
            return f"{name} loses a crew member."
        case Jettisoned(_, tile, adrift, crew):
            lost = tallied(map(cards.name, adrift))
            if crew:
                lost.append(f"{crew} crew")
            sentence = f"{name} gives up the {cards.name(tile)}."
            return f"{sentence} Lost with it: {listed(lost)}." if lost else sentence
        case Maintained(fed=True):
            return f"{name} pays 1 supply and gains 1 energy."
        case Maintained():
            return f"{name} gains 1 energy."
        case Eliminated():
            return f"{name}'s ARC is lost."
    raise TypeError(event)
