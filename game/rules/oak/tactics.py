"""The `normal` player. It prices moves by the odds, as one imagined world says little about the leaves."""

from functools import cached_property

from game.rules.oak.ground import browns, free_greens, lifted, showing_acorns
from game.rules.oak.judgement import COVERED, HIDDEN, LOST, SHOWING, standings, worth
from game.rules.oak.moves import Blow, Climb, Discard, Draw, Hop, Look, OakMove, Raid, Rescue, Turn
from game.rules.oak.odds import Odds
from game.rules.oak.pieces import COLOURS, Fallen, Leaf
from game.rules.oak.view import OakView

# In acorns of one's own.
_LOOK = 0.022  # for each rival, who might take an acorn that was turned up blindly
_LOOK_FIRST = 0.028  # since an acorn that has been seen can still be turned up as a find
_FIND = 0.1
_HASTE = 0.12  # for bringing the end nearer, when not behind
_RESCUE = 0.6

_RIVAL_AN_ACORN_AHEAD = 2.5  # matters this many times as much


class Tactics:
    _A_TURN_LATER = 0.7

    def __init__(self, view: OakView) -> None:
        self._view, self._seat, self._odds = view, view.to_act, Odds(view)
        totals = standings(view.ground, view.discards, view.cards.acorns, len(view.squirrels))
        self._lead = totals[self._seat] - max(totals[: self._seat] + totals[self._seat + 1 :])
        self._stakes = self._weigh_colours(totals)
        # What each leaf on the ground is expected to hide, in acorns: one's own count up, and rivals' down.
        self._acorns = {
            each.number: sum(chance * self._stake(leaf) for leaf, chance in self._odds.of(each).items())
            for stack in view.ground
            for each in stack
        }

    def price(self, move: OakMove) -> float:
        match move:
            case Blow(spot, onto, whole):
                return self._lifts[spot, whole][0] + self._landings[onto]
            case Discard(spot, whole):
                return self._lifts[spot, whole][1]
            case Raid(spot):
                return self._raid(spot)
            case Draw():
                return self._haste
            case Rescue():
                return _RESCUE
            case Hop(spot):
                return self._A_TURN_LATER * self._prospect(self._top(spot))
            case Climb():
                return self._A_TURN_LATER**2 * self._best_prospect
            case Look() if own := self._view.underfoot(self._seat):
                return self._look(own)
            case Turn() if own := self._view.underfoot(self._seat):
                return self._turn(own) + self._A_TURN_LATER**2 * self._rescue_waiting
        return 0.0

    def _top(self, spot: int) -> Fallen:
        return self._view.ground[spot][-1]

    def _weigh_colours(self, totals: list[float]) -> list[float]:
        """What an acorn of each is worth to this seat. The leading rival's matter most."""
        threats = [_RIVAL_AN_ACORN_AHEAD**total * (seat != self._seat) for seat, total in enumerate(totals)]
        stakes = [-threat / max(threats) for threat in threats] + [0.0] * (len(COLOURS) - len(totals))
        stakes[self._seat] = 1.0
        return stakes

    def _stake(self, leaf: Leaf) -> float:
        return self._stakes[leaf.colour] if leaf.icon == "acorn" and leaf.colour is not None else 0.0

    # Looking, moving and turning

    def _prospect(self, green: Fallen) -> float:
        """The best that a squirrel on this leaf could do next."""
        rescue = self._rescue_waiting if green.leaf.flower == self._seat else 0.0
        return max(self._turn(green), self._look(green)) + rescue

    @cached_property
    def _best_prospect(self) -> float:
        spots = free_greens(self._view.ground, self._view.squirrels, None)
        return max((self._prospect(self._top(spot)) for spot in spots), default=0.0)

    @cached_property
    def _rescue_waiting(self) -> float:
        return _RESCUE * bool(showing_acorns(self._view.ground, self._seat))

    @property
    def _time_to_spare(self) -> bool:
        return self._view.pile > 2 * self._view.cards.falls

    def _look(self, green: Fallen) -> float:
        rivals = len(self._view.squirrels) - 1
        return _LOOK_FIRST + _LOOK * rivals if green.leaf.icon == "unknown" and self._time_to_spare else 0.0

    def _turn(self, green: Fallen) -> float:
        return sum(chance * self._action(leaf) for leaf, chance in self._odds.of(green).items())

    def _action(self, leaf: Leaf) -> float:
        if leaf.icon == "wind":
            return self._best_gust
        if leaf.icon == "tree":
            return self._haste
        if leaf.icon == "grey":
            return self._best_raids[leaf.colour]
        return self._find(leaf)

    def _find(self, acorn: Leaf) -> float:
        return _FIND + self._stake(acorn) * (SHOWING - HIDDEN)

    # The icons

    @property
    def _haste(self) -> float:
        return -0.01 if self._lead < -0.5 else _HASTE

    def _raid(self, spot: int) -> float:
        return self._acorns[self._top(spot).number] * (LOST - HIDDEN)

    @cached_property
    def _best_raids(self) -> dict[int | None, float]:
        ground, squirrels = self._view.ground, self._view.squirrels
        return {
            c: max([0.0, *map(self._raid, free_greens(ground, squirrels, c))]) for c in range(len(COLOURS))
        }

    @cached_property
    def _best_gust(self) -> float:
        landing = max([0.0, *self._landings.values()])
        # The wind's own leaf can always be blown.
        return max([landing, *(max(blown + landing, gone) for blown, gone in self._lifts.values())])

    @cached_property
    def _landings(self) -> dict[int, float]:
        """By spot: the gain from covering what lies on top."""
        view = self._view
        tops = {
            spot: stack[-1] for spot, stack in enumerate(view.ground) if stack and spot not in view.squirrels
        }
        return {spot: self._acorns[top.number] * (COVERED - worth(top, True)) for spot, top in tops.items()}

    @cached_property
    def _lifts(self) -> dict[tuple[int, bool], tuple[float, float]]:
        """By spot and `whole`: the gain if those leaves are blown elsewhere, and if they are discarded."""
        gains = {}
        for spot, stack in enumerate(self._view.ground):
            for whole in (False, True)[: len(browns(stack))]:
                left, taken = lifted(stack, whole)
                bared = sum(self._acorns[each.number] * (worth(each, True) - COVERED) for each in left[-1:])
                gone = sum(
                    self._acorns[each.number] * (LOST - worth(each, each is stack[-1])) for each in taken
                )
                gains[spot, whole] = (bared, bared + gone)
        return gains
