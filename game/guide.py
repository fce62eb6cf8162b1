"""What the app tells people about a game: as they choose it, while they learn it, and when it is over."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from game.state import Event, Move

E = TypeVar("E", bound=Event)

Weight = Literal["light", "medium", "heavy"]
Secrets = Literal["none", "hands", "peeks"]  # peeks are private looks at what lies face down


class Feat(NamedTuple):
    """Something that a seat did, which the results may pick as its highlight."""

    seat: int
    amount: int  # for comparing it with the same feat of other seats
    sentence: str  # it stands under the player's name: "Raided 3 mines."


class Story(NamedTuple):
    """All that happened in a finished game, secrets included."""

    events: Sequence[Event]
    cards: Any
    names: Sequence[str]

    def all(self, kind: type[E]) -> list[E]:
        """Return the events of one kind, in order."""
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True)
class Guide:
    """A game offers one as `GUIDE`, in a module `guide.py` of its rules package. It may do without.

    `notes` has a short note for each kind of move, which a newcomer is shown the first time that they can
    make one. `feats` gives a group of `Feat`s for each thing worth a mention, the most remarkable first. Each
    seat's highlight is taken from a group in which it did well beside the others.

        def feats(story: Story) -> Iterator[Iterable[Feat]]:
            yield counts((e.seat for e in story.all(Won)), lambda n: f"Took {counted(n, 'trick')}.")
    """

    turn: str  # what a turn is, in at most 130 characters
    to_win: str  # how to win, likewise
    weight: Weight | None = None
    secrets: Secrets | None = None  # with "none", the seating screen does not offer open hands
    knock_outs: bool | None = None  # whether somebody can be out while the others play on
    keeps_scores: bool = True  # whether its totals, if it has any, are worth keeping as bests and records
    placed_by: str = ""  # in a game with no totals, the item of the score sheet that puts the losers in order
    start_here: bool = False  # whether the library marks it as a good first game
    where_to_start: str = ""  # advice for a first game
    notes: Mapping[type[Move], str] = field(default_factory=dict)
    feats: Callable[[Story], Iterable[Iterable[Feat]]] = lambda story: ()


def counts(seats: Iterable[int], sentence: Callable[[int], str]) -> Iterator[Feat]:
    """Return a feat for each seat, which is how many times it is among `seats`."""
    return totals(((seat, 1) for seat in seats), sentence)


def totals(amounts: Iterable[tuple[int, int]], sentence: Callable[[int], str]) -> Iterator[Feat]:
    """Return a feat for each seat, which is the sum of its amounts. `amounts` has (seat, amount) pairs."""
    sums: Counter[int] = Counter()
    for seat, amount in amounts:
        sums[seat] += amount
    return (Feat(seat, total, sentence(total)) for seat, total in sums.items())
