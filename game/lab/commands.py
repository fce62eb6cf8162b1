"""`ninefold simulate`, `ninefold compare` and `ninefold strength`."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game import catalogue
from game.ai.effort import Effort
from game.errors import BadInput
from game.lab import comparison_report, comparison_words, progress, report, strength_words
from game.lab.comparison import Comparison, Findings
from game.lab.experiment import Experiment
from game.lab.lottery import Lottery
from game.lab.strengths import Ranking
from game.lab.tally import Tally
from game.lab.workers import usable_cores
from game.match import fresh_seed
from game.prose import plain
from game.ruleset import AnyRules
from game.storage import card_files
from game.storage.files import write_atomically
from game.storage.variants import BUILT_IN

_USUAL_PLAYERS = 3


def simulate(args: Namespace) -> None:
    experiment = _experiment(args, args.cards, args.save_dir)
    tally = Tally(experiment.players, experiment.card_names())
    stopped_by = progress.follow(experiment.results(args.jobs or usable_cores()), args.games, tally.add)
    if args.json:
        summary = json.dumps({"seed": experiment.seed, "card_file": experiment.cards_name, **tally.as_data()})
    else:
        summary = f"Seed: {experiment.seed}\nCards: {plain(experiment.cards_name)}\n{tally.as_text()}"
    _deliver(summary, args.report, lambda: report.page(experiment, tally), stopped_by)


def compare(args: Namespace) -> None:
    comparison = Comparison.of(_experiment(args, args.a), _cards(args.game, args.b), args.b)
    findings = Findings(comparison)
    results = comparison.results(args.jobs or usable_cores())
    stopped_by = progress.follow(results, args.games, findings.pairs.append)
    if stopped_by and not findings.pairs:
        raise stopped_by
    summary = (
        json.dumps(comparison_words.as_data(findings)) if args.json else comparison_words.as_text(findings)
    )
    _deliver(summary, args.report, lambda: comparison_report.page(findings), stopped_by)


def strength(args: Namespace) -> None:
    lottery = Lottery(_experiment(args, args.cards), tuple(args.only))
    ranking = Ranking(lottery)
    results = lottery.results(args.jobs or usable_cores())
    stopped_by = progress.follow(results, lottery.games, ranking.games.append)
    if stopped_by and not ranking.games:
        raise stopped_by
    summary = json.dumps(strength_words.as_data(ranking)) if args.json else strength_words.as_text(ranking)
    _deliver(summary, args.report, lambda: strength_words.page(ranking), stopped_by)


def usual_players(rules: AnyRules) -> tuple[str, ...]:
    return ("normal",) * min(rules.max_players, max(rules.min_players, _USUAL_PLAYERS))


def _experiment(args: Namespace, cards: str, save_dir: Path | None = None) -> Experiment:
    rules = catalogue.load(args.game)
    if args.report and args.report.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"{args.report}: a report is a web page, so its name must end in .html")
    return Experiment(
        game=rules.id,
        players=tuple(args.seats or usual_players(rules)),
        games=args.games,
        seed=fresh_seed() if args.seed is None else args.seed,
        options=dict(args.option),
        cards=_cards(rules.id, cards),
        save_dir=save_dir,
        effort=Effort(seconds=args.think and args.think / 1000),
        cards_name=cards,
    )


def _cards(game_id: str, name: str) -> object:
    return None if name == BUILT_IN else card_files.named(catalogue.load(game_id), name)


def _deliver(
    summary: str, file: Path | None, page: Callable[[], str], stopped_by: BaseException | None
) -> None:
    """Neither the report nor the summary is lost because the other cannot be written."""
    failures = []
    try:
        if file:
            write_atomically(file, page().encode())
    except BadInput as error:
        failures.append(str(error))
    try:
        print(summary)
    except BadInput as error:
        failures.append(str(error))
    if stopped_by and not failures:
        raise stopped_by
    if failures:
        raise BadInput("; ".join(filter(None, [str(stopped_by or ""), *failures])))
