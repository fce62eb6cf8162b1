"""Checks edited cards and saved positions by playing games with them, which finds what types cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from game.chance import Chance
from game.errors import BadInput
from game.ruleset import AnyRules
from game.state import State, tell_nobody

MOST_MOVES = 20_000  # in a save, or in a trial game


@contextmanager
def rule_errors_as_bad_input() -> Iterator[None]:
    """Turn the errors that rules raise on nonsensical data into `BadInput`.

    The rules trust their state, so a damaged one can fail with any of these errors.
    """
    try:
        yield
    except BadInput:
        raise
    except (LookupError, ValueError, TypeError, ArithmeticError, AssertionError, StopIteration) as error:
        raise BadInput(f"it names a seat, card or place that does not exist ({error!r})") from error


def try_position(rules: AnyRules, state: State[Any, Any], players: int, seed: int = 0) -> None:
    """Raises BadInput unless a random game from here comes to an end."""
    chance, state = Chance.seeded(seed), state.copy()
    cards, names = msgspec.structs.asdict(state)["cards"], ["Someone"] * players
    with rule_errors_as_bad_input():
        for _ in range(MOST_MOVES):
            if (outcome := state.outcome()) is not None:
                if len(outcome.scores) != players:
                    raise BadInput(f"its position is for {len(outcome.scores)} players, not {players}")
                return
            if not (0 <= state.to_act() < players and (legal := state.legal_moves())):
                raise BadInput("it leads to a position in which nobody can move")
            if not chance.below(20):
                rules.evaluate(rules.imagine(state.view(state.to_act()), seed), state.to_act())
            for event in state.play(chance.pick(legal)):
                rules.narrate(event, cards, names)
    raise BadInput(f"a game with it had not ended after the limit of {MOST_MOVES:,} moves")


def try_cards(rules: AnyRules, cards: object, games: int) -> None:
    """Play `games` random games at each player count, with varied options. Raises `BadInput` if one fails."""
    for players in range(rules.min_players, rules.max_players + 1):
        for seed in range(games):
            settings = {o.key: list(o.choices)[(players + seed) % len(o.choices)] for o in rules.options}
            with rule_errors_as_bad_input():
                state = rules.set_up(players, Chance.seeded(seed), cards, settings, tell_nobody)
            try_position(rules, state, players, seed)
