"""Turns one decision's gestures into the large, labelled buttons that a phone lists."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from scenes.kit.gestures import Button, Gesture, Offer, Tap
from sprites.piece import Piece


class Target(NamedTuple):
    key: str | None  # None for the move that tapping the piece itself means
    label: str
    note: str
    listed: bool  # or it means the same as one that is, and only glows
    has_preview: bool = False


class Choice(NamedTuple):
    key: str
    label: str
    note: str
    listed: bool  # or it is in the hand, or it means the same as one that is listed
    at_once: bool  # a tap makes its move; otherwise a tap picks it up, and its targets are listed
    targets: tuple[Target, ...] = ()
    is_button: bool = False


def choices_of(
    gestures: Sequence[Gesture], offer: Offer, pieces: Mapping[str, Piece], hand: Collection[str]
) -> list[Choice]:
    """All that can be used now. `pieces` has everything on the table and in the hand, by key."""
    buttons = {key: tap for key in offer.ready if isinstance(tap := offer.meaning(key, None), Button)}
    usable = sorted((key for key in offer.ready if key not in buttons), key=lambda key: key not in hand)
    labels = Counter(gesture.label for gesture in gestures if isinstance(gesture, Button))
    by_pieces = {move for key in usable for move in _moves(offer, key)}
    # Like buttons, one beside each piece, mean nothing once they are taken from their places.
    choices = [
        Choice(key, button.label, "", listed=True, at_once=True, is_button=True)
        for key, button in buttons.items()
        if labels[button.label] == 1 or button.move not in by_pieces
    ]
    meanings_seen = set()
    for key in usable:
        meaning, targets, tap = _moves(offer, key), _targets(offer, pieces, key), offer.sole_tap(key)
        note = tap.note if isinstance(tap, Tap) else _shared_note(targets)
        listed = key not in hand and meaning not in meanings_seen
        choices.append(Choice(key, _label(pieces, key), note, listed, tap is not None, targets))
        meanings_seen.add(meaning)
    return choices


def numbers_of(choices: Sequence[Choice]) -> dict[str, int]:
    """A number for each entry whose label is not the only one in its list, to show there and on the table."""
    alike: list[str | None] = []
    lists: list[Sequence[Choice | Target]] = [
        choices,
        *(each.targets for each in choices if not each.at_once),
    ]
    for entries in lists:
        labels = Counter(entry.label for entry in entries if entry.listed)
        alike += [entry.key for entry in entries if entry.listed and labels[entry.label] > 1]
    return {key: number for number, key in enumerate(filter(None, dict.fromkeys(alike)), start=1)}


def _moves(offer: Offer, key: str) -> frozenset[object]:
    gestures = (offer.meaning(key, None), *offer.drags(key))
    return frozenset(each.move for each in gestures if each and offer.allows(each))


def _targets(offer: Offer, pieces: Mapping[str, Piece], key: str) -> tuple[Target, ...]:
    targets, moves = [], set()
    for drag in offer.drags(key):
        label = _label(pieces, drag.target)
        targets.append(Target(drag.target, label, drag.note, drag.move not in moves, bool(drag.preview)))
        moves.add(drag.move)
    tap = offer.meaning(key, None)
    if isinstance(tap, Tap) and offer.allows(tap) and tap.move not in moves and targets:
        targets.append(Target(None, tap.note or f"Use {_label(pieces, key)}", "", listed=True))
    return tuple(targets)


def _shared_note(targets: Sequence[Target]) -> str:
    """What picking the piece up is for, if all its targets agree."""
    notes = {target.note for target in targets if target.listed}
    return notes.pop() if len(notes) == 1 else ""


def _label(pieces: Mapping[str, Piece], key: str) -> str:
    return pieces[key].title or "This piece"
