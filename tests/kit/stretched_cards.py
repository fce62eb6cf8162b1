"""Card data for CO₂, Geoengineering and Oak, with every list and setting at one of its bounds."""

from itertools import cycle, islice

import game
from game.parsing import read_toml

GAMES = ("co2", "geoengineering", "oak")


def built_in(game_id):
    return read_toml(game.load(game_id).cards_path)


def grown(cards, count, name="name"):
    """The cards, and then copies of them under new names."""
    copies = islice(cycle(cards), count - len(cards))
    return cards + [card | {name: f"{card[name][:20]} {number}"} for number, card in enumerate(copies)]


def largest(game_id):
    data = built_in(game_id)
    if game_id == "oak":
        icons = {"acorn": 6, "grey": 6, "wind": 8, "tree": 4}
        return data | {"under_each_flower": icons, "scattered": 132, "falls": 3, "actions_a_turn": 3}
    if game_id == "geoengineering":
        lists = {"regions": grown(data["regions"], 48), "programs": grown(data["programs"], 60)}
        return data | lists | {"hand_size": 9, "regions_each": 8, "setup_rounds": 3, "starting_warming": 3}
    for technology in data["technologies"].values():
        technology["plants"] = [plant for plant in technology["plants"] for _ in range(2)]
    return data | {
        "agendas": (data["agendas"] * 8)[:60],
        "summits": grown(data["summits"], 60, "city"),
        "lobbies": grown(data["lobbies"], 99),
        "un_goals": grown(data["un_goals"], 60),
        "company_goals": grown(data["company_goals"], 60),
        "hand_size": 8,
        "starting_coins": [30] * 5,
        "starting_permits": 3,
        "starting_cubes": 3,
        "starting_scientists": 4,
        "starting_permit_price": 8,
        "rounds_a_decade": [12] * 5,
    }


def smallest(game_id):
    data = built_in(game_id)
    if game_id == "oak":
        return data | {"under_each_flower": {"acorn": 1, "grey": 0, "wind": 5, "tree": 0}, "scattered": 1}
    if game_id == "geoengineering":
        programs = [data["programs"][kind] | {"copies": 9} for kind in (0, 2)]
        lists = {"regions": data["regions"][:6], "programs": programs}
        return data | lists | {"hand_size": 2, "regions_each": 1, "setup_rounds": 1}
    for technology in data["technologies"].values():
        del technology["plants"][2:]
    return data | {
        "lobbies": data["lobbies"][:10],
        "hand_size": 2,
        "starting_coins": [0] * 5,
        "starting_permits": 0,
        "starting_permit_price": 1,
        "rounds_a_decade": [1] * 5,
    }


def cards_of(game_id, data):
    return game.load(game_id).cards_from(data, "the test's cards")
