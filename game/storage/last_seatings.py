"""How each game was last set up, so that its seating screen starts there. It is kept in seatings.json."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

import msgspec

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

    def remembering(self, game_id: str, setup: Setup) -> "LastSeatings":
        return LastSeatings(setup.seats, self.games | {game_id: setup})

    def seats_for(self, rules: AnyRules, roster: Roster, people: int | None = None) -> list[Seat]:
        """Return the last group's seats, made to suit this game, and to hold so many `people` if given.

        If the same people were also the last to play this game, they sit as they did then.
        """
        group, own = (
            still_here(self.group, roster),
            still_here(self.games.get(rules.id, Setup()).seats, roster),
        )
        seats = own if _people_in(own) == _people_in(group) else group
        if people is not None and people != len(_people_in(seats)):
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


def _people_in(seats: Sequence[Seat]) -> list[str]:
    return sorted(seat.person for seat in seats if seat.human)


def _fitted(seats: list[Seat], rules: AnyRules) -> list[Seat]:
    """Computers leave a full table before people do, and fill one that is too empty."""
    while len(seats) > rules.max_players:
        seats.remove(next((seat for seat in reversed(seats) if not seat.human), seats[-1]))
    wanted = min(max(2, rules.min_players), rules.max_players)
    return seats + [_unnamed(seat, USUAL_COMPUTER) for seat in range(len(seats), wanted)]


def _unnamed(seat: int, player: str) -> Seat:
    return Seat(default_name(seat, player), player)
