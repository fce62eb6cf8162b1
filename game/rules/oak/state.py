"""The rules, in the order of a turn."""

from collections import Counter
from collections.abc import Hashable
from functools import cache, cached_property
from itertools import chain
from typing import ClassVar, Self, get_args

from msgspec.structs import replace

from game.chance import Chance
from game.outcome import Outcome
from game.rules.oak import events, scoring
from game.rules.oak.ground import free_greens, lifted, showing_acorns, ways_to_lift
from game.rules.oak.moves import (
    Blow,
    Climb,
    Decline,
    Discard,
    Draw,
    Hop,
    Look,
    OakMove,
    Pass,
    Raid,
    Rescue,
    Turn,
)
from game.rules.oak.objections import objection
from game.rules.oak.pieces import COLOURS, MOST_LEAVES, Cards, Fallen, Leaf, Rescued, Stack, Step
from game.rules.oak.view import OakView
from game.state import Move, State, Tell

_HOPS = [Hop(spot) for spot in range(MOST_LEAVES)]
_TURN, _LOOK, _CLIMB = Turn(), Look(), Climb()
_UNKNOWN = [Leaf(flower) for flower in range(len(COLOURS))]


@cache
def _blows(spot: int, whole: bool) -> list[Blow]:
    """The moves that blow from a spot, listed by target.

    They are cached, as one wind can offer a thousand.
    """
    return [Blow(spot, onto, whole) for onto in range(MOST_LEAVES)]


def _as_known_to(seat: int | None, stack: Stack) -> Stack:
    bottom = stack[0]
    if bottom.brown or seat in bottom.seen_by:
        return stack
    unknown = Fallen(_UNKNOWN[bottom.leaf.flower], bottom.number, False, bottom.seen_by, bottom.covered_by)
    return (unknown, *stack[1:])


class OakState(State[OakMove, OakView], dict=True):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(OakMove)

    cards: Cards
    chance: Chance
    scatter: int
    pile: tuple[Leaf, ...]  # top last
    ground: list[Stack]  # by spot, with a spot for every leaf; changed only by `_lay`
    squirrels: list[int | None]
    discards: tuple[Fallen, ...] = ()
    fallen: int = 0
    rescued: tuple[Rescued, ...] = ()
    rescues_this_round: int = 0
    finders: tuple[int, ...] = ()
    seat: int = 0
    round: int = 1
    step: Step = "act"
    turned: int | None = None
    just_looked: int | None = None
    finishes_round: bool = True  # the house rule, which is on in a saved position that does not mention it
    actions_taken: int = 0  # in this turn, before the present one

    def to_act(self) -> int:
        return self.seat

    # The ground

    @cached_property
    def _greens(self) -> list[set[int]]:
        """By flower, the spots of the uncovered green leaves, so that a turn need not search for them."""
        greens: list[set[int]] = [set() for _ in COLOURS]
        for spot in free_greens(self.ground, (), None):
            greens[self.ground[spot][0].leaf.flower].add(spot)
        return greens

    def _lay(self, spot: int, stack: Stack) -> None:
        """Puts a stack on a spot, in place of whatever lay there, and keeps `_greens` up to date."""
        if old := self.ground[spot]:
            self._greens[old[0].leaf.flower].discard(spot)
        if stack and not stack[-1].brown:
            self._greens[stack[0].leaf.flower].add(spot)
        self.ground[spot] = stack

    def _free_greens(self, flower: int | None) -> list[int]:
        spots = set[int]().union(*self._greens) if flower is None else self._greens[flower]
        return sorted(spots.difference(self.squirrels))

    # What may be done

    def legal_moves(self) -> list[OakMove]:
        match self.step:
            case "act":
                return self._actions()
            case "wind":
                return [*self._wind_moves(), Decline()]
            case "tree":
                return [Draw(), Decline()]
            case "grey":
                return [*map(Raid, self._raid_targets()), Decline()]
            case "over":
                return []

    def _actions(self) -> list[OakMove]:
        spot = self.squirrels[self.seat]
        flower = None if spot is None else self.ground[spot][-1].leaf.flower
        hops: list[OakMove] = [_HOPS[each] for each in self._free_greens(flower)]
        if spot is None:
            return hops or [Pass()]
        if flower == self.seat:
            hops += map(Rescue, showing_acorns(self.ground, self.seat))
        return [_TURN, _LOOK, *hops, _CLIMB]

    def _wind_moves(self) -> list[OakMove]:
        free = [spot for spot, stack in enumerate(self.ground) if stack and spot not in self.squirrels]
        moves: list[OakMove] = []
        for spot in free:
            if not self.ground[spot][-1].brown:
                continue
            for whole in ways_to_lift(self.ground[spot]):
                blows = _blows(spot, whole)
                moves.append(Discard(spot, whole))
                moves += [blows[onto] for onto in free if onto != spot]
        return moves

    def _raid_targets(self) -> list[int]:
        assert self.turned is not None
        return self._free_greens(self.ground[self.turned][-1].leaf.colour)

    def _objection(self, move: OakMove) -> str:
        return objection(self.view(self.seat), move)

    # A turn

    def _carry_out(self, move: OakMove, tell: Tell) -> None:
        self.just_looked = None
        match move:
            case Hop():
                self.squirrels[self.seat] = move.spot
                tell(events.Hopped(self.seat, self.ground[move.spot][0].leaf.flower))
            case Look():
                self._look(tell)
            case Climb():
                self.squirrels[self.seat] = None
                tell(events.Climbed(self.seat))
            case Rescue(spot):
                self._rescue(spot, tell)
            case Turn():
                self._turn(tell)
                if self.step != "act":
                    return  # the icon's action is a further decision
            case Blow(spot, onto, whole):
                self._blow(spot, whole, onto, tell)
            case Discard(spot, whole):
                self._blow(spot, whole, None, tell)
            case Draw():
                self._draw(tell)
            case Raid(spot):
                self._raid(spot, tell)
            case Decline():
                self._leave_unused(tell, by_choice=True)
            case Pass():
                tell(events.Passed(self.seat))
        self._end_action(tell)

    def _look(self, tell: Tell) -> None:
        spot = self.squirrels[self.seat]
        assert spot is not None
        (green,) = self.ground[spot]
        self._lay(spot, (replace(green, seen_by=tuple(sorted({*green.seen_by, self.seat}))),))
        self.just_looked = self.seat
        tell(events.Looked(self.seat, green.leaf.flower))
        tell(events.Saw(green.leaf, only=(self.seat,)))

    def _rescue(self, spot: int, tell: Tell) -> None:
        left, (acorn,) = lifted(self.ground[spot], whole=False)
        self._lay(spot, left)
        self.squirrels[self.seat] = None
        self.pile = tuple(self.chance.shuffled([*self.pile, acorn.leaf]))
        others = [each for each in self.rescued if each.leaf != acorn.leaf]
        self.rescued = (*others, Rescued(acorn.leaf, self.fallen))
        self.rescues_this_round += 1
        tell(events.RescuedAcorn(self.seat))

    def _turn(self, tell: Tell) -> None:
        spot = self.squirrels[self.seat]
        assert spot is not None
        self.squirrels[self.seat] = None
        leaf = self._turn_over(spot)
        tell(events.Turned(self.seat, leaf))
        if leaf.icon == "acorn":
            self.finders += (self.seat,)
        elif leaf.icon != "unknown":
            self.step, self.turned = leaf.icon, spot
        if (self.step == "tree" and not self.pile) or (self.step == "grey" and not self._raid_targets()):
            self._leave_unused(tell, by_choice=False)

    def _turn_over(self, spot: int) -> Leaf:
        (green,) = self.ground[spot]
        self._lay(spot, (Fallen(green.leaf, green.number, brown=True),))
        return green.leaf

    # What the icons do

    def _blow(self, spot: int, whole: bool, onto: int | None, tell: Tell) -> None:
        left, blown = lifted(self.ground[spot], whole)
        self._lay(spot, left)
        target = None if onto is None else _as_known_to(None, self.ground[onto])[-1]
        leaf, number = (target.leaf, target.number) if target else (None, None)
        tell(events.Blew(self.seat, tuple([each.leaf for each in blown]), leaf, number))
        if onto is None:
            self._discard(blown, tell)
            return
        *beneath, top = self.ground[onto]
        if self.seat in top.seen_by and top.covered_by is None:
            top = replace(top, covered_by=self.seat)
        self._lay(onto, (*beneath, top, *blown))

    def _draw(self, tell: Tell) -> None:
        was_last = self._last_round()
        tell(events.Drew(self.seat, self.drop_leaves(self.cards.tree_draws)))
        round_goes_on = self.seat < len(self.squirrels) - 1 or self._acts_again()
        if self._last_round() and not was_last and round_goes_on and not self._ends_at_once():
            tell(events.LastRound())

    def _raid(self, spot: int, tell: Tell) -> None:
        self._discard_from(self.turned, tell)
        leaf = self._turn_over(spot)
        tell(events.Raided(self.seat, leaf))
        if leaf.icon == "acorn":
            self._discard_from(spot, tell)

    def _leave_unused(self, tell: Tell, by_choice: bool) -> None:
        tell(events.Unused(self.seat, self.step, by_choice))
        if self.step == "grey":
            self._discard_from(self.turned, tell)
        self.step = "act"

    def _discard_from(self, spot: int | None, tell: Tell) -> None:
        assert spot is not None
        self._discard(self.ground[spot], tell)
        self._lay(spot, ())

    def _discard(self, leaves: Stack, tell: Tell) -> None:
        self.discards += leaves
        for _, icon, colour in (each.leaf for each in leaves):
            if icon == "acorn" and colour is not None and colour < len(self.squirrels):
                tell(events.LostAcorn(colour))

    def drop_leaves(self, count: int) -> tuple[int, ...]:
        """Lay so many from the pile on empty spots, or as many as it has. Returns their flowers."""
        drawn, self.pile = self.pile[-count:], self.pile[:-count]
        flowers, spot = [], -1
        for leaf in reversed(drawn):
            spot = self.ground.index((), spot + 1)
            self._lay(spot, (Fallen(leaf, self.fallen),))
            self.fallen += 1
            flowers.append(leaf.flower)
        return tuple(flowers)

    def _acts_again(self) -> bool:
        return self.actions_taken + 1 < self.cards.actions_a_turn

    def _end_action(self, tell: Tell) -> None:
        self.step, self.turned = "act", None
        if self._acts_again() and not self._ends_at_once():
            self.actions_taken += 1
        else:
            self._end_turn(tell)

    def _end_turn(self, tell: Tell) -> None:
        self.actions_taken = 0
        self.seat = (self.seat + 1) % len(self.squirrels)
        if self._ends_at_once():
            self._reveal(tell)
        elif self.seat == 0:
            self._end_round(tell)

    # The end. Every game reaches it, since more leaves fall in each round than were rescued in it.

    def _end_round(self, tell: Tell) -> None:
        if flowers := self.drop_leaves(self.cards.due_to_fall(self.rescues_this_round)):
            tell(events.Fell(self.round, flowers))
        self.rescues_this_round = 0
        if not self.pile:
            self._reveal(tell)
            return
        self.round += 1
        if self._last_round():
            tell(events.LastRound())

    def _ends_at_once(self) -> bool:
        """Whether a tree has emptied the pile, and so ended the game without the rest of the round."""
        return not self.pile and not self.finishes_round

    def _last_round(self) -> bool:
        return self.cards.runs_out(len(self.pile), self.rescues_this_round)

    def _reveal(self, tell: Tell) -> None:
        self.step, self.just_looked = "over", None
        self.squirrels = [None] * len(self.squirrels)
        for spot in self._free_greens(None):
            self._turn_over(spot)
        tell(events.Revealed())

    def outcome(self) -> Outcome | None:
        if self.step != "over":
            return None
        finds = [self.finders.count(seat) for seat in range(len(self.squirrels))]
        return scoring.outcome(self.ground, self.discards, finds, self.cards.acorns, self.round)

    # Bookkeeping

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy(), ground=self.ground[:], squirrels=self.squirrels[:])

    def view(self, seat: int | None) -> OakView:
        return OakView(
            seat=seat,
            to_act=self.seat,
            cards=self.cards,
            scatter=self.scatter,
            round=self.round,
            step=self.step,
            ground=tuple([stack and _as_known_to(seat, stack) for stack in self.ground]),
            squirrels=tuple(self.squirrels),
            pile=len(self.pile),
            next_flower=self.pile[-1].flower if self.pile else None,
            discards=self.discards,
            fallen=self.fallen,
            rescued=self.rescued,
            rescues_this_round=self.rescues_this_round,
            finders=self.finders,
            turned=self.turned,
            just_looked=self.just_looked,
            finishes_round=self.finishes_round,
            actions_taken=self.actions_taken,
        )

    def open_view(self) -> OakView:
        return replace(self.view(self.seat), ground=tuple(self.ground))

    def _census(self) -> Counter[Hashable]:
        """Counts flowers and colours separately, since they pair up differently in each game."""
        fallen = [*chain(self.discards, *self.ground)]
        leaves = [*self.pile, *(each.leaf for each in fallen)]
        census = Counter[Hashable]((leaf.flower, leaf.icon) for leaf in leaves)
        census.update((leaf.icon, leaf.colour) for leaf in leaves)
        numbers = {each.number for each in fallen if 0 <= each.number < self.fallen}
        census.update({"spots": len(self.ground), "leaves told apart": len(numbers) + len(self.pile)})
        return census
