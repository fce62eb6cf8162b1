"""`hard` must go on beating `normal`. The benchmark measures by how much, and in each game."""

import game
from game.ai.effort import Effort
from game.lab.simulation import play_out
from tests.kit.games import new_match

DEALS = 4  # of each game, and each is played with `hard` in either seat
BRIEF = Effort(steps=100)  # counted in steps, so the games are the same on every machine


def test_hard_wins_clearly_more_games_than_normal():
    wins = {game_id: [0, 0] for game_id in game.ids()}
    for game_id, tally in wins.items():
        for seed in range(DEALS):
            for hard, players in enumerate(("hard,normal", "normal,hard")):
                for winner in play_out(new_match(game_id, players, seed), BRIEF).outcome().winners:
                    tally[winner != hard] += 1
    by_hard, by_normal = map(sum, zip(*wins.values(), strict=True))
    assert by_hard >= 1.4 * by_normal, wins
