"""CO₂ with hands on phones."""

import re
from itertools import combinations

from pygame import FRect

import game
import maps
from scenes.games.co2 import SCENE
from scenes.kit.gestures import Offer, pieces_of
from sprites.units import around
from tests.kit.games import positions

RULES = game.load("co2")
YOU = re.compile(r"\byour?\b", re.IGNORECASE)


def scene(players):
    return SCENE(maps.of("co2"), ["Ada", "Ben", "Cy", "Dee", "Eli"][:players])


def box(piece):
    return FRect(around(piece.at, piece.look.size()))


def test_each_phone_holds_its_own_cards_and_nothing_else_whoever_acts():
    drafts = 0
    for players, state, _ in positions(RULES, every=7):
        for seat in range(players):
            view = state.view(seat)
            expected = [f"card/{card}" for card in view.hand]
            if view.packet:
                drafts += 1
                expected = ["draft", *(f"card/{card}" for card in view.packet), "kept", *expected]
            if view.world.companies[seat].has_goal:
                expected.append("goal")
            assert [piece.key for piece in scene(players).hand(view)] == expected
    assert drafts


def test_onlookers_see_every_company_and_are_not_spoken_to_as_one():
    table = FRect(maps.of("co2").zone("table").rect)
    scenes = {players: scene(players).for_onlookers() for players in range(1, 6)}
    for players, state, _ in positions(RULES, every=7):
        view = state.view(None)
        pieces = {piece.key: piece for piece in scenes[players].pieces(view)}
        assert not YOU.search(scenes[players].onlooker_prompt(view))
        assert not [piece.key for piece in pieces.values() if YOU.search(f"{piece.title} {piece.help}")]
        for seat in range(players):
            panel = box(pieces[f"company/{seat}"])
            backs = [piece for key, piece in pieces.items() if key.startswith(f"company/{seat}/lobby/")]
            assert len(backs) == view.hand_sizes[seat]
            assert table.contains(panel)
            assert all(panel.contains(box(back)) for back in backs)


def test_a_decision_in_the_open_can_be_made_on_the_onlookers_layout():
    for players, state, _ in positions(RULES):
        if not RULES.acts_in_the_open(view := state.view(None)):
            continue
        onlookers = scene(players).for_onlookers()
        offer = Offer(onlookers.gestures(view), state.legal_moves())
        pieces = {piece.key: piece for piece in (*onlookers.pieces(view), *offer.buttons)}
        for move in state.legal_moves():
            assert all(
                pieces[key].title or key.startswith("button/") for key in pieces_of(offer.for_move(move))
            )
        panels = [pieces[f"company/{seat}"] for seat in range(players)]
        assert not any(box(a).colliderect(box(b)) for a, b in combinations([*offer.buttons, *panels], 2))
