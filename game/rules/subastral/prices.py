"""What journals, hands and moves are worth to `hard`, in points. The weights were tuned in trial games."""

from itertools import islice, permutations

from game.rules.subastral import judgement, scoring
from game.rules.subastral.moves import Play, StartPile, SubastralMove, Take
from game.rules.subastral.pieces import Pile
from game.rules.subastral.state import TAKES, SubastralState

_CARDS_A_TURN = 1.4
_ANY_CARD = 1.1  # in a journal, whatever its biome
_ANY_PILE = 0.5
_IN_HAND = (0.0, 5.9, 4.7, 3.7, 3.0, 2.7, 4.6)  # by number: a 1 can take any pile, and a 6 refills the hand
_UNKNOWN_CARD = sum(_IN_HAND) / 6
_SHORT_HAND = (7.6, 7.5, 0.9)  # the cost of holding no cards, one or two
_SURPLUS = 0.27  # how much less a card is worth in a hand that will last the whole game
_DENIED = 4.0  # for each card that a lone rival can no longer take
_OFFERED = 3.0  # for each card in the pile that is played on, and so made more tempting
_ORDERS_TRIED = 6

_Journal = tuple[tuple[int, int], ...]  # each pile's biome and size


class Prices:
    """For one decision. The biomes' shares are taken to stand still, so a journal is priced only once."""

    def __init__(self, state: SubastralState) -> None:
        self._shares = dict(sorted(enumerate(judgement.shares_left(state)), key=lambda each: -each[1]))
        self._known: dict[tuple[_Journal, tuple[int, ...], int], float] = {}

    def of_seat(self, state: SubastralState, seat: int) -> float:
        turns, hand = round(judgement.turns_left(state, seat)), state.hands[seat]
        return self._after_taking(_journal(state, seat), (), turns) + _hand(_held(hand), len(hand), turns)

    def of_moves(self, state: SubastralState) -> dict[SubastralMove, float]:
        """Each legal move, by the best turn that it can be part of."""
        journal, hand = _journal(state, state.seat), state.hands[state.seat]
        turns = round(judgement.turns_left(state, state.seat)) - (state.last_round is not None)
        held, rivals = _held(hand), len(state.hands) - 1
        as_it_is = self._after_taking(journal, (), turns)
        filed = [self._after_taking(journal, pile, turns) for pile in state.clouds]

        def taking(take: Take, held: float, cards: int) -> float:
            pile = state.clouds[take.cloud - 1]
            if take.to == "journal":
                worth = filed[take.cloud - 1] + _hand(held, cards, turns)
            else:
                worth = as_it_is + _hand(held + _held(pile) + _UNKNOWN_CARD, cards + len(pile) + 1, turns)
            return worth + _DENIED * len(pile) / rivals

        def price(move: SubastralMove) -> float:
            match move:
                case Play(_, cloud):
                    best = max([taking(take, held - _IN_HAND[cloud], len(hand) - 1) for take in TAKES[cloud]])
                    return best - _OFFERED * len(state.clouds[cloud - 1]) / rivals
                case Take():
                    return taking(move, held, len(hand))
                case StartPile(biome):
                    others = tuple([card for card in state.waiting if card.biome != biome])
                    return self._after_taking(
                        (*journal, (biome, len(state.waiting) - len(others))), others, turns
                    )
            return 0.0

        return {move: price(move) for move in state.legal_moves()}

    def _after_taking(self, journal: _Journal, pile: Pile, turns: int) -> float:
        biomes = tuple([card.biome for card in pile])
        if (worth := self._known.get((journal, biomes, turns))) is None:
            sizes, new = dict(journal), dict[int, int]()
            for biome in biomes:
                piles = sizes if biome in sizes else new
                piles[biome] = piles.get(biome, 0) + 1
            orders = islice(permutations(new.items()), _ORDERS_TRIED)
            worth = max([self._heading_for(sizes | dict(order), turns) for order in orders])
            self._known[journal, biomes, turns] = worth
        return worth

    def _heading_for(self, sizes: dict[int, int], turns: int) -> float:
        if not turns:
            return scoring.score([*sizes.values()]).total
        to_come = _CARDS_A_TURN * turns
        grown = [size + to_come * self._shares[biome] for biome, size in sizes.items()]
        grown += [to_come * share for biome, share in self._shares.items() if biome not in sizes]
        gathered = _ANY_CARD * sum(sizes.values()) + _ANY_PILE * len(sizes)
        return judgement.projected_score(grown, steepness=2) + gathered


def _journal(state: SubastralState, seat: int) -> _Journal:
    return tuple([(pile[0].biome, len(pile)) for pile in state.journals[seat]])


def _held(cards: Pile) -> float:
    return sum([_IN_HAND[card.number] for card in cards])


def _hand(held: float, cards: int, turns: int) -> float:
    """Only as many cards count as there are turns left to play them in."""
    if not turns:
        return 0.0
    played = min(cards, turns)
    worth = held / cards * played * (1 - _SURPLUS * played / turns) if cards else 0.0
    return worth - _SHORT_HAND[cards] if cards < len(_SHORT_HAND) else worth
