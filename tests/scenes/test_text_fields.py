"""Editing a name."""

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT, KMOD_LCTRL, KMOD_LSHIFT

from scenes.ui.text_field import Field
from sprites.type import Style, width_of
from tests.kit.sitting import Sitting


@pytest.fixture
def sitting():
    sitting = Sitting()
    for control in ("hex", "name-0"):
        sitting.use(control)
    sitting.type("Ann Lee")
    return sitting


def name(sitting):
    return next(control.field.text for control in sitting.scene.controls() if control.key == "name-0")


def test_the_caret_moves_and_typing_happens_at_it(sitting):
    sitting.key(K_LEFT, times=4)
    sitting.type("a")
    sitting.key(K_HOME)
    sitting.key(K_DELETE)
    sitting.type("E")
    sitting.key(K_END)
    sitting.key(K_BACKSPACE)
    assert name(sitting) == "Enna Le"


def test_the_caret_and_the_selection_can_be_seen(sitting):
    seen = {sitting.pixels()}
    for key, mod in ((K_LEFT, 0), (K_RIGHT, KMOD_LSHIFT), (K_HOME, 0)):
        sitting.key(key, mod)
        seen.add(sitting.pixels())
    assert len(seen) == 4


def test_a_selection_is_cut_and_pasted(sitting):
    sitting.key(K_LEFT, KMOD_LSHIFT, times=3)
    sitting.key(pygame.K_x, KMOD_LCTRL)
    sitting.key(K_HOME)
    sitting.key(pygame.K_v, KMOD_LCTRL)
    assert name(sitting) == "LeeAnn "


def test_the_pointer_places_the_caret_and_selects(sitting):
    x, y = sitting.place_of("name-0")
    start, middle = x - 126, x - 126 + width_of("Ann", Style(16))
    sitting.click((middle, y))
    sitting.type("e")
    assert name(sitting) == "Anne Lee"
    sitting.drag((start, y), (middle, y))
    sitting.type("Jo")
    assert name(sitting) == "Joe Lee"
    sitting.double_click((middle, y))
    sitting.type("Al")
    assert name(sitting) == "Al"


def test_a_long_paste_of_several_lines_keeps_what_was_already_there(sitting):
    pygame.scrap.put_text("\n one\r\ntwo\x07" + "o" * 5000)
    field = Field(12, "[]")
    field.move_to(1)
    field.key(pygame.K_v, KMOD_LCTRL)
    assert (field.text, field.caret) == ("[one twoooo]", 11)


def test_the_caret_keeps_a_letter_and_its_accents_together():
    field = Field(20, "a\u05e9\u05c1\u05b8")
    field.key(K_BACKSPACE, 0)
    assert field.text == "a"


def test_what_an_input_method_offers_is_shown_but_is_not_yet_the_name(sitting):
    before = sitting.pixels()
    sitting.send(pygame.TEXTEDITING, text="ya", start=2, length=0)
    sitting.tick()
    assert (name(sitting), sitting.pixels() != before) == ("Ann Lee", True)
    sitting.type("山")
    assert name(sitting) == "Ann Lee山"


def test_text_input_is_on_only_inside_a_field(sitting, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    sitting.key(pygame.K_TAB, times=2)  # past the other name
    sitting.use("name-0")
    sitting.use("start")
    assert calls == ["off", "on", "off"]


def test_a_field_says_when_no_font_has_its_letters(sitting):
    assert sitting.scene._font_notice() is None
    sitting.scene._field().text = (
        "\U00030001\U00018b00"  # a rare Chinese letter, and one of the Khitan script
    )
    assert "no font" in sitting.scene._font_notice()
