"""The cards of Kings, Alliance and Subastral as plain data, with every list as long as it may be."""

from collections import Counter
from itertools import cycle, islice

import game
from game.parsing import read_toml

LOWEST = {
    "kings": {"hand_size": 3, "empire_size": 20, "market_size": 1},
    "alliance": {
        "west_african_hand": 1,
        "native_american_hand": 1,
        "roman_hand": 1,
        "opening_units": 1,
        "redraws": 0,
        "stakes": 1,
        "quiet_rounds": 2,
    },
    "subastral": {"starting_hand": 1},
}
HIGHEST = {
    "kings": {"hand_size": 8, "empire_size": 72, "market_size": 4},
    "alliance": {
        "west_african_hand": 7,
        "native_american_hand": 7,
        "roman_hand": 14,
        "opening_units": 6,
        "redraws": 6,
        "stakes": 5,
        "quiet_rounds": 20,
    },
    "subastral": {"starting_hand": 8},
}
_SIGNS = ("ocean", "reef", "river", "wetland", "mountain", "volcano", "cave", "island")


def data_of(game_id, **settings):
    data = read_toml(game.load(game_id).cards_path) | settings
    {"kings": _kings, "alliance": _alliance, "subastral": _subastral}[game_id](data)
    return data


def cards_of(game_id, **settings):
    rules = game.load(game_id)
    return rules.cards_from(data_of(game_id, **settings), rules.cards_path)


def _copies(originals, count):
    return [
        original | {"name": f"{original['name'][:16]} {number}"}
        for number, original in enumerate(islice(cycle(originals), count), start=2)
    ]


def _subastral(data):
    added = zip(data["biomes"], _SIGNS, strict=True)
    data["biomes"] = data["biomes"] + [biome | {"name": sign.title(), "sign": sign} for biome, sign in added]
    data["deals"][0]["left_out"]["ocean"] = [1]


def _alliance(data):
    for faction, most in (("west-african", 20), ("native-american", 20), ("roman", 30)):
        units = [unit for unit in data["units"] if unit["faction"] == faction]
        data["units"] += _copies(units, most - len(units))


def _kings(data):
    kinds, works = list(data["kinds"].values()), list(data["works"].values())
    family = [kind for kind in kinds if kind["group"] == "family"]
    added = _copies(family, 6) + _copies([kind for kind in kinds if kind not in family], 66)
    data["kinds"] |= {f"kind{number}": kind for number, kind in enumerate(added)}
    data["works"] |= {f"work{number}": work for number, work in enumerate(_copies(works, 36))}
    data["sets"] += [44, 58, 74, 92, 112, 134]
    data["technology"] = [*range(1, 13), *range(15, 49, 3), *range(56, 145, 8)]
    data["presets"] += _copies(data["presets"], 4)
    for number, preset in enumerate(data["presets"]):
        others = list(data["kinds"])[36:]
        rest = others[:6] + others[6 + number :]
        copies = Counter(data["core"]) + Counter(rest[: data["empire_size"] - 19])
        preset["copies"] = dict(copies)
