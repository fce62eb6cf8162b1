"""How often Decay comes in A Hex on Both Your Houses."""

from collections.abc import Iterator, Sequence

from game.match import Match
from game.rules.hex.events import Drew
from game.rules.hex.pieces import DECAY


def _decay_came(match: Match) -> bool:
    return any(isinstance(event, Drew) and event.tile == DECAY for event in match.events("open", since=0))


def figures(matches: Sequence[Match]) -> Iterator[str]:
    yield f"Decay came in {sum(map(_decay_came, matches))} of {len(matches)} games."
