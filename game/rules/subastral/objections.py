"""Why a move is refused."""

from game.prose import counted
from game.rules.subastral.moves import Draw, Play, StartPile, SubastralMove, Take
from game.rules.subastral.pieces import CLOUDS
from game.rules.subastral.view import SubastralView

_DUE = {
    "play": "Play a card from your hand onto its cloud first.",
    "take": "You have played your card for this turn. Now take a pile.",
    "order": "First choose which new biome comes next in your journal.",
}


def objection(view: SubastralView, move: SubastralMove) -> str:
    match move, view.step:
        case _, "play" if not view.hand:
            return "You have no cards, so your whole turn is to draw one."
        case Play(card), "play" if card not in view.hand:
            return "That card is not in your hand."
        case Play(card, cloud), "play" if not 1 <= cloud <= CLOUDS:
            return f"A card from your hand goes only on a cloud. Play this one on cloud {card.number}."
        case Play(card, cloud), "play":
            return f"A {card.number} goes on cloud {card.number}, not on cloud {cloud}."
        case Draw(), "play":
            return (
                f"Only a player with no cards may just draw, and you hold {counted(len(view.hand), 'card')}."
            )
        case Take(cloud), "take" if not 1 <= cloud <= CLOUDS:
            return f"The clouds are numbered 1 to {CLOUDS}."
        case Take(cloud), "take" if cloud == view.played_on:
            return "You cannot take the pile that you just played on."
        case Take(cloud, to), "take":
            side, place = ("left", "hand") if to == "journal" else ("right", "journal")
            return f"Cloud {cloud} is {side} of the {view.played_on} you played, so it goes to your {place}."
        case StartPile(), "order":
            return "Choose one of the new biomes that you have just taken."
    return _DUE[view.step]
