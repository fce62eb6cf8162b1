"""From a seating or a save to a table, with the player's own board and cards if they are in use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

import game
import maps
from game.errors import BadInput
from game.host import Host
from game.match import Match, Seating, fresh_seed
from game.storage import known_phones, roster, save_folder, saves
from scenes import games, own_files, rulebook
from scenes.app import App
from scenes.kit.game_scene import Cue
from scenes.menus import phones
from scenes.menus.pause import Pause
from scenes.menus.results import Results, WaysOn
from scenes.menus.unsaved_game import ask_if_unsaved
from scenes.phones.room import Room
from scenes.review.analysis import Analysis
from scenes.review.decisions import Decisions
from scenes.review.scene import Review
from scenes.table.scene import Table, TableMenus
from scenes.ui.dialog import Dialog

T = TypeVar("T")

_COUNTED_UP: WeakSet[Table] = WeakSet()  # the tables whose results have been seen once


def start(app: App, seating: Seating, cards: object = None, board: maps.Board | None = None) -> None:
    """The variant in use supplies the cards, and the board with its pictures, unless they are given."""

    def prepare(cards: object) -> None:
        own_files.draw_with(seating.game, board.pictures if board else own_files.pictures(seating.game))
        games.scene_for(seating.game).prepare(app, seating, cards, deal)

    def deal(cards: object) -> None:
        resume(app, save_folder.new_save(Match(seating, cards)), board)

    if cards is None:
        with_its_cards(app, seating.game, prepare)
    else:
        prepare(cards)


def teach(app: App, seating: Seating) -> None:
    """With the built-in cards, which the lesson was written for."""
    resume(app, save_folder.new_save(Match(seating)))


def resume(app: App, save: saves.Save, board: maps.Board | None = None) -> None:
    def go_on(board: maps.Board) -> None:
        sit_down(app, board, save)
        if not Room.of(app) and save.match.outcome() is None and known_phones.was_played_with(save.path):
            answers = (("Use phones", partial(phones.open_menu, app)), ("Not this time", None))
            text = "This game was being played with phones. Each gets its seat back when it is woken."
            app.push(Dialog(app, "Use phones again?", text, answers))

    if board:
        app.after_asking(partial(go_on, board))
    else:
        on_its_board(app, save.match, lambda its_board: app.after_asking(partial(go_on, its_board)))


def review(app: App, save: saves.Save) -> None:
    if save.match.outcome():
        on_its_board(
            app, save.match, lambda board: _open_review(app, board, Analysis(save.match, app.worker))
        )
    else:
        resume(app, save)


def open_file(app: App, path: Path, then: Callable[[App, saves.Save], None] = resume) -> None:
    if table := app.find(Table):  # the file may be its own
        table.host.autosave.save_now()
    try:
        save = saves.read(path)
    except BadInput as error:
        app.push(Dialog(app, "That game cannot be opened", f"{error}\n\nThe file has been left as it is."))
    else:
        save.match.set_seats(roster.open_file().value.up_to_date(save.match.seats))
        then(app, save)


def new_table(
    app: App, match: Match, save: saves.Save | None = None, board: maps.Board | None = None
) -> Table:
    """A table with its host and its menus. Without a `save`, the game is not kept."""
    host = Host(match, save, app.worker)
    menus = TableMenus(_open_pause, _open_results, _rematch, ask_if_unsaved)
    table = Table(app, host, board or maps.of(match.rules.id), menus)
    table.screen.coach.when_finished = partial(_offer_a_real_game, app, match.rules.id)
    if save and save.notice:
        table.warn(save.notice)
    elif mistakes := table.board.pictures.mistakes:
        table.warn(f"A picture is left out. {mistakes[0]}")
    return table


def sit_down(app: App, board: maps.Board, save: saves.Save) -> Table:
    """Close any other table without asking. Call it through `App.after_asking` if there may be one."""
    app.switch_to(table := new_table(app, save.match, save, board))
    return table


def _open_pause(table: Table) -> None:
    table.app.push(Pause(table.app, table.screen))


def _open_results(table: Table) -> None:
    look_back = partial(_open_review, table.app, table.board)
    decisions = partial(_open_decisions, table.app, table.board)
    same_deal = partial(_deal_again, table, table.match.same_deal)
    first_time = table not in _COUNTED_UP
    _COUNTED_UP.add(table)
    table.app.push(
        Results(table, WaysOn(table.rematch, same_deal, look_back, decisions), count_up=first_time)
    )


def _rematch(table: Table) -> None:
    _deal_again(table, partial(table.match.rematch, fresh_seed()))


def _deal_again(table: Table, deal: Callable[[], Match]) -> None:
    table.app.after_asking(lambda: sit_down(table.app, table.board, save_folder.new_save(deal())))


def _offer_a_real_game(app: App, game_id: str) -> None:
    text = (
        "Play on against the computer, or start a game with your own group. Whoever is new to it gets a "
        "short note on each kind of decision, so you need not explain it all. This game waits under "
        "Continue."
    )
    answers = (("Play on", None), ("Play with your group", partial(app.open_seating, game_id)))
    app.push(Dialog(app, "That was the lesson", text, answers))


def _open_decisions(app: App, board: maps.Board, analysis: Analysis) -> None:
    app.push(Decisions(app, analysis, board))


def _open_review(app: App, board: maps.Board, analysis: Analysis, at_move: int = 0) -> None:
    def play_on_from(earlier: Match) -> None:
        save = save_folder.new_save(earlier)
        save.name = f"{earlier.rules.title}, from move {earlier.move_count}"[: saves.LONGEST_NAME]
        table = sit_down(app, board, save)
        table.notifications.announce([Cue("shuffle", "A new game from here. The old one stays in History.")])

    scene = Review(app, analysis, board, lambda earlier: app.after_asking(partial(play_on_from, earlier)))
    if at_move:
        scene.go_to(at_move)
    app.push(scene)


def open_rulebook(app: App, game_id: str) -> None:
    """Away from a table, it shows the cards and pictures of the variant in use."""
    own_files.draw_with(game_id, own_files.pictures(game_id))
    with_its_cards(app, game_id, partial(rulebook.open_for, app, game.load(game_id)))


def with_its_cards(app: App, game_id: str, go_on: Callable[[object], object]) -> None:
    _own_or_built_in(app, "cards", lambda: own_files.cards(game_id), game.load(game_id).cards, go_on)


def on_its_board(app: App, match: Match, go_on: Callable[[maps.Board], object]) -> None:
    game_id = match.rules.id
    built_in = own_files.with_pictures(maps.of(game_id), own_files.pictures(game_id))
    _own_or_built_in(app, "board", lambda: own_files.board(game_id), built_in, go_on)


def _own_or_built_in(
    app: App, what: str, read: Callable[[], T], built_in: T, go_on: Callable[[T], object]
) -> None:
    try:
        own = read()
    except BadInput as error:
        answers = (
            (f"Use the built-in {what}", lambda: go_on(built_in)),
            ("Try again", lambda: _own_or_built_in(app, what, read, built_in, go_on)),
            ("Cancel", None),
        )
        app.push(Dialog(app, f"Your edited {what} cannot be used", str(error), answers))
    else:
        go_on(own)
