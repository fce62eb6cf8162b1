"""What is on each seat's sheet, and the piles that can be looked through."""

from collections.abc import Iterable, Iterator
from itertools import chain

from game.prose import counted, listed
from game.rules.kings import scoring
from game.rules.kings.pieces import GROUPS, Card
from game.rules.kings.view import KingsView
from scenes.games.kings import faces
from scenes.games.kings.pictures import card_exhibit, work_exhibit
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def facts(view: KingsView, seat: int) -> Iterator[Stat]:
    cards, realm, empire = view.cards, view.realms[seat], view.empire(seat)
    yield Stat("cards", len(empire), "Cards remaining")
    for group, (_, heading) in GROUPS.items():
        yield Stat(
            faces.GROUP_MARKS[group][0], sum(cards.kinds[card].group == group for card in empire), heading
        )
    yield Stat("trash", len(realm.removed), "Cards removed")
    yield Stat("castle-turret", len(realm.works), "Great works built")
    yield Stat("scroll", listed(scoring.sets(realm.lineage)) or "none", "Sets of ancestors")
    yield Stat("gear-six", f"{realm.technology} of {len(cards.technology)}", "Technology step")
    yield Stat("feather", realm.lore, "Lore")


def piles(view: KingsView) -> Iterator[OpenPile]:
    def pictured(pile: Iterable[Card]) -> list[Exhibit]:
        return [card_exhibit(view.cards.kinds[card]) for card in pile]

    def works(names: Iterable[str]) -> list[Exhibit]:
        return [work_exhibit(view.cards.works[name]) for name in names]

    yield OpenPile("Great works to come", works(view.unseen_works()), piece="works")
    removed = chain(*(realm.removed for realm in view.realms))
    yield OpenPile("Oblivion", pictured(removed), "These have left the game.", piece="oblivion")
    for seat, realm in enumerate(view.realms):
        held = len(view.unseen[seat]) - view.deck_size(seat)
        note = f"The hand has {counted(held, 'card')} of these." if held else ""
        yield OpenPile("Deck", pictured(view.unseen[seat]), note, f"deck/{seat}", seat)
        yield OpenPile("Discards", pictured(realm.discards), piece=f"discards/{seat}", seat=seat)
        yield OpenPile("Lineage", pictured(realm.lineage), seat=seat)
        yield OpenPile("Great works", works(realm.works), seat=seat)
        yield OpenPile("Removed", pictured(realm.removed), seat=seat)
