"""Before a game: who sits where, and which options are on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from msgspec.structs import replace

import game
import maps
from game import catalogue, deals
from game.deals import Deal
from game.errors import BadInput
from game.match import fresh_seed
from game.options import HouseRule, Option
from game.prose import counted
from game.ruleset import AnyRules
from game.seats import HUMAN, Seat, default_name, described
from game.storage import history, roster, variants
from game.storage.last_seatings import LastSeatings, Setup
from game.storage.roster import Person
from game.storage.stored_file import StoredFile
from scenes import games
from scenes.app import App
from scenes.kit.tutorial import Tutorial
from scenes.menus import phones, starting, table_options
from scenes.menus.chairs import Chair, Chairs
from scenes.menus.deal_code import DealCodeMenu
from scenes.menus.game_facts import InShort, Introduction
from scenes.menus.house_rules import HouseRules
from scenes.menus.people_picker import PeoplePicker
from scenes.phones.gatherings import Gathering
from scenes.phones.room import Room
from scenes.ui.menu import HEADING, Control, Menu, Placed, stepped, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import Tag, Token, Words
from sprites.type import Style
from sprites.units import Point
from sprites.widgets import ButtonLook, ChoiceLook, FieldLook, Panel

_PLAYER_DESCRIPTIONS = {
    HUMAN: "People share this screen. A curtain keeps any secrets.",
    "easy": "An easy computer makes a beginner's slips.",
    "normal": "A normal computer plays sensibly, but does not look far ahead.",
    "hard": "A hard computer thinks ahead for about a second a turn. It never sees your cards.",
    "random": "A random computer makes any move that the rules allow.",
}
_ON_A_PHONE = ButtonLook("On a phone · free it", "check-bold", "strong", 184, 38)
_PHONE_ASLEEP = ButtonLook("Phone asleep · free it", "device-mobile-slash", "plain", 184, 38)
_NOBODY_YET = "Type each player's name below. From then on, seating them is one click."
_FRESH, _TODAY, _FROM_A_CODE = "Shuffled afresh", "Deal of the day", "From a code"

_LEFT, _RIGHT = 560, 1206
_SEATS_TOP, _ROW = 204, 43
_FOOT = 612
_QUIET = Style(14, theme.QUIET)


class _EmptyChair(Sized, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, None, 8, theme.RAISED)
        canvas.icon("plus-bold", (16, 19), 14, theme.QUIET)
        canvas.text("Add a player", (42, 19), _QUIET)


class SeatingMenu(Menu, Gathering):
    """It starts as it was last time, or with so many `people` if the library was told a number."""

    always_open = True

    def __init__(self, app: App, rules: AnyRules, people: int | None = None) -> None:
        super().__init__(app, focused="start")
        self._rules, self.game = rules, rules.id
        self._scene = games.scene_for(rules.id)
        self._invitation = phones.Invitation(self, (270, 44))
        self._on_phones: Mapping[int, bool] = {}
        self._wants_notes: dict[str, bool] = {}  # by name, for those who have said
        self._read_saves()
        self._read_variants()
        columns = 4 if len(self._people.value.listed) <= 8 else 5
        self._picker = PeoplePicker((_LEFT, 98, _RIGHT - _LEFT, 74), columns, 2, self._seat_or_unseat)
        self._last = StoredFile(LastSeatings)
        seats = self._last.value.seats_for(rules, self._people.value, people)
        self._chairs = Chairs(seats, rules.min_players, rules.max_players)
        every_option = table_options.every_option(rules)
        self._options = [option for option in every_option if not isinstance(option, HouseRule)]
        self._house_rules = [option for option in every_option if isinstance(option, HouseRule)]
        self._settings = self._last.value.settings_for(rules.id, every_option)
        self._deal = _FRESH
        self._friends_deal: Deal | None = None
        self.notice = self._people.problem or self._last.problem
        self._polls = 0

    def _read_saves(self) -> None:
        self._people = roster.open_file(self.app.saves.games)
        self._old_hands = history.who_has_played(self.game, self.app.saves.finished, self._people.value)

    def _read_ahead(self) -> None:
        """Read the cards and the board while the seats are being chosen, so that Start has less to do."""
        with suppress(BadInput):  # Start says what is wrong
            _ = self._rules.cards, maps.of(self.game)

    def poll(self) -> bool:
        self._polls += 1
        if self._polls == 2:  # the first comes before this menu has been drawn
            self._read_ahead()
        if scanned := self.app.saves.scanning and self.app.saves.poll():
            self._read_saves()
        return scanned

    # Phones can take the chairs

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._chairs.seats(self._people.value)

    def seats_on_offer(self) -> Sequence[int]:
        """Every chair, a computer's too, and the next empty one."""
        return range(min(len(self._chairs) + 1, self._rules.max_players))

    def may_rename(self, seat: int) -> bool:
        return True

    def name_of(self, person: str) -> str | None:
        found = self._people.value.with_id(person)
        return found.name if found else None

    def seat_person(self, seat: int, name: str) -> None:
        self._chairs.resize(max(len(self._chairs), seat + 1))
        chair = self._chairs.chairs[seat]
        chair.unnamed_player, chair.field.text = HUMAN, name or chair.field.text

    def show_phones(self, connected: Mapping[int, bool]) -> None:
        self._on_phones = self._chairs.on_phones = connected

    # What is shown

    def scenery(self) -> list[Placed]:
        seats = self.seats
        placed: list[Placed] = [
            *self._introduction_or_invitation(),
            (InShort((470, 150), self.game), (270, 523)),
            (Panel((700, 660)), (883, 360)),
            words("Players", (_LEFT, 48), 200, HEADING),
            words("Options", (_LEFT, self._options_top - 58), 200, HEADING),
            words(self._help(), (_LEFT, 628), 410, _QUIET),
        ]
        if not self._people.value.listed:
            placed.append((Words(_NOBODY_YET, Style(17, theme.QUIET, "italic"), 640), (883, 135)))
        if self._variant:
            using = (
                f"{self._variant.name} is in use"
                if self._deal == _FRESH
                else "A shared deal uses built-in cards"
            )
            own = Tag(using, "paint-brush", theme.GOLD, theme.INK)
            placed.append((own, (505 - own.size()[0] / 2, 461)))
        for seat, emblem in enumerate(self._scene.emblems_for(seats)):
            role = self._scene.role(seat, len(seats)) or f"Seat {seat + 1}"
            placed.append((Token(emblem), (_LEFT + 16, _seat_y(seat))))
            placed.append((Words(role, Style(13, theme.QUIET), 94, "left"), (_LEFT + 86, _seat_y(seat))))
        for place, label in enumerate(self._option_labels):
            x, y = self._option_at(place)
            placed.append((Words(label, Style(15, face="bold"), 130, "left"), (x - 160, y)))
        return placed

    def _introduction_or_invitation(self) -> list[Placed]:
        if room := Room.of(self.app):
            return [(Panel((470, 404)), (270, 232)), *self._invitation.scenery(room)]
        return [(Introduction((470, 416), self.game), (270, 238))]

    def _help(self) -> str:
        """A finger cannot rest on a box in the library, so the advice of its card is given here too."""
        pointed_at = self._hovered or self.focused
        about = next((each.help for each in self.controls() if each.key == pointed_at), "")
        return about or catalogue.guide(self.game).where_to_start

    def controls(self) -> list[Control]:
        controls = []
        if self._rules.min_players < self._rules.max_players:
            count = ChoiceLook(counted(len(self._chairs), "player"), 184)
            controls.append(Control("count", count, (_RIGHT - 92, 64), step=self._step_count))
        seated = [seat.person for seat in self.seats]
        controls += self._picker.controls(
            self._people.value.listed, seated, "Seats them, or frees their seat."
        )
        rows = [self._chair_controls(seat, chair) for seat, chair in enumerate(self._chairs.chairs)]
        # The names come first, so that Tab goes from each to the next.
        controls += [row[0] for row in rows] + [control for row in rows for control in row[1:]]
        for seat in range(len(self._chairs), self._rules.max_players):
            empty = _EmptyChair((_RIGHT - _LEFT, 38))
            controls.append(Control(f"empty-{seat}", empty, (883, _seat_y(seat)), self._add_player))
        start = ButtonLook("Start the game", "play", "strong", 220, 46)
        return [
            *controls,
            *self._option_controls(),
            Control("start", start, (1096, 648), self._start, help=self._about_the_deal()),
            *self._more_options(),
            *self._phone_controls(),
            *self._ways_to_learn(),
            Control(
                "own", ButtonLook("Make it yours", "paint-brush", width=170), (420, 670), self._make_it_yours
            ),
            Control("back", ButtonLook("Library", "arrow-left-bold", width=130), (100, 670), self.back),
        ]

    def _chair_controls(self, seat: int, chair: Chair) -> list[Control]:
        y, key = _seat_y(seat), f"name-{seat}"
        field = FieldLook(chair.field.text, default_name(seat, chair.player), 276, self.focused == key)
        about, move_on = "Type a name, and the seat is that person's.", partial(self._go_to_name, seat + 1)
        controls = [Control(key, field, (_LEFT + 274, y), field=chair.field, entered=move_on, help=about)]
        if chair.player == HUMAN and catalogue.guide(self.game).notes:
            controls.append(self._notes_control(seat))
        if seat in self._on_phones and (room := Room.of(self.app)):
            ticked = _ON_A_PHONE if self._on_phones[seat] else _PHONE_ASLEEP
            return [*controls, Control(f"free-{seat}", ticked, (_RIGHT - 92, y), partial(room.free, seat))]
        player, about = ChoiceLook(described(chair.player), 184), _PLAYER_DESCRIPTIONS[chair.player]
        return [
            *controls,
            Control(f"player-{seat}", player, (_RIGHT - 92, y), step=chair.step_player, help=about),
        ]

    def _notes_control(self, seat: int) -> Control:
        name, new = self.seats[seat].name, self._is_newcomer(self.seats[seat])
        if new:
            about = f"{name} is new to this game, and gets a short note on each kind of decision."
        else:
            about = f"{name} gets no notes. Press this if they are new to the game."
        look = ButtonLook("", "graduation-cap", "strong" if new else "plain", 38, 38)
        switch = partial(self._wants_notes.update, {name: not new})
        return Control(f"notes-{seat}", look, (_LEFT + 437, _seat_y(seat)), switch, help=about)

    def _is_newcomer(self, seat: Seat) -> bool:
        return seat.human and self._wants_notes.get(seat.name, seat.name not in self._old_hands)

    def _option_controls(self) -> list[Control]:
        controls = [
            Control(
                option.key,
                ChoiceLook(option.choices[self._settings[option.key]], 178),
                self._option_at(place),
                step=partial(self._step_option, option),
                help=option.help,
            )
            for place, option in enumerate(self._options)
        ]
        about = self._about_the_deal() or "Or take the deal that everybody has today, or a friend's."
        at = self._option_at(len(controls))
        controls.append(Control("deal", ChoiceLook(self._deal, 178), at, step=self._step_deal, help=about))
        if self._variants:
            look = ChoiceLook(self._variant.name if self._variant else "Built-in", 178)
            about = "Which cards and board to play with. Make it yours has more on each."
            at = self._option_at(len(controls))
            controls.append(Control("variant", look, at, step=self._step_variant, help=about))
        return controls

    @property
    def _option_labels(self) -> list[str]:
        return [*(option.label for option in self._options), "Deal", *(["Variant"] if self._variants else [])]

    def _more_options(self) -> list[Control]:
        y, ask = self._options_top - 42, partial(DealCodeMenu, self.app, self._use_friends_deal)
        code = ButtonLook("Enter a code", "ticket", width=140, height=32)
        about = "A code gives you the same deal as a friend."
        controls = [Control("code", code, (_RIGHT - 70, y), lambda: self.app.push(ask()), help=about)]
        if self._house_rules:
            count_on = sum(1 for house_rule in self._house_rules if self._settings[house_rule.key])
            label = f"{counted(count_on, 'house rule')} on" if count_on else "House rules"
            look = ButtonLook(label, "house", "strong" if count_on else "plain", 170, 32)
            controls.insert(0, Control("house_rules", look, (_RIGHT - 235, y), self._choose_house_rules))
        kept = self._scene.kept_choice(self._settings)
        if kept and self._last.value.choices_of(self.game, self.seats):
            look = ButtonLook(f"Choose {kept}", "arrow-counter-clockwise-bold", width=180, height=32)
            about = f"Everybody keeps the {kept} that they had last time. Press this to choose again."
            controls.insert(0, Control("choose", look, (_RIGHT - 420, y), self._choose_again, help=about))
        return controls

    def _phone_controls(self) -> list[Control]:
        if room := Room.of(self.app):
            return self._invitation.controls(room)
        look = ButtonLook("Use phones", "device-mobile", width=150, height=38)
        return [Control("phones", look, (_RIGHT - 269, 64), partial(phones.switch_on, self.app))]

    def _ways_to_learn(self) -> list[Control]:
        book = ButtonLook("Rulebook", "book-open-text", width=130)
        if self._scene.tutorial is None:
            return [Control("guide", book, (100, 620), self._guide)]
        lesson = ButtonLook("Learn by playing", "graduation-cap", "strong", 180)
        teach = partial(self._teach, self._scene.tutorial)
        about = "A guided first game for one, against the computer. This seating is kept for afterwards."
        return [
            Control("learn", lesson, (125, 620), teach, help=about),
            Control("guide", book, (288, 620), self._guide),
        ]

    @property
    def _options_top(self) -> float:
        return _seat_y(self._rules.max_players) + 44

    def _option_at(self, place: int) -> Point:
        """Options lie in two columns, which close up if there are too many for the room."""
        (row, column), rows = divmod(place, 2), (len(self._option_labels) + 1) // 2
        pitch = min(_ROW, (_FOOT - self._options_top + 19) / rows)
        return _LEFT + 223 + column * 334, self._options_top + row * pitch

    # Changing it

    def _seat_or_unseat(self, person: Person) -> None:
        seat = next((number for number, each in enumerate(self.seats) if each.person == person.id), None)
        if seat in self._on_phones:
            self.notice = f"{person.name} is on a phone. Free their seat first."
        elif seat is not None:
            self._chairs.leave(seat)
        elif not self._chairs.seat(person):
            self.notice = f"{self._rules.title} seats only {self._rules.max_players}. Free a seat first."

    def _step_count(self, by: int) -> None:
        self._chairs.resize(stepped(self._chairs.counts, len(self._chairs), by))

    def _add_player(self) -> None:
        self._step_count(1)
        self._go_to_name(len(self._chairs) - 1)

    def _go_to_name(self, seat: int) -> None:
        self.focused = f"name-{seat}" if seat < len(self._chairs) else "start"

    def _step_option(self, option: Option, by: int) -> None:
        self._settings[option.key] = stepped(list(option.choices), self._settings[option.key], by)

    def _choose_house_rules(self) -> None:
        self.app.push(HouseRules(self.app, self._house_rules, self._settings))

    def _guide(self) -> None:
        starting.open_rulebook(self.app, self.game)

    # Variants

    def _make_it_yours(self) -> None:
        from scenes.menus.studio.screen import Studio  # only now, since it brings in the lab

        self.app.push(Studio(self.app, self._rules))

    def _read_variants(self) -> None:
        self._variants, self._variant = variants.of(self.game), variants.in_use(self.game)

    def uncovered(self) -> None:
        self._read_variants()

    def _step_variant(self, by: int) -> None:
        try:
            variants.choose(self.game, stepped([None, *self._variants], self._variant, by))
        except BadInput as error:
            self.notice = str(error)
        self._read_variants()

    # The deal

    def _step_deal(self, by: int) -> None:
        self._deal = stepped(
            [_FRESH, _TODAY, *([_FROM_A_CODE] if self._friends_deal else [])], self._deal, by
        )

    def _use_friends_deal(self, deal: Deal) -> None:
        if deal.game != self.game:
            self.app.switch_to(other := SeatingMenu(self.app, game.load(deal.game)))
            other._use_friends_deal(deal)
            return
        self._deal, self._friends_deal = _FROM_A_CODE, deal
        self._settings.update(deal.options)
        self._chairs.resize(max(deal.players, self._chairs.counts.start))

    def _shared_deal(self) -> Deal | None:
        """The deal as the chairs and options stand, unless it is to be shuffled afresh."""
        if self._deal == _FRESH:
            return None
        friends = self._friends_deal if self._deal == _FROM_A_CODE else None
        seed = friends.seed if friends else deals.seed_of_the_day(date.today())
        return Deal.of(table_options.seating(self._rules, self.seats, seed, self._settings))

    def _about_the_deal(self) -> str:
        deal = self._shared_deal()
        if deal and self._deal == _TODAY:
            return (
                f"Any table of {deal.players} with these options has this deal today. Its code: {deal.code}"
            )
        return f"The deal with the code {deal.code}." if deal else ""

    # Starting

    def _remember(self) -> bool:
        """Put any new names on the list, and keep the seating for next time. False if it cannot be played."""
        names = [seat.name for seat in self.seats]
        if shared := next((name for name in names if names.count(name) > 1), None):
            self.notice = f"Two players are called {shared}. Give each a name of their own."
            return False
        seats = self.seats
        self._people.change(lambda people: people.seating(seats))
        setup = Setup(self.seats, dict(self._settings))
        self._last.change(lambda last: last.remembering(self.game, setup))
        return True

    def _teach(self, tutorial: Tutorial) -> None:
        if self._remember():
            lesson = tutorial.seating(self.game)
            learner = next((seat for seat in self.seats if seat.person), lesson.seats[0])
            starting.teach(self.app, replace(lesson, seats=(learner, *lesson.seats[1:])))

    def _choose_again(self) -> None:
        self._last.change(lambda last: last.forgetting_choices(self.game, self.seats))
        self._start()

    def _start(self) -> None:
        deal, friends = self._shared_deal(), self._friends_deal
        if friends and self._deal == _FROM_A_CODE and deal != friends:
            self.notice = (
                f"That code is for {counted(friends.players, 'player')}, with the options that it set. "
                "Go back to those, or choose another deal."
            )
        elif self._remember():
            seats = [replace(seat, newcomer=self._is_newcomer(seat)) for seat in self.seats]
            seating = table_options.seating(
                self._rules, seats, deal.seed if deal else fresh_seed(), self._settings
            )
            # A deal that is shared with others is the same for them only with the built-in cards.
            starting.start(self.app, seating, self._rules.cards if deal else None)


def _seat_y(seat: int) -> float:
    return _SEATS_TOP + seat * _ROW
