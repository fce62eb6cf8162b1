"""How a game hands out its cards by lot, so that `ninefold strength` can measure what each is worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.chance import Chance
from game.state import S

K = TypeVar("K")


class Pool(NamedTuple, Generic[K]):
    """Cards that can take each other's place, and so are ranked together."""

    name: str  # a heading, such as "Lobby cards"
    cards: Mapping[K, str]  # each card's name, by whatever the game knows it by
    each: int  # how many different ones a seat is given
    given_as: str  # what being given one means, such as "one copy in the opening hand"
    owner: int | None = None  # the only seat that can have them, in a game whose sides have their own cards


class Lots(ABC, Generic[S, K]):
    """Subclass it in the game's `lots.py`, and offer one instance as `LOTS`.

    The lab draws the lots. The game says which cards there are, and puts them where a seat can use them.
    """

    # Whether a card is measured by the final score, which tells more than who won. If not, it is by wins.
    in_points: ClassVar[bool] = False

    @abstractmethod
    def pools(self, state: S) -> Sequence[Pool[K]]:
        """Return the pools, which must be the same for every deal. Either all have an owner or none does."""

    @abstractmethod
    def give(self, state: S, pool: Pool[K], packets: Sequence[Sequence[K]], chance: Chance) -> None:
        """Change the state so that each seat has its packet of cards. `packets` is listed by seat.

        No card is in two packets. If only some cards are being measured, `pool` has only those, and the
        packets may be smaller than `each`. `Rules.imagine` must still work afterwards, so take the cards from
        where they lie.
        """

    def is_due(self, state: S) -> bool:
        """Return whether cards can be given now. Until they can, the game is played as usual."""
        return True


def dealt_around(
    packets: Sequence[Sequence[K]], size: int, stock: Iterable[K], chance: Chance
) -> tuple[list[tuple[K, ...]], list[K]]:
    """Take each packet out of the stock, and fill it up at random to a hand of this size.

    Returns the hands, and the rest of the stock, shuffled. A copy that the stock lacks is not given.
    """
    rest = chance.shuffled(stock)
    hands = [[rest.pop(rest.index(card)) for card in packet if card in rest] for packet in packets]
    for hand in hands:
        hand += [rest.pop() for _ in range(size - len(hand))]
    return [tuple(hand) for hand in hands], rest
