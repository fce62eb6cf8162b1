"""The screens of Kings, Alliance and Subastral, with the most cards and the highest settings."""

from itertools import combinations

import pygame
import pytest

import game
import maps
from game.chance import Chance
from game.match import Match, Seating
from game.rules.kings.pieces import Empire
from game.seats import seats_for
from game.storage import kings_decks
from scenes import games
from scenes.games.kings.deck_builder import DeckBuilder
from sprites.units import around
from tests.kit.games import all_of
from tests.kit.longest_lists import HIGHEST, cards_of
from tests.kit.sitting import Sitting


def largest_match(game_id, players, **options):
    seating = Seating(game_id, seats_for(all_of("human", players).split(",")), 1, options)
    return Match(seating, cards_of(game_id, **HIGHEST[game_id]))


def scene_of(match):
    return games.scene_for(match.rules.id)(maps.of(match.rules.id), "ABCDE"[: len(match.seats)])


def boxes(scene, view):
    return {piece.key: pygame.FRect(around(piece.at, piece.look.size())) for piece in scene.pieces(view)}


@pytest.mark.parametrize(
    ("game_id", "players", "options"),
    [("kings", 3, {}), ("alliance", 3, {"battles": 3}), ("subastral", 5, {})],
)
def test_every_piece_stays_on_the_table_through_a_game(game_id, players, options):
    match, chance = largest_match(game_id, players, **options), Chance.seeded(1)
    scene, table = scene_of(match), pygame.FRect(maps.of(game_id).zone("table").rect).inflate(12, 12)
    while not match.outcome():
        match.play(chance.pick(match.legal_moves()))
        if match.move_count % 25 == 0:
            for laid in (boxes(scene, match.view(0)), boxes(scene.for_onlookers(), match.view(None))):
                assert [key for key, box in laid.items() if not table.contains(box)] == []


def test_no_unit_of_the_largest_army_hides_another_while_stakes_are_named():
    match = largest_match("alliance", 2, battles=3)
    while match.view(1).to_act != 1:
        match.play(match.legal_moves()[0])
    mustered = [box for key, box in boxes(scene_of(match), match.view(1)).items() if "muster/" in key]
    assert len(mustered) == 40
    assert not any(map(scene_of(match).marking, scene_of(match).pieces(match.view(1))))
    assert not any(one.colliderect(other) for one, other in combinations(mustered, 2))


def building(cards, done):
    sitting = Sitting()
    sitting.app.push(DeckBuilder(sitting.app, cards, seats_for(["human", "normal"]), 0, done))
    sitting.tick()
    return sitting


def test_the_builders_pages_reach_every_kind_of_card():
    cards, shown = cards_of("kings"), []
    builder = building(cards, None).scene
    for _ in range(3):
        shown += [each.key.removeprefix("card/") for each in builder.controls() if "card/" in each.key]
        builder.key(pygame.K_PAGEDOWN, 0)
    assert sorted(shown) == sorted(cards.kinds)


def test_a_phone_cannot_choose_a_deck_that_was_kept_for_another_size_of_empire():
    built_in, chosen = game.load("kings").cards, []
    kings_decks.keep(Empire("Ours", built_in.presets[0].copies), built_in)
    builder = building(cards_of("kings", empire_size=40), chosen.append).scene
    builder.answer(0)
    assert (chosen, builder.notice) == ([], "An empire has exactly 40 cards, and this one has 36.")
