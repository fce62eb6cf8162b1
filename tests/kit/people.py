"""People to test with, and games that they have finished."""

from functools import reduce

from msgspec.structs import replace

from game.lab.simulation import play_out
from game.match import Match, Seating
from game.seats import PLAYERS, Seat, default_name
from game.storage import history, roster, save_folder
from game.storage.roster import Roster


def enrol(*names):
    """Put these people on the list, and return it."""
    file = roster.open_file()
    file.change(lambda people: reduce(Roster.adding, names, people))
    return file.value


def seats_of(players):
    """`players` is like 'Ann,Bo,easy'. Anybody with a name joins the list of people."""
    names = players.split(",")
    people = enrol(*(name for name in names if name not in PLAYERS))
    return tuple(
        Seat(default_name(number, name), name) if name in PLAYERS else people.named(name).seat
        for number, name in enumerate(names)
    )


def played_to_the_end(match):
    """Play every seat at random, and leave the seats as they were."""
    seats = match.seats
    match.set_seats([replace(seat, player="random") for seat in seats])
    play_out(match).set_seats(seats)
    return match


def finished_game(game_id, players, seed=1):
    return played_to_the_end(Match(Seating(game_id, seats_of(players), seed)))


def keep(match):
    save = save_folder.new_save(match)
    save.write()
    return save.path


def finished_results():
    return history.results((each.label for each in history.finished()), roster.open_file().value)


def finish_at_the_table(sitting):
    """Play out the game on the table, and wait for its results."""
    played_to_the_end(sitting.table.match)
    sitting.policy.after_undo_or_reseat()
    sitting.table.host.announce_change()
    sitting.wait_until(lambda: sitting.scene is not sitting.table)
