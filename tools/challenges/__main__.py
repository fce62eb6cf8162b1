"""The command line."""

import argparse
import sys
from pathlib import Path

from game import catalogue, challenges
from game.challenges import STARS
from game.errors import BadInput
from game.storage import saves
from tools.challenges import position, search, solutions

_LEVELS = ("random", "easy", "normal")


def solve(game_id: str, tries: int) -> bool:
    """Keep each stored solution that still works, and search for the rest. Returns whether all are solved."""
    stored, found, solved = solutions.read(game_id), {}, True
    for challenge_id in challenges.files(game_id):
        challenge, old = challenges.load(game_id, challenge_id), stored.get(challenge_id, [])
        if solutions.stars_for(challenge, old) == STARS:
            found[challenge_id], verdict = old, "kept"
        elif (ending := search.best_ending(search.root_of(challenge), tries, old)).merit[0] == STARS:
            found[challenge_id], verdict = list(ending.moves), "solved afresh"
        else:
            figures = zip(challenge.terms.goals, ending.match.standing().figures, strict=True)
            nearest = ", ".join(f"{goal.measure} {figure}" for goal, figure in figures)
            found[challenge_id], verdict, solved = old, f"NOT SOLVED; the nearest was {nearest}", False
        print(f"{game_id} {challenge_id}: {verdict}", flush=True)
    if found:
        solutions.write(game_id, found)
    return solved


def measure(game_id: str, attempts: int) -> None:
    """Print the percentages of attempts that earn any star, and all three."""
    for challenge_id in challenges.files(game_id):
        root, cells = search.root_of(challenges.load(game_id, challenge_id)), []
        for level in _LEVELS:
            stars = search.stars_of(root, level, attempts)
            cells.append(f"{100 - 100 * stars[0] / attempts:.0f} / {100 * stars[STARS] / attempts:.0f}")
        print(f"| `{game_id}` | {root.match.challenge.terms.title} | {' | '.join(cells)} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.challenges")
    commands = parser.add_subparsers(dest="command", required=True)
    solving = commands.add_parser("solve", help="search for the stored solutions that no longer work")
    solving.add_argument("--tries", type=int, default=5000, help="lines to try in each challenge")
    measuring = commands.add_parser("measure", help=f"the %% of attempts with any star / all, by {_LEVELS}")
    measuring.add_argument("--attempts", type=int, default=100)
    for each in (solving, measuring):
        each.add_argument("games", nargs="*", metavar="ID", default=catalogue.ids())
    setting = commands.add_parser("position", help="print a save's position, for a challenge's file")
    setting.add_argument("save", type=Path)
    setting.add_argument("--move", type=int, help="after so many moves, and not at the last")
    given = parser.parse_args()
    try:
        if given.command == "solve":
            unsolved = [game_id for game_id in given.games if not solve(game_id, given.tries)]
            return 1 if unsolved else 0
        if given.command == "measure":
            for game_id in given.games:
                measure(game_id, given.attempts)
        else:
            match = saves.read(given.save).match
            print(position.of_match(match if given.move is None else match.rewound(given.move)), end="")
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
