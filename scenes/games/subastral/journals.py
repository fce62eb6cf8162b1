"""Each seat's journal: its piles, what they score, and the backs of its hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.subastral import scoring
from game.rules.subastral.view import SubastralView
from maps import Board, Zone
from scenes.games.subastral import looks
from scenes.games.subastral.cards import card_piece
from scenes.games.subastral.pages import Page, PageLayout, ScoreLabel
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.theme import Emblem
from sprites.units import shifted

_HIDDEN_CARD_WIDTH = 13  # the width of a card in someone else's hand

_page_layout = lru_cache(maxsize=16)(PageLayout)


def _layout(page: Zone, view: SubastralView) -> PageLayout:
    return _page_layout(page.size, len(view.cards.biomes))


def pieces(
    board: Board, names: Sequence[str], emblems: Sequence[Emblem], view: SubastralView
) -> Iterator[Piece]:
    players = len(view.journals)
    for seat in range(players):
        zone = board.zone(f"journal-{seat + 1}-of-{players}")
        yield from journal(zone, names[seat], emblems[seat], view, seat)
        if seat != view.seat and not view.open_hands:
            yield from closed_hand(hand_row(zone, view), names[seat], view, seat)


def journal(zone: Zone, name: str, emblem: Emblem, view: SubastralView, seat: int) -> Iterator[Piece]:
    yield from _page(zone, name, emblem, view, seat)
    sizes = view.pile_sizes(seat)
    for place in range(1, len(sizes) + 1):
        yield from _pile(zone, view, seat, sizes, place)


def hand_row(page: Zone, view: SubastralView) -> Zone:
    """The place on a journal's page for the backs of its owner's hand."""
    return page.part(_layout(page, view).hand)


def _page(zone: Zone, name: str, emblem: Emblem, view: SubastralView, seat: int) -> Iterator[Piece]:
    key, sizes, place = f"journal/{seat}", view.pile_sizes(seat), zone.part(_layout(zone, view).score)
    page = Page(zone.size, emblem, name, len(view.cards.biomes))
    yield printed(key, page, zone, f"{name}'s journal", _journal_help(sizes))
    score = ScoreLabel(place.size, sum(scoring.pile_points(sizes)), scoring.set_points(sizes))
    yield Piece(f"{key}/score", score, place.centre, part_of=key, fixed=True)


def _pile(zone: Zone, view: SubastralView, seat: int, sizes: list[int], place: int) -> Iterator[Piece]:
    key, layout = f"journal/{seat}", _layout(zone, view)
    pile, pile_help, size = view.journals[seat][place - 1], _pile_help(sizes, place), layout.card
    for index, (card, at) in enumerate(zip(pile, layout.pile(place, len(pile)), strict=True)):
        piece = card_piece(view, f"{key}/{place}/{index}", card, shifted(at, zone.x, zone.y), size)
        yield replace(piece, part_of=key, fixed=True, loose=True, help=f"{pile_help}\n{piece.help}")
    count, at = layout.count(place, len(pile), place in scoring.largest_piles(sizes))
    if count.starred or len(pile) > 1:
        yield Piece(f"{key}/{place}/count", count, shifted(at, zone.x, zone.y), part_of=key, fixed=True)


def closed_hand(
    row: Zone, name: str, view: SubastralView, seat: int, width: float = _HIDDEN_CARD_WIDTH
) -> Iterator[Piece]:
    count, seen = view.hand_sizes[seat], listed(map(view.cards.name, view.seen[seat]))
    for index, at in enumerate(row.row(count, width, gap=-3)):
        yield Piece(
            f"hand/{seat}/{index}",
            looks.back(width),
            at,
            kind="card",
            source="deck",
            title=f"{name}'s hand",
            help=f"{counted(count, 'card')}." + (f" Seen to take: {seen}." if seen else ""),
            enlarged=looks.back(),
        )


def _pile_help(sizes: list[int], place: int) -> str:
    starred, size = scoring.largest_piles(sizes), sizes[place - 1]
    holds = f"Pile {place} holds {counted(size, 'card')}."
    if place in starred:
        points = scoring.pile_points(sizes)[starred.index(place)]
        return f"{holds} As one of the two largest, it scores {place} × {size} = {points}."
    if size == sizes[starred[-1] - 1]:
        return f"{holds} It ties with pile {starred[-1]}, but the star goes to the one further left."
    return f"{holds} It is not one of the two largest, so it counts only towards sets."


def _journal_help(sizes: list[int]) -> str:
    if not sizes:
        return "Empty so far. Each new biome starts the next numbered pile."
    piles = [f"pile {place} × {counted(sizes[place - 1], 'card')}" for place in scoring.largest_piles(sizes)]
    sets = [f"{counted(length, 'card')} for {scoring.SET_POINTS[length]}" for length in scoring.sets(sizes)]
    return (
        f"The largest piles are starred: {listed(piles)} = {sum(scoring.pile_points(sizes))}.\n"
        f"Sets: {listed(sets)}, so {scoring.set_points(sizes)} in all."
    )
