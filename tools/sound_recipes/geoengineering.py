from random import Random

from tools.synth import BELL, Recipe, Wave, about, mix, noise, tone


def program_runs(luck: Random) -> Wave:
    """A console's three rising pips, over machinery starting up."""
    pips = [(0.07 * n, 0.08, tone(about(luck, pitch), 0.09)) for n, pitch in enumerate((660, 880, 1170))]
    return mix(*pips, (0.1, 0.14, tone(about(luck, 90), 0.55, glide=2.2, overtones=BELL)))


def warming(luck: Random) -> Wave:
    return mix(
        (0, 0.1, tone(about(luck, 300), 0.35, glide=1.3)), (0, 0.04, noise(luck, 0.35, 2500, 6000, 0.5))
    )


def region_lost(luck: Random) -> Wave:
    """A falling siren, and thunder."""
    siren = tone(about(luck, 520), 0.8, glide=0.5, overtones=BELL)
    return mix((0, 0.12, siren), (0.15, 0.28, noise(luck, 1.0, 40, about(luck, 240), swell=0.12)))


RECIPES: dict[str, Recipe] = {"program-runs": program_runs, "warming": warming, "region-lost": region_lost}
