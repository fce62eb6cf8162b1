"""The table for Subastral: clouds across the sky, journals on the desk, a hand at its edge."""

from collections.abc import Iterator

from game.prose import in_words
from game.rules.subastral import events, scoring
from game.rules.subastral.view import SubastralView
from game.state import Event
from scenes.games.subastral import gestures, hands, journals, onlookers, pictures, prompts, sheets, sky
from scenes.games.subastral.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Gesture
from scenes.kit.moments import Moment
from scenes.kit.piles import OpenPile
from sprites.piece import Piece


class SubastralScene(GameScene[SubastralView]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)
    aliases = staticmethod(pictures.aliases)

    def pieces(self, view: SubastralView) -> Iterator[Piece]:
        yield from journals.pieces(self.board, self.names, self.emblems, view)
        yield from sky.pieces(self.board, view)
        yield from hands.pieces(self.board, self.names, view)
        if view.waiting:
            yield from hands.tray(self.board, self.names, view)

    def gestures(self, view: SubastralView) -> Iterator[Gesture]:
        return gestures.gestures(self.board, view)

    def prompt(self, view: SubastralView) -> str:
        return prompts.prompt(view)

    def hand(self, view: SubastralView) -> Iterator[Piece]:
        return hands.held(self.board, view)

    def for_onlookers(self) -> "SubastralScene":
        return SubastralOnlookerScene(self.board, self.names, self.emblems)

    def onlooker_prompt(self, view: SubastralView) -> str:
        return prompts.onlooker_prompt(view)

    def status(self, view: SubastralView) -> str:
        if view.last_round is None:
            return f"Round {view.round}"
        return "Last round" if view.round == view.last_round else f"Round {view.round} of {view.last_round}"

    def stats(self, view: SubastralView, seat: int) -> Iterator[Stat]:
        sizes = view.pile_sizes(seat)
        yield Stat("trophy", scoring.score(sizes).total, "Score so far")
        yield Stat("hand", view.hand_sizes[seat], "Cards in hand")
        yield Stat("notebook", sum(sizes), "Cards in the journal")

    def facts(self, view: SubastralView, seat: int) -> Iterator[Stat]:
        return sheets.facts(view, seat)

    def piles(self, view: SubastralView) -> Iterator[OpenPile]:
        return sheets.piles(view)

    def marking(self, piece: Piece) -> Marking:
        """A hand is kept sorted, so which of its cards is new says nothing."""
        return None if piece.key.startswith("hand/") else super().marking(piece)

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Played():
                return Cue("place")
            case events.Took():
                return Cue("slide")
            case events.StartedPile(seat, _, place, last=True):
                at = f"journal/{seat}/{place}/0"
                words = f"All {in_words(place)} biomes"
                return Cue("eureka", moment=Moment("sparkle", at, words, "globe-hemisphere-west"))
            case events.StartedPile():
                return Cue("pencil")
            case events.Drew() | events.Refilled():
                return Cue("flip")
            case events.EndCardDrawn():
                return Cue(
                    "toll",
                    "The game-end card! This round, then one more.",
                    moment=Moment("ripple", "deck", "End card drawn", "hourglass"),
                )
            case events.LastRound():
                return Cue("toll", "The last round")
        return None


class SubastralOnlookerScene(SubastralScene):
    """The big screen while hands are on phones."""

    def pieces(self, view: SubastralView) -> Iterator[Piece]:
        if view.open_hands:  # a review needs the edge of the desk after all
            yield from super().pieces(view)
            return
        yield from onlookers.pieces(self.board, self.names, self.emblems, view)
        yield from sky.pieces(self.board, view)
        if view.waiting:
            yield from hands.tray(self.board, self.names, view)
