"""Lobby cards, UN goals and company goals."""

from game.rules.co2 import events, market, rewards
from game.rules.co2.constants import GOAL_PRICE, SOURCES, Source
from game.rules.co2.pieces import CompanyGoal, DeedKind, Lobby
from game.rules.co2.world import Site, World
from game.state import Tell

# Lobby cards


def earned(world: World, card: Lobby) -> bool:
    """Whether this turn has seen the deed that the card's main use asks for."""
    return any(follows(card, *deed) for deed in world.turn.deeds)


def follows(card: Lobby, deed: DeedKind, source: Source | None, site: Site | None) -> bool:
    """Whether the card's main use may follow this deed."""
    if deed != card.after or card.source not in (None, source):
        return False
    if not site:
        return True
    return card.region in (None, site.region) and card.grant in (None, site.grant)


def lobby(world: World, seat: int, index: int, main: bool, tell: Tell) -> None:
    card = world.cards.lobbies[index]
    world.played_lobbies += (index,)
    tell(events.Lobbied(seat, index, main))
    rewards.give(world, seat, card.main if main else card.minor, tell, card.source)


# UN goals


def holder(world: World, un_goal: int) -> int | None:
    return next((seat for seat, company in enumerate(world.companies) if un_goal in company.un_goals), None)


def achieved(world: World, seat: int) -> list[int]:
    """The unclaimed goals whose every source a seat has built."""
    built, cards = set(world.plants_of(seat)), world.cards.un_goals
    if len(built) < 2:
        return []
    return [i for i in world.un_goals if built.issuperset(cards[i].sources) and holder(world, i) is None]


def claim(world: World, seat: int, un_goal: int, tell: Tell) -> None:
    company = world.companies[seat]
    company.cubes -= 1
    world.cubes += 1
    company.un_goals += (un_goal,)
    company.ledger["UN goals"] += world.cards.un_goals[un_goal].points
    tell(events.Claimed(seat, un_goal))


# Company goals


def sell(world: World, seat: int, tell: Tell) -> None:
    world.companies[seat].has_goal = False
    world.companies[seat].coins += GOAL_PRICE
    tell(events.SoldGoal(seat))


def worth(world: World, seat: int, goal: CompanyGoal) -> int:
    company = world.companies[seat]
    match goal.counts:
        case "tracks led":
            count = 0
            for source in SOURCES:
                highest = max([each.expertise[source] for each in world.companies])
                if 0 < company.expertise[source] == highest:
                    count += 1
        case "permits":
            count = market.spendable(world, seat)
        case "sources":
            count = len(set(world.plants_of(seat)))
        case "regions":
            count = sum(bool(region.sources_of(seat)) for region in world.regions.values())
        case "un goals":
            count = len(company.un_goals)
        case "control":
            count = sum(region.controller == seat for region in world.regions.values())
        case "plants":
            count = len(world.plants_of(seat))
    return min(goal.most, goal.each * count)
