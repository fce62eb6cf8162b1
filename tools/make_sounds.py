"""Synthesises every sound into sounds/clips: python -m tools.make_sounds"""

import pkgutil
import random
import struct
import wave
from importlib import import_module
from pathlib import Path

from tools import sound_recipes
from tools.synth import RATE, Recipe, Wave

CLIPS = Path(__file__).parent.parent / "sounds" / "clips"
TAKES = 3


def recipes() -> dict[str, Recipe]:
    found: dict[str, Recipe] = {}
    for module in pkgutil.iter_modules(sound_recipes.__path__, "tools.sound_recipes."):
        more = import_module(module.name).RECIPES
        if taken := found.keys() & more.keys():
            raise ValueError(f"{module.name} reuses the name of another's sound: {taken}")
        found |= more
    return found


def write(path: Path, samples: Wave) -> None:
    with wave.open(str(path), "wb") as clip:
        clip.setparams((1, 2, RATE, 0, "NONE", ""))
        clip.writeframes(struct.pack(f"<{len(samples)}h", *(round(32767 * sample) for sample in samples)))


def main() -> None:
    for old in CLIPS.glob("*.wav"):
        old.unlink()
    for name, recipe in recipes().items():
        takes = [recipe(random.Random(f"{name} {take}")) for take in range(TAKES)]
        for take, samples in enumerate(takes):
            if samples not in takes[:take]:  # a tune is the same every time
                write(CLIPS / f"{name}.{take}.wav", samples)


if __name__ == "__main__":
    main()
