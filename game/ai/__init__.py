"""Computer players: their levels, the searches that games share, and the process that they think in."""
