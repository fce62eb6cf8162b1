"""Phones with no browser and no socket: each gets exactly the frames that the server would send."""

import json
import pickle
from itertools import count
from unittest.mock import patch

from scenes.phones.addresses import Address, Listener
from scenes.phones.room import Room
from scenes.phones.server import pictures
from scenes.phones.server.switchboard import Switchboard


class _NoSocket:
    def close(self):
        pass


class _LocalServer:
    """The real switchboard in this process. What passes to and from it is pickled, as it is for the pipe."""

    failed = False

    def __init__(self, clock):
        self.arrived = []
        self.switchboard = Switchboard(lambda *request: self.arrived.append(_piped(request)), clock)

    def receive(self):
        arrived, self.arrived = self.arrived, []
        return arrived

    def send(self, batch):
        # The real server empties only its own caches for a new table. This one shares the app's.
        with patch("sprites.cache.clear_all", lambda: None):
            self.switchboard.deliver(_piped(batch))

    def close(self):
        pass


def _piped(message):
    return pickle.loads(pickle.dumps(message))


def without_drawing(monkeypatch):
    """Drawing is most of the cost of a page, and many tests do not look at the pictures."""
    blank = pictures.Picture(b"", "png", (1, 1))
    monkeypatch.setattr(pictures.Pictures, "_get", lambda *_: blank)
    monkeypatch.setattr(pictures.Pictures, "backdrop", lambda *_: blank)


class LocalRoom:
    def __init__(self, sitting, clock=None):
        """Unless a clock is given, a second passes whenever it is read, so no message is ever too fast."""
        self.sitting = sitting
        self.server = _LocalServer(clock or count().__next__)
        listener = Listener(_NoSocket(), Address("127.0.0.1", 9090), frozenset())
        self.room = Room(sitting.app, listener, lambda *_: self.server)
        self.room.code_is_showing = True
        self.room.poll()

    def connect(self, address="127.0.0.1", **hello):
        phone = LocalPhone(self, address)
        phone.send(type="hello", **({"code": self.room.code} | hello))
        return phone

    def join(self, seat, name=""):
        phone = self.connect()
        phone.send(type="sit", seat=seat, name=name)
        return phone

    def join_all(self):
        return [self.join(seat) for seat, each in enumerate(self.sitting.table.match.seats) if each.human]


class LocalPhone:
    def __init__(self, local, address="127.0.0.1"):
        self._local = local
        self.connection = local.server.switchboard.connect(address, lambda: None)
        self.frames, self.messages = [], []

    def send_raw(self, message):
        self.connection.receive(message)
        self._local.room.poll()

    def send(self, **request):
        self.send_raw(json.dumps(request))

    def ask(self, kind, **details):
        """Send something about the position that the phone is showing."""
        page = self.page
        self.send(type=kind, table=page["table"], position=page["position"], **details)

    def disconnect(self):
        self._local.server.switchboard.disconnect(self.connection)
        self._local.room.poll()

    def read(self):
        """The messages that have come since it last looked."""
        self._local.room.poll()
        frames = self.connection.take_frames()
        new = [json.loads(frame) for frame in frames]
        self.frames += frames
        self.messages += new
        return new

    def latest(self, *kinds):
        self.read()
        return next((each for each in reversed(self.messages) if each["type"] in kinds), None)

    @property
    def page(self):
        return self.latest("lobby", "question", "table", "code", "dismissed")

    @property
    def secret(self):
        return self.latest("secret")["secret"]

    def fetch(self, kind, **details):
        """Ask for something that comes in a message of the same name."""
        self.read()
        self.send(type=kind, **details)
        return self.read()[-1]

    @property
    def log(self):
        turns = self.fetch("log")["turns"]
        while turns and turns[0]["start"]:
            turns = self.fetch("log", before=turns[0]["start"])["turns"] + turns
        return [line["text"] for turn in turns for line in turn["lines"]]

    def follow_everything(self):
        """Ask for all that helps to follow the position that is shown. Of each pile, only the last cards."""
        for kind in ("marks", "effects"):
            self.fetch(kind)
        lines = [line for turn in self.fetch("log")["turns"] for line in turn["lines"]]
        for name in [name for line in lines for _, name in line["runs"] if name][-1:]:
            self.send(type="name", name=name)
        for pile in self.fetch("sheets")["piles"]:
            self.fetch("pile", seat=pile["seat"], title=pile["title"], start=max(0, pile["count"] - 2))

    def refusals(self):
        return [each["text"] for each in self.read() if each["type"] == "refusal"]

    def buttons(self):
        """Each gesture that can be made with the hand and the large buttons alone, as (piece, target)."""
        page = self.page
        in_hand = {piece["handle"] for piece in page["hand"]}
        for choice in page["choices"]:
            if not (choice["listed"] or choice["key"] in in_hand):
                continue
            if choice["at_once"]:
                yield choice["key"], None
            else:
                yield from ((choice["key"], each["key"]) for each in choice["targets"] if each["listed"])

    def moves(self):
        """The move that the server takes each of those to mean. None is made."""
        page, server, found = self.page, self._local.server, {}
        for piece, target in self.buttons():
            gesture = {"type": "gesture", "table": page["table"], "position": page["position"]}
            self.connection.receive(json.dumps(gesture | {"piece": piece, "target": target}))
            found[server.arrived.pop()[1].move] = piece, target
        return found

    def make(self, move=None):
        piece, target = self.moves()[move] if move else next(self.buttons())
        self.ask("gesture", piece=piece, target=target)
