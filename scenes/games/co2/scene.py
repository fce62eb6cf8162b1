"""The table for CO₂: the world, with the plants standing in its regions."""

from collections.abc import Iterator
from functools import cached_property

from game.prose import counted
from game.rules.co2 import events, forecast
from game.rules.co2.constants import PPM
from game.rules.co2.view import Co2View
from game.state import Event
from scenes.games.co2 import (
    atmosphere,
    companies,
    decision_tray,
    expertise_tracks,
    gestures,
    oceans,
    onlookers,
    open_hands,
    pictures,
    player_area,
    prompts,
    regions,
    supply,
)
from scenes.games.co2.layout import Layout
from scenes.games.co2.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Gesture
from sprites.piece import Piece

_PUBLIC_PARTS = (regions, atmosphere, oceans, supply, expertise_tracks)
_DEEDS = ("project/", "green/", "control/", "scientist/", "topic/")
_SOUNDS: dict[type[Event], str] = {
    events.Proposed: "place",
    events.Installed: "switch-on",
    events.Built: "green-power",
    events.Learned: "eureka",
    events.SummitHeld: "ovation",
    events.Claimed: "ovation",
    **dict.fromkeys((events.Assigned, events.Recalled, events.Attended, events.Recruited), "slide"),
    **dict.fromkeys((events.Traded, events.Earned, events.PaidCoins, events.SoldGoal, events.Bid), "coins"),
    **dict.fromkeys((events.Kept, events.Lobbied), "flip"),
    **dict.fromkeys((events.PaidPermit, events.Allotted), "place"),
}


class Co2Scene(GameScene[Co2View]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    figures = staticmethod(pictures.figures)

    @cached_property
    def _piece_cache(self) -> dict[object, tuple[object, list[Piece]]]:
        return {}

    def pieces(self, view: Co2View) -> Iterator[Piece]:
        table = Layout(self.board, self.names, self.emblems, view, self._piece_cache)
        for part in (*_PUBLIC_PARTS, player_area, decision_tray, open_hands):
            yield from part.pieces(table)

    def hand(self, view: Co2View) -> Iterator[Piece]:
        return player_area.phone_hand(Layout(self.board, self.names, self.emblems, view))

    def for_onlookers(self) -> "Co2Scene":
        return Co2OnlookersScene(onlookers.board_for_onlookers(self.board), self.names, self.emblems)

    def marking(self, piece: Piece) -> Marking:
        """Only what a company puts on the map is marked. The desk changes hands with every turn."""
        return "arrival" if piece.look.depth and piece.key.startswith(_DEEDS) else None

    def gestures(self, view: Co2View) -> Iterator[Gesture]:
        return gestures.gestures(Layout(self.board, self.names, self.emblems, view))

    def prompt(self, view: Co2View) -> str:
        return prompts.prompt(view)

    def onlooker_prompt(self, view: Co2View) -> str:
        return prompts.onlooker_prompt(view)

    def status(self, view: Co2View) -> str:
        world = view.world
        if len(world.companies) == 1:
            return f"Beat {counted(world.cards.solo_target, 'point')}"
        if forecast.coming_end(world):
            return "Last decade"
        return f"Decade {world.decade} of {world.schedule.decades}"

    def stats(self, view: Co2View, seat: int) -> Iterator[Stat]:
        company = view.world.companies[seat]
        yield Stat("star", company.points, "Points")
        yield Stat("coins", company.coins, "Coins")
        yield Stat("cube", company.cubes, "Cubes")
        yield Stat("seal", company.permits, "Permits in stock")
        yield Stat("flask", company.scientists, "Scientists in stock")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.DecadeBegan():
                return Cue("toll")  # no banner, so that each fossil plant lands with its own
            case events.Polluted(region, fuel, level):
                return Cue("smokestack", f"{region} burns {fuel}: +{PPM[fuel]}, to {level} ppm", 1.5)
            case events.Threatened(region, True):
                return Cue("siren", f"Disaster strikes {region}", 1.5)
            case events.Threatened(region):
                return Cue("wind", f"{region} is spared a disaster", 1.5)
            case events.Ended(ending):
                return Cue("siren" if ending == "lost" else "toll", events.ENDINGS[ending], 2)
        return Cue(_SOUNDS[type(event)]) if type(event) in _SOUNDS else None


class Co2OnlookersScene(Co2Scene):
    """Its board has been rearranged by `board_for_onlookers`."""

    def pieces(self, view: Co2View) -> Iterator[Piece]:
        table = Layout(self.board, self.names, self.emblems, view, self._piece_cache)
        for part in _PUBLIC_PARTS:
            yield from part.pieces(table)
        yield from player_area.public_pieces(table)
        yield from companies.pieces(table, self.board.zone("hand"), range(len(self.names)))
        yield from decision_tray.pieces(table)
