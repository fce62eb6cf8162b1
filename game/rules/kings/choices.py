"""The legal moves of the seat whose turn it is. Both the state and the scene's prompts use this list."""

from collections.abc import Sequence

from game.rules.kings import moves
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import DEAREST, Cards, Pile
from game.rules.kings.realm import Realm, Turn
from game.rules.kings.view import KingsView

_STOP = moves.StopPlaying()


def legal(
    cards: Cards, realms: Sequence[Realm], market: tuple[str | None, ...], seat: int, turn: Turn, hand: Pile
) -> list[KingsMove]:
    held = dict.fromkeys(hand)
    match turn.step:
        case "play":
            # Most of a turn has nothing to spend, so each search is made only if it can find something.
            found: list[KingsMove] = [*map(moves.Play, held)]
            if turn.powers and any(turn.goods):
                found += map(moves.UsePower, turn.usable_powers(cards))
            if turn.records:
                found += map(moves.Record, turn.recordable(cards, hand))
            if sum(turn.goods) >= cards.cheapest_work:
                found += map(moves.Build, turn.affordable(cards, market))
            if not turn.wrote_lore:
                found += map(moves.WriteLore, held)
            if hand or turn.seizures:
                found += _takes(cards, realms, seat, turn, len(hand))
            found.append(_STOP)
            return found
        case "pay":
            return [*map(moves.Pay, held)]
        case "remove":
            unplayed = [moves.RemoveUnplayed()] if turn.may_remove_unplayed(len(hand)) else []
            return [*map(moves.RemovePlayed, dict.fromkeys(realms[seat].table)), *unplayed]
        case "keep":
            return [*map(moves.Keep, held)]
        case "over":
            return []


def open_to(view: KingsView) -> set[type[KingsMove]]:
    """The kinds of move that can be made, from the view of the seat that is to make one."""
    return {
        type(move) for move in legal(view.cards, view.realms, view.market, view.to_act, view.turn, view.hand)
    }


def _takes(cards: Cards, realms: Sequence[Realm], seat: int, turn: Turn, held: int) -> list[moves.Take]:
    return [
        moves.Take(rival, card)
        for rival, realm in enumerate(realms)
        if realm.table and rival != seat
        for card in realm.exposed(cards)
        if held >= DEAREST or turn.price(cards, card) <= held
    ]
