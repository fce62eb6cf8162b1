"""Handing over a grant, a benefit or a lobby card's reward."""

from game.rules.co2 import events, expertise, market
from game.rules.co2.constants import SOURCES, Source
from game.rules.co2.pieces import Gain
from game.rules.co2.world import Duty, World
from game.state import Tell


def give(world: World, seat: int, gain: Gain, tell: Tell, source: Source | None = None) -> None:
    """Give a seat a gain. It gets only as many cubes and permits as are left to take."""
    company = world.companies[seat]
    company.coins += gain.coins
    company.ledger["Lobbies"] += gain.points
    cubes = expertise.take_cubes(world, seat, gain.cubes)
    permits = market.take(world, gain.permits, tell)
    company.permits += permits
    if gain.coins or gain.cubes or gain.permits or gain.points:
        tell(events.Gained(seat, Gain(gain.coins, cubes, permits, gain.points)))
    if gain.research:
        world.do_next(Duty("research", seat))
    for _ in range(gain.expertise):
        world.do_next(Duty("study", seat, sources=(source,) if source else SOURCES))
