"""Two versions of a game's cards, played on the same deals."""

from collections.abc import Generator
from dataclasses import dataclass, field, replace
from functools import cached_property

from game import catalogue
from game.lab import card_changes, differences, measures
from game.lab.differences import Difference, Verdict
from game.lab.experiment import Experiment, Result
from game.lab.measures import Readings
from game.lab.workers import in_order

Pair = tuple[Readings, Readings]


@dataclass(frozen=True)
class Comparison:
    a: Experiment
    b: Experiment

    @classmethod
    def of(cls, a: Experiment, cards: object, cards_name: str) -> "Comparison":
        """An experiment, beside the same one with other cards."""
        return cls(a, replace(a, cards=cards, cards_name=cards_name))

    @cached_property
    def changes(self) -> list[str]:
        built_in = catalogue.load(self.a.game).cards
        return card_changes.between(self.a.cards or built_in, self.b.cards or built_in)

    def play(self, number: int) -> Pair:
        return _readings(self.a, number), _readings(self.b, number)

    def results(self, jobs: int) -> Generator[Pair, None, None]:
        self.a.seating(0)  # so that a bad one is refused before any process starts
        return in_order(self.play, self.a.games, jobs)


def _readings(experiment: Experiment, number: int) -> Readings:
    match = experiment.played_out(number)
    return measures.read(match, Result.of(match, experiment.players_in(number)))


@dataclass
class Findings:
    """What a comparison has shown. Add all the pairs before asking for anything else."""

    comparison: Comparison
    pairs: list[Pair] = field(default_factory=list)

    @cached_property
    def differences(self) -> list[Difference]:
        return differences.between(self.pairs)

    def judged(self, verdict: Verdict) -> list[Difference]:
        return [each for each in self.differences if each.verdict == verdict]

    @property
    def played_alike(self) -> bool:
        return all(a == b for a, b in self.pairs)
