"""How the computer players weigh a position. Values are in spice, since each spice pays for one more turn.

`evaluate` serves `easy`, `normal` and the review. `evaluate_fast` serves `hard`.
"""

from game.ai.weights import read_weights
from game.card_data import Record
from game.rules.hex.ai.rollout import DISTANCES, FastHouse, FastState
from game.rules.hex.pieces import House, distance
from game.rules.hex.state import HexState


class RaidRisk(Record, frozen=True):
    near: tuple[float, ...]
    far: float
    falloff: float

    def at(self, steps: int) -> float:
        """The share of a mine's value that is at risk when the enemy's ship is so many tiles away."""
        if steps < len(self.near):
            return self.near[steps]
        return self.far * self.falloff ** (steps - len(self.near))


class NormalWeights(Record, frozen=True):
    raid_share: tuple[float, ...]
    win_after_decay: float


class HardWeights(Record, frozen=True):
    empty_mine: float
    harvests_lost: float
    mover_risk: RaidRisk
    opponent_risk: RaidRisk


class Weights(Record, frozen=True):
    """The contents of `weights.toml`, which explains each one."""

    win: float
    normal: NormalWeights
    hard: HardWeights


WEIGHTS = read_weights(__file__, Weights)

_RAID_SHARE = WEIGHTS.normal.raid_share
# These two are looked up by the difference between the numbers of a mine's cell and the enemy ship's.
_MOVER_RISK = {offset: WEIGHTS.hard.mover_risk.at(steps) for offset, steps in DISTANCES.items()}
_OPPONENT_RISK = {offset: WEIGHTS.hard.opponent_risk.at(steps) for offset, steps in DISTANCES.items()}


def evaluate(state: HexState, seat: int) -> float:
    """A seat's lead in spice, counting future harvests and each house's best raid."""
    house, enemy = state.houses[seat], state.houses[1 - seat]
    if state.step == "over":
        win = WEIGHTS.normal.win_after_decay if state.decayed else WEIGHTS.win
        if house.spice and not enemy.spice:
            return win
        if enemy.spice and not house.spice:
            return -win
        return 0.0
    mines = len(house.mines) + len(enemy.mines)
    bottom = state.cards.tiles_that_may_be_decay
    harvests = 0.0 if state.decayed else harvests_left(len(state.pile), bottom, state.supply, mines)
    wealth = house.spice - enemy.spice + harvests * (len(house.mines) - len(enemy.mines))
    return wealth + _best_raid(house, enemy, harvests) - _best_raid(enemy, house, harvests)


def harvests_left(pile: int, bottom: int, supply: int, mines: int) -> float:
    """How often each mine can expect to yield before the supply runs out or decay comes.

    Decay is one of the `bottom` tiles of the pile.
    """
    draws = pile - (min(pile, bottom) - 1) / 2
    return min(draws / 2, supply / (mines + 4))


def _best_raid(raider: House, victim: House, harvests: float) -> float:
    """What the raider can expect from the most tempting of the victim's mines."""
    shares = (
        _RAID_SHARE[steps] * (mine.spice + harvests)
        for mine in victim.mines
        if (steps := distance(raider.ship, mine.cell)) < len(_RAID_SHARE)
    )
    return max(shares, default=0.0)


def evaluate_fast(position: FastState) -> float:
    """For `hard`: the mover's lead in spice, counting what is yet to be mined and raided."""
    mover, opponent, board, supply = position
    mines = len(mover.mines) + len(opponent.mines)
    harvests = harvests_left(board.pile, board.bottom, supply, mines) if supply else 0
    wealth = mover.spice - opponent.spice + harvests * (len(mover.mines) - len(opponent.mines))
    mine_value = WEIGHTS.hard.empty_mine + WEIGHTS.hard.harvests_lost * harvests
    return (
        wealth
        + _at_risk(opponent, mover.ship, mine_value, _OPPONENT_RISK)
        - _at_risk(mover, opponent.ship, mine_value, _MOVER_RISK)
    )


def _at_risk(house: FastHouse, raider: int, mine_value: float, risk: dict[int, float]) -> float:
    """How much a house can expect to lose to the enemy's ship, which is on the cell `raider`."""
    return sum([risk[cell - raider] * (spice + mine_value) for cell, spice in house.mines.items()])
