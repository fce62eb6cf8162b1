"""The rules, in the order of a game."""

from typing import ClassVar, get_args

from msgspec.structs import replace

from game.outcome import Outcome
from game.piles import adding, without
from game.rules.autumn import ending, events
from game.rules.autumn.choices import legal_actions
from game.rules.autumn.moves import Attack, AutumnMove, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from game.rules.autumn.objections import objection
from game.rules.autumn.pieces import TRUCE_ROUNDS, Card, Kind, Pile, Place, Strike, When
from game.rules.autumn.position import Position
from game.rules.autumn.realm import Debt, battle
from game.state import Move, Tell


class AutumnState(Position):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(AutumnMove)

    def legal_moves(self) -> list[AutumnMove]:
        match self.step:
            case "act":
                hand, at_peace = self.hands[self.turn], self.truce and self.round <= TRUCE_ROUNDS
                return legal_actions(
                    self.cards, self.realms, self.order, self.turn, hand, self.decks, at_peace
                )
            case "discard":
                return [*map(Discard, self.payable(self.debts[0]))]
            case "demand":
                return [Demand("tableau"), Demand("hand")]
            case "pick":
                return [*map(Pick, self.opening)]
            case "over":
                return []

    def _objection(self, move: AutumnMove) -> str:
        return objection(self.view(self.to_act()), move)

    def _carry_out(self, move: AutumnMove, tell: Tell) -> None:
        # The commonest moves come first. `match` is avoided because its class patterns are slow.
        if type(move) is Draw:
            self.actions -= 1
            self._draw(move.deck, tell)
        elif type(move) is Recycle:
            self._recycle(move.card, tell)
        elif type(move) is Pass:
            self.actions = 0
            tell(events.Passed(self.turn))
        elif type(move) is Play:
            self._play(move.card, tell)
        elif type(move) is Discard:
            self._pay(move.card, tell)
        elif type(move) is Attack:
            self._attack(move.rival, tell)
        elif type(move) is Demand:
            self._demand(move.place, tell)
        elif type(move) is Pick:
            self._pick(move.card, tell)
            return
        self._advance(tell)

    # The opening

    def _pick(self, card: Card, tell: Tell) -> None:
        self.opening, self.hands[self.turn] = without(self.opening, card), (card,)
        tell(events.Picked(self.turn))
        if self.turn == self.order[-1]:
            self._reveal_picks(tell)
        else:
            self.turn = self.order[self.order.index(self.turn) + 1]

    def _reveal_picks(self, tell: Tell) -> None:
        picks = tuple([card for (card,) in self.hands])
        for seat, hand in enumerate(self.hands):
            self.realms[seat] = replace(self.realms[seat], tableau=hand)
        self.hands = [()] * len(picks)
        self.gone, self.opening = self.opening, ()
        values = [self.cards.designs[card].value for card in picks]
        least = min(values)
        first = self.chance.pick([seat for seat, value in enumerate(values) if value == least])
        self.order = (*range(first, len(picks)), *range(first))
        tell(events.Revealed(first, picks, self.gone))
        for seat, goods in zip(self.order, self.cards.goods_for_waiting, strict=False):
            if goods:
                self._gain(seat, 0, goods)
                tell(events.Compensated(seat, goods))
        self._begin_turn(first, tell)

    # A turn

    def _begin_turn(self, seat: int, tell: Tell) -> None:
        self.turn, self.actions, self.step = seat, self.cards.actions_a_turn, "act"
        food, goods = self.realms[seat].income(self.cards)
        if food or goods:
            self._gain(seat, food, goods)
            tell(events.Collected(seat, food, goods, self.realms[seat].tableau))

    def _draw(self, kind: Kind, tell: Tell) -> None:
        card = self._take_top(kind)
        if card in self.cards.catastrophe_cards:
            tell(events.Unearthed(self.turn, kind, len(self.decks[kind])))
            self._strike(kind, tell)
            return
        self.hands[self.turn] = adding(self.hands[self.turn], card)
        tell(events.Drew(self.turn, kind))
        tell(events.Saw(card, only=(self.turn,)))

    def _draw_by_instruction(self, kind: Kind, tell: Tell) -> None:
        """Draw for a card's instruction. A catastrophe that has just come up must be settled first."""
        if not self.striking:
            if self.decks[kind]:
                self._draw(kind, tell)
        elif not self.lost_draws:
            self.draws_due += (kind,)

    def _take_top(self, kind: Kind) -> Card:
        deck = self.decks[kind]
        self.decks[kind] = deck[:-1]
        return deck[-1]

    def _play(self, card: Card, tell: Tell) -> None:
        seat, design = self.turn, self.cards.designs[card]
        before = self.realms[seat]
        if not design.swift:
            self.actions -= 1
        self.hands[seat] = without(self.hands[seat], card)
        self.realms[seat] = replace(
            before, tableau=adding(before.tableau, card), goods=before.goods - design.cost
        )
        tell(events.Played(seat, card))
        if self.cards.kind_of[card] == "world":
            self._apply_effects("explore", before.tableau, seat, tell)
        self._apply_effects("play", (card,), seat, tell)

    def _attack(self, rival: int, tell: Tell) -> None:
        seat = self.turn
        fight = battle(self.cards, self.realms[seat], self.realms[rival])
        self.actions -= 1
        self.debts = tuple([Debt(seat, count, cause, ("military",)) for cause, count in fight.losses])
        tell(events.Attacked(seat, rival, fight))
        if not fight.takes:
            return
        self.beaten = rival
        self._gain(seat, -self.realms[seat].feed(self.cards).eaten, 0)
        for card in fight.deserters:
            tell(events.Discarded(seat, card, "desertion"))
            self._discard(seat, card)
        self._apply_effects("victory", self.realms[seat].tableau, seat, tell)
        self._apply_effects("beaten", self.realms[rival].tableau, rival, tell)
        if not (self.hands[rival] and self.realms[rival].tableau):
            self._demand("hand" if self.hands[rival] else "tableau", tell)

    def _demand(self, place: Place, tell: Tell) -> None:
        assert self.beaten is not None
        takes, razes, annexes = self.realms[self.turn].spoils(self.cards)
        captor = self.turn if annexes else None
        debt = Debt(self.beaten, takes, "beaten", place=place, dearest=razes, captor=captor)
        self.debts = (debt, *self.debts)
        if self.payable(debt):
            tell(events.Demanded(self.turn, debt))
        self.beaten = None

    def _recycle(self, card: Card, tell: Tell) -> None:
        if not self.cards.designs[card].swift_recycle:
            self.actions -= 1
        tell(events.Recycled(self.turn, card))
        self._discard(self.turn, card)
        self._apply_effects("recycle", (card,), self.turn, tell)

    # Card effects. Income, bonuses, and effects that change what is discarded are added up in realm.py.

    def _apply_effects(self, when: When, pile: Pile, seat: int, tell: Tell) -> None:
        effects = self.cards.effects[when]
        for card in pile:
            for effect in effects[card]:
                amount = effect.amount * (
                    self.realms[seat].measure(self.cards, effect.per) if effect.per else 1
                )
                match effect.do:
                    case "food" | "goods" if amount:
                        food, goods = (amount, 0) if effect.do == "food" else (0, amount)
                        self._gain(seat, food, goods)
                        tell(events.Gained(seat, card, effect.do, amount))
                    case "draw" if effect.deck:
                        for _ in range(amount):
                            self._draw_by_instruction(effect.deck, tell)
                    case "glory":
                        self.realms[seat] = replace(self.realms[seat], glory=self.realms[seat].glory + amount)
                        tell(events.Gained(seat, card, "glory", amount))
                    case "foresee":
                        self.realms[seat] = replace(self.realms[seat], foresees=True)
                        tell(events.Foresaw(seat))
                    case "ambush":
                        tell(events.Ambushed(seat, card, self.turn))
                    case "plunder-food":
                        self._plunder(card, amount, 0, tell)
                    case "plunder-goods":
                        self._plunder(card, 0, amount, tell)

    def _gain(self, seat: int, food: int, goods: int) -> None:
        realm = self.realms[seat]
        self.realms[seat] = replace(realm, food=realm.food + food, goods=realm.goods + goods)

    def _plunder(self, card: Card, food: int, goods: int, tell: Tell) -> None:
        assert self.beaten is not None
        food, goods = min(food, self.realms[self.beaten].food), min(goods, self.realms[self.beaten].goods)
        self._gain(self.beaten, -food, -goods)
        self._gain(self.turn, food, goods)
        if food or goods:
            tell(events.Plundered(self.turn, card, "food" if food else "goods", food or goods))

    # Losses

    def _strike(self, kind: Kind, tell: Tell) -> None:
        """Resolve a deck's catastrophe.

        It hits everyone at once, so all losses are fixed before any discard.
        """
        card = self.hidden.pop(kind)
        catastrophe, survivors = self.cards.catastrophe_on(card), self._survivors()
        at = survivors.index(self.turn) if self.turn in survivors else 0
        earlier = len(self.struck)
        self.struck, self.striking = (*self.struck, Strike(kind, card)), True
        self.debts = tuple(
            Debt.to_catastrophe(catastrophe, seat, self.realms[seat].toll(self.cards, catastrophe, earlier))
            for seat in survivors[at:] + survivors[:at]
        )
        tell(events.Struck(card, catastrophe.name, earlier))
        for debt in self.debts:
            realm = self.realms[debt.seat]
            if count := debt.collectable(self.cards, realm.tableau, self.hands[debt.seat]):
                tell(events.Hit(debt.seat, card, realm, count))
            elif realm.tableau:
                tell(events.Spared(debt.seat, card, realm))

    def _pay(self, card: Card, tell: Tell) -> None:
        debt = self.debts[0]
        self.debts = (replace(debt, count=debt.count - 1), *self.debts[1:])
        if debt.captor is None:
            catastrophe = self.struck[-1].card if debt.cause == "catastrophe" else None
            tell(events.Discarded(debt.seat, card, debt.cause, debt.count - 1, catastrophe))
            self._discard(debt.seat, card)
            return
        tell(events.Annexed(debt.seat, card, debt.captor))
        self._give_up(debt.seat, card)
        captor = self.realms[debt.captor]
        self.realms[debt.captor] = replace(captor, tableau=adding(captor.tableau, card))

    def _give_up(self, seat: int, card: Card) -> None:
        if card in self.hands[seat]:
            self.hands[seat] = without(self.hands[seat], card)
        else:
            self.realms[seat] = replace(self.realms[seat], tableau=without(self.realms[seat].tableau, card))

    def _discard(self, seat: int, card: Card) -> None:
        """A discard goes into its deck, and the whole deck is shuffled."""
        self._give_up(seat, card)
        kind = self.cards.kind_of[card]
        self.decks[kind] = tuple(self.chance.shuffled((*self.decks[kind], card)))
        if kind not in self.shuffled:
            self.shuffled += (kind,)

    def _count_the_fallen(self, tell: Tell) -> None:
        self.striking = False
        for seat in self._survivors():
            if not self.realms[seat].tableau:
                self.realms[seat] = replace(self.realms[seat], fallen=True, glory=0)
                tell(events.Fell(seat))

    # On to the next decision

    def _advance(self, tell: Tell) -> None:
        """Move on to the next decision: a demand, a discard, another action or the next turn."""
        if self.beaten is not None:
            self.step = "demand"
            return
        while self.debts:
            debt, rest = self.debts[0], self.debts[1:]
            if count := debt.collectable(self.cards, self.realms[debt.seat].tableau, self.hands[debt.seat]):
                self.debts, self.step = (replace(debt, count=count), *rest), "discard"
                return
            self.debts = rest
        if self.striking:
            self._count_the_fallen(tell)
            if len(self._survivors()) < 2 or not self.hidden:
                self.step, self.draws_due = "over", ()
                return
        if self.draws_due:
            self._finish_drawing(tell)
        elif self.actions and not self.realms[self.turn].fallen:
            self.step = "act"
        else:
            self._end_turn(tell)

    def _finish_drawing(self, tell: Tell) -> None:
        due, self.draws_due = self.draws_due, ()
        if not self.realms[self.turn].fallen:
            for kind in due:
                self._draw_by_instruction(kind, tell)
        self._advance(tell)

    def _end_turn(self, tell: Tell) -> None:
        if self.dusk:
            self.round, self.dusk = self.round + 1, False
            waiting = self.order
        else:
            waiting = self.order[self.order.index(self.turn) + 1 :]
        for seat in waiting:
            if not self.realms[seat].fallen:
                self._begin_turn(seat, tell)
                return
        self.actions, self.dusk = 0, True
        self._let_time_pass(tell)
        self._advance(tell)

    # The end. The game always ends, because every round either takes the decks to a new low or takes a card
    # out of the game.

    def _let_time_pass(self, tell: Tell) -> None:
        total = sum(map(len, self.decks.values()))
        if total >= self.lowest:
            kind = self._thinnest()
            card, total = self._take_top(kind), total - 1
            tell(events.TimePassed(kind, card))
            if card in self.cards.catastrophe_cards:
                self._strike(kind, tell)
            else:
                self.gone += (card,)
        if total < self.lowest:
            self.lowest = total

    def outcome(self) -> Outcome | None:
        if self.step != "over":
            return None
        return ending.outcome(self.cards, self.realms, [len(hand) for hand in self.hands], self.round)
