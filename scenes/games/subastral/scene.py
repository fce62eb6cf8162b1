"""The table for Subastral: clouds across the sky, journals on the desk, a hand at its edge."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from game.prose import counted, listed
from game.rules.subastral import events, scoring
from game.rules.subastral.moves import Draw, Play, StartPile, Take
from game.rules.subastral.pieces import CLOUDS, Card
from game.rules.subastral.view import SubastralView
from game.state import Event
from maps import Zone
from scenes.games.subastral import looks, pictures
from scenes.games.subastral.looks import ASPECT, FULL, HALF
from scenes.games.subastral.tutorial import TUTORIAL
from scenes.table.game_scene import Cue, GameScene, Stat
from scenes.table.gestures import Button, Drag, Gesture, Tap
from sprites import theme
from sprites.piece import Piece, keys_in
from sprites.stock import Area, Stack, Tag, Words
from sprites.type import Style, shortened
from sprites.units import Point, shifted

_CLOUD_BELOW_CARDS = 44
_NO_CLOUD = 0
_TINY = 13  # the width of a card in someone else's hand


class SubastralScene(GameScene[SubastralView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
    figures = staticmethod(pictures.figures)

    # Where things lie

    def pieces(self, view: SubastralView) -> Iterator[Piece]:
        yield from self._sky(view)
        for seat in range(len(view.journals)):
            yield from self._journal(view, seat)
        for cloud in range(1, CLOUDS + 1):
            yield from self._cloud(view, cloud)
        yield from self._hand(view)
        if view.waiting:
            yield from self._tray(view)

    def _card(self, view: SubastralView, key: str, card: Card, at: Point, width: float) -> Piece:
        biome = view.cards.biomes[card.biome]
        in_play = view.cards.of_biome(card.biome, len(view.journals))
        return Piece(
            key,
            looks.Face(biome, card.number, width),
            at,
            kind="card",
            face=card,
            source="deck",
            back=looks.back(width),
            title=view.cards.name(card),
            help=f"{biome.note}\nThis game has {in_play} cards of this biome.",
            enlarged=looks.Face(biome, card.number),
        )

    def _sky(self, view: SubastralView) -> Iterator[Piece]:
        deck, sun = self.board.zone("deck"), self.board.zone("sun")
        ended = view.last_round is not None
        depth = (
            "The game-end card is out." if ended else f"{view.above_end} of them lie above the game-end card."
        )
        yield Piece(
            "deck",
            Stack(looks.back(), view.deck) if view.deck else Area(deck.size),
            deck.centre,
            fixed=True,
            title="Deck",
            help=f"{counted(view.deck, 'card')}. {depth}",
        )
        if not ended:
            count = Tag(f"End in {counted(view.above_end, 'card')}")
            help_ = "When they are gone, the game-end card turns up: finish that round, and play one more."
            yield Piece(
                "deck/count", count, shifted(deck.at(0.5, 0), 0, -16), title="Cards to go", help=help_
            )
        help_ = "A pile taken from the deck's side of your card goes to your hand, with one more card."
        yield Piece("deck/side", Tag("← to hand"), shifted(deck.at(0.5, 1), 0, 36), title="Left", help=help_)
        help_ = "A pile taken from the sun's side of your card goes to your journal."
        yield Piece("sun", Area(sun.size, 50), sun.centre, fixed=True, title="Sun", help=help_)
        at = (sun.centre[0], deck.y + deck.height + 36)
        yield Piece("sun/side", Tag("to journal →"), at, title="Right", help=help_)
        if ended:
            help_ = f"The game ends with round {view.last_round}."
            at = shifted(sun.at(0.5, 0), 0, -44)
            yield Piece("end", looks.EndCard(), at, angle=4, source="deck", title="Game end", help=help_)

    def _cloud(self, view: SubastralView, cloud: int) -> Iterator[Piece]:
        zone, key = self.board.zone(f"cloud-{cloud}"), f"cloud/{cloud}"
        pile = view.clouds[cloud - 1]
        help_ = f"Every {cloud} is played here. It holds {listed(map(view.cards.name, pile)) or 'nothing'}."
        area = Area(zone.size, 14)
        yield Piece(key, area, zone.centre, fixed=True, together=True, title=f"Cloud {cloud}", help=help_)
        number = Words(str(cloud), Style(28, "#3a4a7c", "title"), 40)
        yield Piece(f"{key}/number", number, shifted(zone.at(0.5, 1), 0, -23), part_of=key, fixed=True)
        places, width = _fanned(zone, len(pile))
        for name, card, at in zip(keys_in(key, pile), pile, places, strict=True):
            yield replace(self._card(view, name, card, at, width), part_of=key, loose=True)
        if view.step == "take" and cloud == view.played_on:
            help_ = "This turn's card went here. Any pile but this one may be taken."
            at = shifted(zone.at(0.5, 1), 0, 9)
            yield Piece("played", Tag("Played here"), at, fixed=True, title=f"Cloud {cloud}", help=help_)

    def _journal(self, view: SubastralView, seat: int) -> Iterator[Piece]:
        players, key, sizes = len(view.journals), f"journal/{seat}", view.pile_sizes(seat)
        zone = self.board.zone(f"journal-{seat + 1}-of-{players}")
        piles, sets = sum(scoring.pile_points(sizes)), scoring.set_points(sizes)
        page = looks.Page(zone.size, self.emblem(seat, players), self.names[seat], piles, sets)
        title = f"{self.names[seat]}'s journal"
        yield Piece(key, page, zone.centre, fixed=True, title=title, help=_reckoning(sizes))
        for place, pile in enumerate(view.journals[seat], start=1):
            offset, width = looks.slot(zone.size, place)
            top = shifted((zone.x, zone.y), *offset)
            step = min(17, (zone.height - offset[1] - width * ASPECT / 2 - 4) / max(1, len(pile) - 1))
            for index, card in enumerate(pile):
                piece = self._card(view, f"{key}/{place}/{index}", card, shifted(top, 0, step * index), width)
                help_ = f"{_pile_reckoning(sizes, place)}\n{piece.help}"
                yield replace(piece, part_of=key, fixed=True, loose=True, help=help_)
            scores = place in scoring.largest_piles(sizes)
            count = Tag(f"×{len(pile)}", "star", theme.GOLD, theme.INK) if scores else Tag(f"×{len(pile)}")
            at = shifted(top, 0, step * (len(pile) - 1) + width * ASPECT / 2 - 9)
            if scores or len(pile) > 1:
                yield Piece(f"{key}/{place}/count", count, at, part_of=key, fixed=True)
        if seat != view.seat and not view.open_hands:
            yield from self._closed_hand(view, seat, zone)

    def _closed_hand(self, view: SubastralView, seat: int, journal: Zone) -> Iterator[Piece]:
        count, seen = view.hand_sizes[seat], listed(map(view.cards.name, view.seen[seat]))
        row = Zone("", journal.x + 190, journal.y + 2, 110, 20)
        for index, at in enumerate(row.row(count, _TINY, gap=-3)):
            yield Piece(
                f"hand/{seat}/{index}",
                looks.back(_TINY),
                at,
                kind="card",
                source="deck",
                title=f"{self.names[seat]}'s hand",
                help=f"{counted(count, 'card')}." + (f" Seen to take: {seen}." if seen else ""),
                enlarged=looks.back(),
            )

    def _hand(self, view: SubastralView) -> Iterator[Piece]:
        zone, crib = self.board.zone("hand"), self.board.zone("crib")
        help_ = "A set takes one card from each pile, from the left, and stops at the first that has run out."
        yield Piece("crib", looks.Crib(crib.size), crib.centre, title="Sets", help=help_)
        help_ = "Cards to play on the clouds. They score nothing while they are here."
        yield Piece("hand", Area(zone.size), zone.centre, fixed=True, title="Hand", help=help_)
        yield from self._open_hands(view)
        if view.seat is None or view.open_hands:
            return
        label = self.board.zone("hand-label")
        style = Style(18, "#cfe0d2", "italic")
        words = Words(
            f"{shortened(self.names[view.seat], style, label.width - 16)}'s hand", style, label.width
        )
        yield Piece("hand/label", words, label.centre)
        for key, card, at in zip(
            keys_in("hand", view.hand), view.hand, zone.row(len(view.hand), FULL), strict=True
        ):
            piece = self._card(view, key, card, at, FULL)
            yield replace(piece, loose=True, help=f"It is played on cloud {card.number}.\n{piece.help}")

    def _open_hands(self, view: SubastralView) -> Iterator[Piece]:
        """In a review, all the hands share the edge of the desk."""
        label, zone = self.board.zone("hand-label"), self.board.zone("hand")
        for seat, hand in enumerate(view.open_hands):
            width = (zone.x + zone.width - label.x) / len(view.open_hands)
            row = replace(zone, x=label.x + seat * width + 8, y=zone.y + 14, width=width - 16)
            style = Style(14, "#cfe0d2", "bold")
            name = Words(shortened(self.names[seat], style, row.width), style, width)
            yield Piece(f"hand/{seat}/label", name, (row.centre[0], zone.y + 22))
            keys = keys_in("hand" if seat == view.seat else f"hand/{seat}", hand)
            for key, card, at in zip(keys, hand, row.row(len(hand), HALF), strict=True):
                yield self._card(view, key, card, at, HALF)

    def _tray(self, view: SubastralView) -> Iterator[Piece]:
        """New biomes wait here, side by side, until their order is chosen."""
        zone, cards = self.board.zone("tray"), tuple(sorted(view.waiting))
        place = len(view.journals[view.to_act]) + 1
        words = f"Which starts pile {place}?"
        if view.seat != view.to_act:
            words = f"{self.names[view.to_act]} chooses a biome for pile {place}"
        help_ = "In the two largest piles, each card scores its pile's number. So keep a big pile for later."
        tray = looks.Tray(zone.size, words)
        yield Piece("tray", tray, zone.centre, above=True, title="New biomes", help=help_)
        row = replace(zone, x=zone.x + 12, y=zone.y - 15, width=zone.width - 24).row(len(cards), FULL, gap=12)
        for key, card, at in zip(keys_in("tray", cards), cards, row, strict=True):
            yield replace(self._card(view, key, card, at, FULL), above=True)

    # What gestures mean

    def gestures(self, view: SubastralView) -> Iterator[Gesture]:
        journal = f"journal/{view.to_act}"
        for key, card in zip(keys_in("hand", view.hand), view.hand, strict=True):
            for cloud in range(1, CLOUDS + 1):
                yield Drag(key, f"cloud/{cloud}", Play(card, cloud))
            yield Drag(key, journal, Play(card, _NO_CLOUD))
        for cloud in range(1, CLOUDS + 1) if not view.waiting else ():
            key, foot = f"cloud/{cloud}", self.board.zone(f"cloud-{cloud}").at(0.5, 1)
            to_hand, to_journal = Take(cloud, "hand"), Take(cloud, "journal")
            yield Drag(key, "hand", to_hand, "To your hand, with one more from the deck")
            yield Drag(key, journal, to_journal, "To your journal")
            yield Drag(key, "sun", to_journal)
            # An end cloud can offer both, so its less usual button sits at its top.
            low, high = shifted(foot, 0, 9), shifted(self.board.zone(f"cloud-{cloud}").at(0.5, 0), 0, 9)
            yield Button(to_hand, "To hand", high if cloud == CLOUDS else low, "hand", width=112, height=26)
            yield Button(
                to_journal, "To journal", high if cloud == 1 else low, "notebook", width=112, height=26
            )
        for key, card in zip(keys_in("tray", view.waiting), view.waiting, strict=True):
            yield Tap(key, StartPile(card.biome))
            yield Drag(key, journal, StartPile(card.biome))
        yield Tap("deck", Draw())
        yield Drag("deck", "hand", Draw())

    # What is said and heard

    def prompt(self, view: SubastralView) -> str:
        if view.step == "take" and (far := view.far_cloud):
            return f"Take another cloud's pile. The ends join, so cloud {far} may go to hand or journal."
        if view.step == "take":
            return "Take another cloud's pile: from the left to your hand, or from the right to your journal."
        if view.step == "order":
            return (
                f"Several biomes are new. Click the one to start pile {len(view.journals[view.to_act]) + 1}."
            )
        if view.hand_sizes[view.to_act]:
            return "Drag a card from your hand to the cloud with its number."
        return "You have no cards. Click the deck to draw one."

    def status(self, view: SubastralView) -> str:
        if view.last_round is None:
            return f"Round {view.round}"
        return "Last round" if view.round == view.last_round else f"Round {view.round} of {view.last_round}"

    def stats(self, view: SubastralView, seat: int) -> Iterator[Stat]:
        sizes = view.pile_sizes(seat)
        yield Stat("trophy", scoring.score(sizes).total, "Score so far")
        yield Stat("hand", view.hand_sizes[seat], "Cards in hand")
        yield Stat("notebook", sum(sizes), "Cards in the journal")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Played():
                return Cue("place")
            case events.Took():
                return Cue("slide")
            case events.StartedPile():
                return Cue("pencil")
            case events.Drew() | events.Refilled():
                return Cue("flip")
            case events.EndCardDrawn():
                return Cue("toll", "The game-end card! This round, then one more.")
            case events.LastRound():
                return Cue("toll", "The last round")
        return None


def _fanned(zone: Zone, count: int) -> tuple[list[Point], float]:
    """Places for a cloud's cards, each showing its top edge, and their width. A tall pile is split in two."""
    columns, width, strip = (1, FULL, 23) if count <= 5 else (2, HALF, 19)
    rows = ceil(count / columns)
    lowest = zone.y + zone.height - _CLOUD_BELOW_CARDS - width * ASPECT / 2
    step = min(strip, (lowest - width * ASPECT / 2 - zone.y - 4) / max(1, rows - 1))
    places = []
    for index in range(count):
        column, row = divmod(index, rows)
        x = zone.centre[0] + (column - (columns - 1) / 2) * (width + 2)
        places.append((x, lowest - (rows - 1 - row) * step))
    return places, width


def _pile_reckoning(sizes: list[int], place: int) -> str:
    starred, size = scoring.largest_piles(sizes), sizes[place - 1]
    holds = f"Pile {place} holds {counted(size, 'card')}."
    if place in starred:
        points = scoring.pile_points(sizes)[starred.index(place)]
        return f"{holds} As one of the two largest, it scores {place} × {size} = {points}."
    if size == sizes[starred[-1] - 1]:
        return f"{holds} It ties with pile {starred[-1]}, but the star goes to the one further left."
    return f"{holds} It is not one of the two largest, so it counts only towards sets."


def _reckoning(sizes: list[int]) -> str:
    if not sizes:
        return "Empty so far. Each new biome starts the next numbered pile."
    piles = [f"pile {place} × {counted(sizes[place - 1], 'card')}" for place in scoring.largest_piles(sizes)]
    sets = [f"{counted(length, 'card')} for {scoring.SET_POINTS[length]}" for length in scoring.sets(sizes)]
    return (
        f"The largest piles are starred: {listed(piles)} = {sum(scoring.pile_points(sizes))}.\n"
        f"Sets: {listed(sets)}, so {scoring.set_points(sizes)} in all."
    )
