"""Fits a game's `ai/weights.toml` by seeded self-play. See docs/computer-players.md."""
