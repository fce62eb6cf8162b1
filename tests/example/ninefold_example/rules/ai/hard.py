"""How the hard computer player searches. The game is so short that it plays every card on to the end."""

from game.ai.search import Search

SEARCH = Search(candidates=7, to_the_end_from=0, close_call_chance=0.02)
