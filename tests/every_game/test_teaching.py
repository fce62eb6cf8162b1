"""How every game teaches itself: its tutorial, its rulebook, its tips, and its table laid open."""

import pygame
import pytest

import maps
from game.match import Match
from scenes import games
from scenes.menus import starting
from scenes.rulebook import markdown
from scenes.rulebook.book import SUMMARY, Rulebook
from scenes.rulebook.gallery import TITLE
from scenes.rulebook.typesetting import HEIGHT, TOP
from scenes.table import tips
from sprites.stock import Words
from tests.kit.games import all_of, every_game, new_match, positions
from tests.kit.sitting import Sitting

pytestmark = every_game


@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keys"])
def test_the_tutorial_plays_through_and_carries_on_as_a_normal_game(rules, by_keys):
    tutorial, sitting = games.scene_for(rules.id).tutorial, Sitting()
    sitting.use(rules.id)
    sitting.use("learn")
    table, notes = sitting.table, []
    while table.screen.coach.step:
        sitting.wait()
        step, hint = table.screen.coach.step, table.gesture_input.hint
        notes += [step] * (step not in notes)
        assert set(step.about) <= set(table.sprite_set.sprites), step.text
        for key in filter(None, (*step.about, hint and hint.piece, getattr(hint, "target", None))):
            assert not table.lesson.covers(table.gesture_input._pixel(key)), step.text
        if step.moves:
            sitting.by_keys(hint) if by_keys else sitting.by_mouse(hint)
            assert table.match.moves[-1] == (step.moves[-1] if step.routine else hint.move), step.text
        else:
            sitting.key(pygame.K_RETURN) if by_keys else sitting.use("next")
    sitting.key(pygame.K_RETURN) if by_keys else sitting.use("Play on")
    assert notes == [step for step in tutorial.steps if step.text]
    assert table.match.moves[: len(tutorial.moves)] == tutorial.moves
    assert not table.match.seating.guided
    sitting.until_a_decision()
    made = table.match.move_count
    sitting.make()
    assert table.match.move_count == made + 1


def test_the_tutorials_notes_are_short_and_most_point_at_something(rules):
    tutorial = games.scene_for(rules.id).tutorial
    notes, match = [step for step in tutorial.steps if step.text], Match(tutorial.seating(rules.id))
    assert all(len(step.text) <= 220 for step in notes)
    assert sum(not (step.about or step.moves) for step in notes) <= 2
    assert any("win" in step.text for step in notes[:3])
    assert not notes[-1].moves
    for step in tutorial.steps:
        for move in step.moves:
            assert match.to_act() == 0 or not step.text
            match.play(move)
    assert match.outcome() is None


def test_the_rulebook_has_a_one_screen_summary_pictures_every_card_and_credits(rules):
    sitting, scene = Sitting(), games.scene_for(rules.id)
    sitting.app.push(book := Rulebook(sitting.app, rules, rules.cards))
    contents, chapters = book.book.contents, markdown.chapters(rules.id)
    assert list(scene.gallery(rules.cards)), "the scene's gallery must show at least one card or piece"
    assert list(contents) == [SUMMARY, *(chapter.title for chapter in chapters), TITLE]
    assert contents[chapters[0].title] == 1
    page = " ".join(markdown.page_file(rules.id).read_text(encoding="utf-8").split())
    assert "## Credits" in page
    assert rules.credit in page
    assert markdown.OWN in page
    pictures = [b.name for chapter in chapters for b in chapter.blocks if isinstance(b, markdown.Picture)]
    assert sorted(pictures) == sorted(scene.figures(rules.cards))
    assert len(pictures) >= 3
    folder = markdown.page_file(rules.id).with_name("pictures")
    assert all((folder / f"{rules.id}-{name}.jpg").is_file() for name in pictures)
    exhibits = [each for spread in book.book.spreads for each, _, _ in spread.exhibits]
    assert exhibits == list(scene.gallery(rules.cards))
    assert set(rules.card_names(rules.cards)) <= {each.title for each in exhibits}
    assert all(each.help for each in exhibits)


def test_every_page_of_the_rulebook_is_drawn_within_its_paper(rules):
    sitting = Sitting()
    sitting.app.push(book := Rulebook(sitting.app, rules, rules.cards))
    for number, spread in enumerate(book.book.spreads):
        assert book.spread == number
        assert all(y + look.size()[1] / 2 <= TOP + HEIGHT + 1 for look, (_, y) in spread.placed)
        sitting.key(pygame.K_PAGEDOWN)


def test_everything_on_the_table_but_print_explains_itself(rules):
    app, silent = Sitting().app, set()
    for players, state, _ in positions(rules, every=37):
        table = starting.new_table(app, new_match(rules.id, all_of("human", players), origin=state))
        table.pose_for(state.to_act())
        for key, sprite in table.sprite_set.sprites.items():
            piece, pixel = sprite.piece, table.gesture_input._pixel(key)
            mute = isinstance(piece.look, Words) or piece in table.gesture_input.offer.buttons
            backing = not piece.look.depth and min(piece.look.size()) > 150
            if not (mute or backing or tips.at(pixel, table.sprite_set, table.camera)):
                silent.add(key)
    assert not silent


def test_laid_open_the_table_shows_what_any_seat_can_see(rules):
    for number, (players, state, _) in enumerate(positions(rules, every=13)):
        scene = games.scene_for(rules.id)(maps.of(rules.id), ["Someone"] * players)
        opened = list(scene.pieces(state.open_view()))
        assert len({piece.key for piece in opened}) == len(opened)
        for seat in range(players):
            twin = rules.imagine(state.view(seat), number)
            faces = [
                [[p.look for p in scene.pieces(s.view(o))] for o in range(players)] for s in (state, twin)
            ]
            if faces[0] != faces[1]:
                assert list(scene.pieces(twin.open_view())) != opened
