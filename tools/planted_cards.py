"""Cards whose strength is known beforehand, for checking `ninefold strength`.

Each game's built-in cards have one that is made useless and one that is made absurdly good.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

import game
from game.lab.experiment import Experiment
from game.lab.lottery import Lottery
from game.lab.strengths import Ranking, Strength

USELESS, ABSURD = "Useless", "Absurd"

Table = dict[str, Any]


def _autumn(cards: Table) -> None:
    citadel, trail = _named(cards["expansion"], "Citadel"), _named(cards["world"], "Goat Trail")
    citadel.update(name=USELESS, value=1, cost=9, needs_worlds=9, defensive=False, traits=[], effects=[])
    bonus = {"when": "score", "do": "bonus", "amount": 9, "per": "height"}
    trail.update(name=ABSURD, value=9, defensive=True, traits=["height"], effects=[bonus, bonus])


def _kings(cards: Table) -> None:
    futile = {"pay": {"steam": 9}, "gain": {"coal": 1}}
    cards["kinds"]["university"].update(name=USELESS, bonus=None, power=futile)
    cards["kinds"]["laboratory"].update(name=ABSURD, bonus=None, gain={"lore": 9, "draw": 1})


def _arc(cards: Table) -> None:
    cards["structures"]["scanner"].update(name=USELESS, usage={}, action=None, depth=0)
    cards["structures"]["ion"].update(name=ABSURD, usage={}, action="missile", capacity=3)


def _alliance(cards: Table) -> None:
    _named(cards["units"], "Eagle Warrior").update(name=USELESS, attack=1, defence=1)
    # A high printed Attack would be a weakness, since any unit could then fall with this one. A skill is not.
    cards["skills"]["Onslaught"] = {"kind": "offensive", "against": "roman", "attack": 3, "when": "attacking"}
    _named(cards["units"], "Apache Scout").update(
        name=ABSURD, category="ranged", attack=3, defence=9, range=5, skill="Onslaught"
    )


def _co2(cards: Table) -> None:
    crumb, fortune = {"coins": 1}, {"coins": 20, "points": 20}
    _named(cards["lobbies"], "Grid Operator").update(name=USELESS, main=crumb, minor=crumb)
    _named(cards["lobbies"], "Trading Desk").update(name=ABSURD, after="propose", main=fortune, minor=fortune)


def _geoengineering(cards: Table) -> None:
    first_to_go = max(start["temperature"] for start in cards["starts"]) + 1
    _named(cards["regions"], "Outback").update(name=USELESS, heat=first_to_go)
    _named(cards["regions"], "Eastern US").update(name=ABSURD, heat=12)


def _named(tables: Sequence[Table], name: str) -> Table:
    return next(table for table in tables if table["name"] == name)


PLANTS: dict[str, Callable[[Table], None]] = {
    "autumn": _autumn,
    "kings": _kings,
    "arc": _arc,
    "alliance": _alliance,
    "co2": _co2,
    "geoengineering": _geoengineering,
}


def ranking(
    game_id: str, players: Sequence[str], games: int, seed: int, only: Sequence[str] = (), jobs: int = 1
) -> Ranking:
    """What `ninefold strength` finds when two of the game's cards are planted."""
    rules = game.load(game_id)
    table = msgspec.json.decode(msgspec.json.encode(rules.cards))
    PLANTS[game_id](table)
    cards = rules.cards_from(table, "the planted cards")
    lottery = Lottery(Experiment(game_id, tuple(players), games, seed, cards=cards), tuple(only))
    return Ranking(lottery, list(lottery.results(jobs)))


def in_order(ranking: Ranking) -> dict[str, Strength]:
    """The pool that has the planted cards, by name, strongest first."""
    pool = next(at for at, pool in enumerate(ranking.lottery.pools) if ABSURD in pool.cards.values())
    return {ranking.name(each.card): each for each in ranking.of_pool(pool)}
