"""A tally as one HTML page that needs nothing else: no scripts, fonts or images."""

from collections.abc import Iterable, Mapping
from html import escape

from game import catalogue
from game.lab.experiment import Experiment
from game.lab.tally import Share, Tally
from game.prose import counted, listed

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #2a1f17; background: #faf5ea; max-width: 58em;
       margin: 2em auto; padding: 0 1em }
h1, h2 { font-family: Georgia, serif; margin-bottom: .2em } h2 { margin-top: 1.6em }
p { color: #5d4e3e; margin-top: 0 }
table { border-collapse: collapse; width: 100% } tr { border-top: 1px solid #e5dac3 }
th, td { padding: .2em .5em; text-align: left; font-weight: normal } thead th { font-weight: bold }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.chart { width: 42% }
svg { display: block; width: 100%; height: 18px; overflow: visible }
rect { fill: #d9a441 } line { stroke: #2a1f17; stroke-width: 1.5 }
.fair { stroke-dasharray: 2 2; stroke-width: 1 }
"""


def page(experiment: Experiment, tally: Tally) -> str:
    title = catalogue.load(experiment.game).title
    options = [f"{key}={value}" for key, value in experiment.seating(0).options.items()]
    facts = [
        f"{counted(tally.games, 'game')} among {listed(experiment.players)} players,",
        "who move on a seat each game.",
        f"{tally.no_winner} had no winner. Seed {experiment.seed}.",
        f"Options: {listed(options)}." if options else "",
        f"Hard players think for {1000 * seconds:g} ms." if (seconds := experiment.effort.seconds) else "",
        "Played with edited cards." if experiment.cards is not None else "",
        f"Stopped early: {experiment.games} were asked for." if tally.games < experiment.games else "",
    ]
    sections = _sections(experiment, tally) if tally.games else []
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}: playtest</title>\n'
        f"<style>{_STYLE}</style>\n<h1>{escape(title)}</h1>\n<p>{escape(' '.join(filter(None, facts)))}</p>\n"
        f"{''.join(sections)}</html>\n"
    )


def _sections(experiment: Experiment, tally: Tally) -> Iterable[str]:
    seats = len(experiment.players)
    yield _section(
        "Wins by seat",
        "Of the decided games. The whisker is a 95% interval, and the dashed line an even share.",
        ("Seat", "Wins"),
        (_share_row(f"Seat {seat}", share, 1 / seats) for seat, share in enumerate(tally.by_seat, start=1)),
    )
    if tally.by_turn != tally.by_seat:
        turns = enumerate(tally.by_turn, start=1)
        rows = (_share_row(f"Turn {turn}", share, 1 / seats) for turn, share in turns)
        yield _section("Wins by turn", "Counted round from the seat that started.", ("Turn", "Wins"), rows)
    fair = {player: experiment.players.count(player) / seats for player in tally.by_player}
    rows = (_share_row(player, share, fair[player]) for player, share in tally.by_player.items())
    yield _section("Wins by player", "", ("Player", "Wins"), rows)
    lengths = {
        str(rounds): tally.rounds[rounds] for rounds in range(min(tally.rounds), max(tally.rounds) + 1)
    }
    note = f"The median is {tally.median_rounds:g} rounds."
    yield _section("Length", note, ("Rounds", "Games"), _count_rows(lengths))
    yield _section("How games ended", "", ("Reason", "Games"), _count_rows(dict(tally.endings.most_common())))
    yield _section(
        "Where points came from", "The mean for one seat.", ("Source", "Winners", "All"), _points(tally)
    )
    if tally.card_uses:
        by_rate = sorted(tally.card_uses, key=lambda card: (-tally.by_card[card].rate, card))
        used = {card: f"{tally.card_uses[card] / (tally.games * seats):.0%}" for card in by_rate}
        yield _section(
            "Cards",
            "How many seats used each card at least once, and how often those seats won. "
            "Seats that last longer use more cards, so compare cards with each other.",
            ("Card", "Used by", "Wins"),
            (_share_row(card, tally.by_card[card], 1 / seats, used[card]) for card in by_rate),
        )


def _points(tally: Tally) -> Iterable[str]:
    means = {label: points / (tally.games * len(tally.by_seat)) for label, points in tally.points.items()}
    largest = max(map(abs, means.values()), default=0) or 1
    for label, mean in means.items():
        winners = f"{tally.winners_points[label] / tally.winners:.1f}" if tally.winners else "–"
        yield _row(label, (winners, f"{mean:.1f}"), _bar(abs(mean) / largest))


def _count_rows(counts: Mapping[str, int]) -> Iterable[str]:
    return (_row(label, (str(count),), _bar(count / max(counts.values()))) for label, count in counts.items())


def _share_row(label: str, share: Share, fair: float, *before: str) -> str:
    low, high = share.interval
    whisker = f'<line x1="{low:.1%}" x2="{high:.1%}" y1="9" y2="9"/>'
    mark = f'<line class="fair" x1="{fair:.1%}" x2="{fair:.1%}" y1="-3" y2="21"/>'
    return _row(label, (*before, str(share)), _bar(share.rate) + whisker + mark)


def _bar(length: float) -> str:
    return f'<rect width="{length:.1%}" y="2" height="14" rx="2"/>'


def _row(label: str, figures: Iterable[str], chart: str) -> str:
    cells = "".join(f'<td class="figure">{escape(figure)}' for figure in figures)
    return f'<tr><th>{escape(label)}{cells}<td class="chart"><svg aria-hidden="true">{chart}</svg>\n'


def _section(heading: str, note: str, columns: tuple[str, ...], rows: Iterable[str]) -> str:
    head = f"<th>{columns[0]}" + "".join(f'<th class="figure">{column}' for column in columns[1:])
    return (
        f"<h2>{heading}</h2>\n<p>{note}</p>\n<table><thead><tr>{head}<td></thead>\n{''.join(rows)}</table>\n"
    )
