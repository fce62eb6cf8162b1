"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, figure, listed
from game.rules.geoengineering import wording
from game.rules.geoengineering.pieces import Cards, Loss, Run
from game.rules.geoengineering.tracks import TRACKS, ZoneName
from game.state import NEWS, Event, Fields, Headline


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
    """All the losses of one check. A `Ruined` follows for each."""

    losses: tuple[Loss, ...]
    program: int | None  # the one that caused them; None for the turn's warming


class Ruined(Event, frozen=True):
    loss: Loss
    marker: int  # where the marker stands that reached the region's limit


class WentOut(Event, frozen=True):
    seats: tuple[int, ...]


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    match event:
        case Ran(seat, run):
            program = cards.programs[run.program]
            if run.owner is None or run.owner == seat:
                return Headline(f"{names[seat]} runs {wording.aimed(program, run.zone)}", 2)
            return Headline(f"{names[seat]} runs {names[run.owner]}'s {program.name}", 2)
        case Added(seat):
            return Headline(f"{names[seat]} queues a program")
        case Lost((Loss(seat, region, hazard),)):
            return Headline(f"{names[seat]} loses {cards.regions[region].name} to {hazard}", NEWS)
        case Lost(losses):
            hazards = listed(dict.fromkeys(loss.hazard for loss in losses))
            first, *others = dict.fromkeys(loss.owner for loss in losses)
            if others:
                return Headline(f"{len(losses)} regions are lost to {hazards}", NEWS)
            return Headline(f"{names[first]} loses {len(losses)} regions to {hazards}", NEWS)
        case WentOut(seats):
            return Headline(_out(seats, names), NEWS)
        case Rebuilt(warming):
            return Headline(f"Warming grows to {warming} a turn", NEWS)
    return None


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Dealt():
            regions = counted(cards.regions_dealt(len(names)), "region")
            return f"Everyone is dealt {regions} and {cards.hand_size} programs."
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
        case Lost(losses, program):
            cause = "The warming" if program is None else cards.programs[program].name
            return f"{cause} ruins {counted(len(losses), 'region')}."
        case Ruined(Loss(seat, number, hazard), marker):
            region = cards.regions[number]
            limit = region.limit(hazard)
            reading = (
                f"the {TRACKS[limit.track][1]} is {figure(marker)}, and its limit is {figure(limit.value)}"
            )
            return f"{names[seat]} loses {region.name} to {hazard}: {reading}."
        case WentOut(seats):
            return f"{_out(seats, names)}."
    raise TypeError(event)


def _out(seats: Sequence[int], names: Sequence[str]) -> str:
    return f"{listed(names[seat] for seat in seats)} {'is' if len(seats) == 1 else 'are'} out"
