"""How the `hard` player of Alliance and Empire searches: to the end of its own turn and the enemy's reply.

The policy judges one order at a time, so it can be far out about a combination. The search therefore tries
moves that are a long way behind, and soon trusts its playouts over the policy's scores.
"""

from game.ai.search import Search

SEARCH = Search(candidates=6, widest_gap=30, rounds=1, steps=10, close_call_chance=0.002, policy_error=20)
