"""The rules, in the order of a battle."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from typing import ClassVar, Self, TypeVar, get_args

from msgspec.structs import replace

from game.chance import Chance
from game.outcome import Outcome
from game.piles import adding, without
from game.rules.alliance import events, grid
from game.rules.alliance.battle import Battle, Step
from game.rules.alliance.campaign import BattleEnding, Campaign, Result
from game.rules.alliance.checkmate import Reserve, is_checkmate
from game.rules.alliance.field import Field
from game.rules.alliance.grid import Tile
from game.rules.alliance.legal_moves import deployments, marches_and_attacks
from game.rules.alliance.moves import (
    AllianceMove,
    Attack,
    Claim,
    Deploy,
    EndTurn,
    March,
    NextBattle,
    PutBack,
    Redraw,
    Stake,
)
from game.rules.alliance.objections import objection
from game.rules.alliance.pieces import (
    DECKS,
    DECKS_OF,
    SIDE_OF,
    SIDES,
    Card,
    Cards,
    Deck,
    Pile,
    Side,
)
from game.rules.alliance.view import AllianceView
from game.state import Move, State, Tell

T = TypeVar("T")


def _with_value_for(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    """A pair that is listed by side, with one side's value replaced."""
    return (pair[0], value) if side else (value, pair[1])


class AllianceState(State[AllianceMove, AllianceView]):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(AllianceMove)

    cards: Cards
    chance: Chance
    campaign: Campaign
    battle: Battle
    decks: list[Pile]  # kept sorted; each draw picks a card at random
    hands: list[Pile]  # by deck
    seat: int = 0

    def to_act(self) -> int:
        return self.seat

    @property
    def side(self) -> Side:
        return self.campaign.side_of(self.seat)

    def field(self) -> Field:
        return Field(self.cards, self.campaign, self.battle.placed)

    def in_hand(self, decks: tuple[Deck, ...]) -> Pile:
        held: Pile = ()
        for deck in decks:
            held += self.hands[deck]
        return held

    # What may be done

    def legal_moves(self) -> list[AllianceMove]:
        match self.battle.step:
            case "fight":
                return self._fight_moves()
            case "stakes":
                theirs = self.campaign.army(*DECKS_OF[1 - self.side])
                return [Stake(card) for card in theirs if card not in self.battle.stakes[self.side]]
            case "vanguard":
                hand = self.in_hand(self.campaign.decks_of(self.seat))
                moves = deployments(self.field(), self.side, hand)
                if self._ally_can_fill_vanguard():
                    moves.append(EndTurn())
                return moves
            case "redraw":
                return [*map(PutBack, self.in_hand(self.campaign.decks_of(self.seat))), Redraw()]
            case "prize":
                return [
                    Claim(card, deck)
                    for card in self.battle.stakes[self.side]
                    for deck in DECKS_OF[self.side]
                ]
            case "truce":
                return [NextBattle()]
            case "over":
                return []

    def _fight_moves(self) -> list[AllianceMove]:
        field, side, moves = self.field(), self.side, []
        if self.battle.reserves_may_deploy and (hand := self.in_hand(self.campaign.decks_of(self.seat))):
            moves = deployments(field, side, hand)
        moves += marches_and_attacks(field, self.battle, side, self.campaign.commands[self.seat])
        moves.append(EndTurn())
        return moves

    def _objection(self, move: AllianceMove) -> str:
        return objection(self.view(self.seat), move)

    def _carry_out(self, move: AllianceMove, tell: Tell) -> None:
        match move:
            case March(card, tile):
                self._march(card, tile, tell)
            case Attack(card, target):
                self._attack(card, target, tell)
            case Deploy(card, tile):
                self._deploy(card, tile, tell)
            case EndTurn():
                self._end_turn(tell)
            case Stake(card):
                self._stake(card, tell)
            case PutBack(card):
                self._put_back(card, tell)
            case Redraw():
                self._redraw(tell)
            case Claim(card, deck):
                self._claim(card, deck, tell)
            case NextBattle():
                self.begin_battle(tell)

    # Before the battle

    def begin_battle(self, tell: Tell) -> None:
        self.decks = [self.campaign.army(deck) for deck in DECKS]
        self.hands = [() for _ in DECKS]
        for deck in DECKS:
            for _ in range(min(self.cards.hand_size(deck), len(self.decks[deck]))):
                self._draw(deck)
        self.battle = Battle(first=self.chance.pick(SIDES))
        number = len(self.campaign.results) + 1 if self.campaign.battles > 1 else None
        tell(events.Dealt(number, self.battle.first))
        # The last battle has no stakes, since a card won in it would never be played.
        self._begin_step("stakes" if self.campaign.battles_left > 1 else "vanguard", self.battle.first)

    def _draw(self, deck: Deck) -> Card:
        card = self.chance.pick(self.decks[deck])
        self.decks[deck] = without(self.decks[deck], card)
        self.hands[deck] = adding(self.hands[deck], card)
        return card

    def _begin_step(self, step: Step, side: Side) -> None:
        """Moves on to a step, in which this side's first seat is to act."""
        self.battle.step, self.seat = step, self.campaign.seats_of(side)[0]

    def _next_ally(self) -> int | None:
        return self.campaign.ally_after(self.seat)

    def _stake(self, card: Card, tell: Tell) -> None:
        battle, side = self.battle, self.side
        battle.stakes = _with_value_for(battle.stakes, side, (*battle.stakes[side], card))
        tell(events.Staked(self.seat, card))
        if len(battle.stakes[side]) == self.cards.stakes:
            self._begin_step("stakes" if side == battle.first else "vanguard", 1 - side)

    def _vanguard_wanted(self) -> int:
        in_hand = len(self.in_hand(DECKS_OF[self.side]))
        return self.battle.vanguard_wanted(self.cards, self.campaign, self.side, in_hand)

    def _ally_can_fill_vanguard(self) -> bool:
        ally = self._next_ally()
        return ally is not None and len(self.in_hand(self.campaign.decks_of(ally))) >= self._vanguard_wanted()

    def _end_vanguard(self, tell: Tell) -> None:
        first = self.battle.first
        if self.side == first:
            self._begin_step("vanguard", 1 - first)
        elif self.cards.redraws:
            self._begin_step("redraw", 1 - first)
        else:
            self._begin_turn(first, tell)

    def _put_back(self, card: Card, tell: Tell) -> None:
        deck = self.campaign.owners[card]
        self.hands[deck] = without(self.hands[deck], card)
        self.decks[deck] = adding(self.decks[deck], card)
        self.battle.put_back += (deck,)
        tell(events.ShuffledIn(self.seat, deck))
        if len(self.battle.put_back) == self.campaign.share(self.seat, self.cards.redraws):
            self._redraw(tell)

    def _redraw(self, tell: Tell) -> None:
        drawn = tuple(self._draw(deck) for deck in self.battle.put_back)
        self.battle.put_back = ()
        if drawn:
            tell(events.Redrew(self.seat, len(drawn)))
            tell(events.Saw(drawn, only=self.campaign.seats_of(self.side)))
        else:
            tell(events.KeptHand(self.seat))
        if (ally := self._next_ally()) is not None and self.campaign.share(ally, self.cards.redraws):
            self.seat = ally
        else:
            self._begin_turn(self.battle.first, tell)

    # A turn

    def _begin_turn(self, side: Side, tell: Tell) -> None:
        battle = self.battle
        battle.arrived = battle.marched = battle.attacked = ()
        self._begin_step("fight", side)
        if (ally := self._next_ally()) is not None and not self.view(None).has_forces(self.seat):
            self.seat = ally
        field = self.field()
        if runners := field.runners(1 - side):
            tell(events.Threatened(side, tuple(field.placed[tile] for tile in runners)))
            if not battle.drawn_if_quiet(self.cards) and is_checkmate(field, side, self._reserve(side)):
                route = field.breakthrough(1 - side)
                tell(events.BrokeThrough(field.placed[route[0]], field.unit(route[0]).category, route))
                self._end_battle(1 - side, "checkmate", tell)

    def _reserve(self, side: Side) -> Reserve:
        decks = tuple(deck for deck in DECKS_OF[side] if self.hands[deck] and self.battle.reserves_may_deploy)
        held = self.in_hand(decks)
        return Reserve(len(held), adding(held, *chain(*(self.decks[deck] for deck in decks))))

    def _deploy(self, card: Card, tile: Tile, tell: Tell) -> None:
        battle, deck = self.battle, self.campaign.owners[card]
        self.hands[deck] = without(self.hands[deck], card)
        battle.placed = {**battle.placed, tile: card}
        tell(events.Deployed(self.seat, card, tile))
        if battle.step == "fight":
            battle.arrived += (card,)
            battle.quiet_from = battle.turn + 1
        elif not self._vanguard_wanted():
            self._end_vanguard(tell)

    def _march(self, card: Card, tile: Tile, tell: Tell) -> None:
        battle, side, field = self.battle, self.side, self.field()
        route, wins = field.route(field.tile_of(card), tile), grid.infiltrates(side, tile)
        battle.placed = {(tile if each == card else at): each for at, each in battle.placed.items()}
        battle.marched += (card,)
        tell(events.Marched(self.seat, card, self.cards.units[card].category, route, wins))
        if (rows := grid.advance(side, tile)) > battle.farthest[side]:
            battle.farthest = _with_value_for(battle.farthest, side, rows)
            battle.quiet_from = battle.turn + 1
        if wins:
            self._end_battle(side, "infiltration", tell)

    def _attack(self, card: Card, target: Card, tell: Tell) -> None:
        battle, field = self.battle, self.field()
        start, end = field.tile_of(card), field.tile_of(target)
        clash, attacker = field.clash(start, end), field.unit(start)
        battle.attacked += (card,)
        helpers, names = (field.helpers(start), field.helpers(end)), (attacker.name, field.unit(end).name)
        fought = events.Fought(
            self.seat, card, attacker.category, target, clash, (start, end), helpers, names
        )
        tell(fought)
        fallen: Pile = ()
        if clash.target_falls:
            fallen += (target,)
        if clash.attacker_falls:
            fallen += (card,)
            tell(events.StruckBack(fought))
        if fallen:
            battle.placed = {tile: each for tile, each in battle.placed.items() if each not in fallen}
            battle.graveyard += fallen
            battle.quiet_from = battle.turn + 1
            held = self.field().held
            survivors = [side for side in SIDES if held[side] or self.in_hand(DECKS_OF[side])]
            if not survivors:
                self._end_battle(None, "ruin", tell)
            elif len(survivors) == 1:
                self._end_battle(survivors[0], "rout", tell)

    def _end_turn(self, tell: Tell) -> None:
        tell(events.Passed(self.seat))
        if (ally := self._next_ally()) is not None and self.view(None).ally_is_next:
            self.seat = ally
            return
        self.battle.turn += 1
        if self.battle.quiet_turns == 2 * self.cards.quiet_rounds:
            self._end_battle(None, "stalemate", tell)
        else:
            self._begin_turn(1 - self.side, tell)

    # The end. Every battle reaches it: losses, deployments and new advances run out, and then so do the
    # quiet rounds.

    def _end_battle(self, winner: Side | None, ending: BattleEnding, tell: Tell) -> None:
        last_turn = self.battle.turn
        if ending in ("checkmate", "stalemate"):
            last_turn -= 1  # these are found between turns, when the count has already moved on
        result = Result(winner, ending, rounds=last_turn // 2 + 1, quiet_rounds=self.cards.quiet_rounds)
        self.campaign = replace(self.campaign, results=(*self.campaign.results, result))
        tell(events.BattleEnded(result))
        self._put_down_hands(tell)
        if self.campaign.settled:
            self.battle.step = "over"
        elif winner is None:
            self._begin_step("truce", self.battle.first)
        else:
            self._begin_step("prize", winner)

    def _put_down_hands(self, tell: Tell) -> None:
        if self.cards.show_hands:
            self.battle.left_in_hand = self.in_hand(DECKS)
            for side in SIDES:
                if held := self.in_hand(DECKS_OF[side]):
                    tell(events.ShowedHand(side, held))
        else:
            self.decks = [adding(deck, *hand) for deck, hand in zip(self.decks, self.hands, strict=True)]
        self.hands = [() for _ in DECKS]

    def _claim(self, card: Card, deck: Deck, tell: Tell) -> None:
        owners = tuple(deck if each == card else owner for each, owner in enumerate(self.campaign.owners))
        self.campaign = replace(self.campaign, owners=owners)
        tell(events.Claimed(self.seat, card, deck))
        self.begin_battle(tell)

    def outcome(self) -> Outcome | None:
        return self.campaign.outcome() if self.battle.step == "over" else None

    # Bookkeeping

    def copy(self) -> Self:
        return replace(
            self,
            chance=self.chance.copy(),
            battle=replace(self.battle),
            decks=self.decks[:],
            hands=self.hands[:],
        )

    def view(self, seat: int | None) -> AllianceView:
        side = None if seat is None else self.campaign.side_of(seat)
        return AllianceView(
            seat=seat,
            to_act=self.seat,
            cards=self.cards,
            campaign=self.campaign,
            battle=replace(self.battle),
            hands=tuple(self.hands[deck] if SIDE_OF[deck] == side else () for deck in DECKS),
            hand_sizes=tuple(map(len, self.hands)),
            deck_sizes=tuple(map(len, self.decks)),
        )

    def open_view(self) -> AllianceView:
        return replace(self.view(self.seat), hands=tuple(self.hands))

    def _census(self) -> Counter[Hashable]:
        # A card among another deck's counts as missing, so that a save which has one is refused.
        piles = [(deck, self.decks[deck] + self.hands[deck]) for deck in DECKS]
        unplayed = (card for deck, pile in piles for card in pile if self.campaign.owners[card] == deck)
        # Likewise, a card that the card file does not have counts as one too many wherever it is named.
        named = chain(range(len(self.campaign.owners)), *self.battle.stakes)
        unknown = (card for card in named if card >= len(self.cards.units))
        return Counter(chain(unplayed, self.battle.face_up(), unknown))
