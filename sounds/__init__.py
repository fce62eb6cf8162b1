"""Plays the clips that tools/make_sounds.py synthesises."""

from sounds.speaker import Speaker, names

__all__ = ["Speaker", "names"]
