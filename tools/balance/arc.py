"""What missiles cost their victims in ARC, whether attacks pay, and how often a round repeats the last."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.chance import Chance
from game.match import Match
from game.rules.arc import events
from game.rules.arc.pieces import ATTACKS, Cards, Stores, Tile
from game.state import Event

_OPENING_ROUNDS, _CLOSING_ROUNDS = 2, 3  # of each ship; the rest are its middle rounds
_MOST_PEACEFUL_GAMES = 200


def figures(matches: Sequence[Match]) -> Iterator[str]:
    logs = [match.events("open", since=0) for match in matches]
    cards = matches[0].cards
    assert isinstance(cards, Cards)
    yield from _missile_hits(logs, cards)
    rounds = [pair for log in logs for pair in _middle_rounds(log)]
    same = sum(last == this for last, this in rounds) / len(rounds)
    again = sum((last & this).total() for last, this in rounds) / sum(this.total() for _, this in rounds)
    yield f"In middle rounds {again:.0%} of orders repeated one of the last round's; all did in {same:.0%}."
    deals = matches[:_MOST_PEACEFUL_GAMES]
    wins = sum(_wins_in_peace(deal, cards, number % len(deal.seats)) for number, deal in enumerate(deals))
    yield f"A player that never attacks won {wins} of {len(deals)} games against normal players."


def _missile_hits(logs: Sequence[Sequence[Event]], cards: Cards) -> Iterator[str]:
    hits = [
        (loss, after.cargo.total if isinstance(after, events.Plundered) else 0)
        for log in logs
        for hit, loss, after in zip(log, log[1:], log[2:], strict=False)
        if isinstance(hit, events.Struck) and isinstance(loss, events.Jettisoned)
    ]
    given_up = Counter(cards.name(loss.tile) for loss, _ in hits).most_common(4)
    shares = ", ".join(f"{name} {count / len(hits):.0%}" for name, count in given_up)
    yield f"The victims of {len(hits)} missile hits most often gave up: {shares}."
    useless = sum(not (cards.structures[loss.tile].has_order or loss.crew or loss.adrift) for loss, _ in hits)
    yield f"{useless / len(hits):.0%} of hits cost only an empty tile that takes no orders."
    plunder = [cargo for _, cargo in hits]
    paid = sum(map(bool, plunder)) / len(hits)
    yield f"{paid:.0%} of hits brought the attacker cargo; the mean was {sum(plunder) / len(hits):.1f}."


def _middle_rounds(log: Sequence[Event]) -> Iterator[tuple[Counter[Tile], Counter[Tile]]]:
    """For each middle round of each ship, the kinds of tile that it used in the round before, and in this."""
    rounds: dict[int, list[Counter[Tile]]] = defaultdict(lambda: [Counter()])
    for event in log:
        if isinstance(event, events.Ordered):
            rounds[event.seat][-1][event.tile] += 1
        elif isinstance(event, events.Maintained):
            rounds[event.seat].append(Counter())
    for *flown, _ in rounds.values():
        yield from pairwise(flown[_OPENING_ROUNDS - 1 : -_CLOSING_ROUNDS])


def _wins_in_peace(deal: Match, cards: Cards, seat: int) -> bool:
    """Play a deal again among `normal` players, of whom one never attacks.

    That one is shown its weapons as bare tiles, so it wastes no crew on them and gives them up first.
    """
    chance = Chance.seeded(deal.seating.seed)
    bare = {
        key: replace(tile, action=None, usage=Stores(), loot=Stores(), gathers=Stores())
        for key, tile in cards.structures.items()
        if tile.action in ATTACKS
    }
    disarmed = replace(cards, structures=cards.structures | bare)
    state = deal.position_after(0).copy()
    while (outcome := state.outcome()) is None:
        view = state.view(state.to_act())
        if view.seat == seat:
            view = replace(view, cards=disarmed)
        state.apply(deal.rules.choose(view, state.legal_moves(), chance))
    return seat in outcome.winners
