"""The `normal` player, which counts what each move gains and looks no further ahead."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from game.ai.weighing import best
from game.chance import Chance
from game.rules.autumn.ai.evaluation import WEIGHTS, PointCounter, future_of, hand_total, point_counter
from game.rules.autumn.ai.rollout import settle_debts
from game.rules.autumn.dealing import imagine
from game.rules.autumn.moves import Attack, AutumnMove, Draw, Pass, Play, Recycle
from game.rules.autumn.pieces import Kind
from game.rules.autumn.realm import battle
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView


def choose(view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> AutumnMove:
    """Make the move that gains most."""
    moves = sensible(view, legal)
    return best(moves, gains(view, moves, chance, point_counter(view.cards)), chance)


def sensible(view: AutumnView, legal: Sequence[AutumnMove]) -> list[AutumnMove]:
    """The legal moves, without attacks that cannot win or recycling that brings no reward."""

    def pays(move: AutumnMove) -> bool:
        if isinstance(move, Attack):
            return battle(view.cards, view.realms[view.turn], view.realms[move.rival]).takes > 0
        return not isinstance(move, Recycle) or bool(view.cards.effects["recycle"][move.card])

    return [*filter(pays, legal)]


def gains(
    view: AutumnView, moves: Sequence[AutumnMove], chance: Chance, counter: PointCounter
) -> list[float]:
    """The points that each move gains. One that takes no action also gains the action that it saves."""
    seat, world = view.to_act, imagine(view, chance)
    # Stop time from taking a card. It would do so after any move alike, and so would only add noise.
    world.lowest += len(world.cards.empire_cards)
    if view.step == "act":
        world.actions += 1  # nor may the turn end, or the next seat's income would count against the move
    before = counter.lead(world, seat)
    saved_action = WEIGHTS.normal.action * sqrt(future_of(world))
    points = []
    for move in moves:
        if isinstance(move, Pass):
            points.append(0.0)
        elif isinstance(move, Draw):
            points.append(_gain_by_drawing(world, move.deck, before, counter))
        else:
            gain = _lead_after(world.copy(), move, counter) - before
            points.append(gain + saved_action if _is_free(view, move) and gain > 0 else gain)
    return points


def _is_free(view: AutumnView, move: AutumnMove) -> bool:
    if isinstance(move, Play):
        return view.cards.designs[move.card].swift
    return isinstance(move, Recycle) and view.cards.designs[move.card].swift_recycle


def _lead_after(world: AutumnState, move: AutumnMove, counter: PointCounter) -> float:
    seat = world.to_act()
    world.apply(move)
    settle_debts(world)
    return counter.lead(world, seat)


def _gain_by_drawing(world: AutumnState, deck: Kind, before: float, counter: PointCounter) -> float:
    """The mean gain over all that the top card could be, which includes the deck's catastrophe."""
    cards, catastrophe = world.decks[deck], world.hidden.get(deck)
    if catastrophe is None:
        risk = 0.0
    elif deck in world.shuffled:
        risk = 1 / len(cards)
    else:
        risk = 1.0 if cards[-1] == catastrophe else 0.0
    gain = (1 - risk) * _gain_from_a_card(world, deck, counter) if risk < 1 else 0.0
    if risk and catastrophe is not None:
        struck = world.copy()
        struck.decks[deck] = (*(card for card in cards if card != catastrophe), catastrophe)
        gain += risk * (_lead_after(struck, Draw(deck), counter) - before)
    return gain


def _gain_from_a_card(world: AutumnState, deck: Kind, counter: PointCounter) -> float:
    seat, realm = world.turn, world.realms[world.turn]
    held = [counter.in_hand(realm, card) for card in world.hands[seat]]
    danger = max(0, -counter.war_points([*map(counter.summary, world.realms)])[seat])
    rivals_hold = [card for other, hand in enumerate(world.hands) if other != seat for card in hand]
    totals = []
    for card in (*world.decks[deck], *rivals_hold):
        if card in world.cards.empire_cards and world.cards.kind_of[card] == deck:
            worth = counter.in_hand(realm, card)
            if worth and world.cards.designs[card].defensive and realm.can_play(world.cards, card):
                worth += WEIGHTS.normal.in_hand * danger
            totals.append(hand_total([*held, worth]))
    return sqrt(future_of(world)) * (fmean(totals) - hand_total(held))
