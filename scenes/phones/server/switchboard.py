"""Everything that the server does with a message, apart from carrying it over the network."""

import time
from collections import deque
from collections.abc import Callable
from itertools import count

import msgspec

from scenes.phones import requests, updates
from scenes.phones.server import limits, log, marks, pages, rulebook, sheets
from scenes.phones.server.layout import Json, Layout, SharedTable
from scenes.phones.server.outbox import Frame, Outbox
from scenes.phones.server.pictures import Pictures
from sprites import cache, images, own_art

_DECODER = msgspec.json.Decoder(requests.FromPhone)
_MOST_REPLIES_WAITING = 20
# What these count as, in messages, since each takes a while to work out or to draw.
_COSTS: dict[type, int] = {
    requests.Chapter: 10,
    requests.Pile: 4,
    **dict.fromkeys((requests.LookBack, requests.Marks, requests.Sheets, requests.Log), 3),
}

_Drawing = requests.Drawing | updates.Recap | updates.Standings


class Switchboard:
    def __init__(
        self, to_room: Callable[[int, requests.ForRoom], None], clock: limits.Clock = time.monotonic
    ) -> None:
        self.to_room, self.clock = to_room, clock
        self.pictures = Pictures()
        self.guesses = limits.CodeGuesses(clock)
        self.table: SharedTable | None = None
        self.phones: dict[int, Phone] = {}  # oldest first
        self._numbers = count(1)

    def connect(self, address: str, wake: Callable[[], None]) -> "Phone | None":
        """None if there is no room. `wake` is called whenever the phone has something to be sent."""
        if len(self.phones) >= limits.MOST_PHONES:
            # Strangers make way, so that a flood of them cannot keep a seated phone from coming back.
            stranger = next((each for each in self.phones.values() if not each.seated), None)
            if stranger is None:
                return None
            stranger.dismiss("Too many pages are open on this game.")
            self.disconnect(stranger)
        phone = Phone(self, next(self._numbers), address, wake)
        self.phones[phone.number] = phone
        return phone

    def disconnect(self, phone: "Phone") -> None:
        if self.phones.pop(phone.number, None):
            self.to_room(phone.number, requests.Gone())

    def deliver(self, batch: updates.Batch) -> None:
        setting, addressed = batch
        if setting:
            images.forget_files()  # the player may have edited the map
            own_art.use(own_art.OwnArt(setting.game, setting.board.pictures.files))
            cache.clear_all()
            self.pictures = Pictures()
            self.table = SharedTable(setting, self.pictures)
        # Phones are drawn in the order that they are told. Those that play have the most to load and show.
        playing = {number for number, update in addressed if _moved_or_acts(update)}
        for number, update in sorted(addressed, key=lambda each: each[0] not in playing):
            if phone := self.phones.get(number):
                phone.update(update)


def _moved_or_acts(update: updates.Update) -> bool:
    if not isinstance(update, updates.TablePage):
        return False
    view = update.snapshot.view
    return view.seat in (update.snapshot.mover, view.to_act)


class Phone:
    """One open page. Only its latest page is ever drawn, so one that falls behind costs nothing more."""

    def __init__(self, switchboard: Switchboard, number: int, address: str, wake: Callable[[], None]) -> None:
        self.number, self._address = number, address
        self._switchboard, self._wake = switchboard, wake
        self.admitted = self.seated = self.dismissed = False
        self._hello: requests.Hello | None = None
        self._screen = requests.Screen()
        self._code_was_tried = False
        self._allowance = limits.MessageAllowance(switchboard.clock)
        self._outbox = Outbox()
        self._replies: deque[Json] = deque(maxlen=_MOST_REPLIES_WAITING)
        self._drawings: dict[type, _Drawing] = {}  # the latest of each kind that has been asked for
        self._page_due: tuple[updates.Page, SharedTable | None] | None = None
        self._shown: tuple[updates.TablePage, Layout] | None = None

    # From the phone

    def receive(self, message: str | bytes) -> None:
        if not self._allowance.spend():
            return self._refuse("That was too fast. Try again.")
        try:
            request = _DECODER.decode(message)
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            return self._refuse("That message makes no sense here. Reload the page.")
        if isinstance(request, requests.Hello) and self._hello is None:
            return self._greet(request)
        if isinstance(request, requests.Hello) or not self.admitted:
            return self._refuse("A phone says hello once, before anything else.")
        if not self._allowance.spend(_COSTS.get(type(request), 1) - 1):
            return self._refuse("That was too fast. Try again.")
        if isinstance(request, requests.Gesture):
            return self._make(request)
        if isinstance(request, requests.Sharpen):
            return self._sharpen(request.screen)
        if isinstance(request, requests.Drawing):
            return self._ask_to_draw(request)
        return self._switchboard.to_room(self.number, request)

    def _greet(self, hello: requests.Hello) -> None:
        self._hello, self._outbox, self._screen = hello, Outbox(hello.pictures), hello.screen
        self._code_was_tried = bool(hello.code) and self._switchboard.guesses.may_try(self._address)
        code = hello.code if self._code_was_tried else ""
        self._switchboard.to_room(self.number, requests.Hello(code, hello.secret))

    def _make(self, request: requests.Gesture) -> None:
        """Find which move was meant, on the table that the phone saw. The host has the last word."""
        if self._shown is None:
            return self._refuse("You are not at a table.")
        page, layout = self._shown
        snapshot, offer = page.snapshot, layout.offer
        if (request.table, request.position) != (page.table, snapshot.position):
            return self._refuse("The table has changed since you chose that. Have another look.")
        if page.looking_back:
            return self._refuse("This is the past. Go back to now first.")
        if not snapshot.legal_moves:
            turn = f"It is {snapshot.seats[snapshot.view.to_act].name}'s turn."
            return self._refuse("The game is over." if snapshot.outcome else turn)
        gesture = offer.meaning(request.piece, request.target)
        if gesture is None and request.piece in offer and request.piece not in offer.ready:
            gesture = offer.likeliest(request.piece)  # so that the rules can say why it cannot be used
        if gesture is None:
            return self._refuse("It cannot go there. What glows shows where it can.")
        return self._switchboard.to_room(
            self.number, requests.Play(request.table, request.position, gesture.move)
        )

    def _sharpen(self, screen: requests.Screen) -> None:
        self._screen = screen
        if self._shown and not self._page_due:
            self._page_due = self._shown[0], self._shown[1].shared
            self._wake()

    def _ask_to_draw(self, request: requests.Drawing) -> None:
        if self._shown is None:
            return self._refuse("You are not at a table.")
        self._drawings[type(request)] = request
        return self._wake()

    # From the room

    def update(self, update: updates.Update) -> None:
        match update:
            case updates.Admitted(admitted):
                self._hear_verdict(admitted)
            case updates.Secret(secret):
                self._reply({"type": "secret", "secret": secret})
            case updates.Refusal(text):
                self._refuse(text)
            case updates.Replaced(most_tabs):
                self.dismiss(f"This game is open in {most_tabs} newer tabs.")
            case updates.Recap() | updates.Standings():
                self._drawings[type(update)] = update
                self._wake()
            case _:
                self.seated = not isinstance(update, updates.LobbyPage) or any(
                    line.state == "yours" for line in update.seats
                )
                self._page_due = update, self._switchboard.table
                self._wake()

    def _hear_verdict(self, admitted: bool) -> None:
        self.admitted = admitted
        if admitted and self._code_was_tried:
            self._switchboard.guesses.was_right(self._address)
        if admitted:
            self._reply({"type": "admitted"})  # so that the page waits for its first pictures
            return
        if self._code_was_tried:
            text = "That is not the code on the big screen."
        elif self._hello and self._hello.code:
            text = "Too many wrong codes have been tried. Wait a minute."
        else:
            text = ""
        self.dismissed = True
        self._reply({"type": "code", "text": text})

    def dismiss(self, text: str) -> None:
        """The page shows this, and does not connect again until it is asked to."""
        self.dismissed = True
        self._reply({"type": "dismissed", "text": text})

    # To the phone

    def _refuse(self, text: str) -> None:
        self._reply({"type": "refusal", "text": text})

    def _reply(self, message: Json) -> None:
        self._replies.append(message)
        self._wake()

    def take_frames(self) -> list[Frame]:
        """All that is waiting to be sent. Any drawing is done now."""
        # Replies go first. They are small, and a secret must not be lost behind a page that is slow to load.
        frames = [frame for message in self._replies for frame in self._outbox.frames(message)]
        self._replies.clear()
        if self._page_due:
            (page, table), self._page_due = self._page_due, None
            frames += self._outbox.page_frames(self._drawn_page(page, table))
        drawings, self._drawings = self._drawings, {}
        for message in filter(None, map(self._drawn, drawings.values())):
            frames += self._outbox.frames(message)
        return frames

    def _drawn_page(self, page: updates.Page, table: SharedTable | None) -> Json:
        pictures, before, self._shown = self._switchboard.pictures, self._shown, None
        if isinstance(page, updates.LobbyPage):
            return pages.lobby(page, pictures)
        if isinstance(page, updates.QuestionPage):
            if own_art.use(page.art):
                pictures = self._switchboard.pictures = Pictures()
            return pages.question(page, pictures)
        assert table is not None
        names = [seat.name for seat in page.snapshot.seats]
        if before and before[1].shared is table and before[1].scene.names == names:
            layout = before[1]
        else:
            layout = Layout(table, page.snapshot.seats)
        layout.suit(self._screen)
        layout.show(page.snapshot)
        self._shown = page, layout
        return pages.table(page, layout, pictures)

    def _drawn(self, request: _Drawing) -> Json | None:
        if self._shown is None:
            return None
        page, layout = self._shown
        snapshot = page.snapshot
        match request:
            case requests.Enlarge(piece):
                return sheets.enlarged(piece, snapshot.view, layout)
            case requests.Preview(piece, target):
                about = {"piece": piece, "target": target, "position": snapshot.position}
                return {"type": "preview", **about, "pieces": layout.preview(piece, target)}
            case requests.Chapter(number):
                return rulebook.chapter(layout.shared.setting, number, self._switchboard.pictures)
            case requests.Effects():
                return marks.of_big_moments(snapshot, layout)
            case updates.Recap():
                return marks.since_last_turn(request, snapshot, layout)
            case requests.Log(before):
                return log.turns(snapshot, layout.names, before)
            case requests.Name(name):
                return marks.named(name, layout)
            case updates.Standings():
                return sheets.of_every_seat(request, layout)
            case requests.Pile():
                return sheets.cards_of(request, snapshot.view, layout)
            case requests.Card():
                return sheets.one_card(request, snapshot.view, layout)
