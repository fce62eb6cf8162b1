from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone

_BRASS = (1.0, 0.7, 0.45, 0.25, 0.12)


def call_to_arms(luck: Random) -> Wave:
    pitch = about(luck, 165)
    drums = [(0.16 * n, 0.16, tone(about(luck, 80), 0.16, glide=0.6)) for n in range(3)]
    call = (
        (0, 0.08, tone(pitch, 0.3, overtones=_BRASS)),
        (0.18, 0.09, tone(pitch * 1.5, 0.6, overtones=_BRASS)),
    )
    return mix(*call, *drums)


def repulse(luck: Random) -> Wave:
    """Blows on a shield, and then the call to arms turned downwards."""
    pitch = about(luck, 220)
    blows = [(0.11 * n, 0.14, noise(luck, 0.09, 120, 1100)) for n in range(2)]
    retreat = (
        (0.24, 0.08, tone(pitch, 0.25, overtones=_BRASS)),
        (0.42, 0.08, tone(pitch * 0.75, 0.55, glide=0.94, overtones=_BRASS)),
    )
    return mix(*blows, *retreat)


def ruin(luck: Random) -> Wave:
    rubble = [(luck.uniform(0.2, 0.9), 0.07, noise(luck, 0.05, 300, 1800)) for _ in range(8)]
    knell = tone(about(luck, 98), 1.3, glide=0.9, overtones=BELL)
    return mix((0, 0.26, noise(luck, 1.3, 30, 240, swell=0.15)), (0, 0.16, knell), *rubble)


def hourglass(luck: Random) -> Wave:
    return mix((0, 0.06, noise(luck, 0.6, 2500, 7000, swell=0.4)), (0, 0.07, tone(about(luck, 660), 0.5)))


RECIPES: dict[str, Recipe] = {
    "call-to-arms": call_to_arms,
    "repulse": repulse,
    "ruin": ruin,
    "hourglass": hourglass,
}
