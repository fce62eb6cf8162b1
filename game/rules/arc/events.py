"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from game.prose import counted, listed, tallied
from game.rules.arc import wording
from game.rules.arc.pieces import Cards, Phase, Stores, Tile
from game.rules.arc.ship import Cell
from game.state import Event, Fields


class Attack(NamedTuple):
    """Who attacked, with which weapon, and where that is on their ship."""

    seat: int
    weapon: Tile
    cell: Cell


Cause = Attack | Tile  # a tile here is a hazard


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


class KeptCrew(Deed, frozen=True):
    """A designation in which nobody moved."""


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
    attack: Attack


class Struck(Deed, frozen=True):
    attack: Attack


class Raided(Deed, frozen=True):
    rival: int
    loot: Stores


class Seized(Deed, frozen=True):
    rival: int
    tile: Tile
    cell: Cell


class Damaged(Deed, frozen=True):
    tile: Tile
    cell: Cell
    cause: Cause


class Paid(Deed, frozen=True):
    cost: Stores
    hazard: Tile


class Gained(Deed, frozen=True):
    stores: Stores
    hazard: Tile


class LostShields(Deed, frozen=True):
    hazard: Tile


class LostCrew(Deed, frozen=True):
    hazard: Tile | None  # None for hunger


class Jettisoned(Deed, frozen=True):
    tile: Tile
    cell: Cell
    adrift: tuple[Tile, ...]
    crew: int
    cause: Cause | None  # None for maintenance


class Maintained(Deed, frozen=True):
    fed: bool


class Eliminated(Deed, frozen=True):
    tiles: int  # those that it still had, with nobody aboard


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    def blamed(cause: Cause) -> str:
        if isinstance(cause, Attack):
            return f"{names[cause.seat]}'s {cards.name(cause.weapon)}"
        return f"the {cards.name(cause)}"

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
        case KeptCrew():
            return f"{name} keeps the crew where they are."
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
        case Deflected(_, attack):
            return f"{name}'s shield stops {blamed(attack)}, and is spent."
        case Struck(_, attack):
            return f"{name} is hit by {blamed(attack)}, and must give up a tile."
        case Raided(_, rival, loot):
            return f"{name} takes {loot} from {names[rival]}."
        case Seized(_, rival, tile):
            return f"{name} tears the {cards.name(tile)} from {names[rival]}'s ARC."
        case Damaged(_, tile, _, cause):
            return f"{name}'s {cards.name(tile)} is damaged by {blamed(cause)}."
        case Paid(_, cost, hazard):
            return f"{name} pays {cost} for {blamed(hazard)}."
        case Gained(_, stores, hazard):
            return f"{name} gains {stores} from {blamed(hazard)}."
        case LostShields(_, hazard):
            return f"{name} loses all shields to {blamed(hazard)}."
        case LostCrew(_, str(hazard)):
            return f"{name} loses a crew member to {blamed(hazard)}."
        case LostCrew():
            return f"{name} has {wording.shortage(cards)}, and loses a crew member."
        case Jettisoned(_, tile, _, adrift, crew, cause):
            lost = tallied(map(cards.name, adrift))
            if crew:
                lost.append(f"{crew} crew")
            why = f"to {blamed(cause)}" if cause else "for maintenance"
            sentence = f"{name} gives up the {cards.name(tile)} {why}."
            return f"{sentence} Lost with it: {listed(lost)}." if lost else sentence
        case Maintained(fed=True):
            eaten = cards.supply_eaten_a_round
            return f"{name} pays {eaten} supply and gains {cards.energy_gained_a_round} energy."
        case Maintained():
            return f"{name} gains {cards.energy_gained_a_round} energy."
        case Eliminated(_, tiles):
            return f"{name}'s ARC is lost, as it has no {'crew' if tiles else 'tiles'} left."
    raise TypeError(event)
