"""The few words that stand for a turn in the log."""

from collections.abc import Sequence
from enum import IntEnum, auto

from game.rules.arc import events
from game.rules.arc.events import Attack
from game.rules.arc.pieces import ATTACKS, Cards, Structure
from game.state import NEWS, Event, Headline


class _Weight(IntEnum):
    """What matters most to the others comes last."""

    ROUTINE = auto()
    POSTING_A_WORKER = auto()
    POSTING_A_GUNNER = auto()
    IMPROVEMENT = auto()
    LOSS = auto()
    DISCOVERY = auto()
    HARASSMENT = auto()
    TAKING_A_TILE = auto()


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    assert isinstance(event, events.Deed)
    name = names[event.seat]
    match event:
        case events.PhaseBegan(_, number, "designation"):
            return Headline(f"Round {number} begins", NEWS)
        case events.LostCrew():
            return Headline(f"{name} loses a crew member", NEWS)
        case events.Eliminated():
            return Headline(f"{name}'s ARC is lost", NEWS)
        case events.Jettisoned(_, tile, _, adrift, _, cause):
            verb = "loses" if cause else "gives up"
            more = f" and {len(adrift)} more" if adrift else ""
            return Headline(f"{name} {verb} the {cards.name(tile)}{more}", _Weight.LOSS)
    return _of_an_attack(event, cards, names) or _of_work(event, cards, name)


def _of_an_attack(event: events.Deed, cards: Cards, names: Sequence[str]) -> Headline | None:
    name = names[event.seat]
    match event:
        case events.Struck(_, attack):
            return Headline(f"{names[attack.seat]} fires on {name}", _Weight.TAKING_A_TILE)
        case events.Seized(_, rival, tile):
            return Headline(f"{name} seizes {names[rival]}'s {cards.name(tile)}", _Weight.TAKING_A_TILE)
        case events.Damaged(_, tile, _, Attack(attacker)):
            return Headline(f"{names[attacker]} damages {name}'s {cards.name(tile)}", _Weight.HARASSMENT)
        case events.Raided(_, rival):
            return Headline(f"{name} raids {names[rival]}", _Weight.HARASSMENT)
        case events.Deflected(_, attack):
            return Headline(f"{names[attack.seat]} hits {name}'s shield", _Weight.HARASSMENT)
    return None


def _of_work(event: events.Deed, cards: Cards, name: str) -> Headline | None:
    match event:
        case events.Attached(_, tile):
            return Headline(f"{name} attaches the {cards.name(tile)}", _Weight.ROUTINE)
        case events.Posted(_, _, tile):
            return Headline(f"{name} crews the {cards.name(tile)}", _of_posting(cards.structures[tile]))
        case events.KeptCrew():
            return Headline(f"{name} moves no crew", _Weight.ROUTINE)
        case events.Ordered(_, tile) if cards.structures[tile].makes_stores:
            return Headline(f"{name} gathers stores", _Weight.ROUTINE)
        case events.Drew(_, tile, harmful):
            verb = "finds" if tile in cards.structures else "meets" if harmful else "avoids"
            return Headline(f"{name} {verb} the {cards.name(tile)}", _Weight.DISCOVERY)
        case events.Scanned():
            return Headline(f"{name} scans the deck", _Weight.IMPROVEMENT)
        case events.Woke():
            return Headline(f"{name} wakes a crew member", _Weight.IMPROVEMENT)
        case events.Shielded():
            return Headline(f"{name} raises a shield", _Weight.IMPROVEMENT)
        case events.Repaired():
            return Headline(f"{name} makes repairs", _Weight.IMPROVEMENT)
    return None


def _of_posting(tile: Structure) -> _Weight:
    if tile.action in ATTACKS:
        return _Weight.POSTING_A_GUNNER
    return _Weight.ROUTINE if tile.makes_stores else _Weight.POSTING_A_WORKER
