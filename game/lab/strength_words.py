"""A ranking of cards as sentences, as a table for the terminal, as JSON, and as a web page."""

from collections.abc import Iterator
from statistics import median

from game import catalogue
from game.lab import html_page
from game.lab.strengths import Ranking, Strength
from game.prose import counted, listed, plain

_VERDICTS = {"strong": "strong", "weak": "weak", "unsure": "cannot tell"}
_METHOD = (
    "Each interval is a 95% interval for that card alone. To be called strong or weak, a card needs stronger "
    "evidence, so that cards which are all alike get no such verdict 19 times out of 20."
)


def _introduction(ranking: Ranking) -> str:
    lottery, experiment = ranking.lottery, ranking.lottery.experiment
    was_stopped = len(ranking.games) < lottery.games
    stopped = f" It was stopped early: {lottery.games} were asked for." if was_stopped else ""
    return (
        f"{catalogue.load(experiment.game).title} (cards: {experiment.cards_name}): "
        f"{counted(_games(ranking), 'game')} among {listed(experiment.players)} players, who were given "
        f"cards by lot, with seed {experiment.seed}.{stopped}"
    )


def _games(ranking: Ranking) -> int:
    return len(ranking.deals) * ranking.lottery.games_a_deal


def _unit(ranking: Ranking) -> str:
    return "points of lead at the end" if ranking.lottery.lots.in_points else "points of win rate"


def _meaning(ranking: Ranking, number: int) -> str:
    given_as = ranking.lottery.pools[number].given_as
    return f"What a seat gains from {given_as}, over the average of this list, in {_unit(ranking)}."


def _conclusions(ranking: Ranking) -> Iterator[str]:
    for verdict, word in (("strong", "Stronger"), ("weak", "Weaker")):
        if names := [ranking.name(each.card) for each in ranking.strengths if each.verdict == verdict]:
            yield f"{word} than average, beyond chance: {listed(names)}."
    if unsure := [each.reach for each in ranking.strengths if each.verdict == "unsure"]:
        yield (
            f"{counted(len(unsure), 'card')} cannot yet be told from an average one, so do not trust "
            f"their order. A strength is good to about {median(unsure):.1f} {_unit(ranking)}."
        )
        yield f"It would take about {4 * _games(ranking):,} games to halve that, or fewer with --only."
    if not ranking.strengths:
        yield "There were too few games to measure any card. Ask for more with --games."
        return
    if ranking.unmeasured:
        yield f"There were too few games to measure {listed(ranking.unmeasured)} at all."
    yield "This is what the cards are worth to these computer players. People may find other uses for them."


def _figures(each: Strength) -> tuple[str, str, str]:
    return f"{each.strength:+.1f}", f"{each.low:+.1f} to {each.high:+.1f}", _VERDICTS[each.verdict]


def as_text(ranking: Ranking) -> str:
    lines = [_introduction(ranking), ""]
    width = max((len(ranking.name(each.card)) for each in ranking.strengths), default=0)
    for number, pool in enumerate(ranking.lottery.pools):
        if ranked := ranking.of_pool(number):
            lines += [pool.name, _meaning(ranking, number)]
            for each in ranked:
                strength, interval, verdict = _figures(each)
                lines.append(f"  {ranking.name(each.card):<{width}}{strength:>8}{interval:>18}  {verdict}")
            lines.append("")
    return "\n".join(map(plain, [*lines, *_conclusions(ranking)]))


def as_data(ranking: Ranking) -> dict[str, object]:
    lottery = ranking.lottery
    pools = {
        pool.name: [
            {
                "card": ranking.name(each.card),
                "strength": each.strength,
                "low": each.low,
                "high": each.high,
                "verdict": each.verdict,
            }
            for each in ranking.of_pool(number)
        ]
        for number, pool in enumerate(lottery.pools)
    }
    return {
        "seed": lottery.experiment.seed,
        "card_file": lottery.experiment.cards_name,
        "games": _games(ranking),
        "unit": "points" if lottery.lots.in_points else "win_rate",
        "rankings": pools,
        "unmeasured": ranking.unmeasured,
        "conclusions": list(_conclusions(ranking)),
    }


def page(ranking: Ranking) -> str:
    edge = max((max(-each.low, each.high) for each in ranking.strengths), default=0) or 1

    def across(strength: float) -> float:
        return 0.5 + strength / edge / 2

    def row(each: Strength) -> str:
        start, end = sorted((0.5, across(each.strength)))
        whisker = html_page.whisker(across(each.low), across(each.high), 0.5)
        return html_page.row(
            ranking.name(each.card), _figures(each), html_page.bar(end - start, start) + whisker
        )

    sections = [html_page.sentences("What it shows", [*_conclusions(ranking), _METHOD])]
    for number, pool in enumerate(ranking.lottery.pools):
        if ranked := ranking.of_pool(number):
            columns = ("Card", "Strength", "Interval", "Verdict")
            sections.append(html_page.table(pool.name, _meaning(ranking, number), columns, map(row, ranked)))
    title = catalogue.load(ranking.lottery.experiment.game).title
    return html_page.whole(title, "the strength of cards", _introduction(ranking), sections)
