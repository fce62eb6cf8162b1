from itertools import pairwise
from typing import get_args

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.compositor import Compositor, sides_of
from sprites.look import halo, hollow_of_halo, picture
from sprites.outline import Glow, Outline, light
from sprites.pairing import pair_up
from sprites.piece import Piece
from sprites.stock import Area
from sprites.type import Style, face_for, shortened, width_of, wrapped
from sprites.widgets import Panel


def swatch(colour, size):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


GROUND = (swatch("#102030", (40, 40)), (0, 0))
SWATCHES = [swatch(colour, (12, 9)) for colour in ("#ff000080", "#00ff00", "#0000ffc0")]
SPOTS = st.sampled_from([(-4, -4), (3, 3), (8, 6), (33, 35)])


@given(st.lists(st.lists(st.tuples(st.sampled_from(SWATCHES), SPOTS), max_size=6), min_size=2, max_size=8))
def test_patching_the_screen_gives_what_painting_it_whole_does(frames):
    compositor, patched, whole = Compositor(), pygame.Surface((40, 40)), pygame.Surface((40, 40))
    for blits in frames:
        compositor.paint(patched, [GROUND, *blits])
        whole.blits([GROUND, *blits])
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(whole, "RGB")
        assert compositor.paint(patched, [GROUND, *blits]) == []


def test_a_cache_lets_go_of_its_least_used_surfaces():
    drawn = []

    @cached(screens=1)
    def draw(name):
        drawn.append(name)
        return pygame.Surface((1000, 1000))

    for name in "abacab":
        draw(name)
    assert drawn == list("abcb")


@given(st.text(max_size=80), st.integers(40, 300))
def test_any_text_is_fitted_to_its_width(text, width):
    assert all(width_of(line, Style()) <= width for line in wrapped(text, Style(), width))
    assert "".join("".join(wrapped(text, Style(), width)).split()) == "".join(text.split())
    assert width_of(shortened(text, Style(), width), Style()) <= width


@pytest.mark.parametrize("style", [Style(13), Style(16, face="bold"), Style(26, face="title")])
def test_each_line_takes_all_the_words_that_fit_and_no_more(style):
    text = " ".join(paragraph for each in game.ids() for _, paragraph in game.load(each).summary)
    lines = wrapped(text, style, 15 * style.size)
    assert max(width_of(line, style) for line in lines) <= 15 * style.size
    assert min(width_of(f"{a} {b.split()[0]}", style) for a, b in pairwise(lines)) > 15 * style.size


@pytest.mark.parametrize("scale", [1, 16 / 15, 1.125, 1.25, 1.5, 2, 3])
@pytest.mark.parametrize("style", [Style(13), Style(14), Style(17)])
def test_a_paragraph_keeps_to_its_width_in_every_window(style, scale):
    canvas = Canvas((400, 600), scale)
    canvas.paragraph(" ".join(text for _, text in game.load("co2").summary), (0, 0), 300, style)
    assert 270 < canvas.surface.get_bounding_rect().right / scale <= 302


def test_a_figure_is_not_left_alone_on_the_last_line():
    width = width_of("Drag it to cloud", Style()) + 2
    assert wrapped("Drag it to cloud 4.", Style(), width) == ("Drag it to", "cloud 4.")


@pytest.mark.parametrize("size", [(200, 200), (400, 30), (30, 400), (61, 62)])
def test_a_panel_glows_the_same_when_its_straight_sides_are_cut_short(size):
    canvas = Canvas(size, 1)
    Area(size).paint_outline(canvas)
    short = Outline.of(canvas.surface, 1)
    whole = Outline(size, pygame.image.tobytes(canvas.surface, "RGBA")[3::4], (0, 0))
    assert short.size == (min(size[0], 61), min(size[1], 61))
    quick, slow = (pygame.image.tobytes(light(each, 1, "target"), "RGBA")[3::4] for each in (short, whole))
    assert max(abs(a - b) for a, b in zip(quick, slow, strict=True)) < 32


@pytest.mark.parametrize("glow", get_args(Glow))
def test_a_broad_panels_glow_is_whole_without_its_middle(glow):
    panel, screens = Area((401, 300)), [pygame.Surface((700, 550)) for _ in range(2)]
    blit = (halo(panel, 1.5, glow), (7, 9))
    sides = sides_of(blit, hollow_of_halo(panel, 1.5))
    for screen, blits in zip(screens, ([blit], sides), strict=True):
        screen.blits(blits)
    assert len({pygame.image.tobytes(screen, "RGB") for screen in screens}) == 1
    assert sum(side.width * side.height for side, _ in sides) < blit[0].width * blit[0].height / 2


def test_a_plain_panel_looks_the_same_when_it_is_widened_from_a_small_one():
    class DrawnWhole(Panel, frozen=True):
        plain = False

    quick, slow = (
        pygame.image.tobytes(picture(kind((333, 201)), 1.5), "RGBA") for kind in (Panel, DrawnWhole)
    )
    assert max(abs(a - b) for a, b in zip(quick, slow, strict=True)) < 16


def test_a_greek_name_is_set_in_a_face_that_has_its_letters():
    faces = [face_for(f"{name} wins", "title") for name in ("Ωμέγα", "Дина", "Zoë", "CO₂")]
    assert faces == ["bold", "title", "title", "title"]


def test_a_card_is_followed_by_its_face_and_otherwise_turns_over():
    def card(key, face):
        return Piece(key, Area((1, 1)), (0, 0), kind="card", face=face)

    was = pair_up([card("a", "ace"), card("b", "two")], [card("x", "six"), card("y", None), card("z", "ace")])
    assert {key: old.key for key, old in was.items()} == {"z": "a", "y": "b"}
