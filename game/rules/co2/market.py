"""Permits: the market, the bank, and the regions' piles."""

from game.rules.co2 import events
from game.rules.co2.constants import DEMAND, HIGHEST_PRICE, LOWEST_PRICE, MARKET_REFILL, REGIONS, RegionName
from game.rules.co2.world import Deed, World
from game.state import Tell


def take(world: World, wanted: int, tell: Tell) -> int:
    """Take permits from the market, one by one. Returns how many there were to be had."""
    taken = 0
    while taken < wanted and world.market:
        taken += 1
        world.market -= 1
        if not world.market:
            world.price = min(HIGHEST_PRICE, world.price + 1)
            world.turn.market_stopped = True
            tell(events.RanOut(world.price))
            _refill(world)
    return taken


def _refill(world: World) -> None:
    if not world.market:
        world.market = min(MARKET_REFILL, world.bank)
        world.bank -= world.market


def to_bank(world: World, permits: int = 1) -> None:
    world.bank += permits
    _refill(world)


# The free move


def can_buy(world: World, seat: int) -> bool:
    return world.market > 0 and world.companies[seat].coins >= world.price


def can_sell(world: World, seat: int) -> bool:
    return world.companies[seat].permits > 0 and not world.turn.market_stopped


def buy(world: World, seat: int, tell: Tell) -> None:
    company = world.companies[seat]
    tell(events.Traded(seat, True, world.price))
    company.coins -= world.price
    company.permits += take(world, 1, tell)
    world.turn.deeds += (Deed("buy"),)


def sell(world: World, seat: int, tell: Tell) -> None:
    company = world.companies[seat]
    tell(events.Traded(seat, False, world.price))
    company.coins += world.price
    company.permits -= 1
    world.market += 1
    world.price = max(LOWEST_PRICE, world.price - 1)
    world.turn.deeds += (Deed("sell"),)


# Spending


def permit_sources(world: World, seat: int) -> list[RegionName | None]:
    """Where a seat can find a permit to spend: None for its hand, then the regions that it controls."""
    found: list[RegionName | None] = [None] if world.companies[seat].permits else []
    for name in REGIONS:
        region = world.regions[name]
        if region.controller == seat and region.permits:
            found.append(name)
    return found


def spendable(world: World, seat: int) -> int:
    in_regions = sum([region.permits for region in world.regions.values() if region.controller == seat])
    return world.companies[seat].permits + in_regions


def spend(world: World, seat: int, permit_from: RegionName | None, tell: Tell) -> None:
    purse = world.regions[permit_from] if permit_from else world.companies[seat]
    purse.permits -= 1
    to_bank(world)
    tell(events.PaidPermit(seat, permit_from))


def buy_to_pay(world: World, seat: int, tell: Tell) -> None:
    """Buy a permit that is owed and pay it at once. Points are sold for any coins that are missing."""
    company = world.companies[seat]
    short = max(0, world.price - company.coins)
    company.ledger["Neglect and debts"] -= short
    company.coins += short - world.price
    tell(events.PaidCoins(seat, world.price, short))
    to_bank(world, take(world, 1, tell))


# To the regions


def has_room(world: World, name: RegionName) -> bool:
    return world.regions[name].permits < DEMAND[name]


def allot(world: World, name: RegionName, tell: Tell) -> None:
    if world.market and has_room(world, name):
        tell(events.Allotted(name))
        world.regions[name].permits += take(world, 1, tell)
