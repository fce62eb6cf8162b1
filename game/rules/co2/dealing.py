"""Setting up a game, and dealing afresh what a view leaves unknown."""

from collections import Counter
from itertools import chain

from msgspec.structs import asdict

from game.chance import Chance
from game.options import Settings
from game.piles import dealt_in_order
from game.rules.co2 import constants, draft, scientists
from game.rules.co2.constants import DEMAND, REGIONS, SOURCES, Fuel
from game.rules.co2.pieces import Cards
from game.rules.co2.state import Co2State, Memory
from game.rules.co2.view import Co2View, Hand
from game.rules.co2.world import ACCOUNTS, Company, Duty, Region, Turn
from game.state import Tell

_FOSSILS: Counter[Fuel] = Counter(dict.fromkeys(constants.PPM, constants.FOSSILS_A_FUEL))


def _company(cards: Cards, place_in_turn_order: int) -> Company:
    expertise, ledger = dict.fromkeys(SOURCES, 0), dict.fromkeys(ACCOUNTS, 0)
    return Company(
        coins=cards.starting_coins[place_in_turn_order],
        permits=cards.starting_permits,
        expertise=expertise,
        ledger=ledger,
        scientists=cards.starting_scientists,
        recruits=constants.SCIENTISTS - cards.starting_scientists,
        cubes=cards.starting_cubes,
    )


def set_up(
    players: int, first: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell
) -> Co2State:
    drafting = players > 1 and bool(settings["draft"])
    fossils, agendas = chance.shuffled(_FOSSILS.elements()), chance.shuffled(cards.agendas)
    regions = {name: Region(name, agendas.pop(), (fossils.pop(),), DEMAND[name] - 1) for name in REGIONS}
    summits = chance.shuffled(range(len(cards.summits)))
    opening = [index for index in summits if len(cards.summits[index].topics) == 2][: constants.OPEN_SUMMITS]
    warnings, lobbies = chance.shuffled(REGIONS), chance.shuffled(range(len(cards.lobbies)))
    hands = [dealt_in_order(lobbies, cards.lobbies_dealt(players)) for _ in range(players)]
    nothing: list[Hand] = [()] * players
    handed_out = sum(region.permits for region in regions.values()) + players * cards.starting_permits
    state = Co2State(
        cards=cards,
        companies=[_company(cards, (seat - first) % players) for seat in range(players)],
        regions=regions,
        projects=[],
        tiles=dict.fromkeys(SOURCES, constants.PROJECT_TILES),
        built=dict.fromkeys(SOURCES, 0),
        meetings=[],
        past_summits=(),
        un_goals=dealt_in_order(
            chance.shuffled(range(len(cards.un_goals))), constants.SCHEDULES[players].un_goals
        ),
        played_lobbies=(),
        warnings=tuple(warnings[:2]),
        past_warnings=(),
        scrapped=(),
        just_supplied=(),
        cubes=constants.CUBES - players * cards.starting_cubes,
        bank=constants.PERMITS - handed_out - constants.MARKET_REFILL,
        market=constants.MARKET_REFILL,
        price=cards.starting_permit_price,
        auctions=players > 1 and bool(settings["auction"]),
        builders_learn=bool(settings["builders_learn"]),
        bid=0,
        bidder=None,
        been_in_danger=False,
        decade=1,
        round=1,
        first=first,
        seat=first,
        turn=Turn(),
        due=[Duty("open decade")],
        ending=None,
        hands=nothing[:] if drafting else hands,
        packets=hands if drafting else nothing[:],
        passed=nothing,
        company_goals=tuple(chance.shuffled(cards.goals_for(players))[:players]),
        fossil_pile=fossils,
        summit_pile=chance.shuffled(index for index in summits if index not in opening),
        event_deck=warnings[2:],
    )
    state.meetings = [scientists.next_meeting(state, [index]) for index in opening]
    if drafting:
        state.open_draft()
    state.play_on(tell)
    return state


def imagine(view: Co2View, chance: Chance) -> Co2State:
    world, cards = view.world, view.cards
    seats = range(len(world.companies))
    hands, packets = draft.imagine_lobbies(view, chance)
    goals = chance.shuffled(goal for goal in cards.goals_for(len(seats)) if goal != view.goal)
    burnt = Counter(chain(world.scrapped, *(region.fossils for region in world.regions.values())))
    summits = {*world.past_summits, *(meeting.summit for meeting in world.meetings if meeting)}
    passed = tuple((seat, packet) for seat in seats if seat == view.seat for packet in view.packets_passed)
    warned = world.warnings + world.past_warnings
    return Co2State(
        **asdict(world.detached()),
        hands=hands,
        packets=packets,
        passed=[view.passed if seat == view.seat else () for seat in seats],
        company_goals=tuple(
            view.goal if seat == view.seat and view.goal is not None else goals.pop() for seat in seats
        ),
        fossil_pile=chance.shuffled((_FOSSILS - burnt).elements()),
        summit_pile=chance.shuffled(i for i in range(len(cards.summits)) if i not in summits),
        event_deck=chance.shuffled(name for name in REGIONS if name not in warned),
        memory=Memory(passed, view.lobbies_played),
    )
