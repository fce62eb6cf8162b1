"""What makes a move good in Hex. A draw is judged by the best way to finish the turn, and a place for the
tile by a mine there.
"""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.ai.weighing import best
from game.chance import Chance
from game.rules.hex import pace
from game.rules.hex.ai.fast_model import (
    DISTANCES,
    FastHouse,
    FastState,
    Turn,
    after_turn,
    candidate_turns,
    turns_with,
)
from game.rules.hex.moves import Expand, Explore, HexMove, Pay, Place, RunAway
from game.rules.hex.pieces import DECAY, distance
from game.rules.hex.state import HexState
from game.rules.hex.view import HexView

# Luck plays no part before Decay, so a line that beat a computer once would beat it every time. In the first
# turns it therefore picks at random among the moves that are nearly its best.
OPENING_TURNS = 12
_OPENING_NOISE = 2  # close calls

# Like most people, `normal` builds on the tile that it has just laid unless another is clearly better.
_NEW_TILE_HABIT = 4  # close calls

_MINES_TO_PAY_FROM = 2  # those nearest to the enemy

# A raider's likely path is followed for so many turns, and what it has destroyed by then is a feature.
_SHORT_RAID, _LONG_RAID = 2, 4

_DESTROYS = Reason("destroys an enemy mine, so that it yields no more spice")
_SPICE_IN_THEIR_PATH = Reason("", "leaves less of your spice in the enemy's path")
_MINES_IN_THEIR_PATH = Reason("", "leaves fewer of your mines in the enemy's path")
_SPICE_IN_YOUR_PATH = Reason("lines up more spice for your next raids")
_MINES_IN_YOUR_PATH = Reason("lines up more mines for your next raids")


class HexPolicy(Policy[HexState, HexView, HexMove]):
    features: ClassVar = {
        "wins": Reason("leaves the enemy unable to pay the excise"),
        "risks_ruin": Reason("", "lowers the risk that you cannot pay your next excise"),
        "mine_built": Reason("builds a mine"),
        "harvests_built": Reason("builds a mine"),
        "new_mine_exposed": Reason("", "builds further from the enemy ship"),
        "mine_destroyed": _DESTROYS,
        "harvests_destroyed": _DESTROYS,
        "spice_raided": Reason("costs the enemy at least {own} spice"),
        "spice_captured": Reason("raids spice that the enemy cannot afford to burn"),
        "burn_forced": Reason("makes the enemy either pay to burn a mine or hand you its spice"),
        "decay_nearer_when_behind": Reason("brings Decay nearer while the enemy has more mines"),
        "decay_nearer_when_ahead": Reason("", "puts off Decay while you have more mines"),
        "near_enemy_spice": Reason("brings your ship nearer to the enemy's mines"),
        "near_enemy_mines": Reason("brings your ship nearer to the enemy's mines"),
        "beside_enemy": Reason("keeps your ship beside the enemy's", "keeps your ship clear of the enemy's"),
        "spice_at_risk_in_1": Reason("", "leaves the enemy less spice to raid next turn"),
        "harvests_at_risk_in_1": Reason("", "leaves the enemy no mine to raid next turn"),
        "spice_at_risk_in_2": _SPICE_IN_THEIR_PATH,
        "harvests_at_risk_in_2": _MINES_IN_THEIR_PATH,
        "spice_at_risk_in_4": _SPICE_IN_THEIR_PATH,
        "harvests_at_risk_in_4": _MINES_IN_THEIR_PATH,
        "spice_in_reach_in_1": Reason("sets up a richer raid for next turn"),
        "harvests_in_reach_in_1": Reason("sets up a raid for next turn"),
        "spice_in_reach_in_2": _SPICE_IN_YOUR_PATH,
        "harvests_in_reach_in_2": _MINES_IN_YOUR_PATH,
        "spice_in_reach_in_4": _SPICE_IN_YOUR_PATH,
        "harvests_in_reach_in_4": _MINES_IN_YOUR_PATH,
        "spends_exposed_spice": Reason("spends spice that lies near the enemy ship, before it is raided"),
        "empties_exposed_mine": Reason("empties a mine that the enemy may raid"),
        "spends_hold": Reason("", "keeps the spice in your hold, where no raid can reach it"),
        "spice_given_up": Reason("", "keeps {other} spice out of the enemy's hold"),
        "pays_to_burn": Reason("", "saves the spice that burning would cost"),
    }
    close_call = 0.8

    def describe(self, view: HexView, legal: Sequence[HexMove], chance: Chance) -> dict[HexMove, Features]:
        if view.step in ("excise", "slash-and-burn"):
            return {pay: _payment(view, pay) for pay in _payments_worth_trying(view, legal)}
        if view.step == "retreat":
            return {move: _retreat(view, move) for move in legal}
        position = FastState.of(view)
        candidates = candidate_turns(position)
        # A tile that the ship does not move onto matters little, so a turn is known by where it ends.
        features: dict[int, Features] = {}
        appeal: dict[int, float] = {}
        ends: dict[HexMove, int] = {}
        for move in legal:
            turns = turns_with(move, position, candidates)
            if isinstance(move, Place) and view.drawn != DECAY:
                turns = [(place, ship) for place, ship in turns if ship == place] or turns
            for place, ship in turns:
                if ship not in features:
                    features[ship] = _turn_features(position, (place, ship))
                    habit = _NEW_TILE_HABIT * self.close_call if ship == place else 0
                    appeal[ship] = weighted_sum(features[ship], self.weights) + habit
            ends[move] = max([ship for _, ship in turns], key=appeal.__getitem__)
        if view.step == "expand" and (by_habit := Expand(view.cells[-1])) in ends:
            to_beat = appeal[ends[by_habit]] + _NEW_TILE_HABIT * self.close_call
            ends = {move: ship for move, ship in ends.items() if move == by_habit or appeal[ship] > to_beat}
        return {move: features[ship] for move, ship in ends.items()}

    def choose(self, view: HexView, legal: Sequence[HexMove], chance: Chance) -> HexMove:
        if view.turn >= OPENING_TURNS or view.step not in ("choose", "explore"):
            return super().choose(view, legal, chance)
        scores, noise = self.scores(view, legal, chance), _OPENING_NOISE * self.close_call
        return best([*scores], [score + noise * chance.below(100) / 100 for score in scores.values()], chance)

    def phrase(self, name: str, view: HexView, move: HexMove, own: float, other: float) -> str:
        """A tile only prepares a mine, and a move that builds none is not praised for where it builds."""
        if name == "new_mine_exposed" and not own:
            return ""
        words = super().phrase(name, view, move, own, other)
        return words.replace("builds", "lets you build") if isinstance(move, Explore | Place) else words


def _payments_worth_trying(view: HexView, legal: Sequence[HexMove]) -> list[Pay]:
    """The hold and the mines nearest to the enemy, or just the obvious way if it makes no difference."""
    payments = [move for move in legal if isinstance(move, Pay)]
    if isinstance(obvious := pace.obvious_move(view, legal), Pay):
        return [obvious]
    raider = view.houses[1 - view.to_act].ship
    mines = sorted([pay.mine for pay in payments if pay.mine], key=lambda cell: distance(cell, raider))
    return [pay for pay in payments if pay.mine is None or pay.mine in mines[:_MINES_TO_PAY_FROM]]


def _payment(view: HexView, pay: Pay) -> Features:
    if pay.mine is None or (mine := view.houses[view.to_act].mine_at(pay.mine)) is None:
        return {"spends_hold": 1}
    steps = distance(mine.cell, view.houses[1 - view.to_act].ship)
    return {"spends_exposed_spice": 1 / steps, "empties_exposed_mine": mine.spice == 1 and steps == 1}


def _retreat(view: HexView, move: HexMove) -> Features:
    assert view.attacked is not None
    if isinstance(move, RunAway):
        return {"spice_given_up": view.attacked.spice}
    return {"pays_to_burn": 1, "risks_ruin": pace.warning(view, move) is not None}


def _turn_features(before: FastState, turn: Turn) -> Features:
    after, (placed, ship) = after_turn(before, turn), turn
    house, enemy, harvests = after.opponent, after.mover, before.turns_of_mining() / 2
    features: Features = {}
    if (loot := before.opponent.mines.get(ship)) is not None:
        captured = house.spice - before.mover.spice
        features = {"spice_raided": loot, "spice_captured": captured, "burn_forced": loot > captured}
        if harvests:
            features |= {"mine_destroyed": 1, "harvests_destroyed": harvests}
    elif harvests and house.stock < before.mover.stock:
        exposed = harvests / DISTANCES[ship - enemy.ship]
        features = {"mine_built": 1, "harvests_built": harvests, "new_mine_exposed": exposed}
    if enemy.spice < 0:
        return features | {"wins": after.opponent_can_pay()}
    if placed is not None and before.supply:
        more_mines = len(before.mover.mines) - len(before.opponent.mines)
        features["decay_nearer_when_ahead" if more_mines > 0 else "decay_nearer_when_behind"] = abs(
            more_mines
        )
    near_spice = near_mines = 0.0
    for cell, spice in enemy.mines.items():
        steps = DISTANCES[cell - ship]
        near_spice += spice / steps
        near_mines += harvests / steps
    features["near_enemy_spice"], features["near_enemy_mines"] = near_spice, near_mines
    features["beside_enemy"] = DISTANCES[ship - enemy.ship] == 1
    features["risks_ruin"] = _can_be_ruined(house, enemy.ship, after.supply)
    features |= _raids("at_risk", enemy.ship, house.mines, ship, harvests)
    return features | _raids("in_reach", ship, enemy.mines, None, harvests)


def _targets(raider: int, mines: dict[int, int], guarded: int | None) -> list[int]:
    """The spice on each mine that can be raided at once."""
    return [spice for cell, spice in mines.items() if DISTANCES[cell - raider] == 1 and cell != guarded]


def _can_be_ruined(house: FastHouse, raider: int, supply: int) -> bool:
    """Whether the house may be unable to pay its next excise, after the raider's turn."""
    if supply and len(house.mines) > 1:
        return False
    targets = _targets(raider, house.mines, house.ship)
    if supply and house.mines and not targets:
        return False
    return house.spice == max(targets, default=0)


def _raids(kind: str, raider: int, mines: dict[int, int], guarded: int | None, harvests: float) -> Features:
    """The most that a raider can destroy in its next turn, and what it is likely to in the next few."""
    features: Features = {}
    if targets := _targets(raider, mines, guarded):
        features = {f"spice_{kind}_in_1": max(targets), f"harvests_{kind}_in_1": harvests}
    path = _likely_path(raider, mines, guarded, harvests)
    for turns in (_SHORT_RAID, _LONG_RAID):
        raided = [spice for turn, spice in path if turn <= turns]
        features[f"spice_{kind}_in_{turns}"] = sum(raided)
        features[f"harvests_{kind}_in_{turns}"] = harvests * len(raided)
    return features


def _likely_path(
    raider: int, mines: dict[int, int], guarded: int | None, harvests: float
) -> list[tuple[int, int]]:
    """The turn and the spice of each raid, if the raider always goes for the most in each turn of travel."""
    mines, turn, path = mines.copy(), 0, []
    while mines and turn < _LONG_RAID:
        target, travel, most = None, 0, 0.0
        for cell, spice in mines.items():
            steps = DISTANCES[cell - raider]
            if steps == 1 and cell == guarded and not turn:
                steps = 2  # the guard must move on after a turn
            if turn + steps <= _LONG_RAID and (offer := (spice + harvests) / steps) > most:
                target, travel, most = cell, steps, offer
        if target is None:
            break
        raider, turn = target, turn + travel
        path.append((turn, mines.pop(target)))
    return path
