"""The top row of the table: the decks, the hourglass and the catastrophes."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.autumn import wording
from game.rules.autumn.objections import OPENED_BY
from game.rules.autumn.pieces import KINDS, Card, Kind
from game.rules.autumn.view import AutumnView
from maps import Board, Zone
from scenes.games.autumn import looks
from scenes.games.autumn.card_pieces import card_piece
from scenes.games.autumn.cards import DECK, MARKS, TILE, Back, CatastropheFace
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Stack, Tag, Token
from sprites.theme import Emblem
from sprites.units import shifted

_NEEDS: dict[Kind, str] = {
    "resource": "Needs a\nWorld or\nExpansion",
    "military": "Needs a\nResource",
    "expansion": "Needs a\nWorld and\na Military",
}
_TALLEST_DECK = 12  # more cards than this make a deck no taller
ORDINALS = ("first", "second", "third", "last")


def pieces(board: Board, view: AutumnView) -> Iterator[Piece]:
    for kind in KINDS:
        yield from _deck(board.zone(f"deck-{kind}"), view, kind)
    yield from _time(board.zone("time"), view)
    for index in range(len(KINDS)):
        yield from _catastrophe(board.zone(f"catastrophe-{index + 1}"), view, index)


def _deck(zone: Zone, view: AutumnView, kind: Kind) -> Iterator[Piece]:
    key, count, at = f"deck/{kind}", view.decks[kind], shifted(zone.at(0.5, 0), 0, DECK[1] / 2 + 7)
    drawer = view.turn if view.seat is None else view.seat
    closed = view.step not in ("pick", "over") and kind not in view.realms[drawer].open_decks(view.cards)
    note, danger = _danger(view, kind)
    opens = f"Drawing needs {OPENED_BY[kind]} card in your tableau." if kind in OPENED_BY else "Always open."
    back = Back(kind, needs=_NEEDS[kind] if closed else "")
    height = min(count, _TALLEST_DECK)
    yield Piece(
        key,
        Stack(back, height, 0.6) if count else looks.IconPanel(DECK, MARKS[kind][0], "Empty"),
        at,
        fixed=True,
        title=f"{kind.title()} deck",
        help=f"{counted(count, 'card')}. {opens}\n{danger}\nYour {kind.title()} cards are recycled here.",
    )
    if count:
        yield Piece(f"{key}/top", back, shifted(at, 0, -round((height - 1) * 0.3)), part_of=key)
    yield Piece(
        f"{key}/count",
        Tag(str(count)),
        shifted(at, DECK[0] / 2 - 3, 8 - DECK[1] / 2),
        above=True,
        part_of=key,
        fixed=True,
    )
    hides = kind in view.hiding
    near = hides and not view.cards_over_catastrophe(kind)
    tag = Tag(note, "skull" if hides else "check-bold", theme.ALARM if near else theme.NIGHT + "e6")
    title, help_ = f"Inside the {kind.title()} deck", f"{danger}\nClick to see which cards it may hold."
    yield Piece(f"{key}/note", tag, shifted(zone.at(0.5, 1), 0, -17), fixed=True, title=title, help=help_)


def _danger(view: AutumnView, kind: Kind) -> tuple[str, str]:
    """Where a deck's catastrophe lies, as a short label and as a full sentence."""
    count, above = view.decks[kind], view.cards_over_catastrophe(kind)
    if kind not in view.hiding:
        return "Safe", "Its catastrophe has already hit."
    if count == 1:
        return "On top!", "Its catastrophe is its only card."
    if above is None:
        return (
            f"1 in {count}",
            f"It has been shuffled, so the chance that its catastrophe is on top is 1 in {count}.",
        )
    full = f"Its catastrophe lies under {counted(above, 'card')}, until a discard shuffles the deck."
    return f"in {above + 1} draws" if above else "On top!", full


def draw_note(view: AutumnView, kind: Kind) -> str:
    """What drawing from a deck means, with its risk."""
    above = view.cards_over_catastrophe(kind)
    if kind not in view.hiding or above:
        return "Draw safely"
    if above is None and view.decks[kind] > 1:
        return f"Draw, risk 1 in {view.decks[kind]}"
    return "Draw its catastrophe"


def _time(zone: Zone, view: AutumnView) -> Iterator[Piece]:
    if owed := view.draws_owed:
        words = f"Draw {owed} more this round, or time takes a card"
    else:
        words = "Time has struck" if view.dusk else "Time takes no card this round"
    help_ = (
        f"The decks hold {view.in_decks} cards. If the round ends with {view.lowest} or more in them, time "
        "takes the top card of the thinnest deck that hides a catastrophe. If that is the catastrophe, it "
        "hits. Anyone's draws count."
    )
    if view.gone:
        help_ += f"\nOut of the game: {listed(map(view.cards.name, view.gone))}."
    look = looks.IconPanel(zone.size, "hourglass-medium", words, alight=owed > 0)
    yield printed("time", look, zone, "Time passes", help_)
    if view.gone:
        at = shifted(zone.at(0.5, 0), 8, TILE[1] / 2 + 4)
        last = card_piece(view, view.gone[-1], at, TILE)
        yield replace(last, angle=5, kind=None, sink=None, title=f"{last.title}, out of the game")
        yield Piece(
            "time/mark",
            Token(Emblem(theme.GOLD, "hourglass-medium"), 28),
            shifted(at, -36, 12),
            part_of="time",
        )


def _catastrophe(zone: Zone, view: AutumnView, index: int) -> Iterator[Piece]:
    """One of the four catastrophe places. Those that have hit come first, then any foreseen ones."""
    extra = view.cards.worsening[index]
    foreseen = list(view.omens.items())[index - len(view.struck) :]
    corner = shifted(zone.at(0.5, 0), 0, 36)
    if index < len(view.struck):
        deck, card = view.struck[index]
        yield _catastrophe_piece(zone, view, f"struck/{card}", card, f"deck/{deck}", extra)
        if extra:
            tag = Tag(f"Took {extra} extra", fill=theme.ALARM)
            yield Piece(f"extra/{index}", tag, corner, part_of=f"struck/{card}", fixed=True)
    elif foreseen and view.seat is not None:
        deck, card = foreseen[0]
        piece = _catastrophe_piece(zone, view, f"foreseen/{card}", card, f"deck/{deck}", 0)
        yield replace(piece, help=f"{piece.help}\n{omen_help(view, deck, card)}")
        tag = Tag(deck.title(), "eye", MARKS[deck][1], "#ffffff")
        yield Piece(f"{piece.key}/deck", tag, corner, part_of=piece.key, fixed=True)
    else:
        title = f"{ORDINALS[index].title()} catastrophe"
        worse = f" This one takes {counted(extra, 'card')} more than it says." if extra else ""
        help_ = (
            f"Each deck hides one of the {len(view.cards.catastrophe)} catastrophes.{worse} "
            "Whoever has no tableau left after it has fallen."
        )
        look = looks.IconPanel(
            zone.size, "skull", title.replace(" ", "\n") + (f"\ntakes {extra} extra" if extra else "")
        )
        yield printed(f"omen/{index}", look, zone, title, help_)


def omen_help(view: AutumnView, deck: Kind, card: Card) -> str:
    losses = counted(view.losses_to(card), "card")
    return f"Foreseen in the {deck.title()} deck. If it hit now, you would lose {losses}."


def _catastrophe_piece(zone: Zone, view: AutumnView, key: str, card: Card, source: str, extra: int) -> Piece:
    catastrophe, back = view.cards.catastrophe_on(card), Back(None, zone.size)
    help_ = wording.catastrophe_explained(catastrophe, extra)
    return Piece(
        key,
        CatastropheFace(catastrophe, zone.size),
        zone.centre,
        source=source,
        back=back,
        title=catastrophe.name,
        help=help_,
    )
