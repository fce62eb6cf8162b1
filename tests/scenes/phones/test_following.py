"""Following a game from a phone: marks, looking back, the log, sheets, piles and big moments."""

import pytest

from game.rules.oak.moves import Hop
from scenes.table import marks
from tests.kit.games import new_match, play_on
from tests.kit.phones import LocalRoom, without_drawing
from tests.kit.sitting import Sitting


@pytest.fixture(autouse=True)
def undrawn(monkeypatch):
    without_drawing(monkeypatch)


def seated(moves=30, **settings):
    """The host, the phone whose turn it is, and the one that plays last before it."""
    sitting = Sitting(match := play_on(new_match("subastral", "human,human,human", **settings), moves))
    phones = LocalRoom(sitting).join_all()
    return sitting.table.host, phones[match.to_act()], phones[match.to_act() - 1]


def test_a_phone_has_the_marks_that_the_big_screen_would_show_its_seat():
    sitting = Sitting(match := new_match("oak", "human,normal"))
    for _ in range(2):
        sitting.table.host.play_for_whoever_acts([m for m in match.legal_moves() if isinstance(m, Hop)][-1])
    sitting.wait()
    on_the_desktop = [mark.part_of for mark in sitting.table.marks.marks]
    assert "squirrel/1" in on_the_desktop
    assert [mark["on"] for mark in LocalRoom(sitting).join(0).fetch("marks")["marks"]] == on_the_desktop


def test_marks_for_a_table_that_has_gone_by_are_not_sent():
    _, acting, waiting = seated(0)
    waiting.read()
    waiting.send(type="marks")
    acting.make()
    assert "marks" not in [each["type"] for each in waiting.read()]


def test_a_move_works_out_no_marks_sheets_piles_or_names(monkeypatch):
    _, acting, waiting = seated(0)
    waiting.read()
    layout = waiting.connection._shown[1]
    for owner, name in ((layout.scene, "piles"), (layout.names, "mentions"), (marks.Layouts, "of")):
        monkeypatch.setattr(owner, name, lambda *_: pytest.fail("nobody asked for it"))
    acting.make()
    assert waiting.page["latest"][-1]["text"].startswith("Player 1 plays a ")


def test_a_replay_steps_from_my_last_turn_to_now_and_no_move_can_be_made_in_it():
    host, phone, _ = seated()
    match, gesture = host.match, next(phone.buttons())
    phone.send(type="lookback", to="last-turn")
    seen = [phone.page["movesMade"]]
    while on := phone.page["past"]["stops"]["on"]:
        phone.send(type="lookback", to=on)
        seen.append(phone.page["movesMade"])
    assert seen == list(range(match.last_turn_ended(match.to_act()), 31))
    assert (phone.page["choices"], phone.page["mayUndo"]) == ([], False)
    phone.ask("gesture", piece=gesture[0], target=gesture[1])
    assert (phone.refusals(), match.move_count) == (["This is the past. Go back to now first."], 30)
    phone.send(type="lookback", to="now")
    phone.make()
    assert match.move_count == 31


def test_the_game_goes_on_while_a_phone_looks_back_and_its_turn_brings_it_back():
    host, _, phone = seated()
    match, seat = host.match, phone.page["seat"]
    phone.send(type="lookback", to=10**6)
    while match.to_act() != seat:
        assert (phone.page["movesMade"], bool(phone.page["past"])) == (30, True)
        host.play_for_whoever_acts(match.legal_moves()[0])
    assert (phone.page["past"], phone.page["yourTurn"]) == (None, True)


def test_an_undo_brings_a_phone_back_from_a_position_that_is_no_more():
    _, acting, phone = seated(0)
    acting.make()
    phone.send(type="lookback", to=1)
    acting.ask("undo")
    assert (phone.page["past"], phone.page["movesMade"]) == (None, 0)


def test_there_is_no_past_before_the_first_move():
    _, phone, _ = seated(0)
    phone.send(type="lookback", to="last-turn")
    assert phone.refusals() == ["No move has been made yet."]


def test_a_name_in_the_log_is_explained_and_found_on_the_table():
    host, phone, _ = seated()
    match = host.match
    card = match.view(None).clouds[0][-1]
    runs = [run for turn in phone.fetch("log")["turns"] for line in turn["lines"] for run in line["runs"]]
    name = next(
        name for words, name in runs if words == f"{card.number} of {match.cards.biomes[card.biome].name}"
    )
    phone.send(type="name", name=name)
    named = phone.latest("named")
    titles = {piece["key"]: piece.get("title") for piece in phone.page["pieces"]}
    assert {named["title"]} == {titles[each["on"]] for each in named["finders"]} == {match.cards.name(card)}


def test_sheets_give_the_score_and_a_deck_opens_into_all_the_cards_not_yet_seen():
    host, phone, _ = seated()
    match = host.match
    sheets = phone.fetch("sheets")
    totals = [str(match.rules.score_so_far(match.view(None), seat).total) for seat in range(3)]
    assert sheets["scoreRows"][-1] == ["Total", *totals]
    phone.send(type="enlarge", piece="deck")
    (pile,) = phone.latest("enlarged")["piles"]
    where, cards, start = {"seat": pile["seat"], "title": pile["title"]}, [], 0
    while start is not None:
        some = phone.fetch("pile", **where, start=start)
        cards, start = cards + some["cards"], some["next"]
    unseen = match.view(match.to_act()).unseen().items()
    assert [(each["title"], each["copies"]) for each in cards] == sorted(
        (match.cards.name(card), copies) for card, copies in unseen if copies
    )
    assert phone.fetch("card", **where, number=len(cards) - 1)["title"] == cards[-1]["title"]
    assert phone.fetch("pile", seat=99, title="No such pile")["remark"] == "It is empty."


def test_a_big_moment_plays_at_its_piece_and_leaves_its_label():
    match = new_match("subastral", "human,random")
    while match.view(0).last_round is None:
        match.play(match.legal_moves()[0])
    sitting = Sitting(match.rewound(match.move_count - 1))
    phone = LocalRoom(sitting).join(0)
    deck = next(piece for piece in phone.page["pieces"] if piece["key"] == "deck")
    sitting.table.host.play_for_whoever_acts(match.moves[-1])
    assert phone.page["hasEffects"]
    effect = phone.fetch("effects")["effects"][-1]
    assert effect["at"] == pytest.approx(deck["at"], abs=3)
    assert max(map(len, effect["frames"])) > 20
    assert any(mark["brief"] for mark in phone.fetch("marks")["marks"])
