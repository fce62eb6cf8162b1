"""How the computer weighs a position: by the score that a journal is heading for."""

from game.rules.subastral import scoring
from game.rules.subastral.pieces import BIOMES
from game.rules.subastral.state import SubastralState

_DRAWS_A_TURN = 1.3
_CARDS_A_TURN = 1.2  # reaching the journal, with the turns spent on filling the hand allowed for
_CARDS_FROM_HAND = 0.6  # a card in hand saves part of such a turn
_EMPTY_HAND = 0.7
_CHOICE = 0.12  # points for each different number in hand


def evaluate(state: SubastralState, seat: int) -> float:
    journal, hand = state.journals[seat], state.hands[seat]
    turns = turns_left(state, seat)
    if not turns:
        return scoring.score([len(pile) for pile in journal]).total
    to_come = _CARDS_A_TURN * turns + _CARDS_FROM_HAND * min(len(hand), turns) - _EMPTY_HAND * (not hand)
    shares = shares_left(state)
    started = [pile[0].biome for pile in journal]
    sizes = [len(pile) + to_come * shares[pile[0].biome] for pile in journal]
    sizes += sorted((to_come * shares[b] for b in range(BIOMES) if b not in started), reverse=True)
    return projected_score(sizes, steepness=4) + _CHOICE * len({card.number for card in hand})


def turns_left(state: SubastralState, seat: int) -> float:
    if state.step == "over":
        return 0
    this_round = seat >= state.seat
    if state.last_round is not None:
        return state.last_round - state.round + this_round
    return (len(state.deck) - state.under_end) / (_DRAWS_A_TURN * len(state.hands)) + 1.5


def shares_left(state: SubastralState) -> list[float]:
    """Each biome's share of the cards that are in nobody's journal."""
    left = [0] * BIOMES
    for pile in (state.deck, *state.clouds, *state.hands):
        for card in pile:
            left[card.biome] += 1
    total = sum(left)
    return [count / total for count in left]


def projected_score(sizes: list[float], steepness: int) -> float:
    """The score, for piles that hold fractions of a card.

    Pile n adds n points to every set that reaches it. Piles are yet to grow unevenly, so the chance of being
    one of the two largest is spread over them all, by a power of their size.
    """
    sets, reach = 0.0, sizes[0]
    for place, size in enumerate(sizes, start=1):
        reach = min(reach, size)
        sets += place * reach
    weights = [size**steepness for size in sizes]
    piles = sum(
        place * size * weight for place, (size, weight) in enumerate(zip(sizes, weights, strict=True), 1)
    )
    return sets + 2 * piles / sum(weights)
