"""The list of people: adding, renaming, merging and removing them, and choosing their emblems."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.errors import BadInput
from game.prose import counted
from game.seats import COLOURS, ICONS, LONGEST_NAME, tidy_name
from game.storage import history, roster
from game.storage.roster import Person, Roster
from scenes.app import App
from scenes.menus.people_picker import PeoplePicker
from scenes.ui.dialog import Dialog
from scenes.ui.emblems import emblem_of
from scenes.ui.menu import HEADING, TITLE, Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import Token, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.widgets import ButtonLook, FieldLook, Panel

_LEFT = 640  # of the page about one person
_LABEL = Style(15, face="bold")
_NOBODY = (
    "Add the people who play here. Each has a colour and an emblem that follow them from game to game, and "
    "History keeps their scores and records. A name that is typed on a seating screen joins the list too."
)


class _Swatch(Sized, frozen=True):
    emblem: Emblem
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        radius = canvas.centre[0]
        canvas.disc(canvas.centre, radius, theme.NIGHT, theme.TEXT if self.chosen else None, 3)
        paint_emblem(canvas, self.emblem, canvas.centre, radius - 6)


class PeopleMenu(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picker = PeoplePicker((54, 156, 502, 414), 2, 9, self._turn_to)
        self._new_name, self._name = Field(LONGEST_NAME), Field(LONGEST_NAME)
        self._person: Person | None = None
        self._read_saves()
        self.focused = None if self._person else "new"

    def _read_saves(self) -> None:
        self._file = roster.open_file(self.app.saves.games)
        self._show(self._person.id if self._person else "")

    def poll(self) -> bool:
        if scanned := self.app.saves.scanning and self.app.saves.poll():
            self._read_saves()
        return scanned

    def _show(self, person_id: str) -> None:
        """Turn to this person, or to the first if they are not on the list."""
        people = self._file.value
        person = people.with_id(person_id)
        self._person = person if person and not person.removed else next(iter(people.listed), None)
        self._name.text = self._person.name if self._person else ""
        results = history.results((each.label for each in self.app.saves.finished), people)
        self._standing = history.standings(results).get(self._name.text, history.Standing())
        self.notice = self._file.problem

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            words("People", (34, 28), 300, TITLE),
            (Panel((550, 560)), (305, 376)),
            (Panel((650, 560)), (925, 376)),
            words("Who plays here", (56, 108), 400, HEADING),
        ]
        if self._person is None:
            return [*placed, words(_NOBODY, (56, 156), 490, Style(16, theme.QUIET))]
        record = f"{counted(self._standing.played, 'finished game')} · {counted(self._standing.won, 'win')}"
        return [
            *placed,
            (Token(emblem_of(self._person.colour, self._person.icon), 104), (_LEFT + 52, 184)),
            words(record, (_LEFT + 132, 200), 400, Style(16, theme.QUIET)),
            words("Colour", (_LEFT, 272), 200, _LABEL),
            words("Emblem", (_LEFT, 380), 200, _LABEL),
        ]

    def controls(self) -> list[Control]:
        new_name = FieldLook(self._new_name.text, "A new person's name", 380, self.focused == "new")
        return [
            *self._picker.controls(self._file.value.listed, [self._person.id] if self._person else []),
            Control("new", new_name, (244, 614), field=self._new_name, entered=self._add),
            Control("add", ButtonLook("Add", "user-plus", "strong", 112, 38), (500, 614), self._add),
            *(self._controls_for(self._person) if self._person else ()),
            Control("back", ButtonLook("Back", "arrow-left-bold", width=130), (95, 686), self.back),
        ]

    def _controls_for(self, person: Person) -> list[Control]:
        name = FieldLook(self._name.text, "Their name", 316, self.focused == "name")
        rename = ButtonLook("Rename", None, "off" if self._name.text == person.name else "strong", 112, 38)
        controls = [
            Control("name", name, (_LEFT + 290, 166), field=self._name, entered=self._edit),
            Control("rename", rename, (_LEFT + 514, 166), self._edit),
        ]
        for column, colour in enumerate(COLOURS):
            swatch = _Swatch((58, 58), emblem_of(colour, person.icon), colour == person.colour)
            at = (_LEFT + 29 + 73 * column, 330)
            controls.append(Control(colour, swatch, at, partial(self._edit, colour=colour)))
        for place, icon in enumerate(ICONS):
            swatch = _Swatch((58, 58), emblem_of(person.colour, icon), icon == person.icon)
            at = (_LEFT + 29 + 73 * (place % 8), 438 + 68 * (place // 8))
            controls.append(Control(icon, swatch, at, partial(self._edit, icon=icon)))
        if len(self._file.value.listed) > 1:
            merge = ButtonLook("The same person as…", "arrows-merge-bold", width=230, height=38)
            controls.append(Control("merge", merge, (_LEFT + 115, 614), partial(self._pick_a_double, person)))
        remove = ButtonLook("Remove", "trash", width=130, height=38)
        return [
            *controls,
            Control("remove", remove, (_LEFT + 505, 614), partial(self._ask_to_remove, person)),
        ]

    def back(self) -> None:
        if self._edit():
            super().back()

    def _turn_to(self, person: Person) -> None:
        if self._edit():
            self._show(person.id)

    def _change(self, edit: Callable[[Roster], Roster], then_show: str) -> None:
        self._file.change(edit)
        self._show(then_show)

    def _edit(self, **changes: Any) -> bool:
        """Keep the name that has been typed, with any other change. If it cannot be, say why and go back."""
        if self._person is None or not (changes or self._name.text != self._person.name):
            return True
        person, name = replace(self._person, **changes), tidy_name(self._name.text)
        try:
            self._change(
                lambda people: people.editing(person.id, name, person.colour, person.icon), person.id
            )
        except BadInput as error:
            self._name.text, self.notice = person.name, str(error)
            return False
        return True

    def _add(self) -> None:
        name = tidy_name(self._new_name.text)
        self.focused = "new"
        try:
            self._file.value.check_free(name)
        except BadInput as error:
            self.notice = str(error)
            return
        self._file.change(lambda people: people.adding(name))
        self._new_name.text = ""
        if person := self._file.value.named(name):
            self._show(person.id)

    def _pick_a_double(self, person: Person) -> None:
        others = [each for each in self._file.value.listed if each != person]
        self.app.push(_WhoElse(self.app, person, others, partial(self._ask_to_merge, person)))

    def _ask_to_merge(self, person: Person, into: Person) -> None:
        text = (
            f"{person.name} leaves the list, and their games count as {into.name}'s from now on. "
            "This cannot be undone."
        )
        merge = partial(self._change, lambda people: people.merging(person.id, into.id), into.id)
        self.app.push(Dialog(self.app, "Merge them?", text, (("Keep both", None), ("Merge them", merge))))

    def _ask_to_remove(self, person: Person) -> None:
        text = (
            f"{person.name} leaves the list, and the tables in History. No game is deleted, and adding the "
            "same name again brings everything back."
        )
        remove = partial(self._change, lambda people: people.removing(person.id), "")
        answers = (("Keep them", None), ("Remove them", remove))
        self.app.push(Dialog(self.app, "Remove this person?", text, answers))


class _WhoElse(Menu):
    overlay = True

    def __init__(
        self, app: App, person: Person, others: list[Person], chosen: Callable[[Person], None]
    ) -> None:
        super().__init__(app, focused="cancel")
        self._person, self._others, self._chosen = person, others, chosen
        self._picker = PeoplePicker((322, 272, 636, 178), 3, 4, self._pick)

    def scenery(self) -> list[Placed]:
        title = words(f"{self._person.name} is the same person as…", (322, 212), 636, HEADING)
        return [(Panel((700, 340)), (640, 360)), title]

    def controls(self) -> list[Control]:
        cancel = Control("cancel", ButtonLook("Cancel", width=110), (903, 488), self.back)
        return [*self._picker.controls(self._others, ()), cancel]

    def _pick(self, other: Person) -> None:
        self.back()
        self._chosen(other)
