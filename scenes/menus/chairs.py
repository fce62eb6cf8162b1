"""The seats of a game that is being set up: who is in each, as it is being clicked and typed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.seats import HUMAN, LONGEST_NAME, PLAYERS, Seat, default_name, is_default_name, tidy_name
from game.storage.last_seatings import USUAL_COMPUTER
from game.storage.roster import Person, Roster
from scenes.ui.menu import stepped
from scenes.ui.text_field import Field


@dataclass(eq=False)
class Chair:
    field: Field
    unnamed_player: str  # who plays it while no name is typed
    name_set_aside: str = ""  # while it is a computer's, so that stepping back to "Person" restores it

    @classmethod
    def of(cls, seat: Seat) -> "Chair":
        return cls(Field(LONGEST_NAME, "" if is_default_name(seat.name) else seat.name), seat.player)

    @classmethod
    def for_a_computer(cls) -> "Chair":
        return cls(Field(LONGEST_NAME), USUAL_COMPUTER)

    @property
    def name(self) -> str:
        return tidy_name(self.field.text)

    @property
    def player(self) -> str:
        """Only people have names, so typing one in a computer's chair makes it a person's."""
        return HUMAN if self.name else self.unnamed_player

    def step_player(self, by: int) -> None:
        self.name_set_aside = self.name or self.name_set_aside
        self.unnamed_player = stepped(PLAYERS, self.player, by)
        self.field.text = self.name_set_aside if self.unnamed_player == HUMAN else ""


class Chairs:
    def __init__(self, seats: Sequence[Seat], least: int, most: int) -> None:
        self.chairs = [Chair.of(seat) for seat in seats]
        self.least, self.most = least, most
        self.on_phones: Collection[int] = ()  # these chairs must keep their people, and their numbers
        self._last: tuple[object, tuple[Seat, ...]] = None, ()

    def __len__(self) -> int:
        return len(self.chairs)

    def seats(self, roster: Roster) -> tuple[Seat, ...]:
        """Return the seats as they stand. A name that is not yet on the list gets a new person's emblem."""
        entered = (roster, [(chair.name, chair.player) for chair in self.chairs])
        if entered != self._last[0]:  # the phones ask in every frame
            seats = []
            for number, chair in enumerate(self.chairs):
                if chair.name and not is_default_name(chair.name):
                    roster = roster.adding(chair.name)
                person = roster.named(chair.name)
                name = chair.name or default_name(number, chair.player)
                seats.append(person.seat if person else Seat(name, chair.player))
            self._last = entered, tuple(seats)
        return self._last[1]

    @property
    def counts(self) -> range:
        """How many chairs there may be."""
        return range(max(self.least, 1 + max(self.on_phones, default=0)), self.most + 1)

    def resize(self, count: int) -> None:
        self.chairs = self.chairs[:count] + [Chair.for_a_computer() for _ in range(len(self), count)]

    def seat(self, person: Person) -> bool:
        """Give them an unnamed person's chair, or else a computer's, or a new one. False if there is none."""
        unnamed = [chair for chair in self.chairs if not chair.name]
        if not unnamed and len(self) < self.most:
            self.resize(len(self) + 1)
            unnamed = self.chairs[-1:]
        if unnamed:
            min(unnamed, key=lambda chair: chair.player != HUMAN).field.text = person.name
        return bool(unnamed)

    def leave(self, number: int) -> None:
        """Take a chair away. If the game or a later phone needs it, it stays without its person."""
        if len(self) > self.least and number > max(self.on_phones, default=-1):
            del self.chairs[number]
            return
        self.chairs[number] = Chair.for_a_computer()
        if not any(chair.player == HUMAN for chair in self.chairs):
            self.chairs[number].unnamed_player = HUMAN
