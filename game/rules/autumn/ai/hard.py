"""How the `hard` player of Autumn Empires searches: through its rivals' replies, and late on to the end."""

from game.ai.search import Search

SEARCH = Search(candidates=3, widest_gap=10, rounds=1, to_the_end_from=0.7, steps=9)
