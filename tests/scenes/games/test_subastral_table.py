import pygame
import pytest
from msgspec.structs import replace

import game
import maps
from game.rules.subastral.moves import Draw
from game.rules.subastral.pieces import Card
from scenes.games.subastral.pages import PageLayout
from scenes.games.subastral.scene import SubastralScene
from scenes.kit.gestures import Drag, Offer
from sprites.units import around
from tests.kit.games import new_match
from tests.kit.sitting import Sitting

RULES = game.load("subastral")


def box(piece):
    return pygame.FRect(around(piece.at, piece.look.size()))


def table(state, seat=0):
    scene = SubastralScene(maps.of("subastral"), "ABCDE"[: len(state.journals)])
    return {piece.key: piece for piece in scene.pieces(state.view(seat))}


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("journal/0/1/0", "counts only towards sets"),
        ("journal/0/2/0", "scores 2 × 2 = 4"),
        ("journal/0/3/0", "ties with pile 2"),
        ("journal/0/4/0", "scores 4 × 3 = 12"),
        ("journal/0", "Sets: 4 cards for 10, so 10 in all."),
    ],
)
def test_a_journal_says_why_each_pile_scores_or_does_not(key, words):
    journal = tuple((Card(biome, 1),) * size for biome, size in enumerate([1, 2, 2, 3]))
    assert words in table(replace(RULES.start(2, 0), journals=[journal, ()]))[key].help


@pytest.mark.parametrize("players", range(2, 6))
def test_nothing_on_a_full_journal_covers_a_card_or_leaves_the_page(players):
    journal = tuple((Card(biome, 1),) * size for biome, size in enumerate([9, 12, 2, 3, 1, 5, 7, 9]))
    laid = table(replace(RULES.start(players, 0), journals=[journal] * players))
    boxes = {key: box(piece) for key, piece in laid.items()}
    page = boxes["journal/1"]
    parts = {key: each for key, each in boxes.items() if key.startswith(("journal/1/", "hand/1/"))}
    cards = [each for key, each in parts.items() if laid[key].face]
    words = [each for key, each in parts.items() if key.endswith(("count", "score"))]
    words += [pygame.FRect(PageLayout(page.size, 8).tab(place)).move(page.topleft) for place in range(1, 9)]
    assert len(cards) == 48
    assert all(map(page.contains, parts.values()))
    assert all(len(each.inflate(-0.1, -0.1).collidelistall(cards + words)) == 1 for each in words)


@pytest.mark.parametrize("count", [4, 5, 12])
def test_no_button_covers_a_tall_pile_on_an_end_cloud(count):
    state = replace(RULES.start(2, 0), step="take", played_on=1)
    state.clouds[5] = (Card(0, 6),) * count
    gestures = SubastralScene(maps.of("subastral"), "AB").gestures(state.view(state.to_act()))
    buttons = [box(button) for button in Offer(gestures, state.legal_moves()).buttons]
    cards = [box(piece) for piece in table(state).values() if piece.part_of == "cloud/6" and piece.face]
    assert [card.collidelist(buttons) for card in cards] == [-1] * count


def test_the_cloud_just_played_on_is_marked():
    state = RULES.start(2, 0)
    assert "played" not in table(state)
    play = state.legal_moves()[0]
    state.play(play)
    pieces = table(state)
    assert pieces["played"].at[0] == pieces[f"cloud/{play.cloud}"].at[0]


def test_only_the_chooser_is_asked_to_order_new_biomes():
    state = replace(RULES.start(2, 0), step="order", waiting=(Card(0, 1), Card(1, 1)))
    assert [table(state, seat)["tray"].look.words for seat in (0, 1)] == [
        "Which starts pile 1?",
        "A chooses a biome for pile 1",
    ]


@pytest.mark.parametrize("played_on", range(1, 7))
def test_the_far_cloud_is_the_one_that_may_go_either_way(played_on):
    state = replace(RULES.start(2, 0), step="take", played_on=played_on)
    clouds = [take.cloud for take in state.legal_moves()]
    assert state.view(0).far_cloud == next((cloud for cloud in clouds if clouds.count(cloud) == 2), None)


def test_a_card_can_be_dragged_from_the_deck_although_the_deck_has_no_loose_card():
    state = RULES.start(2, 0)
    state.hands[0] = ()
    sitting = Sitting(new_match("subastral", "human,human", origin=state))
    sitting.until_a_decision()
    sitting.by_mouse(Drag("deck", "hand", Draw()))
    assert sitting.table.match.moves == [Draw()]
