"""How the `hard` player weighs a position: the log-odds of a win for the side whose turn is ending.

Each army scores a sum of terms. The weights were fitted to the results of games that this judgement played
against itself, so they make sense only together. They differ for the side that moves next, whose threats
come first.
"""

from typing import NamedTuple

from game.rules.alliance import grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.judgement import APPROACHES, guard_posts, strikes_from, worth
from game.rules.alliance.pieces import DECKS_OF, SIDES, Card, Cards, Category, Side
from game.rules.alliance.state import AllianceState

WON = 100.0
_OPEN_DOOR = 10.0  # and 1 for each way in, so that closing one of several counts for something
_TEMPO = 0.45  # for moving next


class _Weights(NamedTuple):
    worth: float  # of each unit on the board
    defence: float
    worth_in_hand: float
    card_in_hand: float
    scarcity: float  # over the size of the army, since the last units matter most
    watch: float  # each tile before its own zone that it can attack
    unopposed: float  # each row gained by a unit with nobody in its way
    best_gain: float  # the worth that it would win by its best attack
    other_gain: float
    kill: float  # each enemy that it can destroy without loss
    trade: float  # each that it can destroy only by falling too
    free_kill: float  # each that it can destroy and not be avenged
    lane: float  # each unguarded springboard of a Scout or Cavalry, however far off
    fast_gap: float  # such a unit can reach one, and it counts for less with each card that might block
    doomed_guard: float  # it can reach one whose guards can all be destroyed
    slow_gap: float  # a slow unit can reach one
    runner: float  # a unit has an open way in, but can be stopped
    breakthrough: float  # it cannot
    clearable: (
        float  # a unit on a springboard is blocked only by friends, or by enemies that can be destroyed
    )
    blocked: float


_MOVED = _Weights(
    worth=0.043, defence=0.112, worth_in_hand=0.078, card_in_hand=-0.53, scarcity=-4.36,
    watch=0.055, unopposed=0.18,
    best_gain=0.03, other_gain=0.024, kill=-0.26, trade=-0.14, free_kill=0.08,
    lane=-0.008, fast_gap=0.21, doomed_guard=0.08, slow_gap=0.27,
    runner=-0.41, breakthrough=5.02, clearable=-0.4, blocked=-0.87,
)  # fmt: skip
_TO_MOVE = _Weights(
    worth=0.052, defence=0.103, worth_in_hand=0.082, card_in_hand=-0.53, scarcity=-4.52,
    watch=0.012, unopposed=0.27,
    best_gain=0.257, other_gain=0.214, kill=-1.93, trade=-0.06, free_kill=0.46,
    lane=0.022, fast_gap=1.1, doomed_guard=0.46, slow_gap=1.47,
    runner=0, breakthrough=0, clearable=-0.17, blocked=-0.59,
)  # fmt: skip
_ON_FOOT = (-0.63, -0.56, -0.42, -0.25, -0.12, 1.05)
_BY_ROW: dict[Category, tuple[float, ...]] = {
    "infantry": _ON_FOOT,
    "heavy": _ON_FOOT,
    "ranged": (-0.3, -0.31, -0.13, -0.05, 0.1, 1.04),
    "scout": (-0.21, -0.21, -0.15, -0.01, 0.48, 0.08),
    "cavalry": (-0.1, -0.19, -0.05, 0.77, 0.74, 0.52),
}


class _Troop(NamedTuple):
    tile: Tile
    card: Card
    category: Category
    boost: int  # to its Attack
    defence: int  # with its boost
    reach: Tiles
    strikes: Tiles  # what it could attack on its next turn


class _Army:
    __slots__ = ("blockers", "gains", "kills", "prey", "reach", "side", "troops", "watched")

    def __init__(self, field: Field, side: Side, blockers: int) -> None:
        self.side = side
        self.blockers = blockers  # the cards that it could deploy against a threat not yet made
        self.troops: dict[Tile, _Troop] = {}
        self.reach = self.watched = self.prey = 0
        self.gains: dict[Tile, float] = {}  # by prey
        self.kills: list[tuple[_Troop, Tile]] = []  # the attacks that cost it nothing
        for tile in grid.each_of(field.held[side]):
            card, (boost, shield) = field.placed[tile], field.boost(tile)
            unit = field.cards.units[card]
            category = unit.category
            reach = grid.reach(category, side, tile, field.empty)
            strikes = field.aim(tile) if category == "ranged" else strikes_from(category, side, reach)
            self.troops[tile] = _Troop(tile, card, category, boost, unit.defence + shield, reach, strikes)
            self.reach |= reach
            self.watched |= strikes

    def find_prey(self, field: Field, enemy: "_Army") -> None:
        cards, enemies = field.cards, field.held[enemy.side]
        for troop in self.troops.values():
            for target in grid.each_of(troop.strikes & enemies):
                foe = enemy.troops[target]
                both_fall = cards.blows[foe.card][troop.card] + foe.boost > troop.defence and (
                    troop.category != "ranged"
                    or grid.distance(troop.tile, target) <= cards.units[foe.card].range
                )
                falls = cards.blows[troop.card][foe.card] + troop.boost >= foe.defence
                if falls or (both_fall and field.mutual_loss):
                    gain = worth(cards, foe.card) - both_fall * worth(cards, troop.card)
                    self.gains[target] = max(self.gains.get(target, 0), gain)
                    self.prey |= 1 << target
                    if not both_fall:
                        self.kills.append((troop, target))


def outlook(state: AllianceState, side: Side) -> float:
    battle = state.battle
    if battle.step in ("prize", "truce", "over"):
        winner = state.campaign.results[-1].winner
        return 0 if winner is None else WON if winner == side else -WON
    field, hands = state.field(), [state.in_hand(DECKS_OF[each]) for each in SIDES]
    # The two vanguards count as the turns before the first.
    turn = battle.turn if battle.step == "fight" else -1 - (side == battle.first)
    ours = _Army(field, side, len(hands[side]) * (turn >= 0))
    theirs = _Army(field, 1 - side, len(hands[1 - side]) * (turn >= 1))
    ours.find_prey(field, theirs)
    theirs.find_prey(field, ours)
    total = -_TEMPO
    for sign, army, enemy, weights in ((1, ours, theirs, _MOVED), (-1, theirs, ours, _TO_MOVE)):
        total += sign * (
            _strength(field, army, hands[army.side], weights)
            + _attacks(field.cards, army, enemy, weights)
            + _inroads(field, army, enemy, weights)
        )
    open_ways = sum(len(field.open_ways(tile)) for tile in field.runners(1 - side))
    return total - _OPEN_DOOR - open_ways if open_ways else total


def _strength(field: Field, army: _Army, hand: tuple[Card, ...], weights: _Weights) -> float:
    cards, side = field.cards, army.side
    total = weights.scarcity / (1 + len(army.troops) + len(hand))
    total += weights.watch * (army.watched & APPROACHES[side]).bit_count()
    for card in hand:
        total += weights.card_in_hand + weights.worth_in_hand * worth(cards, card)
    for tile, troop in army.troops.items():
        rows = grid.advance(side, tile)
        total += weights.worth * worth(cards, troop.card) + weights.defence * cards.units[troop.card].defence
        total += _BY_ROW[troop.category][rows]
        if rows > grid.ZONE_ROWS and not field.held[1 - side] & guard_posts(side, tile):
            total += weights.unopposed * (rows - grid.ZONE_ROWS)
    return total


def _attacks(cards: Cards, army: _Army, enemy: _Army, weights: _Weights) -> float:
    if not army.prey:
        return 0
    kills = free_kills = 0
    for troop, target in army.kills:
        kills |= 1 << target
        stands = 1 << troop.tile
        if troop.category != "ranged":
            stands = troop.reach & grid.aim(troop.category, 1, enemy.side, target)
        if stands & ~_perils(cards, troop, army, enemy)[1]:
            free_kills |= 1 << target
    best = max(army.gains.values())
    return (
        weights.best_gain * best
        + weights.other_gain * (sum(army.gains.values()) - best)
        + weights.kill * kills.bit_count()
        + weights.trade * (army.prey & ~kills).bit_count()
        + weights.free_kill * free_kills.bit_count()
    )


def _inroads(field: Field, army: _Army, enemy: _Army, weights: _Weights) -> float:
    """What an army's units threaten from their springboards, or could by moving to one."""
    total = 0.0
    for troop in army.troops.values():
        springboards, fast = grid.springboards(troop.category, army.side), grid.STEPS[troop.category] > 1
        if not (fast or springboards & troop.reach):
            continue
        guarded, surely_guarded = _perils(field.cards, troop, army, enemy)
        if fast:
            total += weights.lane * (springboards & field.empty & ~guarded).bit_count()
        if springboards >> troop.tile & 1:
            total += _threat(field, troop, army, enemy, weights)
        elif springboards & troop.reach & ~guarded:
            total += (weights.fast_gap if fast else weights.slow_gap) / (1 + enemy.blockers)
        elif fast and springboards & troop.reach & ~surely_guarded:
            total += weights.doomed_guard
    return total


def _threat(field: Field, troop: _Troop, army: _Army, enemy: _Army, weights: _Weights) -> float:
    if open_ways := field.open_ways(troop.tile):
        blockable = enemy.reach | (grid.ZONES[enemy.side] if enemy.blockers else 0)
        stoppable = enemy.prey >> troop.tile & 1 or all(way & blockable for way in open_ways)
        return weights.runner if stoppable else weights.breakthrough
    walls = field.held[enemy.side] & ~army.prey
    walled_in = all(way & walls for way in grid.ways_in(troop.category, army.side, troop.tile))
    return weights.blocked if walled_in else weights.clearable


def _perils(cards: Cards, troop: _Troop, army: _Army, enemy: _Army) -> tuple[Tiles, Tiles]:
    """Where a unit could be destroyed: by any enemy, and by one that is not prey itself."""
    by_any = by_survivors = 0
    for foe in enemy.troops.values():
        if cards.blows[foe.card][troop.card] + foe.boost >= troop.defence:
            by_any |= foe.strikes
            if foe.tile not in army.gains:
                by_survivors |= foe.strikes
    return by_any, by_survivors
