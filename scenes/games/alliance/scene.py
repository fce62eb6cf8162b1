"""The table for Alliance and Empire: a campaign map between two camps, and a hand at its edge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import ceil

from game.rules.alliance import events, grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import TILES, Tile
from game.rules.alliance.moves import (
    Attack,
    Claim,
    Deploy,
    EndTurn,
    March,
    NextBattle,
    PutBack,
    Redraw,
    Stake,
)
from game.rules.alliance.pieces import DECKS, SIDE_NAMES, Card
from game.rules.alliance.view import AllianceView
from game.state import Event
from maps import Board
from scenes.games.alliance import camps, crib, looks, pictures, prompts, units
from scenes.games.alliance.battlefield import Battlefield, tile_key, verdict
from scenes.games.alliance.tutorial import TUTORIAL
from scenes.games.alliance.units import card_key, deck_key
from scenes.table.game_scene import Cue, GameScene, Stat
from scenes.table.gestures import Button, Drag, Gesture, Tap
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Tag, Words
from sprites.theme import Emblem
from sprites.type import Style

_MUSTER_ROWS = 3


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
        return (("West Africa", "Native America", "Rome") if players == 3 else ("Alliance", "Rome"))[seat]

    # Where things lie

    def pieces(self, view: AllianceView) -> Iterator[Piece]:
        yield from camps.pieces(self.board, view)
        yield from self._battlefield.pieces(view)
        if view.battle.step == "stakes":
            yield from self._muster(view)
        yield from self._prizes(view) if view.battle.step == "prize" else self._hand(view)

    def _muster(self, view: AllianceView) -> Iterator[Piece]:
        """The enemy's cards, spread over the empty board for the acting side to choose from."""
        zone, army = self.board.zone("muster"), view.enemy_army
        across = ceil(len(army) / _MUSTER_ROWS)
        for row in range(_MUSTER_ROWS):
            cards = army[row * across : (row + 1) * across]
            for card, (x, _) in zip(cards, zone.row(len(cards), looks.CARD[0], gap=10), strict=True):
                key, at = f"muster/{card}", (x, zone.at(0, (row + 0.5) / _MUSTER_ROWS)[1])
                home = deck_key(view.campaign.owners[card])
                yield replace(
                    units.reference(view, key, card, units.face(view, card), at), source=home, sink=home
                )
                if card in view.battle.stakes[view.acting_side]:
                    tag = Tag("Named", "flag", theme.GOLD, theme.INK)
                    yield Piece(f"{key}/named", tag, at, part_of=key, fixed=True)

    def _prizes(self, view: AllianceView) -> Iterator[Piece]:
        named = view.battle.stakes[view.acting_side]
        for card, at in zip(named, self.board.zone("hand").row(len(named), looks.CARD[0], 14), strict=True):
            piece = units.reference(view, f"prize/{card}", card, units.face(view, card), at)
            yield replace(piece, source=f"stake/{card}", sink=f"banner/{view.acting_side}", loose=True)

    def _hand(self, view: AllianceView) -> Iterator[Piece]:
        zone, held = self.board.zone("hand"), tuple(chain(*view.hands))
        for card, at in zip(held, zone.row(len(held), looks.CARD[0]), strict=True):
            yield replace(units.card_piece(view, card, units.face(view, card), at), loose=True)
        if view.battle.step in ("truce", "over"):
            words = Words(view.campaign.results[-1].reason, Style(20, theme.TEXT, "italic"), zone.width)
            yield Piece("ending", words, zone.centre)
        elif not held:
            yield from crib.pieces(zone, view.own_side)

    # What gestures mean

    def gestures(self, view: AllianceView) -> Iterator[Gesture]:
        field, step = view.field(), view.battle.step
        for card in chain(*view.hands):
            yield from self._from_the_hand(view, card)
        for tile in field.placed:
            yield from self._orders(view, field, tile)
        if step == "stakes":
            yield from (Tap(f"muster/{card}", Stake(card)) for card in view.enemy_army)
        if step == "prize":
            for card in view.battle.stakes[view.acting_side]:
                yield from (Drag(f"prize/{card}", deck_key(deck), Claim(card, deck)) for deck in DECKS)
        yield from self._buttons(view)

    def _from_the_hand(self, view: AllianceView, card: Card) -> Iterator[Gesture]:
        key, zone = card_key(card), grid.ZONES[view.acting_side]
        put_back = Drag(key, deck_key(view.campaign.owners[card]), PutBack(card), "Shuffle in")
        if view.battle.step == "redraw":
            yield put_back  # first, as what a touch most likely means
        for tile in TILES:
            preview = self._battlefield.after_deploying(view, card, tile) if zone >> tile & 1 else ()
            yield Drag(key, tile_key(tile), Deploy(card, tile), preview=preview)
        if view.battle.step != "redraw":
            yield put_back

    def _orders(self, view: AllianceView, field: Field, tile: Tile) -> Iterator[Gesture]:
        card, side = field.placed[tile], field.side(tile)
        key, marches = card_key(card), field.marches(tile)
        if side != view.acting_side:
            yield Drag(key, tile_key(tile), March(card, tile))  # so that touching it gets an answer
            return
        for onto in TILES:
            if marches >> onto & 1:
                note = "Victory" if view.wins_by_marching(card, onto) else ""
                preview = self._battlefield.after_marching(view, card, onto)
                yield Drag(key, tile_key(onto), March(card, onto), note, preview)
            elif onto != tile:
                yield Drag(key, tile_key(onto), March(card, onto))
        for target in grid.each_of(field.held[1 - side]):
            foe, clash = field.placed[target], field.clash(tile, target)
            preview = self._battlefield.before_attacking(field, tile, target)
            yield Drag(key, card_key(foe), Attack(card, foe), verdict(clash), preview)

    def _buttons(self, view: AllianceView) -> Iterator[Button]:
        zone, owed = self.board.zone("orders"), len(view.battle.put_back)
        for move, label, icon in (
            (EndTurn(), *prompts.end_of_turn(view)),
            (Redraw(), f"Draw {owed}" if owed else "Keep hand", "cards"),
            (NextBattle(), "Next battle", "flag"),
        ):
            yield Button(move, label, zone.centre, icon, width=zone.width, height=46)

    # What is said and heard

    def prompt(self, view: AllianceView) -> str:
        return prompts.prompt(view)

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
