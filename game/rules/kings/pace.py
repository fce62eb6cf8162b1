"""What saves a person clicks in Kings: moves that make themselves, routines, and a warning."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.piles import without
from game.routine import Routine
from game.rules.kings import moves, scoring
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import HAND, Card, Cards, Effect, Goods, Pile
from game.rules.kings.view import KingsView
from game.state import Move

Preparation = tuple[moves.Play | moves.UsePower, ...]

_MOST_PREPARATIONS_TRIED = 200  # a huge hand must not hold up the table


class PlayTerritories(Routine, frozen=True):
    """Play every plain Territory in the hand."""

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        return next(map(moves.Play, plain_territories(view)), None)


class Planned(Routine, frozen=True):
    """Moves that were all chosen beforehand, so a card that is drawn on the way is never played unseen.

    Each of the moves adds one deed to the turn, and that is how the routine keeps its place.
    """

    steps: tuple[KingsMove, ...]
    deeds_before: int

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        made = len(view.turn.deeds) - self.deeds_before
        return self.steps[made] if made < len(self.steps) and self.steps[made] in legal else None


class PlayHand(Planned, frozen=True):
    """Play every card that is in the hand now."""


class PrepareAndBuild(Planned, frozen=True):
    """Play the cards and use the powers that a great work needs, and build it."""


class PrepareAndUse(Planned, frozen=True):
    """Gain the resources that a played card's power needs, and use it."""


class PrepareAndRecord(Planned, frozen=True):
    """Play the card or use the power that gives a Record, and record a Family Member."""


class TakeWith(Routine, frozen=True):
    """Begin to take a rival's card, and discard one card towards its price."""

    take: moves.Take
    discard: Card
    deeds_before: int

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        if len(view.turn.deeds) > self.deeds_before:
            return None
        if view.turn.step == "play":
            return self.take
        nothing_paid = view.turn.owed == view.cards.kinds[self.take.card].price
        return moves.Pay(self.discard) if nothing_paid else None


class StopAndRemove(Routine, frozen=True):
    """Stop playing, and remove one played card or all the unplayed ones."""

    removal: moves.RemovePlayed | moves.RemoveUnplayed

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        if view.turn.step == "play":
            return moves.StopPlaying()
        return self.removal if self.removal in legal else None


def obvious_move(view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
    """A payment that takes the whole hand, or the only move of a seat that has no cards in hand.

    Both go by the size of the hand, which is public. Cards in the hand are never removed unconfirmed.
    """
    if view.turn.step == "pay" and view.hand_size == view.turn.owed:
        return legal[0]
    return legal[0] if len(legal) == 1 and not view.hand_size else None


def routines(view: KingsView, legal: Sequence[KingsMove]) -> Iterator[Routine]:
    if view.turn.step != "play":
        return
    cards, deeds = view.cards, len(view.turn.deeds)
    if len(plain_territories(view)) > 1:
        yield PlayTerritories()
    if len(view.hand) > 1:
        yield PlayHand(tuple(map(moves.Play, view.hand)), deeds)
    yield from builds(view).values()
    yield from powers(view).values()
    yield from records(view).values()
    for move in legal:
        if isinstance(move, moves.Take) and view.turn.price(cards, move.card):
            yield from (TakeWith(move, card, deeds) for card in dict.fromkeys(view.hand))
    # Stopping takes a step of its own for as long as there is something to spend.
    if not any(isinstance(move, moves.Build | moves.UsePower | moves.Record) for move in legal):
        table = view.realms[view.to_act].table
        yield from (StopAndRemove(moves.RemovePlayed(card)) for card in dict.fromkeys(table))
        # A whole hand is too much to lose by a slip, so something must have been played first.
        if table and view.hand_size > view.turn.keeps and not warning(view, moves.RemoveUnplayed()):
            yield StopAndRemove(moves.RemoveUnplayed())


def warning(view: KingsView, move: Move) -> str | None:
    """Removing the unplayed cards may end the game for a seat that is behind, and could have played on."""
    seat, sizes = view.to_act, view.sizes
    if not isinstance(move, moves.RemoveUnplayed) or not view.realms[seat].table or min(sizes) < HAND:
        return None
    could_play_on = sizes[seat] > HAND
    sizes[seat] -= view.hand_size - view.turn.keeps
    totals = [score.total for score in scoring.final_scores(view.cards, view.realms, sizes)]
    if could_play_on and sizes[seat] < HAND and totals[seat] < max(totals):
        return f"That leaves you fewer than {HAND} cards, which ends the game while you are behind."
    return None


def plain_territories(view: KingsView) -> list[Card]:
    """The Territories in the hand that have no power, and draw nothing."""
    kinds = view.cards.kinds
    return [
        card
        for card in view.hand
        if kinds[card].group == "territory" and not (kinds[card].power or _draws(kinds[card].gain))
    ]


def builds(view: KingsView) -> dict[str, PrepareAndBuild]:
    """By work, the shortest way to build each one that the hand can pay for, but the purse cannot yet."""
    found: dict[str, PrepareAndBuild] = {}
    if view.turn.step != "play":
        return found
    wanted = [work for work in view.market if work and not view.turn.goods.cover(view.cards.works[work].cost)]
    for steps, goods in _preparations(view):
        for work in wanted:
            if work not in found and goods.cover(view.cards.works[work].cost):
                found[work] = PrepareAndBuild((*steps, moves.Build(work)), len(view.turn.deeds))
    return found


def powers(view: KingsView) -> dict[Card, PrepareAndUse]:
    """By played card, the shortest way to use each power that the hand can pay for, but the purse cannot."""
    found: dict[Card, PrepareAndUse] = {}
    costs = {card: power.pay for card in view.turn.powers if (power := view.cards.kinds[card].power)}
    wanted = [card for card, cost in costs.items() if not view.turn.goods.cover(cost)]
    if view.turn.step != "play" or not wanted:
        return found
    for steps, goods in _preparations(view):
        for card in wanted:
            if card not in found and goods.cover(costs[card]):
                found[card] = PrepareAndUse((*steps, moves.UsePower(card)), len(view.turn.deeds))
    return found


def records(view: KingsView) -> dict[Card, PrepareAndRecord]:
    """By Family Member, the way to record it while the turn has no Record, if one card or power gives one.

    A card that gives it for nothing comes before a power that must be paid for.
    """
    if view.turn.step != "play" or view.turn.records:
        return {}
    kinds = view.cards.kinds
    ways: list[KingsMove] = [moves.Play(card) for card in view.hand if kinds[card].gain.record]
    for card in view.turn.usable_powers(view.cards):
        if (power := kinds[card].power) and power.gain.record:
            ways.append(moves.UsePower(card))
    if not ways:
        return {}
    return {
        card: PrepareAndRecord((ways[0], moves.Record(card)), len(view.turn.deeds))
        for card in view.cards.family
        if card in view.hand and ways[0] != moves.Play(card)
    }


def _preparations(view: KingsView) -> Iterator[tuple[Preparation, Goods]]:
    """The ways to gain resources without drawing, shortest first, each with the resources that it leaves.

    Territories are tried first and Family Members last, since those may yet be recorded.
    """
    cards = view.cards
    hand = sorted(
        view.hand, key=lambda card: (cards.kinds[card].group != "territory", card in cards.family, card)
    )
    queue: list[tuple[Preparation, Goods, Pile, Pile]] = [
        ((), view.turn.goods, tuple(hand), view.turn.powers)
    ]
    seen = set()
    for steps, goods, held, ready in queue:
        yield steps, goods
        for step, after, still_held, unused in _next_preparations(cards, goods, held, ready):
            key = (after, frozenset(Counter((*steps, step)).items()))
            if key not in seen and len(queue) < _MOST_PREPARATIONS_TRIED:
                seen.add(key)
                queue.append(((*steps, step), after, still_held, unused))


def _next_preparations(
    cards: Cards, goods: Goods, hand: Pile, ready: Pile
) -> Iterator[tuple[moves.Play | moves.UsePower, Goods, Pile, Pile]]:
    """Each move that leads to resources, with the resources, hand and unused powers after it."""
    for card in dict.fromkeys(hand):
        kind = cards.kinds[card]
        converts = kind.power is not None and any(kind.power.gain.goods)
        if (any(kind.gain.goods) or converts) and not _draws(kind.gain):
            unused = (*ready, card) if converts else ready
            yield moves.Play(card), goods.plus(kind.gain.goods), without(hand, card), unused
    for card in dict.fromkeys(ready):
        power = cards.kinds[card].power
        if power and any(power.gain.goods) and not _draws(power.gain) and goods.cover(power.pay):
            after = goods.after_paying(power.pay).plus(power.gain.goods)
            yield moves.UsePower(card), after, hand, without(ready, card)


def _draws(gain: Effect) -> bool:
    return bool(gain.draw or gain.summon)
