"""Looking back over finished games: the history of results, and one game move by move."""
