"""What the computer players think that things are worth. Figures are in points unless they say otherwise."""

import msgspec
from msgspec.structs import replace


class Weights(msgspec.Struct, frozen=True, cache_hash=True):
    # One play of a card
    goods: tuple[float, ...]  # in the order of `Goods`; much of what a hand yields goes unspent
    draw: float
    summon: float
    seize: float
    power_used: float  # the share of plays
    deeds: float  # how busy a turn is, as a share of the usual
    # The turns to come
    foresight: float  # how far a card's future plays are trusted, against points in hand
    lost_a_turn: float  # cards
    climb: float  # the share of an empire's likely steps that it is trusted to make
    step: float  # on top of what the track pays
    record: float  # shares of an average ancestor: for a Record,
    family: float  # and for a Family Member
    second_use: float  # the share of a Family Member's lesser use, as heir or ancestor, that counts too
    set_now: float  # the share of a new ancestor's score that counts,
    set_later: float  # and of an average ancestor's, for the sets that will grow
    harm: float  # how far a rival's loss of a card is the taker's gain
    # The end
    remaining: float  # how far the points for remaining cards are trusted
    gap: float  # cards by which an empire must be the larger to be likely to stay so,
    gap_a_turn: float  # and more for each turn to come
    hurry: float  # what a leader would give to bring the end one card nearer
    time: float  # how far a shorter game counts against whoever scores faster
    bulk: float  # the cost of owning a card, whatever it is


RULES_OF_THUMB = Weights(
    goods=(0.55, 0.55, 0.55, 0.55, 0.825), draw=1.2, summon=1.1, seize=1.2, power_used=0.45, deeds=1,
    foresight=0.6, lost_a_turn=2.2, climb=0.8, step=0, record=1, family=1, second_use=1 / 3,
    set_now=0.6, set_later=0.5, harm=0,
    remaining=1, gap=1.5, gap_a_turn=1.2, hurry=0.25, time=0, bulk=0,
)  # fmt: skip

# Found by hill climbing in self-play, with preset and semi-random empires.
FITTED = Weights(
    goods=(0.54, 1.11, 0.71, 0.49, 2.51), draw=3.47, summon=0.89, seize=1.53, power_used=0.36, deeds=1.56,
    foresight=0.56, lost_a_turn=2.85, climb=0.99, step=1.66, record=0.61, family=0.72, second_use=0.74,
    set_now=0.77, set_later=0.52, harm=1.32,
    remaining=0.51, gap=2.32, gap_a_turn=0.77, hurry=0.4, time=0.33, bulk=1.39,
)  # fmt: skip

# With no turn to come, only the score sheet counts.
LAST_TURN = replace(FITTED, step=0, set_now=1, set_later=0, remaining=1, gap=0.1, hurry=0, bulk=0)
