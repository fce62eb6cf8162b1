"""For measuring strength, each deck's hand for the first battle is chosen by lot."""

from collections.abc import Sequence
from itertools import chain

from game.chance import Chance
from game.lots import Lots, Pool
from game.rules.alliance.pieces import DECK_NAMES, DECKS, SIDE_OF, Card
from game.rules.alliance.state import AllianceState


class AllianceLots(Lots[AllianceState, Card]):
    def pools(self, state: AllianceState) -> list[Pool[Card]]:
        return [
            Pool(
                f"{DECK_NAMES[deck]} units",
                {card: state.cards.name(card) for card in state.campaign.army(deck)},
                len(state.hands[deck]),
                "the unit in the opening hand",
                owner=state.campaign.seats_of(SIDE_OF[deck])[
                    0
                ],  # allies win together, so one stands for both
            )
            for deck in DECKS
        ]

    def give(
        self, state: AllianceState, pool: Pool[Card], packets: Sequence[Sequence[Card]], chance: Chance
    ) -> None:
        given = [*chain(*packets)]
        deck = state.campaign.owners[given[0]]
        army = chance.shuffled(state.campaign.army(deck))
        # The units that the lot withheld come last, so that they do not fill up the hand.
        army.sort(key=lambda card: (card not in given, card in pool.cards))
        size = len(state.hands[deck])
        state.hands[deck], state.decks[deck] = tuple(sorted(army[:size])), tuple(sorted(army[size:]))


LOTS = AllianceLots()
