"""The table for Alliance and Empire: a campaign map between two camps, and a hand at its edge."""

from collections.abc import Iterator, Sequence

from game.rules.alliance.view import AllianceView
from game.state import Event
from maps import Board
from scenes.games.alliance import camps, cues, gestures, hands, looks, onlookers, pictures, prompts, sheets
from scenes.games.alliance.battlefield import Battlefield
from scenes.games.alliance.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, Framing, GameScene, Marking, Stat
from scenes.kit.gestures import Button, Gesture
from scenes.kit.piles import OpenPile
from sprites.piece import Piece
from sprites.theme import Emblem


class AllianceScene(GameScene[AllianceView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)

    def __init__(self, board: Board, names: Sequence[str]) -> None:
        super().__init__(board, names)
        self._battlefield = Battlefield(board)

    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        return looks.EMBLEMS[seat] if players == 3 else looks.SIDE_EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        roles = ("West Africa", "Native America", "Rome") if players == 3 else ("Alliance", "Rome")
        return roles[seat]

    def pieces(self, view: AllianceView) -> Iterator[Piece]:
        yield from camps.pieces(self.board, view)
        yield from self._battlefield.pieces(view)
        yield from hands.pieces(self.board, view)

    def hand(self, view: AllianceView) -> Iterator[Piece]:
        return hands.phone_hand(self.board, view, self.names)

    def gestures(self, view: AllianceView) -> Iterator[Gesture]:
        return gestures.gestures(self.board, self._battlefield, view)

    def prompt(self, view: AllianceView) -> str:
        return prompts.prompt(view)

    def onlooker_prompt(self, view: AllianceView) -> str:
        return prompts.onlooker_prompt(view)

    def status(self, view: AllianceView) -> str:
        campaign, battle = view.campaign, view.battle
        if battle.step in ("prize", "truce", "over"):
            number, stage = len(campaign.results), f"Round {campaign.results[-1].rounds}"
        else:
            number = len(campaign.results) + 1
            stage = f"Round {battle.round}" if battle.step == "fight" else "Setting up"
        return stage if campaign.battles == 1 else f"Battle {number} of {campaign.battles} · {stage}"

    def stats(self, view: AllianceView, seat: int) -> Iterator[Stat]:
        return sheets.stats(view, seat)

    def facts(self, view: AllianceView, seat: int) -> Iterator[Stat]:
        return sheets.facts(view, seat)

    def piles(self, view: AllianceView) -> Iterator[OpenPile]:
        return sheets.piles(view)

    def marking(self, piece: Piece) -> Marking:
        """A deployed unit gets a pin. The cues mark each move's route, and where a unit fell."""
        deployed = isinstance(piece.look, looks.Counter) and not piece.key.startswith("muster/")
        return "arrival" if deployed else None

    def cue(self, event: Event) -> Cue | None:
        return cues.cue(self._battlefield, event)

    def for_onlookers(self) -> "AllianceScene":
        return AllianceOnlookersScene(self.board, self.names)


class AllianceOnlookersScene(AllianceScene):
    """The big screen while hands are on phones. During a battle the board takes the room of the hand."""

    def framing(self, view: AllianceView) -> Framing | None:
        return onlookers.close_up(self.board) if onlookers.is_close_up(view) else None

    def pieces(self, view: AllianceView) -> Iterator[Piece]:
        if onlookers.is_close_up(view):
            yield from self._battlefield.pieces(view)
            yield from onlookers.strip(self.board, view)
        else:
            yield from super().pieces(view)

    def gestures(self, view: AllianceView) -> Iterator[Gesture]:
        for gesture in super().gestures(view):
            if isinstance(gesture, Button) and onlookers.is_close_up(view):
                yield onlookers.in_the_strip(self.board, gesture)
            else:
                yield gesture
