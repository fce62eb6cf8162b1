"""From a seating to a table."""

import game
from game import shelf
from game.match import Match, Seating
from scenes import games
from scenes.app import App
from scenes.table.scene import Table
from scenes.trouble import as_bad_input


def start(app: App, seating: Seating) -> None:
    def deal(cards: object) -> None:
        match = Match(seating, cards)
        with as_bad_input():
            app.switch_to(Table(app, match, shelf.new_save(match)))

    games.scene_for(seating.game).prepare(app, seating, game.load(seating.game).cards, deal)
