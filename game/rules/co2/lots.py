"""For measuring strength, each company's lobby cards and its goal are chosen by lot."""

from collections.abc import Sequence

from game.chance import Chance
from game.lots import Lots, Pool, dealt_around
from game.rules.co2.state import Co2State

_LOBBIES, _GOALS = "Lobby cards", "Company goals"


class Co2Lots(Lots[Co2State, int]):
    in_points = True

    def pools(self, state: Co2State) -> list[Pool[int]]:
        cards = state.cards
        goals = {goal: cards.company_goals[goal].name for goal in cards.goals_for(len(state.hands))}
        pools = [Pool(_GOALS, goals, 1, "the company's goal")]
        if held := len(state.hands[0]):  # in a draft the players choose, so there is no lot
            lobbies = {card: lobby.name for card, lobby in enumerate(cards.lobbies)}
            pools.insert(0, Pool(_LOBBIES, lobbies, held, "the card in the opening hand"))
        return pools

    def give(
        self, state: Co2State, pool: Pool[int], packets: Sequence[Sequence[int]], chance: Chance
    ) -> None:
        if pool.name == _GOALS:
            state.company_goals = tuple(goal for (goal,) in packets)
            return
        hands, _ = dealt_around(packets, len(state.hands[0]), range(len(state.cards.lobbies)), chance)
        state.hands = [tuple(sorted(hand)) for hand in hands]


LOTS = Co2Lots()
