import pygame
from hypothesis import given
from hypothesis import strategies as st

from sprites.cache import cached
from sprites.compositor import Compositor
from sprites.pairing import pair_up
from sprites.piece import Piece
from sprites.stock import Area
from sprites.type import Style, face_for, shortened, width_of, wrapped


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
    assert "".join(wrapped(text, Style(), width)).replace(" ", "") == "".join(text.split())
    assert width_of(shortened(text, Style(), width), Style()) <= width


def test_a_greek_name_is_set_in_a_face_that_has_its_letters():
    faces = [face_for(f"{name} wins", "title") for name in ("Ωμέγα", "Дина", "Zoë", "CO₂")]
    assert faces == ["bold", "title", "title", "title"]


def test_a_card_is_followed_by_its_face_and_otherwise_turns_over():
    def card(key, face):
        return Piece(key, Area((1, 1)), (0, 0), kind="card", face=face)

    was = pair_up([card("a", "ace"), card("b", "two")], [card("x", "six"), card("y", None), card("z", "ace")])
    assert {key: old.key for key, old in was.items()} == {"z": "a", "y": "b"}
