"""What is on each seat's sheet, and the piles that can be looked through."""

from collections.abc import Iterator

from game.rules.alliance.grid import ROWS, ZONE_ROWS
from game.rules.alliance.pieces import DECK_NAMES, DECKS, SIDE_NAMES, SIDES, Pile
from game.rules.alliance.view import AllianceView
from scenes.games.alliance import pictures, units
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def stats(view: AllianceView, seat: int) -> Iterator[Stat]:
    campaign, battle = view.campaign, view.battle
    army = campaign.commands[seat]
    in_hand = sum(view.hand_sizes[deck] for deck in campaign.decks_of(seat))
    yield Stat("sword", len(army.intersection(battle.placed.values())), "Units on the board")
    yield Stat("hand", in_hand + len(army.intersection(battle.left_in_hand)), "Cards in hand")
    yield Stat("skull", len(army.intersection(battle.graveyard)), "Units lost")
    if campaign.battles > 1:
        yield Stat("trophy", campaign.wins(campaign.side_of(seat)), "Battles won")


def facts(view: AllianceView, seat: int) -> Iterator[Stat]:
    side = view.campaign.side_of(seat)
    size, enemy_zone = view.army_size(side), ROWS - ZONE_ROWS
    yield from stats(view, seat)
    yield Stat("users-three", f"{size - len(view.fallen(side))} of {size}", "The side's army still alive")
    yield Stat("crosshair", len(view.fallen(1 - side)), "Enemy units fallen")
    yield Stat("flag", enemy_zone - view.battle.farthest[side], "Rows short of the zone, at its nearest")


def piles(view: AllianceView) -> Iterator[OpenPile]:
    def exhibits(pile: Pile) -> list[Exhibit]:
        return [pictures.exhibit(view.cards, card, view.campaign.owners[card]) for card in pile]

    for side in SIDES:
        note = f"It began this battle with {view.army_size(side)} units."
        yield OpenPile(f"Lost by {SIDE_NAMES[side]}", exhibits(view.fallen(side)), note, f"graveyard/{side}")
    for deck in DECKS:
        unseen = view.unseen(deck)
        hidden = len(unseen) - view.deck_sizes[deck]
        note = f"The hidden hand holds {hidden} of these." if hidden else "Nobody draws during a battle."
        seat = next(each for each in range(view.campaign.players) if deck in view.campaign.decks_of(each))
        yield OpenPile(f"{DECK_NAMES[deck]} deck", exhibits(unseen), note, units.deck_key(deck), seat)
    for side in SIDES:
        if named := view.battle.stakes[side]:
            note = "It keeps one of these if it wins the battle."
            yield OpenPile(f"Named by {SIDE_NAMES[side]}", exhibits(named), note, f"stakes/{side}")
