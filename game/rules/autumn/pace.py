"""What spares people inputs, curtains and slips at the table. No rule or computer player uses it."""

from collections.abc import Sequence

from game.rules.autumn.moves import AutumnMove, Recycle
from game.rules.autumn.realm import Debt
from game.rules.autumn.view import AutumnView


def acts_in_the_open(view: AutumnView) -> bool:
    """True for a discard that can only come from the tableau.

    The exception is an attacker who pays for a battle and has an action left. Their hand is already showing,
    and putting it away would cost another curtain.
    """
    if view.step != "discard":
        return False
    debt = view.debts[0]
    plays_on = debt.seat == view.turn and view.actions > 0 and not view.striking
    return not (plays_on or _at_stake_in_hand(view, debt))


def obvious_move(view: AutumnView, legal: Sequence[AutumnMove]) -> AutumnMove | None:
    """Pass when nothing else is allowed, and discard a card that must go whichever is chosen first."""
    if view.step == "act":
        # Any card in the hand could be recycled, so everyone can see when only a pass is left.
        return legal[0] if len(legal) == 1 else None
    if view.step != "discard":
        return None
    debt = view.debts[0]
    if in_hand := _at_stake_in_hand(view, debt):
        # Which card is worth most is a secret, so go by the count of all that could be taken.
        tableau = () if debt.place == "hand" else view.realms[debt.seat].tableau
        candidates = in_hand + sum(view.cards.kind_of[card] in debt.kinds for card in tableau)
    else:
        candidates = len(legal)
    return legal[0] if candidates <= debt.count else None


def warning(view: AutumnView, move: AutumnMove) -> str | None:
    """Warn of emptying the tableau, unless a card from the hand might fill it again in this turn."""
    if not isinstance(move, Recycle) or view.realms[view.to_act].tableau != (move.card,):
        return None
    if view.hand and view.actions > 1:
        return None
    return "That empties your tableau, and a catastrophe would then put you out of the game."


def _at_stake_in_hand(view: AutumnView, debt: Debt) -> int:
    """How many cards of the debtor's hand could be taken. Their backs show this to everyone."""
    if debt.place == "tableau":
        return 0
    return sum(kind in debt.kinds for kind in view.backs[debt.seat])
