from random import Random

from tools.synth import Recipe, Wave, about, mix, noise


def pencil(luck: Random) -> Wave:
    return mix(*((0.09 * n, 0.08, noise(luck, about(luck, 0.09), 2200, 6000, swell=0.4)) for n in range(4)))


RECIPES: dict[str, Recipe] = {"pencil": pencil}
