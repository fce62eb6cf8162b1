"""Draws at random what a view hides: the rivals' programs, and the owners and order of a shuffled batch."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from game.chance import Chance
from game.rules.geoengineering.moves import Queue
from game.rules.geoengineering.pieces import Queued
from game.rules.geoengineering.view import GeoView

Guess = Callable[[int], Queue]  # what a rival, given by seat, may have queued


def unseen(view: GeoView) -> list[int]:
    """The programs that are in the deck, or are a rival's secret."""
    deck = Counter(view.cards.deck)
    deck.subtract([*view.hand, *view.resolved, *(q.program for q in view.queue if q.program is not None)])
    return list(deck.elements())


def with_random_zone(view: GeoView, program: int, chance: Chance) -> Queue:
    return Queue(program, chance.pick(view.cards.programs[program].zones))


def fill_in_queue(view: GeoView, guess: Guess, chance: Chance) -> list[Queued]:
    """The queue with every secret program supplied by `guess`, and each shuffled batch in a random order."""

    def filled_in(queued: Queued) -> Queued:
        if queued.program is not None:
            return queued
        assert queued.owner is not None
        move = guess(queued.owner)
        return Queued(queued.owner, move.program, move.zone, queued.batch)

    whole: list[Queued] = []
    for batch, group in groupby(view.queue, key=lambda queued: queued.batch):
        if batch:
            whole += chance.shuffled(map(filled_in, _with_owners(view, list(group), chance)))
        else:
            whole += map(filled_in, group)
    return whole


def _with_owners(view: GeoView, batch: list[Queued], chance: Chance) -> list[Queued]:
    """What is left of a shuffled batch, with a different rival drawn for each anonymous program."""
    if view.signed_setup:
        return batch
    rivals = chance.shuffled(seat for seat in range(len(view.regions)) if seat != view.seat)
    return [each._replace(owner=rivals.pop()) if each.owner is None else each for each in batch]
