"""The legal actions of a seat. Both the state and the view use this list."""

from collections.abc import Mapping, Sequence

from game.rules.autumn.moves import Attack, AutumnMove, Draw, Pass, Play, Recycle
from game.rules.autumn.pieces import KINDS, MOST_OF_A_KIND, Cards, Kind, Pile
from game.rules.autumn.realm import Realm

_DRAWS = {kind: Draw(kind) for kind in KINDS}
_NUMBERS = range(len(KINDS) * MOST_OF_A_KIND)
_PLAYS = tuple(map(Play, _NUMBERS))
_RECYCLES = tuple(map(Recycle, _NUMBERS))
_PASS = Pass()


def legal_actions(
    cards: Cards,
    realms: Sequence[Realm],
    order: tuple[int, ...],
    seat: int,
    hand: Pile,
    decks: Mapping[Kind, Pile | int],  # their cards, or only how many
    at_peace: bool,
) -> list[AutumnMove]:
    realm = realms[seat]
    moves: list[AutumnMove] = []
    for kind in realm.open_decks(cards):
        if decks[kind]:
            moves.append(_DRAWS[kind])
    for card in hand:
        if realm.can_play(cards, card):
            moves.append(_PLAYS[card])
    if not at_peace and realm.count(cards, "military"):
        moves += [Attack(rival) for rival in order if rival != seat and not realms[rival].fallen]
    for card in hand + realm.tableau:
        moves.append(_RECYCLES[card])
    moves.append(_PASS)
    return moves
