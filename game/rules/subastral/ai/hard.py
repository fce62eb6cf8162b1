"""How the `hard` player of Subastral searches: two rounds ahead, and to the end once that is near."""

from game.ai.search import Search

SEARCH = Search(candidates=4, widest_gap=10, rounds=2, to_the_end_from=0.82, steps=4, policy_error=3)
