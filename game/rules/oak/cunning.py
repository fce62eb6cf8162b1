"""How `hard` prices moves: as `normal` does, but minding the score, its secrets and the race to a rescue."""

from functools import cached_property
from math import exp

from game.rules.oak.ground import free_greens
from game.rules.oak.judgement import FIND
from game.rules.oak.pieces import Fallen, Leaf
from game.rules.oak.tactics import Tactics

# In acorns, and tuned by playing against `normal`.
_OWN_TURNED_UP = 0.55
_RIVALS_TURNED_UP = 0.45  # when its owner is too far away to rescue it in time
_RIVALS_SEEN = 0.55  # it can be covered or eaten with no warning
_WIND_IN_HAND = 0.08
_AT_HOME = 0.02  # for standing on one's own flower, a hop from any rescue
_HASTE = 0.18

_CAUTION = 0.5  # with a lead one's own acorns matter more than a rival's, and from behind less


class Cunning(Tactics):
    _A_TURN_LATER = 0.55

    def _weigh_colours(self, totals: list[float]) -> list[float]:
        """Harm to one rival helps the others too, so together they weigh no more than a single rival."""
        stakes, caution = super()._weigh_colours(totals), exp(_CAUTION * max(-1, min(1, self._lead)))
        rivals = -sum(stake for stake in stakes if stake < 0)
        return [stake * caution if stake > 0 else stake / (caution * rivals) for stake in stakes]

    @property
    def _haste(self) -> float:
        """A long game favours the better player."""
        return _HASTE if self._lead > 0.5 else -0.01

    def _prospect(self, green: Fallen) -> float:
        return super()._prospect(green) + _AT_HOME * (green.leaf.flower == self._seat)

    # What it is worth to know

    def _look(self, green: Fallen) -> float:
        if green.leaf.icon != "unknown" or not self._time_to_spare:
            return 0.0
        return sum(chance * self._seen(leaf) for leaf, chance in self._odds.of(green).items())

    def _seen(self, leaf: Leaf) -> float:
        nobodys_acorn = leaf.icon == "acorn" and not self._stake(leaf)
        return FIND / 2 if nobodys_acorn else self._secret(leaf)

    def _secret(self, leaf: Leaf) -> float:
        """What is given up by turning a leaf that one has seen."""
        return _WIND_IN_HAND if leaf.icon == "wind" else _RIVALS_SEEN * max(0.0, -self._stake(leaf))

    def _turn(self, green: Fallen) -> float:
        return super()._turn(green) - self._secret(green.leaf) * self._time_to_spare

    # Turning up an acorn

    def _find(self, acorn: Leaf) -> float:
        if acorn.colour == self._seat:
            return FIND - self._stake(acorn) * _OWN_TURNED_UP
        return FIND - self._stake(acorn) * _RIVALS_TURNED_UP * (acorn.colour in self._far_from_a_rescue)

    @cached_property
    def _far_from_a_rescue(self) -> set[int]:
        """The seats that could not make one in their next two turns."""
        view = self._view
        return {
            seat
            for seat in range(len(view.squirrels))
            if (
                own.leaf.flower != seat
                if (own := view.underfoot(seat))
                else not free_greens(view.ground, view.squirrels, seat)
            )
        }
