"""Every challenge can be solved, against the computer players as they are now."""

import pytest

import game
from game import challenges
from tools.challenges import solutions

EVERY = [(game_id, each) for game_id in game.ids() for each in challenges.files(game_id)]


@pytest.mark.parametrize(("game_id", "challenge_id"), EVERY)
def test_its_stored_solution_earns_three_stars(game_id, challenge_id):
    moves = solutions.read(game_id).get(challenge_id, [])
    stars = solutions.stars_for(challenges.load(game_id, challenge_id), moves)
    assert stars == 3, f"run 'python -m tools.challenges solve {game_id}'"
