"""python -m tools.train ID [--games N] [--seed N] ..."""

import argparse
import os
import time

import game
from game.ai.features import TrainedWeights
from game.errors import BadInput
from game.lab.workers import usable_cores
from game.trained_rules import TrainedRules


def main() -> None:
    # The games use every core, so numpy must not start threads of its own. It reads this when it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tools.train.training import Plan, train
    from tools.train.weights_file import as_toml

    parser = argparse.ArgumentParser(prog="python -m tools.train")
    parser.add_argument("game", metavar="ID", choices=game.ids())
    parser.add_argument("--games", type=int, default=Plan.games, help="of self-play")
    parser.add_argument("--test-games", type=int, default=Plan.test_games, help="on other seeds")
    parser.add_argument(
        "--rounds", type=int, default=Plan.rounds, help="0 fits only the weights of positions"
    )
    parser.add_argument(
        "--stride", type=float, default=Plan.stride, help="how far a round may change the play"
    )
    parser.add_argument(
        "--horizon", type=float, default=Plan.horizon, help="the share of a game that a move is credited with"
    )
    parser.add_argument(
        "--seed", type=int, help="by default, one that the present weights were not made with"
    )
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    rules = game.load(args.game)
    if not isinstance(rules, TrainedRules):
        parser.error(f"{rules.title} has no named features to train; see docs/computer-players.md")
    if (
        args.test_games < 4
        or args.games < max(1, args.rounds)
        or min(args.horizon, args.stride, args.jobs) <= 0
    ):
        parser.error("it needs a game for each round, 4 test games, and a stride, horizon and jobs above 0")
    if not rules.weights_path.exists() or not rules.weights_path.read_bytes().strip():
        rules.weights_path.write_text(as_toml(rules, TrainedWeights()), encoding="utf-8")  # every weight is 0
    unused_seed = 1 + max((each.seed for each in rules.weights.training.values()), default=0)
    seed = unused_seed if args.seed is None else args.seed
    plan = Plan(seed, args.games, args.test_games, args.rounds, args.stride, args.horizon, args.jobs)
    start = time.monotonic()
    weights = train(rules, plan, lambda line: print(line, flush=True))
    rules.weights_path.write_text(as_toml(rules, weights), encoding="utf-8")
    print(f"Wrote {rules.weights_path}, after {time.monotonic() - start:.0f} seconds.")


if __name__ == "__main__":
    try:
        main()
    except BadInput as error:
        raise SystemExit(str(error)) from None
