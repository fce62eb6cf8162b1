"""How the computer weighs a position: in spice, which is turns of life."""

from collections.abc import Sequence

from game.rules.hex.moves import HexMove, Pay
from game.rules.hex.pieces import BOTTOM_PILE, House, distance
from game.rules.hex.state import HexState

_WIN = 1000.0
_RAID_SHARE = (0.0, 0.5, 0.25, 0.12)  # of a mine's worth, by the enemy ship's distance from it


def evaluate(state: HexState, seat: int) -> float:
    house, enemy = state.houses[seat], state.houses[1 - seat]
    if state.step == "over":
        return _WIN * (bool(house.spice) - bool(enemy.spice))
    mines = len(house.mines) + len(enemy.mines)
    harvests = 0.0 if state.decayed else harvests_left(len(state.pile), state.supply, mines)
    wealth = house.spice - enemy.spice + harvests * (len(house.mines) - len(enemy.mines))
    return wealth + _best_raid(house, enemy, harvests) - _best_raid(enemy, house, harvests)


def harvests_left(pile: int, supply: int, mines: int) -> float:
    """How often each mine can expect to yield before decay comes or the supply runs out."""
    draws = pile - (min(pile, BOTTOM_PILE) - 1) / 2
    return min(draws / 2, supply / (mines + 4))


def _best_raid(raider: House, victim: House, harvests: float) -> float:
    shares = (
        _RAID_SHARE[steps] * (mine.spice + harvests)
        for mine in victim.mines
        if (steps := distance(raider.ship, mine.cell)) < len(_RAID_SHARE)
    )
    return max(shares, default=0.0)


def worth_trying(state: HexState, legal: Sequence[HexMove], payments: int = 1) -> Sequence[HexMove]:
    """Of all the ways to pay, only the spice most likely to be raided; the hold is safe, so it goes last."""
    sources = [move for move in legal if isinstance(move, Pay)]
    if not sources:
        return legal
    raider = state.houses[1 - state.to_act()].ship
    return sorted(sources, key=lambda pay: _WIN if pay.mine is None else distance(pay.mine, raider))[
        :payments
    ]
