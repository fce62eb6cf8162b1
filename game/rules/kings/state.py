"""The rules, in the order of a turn."""

from typing import ClassVar, get_args

from msgspec.structs import replace

from game.outcome import Ending, Outcome, highest
from game.piles import without
from game.rules.kings import choices, effects, events, moves, scoring
from game.rules.kings.moves import KingsMove
from game.rules.kings.objections import objection
from game.rules.kings.pieces import Card, Pile
from game.rules.kings.position import Position
from game.rules.kings.realm import Turn
from game.state import Move, Tell


class KingsState(Position):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(KingsMove)

    def legal_moves(self) -> list[KingsMove]:
        return choices.legal(self.cards, self.realms, self.market, self.seat, self.turn, self.hand)

    def _objection(self, move: KingsMove) -> str:
        return objection(self.view(self.seat), move)

    def _carry_out(self, move: KingsMove, tell: Tell) -> None:
        # The commonest moves come first. The patterns capture nothing, because captures are slow.
        match move:
            case moves.Play():
                self._play(move.card, tell)
            case moves.StopPlaying():
                self._stop_playing(tell)
            case moves.Pay():
                self._pay(move.card, tell)
            case moves.WriteLore():
                self._write_lore(move.card, tell)
            case moves.Take():
                self._take(move.rival, move.card, tell)
            case moves.RemovePlayed():
                self.update_realm(table=without(self.realm.table, move.card))
                self._remove((move.card,), tell)
            case moves.RemoveUnplayed():
                self._remove_unplayed(tell)
            case moves.UsePower():
                self._use_power(move.card, tell)
            case moves.Record():
                self._record(move.card, tell)
            case moves.Build():
                self._build(move.work, tell)
            case moves.Keep():
                self._keep(move.card, tell)

    def begin_turn(self, tell: Tell) -> None:
        if self.size(self.seat) < self.cards.hand_size:
            self.turn = Turn(step="over")
            tell(events.Fell(self.seat))
            return
        may_keep_all = not self.always_lose and self.turns_without_loss < len(self.realms)
        self.turn, realm = Turn(may_keep_all=may_keep_all), self.realm
        self.realms[self.seat] = replace(realm, table=(), discards=realm.discards + realm.table)
        effects.draw(self, self.cards.hand_size, tell)

    # Playing

    def _play(self, card: Card, tell: Tell) -> None:
        kind = self.cards.kinds[card]
        self.to_table(card)
        tell(events.Played(self.seat, card))
        if kind.power:
            self.update_turn(powers=(*self.turn.powers, card))
        effects.grant(self, kind.gain, card, tell)
        if kind.bonus:
            for _ in range(self.turn.deeds.count(kind.bonus.each)):
                effects.grant(self, kind.bonus.gain, card, tell)
        effects.reward(self, kind.group, tell)

    def _use_power(self, card: Card, tell: Tell) -> None:
        power = self.cards.kinds[card].power
        assert power is not None
        self.update_turn(
            goods=self.turn.goods.after_paying(power.pay), powers=without(self.turn.powers, card)
        )
        tell(events.UsedPower(self.seat, card))
        effects.grant(self, power.gain, card, tell)
        effects.reward(self, "power", tell)

    def _record(self, card: Card, tell: Tell) -> None:
        self.from_hand(card)
        self.update_turn(records=self.turn.records - 1)
        points = scoring.ancestor_points(self.cards, self.realm.lineage, card)
        self.update_realm(lineage=(*self.realm.lineage, card))
        tell(events.Recorded(self.seat, card, points))
        if lore := self.cards.ancestor_lore[len(self.realms) - 2]:
            effects.gain_lore(self, events.GainedLore(self.seat, lore, "ancestor", card), tell)
        effects.reward(self, "ancestor", tell)

    def _build(self, work: str, tell: Tell) -> None:
        self.update_turn(goods=self.turn.goods.after_paying(self.cards.works[work].cost))
        self.update_realm(works=(*self.realm.works, work))
        tell(events.Built(self.seat, work, self.cards.works[work].points))
        fresh = self.works[-1] if self.works else None
        self.works = self.works[:-1]
        self.market = tuple([fresh if each == work else each for each in self.market])
        if fresh is not None:
            tell(events.Offered(fresh))
        effects.reward(self, "work", tell)

    def _write_lore(self, card: Card, tell: Tell) -> None:
        self.update_turn(wrote_lore=True)
        self.discard(card, tell)
        effects.gain_lore(self, events.GainedLore(self.seat, 1, "writing", card), tell)

    # Taking from a rival

    def _take(self, rival: int, card: Card, tell: Tell) -> None:
        if price := self.turn.price(self.cards, card):
            self.update_turn(step="pay", taking=(rival, card), owed=price)
        else:
            self.update_turn(seizures=self.turn.seizures - 1)
            self._complete_take(rival, card, tell, free=True)

    def _pay(self, card: Card, tell: Tell) -> None:
        self.discard(card, tell)
        turn = self.turn
        if turn.owed > 1:
            self.turn = replace(turn, owed=turn.owed - 1)
        elif taking := turn.taking:
            self.turn = replace(turn, step="play", taking=None, owed=0)
            self._complete_take(*taking, tell, free=False)

    def _complete_take(self, rival: int, card: Card, tell: Tell, free: bool) -> None:
        self.realms[rival] = replace(self.realms[rival], table=without(self.realms[rival].table, card))
        self.to_hand(card)
        tell(events.Took(self.seat, rival, card, free))
        if self.size(rival) == self.cards.hand_size - 1:
            tell(events.Failing(rival))
        effects.reward(self, "take", tell)

    # The removal

    def _stop_playing(self, tell: Tell) -> None:
        if self.hand or self.realm.table:
            self.update_turn(step="remove")
        else:
            self._remove((), tell)

    def _remove_unplayed(self, tell: Tell) -> None:
        if len(self.hand) <= self.turn.keeps:
            for card in self.hand:
                self._spare(card, tell)
            self.turns_without_loss += 1
            self._remove((), tell)
        elif self.turn.keeps:
            self.update_turn(step="keep")
        else:
            unplayed, self.hand = self.hand, ()
            self._remove(unplayed, tell)

    def _keep(self, card: Card, tell: Tell) -> None:
        self._spare(card, tell)
        self._remove_unplayed(tell)

    def _spare(self, card: Card, tell: Tell) -> None:
        self.to_discards(card)
        self.update_turn(keeps=self.turn.keeps - 1)
        keepers = tuple([each for each in self.realm.table if self.cards.kinds[each].gives_keeps])
        tell(events.Kept(self.seat, card, keepers))

    def _remove(self, pile: Pile, tell: Tell) -> None:
        if self.hand:
            tell(events.Discarded(self.seat, self.hand))
        realm = self.realm
        self.realms[self.seat] = replace(
            realm, removed=realm.removed + pile, discards=realm.discards + self.hand
        )
        self.hand = ()
        if pile:
            self.turns_without_loss = 0
        left = self.size(self.seat)
        tell(events.Removed(self.seat, pile, left))
        if left < self.cards.hand_size:
            tell(events.Failing(self.seat))
        self.seat = (self.seat + 1) % len(self.realms)
        if self.seat == self.first and self.size(self.seat) >= self.cards.hand_size:
            self.round += 1
        self.begin_turn(tell)

    # The end. The game always ends, because Keeps can put off a removal for one round at most. Otherwise a
    # turn that plays cards removes one, and a turn can remove nothing only after taking cards that a rival
    # played.

    def outcome(self) -> Outcome | None:
        if self.turn.step != "over":
            return None
        scores = scoring.final_scores(self.cards, self.realms, self.sizes())
        ending = Ending("empire-fell", f"An empire could not draw {self.cards.hand_size} cards.")
        return Outcome.of(ending, highest(scores), scores, self.round)
