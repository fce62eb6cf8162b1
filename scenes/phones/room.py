"""The phones in the room: which are admitted, whose each is, and which seat it holds.

The room outlives any one game. It follows whatever the big screen shows, and a phone follows its person
from one game to the next.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from game.errors import IllegalMove
from scenes.app import App
from scenes.kit.question import QuestionScene
from scenes.phones import lobby, requests, updates
from scenes.phones.addresses import Listener
from scenes.phones.gatherings import AtTheTable, BeforeTheDeal, Gathering
from scenes.phones.guests import Guest, GuestList
from scenes.phones.server_process import ServerProcess
from scenes.table.scene import Table

MOST_TABS = 3  # for one phone

_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so that a code spells nothing
_CODE_LENGTH = 6
_MOST_RESTARTS = 3


class Server(Protocol):
    failed: bool

    def receive(self) -> list[tuple[int, requests.ForRoom]]: ...

    def send(self, batch: updates.Batch) -> None: ...

    def close(self) -> None: ...


@dataclass
class _Connection:
    guest: Guest | None
    page: updates.Page | None = None  # the last that it was sent


class Room:
    takes_input = True

    def __init__(
        self,
        app: App,
        listener: Listener,
        start_server: Callable[[Listener, Callable[[], None]], Server] = ServerProcess,
    ) -> None:
        self._app, self.listener, self._start_server = app, listener, start_server
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self.code_is_showing = False  # while it is, the free seats of a game in progress can be taken
        self.gathering: Gathering | None = None
        self._gathered_round: object = None
        self._table_numbers = count(1)
        self._connections: dict[int, _Connection] = {}  # those that have been admitted, oldest first
        self._outbox: list[tuple[int, updates.Update]] = []
        self._setting_sent: updates.TableSetting | None = None
        self._restarts = 0
        self._someone_has_no_phone = False  # at the last table
        self._guests = GuestList()
        self.problem = self._guests.problem  # for the big screen to tell
        self._server = start_server(listener, app.wake.set)
        app.services.append(self)

    @classmethod
    def of(cls, app: App) -> "Room | None":
        return next((service for service in app.services if isinstance(service, cls)), None)

    @property
    def link(self) -> str:
        """What the QR code says. A browser does not send the part after the #; the page does that."""
        return f"http://{self.listener.address}/#{self.code}"

    @property
    def phones(self) -> dict[int, bool]:
        """The seats that are on phones, each with whether its phone is connected."""
        connected = {connection.guest for connection in self._connections.values()}
        return {guest.seat: guest in connected for guest in self._guests if guest.seat is not None}

    @property
    def anyone_came(self) -> bool:
        return bool(self._connections or self.phones)

    # What the big screen decides

    def free(self, seat: int) -> None:
        """Take a seat from its phone, whose secret is of no more use."""
        guest = next((each for each in self._guests if each.seat == seat), None)
        if guest and self.gathering:
            self._forget(guest)
            self.gathering.show_phones(self.phones)
            self.gathering.note(f"{guest.name}'s seat was freed from its phone.")
            self._keep_guests()

    def move_to(self, listener: Listener) -> None:
        """Listen at another of this computer's addresses."""
        old, self.listener = self.listener, listener
        self._restart_server()
        old.socket.close()

    def stop(self) -> None:
        """Go on without phones."""
        if self.gathering and self.phones:
            self.gathering.show_phones({})
            self.gathering.note("Phones were switched off.")
        self.close()

    def close(self) -> None:
        self._app.services.remove(self)
        self._server.close()
        self.listener.socket.close()

    # Each frame

    def poll(self) -> bool:
        if self._server.failed and self._restarts < _MOST_RESTARTS:
            self._restarts += 1
            self._restart_server()
        elif self._server.failed:
            self.problem = "The phones' server keeps failing. Stop using phones, and then start them again."
        arrived = self._server.receive()
        self._follow_the_big_screen()
        for number, request in arrived:
            try:
                self._handle(number, request)
            except IllegalMove as refusal:
                self._outbox.append((number, updates.Refusal(refusal.reason)))
            self._follow_the_big_screen()  # a request may have begun another game
        return self._send() or bool(arrived)

    def _restart_server(self) -> None:
        self._server.close()
        self._connections, self._outbox, self._setting_sent = {}, [], None
        self._server = self._start_server(self.listener, self._app.wake.set)

    def _follow_the_big_screen(self) -> None:
        kinds = (Table, QuestionScene, Gathering)
        scene = next((each for each in reversed(self._app.scenes) if isinstance(each, kinds)), None)
        self._note_names()
        if scene is not self._gathered_round:
            last, self._gathered_round = self.gathering, scene
            if isinstance(last, AtTheTable):
                self._someone_has_no_phone = bool(self.phones and self._free_seats(last))
            if isinstance(scene, Table):
                self.gathering = AtTheTable(scene, next(self._table_numbers))
            else:
                self.gathering = BeforeTheDeal(scene) if isinstance(scene, QuestionScene) else scene
            self._bring_guests_along(last)
        if self.gathering:
            self._give_seats_back(self.gathering)
            self.gathering.show_phones(self.phones)

    def _note_names(self) -> None:
        """A name may have been changed at the big screen, and it is what a phone follows."""
        seats = self.gathering.seats if self.gathering else ()
        for guest in self._guests:
            if guest.seat is not None and guest.seat < len(seats):
                guest.name, guest.person = seats[guest.seat].name, seats[guest.seat].person

    def _bring_guests_along(self, last: Gathering | None) -> None:
        """A phone follows its person. A bare name may be reused, so it counts only among the same people."""
        seated, gathering = [guest for guest in self._guests if guest.seat is not None], self.gathering
        for guest in seated:
            guest.seat = None
        if gathering is None:
            return
        names = [seat.name for seat in gathering.seats]
        people = [seat.person for seat in gathering.seats]
        same_people = last is not None and sorted(names) == sorted(seat.name for seat in last.seats)
        for guest in self._guests:
            if gathering.always_open and guest.came_today:
                self._find_a_chair(guest, gathering)
            elif (kept := self._guests.seat_in(gathering.save_name, guest)) is not None and guest.came_today:
                self._seat_if_free(guest, kept, gathering)
            elif guest.came_today and guest.person and guest.person in people:
                self._seat_if_free(guest, people.index(guest.person), gathering)
            elif same_people and guest in seated and names.count(guest.name) == 1:
                self._seat_if_free(guest, names.index(guest.name), gathering)
        self._keep_guests()

    def _give_seats_back(self, gathering: Gathering) -> None:
        """To phones that were known before the app was restarted, as they come back."""
        for guest in (connection.guest for connection in self._connections.values()):
            if guest is None or guest.came_today:
                continue
            if gathering.always_open:
                self._find_a_chair(guest, gathering)
            else:
                self._seat_if_free(guest, self._guests.seat_in(gathering.save_name, guest), gathering)
            if guest.seat is not None:
                gathering.note(f"{gathering.seats[guest.seat].name}'s phone has its seat back.")
                self._keep_guests()

    def _find_a_chair(self, guest: Guest, seating: Gathering) -> None:
        """On a seating screen: the chair with its person's name, or else one that nobody is expected in."""
        guest.name = seating.name_of(guest.person) or guest.name
        names = [seat.name for seat in seating.seats]
        taken = {each.name for each in self._guests if each.came_today}
        kept = {seat for seat, each in enumerate(seating.seats) if each.person or each.name in taken}
        if self._someone_has_no_phone:
            kept.add(0)  # where a seating screen puts the person at the big screen
        spare = (seat for seat in self._free_seats(seating) if seat not in kept)
        self._seat_if_free(
            guest, names.index(guest.name) if guest.name in names else next(spare, None), seating
        )
        if guest.seat is not None:
            seating.seat_person(guest.seat, guest.name)

    def _seat_if_free(self, guest: Guest, seat: int | None, gathering: Gathering) -> None:
        if seat in self._free_seats(gathering):
            guest.seat, guest.came_today = seat, True

    def _free_seats(self, gathering: Gathering) -> list[int]:
        taken = self.phones
        return [seat for seat in gathering.seats_on_offer() if seat not in taken]

    def _is_open(self, gathering: Gathering) -> bool:
        return gathering.always_open or self.code_is_showing

    # What phones ask

    def _handle(self, number: int, request: requests.ForRoom) -> None:
        connection, gathering = self._connections.get(number), self.gathering
        if isinstance(request, requests.Gone):
            self._connections.pop(number, None)
        elif isinstance(request, requests.Hello) and connection is None:
            self._admit(number, request)
        elif isinstance(request, requests.Hello) or connection is None:
            raise IllegalMove("A phone says hello once, before anything else.")
        elif gathering is None:
            raise IllegalMove("No game has been chosen at the big screen.")
        elif isinstance(request, requests.Sit):
            self._sit(number, request, gathering)
        elif connection.guest is None or connection.guest.seat is None:
            raise IllegalMove("Take a seat first.")
        elif isinstance(request, requests.Rename):
            self._rename(connection.guest.seat, request.name, gathering)
        elif isinstance(request, requests.Following):
            if answer := gathering.answer(connection.guest.seat, request):
                self._outbox.append((number, answer))
        else:
            gathering.handle(connection.guest.seat, request)

    def _admit(self, number: int, hello: requests.Hello) -> None:
        guest = self._guests.with_secret(hello.secret)
        typed = "".join(hello.code.upper().split()).replace("-", "")
        admitted = guest is not None or secrets.compare_digest(typed.encode(), self.code.encode())
        self._outbox.append((number, updates.Admitted(admitted)))
        if not admitted:
            return
        self._connections[number] = _Connection(guest)
        tabs = [other for other, each in self._connections.items() if guest and each.guest is guest]
        for oldest in tabs[:-MOST_TABS]:
            del self._connections[oldest]
            self._outbox.append((oldest, updates.Replaced(MOST_TABS)))

    def _sit(self, number: int, request: requests.Sit, gathering: Gathering) -> None:
        connection, seat = self._connections[number], request.seat
        if connection.guest and connection.guest.seat is not None:
            raise IllegalMove("This phone has a seat already. Only the big screen can free it.")
        if seat not in self._free_seats(gathering):
            raise IllegalMove("That seat is not free.")
        if not self._is_open(gathering):
            raise IllegalMove(lobby.ASK_AT_THE_BIG_SCREEN)
        renaming = request.name.strip() and gathering.may_rename(seat)
        gathering.seat_person(
            seat, lobby.checked_name(request.name, seat, gathering.seats) if renaming else ""
        )
        name = gathering.seats[seat].name
        # Another phone that went by this name has been replaced, and must not get the seat back later.
        for other in self._guests:
            if other.name == name and other.seat is None and other is not connection.guest:
                self._forget(other)
        if connection.guest is None:
            connection.guest, secret = self._guests.add(name)
            self._outbox.append((number, updates.Secret(secret)))
        connection.guest.name, connection.guest.seat, connection.guest.came_today = name, seat, True
        gathering.show_phones(self.phones)
        gathering.note(f"{name} is now playing on a phone.")
        self._keep_guests()

    def _rename(self, seat: int, name: str, gathering: Gathering) -> None:
        if not gathering.may_rename(seat):
            raise IllegalMove("Names are settled once a game has begun.")
        gathering.seat_person(seat, lobby.checked_name(name, seat, gathering.seats))

    def _forget(self, guest: Guest) -> None:
        self._guests.remove(guest)
        for number, connection in self._connections.items():
            if connection.guest is guest:
                connection.guest = None
                self._outbox.append((number, updates.Secret("")))

    def _keep_guests(self) -> None:
        self._note_names()
        self._guests.keep(self.gathering.save_name if self.gathering else None)

    # What phones are shown

    def _send(self) -> bool:
        setting = self.gathering.setting if self.gathering else None
        new_setting = setting if setting is not self._setting_sent else None
        for number, connection in self._connections.items():
            page = self._page_for(connection.guest)
            if new_setting or page != connection.page:
                connection.page = page
                self._outbox.append((number, page))
        if not self._outbox:
            return False
        self._server.send((new_setting, self._outbox))
        self._outbox, self._setting_sent = [], setting
        return True

    def _page_for(self, guest: Guest | None) -> updates.Page:
        gathering, own = self.gathering, guest.seat if guest else None
        if gathering is None:
            return lobby.NO_GAME
        if own is not None and (page := gathering.page_for(own)):
            return page
        return lobby.page(gathering, own, self.phones, self._is_open(gathering))
