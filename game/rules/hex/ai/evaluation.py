"""What tells who will win a game of Hex: spice, the mines that will yield more, and what a raid can reach."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from game.ai.evaluation import Evaluation, Result
from game.ai.features import ByStage, Features, stage_shares
from game.rules.hex.ai.fast_model import DISTANCES, FastHouse, FastState
from game.rules.hex.state import HexState

# How many turns the enemy's ship needs to raid a mine. One that is further off than these is safe for now.
_RANGES = (1, 2, 3)
_SAFE, _GUARDED = 0, 2  # a ship guards its own tile for one turn, and must then move on
_RANGE_BY_OFFSET = {offset: steps if steps in _RANGES else _SAFE for offset, steps in DISTANCES.items()}
_ROLES = {"moving": "the house that is to move", "waiting": "the other house"}

# The mines yield for about this share of a game. These say how long each of its two parts usually is.
_MINING_SHARE, _TURNS_OF_MINING, _SPICE_SAVED = 0.7, 19, 10


class _Rates(NamedTuple):
    """What things add to the logarithm of a house's odds, at one stage of the game and in one role."""

    base: float
    spice: float
    last_mine: float
    mine: list[float]  # by its range
    exposed_spice: list[float]  # what is added to `spice` for lying on a mine, by its range


class HexEvaluation(Evaluation[HexState]):
    features: ClassVar = {
        "draw": "both houses going bankrupt in the same round",
        "to_move": "having the next move",
        "spice": "the spice on the mines and in the hold",
        "mines": "the mines, while they yield",
        "harvests": "the spice that the mines should yet yield",
        "last_mine": "having one mine or none, while they yield",
        **{
            f"{role}_{what}_{steps}_away": f"the {what} of the mines that are {steps} away, for {house}"
            for role, house in _ROLES.items()
            for what in ("spice", "harvests")
            for steps in _RANGES
        },
    }

    def __init__(self, weights: Mapping[str, ByStage]) -> None:
        super().__init__(weights)
        self._rates_by_stage: dict[int, tuple[_Rates, _Rates]] = {}

    def describe(self, state: HexState) -> dict[Result, Features]:
        position, seat = FastState.of(state.view(None)), state.to_act()
        mover, opponent, turns = position.mover, position.opponent, position.turns_of_mining()
        moving = _house_features(mover, opponent.ship, None, "moving", turns)
        waiting = _house_features(opponent, mover.ship, _guarded(position), "waiting", turns)
        # A draw lies halfway between the two wins, so it is likeliest when the houses are level.
        level = {name: (moving.get(name, 0) + waiting.get(name, 0)) / 2 for name in moving | waiting}
        return {(seat,): moving, (1 - seat,): waiting, (): level | {"draw": 1}}

    def progress(self, state: HexState) -> float:
        return _progress(_stage(FastState.of(state.view(None))))

    def lead(self, position: FastState) -> float:
        """How far the mover leads in `log_odds`. This way is quick enough to search with."""
        stage = _stage(position)
        if stage not in self._rates_by_stage:
            self._rates_by_stage[stage] = self._rates("moving", stage), self._rates("waiting", stage)
        moving, waiting = self._rates_by_stage[stage]
        mover, opponent = position.mover, position.opponent
        return _worth(mover, opponent.ship, None, moving) - _worth(
            opponent, mover.ship, _guarded(position), waiting
        )

    def _rates(self, role: str, stage: int) -> _Rates:
        shares, harvests = stage_shares(_progress(stage)), max(0, stage) / 2

        def weight(name: str) -> float:
            return sum(share * each for share, each in zip(shares, self.weights[name], strict=True))

        safe_mine = weight("mines") + harvests * weight("harvests") if harvests else 0.0
        return _Rates(
            base=weight("to_move") if role == "moving" else 0.0,
            spice=weight("spice"),
            last_mine=weight("last_mine") if harvests else 0.0,
            mine=[
                safe_mine,
                *(safe_mine + harvests * weight(f"{role}_harvests_{steps}_away") for steps in _RANGES),
            ],
            exposed_spice=[0.0, *(weight(f"{role}_spice_{steps}_away") for steps in _RANGES)],
        )


def _stage(position: FastState) -> int:
    """The turns of mining that are left. Once there are none, it is minus the spice of the poorer house."""
    if position.supply:
        return position.turns_of_mining()
    return -max(0, min(position.mover.spice, position.opponent.spice))


def _progress(stage: int) -> float:
    if stage > 0:
        return _MINING_SHARE * max(0.0, 1 - stage / _TURNS_OF_MINING)
    return 1 - (1 - _MINING_SHARE) * min(1.0, -stage / _SPICE_SAVED)


def _guarded(position: FastState) -> int | None:
    """The cell beside the mover that the other ship keeps it out of, if there is one."""
    guard = position.opponent.ship
    return guard if DISTANCES[guard - position.mover.ship] == 1 else None


def _house_features(
    house: FastHouse, raider: int, guarded: int | None, role: str, turns_of_mining: int
) -> Features:
    harvests = turns_of_mining / 2
    features: Features = {"to_move": role == "moving", "spice": house.spice}
    if harvests:
        mines = len(house.mines)
        features |= {"mines": mines, "harvests": mines * harvests, "last_mine": mines <= 1}
    for cell, spice in house.mines.items():
        steps = _GUARDED if cell == guarded else _RANGE_BY_OFFSET[cell - raider]
        if steps != _SAFE:
            for what, amount in (("spice", spice), ("harvests", harvests)):
                name = f"{role}_{what}_{steps}_away"
                features[name] = features.get(name, 0) + amount
    return features


def _worth(house: FastHouse, raider: int, guarded: int | None, rates: _Rates) -> float:
    """The weighted sum of `_house_features`."""
    base, per_spice, last_mine, per_mine, exposed_spice = rates
    total = base + per_spice * house.spice
    if len(house.mines) <= 1:
        total += last_mine
    for cell, spice in house.mines.items():
        steps = _GUARDED if cell == guarded else _RANGE_BY_OFFSET[cell - raider]
        total += per_mine[steps] + exposed_spice[steps] * spice
    return total
