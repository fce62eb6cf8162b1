"""The `normal` player: it gives the best order that it can find, until none improves its standing."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.alliance import grid
from game.rules.alliance.judgement import standing, worth
from game.rules.alliance.moves import AllianceMove, Attack, Claim, Deploy, EndTurn, March, PutBack, Stake
from game.rules.alliance.pieces import VANGUARD, Side
from game.rules.alliance.state import AllianceState

_WORTH_DOING = 0.05
_IMPATIENCE = 0.5  # the haste that each quiet turn adds


def choose(world: AllianceState, legal: Sequence[AllianceMove], chance: Chance) -> AllianceMove:
    if len(legal) == 1:
        return legal[0]
    if world.battle.step not in ("vanguard", "fight"):
        return best(legal, [_card_gain(world, move) for move in legal], chance)
    orders, haste = _worth_trying(world, legal), 1 + _IMPATIENCE * world.battle.quiet_turns
    values = [_after(world, order, world.side, haste) for order in orders]
    if world.battle.step == "fight" and max(values) < standing(world, world.side, haste) + _WORTH_DOING:
        return EndTurn()
    if world.battle.step == "vanguard" and EndTurn() in legal and _ally_deploys_better(world, max(values)):
        return EndTurn()
    return best(orders, values, chance)


def _card_gain(world: AllianceState, move: AllianceMove) -> float:
    """What a choice of stake, prize or redraw is worth."""
    match move:
        case Stake(card):
            return worth(world.cards, card)
        case Claim(card, deck):
            return worth(world.cards, card) - len(world.campaign.army(deck))  # sooner drawn from a thin deck
        case PutBack(card):
            rest = (card, *world.decks[world.campaign.owners[card]])
            return sum(worth(world.cards, each) for each in rest) / len(rest) - worth(world.cards, card)
    return 0


def _ally_deploys_better(world: AllianceState, ours: float) -> bool:
    """Whether the ally has a better card than our best for each place that is left in the vanguard."""
    ally = world.copy()
    ally.apply(EndTurn())
    orders = [move for move in _worth_trying(ally, ally.legal_moves()) if isinstance(move, Deploy)]
    better = {order.card for order in orders if _after(ally, order, ally.side, haste=1) > ours}
    return len(better) >= VANGUARD - world.field().held[world.side].bit_count()


def _worth_trying(world: AllianceState, legal: Sequence[AllianceMove]) -> list[AllianceMove]:
    """Deployments are many and much alike, so try the front row, and in battle only the best card."""
    deployments = [move for move in legal if isinstance(move, Deploy)]
    deployments = [move for move in deployments if grid.advance(world.side, move.tile)] or deployments
    if deployments and world.battle.step == "fight":
        card = max((move.card for move in deployments), key=lambda card: worth(world.cards, card))
        deployments = [move for move in deployments if move.card == card]
    return [*(move for move in legal if isinstance(move, March | Attack)), *deployments]


def _after(before: AllianceState, order: AllianceMove, side: Side, haste: float) -> float:
    """The standing after an order, and after the best attack that a march leads to."""
    world = before.copy()
    world.apply(order)
    value = standing(world, side, haste)
    if isinstance(order, March) and world.battle.step == "fight":
        field = world.field()
        if world.battle.may_attack(order.card, field.unit(order.tile).category == "ranged"):
            for target in grid.each_of(field.targets(order.tile)):
                if field.clash(order.tile, target).target_falls:
                    value = max(value, _after(world, Attack(order.card, field.placed[target]), side, haste))
    return value
