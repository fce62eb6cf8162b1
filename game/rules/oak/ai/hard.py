"""How the `hard` player of Oak Acres searches: only when the end is so near that playouts can reach it.

Before that, moves differ by less than the evaluation's errors, and a search that trusts it wastes turns on
standing still. There, `hard`'s edge is in the features that `normal` ignores, which `normal.py` lists.

Near the end the policy's scores are a poor guide, since they count acorns and not who wins. It would rescue
an acorn when a tree could end the game, or use a wind while a rival still has time to undo it. So the best
few moves are played on however far apart their scores are, and the scores soon give way to the playouts.
"""

from math import inf

from game.ai.search import Search

_NEAR_THE_END = 0.85  # the last five leaves of the built-in pile

SEARCH = Search(
    candidates=3,
    widest_gap=inf,
    searches_from=_NEAR_THE_END,
    to_the_end_from=_NEAR_THE_END,
    steps=8,
    close_call_chance=0.002,
    policy_error=35,
)
