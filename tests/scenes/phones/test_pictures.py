"""The pictures that a phone is sent."""

from tests.kit.games import new_match
from tests.kit.phones import LocalRoom
from tests.kit.sitting import Sitting


def test_a_phone_gets_sharper_pictures_once_it_zooms_in():
    phone = LocalRoom(Sitting(new_match("subastral", "human,human"))).connect(screen={"table_width": 390})
    phone.send(type="sit", seat=0, name="")
    coarse = phone.page["backdrop"]["picture"][0]
    phone.send(type="sharpen", screen={"table_width": 1500})
    sharp = phone.page["backdrop"]["picture"][0]
    sent = {name: data for each in phone.messages for name, data in each.get("pictures", {}).items()}
    assert len(sent[sharp]) > 2 * len(sent[coarse])
