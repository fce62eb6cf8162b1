"""How things look and move. Nothing here knows of any game."""
