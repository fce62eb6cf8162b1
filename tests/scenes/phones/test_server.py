"""The real server, in its own process, on 127.0.0.1."""

import http.client
import json
import os
import re
import socket
import struct
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

import ninefold
from scenes.phones import addresses
from scenes.phones.room import Room
from scenes.phones.server import limits
from tests.kit.browser import Party
from tests.kit.games import ROOT, new_match, run_python
from tests.kit.sitting import Sitting

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture
def party():
    with Party(Sitting(new_match("subastral", "human,human")), browser=None) as each:
        yield each


def fetch(address, path, **headers):
    connection = http.client.HTTPConnection(*address, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, b"" if response.status == 101 else response.read()


class RawPhone:
    """Just enough of a WebSocket client to misbehave with. It reads only when it is told to."""

    def __init__(self, party, **hello):
        address = party.room.listener.address
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.socket.settimeout(60)
        self.socket.connect(address)
        headers = UPGRADE | {"Host": str(address), "Origin": f"http://{address}"}
        lines = ["GET /socket HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        self.socket.sendall("\r\n".join(lines).encode())
        self._stream = self.socket.makefile("rb")
        while self._stream.readline().strip():
            pass
        known = set(party.room._connections)
        self.send(type="hello", **({"code": party.room.code} | hello))
        party.until(lambda: set(party.room._connections) - known)
        self.read("lobby", "table")

    def send(self, **request):
        text = json.dumps(request).encode()
        length = bytes([0x80 | len(text)]) if len(text) < 126 else struct.pack(">BH", 0x80 | 126, len(text))
        self.socket.sendall(b"\x81" + length + bytes(4) + text)

    def read(self, *kinds):
        """The next message of one of these kinds, or the code with which the connection was closed."""
        while True:
            kind, length = self._stream.read(2)
            if length > 125:
                length = int.from_bytes(self._stream.read(2 if length == 126 else 8))
            data = self._stream.read(length)
            if kind == 0x88:
                return int.from_bytes(data[:2])
            if kind == 0x81 and (message := json.loads(data))["type"] in kinds:
                return message

    def sit(self, party, seat):
        self.send(type="sit", seat=seat)
        party.until(lambda: seat in party.room.phones)
        return self


def test_only_the_fixed_files_are_served_and_only_to_our_own_page(party):
    address = party.room.listener.address
    status, headers, body = fetch(address, "/")
    assert (status, b"main.js" in body) == (200, True)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    for path in ("/../room.py", "/%2e%2e/room.py", "/fonts/", "/index.html.bak", "/icons/../../room.py"):
        assert fetch(address, path)[0] == 404
    assert fetch(address, "/", Host="elsewhere.example")[0] == 403
    own = f"http://{address}"
    for origin, expected in ((own, 101), ("http://elsewhere.example", 403), ("null", 403), (own + "0", 403)):
        assert fetch(address, "/socket", Origin=origin, **UPGRADE)[0] == expected
    assert fetch(address, "/socket", **UPGRADE)[0] == 403


def make_a_move(party, phone, page):
    match, choice = party.sitting.table.match, page["choices"][0]
    made, target = match.move_count, None if choice["at_once"] else choice["targets"][0]["key"]
    phone.send(type="gesture", table=1, position=page["position"], piece=choice["key"], target=target)
    party.until(lambda: match.move_count > made)
    while (page := phone.read("table"))["position"] < party.sitting.table.host.position:
        pass
    return page


def test_an_oversized_message_or_a_phone_that_stops_reading_holds_nobody_up(party, capfd):
    playing = RawPhone(party).sit(party, 0)
    page = playing.read("table")
    oversized = RawPhone(party)
    oversized.send(type="rename", name="x" * limits.LARGEST_MESSAGE)
    assert oversized.read() == 1009
    stalled = RawPhone(party).sit(party, 1)
    for chapter in (0, 2, 99):
        stalled.send(type="chapter", number=chapter)
    with socket.create_connection(party.room.listener.address) as garbled:
        garbled.sendall(b"\x16\x03\x01 this is not HTTP\r\n\r\n")
        assert b" 400 " in garbled.recv(100)
    while page["yourTurn"]:
        page = make_a_move(party, playing, page)
    assert party.sitting.table.match.to_act() == 1
    assert capfd.readouterr().err == ""


def test_a_server_that_dies_is_started_again_and_the_seats_are_still_held(party):
    secret = RawPhone(party).sit(party, 0).read("secret")["secret"]
    dead = party.room._server
    dead._process.kill()
    party.until(lambda: party.room._server is not dead)
    assert party.room.phones == {0: False}
    RawPhone(party, code="", secret=secret)
    assert party.room.phones == {0: True}


def test_the_socket_closes_when_phones_are_stopped(party):
    address = party.room.listener.address
    assert fetch(address, "/")[0] == 200
    party.room.stop()
    with pytest.raises(ConnectionRefusedError):
        fetch(address, "/")


def test_a_game_without_phones_opens_no_socket_and_loads_no_server():
    script = """
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.bind", "socket.connect") and sys.exit(event))
from tests.kit.sitting import Sitting
sitting = Sitting()
for control in ("subastral", "start", "menu"):
    sitting.use(control)
os._exit("aiohttp" in sys.modules)
"""
    done = run_python("-c", script)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_command_prints_one_line_with_the_address_and_leaves_no_server_behind_when_killed():
    command = [sys.executable, "-m", "ninefold", "play", "hex", "--phones", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, env=os.environ) as app:
        try:
            found = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/#[A-Z]{6}\n", app.stdout.readline())
            assert fetch(("127.0.0.1", int(found[1])), "/")[0] == 200
        finally:
            app.kill()
        assert app.stdout.read() == ""  # which ends only when every process that shares it has


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--phones", "--listen", "127.0.0.1:TAKEN"], "that port is in use"),
        (["--phones", "--listen", "127.0.0.1"], "--listen must be like"),
        (["--phones", "--listen", "127.0.0.1:70000"], "--listen must be like"),
        (["--listen", "127.0.0.1:0"], "needs --phones"),
        (["--phones"], "Connect it to the same Wi-Fi"),
    ],
)
def test_an_address_that_cannot_be_used_says_what_to_do(flags, message, capsys, monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = [flag.replace("TAKEN", str(taken.getsockname()[1])) for flag in flags]
        assert ninefold.main(["play", "hex", *flags]) == 2
    assert message in capsys.readouterr().err


def test_with_no_network_the_button_says_so(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    sitting = Sitting()
    for control in ("hex", "phones"):
        sitting.use(control)
    assert ("not on a network" in sitting.scene.text, Room.of(sitting.app)) == (True, None)


def test_the_button_passes_over_a_port_that_is_in_use(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(addresses, "_USUAL_PORTS", [taken.getsockname()[1], 0])
        listener = addresses.listen_at_home("127.0.0.1")
        with listener.socket:
            assert listener.address.port not in (0, taken.getsockname()[1])


def test_the_home_network_comes_first_among_this_computers_addresses(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "10.0.0.7", "169.254.3.3"),
        adapter("wlan0", ("fe80::1", 0, 2), "192.168.1.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.own_addresses() == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]
