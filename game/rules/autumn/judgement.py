"""How the computer weighs a position, in points of final value, and the move that it makes of that."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from game.ai.weighing import best, lead, payoff
from game.chance import Chance
from game.rules.autumn.dealing import imagine
from game.rules.autumn.moves import AutumnMove, Discard, Draw, Play
from game.rules.autumn.pieces import UNDER_A_CATASTROPHE, Card, Deed, Design, When
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView

_WIN = 100.0
_ACTION = 1.8
_LONG_GAME = 6.0  # with so many turns left, what only pays later has its full worth
_IN_HAND = 0.45  # the share of a card's worth that drawing it has earned
_OPEN_DECK = 0.9
_TRAIT = 0.5
_EXPOSED = (14.0, 6.0, 2.5, 0.8)  # the danger of falling, by the size of the tableau
_OUTGUNNED = 1.2
_FEAR = 0.6
_WORLDS = 6

_DEEDS: dict[Deed, float] = {
    "food": 0.25,
    "goods": 0.55,
    "draw": 1.5,
    "foresee": 0.2,
    "plunder-food": 0.3,
    "plunder-goods": 0.7,
    "breach": 2.0,
    "ambush": 1.0,
    "shelter": 1.0,
}
_TIMES: dict[When, float] = {"explore": 1.5, "turn": 4, "victory": 0.7, "beaten": 1, "catastrophe": 2}


def evaluate(state: AutumnState, seat: int) -> float:
    """The seat's lead over its rivals, with the actions left in this round counted in."""
    if state.step in ("over", "pick"):
        return _lead(state, seat)
    now = state.order.index(state.turn)
    left = {each: state.actions if each == state.turn else 2 for each in state.order[now:]}
    rivals = sum(count for each, count in left.items() if each != seat) / (len(state.order) - 1)
    return _lead(state, seat) + _ACTION * (left.get(seat, 0) - rivals)


def _lead(state: AutumnState, seat: int) -> float:
    if state.realms[seat].fallen:
        return -2 * _WIN
    outcome = state.outcome()
    future = 0.0 if outcome else min(1.0, _turns_left(state) / _LONG_GAME)
    armies = [realm.army(state.cards) if realm.food else 0 for realm in state.realms]
    standings = [
        _standing(state, each, future, max(armies[:each] + armies[each + 1 :])) for each in range(len(armies))
    ]
    margin = lead(standings, seat, _FEAR)
    if outcome:
        return margin + payoff(outcome.winners, seat, _WIN)
    return margin


def draws_left(state: AutumnState) -> float:
    """How many draws it should take to turn up every catastrophe."""
    return sum(
        (len(state.decks[kind]) + 1) / 2
        if kind in state.shuffled
        else len(state.decks[kind]) - UNDER_A_CATASTROPHE
        for kind in state.hidden
    )


def _turns_left(state: AutumnState) -> float:
    return 1.3 * draws_left(state) / len(state.realms)


def _standing(state: AutumnState, seat: int, future: float, threat: int) -> float:
    realm, cards = state.realms[seat], state.cards
    if realm.fallen:
        return -_EXPOSED[0] * future
    designs = [cards.designs[card] for card in realm.tableau]
    promise = sum([_promise(design)[1] for design in designs]) + _OPEN_DECK * len(realm.open_decks())
    promise += _stock(realm.food, _DEEDS["food"]) + _stock(realm.goods, _DEEDS["goods"])
    promise -= _EXPOSED[len(designs)] if len(designs) < len(_EXPOSED) else 0
    promise -= _OUTGUNNED * (threat > realm.defence(cards))
    held = sorted([_held(state, realm, card) for card in state.hands[seat]], reverse=True)
    in_hand = sum([worth * 0.75**place for place, worth in enumerate(held)])
    owed = sum([debt.count for debt in state.debts if debt.seat == seat]) + (state.beaten == seat)
    kept = sorted([design.value for design in designs])[owed:]
    return sum(kept) + future * promise + sqrt(future) * in_hand


def _stock(amount: int, each: float) -> float:
    """The first few are worth most."""
    return each * 16 * amount / (amount + 12)


@lru_cache(maxsize=256)
def _promise(design: Design) -> tuple[float, float]:
    """What a card's instructions bring when it is played, and while it stays."""
    at_once, lasting = _ACTION * design.swift, _TRAIT * len(design.traits)
    for effect in design.effects:
        worth = _DEEDS[effect.do] * effect.amount * (2 if effect.per else 1)
        at_once += worth * (effect.when == "play")
        lasting += worth * _TIMES.get(effect.when, 0)
    return at_once, lasting + 0.15 * design.value * design.defensive


def _held(state: AutumnState, realm: Realm, card: Card) -> float:
    design = state.cards.designs[card]
    worth = design.value + sum(_promise(design)) - _DEEDS["goods"] * design.cost
    return _IN_HAND * worth * (1 if realm.can_play(state.cards, card) else 0.55)


def choose(view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> AutumnMove:
    """Play what is free; otherwise make the move that gains most, on average over a few imagined worlds."""
    free = [move for move in legal if isinstance(move, Play) and view.cards.designs[move.card].swift]
    if free or len(legal) == 1:
        return (free or legal)[0]
    seat, imagined = view.to_act, [imagine(view, chance) for _ in range(_WORLDS)]
    worlds = [(world, _lead(world, seat)) for world in imagined]
    worth = []
    for move in legal:
        # Only a draw turns much on what is hidden. Every move is set against the same world's position.
        tried = worlds if isinstance(move, Draw) else worlds[:1]
        worth.append(sum(_lead_after(world, move, seat) - before for world, before in tried) / len(tried))
    return best(legal, worth, chance)


def _lead_after(world: AutumnState, move: AutumnMove, seat: int) -> float:
    after = world.copy()
    after.lowest += len(after.cards.designs)  # time would pass alike after any move, and only adds noise
    after.apply(move)
    settle(after)
    return _lead(after, seat)


def settle(state: AutumnState) -> None:
    """Play on until nothing is owed."""
    while state.step in ("demand", "discard"):
        state.apply(_plain_reply(state))


def _plain_reply(state: AutumnState) -> AutumnMove:
    """Aim at the tableau, and give up what is worth least."""
    if state.step == "demand":
        return state.legal_moves()[0]
    debt, designs = state.debts[0], state.cards.designs
    hand = state.hands[debt.seat]
    return Discard(min(state.payable(debt), key=lambda card: (card not in hand, designs[card].value)))
