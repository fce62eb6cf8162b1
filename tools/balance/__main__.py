"""Prints a game's rows for the table of length and balance in the manual, and the game's own figures.

python -m tools.balance ID [--players N ...] [--games N] [--seed N] [--level hard] [--house-rule KEY ...]
"""

import argparse
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

import game
from game.ai.levels import LEVELS
from game.lab.experiment import Experiment, Result
from game.lab.tally import Share, Tally


def _percentages(shares: Sequence[Share]) -> str:
    return " / ".join(f"{100 * share.rate:.0f}" for share in shares)


def _row(game_id: str, tally: Tally) -> str:
    cells = (
        f"`{game_id}`",
        str(len(tally.by_seat)),
        f"{tally.median_rounds:g} ({min(tally.rounds)}–{max(tally.rounds)})",
        _percentages(tally.by_seat),
        _percentages(tally.by_turn) if tally.by_turn != tally.by_seat else "",
        f"{100 * tally.no_winner / tally.games:.3g}",
    )
    return f"| {' | '.join(cells)} |"


def _measure(experiment: Experiment) -> None:
    matches = [experiment.played_out(number) for number in range(experiment.games)]
    tally = Tally(experiment.players, experiment.card_names())
    for match in matches:
        tally.add(Result.of(match))
    print(_row(experiment.game, tally))
    for side, share in sorted(tally.by_side.items()):
        print(f"  {side} won {share} of {share.chances} games.")
    if tally.by_card:
        rarest, seats = tally.card_uses.most_common()[-1]
        best = max(tally.by_card, key=lambda card: tally.by_card[card].rate)
        print(f"  {rarest} was used by the fewest seats, {seats}.")
        print(f"  The users of {best} won most, {tally.by_card[best].rate:.0%}.")
    if find_spec(module := f"tools.balance.{experiment.game}"):
        for sentence in import_module(module).figures(matches):
            print(f"  {sentence}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("id", choices=game.ids())
    parser.add_argument("--players", type=int, nargs="+", help="every count, unless some are given")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--house-rule", nargs="+", default=[], metavar="KEY")
    args = parser.parse_args()
    rules, options = game.load(args.id), dict.fromkeys(args.house_rule, True)
    for count in args.players or range(rules.min_players, rules.max_players + 1):
        _measure(Experiment(args.id, (args.level,) * count, args.games, args.seed, options))


if __name__ == "__main__":
    main()
