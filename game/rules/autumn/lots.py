"""For measuring strength, each seat gets extra cards in hand, which it must still pay for and play."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.chance import Chance
from game.lots import Lots, Pool
from game.piles import adding, without
from game.rules.autumn.pieces import KINDS, Card, Pile
from game.rules.autumn.state import AutumnState

_EXTRA_CARDS = 4


class AutumnLots(Lots[AutumnState, Card]):
    in_points = True

    def is_due(self, state: AutumnState) -> bool:
        return state.step != "pick"

    def pools(self, state: AutumnState) -> list[Pool[Card]]:
        names = {card: design.name for card, design in enumerate(state.cards.designs)}
        return [Pool("Empire cards", names, _EXTRA_CARDS, "an extra card in the opening hand")]

    def give(
        self, state: AutumnState, pool: Pool[Card], packets: Sequence[Sequence[Card]], chance: Chance
    ) -> None:
        given = sorted(card for packet in packets for card in packet)
        for kind in KINDS:
            deck, catastrophe = state.decks[kind], state.hidden[kind]
            rest = [card for card in deck if card != catastrophe and card not in given]
            for card in given:
                if card not in deck and state.cards.kind_of[card] == kind:
                    _take_from_the_opening(state, card, (rest.pop(),) if rest else ())
            rest.insert(deck.index(catastrophe), catastrophe)
            state.decks[kind] = tuple(rest)
        state.hands = [adding(hand, *packet) for hand, packet in zip(state.hands, packets, strict=True)]
        state.lowest = sum(map(len, state.decks.values()))


def _take_from_the_opening(state: AutumnState, card: Card, instead: Pile) -> None:
    if card in state.gone:
        state.gone = adding(without(state.gone, card), *instead)
    for seat, realm in enumerate(state.realms):
        if card in realm.tableau:
            state.realms[seat] = replace(realm, tableau=adding(without(realm.tableau, card), *instead))


LOTS = AutumnLots()
