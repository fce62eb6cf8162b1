"""Before the deal, each person in turn chooses a preset or builds an empire."""

from collections.abc import Callable

from msgspec.structs import replace

from game.match import Seating
from game.rules.kings.pieces import Cards, Empire
from game.storage.last_seatings import LastSeatings
from game.storage.stored_file import StoredFile
from scenes.app import App
from scenes.games.kings.deck_builder import DeckBuilder
from scenes.games.kings.preset_chooser import PresetChooser


def prepare(app: App, seating: Seating, cards: Cards, deal: Callable[[Cards], None]) -> None:
    """People who have all chosen presets before keep them, unless two chose the same or one has gone."""
    if seating.options["decks"] != "preset":
        choose_empires(app, seating, cards, deal)
        return
    last, presets = StoredFile(LastSeatings), {preset.name: preset for preset in cards.presets}

    def keep_and_deal(chosen: Cards) -> None:
        names = [empire.name if empire else "" for empire in chosen.built] or [""] * len(seating.seats)
        if any(seat.person for seat in seating.seats):
            last.change(lambda kept: kept.keeping_choices(seating.game, seating.seats, names))
        deal(chosen)

    before = last.value.choices_of(seating.game, seating.seats) or []
    named = [name for name in before if name]
    usable = len(presets.keys() & named) == len(named)
    choose_empires(app, seating, cards, keep_and_deal, tuple(map(presets.get, before)) if usable else ())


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
