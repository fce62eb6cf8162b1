"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, with_article
from game.rules.kings import wording
from game.rules.kings.pieces import HAND, Card, Cards, Pile
from game.rules.kings.scoring import technology_points
from game.state import Event, Fields


class _BySeat(Event, frozen=True):
    seat: int


class Crowned(_BySeat, frozen=True):
    empire: str
    lore: int


class Reshuffled(_BySeat, frozen=True):
    pass


class Drew(_BySeat, frozen=True):
    reveals: ClassVar[bool] = True
    count: int


class Saw(_BySeat, frozen=True):
    """The faces of the cards just drawn, for their owner only."""

    drawn: Pile


class Summoned(_BySeat, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("card",)
    uncovers: ClassVar[Fields] = ("discard_sizes",)  # luck decides whether it left the deck or the discards
    card: Card


class Played(_BySeat, frozen=True):
    card: Card


class UsedPower(_BySeat, frozen=True):
    card: Card


class Advanced(_BySeat, frozen=True):
    step: int


class GainedLore(_BySeat, frozen=True):
    lore: int


class Recorded(_BySeat, frozen=True):
    card: Card


class Built(_BySeat, frozen=True):
    work: str


class Offered(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("work",)
    work: str


class Discarded(_BySeat, frozen=True):
    discloses: ClassVar[Fields] = ("pile",)  # a turn can end by discarding the whole hand
    pile: Pile


class Took(_BySeat, frozen=True):
    rival: int
    card: Card


class Kept(_BySeat, frozen=True):
    discloses: ClassVar[Fields] = ("card",)  # no move names it when every unplayed card is kept
    card: Card


class Removed(_BySeat, frozen=True):
    discloses: ClassVar[Fields] = ("pile",)
    pile: Pile
    left: int


class Failing(_BySeat, frozen=True):
    """An empire has just become too small to draw a hand."""


class Fell(_BySeat, frozen=True):
    pass


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    if isinstance(event, Offered):
        return f"The market offers the {cards.works[event.work].name}."
    if isinstance(event, Saw):
        return f"{'They are' if len(event.drawn) > 1 else 'It is'} {wording.pile(cards, event.drawn)}."
    if isinstance(event, _BySeat):
        return f"{names[event.seat]} {_deed(event, cards, names)}."
    raise TypeError(event)


def _deed(event: _BySeat, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Crowned(_, empire, lore):
            return f"rules {empire}" + (f", with {lore} lore for going later" if lore else "")
        case Reshuffled():
            return "reshuffles"
        case Drew(_, count):
            return f"draws {counted(count, 'card')}"
        case Summoned(_, card):
            return f"summons their {cards.name(card)}"
        case Played(_, card):
            return f"plays {cards.name(card)}"
        case UsedPower(_, card):
            return f"uses the power of their {cards.name(card)}"
        case Advanced(_, step):
            return f"reaches technology step {step}, worth {counted(technology_points(cards, step), 'point')}"
        case GainedLore(_, lore):
            return f"gains {lore} lore"
        case Recorded(_, card):
            return f"records {with_article(cards.name(card))} in their Lineage"
        case Built(_, work):
            return f"builds the {cards.works[work].name}, worth {counted(cards.works[work].points, 'point')}"
        case Discarded(_, pile):
            return f"discards {wording.pile(cards, pile)}"
        case Took(_, rival, card):
            return f"takes {names[rival]}'s {cards.name(card)}"
        case Kept(_, card):
            return f"keeps {cards.name(card)}"
        case Removed(_, pile, left):
            return f"removes {wording.pile(cards, pile) or 'nothing'}, and has {counted(left, 'card')} left"
        case Failing():
            return f"has fewer than {HAND} cards, so the game ends at their next turn"
        case Fell():
            return f"cannot draw {HAND} cards"
    raise TypeError(event)
