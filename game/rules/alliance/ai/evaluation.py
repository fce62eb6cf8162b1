"""What tells which side will win a battle: the armies, their ground, and their threats."""

from collections import defaultdict
from math import log
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from game.rules.alliance import grid
from game.rules.alliance.ai.forecast import (
    APPROACHES,
    ROWS_OUT,
    Forecast,
    Troop,
    guard_posts,
    strength,
    yet_to_march,
)
from game.rules.alliance.grid import Tile, Tiles
from game.rules.alliance.pieces import ALLIANCE, DECKS_OF, ROME, SIDES, Side
from game.rules.alliance.state import AllianceState

_LONG_BATTLE = 20  # turns

# Each of these counts twice over: as far as the side can act on it first, and as far as the enemy can.
_THREATS = {
    "kills": "the strength of the enemies that it can destroy without loss",
    "trades": "the enemies that it can destroy by falling with them",
    "fast_gaps": "the Scouts and Cavalry that can reach a gap",
    "slow_gaps": "the other units that can reach a gap",
    "weak_guards": "the units that can reach a springboard whose guards are all in danger",
    "runners": "the units that have an open way into the enemy's zone",
    "ways_to_clear": "the units whose way in a friend can clear",
}


class AllianceEvaluation(Evaluation[AllianceState]):
    """The features describe the battle in progress. `chances` adds the rest of a campaign."""

    features: ClassVar = {
        "rome": "being Rome",
        "initiative": "the share of the turn that is still to be made, or that the enemy has used up",
        "army": "the logarithm of the number of units, since the last few matter most",
        "strength": "the strength of the units, on the board and in hand",
        "defence": "their Defence",
        "fast_units": "the Scouts and Cavalry among them",
        "range": "their Range beyond the next tile",
        "supporters": "those that have a support skill",
        "in_hand": "the cards in hand",
        "support": "the points of Attack and Defence that support is giving",
        "slow_advance": "the rows that slow units have advanced",
        "fast_advance": "the rows that Scouts and Cavalry have advanced",
        "unopposed": "the rows advanced by units with nobody in their way",
        "watched": "the tiles in front of its own zone that it can attack",
        "breakthroughs": "the runners that can be neither destroyed nor blocked",
        **{f"{name}_first": f"{meaning}, before the enemy moves" for name, meaning in _THREATS.items()},
        **{f"{name}_later": f"{meaning}, after the enemy moves" for name, meaning in _THREATS.items()},
    }
    near_the_end = 2  # never, as checkmate ends a lost battle and `describe` knows a won one

    def describe(self, state: AllianceState) -> dict[Result, Features]:
        field, battle, seats_of = state.field(), state.battle, state.campaign.seats_of
        mover = state.side if battle.step == "fight" else battle.first
        ready = yet_to_march(field, battle, state.seat if battle.step == "fight" else seats_of(mover)[0])
        if ready & grid.set_of(field.runners(mover)):
            return {seats_of(mover): {}}
        if field.runners(1 - mover) and not state.view(None).ally_is_next and len(state.legal_moves()) == 1:
            return {seats_of(1 - mover): {}}
        forecast = Forecast(field, battle, [*map(len, state.hands)])
        used_up = 1 - ready.bit_count() / len(forecast.armies[mover]) if forecast.armies[mover] else 0
        described = {}
        for side in SIDES:
            features = described[seats_of(side)] = _army_features(state, forecast, side)
            features["initiative"] = 1 - used_up if side == mover else used_up
            first = {
                troop.tile: bool(troop.bit & ready) if side == mover else used_up
                for troop in forecast.armies[side]
            }
            _add_attacks(features, state, forecast, side, first)
            for troop in forecast.armies[side]:
                if troop.reach & troop.springboards:
                    _add_raid(features, forecast, troop, first[troop.tile])
        return described

    def progress(self, state: AllianceState) -> float:
        return min(1, state.battle.turn / _LONG_BATTLE)

    def chances(self, state: AllianceState) -> dict[Result, float]:
        """Each side's chance in the whole game, if every battle that is not yet begun is an even one."""
        campaign = state.campaign
        if campaign.battles == 1 or state.outcome():
            return super().chances(state)
        lead, left = campaign.wins(ALLIANCE) - campaign.wins(ROME), campaign.battles_left
        between_battles = state.battle.step in ("prize", "truce")
        now = 0.5 if between_battles else super().chances(state).get(campaign.seats_of(ALLIANCE), 0)
        alliance = _campaign_chance(lead, left, now)
        return {campaign.seats_of(ALLIANCE): alliance, campaign.seats_of(ROME): 1 - alliance}


def _campaign_chance(lead: int, battles: int, next_battle: float = 0.5) -> float:
    """The chance of winning a campaign from this lead, with so many battles left. A draw counts half."""
    if not battles:
        return float(lead > 0) if lead else 0.5
    won, lost = _campaign_chance(lead + 1, battles - 1), _campaign_chance(lead - 1, battles - 1)
    return next_battle * won + (1 - next_battle) * lost


def _army_features(state: AllianceState, forecast: Forecast, side: Side) -> Features:
    cards, army, hand = state.cards, forecast.armies[side], state.in_hand(DECKS_OF[side])
    features: Features = defaultdict(float, rome=side == ROME, in_hand=len(hand))
    features["army"] = log(1 + len(army) + len(hand))
    for card in (*hand, *[troop.card for troop in army]):
        unit = cards.units[card]
        features["strength"] += strength(unit)
        features["defence"] += unit.defence
        features["fast_units"] += grid.STEPS[unit.category] > 1
        features["range"] += unit.range - 1
        features["supporters"] += card in cards.supports
    watched: Tiles = 0
    for troop in army:
        rows = ROWS_OUT[side][troop.tile]
        features["fast_advance" if troop.fast else "slow_advance"] += rows
        features["support"] += sum(troop.boost)
        if rows > 1 and not forecast.held[1 - side] & guard_posts(side, troop.tile):
            features["unopposed"] += rows - 1
        watched |= troop.strikes
    features["watched"] = (watched & APPROACHES[side]).bit_count()
    return features


def _add_threat(features: Features, name: str, amount: float, first: float) -> None:
    """`first` is how far the side can act on it before the enemy does, from 0 to 1."""
    features[f"{name}_first"] += amount * first
    features[f"{name}_later"] += amount * (1 - first)


def _add_attacks(
    features: Features, state: AllianceState, forecast: Forecast, side: Side, first: dict[Tile, float]
) -> None:
    """A unit attacks once, and a target falls once, so the best attacks are paired off."""
    attacks = []
    for troop, target, fate in forecast.attacks:
        if troop.side == side:
            may_attack = side == state.side and state.battle.may_attack(
                troop.card, troop.category == "ranged"
            )
            soon = 1 if may_attack and forecast.field.aim(troop.tile) & target.bit else first[troop.tile]
            attacks.append((soon, fate == "falls", strength(target.unit), troop.bit | target.bit))
    used = 0
    for soon, without_loss, prize, pair in sorted(attacks, reverse=True):
        if not pair & used:
            used |= pair
            _add_threat(features, "kills" if without_loss else "trades", prize if without_loss else 1, soon)


def _add_raid(features: Features, forecast: Forecast, troop: Troop, first: float) -> None:
    """What a unit threatens from its springboard, or could by moving to one."""
    enemy = 1 - troop.side
    if troop.bit & troop.springboards:
        if ways := troop.ways(troop.tile, forecast.held[enemy]):
            _add_threat(features, "runners", 1, first)
            if not troop.bit & forecast.endangered and forecast.cannot_block(enemy, ways):
                features["breakthroughs"] += 1
            return
        if troop.ways(troop.tile, forecast.held[enemy] & ~forecast.clearable_for(troop)):
            _add_threat(features, "ways_to_clear", 1, first)
    guarded, _, surely_guarded = forecast.guarded(troop)
    springboards, unblocked = troop.reach & troop.springboards, 1 / (1 + forecast.blockers[enemy])
    if springboards & ~guarded:
        _add_threat(features, "fast_gaps" if troop.fast else "slow_gaps", unblocked, first)
    elif springboards & ~surely_guarded:
        _add_threat(features, "weak_guards", unblocked, first)
