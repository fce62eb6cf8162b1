"""One realm's page of the ledger: its piles, its table, its score and its Lineage."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.prose import counted, figure, listed
from game.rules.kings import scoring
from game.rules.kings.pieces import GROUPS
from game.rules.kings.view import KingsView
from maps import Zone
from scenes.games.kings import faces, looks
from scenes.games.kings.spots import Spots
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.stock import Area, Slot, Stack, Tag
from sprites.theme import Emblem
from sprites.units import shifted

_BUILT = (52, 30)  # the size of a great work on a page
_CAMEO_PITCH = 33.0
_CAMEOS_ABREAST = 6
_TALLY_SHARES = (0.235, 0.17, 0.2, 0.185, 0.21)  # of a row's width, by the length of each item's label


class RealmPage:
    def __init__(self, spots: Spots, view: KingsView, seat: int, name: str, emblem: Emblem) -> None:
        self._spots, self._view, self._cards = spots, view, view.cards
        self._seat, self._name, self._emblem, self._realm = seat, name, emblem, view.realms[seat]

    def pieces(self) -> Iterator[Piece]:
        view, realm, name, seat = self._view, self._realm, self._name, self._seat
        page, heading, cloth = (self._spots.zone(part, seat) for part in ("realm", "name", "played"))
        yield Piece(f"page/{seat}", looks.Page(page.size, self._emblem.colour), page.centre, fixed=True)
        help_ = f"{name}'s empire. Removed so far: {self._spots.listing(realm.removed)}."
        look = looks.Heading(heading.size, self._emblem, name, realm.name)
        yield Piece(f"name/{seat}", look, heading.centre, title=realm.name, help=help_)
        help_ = "Played cards lie here until their owner's next turn. Until then, rivals may take them."
        table = looks.Cloth(cloth.size, seat == view.to_act and view.turn.step != "over")
        yield printed(f"played/{seat}", table, cloth, f"{name}'s table", help_)
        yield from self._deck()
        yield from self._discards()
        yield from self._tally()
        yield from self._lineage()
        for spot in self._spots.played(seat):
            yield self._spots.card(spot, seat, "oblivion" if seat == view.to_act else "hand")

    def _deck(self) -> Iterator[Piece]:
        zone, key = self._spots.zone("deck", self._seat), f"deck/{self._seat}"
        count, unseen = self._view.deck_size(self._seat), self._view.unseen[self._seat]
        look = Stack(faces.back(zone.size), count) if count else Slot(zone.size, looks.SEPIA, "cards")
        group_counts = looks.GroupCounts(
            tuple(self._cards.in_group(Counter(unseen), group) for group in GROUPS)
        )
        where = "In it" if count == len(unseen) else "In it or in the hand"
        title = f"{self._name}'s deck"
        help_ = f"{counted(count, 'card')}. {where}: {self._spots.listing(unseen)}."
        yield Piece(key, look, zone.centre, fixed=True, title=title, help=help_, enlarged=group_counts)
        yield Piece(f"{key}/count", Tag(str(count)), zone.at(0.5, 0.8), part_of=key, fixed=True)

    def _discards(self) -> Iterator[Piece]:
        seat, pile = self._seat, self._realm.discards
        zone, key = self._spots.zone("discards", seat), f"discards/{seat}"
        help_ = f"Shuffled when the deck runs out. Here: {self._spots.listing(pile)}."
        slot = Slot(zone.size, looks.SEPIA, "arrows-clockwise-bold")
        yield printed(key, slot, zone, f"{self._name}'s discards", help_)
        for index, card in enumerate(pile):
            look = faces.PiledFace(self._cards.kinds[card], zone.size)
            piece = Piece(f"{key}/{index}", look, zone.centre, part_of=key, fixed=True)
            yield replace(piece, kind=f"card/{seat}", face=card, source="hand", sink=f"deck/{seat}")
        yield Piece(f"{key}/count", Tag(str(len(pile))), zone.at(0.5, 0.8), part_of=key, fixed=True)

    def _tally(self) -> Iterator[Piece]:
        view, cards, realm, seat = self._view, self._cards, self._realm, self._seat
        zone = self._spots.zone("tally", seat)
        sizes, sets = view.sizes, listed(scoring.sets(realm.lineage))
        lore = cards.ancestor_lore[len(sizes) - 2]
        extra = f" With {len(sizes)} players, each one recorded also gives {lore} lore." if lore else ""
        notes = (
            ("work", f"Built: {self._listing(realm.works) or 'none yet'}."),
            ("record", (f"Sets of {sets}." if sets else "No ancestors yet.") + extra),
            ("advance", f"On step {realm.technology} of {len(cards.technology)}."),
            ("lore", "Each lore is a point."),
            (
                "draw",
                f"{counted(sizes[seat], 'card')} in this empire. Each scores 1, but −1 for whoever has "
                f"the most. The game ends when an empire cannot draw {cards.hand_size}.",
            ),
        )
        items = scoring.final_scores(cards, view.realms, sizes)[seat].items
        tall = zone.height > zone.width / 3
        shares = (1 / len(items),) * len(items) if tall else _TALLY_SHARES
        for index, ((label, points), (symbol, note)) in enumerate(zip(items, notes, strict=True)):
            share = shares[index]
            along = sum(shares[:index]) + share / 2
            size = (zone.width, zone.height * share) if tall else (zone.width * share, zone.height)
            shown = figure(points, signed=symbol == "draw")
            at = zone.at(0.5, along) if tall else zone.at(along, 0.5)
            look = looks.Entry(size, symbol, label, shown)
            yield Piece(f"tally/{seat}/{symbol}", look, at, title=f"{label}: {shown}", help=note)

    def _lineage(self) -> Iterator[Piece]:
        """The ancestors, a place for each kind, and then the great works."""
        cards, realm, seat = self._cards, self._realm, self._seat
        zone = self._spots.zone("lineage", seat)
        # A large family overlaps, to leave room for the works. Each cameo then lies on the next, and so
        # keeps its count in sight.
        places, pitch = list(enumerate(cards.family)), _CAMEO_PITCH
        if len(places) > _CAMEOS_ABREAST:
            room = max(_CAMEO_PITCH * _CAMEOS_ABREAST, zone.width - 2 * _BUILT[0] - 12)
            pitch = min(pitch, (room - _CAMEO_PITCH) / (len(places) - 1))
            places.reverse()
        key, width, y = f"lineage/{seat}", _CAMEO_PITCH + pitch * (len(places) - 1) + 2, zone.centre[1]
        help_ = "With a Record, drag a Family Member here from the hand. Different ones score as a set."
        area, title = Area((width, zone.height)), f"{self._name}'s Lineage"
        yield Piece(key, area, (zone.x + width / 2, y), fixed=True, title=title, help=help_)
        for place, card in places:
            at, kind = (zone.x + _CAMEO_PITCH / 2 + pitch * place + 1, y), cards.kinds[card]
            count, adds = realm.lineage.count(card), scoring.ancestor_points(cards, realm.lineage, card)
            title, help_ = f"Lineage: {kind.name}", f"{count} recorded. One more would add {adds}."
            slot = Piece(f"{key}/{card}", faces.EmptyCameo(kind), at, part_of=key, fixed=True)
            slot = replace(slot, title=title, help=help_, enlarged=faces.Face(kind))
            yield slot
            ancestor = replace(slot, look=faces.Cameo(kind), kind=f"card/{seat}", face=card)
            yield from (replace(ancestor, key=f"{slot.key}/{copy}") for copy in range(count))
            if count > 1:
                yield Piece(
                    f"{slot.key}/count", looks.Copies(count), shifted(at, 10, 8), part_of=key, fixed=True
                )
        yield from self._works(replace(zone, x=zone.x + width + 6, width=zone.width - width - 6))

    def _works(self, shelf: Zone) -> Iterator[Piece]:
        """The realm's great works. The newest lie side by side, and any that do not fit make a pile."""
        works, key, pitch = self._realm.works, f"built/{self._seat}", _BUILT[0] + 2
        room = max(2, int((shelf.width + 2) // pitch))
        piled = works[: 1 - room] if len(works) > room else ()
        at = (shelf.x + _BUILT[0] / 2, shelf.centre[1])
        if piled:
            look, title = looks.WorkPile(_BUILT, len(piled)), counted(len(piled), "older work")
            yield Piece(key, look, at, fixed=True, title=title, help=f"{self._listing(piled)}.")
        for index, work in enumerate(works[len(piled) :], start=1 if piled else 0):
            yield replace(self._spots.work(work, shifted(at, pitch * index, 0), _BUILT), sink=key)

    def _listing(self, works: Sequence[str]) -> str:
        return listed(f"{self._cards.works[work].name} {self._cards.works[work].points}" for work in works)
