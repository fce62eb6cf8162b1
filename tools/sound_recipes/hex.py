from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone


def thrust(luck: Random) -> Wave:
    hum = tone(about(luck, 90), 0.4, glide=1.8, overtones=BELL)
    return mix((0, 0.18, noise(luck, 0.42, 100, 700, swell=0.3)), (0, 0.12, hum))


def blast(luck: Random) -> Wave:
    return mix((0, 0.14, tone(about(luck, 900), 0.18, glide=0.25)), (0.14, 0.34, noise(luck, 0.6, 40, 420)))


def burn(luck: Random) -> Wave:
    crackle = [(luck.uniform(0.05, 0.5), 0.09, noise(luck, 0.012, 1500, 6000)) for _ in range(12)]
    return mix((0, 0.22, noise(luck, 0.7, 120, 1100, swell=0.2)), *crackle)


def spice(luck: Random) -> Wave:
    return mix(*((0.05 * n, 0.07, tone(about(luck, pitch), 0.25)) for n, pitch in enumerate((1570, 2090))))


def decay(luck: Random) -> Wave:
    """Machinery that winds down, in two notes that clash."""
    root = about(luck, 220)
    drones = [(0, 0.15, tone(root * step, 1.3, glide=0.35, overtones=BELL)) for step in (1, 1.06)]
    return mix(*drones, (0.2, 0.12, noise(luck, 1.1, 50, 380, swell=0.4)))


RECIPES: dict[str, Recipe] = {"thrust": thrust, "blast": blast, "burn": burn, "spice": spice, "decay": decay}
