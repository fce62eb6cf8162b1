"""How the `hard` player of CO₂ searches: until its next turn, and to the end once that is near."""

from game.ai.search import Search

# A playout takes several milliseconds, so few moves are compared, and each in more worlds.
SEARCH = Search(candidates=3, widest_gap=9, rounds=1, to_the_end_from=0.86, steps=18, policy_error=3)
