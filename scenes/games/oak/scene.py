"""The table for Oak Acres: a forest floor round a tree."""

from collections.abc import Iterator

from game.rules.oak import events
from game.rules.oak.pieces import COLOURS
from game.rules.oak.view import OakView
from game.state import Event
from scenes.games.oak import gestures, looks, pictures, prompts, seen_leaves
from scenes.games.oak.layout import Layout
from scenes.games.oak.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Stat
from scenes.kit.gestures import Gesture
from sprites.piece import Piece
from sprites.theme import Emblem

_READING_TIME = 2.4  # seconds


class OakScene(GameScene[OakView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
    figures = staticmethod(pictures.figures)

    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        return looks.EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        return f"{COLOURS[seat].capitalize()} squirrel"

    def pieces(self, view: OakView) -> Iterator[Piece]:
        return Layout(self.board, self.names, view).pieces()

    def gestures(self, view: OakView) -> Iterator[Gesture]:
        return gestures.gestures(self.board, view)

    def prompt(self, view: OakView) -> str:
        return prompts.prompt(view)

    def hand(self, view: OakView) -> Iterator[Piece]:
        return seen_leaves.pieces(self.board, self.names, view)

    def onlooker_prompt(self, view: OakView) -> str:
        return prompts.onlooker_prompt(view)

    def status(self, view: OakView) -> str:
        return "Last round" if view.last_round else f"Round {view.round}"

    def stats(self, view: OakView, seat: int) -> Iterator[Stat]:
        _, covered, lost = view.acorns(seat)
        yield Stat("acorn", view.cards.acorns - covered - lost, "Acorns that may still score")
        yield Stat("stack", covered, "Acorns known to be covered")
        yield Stat("trash", lost, "Acorns lost in the pond")
        yield Stat("magnifying-glass", view.finds(seat), "Finds (acorns of any colour turned up)")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Hopped() | events.Climbed():
                return Cue("oak-scamper")
            case events.Looked():
                return Cue("oak-peek")
            case events.Saw():
                return Cue("oak-peek", hold=_READING_TIME)
            case events.Turned(_, leaf) | events.Raided(_, leaf):
                return Cue({"acorn": "oak-acorn", "grey": "oak-chatter"}.get(leaf.icon, "flip"), hold=0.8)
            case events.Blew():
                return Cue("wind")
            case events.Drew() | events.Fell():
                return Cue("oak-rustle")
            case events.RescuedAcorn():
                return Cue("shuffle")
            case events.LostAcorn(seat):
                return Cue("oak-splash", f"{self.names[seat]} loses an acorn!", hold=1.2)
            case events.LastRound():
                return Cue("toll", "The last round")
            case events.Revealed():
                return Cue("oak-rustle", "Winter comes", hold=_READING_TIME)
        return None
