"""What a game says of the piles that people may look through."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scenes.kit.exhibits import Exhibit


class OpenPile(NamedTuple):
    """Cards that the viewer may look through, such as the discards, or those that it has not yet seen.

    List every copy, in any order. They are shown sorted by `group` and `title`, with equal ones counted
    together, so a pile never shows its order.

        OpenPile("Discards", [exhibit(card) for card in view.discards], piece="discards")
    """

    title: str
    cards: Sequence[Exhibit]
    note: str = ""  # a sentence under the title, such as where else these cards may be
    piece: str | None = None  # the key of a piece that opens it when clicked, if that makes no move
    seat: int | None = None  # the seat on whose sheet it is listed, if it belongs to one

    @property
    def remark(self) -> str:
        """What is said under the title."""
        count = f"{len(self.cards)} in all, in no particular order." if self.cards else "It is empty."
        return f"{count} {self.note}".strip()

    def counted(self) -> list[tuple[Exhibit, int]]:
        """Each different card with its number of copies, in the order in which they are shown."""
        copies = Counter(self.cards).items()
        return sorted(copies, key=lambda each: (each[0].group, each[0].title, repr(each[0])))
