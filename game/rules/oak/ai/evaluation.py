"""How the computer players weigh positions and moves: by how likely each acorn is to be visible at the end.

`evaluate` weighs a position for `easy` and the review, and `win_chance` weighs the end of a playout for
`hard`. One imagined world says little about the hidden leaves, so moves are weighed by `LeafProbabilities`
instead: with `MoveEvaluator` for `normal`, and `HardMoveEvaluator` for `hard`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import exp

from game.ai.weighing import lead, payoff, share
from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.card_data import Record
from game.rules.oak.ground import free_greens, lifted, showing_acorns, ways_to_lift
from game.rules.oak.moves import Blow, Climb, Discard, Draw, Hop, Look, OakMove, Raid, Rescue, Turn
from game.rules.oak.pieces import COLOURED, COLOURS, PLAIN, Fallen, Leaf, Stack
from game.rules.oak.state import OakState
from game.rules.oak.view import OakView


class AcornWeights(Record, frozen=True):
    hidden: float
    showing: float
    covered: float
    lost: float


class PositionWeights(Record, frozen=True):
    win: float
    find: float
    rescue_in_reach: float
    best_rival_weight: float


class NormalWeights(Record, frozen=True):
    turn_discount: float
    look: float
    look_per_rival: float
    find: float
    draw: float
    unwanted_draw: float
    clear_lead: float
    rescue: float
    leading_rival_factor: float


class HardWeights(Record, frozen=True):
    turn_discount: float
    draw: float
    own_acorn_turned_up: float
    rival_acorn_turned_up: float
    rival_acorn_seen: float
    wind_seen: float
    on_own_flower: float
    caution: float
    seen_by_a_rival: float
    lead_scale: float


class Weights(Record, frozen=True):
    """The contents of `weights.toml`, which explains each one."""

    acorn: AcornWeights
    position: PositionWeights
    normal: NormalWeights
    hard: HardWeights


WEIGHTS = read_weights(__file__, Weights)

_ACORN, _POSITION, _NORMAL, _HARD = WEIGHTS.acorn, WEIGHTS.position, WEIGHTS.normal, WEIGHTS.hard
_PLAYOUT_ODDS = Odds(early=_HARD.lead_scale, late=_HARD.lead_scale)


# Positions


def _acorn_value(fallen: Fallen, on_top: bool) -> float:
    """What an acorn on the ground is worth to its owner."""
    if not on_top:
        return _ACORN.covered
    return _ACORN.showing if fallen.brown else _ACORN.hidden


def _seat_values(
    ground: Sequence[Stack], discards: Iterable[Fallen], acorns: int, players: int
) -> list[float]:
    """The value of each seat's acorns. An acorn that is not known to be anywhere else counts as hidden."""
    totals = [acorns * _ACORN.hidden] * players
    placed = []
    for stack in ground:
        for each in stack:
            if each.leaf.icon == "acorn":
                placed.append((each, _acorn_value(each, on_top=each is stack[-1])))
    placed += [(each, _ACORN.lost) for each in discards if each.leaf.icon == "acorn"]
    for fallen, value in placed:
        if (owner := fallen.leaf.colour) is not None and owner < players:
            totals[owner] += value - _ACORN.hidden
    return totals


def evaluate(state: OakState, seat: int) -> float:
    """How far a seat is ahead of its rivals, in acorns."""
    if outcome := state.outcome():
        margin = lead([score.total for score in outcome.scores], seat, _POSITION.best_rival_weight)
        return margin + payoff(outcome.winners, seat, _POSITION.win)
    totals = _seat_values(state.ground, state.discards, state.cards.acorns, len(state.squirrels))
    for finder in state.finders:
        totals[finder] += _POSITION.find
    for owner, spot in enumerate(state.squirrels):
        on_own_flower = spot is not None and state.ground[spot][-1].leaf.flower == owner
        if on_own_flower and showing_acorns(state.ground, owner):
            totals[owner] += _POSITION.rescue_in_reach
    if state.step == "wind":
        rivals = [rival for rival in range(len(totals)) if rival != state.seat]
        if exposed := [rival for rival in rivals if showing_acorns(state.ground, rival)]:
            totals[max(exposed, key=totals.__getitem__)] += _ACORN.lost - _ACORN.showing
    return lead(totals, seat, _POSITION.best_rival_weight)


def win_chance(state: OakState, seat: int) -> float:
    """A seat's chance of winning, from the position at which a playout stopped."""
    if outcome := state.outcome():
        return share(outcome.winners, seat)
    totals = _seat_values(state.ground, state.discards, state.cards.acorns, len(state.squirrels))
    for finder in state.finders:
        totals[finder] += _POSITION.find
    for top in (stack[-1] for stack in state.ground if stack and stack[-1].leaf.icon == "acorn"):
        owner = top.leaf.colour or 0
        if owner < len(totals) and any(looker != owner for looker in top.seen_by):
            totals[owner] -= _HARD.seen_by_a_rival
    return _PLAYOUT_ODDS.of(totals, 0)[seat]


# Moves


class LeafProbabilities:
    """What each green leaf is likely to hide, from all that one seat has seen."""

    def __init__(self, view: OakView) -> None:
        self._view, self._astray = view, view.astray()
        self._held = Counter([*view.known(), *(each.leaf for each in self._astray)])
        self._colours_held = Counter((leaf.icon, leaf.colour) for leaf in self._held)
        self._by_flower = [self._for_flower(flower) for flower in range(len(COLOURS))]

    def of(self, fallen: Fallen) -> dict[Leaf, float]:
        """The probability of each leaf that this one could be."""
        flower = fallen.leaf.flower
        if fallen.leaf.icon != "unknown":
            return {fallen.leaf: 1.0}
        rescued = {
            acorn: 1 / self._hiding_places(flower, since)
            for acorn, since in self._astray
            if acorn.flower == flower and fallen.number >= since
        }
        rest = max(0.0, 1 - sum(rescued.values()))
        return {leaf: chance * rest for leaf, chance in self._by_flower[flower].items()} | rescued

    def _hiding_places(self, flower: int, since: int) -> int:
        """How many leaves could be an acorn with this flower, which was rescued when `since` had fallen."""
        return self._view.cards.leaves_a_flower - sum(
            each.leaf.flower == flower and (each.number < since or each.leaf.icon != "unknown")
            for each in self._view.out_of_the_pile()
        )

    def _for_flower(self, flower: int) -> dict[Leaf, float]:
        """The probabilities for an unseen leaf with this flower.

        They are exact for icons. An icon's colours are weighted by how many of each are still to be found.
        """
        icons = self._view.cards.under_each_flower
        counts: dict[Leaf, float] = {}
        for icon in PLAIN:
            counts[Leaf(flower, icon)] = icons.count(icon) - self._held[Leaf(flower, icon)]
        for icon in COLOURED:
            possible = [Leaf(flower, icon, colour) for colour in range(len(COLOURS))]
            absent = [leaf for leaf in possible if leaf not in self._held]
            room = icons.count(icon) - (len(COLOURS) - len(absent))
            owed = {leaf: icons.count(icon) - self._colours_held[icon, leaf.colour] for leaf in absent}
            counts |= {leaf: room * count / sum(owed.values()) for leaf, count in owed.items() if count}
        total = sum(counts.values())
        return {leaf: count / total for leaf, count in counts.items() if count}


class MoveEvaluator:
    """Values the moves of the seat that is to act, as `normal` does."""

    _TURN_DISCOUNT = _NORMAL.turn_discount

    def __init__(self, view: OakView) -> None:
        self._view, self._seat, self._probabilities = view, view.to_act, LeafProbabilities(view)
        totals = _seat_values(view.ground, view.discards, view.cards.acorns, len(view.squirrels))
        self._lead = totals[self._seat] - max(totals[: self._seat] + totals[self._seat + 1 :])
        self._colour_weights = self._weigh_colours(totals)
        # What each leaf on the ground is expected to hide, in acorns: one's own count up, and rivals' down.
        self._acorns = {
            each.number: sum(
                chance * self._colour_weight(leaf) for leaf, chance in self._probabilities.of(each).items()
            )
            for stack in view.ground
            for each in stack
        }

    def value(self, move: OakMove) -> float:
        """What a move is expected to gain, in acorns of one's own."""
        match move:
            case Blow(spot, onto, whole):
                return self._lifting_gains[spot, whole][0] + self._covering_gains[onto]
            case Discard(spot, whole):
                return self._lifting_gains[spot, whole][1]
            case Raid(spot):
                return self._raid_value(spot)
            case Draw():
                return self._draw_value
            case Rescue():
                return _NORMAL.rescue
            case Hop(spot):
                return self._TURN_DISCOUNT * self._leaf_value(self._top(spot))
            case Climb():
                return self._TURN_DISCOUNT**2 * self._best_leaf_value
            case Look() if own := self._view.underfoot(self._seat):
                return self._look_value(own)
            case Turn() if own := self._view.underfoot(self._seat):
                return self._turn_value(own) + self._TURN_DISCOUNT**2 * self._rescue_value
        return 0.0

    def _top(self, spot: int) -> Fallen:
        return self._view.ground[spot][-1]

    def _weigh_colours(self, totals: list[float]) -> list[float]:
        """What an acorn of each colour is worth to this seat.

        A rival's is negative, the leader's most of all.
        """
        threats = [_NORMAL.leading_rival_factor**total for total in totals]
        threats[self._seat] = 0.0
        weights = [-threat / max(threats) for threat in threats] + [0.0] * (len(COLOURS) - len(totals))
        weights[self._seat] = 1.0
        return weights

    def _colour_weight(self, leaf: Leaf) -> float:
        return self._colour_weights[leaf.colour] if leaf.icon == "acorn" and leaf.colour is not None else 0.0

    # Looking, moving and turning

    def _leaf_value(self, green: Fallen) -> float:
        """The best that a squirrel on this leaf could do next."""
        rescue = self._rescue_value if green.leaf.flower == self._seat else 0.0
        return max(self._turn_value(green), self._look_value(green)) + rescue

    @cached_property
    def _best_leaf_value(self) -> float:
        spots = free_greens(self._view.ground, self._view.squirrels, None)
        return max((self._leaf_value(self._top(spot)) for spot in spots), default=0.0)

    @cached_property
    def _rescue_value(self) -> float:
        return _NORMAL.rescue if showing_acorns(self._view.ground, self._seat) else 0.0

    @property
    def _time_to_spare(self) -> bool:
        return self._view.pile > 2 * self._view.cards.falls

    def _look_value(self, green: Fallen) -> float:
        if green.leaf.icon != "unknown" or not self._time_to_spare:
            return 0.0
        rivals = len(self._view.squirrels) - 1
        return _NORMAL.look + _NORMAL.look_per_rival * rivals

    def _turn_value(self, green: Fallen) -> float:
        return sum(chance * self._icon_value(leaf) for leaf, chance in self._probabilities.of(green).items())

    def _icon_value(self, leaf: Leaf) -> float:
        if leaf.icon == "wind":
            return self._best_wind_value
        if leaf.icon == "tree":
            return self._draw_value
        if leaf.icon == "grey":
            return self._best_raids[leaf.colour]
        return self._find_value(leaf)

    def _find_value(self, acorn: Leaf) -> float:
        return _NORMAL.find + self._colour_weight(acorn) * (_ACORN.showing - _ACORN.hidden)

    # The icons

    @property
    def _draw_value(self) -> float:
        return _NORMAL.unwanted_draw if self._lead < -_NORMAL.clear_lead else _NORMAL.draw

    def _raid_value(self, spot: int) -> float:
        return self._acorns[self._top(spot).number] * (_ACORN.lost - _ACORN.hidden)

    @cached_property
    def _best_raids(self) -> dict[int | None, float]:
        """By the colour of a grey squirrel, the most that it could gain."""
        ground, squirrels = self._view.ground, self._view.squirrels
        gains: dict[int | None, float] = {}
        for colour in range(len(COLOURS)):
            spots = free_greens(ground, squirrels, colour)
            gains[colour] = max([0.0, *map(self._raid_value, spots)])
        return gains

    @cached_property
    def _best_wind_value(self) -> float:
        landing = max([0.0, *self._covering_gains.values()])
        # The wind's own leaf can always be blown, which gains just `landing`.
        others = [max(blown + landing, gone) for blown, gone in self._lifting_gains.values()]
        return max([landing, *others])

    @cached_property
    def _covering_gains(self) -> dict[int, float]:
        """By spot: the gain from covering what lies on top."""
        view = self._view
        tops = {
            spot: stack[-1] for spot, stack in enumerate(view.ground) if stack and spot not in view.squirrels
        }
        return {
            spot: self._acorns[top.number] * (_ACORN.covered - _acorn_value(top, on_top=True))
            for spot, top in tops.items()
        }

    @cached_property
    def _lifting_gains(self) -> dict[tuple[int, bool], tuple[float, float]]:
        """By spot and `whole`: the gain if those leaves are blown elsewhere, and if they are discarded."""
        gains = {}
        for spot, stack in enumerate(self._view.ground):
            for whole in ways_to_lift(stack):
                left, taken = lifted(stack, whole)
                bared = sum(
                    self._acorns[each.number] * (_acorn_value(each, on_top=True) - _ACORN.covered)
                    for each in left[-1:]
                )
                gone = sum(
                    self._acorns[each.number] * (_ACORN.lost - _acorn_value(each, each is stack[-1]))
                    for each in taken
                )
                gains[spot, whole] = (bared, bared + gone)
        return gains


class HardMoveEvaluator(MoveEvaluator):
    """Values moves as `hard` does.

    It also minds the score, what it knows in secret, and the race to a rescue.
    """

    _TURN_DISCOUNT = _HARD.turn_discount

    def _weigh_colours(self, totals: list[float]) -> list[float]:
        """Harm to one rival helps the others too, so together they weigh no more than a single rival."""
        weights = super()._weigh_colours(totals)
        caution = exp(_HARD.caution * max(-1, min(1, self._lead)))
        rivals = -sum(weight for weight in weights if weight < 0)
        return [weight * caution if weight > 0 else weight / (caution * rivals) for weight in weights]

    @property
    def _draw_value(self) -> float:
        """It hastens the end only when it is ahead, since a long game favours the better player."""
        return _HARD.draw if self._lead > _NORMAL.clear_lead else _NORMAL.unwanted_draw

    def _leaf_value(self, green: Fallen) -> float:
        value = super()._leaf_value(green)
        if green.leaf.flower == self._seat:
            value += _HARD.on_own_flower
        return value

    # What it is worth to know

    def _look_value(self, green: Fallen) -> float:
        if green.leaf.icon != "unknown" or not self._time_to_spare:
            return 0.0
        return sum(chance * self._seen_value(leaf) for leaf, chance in self._probabilities.of(green).items())

    def _seen_value(self, leaf: Leaf) -> float:
        nobodys_acorn = leaf.icon == "acorn" and not self._colour_weight(leaf)
        return _POSITION.find / 2 if nobodys_acorn else self._secret_value(leaf)

    def _secret_value(self, leaf: Leaf) -> float:
        """What is given up by turning a leaf that one has seen."""
        if leaf.icon == "wind":
            return _HARD.wind_seen
        return _HARD.rival_acorn_seen * max(0.0, -self._colour_weight(leaf))

    def _turn_value(self, green: Fallen) -> float:
        value = super()._turn_value(green)
        if self._time_to_spare:
            value -= self._secret_value(green.leaf)
        return value

    # Turning up an acorn

    def _find_value(self, acorn: Leaf) -> float:
        if acorn.colour == self._seat:
            return _POSITION.find - self._colour_weight(acorn) * _HARD.own_acorn_turned_up
        if acorn.colour in self._far_from_a_rescue:
            return _POSITION.find - self._colour_weight(acorn) * _HARD.rival_acorn_turned_up
        return _POSITION.find

    @cached_property
    def _far_from_a_rescue(self) -> set[int]:
        """The seats that could not rescue an acorn in their next two turns."""
        view, far = self._view, set()
        for seat in range(len(view.squirrels)):
            if own := view.underfoot(seat):
                is_near = own.leaf.flower == seat
            else:
                is_near = bool(free_greens(view.ground, view.squirrels, seat))
            if not is_near:
                far.add(seat)
        return far
