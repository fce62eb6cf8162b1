"""How the computer weighs a position, in about the worth of a point of Attack or Defence."""

from functools import cache
from typing import NamedTuple

from game.ai.win_chances import Odds
from game.rules.alliance import grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import COLUMNS, TILES, Tile, Tiles
from game.rules.alliance.pieces import ALLIANCE, DECKS_OF, ROME, SIDES, Card, Cards, Category, Side
from game.rules.alliance.state import AllianceState

WIN = 1000.0
_BATTLE = 400.0  # in a campaign that goes on
_OPEN_DOOR = 120.0  # an enemy can walk into the zone
_EACH_WAY_IN = 12.0  # so that closing one of several counts for something
_BREAKTHROUGH = 30.0  # a threat to walk in that the enemy seems unable to meet
_GAP = 35.0  # an enemy could make such a threat on its next turn
_ONE_GUARD, _ANOTHER_GAP = 0.35, 0.08  # of a gap
_IN_HAND = 0.8  # of a unit's worth
_LOSS, _CHANCE = 0.8, 0.12  # of a unit that is about to be destroyed, or that may yet get away
_WATCH = 0.25  # for each tile before the zone that can be attacked
_SUPPORT = 0.3
_ADVANCE = (0.0, 0.4, 0.6, 0.8, 1.1, 1.5, 1.5, 1.5)  # by row
_UNOPPOSED = (0.0, 0.0, 0.3, 1.5, 5.0, 10.0, 10.0, 10.0)
_MOBILITY: dict[Category, float] = {"infantry": 0, "heavy": 0, "ranged": 0, "scout": 2.5, "cavalry": 3.5}

APPROACHES = tuple(
    grid.set_of(tile for tile in TILES if grid.advance(side, tile) in (2, 3)) for side in SIDES
)


class _Troop(NamedTuple):
    card: Card
    boost: int  # to its Attack
    reach: Tiles
    strikes: Tiles  # what it could attack on its next turn


class _Army(NamedTuple):
    value: float
    troops: list[_Troop]
    reach: Tiles
    prey: dict[Tile, float]  # what it gains by each enemy that it could destroy


def worth(cards: Cards, card: Card) -> float:
    unit = cards.units[card]
    return 1 + unit.attack + unit.defence + unit.range + _MOBILITY[unit.category] + (unit.skill is not None)


def evaluate(state: AllianceState, seat: int) -> float:
    side, mover = state.campaign.side_of(seat), state.side
    if state.battle.step != "fight":
        return (standing(state, side) - standing(state, 1 - side)) / 2
    # A turn just begun is the position that the enemy left. It becomes the mover's own as its units act.
    field, sign = state.field(), 1 if side == mover else -1
    ready = [t for t in grid.each_of(field.held[mover]) if state.battle.may_march(field.placed[t])]
    if any(tile in ready for tile in field.runners(mover)):
        return sign * (_record(state, mover) + _BATTLE)
    to_come = len(ready) / max(1, field.held[mover].bit_count())
    return sign * ((1 - to_come) * standing(state, mover) - to_come * standing(state, 1 - mover))


def chance_of_the_alliance(state: AllianceState, odds: Odds, progress: float) -> float:
    """Of winning the whole game, if every battle not yet begun is an even one."""
    campaign = state.campaign
    lead, left = campaign.wins(ALLIANCE) - campaign.wins(ROME), campaign.battles_left
    if state.battle.step in ("prize", "truce", "over"):
        return _chance_of_holding(lead, left)
    edge = evaluate(state, 0) - _record(state, ALLIANCE)
    win, loss = odds.of([edge, -edge], progress)
    return win * _chance_of_holding(lead + 1, left - 1) + loss * _chance_of_holding(lead - 1, left - 1)


def _chance_of_holding(lead: int, battles: int) -> float:
    if not battles:
        return (lead > 0) + (lead == 0) / 2
    return (_chance_of_holding(lead + 1, battles - 1) + _chance_of_holding(lead - 1, battles - 1)) / 2


def standing(state: AllianceState, side: Side, haste: float = 1) -> float:
    """How a side stands against the other, if its turn ended now. Haste puts advance before safety."""
    record = _record(state, side)
    if state.battle.step in ("prize", "truce", "over"):
        return record
    field, cards = state.field(), state.cards
    hands = [sum(worth(cards, card) for card in state.in_hand(DECKS_OF[each])) for each in SIDES]
    ours, theirs = _survey(field, side, haste), _survey(field, 1 - side, 1)
    total = record + ours.value - theirs.value + _IN_HAND * (hands[side] - hands[1 - side])
    total += _CHANCE * sum(ours.prey.values()) - _LOSS * sum(theirs.prey.values())
    total -= _GAP / haste * _gaps(field, ours, theirs, _blockers(state, side))
    if open_ways := sum(len(field.open_ways(tile)) for tile in field.runners(1 - side)):
        return total - _OPEN_DOOR - _EACH_WAY_IN * open_ways
    blockable = theirs.reach | (grid.ZONES[1 - side] if _blockers(state, 1 - side) else 0)
    for tile in field.runners(side):
        if tile not in theirs.prey and any(not way & blockable for way in field.open_ways(tile)):
            total += _BREAKTHROUGH
    return total


def _blockers(state: AllianceState, side: Side) -> int:
    """How many cards a side could deploy on its next turn."""
    battle = state.battle
    has_had_a_turn = battle.step == "fight" and (battle.turn > 0 or side == battle.first)
    return len(state.in_hand(DECKS_OF[side])) * has_had_a_turn


def _gaps(field: Field, ours: _Army, theirs: _Army, blockers: int) -> float:
    """How many enemies could move to where they threaten the zone, and not be surely stopped there."""
    cards, gaps = field.cards, 0.0
    for foe in theirs.troops:
        unit, side = cards.units[foe.card], field.sides[foe.card]
        if not (springboards := foe.reach & grid.springboards(unit.category, side)):
            continue
        once = twice = 0
        for troop in ours.troops:
            if cards.blows[troop.card][foe.card] + troop.boost >= unit.defence:
                once, twice = once | troop.strikes, twice | once & troop.strikes
        danger = _ONE_GUARD * bool(springboards & ~twice)
        for tile in grid.each_of(springboards & ~once):
            ways = grid.ways_in(unit.category, side, tile)
            blockable = len(ways) == 1 and (blockers or ways[0] & ours.reach)
            danger = max(danger, _ONE_GUARD if blockable else 1 / (1 + blockers)) + _ANOTHER_GAP
        gaps += danger
    return gaps


def _record(state: AllianceState, side: Side) -> float:
    campaign = state.campaign
    if not campaign.results:
        return 0
    lead = campaign.wins(side) - campaign.wins(1 - side)
    return _BATTLE * lead + WIN * ((lead > 0) - (lead < 0)) * campaign.settled


def _survey(field: Field, side: Side, haste: float) -> _Army:
    cards, enemies = field.cards, field.held[1 - side]
    total, watched, reached, troops = 0.0, 0, 0, []
    prey: dict[Tile, float] = {}
    for tile in grid.each_of(field.held[side]):
        card = field.placed[tile]
        unit, boost, rows = cards.units[card], field.boost(tile), grid.advance(side, tile)
        reach = grid.reach(unit.category, side, tile, field.empty)
        strikes = field.aim(tile) if unit.category == "ranged" else strikes_from(unit.category, side, reach)
        troops.append(_Troop(card, boost.attack, reach, strikes))
        reached, watched, value = reached | reach, watched | strikes, worth(cards, card)
        total += value + _SUPPORT * (boost.attack + boost.defence) + haste * _ADVANCE[rows]
        if not enemies & guard_posts(side, tile):
            total += _UNOPPOSED[rows]
        for target in grid.each_of(strikes & enemies):
            foe, help_ = field.placed[target], field.boost(target)
            in_range = unit.category != "ranged" or grid.distance(tile, target) <= cards.units[foe].range
            both_fall = in_range and cards.blows[foe][card] + help_.attack > unit.defence + boost.defence
            falls = cards.blows[card][foe] + boost.attack >= cards.units[foe].defence + help_.defence
            if falls or (both_fall and field.mutual_loss):
                prey[target] = max(prey.get(target, 0), worth(cards, foe) - value * both_fall)
    return _Army(total + _WATCH * (watched & APPROACHES[side]).bit_count(), troops, reached, prey)


def strikes_from(category: Category, side: Side, stands: Tiles) -> Tiles:
    """The tiles that a unit which fights hand to hand attacks from any of these."""
    if category == "cavalry":
        return grid.step(category, side, stands)
    if category == "scout":
        return grid.step(category, side, stands) | grid.step("cavalry", side, stands)
    return stands >> COLUMNS if side else stands << COLUMNS


@cache
def guard_posts(side: Side, tile: Tile) -> Tiles:
    """Where an enemy must stand to get in the way of a unit that walks straight on."""
    return grid.set_of(
        post
        for post in TILES
        if abs(post % COLUMNS - tile % COLUMNS) <= min(2, grid.advance(side, post) - grid.advance(side, tile))
    )
