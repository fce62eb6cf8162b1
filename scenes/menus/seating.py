"""Before a game: who sits where, and which options are on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.match import Seating, fresh_seed
from game.options import HouseRule, Option, Setting
from game.prose import counted
from game.ruleset import AnyRules
from game.seats import HUMAN, LONGEST_NAME, PLAYERS, Seat, default_name, described
from scenes import games, own_files, rulebook
from scenes.app import App
from scenes.menus import phones, starting
from scenes.menus.house_rules import HouseRules
from scenes.phones.gatherings import Gathering
from scenes.phones.room import Room
from scenes.ui.boxes import Box
from scenes.ui.dialog import Answer, Dialog
from scenes.ui.menu import Control, Menu, Placed, stepped, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import Tag, Token, Words
from sprites.type import Style
from sprites.widgets import ButtonLook, ChoiceLook, FieldLook, Panel

_TAKE_BACKS = Option(
    "take_backs",
    "Take-backs",
    "Fair undo stops at a reveal, a roll or another's move. Free goes all the way.",
    {False: "Fair", True: "Free"},
)
_OPEN_HANDS = Option(
    "open_hands",
    "Hands",
    "Open hands need no curtain, for children and teaching. Computers never look.",
    {False: "Secret", True: "Open"},
)
_PLAYER_DESCRIPTIONS = {
    HUMAN: "People share this screen. A curtain keeps each one's secrets.",
    "easy": "An easy computer makes a beginner's slips.",
    "normal": "A normal computer plays sensibly, but does not look far ahead.",
    "hard": "A hard computer thinks ahead for about a second a turn. It never sees your cards.",
    "random": "A random computer makes any move that the rules allow.",
}
_ON_A_PHONE = ButtonLook("On a phone · free it", "check-bold", "strong", 200, 38)
_PHONE_ASLEEP = ButtonLook("Phone asleep · free it", "device-mobile-slash", "plain", 200, 38)
_LEFT, _RIGHT = 560, 1206
_SEATS_TOP, _SEAT_HEIGHT, _OPTION_HEIGHT = 122, 46, 50
_FOOT = 616
_HEADING = Style(24, theme.GOLD, "title")


@dataclass
class _Chair:
    player: str
    name: Field


class _EmptyChair(Sized, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, None, 8, theme.RAISED)
        canvas.icon("plus-bold", (16, 19), 14, theme.QUIET)
        canvas.text("Add a player", (42, 19), Style(14, theme.QUIET))


class SeatingMenu(Menu, Gathering):
    always_open = True

    def __init__(self, app: App, rules: AnyRules) -> None:
        super().__init__(app, focused="start")
        self._rules, self.game = rules, rules.id
        self._invitation = phones.Invitation(self, (270, 50))
        self._on_phones: Mapping[int, bool] = {}
        self._scene = games.scene_for(rules.id)
        self._count = max(2, rules.min_players)
        self._chairs = [
            _Chair(HUMAN if seat == 0 else "normal", Field(LONGEST_NAME)) for seat in range(rules.max_players)
        ]
        self._chair = min(1, rules.max_players - 1)  # the one whose player is described
        every_option = (*rules.options, _TAKE_BACKS, _OPEN_HANDS)
        self._options = [option for option in every_option if not isinstance(option, HouseRule)]
        self._house_rules = [option for option in every_option if isinstance(option, HouseRule)]
        self._settings: dict[str, Setting] = {option.key: option.default for option in every_option}

    # Phones can take the chairs

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(chair.name.text.strip() or default_name(seat, chair.player), chair.player)
            for seat, chair in enumerate(self._chairs[: self._count])
        )

    def seats_on_offer(self) -> Sequence[int]:
        """Every chair, a computer's too, and the next empty one."""
        return range(min(self._count + 1, self._rules.max_players))

    def may_rename(self, seat: int) -> bool:
        return True

    def seat_person(self, seat: int, name: str) -> None:
        self._count, self._chairs[seat].player = max(self._count, seat + 1), HUMAN
        self._chairs[seat].name.text = name or self._chairs[seat].name.text

    def show_phones(self, connected: Mapping[int, bool]) -> None:
        self._on_phones = connected

    # What is shown

    def _box_or_invitation(self) -> list[Placed]:
        if room := Room.of(self.app):
            return [(Panel((470, 410)), (270, 235)), *self._invitation.scenery(room)]
        blurb = Words(self._rules.blurb, Style(19, theme.TEXT, "italic"), 420)
        return [(Box(self._rules, 440), (270, 190)), (blurb, (270, 400))]

    def _phone_controls(self) -> list[Control]:
        if room := Room.of(self.app):
            return self._invitation.controls(room)
        look = ButtonLook("Use phones", "device-mobile", width=160)
        return [Control("phones", look, (790, 70), partial(phones.switch_on, self.app))]

    def scenery(self) -> list[Placed]:
        rules = self._rules
        placed: list[Placed] = [
            *self._box_or_invitation(),
            (Words(rules.credit, Style(14, theme.QUIET), 360), (270, 548)),
            (Panel((700, 660)), (883, 360)),
            words("Players", (_LEFT, 54), 200, _HEADING),
            words("Options", (_LEFT, self._option_y(0) - 62), 200, _HEADING),
        ]
        placed.append(
            words(
                _PLAYER_DESCRIPTIONS[self._chairs[self._chair].player],
                (_LEFT, 630),
                400,
                Style(14, theme.QUIET),
            )
        )
        if own_files.in_use(rules.id):
            placed.append(
                (
                    Tag("Your own board and cards are in use", "paint-brush", theme.GOLD, theme.INK, 14),
                    (270, 598),
                )
            )
        for seat in range(self._count):
            y: float = _SEATS_TOP + seat * _SEAT_HEIGHT
            placed.append((Token(self._scene.emblem(seat, self._count)), (_LEFT + 16, y)))
            role = self._scene.role(seat, self._count) or f"Seat {seat + 1}"
            placed.append((Words(role, Style(14, theme.QUIET), 110, "left"), (_LEFT + 97, y)))
        for row, option in enumerate(self._options):
            y = self._option_y(row)
            placed.append(words(option.label, (_LEFT, y - 19), 470, Style(15, face="bold")))
            placed.append(words(option.help, (_LEFT, y + 1), 480, Style(13, theme.QUIET)))
        return placed + self._in_short(self._option_y(len(self._options)) - 12)

    def _in_short(self, top: float) -> list[Placed]:
        """Lay out as much of the game's summary as there is room for below `top`."""
        placed: list[Placed] = []
        y = top + 40
        for heading, text in self._rules.summary:
            look, at = words(text, (_LEFT + 134, y), _RIGHT - _LEFT - 134, Style(14))
            if y + look.size()[1] > _FOOT:
                break
            placed += [words(heading, (_LEFT, y), 130, Style(14, theme.QUIET, "bold")), (look, at)]
            y += look.size()[1] + 3
        return [words("In short", (_LEFT, top), 200, _HEADING), *placed] if placed else []

    def controls(self) -> list[Control]:
        controls = []
        if self._rules.min_players < self._rules.max_players:
            count = ChoiceLook(counted(self._count, "player"), 200)
            controls.append(Control("count", count, (_RIGHT - 100, 70), step=self._step_count))
        for seat, chair in enumerate(self._chairs[: self._count]):
            y, key = _SEATS_TOP + seat * _SEAT_HEIGHT, f"name-{seat}"
            field = FieldLook(chair.name.text, default_name(seat, chair.player), 276, self.focused == key)
            player = ChoiceLook(described(chair.player), 200)
            controls.append(Control(key, field, (_RIGHT - 350, y), field=chair.name))
            if seat in self._on_phones and (room := Room.of(self.app)):
                ticked = _ON_A_PHONE if self._on_phones[seat] else _PHONE_ASLEEP
                controls.append(Control(f"free-{seat}", ticked, (_RIGHT - 100, y), partial(room.free, seat)))
            else:
                controls.append(
                    Control(f"player-{seat}", player, (_RIGHT - 100, y), step=partial(self._swap, chair))
                )
        for seat in range(self._count, self._rules.max_players):
            empty, row_at = _EmptyChair((_RIGHT - _LEFT, 38)), (883, _SEATS_TOP + seat * _SEAT_HEIGHT)
            controls.append(Control(f"empty-{seat}", empty, row_at, self._add_player))
        for row, option in enumerate(self._options):
            choice = ChoiceLook(option.choices[self._settings[option.key]], 156)
            at = (_RIGHT - 78, self._option_y(row))
            controls.append(Control(option.key, choice, at, step=partial(self._step_option, option)))
        return [
            *controls,
            Control(
                "start", ButtonLook("Start the game", "play", "strong", 220, 46), (1096, 648), self._start
            ),
            *self._house_rule_controls(),
            *self._phone_controls(),
            *self._ways_to_learn(),
            Control(
                "own", ButtonLook("Make it yours", "paint-brush", width=180), (400, 668), self._own_files
            ),
            Control("back", ButtonLook("Library", "arrow-left-bold", width=130), (115, 668), self.back),
        ]

    def _house_rule_controls(self) -> list[Control]:
        if not self._house_rules:
            return []
        count_on = sum(1 for house_rule in self._house_rules if self._settings[house_rule.key])
        label = f"{counted(count_on, 'house rule')} on" if count_on else "House rules"
        look = ButtonLook(label, "house", "strong" if count_on else "plain", 190, 34)
        return [Control("house_rules", look, (_RIGHT - 95, self._option_y(0) - 47), self._choose_house_rules)]

    def _choose_house_rules(self) -> None:
        self.app.push(HouseRules(self.app, self._house_rules, self._settings))

    def _ways_to_learn(self) -> list[Control]:
        book = ButtonLook("Rulebook", "book-open-text", width=160, height=46)
        if self._scene.tutorial is None:
            return [Control("guide", book, (270, 484), self._guide)]
        lesson = ButtonLook("Learn by playing", "graduation-cap", "strong", 210, 46)
        teach = partial(starting.teach, self.app, self._scene.tutorial.seating(self._rules.id))
        return [Control("learn", lesson, (184, 484), teach), Control("guide", book, (381, 484), self._guide)]

    def _option_y(self, row: int) -> float:
        return _SEATS_TOP + self._rules.max_players * _SEAT_HEIGHT + 58 + row * _OPTION_HEIGHT

    def _step_count(self, by: int) -> None:
        least = max(self._rules.min_players, 1 + max(self._on_phones, default=0))
        self._count = stepped(range(least, self._rules.max_players + 1), self._count, by)

    def _add_player(self) -> None:
        self.focused = f"player-{self._count}"
        self._step_count(1)

    def _swap(self, chair: _Chair, by: int) -> None:
        chair.player = stepped(PLAYERS, chair.player, by)
        self._chair = next(seat for seat, each in enumerate(self._chairs) if each is chair)

    def _step_option(self, option: Option, by: int) -> None:
        self._settings[option.key] = stepped(list(option.choices), self._settings[option.key], by)

    def _guide(self) -> None:
        rulebook.open_for(self.app, self._rules, self._rules.cards)

    def _own_files(self) -> None:
        game_id = self._rules.id
        where = f"{own_files.folder(game_id)}\n\nOpen board.tmx in Tiled, and cards.toml in any text editor."
        if not own_files.exist(game_id):
            text = f"This game's board and cards can be copied for you to edit, into\n{where}"
            change: Answer = ("Copy them", partial(own_files.copy_out, game_id))
        else:
            using = own_files.in_use(game_id)
            text = f"Your board and cards are {'in use' if using else 'switched off'}. They are in\n{where}"
            change = (
                f"Switch them {'off' if using else 'on'}",
                partial(own_files.switch, game_id, not using),
            )
        self.app.push(Dialog(self.app, "Make it yours", text, (change, ("Close", None))))

    def _start(self) -> None:
        seats = self.seats
        names = [seat.name for seat in seats]
        if shared := next((name for name in names if names.count(name) > 1), None):
            self.notice = f"Two players are called {shared}. Give each a name of their own."
            return
        options = dict(self._settings)
        take_backs, open_hands = bool(options.pop(_TAKE_BACKS.key)), bool(options.pop(_OPEN_HANDS.key))
        seating = Seating(self._rules.id, seats, fresh_seed(), options, take_backs, open_hands=open_hands)
        starting.start(self.app, seating)
