"""Plays new weights of moves against the present ones."""

from game.chance import Chance
from game.trained_rules import AnyTrainedRules
from tools.train.self_play import AnyPolicy


def gain_in_one_deal(rules: AnyTrainedRules, new: AnyPolicy, luck: Chance, players: int) -> float:
    """Play a deal twice, so that each seat has the new weights once and the present ones once.

    Returns how much more often a seat won with the new ones, from -1 to 1.
    """
    deal, gain = luck.bits(), 0
    for new_seats in (range(0, players, 2), range(1, players, 2)):
        state, chance = rules.start(players, deal), luck.copy()
        while legal := state.legal_moves():
            seat = state.to_act()
            policy = new if seat in new_seats else rules.policy
            state.apply(legal[0] if len(legal) == 1 else policy.choose(state.view(seat), legal, chance))
        outcome = state.outcome()
        assert outcome is not None
        gain += sum(1 if seat in new_seats else -1 for seat in outcome.winners)
    return gain / players
