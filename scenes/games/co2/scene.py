"""The table for CO₂: the world, with the plants standing in its regions."""

from collections.abc import Iterator
from functools import cached_property

from game.prose import counted
from game.rules.co2 import forecast, scoring
from game.rules.co2.view import Co2View
from game.state import Event
from scenes.games.co2 import (
    atmosphere,
    companies,
    cues,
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
    sheets,
    supply,
)
from scenes.games.co2.layout import Layout
from scenes.games.co2.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Gesture
from scenes.kit.piles import OpenPile
from sprites.piece import Piece

_PUBLIC_PARTS = (regions, atmosphere, oceans, supply, expertise_tracks)


class Co2Scene(GameScene[Co2View]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)
    aliases = staticmethod(pictures.aliases)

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
        """A project is pinned when it is proposed or installed. A new plant has its moment's label."""
        return "arrival" if piece.key.startswith("project/") else None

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
        company, at_the_end = view.world.companies[seat], scoring.score_so_far(view.world, seat).total
        yield Stat("star", counted(at_the_end, "point"), "Score with the final scoring")
        yield Stat("coins", company.coins, "Coins")
        yield Stat("cube", company.cubes, "Cubes")
        yield Stat("seal", company.permits, "Permits in stock")

    def facts(self, view: Co2View, seat: int) -> Iterator[Stat]:
        return sheets.facts(view, seat)

    def piles(self, view: Co2View) -> Iterator[OpenPile]:
        return sheets.piles(view, self.emblems)

    def cue(self, event: Event) -> Cue | None:
        return cues.cue(event, self.board, self.emblems)


class Co2OnlookersScene(Co2Scene):
    """Its board has been rearranged by `board_for_onlookers`."""

    def pieces(self, view: Co2View) -> Iterator[Piece]:
        table = Layout(self.board, self.names, self.emblems, view, self._piece_cache)
        for part in _PUBLIC_PARTS:
            yield from part.pieces(table)
        yield from player_area.public_pieces(table)
        yield from companies.pieces(table, self.board.zone("hand"), range(len(self.names)))
        yield from decision_tray.pieces(table)
