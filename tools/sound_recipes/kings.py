from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone


def piston(luck: Random) -> Wave:
    return mix((0, 0.2, tone(about(luck, 110), 0.1)), (0.05, 0.1, noise(luck, 0.3, 1800, 6000, swell=0.15)))


def ratchet(luck: Random) -> Wave:
    clicks = [(0.05 * n, 0.12, noise(luck, 0.015, 900, 4000)) for n in range(4)]
    return mix(*clicks, (0.2, 0.09, tone(about(luck, 1320), 0.3, overtones=BELL)))


def quill(luck: Random) -> Wave:
    return mix(*((0.07 * n, 0.06, noise(luck, about(luck, 0.07), 3000, 7000, swell=0.6)) for n in range(3)))


def seal(luck: Random) -> Wave:
    chord = [(0.08 + 0.06 * n, 0.07, tone(pitch, 0.45, overtones=BELL)) for n, pitch in enumerate((392, 587))]
    return mix((0, 0.28, tone(about(luck, 130), 0.12, glide=0.6)), *chord)


def masonry(luck: Random) -> Wave:
    chisel = [(0.11 * n, 0.09, tone(about(luck, 1900), 0.07)) for n in range(2)]
    chord = [(0.24, 0.06, tone(pitch, 0.6, overtones=BELL)) for pitch in (262, 330, 392)]
    return mix(*chisel, (0.22, 0.2, noise(luck, 0.2, 50, 300)), *chord)


def crumble(luck: Random) -> Wave:
    pebbles = [(luck.uniform(0.04, 0.4), 0.06, noise(luck, 0.025, 500, 2500)) for _ in range(8)]
    return mix((0, 0.18, noise(luck, 0.55, 60, 500, swell=0.15)), *pebbles)


RECIPES: dict[str, Recipe] = {
    f"kings-{recipe.__name__}": recipe for recipe in (piston, ratchet, quill, seal, masonry, crumble)
}
