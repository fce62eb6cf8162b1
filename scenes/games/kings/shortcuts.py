"""The gestures for routines, each of which makes several moves at once."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.prose import listed
from game.routine import Routine
from game.rules.kings import choices, moves, pace, scoring, wording
from game.rules.kings.pieces import Card, Cards
from game.rules.kings.view import KingsView
from maps import Board, Zone
from scenes.games.kings.spots import Spots
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece

_ROOM_FOR_A_LONG_LABEL = 140


def routines(view: KingsView) -> Iterator[Routine]:
    legal = choices.legal(view.cards, view.realms, view.market, view.to_act, view.turn, view.hand)
    return pace.routines(view, legal)


def gestures(view: KingsView, board: Board, button_zones: tuple[Zone, Zone]) -> Iterator[Gesture]:
    cards, seat, spots = view.cards, view.to_act, Spots(board, view)
    hand, table = spots.hand(), spots.played(seat)

    def drags_from_the_hand(card: Card, target: str, routine: Routine, note: str) -> list[Drag]:
        return [Drag(spot.key, target, routine, note) for spot in hand if spot.card == card]

    for routine in routines(view):
        match routine:
            case pace.PlayTerritories():
                zone, names = button_zones[1], listed(map(cards.name, pace.plain_territories(view)))
                label = "Play Territories" if zone.width >= _ROOM_FOR_A_LONG_LABEL else "Land"
                yield Button(routine, label, zone.centre, None, f"Play {names}.", *zone.size)
            case pace.PlayHand():
                zone, names = button_zones[0], listed(map(cards.name, view.hand))
                help_ = f"Play {names}. No power is used, and any card that they draw stays in your hand."
                yield Button(routine, "Play all", zone.centre, None, help_, *zone.size)
            case pace.PlayToDraw():
                yield Tap(f"deck/{seat}", routine, f"To draw, {preparation(cards, routine.steps)}")
            case pace.PlayAndUse(steps=(*_, moves.UsePower(card))):
                played = sum(isinstance(step, moves.Play) for step in routine.steps)
                note = f"Play {played} cards, use it" if played > 1 else "Play it, use its power"
                yield from drags_from_the_hand(card, "resources", routine, note)
            case pace.PrepareAndBuild(steps=(*_, moves.Build(work))):
                note = f"First {preparation(cards, routine.steps[:-1])}. Build: +{cards.works[work].points}"
                yield Tap(f"work/{work}", routine, note)
                yield Drag(f"work/{work}", f"page/{seat}", routine, note)
            case pace.PrepareAndUse(steps=(*_, moves.UsePower(card))):
                note = f"First {preparation(cards, routine.steps[:-1])}. Use its power"
                unspent = [spot for spot in table if spot.card == card and not spot.spent]
                yield from (Tap(spot.key, routine, note) for spot in unspent)
            case pace.PrepareAndRecord(steps=(*_, moves.Record(card))):
                points = scoring.ancestor_points(cards, view.realms[seat].lineage, card)
                note = f"First {preparation(cards, routine.steps[:-1])}. Record: +{points}"
                yield from drags_from_the_hand(card, f"lineage/{seat}", routine, note)
            case pace.RecordWith(steps=(*_, moves.Record(card))):
                for spot in hand if routine.from_hand else table:
                    if spot.card == routine.recorder and not spot.spent:
                        yield from drags_from_the_hand(card, spot.key, routine, "Pay, record")
            case pace.RecordFamily():
                yield Tap(f"lineage/{seat}", routine, f"Record all: +{_family_points(view)}")
            case pace.TakeWith():
                yield from _takes(view, spots, routine)
            case pace.TakeAndPlay(steps=(moves.Pay(discard), _)):
                yield from drags_from_the_hand(discard, spots.prize().key, routine, "Take and play it")
            case pace.StopAndRemove():
                yield from _endings(view, spots, routine)


def _takes(view: KingsView, spots: Spots, routine: pace.TakeWith) -> Iterator[Drag]:
    """A card dropped on the prize is one discard. The prize itself can be dropped to pay the whole price."""
    take, discards, hand = routine.take, routine.discards, spots.hand()
    price = view.turn.price(view.cards, take.card)
    prizes = [spot.key for spot in spots.played(take.rival) if spot.card == take.card]
    if isinstance(routine, pace.TakeWithSpares):
        paying = f"Discard {wording.pile(view.cards, discards)}. " if discards else ""
        target, marks = f"played/{view.to_act}", spots.discard_marks(discards)
        yield from (Drag(prize, target, routine, f"{paying}Take and play it", marks) for prize in prizes)
        return
    for held in (spot for spot in hand if spot.card == discards[0]):
        if len(discards) == 1:
            note = "Discard to take" if price == 1 else "Discard 1 of 2"
            yield from (Drag(held.key, prize, routine, note) for prize in prizes)
        if len(discards) == price:
            note = "Pay with it" if price == 1 else f"Pay it + {view.cards.kinds[discards[1]].short_name}"
            marks = spots.discard_marks(discards, first=held)
            yield from (Drag(prize, held.key, routine, note, marks) for prize in prizes)


def _family_points(view: KingsView) -> int:
    """What the Lineage would gain from every Family Member in the hand."""
    cards, lineage = view.cards, view.realms[view.to_act].lineage
    family = tuple(card for card in view.hand if card in cards.family)
    return scoring.lineage_points(cards, lineage + family) - scoring.lineage_points(cards, lineage)


def _endings(view: KingsView, spots: Spots, routine: pace.StopAndRemove) -> Iterator[Drag]:
    def note(removal: str) -> str:
        return f"Use powers, {removal.lower()}" if routine.steps else f"{removal}, and end your turn"

    if isinstance(routine.removal, moves.RemoveUnplayed):
        words, marks = note(unplayed_note(view)), spots.marks_for_the_unplayed()
        yield from (Drag(spot.key, "oblivion", routine, words, marks) for spot in spots.hand())
        return
    if any(isinstance(step, moves.Play) for step in routine.steps):
        (last,) = spots.hand()
        yield Drag(last.key, "oblivion", routine, "Score it, then remove it", spots.removal_marks([last]))
        return
    for spot in spots.played(view.to_act):
        if spot.card == routine.removal.card:
            yield Drag(spot.key, "oblivion", routine, note("Remove it"), spots.removal_marks([spot]))


def unplayed_note(view: KingsView) -> str:
    return "Keep all unplayed" if view.hand_size <= view.turn.keeps else "Remove all unplayed"


def explained(view: KingsView, board: Board, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The same pieces. The help of each one that starts a routine says what that plays."""
    tips = dict(_tips(view, Spots(board, view))) if view.seat == view.to_act else {}
    for piece in pieces:
        yield replace(piece, help=f"{piece.help}\n{tips[piece.key]}") if piece.key in tips else piece


def _tips(view: KingsView, spots: Spots) -> Iterator[tuple[str, str]]:
    for routine in routines(view):
        match routine:
            case pace.PlayToDraw():
                yield f"deck/{view.to_act}", f"Click it to {preparation(view.cards, routine.steps)}."
            case pace.PrepareAndBuild(steps=(*steps, moves.Build(work))):
                yield f"work/{work}", f"Click it to {preparation(view.cards, steps)}, and then build it."
            case pace.RecordFamily(steps):
                first = f"{words}, and then " if (words := preparation(view.cards, steps)) else ""
                yield f"lineage/{view.to_act}", f"Click it to {first}record every Family Member in your hand."
            case pace.PrepareAndUse(steps=(*steps, moves.UsePower(card))):
                tip = f"Click it to {preparation(view.cards, steps)}, and then use its power."
                played = spots.played(view.to_act)
                yield from ((spot.key, tip) for spot in played if spot.card == card and not spot.spent)
            case pace.PlayAndUse(steps=(*_, moves.UsePower(card))):
                tip = f"Drop it on your resources to {preparation(view.cards, routine.steps)}."
                yield from ((spot.key, tip) for spot in spots.hand() if spot.card == card)


def preparation(cards: Cards, steps: Sequence[moves.KingsMove]) -> str:
    """The cards and powers among some moves, such as 'play Mine and Foundry, and use Foundry'."""
    played = [cards.name(step.card) for step in steps if isinstance(step, moves.Play)]
    used = [cards.name(step.card) for step in steps if isinstance(step, moves.UsePower)]
    return ", and ".join(
        f"{verb} {listed(names)}" for verb, names in (("play", played), ("use", used)) if names
    )
