"""The table for Alliance and Empire: a campaign map between two camps, and a hand at its edge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import ceil

from game.prose import counted
from game.rules.alliance import events, grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import TILES, Tile, tile_name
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
from game.rules.alliance.pieces import DECKS, DECKS_OF, SIDE_NAMES, STAKES, VANGUARD, Card, Pile
from game.rules.alliance.view import AllianceView
from game.state import Event
from maps import Board
from scenes.games.alliance import camps, crib, looks, units
from scenes.games.alliance.battlefield import Battlefield, tile_key, verdict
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
        zone, army = self.board.zone("muster"), _enemy_army(view)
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
            yield from crib.pieces(zone, None if view.seat is None else view.campaign.side_of(view.seat))

    # What gestures mean

    def gestures(self, view: AllianceView) -> Iterator[Gesture]:
        field, step = view.field(), view.battle.step
        for card in chain(*view.hands):
            yield from self._from_the_hand(view, card)
        for tile in field.placed:
            yield from self._orders(view, field, tile)
        if step == "stakes":
            yield from (Tap(f"muster/{card}", Stake(card)) for card in _enemy_army(view))
        if step == "prize":
            for card in view.battle.stakes[view.acting_side]:
                yield from (Drag(f"prize/{card}", deck_key(deck), Claim(card, deck)) for deck in DECKS)
        yield from self._buttons(view)

    def _from_the_hand(self, view: AllianceView, card: Card) -> Iterator[Gesture]:
        key, zone = card_key(card), grid.ZONES[view.acting_side]
        if view.battle.step == "redraw":
            yield Drag(key, deck_key(view.campaign.owners[card]), PutBack(card), "Shuffle in")
        for tile in TILES:
            preview = self._battlefield.after_deploying(view, card, tile) if zone >> tile & 1 else ()
            yield Drag(key, tile_key(tile), Deploy(card, tile), preview=preview)

    def _orders(self, view: AllianceView, field: Field, tile: Tile) -> Iterator[Gesture]:
        card, side = field.placed[tile], field.side(tile)
        key, marches = card_key(card), field.marches(tile)
        if side != view.acting_side:
            yield Drag(key, tile_key(tile), March(card, tile))  # so that touching it gets an answer
            return
        for onto in TILES:
            if marches >> onto & 1:
                note = "Victory" if grid.ZONES[1 - side] >> onto & 1 else ""
                preview = self._battlefield.after_marching(view, field, tile, onto)
                yield Drag(key, tile_key(onto), March(card, onto), note, preview)
            elif onto != tile:
                yield Drag(key, tile_key(onto), March(card, onto))
        for target in grid.each_of(field.held[1 - side]):
            foe = field.placed[target]
            yield Drag(key, card_key(foe), Attack(card, foe), verdict(field.clash(tile, target)))

    def _buttons(self, view: AllianceView) -> Iterator[Button]:
        zone, owed = self.board.zone("orders"), len(view.battle.put_back)
        ending = "Ally's turn" if view.battle.step == "vanguard" else "End turn"
        for move, label, icon in (
            (EndTurn(), ending, "check-bold"),
            (Redraw(), f"Draw {owed}" if owed else "Keep hand", "cards"),
            (NextBattle(), "Next battle", "flag"),
        ):
            yield Button(move, label, zone.centre, icon, width=zone.width, height=46)

    # What is said and heard

    def prompt(self, view: AllianceView) -> str:
        battle, side = view.battle, view.acting_side
        match battle.step:
            case "stakes":
                wanted = counted(STAKES - len(battle.stakes[side]), "enemy card")
                return f"Click {wanted} to name as stakes. Win this battle, and you keep one."
            case "vanguard":
                wanted = counted(VANGUARD - view.field().held[side].bit_count(), "unit")
                shared = view.to_act + 1 in view.campaign.seats_of(side)
                zone = f"your zone, on the {('left', 'right')[side]}"
                return f"Drag {wanted} into {zone}{', or leave the rest to your ally' * shared}."
            case "redraw":
                left = counted(view.campaign.redraws(view.to_act) - len(battle.put_back), "card")
                otherwise = "draw now" if battle.put_back else "keep your hand"
                return f"You go second, so you may redraw {left}: drag one to its deck, or {otherwise}."
            case "prize":
                return "You won the battle. Drag one of the cards that you named to a deck of yours."
            case "truce":
                return "The battle is drawn, and nobody takes a card. Begin the next one."
        return _orders_prompt(view)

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
                return Cue("shuffle", f"Battle {battle}: {SIDE_NAMES[first]} goes first")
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


def _enemy_army(view: AllianceView) -> Pile:
    return view.campaign.army(*DECKS_OF[1 - view.acting_side])


def _called(field: Field, tile: Tile) -> str:
    return f"{field.unit(tile).name} on {tile_name(tile)}"


def _orders_prompt(view: AllianceView) -> str:
    field, battle, side = view.field(), view.battle, view.acting_side
    decks = view.campaign.decks_of(view.to_act)
    ours = {tile: card for tile, card in field.placed.items() if card in view.campaign.commands[view.to_act]}
    for tile in field.runners(side):
        if tile in ours and battle.may_march(ours[tile]):
            return f"{_called(field, tile)} can win now. Move it into the enemy's zone."
    if runners := [_called(field, tile) for tile in field.runners(1 - side)]:
        who = runners[0] if len(runners) == 1 else f"{len(runners)} enemies"
        return f"{who} can reach your zone! Destroy or block before you end your turn."
    choices = []
    if any(battle.may_march(card) for card in ours.values()):
        choices.append("drag a unit to a tile or onto an enemy")
    elif any(
        field.targets(tile) and battle.may_attack(card, field.unit(tile).category == "ranged")
        for tile, card in ours.items()
    ):
        choices.append("drag a unit onto an enemy")
    if battle.reserves_may_deploy and any(view.hand_sizes[deck] for deck in decks):
        choices.append("deploy a card")
    if not choices:
        return "Your units have done all they can. End your turn."
    return f"{', '.join(choices)}, or end your turn.".capitalize()
