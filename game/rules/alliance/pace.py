"""What spares people inputs, curtains and slips at the table. No rule or computer player uses it."""

from collections.abc import Sequence

from game.rules.alliance.checkmate import Reserve, is_checkmate
from game.rules.alliance.grid import tile_name
from game.rules.alliance.legal_moves import deployments, marches_and_attacks
from game.rules.alliance.moves import AllianceMove, EndTurn
from game.rules.alliance.view import AllianceView


def acts_in_the_open(view: AllianceView) -> bool:
    """True while stakes are named, and in each side's first turn, when no card may leave the hand."""
    battle = view.battle
    return battle.step == "stakes" or (battle.step == "fight" and not battle.reserves_may_deploy)


def obvious_move(view: AllianceView, legal: Sequence[AllianceMove]) -> AllianceMove | None:
    """The only legal move. Every card can go wherever any other can, so their number is no secret."""
    return legal[0] if len(legal) == 1 else None


def warning(view: AllianceView, move: AllianceMove) -> str | None:
    """Warn of ending a side's turn with an enemy able to walk in, unless it is too late to stop it."""
    if not isinstance(move, EndTurn) or view.battle.step != "fight" or view.ally_is_next:
        return None
    if not (runners := view.dangers()):
        return None
    field, side, seat = view.field(), view.acting_side, view.to_act
    decks = view.campaign.decks_of(seat) if view.has_reserves(seat) else ()
    hand = tuple(card for deck in decks for card in view.hands[deck])
    orders = marches_and_attacks(field, view.battle, side, view.campaign.commands[seat])
    if not (orders or deployments(field, side, hand)) or is_checkmate(field, side, Reserve(len(hand), hand)):
        return None
    runner = f"{field.unit(runners[0]).name} on {tile_name(runners[0])}"
    return f"{runner} can then walk into your zone and win the battle."
