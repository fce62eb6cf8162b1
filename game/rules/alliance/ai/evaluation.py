"""How the computer players weigh a position.

`side_value` and `evaluate` serve `easy`, `normal` and the review, in units of about one point of Attack or
Defence. `win_log_odds` serves `hard`. A springboard is a tile from which a unit could enter the enemy's zone
in one move.
"""

from functools import cache
from typing import NamedTuple

from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.card_data import Record
from game.rules.alliance import grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import COLUMNS, TILES, Tile, Tiles
from game.rules.alliance.pieces import ALLIANCE, DECKS_OF, ROME, SIDES, Card, Cards, Category, Side
from game.rules.alliance.state import AllianceState


class NormalWeights(Record, frozen=True):
    win: float
    battle: float
    alliance_edge: float
    zone_open: float
    each_way_in: float
    breakthrough: float
    gap: float
    gap_with_one_guard: float
    each_open_springboard: float
    in_hand: float
    ahead_of_reserves: float
    own_unit_threatened: float
    enemy_threatened: float
    tile_watched: float
    support: float
    advance: tuple[float, ...]
    unopposed: tuple[float, ...]


class ArmyWeights(Record, frozen=True):
    unit_value: float
    defence: float
    value_in_hand: float
    card_in_hand: float
    scarcity: float
    tile_watched: float
    unopposed: float
    best_gain: float
    other_gain: float
    kill: float
    trade: float
    free_kill: float
    lane: float
    fast_gap: float
    doomed_guard: float
    slow_gap: float
    runner: float
    breakthrough: float
    clearable: float
    blocked: float


class HardWeights(Record, frozen=True):
    win: float
    zone_open: float
    tempo: float
    ahead_of_reserves: float
    by_row: dict[Category, tuple[float, ...]]
    just_moved: ArmyWeights
    to_move: ArmyWeights


class Weights(Record, frozen=True):
    """The contents of `weights.toml`, which explains each one."""

    mobility: dict[Category, float]
    normal: NormalWeights
    hard: HardWeights


WEIGHTS = read_weights(__file__, Weights)

_MOBILITY, _NORMAL, _HARD = WEIGHTS.mobility, WEIGHTS.normal, WEIGHTS.hard

# By side, the two rows in front of its zone.
_APPROACHES = tuple(
    grid.set_of(tile for tile in TILES if grid.advance(side, tile) in (2, 3)) for side in SIDES
)


# What both evaluations share


def unit_value(cards: Cards, card: Card) -> float:
    """What a unit is worth, from its printed figures, its speed and its skill."""
    unit = cards.units[card]
    value = 1 + unit.attack + unit.defence + unit.range + _MOBILITY[unit.category]
    return value if unit.skill is None else value + 1


def _rows_ahead_of_reserves(state: AllianceState, field: Field, side: Side) -> int:
    """How far beyond its zone a side's units have gone in all, while the rest of its hand must wait."""
    if state.battle.reserves_may_deploy:
        return 0
    outside = grid.each_of(field.held[side] & ~grid.ZONES[side])
    return sum(grid.advance(side, tile) + 1 - grid.ZONE_ROWS for tile in outside)


def _strikes_from(category: Category, side: Side, stands: Tiles) -> Tiles:
    """The tiles that a unit which fights hand to hand attacks from any of these."""
    if category == "cavalry":
        return grid.step(category, side, stands)
    if category == "scout":
        return grid.step(category, side, stands) | grid.step("cavalry", side, stands)
    return stands >> COLUMNS if side == ROME else stands << COLUMNS


@cache
def _guard_posts(side: Side, tile: Tile) -> Tiles:
    """Where an enemy must stand to get in the way of a unit that walks straight on."""
    return grid.set_of(
        post
        for post in TILES
        if abs(post % COLUMNS - tile % COLUMNS) <= min(2, grid.advance(side, post) - grid.advance(side, tile))
    )


# The evaluation of `easy`, `normal` and the review


class _Troop(NamedTuple):
    card: Card
    boost: int  # to its Attack
    reach: Tiles
    strikes: Tiles  # what it could attack on its next turn


class _Army(NamedTuple):
    value: float
    troops: list[_Troop]
    reach: Tiles
    victims: dict[Tile, float]  # what it gains by each enemy that it could destroy


def evaluate(state: AllianceState, seat: int) -> float:
    """How a seat's side stands against the other, at any point of a turn."""
    side, mover = state.campaign.side_of(seat), state.side
    if state.battle.step != "fight":
        return (side_value(state, side) - side_value(state, 1 - side)) / 2
    # As a turn begins, the position is weighed as the enemy left it. The more of the mover's units have
    # acted, the more it is weighed as the end of the mover's own turn.
    field = state.field()
    sign = 1 if side == mover else -1
    ready = [t for t in grid.each_of(field.held[mover]) if state.battle.may_march(field.placed[t])]
    if any(tile in ready for tile in field.runners(mover)):
        return sign * (_campaign_value(state, mover) + _NORMAL.battle)
    to_come = len(ready) / max(1, field.held[mover].bit_count())
    return sign * ((1 - to_come) * side_value(state, mover) - to_come * side_value(state, 1 - mover))


def chance_of_the_alliance(state: AllianceState, odds: Odds, progress: float) -> float:
    """The Alliance's chance of winning the whole game, if every battle not yet begun is an even one."""
    campaign = state.campaign
    lead, left = campaign.wins(ALLIANCE) - campaign.wins(ROME), campaign.battles_left
    if state.battle.step in ("prize", "truce", "over"):
        return _campaign_chance(lead, left)
    edge = evaluate(state, 0) - _campaign_value(state, ALLIANCE) + _NORMAL.alliance_edge
    win, loss = odds.of([edge, -edge], progress)
    return win * _campaign_chance(lead + 1, left - 1) + loss * _campaign_chance(lead - 1, left - 1)


def _campaign_chance(lead: int, battles: int) -> float:
    """The chance of winning a campaign from this lead, with so many even battles left. A draw counts half."""
    if not battles:
        if lead == 0:
            return 0.5
        return 1.0 if lead > 0 else 0.0
    return (_campaign_chance(lead + 1, battles - 1) + _campaign_chance(lead - 1, battles - 1)) / 2


def side_value(state: AllianceState, side: Side, aggression: float = 1) -> float:
    """How a side would stand against the other if its turn ended now.

    An `aggression` above 1 makes advancing and threatening count for more, and gaps and dangers for less.
    """
    campaign_value = _campaign_value(state, side)
    if state.battle.step in ("prize", "truce", "over"):
        return campaign_value
    field, cards = state.field(), state.cards
    hands = [sum(unit_value(cards, card) for card in state.in_hand(DECKS_OF[each])) for each in SIDES]
    ours, theirs = _weigh_army(field, side, aggression), _weigh_army(field, 1 - side, 1)
    total = campaign_value + ours.value - theirs.value + _NORMAL.in_hand * (hands[side] - hands[1 - side])
    total += _NORMAL.enemy_threatened * aggression * sum(ours.victims.values())
    total -= _NORMAL.own_unit_threatened / aggression * sum(theirs.victims.values())
    total -= _NORMAL.ahead_of_reserves * _rows_ahead_of_reserves(state, field, side)
    total -= _NORMAL.gap / aggression * _gaps(field, ours, theirs, _blockers(state, side))
    if open_ways := sum(len(field.open_ways(tile)) for tile in field.runners(1 - side)):
        return total - _NORMAL.zone_open - _NORMAL.each_way_in * open_ways
    blockable = theirs.reach | (grid.ZONES[1 - side] if _blockers(state, 1 - side) else 0)
    for tile in field.runners(side):
        if tile not in theirs.victims and any(not way & blockable for way in field.open_ways(tile)):
            total += _NORMAL.breakthrough
    return total


def _blockers(state: AllianceState, side: Side) -> int:
    """How many cards a side could deploy on its next turn."""
    battle = state.battle
    has_had_a_turn = battle.step == "fight" and (battle.turn > 0 or side == battle.first)
    return len(state.in_hand(DECKS_OF[side])) if has_had_a_turn else 0


def _gaps(field: Field, ours: _Army, theirs: _Army, blockers: int) -> float:
    """How many enemies could move to where they threaten the zone, and not be surely stopped there."""
    cards, gaps = field.cards, 0.0
    for foe in theirs.troops:
        unit, side = cards.units[foe.card], field.sides[foe.card]
        if not (springboards := foe.reach & grid.springboards(unit.category, side)):
            continue
        once = twice = 0  # the tiles on which at least one of our units, or two, could destroy it
        for troop in ours.troops:
            if cards.blows[troop.card][foe.card] + troop.boost >= unit.defence:
                twice |= once & troop.strikes
                once |= troop.strikes
        danger = _NORMAL.gap_with_one_guard if springboards & ~twice else 0.0
        for tile in grid.each_of(springboards & ~once):
            ways = grid.ways_in(unit.category, side, tile)
            blockable = len(ways) == 1 and (blockers or ways[0] & ours.reach)
            danger = (
                max(danger, _NORMAL.gap_with_one_guard if blockable else 1 / (1 + blockers))
                + _NORMAL.each_open_springboard
            )
        gaps += danger
    return gaps


def _campaign_value(state: AllianceState, side: Side) -> float:
    """What the battles that are already over are worth to a side."""
    campaign = state.campaign
    if not campaign.results:
        return 0
    lead = campaign.wins(side) - campaign.wins(1 - side)
    value = _NORMAL.battle * lead
    if campaign.settled and lead:
        value += _NORMAL.win if lead > 0 else -_NORMAL.win
    return value


def _weigh_army(field: Field, side: Side, aggression: float) -> _Army:
    cards, enemies = field.cards, field.held[1 - side]
    total, watched, reached, troops = 0.0, 0, 0, []
    victims: dict[Tile, float] = {}
    for tile in grid.each_of(field.held[side]):
        card = field.placed[tile]
        unit, boost, rows = cards.units[card], field.boost(tile), grid.advance(side, tile)
        reach = grid.reach(unit.category, side, tile, field.empty)
        strikes = field.aim(tile) if unit.category == "ranged" else _strikes_from(unit.category, side, reach)
        troops.append(_Troop(card, boost.attack, reach, strikes))
        reached |= reach
        watched |= strikes
        value = unit_value(cards, card)
        total += value + _NORMAL.support * (boost.attack + boost.defence) + aggression * _NORMAL.advance[rows]
        if not enemies & _guard_posts(side, tile):
            total += _NORMAL.unopposed[rows]
        for target in grid.each_of(strikes & enemies):
            foe, help_ = field.placed[target], field.boost(target)
            in_range = unit.category != "ranged" or field.can_strike_back(target, tile)
            both_fall = in_range and cards.answers[foe][card] + help_.attack > unit.defence + boost.defence
            falls = cards.blows[card][foe] + boost.attack >= cards.units[foe].defence + help_.defence
            if falls or (both_fall and field.campaign.mutual_loss):
                gain = unit_value(cards, foe) - value if both_fall else unit_value(cards, foe)
                victims[target] = max(victims.get(target, 0), gain)
    return _Army(
        total + _NORMAL.tile_watched * (watched & _APPROACHES[side]).bit_count(), troops, reached, victims
    )


# The evaluation of `hard`


class _HardTroop(NamedTuple):
    tile: Tile
    card: Card
    category: Category
    boost: int  # to its Attack
    defence: int  # with its boost
    reach: Tiles
    strikes: Tiles  # what it could attack on its next turn


class _HardArmy:
    __slots__ = ("blockers", "gains", "kills", "reach", "side", "troops", "victims", "watched")

    def __init__(self, field: Field, side: Side, blockers: int) -> None:
        self.side = side
        self.blockers = blockers  # the cards that it could deploy against a threat not yet made
        self.troops: dict[Tile, _HardTroop] = {}
        self.reach = 0  # the tiles that its units can move to
        self.watched = 0  # the tiles that they can attack
        self.victims = 0  # the tiles of the enemies that they can destroy
        self.gains: dict[Tile, float] = {}  # what it gains by destroying each of those
        self.kills: list[tuple[_HardTroop, Tile]] = []  # the attacks that cost it nothing
        for tile in grid.each_of(field.held[side]):
            card, (boost, shield) = field.placed[tile], field.boost(tile)
            unit = field.cards.units[card]
            category = unit.category
            reach = grid.reach(category, side, tile, field.empty)
            strikes = field.aim(tile) if category == "ranged" else _strikes_from(category, side, reach)
            self.troops[tile] = _HardTroop(tile, card, category, boost, unit.defence + shield, reach, strikes)
            self.reach |= reach
            self.watched |= strikes

    def find_victims(self, field: Field, enemy: "_HardArmy") -> None:
        cards, enemies = field.cards, field.held[enemy.side]
        for troop in self.troops.values():
            for target in grid.each_of(troop.strikes & enemies):
                foe = enemy.troops[target]
                both_fall = cards.answers[foe.card][troop.card] + foe.boost > troop.defence and (
                    troop.category != "ranged" or field.can_strike_back(target, troop.tile)
                )
                falls = cards.blows[troop.card][foe.card] + troop.boost >= foe.defence
                if falls or (both_fall and field.campaign.mutual_loss):
                    gain = unit_value(cards, foe.card)
                    if both_fall:
                        gain -= unit_value(cards, troop.card)
                    self.gains[target] = max(self.gains.get(target, 0), gain)
                    self.victims |= 1 << target
                    if not both_fall:
                        self.kills.append((troop, target))


def win_log_odds(state: AllianceState, side: Side) -> float:
    """The log-odds of a win for a side whose turn is ending.

    Each army scores a sum of weighted terms. The weights differ for the side that moves next, since its
    threats come first.
    """
    battle = state.battle
    if battle.step in ("prize", "truce", "over"):
        winner = state.campaign.results[-1].winner
        if winner is None:
            return 0
        return _HARD.win if winner == side else -_HARD.win
    field, hands = state.field(), [state.in_hand(DECKS_OF[each]) for each in SIDES]
    # A side may deploy from its second turn, so its hand can block only once it has had a first.
    fighting = battle.step == "fight"
    ours = _HardArmy(field, side, blockers=len(hands[side]) if fighting else 0)
    theirs = _HardArmy(field, 1 - side, blockers=len(hands[1 - side]) if fighting and battle.turn >= 1 else 0)
    ours.find_victims(field, theirs)
    theirs.find_victims(field, ours)
    total = -_HARD.tempo - _HARD.ahead_of_reserves * _rows_ahead_of_reserves(state, field, side)
    for sign, army, enemy, weights in (
        (1, ours, theirs, _HARD.just_moved),
        (-1, theirs, ours, _HARD.to_move),
    ):
        total += sign * (
            _strength_terms(field, army, hands[army.side], weights)
            + _attack_terms(field.cards, army, enemy, weights)
            + _infiltration_terms(field, army, enemy, weights)
        )
    open_ways = sum(len(field.open_ways(tile)) for tile in field.runners(1 - side))
    return total - _HARD.zone_open - open_ways if open_ways else total


def _strength_terms(field: Field, army: _HardArmy, hand: tuple[Card, ...], weights: ArmyWeights) -> float:
    cards, side = field.cards, army.side
    total = weights.scarcity / (1 + len(army.troops) + len(hand))
    total += weights.tile_watched * (army.watched & _APPROACHES[side]).bit_count()
    for card in hand:
        total += weights.card_in_hand + weights.value_in_hand * unit_value(cards, card)
    for tile, troop in army.troops.items():
        rows = grid.advance(side, tile)
        total += (
            weights.unit_value * unit_value(cards, troop.card)
            + weights.defence * cards.units[troop.card].defence
        )
        total += _HARD.by_row[troop.category][rows]
        if rows > grid.ZONE_ROWS and not field.held[1 - side] & _guard_posts(side, tile):
            total += weights.unopposed * (rows - grid.ZONE_ROWS)
    return total


def _attack_terms(cards: Cards, army: _HardArmy, enemy: _HardArmy, weights: ArmyWeights) -> float:
    if not army.victims:
        return 0
    kills = free_kills = 0
    for troop, target in army.kills:
        kills |= 1 << target
        stands = 1 << troop.tile
        if troop.category != "ranged":
            stands = troop.reach & grid.aim(troop.category, 1, enemy.side, target)
        _, avenged_on = _dangerous_tiles(cards, troop, army, enemy)
        if stands & ~avenged_on:
            free_kills |= 1 << target
    best = max(army.gains.values())
    return (
        weights.best_gain * best
        + weights.other_gain * (sum(army.gains.values()) - best)
        + weights.kill * kills.bit_count()
        + weights.trade * (army.victims & ~kills).bit_count()
        + weights.free_kill * free_kills.bit_count()
    )


def _infiltration_terms(field: Field, army: _HardArmy, enemy: _HardArmy, weights: ArmyWeights) -> float:
    """What an army's units threaten from their springboards, or could by moving to one."""
    total = 0.0
    for troop in army.troops.values():
        springboards, fast = grid.springboards(troop.category, army.side), grid.STEPS[troop.category] > 1
        if not (fast or springboards & troop.reach):
            continue
        guarded, surely_guarded = _dangerous_tiles(field.cards, troop, army, enemy)
        if fast:
            total += weights.lane * (springboards & field.empty & ~guarded).bit_count()
        if springboards >> troop.tile & 1:
            total += _springboard_term(field, troop, army, enemy, weights)
        elif springboards & troop.reach & ~guarded:
            total += (weights.fast_gap if fast else weights.slow_gap) / (1 + enemy.blockers)
        elif fast and springboards & troop.reach & ~surely_guarded:
            total += weights.doomed_guard
    return total


def _springboard_term(
    field: Field, troop: _HardTroop, army: _HardArmy, enemy: _HardArmy, weights: ArmyWeights
) -> float:
    if open_ways := field.open_ways(troop.tile):
        blockable = enemy.reach | (grid.ZONES[enemy.side] if enemy.blockers else 0)
        stoppable = enemy.victims >> troop.tile & 1 or all(way & blockable for way in open_ways)
        return weights.runner if stoppable else weights.breakthrough
    walls = field.held[enemy.side] & ~army.victims
    walled_in = all(way & walls for way in grid.ways_in(troop.category, army.side, troop.tile))
    return weights.blocked if walled_in else weights.clearable


def _dangerous_tiles(
    cards: Cards, troop: _HardTroop, army: _HardArmy, enemy: _HardArmy
) -> tuple[Tiles, Tiles]:
    """The tiles where a unit could be destroyed: by any enemy, and by one that cannot be destroyed first."""
    by_any = by_survivors = 0
    for foe in enemy.troops.values():
        if cards.blows[foe.card][troop.card] + foe.boost >= troop.defence:
            by_any |= foe.strikes
            if foe.tile not in army.gains:
                by_survivors |= foe.strikes
    return by_any, by_survivors
