"""python -m tools.benchmark [PART ...] [--games ID,...]"""

import argparse
import compileall
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import game
from game.errors import BadInput
from tools.app import ROOT
from tools.benchmark import (
    Row,
    chances,
    frames,
    lab,
    many_saves,
    memory,
    pace,
    phone_latency,
    phones,
    rules,
    starting,
    strength,
    whole_game,
)

PARTS: dict[str, Callable[[Sequence[str]], Iterator[Row]]] = {
    "launch": starting.launching,  # first, while no window of ours is in the way
    "table": starting.sitting_down,
    "memory": memory.of_the_app,
    "lab": memory.of_the_lab,
    "compare": lab.detecting_a_change,
    "planted": lab.finding_planted_cards,
    "moves": rules.moves_a_second,
    "saves": rules.opening_saves,
    "many-saves": many_saves.with_a_full_folder,
    "drag": frames.dragging,
    "game": whole_game.frames,
    "idle": frames.idling,
    "pace": pace.inputs_and_curtains,
    "phones": phone_latency.latency,
    "phones-drag": phones.dragging,
    "phones-game": phones.whole_games,
    "phones-idle": phones.idling,
    "phones-memory": phones.memory_over_games,
    **strength.PARTS,
    "chances": chances.calibration,
    "drag-4k": partial(frames.dragging, size=frames.ULTRA_HD),
    "game-4k": partial(whole_game.frames, size=frames.ULTRA_HD),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--games", default=",".join(game.ids()), metavar="ID,...")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}")
    for package in ("game", "scenes", "sprites", "maps", "sounds"):  # as an installed copy would be
        compileall.compile_dir(ROOT / package, quiet=1)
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
