"""How the `hard` player of CO₂ searches: until its next turn, and to the end once that is near."""

from game.ai.search import Search

SEARCH = Search(candidates=4, widest_gap=8, rounds=1, to_the_end_from=0.84, steps=18, policy_error=3)
