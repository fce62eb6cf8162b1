"""The rulebook opens with what is different about the cards in use."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.lab import card_changes
from game.match import Match, Seating
from game.seats import seats_for
from game.storage import saves
from scenes import games
from scenes.rulebook import differences
from scenes.rulebook.book import SUMMARY, Rulebook
from scenes.rulebook.markdown import OWN, Heading
from scenes.rulebook.typesetting import HEIGHT, TOP
from tests.kit.games import every_game
from tests.kit.phones import LocalRoom, without_drawing
from tests.kit.sitting import Sitting
from tests.kit.stretched_cards import GAMES, cards_of, largest

OLD_SAVES = Path(__file__).parents[1] / "samples" / "format-1" / "saves"


def lines(built_in, cards):
    (chapter,) = differences.chapters(built_in, cards)
    return [
        block.title if isinstance(block, Heading) else "".join(words for words, _ in block.text)
        for block in chapter.blocks[1:]
    ]


def test_settings_come_first_and_each_card_has_one_line():
    old = {
        "card": [
            {"name": "Ace", "cost": 1, "swift": True},
            {"name": "Two", "effects": [{"gain": 1}]},
            {"name": "Three"},
        ],
        "tiles": {"moor": {"name": "Moor"}},
        "deals": [{"players": 2, "under_end": 8}],
        "hand_size": 5,
    }
    new = {
        "card": [
            {"name": "Ace", "cost": 2, "swift": False},
            {"name": "Two", "effects": [{"gain": 3}, {"gain": 1}]},
            {"name": "Trey"},
            {"name": "Four"},
            {"name": "Five"},
        ],
        "tiles": {},
        "deals": [{"players": 2, "under_end": 9}],
        "hand_size": 6,
    }
    assert lines(old, new) == [
        "Settings",
        "Deals for 2 players, under end: 9 instead of 8.",
        "Hand size: 6 instead of 5.",
        "Cards and pieces",
        "Card, new: Four and Five.",
        "Tiles, left out: Moor.",
        "Ace: cost 2 instead of 1; no longer swift.",
        "Two: different effects.",
        "Trey: replaces Three.",
    ]


def test_a_setting_that_saves_leave_out_still_has_its_old_value():
    cards = game.load("co2").cards
    assert lines(cards, replace(cards, hand_size=7)) == ["Settings", "Hand size: 7 instead of 5."]
    assert card_changes.between(cards, replace(cards, hand_size=7)) == ["hand_size is 7, and was 5."]


def test_the_empires_that_people_chose_are_not_a_difference():
    cards = game.load("kings").cards
    assert not differences.chapters(cards, replace(cards, built=cards.presets[:2]))


@every_game
def test_a_first_release_save_is_described_without_the_files_notation(rules):
    if (path := OLD_SAVES / f"{rules.id}.json").exists() and (
        cards := saves.read(path).match.cards
    ) != rules.cards:
        text = " ".join(lines(rules.cards, cards))
        assert " instead of " in text
        assert not set(text) & set('_[]{}"')


@pytest.mark.parametrize("game_id", GAMES)
def test_the_book_opens_on_the_differences_and_shows_every_added_card(game_id):
    sitting, cards = Sitting(), cards_of(game_id, largest(game_id))
    sitting.app.push(opened := Rulebook(sitting.app, game.load(game_id), cards))
    book = opened.book
    assert list(book.contents)[:2] == [differences.TITLE, SUMMARY]
    assert book.contents[differences.TITLE] == opened.spread == 0
    shown = [each for spread in book.spreads for each, _, _ in spread.exhibits]
    assert shown == list(games.scene_for(game_id).gallery(cards))
    for spread in book.spreads:
        assert all(y + look.size()[1] / 2 <= TOP + HEIGHT + 1 for look, (_, y) in spread.placed)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_phone_opens_on_the_differences_and_shows_every_added_card(game_id, monkeypatch):
    without_drawing(monkeypatch)
    cards = cards_of(game_id, largest(game_id))
    match = Match(Seating(game_id, seats_for(["human", "human"]), 1, {}), cards)
    phone = LocalRoom(Sitting(match)).join(0)
    assert phone.page["type"] == "table"
    first = phone.fetch("chapter", number=0)
    assert first["titles"][:2] == [differences.TITLE, SUMMARY]
    assert first["blocks"][1] == {"kind": "heading", "title": "Settings"}
    last = phone.fetch("chapter", number=len(first["titles"]) - 1)
    titles = {block["title"].removesuffix(OWN) for block in last["blocks"]}
    assert set(match.rules.card_names(cards)) <= titles
