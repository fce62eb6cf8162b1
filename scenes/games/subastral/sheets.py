"""What is on each seat's sheet, and the piles that can be looked through."""

from collections.abc import Iterable, Iterator
from itertools import chain

from game.prose import counted, listed
from game.rules.subastral import scoring
from game.rules.subastral.pieces import Card
from game.rules.subastral.view import SubastralView
from scenes.games.subastral.cards import exhibit
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def facts(view: SubastralView, seat: int) -> Iterator[Stat]:
    sizes = view.pile_sizes(seat)
    yield Stat("hand", view.hand_sizes[seat], "Cards in hand")
    yield Stat("notebook", sum(sizes), "Cards in the journal")
    yield Stat("globe-hemisphere-west", f"{len(sizes)} of {len(view.cards.biomes)}", "Biomes started")
    for place in scoring.largest_piles(sizes):
        biome = view.cards.biomes[view.journals[seat][place - 1][0].biome]
        yield Stat("star", f"{place} × {sizes[place - 1]}", f"Pile {place}: {biome.name}")
    yield Stat("stack", listed(scoring.sets(sizes)) or "none", "Lengths of sets")


def piles(view: SubastralView) -> Iterator[OpenPile]:
    def exhibits(cards: Iterable[Card]) -> list[Exhibit]:
        return [exhibit(view, card) for card in cards]

    unseen = exhibits(view.unseen().elements())
    note = f"The deck has {view.deck} of them, and the other {len(unseen) - view.deck} are in hands."
    yield OpenPile("Cards not yet seen", unseen, note, piece="deck")
    for seat, known in enumerate(view.known_hands):
        yield OpenPile("Journal", exhibits(chain(*view.journals[seat])), piece=f"journal/{seat}", seat=seat)
        note = f"The hand has {counted(view.hand_sizes[seat], 'card')} in all."
        title = "Your hand" if seat == view.seat else "Known to be in hand"
        yield OpenPile(title, exhibits(known), note, seat=seat)
