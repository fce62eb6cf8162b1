"""What saves a person clicks in Kings: moves that make themselves, routines, and a warning."""

from collections.abc import Iterator, Sequence

from game.piles import without
from game.routine import Routine
from game.rules.kings import moves, plans, scoring
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import Card, Pile
from game.rules.kings.view import KingsView
from game.state import Move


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
    """Play the card or pay for the power that gives a Record, and record a Family Member."""


class RecordWith(Planned, frozen=True):
    """Pay for the power of one chosen card, which is played first if need be, and record a Family Member."""

    recorder: Card
    from_hand: bool


class RecordFamily(Planned, frozen=True):
    """Gain a Record for every Family Member in the hand, and record them all."""


class PlayAndUse(Planned, frozen=True):
    """Gain the resources that the power of a card in the hand needs, play the card, and use its power."""


class PlayToDraw(Planned, frozen=True):
    """Play every card in the hand that draws or summons."""


class TakeWith(Routine, frozen=True):
    """Begin to take a rival's card, and discard some cards towards its price, or all of it."""

    take: moves.Take
    discards: Pile
    deeds_before: int

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        if len(view.turn.deeds) > self.deeds_before:
            return None
        if view.turn.step == "play":
            return self.take
        paid = view.cards.kinds[self.take.card].price - view.turn.owed
        return moves.Pay(self.discards[paid]) if paid < len(self.discards) else None


class TakeWithSpares(TakeWith, frozen=True):
    """Take a rival's card for the cards that the turn needs least, and play it."""

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        just_taken = len(view.turn.deeds) == self.deeds_before + 1
        return moves.Play(self.take.card) if just_taken else super().next_move(view, legal)


class TakeAndPlay(Planned, frozen=True):
    """Make the last discard for a take, and play the card."""


class StopAndRemove(Planned, frozen=True):
    """Use the powers that still score, stop playing, and remove one played card or all the unplayed ones."""

    removal: moves.RemovePlayed | moves.RemoveUnplayed

    def next_move(self, view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
        if view.turn.step == "play":
            return super().next_move(view, legal) or moves.StopPlaying()
        return self.removal if self.removal in legal else None


def obvious_move(view: KingsView, legal: Sequence[KingsMove]) -> KingsMove | None:
    """A payment that takes the whole hand, or what is left to do for a seat that has no cards in hand.

    Both go by the size of the hand, which is public. Cards in the hand are never removed unconfirmed.
    """
    if view.turn.step == "pay" and view.hand_size == view.turn.owed:
        return legal[0]
    if view.hand_size or any(isinstance(move, moves.Take) for move in legal):
        return None
    if view.turn.step == "play" and (steps := plans.last_points(view)) is not None:
        return steps[0] if steps else moves.StopPlaying()
    return legal[0] if len(legal) == 1 else None


def routines(view: KingsView, legal: Sequence[KingsMove]) -> Iterator[Routine]:
    if view.turn.step != "play":
        yield from _last_discards(view, legal)
        return
    if len(plain_territories(view)) > 1:
        yield PlayTerritories()
    if len(view.hand) > 1:
        yield PlayHand(tuple(map(moves.Play, view.hand)), len(view.turn.deeds))
    if drawing := [card for card in view.hand if plans.draws(view.cards.kinds[card].gain)]:
        yield PlayToDraw(tuple(map(moves.Play, drawing)), len(view.turn.deeds))
    ways = plans.gathering(view)
    yield from _takes(view, legal, plans.spares(view, ways))
    yield from _builds(view, ways)
    yield from _powers(view, ways)
    yield from _records(view, ways)
    yield from _records_with_a_power(view, ways)
    if steps := plans.to_record_the_family(view, ways):
        yield RecordFamily(steps, len(view.turn.deeds))
    yield from _endings(view)


def warning(view: KingsView, move: Move) -> str | None:
    """Removing the unplayed cards may end the game for a seat that is behind, and could have played on."""
    seat, sizes, hand = view.to_act, view.sizes, view.cards.hand_size
    if not isinstance(move, moves.RemoveUnplayed) or not view.realms[seat].table or min(sizes) < hand:
        return None
    could_play_on = sizes[seat] > hand
    sizes[seat] -= max(0, view.hand_size - view.turn.keeps)
    totals = [score.total for score in scoring.final_scores(view.cards, view.realms, sizes)]
    if could_play_on and sizes[seat] < hand and totals[seat] < max(totals):
        return f"That leaves you fewer than {hand} cards, which ends the game while you are behind."
    return None


def plain_territories(view: KingsView) -> list[Card]:
    """The Territories in the hand that have no power, and draw nothing."""
    kinds = view.cards.kinds
    return [
        card
        for card in view.hand
        if kinds[card].group == "territory" and not (kinds[card].power or plans.draws(kinds[card].gain))
    ]


def _takes(view: KingsView, legal: Sequence[KingsMove], spares: Pile) -> Iterator[TakeWith]:
    """A player may choose every discard, or only the first, or none. The rest are the first of `spares`."""
    deeds = len(view.turn.deeds)
    for take in (move for move in legal if isinstance(move, moves.Take)):
        price = view.turn.price(view.cards, take.card)
        yield TakeWithSpares(take, spares[:price], deeds)
        for card in dict.fromkeys(view.hand if price else ()):
            yield TakeWith(take, (card,), deeds)
            if price > 1:
                yield TakeWith(take, (card, *without(spares, card)[: price - 1]), deeds)


def _last_discards(view: KingsView, legal: Sequence[KingsMove]) -> Iterator[TakeAndPlay]:
    if (taking := view.turn.taking) and view.turn.owed == 1:
        yield from (TakeAndPlay((pay, moves.Play(taking[1])), len(view.turn.deeds)) for pay in legal)


def _builds(view: KingsView, ways: list[plans.Plan]) -> Iterator[PrepareAndBuild]:
    """The shortest way to build each work that the hand can pay for, but the purse cannot yet."""
    for work in filter(None, view.market):
        way = next((way for way in ways if way.goods.cover(view.cards.works[work].cost)), None)
        if way and way.steps:
            yield PrepareAndBuild((*way.steps, moves.Build(work)), len(view.turn.deeds))


def _powers(view: KingsView, ways: list[plans.Plan]) -> Iterator[PrepareAndUse | PlayAndUse]:
    """The shortest way to use each power that takes more than one move."""
    for card in dict.fromkeys(view.turn.powers):
        if (plan := plans.to_use_power(view.cards, ways, card, from_hand=False)) and len(plan.steps) > 1:
            yield PrepareAndUse(plan.steps, len(view.turn.deeds))
    for card in dict.fromkeys(view.hand):
        if plan := plans.to_use_power(view.cards, ways, card, from_hand=True):
            yield PlayAndUse(plan.steps, len(view.turn.deeds))


def _records(view: KingsView, ways: list[plans.Plan]) -> Iterator[PrepareAndRecord]:
    """While the turn has no Record, the way to gain one and record each Family Member in the hand.

    A card that gives it for nothing comes before a power that must be paid for.
    """
    if view.turn.records:
        return
    cards = view.cards
    options = [ways[0].after_playing(cards, card) for card in view.hand if cards.kinds[card].gain.record]
    for card in view.turn.powers:
        power = cards.kinds[card].power
        if power and power.gain.record and (plan := plans.to_use_power(cards, ways, card, from_hand=False)):
            options.append(plan)
    options.sort(key=lambda plan: len(plan.steps))
    for card in cards.family:
        if plan := next((plan for plan in options if card in plan.hand), None):
            yield PrepareAndRecord((*plan.steps, moves.Record(card)), len(view.turn.deeds))


def _records_with_a_power(view: KingsView, ways: list[plans.Plan]) -> Iterator[RecordWith]:
    cards, deeds = view.cards, len(view.turn.deeds)
    for from_hand, pile in ((False, view.turn.powers), (True, view.hand)):
        for recorder in dict.fromkeys(pile):
            power = cards.kinds[recorder].power
            if power and power.gain.record and (plan := plans.to_use_power(cards, ways, recorder, from_hand)):
                for card in (card for card in cards.family if card in plan.hand):
                    yield RecordWith((*plan.steps, moves.Record(card)), deeds, recorder, from_hand)


def _endings(view: KingsView) -> Iterator[StopAndRemove]:
    """Stopping takes a step of its own for as long as the played cards offer a choice."""
    steps, table, deeds = plans.last_points(view), view.realms[view.to_act].table, len(view.turn.deeds)
    if steps is None:
        return
    yield from (StopAndRemove(steps, deeds, moves.RemovePlayed(card)) for card in dict.fromkeys(table))
    # A whole hand is too much to lose by a slip, so something must have been done first.
    unplayed, has_begun = moves.RemoveUnplayed(), bool(table) or view.turn.wrote_lore
    if not has_begun or not view.turn.may_remove_unplayed(view.hand_size) or warning(view, unplayed):
        return
    if last_card := plans.points_from_the_last_card(view, steps):
        yield StopAndRemove(last_card, deeds, moves.RemovePlayed(*view.hand))
    else:
        yield StopAndRemove(steps, deeds, unplayed)
