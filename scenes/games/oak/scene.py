"""The table for Oak Acres: a forest floor round a tree."""

from collections.abc import Iterator

from game.rules.oak import events
from game.rules.oak.pieces import COLOURS, Leaf
from game.rules.oak.view import OakView
from game.state import Event
from scenes.games.oak import gestures, looks, pictures, prompts, seen_leaves, sheets
from scenes.games.oak.layout import Layout
from scenes.games.oak.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Gesture
from scenes.kit.moments import Moment
from scenes.kit.piles import OpenPile
from sprites.effects import Effect
from sprites.piece import Piece
from sprites.theme import Emblem

_READING_TIME = 2.4  # seconds


class OakScene(GameScene[OakView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)
    aliases = staticmethod(pictures.aliases)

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
        round_ = "Last round" if view.last_round else f"Round {view.round}"
        if view.cards.actions_a_turn == 1 or view.step == "over":
            return round_
        return f"{round_}, action {view.actions_taken + 1} of {view.cards.actions_a_turn}"

    def stats(self, view: OakView, seat: int) -> Iterator[Stat]:
        _, covered, lost = view.acorns(seat)
        yield Stat("acorn", view.cards.acorns - covered - lost, "Acorns that may still score")
        yield Stat("stack", covered, "Acorns known to be covered")
        yield Stat("trash", lost, "Acorns lost in the pond")
        yield Stat("magnifying-glass", view.finds(seat), "Finds (acorns of any colour turned up)")

    def facts(self, view: OakView, seat: int) -> Iterator[Stat]:
        yield from self.stats(view, seat)
        yield from sheets.whereabouts(view, seat)

    def piles(self, view: OakView) -> Iterator[OpenPile]:
        return sheets.piles(view)

    def marking(self, piece: Piece) -> Marking:
        """Squirrels leave tracks, and so do leaves that are blown. The labels on them go unmarked."""
        return "tracks" if piece.key.startswith(("squirrel/", "leaf/")) and not piece.fixed else None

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
            case events.Blew(onto=Leaf(_, "acorn", int(seat)), onto_number=number) if seat < len(self.names):
                return Cue("wind", moment=self._about_an_acorn("shatter", f"leaf/{number}", "covered", seat))
            case events.Blew():
                return Cue("wind")
            case events.Drew() | events.Fell():
                return Cue("oak-rustle")
            case events.RescuedAcorn(seat):
                return Cue("shuffle", moment=self._about_an_acorn("sparkle", "pile", "rescued", seat))
            case events.LostAcorn(seat):
                splash = self._about_an_acorn("ripple", "discards", "lost", seat)
                return Cue("oak-splash", f"{self.names[seat]} loses an acorn!", hold=1.2, moment=splash)
            case events.LastRound():
                return Cue("toll", "The last round")
            case events.Revealed():
                return Cue("oak-rustle", "Winter comes", hold=_READING_TIME)
        return None

    def _about_an_acorn(self, effect: Effect, at: str, fate: str, seat: int) -> Moment:
        label = f"{COLOURS[seat].capitalize()} acorn {fate}"
        return Moment(effect, at, label, "acorn", self.emblems[seat].colour, overhead=True)
