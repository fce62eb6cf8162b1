"""Names in scripts that the app's own fonts lack, with and without fonts of the system."""

import pygame
import pytest

from sprites import system_fonts, text_runs, type
from sprites.canvas import Canvas
from sprites.type import Style, spans_of, undrawable_letters, width_of

PAIRS = [
    ("山田", "王芳"),
    ("さと", "ゆき"),
    ("민수", "지우"),
    ("علي", "هدى"),
    ("דנה", "אבי"),
    ("😀😺", "🎲🐙"),
]
STYLE = Style(20)


def forget_fonts():
    for cached in (
        system_fonts._installed,
        system_fonts.candidates,
        type._mixed_runs,
        width_of,
        spans_of,
    ):
        cached.cache_clear()


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """An empty folder stands for all of the computer's fonts."""
    monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path])
    forget_fonts()
    yield tmp_path
    forget_fonts()


def drawn(text, style=STYLE):
    canvas = Canvas((300, 40), 1)
    canvas.text(text, (0, 20), style)
    return canvas.surface


def pixels(text, style=STYLE):
    return pygame.image.tobytes(drawn(text, style), "RGBA")


@pytest.mark.parametrize("face", type.FILES)
def test_different_names_look_different_with_this_computers_fonts(face):
    assert len({pixels(name, Style(20, face=face)) for pair in PAIRS for name in pair}) == 2 * len(PAIRS)


def test_different_names_look_different_with_no_fonts_or_damaged_ones(font_folder):
    (font_folder / "NotoSansCJK-Regular.ttc").write_bytes(b"not a font")
    assert len({pixels(name) for pair in PAIRS for name in pair}) == 2 * len(PAIRS)
    assert undrawable_letters("Zoë 山田山") == "山田"
    assert drawn("山田").get_bounding_rect().right == pytest.approx(width_of("山田", STYLE), abs=4)


def test_no_font_is_looked_for_until_one_is_needed(font_folder):
    pixels("Zoë, Дина and CO₂…")
    assert system_fonts._installed.cache_info().misses == 0


def test_a_right_to_left_name_is_turned_round_inside_a_sentence():
    runs = text_runs.split("To אב 12 גד: 5", lambda letter: "ours" if letter.isascii() else "theirs")
    assert [run.letters for run in runs] == ["To ", "גד", " ", "12", " ", "אב", ": 5"]
    assert [run.letters for run in runs if run.right_to_left and run.script] == ["גד", "אב"]


@pytest.mark.skipif(bool(undrawable_letters("אי")), reason="this computer has no Hebrew font")
def test_hebrew_is_drawn_from_the_right():
    def ink(left):
        return pygame.mask.from_surface(word.subsurface(left, 0, 6, 40)).count()

    word = drawn("אי")  # a large letter, and then a very small one
    bounds = word.get_bounding_rect()
    assert ink(bounds.right - 6) > ink(bounds.left)
    [(begins, ends)] = spans_of("אי", STYLE, 1, 0, 1)
    assert begins > ends


@pytest.mark.skipif(bool(undrawable_letters("س")), reason="this computer has no Arabic font")
def test_arabic_letters_join():
    assert len(pygame.mask.from_surface(drawn("سسس", Style(30)), 40).connected_components()) == 1
