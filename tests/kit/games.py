"""Games to test with: every way to set one up, and random walks through it."""

import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import game
from game.ai.worker import Job, Worker
from game.chance import Chance
from game.match import Match, Seating
from game.options import HouseRule
from game.seats import seats_for

ROOT = Path(__file__).parents[2]

every_game = pytest.mark.parametrize("rules", [game.load(each) for each in game.ids()], ids=game.ids())


class HastyWorker(Worker):
    """Does each job at once, with no time to think, so that a test need not wait for another process."""

    def start(self, work):
        job = Job(work)
        job.finish(work(lambda: True))
        return job


class PatientWorker(HastyWorker):
    """Does each job at once, and never calls it off."""

    def start(self, work):
        return super().start(lambda _: work(lambda: False))


def setups(rules):
    """Every player count with every combination of options, and the house rules all off or all on."""
    house_rules = [option.key for option in rules.options if isinstance(option, HouseRule)]
    others = {option.key: option.choices for option in rules.options if option.key not in house_rules}
    for players in range(rules.min_players, rules.max_players + 1):
        for values in product(*others.values()):
            for turned_on in (False, True) if house_rules else (False,):
                yield players, dict(zip(others, values, strict=True)) | dict.fromkeys(house_rules, turned_on)


def extremes(rules):
    """The fewest players with default options, and the most with every option changed."""
    every = list(setups(rules))
    return [every[0], every[-1]]


def walk(state, seed):
    """Play at random to the end. Yields each move just before it is made."""
    chance = Chance.seeded(seed)
    while state.outcome() is None:
        move = chance.pick(state.legal_moves())
        yield move
        state.play(move)


def positions(rules, every=1):
    """A copy of the state, and the move that follows, all through a game of each extreme."""
    for seed, (players, options) in enumerate(extremes(rules)):
        state = rules.start(players, seed, **options)
        for number, move in enumerate(walk(state, seed)):
            if number % every == 0:
                yield players, state.copy(), move


def new_match(game_id, players, seed=1, free_take_backs=False, origin=None, **options):
    """`players` is like 'human,normal'."""
    seating = Seating(game_id, seats_for(players.split(",")), seed, options, free_take_backs)
    return Match(seating, origin=origin)


def all_of(player, count):
    return ",".join([player] * count)


def play_on(match, moves):
    """Make the first legal move so many times."""
    for _ in range(moves):
        match.play(match.legal_moves()[0])
    return match


def run_python(*arguments, env=None):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=120, check=False
    )
