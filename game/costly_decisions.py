"""Finds the decisions that cost one seat most in a finished game, and tells its choices apart from its luck.

Every decision is glanced at. The most suspect then go through heats, in which the move that was made and its
alternatives are played on in the same imagined worlds. Each heat has fewer decisions, and more worlds that
are all new, so the figure from the last heat is not inflated by the luck that got a decision there.
"""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game import catalogue
from game.ai import hints
from game.ai.judges import Judge, judge_for
from game.ai.levels import Decision
from game.chance import Chance
from game.review import FinishedGame, WinGraph, described
from game.state import Move

MOST_NAMED = 3

_STEPS = 30_000  # for one seat; in steps, so that the findings are the same each time
_MOST_WORLDS = 400
_WORLDS_TO_BE_SURE = 20  # with fewer, the noise itself is not known
_CLEAR_OF_NOISE = 2.5  # standard errors
_LEAST_COST = 0.015


class _Heat(NamedTuple):
    decisions: int
    alternatives: int  # for each decision
    share: float  # of the steps
    fewest_worlds: int


_HEATS = (_Heat(32, 3, 0.35, 2), _Heat(14, 2, 0.3, 4), _Heat(5, 1, 0.35, _WORLDS_TO_BE_SURE))


class CostlyDecision(NamedTuple):
    """Chances are whole percentages, as the seat could have reckoned them at the time."""

    move: int  # how many had been made before it
    made_in_words: str  # as `review.described` gives them, so there may be none
    better: Move
    better_in_words: str
    reason: str
    chance: int  # after the move that was made
    better_chance: int

    @property
    def cost(self) -> int:
        return self.better_chance - self.chance


class Findings(NamedTuple):
    costliest: tuple[CostlyDecision, ...]  # the worst first
    decisions: int  # how many the seat made
    cost: int  # of all that were measured, in points of winning chance


class _Trial(NamedTuple):
    """How an alternative did against the move that was made."""

    alternative: Move
    chance: float = 0  # after the move that was made
    gain: float = 0
    is_clear: bool = False


class _Suspect(NamedTuple):
    move: int
    decision: Decision
    trials: tuple[_Trial, ...]


class Study(NamedTuple):
    """The search for one seat's costliest decisions. It goes in short stages, so that its progress can show.

    study = Study(FinishedGame.of(match), match.cards, seat)
    while study.findings is None:
        study = study.advanced(lambda: False)
    """

    game: FinishedGame
    cards: object
    seat: int
    findings: Findings | None = None
    heat: int = -1  # until every decision has been glanced at
    waiting: tuple[_Suspect, ...] = ()
    tried: tuple[_Suspect, ...] = ()
    decisions: int = 0
    lesser_costs: float = 0  # of the decisions that went out in an earlier heat

    @property
    def progress(self) -> float:
        if self.findings or self.heat < 0:
            return float(self.findings is not None)
        part = len(self.tried) / (len(self.tried) + len(self.waiting))
        return sum(heat.share for heat in _HEATS[: self.heat]) + part * _HEATS[self.heat].share

    def advanced(self, called_off: Callable[[], bool]) -> "Study":
        """Return the study one stage further on."""
        judge = judge_for(catalogue.load(self.game.seating.game), len(self.game.seating.seats))
        if self.heat < 0:
            return self._screened(judge, called_off)
        suspect = self._tried(judge, self.waiting[0], called_off)
        study = self._replace(waiting=self.waiting[1:], tried=(*self.tried, suspect))
        return study if study.waiting else study._after_the_heat()

    def _screened(self, judge: Judge, called_off: Callable[[], bool]) -> "Study":
        decisions, moves, doubted = list(self._decisions()), self.game.moves, []
        for number, decision in decisions:
            if called_off():
                break
            strength, alternatives = judge.doubt(decision, moves[number])
            if alternatives:
                doubted.append((strength, _Suspect(number, decision, tuple(map(_Trial, alternatives)))))
        doubted.sort(key=lambda each: -each[0])
        return self._replace(decisions=len(decisions))._next_heat([suspect for _, suspect in doubted])

    def _decisions(self) -> Iterator[tuple[int, Decision]]:
        """Each time that the seat had a real choice. From here on, nothing sees more than its view."""
        rules, state = catalogue.load(self.game.seating.game), self.game.start.copy()
        for number, move in enumerate(self.game.moves):
            if state.to_act() == self.seat and len(legal := tuple(state.legal_moves())) > 1:
                view = state.view(self.seat)
                if rules.obvious_move(view, legal) is None:
                    yield number, Decision(rules.id, view, legal, Chance.seeded(number).bits())
            state.apply(move)

    def _tried(self, judge: Judge, suspect: _Suspect, called_off: Callable[[], bool]) -> _Suspect:
        rules, heat, (number, decision, trials) = (
            catalogue.load(suspect.decision.game),
            _HEATS[self.heat],
            suspect,
        )
        moves = [self.game.moves[number], *(trial.alternative for trial in trials)]
        affordable = int(_STEPS * heat.share / (heat.decisions * len(moves) * judge.steps))
        chance, progress = Chance.seeded(decision.luck, self.heat), number / len(self.game.moves)
        results: list[list[float]] = []  # by world, and then by move
        for _ in range(max(heat.fewest_worlds, min(_MOST_WORLDS, affordable))):
            world, luck = rules.imagine(decision.view, chance.bits()), chance.bits()
            results.append([judge.chance_after(world, move, luck, progress) for move in moves])
            if called_off():
                break
        made, *others = zip(*results, strict=True)
        pairs = zip(moves[1:], others, strict=True)
        return suspect._replace(trials=tuple(_trial(move, made, chances) for move, chances in pairs))

    def _after_the_heat(self) -> "Study":
        if self.heat == len(_HEATS) - 1:
            return self._concluded(self.tried)
        ranked = sorted(self.tried, key=lambda each: -_most_gained(each))
        promising = [each for each in ranked if _most_gained(each) > 0][: _HEATS[self.heat + 1].decisions]
        # A suspect's first trial was put first by the heat before, so its figure in this one is a fair one.
        lesser = sum(each.trials[0].gain for each in ranked[len(promising) :]) if self.heat else 0
        return self._replace(lesser_costs=self.lesser_costs + lesser)._next_heat(
            [each._replace(trials=tuple(sorted(each.trials, key=lambda t: -t.gain))) for each in promising]
        )

    def _next_heat(self, ranked: Sequence[_Suspect]) -> "Study":
        if not ranked:
            return self._concluded(())
        heat = _HEATS[self.heat + 1]
        waiting = (
            each._replace(trials=each.trials[: heat.alternatives]) for each in ranked[: heat.decisions]
        )
        return self._replace(heat=self.heat + 1, waiting=tuple(waiting), tried=())

    def _concluded(self, finalists: Sequence[_Suspect]) -> "Study":
        """The finalists are named in the order that the heat before gave, and not by their last figures."""
        finalists = [
            each
            for place, each in enumerate(finalists)
            if not any(self._miss_the_same_move(each, other) for other in finalists[:place])
        ]
        named = [each for each in finalists if each.trials[0].is_clear][:MOST_NAMED]
        costliest = sorted(map(self._explained, named), key=lambda each: -each.cost)
        others = self.lesser_costs + sum(each.trials[0].gain for each in finalists if each not in named)
        cost = sum(each.cost for each in costliest) + max(0, _points(others))
        return self._replace(findings=Findings(tuple(costliest), self.decisions, cost), waiting=(), tried=())

    def _miss_the_same_move(self, one: _Suspect, other: _Suspect) -> bool:
        """Whether one chance was passed over twice in a turn. It was lost only once."""
        first, last = sorted((one.move, other.move))
        in_one_turn = set(self.game.movers[first:last]) == {self.seat} and len(self.game.seating.seats) > 1
        return in_one_turn and one.trials[0].alternative == other.trials[0].alternative

    def _explained(self, suspect: _Suspect) -> CostlyDecision:
        (number, decision, (trial,)), names = suspect, [seat.name for seat in self.game.seating.seats]
        made, better = self.game.moves[number], trial.alternative
        words = hints.advantage(decision, better, made) or "comes out on top when the computer looks ahead"
        return CostlyDecision(
            number,
            described(decision, made, self.cards, names),
            better,
            described(decision, better, self.cards, names),
            f"The better move {words}.",
            _points(trial.chance),
            _points(trial.chance + trial.gain),
        )


def _trial(alternative: Move, with_the_made: Sequence[float], with_it: Sequence[float]) -> _Trial:
    gains = [own - made for own, made in zip(with_it, with_the_made, strict=True)]
    gain = fmean(gains)
    is_clear = len(gains) >= _WORLDS_TO_BE_SURE and gain >= max(
        _LEAST_COST, _CLEAR_OF_NOISE * stdev(gains) / sqrt(len(gains))
    )
    return _Trial(alternative, fmean(with_the_made), gain, is_clear)


def _most_gained(suspect: _Suspect) -> float:
    return max(trial.gain for trial in suspect.trials)


def _points(chance: float) -> int:
    return round(100 * chance)


class Account(NamedTuple):
    """How a seat got from its chance at the deal to its result, in points that add up."""

    start: int
    choices: int  # never above 0, as they are measured against the best that the computer can find
    luck: int  # all the rest: the cards, the dice and the others' play
    result: int  # 100 for each of the winners, as on the graph


def account(graph: WinGraph, seat: int, findings: Findings) -> Account:
    start, result = (_points(graph.chances[made][seat]) for made in (0, max(graph.chances)))
    return Account(start, -findings.cost, result - start + findings.cost, result)


class Sequel(NamedTuple):
    """How a seat's chance really changed round a decision, with every hand open."""

    before: int  # as that turn began
    after: int  # as its next turn began, or at the end of the game
    at_the_end: bool


def sequel(graph: WinGraph, movers: Sequence[int], move: int) -> Sequel:
    seat, end = movers[move], len(movers)
    before = max(made for made in graph.chances if made <= move)
    after = next(made for made in graph.chances if made > move and (made == end or movers[made] == seat))
    return Sequel(_points(graph.chances[before][seat]), _points(graph.chances[after][seat]), after == end)
