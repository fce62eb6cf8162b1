"""The rules, in the order of a turn."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from operator import attrgetter
from typing import ClassVar, Self, get_args

from msgspec.structs import replace

from game.outcome import Ending, Outcome, highest
from game.piles import without
from game.rules.subastral import events, scoring
from game.rules.subastral.moves import Draw, Play, StartPile, SubastralMove, Take
from game.rules.subastral.objections import objection
from game.rules.subastral.pieces import CLOUDS, Card, Cards, Pile, Step
from game.rules.subastral.view import SubastralView
from game.state import Move, State, Tell


def _takes(played_on: int) -> tuple[Take, ...]:
    """The piles that may be taken after a card is played on this cloud.

    A pile to the left goes to the hand, and one to the right goes to the journal. The two ends of the row
    join, so after a play at one end the pile at the other may go either way.
    """
    across = {1: (Take(CLOUDS, "hand"),), CLOUDS: (Take(1, "journal"),)}
    return (
        *(Take(cloud, "hand") for cloud in range(1, played_on)),
        *(Take(cloud, "journal") for cloud in range(played_on + 1, CLOUDS + 1)),
        *across.get(played_on, ()),
    )


TAKES: dict[int | None, tuple[Take, ...]] = {cloud: _takes(cloud) for cloud in range(1, CLOUDS + 1)}
_HAND_ORDER = attrgetter("number", "biome")


def sorted_hand(cards: Pile) -> Pile:
    """The cards in order. Hands are kept sorted, so that a card's place does not show when it was drawn."""
    return tuple(sorted(cards, key=_HAND_ORDER))


class SubastralState(State[SubastralMove, SubastralView]):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(SubastralMove)

    cards: Cards
    deck: Pile  # top last
    under_end: int  # the game-end card lies on this many cards
    clouds: list[Pile]
    hands: list[Pile]
    seen: list[Pile]
    journals: list[tuple[Pile, ...]]
    seat: int = 0
    round: int = 1
    last_round: int | None = None
    step: Step = "play"
    played_on: int | None = None
    taken_from: int | None = None
    waiting: Pile = ()

    @property
    def above_end(self) -> int:
        """The cards that lie above the game-end card."""
        return max(0, len(self.deck) - self.under_end)

    def to_act(self) -> int:
        return self.seat

    def legal_moves(self) -> list[SubastralMove]:
        match self.step:
            case "play":
                return [Play(card, card.number) for card in dict.fromkeys(self.hands[self.seat])] or [Draw()]
            case "take":
                return [*TAKES[self.played_on]]
            case "order":
                return [StartPile(biome) for biome in dict.fromkeys(card.biome for card in self.waiting)]
            case "over":
                return []

    def _objection(self, move: SubastralMove) -> str:
        return objection(self.view(self.seat), move)

    # A turn

    def _carry_out(self, move: SubastralMove, tell: Tell) -> None:
        match move:
            case Play(card):
                self._play(card, tell)
            case Take(cloud, to):
                pile = self.clouds[cloud - 1]
                self.clouds[cloud - 1] = ()
                self.taken_from = cloud
                tell(events.Took(self.seat, cloud, pile, to))
                if to == "hand":
                    self._add_to_hand(pile, tell)
                else:
                    self._add_to_journal(pile, tell)
            case StartPile(biome):
                self._start_pile(biome, tell)
                self._order_new_biomes(tell)
            case Draw():
                self._draw_to_hand(tell)
                self._end_turn(tell)

    def _play(self, card: Card, tell: Tell) -> None:
        self.hands[self.seat] = without(self.hands[self.seat], card)
        self.seen[self.seat] = without(self.seen[self.seat], card)
        self.clouds[card.number - 1] += (card,)
        self.played_on = card.number
        self.step = "take"
        tell(events.Played(self.seat, card))

    def _add_to_hand(self, pile: Pile, tell: Tell) -> None:
        self.hands[self.seat] += pile
        self.seen[self.seat] = sorted_hand(self.seen[self.seat] + pile)
        self._draw_to_hand(tell)
        self._end_turn(tell)

    def _add_to_journal(self, pile: Pile, tell: Tell) -> None:
        journal = list(self.journals[self.seat])
        biomes = [held[0].biome for held in journal]
        for card in pile:
            if card.biome in biomes:
                journal[biomes.index(card.biome)] += (card,)
            else:
                self.waiting += (card,)
        self.journals[self.seat] = tuple(journal)
        self._order_new_biomes(tell)

    def _order_new_biomes(self, tell: Tell) -> None:
        if len({card.biome for card in self.waiting}) > 1:
            self.step = "order"
            return
        if self.waiting:
            self._start_pile(self.waiting[0].biome, tell)
        self._end_turn(tell)

    def _start_pile(self, biome: int, tell: Tell) -> None:
        self.journals[self.seat] += (tuple([card for card in self.waiting if card.biome == biome]),)
        self.waiting = tuple([card for card in self.waiting if card.biome != biome])
        place = len(self.journals[self.seat])
        tell(events.StartedPile(self.seat, biome, place, last=place == len(self.cards.biomes)))

    def _draw_to_hand(self, tell: Tell) -> None:
        card = self._draw(tell)
        self.hands[self.seat] = sorted_hand((*self.hands[self.seat], card))
        tell(events.Drew(self.seat))
        tell(events.Saw(card, only=(self.seat,)))

    def _draw(self, tell: Tell) -> Card:
        if len(self.deck) == self.under_end:
            self.last_round = self.round + 1
            tell(events.EndCardDrawn())
        card, self.deck = self.deck[-1], self.deck[:-1]
        return card

    def _end_turn(self, tell: Tell) -> None:
        if self.taken_from is not None:
            card = self._draw(tell)
            self.clouds[self.taken_from - 1] = (card,)
            tell(events.Refilled(self.taken_from, card))
        self.played_on = self.taken_from = None
        self.step = "play"
        self.seat = (self.seat + 1) % len(self.hands)
        if self.seat == 0:
            self._end_round(tell)

    # The end. Every game reaches it, since each turn draws at least one card.

    def _end_round(self, tell: Tell) -> None:
        if self.round == self.last_round:
            self.step = "over"
            return
        self.round += 1
        if self.round == self.last_round:
            tell(events.LastRound())

    def outcome(self) -> Outcome | None:
        if self.step != "over":
            return None
        scores = tuple(scoring.score([len(pile) for pile in journal]) for journal in self.journals)
        ending = Ending("last-round", "The game-end card was drawn, and the last round has been played.")
        return Outcome.of(ending, highest(scores), scores, self.round)

    # Bookkeeping

    def copy(self) -> Self:
        return replace(
            self, clouds=self.clouds[:], hands=self.hands[:], seen=self.seen[:], journals=self.journals[:]
        )

    def view(self, seat: int | None) -> SubastralView:
        return SubastralView(
            seat=seat,
            to_act=self.seat,
            cards=self.cards,
            round=self.round,
            last_round=self.last_round,
            step=self.step,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            seen=tuple(self.seen),
            clouds=tuple(self.clouds),
            journals=tuple(self.journals),
            deck=len(self.deck),
            under_end=self.under_end,
            played_on=self.played_on,
            taken_from=self.taken_from,
            waiting=self.waiting,
        )

    def open_view(self) -> SubastralView:
        return replace(self.view(self.seat), open_hands=tuple(self.hands))

    def _census(self) -> Counter[Hashable]:
        return Counter(chain(self.deck, self.waiting, *self.clouds, *self.hands, *chain(*self.journals)))
