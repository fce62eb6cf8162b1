import array
import wave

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
