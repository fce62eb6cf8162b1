"""How a seat has fared. The items rank the seats, and do not add up."""

from collections.abc import Sequence

from game.outcome import Score


def score(regions: Sequence[Sequence[int]], out: Sequence[Sequence[int]], seat: int) -> Score:
    place = next((index for index, seats in enumerate(out) if seat in seats), len(out))
    outlasted = sum(map(len, out[:place]))
    return Score((("Rivals outlasted", outlasted), ("Regions left", len(regions[seat]))))
