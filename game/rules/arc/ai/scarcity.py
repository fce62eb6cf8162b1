"""How the features of moves allow for cards under which stores are harder, or easier, to come by.

The weights are trained with one set of cards, so they cannot learn this. With the built-in cards most tiles
gather cargo, and a ship that runs short soon has more. Without cargo it may have one Farm, and starves once
that has gone.
"""

from itertools import chain

from game.ai.features import Features
from game.rules.arc.ai.holdings import income
from game.rules.arc.pieces import Cards

_USUAL_INCOME = 9  # of a starting ship in a round, as with the built-in cards
_LEAST_INCOME, _MOST_INCOME = 4, 12  # the allowance goes no further than these

# The power of the scarcity that a feature is multiplied by. The trainer cannot fit these, so they were chosen
# by playing under the first release's cards.
_POWERS = {
    **dict.fromkeys(("supply", "supply_for_later", "energy", "energy_for_later", "energy_in_reserve"), 0.25),
    **dict.fromkeys(("crew", "crew_for_later", "hazards"), 0.5),
    "supply_in_reserve": 1,
    **dict.fromkeys(("income", "spare_income"), 1.5),  # worth more, and also harder to replace
}


def scarcity(cards: Cards) -> float:
    """How many times scarcer than usual stores are, judging by what the starting ship makes."""
    made = sum([income(cards.structures[key]) for key in chain(*cards.ship)])
    return _USUAL_INCOME / max(_LEAST_INCOME, min(_MOST_INCOME, made))


def scaled(amounts: Features, scarce: float) -> Features:
    """Features, or else their weights, for cards under which stores are so many times scarcer."""
    return {name: amount * scarce ** _POWERS.get(name, 0) for name, amount in amounts.items()}
