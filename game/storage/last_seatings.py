"""How each game was last set up, so that its seating screen starts there. It is kept in seatings.json."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from game.errors import BadInput
from game.options import Option, Setting
from game.ruleset import AnyRules
from game.seats import HUMAN, Seat, default_name
from game.storage.roster import Roster
from game.storage.stored_file import Stored

USUAL_COMPUTER = "normal"


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seats: tuple[Seat, ...] = ()
    settings: dict[str, Setting] = {}  # the game's own options, and those that every game has


class LastSeatings(Stored, frozen=True):
    KIND: ClassVar[str] = "seatings"

    group: tuple[Seat, ...] = ()  # whoever sat down last, to any game
    games: dict[str, Setup] = msgspec.field(default_factory=dict)
    # What each person last chose before the deal, such as an empire: by game, and then by the person's id.
    choices: dict[str, dict[str, str]] = msgspec.field(default_factory=dict)

    def remembering(self, game_id: str, setup: Setup) -> "LastSeatings":
        return replace(self, group=setup.seats, games=self.games | {game_id: setup})

    def choices_of(self, game_id: str, seats: Sequence[Seat]) -> list[str] | None:
        """Return each seat's last choice, which is empty for a computer. None if a person has made none."""
        known = self.choices.get(game_id, {})
        people = [seat.person for seat in seats if seat.human]
        if not people or not known.keys() >= set(people):
            return None
        return [known[seat.person] if seat.human else "" for seat in seats]

    def keeping_choices(self, game_id: str, seats: Sequence[Seat], chosen: Sequence[str]) -> "LastSeatings":
        new = {seat.person: each for seat, each in zip(seats, chosen, strict=True) if seat.person}
        return replace(self, choices=self.choices | {game_id: self.choices.get(game_id, {}) | new})

    def forgetting_choices(self, game_id: str, seats: Sequence[Seat]) -> "LastSeatings":
        people = {seat.person for seat in seats}
        kept = {each: choice for each, choice in self.choices.get(game_id, {}).items() if each not in people}
        return replace(self, choices=self.choices | {game_id: kept})

    def seats_for(self, rules: AnyRules, roster: Roster, people: int | None = None) -> list[Seat]:
        """Return seats that suit this game, and that hold so many `people` if a number is given.

        They are this game's last seats, unless the last group to play anything had somebody new in it. So a
        group moves from game to game together, and is not forgotten when two of them play something else.
        """
        group = still_here(self.group, roster)
        own = still_here(self.games.get(rules.id, Setup()).seats, roster)
        nobody_new = _people_in(group) <= _people_in(own)
        seats = own if own and nobody_new and people in (None, _people_in(own).total()) else group
        if people is not None and people != _people_in(seats).total():
            here = [seat for seat in seats if seat.human][:people]
            seats = here + [_unnamed(seat, HUMAN) for seat in range(len(here), people)]
        return _fitted(seats or [_unnamed(0, HUMAN)], rules)

    def settings_for(self, game_id: str, options: Sequence[Option]) -> dict[str, Setting]:
        """Return a value for each option: the last one chosen, if it still can be, or else the default."""
        last = self.games.get(game_id, Setup()).settings
        settings = {option.key: option.default for option in options}
        for option in options:
            with suppress(KeyError, BadInput):
                settings[option.key] = option.read(last[option.key])
        return settings


def still_here(seats: Sequence[Seat], roster: Roster) -> list[Seat]:
    """Return the seats under their people's present names, less those who were removed or merged away."""
    kept: dict[str, Seat] = {}
    for seat in seats:
        person = roster.with_id(seat.owner)
        if person is None:
            kept.setdefault(seat.name, seat)
        elif not person.removed:
            kept.setdefault(person.name, person.seat)
    return list(kept.values())


def _people_in(seats: Sequence[Seat]) -> Counter[str]:
    """It is counted, since everybody without a name has the same empty id."""
    return Counter(seat.person for seat in seats if seat.human)


def _fitted(seats: list[Seat], rules: AnyRules) -> list[Seat]:
    """Computers leave a full table before people do, and fill one that is too empty."""
    while len(seats) > rules.max_players:
        seats.remove(next((seat for seat in reversed(seats) if not seat.human), seats[-1]))
    wanted = min(max(2, rules.min_players), rules.max_players)
    return seats + [_unnamed(seat, USUAL_COMPUTER) for seat in range(len(seats), wanted)]


def _unnamed(seat: int, player: str) -> Seat:
    return Seat(default_name(seat, player), player)
