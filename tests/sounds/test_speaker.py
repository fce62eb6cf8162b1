import pygame
import pytest

from sounds import Speaker


@pytest.fixture
def speaker():
    pygame.mixer.quit()
    yield Speaker()
    pygame.mixer.quit()


def test_sound_starts_once_a_device_appears(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    speaker.switch_on()
    speaker.play("victory")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.play("victory")
    assert not speaker.working  # it does not hold up every frame to look again
    speaker.advance(5)
    speaker.play("victory")
    assert (speaker.working, pygame.mixer.get_busy()) == (True, True)


def test_the_device_is_let_go_in_a_long_silence_and_taken_again_for_the_next_sound(speaker):
    speaker.switch_on()
    for _ in range(3):
        speaker.play("victory")
        speaker.advance(30)
        assert pygame.mixer.get_init()
    speaker.advance(30)
    assert (pygame.mixer.get_init(), speaker.working) == (None, True)
    speaker.play("victory")
    assert pygame.mixer.get_busy()
