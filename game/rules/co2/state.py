"""The course of a game, and its secrets.

The state keeps a queue of duties, each of which is either a seat's decision or a chore that the rules do
themselves. A move answers the first duty, and chores then run until the next decision.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import ClassVar, Self, get_args

from msgspec.structs import replace

from game.outcome import Outcome
from game.piles import adding, without
from game.rules.co2 import (
    actions,
    auction,
    census,
    choices,
    control,
    events,
    expertise,
    goals,
    market,
    moves,
    scientists,
    scoring,
    supply,
)
from game.rules.co2.constants import FATAL_PPM, Fuel, RegionName
from game.rules.co2.moves import Co2Move
from game.rules.co2.objections import objection
from game.rules.co2.view import Co2View, Hand, Secrets
from game.rules.co2.world import Chore, Duty, EndCondition, Turn, World
from game.state import Move, State, Tell

_CHORES = frozenset(get_args(Chore))
_FACE_UP = attrgetter(*World.__struct_fields__)


@dataclass(frozen=True)
class Memory:
    """Who passed and who played which lobby cards, in order. No rule depends on it; `imagine` does.

    It is left out when states are compared. A saved position may lack it, and must still equal the position
    that its moves lead to.
    """

    passed: tuple[tuple[int, Hand], ...] = field(default=(), compare=False)
    played: tuple[tuple[int, int], ...] = field(default=(), compare=False)


class Co2State(World, State[Co2Move, Co2View], kw_only=True):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(Co2Move)

    hands: list[Hand]
    packets: list[Hand]
    passed: list[Hand]
    company_goals: tuple[int, ...]
    fossil_pile: list[Fuel]  # top last, like the other piles
    summit_pile: list[int]
    event_deck: list[RegionName]
    memory: Memory = Memory()

    def to_act(self) -> int:
        return self.due[0].seat if self.due else self.seat

    def whose_turn(self) -> int:
        in_a_turn = any(duty.kind in ("turn", "close turn") for duty in self.due)
        return self.seat if in_a_turn else self.to_act()

    def legal_moves(self) -> list[Co2Move]:
        if self.ending:
            return []
        duty = self.due[0]
        if duty.kind == "turn":
            found = choices.in_a_turn(self, self.hands[duty.seat])
        elif duty.kind == "draft":
            found = [moves.Keep(card) for card in self.packets[duty.seat]]
        else:
            found = choices.answers(self, duty)
        if self.companies[duty.seat].has_goal:
            found.append(moves.SellGoal())
        return found

    def _objection(self, move: Co2Move) -> str:
        return objection(self.view(self.to_act()), move)

    def _carry_out(self, move: Co2Move, tell: Tell) -> None:
        self.just_supplied = ()
        if isinstance(move, moves.SellGoal):
            goals.sell(self, self.to_act(), tell)
        elif self.due[0].kind == "turn":
            self._take_turn(move, tell)
        else:
            self._answer(self.due.pop(0), move, tell)
        self.play_on(tell)

    def play_on(self, tell: Tell) -> None:
        """Do the chores, and the decisions that leave no choice."""
        while self.due and (duty := self.due[0]).kind not in ("turn", "draft"):
            if duty.kind in _CHORES:
                self._do(self.due.pop(0), tell)
                continue
            answers = choices.answers(self, duty)
            if len(answers) > 1 or choices.goal_could_help(self, duty):
                return
            del self.due[0]
            if answers:
                self._answer(duty, answers[0], tell)

    # Decisions

    def _take_turn(self, move: Co2Move, tell: Tell) -> None:
        seat, turn = self.seat, self.turn
        match move:
            case moves.Propose() | moves.Install() | moves.Build():
                actions.take(self, seat, move, tell)
            case moves.Assign() | moves.Recall() | moves.Attend():
                turn.moved_scientist = True
                scientists.move(self, seat, move, tell)
            case moves.EndTurn():
                if not turn.acted:
                    tell(events.Passed(seat))
                study = Duty("study", seat, sources=scientists.fields_of(self, seat))
                self.due[:1] = study, Duty("summits"), Duty("close turn")
            case moves.Buy():
                turn.traded = True
                market.buy(self, seat, tell)
            case moves.Sell():
                turn.traded = True
                market.sell(self, seat, tell)
            case moves.PlayLobby(card, main):
                turn.used_card = True
                self.hands[seat] = without(self.hands[seat], card)
                self.memory = Memory(self.memory.passed, (*self.memory.played, (seat, card)))
                goals.lobby(self, seat, card, main, tell)
            case moves.Claim(un_goal):
                turn.used_card = True
                goals.claim(self, seat, un_goal, tell)

    def _answer(self, duty: Duty, move: Co2Move, tell: Tell) -> None:
        seat = duty.seat
        match move:
            case moves.Study(source):
                at_turns_end = self.due[:1] == [Duty("summits")]
                expertise.advance(self, seat, source, tell, "project" if at_turns_end else None)
            case moves.Assign() | moves.Recall() | moves.Attend():
                if duty.kind == "leave":
                    scientists.leave(self, duty, move, tell)
                else:
                    scientists.move(self, seat, move, tell)
            case moves.Recruit():
                scientists.recruit(self, seat, tell)
            case moves.Allot(region):
                market.allot(self, region, tell)
            case moves.TakeIncome(coins):
                expertise.take_income(self, seat, coins, duty.amount - coins, tell)
            case moves.PayPermit(permit_from):
                market.spend(self, seat, permit_from, tell)
                if duty.kind == "fee":
                    auction.count_permit(self, duty)
            case moves.PayCoins() if duty.kind == "fee":
                auction.pay_coins(self, duty, tell)
            case moves.PayCoins():
                market.buy_to_pay(self, seat, tell)
            case moves.Raise():
                auction.raise_bid(self, seat, tell)
                self.do_next(duty)
            case moves.Pass() if duty.kind == "bid" and self.bidder != seat:
                tell(events.Bid(seat, None))
            case moves.Keep(card):
                self._keep(seat, card)
                tell(events.Kept(seat))

    # Chores

    def _do(self, duty: Duty, tell: Tell) -> None:
        match duty.kind:
            case "open turn":
                self.seat, self.turn = duty.seat, Turn()
                self.do_next(Duty("turn", duty.seat))
            case "install":
                actions.install(self, duty, tell)
            case "build":
                actions.build(self, duty, tell)
            case "control" if duty.region:
                control.contest(self, duty.region, duty.seat, tell)
            case "summits":
                scientists.hold_summits(self, self.summit_pile, tell)
            case "close turn":
                self._close_turn(tell)
            case "close auction":
                auction.close(self)
            case "open decade":
                tell(events.DecadeBegan(self.decade, self.first))
                supply_phase = supply.phase(self) if self.decade > 1 else []
                self.do_next(*supply_phase, Duty("open turn", self.first))
            case "consume":
                supply.consume_cubes(self, tell)
            case "supply" if duty.region:
                supply.meet_demand(self, duty.region, self.fossil_pile, tell)
            case "disaster":
                supply.resolve_event(self, self.event_deck, tell)
            case "verdict" if self.pollution >= FATAL_PPM:
                self._end("lost", tell)
            case "pass packets":
                self._pass_packets()

    # The draft

    def _keep(self, seat: int, card: int) -> None:
        self.hands[seat] = adding(self.hands[seat], card)
        self.packets[seat] = without(self.packets[seat], card)
        self.passed[seat] = tuple(sorted({*self.passed[seat], *self.packets[seat]}))
        if packet := self.packets[seat]:
            self.memory = Memory((*self.memory.passed, (seat, packet)), self.memory.played)

    def _pass_packets(self) -> None:
        self.packets = [self.packets[-1], *self.packets[:-1]]
        if len(self.packets[0]) > 1:
            self.open_draft()
            return
        for seat, (last,) in enumerate(self.packets[:]):
            self._keep(seat, last)

    def open_draft(self) -> None:
        self.do_next(*(Duty("draft", seat) for seat in self.seats_from(0)), Duty("pass packets"))

    # Rounds and decades. The game always ends, since a turn allows each move once and decades are limited.

    def _close_turn(self, tell: Tell) -> None:
        following = (self.seat + 1) % len(self.companies)
        if following == self.first:
            if self.round == self.schedule.rounds:
                self._close_decade(tell)
                return
            self.round += 1
        self.do_next(Duty("open turn", following))

    def _close_decade(self, tell: Tell) -> None:
        if ending := scoring.end_condition(self):
            self._end(ending, tell)
            return
        self.decade, self.round = self.decade + 1, 1
        self.first = (self.first + 1) % len(self.companies)
        bidding = auction.bidding(self) if self.auctions else []
        self.do_next(*bidding, Duty("open decade"))

    def _end(self, ending: EndCondition, tell: Tell) -> None:
        self.ending, self.due = ending, []
        tell(events.Ended(ending))
        if ending != "lost":
            scoring.settle(self, self.company_goals, tell)

    def outcome(self) -> Outcome | None:
        return scoring.outcome(self, self.ending) if self.ending else None

    # Bookkeeping

    def copy(self) -> Self:
        copied = self.detached()
        copied.hands, copied.packets, copied.passed = self.hands[:], self.packets[:], self.passed[:]
        copied.fossil_pile, copied.summit_pile = self.fossil_pile[:], self.summit_pile[:]
        copied.event_deck = self.event_deck[:]
        return copied

    def view(self, seat: int | None) -> Co2View:
        return Co2View(
            seat=seat,
            to_act=self.to_act(),
            cards=self.cards,
            world=World(*_FACE_UP(self)).detached(),
            hand=() if seat is None else self.hands[seat],
            packet=() if seat is None else self.packets[seat],
            passed=() if seat is None else self.passed[seat],
            packets_passed=tuple([packet for passer, packet in self.memory.passed if passer == seat]),
            lobbies_played=self.memory.played,
            goal=None if seat is None else self.company_goals[seat],
            hand_sizes=tuple(map(len, self.hands)),
            packet_sizes=tuple(map(len, self.packets)),
        )

    def open_view(self) -> Co2View:
        secrets = tuple(map(Secrets, self.hands, self.packets, self.company_goals))
        return replace(self.view(self.to_act()), laid_open=secrets)

    def _census(self) -> Counter[Hashable]:
        count = census.face_up(self)
        count.update(chain(self.fossil_pile, self.event_deck, self.summit_pile))
        count["lobby"] += census.among(self.cards.lobbies, chain(*self.hands, *self.packets))
        count["company goal"] = census.among(self.cards.company_goals, self.company_goals)
        return count
