"""Why a move is refused."""

from game.prose import counted, listed
from game.rules.kings import moves, wording
from game.rules.kings.pieces import Card, Cost
from game.rules.kings.view import KingsView

_DUE = {
    "play": "You are still playing cards. Stop playing first, and then choose what to remove.",
    "pay": "First pay for the card that you are taking, with cards from your hand.",
    "remove": "You have stopped playing. Now remove one played card, or all the unplayed ones.",
    "keep": "First choose an unplayed card to keep out of the removal.",
}


def objection(view: KingsView, move: moves.KingsMove) -> str:
    cards, turn = view.cards, view.turn
    match move, turn.step:
        case moves.Record(card) | moves.WriteLore(card), "play" if (
            card not in view.hand and card in view.realms[view.to_act].table
        ):
            deed = "recorded" if isinstance(move, moves.Record) else "discarded for lore"
            return f"Only a card in your hand can be {deed}, and your {cards.name(card)} has been played."
        case (
            (moves.Play(card) | moves.Record(card) | moves.WriteLore(card), "play")
            | (moves.Pay(card), "pay")
            | (moves.Keep(card), "keep")
        ) if card not in view.hand:
            return "That card is not in your hand."
        case (moves.UsePower(card), "play") | (moves.RemovePlayed(card), "remove") if (
            card not in view.realms[view.to_act].table
        ):
            return "That card is not on your table."
        case moves.UsePower(card), "play":
            return _against_power(view, card)
        case moves.Record(card), "play" if card not in cards.family:
            return f"Only Family Members go into the Lineage, and {cards.name(card)} is not one."
        case moves.Record(), "play":
            return "Each ancestor needs a Record, from a card such as a Historian. You have none to use."
        case moves.WriteLore(), "play":
            return "You may discard for lore only once a turn."
        case moves.Build(work), "play" if work in view.market:
            return _too_dear(view, f"The {cards.works[work].name}", cards.works[work].cost)
        case moves.Build(), "play":
            return "That great work is not in the market."
        case moves.Take(rival, card), "play":
            return _against_taking(view, rival, card)
        case moves.Pay(), "play":
            return "You discard only to pay for a rival's card, or once a turn on the Lore book."
        case moves.RemoveUnplayed(), "remove":
            return f"{_against_removing_unplayed(view)} Remove a played card."
    return _DUE[turn.step]


def _against_removing_unplayed(view: KingsView) -> str:
    if not view.hand:
        return "You have no unplayed cards."
    why = "By the house rule" if view.always_lose else "After a whole round in which nobody lost a card"
    return f"{why}, the removal must take at least one card, and you would keep all your unplayed ones."


def _against_power(view: KingsView, card: Card) -> str:
    kind = view.cards.kinds[card]
    if kind.power is None:
        return f"{kind.name} has no power to use."
    if card not in view.turn.powers:
        return f"A power works once a turn, and that of your {kind.name} is spent."
    return _too_dear(view, f"The power of your {kind.name}", kind.power.pay)


def _too_dear(view: KingsView, thing: str, cost: Cost) -> str:
    goods = view.turn.goods
    short = goods.lack(cost) - goods.gold
    price, held = wording.resources(cost), wording.resources(goods)
    return f"{thing} costs {price}. You have {held}, so you are {short} short."


def _against_taking(view: KingsView, rival: int, card: Card) -> str:
    cards = view.cards
    if rival == view.to_act or not 0 <= rival < len(view.realms) or card not in view.realms[rival].table:
        return "You can take only a card that lies on a rival's table."
    if card not in (exposed := view.realms[rival].exposed(cards)):
        return f"That table is guarded. Take {listed(map(cards.name, exposed))} first."
    price = counted(cards.kinds[card].price, "card")
    return f"Taking {cards.name(card)} costs {price} from your hand, and you hold {view.hand_size}."
