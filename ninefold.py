"""The `ninefold` command. See docs/commands.md."""

import gc

if __name__ == "__main__":  # importing makes no garbage, and looking for some would slow the launch
    gc.set_threshold(100_000)

import argparse
import json
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from datetime import UTC
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import game
from game import catalogue
from game.ai.levels import LEVELS
from game.errors import BadInput
from game.match import Seating, fresh_seed
from game.prose import counted, listed, plain
from game.seats import HUMAN, PLAYERS, seats_for
from game.storage import crash_log, saves
from game.storage.files import check_home
from game.storage.streams import CheckedOutput, OutputClosed, to_stderr

if TYPE_CHECKING:
    from scenes.phones.addresses import Listener

__all__ = ["main"]

# `scenes` and the lab are imported only where they are used, so that each command starts quickly.


def _library(args: argparse.Namespace) -> None:
    from scenes import launch

    launch.run()


def _play(args: argparse.Namespace) -> None:
    from scenes import launch

    rules = game.load(args.game)
    players = args.seats or [HUMAN] + ["normal"] * max(1, rules.min_players - 1)
    seed = fresh_seed() if args.seed is None else args.seed
    seating = Seating(rules.id, seats_for(players), seed, dict(args.option)).checked()
    if args.cards is None:
        launch.run(seating, _phones(args))
        return
    from scenes.sharing import versions

    with versions.named(rules, args.cards) as version:
        cards, board = version.cards(), version.board()
        launch.run(seating, _phones(args), cards, board)


def _open(args: argparse.Namespace) -> None:
    from scenes import launch

    launch.run(saves.read(args.save), _phones(args))


def _phones(args: argparse.Namespace) -> "Listener | None":
    """The socket is opened before the window is, so that a port in use is told at the terminal."""
    if not args.phones:
        if args.listen:
            raise BadInput("--listen says where phones join, so it needs --phones")
        return None
    from scenes.phones import addresses

    return (
        addresses.listen(addresses.Address.parse(args.listen)) if args.listen else addresses.listen_at_home()
    )


def _games(args: argparse.Namespace) -> None:
    for problem in catalogue.problems():
        to_stderr(f"ninefold: {plain(problem)}")
    every = [game.load(game_id) for game_id in game.ids()]
    if args.json:
        print(json.dumps([rules.as_data() for rules in every]))
        return
    for rules in every:
        print(f"{rules.id:<16}{rules.title}, {rules.player_range} players")
        for option in rules.options:
            print(f"{'':<18}--option {option.key}={'|'.join(option.spellings)}  {option.help}")


def _simulate(args: argparse.Namespace) -> None:
    from game.lab import commands

    commands.simulate(args)


def _compare(args: argparse.Namespace) -> None:
    from game.lab import commands

    commands.compare(args)


def _strength(args: argparse.Namespace) -> None:
    from game.lab import commands

    commands.strength(args)


def _replay(args: argparse.Namespace) -> None:
    save = _read_save(args.save)
    match = save.match
    outcome = match.outcome()
    winners = list(outcome.winners) if outcome else []
    if args.json:
        result = {"game": match.rules.id, "moves": match.move_count, "finished": bool(outcome)}
        played = save.played and save.played.astimezone(UTC).isoformat(timespec="seconds")
        print(json.dumps({**result, "winners": winners, "played": played}))
        return
    print(*(plain(line.text) for line in match.log(None)), sep="\n")
    print(f"\n{match.rules.title}: {counted(match.move_count, 'move')}.")
    if outcome is None:
        print(f"Unfinished: it is {match.seats[match.to_act()].name}'s turn.")
    else:
        names = outcome.winners_names([seat.name for seat in match.seats], match.resigned)
        print(plain(outcome.reason), f"Won by {listed(names) or 'nobody'}.")


def _screenshot(args: argparse.Namespace) -> None:
    from scenes.commands import check, screenshot

    if args.file.suffix.lower() not in check.MAP_SUFFIXES:
        screenshot.of_match(_read_save(args.file).match, args.output, args.move, args.seat, args.size)
    elif args.move is not None or args.seat is not None:
        raise BadInput("--move and --seat are for a save, not a map")
    else:
        screenshot.of_map(args.file, args.output, args.size)


def _check(args: argparse.Namespace) -> None:
    from scenes.commands import check

    verdict = check.check(args.file, args.game)
    for warning in verdict.warnings:
        print("warning:", plain(warning))
    print(f"{args.file}: {verdict.description}")


def _customise(args: argparse.Namespace) -> None:
    from scenes.commands import variants

    variants.customise(args)


def _export(args: argparse.Namespace) -> None:
    from scenes.commands import variants

    variants.export(args)


def _import(args: argparse.Namespace) -> None:
    from scenes.commands import variants

    variants.import_(args)


def _read_save(path: Path) -> saves.Save:
    save = saves.read(path)
    if save.notice:
        to_stderr(f"ninefold: {save.notice}")
    return save


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} up, not {text!r}")
        return int(text)

    return whole_number


def _milliseconds(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text) or not 1 <= int(text) <= 3_600_000:
        raise argparse.ArgumentTypeError(f"must be whole milliseconds, from 1 to an hour, not {text!r}")
    return int(text)


def _players(text: str) -> list[str]:
    """Letter case matters only in MODULE:FUNCTION."""
    return [player.strip() if ":" in player else player.strip().lower() for player in text.split(",")]


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be KEY=VALUE, not {text!r}")
    return key.strip(), value


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[x×X](\d{3,4})", text)
    if not found or not all(180 <= int(side) <= 8192 for side in found.groups()):
        raise argparse.ArgumentTypeError(f"must be like 1280x720, each side 180 to 8192, not {text!r}")
    return int(found[1]), int(found[2])


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="ninefold", description="Tabletop games. With no command, opens the library.")
    parser.set_defaults(run=_library)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], what: str) -> argparse.ArgumentParser:
        each = commands.add_parser(name, help=what, description=what, allow_abbrev=False)
        each.set_defaults(run=run)
        return each

    play = command("play", _play, "start a game in a window")
    reopen = command("open", _open, "continue a saved game in a window")
    games = command("games", _games, "list the games and their options")
    simulate = command("simulate", _simulate, "have computer players play many games")
    compare = command("compare", _compare, "play two versions of a game's cards, and say what differs")
    strength = command("strength", _strength, "rank a game's cards, by giving them to players by lot")
    replay = command("replay", _replay, "play through a save and print what happened")
    screenshot = command("screenshot", _screenshot, "draw a save or a map to a PNG file")
    check = command("check", _check, "find what is wrong with a save, a map, cards or a variant")
    customise = command(
        "customise", _customise, "copy a game's board and cards for you to edit, and use them"
    )
    export = command(
        "export", _export, "write a game as a spreadsheet, a PDF to print, or a variant to share"
    )
    install = command("import", _import, "install a shared variant, or a spreadsheet of cards, and use it")

    lab = (simulate, compare, strength)
    for each in (play, *lab):
        players = PLAYERS if each is play else (*LEVELS, "MODULE:FUNCTION")
        each.add_argument("game", metavar="ID", help="see 'ninefold games'")
        each.add_argument(
            "--seats", type=_players, metavar="A,B,...", required=each is simulate, help=listed(players, "or")
        )
        each.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
        each.add_argument("--option", type=_option, action="append", default=[], metavar="K=V")
    simulate.add_argument("--games", type=_at_least(1), required=True, metavar="N")
    cards = "a cards.toml, a CSV, a .ninefold, a variant's name, or built-in"
    for each in (simulate, strength):
        each.add_argument("--cards", default="built-in", metavar="FILE", help=cards)
    for each in (play, export):
        each.add_argument("--cards", metavar="FILE", help=f"{cards}; default: the variant in use")
    for version in "ab":
        compare.add_argument(version, metavar=version.upper(), help=cards)
    compare.add_argument("--games", type=_at_least(1), default=400, metavar="N", help="of each; default: 400")
    strength.add_argument("--games", type=_at_least(1), default=1200, metavar="N", help="default: 1200")
    strength.add_argument(
        "--only",
        nargs="+",
        action="extend",
        default=[],
        metavar="CARD",
        help="rank only these, which is quicker",
    )
    for each in lab:
        each.add_argument(
            "--think", type=_milliseconds, metavar="MS", help="time for each decision of a hard player"
        )
        each.add_argument(
            "--jobs", type=_at_least(1), metavar="N", help="processes to use; default: every core"
        )
        each.add_argument("--report", type=Path, metavar="FILE.html", help="also write a page of charts")
    simulate.add_argument("--save-dir", type=Path, metavar="DIR", help="keep every game here")
    for each in (play, reopen):
        each.add_argument(
            "--phones", action="store_true", help="let phones hold the hands; prints where to join"
        )
        each.add_argument("--listen", metavar="HOST:PORT", help="default: this computer's address at home")
    for each in (reopen, replay):
        each.add_argument("save", type=Path, metavar="SAVE")
    for each in (games, *lab, replay):
        each.add_argument("--json", action="store_true", help="print JSON only")
    screenshot.add_argument("file", type=Path, metavar="SAVE|MAP")
    screenshot.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    screenshot.add_argument("--move", type=_at_least(0), metavar="N", help="after N moves; default: the last")
    screenshot.add_argument("--seat", type=_at_least(0), metavar="K", help="from 0; default: an onlooker")
    screenshot.add_argument("--size", type=_size, metavar="WxH", help="default: 1280x720, or a map's own")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument(
        "--game", metavar="ID", help="the game that a map or card file is for, if it is not clear"
    )
    for each in (customise, export):
        each.add_argument("game", metavar="ID")
    customise.add_argument("--name", default="My own", help="the variant to make, or to go back to")
    customise.add_argument("--off", action="store_true", help="go back to the built-in ones, keeping yours")
    export.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=".csv, .pdf or .ninefold"
    )
    export.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="for a PDF; default: a4"
    )
    export.add_argument("--name", help="what a shared variant is called when it is imported")
    install.add_argument("file", type=Path, metavar="FILE", help=".ninefold, .csv or .toml")
    install.add_argument("--name", help="what to call it, if not what it calls itself")
    install.add_argument("--replace", action="store_true", help="replace any variant of that name")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # a player's name may not fit the terminal's encoding
    try:
        with redirect_stdout(CheckedOutput(sys.stdout)) as output:
            args = _parser().parse_args(argv)
        check_home()
        # A window has no need of standard output, and a windowed program is given none.
        with redirect_stdout(sys.stdout if args.run in (_library, _play, _open) else output):
            args.run(args)
    except (OutputClosed, BrokenPipeError):  # whoever was reading has seen enough
        pass
    except BadInput as error:
        for message in error.args:  # a file may have several mistakes
            to_stderr(f"ninefold: {plain(str(message))}")
        return 2
    except ChildProcessError as error:
        to_stderr(f"ninefold: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        to_stderr(" ".join(["ninefold:", *crash_log.report(error).splitlines()]))
        return 1
    return 0


if __name__ == "__main__":
    if (
        getattr(sys, "frozen", False) and sys.argv[1:]
    ):  # in the packaged app, a worker process starts here too
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
