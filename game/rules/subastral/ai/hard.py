"""How the `hard` player of Subastral searches: three rounds ahead, and to the end once that is near."""

from game.ai.search import Search

# Playouts are valued in log odds, so `close_call_chance` is too.
SEARCH = Search(
    widest_gap=8, rounds=3, to_the_end_from=0.82, steps=4, close_call_chance=0.08, policy_error=2.5
)
