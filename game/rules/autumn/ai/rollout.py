"""Quick choices that play a position on to its next action, so that it can be evaluated."""

from game.chance import Chance
from game.rules.autumn.ai.evaluation import point_counter
from game.rules.autumn.moves import AutumnMove, Discard
from game.rules.autumn.state import AutumnState


def play_to_next_action(state: AutumnState, chance: Chance) -> None:
    """Make any remaining opening picks at random, and settle any debts."""
    while state.step == "pick":
        state.apply(chance.pick(state.legal_moves()))
    settle_debts(state)


def settle_debts(state: AutumnState) -> None:
    """Play on until nobody owes a discard."""
    while state.step in ("demand", "discard"):
        state.apply(_quick_reply(state))


def _quick_reply(state: AutumnState) -> AutumnMove:
    """An attacker demands a tableau card. A debtor gives up the card that it will miss least."""
    if state.step == "demand":
        return state.legal_moves()[0]
    debt, counter = state.debts[0], point_counter(state.cards)
    tableau = state.realms[debt.seat].tableau
    return Discard(min(state.payable(debt), key=lambda card: (card in tableau, counter.worth(tableau, card))))
