"""The `normal` player. It makes the best single move that it can find, until none improves its position."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.alliance import grid
from game.rules.alliance.ai.evaluation import side_value, unit_value
from game.rules.alliance.moves import AllianceMove, Attack, Claim, Deploy, EndTurn, March, PutBack, Stake
from game.rules.alliance.pieces import Side
from game.rules.alliance.state import AllianceState

_MIN_GAIN = 0.05  # with no move that gains this much, the player ends its turn
_AGGRESSION_A_QUIET_TURN = 0.5  # how much each quiet turn adds to the player's aggression


def choose(world: AllianceState, legal: Sequence[AllianceMove], chance: Chance) -> AllianceMove:
    """The best move in `world`, which is an imagined state."""
    if len(legal) == 1:
        return legal[0]
    if world.battle.step not in ("vanguard", "fight"):
        return best(legal, [_card_gain(world, move) for move in legal], chance)
    moves, aggression = _worth_trying(world, legal), 1 + _AGGRESSION_A_QUIET_TURN * world.battle.quiet_turns
    values = [_value_after(world, move, world.side, aggression) for move in moves]
    if world.battle.step == "fight" and max(values) < side_value(world, world.side, aggression) + _MIN_GAIN:
        return EndTurn()
    if world.battle.step == "vanguard" and EndTurn() in legal and _ally_deploys_better(world, max(values)):
        return EndTurn()
    choice = best(moves, values, chance)
    # A rush is slow to prove, so only a move that is about to be chosen is checked.
    while len(moves) > 1 and allows_a_rush(world, choice):
        del values[moves.index(choice)]
        moves.remove(choice)
        choice = best(moves, values, chance)
    return choice


def allows_a_rush(world: AllianceState, move: AllianceMove) -> bool:
    """Whether this is a deployment that loses by force."""
    return isinstance(move, Deploy) and world.view(world.seat).rush_allowed_by(move) is not None


def _card_gain(world: AllianceState, move: AllianceMove) -> float:
    """What a choice of stake, prize or redraw is worth."""
    match move:
        case Stake(card):
            return unit_value(world.cards, card)
        case Claim(card, deck):
            # The card is more likely to be drawn from a smaller deck.
            return unit_value(world.cards, card) - len(world.campaign.army(deck))
        case PutBack(card):
            rest = (card, *world.decks[world.campaign.owners[card]])
            return sum(unit_value(world.cards, each) for each in rest) / len(rest) - unit_value(
                world.cards, card
            )
    return 0


def _ally_deploys_better(world: AllianceState, ours: float) -> bool:
    """Whether the ally has a better card than our best for each place that is left in the vanguard."""
    ally = world.copy()
    ally.apply(EndTurn())
    moves = [move for move in _worth_trying(ally, ally.legal_moves()) if isinstance(move, Deploy)]
    better = {move.card for move in moves if _value_after(ally, move, ally.side, aggression=1) > ours}
    return len(better) >= world.cards.opening_units - world.field().held[world.side].bit_count()


def _worth_trying(world: AllianceState, legal: Sequence[AllianceMove]) -> list[AllianceMove]:
    """The marches, the attacks, and a few of the deployments.

    Deployments are many and much alike, so only those on the front row are tried, and once the fighting has
    begun only those of the best card.
    """
    deployments = [move for move in legal if isinstance(move, Deploy)]
    deployments = [move for move in deployments if grid.advance(world.side, move.tile)] or deployments
    if deployments and world.battle.step == "fight":
        card = max((move.card for move in deployments), key=lambda card: unit_value(world.cards, card))
        deployments = [move for move in deployments if move.card == card]
    return [*(move for move in legal if isinstance(move, March | Attack)), *deployments]


def _value_after(before: AllianceState, move: AllianceMove, side: Side, aggression: float) -> float:
    """The side's value after a move. For a march, this includes the best attack that it leads to."""
    world = before.copy()
    world.apply(move)
    value = side_value(world, side, aggression)
    if isinstance(move, March) and world.battle.step == "fight":
        field = world.field()
        if world.battle.may_attack(move.card, field.unit(move.tile).category == "ranged"):
            for target in grid.each_of(field.targets(move.tile)):
                if field.clash(move.tile, target).target_falls:
                    value = max(
                        value, _value_after(world, Attack(move.card, field.placed[target]), side, aggression)
                    )
    return value
