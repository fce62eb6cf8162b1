"""The `normal` player, which tries each move in a few imagined worlds and looks no further ahead."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.autumn.ai.evaluation import lead_over_rivals
from game.rules.autumn.ai.rollout import settle_debts
from game.rules.autumn.dealing import imagine
from game.rules.autumn.moves import AutumnMove, Draw, Play
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView

_WORLDS = 6


def choose(view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> AutumnMove:
    """Play a card that takes no action, if there is one. Otherwise make the move that gains most."""
    for move in legal:
        if isinstance(move, Play) and view.cards.designs[move.card].swift:
            return move
    if len(legal) == 1:
        return legal[0]
    seat = view.to_act
    imagined = [imagine(view, chance) for _ in range(_WORLDS)]
    worlds = [(world, lead_over_rivals(world, seat)) for world in imagined]
    gains = []
    for move in legal:
        # Only a draw depends much on what is hidden, so one world is enough for any other move.
        tried = worlds if isinstance(move, Draw) else worlds[:1]
        gains.append(sum(_lead_after(world, move, seat) - before for world, before in tried) / len(tried))
    return best(legal, gains, chance)


def _lead_after(world: AutumnState, move: AutumnMove, seat: int) -> float:
    after = world.copy()
    # Stop time from taking a card. It would do so after any move alike, and so would only add noise.
    after.lowest += len(after.cards.designs)
    after.apply(move)
    settle_debts(after)
    return lead_over_rivals(after, seat)
