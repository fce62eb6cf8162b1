"""Opens the window and runs the app in it."""

import os
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game import catalogue
from game.errors import BadInput
from game.match import Seating
from game.storage import crash_log, preferences, save_folder
from game.storage.saves import Save
from scenes import sdl, window_placement
from scenes.app import App
from scenes.menus import box_cache
from scenes.menus.library import Library
from scenes.ui import backgrounds
from scenes.ui.dialog import Dialog
from scenes.ui.text_field import Field
from scenes.window_placement import WindowPlacement
from sprites import images
from sprites.frame_pacer import FRAME_PACER

if TYPE_CHECKING:
    from maps import Board
    from scenes.phones.addresses import Listener

USUAL_SIZES = window_placement.USUAL_SIZES


def run(
    game: Save | Seating | None = None,
    phones: "Listener | None" = None,
    cards: object = None,
    board: "Board | None" = None,
) -> None:
    """Start in the library, or with a saved game, or with a new one. `phones` is where they can join.

    A new game is played with `cards` and on `board`. The variant in use supplies whichever is not given.
    """
    placement = WindowPlacement()
    try:
        window = open_window(placement=placement)
        app = assemble(window)
        app.window_changed = partial(placement.follow, window)
        if game is None:
            _show_library(app)  # first, as finding the devices and loading the table's code take a while
        from scenes.menus import starting

        app.speaker.switch_on()
        app.inputs.gamepads.switch_on()
        with closing(app):
            if phones:
                from scenes.phones.room import Room

                print(Room(app, phones).link, flush=True)
            if isinstance(game, Seating):
                starting.start(app, game, cards, board)
            elif game:
                starting.resume(app, game)
            if phones:
                from scenes.menus.phones import open_menu

                open_menu(app)
            _run_past_errors(app)
    finally:
        placement.keep()
        FRAME_PACER.stop()
        pygame.quit()


def assemble(window: pygame.Window) -> App:
    _try_packages()
    app = App(window)
    FRAME_PACER.start()
    app.open_file = partial(_open_file, app)
    app.open_seating = partial(_open_seating, app)
    app.open_games_night = partial(_open_games_night, app)
    app.show_help = partial(_toggle_help, app)
    app.write_in = partial(_write_in, app)
    wanted, problem = preferences.load()
    app.adopt(wanted)
    save_folder.delete_stale_drafts()
    problems = [f"{problem}. The usual settings are in use"] if problem else []
    app.push(Library(app, [*problems, *(each[0].upper() + each[1:] for each in catalogue.problems())]))
    return app


def _try_packages() -> None:
    """Leave out any installed game whose scene or cover fails, before the library offers it."""
    for package in catalogue.packages():
        from scenes import games

        with suppress(BadInput):
            games.scene_for(package.game_id)
            with catalogue.trying(package):
                images.illustration(f"{package.game_id}/cover", (5, 3))


def _show_library(app: App) -> None:
    """Draw the first frame, sharing its pictures between two threads."""
    backgrounds.sketch_ahead(app.size)
    if library := app.find(Library):
        box_cache.unpack_ahead([control.look for control in library.controls()], library.lens.scale)
    pygame.event.pump()
    app.present()


# What the library does not need for its first frame is imported when it is used.


def _toggle_help(app: App) -> None:
    from scenes.menus.controls_help import Help

    Help.toggle(app)


def _write_in(app: App, field: Field) -> None:
    from scenes.menus.on_screen_keyboard import OnScreenKeyboard

    app.push(OnScreenKeyboard(app, field))


def _open_file(app: App, path: Path) -> None:
    from game.storage import card_files
    from scenes.menus import starting

    if path.suffix.lower() in (*card_files.SUFFIXES, *card_files.WORKBOOKS):
        from scenes.menus.studio import transfers

        transfers.install(app, path)
    else:
        starting.open_file(app, path)


def _open_seating(app: App, game_id: str) -> None:
    from scenes.menus.seating import SeatingMenu

    app.after_asking(lambda: app.switch_to(SeatingMenu(app, catalogue.load(game_id))))


def _open_games_night(app: App) -> None:
    from scenes.menus import games_night

    app.after_asking(partial(games_night.open_menu, app))


def _run_past_errors(app: App) -> None:
    from scenes.table.scene import Table

    while app.running:
        try:
            app.run()
        except Exception as error:
            if app.find(_Apology) or isinstance(app.scene, Library):
                raise  # there is no safer screen to fall back on
            table = app.find(Table)
            message = crash_log.report(error, table.host.autosave.rescue() if table else None)
            print("ninefold:", *message.splitlines(), file=sys.stderr)
            app.go_home()
            app.push(_Apology(app, "Something went wrong", message))


class _Apology(Dialog):
    pass


def open_window(
    size: tuple[int, int] | None = None, placement: WindowPlacement | None = None
) -> pygame.Window:
    """Open a window of exactly this size, or else one that fits the screen, where it was last left."""
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform not in ("win32", "darwin") and not os.environ.get("SDL_VIDEODRIVER"):
        choose_desktop()
    try:
        pygame.display.init()
        if size:
            window = pygame.Window("Ninefold", size, resizable=True, allow_high_dpi=True)
        else:
            window = (placement or WindowPlacement()).open("Ninefold")
    except pygame.error as error:
        raise BadInput(f"there is no display to open a window on ({error})") from error
    window.minimum_size = window_placement.SMALLEST
    window.set_icon(images.illustration("frame/mark", (128, 128)))
    return window


def choose_desktop() -> None:
    """Left to itself, SDL falls back on a window that nobody can see."""
    desktops = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
    drivers = [driver for driver, variable in desktops.items() if os.environ.get(variable)]
    if not drivers:
        raise BadInput("there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set)")
    os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
    if drivers == ["x11"]:  # X takes the surface as it is; going through OpenGL only adds a copy
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def opening_size() -> tuple[int, int]:
    """Return the size of the window on a first launch."""
    return window_placement.first_place(sdl.usable_screens()[0]).size
