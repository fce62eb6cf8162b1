"""python -m tests.kit.killing ID N: kills the app N times in mid-game, and prints the moves each lost."""

import json
import os
import random
import signal
import sys
import time

import game
from game.storage import save_folder, saves
from scenes.menus import starting
from tests.kit.games import all_of, new_match
from tests.kit.sitting import Sitting


def play_until_killed(sitting, pipe):
    match, play = sitting.table.match, sitting.table.match.play

    def play_and_tell(*arguments):
        play(*arguments)
        os.write(pipe, b".")  # before it is saved

    match.play = play_and_tell
    while match.outcome() is None:
        sitting.table.host.play_for_whoever_acts(match.computer_move())
        sitting.app.paint()
    time.sleep(60)


def moves_lost(sitting, save, luck):
    before, (listening, telling) = save.match.move_count, os.pipe()
    if (child := os.fork()) == 0:
        try:
            play_until_killed(sitting, telling)
        finally:
            os._exit(1)
    os.close(telling)
    with open(listening, "rb", buffering=0) as pipe:  # noqa: PTH123
        told = pipe.read(1)
        time.sleep(luck.choice([luck.uniform(0, 0.01), luck.uniform(0, 0.15)]))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        told += pipe.readall()
    resumed = saves.read(save.path)
    assert resumed.notice is None
    assert not save_folder.unfinished()[1]
    return before + len(told) - resumed.match.move_count, resumed


def main(game_id, kills):
    luck, sitting, lost, save = random.Random(0), Sitting(), [], None
    while len(lost) < kills:
        if save is None or save.match.outcome():
            players = all_of("random", game.load(game_id).max_players)
            save = save_folder.new_save(new_match(game_id, players, seed=len(lost)))
            save.write()
        starting.resume(sitting.app, save)
        sitting.app.paint()
        behind, save = moves_lost(sitting, save, luck)
        lost.append(behind)
    print(json.dumps(lost))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
