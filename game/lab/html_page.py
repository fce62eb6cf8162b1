"""The parts of a report, which is one HTML page that needs nothing else: no scripts, fonts or images."""

from collections.abc import Iterable
from html import escape

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #2a1f17; background: #faf5ea; max-width: 58em;
       margin: 2em auto; padding: 0 1em }
h1, h2 { font-family: Georgia, serif; margin-bottom: .2em } h2 { margin-top: 1.6em }
p { color: #5d4e3e; margin-top: 0 }
table { border-collapse: collapse; width: 100% } tr { border-top: 1px solid #e5dac3 }
th, td { padding: .2em .5em; text-align: left; font-weight: normal } thead th { font-weight: bold }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.chart { width: 36% } tr:has(:nth-child(6)) .chart { width: 20% }
svg { display: block; width: 100%; height: 18px; overflow: visible }
rect { fill: #d9a441 } line { stroke: #2a1f17; stroke-width: 1.5 }
.fair { stroke-dasharray: 2 2; stroke-width: 1 }
"""


def whole(title: str, kind: str, introduction: str, sections: Iterable[str]) -> str:
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}: {kind}</title>\n'
        f"<style>{_STYLE}</style>\n<h1>{escape(title)}</h1>\n<p>{escape(introduction)}</p>\n"
        f"{''.join(sections)}</html>\n"
    )


def sentences(heading: str, items: Iterable[str]) -> str:
    return f"<h2>{heading}</h2>\n<ul>{''.join(f'<li>{escape(item)}' for item in items)}</ul>\n"


def whisker(low: float, high: float, mark: float) -> str:
    """An interval, and a dashed line to judge it against. All three are shares of the chart's width."""
    return (
        f'<line x1="{low:.1%}" x2="{high:.1%}" y1="9" y2="9"/>'
        f'<line class="fair" x1="{mark:.1%}" x2="{mark:.1%}" y1="-3" y2="21"/>'
    )


def bar(length: float, start: float = 0) -> str:
    return f'<rect x="{start:.1%}" width="{length:.1%}" y="2" height="14" rx="2"/>'


def row(label: str, figures: Iterable[str], chart: str) -> str:
    cells = "".join(f'<td class="figure">{escape(figure)}' for figure in figures)
    return f'<tr><th>{escape(label)}{cells}<td class="chart"><svg aria-hidden="true">{chart}</svg>\n'


def table(heading: str, note: str, columns: tuple[str, ...], rows: Iterable[str]) -> str:
    head = f"<th>{columns[0]}" + "".join(f'<th class="figure">{column}' for column in columns[1:])
    return (
        f"<h2>{heading}</h2>\n<p>{note}</p>\n<table><thead><tr>{head}<td></thead>\n{''.join(rows)}</table>\n"
    )
