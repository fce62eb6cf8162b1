"""The errors that are a person's to put right. Each message is fit to show as it is."""

from collections.abc import Iterable
from difflib import get_close_matches

from game.prose import listed


class IllegalMove(ValueError):
    """A move that the rules forbid."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class BadInput(ValueError):
    """A name, option or file that cannot be used."""


def unknown(kind: str, name: object, known: Iterable[str]) -> BadInput:
    """The error for a name that is none of the known ones, with the nearest if it looks like a slip."""
    names = list(known)
    if near := get_close_matches(str(name).lower(), names, n=1):
        return BadInput(f"unknown {kind} {name!r}; did you mean {near[0]!r}?")
    cure = f"choose {listed(names, 'or')}" if names else "there are none"
    return BadInput(f"unknown {kind} {name!r}; {cure}")
