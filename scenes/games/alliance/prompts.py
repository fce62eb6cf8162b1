"""What the table asks of the seat that is to act."""

from game.prose import counted
from game.rules.alliance.pieces import ALLIANCE
from game.rules.alliance.view import AllianceView


def prompt(view: AllianceView) -> str:
    battle, side = view.battle, view.acting_side
    match battle.step:
        case "stakes":
            wanted = counted(view.stakes_wanted, "more card" if battle.stakes[side] else "enemy card")
            return f"Name your stakes: click {wanted}. Win this battle, and you keep one."
        case "vanguard":
            wanted = counted(view.vanguard_wanted, "more unit" if view.field().held[side] else "unit")
            zone = f"your zone, on the {'left' if side == ALLIANCE else 'right'}"
            if view.ally_is_next:
                return f"Drag {wanted} into {zone}, or leave the rest to your ally."
            return f"Drag {wanted} into {zone}."
        case "redraw":
            left = counted(view.redraws_left, "more card" if battle.put_back else "card")
            otherwise = "draw now" if battle.put_back else "keep your hand"
            return f"You go second, so you may redraw {left}: drag one to its own deck, or {otherwise}."
        case "prize":
            return "You won the battle. Drag one of the cards that you named to a deck of yours."
        case "truce":
            return "The battle is drawn, and nobody takes a card. Begin the next one."
    return _fight_prompt(view)


def onlooker_prompt(view: AllianceView) -> str:
    """What the acting seat is doing, in words that follow its name."""
    match view.battle.step:
        case "stakes":
            return f"is naming {counted(view.stakes_wanted, 'enemy card')} to fight for."
        case "vanguard":
            return "is deploying the units that will begin the battle."
        case "redraw":
            return "goes second, and is choosing whether to redraw any cards."
        case "prize":
            return "won the battle, and is choosing an enemy card to keep."
        case "truce":
            return "is about to begin the next battle, as this one is drawn."
    field = view.field()
    if winners := view.winners():
        return f"can win now with {field.name_and_tile(winners[0])}."
    if view.drawn_if_quiet:
        return "has the last quiet turn before the battle is drawn."
    if runners := view.dangers():
        who = field.name_and_tile(runners[0]) if len(runners) == 1 else f"{len(runners)} enemies"
        return f"is under threat: {who} can reach the zone and win."
    if view.has_reserves(view.to_act):
        return "is moving, attacking and deploying units."
    return "is moving and attacking."


def end_of_turn(view: AllianceView) -> tuple[str, str]:
    """The button's label and icon. One click can lose the battle, so then it looks different."""
    if view.ally_is_next:
        return "Ally's turn", "check-bold"
    if view.dangers():
        return "End anyway", "warning"
    return "End turn", "check-bold"


def _fight_prompt(view: AllianceView) -> str:
    field, battle, ours = view.field(), view.battle, view.commanded()
    if winners := view.winners():
        return f"{field.name_and_tile(winners[0])} can win now. Move it into the enemy's zone."
    if view.drawn_if_quiet:
        return "The last quiet turn! Destroy, deploy or advance farther, or the battle is drawn."
    if runners := [field.name_and_tile(tile) for tile in view.dangers()]:
        who, them = (runners[0], "it") if len(runners) == 1 else (f"{len(runners)} enemies", "them")
        if view.ally_is_next:
            return f"{who} can reach your zone! You or your ally must destroy or block {them}."
        return f"{who} can reach your zone! Destroy or block {them} before you end your turn."
    choices = []
    if any(map(battle.may_march, ours)):
        choices.append("drag a unit to a tile or onto an enemy")
    elif any(map(view.can_attack, ours)):
        choices.append("drag a unit onto an enemy")
    if view.has_reserves(view.to_act):
        choices.append("deploy a card")
    if not choices:
        return "Your units have done all they can. End your turn."
    return f"{', '.join(choices)}, or end your turn.".capitalize()
