"""Plans the rest of a turn: which cards to play, to give up for a take or for lore, and to remove."""

from collections.abc import Mapping, Sequence
from operator import gt, sub
from typing import NamedTuple

from game.ai.features import Features, weighted_sum
from game.piles import without
from game.rules.kings import moves
from game.rules.kings.ai.appraisal import LATER, Appraisal
from game.rules.kings.ai.playing import Spending, Yield, best_yield
from game.rules.kings.moves import KingsMove, Take
from game.rules.kings.pieces import GROUPS, Card, Pile
from game.rules.kings.view import KingsView

_TAKES_AT_A_GLANCE, _TAKES_TRIED = 1, 4
_REMOVALS_TRIED = 3
_TOO_USEFUL_FOR_LORE = 3  # a glance does not try to discard a card that seems worth so much lore
_PLAYS_SPOILT = 2  # a card that the turn depends on usually takes the use of another with it
POINTS_NOW = ("work_points", "lore", "technology_points", "lineage_points")
_STOP = moves.StopPlaying()


class Plan(NamedTuple):
    score: float
    features: Features  # all but those in `LATER`, which are slow to add up
    play: Yield
    held: Pile  # left unplayed
    take: Take | None
    removed: Pile


class Planner:
    """Tries playing the whole hand, and then each way to do better with the cards that it needs least.

    Unless it is `thorough`, it judges at a glance which those are, and looks for a card to buy only once a
    turn, before it begins to play its hand.
    """

    def __init__(self, view: KingsView, weights: Mapping[str, float], thorough: bool) -> None:
        self.worth, self._thorough = Appraisal(view, weights), thorough
        self._hand, self._turn, self._kinds = view.hand, view.turn, view.cards.kinds
        self._yields: dict[tuple[Pile, bool], Yield] = {}

    def evident_move(self) -> KingsMove | None:
        """The next move, if there are no plans to compare."""
        worth, turn, hand = self.worth, self._turn, self._hand
        if turn.taking and not self._thorough:
            return moves.Pay(self._least_needed(hand, Take(*turn.taking))[0])
        if turn.step != "play":
            return None
        for card in hand:
            if card not in worth.cards.family and self._opens(card):
                return moves.Play(card)
        whole = self._yield(hand)
        if not (hand or turn.seizures) or any(map(self._opens, whole.played)):
            return self._next_move(whole)
        if self._thorough or self._may_take() or self._end_is_near():
            return None
        if whole.recorded and turn.records:
            return moves.Record(whole.recorded[0])
        move = self._next_move(whole)
        if type(move) is moves.Play and not self._sure_to_play(move.card, whole):
            return None
        return move

    def plans(self, legal: Sequence[KingsMove]) -> dict[KingsMove, Plan]:
        """The best plan that begins with each move that is worth considering. Some may not be in `legal`."""
        if self._turn.step != "play":
            poorest = sorted(dict.fromkeys(self.worth.realm.table), key=self.worth.owning)[:_REMOVALS_TRIED]
            tried = [move for move in legal if type(move) is not moves.RemovePlayed or move.card in poorest]
            return {move: self.plan_for(move) for move in tried}
        whole = self._finished(self._yield(self._hand))
        ranked = sorted((whole, *self._holding_back(whole)), key=lambda plan: plan.score)
        found, held = {self._next_move(plan.play): plan for plan in ranked}, ranked[-1].held
        spare = self._least_needed(self._hand)
        if spare and self._may_write_lore(spare[0], whole.play):
            found[moves.WriteLore(spare[0])] = self._discarding(spare[:1], held, None)
        if self._may_take():
            prices = {move: self._price(move) for move in legal if type(move) is Take}
            takes = sorted(prices, key=lambda take: prices[take] - self.worth.targets[take])
            for take in takes[: _TAKES_TRIED if self._thorough else _TAKES_AT_A_GLANCE]:
                # The card that is taken may give a use to one that seemed spare.
                payment = self._least_needed(self._hand, take) if self._thorough and prices[take] else spare
                found[take] = self._discarding(payment[: prices[take]], held, take)
        for move in legal:
            if type(move) is moves.Record and move not in found:
                found[move] = self.plan_for(move)
        return found

    def plan_for(self, move: KingsMove) -> Plan:
        """A plan that begins with any legal move."""
        hand, turn = self._hand, self._turn
        if turn.taking and type(move) is moves.Pay:
            take = Take(*turn.taking)
            others = self._least_needed(without(hand, move.card), take) if turn.owed > 1 else ()
            return self._discarding((move.card, *others[: turn.owed - 1]), (), take)
        match move:
            case moves.RemovePlayed(card):
                return self._removing((card,), self._stopped(), hand, None, played=True)
            case moves.RemoveUnplayed():
                return self._removing(self._not_kept(hand, turn.keeps), self._stopped(), hand, None)
            case moves.Keep(card):
                return self._removing(
                    self._not_kept(without(hand, card), turn.keeps - 1), self._stopped(), hand, None
                )
            case moves.StopPlaying():
                return self._finished(self._stopped(), hand)
            case moves.Take():
                return self._discarding(self._least_needed(hand, move)[: self._price(move)], (), move)
            case moves.WriteLore(card):
                return self._discarding((card,), (), None)
        return self._finished(best_yield(self.worth, hand, False, move))

    def features(self, plan: Plan) -> Features:
        own = self.worth.own
        later = own.brings(plan.take.card) if plan.take else [0.0] * len(LATER)
        for card in plan.removed + plan.play.recorded:
            later = [*map(sub, later, own.brings(card))]
        return plan.features | {
            name: own.plays_a_card * each for name, each in zip(LATER, later, strict=True)
        }

    def _yield(self, hand: Pile, taking: bool = False) -> Yield:
        if (key := (hand, taking)) not in self._yields:
            self._yields[key] = best_yield(self.worth, hand, taking)
        return self._yields[key]

    def _stopped(self) -> Yield:
        return Yield(0, {}, (), (), Spending(), self._turn.keeps)

    # What to try

    def _opens(self, card: Card) -> bool:
        """Whether playing a card brings more cards, which had better be seen before anything is decided."""
        gain = self._kinds[card].gain
        return bool(gain.draw or gain.summon or (gain.seize and self.worth.free_takes(1)))

    def _may_write_lore(self, card: Card, whole: Yield) -> bool:
        if self._turn.wrote_lore:
            return False
        return self._thorough or self._need(card, whole) < _TOO_USEFUL_FOR_LORE * self.worth.weights["lore"]

    def _may_take(self) -> bool:
        turn, table = self._turn, self.worth.realm.table
        if self._thorough or turn.seizures or self._end_is_near():
            return True
        has_begun = turn.wrote_lore or (
            turn.deeds and turn.deeds[-1] in GROUPS and not self._opens(table[-1])
        )
        return not has_begun and "take" not in turn.deeds

    def _end_is_near(self) -> bool:
        """Whether this turn could bring it on."""
        return self.worth.losses <= len(self._hand)

    def _price(self, take: Take) -> int:
        return self._turn.price(self.worth.cards, take.card)

    def _next_move(self, play: Yield) -> KingsMove:
        """Where the order makes no difference, it is the one in which the table's shorter ways play."""
        turn, played = self._turn, play.played
        just_taken = [card for card in played if card in turn.shown] if turn.deeds[-1:] == ("take",) else []
        if first := [*filter(self._opens, played)] or just_taken:
            return moves.Play(first[0])
        if play.recorded and turn.records:
            return moves.Record(play.recorded[0])
        if play.recorded:
            first = [card for card in played if self._kinds[card].gain.record]
        if not first and len(played) < len(self._hand):
            first = [card for card in played if self._kinds[card].group == "territory"]
        if played:
            return moves.Play(min(first or played))
        spending: list[KingsMove] = [*play.spending.powers, *play.spending.works]
        return spending[0] if spending else _STOP

    def _need(self, card: Card, whole: Yield, taking: bool = False) -> float:
        """What the turn would lose without one of its cards."""
        if self._thorough:
            hand = whole.played + whole.recorded if taking else self._hand
            return whole.score - self._yield(without(hand, card), taking).score
        gain, spending = self._kinds[card].gain, whole.spending
        if whole.recorded and (card in whole.recorded or gain.record):
            return whole.score
        pays = any(map(gt, gain.goods, spending.left)) or moves.UsePower(card) in spending.powers
        lore = gain.lore * self.worth.weights["lore"]
        if pays or gain.advance or gain.draw or self._kinds[card].bonus:
            return min(whole.score, lore + _PLAYS_SPOILT * self.worth.playing(card))
        return lore

    def _sure_to_play(self, card: Card, whole: Yield) -> bool:
        """Whether a card does more than could be gained by being rid of it."""
        weights = self.worth.weights
        riddance = (
            weights["cards_lost"] + weights["cards_lost_to_few_rivals"] - min(0, self.worth.owning(card))
        )
        return self._need(card, whole) > riddance

    def _least_needed(self, hand: Pile, take: Take | None = None) -> Pile:
        """A good card is safer among the discards than on the table, so that counts too."""
        whole = self._yield((*hand, take.card) if take else hand, bool(take))
        risk, owning = self.worth.weights["exposed"], self.worth.owning
        return tuple(
            sorted(hand, key=lambda card: self._need(card, whole, bool(take)) + risk * max(0, owning(card)))
        )

    def _holding_back(self, whole: Plan) -> list[Plan]:
        """Plans that leave more and more cards unplayed, to be rid of them."""
        hand, plans = self._hand, list[Plan]()
        poorest = sorted(hand, key=lambda card: self.worth.owning(card) + self._need(card, whole.play))
        tries_all = self._thorough or self._end_is_near()
        for count, card in enumerate(poorest, start=1):
            if not tries_all and self._sure_to_play(card, whole.play):
                break
            hand = without(hand, card)
            if count > 1 or not hand or whole.play.keeps:
                plans.append(self._finished(self._yield(hand), tuple(poorest[:count])))
                if count > 1 and plans[-1].score < whole.score and not tries_all:
                    break
        return plans

    def _discarding(self, discards: Pile, held: Pile, take: Take | None) -> Plan:
        """Pay for a take, or else write lore. The cards in `held` that are left may still be held back."""
        hand = (*self._hand, take.card) if take else self._hand
        for card in discards:
            hand, held = without(hand, card), without(held, card)
        plan = self._finished(self._yield(hand, bool(take)), (), take, writes_lore=not take)
        if len(held) < 2:
            return plan
        for card in held:
            hand = without(hand, card)
        holding = self._finished(self._yield(hand, bool(take)), held, take, writes_lore=not take)
        return holding if holding.score > plan.score else plan

    # The removal

    def _not_kept(self, held: Pile, keeps: int) -> Pile:
        return tuple(sorted(held, key=self.worth.owning, reverse=True)[keeps:]) if keeps else held

    def _finished(
        self, play: Yield, held: Pile = (), take: Take | None = None, writes_lore: bool = False
    ) -> Plan:
        """The plan that ends with the better of the two removals."""
        if writes_lore:
            features = play.features | {"lore": play.features["lore"] + 1}
            play = play._replace(score=play.score + self.worth.weights["lore"], features=features)
        table, plans = self.worth.realm.table + play.played, []
        if not table or len(held) > (0 if self._turn.may_keep_all else play.keeps):
            plans.append(self._removing(self._not_kept(held, play.keeps), play, held, take))
        if table:
            plans.append(self._removing((min(table, key=self.worth.owning),), play, held, take, played=True))
        return plans[0] if plans[0].score >= plans[-1].score else plans[-1]

    def _removing(
        self, removed: Pile, play: Yield, held: Pile, take: Take | None, played: bool = False
    ) -> Plan:
        worth, table = self.worth, self.worth.realm.table + play.played
        points = sum([play.features.get(name, 0) for name in POINTS_NOW])
        features = worth.ending(len(removed) + len(play.recorded), take.rival if take else None, points)
        if played:
            table = without(table, removed[0])
        at_risk = sum([each for each in map(worth.owning, table) if each > 0])
        features["exposed" if worth.cards.guards.isdisjoint(table) else "exposed_behind_a_guard"] = at_risk
        score = play.score - sum(map(worth.owning, removed))
        if take:
            score += worth.owning(take.card)
            features |= {"takes": 1, "rival_loss": worth.rival_loss(take)}
        score += weighted_sum(features, worth.weights)
        return Plan(score, play.features | features, play, held, take, removed)
