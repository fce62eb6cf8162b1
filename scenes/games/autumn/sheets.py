"""What is on each seat's sheet, and the piles that can be looked through."""

from collections.abc import Iterable, Iterator

from game.prose import listed
from game.rules.autumn.pieces import KINDS, TRAITS, Card, Kind
from game.rules.autumn.view import AutumnView
from scenes.games.autumn.cards import MARKS
from scenes.games.autumn.pictures import exhibit
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def facts(view: AutumnView, seat: int) -> Iterator[Stat]:
    own, cards, backs = view.realms[seat], view.cards, view.backs[seat]
    yield Stat("sword", own.army(cards), "Army")
    yield Stat("shield", own.defence(cards), "Defence")
    yield Stat("fork-knife", own.appetite(cards), "Food that a victory eats")
    for store, held, income in zip(("food", "goods"), (own.food, own.goods), own.income(cards), strict=True):
        each_turn = f", and {income} more each turn" if income else ""
        yield Stat(MARKS[store][0], held, store.title() + each_turn)
    for trait in TRAITS:
        yield Stat(MARKS[trait][0], own.measure(cards, trait), f"{trait.title()} cards")
    yield Stat("squares-four", len(own.tableau), "Cards in the tableau")
    yield Stat("hand", len(backs), "Cards in hand")
    if own.foresees:
        yield Stat("eye", "yes", "Foresees the catastrophes")


def piles(view: AutumnView) -> Iterator[OpenPile]:
    def exhibits(cards: Iterable[Card]) -> list[Exhibit]:
        return [exhibit(view.cards, card) for card in cards]

    for kind in KINDS:
        unseen = view.unseen(kind)
        yield OpenPile(
            f"{kind.title()} deck", exhibits(unseen), _whereabouts(view, kind), f"deck/{kind}/note"
        )
    hidden = view.possible_catastrophes()
    note = f"The decks still hide {len(view.hiding)} of these." if hidden else ""
    yield OpenPile("Catastrophes", exhibits(hidden), note, f"omen/{len(KINDS) - 1}")
    note = "Nobody picked these at the start, or time has taken them."
    yield OpenPile("Out of the game", exhibits(view.gone), note, "time")
    for seat, realm in enumerate(view.realms):
        backs = view.backs[seat]
        kinds = listed(f"{backs.count(kind)} {kind.title()}" for kind in KINDS if kind in backs)
        note = f"Also in hand: {kinds}." if kinds else ""
        yield OpenPile("Tableau", exhibits(realm.tableau), note, seat=seat)


def _whereabouts(view: AutumnView, kind: Kind) -> str:
    hides = kind in view.hiding
    in_deck = view.decks[kind] - 1 if hides else view.decks[kind]
    elsewhere = len(view.unseen(kind)) - in_deck
    note = f"The deck has {in_deck if elsewhere else 'all'} of these"
    note += ", and a catastrophe." if hides else "."
    return f"{note} The rest are held by others." if elsewhere else note
