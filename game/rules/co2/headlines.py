"""A few words for each turn in the log. The action stands for a turn, and its free moves are folded away."""

from collections.abc import Sequence

from game.prose import counted
from game.rules.co2 import events
from game.rules.co2.pieces import Cards
from game.state import NEWS, Event, Headline

_DETAIL, _FREE_MOVE, _ACTION = 1, 2, 3  # the lesser stand for a decision between decades, or a turn in hand


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    match event:
        case events.DecadeBegan(decade):
            return Headline(f"Decade {decade} begins", NEWS)
        case events.Threatened(region, True, disaster):
            return Headline(f"{disaster.name} strikes {region}", NEWS)
        case events.Threatened(region, level=level):
            return Headline(f"{region} is spared, at {level} ppm", NEWS)
        case events.Claimed(seat, goal):
            return Headline(f"{names[seat]} claims {cards.un_goals[goal].name}", NEWS)
        case events.Ended(ending):
            return Headline("The planet is lost" if ending == "lost" else "The planet is saved", NEWS)
        case events.Proposed(seat, source, region):
            return Headline(f"{names[seat]} proposes {source} in {region}", _ACTION)
        case events.Installed(seat, source, region):
            return Headline(f"{names[seat]} installs {source} in {region}", _ACTION)
        case events.Built(seat, source, region):
            return Headline(f"{names[seat]} builds {source} in {region}", _ACTION)
        case events.Passed(seat):
            return Headline(f"{names[seat]} passes", _ACTION)
        case events.Earned(seat, coins, points):
            return Headline(f"{names[seat]} takes an income of {coins + points}", _FREE_MOVE)
        case events.Lobbied(seat, card):
            return Headline(f"{names[seat]} plays {cards.lobbies[card].name}", _FREE_MOVE)
        case events.PaidOff(seat, rival):
            return Headline(f"{names[seat]} moves {names[rival]}'s scientist", _FREE_MOVE)
        case events.Bid(seat, amount) if amount:
            return Headline(f"{names[seat]} bids {counted(amount, 'coin')}", _FREE_MOVE)
        case events.Traded(seat, bought):
            return Headline(f"{names[seat]} {'buys' if bought else 'sells'} a permit", _DETAIL)
        case events.PaidPermit(seat) | events.PaidCoins(seat):
            return Headline(f"{names[seat]} pays what is owed", _DETAIL)
    return None
