"""Where everything lies: decks and catastrophes against the sky, realms on the table, a hand at its edge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from game.prose import counted, listed
from game.rules.autumn import wording
from game.rules.autumn.objections import OPENED_BY
from game.rules.autumn.pieces import ACTIONS, KIND_OF, KINDS, Card, Kind, Pile
from game.rules.autumn.view import AutumnView
from maps import Board, Zone
from scenes.games.autumn import looks
from scenes.games.autumn.cards import DECK, FULL, MARKS, NAMED, SQUAT, TILE, TINY, Back, Doom, Face
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Area, Stack, Tag, Token, Words
from sprites.theme import Emblem
from sprites.type import Style, shortened
from sprites.units import Point, Size, shifted

_NEEDS: dict[Kind, str] = {
    "resource": "Needs a\nWorld or\nExpansion",
    "military": "Needs a\nResource",
    "expansion": "Needs a\nWorld and\na Military",
}
_STORES = {
    "food": "After each victory the army eats. If food runs short, a Military card is discarded.",
    "goods": "Goods pay for Military and Expansion cards.",
}
ORDINALS = ("first", "second", "third", "last")
_GAP = 3
_LABEL = Style(17, theme.TEXT, "italic")
_LONGEST_NAME = 96


def realm_zone(board: Board, view: AutumnView, seat: int) -> Zone:
    return board.zone(f"realm-{seat + 1}-of-{len(view.realms)}")


def _card(view: AutumnView, card: Card, at: Point, size: Size) -> Piece:
    design, kind = view.cards.designs[card], KIND_OF[card]
    return Piece(
        f"card/{card}",
        Face(design, kind, size),
        at,
        loose=True,
        kind=kind,
        face=card,
        source=f"deck/{kind}",
        sink=f"deck/{kind}",
        back=Back(kind, size),
        title=design.name,
        help=wording.explained(view.cards, card),
        enlarged=Face(design, kind),
    )


def sky(board: Board, view: AutumnView) -> Iterator[Piece]:
    for kind in KINDS:
        yield from _deck(board.zone(f"deck-{kind}"), view, kind)
    yield from _time(board.zone("time"), view)
    for index in range(len(KINDS)):
        yield from _catastrophe(board.zone(f"catastrophe-{index + 1}"), view, index)


def _deck(zone: Zone, view: AutumnView, kind: Kind) -> Iterator[Piece]:
    key, count, at = f"deck/{kind}", view.decks[kind], shifted(zone.at(0.5, 0), 0, DECK[1] / 2 + 7)
    drawer = view.turn if view.seat is None else view.seat
    closed = view.step not in ("pick", "over") and kind not in view.realms[drawer].open_decks()
    note, danger = _danger(view, kind)
    opens = f"Drawing needs {OPENED_BY[kind]} card in your tableau." if kind in OPENED_BY else "Always open."
    back = Back(kind, needs=_NEEDS[kind] if closed else "")
    yield Piece(
        key,
        Stack(back, count, 0.6) if count else looks.Plinth(DECK, MARKS[kind][0], "Empty"),
        at,
        fixed=True,
        title=f"{kind.title()} deck",
        help=f"{counted(count, 'card')}. {opens}\n{danger}\nYour {kind.title()} cards are recycled here.",
    )
    if count:
        yield Piece(f"{key}/top", back, shifted(at, 0, -round((count - 1) * 0.3)), part_of=key)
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
    yield Piece(f"{key}/note", tag, shifted(zone.at(0.5, 1), 0, -17), part_of=key, fixed=True)


def _danger(view: AutumnView, kind: Kind) -> tuple[str, str]:
    """Where a deck's catastrophe lies: in brief, and in full."""
    count, above = view.decks[kind], view.cards_over_catastrophe(kind)
    if kind not in view.hiding:
        return "Safe", "Its catastrophe has already hit."
    if above is None:
        return (
            f"1 in {count}",
            f"It has been shuffled, so the chance that its catastrophe is on top is 1 in {count}.",
        )
    full = f"Its catastrophe lies under {counted(above, 'card')}, until a discard shuffles the deck."
    return f"in {above + 1} draws" if above else "On top!", full


def _time(zone: Zone, view: AutumnView) -> Iterator[Piece]:
    if owed := view.draws_owed:
        words = f"Time takes a top card, unless {owed} {'is' if owed == 1 else 'are'} drawn"
    else:
        words = "Time has struck" if view.dusk else "Time takes no card this round"
    help_ = (
        f"The decks hold {view.in_decks} cards. If the round ends with {view.lowest} or more in them, time "
        "takes the top card of the thinnest deck that hides a catastrophe. If that is the catastrophe, it "
        "hits. Anyone's draws count."
    )
    if view.gone:
        help_ += f"\nOut of the game: {listed(map(view.cards.name, view.gone))}."
    look = looks.Plinth(zone.size, "hourglass-medium", words, alight=owed > 0)
    yield Piece("time", look, zone.centre, fixed=True, title="Time passes", help=help_)
    if view.gone:
        at = shifted(zone.at(0.5, 0), 8, TILE[1] / 2 + 4)
        last = _card(view, view.gone[-1], at, TILE)
        yield replace(last, angle=5, kind=None, sink=None, title=f"{last.title}, out of the game")
        yield Piece(
            "time/mark",
            Token(Emblem(theme.GOLD, "hourglass-medium"), 28),
            shifted(at, -36, 12),
            part_of="time",
        )


def _catastrophe(zone: Zone, view: AutumnView, index: int) -> Iterator[Piece]:
    """Those that have hit lie on the left, and any that the viewer has foreseen follow them."""
    extra, foreseen = view.cards.worsening[index], [*view.omens.items()][index - len(view.struck) :]
    corner = shifted(zone.at(0.5, 0), 0, 36)
    if index < len(view.struck):
        deck, card = view.struck[index]
        yield _doom(zone, view, f"struck/{card}", card, f"deck/{deck}", extra)
        if extra:
            tag = Tag(f"Took {extra} extra", fill=theme.ALARM)
            yield Piece(f"extra/{index}", tag, corner, part_of=f"struck/{card}", fixed=True)
    elif foreseen and view.seat is not None:
        deck, card = foreseen[0]
        piece = _doom(zone, view, f"foreseen/{card}", card, f"deck/{deck}", 0)
        losses = counted(view.losses_to(card), "card")
        omen = f"Foreseen in the {deck.title()} deck. If it hit now, you would lose {losses}."
        yield replace(piece, help=f"{piece.help}\n{omen}")
        tag = Tag(deck.title(), "eye", MARKS[deck][1], "#ffffff")
        yield Piece(f"{piece.key}/deck", tag, corner, part_of=piece.key, fixed=True)
    else:
        title = f"{ORDINALS[index].title()} catastrophe"
        worse = f" This one takes {counted(extra, 'card')} more than it says." if extra else ""
        help_ = f"Each deck hides one of ten.{worse} Whoever has no tableau left after it has fallen."
        look = looks.Plinth(
            zone.size, "skull", title.replace(" ", "\n") + (f"\ntakes {extra} extra" if extra else "")
        )
        yield Piece(f"omen/{index}", look, zone.centre, fixed=True, title=title, help=help_)


def _doom(zone: Zone, view: AutumnView, key: str, card: Card, source: str, extra: int) -> Piece:
    blow, back = view.cards.catastrophe_on(card), Back(None, zone.size)
    help_ = wording.catastrophe_explained(blow, extra)
    return Piece(
        key, Doom(blow, zone.size), zone.centre, source=source, back=back, title=blow.name, help=help_
    )


def realm(zone: Zone, view: AutumnView, seat: int, name: str, emblem: Emblem) -> Iterator[Piece]:
    own, cards = view.realms[seat], view.cards
    total, army, defence = own.value(cards), own.army(cards), own.defence(cards)
    traits = listed(f"{own.measure(cards, trait)} {trait.title()}" for trait in ("water", "height", "lore"))
    yield Piece(
        f"realm/{seat}",
        looks.Parchment(zone.size, emblem, name, total, own.fallen),
        zone.centre,
        fixed=True,
        title=f"{name}'s tableau",
        help=f"{counted(len(own.tableau), 'card')}, with a total value of {total}. It has {traits}.",
    )
    help_ = "Of every card in the tableau. After the fourth catastrophe, the highest total wins."
    crown, title = (zone.x + zone.width - 32, zone.y + 14.5), f"Total value {total}"
    yield Piece(
        f"total/{seat}",
        Area((56, 24), 5),
        crown,
        part_of=f"realm/{seat}",
        fixed=True,
        title=title,
        help=help_,
    )
    if own.fallen:
        return
    stores = zip(_STORES.items(), (own.food, own.goods), own.income(cards), strict=True)
    for column, ((store, help_), held, income) in enumerate(stores):
        icon, colour = MARKS[store]
        tag = Tag(f"{held} +{income}" if income else str(held), icon, colour, "#ffffff", 14)
        at = (zone.x + zone.width - 166 + 70 * column, zone.y + 14.5)
        help_ += f"\nEach turn brings {income} more." if income else ""
        yield Piece(f"{store}/{seat}", tag, at, fixed=True, title=f"{held} {store}", help=help_)
    top = (zone.x + looks.MARGIN / 2, zone.y + looks.HEADER)
    help_ = (
        f"The total value of the Military cards. After a victory it eats {own.appetite(cards)} food.\n"
        "Its owner drags it onto a rival to attack."
    )
    yield Piece(
        f"army/{seat}", looks.Army(emblem, army), shifted(top, 0, 41), title=f"Army {army}", help=help_
    )
    help_ = "The total value of the Defensive cards. An attack must be higher to win."
    shield, at = looks.Shield(defence), shifted(top, 0, 105)
    yield Piece(f"shield/{seat}", shield, at, fixed=True, title=f"Defence {defence}", help=help_)
    field = Zone(
        "", zone.x + looks.MARGIN, top[1] + 2, zone.width - looks.MARGIN - 6, zone.height - looks.HEADER - 6
    )
    places, size = _spread(field, len(own.tableau))
    for card, at in zip(own.tableau, places, strict=True):
        yield _card(view, card, at, size)
    if view.step == "pick" and view.has_picked(seat):
        help_ = "It is turned over when everyone has picked."
        yield Piece(
            f"pick/{seat}", Back(None, NAMED), field.centre, source="hand", title="A secret pick", help=help_
        )
    yield from _closed_hand(Zone("", zone.x + 182, zone.y + 3, 126, 23), view, seat, name)


def _spread(field: Zone, count: int) -> tuple[list[Point], Size]:
    """Places for a tableau's cards, at the largest size that fits. The smallest overlap if they must."""
    for size in (FULL, NAMED, SQUAT, TILE):
        across, down = (
            int((room + _GAP) // (side + _GAP)) for room, side in zip(field.size, size, strict=True)
        )
        if count <= across * down:
            break
    rows = max(1, min(down, ceil(count / max(1, across))))
    pitch, each = min(size[1] + 2 * _GAP, field.height / rows), ceil(count / rows)
    places: list[Point] = []
    for row in range(rows):
        line = replace(field, y=field.y + (row - (rows - 1) / 2) * pitch)
        places += line.row(min(each, count - len(places)), size[0], _GAP)
    return places, size


def _closed_hand(row: Zone, view: AutumnView, seat: int, name: str) -> Iterator[Piece]:
    key, backs = f"hand/{seat}", view.backs[seat]
    if seat == view.seat or not backs:
        return
    kinds = listed(f"{backs.count(kind)} {kind.title()}" for kind in KINDS if kind in backs)
    yield Piece(key, Area(row.size, 5), row.centre, fixed=True, title=f"{name}'s hand", help=f"{kinds}.")
    for index, (kind, at) in enumerate(zip(backs, row.row(len(backs), TINY[0], 1), strict=True)):
        place, deck = f"{key}/{kind}/{index - backs.index(kind)}", f"deck/{kind}"
        yield Piece(place, Back(kind, TINY), at, part_of=key, fixed=True, kind=kind, source=deck, sink=deck)


def hand(board: Board, view: AutumnView, owner: str | None) -> Iterator[Piece]:
    zone, label = board.zone("hand"), board.zone("hand-label")
    help_ = "Cards that you draw wait here, unseen by others. They count for nothing until they are played."
    yield Piece("hand", Area(zone.size), zone.centre, fixed=True, title="The hand", help=help_)
    yield from _actions(board.zone("actions"), view)
    if owner is None:
        return
    held = view.hand or view.offered
    if held or view.step != "pick":
        words = Words(_hand_of(view, owner, held), _LABEL, label.width - 12)
        yield Piece("hand/label", words, label.centre)
    for card, at in zip(held, zone.row(len(held), FULL[0]), strict=True):
        yield _card(view, card, at, FULL)


def open_hands(board: Board, view: AutumnView, names: Sequence[str]) -> Iterator[Piece]:
    """In a review, the seats share the table's edge."""
    edge, start = board.zone("hand"), board.zone("hand-label").x
    width = (edge.x + edge.width - start) / len(names)
    for seat, name in enumerate(names):
        zone = Zone("", start + seat * width + 4, edge.y + 30, width - 8, NAMED[1])
        held = view.open_hands[seat] or (view.offered if seat == view.seat else ())
        words = Words(_hand_of(view, name, held), _LABEL, zone.width)
        yield Piece(f"hand/label/{seat}", words, shifted(zone.at(0.5, 0), 0, -15))
        for card, at in zip(held, zone.row(len(held), NAMED[0], _GAP), strict=True):
            yield _card(view, card, at, NAMED)
    yield from _actions(board.zone("actions"), view)


def _hand_of(view: AutumnView, owner: str, held: Pile) -> str:
    name = shortened(owner, _LABEL, _LONGEST_NAME)
    return f"{name}'s {'pick' if view.step == 'pick' else 'hand'}" + ("" if held else " is empty")


def _actions(zone: Zone, view: AutumnView) -> Iterator[Piece]:
    if view.step in ("pick", "over") or view.seat != view.turn:
        return
    words = Words(f"{counted(view.actions, 'action')} left", Style(14, theme.TEXT, "bold"), zone.width)
    yield Piece("actions", words, shifted(zone.at(0.5, 0), 0, 8))
    help_ = f"A turn has {ACTIONS}. Drawing, playing, attacking and recycling take one each."
    for index, at in enumerate(zone.row(ACTIONS, 32)):
        token = Token(Emblem(theme.GOLD if index < view.actions else "#5a4a40", "lightning"), 32)
        yield Piece(f"action/{index}", token, shifted(at, 0, 12), fixed=True, title="Actions", help=help_)
