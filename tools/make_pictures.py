"""Draws each game's pictures: python -m tools.make_pictures [ID ...]

Those of a rulebook go beside its page. The app draws them afresh, so it does not need these files. The
picture of a table in mid-play goes with the game's art, for the library and the seating screen.
"""

import sys

import pygame

import game
from game.lab.simulation import play_out
from game.match import Match, Seating
from game.seats import seats_for
from scenes import games
from scenes.app import App
from scenes.menus import starting
from scenes.menus.game_facts import table_picture_file
from scenes.rulebook import figures
from scenes.rulebook.markdown import page_file
from sprites import theme
from sprites.look import drawing

_MOST_PLAYERS = 4  # with more, the pieces are too small to make out
_PART_PLAYED = 0.6
_TABLE_WIDTH = 940  # pixels: twice as wide as the seating screen shows it


def table_in_mid_play(game_id: str) -> pygame.Surface:
    players = min(game.load(game_id).max_players, _MOST_PLAYERS)
    match = play_out(Match(Seating(game_id, seats_for(["normal"] * players), seed=2)))
    match = match.rewound(int(match.move_count * _PART_PLAYED))
    app = App(pygame.Surface((1920, 1080)))
    table = starting.new_table(app, match)
    table.pose_for(match.to_act())
    app.push(table)
    app.paint()
    board = app.screen.subsurface(table.camera.viewport)
    return pygame.transform.smoothscale_by(board, _TABLE_WIDTH / board.width)


def main() -> None:
    for game_id in sys.argv[1:] or game.ids():
        folder = page_file(game_id).with_name("pictures")
        folder.mkdir(exist_ok=True)
        pygame.image.save(table_in_mid_play(game_id), table_picture_file(game_id))
        for old in folder.glob(f"{game_id}-*"):
            old.unlink()
        for name, figure in games.scene_for(game_id).figures(game.load(game_id).cards).items():
            drawn = drawing(figures.look_of(game_id, figure, (760, 500)), 1)
            paper = pygame.Surface(drawn.size)
            paper.fill(theme.PAPER)
            paper.blit(drawn)
            pygame.image.save(paper, folder / f"{game_id}-{name}.jpg")


if __name__ == "__main__":
    main()
