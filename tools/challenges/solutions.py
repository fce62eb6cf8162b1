"""The stored solutions, which the tests play. Each is the challenger's moves alone."""

import json
from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec

from game import catalogue
from game.challenge_match import ChallengeMatch
from game.challenges import Challenge
from game.seats import HUMAN, Seat
from game.state import Move
from tools import recordings


def _file(game_id: str) -> Path:
    return recordings.folder(game_id, "every_game/solutions") / f"{game_id}.json"


def read(game_id: str) -> dict[str, list[Move]]:
    """Return a game's solutions by challenge. One whose moves the game no longer has is left out."""
    path, solutions = _file(game_id), {}
    any_move = reduce(or_, catalogue.load(game_id).state_type.move_types)
    for challenge_id, moves in (json.loads(path.read_bytes()) if path.exists() else {}).items():
        try:
            solutions[challenge_id] = [msgspec.convert(move, any_move) for move in moves]
        except msgspec.ValidationError:
            continue
    return solutions


def write(game_id: str, solutions: Mapping[str, Sequence[Move]]) -> None:
    """It has a line for each move, so that a change can be read."""
    entries = []
    for challenge_id, moves in solutions.items():
        lines = ",\n".join(f"    {json.dumps(msgspec.to_builtins(move))}" for move in moves)
        entries.append(f'  "{challenge_id}": [\n{lines}\n  ]')
    _file(game_id).parent.mkdir(parents=True, exist_ok=True)
    _file(game_id).write_bytes(("{\n" + ",\n".join(entries) + "\n}\n").encode())


def begin(challenge: Challenge) -> ChallengeMatch:
    return ChallengeMatch(challenge, Seat("Solver", HUMAN))


def choices(match: ChallengeMatch) -> Sequence[Move]:
    """Return the challenger's moves. One that would make itself at the table is the only one."""
    legal = match.legal_moves()
    obvious = match.rules.obvious_move(match.view(match.to_act()), legal) if legal else None
    return [obvious] if obvious else legal


def play(match: ChallengeMatch, move: Move) -> None:
    """Make the challenger's move, and the rivals' answers to it."""
    match.play(move)
    while match.outcome() is None and not match.seats[match.to_act()].human:
        match.play(match.computer_move())


def stars_for(challenge: Challenge, moves: Sequence[Move]) -> int:
    """Return the stars that these moves earn, which is none unless they are legal and end the challenge."""
    match = begin(challenge)
    for move in moves:
        if move not in choices(match):
            return 0
        play(match, move)
    return match.standing().stars if match.outcome() else 0
