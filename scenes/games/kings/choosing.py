"""Before the deal, each person in turn chooses a preset or builds an empire."""

from collections.abc import Callable

from msgspec.structs import replace

from game.match import Seating
from game.rules.kings.pieces import Cards, Empire
from scenes.app import App
from scenes.games.kings.deck_builder import DeckBuilder
from scenes.games.kings.preset_chooser import PresetChooser


def choose_empires(
    app: App,
    seating: Seating,
    cards: Cards,
    deal: Callable[[Cards], None],
    earlier: tuple[Empire | None, ...] = (),
) -> None:
    """Ask the first seat that is not in `earlier`, or deal if all are. None stands for a preset by lot."""
    seats, decks = seating.seats, seating.options["decks"]
    if decks == "random" or len(earlier) == len(seats):
        deal(replace(cards, built=earlier if any(earlier) else ()))
        return

    def next_seat(empire: Empire | None) -> None:
        choose_empires(app, seating, cards, deal, (*earlier, empire))

    free = [preset for preset in cards.presets if preset not in earlier]
    if not seats[len(earlier)].human:
        next_seat(None)
    elif decks == "built":
        app.push(DeckBuilder(app, cards, seats, len(earlier), next_seat))
    elif len(free) > 1:
        app.push(PresetChooser(app, cards, seats, earlier, next_seat))
    else:
        next_seat(None)
