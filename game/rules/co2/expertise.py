"""The five tracks: their bonuses, and the income of those who lead them."""

from game.rules.co2 import events
from game.rules.co2.constants import SOURCES, TRACK_LENGTH, Source
from game.rules.co2.pieces import Gain
from game.rules.co2.world import Duty, World
from game.state import Tell


def advance(world: World, seat: int, source: Source, tell: Tell, lesson: events.Lesson | None = None) -> None:
    """Move one step up a track and take the bonus that is printed there, which may be another step."""
    company = world.companies[seat]
    if company.expertise[source] == TRACK_LENGTH:
        return
    company.expertise[source] = level = company.expertise[source] + 1
    tell(events.Learned(seat, source, level, lesson))
    match world.cards.technologies[source].bonus_at(level):
        case None:
            pass
        case "cube":
            tell(events.Gained(seat, Gain(cubes=take_cubes(world, seat, 1)), as_a_bonus=True))
        case "permit":
            world.do_next(Duty("allot", seat))
        case "any":
            world.do_next(Duty("study", seat, sources=SOURCES))
        case other:
            advance(world, seat, other, tell, "bonus")


def take_cubes(world: World, seat: int, wanted: int) -> int:
    taken = min(wanted, world.cubes)
    world.cubes -= taken
    world.companies[seat].cubes += taken
    return taken


def payouts(world: World, source: Source) -> list[int]:
    """What a track pays each seat. A tie for first does not use up second place."""
    levels = [company.expertise[source] for company in world.companies]
    paid = sorted(set(levels))[-world.schedule.places_paid :]
    incomes = world.cards.technologies[source].incomes
    return [incomes[level - 1] if level and level in paid else 0 for level in levels]


def incomes(world: World) -> list[int]:
    by_source = [payouts(world, source) for source in SOURCES]
    return [sum(seat_payouts) for seat_payouts in zip(*by_source, strict=True)]


def take_income(world: World, seat: int, coins: int, points: int, tell: Tell) -> None:
    world.companies[seat].coins += coins
    world.companies[seat].ledger["Income"] += points
    tell(events.Earned(seat, coins, points))
