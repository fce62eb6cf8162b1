"""Says how far each measure differs between two versions that played the same deals, and how sure that is."""

from collections.abc import Sequence
from math import ceil, inf, sqrt
from typing import Literal, NamedTuple

from game.lab.measures import FIRST_TURN_WINS, ROUNDS, Measure, Reading, Readings, reading_of
from game.lab.significance import NORMAL, RISK, beyond_chance, students_95

_POWER = 0.8  # the chance of telling, with the number of games that is advised
_NOTICEABLE = 0.05  # five points of a share, or a twentieth of a mean
_UNSEEN = 3  # what never happened in a series could still happen this many times in one, at 95%
_FEWEST_GAMES = 30  # with fewer, the spread of the results is itself too uncertain to call anything the same

Verdict = Literal["changed", "same", "unsure"]


class Difference(NamedTuple):
    measure: Measure
    a: float
    b: float
    low: float  # the 95% interval of b - a
    high: float
    verdict: Verdict
    more_games: int = 0  # of each version, that it would take to tell, if the verdict is unsure


class _Estimate(NamedTuple):
    measure: Measure
    a: float
    b: float
    games: int
    occasions: float  # on which it was measured, such as decided games or decisions
    error: float  # the standard error of b - a
    chance: float  # of so large a difference, if the versions were alike


def between(pairs: Sequence[tuple[Readings, Readings]]) -> list[Difference]:
    """Each pair is one deal in both versions. The order of the result does not depend on the figures."""
    found = {ROUNDS, FIRST_TURN_WINS}.union(*(readings for pair in pairs for readings in pair))
    ordered = sorted(found, key=lambda measure: (":" in measure.key, measure.key))
    estimates = [_estimate(measure, pairs) for measure in ordered]
    varying = [each for each in estimates if each.error > 0 or each.a != each.b]
    changed = [varying[place] for place in beyond_chance([each.chance for each in varying])]
    return [_judged(each, each in changed, len(varying)) for each in estimates]


def _estimate(measure: Measure, pairs: Sequence[tuple[Readings, Readings]]) -> _Estimate:
    games = len(pairs)
    in_a = [reading_of(measure, readings) for readings, _ in pairs]
    in_b = [reading_of(measure, readings) for _, readings in pairs]
    (a, pulls_on_a), (b, pulls_on_b) = _ratio(in_a), _ratio(in_b)
    occasions = max(sum(each.weight for each in readings) for readings in (in_a, in_b))
    if not (pulls_on_a and pulls_on_b) or games < 2:  # there is nothing to set beside the other version's
        return _Estimate(measure, a, b, games, occasions, inf, 1)
    # What both versions owe to the luck of the deal cancels here.
    squares = sum((on_b - on_a) ** 2 for on_a, on_b in zip(pulls_on_a, pulls_on_b, strict=True))
    # The test takes its spread about zero, not about the difference, so that a few games cannot seem certain.
    spread_if_alike = sqrt(squares + games * (b - a) ** 2) / games
    chance = 2 * NORMAL.cdf(-abs(b - a) / spread_if_alike) if spread_if_alike else 1
    return _Estimate(measure, a, b, games, occasions, sqrt(squares / (games - 1) / games), chance)


def _ratio(readings: Sequence[Reading]) -> tuple[float, list[float]]:
    """The measure, and how far each game pulls on it. The list is empty if no game counts."""
    if not (weight := sum(each.weight for each in readings)):
        return 0, []
    ratio = sum(each.amount for each in readings) / weight
    return ratio, [(each.amount - ratio * each.weight) * len(readings) / weight for each in readings]


def _judged(estimate: _Estimate, changed: bool, measures: int) -> Difference:
    measure, a, b, games, occasions, error, _ = estimate
    if error == inf:
        widest = 1 if measure.is_share else max(abs(a), abs(b))
        return Difference(measure, a, b, -widest, widest, "unsure", max(games, _FEWEST_GAMES))
    reach = error * students_95(games - 1)
    low, high = b - a - reach, b - a + reach
    if measure.is_share:
        unseen = _UNSEEN / occasions
        low, high = max(-1, min(low, b - a - unseen)), min(1, max(high, b - a + unseen))
    noticeable = _NOTICEABLE * (1 if measure.is_share else max(abs(a), abs(b), 1))
    if changed:
        return Difference(measure, a, b, low, high, "changed")
    if games >= _FEWEST_GAMES and max(-low, high) < noticeable:
        return Difference(measure, a, b, low, high, "same")
    errors_needed = NORMAL.inv_cdf(1 - RISK / 2 / max(1, measures)) + NORMAL.inv_cdf(_POWER)
    needed = games * (errors_needed * error / max(abs(b - a), noticeable)) ** 2
    if measure.is_share:
        needed = max(needed, games / occasions * _UNSEEN / noticeable + 1)
    return Difference(measure, a, b, low, high, "unsure", _rounded_up(max(needed - games, _FEWEST_GAMES)))


def _rounded_up(games: float) -> int:
    step = 10 if games < 200 else 100
    return step * ceil(games / step)
