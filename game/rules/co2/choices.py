"""The moves that are open at each kind of decision."""

from collections.abc import Sequence

from game.rules.co2 import actions, auction, goals, market, moves, scientists
from game.rules.co2.constants import REGIONS, TRACK_LENGTH
from game.rules.co2.moves import Co2Move
from game.rules.co2.world import Duty, World


def in_a_turn(world: World, hand: Sequence[int]) -> list[Co2Move]:
    seat, turn = world.seat, world.turn
    found: list[Co2Move] = [] if turn.acted else [*actions.legal(world, seat)]
    if not found:
        found.append(moves.EndTurn())
    if not turn.moved_scientist:
        found += scientists.moves(world, seat)
    if not turn.traded:
        if market.can_buy(world, seat):
            found.append(moves.Buy())
        if market.can_sell(world, seat):
            found.append(moves.Sell())
    if not turn.used_card:
        for card in hand:
            found.append(moves.PlayLobby(card, False))
            if turn.deeds and goals.earned(world, world.cards.lobbies[card]):
                found.append(moves.PlayLobby(card, True))
        if world.companies[seat].cubes:
            found += map(moves.Claim, goals.achieved(world, seat))
    return found


def answers(world: World, duty: Duty) -> list[Co2Move]:
    """The legal moves at a decision that does not depend on anyone's cards."""
    seat, company = duty.seat, world.companies[duty.seat]
    match duty.kind:
        case "study":
            return [
                moves.Study(source) for source in duty.sources if company.expertise[source] < TRACK_LENGTH
            ]
        case "research":
            recruit = [moves.Recruit()] if company.recruits else []
            return [*recruit, *scientists.moves(world, seat), moves.Pass()]
        case "leave":
            return [*scientists.ways_out(world, next(p for p in world.projects if p.site == duty.site))]
        case "allot":
            return [moves.Allot(name) for name in REGIONS if world.market and market.has_room(world, name)]
        case "income":
            return [moves.TakeIncome(coins) for coins in range(duty.amount + 1)]
        case "permit":
            return [*map(moves.PayPermit, market.permit_sources(world, seat))] or [moves.PayCoins()]
        case "bid":
            return (
                [moves.Pass(), moves.Raise()]
                if auction.highest_bid(world, seat) > world.bid
                else [moves.Pass()]
            )
        case "fee":
            coins = [moves.PayCoins()] if company.coins >= duty.amount else []
            return [*coins, *map(moves.PayPermit, market.permit_sources(world, seat))]
    raise ValueError(duty)


def goal_could_help(world: World, duty: Duty) -> bool:
    """Whether to wait at a decision with one answer, because selling the company goal would change it."""
    company = world.companies[duty.seat]
    short = (
        duty.kind == "permit" and company.coins < world.price and not market.permit_sources(world, duty.seat)
    )
    return company.has_goal and (short or duty.kind in ("bid", "fee"))
