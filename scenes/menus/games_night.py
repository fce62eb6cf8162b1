"""A games night: choosing its group and its games, and the running table between its games."""

from functools import partial

from msgspec.structs import replace

import game
from game.prose import counted, listed
from game.seats import Seat, default_name, described
from game.storage import history, roster
from game.storage.games_night import GamesNight
from game.storage.history import LADDER
from game.storage.last_seatings import USUAL_COMPUTER, LastSeatings, still_here
from game.storage.roster import Person
from game.storage.save_index import ListedGame
from game.storage.stored_file import StoredFile
from scenes.app import App
from scenes.menus import starting, table_options
from scenes.menus.night_looks import Champion, GameTile, RunningTable
from scenes.menus.people import PeopleMenu
from scenes.menus.people_picker import PeoplePicker
from scenes.ui.boxes import Box
from scenes.ui.dialog import Dialog
from scenes.ui.emblems import emblems_of
from scenes.ui.menu import HEADING, TITLE, Control, Menu, Placed, game_key, stepped, words
from sprites import theme
from sprites.stock import Words
from sprites.type import Style
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_QUIET = Style(15, theme.QUIET)
_SCORING = "Each game gives a point for every player you finish ahead of, and one more for winning."
_LEAST_PLAYERS = _LEAST_GAMES = 2
_MOST_COMPUTERS = 3
_BACK = ButtonLook("Library", "arrow-left-bold", width=130)


def open_menu(app: App) -> None:
    """Show the night that is under way, or else plan one."""
    app.saves.refresh()
    app.saves.wait()
    night = StoredFile(GamesNight)
    app.switch_to(RunningNight(app, night) if night.value.rounds else NightPlanner(app, night))


class NightPlanner(Menu):
    def __init__(self, app: App, night: StoredFile[GamesNight]) -> None:
        super().__init__(app)
        self._night = night
        self._people = roster.open_file(app.saves.games)
        self._picker = PeoplePicker((54, 156, 372, 322), 2, 7, self._invite)
        group = still_here(StoredFile(LastSeatings).value.group, self._people.value)
        self._invited = [seat.person for seat in group if seat.person]
        self._computers, self._level = 0, USUAL_COMPUTER
        self._games: list[str] = []
        self.notice = night.problem or self._people.problem

    def uncovered(self) -> None:
        self._people.read_again()

    @property
    def _players(self) -> list[Seat]:
        by_id = {person.id: person for person in self._people.value.listed}
        people = [by_id[each].seat for each in self._invited if each in by_id]
        numbers = range(len(people), len(people) + self._computers)
        return people + [Seat(default_name(number, self._level), self._level) for number in numbers]

    def _why_not(self, game_id: str) -> str:
        rules, count = game.load(game_id), max(len(self._players), _LEAST_PLAYERS)
        return "" if rules.min_players <= count <= rules.max_players else f"For {rules.player_range}"

    @property
    def _programme(self) -> list[str]:
        return [each for each in self._games if not self._why_not(each)]

    def scenery(self) -> list[Placed]:
        hours, minutes = divmod(sum(game.load(each).minutes for each in self._programme), 60)
        length = " ".join(filter(None, (f"{hours} h" if hours else "", f"{minutes} min" if minutes else "")))
        summary = f"{counted(len(self._programme), 'game')}, about {length}." if length else ""
        placed: list[Placed] = [
            words("Games night", (34, 28), 400, TITLE),
            (Words(_SCORING, Style(17, theme.QUIET, "italic"), 760, "right"), (864, 56)),
            (Panel((420, 560)), (240, 376)),
            (Panel((780, 560)), (860, 376)),
            words("Who is playing?", (56, 108), 380, HEADING),
            words("Which games, and in what order?", (494, 108), 600, HEADING),
            (Words(summary, Style(17), 400, "right"), (810, 686)),
        ]
        if not self._people.value.listed:
            placed.append(words("Nobody is on the list of people yet.", (56, 156), 370, _QUIET))
        return placed

    def controls(self) -> list[Control]:
        app, programme = self.app, self._programme
        computers = ChoiceLook(
            counted(self._computers, "computer") if self._computers else "No computers", 183
        )
        add = ButtonLook("Add somebody", "user-plus", width=372, height=38)
        controls = [
            *self._picker.controls(self._people.value.listed, self._invited),
            Control("people", add, (240, 562), lambda: app.push(PeopleMenu(app))),
            Control("computers", computers, (145.5, 614), step=self._step_computers),
        ]
        if self._computers:
            level = ChoiceLook(described(self._level), 183)
            controls.append(Control("level", level, (334.5, 614), step=self._step_level))
        columns = 3 if len(game.ids()) <= 9 else 4
        width, height = 744 / columns, 486 / -(-len(game.ids()) // columns)
        for place, game_id in enumerate(game.ids()):
            number = programme.index(game_id) + 1 if game_id in programme else None
            tile = GameTile((width - 12, height - 12), game_id, number, self._why_not(game_id))
            at = (488 + width * (place % columns + 0.5), 154 + height * (place // columns + 0.5))
            controls.append(Control(game_key(game_id), tile, at, partial(self._choose, game_id)))
        return [
            *controls,
            Control("begin", ButtonLook("Begin the night", "play", "strong", 220), (1140, 686), self._begin),
            Control("back", _BACK, (95, 686), self.back),
        ]

    def _invite(self, person: Person) -> None:
        _toggle(self._invited, person.id)

    def _choose(self, game_id: str) -> None:
        if self._why_not(game_id):
            rules = game.load(game_id)
            self.notice = f"{rules.title} is for {rules.player_range} players, not {len(self._players)}."
        else:
            _toggle(self._games, game_id)

    def _step_computers(self, by: int) -> None:
        self._computers = stepped(range(_MOST_COMPUTERS + 1), self._computers, by)

    def _step_level(self, by: int) -> None:
        self._level = stepped(LADDER, self._level, by)

    def _begin(self) -> None:
        players, programme = self._players, self._programme
        if len(players) < _LEAST_PLAYERS or not players[0].human:
            self.notice = "A games night needs at least two players, and one of them must be a person."
        elif len(programme) < _LEAST_GAMES:
            self.notice = "Choose at least two games."
        else:
            self._night.change(lambda _: GamesNight.planned(players, programme))
            if self._night.problem:  # every game's result passes through the file
                self.notice = f"The night cannot be kept. {self._night.problem}"
            else:
                self.app.switch_to(RunningNight(self.app, self._night))


class RunningNight(Menu):
    def __init__(self, app: App, night: StoredFile[GamesNight]) -> None:
        super().__init__(app)
        self._file = night
        for each in app.saves.finished if night.value.next_round is not None else ():
            if night.value.rounds[night.value.next_round or 0].is_played_in(each.label):
                # The app was closed between the game's last move and its results.
                night.change(partial(GamesNight.with_result, label=each.label))
        self._roster = roster.open_file(app.saves.games).value
        self._players = self._roster.up_to_date(night.value.players)
        self._emblems = emblems_of(self._players)
        self._under_way = self._save_of_the_next_round()
        self.notice = night.problem
        self.focused = "back" if self._night.next_round is None else "play"
        if self._night.next_round is None:
            app.speaker.play("victory")

    @property
    def _night(self) -> GamesNight:
        return self._file.value

    def _save_of_the_next_round(self) -> ListedGame | None:
        if (number := self._night.next_round) is None:
            return None
        round_ = self._night.rounds[number]
        return next((each for each in self.app.saves.unfinished if round_.is_played_in(each.label)), None)

    def scenery(self) -> list[Placed]:
        night, number = self._night, self._night.next_round
        names = tuple(seat.name for seat in self._players)
        table = RunningTable(night, names, self._emblems)
        placed: list[Placed] = [
            words("Games night", (34, 28), 400, TITLE),
            (table, (430, 96 + table.size()[1] / 2)),
            words(_SCORING, (34, 108 + table.size()[1]), 790, _QUIET),
            (Panel((400, 560)), (1050, 376)),
        ]
        if number is None:
            champions = night.leaders
            title = f"{listed(names[each] for each in champions)} {'is' if len(champions) == 1 else 'are'}"
            title += " the champion" if len(champions) == 1 else " the champions"
            emblems = tuple(self._emblems[each] for each in champions)
            return [
                *placed,
                (Champion((360, 440), title, emblems, night.standings[champions[0]]), (1050, 336)),
            ]
        rules = game.load(night.rounds[number].game)
        return [
            *placed,
            words(f"Game {number + 1} of {len(night.rounds)}", (876, 112), 340, HEADING),
            (Box(rules, 348), (1050, 280)),
            (Words(rules.blurb, Style(18, theme.TEXT, "italic"), 348), (1050, 460)),
        ]

    def controls(self) -> list[Control]:
        back = Control("back", _BACK, (95, 686), self.back)
        if (number := self._night.next_round) is None:
            another = ButtonLook("Plan another night", "moon-stars", "strong", 348, 48)
            return [Control("another", another, (1050, 606), self._plan_another), back]
        play = ButtonLook("Continue it" if self._under_way else "Play it", "play", "strong", 348, 48)
        return [
            Control("play", play, (1050, 606), partial(self._play, number)),
            Control("end", ButtonLook("End the night here", width=190), (1155, 686), self._ask_to_end),
            back,
        ]

    def _play(self, number: int) -> None:
        """With the options that the game had last time, and notes for whoever has never finished it."""
        if self._under_way:
            self.app.open_file(self._under_way.path)
            return
        round_, last = self._night.rounds[number], StoredFile(LastSeatings)
        rules = game.load(round_.game)
        old_hands = history.who_has_played(rules.id, self.app.saves.finished, self._roster)
        in_order = [self._players[player] for player in self._night.order_in(number)]
        seats = [replace(seat, newcomer=seat.human and seat.name not in old_hands) for seat in in_order]
        settings = last.value.settings_for(rules.id, table_options.every_option(rules))
        last.change(lambda before: replace(before, group=self._players))
        starting.start(self.app, table_options.seating(rules, seats, round_.seed, settings))

    def _ask_to_end(self) -> None:
        text = (
            "The games that have been finished decide the champion. One that is under way stays in Continue."
        )
        self.app.push(Dialog(self.app, "End the night?", text, (("Play on", None), ("End it", self._end))))

    def _end(self) -> None:
        self._file.change(GamesNight.ended_here)
        open_menu(self.app)

    def _plan_another(self) -> None:
        """This night stays in the file until the next one begins."""
        self.app.switch_to(NightPlanner(self.app, self._file))


def _toggle(chosen: list[str], item: str) -> None:
    if item in chosen:
        chosen.remove(item)
    else:
        chosen.append(item)
