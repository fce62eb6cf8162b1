"""The first release's computer players, run from git history in a process of their own."""

import atexit
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec

import game
from game.ai.effort import Effort
from game.match import Match, Seating
from game.options import as_saved
from game.outcome import Outcome
from game.seats import seats_for
from tools.app import ROOT

_COMMIT = "99cec8c"

# This runs inside the first release, so it uses that release's names.
_SERVER = """
import functools, json, operator, sys, time
import msgspec
from game import simulation
from game.effort import Effort
from game.match import Match, Seating
from game.players import seats_for

def deal(game_id, levels, seed):
    global match
    match = Match(Seating(game_id, seats_for(levels), seed))
    return match.seating.options

def answer(moves, seconds):
    kinds = functools.reduce(operator.or_, match.rules.state_type.move_types)
    for move in moves:
        match.play(msgspec.convert(move, kinds))
    return msgspec.to_builtins(match.computer_move(effort=Effort(seconds)))

def time_game(game_id, levels, number):
    start = time.process_time()
    simulation.play_out(Match(simulation.seating(game_id, levels, 1, {}, number)))
    return time.process_time() - start

for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(globals()[name](*arguments)), flush=True)
"""


@cache
def source() -> Path:
    """A folder with the first release's `game` package. Workers that are started later share it."""
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    archive = subprocess.run(["git", "archive", _COMMIT, "game"], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder.name, filter="data")
    return Path(folder.name)


@cache
def _server(for_process: int) -> "subprocess.Popen[str]":
    """Each worker has its own, which ends when the worker does."""
    command = [sys.executable, "-c", _SERVER]
    return subprocess.Popen(command, cwd=source(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _ask(*request: object) -> Any:
    server = _server(os.getpid())
    assert server.stdin is not None
    assert server.stdout is not None
    print(json.dumps(request), file=server.stdin, flush=True)
    return json.loads(server.stdout.readline())


@cache
def _cards(game_id: str) -> object:
    return game.load(game_id).read_cards(source() / "game" / "rules" / game_id / "cards.toml")


def seconds_for_a_game(game_id: str, levels: Sequence[str], number: int) -> float:
    """The processor time that the first release's lab takes over game `number` of the series with seed 1."""
    seconds: float = _ask("time_game", game_id, levels, number)
    return seconds


def play_against(game_id: str, level: str, seed: int, new_seat: int, seconds: float) -> Outcome:
    """Play the first release's player of this level, in a game for two under its rules and cards."""
    rules, levels = game.load(game_id), [level, level]
    options = as_saved(rules.options, _ask("deal", game_id, levels, seed))
    match = Match(Seating(game_id, seats_for(levels), seed, options), _cards(game_id))
    kinds, told = reduce(or_, rules.state_type.move_types), 0
    while (outcome := match.outcome()) is None:
        if match.to_act() == new_seat:
            match.play(match.computer_move(effort=Effort(seconds)))
        else:
            untold, told = match.moves[told:], match.move_count
            match.play(msgspec.convert(_ask("answer", msgspec.to_builtins(untold), seconds), kinds))
    return outcome
