from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone


def docking_clamp(luck: Random) -> Wave:
    clunk = tone(about(luck, 130), 0.18, glide=0.7, overtones=BELL)
    return mix((0, 0.1, noise(luck, 0.12, 1500, 5000, swell=0.4)), (0.1, 0.26, clunk))


def hull_break(luck: Random) -> Wave:
    groan = tone(about(luck, 150), 0.6, glide=0.5, overtones=(1.0, 0.6, 0.4, 0.3))
    rivets = [(luck.uniform(0.05, 0.4), 0.05, tone(about(luck, 1300), 0.08)) for _ in range(4)]
    return mix((0, 0.12, groan), (0, 0.2, noise(luck, 0.5, 60, 600)), *rivets)


def hull_blast(luck: Random) -> Wave:
    boom = tone(about(luck, 90), 0.55, glide=0.4)
    shrapnel = [(luck.uniform(0.1, 0.5), 0.04, tone(about(luck, 1900), 0.06)) for _ in range(5)]
    return mix((0, 0.2, boom), (0, 0.26, noise(luck, 0.65, 40, 900)), *shrapnel)


def short_circuit(luck: Random) -> Wave:
    buzz = tone(about(luck, 440), 0.4, glide=0.3, overtones=(1.0, 0.7, 0.6, 0.5))
    crackle = [(luck.uniform(0, 0.3), 0.1, noise(luck, 0.04, 2000, 6000)) for _ in range(5)]
    return mix((0, 0.08, buzz), *crackle)


def missile_strike(luck: Random) -> Wave:
    return mix((0, 0.14, noise(luck, 0.35, 500, 2600, swell=0.7)), (0.3, 0.34, noise(luck, 0.6, 30, 300)))


def scanner_ping(luck: Random) -> Wave:
    ping = tone(about(luck, 1180), 0.45)
    return mix((0, 0.12, ping), (0.2, 0.04, ping))


def klaxon(luck: Random) -> Wave:
    whoop = tone(about(luck, 330), 0.26, glide=1.5, overtones=BELL)
    return mix((0, 0.14, whoop), (0.24, 0.14, whoop))


def shield_hum(luck: Random) -> Wave:
    pitch = about(luck, 220)
    return mix(*((0, 0.09, tone(pitch * ratio, 0.55, glide=2)) for ratio in (1, 1.02, 1.5)))


def console_beep(luck: Random) -> Wave:
    pitch = about(luck, 700)
    return mix((0, 0.09, tone(pitch, 0.08)), (0.07, 0.09, tone(pitch * 1.5, 0.12)))


def airlock(luck: Random) -> Wave:
    return mix((0, 0.14, noise(luck, 0.5, 900, 4200, swell=0.1)), (0, 0.14, tone(about(luck, 110), 0.15)))


RECIPES: dict[str, Recipe] = {
    "docking-clamp": docking_clamp,
    "hull-break": hull_break,
    "hull-blast": hull_blast,
    "short-circuit": short_circuit,
    "missile-strike": missile_strike,
    "scanner-ping": scanner_ping,
    "klaxon": klaxon,
    "shield-hum": shield_hum,
    "console-beep": console_beep,
    "airlock": airlock,
}
