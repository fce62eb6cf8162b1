"""The playtest lab: many games on all cores, tallied, and reported."""
