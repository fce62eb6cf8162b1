"""What is on each company's sheet, and the piles that can be looked through."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from game.rules.co2 import expertise, goals, market
from game.rules.co2.constants import FOSSILS_A_FUEL, PPM, REGIONS, SCIENTISTS, SOURCES
from game.rules.co2.view import Co2View
from game.rules.co2.world import Green, World
from scenes.games.co2 import pictures
from scenes.games.co2.palette import SOURCE_MARKS
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile
from sprites.theme import Emblem


def facts(view: Co2View, seat: int) -> Iterator[Stat]:
    world, company = view.world, view.world.companies[seat]
    regions = sum(region.controller == seat for region in world.regions.values())
    in_regions = market.spendable(world, seat) - company.permits
    yield Stat("coins", company.coins, "Coins")
    yield Stat("cube", company.cubes, "Cubes")
    yield Stat("seal", f"{company.permits} + {in_regions}", "Permits in stock, and in its regions")
    yield Stat("flask", f"{company.scientists} of {SCIENTISTS - company.recruits}", "Scientists at home")
    yield Stat("graduation-cap", expertise.incomes(world)[seat], "Income each decade")
    yield Stat("flag", regions, "Regions controlled")
    yield Stat("cards", view.hand_sizes[seat], f"Lobby cards; goal {'held' if company.has_goal else 'sold'}")
    for source in SOURCES:
        yield Stat(SOURCE_MARKS[source][1], company.expertise[source], f"Expertise in {source}")


def piles(view: Co2View, emblems: Sequence[Emblem]) -> Iterator[OpenPile]:
    yield from _cards(view)
    yield from _tiles(view.world)
    for seat, emblem in enumerate(emblems):
        yield from _of_a_company(view, seat, emblem)


def _cards(view: Co2View) -> Iterator[OpenPile]:
    world, cards = view.world, view.cards
    played = [pictures.lobby(cards.lobbies[card]) for card in world.played_lobbies]
    yield OpenPile("Lobby cards played", played, "These are out of the game.", "discards")
    open_goals = [
        pictures.un_goal(cards.un_goals[i]) for i in world.un_goals if goals.holder(world, i) is None
    ]
    yield OpenPile("Open UN goals", open_goals, "Each goes to the first company that claims it.", "UN")
    possible = [pictures.company_goal(cards.company_goals[i]) for i in cards.goals_for(len(world.companies))]
    yield OpenPile("Company goals", possible, "Each company was dealt one of these, in secret.")
    unseen = [name for name in REGIONS if name not in (*world.warnings, *world.past_warnings)]
    note = "These events have yet to be turned up."
    yield OpenPile("Event deck", [pictures.event(cards, name) for name in unseen], note)


def _tiles(world: World) -> Iterator[OpenPile]:
    cards = world.cards
    discount = cards.discounts[len(world.companies) - 1]
    for_sale = [
        pictures.green_plant(source, rank, cards.technologies[source].plant(rank, discount))
        for source in SOURCES
        for rank in range(world.built[source], world.cards.stack_size(source))
    ]
    yield OpenPile("Green plants", for_sale, "Of each source, the lowest number is built next.")
    burnt = Counter(chain(world.scrapped, *(region.fossils for region in world.regions.values())))
    fossils = [pictures.fossil_plant(fuel) for fuel in PPM for _ in range(FOSSILS_A_FUEL - burnt[fuel])]
    yield OpenPile("Fossil plants", fossils, "A region that is a plant short draws one of these.", "gauge")
    seen = {*world.past_summits, *(meeting.summit for meeting in world.meetings if meeting)}
    summits = [pictures.summit(tile) for index, tile in enumerate(cards.summits) if index not in seen]
    yield OpenPile("Summits to come", summits, "One of these opens whenever a summit is held.")


def _of_a_company(view: Co2View, seat: int, emblem: Emblem) -> Iterator[OpenPile]:
    world, cards = view.world, view.cards
    plants = [
        pictures.built_plant(plant.source, name, emblem)
        for name, region in world.regions.items()
        for plant in region.plants
        if isinstance(plant, Green) and plant.owner == seat
    ]
    yield OpenPile("Plants built", plants, seat=seat)
    claimed = [pictures.un_goal(cards.un_goals[goal]) for goal in world.companies[seat].un_goals]
    yield OpenPile("UN goals", claimed, seat=seat)
    played = [pictures.lobby(cards.lobbies[card]) for player, card in view.lobbies_played if player == seat]
    yield OpenPile("Lobby cards played", played, seat=seat)
