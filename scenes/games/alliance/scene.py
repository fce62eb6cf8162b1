"""The table for Alliance and Empire: a campaign map between two camps, and a hand at its edge."""

from collections.abc import Iterator, Sequence

from game.rules.alliance import events
from game.rules.alliance.pieces import SIDE_NAMES
from game.rules.alliance.view import AllianceView
from game.state import Event
from maps import Board
from scenes.games.alliance import camps, gestures, hands, looks, pictures, prompts
from scenes.games.alliance.battlefield import Battlefield
from scenes.games.alliance.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Stat
from scenes.kit.gestures import Gesture
from sprites.piece import Piece
from sprites.theme import Emblem


class AllianceScene(GameScene[AllianceView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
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
        campaign, decks = view.campaign, view.campaign.decks_of(seat)
        army = campaign.commands[seat]
        yield Stat("sword", len(army.intersection(view.battle.placed.values())), "Units on the board")
        yield Stat("hand", sum(view.hand_sizes[deck] for deck in decks), "Cards in hand")
        yield Stat("skull", len(army.intersection(view.battle.graveyard)), "Units lost")
        if campaign.battles > 1:
            yield Stat("trophy", campaign.wins(campaign.side_of(seat)), "Battles won")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Dealt(battle, first):
                lead_in = f"Battle {battle}" if battle else "The coin falls"
                return Cue("shuffle", f"{lead_in}: {SIDE_NAMES[first]} goes first")
            case events.Staked() | events.Redrew():
                return Cue("flip")
            case events.ShuffledIn():
                return Cue("shuffle")
            case events.Deployed():
                return Cue("place")
            case events.Marched(category=category):
                return Cue("hoofbeats" if category == "cavalry" else "tramp")
            case events.Fought(category=category, clash=clash):
                blow = "bowshot" if category == "ranged" else "sword-clash"
                return Cue(blow if clash.target_falls else "shield-thud", hold=0.7)
            case events.Threatened():
                return Cue("war-drum")
            case events.BattleEnded(result):
                return Cue("war-horn", result.reason, hold=2.5)
            case events.Claimed():
                return Cue("coins")
        return None
