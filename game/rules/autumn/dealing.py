"""Laying out the cards: for a new game, and for one imagined from a view."""

from collections.abc import Container, Iterable
from itertools import chain

from msgspec.structs import replace

from game.chance import Chance
from game.options import Settings
from game.rules.autumn.pieces import KINDS, Card, Cards, Kind, Pile
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView


def _excluding(cards: Iterable[Card], others: Container[Card]) -> list[Card]:
    return [card for card in cards if card not in others]


def deal(players: int, chance: Chance, cards: Cards, settings: Settings) -> AutumnState:
    decks = {kind: chance.shuffled(cards.of_kind[kind]) for kind in KINDS}
    opening = tuple(deck.pop() for deck in decks.values())
    catastrophes = chance.shuffled(cards.catastrophe_cards)
    hidden = {kind: catastrophes.pop() for kind in KINDS}
    for kind, card in hidden.items():
        decks[kind].insert(cards.cards_under_a_catastrophe, card)
    order = tuple(chance.shuffled(range(players)))
    return AutumnState(
        cards=cards,
        chance=chance.copy(),
        decks={kind: tuple(deck) for kind, deck in decks.items()},
        hidden=hidden,
        unused=tuple(catastrophes),
        opening=opening,
        realms=[Realm(food=cards.starting_food, goods=cards.starting_goods)] * players,
        hands=[()] * players,
        order=order,
        turn=order[0],
        lowest=sum(map(len, decks.values())),
        actions=cards.actions_a_turn,
        truce=bool(settings["truce"]),
        lost_draws=bool(settings["lost_draws"]),
    )


def imagine(view: AutumnView, chance: Chance) -> AutumnState:
    tableaux = (realm.tableau for realm in view.realms)
    struck = (strike.card for strike in view.struck)
    seen = frozenset(chain(view.hand, view.offered, view.gone, struck, view.omens.values(), *tableaux))
    unseen = {kind: chance.shuffled(_excluding(view.cards.of_kind[kind], seen)) for kind in KINDS}
    hands = []
    for seat, backs in enumerate(view.backs):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hands.append(tuple(sorted(unseen[kind].pop() for kind in backs)))
    opening = _imagine_picks(view, hands, unseen, chance) if view.step == "pick" else ()
    catastrophes = chance.shuffled(_excluding(view.cards.catastrophe_cards, seen))
    hidden = view.omens.copy() or {kind: catastrophes.pop() for kind in view.hiding}
    under = view.cards.cards_under_a_catastrophe
    for kind, card in hidden.items():
        place = chance.below(view.decks[kind]) if kind in view.shuffled else under
        unseen[kind].insert(place, card)
    return AutumnState(
        cards=view.cards,
        chance=Chance(chance.bits()),
        decks={kind: tuple(deck) for kind, deck in unseen.items()},
        hidden=hidden,
        unused=tuple(catastrophes),
        opening=opening,
        realms=list(view.realms),
        hands=hands,
        order=view.order,
        turn=view.turn,
        lowest=view.lowest,
        step=view.step,
        round=view.round,
        actions=view.actions,
        shuffled=view.shuffled,
        gone=view.gone,
        struck=view.struck,
        striking=view.striking,
        dusk=view.dusk,
        beaten=view.beaten,
        debts=view.debts,
        draws_due=view.draws_due,
        truce=view.truce,
        lost_draws=view.lost_draws,
    )


def with_fresh_luck(state: AutumnState, chance: Chance) -> AutumnState:
    """Shuffle the decks of a copy. The hands and the catastrophes, which a review shows, stay the same."""
    decks = {}
    for kind, deck in state.decks.items():
        cards = chance.shuffled(_excluding(deck, state.hidden.values()))
        if kind in state.hidden:
            place = chance.below(len(deck)) if kind in state.shuffled else deck.index(state.hidden[kind])
            cards.insert(place, state.hidden[kind])
        decks[kind] = tuple(cards)
    return replace(state.copy(), decks=decks, chance=Chance(chance.bits()))


def _imagine_picks(
    view: AutumnView, hands: list[Pile], unseen: dict[Kind, list[Card]], chance: Chance
) -> Pile:
    """Give a card to each other seat that has picked, and return what is left to pick from.

    The seats that picked before the viewer must have taken the kinds that the viewer was not offered.
    """
    offered = [view.cards.kind_of[card] for card in view.offered]
    missed = chance.shuffled(unseen[kind].pop() for kind in KINDS if kind not in offered)
    left = chance.shuffled(_excluding(view.offered, view.hand)) + missed
    for seat in view.order:
        if view.has_picked(seat) and seat != view.seat:
            hands[seat] = (left.pop(),)
    return tuple(sorted(left))
