"""The computer players of ARC."""
