"""A very small synthesiser: struck tones, filtered noise, and a mixer."""

import random
from collections.abc import Callable
from math import exp, pi, sin

RATE = 22050

Wave = list[float]
Recipe = Callable[[random.Random], Wave]

BELL = (1.0, 0.35, 0.12, 0.05)
# A laptop's speakers give almost nothing below 300 Hz, so a low note is heard by these overtones.
DRUM = (0.8, 0.55, 0.5, 0.5, 0.45, 0.4, 0.3, 0.2)
KNOCK = (0.8, 0.6, 0.6, 0.45, 0.3)


def tone(pitch: float, seconds: float, glide: float = 1.0, overtones: tuple[float, ...] = (1.0,)) -> Wave:
    """A struck note that dies away, ending at `glide` times its pitch."""
    count, phase, wave = int(seconds * RATE), 0.0, []
    for index in range(count):
        part = index / count
        phase += 2 * pi * pitch * glide**part / RATE
        level = min(1.0, index / 60) * exp(-5 * part) * (1 - part)
        wave.append(level * sum(size * sin(phase * n) for n, size in enumerate(overtones, start=1)))
    return wave


def noise(luck: random.Random, seconds: float, low: float, high: float, swell: float = 0.02) -> Wave:
    """Noise between two pitches, which rises for the `swell` part of its length and then dies away."""
    count, wave = int(seconds * RATE), []
    bright = brighter = dull = 0.0
    upper, lower = (1 - exp(-2 * pi * pitch / RATE) for pitch in (high, low))
    for index in range(count):
        part = index / count
        brighter += upper * (luck.uniform(-1, 1) - brighter)
        bright += upper * (brighter - bright)
        dull += lower * (bright - dull)
        wave.append((bright - dull) * (part / swell if part < swell else ((1 - part) / (1 - swell)) ** 3))
    peak = max(map(abs, wave))
    return [sample / peak for sample in wave]


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is (when it starts, how loud it is, the wave)."""
    mixed = [0.0] * max(int(start * RATE) + len(wave) for start, _, wave in parts)
    for start, gain, wave in parts:
        for index, sample in enumerate(wave, start=int(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def about(luck: random.Random, value: float) -> float:
    return value * luck.uniform(0.92, 1.08)
