"""The units on the board: where each can go, whom it can attack, and what would come of it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.alliance import grid
from game.rules.alliance.campaign import Campaign
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.pieces import SIDES, Card, Cards, Pile, Side, Unit


class Boost(NamedTuple):
    attack: int = 0
    defence: int = 0


class Clash(NamedTuple):
    """An attack, with every skill counted."""

    attack: int
    defence: int  # the target's
    answer: int  # the target's Attack
    guard: int  # the attacker's Defence
    target_falls: bool
    attacker_falls: bool


def boost_from(cards: Cards, helpers: Iterable[Card], card: Card) -> Boost:
    """What these units would give a neighbour. The same skill counts once."""
    category, gains = cards.units[card].category, {"attack": 0, "defence": 0}
    skills = {cards.units[each].skill: cards.supports[each] for each in helpers if each in cards.supports}
    for skill in skills.values():
        if category in skill.helps:
            gains[skill.raises] += skill.by
    return Boost(gains["attack"], gains["defence"])


NO_BOOST = Boost()
_NEAR_ENOUGH = [grid.springboards("cavalry", side) for side in SIDES]  # Cavalry reaches farthest


class Field:
    """One position, which everyone can see. It is never changed."""

    __slots__ = ("campaign", "cards", "empty", "held", "placed", "sides")

    def __init__(self, cards: Cards, campaign: Campaign, placed: dict[Tile, Card]) -> None:
        self.cards, self.campaign, self.placed = cards, campaign, placed
        self.sides = sides = campaign.sides
        self.held = held = [0, 0]  # each side's tiles
        for tile, card in placed.items():
            held[sides[card]] |= 1 << tile
        self.empty = grid.EVERYWHERE & ~(held[0] | held[1])

    def unit(self, tile: Tile) -> Unit:
        return self.cards.units[self.placed[tile]]

    def side(self, tile: Tile) -> Side:
        return self.sides[self.placed[tile]]

    def name_and_tile(self, tile: Tile) -> str:
        return f"{self.unit(tile).name} on {grid.tile_name(tile)}"

    def tile_of(self, card: Card) -> Tile:
        return next(tile for tile, each in self.placed.items() if each == card)

    def after_march(self, start: Tile, end: Tile) -> "Field":
        placed = dict(self.placed)
        placed[end] = placed.pop(start)
        return Field(self.cards, self.campaign, placed)

    def after_deploying(self, arrivals: dict[Tile, Card]) -> "Field":
        return Field(self.cards, self.campaign, self.placed | arrivals)

    def without(self, tiles: tuple[Tile, ...]) -> "Field":
        placed = {tile: card for tile, card in self.placed.items() if tile not in tiles}
        return Field(self.cards, self.campaign, placed)

    def marches(self, tile: Tile) -> Tiles:
        card = self.placed[tile]
        return grid.reach(self.cards.units[card].category, self.sides[card], tile, self.empty) & self.empty

    def route(self, start: Tile, end: Tile) -> tuple[Tile, ...]:
        return grid.route(self.unit(start).category, self.side(start), start, end, self.empty)

    def breakthrough(self, side: Side) -> tuple[Tile, ...]:
        """The shortest route into the enemy's zone, which is empty if there is none."""
        starts, far_zone = self.runners(side), grid.ZONES[1 - side]
        moves = ((start, end) for start in starts for end in grid.each_of(self.marches(start) & far_zone))
        return min((self.route(*move) for move in moves), key=len, default=())

    def aim(self, tile: Tile) -> Tiles:
        unit = self.unit(tile)
        return grid.aim(unit.category, unit.range, self.side(tile), tile)

    def targets(self, tile: Tile) -> Tiles:
        return self.aim(tile) & self.held[1 - self.side(tile)]

    def runners(self, side: Side) -> list[Tile]:
        """The units that have an open way into the enemy's zone."""
        return [tile for tile in grid.each_of(self.held[side] & _NEAR_ENOUGH[side]) if self.open_ways(tile)]

    def entry_tiles(self, side: Side) -> Tiles:
        """The tiles of the enemy's zone that one move would reach."""
        reached = (onto for tile in self.runners(side) for onto in grid.each_of(self.marches(tile)))
        return grid.set_of(onto for onto in reached if grid.infiltrates(side, onto))

    def open_ways(self, tile: Tile) -> list[Tiles]:
        card = self.placed[tile]
        ways = grid.ways_in(self.cards.units[card].category, self.sides[card], tile)
        return [way for way in ways if not way & ~self.empty]

    def helpers(self, tile: Tile) -> Pile:
        """The units whose support counts for the one on a tile: one for each skill."""
        category, supports = self.unit(tile).category, self.cards.supports
        beside = (self.placed[each] for each in grid.each_of(grid.AROUND[tile] & self.held[self.side(tile)]))
        helping = (card for card in beside if card in supports and category in supports[card].helps)
        return tuple({self.cards.units[card].skill: card for card in helping}.values())

    def boost(self, tile: Tile) -> Boost:
        card = self.placed[tile]
        beside, supports = grid.AROUND[tile] & self.held[self.sides[card]], self.cards.supports
        if not beside:
            return NO_BOOST
        helpers = [self.placed[each] for each in grid.each_of(beside) if self.placed[each] in supports]
        return boost_from(self.cards, helpers, card) if helpers else NO_BOOST

    def can_strike_back(self, target: Tile, attacker: Tile) -> bool:
        """Whether a target is near enough to strike back, which matters only under a house rule."""
        return not self.campaign.safe_distance or grid.distance(attacker, target) <= self.unit(target).range

    def clash(self, tile: Tile, target: Tile) -> Clash:
        card, foe, units = self.placed[tile], self.placed[target], self.cards.units
        ours, theirs = self.boost(tile), self.boost(target)
        attack, guard = self.cards.blows[card][foe] + ours.attack, units[card].defence + ours.defence
        answer, defence = self.cards.answers[foe][card] + theirs.attack, units[foe].defence + theirs.defence
        strikes_back = answer > guard and self.can_strike_back(target, tile)
        both_fall = strikes_back and (attack >= defence or self.campaign.mutual_loss)
        return Clash(attack, defence, answer, guard, attack >= defence or both_fall, both_fall)
