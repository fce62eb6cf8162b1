"""The game's components and card data."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.card_data import Name, Record
from game.prose import with_article

COLOURS = ("red", "blue", "yellow", "purple", "white", "orange")  # a seat plays the colour with its number
FEWEST_A_FLOWER, MOST_A_FLOWER = 6, 24  # leaves; any more would be too small to tell apart on the table
MOST_LEAVES = MOST_A_FLOWER * len(COLOURS)

Icon = Literal["acorn", "grey", "wind", "tree", "unknown"]  # the last only in views
Step = Literal["act", "wind", "tree", "grey", "over"]

COLOURED: tuple[Icon, ...] = ("acorn", "grey")
PLAIN: tuple[Icon, ...] = ("wind", "tree")
ICON_NAMES: dict[Icon, str] = {"acorn": "Acorn", "grey": "Grey squirrel", "wind": "Wind", "tree": "Tree"}


class Leaf(NamedTuple):
    flower: int
    icon: Icon = "unknown"
    colour: int | None = None  # of an acorn or a grey squirrel


class Fallen(Struct, frozen=True, array_like=True):
    """A leaf that has come out of the pile."""

    leaf: Leaf
    number: int  # how many fell before it, which everyone saw
    brown: bool = False
    seen_by: tuple[int, ...] = ()  # who has looked under it while it was green
    covered_by: int | None = None  # the first of those to blow leaves onto it afterwards; no rule reads it


# Bottom first. Only brown leaves are blown about, so only the bottom one can be green.
Stack = tuple[Fallen, ...]


class Rescued(NamedTuple):
    """An acorn that everyone saw go back. It is in the pile, or under a leaf numbered `since` or higher."""

    leaf: Leaf
    since: int


class Icons(Record, frozen=True):
    acorn: Annotated[int, Meta(ge=1, le=len(COLOURS))]
    grey: Annotated[int, Meta(ge=0, le=len(COLOURS))]
    wind: Annotated[int, Meta(ge=0)]
    tree: Annotated[int, Meta(ge=0)]

    def __post_init__(self) -> None:
        if not FEWEST_A_FLOWER <= self.total <= MOST_A_FLOWER:
            raise ValueError(
                f"make acorn, grey, wind and tree add up to between {FEWEST_A_FLOWER} and {MOST_A_FLOWER}, "
                f"not {self.total}"
            )

    @property
    def total(self) -> int:
        return self.acorn + self.grey + self.wind + self.tree

    def count(self, icon: Icon) -> int:
        return {"acorn": self.acorn, "grey": self.grey, "wind": self.wind, "tree": self.tree}[icon]


class Cards(Record, frozen=True):
    scattered: Annotated[int, Meta(ge=1)]
    tree_draws: Annotated[int, Meta(ge=1, le=9)]
    falls: Annotated[int, Meta(ge=1, le=9)]
    flowers: Annotated[tuple[Name, ...], Meta(min_length=len(COLOURS), max_length=len(COLOURS))]
    under_each_flower: Icons
    actions_a_turn: Annotated[int, Meta(ge=1, le=3)] = 1

    def __post_init__(self) -> None:
        if self.scattered >= self.leaves:
            raise ValueError(
                f"scattered must be at most {self.leaves - 1}, so that one of the {self.leaves} leaves is "
                f"left for the pile, not {self.scattered}"
            )

    @property
    def leaves_a_flower(self) -> int:
        return self.under_each_flower.total

    @property
    def leaves(self) -> int:
        return self.leaves_a_flower * len(COLOURS)

    @property
    def acorns(self) -> int:
        """How many acorns each colour has.

        As there are as many colours as flowers, each flower hides as many.
        """
        return self.under_each_flower.acorn

    def due_to_fall(self, rescues: int) -> int:
        """How many leaves fall at the end of a round that had so many rescues."""
        return self.falls + rescues

    def runs_out(self, pile: int, rescues: int) -> bool:
        """Whether a pile of so many will be empty when this round ends."""
        return pile <= self.due_to_fall(rescues)

    def flower(self, flower: int) -> str:
        return f"{COLOURS[flower]} {self.flowers[flower]}"


def underside(leaf: Leaf) -> str:
    """What a leaf hides, in words, such as 'a red acorn' or 'the wind'."""
    if leaf.colour is None:
        return {"wind": "the wind", "tree": "a tree"}.get(leaf.icon, "something unknown")
    if leaf.icon == "acorn":
        return with_article(f"{COLOURS[leaf.colour]} acorn")
    return f"a grey squirrel outlined in {COLOURS[leaf.colour]}"
