"""What the rulebook shows."""

from collections.abc import Iterator

from game.prose import counted, listed
from game.rules.co2 import actions, wording
from game.rules.co2.constants import GOAL_PRICE, PPM, SOURCES, Source
from game.rules.co2.pieces import Cards, Plant
from scenes.games.co2 import looks, models, tiles
from scenes.games.co2.cards import CARD, GOAL, EventCard, GoalCard, LobbyCard
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.theme import EMBLEMS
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


def gallery(cards: Cards) -> Iterator[Exhibit]:
    yield from _tiles(cards)
    for lobby in cards.lobbies:
        yield Exhibit(LobbyCard(CARD, lobby), lobby.name, wording.lobby(lobby), "Lobby cards")
    for goal in cards.company_goals:
        help_ = f"At the end: {wording.company_goal(goal)}\nOr sell it for {GOAL_PRICE} coins."
        if goal.left_out_with:
            counts = listed([str(players) for players in goal.left_out_with], "or")
            help_ += f"\nIt is left out when the number of players is {counts}."
        yield Exhibit(GoalCard(GOAL, goal, 0), goal.name, help_, "Company goals")
    for un_goal in cards.un_goals:
        help_ = f"{wording.un_goal(un_goal)} Claiming it costs 1 cube."
        yield Exhibit(tiles.UnCard(_UN_GOAL, un_goal, None), un_goal.name, help_, "UN goals")
    for summit in cards.summits:
        yield Exhibit(
            models.SummitHall(_SUMMIT, summit), f"{summit.city} summit", wording.summit(summit), "Summits"
        )
    for region, disaster in cards.disasters.items():
        look = EventCard(_EVENT, disaster, region, True)
        yield Exhibit(look, f"{disaster.name} in {region}", wording.disaster("an"), "Events")
    for agenda in cards.agendas:
        yield Exhibit(looks.Agenda(_AGENDA, agenda), "Agenda", wording.agenda(agenda), "Agendas")


def _tiles(cards: Cards) -> Iterator[Exhibit]:
    for source in SOURCES:
        help_ = f"Installing it costs 1 permit, and gives {wording.gain(actions.BENEFITS[source])}."
        look = tiles.Blueprint(_PROJECT, source)
        yield Exhibit(look, f"{source.capitalize()} project", help_, "Projects and fossil plants", own=False)
    for fuel, ppm in PPM.items():
        title, help_ = f"{fuel.capitalize()} plant", f"It adds {ppm} ppm for as long as it stands."
        yield Exhibit(models.FossilPlant(_MODEL, fuel), title, help_, "Projects and fossil plants", own=False)
    for source in SOURCES:
        for place, plant in enumerate(cards.technologies[source].plants, start=1):
            help_ = (
                f"It costs {counted(plant.coins, 'coin')} and {counted(plant.cubes, 'cube')}, needs "
                f"{plant.cubes} expertise in {source}, and scores {counted(plant.points, 'point')}."
            )
            title = f"{source.capitalize()} plant {place}"
            yield Exhibit(PlantForSale(source, plant), title, help_, "Green plants")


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
        "science": Glimpse(15, (620, 270, 420, 256), ("track/biomass", "summit/3")),
        "supply": Glimpse(40, (0, 48, 670, 170), ("green/biomass/0", "fossil/Europe/2", "demand/Europe/3")),
    }
