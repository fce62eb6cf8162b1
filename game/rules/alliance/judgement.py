"""How the computer weighs a position, in about the worth of a point of Attack or Defence."""

from functools import cache

from game.rules.alliance import grid
from game.rules.alliance.field import Field
from game.rules.alliance.grid import COLUMNS, TILES, Tile, Tiles
from game.rules.alliance.pieces import DECKS_OF, SIDES, Card, Cards, Category, Side
from game.rules.alliance.state import AllianceState

WIN = 1000.0
_BATTLE = 400.0  # in a campaign that goes on
_OPEN_DOOR = 120.0  # an enemy can walk into the zone
_EACH_WAY_IN = 12.0  # so that closing one of several counts for something
_BREAKTHROUGH = 30.0  # a threat to walk in that the enemy seems unable to meet
_THREAT = 1.5
_IN_HAND = 0.8  # of a unit's worth
_LOSS, _CHANCE = 0.8, 0.12  # of a unit that is about to be destroyed, or that may yet get away
_WATCH = 0.25  # for each tile before the zone that can be attacked
_SUPPORT = 0.3
_IMPATIENCE = 0.5  # how much more an advance is worth for each quiet turn
_ADVANCE = (0.0, 0.5, 0.9, 1.4, 2.0, 2.8, 2.8, 2.8)  # by row
_UNOPPOSED = (0.0, 0.3, 1.0, 2.5, 6.0, 10.0, 10.0, 10.0)
_MOBILITY: dict[Category, float] = {"infantry": 0, "heavy": 0, "ranged": 0, "scout": 2.5, "cavalry": 3.5}

_APPROACHES = tuple(
    grid.set_of(tile for tile in TILES if grid.advance(side, tile) in (2, 3)) for side in SIDES
)


def worth(cards: Cards, card: Card) -> float:
    unit = cards.units[card]
    return 1 + unit.attack + unit.defence + unit.range + _MOBILITY[unit.category] + (unit.skill is not None)


def evaluate(state: AllianceState, seat: int) -> float:
    side, mover = state.campaign.side_of(seat), state.side
    if state.battle.step != "fight":
        return standing(state, side)
    # A turn just begun is the position that the enemy left. It becomes the mover's own as its units act.
    field, sign = state.field(), 1 if side == mover else -1
    ready = [t for t in grid.each_of(field.held[mover]) if state.battle.may_march(field.placed[t])]
    if any(tile in ready for tile in field.runners(mover)):
        return sign * (_record(state, mover) + _BATTLE)
    to_come = len(ready) / max(1, field.held[mover].bit_count())
    return sign * ((1 - to_come) * standing(state, mover) - to_come * standing(state, 1 - mover))


def standing(state: AllianceState, side: Side) -> float:
    """How a side stands against the other, if its turn ended now."""
    record = _record(state, side)
    if state.battle.step in ("prize", "truce", "over"):
        return record
    field, cards = state.field(), state.cards
    hands = [sum(worth(cards, card) for card in state.in_hand(DECKS_OF[each])) for each in SIDES]
    haste = 1 + _IMPATIENCE * state.battle.quiet_turns
    ours, our_prey, _ = _forces(field, side, haste)
    theirs, their_prey, their_reach = _forces(field, 1 - side, 1)
    total = record + ours - theirs + _IN_HAND * (hands[side] - hands[1 - side])
    total += _CHANCE * sum(our_prey.values()) - _LOSS * sum(their_prey.values())
    if open_ways := sum(len(_open_ways(field, tile)) for tile in grid.each_of(field.held[1 - side])):
        return total - _OPEN_DOOR - _EACH_WAY_IN * open_ways
    if hands[1 - side] and state.battle.turn:
        their_reach |= grid.ZONES[1 - side]
    for tile in grid.each_of(field.held[side]):
        if (ways := _open_ways(field, tile)) and tile not in their_prey:
            total += _THREAT * len(ways) if all(way & their_reach for way in ways) else _BREAKTHROUGH
    return total


def _record(state: AllianceState, side: Side) -> float:
    campaign = state.campaign
    if not campaign.results:
        return 0
    lead = campaign.wins(side) - campaign.wins(1 - side)
    return _BATTLE * lead + WIN * ((lead > 0) - (lead < 0)) * campaign.settled


def _open_ways(field: Field, tile: Tile) -> list[Tiles]:
    card = field.placed[tile]
    ways = grid.ways_in(field.cards.units[card].category, field.sides[card], tile)
    return [way for way in ways if not way & ~field.empty]


def _forces(field: Field, side: Side, haste: float) -> tuple[float, dict[Tile, float], Tiles]:
    """A side's worth on the board, what it gains by each enemy that it can destroy, and where it can go."""
    cards, enemies = field.cards, field.held[1 - side]
    total, watched, reached = 0.0, 0, 0
    prey: dict[Tile, float] = {}
    for tile in grid.each_of(field.held[side]):
        card = field.placed[tile]
        unit, boost, rows = cards.units[card], field.boost(tile), grid.advance(side, tile)
        reach = grid.reach(unit.category, side, tile, field.empty)
        strikes = field.aim(tile) if unit.category == "ranged" else _strikes(unit.category, side, reach)
        reached, watched, value = reached | reach, watched | strikes, worth(cards, card)
        total += value + _SUPPORT * (boost.attack + boost.defence) + haste * _ADVANCE[rows]
        if not enemies & _guard_posts(side, tile):
            total += _UNOPPOSED[rows]
        for target in grid.each_of(strikes & enemies):
            foe, help_ = field.placed[target], field.boost(target)
            in_range = unit.category != "ranged" or grid.distance(tile, target) <= cards.units[foe].range
            both_fall = in_range and cards.blows[foe][card] + help_.attack > unit.defence + boost.defence
            falls = cards.blows[card][foe] + boost.attack >= cards.units[foe].defence + help_.defence
            if falls or (both_fall and field.mutual_loss):
                prey[target] = max(prey.get(target, 0), worth(cards, foe) - value * both_fall)
    return total + _WATCH * (watched & _APPROACHES[side]).bit_count(), prey, reached


def _strikes(category: Category, side: Side, stands: Tiles) -> Tiles:
    """The tiles that a unit which fights hand to hand attacks from any of these."""
    if category == "cavalry":
        return grid.step(category, side, stands)
    if category == "scout":
        return grid.step(category, side, stands) | grid.step("cavalry", side, stands)
    return stands >> COLUMNS if side else stands << COLUMNS


@cache
def _guard_posts(side: Side, tile: Tile) -> Tiles:
    """Where an enemy must stand to get in the way of a unit that walks straight on."""
    return grid.set_of(
        post
        for post in TILES
        if abs(post % COLUMNS - tile % COLUMNS) <= min(2, grid.advance(side, post) - grid.advance(side, tile))
    )
