"""Measures whether a game is fair, and whether it turns out as it was designed to.

A module here that is named after a game has a function `figures(matches)`. It is given finished games, all
with the same number of players, and yields a sentence for each figure that is particular to that game.
"""
