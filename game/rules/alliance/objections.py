"""Why a move is refused."""

from game.prose import counted, listed
from game.rules.alliance import grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import Tile, Tiles, tile_name
from game.rules.alliance.moves import AllianceMove, Attack, Claim, Deploy, EndTurn, March, PutBack, Stake
from game.rules.alliance.pieces import DECK_NAMES, Card
from game.rules.alliance.view import AllianceView
from game.rules.alliance.wording import attack_rule, march_rule

_NO_SUCH_TILE = "That is not a tile of the board."


def objection(view: AllianceView, move: AllianceMove) -> str:
    match move, view.battle.step:
        case Stake(card), "stakes" if card in view.battle.stakes[view.acting_side]:
            return f"You have already named {view.cards.name(card)}."
        case Stake(), "stakes":
            return "Your stakes must be cards of the other side's decks."
        case Deploy(card, tile), "vanguard" | "fight":
            return _not_held(view, card) or _against_deploying(view, tile)
        case PutBack(card), "redraw":
            return _not_held(view, card) or _due(view)
        case PutBack(), "vanguard" | "fight" if not view.cards.redraws:
            return "Nobody may swap cards in this variant."
        case PutBack(), "vanguard" | "fight":
            return "Only the side that goes second may swap cards, once, just before the first turn."
        case March() | Attack(), "vanguard" | "redraw":
            return f"No unit moves or attacks until the battle begins. {_due(view)}"
        case March(card, tile), "fight":
            return _not_ready(view, card) or _against_marching(view, card, tile)
        case Attack(card, target), "fight":
            return _not_ready(view, card) or _against_attacking(view, card, target)
        case EndTurn(), "vanguard":
            units = counted(view.field().held[view.acting_side].bit_count() + view.vanguard_wanted, "unit")
            return f"Your side must have {units} on the board before you go on."
        case Claim(card), "prize" if card in view.battle.stakes[view.acting_side]:
            return "A card that you win goes into a deck of your own side."
    return _due(view)


def _due(view: AllianceView) -> str:
    stakes = view.cards.stakes
    prize = "the card" if stakes == 1 else f"one of the {stakes} cards"
    return {
        "stakes": f"First each side names {stakes} of the other's cards as its stakes.",
        "vanguard": f"First each side deploys {counted(view.cards.opening_units, 'unit')} in its own zone.",
        "redraw": "First the second side may shuffle cards back and draw new ones.",
        "fight": "The battle has begun: you may deploy, move, attack or end your turn.",
        "prize": f"The battle is over. Take {prize} that you named.",
        "truce": "The battle was drawn, so nobody takes a card. Begin the next one.",
    }[view.battle.step]


def _not_held(view: AllianceView, card: Card) -> str | None:
    if not any(card in hand for hand in view.hands):
        return "That card is not in your hand."
    if view.campaign.owners[card] not in view.campaign.decks_of(view.to_act):
        return f"{view.cards.name(card)} is in your ally's hand, and each ally plays its own cards."
    return None


def _against_deploying(view: AllianceView, tile: Tile) -> str:
    if view.battle.step == "fight" and not view.battle.reserves_may_deploy:
        return "The rest of your hand may be deployed from your second turn."
    if tile not in grid.TILES:
        return _NO_SUCH_TILE
    if not grid.ZONES[view.acting_side] >> tile & 1:
        return f"Units are deployed in your own zone, {_span(grid.ZONES[view.acting_side])}."
    return _taken(view.field(), tile)


def _span(zone: Tiles) -> str:
    tiles = grid.each_of(zone)
    return f"the tiles from {tile_name(tiles[0])} to {tile_name(tiles[-1])}"


def _taken(field: Field, tile: Tile) -> str:
    return f"{field.unit(tile).name} stands on {tile_name(tile)}, and a tile holds one unit."


def _not_ready(view: AllianceView, card: Card) -> str | None:
    if card not in view.battle.placed.values():
        return "That unit is not on the board."
    name, deck = view.cards.name(card), view.campaign.owners[card]
    if view.campaign.sides[card] != view.acting_side:
        return f"{name} is an enemy. To attack it, take one of your own units to it."
    if deck not in view.campaign.decks_of(view.to_act):
        return f"{name} is of the {DECK_NAMES[deck]} deck, and each ally moves its own units."
    if card in view.battle.arrived:
        return f"{name} was deployed this turn, so it can neither move nor attack until your next."
    if card in view.battle.attacked:
        return f"{name} has attacked. A unit attacks once a turn, and cannot move afterwards."
    return None


def _against_marching(view: AllianceView, card: Card, tile: Tile) -> str:
    field, unit = view.field(), view.cards.units[card]
    if card in view.battle.marched:
        return f"{unit.name} has already moved, and a unit moves once a turn."
    if tile not in grid.TILES:
        return _NO_SUCH_TILE
    if tile in field.placed:
        return _taken(field, tile)
    if grid.reach(unit.category, view.acting_side, field.tile_of(card), grid.EVERYWHERE) >> tile & 1:
        steps = counted(grid.STEPS[unit.category], "step")
        return f"No unit passes through another, and {unit.name} has no clear way there in {steps}."
    return march_rule(unit.category)


def _against_attacking(view: AllianceView, card: Card, target: Card) -> str:
    unit = view.cards.units[card]
    if target not in view.battle.placed.values():
        return "That target is not on the board."
    if view.campaign.sides[target] == view.acting_side:
        return f"{view.cards.name(target)} is on your own side."
    if unit.category == "ranged" and card in view.battle.marched:
        return f"{unit.name} has moved, and a Ranged unit cannot move and attack in one turn."
    if unit.category == "ranged":
        field = view.field()
        away = grid.distance(field.tile_of(card), field.tile_of(target))
        miss = f"is {away} tiles away" if away > unit.range else "is not on one of those lines"
        rule = f"{unit.name} shoots up to {counted(unit.range, 'tile')} ahead, behind or diagonally"
        return f"{rule}, and {view.cards.name(target)} {miss}."
    return attack_rule(unit.category) + _way_to_attack(view, card, target)


def _way_to_attack(view: AllianceView, card: Card, target: Card) -> str:
    if not view.battle.may_march(card):
        return ""
    field = view.field()
    marches, aimed = grid.each_of(field.marches(field.tile_of(card))), field.tile_of(target)
    if stands := [tile_name(tile) for tile in marches if aimed in view.attacks_after_marching(card, tile)]:
        return f" Move it to {listed(stands, 'or')} first."
    return f" It cannot get at {view.cards.name(target)} this turn."
