"""The sounds that every game has."""

from random import Random

from tools.synth import BELL, KNOCK, Recipe, Wave, about, mix, noise, tone


def pick_up(luck: Random) -> Wave:
    return mix((0, 0.16, noise(luck, 0.07, 1200, about(luck, 4200), swell=0.3)))


def slide(luck: Random) -> Wave:
    return mix((0, 0.14, noise(luck, about(luck, 0.24), 500, about(luck, 2400), swell=0.35)))


def place(luck: Random) -> Wave:
    return mix((0, 0.3, tone(about(luck, 170), 0.11, glide=0.7)), (0, 0.16, noise(luck, 0.05, 400, 2200)))


def flip(luck: Random) -> Wave:
    snap = noise(luck, 0.035, 900, about(luck, 5000))
    return mix((0, 0.1, noise(luck, 0.09, 1500, 4000, swell=0.8)), (0.08, 0.22, snap))


def shuffle(luck: Random) -> Wave:
    riffle = [
        (0.55 * (n / 22) ** 0.8, luck.uniform(0.08, 0.17), noise(luck, 0.03, 900, 4200)) for n in range(22)
    ]
    return mix(*riffle, (0.62, 0.8, place(luck)))


def dice(luck: Random) -> Wave:
    bounces = [0.5 * (1 - 0.72**n) + luck.uniform(0, 0.02) for n in range(8)]
    knocks = [
        (at, 0.2 * 0.85**n, tone(luck.uniform(520, 900), 0.04, overtones=BELL))
        for n, at in enumerate(bounces)
    ]
    return mix(*knocks, *((at, 0.06, noise(luck, 0.015, 1500, 5000)) for at in bounces))


def coins(luck: Random) -> Wave:
    rings = [(0.055 * n, 0.08, tone(about(luck, pitch), 0.22)) for n in range(3) for pitch in (2350, 3570)]
    return mix(*rings)


def wind(luck: Random) -> Wave:
    return mix(
        (0, 0.24, noise(luck, 0.9, 150, about(luck, 600), 0.4)), (0.2, 0.08, noise(luck, 0.7, 900, 2200, 0.4))
    )


def click(luck: Random) -> Wave:
    return mix((0, 0.14, tone(about(luck, 640), 0.045, glide=0.8)))


def refusal(luck: Random) -> Wave:
    return mix((0, 0.14, tone(196, 0.14, overtones=KNOCK)), (0.1, 0.14, tone(165, 0.22, overtones=KNOCK)))


def your_turn(luck: Random) -> Wave:
    return mix((0, 0.12, tone(587, 0.4, overtones=BELL)), (0.11, 0.12, tone(880, 0.55, overtones=BELL)))


def victory(luck: Random) -> Wave:
    rise = [(0.12 * n, 0.13, tone(pitch, 0.6, overtones=BELL)) for n, pitch in enumerate((392, 494, 587))]
    return mix(*rise, *((0.4, 0.1, tone(pitch, 1.3, overtones=BELL)) for pitch in (392, 587, 784, 988)))


def toll(luck: Random) -> Wave:
    return mix((0, 0.2, tone(220, 1.3, overtones=BELL)), (0, 0.08, tone(523, 1.0)))


RECIPES: dict[str, Recipe] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (
        *(pick_up, slide, place, flip, shuffle, dice, coins, wind),
        *(click, refusal, your_turn, victory, toll),
    )
}
