"""The computer players of Alliance and Empire."""
