"""Why a move is refused."""

from game.prose import counted
from game.rules.autumn import wording
from game.rules.autumn.moves import Attack, AutumnMove, Demand, Discard, Draw, Pick, Play, Recycle
from game.rules.autumn.pieces import TRUCE_ROUNDS, Card, Kind
from game.rules.autumn.view import AutumnView

OPENED_BY: dict[Kind, str] = {
    "resource": "a World or an Expansion",
    "military": "a Resource",
    "expansion": "a World and a Military",
}


def objection(view: AutumnView, move: AutumnMove) -> str:
    match view.step, move:
        case "pick", Pick():
            return "That card is not among those left to pick from."
        case "pick", _:
            return "First pick one of the opening cards to start your tableau."
        case "demand", _:
            return "Your attack has won. First say whether your rival discards from tableau or hand."
        case "discard", Discard():
            return f"That card will not do: you owe {wording.owed(view.debts[0])}."
        case "discard", _:
            return f"First discard {wording.owed(view.debts[0])}."
        case _, Draw(deck) if not view.decks[deck]:
            return f"The {deck.title()} deck is empty."
        case _, Draw(deck):
            return f"To draw from the {deck.title()} deck you need {OPENED_BY[deck]} card in your tableau."
        case _, Play(card):
            return _against_playing(view, card)
        case _, Attack(rival):
            return _against_attacking(view, rival)
        case _, Recycle():
            return "You can recycle only a card from your own hand or tableau."
        case _, Demand():
            return "You name a place to discard from only after winning an attack."
        case _, Discard():
            return "You owe no discard. To give up a card, recycle it."
    return "The opening pick is over."


def _against_playing(view: AutumnView, card: Card) -> str:
    if card in view.realms[view.turn].tableau:
        return "A card in your tableau is not played again or taken back. You may recycle it to its deck."
    if any(card in realm.tableau for realm in view.realms):
        return "You cannot take a rival's card. Win an attack, and they must discard one."
    if card not in view.hand:
        return "That card is not in your hand."
    design, realm = view.cards.designs[card], view.realms[view.turn]
    if design.cost > realm.goods:
        cost = wording.stock(design.cost, "goods")
        return f"Playing {design.name} costs {cost}, and you have {realm.goods}."
    worlds = counted(design.needs_worlds, "World")
    held = realm.count(view.cards, "world")
    return f"Playing {design.name} needs {worlds} in your tableau, and you have {held}."


def _against_attacking(view: AutumnView, rival: int) -> str:
    if view.at_peace:
        return f"Nobody may attack in the first {TRUCE_ROUNDS} rounds, and this is round {view.round}."
    if not view.realms[view.turn].count(view.cards, "military"):
        return "To attack, you need a Military card in your tableau."
    if rival == view.turn or rival not in range(len(view.realms)):
        return "You can attack only another player."
    return "That civilization has already fallen."
