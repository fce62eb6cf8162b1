"""The list of people who play on this computer, which is kept in people.json."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import count
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from game.errors import BadInput
from game.seats import COLOURS, HUMAN, ICONS, Colour, Icon, Seat, check_name, is_default_name, name_key
from game.storage.save_index import ListedGame
from game.storage.stored_file import Stored, StoredFile


class Person(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Somebody who plays here.

    The `id` never changes. It is the name that they first had, so a save that has only names finds its people
    too, and a lost list can be made again from the saves.
    """

    id: str
    name: str
    colour: Colour
    icon: Icon
    merged: tuple[str, ...] = ()  # the ids of those who turned out to be this person
    removed: bool = False  # they are remembered, or their saves would put them back on the list

    def __post_init__(self) -> None:
        check_name(self.name)

    @property
    def ids(self) -> tuple[str, ...]:
        """Every id that their games, or anything else of theirs, may be stored under."""
        return self.id, *self.merged

    @property
    def seat(self) -> Seat:
        return Seat(self.name, HUMAN, self.id, self.colour, self.icon)


class Roster(Stored, frozen=True):
    """Everybody who has played here. A method that changes it returns a new one."""

    KIND: ClassVar[str] = "people"

    people: tuple[Person, ...] = ()

    def __post_init__(self) -> None:
        ids = [each for person in self.people for each in person.ids]
        for what, values in (("id", ids), ("name", [name_key(person.name) for person in self.listed])):
            if len(set(values)) < len(values):
                raise BadInput(f"two people have the {what} {max(values, key=values.count)!r}")

    @property
    def listed(self) -> list[Person]:
        """Those who have not been removed, in the order in which they joined."""
        return [person for person in self.people if not person.removed]

    def with_id(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person_id in person.ids), None)

    def named(self, name: str) -> Person | None:
        """Return whoever has this name, in any letter case. Somebody on the list comes before one removed."""
        return next(
            (each for each in (*self.listed, *self.people) if name_key(each.name) == name_key(name)), None
        )

    def up_to_date(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Return the seats with their people's present names and emblems, unless two would then be alike."""
        renewed = tuple(
            replace(person.seat, player=seat.player, newcomer=seat.newcomer)
            if (person := self.with_id(seat.owner))
            else seat
            for seat in seats
        )
        return renewed if len({seat.name for seat in renewed}) == len(seats) else tuple(seats)

    def adding(self, name: str) -> "Roster":
        """Make sure that somebody of this name is listed. One who was removed comes back."""
        if person := self.named(name):
            return self._changing(person.id, removed=False)
        ids = (name if number == 1 else f"{name} #{number}" for number in count(1))
        return self._with_new(next(each for each in ids if self.with_id(each) is None), name)

    def seating(self, seats: Iterable[Seat]) -> "Roster":
        """Make sure that the people who are sitting down are listed."""
        return reduce(Roster.adding, (seat.name for seat in seats if seat.person), self)

    def joined_by(self, seats: Iterable[Seat]) -> "Roster":
        """Add the people of these seats who are not yet known. One with a listed name is that same person."""
        roster = self
        for seat in dict.fromkeys(seats):
            if not seat.owner or is_default_name(seat.name) or roster.with_id(seat.owner):
                continue
            if person := roster.named(seat.name):
                roster = roster._changing(person.id, merged=(*person.merged, seat.owner))
            else:
                roster = roster._with_new(seat.owner, seat.name, seat.colour, seat.icon)
        return roster

    def editing(self, person_id: str, name: str, colour: Colour, icon: Icon) -> "Roster":
        """Raises `BadInput` if the name cannot be theirs."""
        self.check_free(name, person_id)
        return self._changing(person_id, name=name, colour=colour, icon=icon)

    def check_free(self, name: str, person_id: str | None = None) -> None:
        """Raise `BadInput`, with a sentence, unless this person or a new one may have this name."""
        if not name:
            raise BadInput("A person needs a name.")
        if is_default_name(name):
            raise BadInput(f"{name} is what the app calls a seat that has no name. Choose another.")
        other = self.named(name)
        if other and not other.removed and other.id != person_id:
            raise BadInput(f"{other.name} is on the list already. If they are the same person, merge them.")

    def merging(self, person_id: str, into: str) -> "Roster":
        """Make two people one. `into` keeps their name and emblem, and gains the other's games."""
        gone, kept = self.with_id(person_id), self.with_id(into)
        if gone is None or kept is None or gone == kept:  # another copy of the app got there first
            return self
        rest = Roster(tuple(person for person in self.people if person != gone))
        return rest._changing(kept.id, merged=(*kept.merged, *gone.ids))

    def removing(self, person_id: str) -> "Roster":
        return self._changing(person_id, removed=True)

    def _changing(self, person_id: str, **changes: object) -> "Roster":
        return Roster(
            tuple(replace(each, **changes) if each.id == person_id else each for each in self.people)
        )

    def _with_new(
        self, person_id: str, name: str, colour: Colour | None = None, icon: Icon | None = None
    ) -> "Roster":
        spare_colour = min(COLOURS, key=[person.colour for person in self.listed].count)
        spare_icon = min(ICONS, key=[person.icon for person in self.listed].count)
        return Roster((*self.people, Person(person_id, name, colour or spare_colour, icon or spare_icon)))


def open_file(games: Iterable[ListedGame] = ()) -> StoredFile[Roster]:
    """Return the list of people, which anybody who is named in these games has joined."""
    file = StoredFile(Roster)
    file.change(lambda roster: roster.joined_by(seat for each in games for seat in each.label.seats))
    return file
