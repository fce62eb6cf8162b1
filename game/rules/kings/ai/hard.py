"""How the `hard` player of The Last Age of Kings searches: to the end of the turn, or of the game if near."""

from game.ai.search import Search

SEARCH = Search(candidates=4, widest_gap=6, rounds=0, to_the_end_from=0.88, steps=8)
