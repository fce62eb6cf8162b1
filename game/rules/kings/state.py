"""The rules, in the order of a turn."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from typing import Any, ClassVar, Self, get_args

from msgspec.structs import replace

from game.chance import Chance
from game.outcome import Outcome, highest
from game.rules.kings import events, moves, scoring
from game.rules.kings.moves import KingsMove
from game.rules.kings.objections import objection
from game.rules.kings.pieces import HAND, Card, Cards, Deed, Effect, Pile, without
from game.rules.kings.view import KingsView, Realm, Turn
from game.state import Move, State, Tell


class KingsState(State[KingsMove, KingsView]):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(KingsMove)

    cards: Cards
    chance: Chance
    decks: list[Pile]  # top last
    realms: list[Realm]
    market: tuple[str | None, ...]
    works: tuple[str, ...]  # still to come, top last
    first: int
    seat: int
    round: int = 1
    hand: Pile = ()  # sorted, so that a card's place says nothing of when it came
    turn: Turn = Turn()

    def to_act(self) -> int:
        return self.seat

    def legal_moves(self) -> list[KingsMove]:
        held = dict.fromkeys(self.hand)
        match self.turn.step:
            case "play":
                return [
                    *map(moves.Play, held),
                    *map(moves.UsePower, self.usable_powers()),
                    *map(moves.Record, self.recordable()),
                    *map(moves.Build, self.affordable_works()),
                    *map(moves.WriteLore, () if self.turn.wrote_lore else held),
                    *self._takes(),
                    moves.StopPlaying(),
                ]
            case "pay":
                return [*map(moves.Pay, held)]
            case "remove":
                unplayed = [moves.RemoveUnplayed()] if len(self.hand) > self.turn.keeps else []
                return [*map(moves.RemovePlayed, dict.fromkeys(self.realms[self.seat].table)), *unplayed]
            case "keep":
                return [*map(moves.Keep, held)]
            case "over":
                return []

    def usable_powers(self) -> list[Card]:
        kinds, goods = self.cards.kinds, self.turn.goods
        unused = dict.fromkeys(self.turn.powers)
        return [card for card in unused if (power := kinds[card].power) and goods.cover(power.pay)]

    def recordable(self) -> list[Card]:
        return [card for card in self.cards.family if card in self.hand] if self.turn.records else []

    def affordable_works(self) -> list[str]:
        works, goods = self.cards.works, self.turn.goods
        return [work for work in self.market if work is not None and goods.cover(works[work].cost)]

    def _takes(self) -> list[moves.Take]:
        return [
            moves.Take(rival, card)
            for rival, realm in enumerate(self.realms)
            if realm.table and rival != self.seat
            for card in realm.exposed(self.cards)
            if self.turn.price(self.cards, card) <= len(self.hand)
        ]

    def _objection(self, move: KingsMove) -> str:
        return objection(self.view(self.seat), move)

    def _carry_out(self, move: KingsMove, tell: Tell) -> None:
        match move:
            case moves.Play(card):
                self._play(card, tell)
            case moves.UsePower(card):
                self._use_power(card, tell)
            case moves.Record(card):
                self._record(card, tell)
            case moves.Build(work):
                self._build(work, tell)
            case moves.WriteLore(card):
                self._note(wrote_lore=True)
                self._discard(card, tell)
                self._gain_lore(1, tell)
            case moves.Take(rival, card):
                self._take(rival, card, tell)
            case moves.Pay(card):
                self._pay(card, tell)
            case moves.StopPlaying():
                self._stop_playing(tell)
            case moves.RemovePlayed(card):
                self._change(table=without(self.realm.table, card))
                self._remove((card,), tell)
            case moves.RemoveUnplayed():
                self._remove_unplayed(tell)
            case moves.Keep(card):
                self._keep(card, tell)

    # Drawing

    def begin_turn(self, tell: Tell) -> None:
        if self.size(self.seat) < HAND:
            self.turn = Turn(step="over")
            tell(events.Fell(self.seat))
            return
        self.turn = Turn()
        self._change(table=(), discards=self.realm.discards + self.realm.table)
        self._draw(HAND, tell)

    def _draw(self, count: int, tell: Tell) -> None:
        deck = self.decks[self.seat]
        if len(deck) < count and self.realm.discards:
            shuffled = list(self.realm.discards)
            self.chance.shuffle(shuffled)
            self._change(discards=())
            self._note(shown=tuple(sorted(self.hand + deck)))  # anyone who counts cards knows these
            deck = (*shuffled, *deck)
            tell(events.Reshuffled(self.seat))
        if drawn := tuple(sorted(deck[-count:])):
            self.decks[self.seat], self.hand = deck[:-count], tuple(sorted(self.hand + drawn))
            tell(events.Drew(self.seat, len(drawn)))
            tell(events.Saw(self.seat, drawn, only=(self.seat,)))

    # Playing

    def _play(self, card: Card, tell: Tell) -> None:
        kind = self.cards.kinds[card]
        self._from_hand(card)
        self._change(table=(*self.realm.table, card))
        tell(events.Played(self.seat, card))
        if kind.power:
            self._note(powers=(*self.turn.powers, card))
        self._gain(kind.gain, tell)
        if kind.bonus:
            for _ in range(self.turn.deeds.count(kind.bonus.each)):
                self._gain(kind.bonus.gain, tell)
        self._reward(kind.group, tell)

    def _use_power(self, card: Card, tell: Tell) -> None:
        power = self.cards.kinds[card].power
        assert power is not None
        self._note(goods=self.turn.goods.after_paying(power.pay), powers=without(self.turn.powers, card))
        tell(events.UsedPower(self.seat, card))
        self._gain(power.gain, tell)
        self._reward("power", tell)

    def _record(self, card: Card, tell: Tell) -> None:
        self._from_hand(card)
        self._note(records=self.turn.records - 1)
        self._change(lineage=(*self.realm.lineage, card))
        tell(events.Recorded(self.seat, card))
        self._reward("ancestor", tell)

    def _build(self, work: str, tell: Tell) -> None:
        self._note(goods=self.turn.goods.after_paying(self.cards.works[work].cost))
        self._change(works=(*self.realm.works, work))
        tell(events.Built(self.seat, work))
        fresh, self.works = self.works[-1] if self.works else None, self.works[:-1]
        self.market = tuple([fresh if each == work else each for each in self.market])
        if fresh is not None:
            tell(events.Offered(fresh))
        self._reward("work", tell)

    def _reward(self, deed: Deed, tell: Tell) -> None:
        """Pay every bonus on the table that waits for this deed."""
        self._note(deeds=(*self.turn.deeds, deed))
        for card in self.realm.table:
            if (bonus := self.cards.kinds[card].bonus) and bonus.each == deed:
                self._gain(bonus.gain, tell)

    def _gain(self, gain: Effect, tell: Tell) -> None:
        turn = self.turn
        self.turn = replace(
            turn,
            goods=turn.goods.plus(gain.goods) if any(gain.goods) else turn.goods,
            records=turn.records + gain.record,
            keeps=turn.keeps + gain.keep,
            seizures=turn.seizures + gain.seize,
        )
        if gain.advance:
            self._advance(gain.advance, tell)
        if gain.lore:
            self._gain_lore(gain.lore, tell)
        if gain.draw:
            self._draw(gain.draw, tell)
        for _ in range(gain.summon):
            self._summon(tell)

    def _advance(self, steps: int, tell: Tell) -> None:
        """Each step beyond the top of the track is a point of lore."""
        climbed = min(steps, len(self.cards.technology) - self.realm.technology)
        if climbed:
            self._change(technology=self.realm.technology + climbed)
            tell(events.Advanced(self.seat, self.realm.technology))
        if steps > climbed:
            self._gain_lore(steps - climbed, tell)

    def _gain_lore(self, lore: int, tell: Tell) -> None:
        self._change(lore=self.realm.lore + lore)
        tell(events.GainedLore(self.seat, lore))

    def _summon(self, tell: Tell) -> None:
        deck, both = self.decks[self.seat], self.decks[self.seat] + self.realm.discards
        places = [place for place, card in enumerate(both) if card in self.cards.family]
        if not places:
            return
        place = self.chance.pick(places)
        if place < len(deck):
            self.decks[self.seat] = deck[:place] + deck[place + 1 :]
        else:
            self._change(discards=without(self.realm.discards, both[place]))
        self._to_hand(both[place])
        tell(events.Summoned(self.seat, both[place]))

    # Taking from a rival

    def _take(self, rival: int, card: Card, tell: Tell) -> None:
        if price := self.turn.price(self.cards, card):
            self._note(step="pay", taking=(rival, card), owed=price)
        else:
            self._note(seizures=self.turn.seizures - 1)
            self._carry_off(rival, card, tell)

    def _pay(self, card: Card, tell: Tell) -> None:
        self._discard(card, tell)
        self._note(owed=self.turn.owed - 1)
        if not self.turn.owed and (taking := self.turn.taking):
            self._note(step="play", taking=None)
            self._carry_off(*taking, tell)

    def _carry_off(self, rival: int, card: Card, tell: Tell) -> None:
        self.realms[rival] = replace(self.realms[rival], table=without(self.realms[rival].table, card))
        self._to_hand(card)
        tell(events.Took(self.seat, rival, card))
        if self.size(rival) == HAND - 1:
            tell(events.Failing(rival))
        self._reward("take", tell)

    # The removal

    def _stop_playing(self, tell: Tell) -> None:
        if self.hand or self.realm.table:
            self._note(step="remove")
        else:
            self._remove((), tell)

    def _remove_unplayed(self, tell: Tell) -> None:
        if self.turn.keeps:
            self._note(step="keep")
        else:
            unplayed, self.hand = self.hand, ()
            self._remove(unplayed, tell)

    def _keep(self, card: Card, tell: Tell) -> None:
        self._from_hand(card)
        self._change(discards=(*self.realm.discards, card))
        self._note(keeps=self.turn.keeps - 1)
        tell(events.Kept(self.seat, card))
        self._remove_unplayed(tell)

    def _remove(self, pile: Pile, tell: Tell) -> None:
        if self.hand:
            tell(events.Discarded(self.seat, self.hand))
        self._change(removed=self.realm.removed + pile, discards=self.realm.discards + self.hand)
        self.hand = ()
        tell(events.Removed(self.seat, pile, self.size(self.seat)))
        if self.size(self.seat) < HAND:
            tell(events.Failing(self.seat))
        self.seat = (self.seat + 1) % len(self.realms)
        self.round += self.seat == self.first and self.size(self.seat) >= HAND
        self.begin_turn(tell)

    # The end. It must come: a turn removes nothing only after taking cards that a rival played, and a turn
    # that plays cards removes one.

    def outcome(self) -> Outcome | None:
        if self.turn.step != "over":
            return None
        scores = scoring.final_scores(self.cards, self.realms, self.sizes())
        return Outcome(highest(scores), f"An empire could not draw {HAND} cards.", scores, self.round)

    # Bookkeeping

    @property
    def realm(self) -> Realm:
        return self.realms[self.seat]

    def empire(self, seat: int) -> Pile:
        realm = self.realms[seat]
        return self.decks[seat] + realm.discards + realm.table + (self.hand if seat == self.seat else ())

    def size(self, seat: int) -> int:
        return len(self.empire(seat))

    def sizes(self) -> list[int]:
        return [self.size(seat) for seat in range(len(self.realms))]

    def _change(self, **fields: Any) -> None:
        self.realms[self.seat] = replace(self.realms[self.seat], **fields)

    def _note(self, **fields: Any) -> None:
        self.turn = replace(self.turn, **fields)

    def _to_hand(self, card: Card) -> None:
        self.hand = tuple(sorted((*self.hand, card)))
        self._note(shown=tuple(sorted((*self.turn.shown, card))))

    def _from_hand(self, card: Card) -> None:
        self.hand = without(self.hand, card)
        if card in self.turn.shown:
            self._note(shown=without(self.turn.shown, card))

    def _discard(self, card: Card, tell: Tell) -> None:
        self._from_hand(card)
        self._change(discards=(*self.realm.discards, card))
        tell(events.Discarded(self.seat, (card,)))

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy(), decks=self.decks[:], realms=self.realms[:])

    def view(self, seat: int | None) -> KingsView:
        hand, hidden = (self.hand, ()) if seat == self.seat else ((), self.hand)
        return KingsView(
            seat=seat,
            to_act=self.seat,
            cards=self.cards,
            first=self.first,
            round=self.round,
            turn=self.turn,
            realms=tuple(self.realms),
            hand=hand,
            hand_size=len(self.hand),
            unseen=tuple(
                tuple(sorted(deck + hidden if owner == self.seat else deck))
                for owner, deck in enumerate(self.decks)
            ),
            market=self.market,
            works_to_come=len(self.works),
        )

    def _census(self) -> Counter[Hashable]:
        census = Counter[Hashable]()
        for seat, realm in enumerate(self.realms):
            census.update(self.empire(seat) + realm.lineage + realm.removed)
        works = chain(self.works, self.market, *(realm.works for realm in self.realms))
        census.update(("work", work) for work in works if work is not None)
        return census
