"""The table for Geoengineering 101: three zones on a console, the queue below them, a hand at its edge."""

from collections.abc import Iterator, Sequence

from game.prose import counted, figure, listed
from game.rules.geoengineering import events
from game.rules.geoengineering.moves import Queue, Reveal
from game.rules.geoengineering.pieces import Loss
from game.rules.geoengineering.tracks import ZONES, Hazard
from game.rules.geoengineering.view import GeoView
from game.state import Event
from maps import Board
from scenes.games.geoengineering import pictures, sheets
from scenes.games.geoengineering.console import Console, queue_key
from scenes.games.geoengineering.hands import Hands
from scenes.games.geoengineering.onlookers import OnlookerConsole
from scenes.games.geoengineering.palette import HAZARDS
from scenes.games.geoengineering.tutorial import TUTORIAL
from scenes.games.geoengineering.world import World
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Drag, Gesture, Tap
from scenes.kit.moments import Moment
from scenes.kit.piles import OpenPile
from sprites.effects import Effect
from sprites.piece import Piece, keys_in
from sprites.theme import Emblem

_READING_TIME = 1.3  # seconds
_RUINS: dict[Hazard, Effect] = {
    "heat": "sparkle",
    "cold": "shatter",
    "drought": "shatter",
    "flood": "ripple",
    "storm": "burst",
}


class GeoScene(GameScene[GeoView]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)

    def __init__(self, board: Board, names: Sequence[str], emblems: Sequence[Emblem] = ()) -> None:
        super().__init__(board, names, emblems)
        self._world = World(board, names, self.emblems)
        self._console = Console(board, names, self._world)
        self._hands = Hands(board, names, self._world)

    # Where things lie

    def pieces(self, view: GeoView) -> Iterator[Piece]:
        yield from self._world.pieces(view)
        yield from self._console.pieces(view)
        yield from self._hands.pieces(view)

    def hand(self, view: GeoView) -> Iterator[Piece]:
        return self._hands.on_a_phone(view)

    def for_onlookers(self) -> "GeoScene":
        return GeoOnlookerScene(self.board, self.names, self.emblems)

    # What gestures mean

    def gestures(self, view: GeoView) -> Iterator[Gesture]:
        if view.queue:
            yield Tap(queue_key(view, 0), Reveal(), "Turn it over and run it")
            yield Drag(queue_key(view, 0), "resolved", Reveal())
        for key, kind in zip(keys_in("hand", view.hand), view.hand, strict=True):
            yield Drag(key, "queue", Queue(kind), "Queue it")
            for zone in reversed(ZONES):
                yield Drag(key, zone, Queue(kind, zone), preview=self._world.preview(view, kind, zone))

    # What is said and heard

    def prompt(self, view: GeoView) -> str:
        if view.step == "reveal":
            return "Click the first program in the queue, to turn it over and run it."
        if view.step == "setup":
            return (
                "Queue a secret program: drag it onto a zone if it says “one zone”, or else onto the queue."
            )
        wait = counted(view.wait, "turn")
        return f"Drag a program onto a zone, or the queue if it needs no zone. It runs in {wait}."

    def onlooker_prompt(self, view: GeoView) -> str:
        if view.step == "reveal":
            return "is about to turn over the first program in the queue, and run it."
        if view.step == "setup":
            return "is choosing a secret program for the opening queue."
        return f"is choosing a secret program, which will run in {view.wait} turns."

    def status(self, view: GeoView) -> str:
        if view.step == "setup":
            return f"Setup {view.setup_round} of {view.cards.setup_rounds}"
        return f"Round {view.round} · warming {figure(view.warming, signed=True)}"

    def stats(self, view: GeoView, seat: int) -> Iterator[Stat]:
        if view.regions[seat]:
            yield Stat("globe-hemisphere-west", len(view.regions[seat]), "Regions left")
        else:
            yield Stat("skull", "out", "No regions left")
        queued = sum(each.owner == seat and not each.batch for each in view.queue)
        yield Stat("hourglass-medium", queued, "Programs queued since setup")

    def facts(self, view: GeoView, seat: int) -> Iterator[Stat]:
        yield from self.stats(view, seat)
        yield from sheets.dangers(view, seat)

    def piles(self, view: GeoView) -> Iterator[OpenPile]:
        return sheets.piles(view, self.emblems)

    def marking(self, piece: Piece) -> Marking:
        """A pin on a track would pass for a flag. Queued programs bear emblems, and losses get labels."""
        return None

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Shuffled():
                return Cue("shuffle")
            case events.Ran(_, run):
                return Cue("dice" if run.dice else "program-runs", hold=_READING_TIME)
            case events.Added():
                return Cue("place")
            case events.Warmed():
                return Cue("warming")
            case events.Rebuilt(warming):
                return Cue("toll", f"A new deck: the world now warms by {warming} a turn")
            case events.Ruined(Loss(_, region, hazard)):
                colour, icon = HAZARDS[hazard].colour, HAZARDS[hazard].icon
                ruin = Moment(_RUINS[hazard], f"region/{region}/fate", f"Lost to {hazard}", icon, colour)
                return Cue("region-lost", hold=_READING_TIME, moment=ruin)
            case events.WentOut(seats):
                return Cue("toll", f"No regions left for {listed(self.names[seat] for seat in seats)}")
        return None


class GeoOnlookerScene(GeoScene):
    """The big screen while hands are on phones."""

    def __init__(self, board: Board, names: Sequence[str], emblems: Sequence[Emblem] = ()) -> None:
        super().__init__(board, names, emblems)
        self._onlooker_console = OnlookerConsole(board, names, self._world)

    def pieces(self, view: GeoView) -> Iterator[Piece]:
        if view.open_hands:  # a review needs the edge of the table after all
            yield from super().pieces(view)
            return
        yield from self._world.pieces(view)
        yield from self._onlooker_console.pieces(view)
