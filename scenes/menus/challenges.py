"""Choosing a challenge: who is playing, every game with their stars in it, and one game's challenges."""

from functools import partial

import pygame

import game
from game import challenges
from game.challenge_match import ChallengeMatch
from game.challenges import STARS, Challenge
from game.errors import BadInput
from game.seats import LONGEST_NAME
from game.storage import roster
from game.storage.challenge_stars import StarFiles
from game.storage.roster import Person
from maps import Board
from scenes.app import App
from scenes.menus import starting
from scenes.menus.challenge_sheets import Briefing, ChallengePause, Verdict, WaysOn
from scenes.menus.people_picker import PeoplePicker
from scenes.menus.unsaved_game import ask_if_unsaved
from scenes.table.challenge_table import ChallengeTable
from scenes.table.scene import TableMenus
from scenes.ui.dialog import Dialog
from scenes.ui.menu import HEADING, TITLE, Control, Menu, Placed, game_key, words
from scenes.ui.stars import paint_star
from scenes.ui.text_field import Field
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.type import Style, first_lines
from sprites.widgets import ButtonLook, FieldLook, Panel

_TOP, _HEIGHT = 96, 560  # of both panels
_LEFT, _WIDTH = 410, 820  # of the list of challenges
_QUIET = Style(14, theme.QUIET)


class _GameRow(Sized, frozen=True):
    game: str
    stars: int
    most: int
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), y = canvas.size, canvas.centre[1]
        canvas.box(canvas.rect, theme.RAISED if self.chosen else theme.NIGHT, 8)
        if self.chosen:
            canvas.box(canvas.rect, None, 8, theme.GOLD, 1.5)
        canvas.art(f"{self.game}/cover", (5, 5, 64, height - 10), 5)
        canvas.text(game.load(self.game).title, (79, y - 9), Style(15, face="bold"), width=width - 88)
        paint_star(canvas, (86, y + 11), 14, self.stars > 0)
        canvas.text(f"{self.stars} of {self.most}", (98, y + 11), Style(13, theme.QUIET))
        canvas.box((166, y + 8, width - 178, 6), theme.PANEL, 3)
        if self.stars:
            canvas.box((166, y + 8, (width - 178) * self.stars / self.most, 6), theme.GOLD, 3)


class _ChallengeRow(Sized, frozen=True):
    number: int
    challenge: Challenge
    stars: int

    def paint(self, canvas: Canvas) -> None:
        (width, height), y, terms = canvas.size, canvas.centre[1], self.challenge.terms
        canvas.box(canvas.rect, theme.RAISED, 10, theme.EDGE)
        canvas.disc((34, y), 19, theme.GOLD if self.stars else theme.NIGHT, theme.EDGE)
        canvas.text(
            str(self.number), (34, y), Style(20, theme.INK if self.stars else theme.TEXT, "bold"), "centre"
        )
        lines = first_lines(terms.twist, _QUIET, width - 220, most=2) if height > 80 else []
        top = y - 10 - 9 * len(lines)
        canvas.text(terms.title, (68, top - 2), Style(20, theme.GOLD, "title"))
        canvas.text(terms.goals[0].text, (68, top + 20), Style(15, face="bold"))
        canvas.paragraph("\n".join(lines), (68, top + 30), width - 218, _QUIET)
        for star in range(STARS):
            paint_star(canvas, (width - 110 + 38 * star, y - 9), 32, star < self.stars)
        canvas.text(self.challenge.length, (width - 72, y + 22), _QUIET, "centre")


class ChallengeMenu(Menu):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._stars, self._people = StarFiles(), roster.open_file(app.saves.games)
        self._picker = PeoplePicker((274, 33, 656, 38), 4, 1, self._choose_person)
        self._new_name = Field(LONGEST_NAME)
        self._most = {each: len(challenges.files(each)) * STARS for each in game.ids()}
        last, listed = self._people.value.with_id(self._stars.value.challenger), self._people.value.listed
        self._person = last if last in listed else next(iter(listed), None)
        self._first = self._person  # they lead the row of people, so that they are never on a later page
        self._turn_to(game_id)
        self.notice = self.notice or self._stars.problem or self._people.problem
        self.focused = self._first_unfinished() if self._person else "new"

    def _turn_to(self, game_id: str) -> None:
        """A challenge that cannot be read is named, and the others can still be played."""
        self._game, self._challenges = game_id, list[Challenge]()
        for challenge_id in challenges.files(game_id):
            try:
                self._challenges.append(challenges.load(game_id, challenge_id))
            except BadInput as error:
                self.notice = f"{error}."

    def _earned(self, game_id: str) -> dict[str, int]:
        return self._stars.value.of(self._person, game_id) if self._person else {}

    def _first_unfinished(self) -> str | None:
        earned = self._earned(self._game)
        first = min(self._challenges, key=lambda each: earned.get(each.id, 0) > 0, default=None)
        return f"challenge-{first.id}" if first else None

    def scenery(self) -> list[Placed]:
        placed = [
            words("Challenges", (34, 24), 240, TITLE),
            (Panel((350, _HEIGHT)), (205, _TOP + _HEIGHT / 2)),
            (Panel((_WIDTH + 40, _HEIGHT)), (_LEFT + _WIDTH / 2, _TOP + _HEIGHT / 2)),
            words(game.load(self._game).title, (_LEFT, _TOP + 12), _WIDTH, HEADING),
        ]
        if self._person is None:
            placed.append(words("Type your name, so that your stars are kept:", (590, 42), 350, Style(16)))
        if ranking := self._stars.value.ranking(self._people.value, self._game):
            line = "  ·  ".join(f"{person.name} {count}" for person, count in ranking)
            everybody = first_lines(f"Stars in this game:  {line}", Style(15), _WIDTH, most=1)
            placed.append(words(everybody[0], (_LEFT, 676), _WIDTH + 2, Style(15)))
        return placed

    def controls(self) -> list[Control]:
        new_name = FieldLook(self._new_name.text, "A new person's name", 230, self.focused == "new")
        people = sorted(self._people.value.listed, key=lambda person: person != self._first)
        return [
            *self._challenge_rows(),
            *self._game_rows(),
            *self._picker.controls(people, [self._person.id] if self._person else []),
            Control("new", new_name, (1060, 52), field=self._new_name),
            Control("add", ButtonLook("Add", width=68, height=38), (1216, 52), self._add_person),
            Control("back", ButtonLook("Library", "arrow-left-bold", width=130), (95, 686), self.back),
        ]

    def _game_rows(self) -> list[Control]:
        games = [game_id for game_id, most in self._most.items() if most]
        pitch, controls = min(64, (_HEIGHT - 16) / len(games)), []
        for row, game_id in enumerate(games):
            stars = self._stars.value.total(self._person, game_id) if self._person else 0
            look = _GameRow((330, pitch - 5), game_id, stars, self._most[game_id], game_id == self._game)
            at = 205, _TOP + 8 + pitch * (row + 0.5)
            controls.append(Control(game_key(game_id), look, at, partial(self._turn_to, game_id)))
        return controls

    def _challenge_rows(self) -> list[Control]:
        pitch, earned = (_HEIGHT - 62) / max(5, len(self._challenges)), self._earned(self._game)
        return [
            Control(
                f"challenge-{each.id}",
                _ChallengeRow((_WIDTH, pitch - 7), row + 1, each, earned.get(each.id, 0)),
                (_LEFT + _WIDTH / 2, _TOP + 52 + pitch * (row + 0.5)),
                partial(self._start, each),
            )
            for row, each in enumerate(self._challenges)
        ]

    def key(self, key: int, mods: int) -> None:
        if key == pygame.K_RETURN and self.focused == "new" and self.app.inputs.last_used != "gamepad":
            self.notice = None
            self._add_person()
        else:
            super().key(key, mods)

    def _choose_person(self, person: Person) -> None:
        self._person = person
        self._stars.choose_challenger(person.id)

    def _add_person(self) -> bool:
        """A name that is on the list already chooses that person. Returns whether anybody was chosen."""
        name = " ".join(self._new_name.text.split())
        try:
            if self._people.value.named(name) is None:
                self._people.value.check_free(name)
        except BadInput as error:
            self.notice, self.focused = str(error) if name else "Type your name first.", "new"
            return False
        self._people.change(lambda people: people.adding(name))
        if person := self._people.value.named(name):
            self._first = person
            self._choose_person(person)
        self._new_name.text, self.focused = "", self._first_unfinished()
        return True

    def _start(self, challenge: Challenge) -> None:
        """A name that has been typed, but not yet added, is whoever plays."""
        if (self._person is None or self._new_name.text.strip()) and not self._add_person():
            return
        assert self._person is not None
        start(self.app, challenge.rules.id, challenge.id, self._person)


def start(app: App, game_id: str, challenge_id: str, person: Person, briefing: bool = True) -> None:
    """It has the built-in cards, which it was set with, and the player's own board if that is in use."""
    try:
        match = ChallengeMatch(challenges.load(game_id, challenge_id), person.seat)
    except BadInput as error:
        app.push(Dialog(app, "That challenge cannot be played", str(error)))
        return
    ids = list(challenges.files(game_id))
    later = ids[ids.index(challenge_id) + 1 :]
    ways_on = WaysOn(
        again=partial(start, app, game_id, challenge_id, person, briefing=False),
        following=partial(start, app, game_id, later[0], person) if later else None,
        to_the_list=lambda: app.switch_to(ChallengeMenu(app, game_id)),
    )

    def brief(table: ChallengeTable, with_hint: bool) -> None:
        app.push(Briefing(table, ways_on, with_hint))

    def sit_down(board: Board) -> None:
        menus = TableMenus(
            pause=lambda _: app.push(ChallengePause(table, ways_on)),
            results=lambda _: app.push(Verdict(table, ways_on)),
            rematch=lambda _: ways_on.again(),
            ask_if_unsaved=ask_if_unsaved,
        )
        table: ChallengeTable = ChallengeTable(app, match, board, menus, brief)
        app.switch_to(table)
        if briefing:
            table.sprite_set.settle()  # a table stands still under a menu
            brief(table, with_hint=False)

    starting.on_its_board(app, match, sit_down)
