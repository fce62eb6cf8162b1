"""What spares people inputs, curtains and slips at the table. No rule or computer player uses it."""

from collections.abc import Sequence

from game.rules.alliance.checkmate import Reserve, is_checkmate
from game.rules.alliance.legal_moves import deployments, marches_and_attacks
from game.rules.alliance.moves import AllianceMove, Deploy, EndTurn
from game.rules.alliance.view import AllianceView


def acts_in_the_open(view: AllianceView) -> bool:
    """True while stakes are named, and in each side's first turn, when no card may leave the hand."""
    battle = view.battle
    return battle.step == "stakes" or (battle.step == "fight" and not battle.reserves_may_deploy)


def obvious_move(view: AllianceView, legal: Sequence[AllianceMove]) -> AllianceMove | None:
    """The only legal move. Every card can go wherever any other can, so their number is no secret."""
    return legal[0] if len(legal) == 1 else None


def warning(view: AllianceView, move: AllianceMove) -> str | None:
    """Warn of a move that lets the enemy into the zone, unless it is too late to stop that."""
    if isinstance(move, Deploy):
        return _deployment_warning(view, move)
    if isinstance(move, EndTurn) and view.battle.step == "fight" and not view.ally_is_next:
        return _end_of_turn_warning(view)
    return None


def _deployment_warning(view: AllianceView, move: Deploy) -> str | None:
    if (rider := view.rush_allowed_by(move)) is None:
        return None
    return f"{view.field().name_and_tile(rider)} can then win with a rush that your first units cannot stop."


def _end_of_turn_warning(view: AllianceView) -> str | None:
    if not (runners := view.dangers()):
        return None
    field, side, seat = view.field(), view.acting_side, view.to_act
    decks = view.campaign.decks_of(seat) if view.has_reserves(seat) else ()
    hand = tuple(card for deck in decks for card in view.hands[deck])
    orders = marches_and_attacks(field, view.battle, side, view.campaign.commands[seat])
    if not (orders or deployments(field, side, hand)) or is_checkmate(field, side, Reserve(len(hand), hand)):
        return None
    return f"{field.name_and_tile(runners[0])} can then walk into your zone and win the battle."
