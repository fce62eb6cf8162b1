"""Pictures of the cards and tiles, for the rulebook and for looking through a pile."""

from collections.abc import Iterator

from game.prose import counted, listed
from game.rules.co2 import actions, wording
from game.rules.co2.constants import GOAL_PRICE, PPM, SOURCES, Fuel, RegionName, Source
from game.rules.co2.pieces import Cards, CompanyGoal, Lobby, Plant, Summit, UnGoal
from scenes.games.co2 import looks, models, tiles
from scenes.games.co2.cards import CARD, GOAL, EventCard, GoalCard, LobbyCard
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.theme import EMBLEMS, Emblem
from sprites.units import Size

_PROJECT, _MODEL = (46, 46), (62, 62)
_UN_GOAL, _SUMMIT, _EVENT, _AGENDA = (98, 24), (82, 74), (130, 46), (62, 22)


class PlantForSale(Look, frozen=True):
    """A plant over its price tag."""

    source: Source
    plant: Plant

    def size(self) -> Size:
        return 82, 100

    def paint(self, canvas: Canvas) -> None:
        canvas.place(drawing(models.GreenPlant(_MODEL, self.source), canvas.scale), (41, 31))
        canvas.place(drawing(looks.PriceTag(self.plant, 0), canvas.scale), (41, 82))


def lobby(card: Lobby) -> Exhibit:
    return Exhibit(LobbyCard(CARD, card), card.name, wording.lobby(card), "Lobby cards")


def company_goal(goal: CompanyGoal) -> Exhibit:
    help_ = f"At the end: {wording.company_goal(goal)}\nOr sell it for {GOAL_PRICE} coins."
    if goal.left_out_with:
        counts = listed([str(players) for players in goal.left_out_with], "or")
        help_ += f"\nIt is left out when the number of players is {counts}."
    return Exhibit(GoalCard(GOAL, goal, 0), goal.name, help_, "Company goals")


def un_goal(goal: UnGoal) -> Exhibit:
    help_ = f"{wording.un_goal(goal)} Claiming it costs 1 cube."
    return Exhibit(tiles.UnCard(_UN_GOAL, goal, None), goal.name, help_, "UN goals")


def summit(tile: Summit) -> Exhibit:
    return Exhibit(models.SummitHall(_SUMMIT, tile), f"{tile.city} summit", wording.summit(tile), "Summits")


def event(cards: Cards, region: RegionName) -> Exhibit:
    disaster = cards.disasters[region]
    look = EventCard(_EVENT, disaster, region, True)
    return Exhibit(look, f"{disaster.name} in {region}", wording.disaster("an"), "Events")


def fossil_plant(fuel: Fuel) -> Exhibit:
    title, help_ = f"{fuel.capitalize()} plant", f"It adds {PPM[fuel]} ppm for as long as it stands."
    return Exhibit(models.FossilPlant(_MODEL, fuel), title, help_, "Projects and fossil plants", own=False)


def green_plant(source: Source, rank: int, plant: Plant) -> Exhibit:
    help_ = (
        f"It costs {counted(plant.coins, 'coin')} and {counted(plant.cubes, 'cube')}, needs "
        f"{plant.cubes} expertise in {source}, and scores {counted(plant.points, 'point')}."
    )
    return Exhibit(
        PlantForSale(source, plant), f"{source.capitalize()} plant {rank + 1}", help_, "Green plants"
    )


def built_plant(source: Source, region: RegionName, owner: Emblem) -> Exhibit:
    return Exhibit(models.GreenPlant(_MODEL, source, owner), f"{source.capitalize()} in {region}")


def gallery(cards: Cards) -> Iterator[Exhibit]:
    for source in SOURCES:
        help_ = f"Installing it costs 1 permit, and gives {wording.gain(actions.BENEFITS[source])}."
        look = tiles.Blueprint(_PROJECT, source)
        yield Exhibit(look, f"{source.capitalize()} project", help_, "Projects and fossil plants", own=False)
    yield from map(fossil_plant, PPM)
    for source in SOURCES:
        yield from (green_plant(source, *each) for each in enumerate(cards.technologies[source].plants))
    yield from map(lobby, cards.lobbies)
    yield from map(company_goal, cards.company_goals)
    yield from map(un_goal, cards.un_goals)
    yield from map(summit, cards.summits)
    yield from (event(cards, region) for region in cards.disasters)
    for agenda in cards.agendas:
        yield Exhibit(looks.Agenda(_AGENDA, agenda), "Agenda", wording.agenda(agenda), "Agendas")


def aliases(cards: Cards) -> dict[str, str]:
    cities = {tile.city: summit(tile).title for tile in cards.summits}
    disasters = {each.name: event(cards, region).title for region, each in cards.disasters.items()}
    return {"the market": "Permit market", **cities, **disasters}


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Lobby cards": [card.name for card in cards.lobbies],
        "Company goals": [goal.name for goal in cards.company_goals],
        "Events": [disaster.name for disaster in cards.disasters.values()],
        "Models": [f"model-{name}" for name in (*SOURCES, *PPM, "works", "summit", "assembly", "ship")],
        "The back of every card": ["back"],
        "A company's stock": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    zones = ("gauge", "region/Africa", "market", "supply/solar", "track/solar", "topic/0/0", "UN", "stock")
    region = ("fossil/North America/1", "demand/North America/2", "agenda/North America")
    return {
        "table": Glimpse(8, marks=(*zones, "card/3", "turn")),
        "region": Glimpse(
            0, (0, 50, 330, 165), (*region, "site/North America/cubes", "permits/North America")
        ),
        "steps": [
            Exhibit(tiles.Blueprint(_PROJECT, "solar"), "Proposed"),
            Exhibit(models.Works(_MODEL, "solar"), "Installed"),
            Exhibit(PlantForSale("solar", cards.technologies["solar"].plants[0]), "The plant"),
            Exhibit(models.GreenPlant(_MODEL, "solar", EMBLEMS[0]), "Built, and yours"),
        ],
        "cards": [
            Exhibit(LobbyCard(CARD, cards.lobbies[0]), "A lobby card"),
            Exhibit(tiles.UnCard(_UN_GOAL, cards.un_goals[0], None), "A UN goal"),
            Exhibit(GoalCard(GOAL, cards.company_goals[0], 0), "A company goal"),
        ],
        "science": Glimpse(18, (620, 270, 420, 256), ("track/biomass", "summit/3")),
        "supply": Glimpse(40, (0, 48, 670, 170), ("green/biomass/0", "fossil/Europe/2", "demand/Europe/3")),
    }
