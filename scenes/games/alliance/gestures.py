"""Which gesture means which move."""

from collections.abc import Iterator
from itertools import chain

from game.rules.alliance import grid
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
from game.rules.alliance.pieces import DECKS, Card
from game.rules.alliance.view import AllianceView
from maps import Board
from scenes.games.alliance import prompts
from scenes.games.alliance.battlefield import Battlefield, tile_key, verdict
from scenes.games.alliance.units import card_key, deck_key
from scenes.kit.gestures import Button, Drag, Gesture, Tap


def gestures(board: Board, battlefield: Battlefield, view: AllianceView) -> Iterator[Gesture]:
    field, step = view.field(), view.battle.step
    for card in chain(*view.hands):
        yield from _from_the_hand(battlefield, view, card)
    for tile in field.placed:
        yield from _unit_gestures(battlefield, view, field, tile)
    if step == "stakes":
        yield from (Tap(f"muster/{card}", Stake(card), _figures(view, card)) for card in view.enemy_army)
    if step == "prize":
        for card in view.battle.stakes[view.acting_side]:
            yield from (Drag(f"prize/{card}", deck_key(deck), Claim(card, deck), "Add it") for deck in DECKS)
    yield from _buttons(board, view)


def _figures(view: AllianceView, card: Card) -> str:
    unit = view.cards.units[card]
    return f"{unit.category.title()}: attack {unit.attack}, defence {unit.defence}"


def _from_the_hand(battlefield: Battlefield, view: AllianceView, card: Card) -> Iterator[Gesture]:
    key, zone = card_key(card), grid.ZONES[view.acting_side]
    put_back = Drag(key, deck_key(view.campaign.owners[card]), PutBack(card), "Shuffle in")
    if view.battle.step == "redraw":
        yield put_back  # first, as what a touch most likely means
    for tile in TILES:
        preview = battlefield.after_deploying(view, card, tile) if zone >> tile & 1 else ()
        yield Drag(key, tile_key(tile), Deploy(card, tile), preview=preview)
    if view.battle.step != "redraw":
        yield put_back


def _unit_gestures(
    battlefield: Battlefield, view: AllianceView, field: Field, tile: Tile
) -> Iterator[Gesture]:
    card, side = field.placed[tile], field.side(tile)
    key, marches = card_key(card), field.marches(tile)
    if side != view.acting_side:
        yield Drag(key, tile_key(tile), March(card, tile))  # so that touching it gets an answer
        return
    for onto in TILES:
        if marches >> onto & 1:
            note = "Victory" if view.wins_by_marching(card, onto) else ""
            preview = battlefield.after_marching(view, card, onto)
            yield Drag(key, tile_key(onto), March(card, onto), note, preview)
        elif onto != tile:
            yield Drag(key, tile_key(onto), March(card, onto))
    for target in grid.each_of(field.held[1 - side]):
        foe, clash = field.placed[target], field.clash(tile, target)
        preview = battlefield.before_attacking(field, tile, target)
        yield Drag(key, card_key(foe), Attack(card, foe), verdict(clash), preview)


def _buttons(board: Board, view: AllianceView) -> Iterator[Button]:
    zone, owed = board.zone("orders"), len(view.battle.put_back)
    for move, label, icon in (
        (EndTurn(), *prompts.end_of_turn(view)),
        (Redraw(), f"Draw {owed}" if owed else "Keep hand", "cards"),
        (NextBattle(), "Next battle", "flag"),
    ):
        yield Button(move, label, zone.centre, icon, width=zone.width, height=46)
