"""A comparison's findings as sentences, as a table for the terminal, and as JSON."""

from collections.abc import Iterator

from game import catalogue
from game.lab.comparison import Findings
from game.lab.differences import Difference
from game.prose import counted, listed, plain

METHOD = (
    "Each interval is a 95% interval of B less A, for that measure alone. To be called changed, a measure "
    "needs stronger evidence, so that two versions which are alike show no change at all 19 times out of 20. "
    "It is called the same if its interval is within 5 points of a share, or 5% of a mean."
)
VERDICTS = {"changed": "changed", "same": "the same", "unsure": "cannot tell"}


def introduction(findings: Findings) -> str:
    a, b, games = findings.comparison.a, findings.comparison.b, len(findings.pairs)
    stopped = f" It was stopped early: {a.games} were asked for." if games < a.games else ""
    return (
        f"{catalogue.load(a.game).title}: A is {a.cards_name}, and B is {b.cards_name}. Each played the same "
        f"{counted(games, 'deal')} among {listed(a.players)} players, with seed {a.seed}.{stopped}"
    )


def changes(findings: Findings) -> list[str]:
    return findings.comparison.changes or ["The two sets of cards are the same."]


def conclusions(findings: Findings) -> Iterator[str]:
    if findings.played_alike:
        yield "Nothing changed: every deal gave the same figures in both versions."
        return
    for each in findings.judged("changed"):
        a, b = figures(each)
        yield f"{each.measure.label} {'rose' if each.b > each.a else 'fell'} from {a} to {b}."
    if not findings.judged("changed"):
        yield "No measure differs by more than chance would explain."
    if same := findings.judged("same"):
        yield f"These stayed much the same: {_labels(same)}."
    if unsure := findings.judged("unsure"):
        least, most = (pick(each.more_games for each in unsure) for pick in (min, max))
        more = f"{least:,}" if least == most else f"{least:,} to {most:,}"
        yield f"There were too few games to tell for {_labels(unsure)}."
        yield f"That would take about {more} more games of each version."


def _labels(differences: list[Difference]) -> str:
    return listed(each.measure.label[0].lower() + each.measure.label[1:] for each in differences)


def figures(each: Difference) -> tuple[str, str]:
    style = ".1%" if each.measure.is_share else ".2f"
    return format(each.a, style), format(each.b, style)


def interval(each: Difference) -> str:
    if each.measure.is_share:
        return f"{100 * each.low:+.1f} to {100 * each.high:+.1f} points"
    return f"{each.low:+.2f} to {each.high:+.2f}"


def verdict(each: Difference) -> str:
    return VERDICTS[each.verdict] + (f": {each.more_games:,} more games" if each.more_games else "")


def as_text(findings: Findings) -> str:
    rows = [("", "A", "B", "B less A", "")]
    rows += [
        (each.measure.label, *figures(each), interval(each), verdict(each)) for each in findings.differences
    ]
    width = max(len(label) for label, *_ in rows)
    lines = [
        introduction(findings),
        "",
        "What is different in B",
        *(f"  {change}" for change in changes(findings)),
        "",
        *(f"{label:<{width}}{a:>9}{b:>9}  {gap:>22}  {word}".rstrip() for label, a, b, gap, word in rows),
        "",
        *conclusions(findings),
    ]
    return "\n".join(map(plain, lines))


def as_data(findings: Findings) -> dict[str, object]:
    measures = {
        each.measure.key: {
            "a": each.a,
            "b": each.b,
            "low": each.low,
            "high": each.high,
            "verdict": each.verdict,
            "more_games": each.more_games,
        }
        for each in findings.differences
    }
    return {
        "seed": findings.comparison.a.seed,
        "games": len(findings.pairs),
        "changes": findings.comparison.changes,
        "measures": measures,
        "conclusions": list(conclusions(findings)),
    }
