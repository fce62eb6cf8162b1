"""A comparison as a web page."""

from game import catalogue
from game.lab import comparison_words as words
from game.lab import html_page
from game.lab.comparison import Findings
from game.lab.differences import Difference

_WIDEST_GAP = 0.25  # at the edge of a chart: 25 points of a share, or a quarter of a mean


def page(findings: Findings) -> str:
    sections = [
        html_page.sentences("What is different in B", words.changes(findings)),
        html_page.sentences("What it did", words.conclusions(findings)),
        html_page.table(
            "Every measure",
            f"{words.METHOD} In each chart the dashed line is no difference.",
            ("Measure", "A", "B", "B less A", "Verdict"),
            map(_row, findings.differences),
        ),
    ]
    title = catalogue.load(findings.comparison.a.game).title
    return html_page.whole(title, "comparison", words.introduction(findings), sections)


def _row(each: Difference) -> str:
    edge = _WIDEST_GAP * (1 if each.measure.is_share else max(abs(each.a), abs(each.b), 1))

    def across(gap: float) -> float:
        return min(1, max(0, 0.5 + gap / edge / 2))

    start, end = sorted((0.5, across(each.b - each.a)))
    chart = html_page.bar(end - start, start) + html_page.whisker(across(each.low), across(each.high), 0.5)
    cells = (*words.figures(each), words.interval(each), words.verdict(each))
    return html_page.row(each.measure.label, cells, chart)
