"""What the table asks of the seat that is to act."""

from game.prose import counted
from game.rules.alliance.field import Field
from game.rules.alliance.grid import Tile, tile_name
from game.rules.alliance.pieces import STAKES, VANGUARD
from game.rules.alliance.view import AllianceView


def prompt(view: AllianceView) -> str:
    battle, side = view.battle, view.acting_side
    match battle.step:
        case "stakes":
            named = len(battle.stakes[side])
            wanted = counted(STAKES - named, "more card" if named else "enemy card")
            return f"Name your stakes: click {wanted}. Win this battle, and you keep one."
        case "vanguard":
            wanted = counted(VANGUARD - view.field().held[side].bit_count(), "unit")
            zone = f"your zone, on the {('left', 'right')[side]}"
            return f"Drag {wanted} into {zone}{', or leave the rest to your ally' * _ally_is_next(view)}."
        case "redraw":
            left = counted(view.campaign.redraws(view.to_act) - len(battle.put_back), "card")
            otherwise = "draw now" if battle.put_back else "keep your hand"
            return f"You go second, so you may redraw {left}: drag one to its deck, or {otherwise}."
        case "prize":
            return "You won the battle. Drag one of the cards that you named to a deck of yours."
        case "truce":
            return "The battle is drawn, and nobody takes a card. Begin the next one."
    return _orders_prompt(view)


def end_of_turn(view: AllianceView) -> tuple[str, str]:
    """The button's label and icon. One click can lose the battle, so then it looks different."""
    if _ally_is_next(view):
        return "Ally's turn", "check-bold"
    if view.field().runners(1 - view.acting_side) and not view.battle.drawn_if_quiet:
        return "End anyway", "warning"
    return "End turn", "check-bold"


def _ally_is_next(view: AllianceView) -> bool:
    ally = view.to_act + 1
    if ally not in view.campaign.seats_of(view.acting_side):
        return False
    return view.battle.step == "vanguard" or view.has_forces(ally)


def _called(field: Field, tile: Tile) -> str:
    return f"{field.unit(tile).name} on {tile_name(tile)}"


def _orders_prompt(view: AllianceView) -> str:
    field, battle, side = view.field(), view.battle, view.acting_side
    decks = view.campaign.decks_of(view.to_act)
    ours = {tile: card for tile, card in field.placed.items() if card in view.campaign.commands[view.to_act]}
    for tile in field.runners(side):
        if tile in ours and battle.may_march(ours[tile]):
            return f"{_called(field, tile)} can win now. Move it into the enemy's zone."
    if battle.drawn_if_quiet:
        return "The last quiet turn! Destroy, deploy or advance farther, or the battle is drawn."
    if runners := [_called(field, tile) for tile in field.runners(1 - side)]:
        who = runners[0] if len(runners) == 1 else f"{len(runners)} enemies"
        if _ally_is_next(view):
            return f"{who} can reach your zone! You or your ally must destroy or block."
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
