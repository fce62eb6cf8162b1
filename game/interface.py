"""What programs are given, beyond the rules themselves. See docs/python.md."""

import copy
import os
from collections.abc import Sequence
from pathlib import Path

from game import catalogue
from game.ai.effort import USUAL
from game.ai.levels import LEVELS, Decision, Player
from game.chance import Chance
from game.errors import BadInput, unknown
from game.ruleset import AnyRules
from game.state import Move, View


def load(game_id: str, cards: str | os.PathLike[str] | None = None) -> AnyRules:
    """Return a game's rules, to be played with `cards` if given: a cards.toml, a CSV or a .ninefold.

    Raises `BadInput` for an unknown id, or a file that cannot be used.

        rules = game.load("autumn", cards="my-cards.toml")
    """
    rules = catalogue.load(game_id)
    if cards is None:
        return rules
    from game.storage import card_files  # here, since importing it would slow every launch

    edited = copy.copy(rules)  # everybody else shares the first
    edited.cards = card_files.read(rules, Path(cards))
    return edited


def computer(rules: AnyRules, level: str = "normal", seed: int = 0) -> Player:
    """Return a computer player: a function that is given a seat's view and its legal moves, and picks one.

    Players made with the same seed make the same moves when they are asked the same things in the same order.
    Raises `BadInput` for an unknown level, or a seed that is not a whole number.

        player = game.computer(rules, "hard", seed=1)
        state.play(player(state.view(state.to_act()), state.legal_moves()))
    """
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    if not isinstance(seed, int):
        raise BadInput(f"the seed must be a whole number, not {seed!r}")
    luck = Chance.seeded(seed)

    def choose(view: View, legal_moves: Sequence[Move]) -> Move:
        if not legal_moves:
            raise BadInput("there are no legal moves to choose from, so the game is over")
        if view.seat != view.to_act:
            raise BadInput(f"a player needs the view of seat {view.to_act}, which is to act")
        return Decision(rules.id, view, tuple(legal_moves), luck.bits()).made_by(level, USUAL)

    return choose
