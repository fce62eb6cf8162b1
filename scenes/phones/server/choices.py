"""Turns one decision's gestures into the large, labelled buttons that a phone lists."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from scenes.kit.gestures import Button, Offer, Tap
from sprites.piece import Piece


class Target(NamedTuple):
    key: str | None  # None for the move that tapping the piece itself means
    label: str
    note: str
    listed: bool  # or it means the same as one that is, and only glows
    number: int | None = None  # tells apart those with one label, in the list and on the table
    has_preview: bool = False


class Choice(NamedTuple):
    key: str
    label: str
    is_button: bool
    at_once: bool  # a tap makes its move; otherwise a tap picks it up, and its targets are listed
    targets: tuple[Target, ...]
    listed: bool
    number: int | None = None
    note: str = ""


Entry = TypeVar("Entry", Choice, Target)


def choices_of(offer: Offer, pieces: Mapping[str, Piece], in_hand: Iterable[str]) -> list[Choice]:
    """All that can be used now. `pieces` has everything on the table and in the hand, by key."""
    hand = set(in_hand)
    buttons = {key: tap for key in offer.ready if isinstance(tap := offer.meaning(key, None), Button)}
    labels = Counter(button.label for button in buttons.values())
    by_pieces = {move for key in offer.ready if key not in buttons for move in _moves(offer, key)}
    choices, meanings_listed = [], set()
    for key in sorted(offer.ready, key=lambda key: (key not in hand, key in buttons)):
        if button := buttons.get(key):
            # Like buttons, one beside each piece, mean nothing once they are taken from their places.
            if labels[button.label] == 1 or button.move not in by_pieces:
                choices.append(Choice(key, button.label, True, True, (), True))
            continue
        meaning = _moves(offer, key)
        listed = key not in hand and meaning not in meanings_listed
        meanings_listed.add(meaning)
        at_once = offer.sole_tap(key) is not None
        tap = offer.meaning(key, None)
        note = tap.note if at_once and isinstance(tap, Tap) else ""
        targets = _targets(offer, pieces, key)
        choices.append(Choice(key, _label(pieces, key), False, at_once, targets, listed, note=note))
    return _numbered(choices)


def _moves(offer: Offer, key: str) -> frozenset[object]:
    gestures = (offer.meaning(key, None), *offer.drags(key))
    return frozenset(each.move for each in gestures if each and offer.allows(each))


def _targets(offer: Offer, pieces: Mapping[str, Piece], key: str) -> tuple[Target, ...]:
    targets, moves = [], set()
    for drag in offer.drags(key):
        label = _label(pieces, drag.target)
        targets.append(
            Target(drag.target, label, drag.note, drag.move not in moves, None, bool(drag.preview))
        )
        moves.add(drag.move)
    tap = offer.meaning(key, None)
    if isinstance(tap, Tap) and offer.allows(tap) and tap.move not in moves and targets:
        targets.append(Target(None, tap.note or f"Use {_label(pieces, key)}", "", True))
    return tuple(_numbered(targets))


def _label(pieces: Mapping[str, Piece], key: str) -> str:
    return pieces[key].title or "This piece"


def _numbered(entries: list[Entry]) -> list[Entry]:
    labels = Counter(entry.label for entry in entries if entry.listed)
    alike = [entry.key for entry in entries if entry.listed and labels[entry.label] > 1]
    numbers = {key: number for number, key in enumerate(alike, start=1)}
    return [entry._replace(number=numbers.get(entry.key)) for entry in entries]
