"""For measuring strength, some cards of each empire are swapped for others, whatever the limits on copies."""

from collections.abc import Sequence

from game.chance import Chance
from game.lots import Lots, Pool
from game.rules.kings.pieces import Card
from game.rules.kings.state import KingsState

_KINDS = 3
_COPIES = 3  # one card in a whole empire does too little to be seen


class KingsLots(Lots[KingsState, Card]):
    in_points = True

    def pools(self, state: KingsState) -> list[Pool[Card]]:
        names = {card: kind.name for card, kind in state.cards.kinds.items()}
        return [Pool("Empire cards", names, _KINDS, f"{_COPIES} copies swapped into the empire")]

    def give(
        self, state: KingsState, pool: Pool[Card], packets: Sequence[Sequence[Card]], chance: Chance
    ) -> None:
        for seat, packet in enumerate(packets):
            given = [*packet] * _COPIES
            deck = chance.shuffled([*given, *state.empire(seat)[len(given) :]])
            if seat == state.seat:
                state.hand = tuple(sorted(deck.pop() for _ in state.hand))
            state.decks[seat] = tuple(deck)


LOTS = KingsLots()
