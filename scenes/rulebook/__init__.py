"""Each game's rulebook, which is its page under docs/games set as a book."""

from game.ruleset import AnyRules
from scenes.app import App


def open_for(app: App, rules: AnyRules, cards: object) -> None:
    from scenes.rulebook.book import Rulebook  # the Markdown parser takes a while to load

    app.push(Rulebook(app, rules, cards))
