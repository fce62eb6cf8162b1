"""The variant in which the start player's tile is sold, once round the table."""

from game.rules.co2 import events, market
from game.rules.co2.world import Duty, World
from game.state import Tell


def bidding(world: World) -> list[Duty]:
    """The duties of one auction. It opens with the new start player, who keeps the tile if nobody bids."""
    return [*(Duty("bid", seat) for seat in world.seats_from(world.first)), Duty("close auction")]


def highest_bid(world: World, seat: int) -> int:
    """The most that a seat can bid, counting its permits at the market price."""
    return world.companies[seat].coins + world.price * market.spendable(world, seat)


def raise_bid(world: World, seat: int, tell: Tell) -> None:
    world.bid, world.bidder = world.bid + 1, seat
    tell(events.Bid(seat, world.bid))


def close(world: World) -> None:
    if world.bidder is not None:
        world.first = world.bidder
        world.do_next(Duty("fee", world.bidder, world.bid))
    world.bid, world.bidder = 0, None


def pay_coins(world: World, fee: Duty, tell: Tell) -> None:
    world.companies[fee.seat].coins -= fee.amount
    tell(events.PaidCoins(fee.seat, fee.amount))


def count_permit(world: World, fee: Duty) -> None:
    """Take a permit's market price off a fee. No change is given."""
    if fee.amount > world.price:
        world.do_next(fee._replace(amount=fee.amount - world.price))
