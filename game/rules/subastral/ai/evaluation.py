"""How the computer players weigh a position: by the score that a journal is heading for.

`evaluate` serves `easy` and `normal`. `Evaluator` serves `hard` and the review.
"""

from itertools import islice, permutations

from game.ai.weights import read_weights
from game.card_data import Record
from game.rules.subastral import scoring
from game.rules.subastral.moves import Play, StartPile, SubastralMove, Take
from game.rules.subastral.pieces import CLOUDS, Pile
from game.rules.subastral.state import TAKES, SubastralState


class NormalWeights(Record, frozen=True):
    cards_per_turn: float
    cards_per_card_in_hand: float
    cards_lost_to_empty_hand: float
    each_number_in_hand: float
    steepness: int


class HardWeights(Record, frozen=True):
    cards_per_turn: float
    steepness: int
    card_in_journal: float
    pile_in_journal: float
    card_in_hand: tuple[float, ...]
    short_hand: tuple[float, ...]
    surplus_discount: float
    card_denied: float
    card_offered: float


class Weights(Record, frozen=True):
    """The contents of `weights.toml`, which explains each one."""

    draws_per_turn: float
    normal: NormalWeights
    hard: HardWeights


WEIGHTS = read_weights(__file__, Weights)

_NORMAL, _HARD = WEIGHTS.normal, WEIGHTS.hard
_IN_HAND = (0.0, *_HARD.card_in_hand)  # looked up by a card's number, which starts at 1
_UNKNOWN_CARD = sum(_IN_HAND) / CLOUDS
_ORDERS_TRIED = 6  # the most orders that are tried for the new biomes in one pile

_Journal = tuple[tuple[int, int], ...]  # each pile's biome and size


def evaluate(state: SubastralState, seat: int) -> float:
    """The final score that a seat can expect, with a little extra for a varied hand."""
    journal, hand = state.journals[seat], state.hands[seat]
    turns = turns_left(state, seat)
    if not turns:
        return scoring.score([len(pile) for pile in journal]).total
    to_come = _NORMAL.cards_per_turn * turns + _NORMAL.cards_per_card_in_hand * min(len(hand), turns)
    if not hand:
        to_come -= _NORMAL.cards_lost_to_empty_hand
    shares = shares_left(state)
    started = [pile[0].biome for pile in journal]
    sizes = [len(pile) + to_come * shares[pile[0].biome] for pile in journal]
    sizes += sorted(
        (to_come * share for biome, share in enumerate(shares) if biome not in started), reverse=True
    )
    numbers = {card.number for card in hand}
    return projected_score(sizes, _NORMAL.steepness) + _NORMAL.each_number_in_hand * len(numbers)


def turns_left(state: SubastralState, seat: int) -> float:
    """How many more turns a seat has. This is an estimate until the game-end card is drawn."""
    if state.step == "over":
        return 0
    if state.last_round is not None:
        later_rounds = state.last_round - state.round
        return later_rounds + 1 if seat >= state.seat else later_rounds
    return (len(state.deck) - state.under_end) / (WEIGHTS.draws_per_turn * len(state.hands)) + 1.5


def shares_left(state: SubastralState) -> list[float]:
    """Each biome's share of the cards that are in nobody's journal."""
    left = [0] * len(state.cards.biomes)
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
    powers = [size**steepness for size in sizes]
    piles = sum(place * size * powers[place - 1] for place, size in enumerate(sizes, start=1))
    return sets + 2 * piles / sum(powers)


class Evaluator:
    """Values journals, hands and moves in points, for one decision.

    It assumes that each biome's share of the remaining cards stays as it is, so each journal's value is
    worked out only once.
    """

    def __init__(self, state: SubastralState) -> None:
        commonest_first = sorted(enumerate(shares_left(state)), key=lambda each: -each[1])
        self._shares = dict(commonest_first)
        self._cache: dict[tuple[_Journal, tuple[int, ...], int], float] = {}

    def seat_values(self, state: SubastralState) -> list[float]:
        """The value of each seat's journal and hand."""
        return [self._seat_value(state, seat) for seat in range(len(state.hands))]

    def _seat_value(self, state: SubastralState, seat: int) -> float:
        turns, hand = round(turns_left(state, seat)), state.hands[seat]
        return self._after_taking(_journal(state, seat), (), turns) + _hand_value(
            _cards_value(hand), len(hand), turns
        )

    def move_values(self, state: SubastralState) -> dict[SubastralMove, float]:
        """The value of each legal move, which is that of the best turn that the move can be part of."""
        journal, hand = _journal(state, state.seat), state.hands[state.seat]
        turns = round(turns_left(state, state.seat))
        if state.last_round is not None:
            turns -= 1  # an exact count includes the present turn
        held, rivals = _cards_value(hand), len(state.hands) - 1
        unchanged = self._after_taking(journal, (), turns)
        with_cloud = [self._after_taking(journal, pile, turns) for pile in state.clouds]

        def value_of_taking(take: Take, held: float, cards: int) -> float:
            pile = state.clouds[take.cloud - 1]
            if take.to == "journal":
                worth = with_cloud[take.cloud - 1] + _hand_value(held, cards, turns)
            else:
                worth = unchanged + _hand_value(
                    held + _cards_value(pile) + _UNKNOWN_CARD, cards + len(pile) + 1, turns
                )
            return worth + _HARD.card_denied * len(pile) / rivals

        def value_of(move: SubastralMove) -> float:
            match move:
                case Play(_, cloud):
                    best = max(
                        [
                            value_of_taking(take, held - _IN_HAND[cloud], len(hand) - 1)
                            for take in TAKES[cloud]
                        ]
                    )
                    return best - _HARD.card_offered * len(state.clouds[cloud - 1]) / rivals
                case Take():
                    return value_of_taking(move, held, len(hand))
                case StartPile(biome):
                    others = tuple([card for card in state.waiting if card.biome != biome])
                    return self._after_taking(
                        (*journal, (biome, len(state.waiting) - len(others))), others, turns
                    )
            return 0.0

        return {move: value_of(move) for move in state.legal_moves()}

    def _after_taking(self, journal: _Journal, pile: Pile, turns: int) -> float:
        """The value of a journal once a pile has been added, with its new biomes in the best order."""
        biomes = tuple([card.biome for card in pile])
        if (worth := self._cache.get((journal, biomes, turns))) is None:
            sizes, new = dict(journal), dict[int, int]()
            for biome in biomes:
                piles = sizes if biome in sizes else new
                piles[biome] = piles.get(biome, 0) + 1
            orders = islice(permutations(new.items()), _ORDERS_TRIED)
            worth = max([self._projected_value(sizes | dict(order), turns) for order in orders])
            self._cache[journal, biomes, turns] = worth
        return worth

    def _projected_value(self, sizes: dict[int, int], turns: int) -> float:
        if not turns:
            return scoring.score([*sizes.values()]).total
        to_come = _HARD.cards_per_turn * turns
        grown = [size + to_come * self._shares[biome] for biome, size in sizes.items()]
        grown += [to_come * share for biome, share in self._shares.items() if biome not in sizes]
        gathered = _HARD.card_in_journal * sum(sizes.values()) + _HARD.pile_in_journal * len(sizes)
        return projected_score(grown, _HARD.steepness) + gathered


def _journal(state: SubastralState, seat: int) -> _Journal:
    return tuple([(pile[0].biome, len(pile)) for pile in state.journals[seat]])


def _cards_value(cards: Pile) -> float:
    return sum([_IN_HAND[card.number] for card in cards])


def _hand_value(held: float, cards: int, turns: int) -> float:
    """The value of a hand of so many `cards`, whose separate values add up to `held`.

    Only as many cards count as there are turns left to play them in.
    """
    if not turns:
        return 0.0
    played = min(cards, turns)
    worth = held / cards * played * (1 - _HARD.surplus_discount * played / turns) if cards else 0.0
    return worth - _HARD.short_hand[cards] if cards < len(_HARD.short_hand) else worth
