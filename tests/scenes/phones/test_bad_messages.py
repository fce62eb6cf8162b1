"""Whatever a phone sends, it gets an answer or a refusal, and the game goes on."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scenes.phones import requests
from scenes.phones.server import limits
from tests.kit.games import new_match
from tests.kit.phones import LocalPhone, LocalRoom, without_drawing
from tests.kit.sitting import Sitting


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def sitting(monkeypatch):
    without_drawing(monkeypatch)
    return Sitting(new_match("subastral", "human,human,human"))


NUMBERS = st.integers(-1, 3) | st.integers()
WORDS = st.sampled_from(["hand", "deck", "cloud/1", "journal/0", "crib", ""]) | st.text(max_size=30)
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
FIELDS = {
    **dict.fromkeys(("seat", "answer", "number", "start", "before", "to"), NUMBERS),
    "table": st.just(1),
    "position": st.just(0),
}


def shaped_like(kind, spoilt):
    fields = {name: FIELDS.get(name, WORDS) | spoilt for name in kind.__struct_fields__}
    return st.fixed_dictionaries({"type": st.just(kind.__name__.lower()), **fields})


KINDS = (*requests.FromPhone.__args__, requests.Play, requests.Gone)
MESSAGES = st.one_of(
    st.binary(max_size=40),
    st.text(max_size=40),
    ANYTHING.map(json.dumps),
    *(shaped_like(kind, spoilt).map(json.dumps) for kind in KINDS for spoilt in (st.nothing(), ANYTHING)),
)


def test_no_message_from_anyone_but_the_acting_seat_changes_the_game_or_shows_its_hand(sitting):
    local, match = LocalRoom(sitting), sitting.table.match
    acting = local.join(0)
    senders = [local.join(1), local.connect(), LocalPhone(local)]
    local.room.code_is_showing = False
    seats = match.seats

    @settings(max_examples=400, suppress_health_check=list(HealthCheck))
    @given(st.integers(0, 2), MESSAGES)
    def send(who, message):
        senders[who].send_raw(message)
        for reply in senders[who].read():
            assert reply["type"] != "table" or (who, reply["seat"]) == (0, 1)
        assert (match.move_count, match.seats[::2], set(local.room.phones)) == (0, seats[::2], {0, 1})

    send()
    assert all(any(each["type"] == "refusal" for each in sender.messages) for sender in senders)
    acting.make()
    assert match.move_count == 1


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[" * 20_000,
        b"\xff\xfe",
        '{"type": "sit", "seat": true}',
        '{"type": "rename", "name": "\\ud800"}',
        '{"type": "gesture", "table": 1, "position": 0, "piece": "deck", "seat": 1}',
        '{"type": "play", "table": 1, "position": 0, "move": {"move": "draw"}}',
    ],
    ids=["empty", "deep", "not-text", "wrong-type", "half-a-letter", "names-a-seat", "a-bare-move"],
)
def test_a_malformed_message_is_refused(sitting, message):
    phone = LocalRoom(sitting).join(0)
    phone.send_raw(message)
    assert phone.refusals() == ["That message makes no sense here. Reload the page."]
    phone.make()
    assert sitting.table.match.move_count == 1


def test_messages_that_come_too_fast_are_refused_until_they_slow_down(sitting):
    clock = Clock()
    local = LocalRoom(sitting, clock)
    flooding, other = local.join(1), local.join(0)
    flooding.read()
    for _ in range(limits.MESSAGES_AT_ONCE):
        flooding.send(type="enlarge", piece="deck")
    assert set(flooding.refusals()) == {"That was too fast. Try again."}
    other.make()
    clock.now += 1
    flooding.send(type="enlarge", piece="deck")
    assert (flooding.refusals(), sitting.table.match.move_count) == ([], 1)


def test_guessing_codes_shuts_an_address_out_for_a_minute_but_never_a_seated_phone(sitting):
    clock = Clock()
    local = LocalRoom(sitting, clock)
    secret = local.join(0).secret
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        assert local.connect(code="AAAAAA").page["text"] == "That is not the code on the big screen."
    assert "Wait a minute" in local.connect().page["text"]
    assert local.connect(secret=secret).page["seat"] == 0
    assert local.connect(address="127.0.0.2").page["type"] == "lobby"
    clock.now += 61
    assert local.connect().page["type"] == "lobby"


def test_guesses_from_many_addresses_are_limited_too(sitting):
    local = LocalRoom(sitting, Clock())
    for number in range(limits.WRONG_CODES_A_MINUTE_IN_ALL):
        local.connect(address=f"127.0.1.{number}", code="AAAAAA").disconnect()
    assert "Wait a minute" in local.connect(address="127.0.2.1").page["text"]


def test_a_crowd_of_strangers_neither_grows_without_end_nor_pushes_out_a_seated_phone(sitting):
    local = LocalRoom(sitting)
    seated = local.join(0)
    strangers = [LocalPhone(local) for _ in range(2 * limits.MOST_PHONES)]
    assert len(local.server.switchboard.phones) == limits.MOST_PHONES
    assert strangers[0].page["text"] == "Too many pages are open on this game."
    assert local.connect(secret=seated.secret).page["yourTurn"]
    seated.make()
    assert sitting.table.match.move_count == 1
