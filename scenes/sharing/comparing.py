"""Compares two variants for the window, as `ninefold compare` does for a terminal."""

from concurrent.futures import BrokenExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.lab import comparison_report, comparison_words
from game.lab.comparison import Comparison, Findings
from game.lab.differences import Difference
from game.lab.experiment import Experiment
from game.lab.workers import usable_cores
from game.match import fresh_seed
from game.storage import card_files
from game.storage.files import write_atomically
from game.storage.variant_files import Progress
from game.storage.variants import BUILT_IN, Variant


class Question(NamedTuple):
    """Either version may be None, for the built-in game."""

    game: str
    a: Variant | None
    b: Variant | None
    players: int
    games: int


class Summary(NamedTuple):
    question: Question
    conclusions: list[str]
    differences: list[Difference]  # those that changed come first
    report: Path


def compare(question: Question, report: Path, progress: Progress) -> Summary:
    """Play both versions among `normal` players, and write the page of charts to `report`."""
    (a, a_name), (b, b_name) = (
        (card_files.of_variant(each), each.name) if each else (None, BUILT_IN)
        for each in (question.a, question.b)
    )
    players = ("normal",) * question.players
    first = Experiment(question.game, players, question.games, fresh_seed(), cards=a, cards_name=a_name)
    findings = Findings(Comparison.of(first, b, b_name))
    if not findings.comparison.changes:
        raise BadInput("These two have the same cards, so they would play alike. Change a card first.")
    try:
        with closing(findings.comparison.results(usable_cores())) as results:
            for pair in results:
                findings.pairs.append(pair)
                progress(len(findings.pairs) / question.games)
    except BrokenExecutor as error:
        raise BadInput("A process that was playing the games died, perhaps for lack of memory.") from error
    write_atomically(report, comparison_report.page(findings).encode())
    differences = sorted(findings.differences, key=lambda each: each.verdict != "changed")
    return Summary(question, list(comparison_words.conclusions(findings)), differences, report)
