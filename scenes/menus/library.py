"""The first screen: every game's box, and the games in progress."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from pygame import Surface

import game
from game.prose import counted
from game.storage.save_index import ListedGame
from scenes.app import App
from scenes.menus.box_cache import CachedBox
from scenes.ui.boxes import Box, Masthead, Slip
from scenes.ui.menu import HEADING, Control, Menu, Placed, game_key, stepped, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit, shown
from sprites.look import Look, Sized, picture
from sprites.stock import Tag
from sprites.type import Style
from sprites.units import Point
from sprites.widgets import ButtonLook, ChoiceLook, Panel

# The other menus are imported where they are used, so that the library appears sooner.

_BOXES = (30, 96, 880, 612)
_GAP = 22
_SLIPS_A_PAGE = 6
_SLIPS_X = 1096
_MOST_PROBLEMS = 4
_LONGEST_WAIT = 0.1  # seconds for a large folder to be scanned, before the library is drawn without it
_CARD_AT = (_SLIPS_X, 398)
_BEFORE_THE_CARD = 0.25  # seconds on a box, so that passing over it on the way to Continue changes nothing
_MINUTES = (None, 20, 30, 45, 60, 120)
_BUTTON_HELP = {"controls": "Controls (F1)", "quit": "Quit"}


class _Unsuitable(Sized, frozen=True):
    """A shade over a box, with the reason that its game does not suit this evening."""

    reason: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.NIGHT + "c4", 6)
        canvas.text(self.reason, (canvas.centre[0], canvas.size[1] / 3), Style(17, face="bold"), "centre")


class Library(Menu):
    def __init__(self, app: App, problems: Sequence[str] = ()) -> None:
        super().__init__(app)
        self._page = 0
        self._people: int | None = None  # how many are playing, and how long they have, once they have said
        self._minutes: int | None = None
        self._about: str | None = None  # the game whose card lies over Continue
        self._pointed_for = 0.0
        self._reported: set[str] = set()
        self._slip_pictures: list[Surface] = []
        self._saves = app.saves
        self._saves.wait(_LONGEST_WAIT)
        self._badges: dict[str, Look] = {}
        self._night_under_way = False
        self._problems_at_launch: Sequence[str] | None = problems  # until the first poll

    @property
    def _unfinished(self) -> list[ListedGame]:
        return self._saves.unfinished

    def uncovered(self) -> None:
        self.notice = None
        self._saves.refresh()
        self._check_page()
        self._report(self._count_stars())
        self._look_for_a_night()

    def _look_for_a_night(self) -> None:
        """Any trouble with its file is reported by the games night's own screen."""
        from game.storage.games_night import GamesNight
        from game.storage.stored_file import StoredFile

        self._night_under_way = StoredFile(GamesNight).value.next_round is not None

    def _count_stars(self) -> list[str]:
        """Make the badge of each game that has challenges. Returns any trouble with the file of stars."""
        from game import challenges
        from game.storage.challenge_stars import StarFiles
        from game.storage.roster import Roster
        from game.storage.stored_file import StoredFile
        from scenes.ui.stars import StarsBadge

        files, people = StarFiles(), StoredFile(Roster).value
        self._badges = {
            game_id: StarsBadge.of(files.value.ranking(people, game_id))
            for game_id in game.ids()
            if challenges.files(game_id)
        }
        return [files.problem.removesuffix(".")] if files.problem else []

    def poll(self) -> bool:
        if self._problems_at_launch is not None:  # the first frame has not waited for the stars
            self._report([*self._problems_at_launch, *self._count_stars()])
            self._problems_at_launch = None
            self._look_for_a_night()
            return True
        if changed := self._saves.poll(self._on_this_page):
            self._check_page()
            self._report()
        return changed

    @property
    def _on_this_page(self) -> list[ListedGame]:
        first = self._page * _SLIPS_A_PAGE
        return self._unfinished[first : first + _SLIPS_A_PAGE]

    def _check_page(self) -> None:
        """Make sure that the page exists, and that each slip on it says what its file says now."""
        self._page = max(0, min(self._page, self._pages() - 1))
        while self._saves.recheck(each.file_name for each in self._on_this_page):
            self._page = max(0, min(self._page, self._pages() - 1))

    def _report(self, others_found: Sequence[str] = ()) -> None:
        news = [each for each in (*others_found, *self._saves.problems) if each not in self._reported]
        if not news:
            return
        self._reported.update(news)
        lines = [f"{problem}." for problem in news[:_MOST_PROBLEMS]]
        if others := len(news) - len(lines):
            lines.append(f"{counted(others, 'other file')} cannot be read either.")
        self.notice = "\n".join([*lines, "Nothing has been changed or deleted."])

    def back(self) -> None:
        self.notice = None

    @property
    def _pointed_game(self) -> str | None:
        by_keys = self.app.inputs.last_used in ("keyboard", "gamepad")
        key = self._hovered or (self.focused if by_keys else None)
        return next((game_id for game_id in game.ids() if game_key(game_id) == key), None)

    @property
    def busy(self) -> bool:
        return self._about != self._pointed_game

    def update(self, seconds: float) -> None:
        self._pointed_for = self._pointed_for + seconds if self.busy else 0
        on_another_control = self._pointed_game is None and self._hovered is not None
        if self._pointed_for >= _BEFORE_THE_CARD or on_another_control:
            self._about, self._pointed_for = self._pointed_game, 0

    def interrupted(self) -> None:
        super().interrupted()
        self._about = None

    def draw(self) -> list[Blit]:
        blits, lens = super().draw(), self.lens
        # A picture that is still held outlives the emptying of the caches, so a return from a table is quick.
        self._slip_pictures = [picture(Slip.of(each), lens.scale) for each in self._on_this_page]
        return blits + [shown(look, at, lens) for look, at in self._over_the_controls()]

    def _over_the_controls(self) -> Iterator[Placed]:
        width, centres = places()
        for game_id, at in zip(game.ids(), centres, strict=True):
            if reason := self._why_unsuitable(game_id):
                yield _Unsuitable(CachedBox(game_id, width).size(), reason), at
        if self._about:
            from scenes.menus.game_facts import GameCard

            yield GameCard(self._about), _CARD_AT
        if (key := self._hovered or self.focused) in _BUTTON_HELP:
            yield Tag(_BUTTON_HELP[key]), (1212, 86)

    def _why_unsuitable(self, game_id: str) -> str | None:
        """Computers make up the numbers, so no group is too small."""
        if self._people and self._people > game.load(game_id).max_players:
            return f"Seats only {game.load(game_id).max_players}"
        if self._minutes and self._minutes < game.load(game_id).minutes:
            return f"Takes {game.load(game_id).minutes} minutes"
        return None

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Masthead(), (156, 52)),
            (Panel((328, 600)), _CARD_AT),
            words("Continue", (950, 108), 200, HEADING),
        ]
        if not self._unfinished:
            empty = "Every game is saved as you play. Any that you leave unfinished will wait for you here."
            if self._saves.scanning:
                empty = "Looking through your saved games…"
            placed.append(words(empty, (950, 152), 290, Style(15, theme.QUIET)))
        return placed

    def controls(self) -> list[Control]:
        width, centres = places()
        controls = [
            Control(game_key(game_id), CachedBox(game_id, width), at, partial(self._choose, game_id))
            for game_id, at in zip(game.ids(), centres, strict=True)
        ]
        for game_id, (x, y) in zip(game.ids(), centres, strict=True):
            if badge := self._badges.get(game_id):
                at = x + (width - badge.size()[0]) / 2 - 6, y - CachedBox(game_id, width).size()[1] / 2 + 20
                controls.append(
                    Control(f"challenges-{game_id}", badge, at, partial(self._open_challenges, game_id))
                )
        for row, each in enumerate(self._on_this_page):
            y, resume = 188 + 83 * row, partial(self._continue, each)
            more = ButtonLook("", "dots-three-vertical-bold", width=26, height=30)
            controls.append(Control(f"continue-{row}", Slip.of(each), (_SLIPS_X, y), resume))
            controls.append(
                Control(f"more-{row}", more, (_SLIPS_X + 129, y + 17), partial(self._look_at, each))
            )
        if self._pages() > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {self._pages()}", 296)
            controls.append(Control("page", pager, (_SLIPS_X, 669), step=self._turn_page))
        return controls + self._header()

    def _header(self) -> list[Control]:
        app = self.app
        people = ChoiceLook(f"{self._people} playing" if self._people else "How many?", 146)
        minutes = ChoiceLook(f"{self._minutes} minutes" if self._minutes else "How long?", 146)
        night = ButtonLook("Games night", "moon-stars", width=144)
        if self._night_under_way:
            night = ButtonLook("Resume night", "moon-stars", "strong", 144)
        buttons = (
            ("night", night, 726, app.open_games_night),
            ("people", ButtonLook("People", "users", width=104), 856, self._open_people),
            ("history", ButtonLook("History", "trophy", width=108), 986, self._open_history),
            ("settings", ButtonLook("Settings", "gear", width=114), 1103, self._open_settings),
            ("controls", ButtonLook("", "question-mark-bold", width=44), 1188, app.show_help),
            ("quit", ButtonLook("", "power", width=44), 1238, app.quit),
        )
        return [
            Control("how-many", people, (409, 52), step=self._step_people),
            Control("how-long", minutes, (561, 52), step=self._step_minutes),
            *(Control(key, look, (x, 52), act) for key, look, x, act in buttons),
        ]

    def _step_people(self, by: int) -> None:
        most = max(game.load(each).max_players for each in game.ids())
        self._people = stepped([None, *range(1, most + 1)], self._people, by)

    def _step_minutes(self, by: int) -> None:
        self._minutes = stepped(_MINUTES, self._minutes, by)

    def _open_people(self) -> None:
        from scenes.menus.people import PeopleMenu

        self.app.push(PeopleMenu(self.app))

    def _open_settings(self) -> None:
        from scenes.menus.settings import Settings

        self.app.push(Settings(self.app))

    def _open_history(self) -> None:
        from scenes.menus import starting
        from scenes.menus.history import History

        self.app.push(History(self.app, partial(starting.open_file, self.app, then=starting.review)))

    def _pages(self) -> int:
        return ceil(len(self._unfinished) / _SLIPS_A_PAGE)

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages()
        self._check_page()

    def _continue(self, saved: ListedGame) -> None:
        self.app.open_file(saved.path)
        if not self.app.scene.overlay:  # it opened, and once it is played it will be the first
            self._page = 0

    def _choose(self, game_id: str) -> None:
        from scenes.menus.seating import SeatingMenu

        self.app.push(SeatingMenu(self.app, game.load(game_id), self._people))

    def _open_challenges(self, game_id: str) -> None:
        from scenes.menus.challenges import ChallengeMenu

        self.app.push(ChallengeMenu(self.app, game_id))

    def _look_at(self, saved: ListedGame) -> None:
        from scenes.menus.saved_game import SavedGame

        self.app.push(SavedGame(self.app, saved))


def places() -> tuple[int, list[Point]]:
    """The width of a box, and where each lies."""
    left, top, width, height = _BOXES
    count = len(game.ids())
    columns = ceil(count**0.5)
    rows = ceil(count / columns)
    centres = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = (columns - min(columns, count - row * columns)) / 2
        centres.append((left + width * (column + indent + 0.5) / columns, top + height * (row + 0.5) / rows))
    return int(min(width / columns - _GAP, (height / rows - _GAP * 0.7 - Box.SIDE) / 0.6)), centres
