"""The errors that a user can put right. Each message can be shown to them as it is."""

from collections.abc import Iterable

from game.prose import listed


class IllegalMove(ValueError):
    """Raised for a move that the rules forbid. `reason` is a sentence that gives the rule."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class BadInput(ValueError):
    """Raised for a name, option or file that cannot be used."""


class Mistakes(BadInput):
    """Raised for a file with one or more mistakes. Each argument is the message for one of them.

    As text it gives only the first few, so that it fits in a dialog.
    """

    def __str__(self) -> str:
        more = [f"'ninefold check' lists {len(self.args) - 3} more."] if self.args[3:] else []
        return "\n".join([*self.args[:3], *more])


def unknown(kind: str, name: object, known: Iterable[str]) -> BadInput:
    """Return (not raise) the error for a name that is not one of the known ones.

    The message suggests the nearest known name if there is a close one, and otherwise lists them all.
    """
    from difflib import get_close_matches  # here, since importing it would slow every launch

    names = list(known)
    if near := get_close_matches(str(name).lower(), names, n=1):
        return BadInput(f"unknown {kind} {name!r}; did you mean {near[0]!r}?")
    cure = f"choose {listed(names, 'or')}" if names else "there are none"
    return BadInput(f"unknown {kind} {name!r}; {cure}")
