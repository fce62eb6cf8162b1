"""What a seat remembers of the draft, when it imagines its rivals' cards."""

import json
from itertools import islice

import pytest

from game.rules.co2 import moves
from game.storage import saves
from tests.game.rules.test_co2 import RULES, asked, start
from tests.kit.games import new_match, walk


def piles(state):
    return [*state.hands, *state.packets]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_rival_is_imagined_with_as_many_cards_of_each_passed_packet_as_it_holds(players):
    state = start(players, players, draft=True)
    for seed, _ in enumerate(islice(walk(state, players), 120)):
        view = state.view(seed % players)
        imagined = RULES.imagine(view, seed)
        assert imagined.view(view.seat) == view
        for packet in view.packets_passed:
            counts = [[len({*pile} & {*packet}) for pile in piles(world)] for world in (imagined, state)]
            assert counts[0] == counts[1]
    assert state.played_lobbies


def test_the_last_card_passed_is_always_the_neighbours_but_an_earlier_one_may_be_anyones():
    state = start(5, 1, draft=True)
    while asked(state)[0] == "draft":
        state.play(state.legal_moves()[0])
    view = state.view(0)
    (first, *_), _, _, (last,) = view.packets_passed
    deals = [RULES.imagine(view, seed).hands for seed in range(30)]
    assert all(last in hands[1] for hands in deals)
    assert {seat for hands in deals for seat, hand in enumerate(hands) if first in hand} == {1, 2, 3, 4}


def test_a_save_without_the_memory_replays_and_regains_it(tmp_path):
    match, path = new_match("co2", "human,human,human", draft=True), tmp_path / "game.json"
    while isinstance(move := match.legal_moves()[0], moves.Keep):
        match.play(move)
    stored = json.loads(saves.Save(match, path).encoded())
    del stored["state"]["memory"]
    path.write_text(json.dumps(stored))
    opened = saves.read(path)
    assert opened.notice is None
    assert [len(packet) for packet in opened.match.view(0).packets_passed] == [4, 3, 2, 1]
