"""Where everything lies: the track and market above, a page for each realm, and the hand below."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.kings import scoring
from game.rules.kings.view import KingsView
from scenes.games.kings import faces, looks
from scenes.games.kings.faces import GILT
from scenes.games.kings.page import RealmPage
from scenes.games.kings.spots import SIZES, Spot, Spots
from scenes.kit.game_scene import GameScene, printed
from sprites import theme
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Area, Slot, Stack, Tag, Token, Words
from sprites.type import Style
from sprites.units import shifted

_LASTS = "It lasts until the turn ends."
_COUNTERS = {
    "grain": f"Pays for great works and powers. {_LASTS}",
    "stone": f"Pays for great works and powers. {_LASTS}",
    "coal": f"Pays for great works, and fuels a Steam Power Plant. {_LASTS}",
    "steam": f"Drives engineering and the newest great works. {_LASTS}",
    "gold": f"Stands in for any resource that is lacking. {_LASTS}",
    "record": "How many Family Members may still go from the hand to the Lineage this turn.",
    "keep": "How many cards are spared if all the unplayed ones are removed this turn.",
    "take": "How many cards may still be taken from rivals for nothing this turn.",
}
_PURSE = (86, faces.FULL[1])
_BACK_IN_THE_STRIP = (27, 36)


class Layout:
    """With `in_a_strip`, the turn's counters and the hidden hand lie in one low row, for onlookers."""

    def __init__(self, scene: GameScene[KingsView], view: KingsView, in_a_strip: bool = False) -> None:
        self._board, self._names, self._emblems = scene.board, scene.names, scene.emblems
        self._view, self._cards, self._in_a_strip = view, view.cards, in_a_strip
        self._spots = Spots(scene.board, view)

    def pieces(self) -> Iterator[Piece]:
        yield from self._technology()
        yield from self._market()
        yield from self._places()
        for seat in range(len(self._view.realms)):
            yield from RealmPage(
                self._spots, self._view, seat, self._names[seat], self._emblems[seat]
            ).pieces()
        yield from self._turn_counters()
        yield from self._hand()

    def phone_hand(self) -> Iterator[Piece]:
        """What the turn has yielded, and the cards at full size. A seat holds nothing between its turns."""
        view = self._view
        if view.seat != view.to_act or view.turn.step == "over":
            return
        if counts := tuple((symbol, count) for symbol, count in self._counts().items() if count):
            title = f"This turn: {listed(f'{count} {symbol}' for symbol, count in counts)}"
            help_ = "\n".join(f"{symbol.title()}: {_COUNTERS[symbol]}" for symbol, _ in counts)
            at = self._board.zone("purse").centre
            yield Piece("purse", looks.Purse(_PURSE, counts), at, title=title, help=help_)
        for spot in self._spots.hand():
            yield self._held_card(spot._replace(size=faces.FULL))

    # What everyone shares

    def _technology(self) -> Iterator[Piece]:
        zone, top = self._board.zone("technology"), len(self._cards.technology)
        size = (zone.width / (top + 1), zone.height)
        places = zone.row(top + 1, size[0], gap=0)
        label = self._board.zone("technology-label")
        help_ = "Each step is worth at least as much as the last."
        yield Piece("technology", looks.TrackLabel(label.size), label.centre, title="Technology", help=help_)
        for step, at in enumerate(places):
            points = scoring.technology_points(self._cards, step)
            here = [self._names[s] for s, realm in enumerate(self._view.realms) if realm.technology == step]
            help_ = f"Ending the game here scores {points}. Each step past step {top} gives 1 lore."
            if here:
                help_ += f"\nHere: {listed(here)}."
            look = looks.TrackStep(size, points, step / top)
            yield Piece(f"step/{step}", look, at, fixed=True, title=f"Technology, step {step}", help=help_)
        for seat, realm in enumerate(self._view.realms):
            sharing = [s for s, other in enumerate(self._view.realms) if other.technology == realm.technology]
            row, column = divmod(sharing.index(seat), 2)
            if len(sharing) == 1:
                across, down, diameter = 0, 9, 28
            else:
                across, diameter = 18 * column - 9, 18
                down = 18 * row if len(sharing) > 2 else 9
            at = shifted(places[realm.technology], across, down)
            token = Token(self._emblems[seat], diameter)
            yield Piece(f"scientist/{seat}", token, at, part_of=f"step/{realm.technology}", fixed=True)

    def _market(self) -> Iterator[Piece]:
        zone, left = self._board.zone("works"), self._view.works_to_come
        look = Stack(faces.back((70, 94)), left, 0.3) if left else Slot((70, 94), GILT, "castle-turret")
        help_ = f"{left} still to come. Each one built is replaced from here."
        yield printed("works", look, zone, "Great works", help_)
        yield Piece(
            "works/count", Tag(counted(left, "work")), zone.at(0.5, 0.88), part_of="works", fixed=True
        )
        for slot, work in enumerate(self._view.market, start=1):
            at = self._board.zone(f"market-{slot}").centre
            if work is None:
                look = Slot(faces.WORK, GILT, "castle-turret")
                help_ = "No great work is left to fill it."
                yield Piece(f"market/{slot}", look, at, title="The market", help=help_)
            else:
                yield self._spots.work(work, at, faces.WORK)

    def _places(self) -> Iterator[Piece]:
        lore, oblivion, crib = map(self._board.zone, ("lore", "oblivion", "crib"))
        note = "Written this turn" if self._view.turn.wrote_lore else "Discard a card: +1"
        help_ = "Once a turn, drag a card here from the hand to discard it and gain 1 lore. Lore is points."
        look: Look = looks.Place(lore.size, "lore", "Lore", note)
        yield printed("lore", look, lore, "Lore", help_)
        gone = counted(sum(len(realm.removed) for realm in self._view.realms), "card")
        help_ = "Each turn ends by removing from the game one played card, or all the unplayed ones."
        look = looks.Place(oblivion.size, "oblivion", "Oblivion", f"{gone} removed")
        yield printed("oblivion", look, oblivion, "Oblivion", help_)
        if undo_hint := self._undo_hint():
            stop = self._board.zone("stop")
            yield Piece("hint", Words(undo_hint, Style(14, theme.QUIET), stop.width), stop.centre)
        # The table of sets makes way for the buttons that play or remove cards, and in a strip for any.
        step = self._view.turn.step
        has_buttons = step == "remove" or (step == "play" and len(self._view.hand) > 1)
        crib_has_room = self._view.seat is None if self._in_a_strip else not has_buttons
        if crib_has_room:
            help_ = "What a set of so many different ancestors scores. A second copy starts another set."
            scores = looks.SetScoresInARow if self._in_a_strip else looks.SetScores
            look = scores(crib.size, self._cards.sets)
            yield Piece("crib", look, crib.centre, title="Lineage", help=help_)

    def _undo_hint(self) -> str | None:
        turn = self._view.turn
        if self._view.seat != self._view.to_act or turn.step not in ("pay", "remove"):
            return None
        if turn.step == "pay":
            return "Undo, if you would rather not take it."
        if turn.affordable(self._cards, self._view.market):
            return "You can afford a work. Undo to build it."
        return "Undo, if you want to play on instead."

    # The turn

    def _counts(self) -> dict[str, int]:
        turn = self._view.turn
        return dict(zip(_COUNTERS, (*turn.goods, turn.records, turn.keeps, turn.seizures), strict=True))

    def _turn_counters(self) -> Iterator[Piece]:
        zone = self._board.zone("purse")
        help_ = "Drop a card from your hand here to play it and pay for its power."
        yield printed("resources", Area(zone.size), zone, "This turn's resources", help_)
        columns, rows = (8, 1) if self._in_a_strip else (2, 4)
        size = (zone.width / columns - 2, zone.height / rows - 2)
        for index, (symbol, count) in enumerate(self._counts().items()):
            column, row = divmod(index, rows)
            look, help_ = looks.Counter(size, symbol, symbol.title(), count), _COUNTERS[symbol]
            at = zone.at((column + 0.5) / columns, (row + 0.5) / rows)
            yield Piece(f"purse/{symbol}", look, at, title=f"{symbol.title()}: {count}", help=help_)

    def _dealt_from(self) -> str | None:
        """A card that has just been taken flies here from its table, so none is dealt from the deck."""
        return None if self._view.turn.deeds[-1:] == ("take",) else f"deck/{self._view.to_act}"

    def _held_card(self, spot: Spot) -> Piece:
        return replace(self._spots.card(spot, self._view.to_act, "oblivion"), source=self._dealt_from())

    def _hand(self) -> Iterator[Piece]:
        view, zone, seat = self._view, self._board.zone("hand"), self._view.to_act
        drawn = self._view.cards.hand_size
        help_ = f"{drawn} cards are drawn as a turn begins. A card taken from a rival comes here too."
        tray = looks.Tray(zone.size)
        yield printed("hand", tray, zone, f"{self._names[seat]}'s hand", help_)
        yield from map(self._held_card, self._spots.hand())
        known = f" Known to hold: {self._spots.listing(view.turn.shown)}." if view.turn.shown else ""
        sizes = (_BACK_IN_THE_STRIP,) if self._in_a_strip else SIZES
        places, size = zone.spread(view.hand_size - len(view.hand), sizes)
        for index, at in enumerate(places):
            yield Piece(
                f"hand/{seat}/{index}",
                faces.back(size),
                at,
                kind=f"card/{seat}",
                source=self._dealt_from(),
                sink="oblivion",
                title=f"{self._names[seat]}'s hand",
                help=f"{counted(view.hand_size, 'card')}.{known}",
            )
        if view.turn.taking:
            owed = Tag(f"Pay {view.turn.owed}", "hand-grabbing", theme.GOLD, theme.INK)
            yield Piece("owed", owed, shifted(self._spots.prize().at, 0, -10))
