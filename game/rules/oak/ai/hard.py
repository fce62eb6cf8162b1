"""How the `hard` player of Oak Acres searches: only when the end is so near that playouts can reach it.

Before that, moves differ by less than the evaluation's errors, and a search that trusts it wastes turns on
standing still. Most of `hard`'s edge is in the features that `normal` ignores, which `normal.py` lists.
"""

from game.ai.search import Search

_NEAR_THE_END = 0.88

SEARCH = Search(
    candidates=3,
    widest_gap=4,
    searches_from=_NEAR_THE_END,
    to_the_end_from=_NEAR_THE_END,
    steps=8,
    close_call_chance=0.004,
)
