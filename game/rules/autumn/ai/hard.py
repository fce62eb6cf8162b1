"""How the `hard` player of Autumn Empires searches: to the end of its turn, in many worlds."""

from game.ai.search import Search

SEARCH = Search(candidates=5, widest_gap=20, rounds=0, steps=3, close_call_chance=0.01, policy_error=3)
