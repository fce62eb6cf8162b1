"""The speed of the rules, and of opening a save."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

import game
from game.match import Match, Seating
from game.seats import seats_for
from game.state import Move
from game.storage import saves
from tools.benchmark import Row

_ROUNDS, _SECONDS = 5, 0.3
_RANDOM_GAMES = 1000


def _random_game(game_id: str, seed: int) -> list[Move]:
    state, pick, made = game.load(game_id).start(2, seed), random.Random(seed).choice, []
    while legal := state.legal_moves():
        made.append(pick(legal))
        state.apply(made[-1])
    return made


def _dominoes() -> Callable[[int], Sequence[object]]:
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401  (importing it registers it)

    dominoes = pyspiel.load_game("python_block_dominoes")

    def random_game(seed: int) -> list[int]:
        state, pick, made = dominoes.new_initial_state(), random.Random(seed).choice, []
        while not state.is_terminal():
            if state.is_chance_node():  # every tile is as likely
                state.apply_action(pick(state.chance_outcomes())[0])
            else:
                made.append(pick(state.legal_actions()))
                state.apply_action(made[-1])
        return made

    return random_game


def _rate(play: Callable[[int], Sequence[object]]) -> float:
    """Whole games are timed, the deal included, and only the players' moves are counted."""
    moves, start, seeds = 0, time.process_time(), count()
    while (taken := time.process_time() - start) < _SECONDS:
        moves += len(play(next(seeds)))
    return moves / taken


def moves_a_second(ids: Sequence[str]) -> Iterator[Row]:
    dominoes, ratios = _dominoes(), []
    for game_id in ids:
        pairs = [(_rate(partial(_random_game, game_id)), _rate(dominoes)) for _ in range(_ROUNDS)]
        ours, theirs = map(median, zip(*pairs, strict=True))
        ratios.append(ours / theirs)
        detail = f"{ours:,.0f} a second against {theirs:,.0f}"
        yield Row(f"random moves ÷ dominoes, {game_id}", ours / theirs, 1.5, detail, at_most=False)
    yield Row("random moves ÷ dominoes, median", median(ratios), 4, "", at_most=False)


def opening_saves(ids: Sequence[str]) -> Iterator[Row]:
    for game_id in ids:
        lengths = sorted((len(_random_game(game_id, seed)), seed) for seed in range(_RANDOM_GAMES))
        (usual, usual_seed), (most, longest_seed) = lengths[_RANDOM_GAMES // 2], lengths[-1]
        ratio = (_opening(game_id, longest_seed) / most) / (_opening(game_id, usual_seed) / usual)
        yield Row(
            f"opening, a move, longest ÷ median, {game_id}", ratio, 1.5, f"{most} moves against {usual}"
        )


def _opening(game_id: str, seed: int) -> float:
    match = Match(Seating(game_id, seats_for(["random"] * 2), seed))
    for move in _random_game(game_id, seed):
        match.play(move)
    with tempfile.TemporaryDirectory() as folder:
        save = saves.Save(match, Path(folder, "game.json"))
        save.write()
        times = []
        for _ in range(_ROUNDS):
            start = time.process_time()
            saves.read(save.path)
            times.append(time.process_time() - start)
    return median(times)
