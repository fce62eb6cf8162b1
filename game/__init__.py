"""The rules of every game, with no window. These names are the public interface; see docs/python.md."""

from game.catalogue import ids
from game.errors import BadInput, IllegalMove
from game.first_release import forward_old_paths
from game.interface import computer, load
from game.outcome import Outcome, Score
from game.ruleset import Rules
from game.state import State

__all__ = ["BadInput", "IllegalMove", "Outcome", "Rules", "Score", "State", "computer", "ids", "load"]

forward_old_paths()
