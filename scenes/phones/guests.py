"""The phones that have taken seats, and how each is known again: by a secret that only it keeps."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.errors import BadInput
from game.storage import known_phones

_SECRET_BYTES = 24


@dataclass(eq=False)
class Guest:
    digest: str  # of its secret
    name: str  # of its person
    person: str = ""  # their id, if they are on the list of people
    seat: int | None = None
    came_today: bool = False  # it has held a seat since phones were switched on


class GuestList:
    def __init__(self) -> None:
        self.problem: str | None = None  # with the file, which is then left as it is
        try:
            self._kept = known_phones.read()
        except BadInput as error:
            self._kept = known_phones.KnownPhones()
            self.problem = f"Phones will not be remembered after you quit. {error}"
        self._guests = [
            Guest(digest, name, self._kept.people.get(digest, ""))
            for digest, name in self._kept.names.items()
        ]

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._guests[:])

    def with_secret(self, secret: str) -> Guest | None:
        digest = _digest(secret)
        return next((guest for guest in self._guests if guest.digest == digest), None)

    def add(self, name: str) -> tuple[Guest, str]:
        """A new guest, and the secret to give to its phone."""
        secret = secrets.token_urlsafe(_SECRET_BYTES)
        self._guests.append(Guest(_digest(secret), name))
        return self._guests[-1], secret

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)

    def seat_in(self, save_name: str | None, guest: Guest) -> int | None:
        """The seat that this phone last held in a saved game."""
        return self._kept.saves.get(save_name or "", {}).get(guest.digest)

    def keep(self, save_name: str | None) -> None:
        """Write the list down, with who sits where in the save that is being played, if there is one."""
        saves = dict(self._kept.saves)
        seated = {each.digest: each.seat for each in self._guests if each.seat is not None}
        if save_name and seated:
            expected = {
                digest: seat
                for digest, seat in saves.pop(save_name, {}).items()
                if seat not in seated.values()
            }
            saves[save_name] = expected | seated
        names = {each.digest: each.name for each in self._guests}
        people = {each.digest: each.person for each in self._guests if each.person}
        known = known_phones.KnownPhones(names=names, saves=saves, people=people)
        changed, self._kept = known != self._kept, known
        if changed and not self.problem:
            with suppress(
                BadInput
            ):  # all that is lost is that a phone chooses its seat again after a restart
                known_phones.write(known)


def _digest(secret: str) -> str:
    return hashlib.blake2b(secret.encode(), digest_size=_SECRET_BYTES).hexdigest()
