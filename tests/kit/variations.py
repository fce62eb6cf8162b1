"""A game's cards with longer lists or other settings, and whole games played with them."""

import copy
from itertools import cycle, islice

import msgspec

from game.ai.effort import Effort
from game.ai.levels import Decision
from game.chance import Chance
from game.storage.card_sheets.writing import as_csv


def repeated(records, count):
    """So many cards, made by going round the records. Each repeat has a name of its own."""
    return tuple(
        record
        if place < len(records)
        else msgspec.structs.replace(record, name=f"{record.name[:12]} {place}")
        for place, record in enumerate(islice(cycle(records), count))
    )


def varied(rules, **changes):
    """The rules with some keys of their card file changed. Raises `BadInput` as reading that file would."""
    edited = copy.copy(rules)
    data = msgspec.json.decode(msgspec.json.encode(msgspec.structs.asdict(rules.cards) | changes))
    edited.cards = rules.cards_from(data, "cards.toml")
    return edited


def as_sheet(cards, folder):
    path = folder / "cards.csv"
    path.write_bytes(as_csv(cards))
    return path


def played(rules, levels, seed=1):
    """Play a whole game, and check that no piece is lost. Yields each position, and the last."""
    state = rules.start(len(levels), seed)
    chance, pieces = Chance.seeded(seed), state._census()
    while state.outcome() is None:
        yield state
        seat = state.to_act()
        decision = Decision(rules.id, state.view(seat), tuple(state.legal_moves()), chance.bits())
        state.play(decision.made_by(levels[seat], Effort(steps=10)))
    assert state._census() == pieces
    yield state
