"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from game.prose import counted, with_article
from game.rules.kings import wording
from game.rules.kings.pieces import Card, Cards, Pile
from game.rules.kings.scoring import technology_points
from game.state import NEWS, Event, Fields, Headline

_LORE_CAUSES = {
    "card": "from their {}",
    "top": "from their {}, as technology can go no higher",
    "ancestor": "for recording the {}",
    "writing": "by discarding the {}",
}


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
    card: Card  # whose gain, power or bonus it was


class GainedLore(_BySeat, frozen=True):
    lore: int
    cause: Literal["card", "top", "ancestor", "writing"]  # "top" is for steps past the end of the track
    card: Card


class Recorded(_BySeat, frozen=True):
    card: Card
    points: int


class Built(_BySeat, frozen=True):
    work: str
    points: int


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
    free: bool


class Kept(_BySeat, frozen=True):
    discloses: ClassVar[Fields] = ("card",)  # no move names it when every unplayed card is kept
    card: Card
    keepers: Pile  # the played cards that give a Keep


class Removed(_BySeat, frozen=True):
    discloses: ClassVar[Fields] = ("pile",)
    pile: Pile
    left: int


class Failing(_BySeat, frozen=True):
    """An empire has just become too small to draw a hand."""


class Fell(_BySeat, frozen=True):
    pass


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    """A turn is headed by whatever scored most in it. Failing that, it is a take or the removal."""

    def by_points(seat: int, deed: str, points: float) -> Headline:
        return Headline(f"{names[seat]} {deed}", min(NEWS - 1, 1 + round(3 * points)))

    match event:
        case Crowned():
            return Headline("The empires are dealt")
        case Built(seat, work, points):
            return by_points(seat, f"builds {cards.works[work].name} (+{points})", points)
        case Recorded(seat, card, points):
            return by_points(seat, f"records {with_article(cards.name(card))} (+{points})", points)
        case Advanced(seat, step):
            # A higher step always weighs more, so of several climbs the last is the one that is shown.
            total = technology_points(cards, step)
            return by_points(seat, f"reaches {total} in technology", 1 + step / 2)
        case Took(seat, rival, card):
            return by_points(seat, f"takes {names[rival]}'s {cards.name(card)}", 2)
        case GainedLore(seat, lore, "card", card):
            return by_points(seat, f"gains {lore} lore from {cards.name(card)}", lore / 2)
        case Removed(seat, pile):
            what = cards.name(*pile) if len(pile) == 1 else counted(len(pile), "card")
            return by_points(seat, f"removes {what}" if pile else "loses no card", len(pile) / 3)
        case Failing(seat):
            return Headline(f"{names[seat]}'s empire is failing", NEWS)
        case Fell(seat):
            return Headline(f"{names[seat]}'s empire falls", NEWS)
    return None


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
        case Advanced(_, step, card):
            worth = counted(technology_points(cards, step), "point")
            return f"reaches technology step {step}, worth {worth}, with their {cards.name(card)}"
        case GainedLore(_, lore, cause, card):
            return f"gains {lore} lore {_LORE_CAUSES[cause].format(cards.name(card))}"
        case Recorded(_, card, points):
            return (
                f"records {with_article(cards.name(card))} in their Lineage, for {counted(points, 'point')}"
            )
        case Built(_, work, points):
            return f"builds the {cards.works[work].name}, worth {counted(points, 'point')}"
        case Discarded(_, pile):
            return f"discards {wording.pile(cards, pile)}"
        case Took(_, rival, card, free):
            return f"takes {names[rival]}'s {cards.name(card)}" + (", with a free take" if free else "")
        case Kept(_, card, keepers):
            return f"keeps {cards.name(card)}, thanks to their {wording.pile(cards, keepers)}"
        case Removed(_, pile, left):
            return f"removes {wording.pile(cards, pile) or 'nothing'}, and has {counted(left, 'card')} left"
        case Failing():
            return f"has fewer than {cards.hand_size} cards, so the game ends at their next turn"
        case Fell():
            return f"cannot draw {cards.hand_size} cards"
    raise TypeError(event)
