"""The gestures for routines, each of which makes several moves at once."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.prose import listed
from game.rules.kings import choices, moves, pace, scoring
from game.rules.kings.pieces import Cards
from game.rules.kings.view import KingsView
from maps import Board, Zone
from scenes.games.kings.spots import Spots
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece

_ROOM_FOR_A_LONG_LABEL = 140


def gestures(view: KingsView, board: Board, button_zones: tuple[Zone, Zone]) -> Iterator[Gesture]:
    cards, seat, spots = view.cards, view.to_act, Spots(board, view)
    legal = choices.legal(cards, view.realms, view.market, seat, view.turn, view.hand)
    hand, tables = spots.hand(), [spots.played(owner) for owner in range(len(view.realms))]
    for routine in pace.routines(view, legal):
        match routine:
            case pace.PlayTerritories():
                zone, names = button_zones[1], listed(map(cards.name, pace.plain_territories(view)))
                label = "Play Territories" if zone.width >= _ROOM_FOR_A_LONG_LABEL else "Land"
                yield Button(routine, label, zone.centre, None, f"Play {names}.", *zone.size)
            case pace.PlayHand():
                zone, names = button_zones[0], listed(map(cards.name, view.hand))
                help_ = f"Play {names}. No power is used, and any card that they draw stays in your hand."
                yield Button(routine, "Play all", zone.centre, None, help_, *zone.size)
            case pace.PrepareAndBuild(steps=(*_, moves.Build(work))):
                note = f"First {preparation(cards, routine)}. Build: +{cards.works[work].points}"
                yield Tap(f"work/{work}", routine, note)
                yield Drag(f"work/{work}", f"page/{seat}", routine, note)
            case pace.PrepareAndUse(steps=(*_, moves.UsePower(card))):
                note = f"First {preparation(cards, routine)}. Use its power"
                unspent = [spot for spot in tables[seat] if spot.card == card and not spot.spent]
                yield from (Tap(spot.key, routine, note) for spot in unspent)
            case pace.PrepareAndRecord(steps=(*_, moves.Record(card))):
                points = scoring.ancestor_points(cards, view.realms[seat].lineage, card)
                note = f"First {preparation(cards, routine)}. Record: +{points}"
                yield from (
                    Drag(spot.key, f"lineage/{seat}", routine, note) for spot in hand if spot.card == card
                )
            case pace.TakeWith(take, discard):
                note = "Discard to take" if cards.kinds[take.card].price == 1 else "Discard 1 of 2"
                prizes = [spot.key for spot in tables[take.rival] if spot.card == take.card]
                for spot in hand:
                    if spot.card == discard:
                        yield from (Drag(spot.key, prize, routine, note) for prize in prizes)
            case pace.StopAndRemove(moves.RemoveUnplayed()):
                marks = spots.removal_marks(hand) if view.lost_with_the_unplayed() else ()
                note = "Remove all unplayed, and end your turn"
                yield from (Drag(spot.key, "oblivion", routine, note, marks) for spot in hand)
            case pace.StopAndRemove(moves.RemovePlayed(card)):
                for spot in tables[seat]:
                    if spot.card == card:
                        marks = spots.removal_marks([spot])
                        yield Drag(spot.key, "oblivion", routine, "Remove it, and end your turn", marks)


def explained(view: KingsView, board: Board, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The same pieces. The help of each one that starts a routine when it is clicked says what that plays."""
    routines: dict[str, tuple[pace.Planned, str]] = {}
    if view.seat == view.to_act:
        routines = {f"work/{work}": (routine, "build it") for work, routine in pace.builds(view).items()}
        powers = pace.powers(view)
        for spot in Spots(board, view).played(view.to_act):
            if spot.card in powers and not spot.spent:
                routines[spot.key] = powers[spot.card], "use its power"
    for piece in pieces:
        if piece.key in routines:
            routine, deed = routines[piece.key]
            how = f"Click it to {preparation(view.cards, routine)}, and then {deed}."
            yield replace(piece, help=f"{piece.help}\n{how}")
        else:
            yield piece


def preparation(cards: Cards, routine: pace.Planned) -> str:
    """What a routine does before its last move, such as 'play Mine and Foundry, and use Foundry'."""
    played = [cards.name(step.card) for step in routine.steps if isinstance(step, moves.Play)]
    used = [cards.name(step.card) for step in routine.steps if isinstance(step, moves.UsePower)]
    return ", and ".join(
        f"{verb} {listed(names)}" for verb, names in (("play", played), ("use", used)) if names
    )
