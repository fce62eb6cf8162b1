"""Several moves in a row that a person can make with one gesture, and take back with one undo."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from game.state import Move


class Routine(Move, frozen=True):
    """Subclass it, list it in `Rules.routines`, and give it a gesture as you would any move.

    The rules never see a routine. The host asks it for one move after another, and saves hold only those::

        class PlayTerritories(Routine, frozen=True):
            def next_move(self, view, legal):
                return next((move for move in legal if is_a_plain_territory(view, move)), None)

    It must do nothing that a sensible player might regret.
    """

    @abstractmethod
    def next_move(self, view: Any, legal: Sequence[Any]) -> Move | None:
        """One of the legal moves, or None when it has finished. It also stops when the turn passes."""
