"""How the `hard` player of Oak Acres searches: a round ahead, and to the end once that is near.

Most of its edge is in the features that `normal` ignores, which `normal.py` lists.
"""

from game.ai.search import Search

SEARCH = Search(candidates=3, widest_gap=4, rounds=1, to_the_end_from=0.88, steps=8, close_call_chance=0.004)
