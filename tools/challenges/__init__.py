"""Solves challenges, measures how hard they are, and writes their positions."""
