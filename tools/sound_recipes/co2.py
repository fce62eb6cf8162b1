from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone


def smokestack(luck: Random) -> Wave:
    chuffs = [(0.17 * n, 0.16, noise(luck, 0.22, 70, 520, swell=0.2)) for n in range(3)]
    return mix((0, 0.14, tone(about(luck, 70), 0.7, overtones=BELL)), *chuffs)


def switch_on(luck: Random) -> Wave:
    hum = tone(about(luck, 150), 0.4, glide=2, overtones=BELL)
    return mix((0, 0.18, noise(luck, 0.02, 900, 4000)), (0.04, 0.14, hum))


def green_power(luck: Random) -> Wave:
    root = about(luck, 392)
    notes = [
        (0.09 * n, 0.1, tone(root * step, 0.55, overtones=BELL)) for n, step in enumerate((1, 1.25, 1.5, 2))
    ]
    return mix(*notes)


def ovation(luck: Random) -> Wave:
    return mix(
        *((luck.uniform(0, 0.7), luck.uniform(0.03, 0.08), noise(luck, 0.03, 700, 3200)) for _ in range(46))
    )


def siren(luck: Random) -> Wave:
    return mix(*((0.3 * n, 0.11, tone(about(luck, 440), 0.4, glide=1.45, overtones=BELL)) for n in range(3)))


def eureka(luck: Random) -> Wave:
    return mix((0, 0.08, tone(about(luck, 1180), 0.2, glide=1.12)))


RECIPES: dict[str, Recipe] = {
    "smokestack": smokestack,
    "switch-on": switch_on,
    "green-power": green_power,
    "ovation": ovation,
    "siren": siren,
    "eureka": eureka,
}
