from random import Random

from tools.synth import DRUM, KNOCK, Recipe, Wave, about, mix, noise, tone

_BRASS = (1.0, 0.7, 0.5, 0.3, 0.15)


def tramp(luck: Random) -> Wave:
    return mix(*((0.13 * step, 0.2, noise(luck, 0.09, 70, about(luck, 520))) for step in range(2)))


def hoofbeats(luck: Random) -> Wave:
    beats = (0, 0.07, 0.14, 0.29, 0.36, 0.43)
    return mix(*((start, 0.2, tone(about(luck, 330), 0.06, glide=0.6)) for start in beats))


def sword_clash(luck: Random) -> Wave:
    ring = ((0.01, 0.06, tone(about(luck, pitch), 0.35)) for pitch in (1240, 1870, 2950))
    return mix((0, 0.18, noise(luck, 0.07, 900, 6000)), *ring, (0.2, 0.22, tone(85, 0.2, glide=0.6)))


def counter_blow(luck: Random) -> Wave:
    """It is heard together with the blow that it answers, so it begins with a wait."""
    ring = ((0.27, 0.06, tone(about(luck, pitch), 0.35)) for pitch in (930, 1400, 2210))
    return mix((0.26, 0.18, noise(luck, 0.07, 700, 5000)), *ring, (0.46, 0.22, tone(70, 0.25, glide=0.6)))


def bowshot(luck: Random) -> Wave:
    twang = tone(about(luck, 196), 0.16, glide=0.9, overtones=_BRASS)
    return mix(
        (0, 0.1, twang), (0.04, 0.1, noise(luck, 0.2, 1200, 4200, 0.6)), (0.24, 0.24, tone(120, 0.1, 0.6))
    )


def shield_thud(luck: Random) -> Wave:
    return mix((0, 0.2, tone(about(luck, 150), 0.14, 0.7, KNOCK)), (0, 0.1, noise(luck, 0.05, 200, 1400)))


def war_drum(luck: Random) -> Wave:
    return mix(*((start, 0.17, tone(about(luck, 98), 0.26, 0.65, DRUM)) for start in (0, 0.18, 0.3)))


def war_horn(luck: Random) -> Wave:
    return mix((0, 0.1, tone(196, 0.4, overtones=_BRASS)), (0.24, 0.12, tone(294, 1.0, overtones=_BRASS)))


RECIPES: dict[str, Recipe] = {
    "tramp": tramp,
    "hoofbeats": hoofbeats,
    "sword-clash": sword_clash,
    "counter-blow": counter_blow,
    "bowshot": bowshot,
    "shield-thud": shield_thud,
    "war-drum": war_drum,
    "war-horn": war_horn,
}
