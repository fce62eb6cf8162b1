"""Where everything lies: the track and market above, a page for each realm, and the hand below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.prose import counted, listed
from game.rules.kings import scoring, wording
from game.rules.kings.pieces import HAND, Card, Pile
from game.rules.kings.view import KingsView
from maps import Board, Zone
from scenes.games.kings import faces, looks
from scenes.games.kings.faces import FULL, GILT, SMALL
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Area, Stack, Tag, Token
from sprites.theme import EMBLEMS
from sprites.units import Point, Size, shifted

_BUILT = (40, 28)  # the size of a great work on a page
_CAMEO_PITCH = 33
_LASTS = "It lasts until the turn ends."
_COUNTERS = {
    "grain": f"Pays for great works and powers. {_LASTS}",
    "stone": f"Pays for great works and powers. {_LASTS}",
    "coal": f"Pays for great works, and fuels a Steam Power Plant. {_LASTS}",
    "steam": f"Drives engineering and the newest great works. {_LASTS}",
    "gold": f"Stands in for any resource that you lack. {_LASTS}",
    "record": "How many Family Members you may still drag from your hand to your Lineage this turn.",
    "keep": "How many cards are spared if you remove all your unplayed ones this turn.",
    "seize": "How many cards you may still take from rivals for nothing this turn.",
}


class Spot(NamedTuple):
    """A face-up card's place."""

    key: str
    card: Card
    at: Point
    size: Size
    spent: bool = False


def _spots(place: str, pile: Pile, zone: Zone) -> list[Spot]:
    """Each key stays the same while other cards come and go."""
    size = FULL if zone.height >= FULL[1] else SMALL
    return [
        Spot(f"{place}/{card}/{pile[:index].count(card)}", card, at, size)
        for index, (card, at) in enumerate(zip(pile, zone.row(len(pile), size[0], gap=5), strict=True))
    ]


class Layout:
    def __init__(self, board: Board, names: Sequence[str], view: KingsView) -> None:
        self._board, self._names, self._view, self._cards = board, names, view, view.cards

    def zone(self, part: str, seat: int) -> Zone:
        return self._board.zone(f"{part}-{seat + 1}-of-{len(self._view.realms)}")

    def hand(self) -> list[Spot]:
        return _spots("hand", self._view.hand, self._board.zone("hand"))

    def played(self, seat: int) -> list[Spot]:
        view = self._view
        spots = _spots(f"played/{seat}", view.realms[seat].table, self.zone("played", seat))
        unused = Counter(view.turn.powers)
        for index, spot in reversed(list(enumerate(spots if seat == view.to_act else ()))):
            unused[spot.card] -= 1
            if self._cards.kinds[spot.card].power and unused[spot.card] < 0 and view.turn.step != "over":
                spots[index] = spot._replace(spent=True)
        return spots

    def fates(self, removed: Sequence[Spot]) -> tuple[Piece, ...]:
        """A mark on every card of the turn: whether this removal would take it."""
        return tuple(
            Piece(f"fate/{spot.key}", faces.Fate(spot.size, spot in removed), spot.at)
            for spot in (*self.played(self._view.to_act), *self.hand())
        )

    def pieces(self) -> Iterator[Piece]:
        yield from self._technology()
        yield from self._market()
        yield from self._places()
        for seat in range(len(self._view.realms)):
            yield from self._realm(seat)
        yield from self._purse()
        yield from self._hand()

    def _card(self, spot: Spot, seat: int, sink: str) -> Piece:
        kind = self._cards.kinds[spot.card]
        return Piece(
            spot.key,
            faces.Face(kind, spot.size, spot.spent),
            spot.at,
            kind=f"card/{seat}",
            face=spot.card,
            source=f"deck/{seat}",
            back=faces.back(spot.size),
            sink=sink,
            loose=True,
            title=kind.name,
            help=faces.explained(kind) + "\nIts power has been used." * spot.spent,
            enlarged=faces.Face(kind),
        )

    # What everyone shares

    def _technology(self) -> Iterator[Piece]:
        zone, top = self._board.zone("technology"), len(self._cards.technology)
        size = (zone.width / (top + 1), zone.height)
        places = zone.row(top + 1, size[0], gap=0)
        label, help_ = (
            self._board.zone("technology-label"),
            "Each step is worth at least as much as the last.",
        )
        yield Piece("technology", looks.TrackLabel(label.size), label.centre, title="Technology", help=help_)
        for step, at in enumerate(places):
            points = scoring.technology_points(self._cards, step)
            here = [self._names[s] for s, realm in enumerate(self._view.realms) if realm.technology == step]
            help_ = f"Ending the game here scores {points}. Each step past step {top} gives 1 lore."
            help_ += f"\nHere: {listed(here)}." * bool(here)
            look = looks.TrackStep(size, points, step / top)
            yield Piece(f"step/{step}", look, at, fixed=True, title=f"Technology, step {step}", help=help_)
        for seat, realm in enumerate(self._view.realms):
            alone = sum(other.technology == realm.technology for other in self._view.realms) == 1
            offset = (0, 9) if alone else (18 * (seat % 2) - 9, 18 * (seat // 2))
            at, token = shifted(places[realm.technology], *offset), Token(EMBLEMS[seat], 28 if alone else 18)
            yield Piece(f"scientist/{seat}", token, at, part_of=f"step/{realm.technology}", fixed=True)

    def _market(self) -> Iterator[Piece]:
        zone, left = self._board.zone("works"), self._view.works_to_come
        look = Stack(faces.back((70, 94)), left, 0.3) if left else looks.Slot((70, 94), "castle-turret", GILT)
        help_ = f"{left} still to come. Each one built is replaced from here."
        yield Piece("works", look, zone.centre, fixed=True, title="Great works", help=help_)
        yield Piece(
            "works/count", Tag(counted(left, "work")), zone.at(0.5, 0.88), part_of="works", fixed=True
        )
        for slot, work in enumerate(self._view.market, start=1):
            at = self._board.zone(f"market-{slot}").centre
            if work is None:
                look, help_ = (
                    looks.Slot(faces.WORK, "castle-turret", GILT),
                    "No great work is left to fill it.",
                )
                yield Piece(f"market/{slot}", look, at, title="The market", help=help_)
            else:
                yield self._work(work, at, faces.WORK)

    def _work(self, name: str, at: Point, size: Size) -> Piece:
        work = self._cards.works[name]
        return Piece(
            f"work/{name}",
            faces.WorkFace(work, size),
            at,
            source="works",
            back=faces.back(size),
            title=work.name,
            help=f"Worth {work.points}. It costs {wording.resources(work.cost)}. Gold stands in for any.",
            enlarged=faces.WorkFace(work),
        )

    def _places(self) -> Iterator[Piece]:
        lore, oblivion, crib = map(self._board.zone, ("lore", "oblivion", "crib"))
        note = "Written this turn" if self._view.turn.wrote_lore else "Discard a card: +1"
        help_ = "Once a turn, drag a card here from your hand to discard it and gain 1 lore. Lore is points."
        look = looks.Place(lore.size, "lore", "Lore", note)
        yield Piece("lore", look, lore.centre, fixed=True, title="Lore", help=help_)
        gone = counted(sum(len(realm.removed) for realm in self._view.realms), "card")
        help_ = "Each turn ends by removing from the game one played card, or all the unplayed ones."
        look = looks.Place(oblivion.size, "oblivion", "Oblivion", f"{gone} removed")
        yield Piece("oblivion", look, oblivion.centre, fixed=True, title="Oblivion", help=help_)
        help_ = "What a set of so many different ancestors scores. A second copy of one starts another set."
        yield Piece("crib", looks.Crib(crib.size, self._cards.sets), crib.centre, title="Lineage", help=help_)

    # A realm

    def _realm(self, seat: int) -> Iterator[Piece]:
        view, realm, name = self._view, self._view.realms[seat], self._names[seat]
        page, heading, cloth = (self.zone(part, seat) for part in ("realm", "name", "played"))
        yield Piece(f"page/{seat}", looks.Page(page.size, EMBLEMS[seat].colour), page.centre, fixed=True)
        help_ = f"{name}'s empire. Removed so far: {self._listing(realm.removed)}."
        look = looks.Heading(heading.size, EMBLEMS[seat], name, realm.name)
        yield Piece(f"name/{seat}", look, heading.centre, title=realm.name, help=help_)
        help_ = "Played cards lie here until their owner's next turn. Until then, rivals may take them."
        table = looks.Cloth(cloth.size, seat == view.to_act and view.turn.step != "over")
        yield Piece(f"played/{seat}", table, cloth.centre, fixed=True, title=f"{name}'s table", help=help_)
        yield from self._piles(seat)
        yield from self._tally(seat)
        yield from self._lineage(seat)
        for spot in self.played(seat):
            yield self._card(spot, seat, "oblivion" if seat == view.to_act else f"discards/{seat}")

    def _listing(self, pile: Pile) -> str:
        return wording.pile(self._cards, tuple(sorted(pile, key=self._cards.name))) or "nothing"

    def _piles(self, seat: int) -> Iterator[Piece]:
        view, realm, name = self._view, self._view.realms[seat], self._names[seat]
        deck, discards, count = self.zone("deck", seat), self.zone("discards", seat), view.deck_size(seat)
        look = Stack(faces.back(deck.size), count) if count else looks.Slot(deck.size, "cards")
        where = "In it" if count == len(view.unseen[seat]) else "In it or in the hand"
        help_ = f"{counted(count, 'card')}. {where}: {self._listing(view.unseen[seat])}."
        yield Piece(
            f"deck/{seat}",
            look,
            deck.centre,
            fixed=True,
            title=f"{name}'s deck",
            help=help_,
            enlarged=faces.back(faces.TINY),
        )
        key, help_ = (
            f"discards/{seat}",
            f"Shuffled when the deck runs out. Here: {self._listing(realm.discards)}.",
        )
        slot = looks.Slot(discards.size, "arrows-clockwise-bold")
        yield Piece(key, slot, discards.centre, fixed=True, title=f"{name}'s discards", help=help_)
        yield from self._heap(key, realm.discards, discards, seat)
        for pile, zone, size in ((f"deck/{seat}", deck, count), (key, discards, len(realm.discards))):
            yield Piece(f"{pile}/count", Tag(str(size)), zone.at(0.5, 0.8), part_of=pile, fixed=True)

    def _heap(self, key: str, pile: Pile, zone: Zone, seat: int) -> Iterator[Piece]:
        for index, card in enumerate(pile):
            piece = self._card(Spot(f"{key}/{index}", card, zone.centre, zone.size), seat, f"deck/{seat}")
            look = faces.HeapedFace(self._cards.kinds[card], zone.size)
            yield replace(piece, look=look, part_of=key, fixed=True, loose=False, title="", help="")

    def _tally(self, seat: int) -> Iterator[Piece]:
        view, cards, realm, zone = self._view, self._cards, self._view.realms[seat], self.zone("tally", seat)
        works = listed(f"{cards.works[work].name} {cards.works[work].points}" for work in realm.works)
        sizes, sets = view.sizes, listed(scoring.sets(realm.lineage))
        notes = (
            ("work", f"Built: {works or 'none yet'}."),
            ("record", f"Sets of {sets}." if sets else "No ancestors yet."),
            ("advance", f"On step {realm.technology} of {len(cards.technology)}."),
            ("lore", "Each lore is a point."),
            (
                "draw",
                f"{counted(sizes[seat], 'card')} in this empire. Each scores 1, but −1 for whoever has "
                f"the most. The game ends when an empire cannot draw {HAND}.",
            ),
        )
        items = scoring.final_scores(cards, view.realms, sizes)[seat].items
        tall = zone.height > zone.width / 3
        size = (zone.width, zone.height / len(items)) if tall else (zone.width / len(items), zone.height)
        for index, ((label, points), (symbol, note)) in enumerate(zip(items, notes, strict=True)):
            along = (index + 0.5) / len(items)
            figure = (f"{points:+}" if symbol == "draw" else str(points)).replace("-", "−")
            at, look = (
                zone.at(0.5, along) if tall else zone.at(along, 0.5),
                looks.Entry(size, symbol, label, figure),
            )
            yield Piece(f"tally/{seat}/{symbol}", look, at, title=f"{label}: {figure}", help=note)

    def _lineage(self, seat: int) -> Iterator[Piece]:
        """The ancestors, a place for each kind, and then the great works."""
        cards, realm, zone = self._cards, self._view.realms[seat], self.zone("lineage", seat)
        key, width, y = f"lineage/{seat}", _CAMEO_PITCH * len(cards.family) + 2, zone.centre[1]
        yield Piece(key, Area((width, zone.height)), (zone.x + width / 2, y), fixed=True)
        for place, card in enumerate(cards.family):
            at, kind, count = (
                (zone.x + _CAMEO_PITCH * (place + 0.5) + 1, y),
                cards.kinds[card],
                realm.lineage.count(card),
            )
            adds = scoring.ancestor_points(cards, realm.lineage, card)
            title, help_ = f"Lineage: {kind.name}", f"{count} recorded. One more would add {adds}."
            empty = looks.Slot((30, 30), "crown", radius=15)
            slot = Piece(
                f"{key}/{card}",
                empty,
                at,
                part_of=key,
                fixed=True,
                title=title,
                help=help_,
                enlarged=faces.Face(kind),
            )
            yield slot
            for copy in range(count):
                yield replace(
                    slot, key=f"{slot.key}/{copy}", look=faces.Cameo(kind), kind=f"card/{seat}", face=card
                )
            if count > 1:
                yield Piece(f"{slot.key}/count", Tag(str(count)), shifted(at, 9, 6), part_of=key, fixed=True)
        left = zone.x + width + 6 + _BUILT[0] / 2
        pitch = min(_BUILT[0] + 2, (zone.width - width - 6 - _BUILT[0]) / max(1, len(realm.works) - 1))
        for index, work in enumerate(realm.works):
            yield self._work(work, (left + pitch * index, y), _BUILT)

    # The turn

    def _purse(self) -> Iterator[Piece]:
        zone, turn = self._board.zone("purse"), self._view.turn
        counts = (*turn.goods, turn.records, turn.keeps, turn.seizures)
        for index, ((symbol, help_), count) in enumerate(zip(_COUNTERS.items(), counts, strict=True)):
            column, row = divmod(index, 4)
            look = looks.Counter((zone.width / 2 - 2, zone.height / 4 - 2), symbol, symbol.title(), count)
            at = zone.at((column + 0.5) / 2, (row + 0.5) / 4)
            yield Piece(f"purse/{symbol}", look, at, title=f"{symbol.title()}: {count}", help=help_)

    def _hand(self) -> Iterator[Piece]:
        view, zone, seat = self._view, self._board.zone("hand"), self._view.to_act
        yield Piece("hand", Area(zone.size), zone.centre, fixed=True)
        for spot in self.hand():
            yield self._card(spot, seat, "oblivion")
        known = f" Known to hold: {self._listing(view.turn.shown)}." * bool(view.turn.shown)
        for index, at in enumerate(zone.row(view.hand_size - len(view.hand), FULL[0], gap=5)):
            yield Piece(
                f"hand/{seat}/{index}",
                faces.back(FULL),
                at,
                kind=f"card/{seat}",
                source=f"deck/{seat}",
                sink="oblivion",
                title=f"{self._names[seat]}'s hand",
                help=f"{counted(view.hand_size, 'card')}.{known}",
            )
        if view.turn.taking:
            rival, card = view.turn.taking
            spot = next(spot for spot in reversed(self.played(rival)) if spot.card == card)
            yield Piece("owed", Tag(f"Pay {view.turn.owed}", "hand-grabbing", theme.GOLD, theme.INK), spot.at)
