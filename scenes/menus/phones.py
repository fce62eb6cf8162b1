"""The big screen's side of joining: the QR code, and the menu of who is on a phone."""

from functools import partial

from game.errors import BadInput
from game.seats import described
from scenes.app import App
from scenes.phones import addresses
from scenes.phones.room import Room
from scenes.ui.dialog import Dialog
from scenes.ui.menu import Control, Menu, Placed, stepped, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import Words
from sprites.type import Style, shortened
from sprites.units import Point, Size, shifted
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_WHAT_TO_CHECK = (
    "No phone yet? Check that it is on the same Wi-Fi as this computer and not a guest network, and that "
    "this computer's firewall lets Ninefold in."
)
_ROW = 52


def switch_on(app: App) -> Room | None:
    """The room, started if it was not. If it cannot be, a dialog says why."""
    try:
        return Room.of(app) or Room(app, addresses.listen_at_home())
    except BadInput as error:
        app.push(Dialog(app, "Phones cannot join", str(error)))
        return None


def open_menu(app: App) -> None:
    if room := switch_on(app):
        app.push(PhonesMenu(app, room))


class QrCode(Look, frozen=True):
    text: str
    side: float

    def size(self) -> Size:
        return self.side, self.side

    def paint(self, canvas: Canvas) -> None:
        import segno  # only now, since most games are played without it

        rows = [list(row) for row in segno.make_qr(self.text, error="m").matrix_iter(border=3)]
        canvas.box(canvas.rect, "#ffffff", 10)
        # Whole pixels keep the modules alike, which is what a camera needs.
        module = canvas.surface.width // len(rows)
        margin = (canvas.surface.width - module * len(rows)) // 2
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                canvas.surface.fill("#000000", (margin + x * module, margin + y * module, module, module))


class Invitation:
    """How to join, in a block 440 wide and 400 high whose top centre is `top`."""

    def __init__(self, menu: Menu, top: Point) -> None:
        self._menu, self._top = menu, top
        self._hosts: list[str] | None = None

    def scenery(self, room: Room) -> list[Placed]:
        top, address = self._top, str(room.listener.address)
        if room.problem:
            advice = Words(room.problem, Style(13, "#ffb4a8"), 420)
        else:
            advice = Words(
                "Use it on a network that you trust." if room.anyone_came else _WHAT_TO_CHECK,
                Style(14, theme.QUIET),
                420,
            )
        placed: list[Placed] = [
            (QrCode(room.link, 230), shifted(top, -100, 125)),
            words("Scan to join", shifted(top, 30, 8), 190, Style(24, theme.GOLD, "title")),
            words(
                "Or open this address in a phone's browser:",
                shifted(top, 30, 50),
                180,
                Style(14, theme.QUIET),
            ),
            words("and type the code:", shifted(top, 30, 150), 180, Style(14, theme.QUIET)),
            words(room.code, shifted(top, 30, 174), 195, Style(36, theme.GOLD, "bold")),
            words(address, shifted(top, 30, 100), 195, Style(18, face="bold")),
        ]
        return [*placed, (advice, shifted(top, 0, 256 + advice.size()[1] / 2))]

    def controls(self, room: Room) -> list[Control]:
        if self._hosts is None:
            self._hosts = addresses.own_addresses()
        stop = Control(
            "stop-phones",
            ButtonLook("Stop using phones", width=180),
            shifted(self._top, 125, 350),
            partial(self._stop, room),
        )
        host = room.listener.address.host
        if len(self._hosts) < 2 or host not in self._hosts:
            return [stop]
        network = ChoiceLook(f"Network {self._hosts.index(host) + 1} of {len(self._hosts)}", 230)
        return [
            Control("network", network, shifted(self._top, -100, 350), step=partial(self._step_host, room)),
            stop,
        ]

    def _step_host(self, room: Room, by: int) -> None:
        try:
            room.move_to(addresses.listen_at_home(stepped(self._hosts or [], room.listener.address.host, by)))
        except BadInput as error:
            self._menu.notice = str(error)

    def _stop(self, room: Room) -> None:
        room.stop()
        if isinstance(self._menu, PhonesMenu):
            self._menu.back()


class PhonesMenu(Menu):
    """Over a game. While it is open, a phone can take any seat that is free."""

    overlay = True

    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app, focused="done")
        self._room, self._invitation = room, Invitation(self, (380, 170))
        self._had_a_free_seat = not room.phones
        room.code_is_showing = True

    def closed(self) -> None:
        self._room.code_is_showing = False

    def poll(self) -> bool:
        """It closes by itself when the last free seat is taken."""
        gathering, phones = self._room.gathering, self._room.phones
        if gathering and any(seat not in phones for seat in gathering.seats_on_offer()):
            self._had_a_free_seat = True
        elif self._had_a_free_seat and phones:
            self.back()
            return True
        return False

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Panel((1040, 480)), (640, 360)),
            *self._invitation.scenery(self._room),
            words("Phones", (650, 142), 300, Style(30, theme.GOLD, "title")),
        ]
        gathering, phones, bold = self._room.gathering, self._room.phones, Style(17, face="bold")
        for seat, each in enumerate(gathering.seats if gathering else ()):
            if seat in phones:
                detail = "On a phone" if phones[seat] else "On a phone that is asleep, or out of reach"
            else:
                detail = "Free for a phone, or plays at this screen" if each.human else described(each.player)
            placed.append(words(shortened(each.name, bold, 320), (650, 194 + seat * _ROW), 330, bold))
            placed.append(
                words(
                    detail,
                    (650, 216 + seat * _ROW),
                    330,
                    Style(14, theme.GOLD if phones.get(seat) else theme.QUIET),
                )
            )
        return placed

    def controls(self) -> list[Control]:
        free = ButtonLook("Free the seat", width=130, height=36)
        controls = [
            Control(f"free-{seat}", free, (1060, 214 + seat * _ROW), partial(self._room.free, seat))
            for seat in sorted(self._room.phones)
        ]
        done = Control("done", ButtonLook("Play", "play", "strong", 160, 44), (1045, 555), self.back)
        return [*controls, *self._invitation.controls(self._room), done]
