"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import listed
from game.rules.geoengineering import wording
from game.rules.geoengineering.pieces import HAND, REGIONS_EACH, Cards, Loss, Run
from game.rules.geoengineering.tracks import ZoneName
from game.state import Event, Fields


class Dealt(Event, frozen=True):
    pass


class Shuffled(Event, frozen=True):
    reveals: ClassVar[bool] = True
    batch: int


class Ran(Event, frozen=True):
    reveals: ClassVar[bool] = True
    # The owner is news only for a shuffled program, under the house rule that signs those.
    discloses: ClassVar[Fields] = ("run.owner", "run.program", "run.zone", "run.dice")
    seat: int
    run: Run


class Added(Event, frozen=True):
    secret_choice: ClassVar[bool] = True
    seat: int


class Chose(Event, frozen=True):
    """The program just queued, for its owner only."""

    program: int
    zone: ZoneName | None


class Drew(Event, frozen=True):
    """For its owner only."""

    reveals: ClassVar[bool] = True
    program: int


class Rebuilt(Event, frozen=True):
    warming: int


class Warmed(Event, frozen=True):
    by: int


class Lost(Event, frozen=True):
    losses: tuple[Loss, ...]


class WentOut(Event, frozen=True):
    seats: tuple[int, ...]


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Dealt():
            return f"Everyone is dealt {REGIONS_EACH} regions and {HAND} programs."
        case Shuffled(batch):
            return f"Batch {batch} is shuffled, and everyone draws."
        case Ran(seat, run):
            if run.owner is None:
                whose = "somebody's"
            else:
                whose = "their own" if run.owner == seat else f"{names[run.owner]}'s"
            title = wording.aimed(cards.programs[run.program], run.zone)
            dice = f", and rolls {wording.rolls(cards, run)}" if run.dice else ""
            return f"{names[seat]} turns over {whose} {title}{dice}. {wording.movements(cards, run)}"
        case Added(seat):
            return f"{names[seat]} queues a program."
        case Chose(program, zone):
            return f"It is {wording.aimed(cards.programs[program], zone)}."
        case Drew(program):
            return f"You draw {cards.programs[program].name}."
        case Rebuilt(warming):
            return f"The deck is rebuilt. Warming is now {warming} a turn."
        case Warmed(by):
            return f"The world warms by {by}."
        case Lost(losses):
            return " ".join(
                f"{names[seat]} loses {cards.regions[region].name} to {hazard}."
                for seat, region, hazard in losses
            )
        case WentOut(seats):
            return f"{listed(names[seat] for seat in seats)} {'is' if len(seats) == 1 else 'are'} out."
    raise TypeError(event)
