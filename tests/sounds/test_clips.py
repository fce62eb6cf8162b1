import array
import math
import wave

import pytest

import sounds
from tools.make_sounds import CLIPS, recipes


def test_every_recipe_has_been_built_and_nothing_else():
    assert sounds.names() == set(recipes())


def test_every_clip_is_short_and_soft_but_audible():
    for path in CLIPS.glob("*.wav"):
        with wave.open(str(path)) as clip:
            peak = max(map(abs, array.array("h", clip.readframes(clip.getnframes())))) / 32768
            assert 0.03 < peak < 0.7, path.name
            assert clip.getnframes() / clip.getframerate() < 2.5, path.name


def on_a_laptop(samples, rate):
    """Filter out what is below 300 Hz, as small speakers do."""
    follow = 1 - math.exp(-2 * math.pi * 300 / rate)
    for _ in range(3):
        low, high = 0.0, []
        for sample in samples:
            low += follow * (sample - low)
            high.append(sample - low)
        samples = high
    return samples


def loudness_on_a_laptop(path):
    """The level of the loudest twentieth of a second."""
    with wave.open(str(path)) as clip:
        rate, samples = clip.getframerate(), array.array("h", clip.readframes(clip.getnframes()))
    heard, span = on_a_laptop(samples, rate), rate // 20
    return max(math.hypot(*heard[start : start + span]) for start in range(0, len(heard), span // 2))


@pytest.mark.parametrize("name", ["war-drum", "shield-thud", "refusal"])
def test_the_lowest_sounds_are_clearly_louder_on_a_laptop_than_a_menus_click(name):
    click = loudness_on_a_laptop(CLIPS / "click.0.wav")
    assert min(map(loudness_on_a_laptop, CLIPS.glob(f"{name}.*.wav"))) > 1.25 * click
