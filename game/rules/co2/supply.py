"""The Supply phase: income, energy, and the event."""

from game.rules.co2 import events, expertise, market
from game.rules.co2.constants import DANGER_PPM, DEMAND, NEGLECT_POINTS, REGIONS, Fuel, RegionName
from game.rules.co2.world import Duty, Region, World
from game.state import Tell


def phase(world: World) -> list[Duty]:
    incomes = expertise.incomes(world)
    return [
        *(Duty("income", seat, incomes[seat]) for seat in world.seats_from(world.first) if incomes[seat]),
        Duty("consume"),
        *(Duty("supply", region=name) for name in REGIONS),
        Duty("disaster"),
        Duty("verdict"),
    ]


def consume_cubes(world: World, tell: Tell) -> None:
    for name in REGIONS:
        if world.regions[name].cubes:
            world.regions[name].cubes -= 1
            world.cubes += 1
            tell(events.Consumed(name))


def wants_power(region: Region, decade: int) -> bool:
    """Whether a region has an empty demand space for that decade."""
    return len(region.plants) < decade <= DEMAND[region.name]


def meet_demand(world: World, name: RegionName, pile: list[Fuel], tell: Tell) -> None:
    region = world.regions[name]
    if not wants_power(region, world.decade):
        return
    fuel = pile.pop()
    region.plants += (fuel,)
    world.just_supplied += (name,)
    level = world.pollution
    if level >= DANGER_PPM:
        world.been_in_danger = True
    tell(events.Polluted(name, fuel, level, world.decade))
    if region.controller is not None:
        tell(events.Billed(region.controller, name))
        world.do_next(Duty("permit", region.controller, region=name))
    elif region.permits:
        region.permits -= 1
        market.to_bank(world)
        tell(events.RegionPaid(name))


def resolve_event(world: World, deck: list[RegionName], tell: Tell) -> None:
    region, level = world.regions[world.warnings[0]], world.pollution
    struck = level >= DANGER_PPM
    tell(events.Threatened(region.name, struck, world.cards.disasters[region.name], level))
    for seat in world.seats_from(world.first) if struck else ():
        if sources := region.sources_of(seat):
            tell(events.Exempt(seat, sources[0], region.name))
        else:
            _send_aid(world, seat, region, tell)
    world.past_warnings += (region.name,)
    world.warnings = (*world.warnings[1:], deck.pop()) if deck else world.warnings[1:]


def _send_aid(world: World, seat: int, region: Region, tell: Tell) -> None:
    company = world.companies[seat]
    tell(events.Aided(seat, company.cubes > 0))
    if company.cubes:
        company.cubes -= 1
        region.cubes += 1
    else:
        company.ledger["Neglect and debts"] -= NEGLECT_POINTS
