"""What a game's scene is written with. It imports no table, review, tutorial or rulebook."""
