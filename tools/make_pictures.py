"""Draws the rulebooks' pictures for their pages under docs/games: python -m tools.make_pictures [ID ...]

The app draws them afresh, so it does not need these files.
"""

import sys

import pygame

import game
from scenes import games
from scenes.rulebook import figures
from scenes.rulebook.markdown import PAGES
from sprites import theme
from sprites.look import drawing


def main() -> None:
    folder = PAGES / "pictures"
    folder.mkdir(exist_ok=True)
    for game_id in sys.argv[1:] or game.ids():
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
