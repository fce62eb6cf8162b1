from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone


def rustle(luck: Random) -> Wave:
    crackle = [
        (luck.uniform(0, 0.34), luck.uniform(0.04, 0.09), noise(luck, 0.04, 1800, 6500)) for _ in range(14)
    ]
    return mix((0, 0.07, noise(luck, 0.42, 900, 3600, swell=0.3)), *crackle)


def scamper(luck: Random) -> Wave:
    paws = [(0.055 * n, 0.11, tone(about(luck, 330), 0.035, glide=0.7)) for n in range(4)]
    return mix(*paws, (0.2, 0.1, noise(luck, 0.1, 1500, 5500, swell=0.15)))


def peek(luck: Random) -> Wave:
    lift = tone(about(luck, 520), 0.2, glide=1.5)
    return mix((0, 0.08, noise(luck, 0.18, 1600, 5000, swell=0.6)), (0.1, 0.07, lift))


def acorn(luck: Random) -> Wave:
    knock = about(luck, 700)
    return mix(
        *((at, gain, tone(knock, 0.06, overtones=BELL)) for at, gain in ((0, 0.2), (0.13, 0.12), (0.2, 0.06)))
    )


def chatter(luck: Random) -> Wave:
    return mix(*((0.062 * n, 0.06, tone(about(luck, 1900), 0.045, 0.6, BELL)) for n in range(6)))


def splash(luck: Random) -> Wave:
    plop = tone(about(luck, 240), 0.16, glide=3.2)
    return mix((0, 0.24, plop), (0.04, 0.08, noise(luck, 0.35, 700, 3200, swell=0.1)))


RECIPES: dict[str, Recipe] = {
    f"oak-{recipe.__name__}": recipe for recipe in (rustle, scamper, peek, acorn, chatter, splash)
}
