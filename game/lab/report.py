"""A tally as a web page."""

from collections.abc import Iterable, Mapping

from game import catalogue
from game.lab.experiment import Experiment
from game.lab.html_page import bar, row, table, whisker, whole
from game.lab.tally import Share, Tally
from game.prose import counted, listed


def page(experiment: Experiment, tally: Tally) -> str:
    title = catalogue.load(experiment.game).title
    options = [f"{key}={value}" for key, value in experiment.seating(0).options.items()]
    facts = [
        f"{counted(tally.games, 'game')} among {listed(experiment.players)} players,",
        "who move on a seat each game.",
        f"{tally.no_winner} had no winner. Seed {experiment.seed}.",
        f"Options: {listed(options)}." if options else "",
        f"Hard players think for {1000 * seconds:g} ms." if (seconds := experiment.effort.seconds) else "",
        f"Cards: {experiment.cards_name}.",
        f"Stopped early: {experiment.games} were asked for." if tally.games < experiment.games else "",
    ]
    sections = _sections(experiment, tally) if tally.games else []
    return whole(title, "playtest", " ".join(filter(None, facts)), sections)


def _sections(experiment: Experiment, tally: Tally) -> Iterable[str]:
    seats = len(experiment.players)
    yield table(
        "Wins by seat",
        "Of the decided games. The whisker is a 95% interval, and the dashed line an even share.",
        ("Seat", "Wins"),
        (_share_row(f"Seat {seat}", share, 1 / seats) for seat, share in enumerate(tally.by_seat, start=1)),
    )
    if tally.by_turn != tally.by_seat:
        turns = enumerate(tally.by_turn, start=1)
        rows = (_share_row(f"Turn {turn}", share, 1 / seats) for turn, share in turns)
        yield table("Wins by turn", "Counted round from the seat that started.", ("Turn", "Wins"), rows)
    fair = {player: experiment.players.count(player) / seats for player in tally.by_player}
    rows = (_share_row(player, share, fair[player]) for player, share in tally.by_player.items())
    yield table("Wins by player", "", ("Player", "Wins"), rows)
    if tally.by_side:
        rows = (
            _share_row(side, share, 1 / tally.sides_a_game) for side, share in sorted(tally.by_side.items())
        )
        yield table("Wins by side", "Of the decided games that each was in.", ("Side", "Wins"), rows)
    lengths = {
        str(rounds): tally.rounds[rounds] for rounds in range(min(tally.rounds), max(tally.rounds) + 1)
    }
    note = f"The median is {tally.median_rounds:g} rounds."
    yield table("Length", note, ("Rounds", "Games"), _count_rows(lengths))
    yield table("How games ended", "", ("Reason", "Games"), _count_rows(dict(sorted(tally.endings.items()))))
    yield table(
        "Where points came from", "The mean for one seat.", ("Source", "Winners", "All"), _points(tally)
    )
    if tally.card_uses:
        used = {
            card: f"{tally.card_uses[card] / (tally.games * seats):.0%}" for card in sorted(tally.card_uses)
        }
        yield table(
            "Cards",
            "How many seats used each card at least once, and how often those seats won. "
            "That is not a card's strength: it shows who could afford the card as much as what it is worth. "
            "The command <code>ninefold strength</code> measures strength, by giving cards out by lot.",
            ("Card", "Used by", "Its users won"),
            (
                _share_row(card, tally.by_card[card], 1 / seats, used[card])
                for card in sorted(tally.card_uses)
            ),
        )


def _points(tally: Tally) -> Iterable[str]:
    means = {label: points / (tally.games * len(tally.by_seat)) for label, points in tally.points.items()}
    largest = max(map(abs, means.values()), default=0) or 1
    for label, mean in sorted(means.items()):
        winners = f"{tally.winners_points[label] / tally.winners:.1f}" if tally.winners else "–"
        yield row(label, (winners, f"{mean:.1f}"), bar(abs(mean) / largest))


def _count_rows(counts: Mapping[str, int]) -> Iterable[str]:
    return (row(label, (str(count),), bar(count / max(counts.values()))) for label, count in counts.items())


def _share_row(label: str, share: Share, fair: float, *before: str) -> str:
    return row(label, (*before, str(share)), bar(share.rate) + whisker(*share.interval, fair))
