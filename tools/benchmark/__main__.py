"""python -m tools.benchmark [PART ...] [--games ID,...]"""

import argparse
import os
import sys
import tempfile

import game
from game.errors import BadInput
from tools.benchmark import frames

PARTS = {"drag": frames.dragging, "idle": frames.idling}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--games", default=",".join(game.ids()), metavar="ID,...")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}")
    missed = False
    with tempfile.TemporaryDirectory() as home:
        os.environ["NINEFOLD_HOME"] = home
        try:
            for part in args.parts or PARTS:
                for row in PARTS[part](args.games.split(",")):
                    print(row, flush=True)
                    missed |= not row.holds
        except BadInput as error:
            parser.error(str(error))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
